#include "core/desugar/binding.h"

#include "core/desugar/call.h"
#include "core/desugar/data.h"
#include "core/desugar/expr.h"
#include "core/desugar/match.h"
#include "core/desugar/pattern.h"
#include "core/effort.h"
#include "core/modules/module.h"
#include "core/support/text.h"

/* Lazy patterns: see Note [Lazy patterns]. */

/* A pattern's variables, each with the Core variable that it is known by outside the pattern. */
typedef struct {
    Span span; /* what a failure to match reports */
    TypedPattern *pattern;
    TypedVars variables;
    CoreVars binders;
} LazyPattern;

static LazyPattern declare_pattern(Span span, TypedPattern *pattern, bool is_global) {
    LazyPattern lazy = {.span = span, .pattern = pattern};
    pattern_collect_variables(pattern, &lazy.variables);
    FOR_EACH (variable, lazy.variables) {
        const CoreExpr *reached = is_global ? variable->note : nullptr;
        VECTOR_PUSH(lazy.binders, reached ? reached->as.variable : variable_declare(variable));
        /* A lazy pattern inside a top-level one has local stand-ins for its variables. */
        if (!is_global) VECTOR_LAST(lazy.binders)->module = nullptr;
    }
    return lazy;
}

/* case value of pattern -> (the tuple of its variables) */
static CoreExpr *match_into_tuple(Desugarer *desugarer, LazyPattern lazy, CoreExpr *value, CoreConstructor *tuple) {
    Span span = lazy.pattern->span;
    Code code = {};
    match_or_fail(desugarer, &code, lazy.span, lazy.pattern, value);
    CoreExprs fields = {};
    FOR_EACH (variable, lazy.variables) VECTOR_PUSH(fields, binding_atom(desugarer, span, variable));
    FOR_EACH (variable, lazy.variables) variable_bind(variable, atom_of(lazy.binders.items[variable_index]));
    if (!tuple) return code_finish(&code, fields.items[0]);
    if (fields.count < tuple->fields.count) VECTOR_PUSH(fields, atom_absent(span));
    return code_finish(&code, core_construct(span, tuple, fields));
}

static CoreBinding selector(CoreVar *binder, const CoreExpr *whole, CoreConstructor *constructor, uint32_t index) {
    Code code = {};
    CoreVar *field = code_unpack(&code, atom_at(binder->span, whole), constructor, &rep_lazy).items[index];
    field->name = binder->name;
    return (CoreBinding){binder, code_finish(&code, atom_of(field))};
}

static CoreExpr *share(CoreBindings *bindings, LazyPattern lazy, CoreExpr *value) {
    if (core_is_atom(value)) return value;
    CoreVar *whole = variable_new("pattern", &rep_lazy, value->span);
    if (lazy.binders.count) whole->module = lazy.binders.items[0]->module;
    VECTOR_PUSH(*bindings, (CoreBinding){whole, value});
    return atom_of(whole);
}

/* Pushes bindings, each after those that it needs. Returns what to force to make the match happen, if `is_forced`. */
static CoreExpr *bind_pattern(Desugarer *desugarer, CoreBindings *bindings, LazyPattern lazy, CoreExpr *value,
                              bool is_forced) {
    Span span = span_join(lazy.pattern->span, value->span);
    if (pattern_is_flat_product(lazy.pattern)) {
        TypedConstructorPattern product = lazy.pattern->as.constructor;
        CoreExpr *whole = share(bindings, lazy, value);
        CoreVar **next = lazy.binders.items;
        FOR_EACH (field, product.fields)
            if (field->kind == TYPED_PATTERN_VARIABLE)
                VECTOR_PUSH(*bindings, selector(*next++, whole, data_constructor(product.constructor), field_index));
        return whole;
    }
    uint32_t count = lazy.binders.count;
    CoreConstructor *tuple =
        count == 1 && !is_forced ? nullptr : data_tuple_constructor(desugarer, count == 1 ? 2 : count);
    CoreExpr *matched = match_into_tuple(desugarer, lazy, value, tuple);
    matched->span = span;
    if (!tuple) {
        VECTOR_PUSH(*bindings, (CoreBinding){lazy.binders.items[0], matched});
        return nullptr;
    }
    CoreExpr *whole = share(bindings, lazy, matched);
    FOR_EACH (binder, lazy.binders) VECTOR_PUSH(*bindings, selector(binder, whole, tuple, binder_index));
    return whole;
}

void binding_desugar_lazily(Desugarer *desugarer, Code *code, Span span, TypedPattern *pattern, CoreExpr *subject) {
    LazyPattern lazy = declare_pattern(span, pattern, false);
    CoreBindings bindings = {};
    if (lazy.binders.count) bind_pattern(desugarer, &bindings, lazy, subject, false);
    FOR_EACH (binding, bindings) code_let(code, binding.binder, binding.value);
}

/* Local bindings */

static void desugar_plain(Desugarer *desugarer, Code *code, TypedBinding *binding) {
    if (binding->pattern) {
        binding_desugar_lazily(desugarer, code, binding->span, binding->pattern, expr_whole(desugarer, binding->value));
        return;
    }
    CoreExpr *value = expr_suspended(desugarer, code, binding->value);
    if (core_is_atom(value))
        variable_bind(binding->variable, value);
    else
        code_let(code, variable_declare(binding->variable), value);
}

/* The fields of a constructor join the group, so that it is built in place even when they lead back to it. */
static void bind_recursively(Desugarer *desugarer, CoreBindings *bindings, CoreVar *binder, TypedExpr *expr) {
    Code fields = {};
    CoreExpr *value = expr_suspended(desugarer, &fields, expr);
    for (CoreExpr *let = fields.start; let; let = let->as.let.body) VECTOR_APPEND(*bindings, let->as.let.bindings);
    VECTOR_PUSH(*bindings, (CoreBinding){binder, value});
}

static void desugar_recursive(Desugarer *desugarer, Code *code, const TypedGroup *group) {
    VECTOR(LazyPattern) declared = {};
    FOR_EACH (binding, group->bindings)
        VECTOR_PUSH(declared, binding->pattern
                                  ? declare_pattern(binding->span, binding->pattern, false)
                                  : (LazyPattern){.binders = VECTOR_OF(CoreVars, variable_declare(binding->variable))});
    CoreBindings bindings = {};
    CoreExprs banged = {};
    FOR_EACH (binding, group->bindings) {
        LazyPattern lazy = declared.items[binding_index];
        if (!binding->pattern) {
            bind_recursively(desugarer, &bindings, lazy.binders.items[0], binding->value);
            continue;
        }
        bool is_banged = binding->pattern->kind == TYPED_PATTERN_BANG;
        CoreExpr *whole = bind_pattern(desugarer, &bindings, lazy, expr_whole(desugarer, binding->value), is_banged);
        if (is_banged) VECTOR_PUSH(banged, whole);
    }
    if (bindings.count) code_let_recursive(code, group->bindings.items[0]->span, bindings);
    FOR_EACH (whole, banged) code_force(code, "value", &rep_lazy, whole);
}

void binding_desugar_groups(Desugarer *desugarer, Code *code, TypedGroups groups) {
    FOR_EACH (group, groups) {
        TypedBinding *first = group->bindings.items[0];
        if (group->is_recursive)
            desugar_recursive(desugarer, code, group);
        else if (group->is_strict)
            match_or_fail(desugarer, code, first->span, first->pattern, expr_value(desugarer, code, first->value));
        else
            desugar_plain(desugarer, code, first);
    }
}

/* Top-level bindings */

/* The optimiser may put the twin of a list function in its place, and finds it by name. */
static bool reach_fused_twin(Desugarer *desugarer, const TypedVar *variable) {
    if (!desugarer->compiler->optimisation || variable->module != desugarer->base_module) return false;
    const char *twin = text_format("%s%s", variable->name, name_is_operator(variable->name) ? "~" : "Fused");
    return base_find_value(desugarer->compiler, twin) && call_base(desugarer, variable->span, twin, (CoreExprs){});
}

static TypedExpr *alias_target(Desugarer *desugarer, TypedVar *variable) {
    if (span_is_users(variable->span) || variable->inlining == INLINE_NEVER) return nullptr;
    TypedBinding *binding = checker_definition(desugarer->checker, variable);
    return desugarer->compiler->errors.count || binding->pattern ? nullptr : call_alias(desugarer, binding->value);
}

/* A library binding like `otherwise = True` or `mappend = (<>)` is only another name, and costs no indirection.
 * The variable is declared before its target is looked at, which ends a cycle of them. */
static void reach_global(Desugarer *desugarer, TypedVar *variable) {
    CoreVar *binder = variable_declare(variable);
    TypedExpr *target = reach_fused_twin(desugarer, variable) ? nullptr : alias_target(desugarer, variable);
    if (!target) {
        VECTOR_PUSH(desugarer->pending_globals, variable);
        return;
    }
    CoreExpr *atom = expr_whole(desugarer, target);
    if (atom->kind == CORE_VARIABLE && atom->as.variable == binder)
        VECTOR_PUSH(desugarer->bindings, (CoreBinding){binder, atom});
    variable_bind(variable, atom);
}

CoreExpr *binding_atom(Desugarer *desugarer, Span span, TypedVar *variable) {
    if (!variable->note && !variable->module)
        INTERNAL_ERROR("%s: `%s` is not bound", span_describe(span), variable->name);
    if (!variable->note) reach_global(desugarer, variable);
    return atom_at(span, variable->note);
}

void binding_desugar_global(Desugarer *desugarer, TypedVar *variable) {
    TypedBinding *binding = checker_definition(desugarer->checker, variable);
    if (desugarer->compiler->errors.count || map_get(&desugarer->desugared_patterns, binding)) return;
    desugarer->module = variable->module;
    effort_renew(desugarer->compiler, variable->span);
    if (!binding->pattern) {
        const CoreExpr *atom = variable->note;
        VECTOR_PUSH(desugarer->bindings, (CoreBinding){atom->as.variable, expr_whole(desugarer, binding->value)});
        return;
    }
    map_put(&desugarer->desugared_patterns, binding, binding);
    LazyPattern lazy = declare_pattern(binding->span, binding->pattern, true);
    bind_pattern(desugarer, &desugarer->bindings, lazy, expr_whole(desugarer, binding->value), false);
}
