#include "core/desugar/fallback.h"

Fallback fallback_open(Code *code) { return (Fallback){.scope = code_hole(code)}; }

void fallback_from(Fallback *fallback, CoreExpr **hole) { VECTOR_PUSH(fallback->holes, hole); }

bool fallback_close(Fallback *fallback, Span span, Code *next) {
    if (!fallback->holes.count) return false;
    if (fallback->holes.count == 1) {
        *next = code_at(fallback->holes.items[0]);
        return true;
    }
    CoreVar *label = variable_new("otherwise", &rep_lazy, span);
    FOR_EACH (hole, fallback->holes) *hole = core_jump(span, label, (CoreExprs){});
    CoreExpr *point = core_lambda(span, (CoreVars){}, nullptr);
    *fallback->scope = core_join(span, false, VECTOR_OF(CoreBindings, {label, point}), *fallback->scope);
    *next = code_at(&point->as.lambda.body);
    return true;
}
