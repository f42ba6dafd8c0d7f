#include "core/optimise/shape.h"

#include <string.h>

enum { DEEPEST_SHAPE = 4, MOST_RESULTS = 8, MOST_CHOICES = 3 };

const Shape shape_unknown = {.kind = SHAPE_UNKNOWN}, shape_value = {.kind = SHAPE_VALUE};

typedef struct {
    const Shape *shape; /* of a function's result, or else of the variable itself */
    uint32_t arity;
    bool is_needed_whole; /* some caller would only build a choice again */
} Note;

const Shape *shape_of_result(const CoreVar *function) {
    const Note *note = function->note;
    return note ? note->shape : &shape_unknown;
}

/* The lattice */

static bool is_box(const Shape *shape) { return shape->constructor && constructor_is_box(shape->constructor); }

static Shape *copy_shape(const Shape *shape) {
    Shape *copy = memory_copy(shape, sizeof *shape);
    copy->parts = NEW_ARRAY(const Shape *, shape->count + 1);
    if (shape->parts) memcpy(copy->parts, shape->parts, shape->count * sizeof *shape->parts);
    return copy;
}

/* A number that is already in a box is as good as a new one. */
const Shape *shape_either(const Shape *left, const Shape *right) {
    if (!left || left == right) return right;
    if (!right) return left;
    if (left == &shape_unknown || right == &shape_unknown) return &shape_unknown;
    if (left == &shape_value || right == &shape_value)
        return is_box(left) ? left : is_box(right) ? right : &shape_value;
    if (left->kind != right->kind || left->constructor != right->constructor || left->count != right->count)
        return &shape_unknown;
    Shape *result = nullptr;
    for (uint32_t i = 0; i < left->count; i++) {
        const Shape *part = shape_either(left->parts[i], right->parts[i]);
        if (part == left->parts[i]) continue;
        if (!result) result = copy_shape(left);
        result->parts[i] = part;
    }
    return result ? result : left;
}

static const Shape *limit(const Shape *shape, uint32_t depth, int32_t *room, bool allows_choice);

static const Shape *limit_choice(const Shape *choice, uint32_t depth, int32_t room) {
    Shape *result = copy_shape(choice);
    for (uint32_t i = 0; i < choice->count; i++)
        if ((result->parts[i] = limit(choice->parts[i], depth, &(int32_t){room - 1}, false)) == &shape_value)
            return &shape_value;
    return result;
}

/* A choice may be the whole result, or that of an action. */
static const Shape *limit(const Shape *shape, uint32_t depth, int32_t *room, bool allows_choice) {
    if (!shape || !shape->parts) return shape;
    if (shape->kind == SHAPE_CHOICE) return allows_choice ? limit_choice(shape, depth, *room) : &shape_value;
    int32_t growth = (int32_t)shape->count - 1;
    if (shape->constructor && !is_box(shape) && (!depth || growth > *room)) return &shape_value;
    *room -= growth;
    allows_choice &= shape->kind == SHAPE_TUPLE && shape->count == 2 && shape->reps.items[0] == &rep_void;
    Shape *result = copy_shape(shape);
    for (uint32_t i = 0; i < shape->count; i++)
        result->parts[i] = limit(shape->parts[i], depth ? depth - 1 : 0, room, allows_choice);
    return result;
}

/* Values */

static const Shape *analyse(CoreExpr *expr);

static void set_shape(CoreVar *variable, const Shape *shape) { variable->note = MAKE(Note, .shape = shape); }

static const Shape *shape_of_atom(CoreExpr *atom) {
    const Rep *rep = core_atom_rep(atom);
    if (!rep_is_pointer(rep) || atom->kind == CORE_LITERAL) return &shape_unknown;
    if (atom->kind == CORE_CONSTRUCT) return analyse(atom);
    const Note *note = atom->as.variable->note;
    if (note && note->arity) return &shape_value;
    const Shape *shape = note ? note->shape : &shape_unknown;
    return shape == &shape_unknown && rep == &rep_evaluated ? &shape_value : shape;
}

static const Shape *shape_with_fields(Shape shape, CoreExprs atoms) {
    shape.count = atoms.count;
    Shape *result = copy_shape(&shape);
    FOR_INDEX (i, atoms) result->parts[i] = is_box(&shape) ? &shape_unknown : shape_of_atom(atoms.items[i]);
    return result;
}

/* Shapes rely on every path returning the same type, which the field of an existential need not. */
static bool can_be_taken_apart(const CoreType *type) {
    if (type->is_class || type->constructors.count > MOST_CHOICES) return false;
    bool has_fields = type->constructors.count == 1;
    FOR_EACH (constructor, type->constructors) {
        if (constructor->is_existential || !strcmp(constructor->name, ":")) return false;
        has_fields |= constructor->fields.count > 0;
    }
    return has_fields;
}

static const Shape *shape_of_constructor(CoreConstruct construct) {
    CoreConstructor *constructor = construct.constructor;
    if (!can_be_taken_apart(constructor->type)) return &shape_value;
    Shape own = {SHAPE_CONSTRUCTOR, .constructor = constructor};
    FOR_EACH (field, constructor->fields) VECTOR_PUSH(own.reps, field.rep);
    const Shape *shape = shape_with_fields(own, construct.fields);
    if (constructor_is_product(constructor)) return shape;
    Shape *choice = copy_shape(&(Shape){SHAPE_CHOICE, .count = constructor->type->constructors.count});
    choice->parts[constructor->index] = shape;
    return choice;
}

/* Functions */

static const Shape *shape_of_call(CoreExpr *call) {
    const Note *callee = tree_callee(call) ? tree_callee(call)->note : nullptr;
    if (!callee || !callee->arity || call->as.apply.arguments.count < callee->arity) return &shape_unknown;
    return call->as.apply.arguments.count == callee->arity || !callee->shape ? callee->shape : &shape_unknown;
}

static bool revise_function(CoreBinding function) {
    Note *note = function.binder->note;
    const Shape *before = note->shape, *found = analyse(function.value->as.lambda.body);
    note->shape =
        shape_either(before, limit(found, DEEPEST_SHAPE, &(int32_t){MOST_RESULTS - 1}, !note->is_needed_whole));
    return note->shape != before;
}

static void analyse_bindings(CoreLet let) {
    for (bool has_changed = true; has_changed; has_changed &= let.is_recursive) {
        has_changed = false;
        FOR_EACH (binding, let.bindings)
            if (binding.value->kind == CORE_LAMBDA) has_changed |= revise_function(binding);
    }
    FOR_EACH (binding, let.bindings) {
        const Shape *shape = binding.value->kind == CORE_LAMBDA ? nullptr : analyse(binding.value);
        if (binding.value->kind == CORE_CONSTRUCT && !let.is_recursive) set_shape(binding.binder, shape);
    }
}

static const Shape *shape_of_field(const Shape *subject, CoreAlternative alternative, uint32_t index) {
    if (subject && subject->kind == SHAPE_CHOICE && alternative.constructor &&
        alternative.constructor->index < subject->count)
        subject = subject->parts[alternative.constructor->index];
    if (!subject) return nullptr;
    return subject->kind != SHAPE_CHOICE && subject->parts && subject->constructor == alternative.constructor
               ? subject->parts[index]
               : &shape_unknown;
}

static const Shape *analyse_case(CoreCase match) {
    const Shape *subject = analyse(match.scrutinee), *result = nullptr;
    set_shape(match.binder, subject);
    FOR_EACH (alternative, match.alternatives) {
        FOR_EACH (field, alternative.fields) set_shape(field, shape_of_field(subject, alternative, field_index));
        result = shape_either(result, analyse(alternative.body));
    }
    match.binder->note = nullptr;
    return result;
}

static const Shape *analyse_join(CoreLet join) {
    const Shape *result = analyse(join.body);
    FOR_EACH (point, join.bindings) result = shape_either(result, analyse(point.value->as.lambda.body));
    return result;
}

static const Shape *analyse(CoreExpr *expr) {
    switch (expr->kind) {
    case CORE_VARIABLE: return tree_diverges(expr) ? nullptr : shape_of_atom(expr);
    case CORE_LITERAL: return &shape_unknown;
    case CORE_CONSTRUCT: return shape_of_constructor(expr->as.construct);
    case CORE_TUPLE:
        return shape_with_fields((Shape){SHAPE_TUPLE, .reps = expr->as.tuple.rep->fields}, expr->as.tuple.fields);
    case CORE_PRIMOP: return tree_diverges(expr) ? nullptr : &shape_unknown;
    case CORE_APPLY: analyse(expr->as.apply.function); return shape_of_call(expr);
    case CORE_JUMP: return nullptr;
    case CORE_LAMBDA: analyse(expr->as.lambda.body); return &shape_value;
    case CORE_LET: analyse_bindings(expr->as.let); return analyse(expr->as.let.body);
    case CORE_JOIN: return analyse_join(expr->as.let);
    case CORE_CASE: return analyse_case(expr->as.match);
    }
    INTERNAL_ERROR("corrupt Core kind %d", (int)expr->kind);
}

/* Callers. A choice pays only if each of them matches on it or returns it. */

static void need_whole(void *, CoreExpr **slot) {
    Note *callee = (*slot)->kind == CORE_APPLY && tree_callee(*slot) ? tree_callee(*slot)->note : nullptr;
    if (callee) callee->is_needed_whole = true;
}

static void survey(void *allows_choices, CoreExpr **slot) {
    CoreExpr *expr = *slot;
    if (expr->kind == CORE_LET) {
        CoreBindings group = expr->as.let.bindings;
        FOR_EACH (binding, group)
            if (binding.value->kind == CORE_LAMBDA)
                binding.binder->note = MAKE(Note, .arity = binding.value->as.lambda.parameters.count,
                                            .is_needed_whole = !*(bool *)allows_choices);
        FOR_INDEX (i, group) tree_visit_tails(&group.items[i].value, need_whole, nullptr);
    }
    if (expr->kind == CORE_CASE && expr->as.match.alternatives.count &&
        expr->as.match.alternatives.items[0].kind == MATCH_DEFAULT)
        need_whole(nullptr, &expr->as.match.scrutinee);
    tree_visit_children(expr, survey, allows_choices);
}

void shape_analyse(CoreExpr *program, bool allows_choices) {
    survey(&allows_choices, &program);
    analyse(program);
}
