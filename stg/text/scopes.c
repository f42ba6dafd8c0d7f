#include "stg/text/scopes.h"

#include <ctype.h>
#include <string.h>

typedef struct {
    Map *names;
    Symbol name;
    void *meaning;
} Shadowed;

typedef struct {
    Compiler *compiler;
    const Map *constructors;
    Map variables, points; /* by spelling */
    VECTOR(Shadowed) shadowed;
} Scopes;

Symbol stg_plain_name(Symbol spelling) {
    const char *tilde = strrchr(spelling, '~');
    if (!tilde || tilde == spelling || !tilde[1] || tilde[1 + strspn(tilde + 1, "0123456789")]) return spelling;
    return symbol_intern_bytes(spelling, (size_t)(tilde - spelling));
}

void stg_split_name(Symbol spelling, Symbol *module, Symbol *name) {
    const char *whole = stg_plain_name(spelling), *rest = whole;
    for (const char *dot; isupper((unsigned char)*rest) && (dot = strchr(rest, '.')) && dot[1];) rest = dot + 1;
    *module = rest == whole ? symbol_intern("Main") : symbol_intern_bytes(whole, (size_t)(rest - 1 - whole));
    *name = symbol_intern(rest);
}

static void bind(Scopes *scopes, Map *names, Symbol name, void *meaning) {
    VECTOR_PUSH(scopes->shadowed, (Shadowed){names, name, map_get(names, name)});
    map_put(names, name, meaning);
}

static void unbind_down_to(Scopes *scopes, uint32_t depth) {
    while (scopes->shadowed.count > depth) {
        Shadowed outer = VECTOR_POP(scopes->shadowed);
        map_put(outer.names, outer.name, outer.meaning);
    }
}

/* A variable gets a note once its whole group is bound, so a namesake without one is of the same group. */
static void bind_variables(Scopes *scopes, StgVars group) {
    FOR_EACH (variable, group) {
        const StgVar *namesake = map_get(&scopes->variables, variable->name);
        if (namesake && !namesake->note && strcmp(variable->name, "_") != 0)
            diagnostic_error(scopes->compiler, variable->span, "`%s` is bound twice", variable->name);
        bind(scopes, &scopes->variables, variable->name, variable);
        variable->name = stg_plain_name(variable->name);
    }
    FOR_EACH (variable, group) variable->note = variable;
}

static StgAtom resolve_atom(Scopes *scopes, StgAtom atom) {
    const StgVar *use = stg_atom_variable(atom);
    if (!use) return atom;
    StgVar *variable = map_get(&scopes->variables, use->name);
    if (variable) return stg_variable(variable);
    StgConstructor *constructor = map_get(scopes->constructors, use->name);
    if (constructor && !constructor->fields.count) return (StgAtom){ATOM_CONSTRUCTOR, .as.constructor = constructor};
    diagnostic_error(scopes->compiler, use->span,
                     constructor ? "`%s` has fields, so it must be built by `let`" : "`%s` is not in scope", use->name);
    return atom;
}

static void resolve_atoms(Scopes *scopes, StgAtoms atoms) {
    FOR_INDEX (i, atoms) atoms.items[i] = resolve_atom(scopes, atoms.items[i]);
}

static void resolve_expr(Scopes *scopes, StgExpr *expr);

static void resolve_under(Scopes *scopes, StgVars variables, StgExpr *expr) {
    uint32_t depth = scopes->shadowed.count;
    bind_variables(scopes, variables);
    resolve_expr(scopes, expr);
    unbind_down_to(scopes, depth);
}

static void resolve_group(Scopes *scopes, StgVars binders) {
    bind_variables(scopes, binders);
    FOR_EACH (binder, binders) {
        resolve_atoms(scopes, binder->object->fields);
        if (binder->object->body) resolve_under(scopes, binder->object->parameters, binder->object->body);
    }
}

static void resolve_points(Scopes *scopes, StgJoinPoints points) {
    FOR_EACH (point, points) resolve_under(scopes, point->parameters, point->body);
}

static void resolve_join(Scopes *scopes, const StgJoin *join) {
    if (!join->is_recursive) resolve_points(scopes, join->points);
    FOR_EACH (point, join->points) {
        bind(scopes, &scopes->points, point->name, point);
        point->name = stg_plain_name(point->name);
    }
    if (join->is_recursive) resolve_points(scopes, join->points);
    resolve_expr(scopes, join->body);
}

static void resolve_jump(Scopes *scopes, StgExpr *jump) {
    Symbol name = jump->as.target->name;
    jump->as.target = map_get(&scopes->points, name);
    if (!jump->as.target) diagnostic_error(scopes->compiler, jump->span, "no join point `%s` is in scope", name);
}

/* What it binds stays in scope until the enclosing resolve_under ends. */
static void resolve_expr(Scopes *scopes, StgExpr *expr) {
    resolve_atoms(scopes, expr->atoms);
    switch (expr->kind) {
    case STG_RETURN:
    case STG_ENTER:
    case STG_APPLY:
    case STG_PRIMOP: break;
    case STG_JUMP: resolve_jump(scopes, expr); break;
    case STG_LET:
        resolve_group(scopes, expr->as.let.binders);
        resolve_expr(scopes, expr->as.let.body);
        break;
    case STG_JOIN: resolve_join(scopes, &expr->as.join); break;
    case STG_CASE:
        resolve_expr(scopes, expr->as.match.scrutinee);
        bind_variables(scopes, expr->as.match.binders);
        FOR_EACH (alternative, expr->as.match.alternatives) resolve_under(scopes, alternative.fields, alternative.body);
        break;
    }
}

static StgVar *resolve_root(Scopes *scopes, const StgVar *use) {
    StgVar *global = map_get(&scopes->variables, use->name);
    if (!global) diagnostic_error(scopes->compiler, use->span, "the program does not define `%s`", use->name);
    return global;
}

static StgVar *add_default_failure(StgProgram *program) {
    StgVar *failure = stg_new_variable(symbol_intern("Whnf.Base.runtimeFailure"), REP_EVALUATED, (Span){});
    StgVars number = VECTOR_OF(StgVars, stg_new_variable(symbol_intern("number"), REP_WORD, (Span){}));
    StgObject *function = stg_bind(failure, STG_FUNCTION, (Span){});
    function->parameters = number;
    function->body = stg_primop((Span){}, primop_get(PRIMOP_INT_TO_INTEGER), stg_variables(number));
    VECTOR_PUSH(program->globals, failure);
    return failure;
}

bool stg_resolve_scopes(Compiler *compiler, StgProgram *program, const Map *constructors) {
    Scopes scopes = {.compiler = compiler, .constructors = constructors};
    resolve_group(&scopes, program->globals);
    program->main = resolve_root(&scopes, program->main);
    program->failure = program->failure ? resolve_root(&scopes, program->failure) : add_default_failure(program);
    FOR_EACH (global, program->globals) stg_split_name(global->name, &global->module, &global->name);
    return !compiler->errors.count;
}
