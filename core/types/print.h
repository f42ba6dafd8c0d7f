/* core/types/print.h: types as the user would write them, synonyms included. */
#pragma once

#include "core/types/type.h"

/* The names given so far. The types of one message share these, so that different variables look different. */
typedef struct {
    Types leaves;
    VECTOR(const char *) names;
} TypeNames;

/* A very large type ends in "...". */
const char *type_describe_with(TypeNames *names, Type *type);
const char *type_describe(Type *type);
