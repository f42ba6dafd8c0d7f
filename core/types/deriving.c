#include "core/types/deriving.h"

#include "core/derive/derive.h"
#include "core/support/text.h"
#include "core/types/coercible.h"
#include "core/types/constructors.h"
#include "core/types/equality.h"
#include "core/types/instances.h"
#include "core/types/kind.h"
#include "core/types/methods.h"
#include "core/types/print.h"
#include "core/types/roles.h"
#include "core/types/solve.h"

#include <string.h>

static Kind *last_parameter_kind(Class *class) {
    return kind_parameter(class->constructor->kind, class->constructor->parameters.count - 1);
}

/* Heads */

static bool refuse(Checker *checker, Instance *instance, TypeConstructor *data, const char *reason) {
    diagnostic_error(checker->compiler, instance->span, "cannot derive `%s` for `%s`\n%s",
                     instance->class->constructor->name, data->name, reason);
    return false;
}

static bool add_last_argument(Checker *checker, Instance *instance, TypeConstructor *data) {
    Kind *expected = last_parameter_kind(instance->class), *actual = data->kind;
    if (kind_arity(expected) > data->parameters.count)
        return refuse(checker, instance, data, "the class needs a type with more parameters");
    Types kept = VECTOR_SLICE(data->parameters, 0, data->parameters.count - kind_arity(expected));
    FOR_INDEX (i, kept) actual = actual->to;
    KindInference inference = {.checker = checker};
    kind_expect(&inference, instance->span, data->name, expected, actual);
    VECTOR_APPEND(instance->variables, kept);
    VECTOR_PUSH(instance->arguments, type_apply_all(data->type, kept));
    return !inference.has_failed;
}

/* What a newtype applied to `arguments` stands for, less the parameters that it lacks. Null if there is no such type.
 */
static Type *reduced_representation(TypeConstructor *newtype, Types arguments) {
    Type *type = newtype->expansion;
    for (uint32_t i = newtype->parameters.count; i-- > arguments.count;) {
        Type *parameter = newtype->parameters.items[i];
        type = type_resolve(type);
        if (type->kind != TYPE_APPLY || !type_equal(type->as.apply.argument, parameter)) return nullptr;
        type = type->as.apply.function;
        if (type_mentions(type, parameter)) return nullptr;
    }
    return type->has_forall ? nullptr
                            : type_substitute(type, VECTOR_SLICE(newtype->parameters, 0, arguments.count), arguments);
}

static void reuse_instance(Instance *instance, Type *type) {
    Types arguments = VECTOR_COPY(instance->arguments);
    VECTOR_LAST(arguments) = type;
    instance->details->source = METHODS_OF_REPRESENTATION;
    instance->details->representation = type_apply_all(instance->class->constructor->type, arguments);
}

static bool reuse_representation(Instance *instance, TypeConstructor *data) {
    if (data->sort != SORT_NEWTYPE) return false;
    Type *representation = reduced_representation(data, type_arguments(VECTOR_LAST(instance->arguments)));
    if (!representation || type_is_unlifted(representation)) return false;
    reuse_instance(instance, representation);
    return true;
}

static bool derive_via(Checker *checker, Instance *instance, TypeConstructor *data) {
    Type *own = VECTOR_LAST(instance->arguments), *via = instance->details->other;
    Types missing = VECTOR_SLICE(data->parameters, type_arguments(own).count, data->parameters.count);
    if (!coercible_holds(checker, type_apply_all(own, missing), type_apply_all(via, missing)))
        return refuse(checker, instance, data, "the type after `via` must differ from it only by newtypes");
    reuse_instance(instance, via);
    return true;
}

/* A stock instance of these classes differs from the representation's. */
static bool is_always_stock(TypeConstructor *class) {
    return constructor_is_library(class, "Show") || constructor_is_library(class, "Read") ||
           constructor_is_library(class, "Traversable") || constructor_is_library(class, "Generic");
}

static bool choose_source(Checker *checker, Instance *instance, TypeConstructor *data) {
    InstanceOrigin origin = instance->details->declaration->origin;
    if (origin == INSTANCE_DERIVED_VIA) return derive_via(checker, instance, data);
    TypeConstructor *class = instance->class->constructor;
    bool is_stock = derive_is_stock(class->entity);
    bool may_be_empty = !is_stock && checker_allows(checker, EXTENSION_DERIVE_ANY_CLASS);
    if (origin == INSTANCE_DERIVED_ANYCLASS || (origin == INSTANCE_DERIVED && may_be_empty)) return true;

    bool may_reuse =
        origin == INSTANCE_DERIVED_NEWTYPE || (origin == INSTANCE_DERIVED && !is_always_stock(class) &&
                                               checker_allows(checker, EXTENSION_GENERALIZED_NEWTYPE_DERIVING));
    if (may_reuse && reuse_representation(instance, data)) return true;
    if (is_stock && origin != INSTANCE_DERIVED_NEWTYPE) {
        instance->details->source = METHODS_STOCK;
        return derive_check(checker->compiler, class->entity, data->entity, instance->span);
    }
    if (data->sort != SORT_NEWTYPE)
        return refuse(checker, instance, data,
                      "a data type can derive only Eq, Ord, Enum, Bounded, Ix, Show, Read, Functor, Foldable, "
                      "Traversable and Generic");
    return refuse(checker, instance, data,
                  may_reuse
                      ? "its field is not a lifted type that ends in the parameters which the class leaves out"
                      : "hint: add {-# LANGUAGE GeneralizedNewtypeDeriving #-} to reuse the instance of its field");
}

/* The methods of another type's instance serve only if nothing in their types can tell the two types apart. */
static bool check_reused_methods(Checker *checker, Instance *instance, TypeConstructor *data) {
    if (instance->details->source != METHODS_OF_REPRESENTATION || !span_is_users(instance->span)) return true;
    TypeConstructor *class = instance->class->constructor;
    Types others = VECTOR_SLICE(class->parameters, 0, class->parameters.count - 1);
    FOR_EACH (method, class->entity->as.class.declaration->methods) {
        Type *type = constructor_method(checker, method)->type->as.forall.body;
        if (role_is_nominal_in(VECTOR_LAST(class->parameters), type_substitute(type, others, instance->arguments)))
            return refuse(checker, instance, data,
                          text_format("the type of `%s` can tell a newtype from its representation", method->name));
    }
    return true;
}

bool deriving_complete_head(Checker *checker, Instance *instance) {
    if (constructor_is_library(instance->class->constructor, "Typeable")) return false;
    Entity *data_type = instance->details->declaration->data_type;
    if (data_type && !add_last_argument(checker, instance, constructor_of_type(checker, data_type))) return false;
    TypeConstructor *data = instance_key(instance->arguments);
    if (data && (data->sort == SORT_DATA || data->sort == SORT_NEWTYPE))
        return choose_source(checker, instance, data) && check_reused_methods(checker, instance, data);
    diagnostic_error(checker->compiler, instance->span, "cannot derive `%s`: only a data type or a newtype can derive",
                     type_describe(instance_head(instance)));
    return false;
}

/* What the methods need */

/* For Functor and its like: the class at each `f` of an `f t` whose `t` mentions the last parameter. */
static void push_containers(Class *class, Type *type, Type *parameter, Types *needs) {
    type = type_resolve(type_without_forall(type));
    if (type->kind != TYPE_APPLY || !type_mentions(type, parameter)) return;
    TypeConstructor *head = type_constructor_of(type);
    if (head && (head->is_tuple || head->sort == SORT_FUNCTION)) {
        Types parts = type_arguments(type);
        FOR_EACH (part, parts) push_containers(class, part, parameter, needs);
        return;
    }
    VECTOR_PUSH(*needs, type_apply(class->constructor->type, type->as.apply.function));
    push_containers(class, type->as.apply.argument, parameter, needs);
}

static void push_field_needs(Instance *instance, Types *needs) {
    Class *class = instance->class;
    TypeConstructor *data = instance_key(instance->arguments);
    FOR_EACH (constructor, data->constructors)
        FOR_EACH (field, constructor->fields) {
            if (kind_arity(last_parameter_kind(class)))
                push_containers(class, field.type, VECTOR_LAST(data->parameters), needs);
            else if (!type_is_unlifted(field.type))
                VECTOR_PUSH(*needs, type_apply(class->constructor->type, field.type));
        }
}

/* What the default signatures of an instance without methods ask of the class's parameters alone. */
static void push_default_needs(Checker *checker, Instance *instance, Types *needs) {
    TypeConstructor *class = instance->class->constructor;
    FOR_EACH (method, class->entity->as.class.declaration->methods) {
        Type *type = method_default_signature(checker, method);
        if (!type || type->kind != TYPE_FORALL) continue;
        FOR_EACH (constraint, type->as.forall.context) {
            bool is_own = false;
            FOR_EACH (variable, type->as.forall.variables) is_own |= type_mentions(constraint, variable);
            if (!is_own) VECTOR_PUSH(*needs, type_substitute(constraint, class->parameters, instance->arguments));
        }
    }
}

static Types needs_of(Checker *checker, Instance *instance) {
    Types needs = {};
    if (instance->details->source == METHODS_WRITTEN) push_default_needs(checker, instance, &needs);
    if (instance->details->source == METHODS_STOCK && !constructor_is_library(instance->class->constructor, "Generic"))
        push_field_needs(instance, &needs);
    if (instance->details->representation) VECTOR_PUSH(needs, instance->details->representation);
    TypeConstructor *class = instance->class->constructor;
    FOR_EACH (superclass, instance->class->superclasses)
        VECTOR_PUSH(needs, type_substitute(superclass, class->parameters, instance->arguments));
    return needs;
}

/* Contexts */

typedef struct {
    Checker *checker;
    Instance *instance;
    Type *unsatisfied; /* the first constraint that can be neither solved nor assumed */
} Reduction;

/* As in Haskell 2010 a class of one parameter may be assumed only of a variable. */
static bool may_assume(Instance *instance, Type *constraint) {
    Types arguments = type_arguments(constraint), leaves = type_free_leaves(arguments);
    FOR_EACH (leaf, leaves)
        if (!type_is_among(leaf, instance->variables)) return false;
    return arguments.count && type_resolve(VECTOR_LAST(arguments))->kind == TYPE_VARIABLE;
}

static void reduce(Reduction *reduction, Type *constraint, uint32_t depth) {
    Instance *instance = reduction->instance;
    constraint = equality_rewrite(reduction->checker, constraint);
    if (equality_is_constraint(constraint)) return; /* the methods will want it again */
    if (reduction->unsatisfied || type_is_among(constraint, instance->context)) return;
    InstanceSearch search = instance_search(reduction->checker, constraint);
    if (search.matches.count == 1 && depth < SOLVE_DEPTH_LIMIT) {
        FOR_EACH (premise, search.context) reduce(reduction, premise, depth + 1);
    } else if (may_assume(instance, constraint)) {
        VECTOR_PUSH(instance->context, constraint);
    } else if (!constructor_is_library(type_constructor_of(constraint), "Typeable")) {
        reduction->unsatisfied = constraint;
    }
}

/* Adds to the context what the present contexts of the other instances call for. */
static Type *extend_context(Checker *checker, Instance *instance) {
    Reduction reduction = {checker, instance, nullptr};
    Types needs = needs_of(checker, instance);
    FOR_EACH (need, needs) reduce(&reduction, need, 0);
    return reduction.unsatisfied;
}

static bool grows(Checker *checker, Instance *instance) {
    uint32_t before = instance->context.count;
    extend_context(checker, instance);
    return instance->context.count != before;
}

static void report_unsatisfied(Checker *checker, Instance *instance, Type *constraint) {
    Types arguments = type_arguments(constraint);
    TypeConstructor *head = instance_key(arguments);
    const char *hint = "hint: give the context yourself, in a standalone `deriving instance` declaration";
    if (head && head->sort == SORT_FUNCTION)
        hint = "a function cannot be shown or compared";
    else if (head)
        hint = "hint: derive or write that instance too";
    TypeNames names = {};
    const char *derived = type_describe_with(&names, instance_head(instance));
    diagnostic_error(checker->compiler, instance->span, "no instance for `%s`, which the derived `%s` needs\n%s",
                     type_describe_with(&names, constraint), derived, hint);
}

void deriving_ensure_context(Checker *checker, Instance *instance) {
    if (instance->details->has_context) return;
    instance->details->has_context = true;
    VECTOR_PUSH(checker->deriving, instance);
    if (checker->deriving.count > 1) return;

    /* Contexts only grow, and only by classes applied to the instance's variables. */
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        /* Going forwards finds the instances that are needed, and going back takes each before those that need it. */
        FOR_EACH (member, checker->deriving) has_grown |= grows(checker, member);
        FOR_EACH_REVERSED (member, checker->deriving) has_grown |= grows(checker, member);
    }
    FOR_EACH (member, checker->deriving) {
        Type *unsatisfied = extend_context(checker, member);
        if (unsatisfied) report_unsatisfied(checker, member, unsatisfied);
    }
    checker->deriving.count = 0;
}
