#include "core/desugar/call.h"

#include "core/desugar/binding.h"
#include "core/desugar/data.h"
#include "core/desugar/dictionary.h"
#include "core/desugar/expr.h"
#include "core/desugar/literal.h"
#include "core/support/text.h"

/* Exactly one member is set. */
typedef struct {
    TypedExpr *expr;
    Evidence *evidence;
    CoreExpr *atom;
} Argument;

/* The arguments are a stack, with the first on top. */
typedef struct {
    Span span;
    TypedExpr *head;
    VECTOR(Argument) arguments;
} Call;

static CoreExpr *emit_call(Desugarer *desugarer, Code *code, Call call);

static void push_evidence(Call *call, Evidences evidence) {
    FOR_EACH_REVERSED (each, evidence) VECTOR_PUSH(call->arguments, (Argument){.evidence = each});
}

static void push_atoms(Call *call, CoreExprs atoms) {
    FOR_EACH_REVERSED (atom, atoms) VECTOR_PUSH(call->arguments, (Argument){.atom = atom});
}

/* Finding the head */

static bool is_base_variable(const Desugarer *desugarer, const TypedExpr *expr, const char *name) {
    return expr->kind == TYPED_VARIABLE &&
           desugarer_is_base(desugarer, expr->as.variable->module, expr->as.variable->name, name);
}

static bool is_identity(const Desugarer *desugarer, const Call *call) {
    const TypedExpr *head = call->head;
    return head->kind == TYPED_COERCE ||
           (head->kind == TYPED_CONSTRUCTOR && head->as.constructor->owner->sort == SORT_NEWTYPE) ||
           (call->arguments.count >= 2 && is_base_variable(desugarer, head, "$"));
}

/* The `e` of `x = e`, if it has no guard and no `where`. */
static TypedExpr *plain_body(const TypedMatch *match) {
    if (match->parameters.count || match->clauses.count != 1) return nullptr;
    const TypedClause *clause = match->clauses.items;
    return clause->where.count || clause->bodies.items[0].guards.count ? nullptr : clause->bodies.items[0].body;
}

/* A negative number is a literal like any other, at the types where negation is known. */
static TypedExpr *negated_literal(const Desugarer *desugarer, Call *call, const Method *method) {
    TypedExpr *operand = call->arguments.count == 2 ? call->arguments.items[0].expr : nullptr;
    if (!operand || operand->kind != TYPED_NUMBER) return nullptr;
    if (!desugarer_is_base(desugarer, method->class->constructor->module, method->name, "negate")) return nullptr;
    if (!literal_box(desugarer, operand->as.number, operand->type).box) return nullptr;
    call->arguments.count = 0;
    return MAKE(TypedExpr, TYPED_NUMBER, call->span, operand->type, .as.number = literal_negate(operand->as.number));
}

/* See Note [Reaching a method] in dictionary.h. */
static TypedExpr *known_method(Desugarer *desugarer, Call *call) {
    TypedExpr *head = call->head;
    if (!call->arguments.count || !VECTOR_LAST(call->arguments).evidence) return nullptr;
    TypedExpr *literal = negated_literal(desugarer, call, head->as.method.class->methods.items[head->as.method.index]);
    if (literal) return literal;
    Evidence *evidence = evidence_simplify(desugarer, VECTOR_LAST(call->arguments).evidence);
    if (evidence->kind != EVIDENCE_INSTANCE) return nullptr;
    call->arguments.count--;
    push_evidence(call, evidence->as.instance.arguments);
    TypedVar *method =
        checker_instance_method(desugarer->checker, evidence->as.instance.instance, head->as.method.index);
    return MAKE(TypedExpr, TYPED_VARIABLE, head->span, method->type, .as.variable = method);
}

/* Moves one layer of the head into the arguments, or drops it. Null when the head is bare. */
static TypedExpr *unwind(Desugarer *desugarer, Call *call) {
    TypedExpr *head = call->head;
    if (head->kind == TYPED_APPLY) {
        FOR_EACH_REVERSED (argument, head->as.apply.arguments)
            VECTOR_PUSH(call->arguments, (Argument){.expr = argument});
        return head->as.apply.function;
    }
    if (head->kind == TYPED_SUPPLY) {
        push_evidence(call, head->as.supply.evidence);
        return head->as.supply.function;
    }
    if (head->kind == TYPED_ABSTRACT) return head->as.abstract.dictionaries.count ? nullptr : head->as.abstract.body;
    if (head->kind == TYPED_FUNCTION) return plain_body(head->as.function);
    if (head->kind == TYPED_METHOD) return known_method(desugarer, call);
    bool has_operand = call->arguments.count && VECTOR_LAST(call->arguments).expr;
    return has_operand && is_identity(desugarer, call) ? VECTOR_POP(call->arguments).expr : nullptr;
}

static void find_head(Desugarer *desugarer, Call *call) {
    for (TypedExpr *inner; (inner = unwind(desugarer, call));) call->head = inner;
}

TypedExpr *call_alias(Desugarer *desugarer, TypedExpr *expr) {
    Call call = {expr->span, .head = expr};
    find_head(desugarer, &call);
    TypedExpr *head = call.head;
    if (call.arguments.count) return nullptr;
    if (head->kind == TYPED_VARIABLE) return head;
    bool is_nullary =
        head->kind == TYPED_CONSTRUCTOR && !head->as.constructor->fields.count && !head->as.constructor->context.count;
    return is_nullary ? head : nullptr;
}

/* Arguments. Each of these takes the next. */

static CoreExpr *take_atom(Desugarer *desugarer, Code *code, Call *call) {
    Argument argument = VECTOR_POP(call->arguments);
    if (argument.expr) return expr_atom(desugarer, code, argument.expr);
    return argument.atom ? argument.atom : evidence_atom(desugarer, code, call->span, argument.evidence);
}

static CoreExpr *take_for(Desugarer *desugarer, Code *code, Call *call, const Rep *position) {
    if (position->kind != REP_EVALUATED) return take_atom(desugarer, code, call);
    Argument argument = VECTOR_POP(call->arguments);
    return argument.expr ? expr_forced(desugarer, code, argument.expr)
                         : code_force(code, "value", position, argument.atom);
}

static CoreExpr *apply_to_rest(Desugarer *desugarer, Code *code, Call call, CoreExpr *function) {
    CoreExprs arguments = {};
    while (call.arguments.count) VECTOR_PUSH(arguments, take_atom(desugarer, code, &call));
    return core_apply(call.span, function, arguments);
}

/* Calls the next argument on the others. */
static CoreExpr *enter_next(Desugarer *desugarer, Code *code, Call call) {
    Argument next = VECTOR_POP(call.arguments);
    if (next.atom) return apply_to_rest(desugarer, code, call, next.atom);
    call.head = next.expr;
    if (!call.arguments.count) call.span = call.head->span;
    return emit_call(desugarer, code, call);
}

/* Heads that are carried out in place */

static uint32_t arity_of(const TypedExpr *head) {
    if (head->kind == TYPED_CONSTRUCTOR)
        return head->as.constructor->context.count + head->as.constructor->fields.count;
    if (head->kind == TYPED_PRIMOP) return head->as.primop->arguments.count;
    return head->kind == TYPED_SEQ ? 2 : 1;
}

static Reps parameters_of(const TypedExpr *head) {
    Reps reps = {};
    if (head->kind == TYPED_METHOD) return VECTOR_OF(Reps, &rep_lazy);
    if (head->kind == TYPED_CONSTRUCTOR) {
        FOR_INDEX (i, head->as.constructor->context) VECTOR_PUSH(reps, &rep_lazy);
        FOR_EACH (field, head->as.constructor->fields) VECTOR_PUSH(reps, type_rep(field.type));
        return reps;
    }
    Type *parameter, *rest = head->type;
    while (reps.count < arity_of(head) && type_split_function(type_without_forall(rest), &parameter, &rest))
        VECTOR_PUSH(reps, type_rep(parameter));
    return reps;
}

static CoreExpr *emit_constructor(Desugarer *desugarer, Code *code, Call *call) {
    CoreConstructor *constructor = data_constructor(call->head->as.constructor);
    CoreExprs fields = {};
    FOR_EACH (field, constructor->fields) VECTOR_PUSH(fields, take_for(desugarer, code, call, field.rep));
    return core_construct(call->span, constructor, fields);
}

static CoreExpr *emit_primop(Desugarer *desugarer, Code *code, Call *call) {
    const Primop *primop = call->head->as.primop;
    CoreExprs arguments = {};
    FOR_EACH (rep, primop->arguments) VECTOR_PUSH(arguments, take_for(desugarer, code, call, rep));
    return core_primop(call->span, primop, arguments);
}

static CoreExpr *emit_selection(Desugarer *desugarer, Code *code, Call *call) {
    Argument from = VECTOR_POP(call->arguments);
    CoreExpr *dictionary = from.atom ? from.atom : evidence_value(desugarer, code, call->head->span, from.evidence);
    return dictionary_method(desugarer, code, call->head->as.method.class, call->head->as.method.index, dictionary);
}

static CoreExpr *emit_tag_to_enum(Desugarer *desugarer, Code *code, Call *call) {
    Type *tag, *enumeration;
    type_split_function(type_without_forall(call->head->type), &tag, &enumeration);
    return data_from_tag(call->span, type_constructor_of(enumeration), take_atom(desugarer, code, call));
}

static CoreExpr *emit_saturated(Desugarer *desugarer, Code *code, Call call) {
    TypedKind kind = call.head->kind;
    if (kind == TYPED_SEQ) take_for(desugarer, code, &call, &rep_evaluated);
    if (kind == TYPED_SEQ || is_identity(desugarer, &call)) return enter_next(desugarer, code, call);
    CoreExpr *result = kind == TYPED_CONSTRUCTOR ? emit_constructor(desugarer, code, &call)
                       : kind == TYPED_PRIMOP    ? emit_primop(desugarer, code, &call)
                       : kind == TYPED_METHOD    ? emit_selection(desugarer, code, &call)
                                                 : emit_tag_to_enum(desugarer, code, &call);
    return apply_to_rest(desugarer, code, call, result);
}

static CoreExpr *eta_expand(Desugarer *desugarer, Span span, TypedExpr *head) {
    Reps reps = parameters_of(head);
    CoreVars parameters = {};
    FOR_EACH (rep, reps) VECTOR_PUSH(parameters, variable_new("argument", rep, span));
    Call call = {span, .head = head};
    push_atoms(&call, atoms_of(parameters));
    Code code = {};
    return core_lambda(span, parameters, code_finish(&code, emit_saturated(desugarer, &code, call)));
}

/* The head as a function. All the uses of a constructor share one. */
static CoreExpr *wrapper_of(Desugarer *desugarer, TypedExpr *head) {
    if (head->kind != TYPED_CONSTRUCTOR) return eta_expand(desugarer, head->span, head);
    DataConstructor *constructor = head->as.constructor;
    CoreVar *wrapper = map_get(&desugarer->wrappers, constructor);
    if (!wrapper) {
        Symbol module = constructor->owner->module ? constructor->owner->module : desugarer->base_module;
        wrapper = desugarer_define(desugarer, module, symbol_format("$make%s", constructor->name),
                                   eta_expand(desugarer, constructor->span, head));
        map_put(&desugarer->wrappers, constructor, wrapper);
    }
    return core_variable(head->span, wrapper);
}

/* Variables */

/* GHC's optimiser multiplies out x ^ 4 and x ^ 5 from the left, which shows in the last bit of a Double or Float. */
static bool is_small_real_power(Desugarer *desugarer, const Call *call) {
    enum { EXPONENT, BASE, ARGUMENTS = 4 };
    if (call->arguments.count != ARGUMENTS || !is_base_variable(desugarer, call->head, "^")) return false;
    const TypedExpr *base = call->arguments.items[BASE].expr;
    Call exponent = {.head = call->arguments.items[EXPONENT].expr};
    if (!base || !exponent.head) return false;
    find_head(desugarer, &exponent);
    if (exponent.head->kind != TYPED_NUMBER) return false;
    Literal real = literal_box(desugarer, exponent.head->as.number, base->type).value;
    return real.kind == LITERAL_DOUBLE && (real.as.real == 4 || real.as.real == 5);
}

/* In a user's code, `error`, `undefined` and `assert` say where they stand. */
static CoreExpr *emit_variable(Desugarer *desugarer, Code *code, Call *call) {
    Span span = call->head->span;
    if (span_is_users(span) && is_small_real_power(desugarer, call))
        return call_base(desugarer, span, "fourthOrFifthPower", (CoreExprs){});
    const char *located = !span_is_users(span)                                   ? nullptr
                          : is_base_variable(desugarer, call->head, "error")     ? "errorAt"
                          : is_base_variable(desugarer, call->head, "undefined") ? "undefinedAt"
                          : is_base_variable(desugarer, call->head, "assert")    ? "assertAt"
                                                                                 : nullptr;
    if (!located) return binding_atom(desugarer, span, call->head->as.variable);
    const char *where = text_format("%s in main:%s", span_describe(span), desugarer->module);
    CoreExpr *place = code_allocate(code, "place", literal_text(desugarer, span, where));
    VECTOR_PUSH(call->arguments, (Argument){.atom = place});
    return call_base(desugarer, span, located, (CoreExprs){});
}

static bool is_built_in(const TypedExpr *head) {
    return head->kind == TYPED_CONSTRUCTOR || head->kind == TYPED_METHOD || head->kind == TYPED_PRIMOP ||
           head->kind == TYPED_SEQ || head->kind == TYPED_TAG_TO_ENUM || head->kind == TYPED_COERCE;
}

static CoreExpr *emit_call(Desugarer *desugarer, Code *code, Call call) {
    find_head(desugarer, &call);
    TypedExpr *head = call.head;
    if (is_built_in(head) && call.arguments.count >= arity_of(head)) return emit_saturated(desugarer, code, call);
    CoreExpr *function = is_built_in(head)              ? wrapper_of(desugarer, head)
                         : head->kind == TYPED_VARIABLE ? emit_variable(desugarer, code, &call)
                                                        : expr_value(desugarer, code, head);
    return apply_to_rest(desugarer, code, call, function);
}

CoreExpr *call_desugar(Desugarer *desugarer, Code *code, TypedExpr *expr) {
    return emit_call(desugarer, code, (Call){expr->span, .head = expr});
}

/* Calls of the library */

CoreExpr *call_base(Desugarer *desugarer, Span span, const char *function, CoreExprs arguments) {
    TypedVar *variable = checker_base_value(desugarer->checker, function)->as.variable;
    return core_apply(span, binding_atom(desugarer, span, variable), arguments);
}

CoreExpr *call_method(Desugarer *desugarer, Code *code, Span span, const char *method, Evidence *evidence,
                      CoreExprs arguments) {
    Call call = {span, .head = memory_copy(checker_base_value(desugarer->checker, method), sizeof(TypedExpr))};
    call.head->span = span;
    push_atoms(&call, arguments);
    VECTOR_PUSH(call.arguments, (Argument){.evidence = evidence});
    return emit_call(desugarer, code, call);
}

CoreExpr *call_failure(Desugarer *desugarer, Span span, const char *function, const char *message) {
    return call_base(desugarer, span, function, VECTOR_OF(CoreExprs, literal_address(span, message)));
}
