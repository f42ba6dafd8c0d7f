#include "core/optimise/tree.h"

#include <string.h>

/* Walking */

CoreVar *tree_callee(const CoreExpr *expr) {
    if (expr->kind == CORE_JUMP) return expr->as.jump.target;
    return expr->kind == CORE_APPLY ? tree_variable(expr->as.apply.function) : nullptr;
}

CoreExprs *tree_operands(CoreExpr *expr) {
    switch (expr->kind) {
    case CORE_CONSTRUCT: return &expr->as.construct.fields;
    case CORE_TUPLE: return &expr->as.tuple.fields;
    case CORE_PRIMOP: return &expr->as.primop.arguments;
    case CORE_APPLY: return &expr->as.apply.arguments;
    case CORE_JUMP: return &expr->as.jump.arguments;
    case CORE_VARIABLE:
    case CORE_LITERAL:
    case CORE_LAMBDA:
    case CORE_LET:
    case CORE_JOIN:
    case CORE_CASE: break;
    }
    return nullptr;
}

void tree_visit_children(CoreExpr *expr, TreeVisitor *visit, void *context) {
    switch (expr->kind) {
    case CORE_VARIABLE:
    case CORE_LITERAL: return;
    case CORE_APPLY: visit(context, &expr->as.apply.function); /* fall through */
    case CORE_CONSTRUCT:
    case CORE_TUPLE:
    case CORE_PRIMOP:
    case CORE_JUMP: {
        CoreExprs operands = *tree_operands(expr);
        FOR_INDEX (i, operands) visit(context, &operands.items[i]);
        return;
    }
    case CORE_LAMBDA: visit(context, &expr->as.lambda.body); return;
    case CORE_LET:
    case CORE_JOIN:
        FOR_INDEX (i, expr->as.let.bindings) visit(context, &expr->as.let.bindings.items[i].value);
        visit(context, &expr->as.let.body);
        return;
    case CORE_CASE:
        visit(context, &expr->as.match.scrutinee);
        FOR_INDEX (i, expr->as.match.alternatives) visit(context, &expr->as.match.alternatives.items[i].body);
        return;
    }
}

void tree_visit_tails(CoreExpr **slot, TreeVisitor *visit, void *context) {
    CoreExpr *expr = *slot;
    if (expr->kind == CORE_JOIN)
        FOR_EACH (point, expr->as.let.bindings) tree_visit_tails(&point.value->as.lambda.body, visit, context);
    if (expr->kind == CORE_JOIN || expr->kind == CORE_LET) {
        tree_visit_tails(&expr->as.let.body, visit, context);
    } else if (expr->kind == CORE_CASE) {
        CoreAlternatives alternatives = expr->as.match.alternatives;
        FOR_INDEX (i, alternatives) tree_visit_tails(&alternatives.items[i].body, visit, context);
    } else {
        visit(context, slot);
    }
}

/* Copying. A variable whose `copy.stamp` is the current one has a replacement. */

static void substitute(CoreVar *variable, CoreExpr *atom, uint32_t stamp) {
    facts_of(variable)->copy.stamp = stamp;
    facts_of(variable)->copy.atom = atom;
}

static CoreExpr *substitution_of(const CoreVar *variable, uint32_t stamp) {
    return variable->facts && variable->facts->copy.stamp == stamp ? variable->facts->copy.atom : nullptr;
}

static CoreVar *copy_binder(CoreVar *binder, uint32_t stamp) {
    CoreVar *clone = core_clone_variable(binder);
    facts_of(clone)->uses = facts_of(binder)->uses;
    facts_of(clone)->is_last_resort = facts_of(binder)->is_last_resort;
    facts_of(clone)->generation = facts_of(binder)->generation;
    substitute(binder, tree_atom(clone), stamp);
    return clone;
}

static CoreVars copy_binders(CoreVars binders, uint32_t stamp) {
    if (!binders.count) return (CoreVars){};
    CoreVars clones = VECTOR_COPY(binders);
    FOR_INDEX (i, clones) clones.items[i] = copy_binder(clones.items[i], stamp);
    return clones;
}

static void rename_binders(CoreExpr *expr, uint32_t stamp) {
    if (expr->kind == CORE_LAMBDA) {
        expr->as.lambda.parameters = copy_binders(expr->as.lambda.parameters, stamp);
    } else if (expr->kind == CORE_CASE) {
        CoreCase *match = &expr->as.match;
        match->binder = copy_binder(match->binder, stamp);
        match->alternatives = VECTOR_COPY(match->alternatives);
        FOR_INDEX (i, match->alternatives)
            match->alternatives.items[i].fields = copy_binders(match->alternatives.items[i].fields, stamp);
    } else {
        CoreBindings bindings = expr->as.let.bindings = VECTOR_COPY(expr->as.let.bindings);
        FOR_INDEX (i, bindings) bindings.items[i].binder = copy_binder(bindings.items[i].binder, stamp);
    }
}

static void copy_child(void *context, CoreExpr **slot) {
    uint32_t stamp = *(uint32_t *)context;
    if (core_is_atom(*slot)) {
        CoreExpr *atom = tree_variable(*slot) ? substitution_of((*slot)->as.variable, stamp) : nullptr;
        /* A substitution may be for a variable that the copy renames. */
        CoreExpr *renamed = atom && tree_variable(atom) ? substitution_of(atom->as.variable, stamp) : nullptr;
        if (atom) *slot = renamed ? renamed : atom;
        return;
    }
    CoreExpr *copy = *slot = memory_copy(*slot, sizeof **slot);
    CoreExprs *operands = tree_operands(copy);
    if (operands)
        *operands = VECTOR_COPY(*operands);
    else
        rename_binders(copy, stamp);
    CoreExpr *target = copy->kind == CORE_JUMP ? substitution_of(copy->as.jump.target, stamp) : nullptr;
    if (target) copy->as.jump.target = target->as.variable;
    tree_visit_children(copy, copy_child, context);
}

CoreExpr *tree_copy_substituting(CoreExpr *expr, CoreVars variables, CoreExprs atoms) {
    static uint32_t last_stamp;
    uint32_t stamp = ++last_stamp;
    FOR_INDEX (i, variables) substitute(variables.items[i], atoms.items[i], stamp);
    copy_child(&stamp, &expr);
    return expr;
}

CoreExpr *tree_copy(CoreExpr *expr) { return tree_copy_substituting(expr, (CoreVars){}, (CoreExprs){}); }

/* Size */

/* Each closure and thunk is a function of its own in the output. */
enum { CLOSURE_SIZE = 5, LOOP_SIZE = 4, CALL_SIZE = 2, EVALUATION_SIZE = 2 };

static uint32_t size_of_bindings(CoreLet let) {
    uint32_t size = 0;
    FOR_EACH (binding, let.bindings) size += binding.value->kind == CORE_CONSTRUCT ? 0 : CLOSURE_SIZE;
    return size;
}

static uint32_t size_of_case(CoreCase match) {
    const CoreVar *scrutinee = tree_variable(match.scrutinee);
    uint32_t branches = match.alternatives.count ? match.alternatives.count - 1 : 0;
    return branches + (scrutinee && scrutinee->rep == &rep_lazy ? EVALUATION_SIZE : 0);
}

uint32_t tree_own_size(const CoreExpr *expr) {
    switch (expr->kind) {
    case CORE_VARIABLE:
    case CORE_LITERAL:
    case CORE_TUPLE:
    case CORE_LAMBDA: return 0;
    case CORE_CONSTRUCT:
        return constructor_is_free_box(expr->as.construct.constructor) ? 0 : (expr->as.construct.fields.count + 1) / 2;
    case CORE_PRIMOP: return expr->as.primop.primop->call == CALL_INLINE ? 1 : CALL_SIZE;
    case CORE_APPLY: return CALL_SIZE + expr->as.apply.arguments.count / 2;
    case CORE_JUMP: return 1;
    case CORE_LET: return size_of_bindings(expr->as.let);
    case CORE_JOIN: return expr->as.let.is_recursive ? LOOP_SIZE : 0;
    case CORE_CASE: return size_of_case(expr->as.match);
    }
    INTERNAL_ERROR("corrupt Core kind %d", (int)expr->kind);
}

typedef struct {
    uint32_t size, limit;
    uint64_t nodes;
} Measure;

static void measure_child(void *context, CoreExpr **slot) {
    Measure *measure = context;
    enum { MOST_NODES_PER_UNIT = 16 }; /* many nodes cost nothing, but a search must still end soon */
    if (++measure->nodes / MOST_NODES_PER_UNIT >= measure->limit) measure->size = measure->limit;
    if (measure->size >= measure->limit) return;
    measure->size += tree_own_size(*slot);
    tree_visit_children(*slot, measure_child, measure);
}

uint32_t tree_size(CoreExpr *expr, uint32_t limit) {
    Measure measure = {.limit = limit};
    measure_child(&measure, &expr);
    return measure.size;
}

/* Questions */

static bool same_literal(Literal left, Literal right) {
    if (left.kind != right.kind) return false;
    switch (left.kind) {
    case LITERAL_WORD:
    case LITERAL_DOUBLE: return left.as.word == right.as.word; /* by bits, so that 0.0 is not -0.0 */
    case LITERAL_INTEGER: return left.as.integer == right.as.integer;
    case LITERAL_STRING: return left.as.string.bytes == right.as.string.bytes;
    case LITERAL_VOID:
    case LITERAL_ABSENT: break;
    }
    return true;
}

bool tree_same_atom(const CoreExpr *left, const CoreExpr *right) {
    if (left->kind != right->kind || !core_is_atom(left) || !core_is_atom(right)) return false;
    if (left->kind == CORE_VARIABLE) return left->as.variable == right->as.variable;
    if (left->kind == CORE_LITERAL) return same_literal(left->as.literal, right->as.literal);
    return left->as.construct.constructor == right->as.construct.constructor;
}

/* The context is the variable, until it is found. */
static void look_for(void *sought, CoreExpr **slot) {
    const CoreVar **variable = sought;
    if (tree_variable(*slot) == *variable) *variable = nullptr;
    if (*variable) tree_visit_children(*slot, look_for, sought);
}

bool tree_mentions(CoreExpr *expr, const CoreVar *variable) {
    look_for(&variable, &expr);
    return !variable;
}

bool tree_is_value(const CoreExpr *expr) { return expr->kind == CORE_CONSTRUCT || expr->kind == CORE_LAMBDA; }

bool tree_is_selector(const CoreExpr *expr) {
    if (expr->kind != CORE_CASE || expr->as.match.alternatives.count != 1) return false;
    CoreAlternative only = expr->as.match.alternatives.items[0];
    if (!tree_variable(expr->as.match.scrutinee) || only.kind != MATCH_CONSTRUCTOR) return false;
    const CoreVar *selected = tree_variable(only.body->kind == CORE_CASE ? only.body->as.match.scrutinee : only.body);
    FOR_EACH (field, only.fields)
        if (field == selected) return only.body->kind != CORE_CASE || tree_is_selector(only.body);
    return false;
}

bool tree_is_total_primop(const CoreExpr *expr) {
    if (expr->kind != CORE_PRIMOP) return false;
    /* The table calls these partial, but a zero divisor gives zero, and a root is quick. */
    static const PrimopId tolerable[] = {PRIMOP_INT_QUOTIENT, PRIMOP_INT_REMAINDER, PRIMOP_INT_DIVIDE,
                                         PRIMOP_INT_MODULO,   PRIMOP_WORD_QUOTIENT, PRIMOP_WORD_REMAINDER,
                                         PRIMOP_DOUBLE_SQRT,  PRIMOP_FLOAT_SQRT};
    for (size_t i = 0; i < COUNT_OF(tolerable); i++)
        if (expr->as.primop.primop->id == tolerable[i]) return true;
    CorePrimop call = expr->as.primop;
    if (call.primop->id != PRIMOP_INTEGER_ADD && call.primop->id != PRIMOP_INTEGER_SUBTRACT)
        return call.primop->effect == EFFECT_NONE;
    /* A counter, probably. The sum of two unknown Integers may be any amount of work. */
    return call.arguments.items[0]->kind == CORE_LITERAL || call.arguments.items[1]->kind == CORE_LITERAL;
}

bool tree_diverges(const CoreExpr *expr) {
    enum { MOST_LETS = 8 };
    for (uint32_t i = 0; expr->kind == CORE_LET && i < MOST_LETS; i++) expr = expr->as.let.body;
    if (expr->kind == CORE_CASE) return !expr->as.match.alternatives.count;
    if (expr->kind == CORE_PRIMOP) return expr->as.primop.primop->effect == EFFECT_DIVERGES;
    const CoreVar *head = tree_variable(expr->kind == CORE_APPLY ? expr->as.apply.function : expr);
    return head && head->facts && head->facts->diverges &&
           head->facts->fatal_arguments <= (expr->kind == CORE_APPLY ? expr->as.apply.arguments.count : 0);
}

bool tree_has_evaluated_parameter(CoreLambda lambda) {
    FOR_EACH (parameter, lambda.parameters)
        if (parameter->rep == &rep_evaluated) return true;
    return false;
}

bool tree_is_pinned(const CoreVar *variable) { return variable->inlining == INLINE_NEVER || variable->convention; }

bool constructor_is_product(const CoreConstructor *constructor) { return constructor->type->constructors.count == 1; }

bool constructor_is_box(const CoreConstructor *constructor) {
    if (!constructor_is_product(constructor) || constructor->fields.count != 1) return false;
    const Rep *rep = constructor->fields.items[0].rep;
    return rep == &rep_word || rep == &rep_double || !strcmp(constructor->name, "Z#");
}

bool constructor_is_free_box(const CoreConstructor *constructor) {
    return constructor_is_box(constructor) && constructor->fields.items[0].rep != &rep_double;
}

/* Building */

CoreExpr *tree_atom(CoreVar *variable) { return core_variable(variable->span, variable); }

CoreExprs tree_atoms(CoreVars variables) {
    CoreExprs atoms = {};
    FOR_EACH (variable, variables) VECTOR_PUSH(atoms, tree_atom(variable));
    return atoms;
}

CoreExprs tree_concatenate(CoreExprs first, CoreExprs second) {
    CoreExprs both = VECTOR_COPY(first);
    VECTOR_APPEND(both, second);
    return both;
}

static void apply_tail(void *arguments, CoreExpr **slot) {
    CoreExpr *tail = *slot;
    CoreExprs extra = *(CoreExprs *)arguments;
    if (tail->kind == CORE_APPLY)
        tail->as.apply.arguments = tree_concatenate(tail->as.apply.arguments, extra);
    else if (tail->kind == CORE_LAMBDA || tail->kind == CORE_VARIABLE)
        *slot = core_apply(tail->span, tail, VECTOR_COPY(extra));
}

CoreExpr *tree_apply(CoreExpr *function, CoreExprs arguments) {
    if (arguments.count) tree_visit_tails(&function, apply_tail, &arguments);
    return function;
}

CoreVar *tree_derive_variable(const CoreVar *origin, const Rep *rep) {
    return core_new_variable(origin->name, rep, origin->span);
}

const Rep *tree_parameter_rep(const CoreExpr *argument) {
    return rep_is_pointer(core_atom_rep(argument)) ? &rep_lazy : core_atom_rep(argument);
}

CoreVar *tree_parameter_for(const CoreExpr *argument) {
    const Rep *rep = tree_parameter_rep(argument);
    return core_new_variable(symbol_intern(rep == &rep_void ? "s" : "eta"), rep, argument->span);
}

CoreVars tree_field_variables(const CoreConstructor *constructor, const CoreVar *origin) {
    CoreVars fields = {};
    FOR_EACH (field, constructor->fields) VECTOR_PUSH(fields, tree_derive_variable(origin, field.rep));
    return fields;
}

CoreExpr *tree_unpack(CoreExpr *scrutinee, CoreVar *binder, CoreConstructor *constructor, CoreVars fields,
                      CoreExpr *body) {
    CoreAlternative only = {MATCH_CONSTRUCTOR, constructor, .fields = fields, .body = body};
    return core_case(scrutinee->span, scrutinee, binder, VECTOR_OF(CoreAlternatives, only));
}

CoreExpr *tree_unpack_primop(PrimopId id, CoreExpr *argument, CoreVar *result, CoreExpr *body) {
    const Primop *primop = primop_get(id);
    CoreAlternative only = {MATCH_TUPLE, .fields = VECTOR_OF(CoreVars, result), .body = body};
    return core_case(body->span, core_primop(body->span, primop, VECTOR_OF(CoreExprs, argument)),
                     core_new_variable(result->name, primop->result, result->span), VECTOR_OF(CoreAlternatives, only));
}

CoreExpr *tree_filler(Span span, const Rep *rep) {
    if (rep == &rep_word) return core_word(span, 0);
    LiteralKind kind = rep == &rep_double ? LITERAL_DOUBLE : rep == &rep_void ? LITERAL_VOID : LITERAL_ABSENT;
    return core_literal(span, (Literal){.kind = kind});
}

CoreExpr *tree_never_returns(CoreExpr *scrutinee) {
    CoreVar *binder = core_new_variable(symbol_intern("unreachable"), &rep_evaluated, scrutinee->span);
    return core_case(scrutinee->span, scrutinee, binder, (CoreAlternatives){});
}

CoreExpr *tree_unreachable(Span span) { return tree_never_returns(tree_filler(span, &rep_lazy)); }
