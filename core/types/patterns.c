#include "core/types/patterns.h"

#include "core/types/build.h"
#include "core/types/constructors.h"
#include "core/types/infer.h"
#include "core/types/kind.h"
#include "core/types/constants.h"
#include "core/types/polymorphism.h"
#include "core/types/report.h"
#include "core/types/signature.h"
#include "core/types/solve.h"
#include "core/types/synonyms.h"
#include "core/types/unify.h"

typedef struct {
    Checker *checker;
    bool is_binding;
    bool is_lazy; /* under a `~` */
} PatternChecker;

static TypedPattern *check(PatternChecker *state, Pattern *pattern, Type *type);

static void expect(PatternChecker *state, Span span, Type *expected, Type *actual) {
    report_unify(state->checker, (Subject){SUBJECT_PATTERN, .span = span}, expected, actual);
}

static TypedPattern *view(Span span, Type *type, TypedExpr *function, TypedPattern *inner) {
    TypedPattern *pattern = build_pattern(TYPED_PATTERN_VIEW, span, type);
    pattern->as.view.function = function;
    pattern->as.view.inner = inner;
    return pattern;
}

static TypedPattern *bind_variable(PatternChecker *state, Span span, Entity *entity, Type *type) {
    unify_close_hole(type);
    TypedVar *variable = state->is_binding ? entity->typing : build_binder(entity, type);
    if (state->is_binding) expect(state, span, type, variable->details->monotype);
    if (state->is_lazy) VECTOR_PUSH(state->checker->lazy_variables, variable);
    TypedPattern *pattern = build_variable_pattern(variable);
    pattern->type = pattern->as.variable.inner->type = type;
    return pattern;
}

/* Constructors and pattern synonyms */

/* One use of either, with unknowns for its universal variables and rigid ones for its existentials. */
typedef struct {
    Evidences required;
    TypedVars provided;
    Types fields;
} Instantiation;

static Instantiation instantiate(PatternChecker *state, Span span, Symbol name, const PatternType *shape, Type *type) {
    Checker *checker = state->checker;
    Types variables = shape->universals, images = unify_fresh_for(checker, variables);
    expect(state, span, type, type_substitute(shape->result, variables, images));
    Instantiation use = {.required = solve_want_all(checker, shape->required, variables, images,
                                                    (Origin){span, "the pattern `%s`", name})};
    if (shape->existentials.count || shape->provided.count || shape->indices.count) {
        if (state->is_lazy)
            report_error(checker, span, "`%s` has existential types or a context, so it cannot be matched lazily",
                         name);
        Types rigid = unify_rigid_for(checker, shape->existentials);
        variables = VECTOR_COPY(variables);
        VECTOR_APPEND(variables, shape->existentials);
        VECTOR_APPEND(images, rigid);
        use.provided =
            polymorphism_enter(checker, rigid, type_substitute_all(shape->provided, variables, images), span);
        solve_assume_equal(checker, VECTOR_SLICE(images, 0, shape->indices.count),
                           type_substitute_all(shape->indices, variables, images));
    }
    FOR_EACH (field, shape->fields) VECTOR_PUSH(use.fields, type_substitute(field.type, variables, images));
    return use;
}

/* Its fields are wildcards, for the caller to replace. */
static TypedPattern *open_constructor(PatternChecker *state, Span span, Entity *entity, Type *type) {
    bool is_synonym = entity->kind == ENTITY_PATTERN_SYNONYM;
    PatternSynonym *synonym = is_synonym ? synonym_of_entity(state->checker, entity) : nullptr;
    DataConstructor *constructor = is_synonym ? nullptr : constructor_of_value(state->checker, entity);
    PatternType shape = is_synonym ? synonym->type : constructor_pattern_type(constructor);
    Instantiation use = instantiate(state, span, entity->name, &shape, type);

    TypedPatterns fields = {};
    FOR_EACH (field, use.fields) VECTOR_PUSH(fields, build_pattern(TYPED_PATTERN_WILDCARD, span, field));
    TypedPattern *pattern = build_pattern(is_synonym ? TYPED_PATTERN_SYNONYM : TYPED_PATTERN_CONSTRUCTOR, span, type);
    if (is_synonym)
        pattern->as.synonym = (TypedSynonymPattern){synonym, use.required, use.provided, fields};
    else
        pattern->as.constructor = (TypedConstructorPattern){constructor, use.provided, fields};
    return pattern;
}

static TypedPatterns fields_of(const TypedPattern *pattern) {
    return pattern->kind == TYPED_PATTERN_SYNONYM ? pattern->as.synonym.arguments : pattern->as.constructor.fields;
}

static TypedPattern *check_constructor(PatternChecker *state, Span span, Entity *entity, Patterns written, Type *type) {
    TypedPattern *pattern = open_constructor(state, span, entity, type);
    TypedPatterns fields = fields_of(pattern);
    FOR_INDEX (i, fields) fields.items[i] = check(state, written.items[i], fields.items[i]->type);
    return pattern;
}

static bool does_nothing(const Pattern *pattern) {
    return pattern->kind == PATTERN_VARIABLE || pattern->kind == PATTERN_WILDCARD;
}

/* Matches `earlier`, which binds `field`, and then matches `later` against that field:
 *     (\x -> (# x, x #)) -> (# earlier, (\_ -> field) -> later #) */
static TypedPattern *match_later(Checker *checker, TypedPattern *earlier, TypedVar *field, TypedPattern *later) {
    Span span = earlier->span;
    TypedVar *whole = build_variable(symbol_intern("record"), span, earlier->type);
    Type *type = constructor_tuple(checker, TUPLE_UNBOXED, VECTOR_OF(Types, earlier->type, earlier->type));
    TypedExpr *twice = build_expr(TYPED_TUPLE, span, type);
    twice->as.elements = VECTOR_OF(TypedExprs, build_use(span, whole), build_use(span, whole));
    TypedExpr *select =
        build_lambda(checker, span, build_pattern(TYPED_PATTERN_WILDCARD, span, earlier->type), build_use(span, field));
    TypedPattern *pair = build_pattern(TYPED_PATTERN_TUPLE, span, type);
    pair->as.tuple = VECTOR_OF(TypedPatterns, earlier, view(span, earlier->type, select, later));
    return view(span, earlier->type, build_lambda(checker, span, build_variable_pattern(whole), twice), pair);
}

static TypedPattern *check_record(PatternChecker *state, Pattern *pattern, Type *type) {
    RecordPattern *record = pattern->as.record;
    TypedPattern *result = open_constructor(state, pattern->span, record->constructor.entity, type);
    TypedPatterns fields = fields_of(result);
    int64_t last_matched = -1;
    FOR_EACH (field, record->fields) {
        TypedPattern **slot = &fields.items[field.index], *inner = check(state, field.pattern, (*slot)->type);
        if (does_nothing(field.pattern)) {
            *slot = inner;
        } else if (field.index > last_matched) {
            *slot = inner;
            last_matched = field.index;
        } else {
            /* Fields are matched in the order written, so this one and all after it wait for the constructor. */
            TypedVar *variable = build_variable(field.label.name.text, field.label.span, (*slot)->type);
            *slot = build_variable_pattern(variable);
            result = match_later(state->checker, result, variable, inner);
            last_matched = INT64_MAX;
        }
    }
    return result;
}

/* Other patterns */

static TypedPattern *check_tuple(PatternChecker *state, Pattern *pattern, Type *type) {
    Checker *checker = state->checker;
    Patterns fields = pattern->as.tuple.fields;
    if (pattern->as.tuple.form == TUPLE_BOXED)
        return check_constructor(state, pattern->span, base_tuple_constructor(checker->compiler, fields.count), fields,
                                 type);
    Types types = {};
    FOR_INDEX (i, fields) VECTOR_PUSH(types, unify_fresh_open(checker));
    expect(state, pattern->span, type, constructor_tuple(checker, pattern->as.tuple.form, types));
    TypedPattern *tuple = build_pattern(TYPED_PATTERN_TUPLE, pattern->span, type);
    FOR_INDEX (i, fields) VECTOR_PUSH(tuple->as.tuple, check(state, fields.items[i], types.items[i]));
    return tuple;
}

static TypedPattern *check_list(PatternChecker *state, Pattern *pattern, Type *type) {
    Type *element = unify_fresh(state->checker);
    expect(state, pattern->span, type, constructor_list(state->checker, element));
    TypedPatterns elements = {};
    FOR_EACH (item, pattern->as.list) VECTOR_PUSH(elements, check(state, item, element));
    DataConstructor **constructors = checker_list(state->checker)->constructors.items;
    TypedPattern *list = build_constructor_pattern(pattern->span, type, constructors[0], (TypedPatterns){});
    FOR_EACH_REVERSED (head, elements)
        list = build_constructor_pattern(pattern->span, type, constructors[1], VECTOR_OF(TypedPatterns, head, list));
    return list;
}

static TypedPattern *check_lazy(PatternChecker *state, Pattern *pattern, Type *type) {
    expect(state, pattern->span, type, unify_fresh(state->checker));
    PatternChecker lazy = *state;
    lazy.is_lazy = true;
    TypedPattern *result = build_pattern(TYPED_PATTERN_LAZY, pattern->span, type);
    result->as.inner = check(&lazy, pattern->as.inner, type);
    return result;
}

static TypedPattern *check_view(PatternChecker *state, Pattern *pattern, Type *type) {
    Checker *checker = state->checker;
    Type *result = unify_fresh_open(checker);
    TypedExpr *function = infer_check(checker, pattern->as.view.function, constructor_function(checker, type, result));
    return view(pattern->span, type, function, check(state, pattern->as.view.pattern, result));
}

/* Null after an error. The variables that it binds stand for unknowns. */
static Type *pattern_signature(Checker *checker, Pattern *pattern) {
    KindInference inference = {.checker = checker};
    kind_bind(&inference, pattern->as.typed.binders);
    kind_check_value(&inference, pattern->as.typed.type);
    bool is_well_kinded = kind_finish(&inference);
    FOR_EACH (binder, pattern->as.typed.binders) {
        Kind *kind = ((Type *)binder.name.entity->typing)->as.variable.kind;
        binder.name.entity->typing =
            type_unknown((TypeUnknown){.name = binder.name.text, .kind = kind, .level = checker->scope.level});
    }
    checker->scope.owner->has_mismatch |= !is_well_kinded;
    return is_well_kinded ? signature_convert(checker, pattern->as.typed.type) : nullptr;
}

static TypedPattern *check_typed(PatternChecker *state, Pattern *pattern, Type *type) {
    Type *written = pattern_signature(state->checker, pattern);
    if (written) expect(state, pattern->span, type, written);
    return check(state, pattern->as.typed.pattern, written ? written : type);
}

static bool keeps_polymorphism(const PatternChecker *state, const Pattern *pattern) {
    if (pattern->kind == PATTERN_VARIABLE || pattern->kind == PATTERN_AS) return !state->is_binding;
    return pattern->kind == PATTERN_WILDCARD || pattern->kind == PATTERN_BANG || pattern->kind == PATTERN_TYPED;
}

/* A polymorphic value is instantiated before it is taken apart, by a view if that takes dictionaries. */
static TypedPattern *check_instance(PatternChecker *state, Pattern *pattern, Type *type) {
    TypedVar *value = build_variable(symbol_intern("polymorphic"), pattern->span, type);
    TypedExpr *instance = polymorphism_instantiate(state->checker, build_use(pattern->span, value),
                                                   (Origin){pattern->span, "this pattern", nullptr});
    TypedPattern *inner = check(state, pattern, instance->type);
    if (instance->kind == TYPED_VARIABLE) return inner;
    return view(pattern->span, type,
                build_lambda(state->checker, pattern->span, build_variable_pattern(value), instance), inner);
}

static TypedPattern *check(PatternChecker *state, Pattern *pattern, Type *type) {
    if (type_resolve(type)->kind == TYPE_FORALL && !keeps_polymorphism(state, pattern))
        return check_instance(state, pattern, type);
    Span span = pattern->span;
    switch (pattern->kind) {
    case PATTERN_WILDCARD: return build_pattern(TYPED_PATTERN_WILDCARD, span, type);
    case PATTERN_VARIABLE: return bind_variable(state, span, pattern->as.variable.entity, type);
    case PATTERN_CONSTANT: {
        TypedPattern *literal = constant_infer_pattern(state->checker, span, pattern->as.constant);
        expect(state, span, type, literal->type);
        return literal;
    }
    case PATTERN_CONSTRUCTOR:
        return check_constructor(state, span, pattern->as.constructor.name.entity, pattern->as.constructor.fields,
                                 type);
    case PATTERN_RECORD: return check_record(state, pattern, type);
    case PATTERN_TUPLE: return check_tuple(state, pattern, type);
    case PATTERN_LIST: return check_list(state, pattern, type);
    case PATTERN_AS: {
        TypedPattern *alias = bind_variable(state, span, pattern->as.alias.variable.entity, type);
        alias->as.variable.inner = check(state, pattern->as.alias.pattern, type);
        return alias;
    }
    case PATTERN_LAZY: return check_lazy(state, pattern, type);
    case PATTERN_BANG: {
        TypedPattern *bang = build_pattern(TYPED_PATTERN_BANG, span, type);
        bang->as.inner = check(state, pattern->as.inner, type);
        return bang;
    }
    case PATTERN_VIEW: return check_view(state, pattern, type);
    case PATTERN_TYPED: return check_typed(state, pattern, type);
    case PATTERN_OPERATORS: break;
    }
    INTERNAL_ERROR("unresolved pattern of kind %d", (int)pattern->kind);
}

TypedPattern *pattern_check(Checker *checker, Pattern *pattern, Type *type) {
    return check(&(PatternChecker){.checker = checker}, pattern, type);
}

TypedPattern *pattern_check_binding(Checker *checker, Pattern *pattern, Type *type) {
    TypeScope outer = checker->scope;
    TypedPattern *result = check(&(PatternChecker){checker, .is_binding = true}, pattern, type);
    checker->scope = outer;
    return result;
}

static bool any_can_fail(TypedPatterns patterns) {
    FOR_EACH (pattern, patterns)
        if (pattern_can_fail(pattern)) return true;
    return false;
}

bool pattern_can_fail(const TypedPattern *pattern) {
    switch (pattern->kind) {
    case TYPED_PATTERN_WILDCARD:
    case TYPED_PATTERN_LAZY: return false;
    case TYPED_PATTERN_VARIABLE: return pattern_can_fail(pattern->as.variable.inner);
    case TYPED_PATTERN_BANG: return pattern_can_fail(pattern->as.inner);
    case TYPED_PATTERN_VIEW: return pattern_can_fail(pattern->as.view.inner);
    case TYPED_PATTERN_TUPLE: return any_can_fail(pattern->as.tuple);
    case TYPED_PATTERN_CONSTRUCTOR:
        return pattern->as.constructor.constructor->owner->constructors.count > 1 ||
               any_can_fail(pattern->as.constructor.fields);
    case TYPED_PATTERN_SYNONYM:
    case TYPED_PATTERN_PRIMITIVE:
    case TYPED_PATTERN_NUMBER:
    case TYPED_PATTERN_STRING: return true;
    }
    INTERNAL_ERROR("corrupt pattern kind %d", (int)pattern->kind);
}
