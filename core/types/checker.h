/* core/types/checker.h: type inference, on demand.
 *
 * Users' modules are checked whole. A library declaration costs nothing until something mentions it, and a library
 * binding is checked only when its definition is asked for. So any function here may add to `compiler->errors`, and
 * what it returns is then not fit to desugar. */
#pragma once

#include "core/compiler.h"
#include "core/types/declarations.h"

typedef struct Checker Checker;
struct Module;

/* Call once Whnf.Base is loaded. */
Checker *checker_new(Compiler *compiler);
/* Checks every declaration. The users' modules that it imports must have been checked. */
void checker_check_module(Checker *checker, struct Module *module);
/* The `main` of a checked module, at type `IO t`. Null after an error. */
TypedExpr *checker_main(Checker *checker, struct Module *module);

/* The binding of any top-level variable, those that the checker makes up included: record selectors, builders of
 * pattern synonyms, default methods and the methods of instances. The variables of one pattern share a binding. */
TypedBinding *checker_definition(Checker *checker, TypedVar *variable);
/* A top-level variable: a function of the instance's dictionaries, whose result is what the dictionary holds for that
 * method. It exists whether the method was written, derived, left to its default or left out. */
TypedVar *checker_instance_method(Checker *checker, Instance *instance, uint32_t index);

typedef struct {
    TypedVars dictionaries; /* one for each of the instance's context */
    Evidences superclasses; /* in terms of those */
} InstanceSuperclasses;
InstanceSuperclasses checker_instance_superclasses(Checker *checker, Instance *instance);

/* Things of Whnf.Base, by name. A type may be a class, and a value may be a method. */
TypeConstructor *checker_base_type(Checker *checker, const char *name);
DataConstructor *checker_base_constructor(Checker *checker, const char *name);
/* TYPED_VARIABLE, TYPED_METHOD or TYPED_PRIMOP, not yet applied to any dictionary. */
TypedExpr *checker_base_value(Checker *checker, const char *name);
/* Its constructors are [] and (:), in that order. */
TypeConstructor *checker_list(Checker *checker);
TypeConstructor *checker_tuple(Checker *checker, uint32_t width);
