#include "core/types/synonyms.h"

#include "core/types/build.h"
#include "core/types/constructors.h"
#include "core/types/clauses.h"
#include "core/types/patterns.h"
#include "core/types/polymorphism.h"
#include "core/types/print.h"
#include "core/types/report.h"
#include "core/types/signature.h"
#include "core/types/solve.h"
#include "core/types/unify.h"
#include "core/types/values.h"

static void check_pattern(Checker *checker, PatternSynonym *synonym, PatternSynonymDeclaration *declaration) {
    synonym->pattern = pattern_check(checker, declaration->pattern, synonym->type.result);
    FOR_EACH (parameter, declaration->parameters) VECTOR_PUSH(synonym->parameters, parameter.name.entity->typing);
}

/* With a signature */

static TypeExpr *take_quantifier(Checker *checker, TypeExpr *signature, Types *variables, Types *context) {
    if (signature->kind != TYPE_EXPR_FORALL) return signature;
    *variables = signature_variables(signature->as.forall->binders);
    *context = signature_convert_context(checker, signature->as.forall->context);
    return signature->as.forall->body;
}

/* An implicit variable is existential unless the result or the required context mentions it. */
static void move_existentials(PatternType *type) {
    Types outside = VECTOR_COPY(type->required), universals = {};
    VECTOR_PUSH(outside, type->result);
    outside = type_free_leaves(outside);
    FOR_EACH (variable, type->universals)
        VECTOR_PUSH(*(type_is_among(variable, outside) ? &universals : &type->existentials), variable);
    type->universals = universals;
}

static bool convert_signature(Checker *checker, Entity *entity, PatternType *type) {
    TypeExpr *signature = entity->signature;
    if (!signature_check(checker, signature, nullptr)) return false;
    TypeExpr *inner = take_quantifier(checker, signature, &type->universals, &type->required);
    Type *body = signature_convert(checker, take_quantifier(checker, inner, &type->existentials, &type->provided));
    type->result = body;
    for (Type *field; type->fields.count < entity_arity(entity);) {
        if (!type_split_function(type->result, &field, &type->result)) {
            report_error(checker, entity->span, "the pattern `%s` has %u parameters, but its type `%s` has only %u",
                         entity->name, entity_arity(entity), type_describe(body), type->fields.count);
            return false;
        }
        VECTOR_PUSH(type->fields, (DataField){.type = field});
    }
    if (signature->kind == TYPE_EXPR_FORALL && !signature->as.forall->is_explicit) move_existentials(type);
    signature_name_binder(type->universals, "the signature of `%s`", entity->name);
    signature_name_binder(type->existentials, "the pattern `%s`", entity->name);
    return true;
}

static void check_synonym(Checker *checker, PatternSynonym *synonym, PatternSynonymDeclaration *declaration,
                          Span span) {
    const PatternType *type = &synonym->type;
    synonym->dictionaries = polymorphism_enter(checker, type->universals, type->required, span);
    check_pattern(checker, synonym, declaration);
    Types witnesses = unify_fresh_for(checker, type->existentials);
    FOR_INDEX (i, synonym->parameters) {
        TypedVar *parameter = synonym->parameters.items[i];
        report_unify(checker, (Subject){SUBJECT_EXPRESSION, parameter->span, .name = parameter->name},
                     type_substitute(type->fields.items[i].type, type->existentials, witnesses), parameter->type);
    }
    synonym->provided = solve_want_all(checker, type->provided, type->existentials, witnesses,
                                       (Origin){span, "the signature of `%s`", synonym->name});
}

/* Without one */

static void infer_synonym(Checker *checker, PatternSynonym *synonym, PatternSynonymDeclaration *declaration,
                          Span span) {
    TypeScope outer = checker->scope;
    uint32_t mark = checker->wanted.count, level = ++checker->scope.level;
    PatternType *type = &synonym->type;
    *type = (PatternType){.result = unify_fresh_open(checker)};
    check_pattern(checker, synonym, declaration);
    for (Given *given = checker->scope.givens; given; given = given->next) {
        VECTOR_PUSH(type->provided, given->constraint);
        VECTOR_PUSH(synonym->provided, given->evidence);
    }
    checker->scope = outer;

    Types parts = VECTOR_COPY(type->provided);
    VECTOR_PUSH(parts, type->result);
    FOR_EACH (parameter, synonym->parameters) {
        VECTOR_PUSH(type->fields, (DataField){.type = parameter->type});
        VECTOR_PUSH(parts, parameter->type);
    }
    Types leaves = type_free_leaves(parts);
    FOR_EACH (leaf, leaves)
        if (leaf->kind == TYPE_VARIABLE && leaf->as.variable.level > level) VECTOR_PUSH(type->existentials, leaf);
    Generalisation general = polymorphism_generalise(checker, parts, mark, false, span);
    type->universals = general.variables;
    type->required = general.context;
    synonym->dictionaries = general.dictionaries;
}

/* A view pattern has led back to the synonym, through a binding with no signature. The result matches anything. */
static PatternSynonym *refuse_cycle(Checker *checker, Entity *entity) {
    report_error(checker, entity->span,
                 "the type of the pattern `%s` depends on itself\nhint: give a signature to each function in it",
                 entity->name);
    PatternSynonym *synonym = MAKE(PatternSynonym, .name = entity->name, .type.result = unify_fresh_open(checker));
    while (synonym->type.fields.count < entity_arity(entity))
        VECTOR_PUSH(synonym->type.fields, (DataField){.type = unify_fresh_open(checker)});
    return synonym;
}

PatternSynonym *synonym_of_entity(Checker *checker, Entity *entity) {
    PatternSynonym *synonym = entity->typing;
    if (synonym && !synonym->pattern) return refuse_cycle(checker, entity);
    if (synonym) return synonym;
    PatternSynonymDeclaration *declaration = resolve_pattern_synonym(checker->compiler, entity);
    if (!declaration) INTERNAL_ERROR("the library's pattern `%s` is broken", entity->name);
    TypeScope outer = checker_enter_top_level(checker, entity->module, entity->span);
    entity->typing = synonym = MAKE(PatternSynonym, .name = entity->name);
    if (entity->signature && convert_signature(checker, entity, &synonym->type))
        check_synonym(checker, synonym, declaration, entity->span);
    else
        infer_synonym(checker, synonym, declaration, entity->span);
    checker->scope = outer;
    return synonym;
}

/* Builders */

static Type *builder_type(Checker *checker, const PatternType *type) {
    Types variables = VECTOR_COPY(type->universals), context = VECTOR_COPY(type->required);
    VECTOR_APPEND(variables, type->existentials);
    VECTOR_APPEND(context, type->provided);
    return type_forall(variables, context, constructor_function_of(checker, type->fields, type->result));
}

static Type *token_type(Checker *checker) {
    return type_apply(constructor_base(checker, "State#"), constructor_base(checker, "RealWorld"));
}

/* Nothing unlifted can be bound at the top level, so such a builder is a function of a token. */
TypedVar *synonym_builder(Checker *checker, Entity *entity) {
    PatternSynonym *synonym = synonym_of_entity(checker, entity);
    Binding *binding = entity->as.pattern_synonym->builder;
    if (!binding || binding->name.entity->typing) return binding ? binding->name.entity->typing : nullptr;
    Type *type = builder_type(checker, &synonym->type);
    TypedVar *builder = build_binder(
        binding->name.entity, type_is_unlifted(type) ? constructor_function(checker, token_type(checker), type) : type);
    builder->name = symbol_format("build$%s", entity->name);
    builder->details->definer = DEFINER_BUILDER;
    builder->details->entity = entity;
    return builder;
}

TypedExpr *synonym_check_builder(Checker *checker, Entity *entity) {
    Type *type = builder_type(checker, &synonym_of_entity(checker, entity)->type);
    TypedExpr *value = clauses_check_binding(checker, entity->as.pattern_synonym->builder, type);
    if (!type_is_unlifted(type)) return value;
    return build_lambda(checker, value->span, build_pattern(TYPED_PATTERN_WILDCARD, value->span, token_type(checker)),
                        value);
}

TypedExpr *synonym_use(Checker *checker, Entity *entity, Span span) {
    TypedVar *builder = synonym_builder(checker, entity);
    Type *type = builder_type(checker, &synonym_of_entity(checker, entity)->type);
    if (!type_is_unlifted(type)) return build_use(span, builder);
    TypedExpr *token = build_primitive(span, token_type(checker), (Literal){.kind = LITERAL_VOID});
    return build_apply(span, type, build_use(span, builder), VECTOR_OF(TypedExprs, token));
}
