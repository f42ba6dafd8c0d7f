/* core/optimise/values.c: finds the parameters and constructor fields that never hold a thunk, in the whole program,
 * and marks them evaluated. This is cheap eagerness (Faxén 2000): a thunk that does a little arithmetic on values is
 * computed at once, and so is a value itself, which is what keeps the accumulator of a lazy loop from growing.
 *
 * Everything starts as a value. "May be a thunk" then flows from the real thunks along the edges of a graph. */
#include "core/optimise/optimiser.h"

#include "core/support/map.h"

enum { MOST_EAGER_WORK = 48 };

/* A lazy variable, or a lazy field of a constructor. */
typedef struct Node {
    bool may_be_thunk;
    VECTOR(struct Node *) successors;
    CoreVars parameters; /* if it is a function, or a join point */
} Node;

typedef struct {
    Map fields; /* CoreConstructor -> an array of Node */
    VECTOR(CoreConstructor *) constructors;
} Flow;

static Node *node_of(CoreVar *variable) { return variable->note ? variable->note : (variable->note = NEW(Node)); }

static Node *field_nodes(Flow *flow, CoreConstructor *constructor) {
    Node *nodes = map_get(&flow->fields, constructor);
    if (nodes) return nodes;
    map_put(&flow->fields, constructor, nodes = NEW_ARRAY(Node, constructor->fields.count + 1));
    VECTOR_PUSH(flow->constructors, constructor);
    return nodes;
}

static void taint(Node *node) {
    if (node->may_be_thunk) return;
    node->may_be_thunk = true;
    FOR_EACH (successor, node->successors) taint(successor);
}

static void connect(Node *from, Node *to) {
    if (from->may_be_thunk)
        taint(to);
    else
        VECTOR_PUSH(from->successors, to);
}

static void flow_into(const CoreExpr *atom, Node *to) {
    if (core_atom_rep(atom) == &rep_lazy) connect(node_of(atom->as.variable), to);
}

static void taint_all(CoreVars variables) {
    FOR_EACH (variable, variables)
        if (variable->rep == &rep_lazy) taint(node_of(variable));
}

/* Makes the thunk depend on all that it forces. False if it does anything but a bounded amount of total work. */
static bool connect_cheap_thunk(const CoreExpr *expr, Node *thunk, int32_t *work) {
    if ((*work -= (int32_t)tree_own_size(expr)) < 0) return false;
    if (core_is_atom(expr)) flow_into(expr, thunk);
    if (core_is_atom(expr) || tree_is_value(expr) || expr->kind == CORE_JUMP || tree_is_total_primop(expr)) return true;
    if (expr->kind == CORE_CASE) {
        FOR_EACH (alternative, expr->as.match.alternatives)
            if (!connect_cheap_thunk(alternative.body, thunk, work)) return false;
        return expr->as.match.alternatives.count && connect_cheap_thunk(expr->as.match.scrutinee, thunk, work);
    }
    if ((expr->kind != CORE_LET && expr->kind != CORE_JOIN) || expr->as.let.is_recursive) return false;
    const CoreExpr *value = expr->as.let.bindings.items[0].value;
    return (expr->kind == CORE_LET || connect_cheap_thunk(value->as.lambda.body, thunk, work)) &&
           connect_cheap_thunk(expr->as.let.body, thunk, work);
}

static void connect_expr(void *context, CoreExpr **slot);

static void connect_bindings(Flow *flow, CoreLet *let) {
    FOR_EACH (binding, let->bindings) {
        CoreVar *binder = binding.binder;
        Node *node = node_of(binder);
        if (binding.value->kind == CORE_LAMBDA) {
            node->parameters = binding.value->as.lambda.parameters;
            if (uses_of(binder)->calls < uses_of(binder)->count || binder->convention) taint_all(node->parameters);
        } else if (binding.value->kind != CORE_CONSTRUCT &&
                   (let->is_recursive || binder->module || tree_is_pinned(binder) ||
                    !connect_cheap_thunk(binding.value, node, &(int32_t){MOST_EAGER_WORK}))) {
            taint(node);
        }
    }
    FOR_INDEX (i, let->bindings) {
        CoreExpr **value = &let->bindings.items[i].value;
        connect_expr(flow, (*value)->kind == CORE_LAMBDA ? &(*value)->as.lambda.body : value);
    }
    connect_expr(flow, &let->body);
}

static void connect_call(CoreVar *callee, CoreExprs arguments) {
    CoreVars parameters = node_of(callee)->parameters;
    if (arguments.count < parameters.count)
        taint_all(parameters);
    else
        FOR_INDEX (i, parameters) flow_into(arguments.items[i], node_of(parameters.items[i]));
}

static void connect_pattern(Flow *flow, CoreAlternative alternative) {
    if (alternative.kind != MATCH_CONSTRUCTOR) {
        taint_all(alternative.fields);
        return;
    }
    FOR_EACH (field, alternative.fields)
        if (field->rep == &rep_lazy) connect(&field_nodes(flow, alternative.constructor)[field_index], node_of(field));
}

static void connect_expr(void *context, CoreExpr **slot) {
    Flow *flow = context;
    CoreExpr *expr = *slot;
    if (expr->kind == CORE_LET || expr->kind == CORE_JOIN) {
        connect_bindings(flow, &expr->as.let);
        return;
    }
    if (tree_callee(expr)) connect_call(tree_callee(expr), *tree_operands(expr));
    if (expr->kind == CORE_LAMBDA) taint_all(expr->as.lambda.parameters);
    if (expr->kind == CORE_CASE)
        FOR_EACH (alternative, expr->as.match.alternatives) connect_pattern(flow, alternative);
    if (expr->kind == CORE_CONSTRUCT)
        FOR_EACH (field, expr->as.construct.fields)
            flow_into(field, &field_nodes(flow, expr->as.construct.constructor)[field_index]);
    tree_visit_children(expr, connect_expr, flow);
}

/* Marking */

static bool is_always_value(CoreVar *variable) {
    return variable->rep == &rep_lazy && !node_of(variable)->may_be_thunk;
}

static void mark_variables(CoreVars variables) {
    FOR_EACH (variable, variables)
        if (is_always_value(variable)) variable->rep = &rep_evaluated;
}

static void mark(void *context, CoreExpr **slot) {
    CoreExpr *expr = *slot;
    tree_visit_children(expr, mark, context);
    if (expr->kind == CORE_LAMBDA) mark_variables(expr->as.lambda.parameters);
    if (expr->kind == CORE_CASE)
        FOR_EACH (alternative, expr->as.match.alternatives) mark_variables(alternative.fields);
    if (expr->kind != CORE_LET) return;
    CoreBinding first = expr->as.let.bindings.items[0];
    if (tree_is_value(first.value) || !is_always_value(first.binder)) return;
    first.binder->rep = &rep_evaluated;
    *slot = core_evaluate(expr->span, first.value, first.binder, expr->as.let.body);
}

static void mark_fields(CoreConstructor *constructor, const Node *nodes) {
    FOR_INDEX (i, constructor->fields) {
        CoreField *field = &constructor->fields.items[i];
        if (field->rep != &rep_lazy || nodes[i].may_be_thunk) continue;
        field->rep = &rep_evaluated;
        field->is_strict = true;
        /* A larger product might lie on a cycle of values, which unpacking cannot build. */
        if (field->product && !constructor_is_box(field->product)) field->product = nullptr;
    }
}

CoreExpr *find_values(Optimiser *optimiser, CoreExpr *program) {
    Flow flow = {};
    connect_expr(&flow, &program);
    mark(optimiser, &program);
    FOR_EACH (constructor, flow.constructors) mark_fields(constructor, field_nodes(&flow, constructor));
    return program;
}
