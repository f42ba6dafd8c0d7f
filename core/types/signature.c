#include "core/types/signature.h"

#include "core/types/constructors.h"
#include "core/types/kind.h"
#include "core/types/print.h"
#include "core/types/unify.h"

Types signature_variables(TypeBinders binders) {
    Types variables = {};
    FOR_EACH (binder, binders) VECTOR_PUSH(variables, binder.name.entity->typing);
    return variables;
}

void signature_name_binder(Types variables, const char *binder, Symbol owner) {
    FOR_EACH (variable, variables) {
        variable->as.variable.binder = binder;
        variable->as.variable.owner = owner;
    }
}

Type *signature_convert_monotype(Checker *checker, TypeExpr *type) {
    Type *result = signature_convert(checker, type);
    if (!result->has_forall) return result;
    diagnostic_error(checker->compiler, type->span,
                     "a type with a `forall` or a context cannot be an argument of another type\n"
                     "hint: wrap it in a newtype");
    return constructor_unit(checker);
}

static Types convert_monotypes(Checker *checker, TypeExprs types) {
    Types results = {};
    FOR_EACH (type, types) VECTOR_PUSH(results, signature_convert_monotype(checker, type));
    return results;
}

static Type *refuse_partial(Checker *checker, Span span, TypeConstructor *constructor, uint32_t count) {
    uint32_t arity = constructor->parameters.count;
    const char *what = constructor->sort == SORT_FAMILY ? "family" : "synonym";
    diagnostic_error(checker->compiler, span,
                     "the type %s `%s` needs %u argument%s, but has %u\n"
                     "a %s cannot be applied in part, though a newtype can",
                     what, constructor->name, arity, arity == 1 ? "" : "s", count, what);
    return constructor_unit(checker);
}

static Type *apply_synonym(Checker *checker, TypeConstructor *synonym, Types arguments) {
    uint32_t arity = synonym->parameters.count;
    Types own = VECTOR_SLICE(arguments, 0, arity);
    Type *expansion = type_substitute(constructor_expansion(checker, synonym), synonym->parameters, own);
    /* An argument that the expansion drops would escape the occurs check, so such a synonym is not kept. */
    if (!arity || type_free_leaves(VECTOR_OF(Types, synonym->expansion)).count == arity)
        expansion = type_synonym(type_apply_all(synonym->type, own), expansion);
    return type_apply_all(expansion, VECTOR_SLICE(arguments, arity, arguments.count));
}

static Type *convert_application(Checker *checker, TypeExpr *type) {
    TypeExprs written = {};
    TypeExpr *head = type_expr_head(type, &written);
    Types arguments = convert_monotypes(checker, written);
    if (head->kind != TYPE_EXPR_CONSTRUCTOR) return type_apply_all(signature_convert(checker, head), arguments);
    TypeConstructor *constructor = constructor_of_type(checker, head->as.name.entity);
    if ((constructor->sort == SORT_SYNONYM || constructor->sort == SORT_FAMILY) &&
        arguments.count < constructor->parameters.count)
        return refuse_partial(checker, type->span, constructor, arguments.count);
    if (constructor->sort == SORT_SYNONYM) return apply_synonym(checker, constructor, arguments);
    return type_apply_all(constructor->type, arguments);
}

Type *signature_convert(Checker *checker, TypeExpr *type) {
    switch (type->kind) {
    case TYPE_EXPR_VARIABLE: return type->as.name.entity->typing;
    case TYPE_EXPR_CONSTRUCTOR:
    case TYPE_EXPR_APPLY: return convert_application(checker, type);
    case TYPE_EXPR_FUNCTION: {
        Type *parameter = signature_convert(checker, type->as.function.from);
        return constructor_function(checker, parameter, signature_convert(checker, type->as.function.to));
    }
    case TYPE_EXPR_LIST: return constructor_list(checker, signature_convert_monotype(checker, type->as.element));
    case TYPE_EXPR_TUPLE:
        return constructor_tuple(checker, type->as.tuple.form, convert_monotypes(checker, type->as.tuple.fields));
    case TYPE_EXPR_FORALL: {
        TypeForall *forall = type->as.forall;
        Types context = signature_convert_context(checker, forall->context);
        return type_forall(signature_variables(forall->binders), context, signature_convert(checker, forall->body));
    }
    case TYPE_EXPR_KINDED: return signature_convert(checker, type->as.kinded.type);
    case TYPE_EXPR_WILDCARD: return unify_fresh(checker);
    case TYPE_EXPR_PROMOTED:
    case TYPE_EXPR_OPERATORS: break;
    }
    INTERNAL_ERROR("unresolved type of kind %d", (int)type->kind);
}

static void flatten_constraint(Checker *checker, Span span, Type *constraint, Types *context) {
    TypeConstructor *constructor = type_constructor_of(constraint);
    if (constructor && constructor->is_tuple) {
        Types parts = type_arguments(constraint);
        FOR_EACH (part, parts) flatten_constraint(checker, span, part, context);
    } else if (!constructor || constructor->sort != SORT_CLASS) {
        diagnostic_error(checker->compiler, span, "the constraint `%s` must start with a class",
                         type_describe(constraint));
    } else if (!constructor_is_library(constructor, "HasCallStack")) {
        VECTOR_PUSH(*context, constraint);
    }
}

Types signature_convert_context(Checker *checker, TypeExprs context) {
    Types result = {};
    FOR_EACH (constraint, context)
        flatten_constraint(checker, constraint->span, signature_convert_monotype(checker, constraint), &result);
    return result;
}

/* Ambiguity */

static Types selected_leaves(Types arguments, uint64_t selection) {
    Types selected = {};
    FOR_INDEX (i, arguments)
        if (dependency_includes(selection, i)) VECTOR_PUSH(selected, arguments.items[i]);
    return type_free_leaves(selected);
}

static bool are_all_among(Types types, Types others) {
    FOR_EACH (type, types)
        if (!type_is_among(type, others)) return false;
    return true;
}

static void follow_dependencies(Type *constraint, Types *known, Types *followed) {
    if (type_is_among(constraint, *followed)) return;
    VECTOR_PUSH(*followed, constraint);
    Class *class = type_class_of(constraint);
    Types arguments = type_arguments(constraint);
    FOR_EACH (dependency, class->dependencies) {
        if (!are_all_among(selected_leaves(arguments, dependency.from), *known)) continue;
        Types determined = selected_leaves(arguments, dependency.to);
        FOR_EACH (leaf, determined)
            if (!type_is_among(leaf, *known)) VECTOR_PUSH(*known, leaf);
    }
    FOR_EACH (superclass, class->superclasses)
        follow_dependencies(type_substitute(superclass, class->constructor->parameters, arguments), known, followed);
}

/* The leaves that are fixed once `known` are, through the functional dependencies of a context. Includes `known`. */
static Types determined_leaves(Types known, Types context) {
    known = VECTOR_COPY(known);
    uint32_t before;
    do {
        before = known.count;
        FOR_EACH (constraint, context) follow_dependencies(constraint, &known, &(Types){});
    } while (known.count != before);
    return known;
}

void signature_check_unambiguous(Checker *checker, Type *type, Span span, Symbol name) {
    if (checker->scope.owner->module->is_library || checker_allows(checker, EXTENSION_ALLOW_AMBIGUOUS_TYPES)) return;
    Types variables = {}, context = {};
    for (type = type_resolve(type); type->kind == TYPE_FORALL; type = type_resolve(type->as.forall.body)) {
        VECTOR_APPEND(variables, type->as.forall.variables);
        VECTOR_APPEND(context, type->as.forall.context);
    }
    if (!context.count) return;
    Types constrained = type_free_leaves(context), known = type_free_leaves(VECTOR_OF(Types, type));
    FOR_EACH (leaf, constrained)
        if (!type_is_among(leaf, variables)) VECTOR_PUSH(known, leaf);
    known = determined_leaves(known, context);
    FOR_EACH (leaf, constrained) {
        if (type_is_among(leaf, known)) continue;
        diagnostic_error(checker->compiler, span,
                         "the type of `%s` is ambiguous\n"
                         "`%s` is constrained but does not appear in `%s`, so no use could say which type it is",
                         name, type_describe(leaf), type_describe(type));
        return;
    }
}

static void check_simple_constraint(Checker *checker, TypeExpr *constraint) {
    TypeExprs arguments = {};
    TypeExpr *head = type_expr_head(constraint, &arguments);
    if (head->kind != TYPE_EXPR_CONSTRUCTOR || head->as.name.entity->kind != ENTITY_CLASS) return;
    if (constructor_is_library(head->as.name.entity->typing, "~")) return;
    FOR_EACH (argument, arguments) {
        Type *type = signature_convert(checker, argument);
        if (!type_constructor_of(type)) continue;
        diagnostic_error(
            checker->compiler, constraint->span,
            "a constraint must be on a type variable, unlike `%s`\nhint: add {-# LANGUAGE FlexibleContexts #-}",
            type_describe(type));
    }
}

Type *signature_check(Checker *checker, TypeExpr *type, Symbol name) {
    uint32_t errors = checker->compiler->errors.count;
    KindInference inference = {.checker = checker};
    kind_check_value(&inference, type);
    if (!kind_finish(&inference)) return nullptr;
    Type *result = signature_convert(checker, type);
    if (result->kind == TYPE_FORALL)
        signature_name_binder(result->as.forall.variables, name ? "the signature of `%s`" : "a type annotation", name);
    if (type->kind == TYPE_EXPR_FORALL && !checker_allows(checker, EXTENSION_FLEXIBLE_CONTEXTS))
        FOR_EACH (constraint, type->as.forall->context) check_simple_constraint(checker, constraint);
    if (name) signature_check_unambiguous(checker, result, type->span, name);
    return checker->compiler->errors.count == errors ? result : nullptr;
}
