#include "stg/machine/mentions.h"

#include "rts/constant.h"
#include "stg/ir/walk.h"

#include <string.h>

/* Which constants are worth collecting */

static bool holds_no_values(const StgConstructor *constructor) {
    FOR_EACH (rep, constructor->fields)
        if (rep_kind_is_value(rep)) return false;
    return true;
}

static bool is_small_atom(StgAtom atom) {
    const StgVar *variable = stg_atom_variable(atom);
    return !variable ||
           (variable->object && variable->object->constructor && holds_no_values(variable->object->constructor));
}

/* The characters of a literal take space in proportion to the program. */
static bool is_string_literal(const StgExpr *expr) {
    const StgVar *callee = stg_known_callee(expr);
    return callee && !stg_is_users(callee) && expr->atoms.count == 2 && expr->atoms.items[1].kind == ATOM_LITERAL &&
           !strncmp(callee->name, "unpackCString", strlen("unpackCString"));
}

static bool has_small_result(const StgExpr *expr) {
    switch (expr->kind) {
    case STG_RETURN: return expr->atoms.count != 1 || is_small_atom(expr->atoms.items[0]);
    case STG_ENTER: return false;
    case STG_APPLY: return is_string_literal(expr);
    case STG_PRIMOP:
        return expr->as.primop->effect == EFFECT_DIVERGES || expr->as.primop->id == PRIMOP_INTEGER_FROM_DECIMAL;
    case STG_JUMP: return true;
    case STG_LET: return has_small_result(expr->as.let.body);
    case STG_JOIN:
        FOR_EACH (point, expr->as.join.points)
            if (!has_small_result(point->body)) return false;
        return has_small_result(expr->as.join.body);
    case STG_CASE:
        FOR_EACH (alternative, expr->as.match.alternatives)
            if (!has_small_result(alternative.body)) return false;
        return true;
    }
    INTERNAL_ERROR("corrupt STG kind %d", (int)expr->kind);
}

static MachineMentions *new_node() { return MAKE(MachineMentions, MENTIONS_UNNUMBERED, .constant = NO_CONSTANT); }

/* A global's note is the list of the globals that use it. */
static void note_user(void *user, StgAtom *atom) {
    StgVar *used = stg_atom_variable(*atom);
    if (used && used->module) VECTOR_PUSH(*(StgVars *)used->note, user);
}

static Map find_nodes(StgProgram *program) {
    Map nodes = {};
    StgVars reaching = {};
    FOR_EACH (global, program->globals) global->note = NEW(StgVars);
    FOR_EACH (global, program->globals) {
        stg_walk_binding(&(StgVisitor){.atom = note_user, .context = global}, global);
        if (global->object->kind == STG_THUNK && !has_small_result(global->object->body)) VECTOR_PUSH(reaching, global);
    }
    FOR_EACH (global, reaching) {
        if (map_get(&nodes, global)) continue;
        map_put(&nodes, global, new_node());
        VECTOR_APPEND(reaching, *(StgVars *)global->note);
    }
    return nodes;
}

/* The graph */

MachineMentions *mentions_union(MachineMentions *left, MachineMentions *right) {
    if (!left || !right || left == right) return left ? left : right;
    if (left->is_union && (left->edges.items[0] == right || left->edges.items[1] == right)) return left;
    MachineMentions *node = new_node();
    node->is_union = true;
    VECTOR_PUSH(node->edges, left);
    VECTOR_PUSH(node->edges, right);
    return node;
}

static MachineMentions *with_atoms(const Map *globals, MachineMentions *node, StgAtoms atoms) {
    FOR_EACH (atom, atoms)
        if (atom.kind == ATOM_VARIABLE && atom.as.variable->module)
            node = mentions_union(node, map_get(globals, atom.as.variable));
    return node;
}

MachineMentions *mentions_of_object(const Map *globals, const StgObject *object) {
    return object->body ? object->body->mentions : with_atoms(globals, nullptr, object->fields);
}

static MachineMentions *analyse(const Map *globals, StgExpr *expr);

static MachineMentions *analyse_object(const Map *globals, StgObject *object) {
    if (object->body) analyse(globals, object->body);
    return mentions_of_object(globals, object);
}

/* A join point's note is its node. A loop's jumps need that before it is known, so a loop that mentions anything
 * gets an empty node to fill, and is analysed again. */
static void analyse_points(const Map *globals, const StgJoin *join) {
    MachineMentions *known = join->points.items[0]->note;
    bool has_loop_node = join->is_recursive && known;
    MachineMentions *all = nullptr;
    FOR_EACH (point, join->points) all = mentions_union(all, analyse(globals, point->body));
    if (has_loop_node) {
        VECTOR_PUSH(known->edges, all);
        return;
    }
    FOR_EACH (point, join->points)
        point->note = !join->is_recursive ? all : !all ? nullptr : (known = known ? known : new_node());
    if (join->is_recursive && all) analyse_points(globals, join);
}

static MachineMentions *analyse(const Map *globals, StgExpr *expr) {
    MachineMentions *node = nullptr;
    switch (expr->kind) {
    case STG_RETURN:
    case STG_ENTER:
    case STG_APPLY:
    case STG_PRIMOP: break;
    case STG_JUMP: node = expr->as.target->note; break;
    case STG_LET:
        node = analyse(globals, expr->as.let.body);
        FOR_EACH (binder, expr->as.let.binders) node = mentions_union(node, analyse_object(globals, binder->object));
        break;
    case STG_JOIN:
        analyse_points(globals, &expr->as.join);
        node = analyse(globals, expr->as.join.body);
        break;
    case STG_CASE:
        FOR_EACH (alternative, expr->as.match.alternatives)
            node = mentions_union(node, analyse(globals, alternative.body));
        expr->as.match.mentions_after = node;
        node = mentions_union(node, analyse(globals, expr->as.match.scrutinee));
        break;
    }
    return expr->mentions = with_atoms(globals, node, expr->atoms);
}

static void forget_notes(void *, StgExpr *expr) {
    if (expr->kind == STG_JOIN)
        FOR_EACH (point, expr->as.join.points) point->note = nullptr;
}

Map mentions_analyse(StgProgram *program) {
    Map nodes = find_nodes(program);
    stg_walk_program(&(StgVisitor){.expr = forget_notes}, program);
    FOR_EACH (global, program->globals) {
        MachineMentions *node = map_get(&nodes, global), *own = analyse_object(&nodes, global->object);
        if (own) VECTOR_PUSH(node->edges, own);
    }
    return nodes;
}
