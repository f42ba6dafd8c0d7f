/* core/optimise/arguments.c: acts on demands. A strict let becomes a case. A function's absent arguments are dropped,
 * and its strict ones are passed evaluated, or as their fields if they are products. */
#include "core/optimise/demand.h"
#include "core/optimise/split.h"

enum { MOST_PARAMETERS = 12, MOST_JOIN_PARAMETERS = 28 };

typedef enum { PASS_AS_IS, PASS_NOTHING, PASS_EVALUATED, PASS_FIELDS } Passing;

typedef struct Argument {
    Passing passing;
    CoreConstructor *product;
    struct Argument *fields;
} Argument;

typedef struct {
    Argument *arguments;
    bool is_join;
} Plan;

/* Planning */

static uint32_t count_used_fields(const Demand *demand) {
    uint32_t count = 0;
    FOR_INDEX (i, demand->product->fields) count += demand->fields[i]->is_used;
    return count;
}

/* `room` is how many more parameters the worker may have. */
static Argument plan_argument(const Rep *rep, const Demand *demand, int32_t *room) {
    if (rep == &rep_void || rep->kind == REP_TUPLE) return (Argument){.passing = PASS_AS_IS};
    if (!demand->is_used) return (Argument){.passing = PASS_NOTHING};
    if (rep == &rep_lazy ? !demand_is_eager(demand) : rep != &rep_evaluated) return (Argument){.passing = PASS_AS_IS};
    CoreConstructor *product = demand->product;
    int32_t growth = product ? (int32_t)count_used_fields(demand) - 1 : 0;
    if (!product || product->type->is_class || (growth > 0 && growth > *room) ||
        (demand->needs_box && !constructor_is_free_box(product)))
        return (Argument){.passing = rep == &rep_lazy ? PASS_EVALUATED : PASS_AS_IS};
    *room -= growth;
    Argument argument = {PASS_FIELDS, product, NEW_ARRAY(Argument, product->fields.count)};
    FOR_INDEX (i, product->fields)
        argument.fields[i] = plan_argument(product->fields.items[i].rep, demand->fields[i], room);
    return argument;
}

static void *plan(CoreBinding binding, bool is_join) {
    CoreVars parameters = binding.value->as.lambda.parameters;
    Argument *arguments = NEW_ARRAY(Argument, parameters.count);
    int32_t room = (is_join ? MOST_JOIN_PARAMETERS : MOST_PARAMETERS) - (int32_t)parameters.count;
    bool gains = false;
    FOR_EACH (parameter, parameters) {
        arguments[parameter_index] = plan_argument(parameter->rep, demand_of(parameter), &room);
        gains |= arguments[parameter_index].passing != PASS_AS_IS;
    }
    return gains && !facts_of(binding.binder)->diverges ? MAKE(Plan, arguments, is_join) : nullptr;
}

/* The worker rebuilds what it was not given, and the simplifier removes that. */

static void receive(Argument argument, CoreVar *parameter, CoreLambda *worker) {
    if (argument.passing != PASS_AS_IS && parameter->rep == &rep_lazy) parameter->rep = &rep_evaluated;
    if (argument.passing == PASS_AS_IS || argument.passing == PASS_EVALUATED) {
        VECTOR_PUSH(worker->parameters, parameter);
        return;
    }
    Span span = parameter->span;
    CoreVars fields = argument.product ? tree_field_variables(argument.product, parameter) : (CoreVars){};
    CoreExpr *value = argument.product ? core_construct(span, argument.product, tree_atoms(fields))
                                       : tree_filler(span, parameter->rep);
    worker->body = core_evaluate(span, value, parameter, worker->body);
    FOR_INDEX (i, fields) receive(argument.fields[i], fields.items[i], worker);
}

static void make_worker(void *context, CoreLambda *function) {
    const Plan *own = context;
    CoreLambda worker = {.body = function->body};
    FOR_INDEX (i, function->parameters) receive(own->arguments[i], function->parameters.items[i], &worker);
    if (!worker.parameters.count && !own->is_join)
        VECTOR_PUSH(worker.parameters, tree_parameter_for(tree_filler(function->body->span, &rep_void)));
    FOR_EACH (parameter, worker.parameters) parameter->is_one_shot = false;
    *function = worker;
}

/* Wraps cases around `**hole`, which is the call. */
static void send(Argument argument, CoreExpr *atom, CoreExprs *sent, CoreExpr ***hole) {
    if (argument.passing == PASS_AS_IS) VECTOR_PUSH(*sent, atom);
    if (argument.passing == PASS_AS_IS || argument.passing == PASS_NOTHING) return;
    CoreVar *origin = tree_variable(atom);
    CoreVar *value = core_new_variable(origin ? origin->name : symbol_intern("value"), &rep_evaluated, atom->span);
    CoreVars fields = argument.product ? tree_field_variables(argument.product, value) : (CoreVars){};
    CoreExpr *match = argument.product ? tree_unpack(atom, value, argument.product, fields, **hole)
                                       : core_evaluate(atom->span, atom, value, **hole);
    **hole = match;
    *hole = &match->as.match.alternatives.items[0].body;
    if (!argument.product) VECTOR_PUSH(*sent, tree_atom(value));
    FOR_INDEX (i, fields) send(argument.fields[i], tree_atom(fields.items[i]), sent, hole);
}

static CoreExpr *adapt_call(void *context, CoreExpr *call) {
    const Plan *own = context;
    CoreExprs *arguments = tree_operands(call), sent = {};
    CoreExpr *result = call, **hole = &result;
    FOR_INDEX (i, *arguments) send(own->arguments[i], arguments->items[i], &sent, &hole);
    if (!sent.count && !own->is_join) VECTOR_PUSH(sent, tree_filler(call->span, &rep_void));
    *arguments = sent;
    return result;
}

/* let back = case pair of (_, y) -> y in e   ==>   case pair of (_, y) -> let back = y in e
 * The field itself waits: as with `span`, evaluating it first may build the whole of its sibling. */
static CoreExpr *select_at_once(CoreExpr *let) {
    CoreBinding *binding = &let->as.let.bindings.items[0];
    CoreExpr *selection = binding->value, **field = &selection;
    while ((*field)->kind == CORE_CASE) field = &(*field)->as.match.alternatives.items[0].body;
    binding->value = *field;
    *field = let;
    return selection;
}

static void evaluate_strict_lets(void *context, CoreExpr **slot) {
    CoreExpr *expr = *slot;
    tree_visit_children(expr, evaluate_strict_lets, context);
    if (expr->kind != CORE_LET || expr->as.let.is_recursive) return;
    CoreBinding binding = expr->as.let.bindings.items[0];
    if (binding.binder->module || tree_is_value(binding.value) || !demand_is_eager(demand_of(binding.binder))) return;
    if (tree_is_selector(binding.value)) {
        *slot = select_at_once(expr);
        return;
    }
    binding.binder->rep = &rep_evaluated;
    *slot = core_evaluate(expr->span, binding.value, binding.binder, expr->as.let.body);
}

CoreExpr *exploit_demands(Optimiser *optimiser, CoreExpr *program) {
    demand_analyse(optimiser, program);
    evaluate_strict_lets(nullptr, &program);
    if (optimiser->magic.lazy) optimiser->magic.lazy->facts->uses.calls = 0; /* so that it gets no worker */
    return split_program(&(Splitter){plan, make_worker, adapt_call}, program);
}
