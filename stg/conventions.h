/* stg/conventions.h: the choices that --conv makes, of which docs/conventions.md tells the meaning.
 * Each field holds the place of its value in its key's list, so a zeroed Conventions is the default. */
#pragma once

#include <stddef.h>

enum { TAGS_CONSTRUCTOR, TAGS_EVALUATED, TAGS_NONE };
enum { IMMEDIATES_ON, IMMEDIATES_OFF };
enum { STRICT_TUPLES_TAGGED, STRICT_TUPLES_PLAIN };
enum { RETURNS_REGISTERS, RETURNS_STACK, RETURNS_HEAP };
enum { APPLY_EVAL_APPLY, APPLY_PUSH_ENTER };
enum { CLOSURES_AUTO, CLOSURES_FLAT, CLOSURES_SHARED, CLOSURES_LIFTED };

typedef struct Conventions {
    int tags, immediates, strict_tuples, returns, apply, closures;
    int withheld_registers; /* how many fewer than REGISTER_ARGUMENTS `arg-regs` allows */
} Conventions;

enum { MOST_CONVENTION_VALUES = 7 };

typedef struct {
    const char *name;
    size_t offset;
    bool is_per_function;                           /* a CONVENTION pragma may set it */
    const char *values[MOST_CONVENTION_VALUES + 1]; /* in the order of their enumeration, then null */
} ConventionKey;

/* Ends with a row that has no name. */
extern const ConventionKey convention_keys[];

/* Null when no key has that name. */
const ConventionKey *conventions_find_key(const char *name, size_t length);
const char *conventions_get(const Conventions *conventions, const ConventionKey *key);

/* These return null, or else what is wrong with the text: one KEY=VALUE, or a list of them with commas. */
const char *conventions_set(Conventions *conventions, const char *setting);
const char *conventions_set_pragma(Conventions *conventions, const char *settings);
const char *conventions_pragma_mistake(const char *settings);
