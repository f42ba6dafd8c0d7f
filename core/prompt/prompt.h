/* core/prompt/prompt.h: the frontend for a program that is typed a line at a time, with the rules of GHCi.
 *
 * One checker and one desugarer serve all the lines, so whatever has been translated once is never translated again.
 * Mistakes are left in `compiler->errors`, which the caller empties. After one, the prompt is as it was before. */
#pragma once

#include "core/compiler.h"
#include "core/ir/core.h"
#include "core/types/type.h"

typedef struct Prompt Prompt;

/* `path` may be null. Null after an error. */
Prompt *prompt_open(Compiler *compiler, const char *path);
/* False when there is no such extension. */
bool prompt_set_extension(Prompt *prompt, const char *name);
/* Those that have not been taken yet. Each CoreVar that the prompt gives out is bound by one of them. */
CoreBindings prompt_take_bindings(Prompt *prompt);
/* The library's `runtimeFailure`. */
CoreVar *prompt_failure(Prompt *prompt);

/* What a line asks to have run. */
typedef struct {
    CoreVar *action; /* of Whnf.Prompt's type `IO (Ending t)`, where `t` has a `Kept` for each of `bound` */
    CoreVars bound;  /* constants, whose values are to be set from those */
    CoreVar *it;     /* the new `it`, if there is one */
    bool shows_it;   /* it is the result of an IO action, which is still to be shown */
    struct Module *line;
} Job;

/* Takes in imports, declarations or a statement. Null when there is nothing to run. */
Job *prompt_enter(Prompt *prompt, Source *source);
/* Whether the word `it` is anywhere in the source. */
bool prompt_mentions_it(const Source *source);
/* Brings what the job binds into scope, if it ran to its end. Returns a further job, or null. */
Job *prompt_conclude(Prompt *prompt, const Job *job, bool has_completed);

/* An expression that is only looked at. `variable` is the one that it names, or else a new one defined as it. */
typedef struct {
    CoreVar *variable;
    Type *type;
} Specimen;

/* Null after an error. */
Type *prompt_type_of(Prompt *prompt, Source *source);
Specimen *prompt_specimen(Prompt *prompt, Source *source);
