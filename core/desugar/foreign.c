#include "core/desugar/foreign.h"

#include "core/desugar/data.h"

/* A marshallable type is unlifted, or a box around one field that is marshallable, or else Bool or (). */
static DataConstructor *box_of(Type *type) {
    DataConstructor *first = type_constructor_of(type)->constructors.items[0];
    return first->fields.count ? first : nullptr;
}

static CoreExpr *unbox(Code *code, Type *type, CoreExpr *value) {
    type = data_without_newtypes(type);
    if (type_is_unlifted(type)) return value;
    DataConstructor *box = box_of(type);
    if (box)
        return unbox(code, box->fields.items[0].type,
                     atom_of(code_unpack(code, value, data_constructor(box), &rep_lazy).items[0]));
    CoreExprs flag = VECTOR_OF(CoreExprs, code_force(code, "flag", &rep_lazy, value));
    return code_force(code, "flag", &rep_word, core_primop(value->span, primop_get(PRIMOP_DATA_TO_TAG), flag));
}

static CoreExpr *rebox(Code *code, Type *type, CoreExpr *raw) {
    type = data_without_newtypes(type);
    if (type_is_unlifted(type)) return raw;
    DataConstructor *box = box_of(type);
    if (!box) return code_force(code, "result", &rep_lazy, data_from_tag(raw->span, type_constructor_of(type), raw));
    CoreExprs fields = VECTOR_OF(CoreExprs, rebox(code, box->fields.items[0].type, raw));
    return code_allocate(code, "result", core_construct(raw->span, data_constructor(box), fields));
}

static CoreExpr *unit(Desugarer *desugarer, Span span) {
    return core_construct(span, data_tuple_constructor(desugarer, 0), (CoreExprs){});
}

static CoreExpr *pure_result(Desugarer *desugarer, Code *code, Type *type, CoreExpr *call) {
    const Rep *rep = call->as.primop.primop->result;
    CoreExpr *raw = code_force(code, "result", rep, call);
    return rep->kind == REP_VOID ? unit(desugarer, call->span) : rebox(code, type, raw);
}

/* `action` is IO of the result, perhaps under newtypes. */
static CoreExpr *action_result(Desugarer *desugarer, Code *code, Type *action, CoreExpr *call) {
    const Rep *rep = call->as.primop.primop->result;
    Type *state, *pair;
    type_split_function(data_without_newtypes(action), &state, &pair);
    CoreExprs results = {};
    if (rep->kind == REP_VOID) {
        results = VECTOR_OF(CoreExprs, code_force(code, "state", rep, call), unit(desugarer, call->span));
    } else {
        results = atoms_of(code_unpack(code, call, nullptr, rep));
        results.items[1] = rebox(code, type_arguments(pair).items[1], results.items[1]);
    }
    return core_tuple(call->span, type_rep(pair), results);
}

CoreExpr *foreign_desugar(Desugarer *desugarer, const TypedExpr *expr) {
    const char *signature = expr->as.foreign.c_signature;
    bool has_effect = expr->as.foreign.has_effect;
    Code code = {};
    CoreVars parameters = {};
    CoreExprs arguments = {};
    Type *parameter, *result = type_without_forall(expr->type);
    while (signature[parameters.count + 1] && type_split_function(data_without_newtypes(result), &parameter, &result)) {
        VECTOR_PUSH(parameters, variable_new("argument", type_rep(parameter), expr->span));
        VECTOR_PUSH(arguments, unbox(&code, parameter, atom_of(VECTOR_LAST(parameters))));
    }
    if (has_effect) {
        VECTOR_PUSH(parameters, variable_new("state", &rep_void, expr->span));
        VECTOR_PUSH(arguments, atom_of(VECTOR_LAST(parameters)));
    }
    CoreExpr *call = core_primop(expr->span, primop_foreign(expr->as.foreign.c_name, signature, has_effect), arguments);
    CoreExpr *last =
        has_effect ? action_result(desugarer, &code, result, call) : pure_result(desugarer, &code, result, call);
    return function_of(expr->span, parameters, code_finish(&code, last));
}
