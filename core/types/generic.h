/* core/types/generic.h: the `Rep` of a type that derives GHC.Generics' class. core/derive/generic.h has the methods. */
#pragma once

#include "core/types/state.h"

/* Null unless the type has a derived instance. */
Type *generic_representation(Checker *checker, TypeConstructor *family, Type *type);
