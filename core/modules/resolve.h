/* core/modules/resolve.h: resolving declarations on demand, so that a program pays only for the library it reaches.
 * Call the right function before reading a top-level declaration. Each works once and is free after that, as it is for
 * users' modules and for local entities. A mistake is a diagnostic, and the result is then null, false or empty. */
#pragma once

#include "core/modules/module.h"

/* The closed signature of a value. Primops, built-ins, methods, foreign imports and task locals all have one;
 * constructors and fields have none, and give null like any variable without. */
TypeExpr *resolve_signature(Compiler *compiler, Entity *value);
/* The binding of an ENTITY_VARIABLE, and its signature. */
Binding *resolve_binding(Compiler *compiler, Entity *variable);
/* Its pattern, builder and signature. */
PatternSynonymDeclaration *resolve_pattern_synonym(Compiler *compiler, Entity *synonym);

/* Resolves a data type with its constructors, a synonym, or a class with the signatures of its methods, and all the
 * types that these mention. Returns the declarations that are mutually recursive with it, itself included: their kinds
 * are inferred together. */
Entities resolve_type_group(Compiler *compiler, Entity *type);

/* The binders, context and arguments. `class_name` is resolved from the start. */
bool resolve_instance(Compiler *compiler, InstanceDeclaration *instance);
/* Null when the instance does not define the method. The binding's variable is a top-level entity of its own, whose
 * parent is the method; it holds the pragmas, and a signature if one was written. Its body may mention the instance's
 * type variables, and recursion goes through the method. */
Binding *resolve_method(Compiler *compiler, InstanceDeclaration *instance, Entity *method);
/* Likewise for the default in the class, whose body may mention the class's parameters. */
Binding *resolve_default_method(Compiler *compiler, Entity *method);
