/* core/types/methods.h: the methods and superclasses of instances, and the default methods of classes.
 * Each method is a top-level variable of its own, so that only those which a program reaches are ever checked. */
#pragma once

#include "core/types/state.h"

/* Null when the method has no default. It is a function of the class's dictionary. */
TypedVar *method_default(Checker *checker, Entity *entity);
TypedExpr *method_check_default(Checker *checker, Entity *entity);
TypedExpr *method_check_instance(Checker *checker, Instance *instance, Entity *method);
/* Its evidence is only wanted so far. */
InstanceSuperclasses method_want_superclasses(Checker *checker, Instance *instance);
/* The type that a `default` signature gives a method, over the parameters of its class. Null if it has none. */
Type *method_default_signature(Checker *checker, Entity *entity);
