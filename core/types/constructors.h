/* core/types/constructors.h: type constructors with their data constructors and classes, each made on demand from its
 * declaration. After an error in a declaration its parts still exist, with types that mean nothing. */
#pragma once

#include "core/support/map.h"
#include "core/types/state.h"

typedef VECTOR(Instance *) Instances;

struct ClassDetails {
    TypedVars defaults; /* for each method, once it has been asked for */

    /* The index of instances: see instances.h. */
    uint32_t indexed_count;
    Map by_head;
    InstanceDeclarations headless;
};

/* For a data type, a synonym, a class, a family, a primitive type or a promoted constructor. */
TypeConstructor *constructor_of_type(Checker *checker, Entity *entity);
DataConstructor *constructor_of_value(Checker *checker, Entity *entity);
PatternType constructor_pattern_type(DataConstructor *constructor);
Method *constructor_method(Checker *checker, Entity *entity);
/* What a synonym stands for, even while its group of declarations is being converted. */
Type *constructor_expansion(Checker *checker, TypeConstructor *synonym);
/* Whether this is the library's type or class of that name. */
bool constructor_is_library(const TypeConstructor *constructor, const char *name);

Type *constructor_base(Checker *checker, const char *name);
Type *constructor_unit(Checker *checker);
Type *constructor_list(Checker *checker, Type *element);
Type *constructor_tuple(Checker *checker, TupleForm form, Types fields);
Type *constructor_function(Checker *checker, Type *parameter, Type *result);
/* fields -> result */
Type *constructor_function_of(Checker *checker, DataFields fields, Type *result);
