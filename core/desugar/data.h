/* core/desugar/data.h: the Core types that data types and classes become. Each is made when first needed. */
#pragma once

#include "core/desugar/desugarer.h"

CoreType *data_type(TypeConstructor *type);
/* Not for a newtype's. */
CoreConstructor *data_constructor(DataConstructor *constructor);
CoreConstructor *data_dictionary_constructor(Class *class);

CoreConstructor *data_base_constructor(Desugarer *desugarer, const char *name);
CoreConstructor *data_tuple_constructor(Desugarer *desugarer, uint32_t width);
CoreExpr *data_nil(Desugarer *desugarer, Span span);
CoreExpr *data_cons(Desugarer *desugarer, Span span, CoreExpr *head, CoreExpr *tail);

/* The type that is left at run time: without newtypes, save one that wraps itself. */
Type *data_without_newtypes(Type *type);
/* The constructor of an enumeration whose index is the atom `tag`. */
CoreExpr *data_from_tag(Span span, TypeConstructor *type, CoreExpr *tag);
