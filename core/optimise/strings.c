/* core/optimise/strings.c: a short string literal becomes a constant list, which is built by nobody and needs no code.
 * Its length is bounded, so keeping it is safe for space. Messages on the way to a failure stay packed. */
#include "core/optimise/optimiser.h"

#include "core/support/map.h"

enum { LONGEST_STRING = 48, ASCII_CHARACTERS = 128 };

typedef struct {
    const Magic *magic;
    CoreExpr *characters[ASCII_CHARACTERS];
    Map lists; /* Symbol -> atom */
    CoreBindings constants;
} Expander;

static CoreExpr *name_constant(Expander *expander, CoreExpr *value) {
    CoreVar *name = core_new_variable(symbol_intern("literal"), &rep_lazy, expander->magic->unpack->span);
    name->module = expander->magic->unpack->module;
    VECTOR_PUSH(expander->constants, (CoreBinding){name, value});
    return tree_atom(name);
}

static CoreExpr *character(Expander *expander, Span span, unsigned char code) {
    CoreExpr **atom = &expander->characters[code];
    CoreExprs field = VECTOR_OF(CoreExprs, core_word(span, code));
    return *atom ? *atom : (*atom = name_constant(expander, core_construct(span, expander->magic->character, field)));
}

static CoreExpr *list_atom(Expander *expander, Span span, const char *text);

static CoreExpr *list_value(Expander *expander, Span span, const char *text) {
    CoreConstructor *cons = expander->magic->cons;
    if (!*text) return core_construct(span, cons->type->constructors.items[!cons->index], (CoreExprs){});
    return core_construct(span, cons,
                          VECTOR_OF(CoreExprs, character(expander, span, *text), list_atom(expander, span, text + 1)));
}

static CoreExpr *list_atom(Expander *expander, Span span, const char *text) {
    if (!*text) return list_value(expander, span, text);
    Symbol key = symbol_intern(text);
    if (!map_get(&expander->lists, key))
        map_put(&expander->lists, key, name_constant(expander, list_value(expander, span, text)));
    return map_get(&expander->lists, key);
}

static void visit(void *context, CoreExpr **slot) {
    Expander *expander = context;
    CoreExpr *expr = *slot;
    if (tree_diverges(expr)) return;
    tree_visit_children(expr, visit, expander);
    if (tree_callee(expr) != expander->magic->unpack || expr->as.apply.arguments.items[0]->kind != CORE_LITERAL) return;
    Literal literal = expr->as.apply.arguments.items[0]->as.literal;
    if (literal.kind != LITERAL_STRING || literal.as.string.length > LONGEST_STRING) return;
    for (const char *byte = literal.as.string.bytes; *byte; byte++)
        if ((unsigned char)*byte >= ASCII_CHARACTERS) return;
    *slot = list_value(expander, expr->span, literal.as.string.bytes);
}

CoreExpr *expand_strings(Optimiser *optimiser, CoreExpr *program) {
    Expander expander = {.magic = &optimiser->magic};
    if (!expander.magic->unpack) return program;
    visit(&expander, &program);
    return expander.constants.count ? core_let_recursive(program->span, expander.constants, program) : program;
}
