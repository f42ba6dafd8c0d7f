/* stg/instrument/steps.h: makes a program tell a Watch (rts/watch.h) of each transition of the STG machine. */
#pragma once

#include "stg/ir/stg.h"

typedef enum {
    SITE_FUNCTION,    /* the start of its body */
    SITE_THUNK,       /* likewise */
    SITE_LET,         /* after allocating */
    SITE_STEP,        /* before a single step or a jump */
    SITE_ALTERNATIVE, /* after choosing it */
} StepSiteKind;

typedef struct {
    const char *name;
    RepKind rep;
    bool is_involved; /* the transition binds it or uses it */
} StepVariable;

typedef struct {
    StepSiteKind kind;
    StgKind step;       /* of SITE_STEP, or the scrutinee of SITE_ALTERNATIVE */
    MatchKind match;    /* of SITE_ALTERNATIVE */
    bool is_known_call; /* of SITE_STEP, as are the next two */
    uint32_t argument_count;
    int32_t subject; /* which variable is entered or applied, or -1 */

    Span span;
    bool is_users;
    const char *text;                  /* as `dump --stg` has it */
    const char *owner;                 /* its top-level binding */
    const char *name, *qualified_name; /* of its innermost function or thunk */
    VECTOR(StepVariable) variables;    /* in the order in which they are shown to the watch */
    uint32_t kept;                     /* how many of them its frame keeps, if it pushes one */
    VECTOR(StepVariable) captured;     /* of SITE_FUNCTION and SITE_THUNK, whose number plus 1 is its layout's index */
} StepSite;
typedef VECTOR(StepSite *) StepSites;

/* Returns the sites, by number. */
StepSites stg_add_steps(StgProgram *program);
