/* core/optimise/results.c: constructed product results (Baker-Finch, Glynn and Peyton Jones 2004), nested.
 * A function that builds its result on every path returns the parts instead, as a tuple whose fields are strict
 * where they are known to be values. Nothing is evaluated that was not before.
 *
 * Tail calls survive: functions that tail-call one another in a cycle get the same shape, so that the caller's
 * taking apart cancels the callee's putting together. */
#include "core/optimise/split.h"

enum { DEEPEST_SHAPE = 4, MOST_RESULTS = 8 };

typedef enum { SHAPE_UNKNOWN, SHAPE_VALUE, SHAPE_PRODUCT, SHAPE_TUPLE } ShapeKind;

/* NULL is the shape of what never returns. */
typedef struct Shape {
    ShapeKind kind;
    CoreConstructor *product;
    Reps reps; /* of the fields */
    const struct Shape **fields;
} Shape;

static const Shape unknown = {.kind = SHAPE_UNKNOWN}, value = {.kind = SHAPE_VALUE};

typedef struct {
    const Shape *shape; /* of a function's result, or else of the variable itself */
    uint32_t arity;
} Note;

/* Shapes */

static bool is_box(const Shape *shape) { return shape->product && constructor_is_box(shape->product); }

/* A number that is already in a box is as good as a new one. */
static const Shape *either(const Shape *left, const Shape *right) {
    if (!left || left == right) return right;
    if (!right) return left;
    if (left == &unknown || right == &unknown) return &unknown;
    if (left == &value || right == &value) return is_box(left) ? left : is_box(right) ? right : &value;
    if (left->product != right->product || left->reps.count != right->reps.count) return &unknown;
    Shape *result = NULL;
    FOR_INDEX (i, left->reps) {
        const Shape *field = either(left->fields[i], right->fields[i]);
        if (field == left->fields[i]) continue;
        if (!result) {
            result = memory_copy(left, sizeof *left);
            result->fields = memory_copy(left->fields, left->reps.count * sizeof *left->fields);
        }
        result->fields[i] = field;
    }
    return result ? result : left; /* so that a fixed point can be recognised by address */
}

static const Shape *limit(const Shape *shape, uint32_t depth, int32_t *room) {
    if (!shape || !shape->fields) return shape;
    int32_t growth = (int32_t)shape->reps.count - 1;
    if (shape->product && !is_box(shape) && (!depth || growth > *room)) return &value;
    *room -= growth;
    Shape *result = memory_copy(shape, sizeof *shape);
    result->fields = NEW_ARRAY(const Shape *, shape->reps.count + 1);
    FOR_INDEX (i, shape->reps) result->fields[i] = limit(shape->fields[i], depth ? depth - 1 : 0, room);
    return result;
}

/* Analysis */

static const Shape *analyse(CoreExpr *expr);

static void set_shape(CoreVar *variable, const Shape *shape) { variable->note = MAKE(Note, .shape = shape); }

static const Shape *shape_of_atom(CoreExpr *atom) {
    const Rep *rep = core_atom_rep(atom);
    if (!rep_is_pointer(rep) || atom->kind == CORE_LITERAL) return &unknown;
    if (atom->kind == CORE_CONSTRUCT) return analyse(atom);
    const Note *note = atom->as.variable->note;
    if (note && note->arity) return &value;
    const Shape *shape = note ? note->shape : &unknown;
    return shape == &unknown && rep == &rep_evaluated ? &value : shape;
}

static const Shape *shape_with_fields(Shape shape, CoreExprs atoms) {
    shape.fields = NEW_ARRAY(const Shape *, atoms.count + 1);
    FOR_INDEX (i, atoms) shape.fields[i] = is_box(&shape) ? &unknown : shape_of_atom(atoms.items[i]);
    return memory_copy(&shape, sizeof shape);
}

static const Shape *shape_of_constructor(CoreConstruct construct) {
    /* Shapes rely on every path returning the same type, which the field of an existential need not. */
    if (!constructor_is_product(construct.constructor) || construct.constructor->is_existential ||
        construct.constructor->type->is_class)
        return &value;
    Shape shape = {SHAPE_PRODUCT, .product = construct.constructor};
    FOR_EACH (field, construct.constructor->fields) VECTOR_PUSH(shape.reps, field.rep);
    return shape_with_fields(shape, construct.fields);
}

static const Shape *shape_of_call(CoreExpr *call) {
    const Note *callee = tree_callee(call) ? tree_callee(call)->note : NULL;
    if (!callee || !callee->arity || call->as.apply.arguments.count < callee->arity) return &unknown;
    return call->as.apply.arguments.count == callee->arity || !callee->shape ? callee->shape : &unknown;
}

static bool revise_function(CoreBinding function) {
    Note *note = function.binder->note;
    const Shape *before = note->shape;
    const Shape *found = limit(analyse(function.value->as.lambda.body), DEEPEST_SHAPE, &(int32_t){MOST_RESULTS - 1});
    note->shape = either(before, found);
    return note->shape != before;
}

static void analyse_bindings(CoreLet let) {
    FOR_EACH (binding, let.bindings)
        if (binding.value->kind == CORE_LAMBDA && !binding.binder->note)
            binding.binder->note = MAKE(Note, .arity = binding.value->as.lambda.parameters.count);
    for (bool has_changed = true; has_changed; has_changed &= let.is_recursive) {
        has_changed = false;
        FOR_EACH (binding, let.bindings)
            if (binding.value->kind == CORE_LAMBDA) has_changed |= revise_function(binding);
    }
    if (let.is_recursive) /* only now, since the functions have assumed that nothing is known of the others */
        FOR_EACH (binding, let.bindings)
            if (binding.value->kind != CORE_LAMBDA) analyse(binding.value);
    CoreBinding first = let.bindings.items[0];
    if (let.is_recursive || first.value->kind == CORE_LAMBDA) return;
    const Shape *shape = analyse(first.value);
    if (first.value->kind == CORE_CONSTRUCT) set_shape(first.binder, shape);
}

static const Shape *analyse_case(CoreCase match) {
    const Shape *subject = analyse(match.scrutinee), *result = NULL;
    set_shape(match.binder, subject);
    FOR_EACH (alternative, match.alternatives) {
        bool is_described = subject && subject->fields && subject->product == alternative.constructor;
        FOR_INDEX (i, alternative.fields)
            set_shape(alternative.fields.items[i], is_described ? subject->fields[i] : subject ? &unknown : NULL);
        result = either(result, analyse(alternative.body));
    }
    return result;
}

static const Shape *analyse_join(CoreLet join) {
    const Shape *result = analyse(join.body);
    FOR_EACH (point, join.bindings) result = either(result, analyse(point.value->as.lambda.body));
    return result;
}

static const Shape *analyse(CoreExpr *expr) {
    switch (expr->kind) {
    case CORE_VARIABLE: return tree_diverges(expr) ? NULL : shape_of_atom(expr);
    case CORE_LITERAL: return &unknown;
    case CORE_CONSTRUCT: return shape_of_constructor(expr->as.construct);
    case CORE_TUPLE:
        return shape_with_fields((Shape){SHAPE_TUPLE, .reps = expr->as.tuple.rep->fields}, expr->as.tuple.fields);
    case CORE_PRIMOP: return expr->as.primop.primop->effect == EFFECT_DIVERGES ? NULL : &unknown;
    case CORE_APPLY: analyse(expr->as.apply.function); return shape_of_call(expr);
    case CORE_JUMP: return NULL;
    case CORE_LAMBDA: analyse(expr->as.lambda.body); return &value;
    case CORE_LET: analyse_bindings(expr->as.let); return analyse(expr->as.let.body);
    case CORE_JOIN: return analyse_join(expr->as.let);
    case CORE_CASE: return analyse_case(expr->as.match);
    }
    INTERNAL_ERROR("corrupt Core kind %d", (int)expr->kind);
}

/* Splitting */

static bool gains(const Shape *shape, const Rep *rep) {
    if (!shape || shape == &unknown) return false;
    if (shape->kind != SHAPE_TUPLE) return shape->product ? shape->reps.count > 0 : rep == &rep_lazy;
    FOR_INDEX (i, shape->reps)
        if (gains(shape->fields[i], shape->reps.items[i])) return true;
    return false;
}

static void *plan(CoreBinding binding, bool is_join) {
    const Note *note = binding.binder->note;
    return !is_join && note && gains(note->shape, &rep_evaluated) ? (void *)note->shape : NULL;
}

static CoreVar *new_result(const Rep *rep, Span span) { return core_new_variable(symbol_intern("result"), rep, span); }

static const Rep *rep_of_whole(const Shape *shape) { return shape->product ? &rep_evaluated : rep_tuple(shape->reps); }

static const Rep *rep_of_parts(CoreVars parts) {
    Reps reps = {0};
    FOR_EACH (part, parts) VECTOR_PUSH(reps, part->rep);
    return reps.count == 1 && !rep_is_pointer(reps.items[0]) ? reps.items[0] : rep_tuple(reps);
}

/* Writes cases into `*hole` that take `subject` apart. */
static void take_apart(const Shape *shape, CoreExpr *subject, CoreVars *parts, CoreExpr ***hole) {
    CoreAlternative only = {.kind = shape->product ? MATCH_CONSTRUCTOR : MATCH_TUPLE, .constructor = shape->product};
    if (shape == &value) only.kind = MATCH_DEFAULT;
    FOR_EACH (rep, shape->reps) VECTOR_PUSH(only.fields, new_result(rep, subject->span));
    CoreVar *binder = new_result(shape == &value ? &rep_evaluated : rep_of_whole(shape), subject->span);
    **hole = core_case(subject->span, subject, binder, VECTOR_OF(CoreAlternatives, only));
    *hole = &(**hole)->as.match.alternatives.items[0].body;
    if (shape == &value) VECTOR_PUSH(*parts, binder);
    FOR_EACH (field, only.fields) {
        const Shape *inner = shape->fields[field_index];
        if (inner && inner != &unknown)
            take_apart(inner, tree_atom(field), parts, hole);
        else
            VECTOR_PUSH(*parts, field);
    }
}

static void return_parts(void *shape, CoreExpr **slot) {
    CoreExpr *result = *slot;
    if (result->kind == CORE_JUMP || (result->kind == CORE_PRIMOP && !analyse(result))) return;
    CoreVars parts = {0};
    take_apart(shape, result, &parts, &slot);
    const Rep *rep = rep_of_parts(parts);
    *slot = rep->kind == REP_TUPLE ? core_tuple(result->span, rep, tree_atoms(parts)) : tree_atom(parts.items[0]);
}

static void make_worker(void *shape, CoreLambda *function) { tree_visit_tails(&function->body, return_parts, shape); }

/* The inverse of `take_apart`. Inner products are bound by lets written into `*hole`. */
static CoreExpr *put_together(const Shape *shape, Span span, CoreVars *parts, CoreExpr ***hole) {
    CoreExprs fields = {0};
    FOR_EACH (rep, shape->reps) {
        const Shape *inner = shape->fields[rep_index];
        CoreVar *field = new_result(inner == &value ? &rep_evaluated : inner && inner->fields ? &rep_lazy : rep, span);
        VECTOR_PUSH(fields, tree_atom(field));
        if (!inner || !inner->fields) {
            VECTOR_PUSH(*parts, field);
            continue;
        }
        CoreExpr *let = core_let(span, field, put_together(inner, span, parts, hole), NULL);
        **hole = let;
        *hole = &let->as.let.body;
    }
    return shape->product ? core_construct(span, shape->product, fields)
                          : core_tuple(span, rep_of_whole(shape), fields);
}

static CoreExpr *adapt_call(void *shape, CoreExpr *call) {
    CoreVars parts = {0};
    CoreExpr *body, **hole = &body;
    CoreExpr *whole = put_together(shape, call->span, &parts, &hole);
    *hole = whole;
    const Rep *rep = rep_of_parts(parts);
    if (rep->kind != REP_TUPLE) return core_evaluate(call->span, call, parts.items[0], body);
    CoreAlternative only = {MATCH_TUPLE, .fields = parts, .body = body};
    return core_case(call->span, call, new_result(rep, call->span), VECTOR_OF(CoreAlternatives, only));
}

CoreExpr *return_unboxed(Optimiser *optimiser, CoreExpr *program) {
    (void)optimiser;
    analyse(program);
    return split_program(&(Splitter){plan, make_worker, adapt_call}, program);
}
