#include "core/optimise/optimise.h"

#include "core/ir/lint.h"
#include "core/ir/print.h"
#include "core/optimise/occurrence.h"
#include "core/optimise/optimiser.h"
#include "core/support/map.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *name;
    Pass *run;
} Step;

static Pass allow_single_calls, allow_reuse, allow_patterns, end_fusion, drop_fusion_roots;

static const Step simplify = {NULL, simplify_program};
static const Step unfuse = {NULL, end_fusion};
static const Step drop_roots = {NULL, drop_fusion_roots};
static const Step strings = {"strings", expand_strings};
static const Step single_calls = {"single-calls", allow_single_calls};
static const Step pieces = {"pieces", cut_into_pieces};
static const Step reuse = {"reuse", allow_reuse};
static const Step patterns = {"patterns", allow_patterns};
static const Step unpack = {"unpack", unpack_strict_fields};
static const Step localise = {"localise", localise_constants};
static const Step loops = {"loops", make_loops};
static const Step arity = {"arity", raise_arities};
static const Step invariants = {"invariants", pass_loop_invariants};
static const Step unfold = {"unfold", unfold_recursion};
static const Step hoist = {"hoist", hoist_invariants};
static const Step sink = {"sink", sink_lets};
static const Step demands = {"demands", exploit_demands};
static const Step values = {"values", find_values};
static const Step results = {"results", return_unboxed};
static const Step unroll = {"unroll", unroll_producers};
static const Step speculate = {"speculate", speculate_thunks};

/* clang-format off */
static const Step *const pipeline[] = {
    &pieces,
    &unpack, &hoist, &localise, &simplify,                       /* overloading goes, and most lists are fused */
    &single_calls, &hoist, &localise, &loops, &arity, &simplify, /* the rest are fused across functions */
    &unfuse, &loops, &simplify,                          /* higher-order functions meet their arguments */
    &drop_roots, &localise, &loops, &arity, &sink, &simplify,
    &loops, &sink, &invariants, &values, &demands, &simplify,                /* boxes and thunks go */
    &results, &patterns, &simplify,
    &loops, &hoist, &sink, &values, &unpack, &demands, &simplify,
    &results, &loops, &reuse, &simplify,
    &strings, &sink, &unfold, &unroll, &simplify, &speculate,
};
/* clang-format on */

/* These are parts of the simplifier. */
static const char *const features[] = {"inline", "specialise", "fuse"};

Strings optimise_pass_names(void) {
    Strings names = {0};
    Map seen = {0};
    for (size_t i = 0; i < COUNT_OF(features); i++) VECTOR_PUSH(names, features[i]);
    for (size_t i = 0; i < COUNT_OF(pipeline); i++) {
        if (pipeline[i]->name && !map_get(&seen, pipeline[i])) VECTOR_PUSH(names, pipeline[i]->name);
        map_put(&seen, pipeline[i], pipeline[i]);
    }
    return names;
}

/* See Note [The program is one expression]. The first two roots are `main` and `failure`. */

enum { PROGRAM_ROOTS = 2 };

static CoreExpr *roots_tuple(CoreExprs roots) {
    Reps reps = {0};
    FOR_INDEX (i, roots) VECTOR_PUSH(reps, &rep_lazy);
    return core_tuple((Span){0}, rep_tuple(reps), roots);
}

static CoreProgram *flatten(const CoreExpr *program) {
    CoreProgram *flat = NEW(CoreProgram);
    for (; program->kind == CORE_LET; program = program->as.let.body)
        VECTOR_APPEND(flat->bindings, program->as.let.bindings);
    flat->main = program->as.tuple.fields.items[0]->as.variable;
    flat->failure = program->as.tuple.fields.items[1]->as.variable;
    return flat;
}

/* \s -> main s, which runs once */
static CoreBinding make_entry(CoreVar *main) {
    CoreVar *state = tree_parameter_for(tree_filler(main->span, &rep_void));
    state->is_one_shot = true;
    CoreExpr *body = core_apply(main->span, tree_atom(main), VECTOR_OF(CoreExprs, tree_atom(state)));
    return (CoreBinding){core_clone_variable(main), core_lambda(main->span, VECTOR_OF(CoreVars, state), body)};
}

/* The library's part */

static CoreVar *find(const Map *base, const char *name) { return map_get(base, symbol_intern(name)); }

static Map index_base_module(const CoreProgram *program) {
    Map base = {0};
    Symbol module = symbol_intern("Whnf.Base");
    FOR_EACH (binding, program->bindings)
        if (binding.binder->module == module) map_put(&base, binding.binder->name, binding.binder);
    return base;
}

static void find_constructors(void *context, CoreExpr **slot) {
    Magic *magic = context;
    CoreConstructor *constructor = (*slot)->kind == CORE_CONSTRUCT ? (*slot)->as.construct.constructor : NULL;
    if (constructor && !strcmp(constructor->name, ":")) magic->cons = constructor;
    if (constructor && !strcmp(constructor->name, "C#")) magic->character = constructor;
    tree_visit_children(*slot, find_constructors, magic);
}

/* Fusion writes calls of these, so they stay alive until it ends. See Note [Twins]. */
static void add_fusion_roots(const Magic *magic, const Map *base, const CoreProgram *program, CoreExprs *roots) {
    VECTOR_PUSH(*roots, tree_atom(magic->foldr));
    VECTOR_PUSH(*roots, tree_atom(magic->append));
    FOR_EACH (binding, program->bindings) {
        Symbol name = binding.binder->name;
        if (map_get(base, name) != binding.binder) continue;
        CoreVar *twin = map_get(base, symbol_format(isalpha((unsigned char)*name) ? "%sFused" : "%s~", name));
        if (twin) VECTOR_PUSH(*roots, tree_atom(facts_of(binding.binder)->twin = twin));
    }
}

static CoreExpr *end_fusion(Optimiser *optimiser, CoreExpr *program) {
    optimiser->is_fusing = false;
    return program;
}

static CoreExpr *drop_fusion_roots(Optimiser *optimiser, CoreExpr *program) {
    CoreExpr **roots = &program;
    while ((*roots)->kind == CORE_LET) roots = &(*roots)->as.let.body;
    *roots = roots_tuple(VECTOR_SLICE((*roots)->as.tuple.fields, 0, PROGRAM_ROOTS));
    optimiser->has_fusion_roots = false;
    return program;
}

static CoreExpr *allow_patterns(Optimiser *optimiser, CoreExpr *program) {
    optimiser->specialises_on_constructors = true;
    return program;
}

static CoreExpr *allow_reuse(Optimiser *optimiser, CoreExpr *program) {
    optimiser->reuses_constructors = true;
    return program;
}

static CoreExpr *allow_single_calls(Optimiser *optimiser, CoreExpr *program) {
    optimiser->inlines_single_calls = true;
    return program;
}

/* Whether `catch#` can be reached other than through `runMain`. */

typedef struct {
    Map unvisited; /* CoreVar -> its value */
    bool is_found;
} HandlerSearch;

static void search_for_handler(void *context, CoreExpr **slot) {
    HandlerSearch *search = context;
    CoreExpr *expr = *slot, *value = tree_variable(expr) ? map_get(&search->unvisited, expr->as.variable) : NULL;
    search->is_found |= expr->kind == CORE_PRIMOP && expr->as.primop.primop->id == PRIMOP_CATCH;
    if (value) map_put(&search->unvisited, expr->as.variable, NULL);
    if (value) search_for_handler(search, &value);
    tree_visit_children(expr, search_for_handler, search);
}

static bool has_handlers(const CoreProgram *program, const CoreVar *run_main) {
    HandlerSearch search = {0};
    FOR_EACH (binding, program->bindings)
        if (binding.binder != run_main) map_put(&search.unvisited, binding.binder, binding.value);
    search_for_handler(&search, &(CoreExpr *){tree_atom(program->main)});
    return search.is_found;
}

static CoreExpr *prepare(Optimiser *optimiser, const CoreProgram *program) {
    Map base = index_base_module(program);
    optimiser->magic = (Magic){find(&base, "build"),
                               find(&base, "augment"),
                               find(&base, "listFoldr"),
                               find(&base, "++"),
                               find(&base, "oneShot"),
                               find(&base, "lazy"),
                               .unpack = find(&base, "unpackCString#")};
    FOR_EACH (binding, program->bindings)
        if (find(&base, binding.binder->name) == binding.binder &&
            !(optimiser->magic.cons && optimiser->magic.character))
            find_constructors(&optimiser->magic, &binding.value);
    optimiser->has_handlers = has_handlers(program, find(&base, "runMain"));
    optimiser->is_fusing = optimiser->has_fusion_roots =
        optimiser->magic.foldr && compiler_runs_pass(optimiser->compiler, "fuse");

    CoreBindings bindings = VECTOR_COPY(program->bindings);
    VECTOR_PUSH(bindings, make_entry(program->main));
    CoreExprs roots = VECTOR_OF(CoreExprs, tree_atom(VECTOR_LAST(bindings).binder), tree_atom(program->failure));
    if (optimiser->is_fusing) add_fusion_roots(&optimiser->magic, &base, program, &roots);
    CoreExpr *whole = occurrence_analyse(core_let_recursive((Span){0}, bindings, roots_tuple(roots)));
    optimiser->source_size = tree_size(whole, UINT32_MAX);
    return whole;
}

CoreProgram *optimise_program(Compiler *compiler, CoreProgram *program) {
    if (!compiler->optimisation) return program;
    Optimiser optimiser = {compiler, .may_inline = compiler_runs_pass(compiler, "inline"),
                           .may_specialise = compiler_runs_pass(compiler, "specialise")};
    CoreExpr *whole = prepare(&optimiser, program);
    const char *stop = getenv("OPT_STOP"); // DEBUG
    for (size_t i = 0; i < COUNT_OF(pipeline); i++) {
        const Step *step = pipeline[i];
        if (stop && step->run != drop_fusion_roots && i >= (size_t)atoi(stop)) continue; // DEBUG
        if (!compiler_runs_pass(compiler, step->name)) continue;
        whole = occurrence_analyse(step->run(&optimiser, whole));
        if (compiler->lint)
            core_lint(flatten(whole), symbol_format("%s (step %zu)", step->name ? step->name : "simplify", i + 1));
    }
    return flatten(whole);
}
