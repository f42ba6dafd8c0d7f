/* core/optimise/results.c: constructed product results (Baker-Finch, Glynn and Peyton Jones 2004), nested.
 * A function that builds its result on every path returns the parts instead, as a tuple whose fields are strict
 * where they are known to be values. Nothing is evaluated that was not before.
 *
 * A choice among a few constructors becomes a tag, and slots that the constructors share:
 *     Left e  ==>  (# 0#, e, absent #)          Right (a, s)  ==>  (# 1#, a, s #)
 *
 * Tail calls survive, because functions that tail-call one another in a cycle have the same shape. */
#include "core/optimise/shape.h"
#include "core/optimise/split.h"

typedef struct {
    const Shape *shape, *choice;
    Reps reps;    /* what the worker returns: the parts outside the choice, then its tag and its slots */
    uint32_t tag; /* the place of the tag, if there is a choice */
} Plan;

/* Planning */

static bool is_leaf(const Shape *shape) { return !shape || !shape->parts; }

static void add_leaves(Plan *plan, const Shape *shape, const Rep *rep) {
    if (is_leaf(shape))
        VECTOR_PUSH(plan->reps, shape == &shape_value ? &rep_evaluated : rep);
    else if (shape->kind == SHAPE_CHOICE)
        plan->choice = shape;
    else
        FOR_INDEX (i, shape->reps) add_leaves(plan, shape->parts[i], shape->reps.items[i]);
}

/* The slot of each leaf of one constructor of the choice, which is added to the plan if need be. */
static uint32_t *assign_slots(Plan *plan, const Shape *constructor) {
    Plan own = {};
    add_leaves(&own, constructor, nullptr);
    uint32_t *slots = NEW_ARRAY(uint32_t, own.reps.count + 1);
    FOR_EACH (rep, own.reps) {
        uint32_t slot = plan->tag + 1;
        for (uint32_t i = 0; i < rep_index; i++)
            if (rep_equal(own.reps.items[i], rep)) slot = slots[i] + 1;
        while (slot < plan->reps.count && !rep_equal(plan->reps.items[slot], rep)) slot++;
        if (slot == plan->reps.count) VECTOR_PUSH(plan->reps, rep);
        slots[rep_index] = slot;
    }
    return slots;
}

static bool gains(const Shape *shape, const Rep *rep) {
    if (is_leaf(shape)) return shape == &shape_value && rep == &rep_lazy;
    if (shape->kind != SHAPE_TUPLE) return shape->count > 0;
    FOR_INDEX (i, shape->reps)
        if (gains(shape->parts[i], shape->reps.items[i])) return true;
    return false;
}

static void *plan(CoreBinding binding, bool is_join) {
    const Shape *shape = shape_of_result(binding.binder);
    if (is_join || !gains(shape, &rep_evaluated)) return nullptr;
    Plan *own = MAKE(Plan, .shape = shape);
    add_leaves(own, shape, nullptr);
    if (!own->choice) return own;
    own->tag = own->reps.count;
    VECTOR_PUSH(own->reps, &rep_word);
    for (uint32_t i = 0; i < own->choice->count; i++)
        if (own->choice->parts[i]) assign_slots(own, own->choice->parts[i]);
    return own;
}

static const Rep *rep_of_worker(const Plan *own) {
    return own->reps.count == 1 && !rep_is_pointer(own->reps.items[0]) ? own->reps.items[0] : rep_tuple(own->reps);
}

static CoreVar *new_result(const Rep *rep, Span span) { return core_new_variable(symbol_intern("result"), rep, span); }

/* The worker takes each result apart. */

typedef struct {
    CoreExpr **hole;
    CoreExprs leaves;
    CoreExpr *choice; /* left for last */
} Dismantler;

static CoreAlternative pattern_for(const Shape *shape, Span span) {
    CoreAlternative pattern = {shape->constructor ? MATCH_CONSTRUCTOR : MATCH_TUPLE, .constructor = shape->constructor};
    FOR_EACH (rep, shape->reps) VECTOR_PUSH(pattern.fields, new_result(rep, span));
    return pattern;
}

static void take_apart(Dismantler *dismantler, const Shape *shape, CoreExpr *subject);

static void take_fields_apart(Dismantler *dismantler, const Shape *shape, CoreAlternative *pattern) {
    dismantler->hole = &pattern->body;
    FOR_EACH (field, pattern->fields) take_apart(dismantler, shape->parts[field_index], tree_atom(field));
}

static void take_apart(Dismantler *dismantler, const Shape *shape, CoreExpr *subject) {
    if (!shape || shape == &shape_unknown) {
        VECTOR_PUSH(dismantler->leaves, subject);
    } else if (shape->kind == SHAPE_CHOICE) {
        dismantler->choice = subject;
    } else {
        CoreVar *binder =
            new_result(shape->kind == SHAPE_TUPLE ? rep_tuple(shape->reps) : &rep_evaluated, subject->span);
        CoreExpr *match = *dismantler->hole = core_evaluate(subject->span, subject, binder, nullptr);
        CoreAlternative *only = &match->as.match.alternatives.items[0];
        if (is_leaf(shape))
            VECTOR_PUSH(dismantler->leaves, tree_atom(binder));
        else
            *only = pattern_for(shape, subject->span);
        take_fields_apart(dismantler, shape, only);
    }
}

static CoreExpr *worker_result(const Plan *own, Span span, CoreExprs leaves) {
    const Rep *rep = rep_of_worker(own);
    return rep->kind == REP_TUPLE ? core_tuple(span, rep, leaves) : leaves.items[0];
}

static void return_one_choice(Plan *own, const Shape *shape, CoreExprs outer, CoreAlternative *pattern, Span span) {
    Dismantler dismantler = {};
    take_fields_apart(&dismantler, shape, pattern);
    CoreExprs leaves = tree_concatenate(outer, VECTOR_OF(CoreExprs, core_word(span, shape->constructor->index)));
    while (leaves.count < own->reps.count) VECTOR_PUSH(leaves, tree_filler(span, own->reps.items[leaves.count]));
    const uint32_t *slots = assign_slots(own, shape);
    FOR_INDEX (i, dismantler.leaves) leaves.items[slots[i]] = dismantler.leaves.items[i];
    *dismantler.hole = worker_result(own, span, leaves);
}

static CoreExpr *return_choice(Plan *own, CoreExpr *subject, CoreExprs outer) {
    CoreAlternatives patterns = {};
    for (uint32_t i = 0; i < own->choice->count; i++)
        if (own->choice->parts[i]) VECTOR_PUSH(patterns, pattern_for(own->choice->parts[i], subject->span));
    FOR_INDEX (i, patterns)
        return_one_choice(own, own->choice->parts[patterns.items[i].constructor->index], outer, &patterns.items[i],
                          subject->span);
    return core_case(subject->span, subject, new_result(&rep_evaluated, subject->span), patterns);
}

/* The binder of an adapted call has the callee's plan for a note. */
static bool is_call_of_same_shape(const Plan *own, const CoreExpr *expr) {
    const Plan *callee = expr->kind == CORE_CASE ? expr->as.match.binder->note : nullptr;
    return callee && shape_either(own->shape, callee->shape) == own->shape &&
           shape_either(callee->shape, own->shape) == callee->shape;
}

static void return_parts(Plan *own, CoreExpr **slot) {
    CoreExpr *expr = *slot;
    if (is_call_of_same_shape(own, expr)) {
        *slot = expr->as.match.scrutinee;
    } else if (expr->kind == CORE_CASE) {
        FOR_INDEX (i, expr->as.match.alternatives) return_parts(own, &expr->as.match.alternatives.items[i].body);
    } else if (expr->kind == CORE_LET || expr->kind == CORE_JOIN) {
        if (expr->kind == CORE_JOIN)
            FOR_EACH (point, expr->as.let.bindings) return_parts(own, &point.value->as.lambda.body);
        return_parts(own, &expr->as.let.body);
    } else if (expr->kind != CORE_JUMP && !(expr->kind == CORE_PRIMOP && tree_diverges(expr))) {
        Dismantler dismantler = {.hole = slot};
        take_apart(&dismantler, own->shape, expr);
        *dismantler.hole = own->choice ? return_choice(own, dismantler.choice, dismantler.leaves)
                                       : worker_result(own, expr->span, dismantler.leaves);
    }
}

static void make_worker(void *own, CoreLambda *function) { return_parts(own, &function->body); }

/* The caller puts it together again, and the simplifier removes that. */

typedef struct {
    CoreExpr **hole;
    CoreVars results;
    uint32_t next;         /* leaves used so far */
    const uint32_t *slots; /* within the choice, where each leaf is */
    Plan *plan;
    const Shape *chosen;
} Builder;

static CoreExpr *build_atom(Builder *builder, const Shape *shape, Span span);

static CoreExpr *build(Builder *builder, const Shape *shape, Span span) {
    if (shape->kind == SHAPE_CHOICE) {
        Builder inner = {builder->hole, builder->results, .slots = assign_slots(builder->plan, builder->chosen)};
        CoreExpr *value = build(&inner, builder->chosen, span);
        builder->hole = inner.hole;
        return value;
    }
    CoreExprs fields = {};
    FOR_INDEX (i, shape->reps) VECTOR_PUSH(fields, build_atom(builder, shape->parts[i], span));
    return shape->constructor ? core_construct(span, shape->constructor, fields)
                              : core_tuple(span, rep_tuple(shape->reps), fields);
}

static CoreExpr *build_atom(Builder *builder, const Shape *shape, Span span) {
    if (is_leaf(shape)) {
        uint32_t leaf = builder->next++;
        return tree_atom(builder->results.items[builder->slots ? builder->slots[leaf] : leaf]);
    }
    CoreVar *name = new_result(&rep_lazy, span);
    CoreExpr *let = core_let(span, name, build(builder, shape, span), nullptr);
    *builder->hole = let;
    builder->hole = &let->as.let.body;
    return tree_atom(name);
}

static CoreExpr *put_together(Plan *own, CoreVars results, const Shape *chosen, Span span) {
    CoreExpr *body;
    Builder builder = {&body, results, .plan = own, .chosen = chosen};
    CoreExpr *whole = build(&builder, own->shape, span);
    *builder.hole = whole;
    return body;
}

static CoreExpr *put_choice_together(Plan *own, CoreVars results, Span span) {
    CoreAlternatives alternatives = {};
    for (uint32_t i = 0; i < own->choice->count; i++)
        if (own->choice->parts[i])
            VECTOR_PUSH(alternatives,
                        (CoreAlternative){MATCH_LITERAL, .literal = i,
                                          .body = put_together(own, results, own->choice->parts[i], span)});
    VECTOR_LAST(alternatives).kind = MATCH_DEFAULT;
    return core_case(span, tree_atom(results.items[own->tag]), new_result(&rep_word, span), alternatives);
}

static CoreExpr *adapt_call(void *context, CoreExpr *call) {
    Plan *own = context;
    Span span = call->span;
    CoreVars results = {};
    FOR_EACH (rep, own->reps) VECTOR_PUSH(results, new_result(rep, span));
    CoreExpr *body = own->choice ? put_choice_together(own, results, span) : put_together(own, results, nullptr, span);
    bool is_tuple = rep_of_worker(own)->kind == REP_TUPLE;
    CoreVar *binder = is_tuple ? new_result(rep_of_worker(own), span) : results.items[0];
    binder->note = own;
    CoreAlternative only = {is_tuple ? MATCH_TUPLE : MATCH_DEFAULT, .fields = is_tuple ? results : (CoreVars){},
                            .body = body};
    return core_case(span, call, binder, VECTOR_OF(CoreAlternatives, only));
}

CoreExpr *return_unboxed(Optimiser *optimiser, CoreExpr *program) {
    shape_analyse(program, optimiser->features[FEATURE_CHOICES]);
    return split_program(&(Splitter){plan, make_worker, adapt_call}, program);
}
