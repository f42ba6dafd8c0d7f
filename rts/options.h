/* rts/options.h: how one run of a program is set up. */
#pragma once

#include <stddef.h>

typedef struct {
    size_t max_heap;       /* live bytes; 0 for a share of the memory that the process may use */
    size_t max_stack;      /* likewise */
    size_t nursery;        /* a fixed size in bytes; 0 lets it adapt */
    size_t threads;        /* how many tasks may run at once; 0 for one on each core */
    bool stats;            /* report on stderr at exit */
    bool count;            /* the code counts events: report them, and measure residency closely */
    bool stress;           /* collect at every allocation, and check the heap */
    const char *json_path; /* report there at exit */

    const char *census_path; /* write censuses there: see rts/census/stream.h */
    size_t census_interval;  /* in bytes allocated; 0 lets it adapt */
    size_t census_bound;     /* a live size that must not be passed unseen; 0 for none */
    bool census_is_thorough; /* take them often even when that is slow */
} RuntimeOptions;

/* Takes the option at `words[0]`, with its value, and returns how many words that was: 0 if it is no runtime
 * option, and -1 if its value is wrong, having said so on stderr. `words` ends with null. */
int runtime_option_parse(RuntimeOptions *options, char *const *words);
/* Takes the options in WHNF_RTS, which is split as a shell would, with no commands run. False if one is wrong. */
bool runtime_options_from_environment(RuntimeOptions *options);
/* The bytes in a size such as "64M" or "1.5G"; 0 if it is none. */
size_t runtime_parse_size(const char *text);
