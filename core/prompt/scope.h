/* core/prompt/scope.h: what is in scope at the prompt.
 *
 * Each line is a module of its own. It imports the names of all earlier lines, which hide everything else, and then
 * whatever they imported. A line is a draft until it is kept, so one that fails leaves nothing behind. */
#pragma once

#include "core/modules/namespace.h"

typedef struct {
    Compiler *compiler;
    Extensions extensions;
    Module *earlier;  /* exports the latest meaning of each name that a line has defined, and has the imports */
    uint32_t lines;   /* how many were kept */
    uint32_t settled; /* how many of the user's modules are there to stay */
} PromptScope;

/* Starts with the whole top level of `root` in scope, or for null with the Prelude. Null after an error. */
PromptScope *prompt_scope_new(Compiler *compiler, Module *root);

/* An empty module that has all that in scope. */
Module *prompt_scope_draft(PromptScope *scope, Source *source);
void prompt_scope_keep(PromptScope *scope, Module *line);
/* Also forgets the user's modules that it was the first to import, so that they can be mended and imported again. */
void prompt_scope_discard(PromptScope *scope, Module *line);
