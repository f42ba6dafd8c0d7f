/* core/modules/loader.h: the loaded modules of one compilation. */
#pragma once

#include "core/modules/module.h"
#include "core/support/map.h"

#define BASE_MODULE "Whnf.Base"

/* The library never sees users' modules, so a user's Data.List may stand beside its own. */
typedef struct Loader {
    Map library, users; /* by name */
    Modules all;
    Modules users_tried; /* also those that did not parse */
    Module *base;
    Strings library_names; /* see files_library_names */
    Compiler *surveyor;    /* see suggest.c */
} Loader;

/* Null when the library has no such module, or it has errors. */
Module *loader_load_library(Compiler *compiler, Symbol name);
