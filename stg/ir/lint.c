#include "stg/ir/lint.h"

#include "core/support/map.h"
#include "stg/ir/print.h"

typedef struct {
    const char *pass;
    const StgVar *global;
    Map in_scope; /* variable -> itself; join point -> the object whose code it is in */
    const StgObject *code;
} Lint;

static void require(const Lint *lint, bool holds, const char *fault, const char *name) {
    if (holds) return;
    stg_print_binding(stderr, lint->global);
    INTERNAL_ERROR("after %s: %s: `%s`", lint->pass, fault, name);
}

static void bind(Lint *lint, StgVars variables) {
    FOR_EACH (variable, variables) {
        require(lint, !map_get(&lint->in_scope, variable), "bound twice", variable->name);
        map_put(&lint->in_scope, variable, variable);
    }
}

static void unbind(Lint *lint, StgVars variables) {
    FOR_EACH (variable, variables) map_put(&lint->in_scope, variable, NULL);
}

static void check_scope(const Lint *lint, StgAtoms atoms) {
    FOR_EACH (atom, atoms)
        if (atom.kind == ATOM_VARIABLE)
            require(lint, map_get(&lint->in_scope, atom.as.variable) || atom.as.variable->rep == REP_VOID,
                    "out of scope", atom.as.variable->name);
}

static bool fits(RepKind given, RepKind wanted) {
    return given == wanted || (given == REP_EVALUATED && wanted == REP_LAZY);
}

static void check_positions(const Lint *lint, StgAtoms atoms, StgVars positions, const char *name) {
    require(lint, atoms.count == positions.count, "the wrong number of operands", name);
    FOR_INDEX (i, atoms)
        require(lint, fits(stg_atom_rep(atoms.items[i]), positions.items[i]->rep),
                "an operand of the wrong representation", name);
}

static void check_primop(const Lint *lint, const StgExpr *expr) {
    const Primop *primop = expr->as.primop;
    uint32_t next = 0;
    FOR_EACH (rep, primop->arguments)
        if (rep != &rep_void)
            require(lint, next < expr->atoms.count && fits(stg_atom_rep(expr->atoms.items[next++]), rep->kind),
                    "a wrong operand", primop->name);
    require(lint, next == expr->atoms.count, "too many operands", primop->name);
}

static void check_expr(Lint *lint, const StgExpr *expr);

static void check_under(Lint *lint, StgVars variables, const StgExpr *expr) {
    bind(lint, variables);
    check_expr(lint, expr);
    unbind(lint, variables);
}

static void check_object(Lint *lint, const StgVar *binder) {
    const StgObject *object = binder->object, *outer = lint->code;
    require(lint, binder->rep == (object->kind == STG_THUNK ? REP_LAZY : REP_EVALUATED),
            "a binder of the wrong representation", binder->name);
    check_scope(lint, object->fields);
    if (object->kind == STG_CONSTRUCTOR) {
        require(lint, object->fields.count == object->constructor->fields.count, "the wrong number of fields",
                binder->name);
        FOR_INDEX (i, object->fields)
            require(lint, fits(stg_atom_rep(object->fields.items[i]), object->constructor->fields.items[i]),
                    "a field of the wrong representation", binder->name);
        return;
    }
    lint->code = object;
    check_under(lint, object->parameters, object->body);
    lint->code = outer;
}

static void check_join(Lint *lint, const StgJoin *join) {
    if (!join->is_recursive) check_under(lint, join->points.items[0]->parameters, join->points.items[0]->body);
    FOR_EACH (point, join->points) map_put(&lint->in_scope, point, lint->code);
    if (join->is_recursive)
        FOR_EACH (point, join->points) check_under(lint, point->parameters, point->body);
    check_expr(lint, join->body);
    FOR_EACH (point, join->points) map_put(&lint->in_scope, point, NULL);
}

static void check_case(Lint *lint, const StgCase *match) {
    require(lint, match->scrutinee->kind < STG_JUMP, "a scrutinee that is no single step", "case");
    check_expr(lint, match->scrutinee);
    if (match->scrutinee->kind == STG_RETURN && match->alternatives.count)
        check_positions(lint, match->scrutinee->atoms, match->binders, "case");
    bind(lint, match->binders);
    FOR_EACH (alternative, match->alternatives) {
        RepKind subject = alternative.kind == MATCH_LITERAL ? REP_WORD : REP_EVALUATED;
        if (alternative.kind != MATCH_DEFAULT)
            require(lint, match->binders.count == 1 && match->binders.items[0]->rep == subject,
                    "a subject of the wrong representation", "case");
        FOR_EACH (field, alternative.fields)
            require(lint, fits(alternative.constructor->fields.items[field_index], field->rep),
                    "a field of the wrong representation", field->name);
        check_under(lint, alternative.fields, alternative.body);
    }
    unbind(lint, match->binders);
}

static void check_expr(Lint *lint, const StgExpr *expr) {
    check_scope(lint, expr->atoms);
    const StgVar *callee = stg_known_callee(expr);
    switch (expr->kind) {
    case STG_RETURN: break;
    case STG_ENTER:
        require(lint, expr->atoms.count == 1 && rep_kind_is_value(stg_atom_rep(expr->atoms.items[0])), "a raw operand",
                "enter");
        break;
    case STG_APPLY:
        if (callee)
            check_positions(lint, VECTOR_SLICE(expr->atoms, 1, expr->atoms.count), callee->object->parameters,
                            callee->name);
        break;
    case STG_PRIMOP: check_primop(lint, expr); break;
    case STG_JUMP:
        require(lint, map_get(&lint->in_scope, expr->as.target) == lint->code, "a jump out of scope",
                expr->as.target->name);
        check_positions(lint, expr->atoms, expr->as.target->parameters, expr->as.target->name);
        break;
    case STG_LET:
        bind(lint, expr->as.let.binders);
        FOR_EACH (binder, expr->as.let.binders) check_object(lint, binder);
        check_expr(lint, expr->as.let.body);
        unbind(lint, expr->as.let.binders);
        break;
    case STG_JOIN: check_join(lint, &expr->as.join); break;
    case STG_CASE: check_case(lint, &expr->as.match); break;
    }
}

void stg_lint(const StgProgram *program, const char *pass) {
    Lint lint = {.pass = pass, .global = program->main};
    bind(&lint, program->globals);
    FOR_EACH (global, program->globals) check_object(&lint, lint.global = global);
}
