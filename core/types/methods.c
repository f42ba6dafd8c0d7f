#include "core/types/methods.h"

#include "core/derive/derive.h"
#include "core/support/text.h"
#include "core/types/bindings.h"
#include "core/types/build.h"
#include "core/types/deriving.h"
#include "core/types/infer.h"
#include "core/types/instances.h"
#include "core/types/constants.h"
#include "core/types/clauses.h"
#include "core/types/polymorphism.h"
#include "core/types/signature.h"
#include "core/types/solve.h"
#include "core/types/values.h"

static TypedVar *new_method_variable(Symbol name, Symbol module, Span span, Type *type, Binding *binding) {
    TypedVar *variable = build_variable(name, binding ? binding->span : span, type);
    variable->module = module;
    if (binding) {
        variable->inlining = binding->name.entity->inlining;
        variable->convention = binding->name.entity->convention;
    }
    return variable;
}

/* A signature on the method may be more general than the class asks. */
static TypedExpr *check_body(Checker *checker, Binding *binding, Type *expected) {
    Entity *entity = binding->name.entity;
    if (!entity->signature) return clauses_check_binding(checker, binding, expected);
    value_declare(checker, entity);
    return polymorphism_subsume(checker, bindings_check_signed(checker, binding), expected, entity->signature->span,
                                entity->name);
}

/* Defaults */

Type *method_default_signature(Checker *checker, Entity *entity) {
    Binding *binding = resolve_default_method(checker->compiler, entity);
    if (!binding || !binding->name.entity->signature) return nullptr;
    TypedVar *variable = binding->name.entity->typing;
    return (variable ? variable : value_declare(checker, binding->name.entity))->type;
}

TypedVar *method_default(Checker *checker, Entity *entity) {
    Method *method = constructor_method(checker, entity);
    TypedVar **variable = &method->class->details->defaults.items[method->index];
    Binding *binding = resolve_default_method(checker->compiler, entity);
    if (*variable || !binding) return *variable;
    Type *own = method_default_signature(checker, entity);
    Type *type =
        own ? type_forall(method->type->as.forall.variables, method->type->as.forall.context, own) : method->type;
    *variable = new_method_variable(symbol_format("default$%s", method->name), entity->module->name, method->span, type,
                                    binding);
    (*variable)->details->definer = DEFINER_DEFAULT_METHOD;
    (*variable)->details->entity = entity;
    return *variable;
}

TypedExpr *method_check_default(Checker *checker, Entity *entity) {
    Method *method = constructor_method(checker, entity);
    TypeQuantified type = method->type->as.forall;
    TypedVars self = polymorphism_enter(checker, type.variables, type.context, method->span);
    Binding *binding = resolve_default_method(checker->compiler, entity);
    TypedExpr *body = binding->name.entity->signature ? bindings_check_signed(checker, binding)
                                                      : clauses_check_binding(checker, binding, type.body);
    return build_abstract(method_default(checker, entity)->type, self, body);
}

/* Instances */

static Type *type_at_instance(Method *method, Instance *instance) {
    return type_substitute(method->type->as.forall.body, method->class->constructor->parameters, instance->arguments);
}

static Binding *written_binding(Checker *checker, Instance *instance, Entity *method) {
    InstanceDeclaration *declaration = instance->details->declaration;
    return declaration->origin == INSTANCE_WRITTEN ? resolve_method(checker->compiler, declaration, method) : nullptr;
}

TypedVar *checker_instance_method(Checker *checker, Instance *instance, uint32_t index) {
    TypedVar **variable = &instance->details->methods.items[index];
    if (*variable) return *variable;
    deriving_ensure_context(checker, instance);
    Method *method = instance->class->methods.items[index];
    Entity *entity = instance->class->constructor->entity->as.class.declaration->methods.items[index];
    Type *type = type_forall(instance->variables, instance->context, type_at_instance(method, instance));
    *variable = new_method_variable(symbol_format("%s$%s", instance->name, method->name), instance->module,
                                    instance->span, type, written_binding(checker, instance, entity));
    *(*variable)->details =
        (struct VarDetails){.definer = DEFINER_INSTANCE_METHOD, .entity = entity, .instance = instance};
    return *variable;
}

static Evidence *own_dictionary(Instance *instance, TypedVars dictionaries) {
    Evidence *self = MAKE(Evidence, EVIDENCE_INSTANCE, instance->class, .as.instance.instance = instance);
    FOR_EACH (dictionary, dictionaries) VECTOR_PUSH(self->as.instance.arguments, dictionary->details->evidence);
    return self;
}

static TypedExpr *check_member(Checker *checker, Instance *instance, Entity *entity, TypedVars dictionaries) {
    Method *method = constructor_method(checker, entity);
    Type *type = type_at_instance(method, instance);
    Span span = instance->span;
    if (instance->details->source == METHODS_OF_REPRESENTATION) {
        Origin origin = {span, "the derived instance of `%s`", instance->class->constructor->name};
        return build_supply(type, build_method(span, method),
                            VECTOR_OF(Evidences, solve_want(checker, instance->details->representation, origin)));
    }
    Binding *binding = instance->details->source == METHODS_STOCK
                           ? derive_method(checker->compiler, entity, instance_key(instance->arguments)->entity, span)
                           : written_binding(checker, instance, entity);
    if (binding) return check_body(checker, binding, type);
    TypedVar *fallback = method_default(checker, entity);
    if (fallback) {
        Type *own = method_default_signature(checker, entity);
        TypedExpr *use =
            build_supply(own ? type_substitute(own, method->class->constructor->parameters, instance->arguments) : type,
                         build_use(span, fallback), VECTOR_OF(Evidences, own_dictionary(instance, dictionaries)));
        return own ? polymorphism_subsume(checker, use, type, span, method->name) : use;
    }
    const char *message = text_format("%s: No instance nor default method for class operation %s\n",
                                      span_describe_range(span), method->name);
    return infer_check(checker, constant_failure(checker, span, "missingMethodFailure", message), type);
}

static TypedVars enter_instance(Checker *checker, Instance *instance) {
    deriving_ensure_context(checker, instance);
    return polymorphism_enter(checker, instance->variables, instance->context, instance->span);
}

TypedExpr *method_check_instance(Checker *checker, Instance *instance, Entity *method) {
    TypedVars dictionaries = enter_instance(checker, instance);
    Type *type = checker_instance_method(checker, instance, method->as.method.index)->type;
    return build_abstract(type, dictionaries, check_member(checker, instance, method, dictionaries));
}

InstanceSuperclasses method_want_superclasses(Checker *checker, Instance *instance) {
    TypeConstructor *class = instance->class->constructor;
    TypeScope outer = checker_enter_top_level(checker, instance->details->declaration->module, instance->span);
    InstanceSuperclasses result = {.dictionaries = enter_instance(checker, instance)};
    result.superclasses = solve_want_all(checker, class->class->superclasses, class->parameters, instance->arguments,
                                         (Origin){instance->span, "an instance of its subclass `%s`", class->name});
    checker->scope = outer;
    return result;
}
