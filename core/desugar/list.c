#include "core/desugar/list.h"

#include "core/desugar/call.h"
#include "core/desugar/data.h"
#include "core/desugar/expr.h"
#include "core/desugar/match.h"

/* Literals */

/* A longer literal is a table. Its constant cells are static data, and the others are built this many at a time, so
 * that no function grows with its length. */
enum { LONGEST_RUN = 32 };

static bool is_closed(const CoreExpr *value) {
    if (value->kind == CORE_VARIABLE) return value->as.variable->module;
    if (value->kind != CORE_CONSTRUCT) return value->kind == CORE_LITERAL;
    FOR_EACH (field, value->as.construct.fields)
        if (!is_closed(field)) return false;
    return true;
}

/* Moves each `let` of a closed constructor to the top level, and the others on to `code`. */
static void hoist_constants(Desugarer *desugarer, Code *code, const CoreExpr *lets) {
    for (; lets; lets = lets->as.let.body) {
        CoreBinding first = lets->as.let.bindings.items[0];
        if (lets->as.let.is_recursive) {
            code_let_recursive(code, lets->span, lets->as.let.bindings);
        } else if (is_closed(first.value)) {
            first.binder->module = desugarer->module;
            VECTOR_PUSH(desugarer->bindings, first);
        } else {
            code_let(code, first.binder, first.value);
        }
    }
}

static Span span_from(const TypedExpr *element, const TypedExpr *list) { return span_join(element->span, list->span); }

static CoreExpr *table(Desugarer *desugarer, TypedExpr *expr) {
    Code run = {};
    CoreExpr *list = data_nil(desugarer, expr->span);
    FOR_EACH_REVERSED (element, expr->as.elements) {
        Code cell = {};
        CoreExpr *head = expr_atom(desugarer, &cell, element);
        list = code_allocate(&cell, "cell", data_cons(desugarer, span_from(element, expr), head, list));
        hoist_constants(desugarer, &run, cell.start);
        if (!run.start || !element_index || element_index % LONGEST_RUN) continue;
        CoreExpr *rest = code_finish(&run, list);
        rest->span = span_from(element, expr);
        run = (Code){};
        list = code_allocate(&run, "rest", rest);
    }
    return code_finish(&run, list);
}

CoreExpr *list_literal(Desugarer *desugarer, Code *code, TypedExpr *expr) {
    if (expr->as.elements.count > LONGEST_RUN) return table(desugarer, expr);
    CoreExpr *list = data_nil(desugarer, expr->span);
    FOR_EACH_REVERSED (element, expr->as.elements) {
        CoreExpr *tail = code_allocate(code, "cell", list);
        list = data_cons(desugarer, element_index ? span_from(element, expr) : expr->span,
                         expr_atom(desugarer, code, element), tail);
    }
    return list;
}

/* Comprehensions */

typedef struct {
    Desugarer *desugarer;
    const TypedExpr *expr;
    CoreVar *cons; /* the parameter of the function that `build` takes, when the result may fuse */
} Comprehension;

/* The list that follows the elements at hand: `loop list`, or with no loop just `list`. */
typedef struct {
    CoreVar *loop;
    CoreExpr *list;
} Rest;

static CoreExpr *comprehend(const Comprehension *whole, Code *code, uint32_t from, Rest rest);

static CoreExpr *rest_value(Rest rest, Span span) {
    CoreExpr *list = atom_at(span, rest.list);
    return rest.loop ? core_apply(span, core_variable(span, rest.loop), VECTOR_OF(CoreExprs, list)) : list;
}

static void skip_on_failure(Fallback *fallback, Span span, Rest rest) {
    Code failed;
    if (fallback_close(fallback, span, &failed)) code_finish(&failed, rest_value(rest, span));
}

/* What one item of the generator at `index` contributes, in front of `rest`. */
static CoreExpr *draw(const Comprehension *whole, uint32_t index, CoreVar *item, Rest rest) {
    TypedPattern *pattern = whole->expr->as.comprehension.qualifiers.items[index].pattern;
    Code code = {};
    Fallback fallback = fallback_open(&code);
    match_pattern(whole->desugarer, &code, pattern, atom_of(item), &fallback);
    code_finish(&code, comprehend(whole, &code, index + 1, rest));
    skip_on_failure(&fallback, pattern->span, rest);
    return code.start;
}

/* listFoldr (\item later -> ...) rest source */
static CoreExpr *generate_by_fold(const Comprehension *whole, Code *code, uint32_t index, Rest rest) {
    TypedQualifier generator = whole->expr->as.comprehension.qualifiers.items[index];
    Span span = whole->expr->span;
    CoreExpr *source = expr_atom(whole->desugarer, code, generator.expr);
    CoreVar *item = match_binder(generator.pattern, "item", &rep_lazy), *later = variable_new("later", &rep_lazy, span);
    CoreExpr *step =
        core_lambda(span, VECTOR_OF(CoreVars, item, later), draw(whole, index, item, (Rest){.list = atom_of(later)}));
    step = code_allocate(code, "generator", step);
    return call_base(whole->desugarer, span, "listFoldr", VECTOR_OF(CoreExprs, step, rest_value(rest, span), source));
}

/* let loop items = case items of { [] -> rest; item : later -> ... } in loop source */
static CoreExpr *generate_by_loop(const Comprehension *whole, Code *code, uint32_t index, Rest rest) {
    Desugarer *desugarer = whole->desugarer;
    TypedQualifier generator = whole->expr->as.comprehension.qualifiers.items[index];
    Span span = whole->expr->span;
    CoreExpr *source = expr_atom(desugarer, code, generator.expr);
    CoreVar *loop = variable_new("generator", &rep_lazy, span), *items = variable_new("items", &rep_lazy, span);
    CoreVar *item = match_binder(generator.pattern, "item", &rep_lazy), *later = variable_new("later", &rep_lazy, span);
    CoreConstructor **list = data_type(checker_list(desugarer->checker))->constructors.items;
    CoreAlternative end = {MATCH_CONSTRUCTOR, list[0], .body = rest_value(rest, span)};
    CoreAlternative more = {MATCH_CONSTRUCTOR, list[1], .fields = VECTOR_OF(CoreVars, item, later),
                            .body = draw(whole, index, item, (Rest){loop, atom_of(later)})};
    CoreExpr *body = core_case(span, atom_of(items), variable_new("items", &rep_evaluated, span),
                               VECTOR_OF(CoreAlternatives, end, more));
    CoreExpr *function = core_lambda(span, VECTOR_OF(CoreVars, items), body);
    code_let_recursive(code, span, VECTOR_OF(CoreBindings, {loop, function}));
    return rest_value((Rest){loop, source}, span);
}

static CoreExpr *yield(const Comprehension *whole, Code *code, Rest rest) {
    Span span = whole->expr->span;
    CoreExpr *head = expr_atom(whole->desugarer, code, whole->expr->as.comprehension.element);
    CoreExpr *tail = code_allocate(code, "rest", rest_value(rest, span));
    if (!whole->cons) return data_cons(whole->desugarer, span, head, tail);
    return core_apply(span, atom_of(whole->cons), VECTOR_OF(CoreExprs, head, tail));
}

/* The qualifiers from `from` on. */
static CoreExpr *comprehend(const Comprehension *whole, Code *code, uint32_t from, Rest rest) {
    TypedQualifiers qualifiers = whole->expr->as.comprehension.qualifiers;
    if (from == qualifiers.count) return yield(whole, code, rest);
    if (qualifiers.items[from].kind == QUALIFIER_BIND)
        return whole->cons ? generate_by_fold(whole, code, from, rest) : generate_by_loop(whole, code, from, rest);
    Code guarded = {};
    Fallback fallback = fallback_open(&guarded);
    match_guard(whole->desugarer, &guarded, qualifiers.items[from], &fallback);
    code_finish(&guarded, comprehend(whole, &guarded, from + 1, rest));
    skip_on_failure(&fallback, whole->expr->span, rest);
    return guarded.start;
}

CoreExpr *list_comprehension(Desugarer *desugarer, Code *code, TypedExpr *expr) {
    Span span = expr->span;
    Comprehension whole = {desugarer, .expr = expr};
    if (!desugarer->compiler->optimisation)
        return comprehend(&whole, code, 0, (Rest){.list = data_nil(desugarer, span)});
    whole.cons = variable_new("cons", &rep_lazy, span);
    CoreVar *nil = variable_new("nil", &rep_lazy, span);
    Code inside = {};
    CoreExpr *body = code_finish(&inside, comprehend(&whole, &inside, 0, (Rest){.list = atom_of(nil)}));
    CoreExpr *producer =
        code_allocate(code, "comprehension", core_lambda(span, VECTOR_OF(CoreVars, whole.cons, nil), body));
    return call_base(desugarer, span, "build", VECTOR_OF(CoreExprs, producer));
}
