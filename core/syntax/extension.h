/* core/syntax/extension.h: language extensions, and sets of them. */
#pragma once

#include <stdint.h>

typedef enum {
#define EXTENSION(id, name, default) EXTENSION_##id,
#include "core/syntax/extensions.def"
#undef EXTENSION
} Extension;

typedef uint64_t Extensions;

static inline bool extension_is_on(Extensions set, Extension extension) { return set >> extension & 1; }

const char *extension_name(Extension extension);
/* What a .hs file starts with. */
Extensions extensions_of_haskell();
/* What a .core file or a library module starts with. */
Extensions extensions_of_core();
/* Obeys a name such as "RankNTypes", "NoImplicitPrelude" or "Haskell98". False when we lack that extension. */
bool extensions_apply(Extensions *set, const char *name);
/* The known name nearest to a misspelt one, or null. */
const char *extension_suggest(const char *name);
