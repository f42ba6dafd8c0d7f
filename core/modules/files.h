/* core/modules/files.h: which files make up the library's modules.
 *
 * Note [Included text]
 * Data.Map.Lazy and Data.Map.Strict are the same text but for one definition, and so are other sets of modules. Each
 * has
 *     {-# INCLUDE Whnf/Map/Values.inc #-}
 * which makes the imports and declarations of that file its own. Sharing compiled code instead would take a parameter
 * on every function, and a wrapper for it in every module. */
#pragma once

#include "core/compiler.h"

/* Null when it cannot be read. Records the outcome, on which a cached program depends. */
Source *files_try_source(Compiler *compiler, const char *path, bool is_library);
/* A file and those that it includes, or else the files of a folder, which have no headers. */
Sources files_of_library_module(Compiler *compiler, Symbol name);
/* The names of all the library's modules that have a file of their own, in order. */
Strings files_library_names(Compiler *compiler);
/* The module that a path inside the library belongs to, or null for a path outside. */
Symbol files_library_name_of(Compiler *compiler, const char *path);
