#include "core/optimise/optimise.h"

#include "core/ir/lint.h"
#include "core/optimise/occurrence.h"
#include "core/optimise/optimiser.h"

typedef enum {
#define PASS(id, name, function) id,
#include "core/optimise/passes.def"
#undef PASS
} PassId;

static const struct {
    const char *name;
    Pass *run;
} passes[] = {
#define PASS(id, name, function) {name, function},
#include "core/optimise/passes.def"
#undef PASS
};

enum { LONGEST_PHASE = 8 };

/* Each phase runs its passes, then the simplifier. */
static const PassId pipeline[][LONGEST_PHASE] = {
    [PHASE_OVERLOADING] = {PIECES, UNPACK, HOIST, LOCALISE},
    [PHASE_FUSION] = {HOIST, LOCALISE, LOOPS, ARITY},
    [PHASE_LISTS] = {LOOPS},
    [PHASE_FUNCTIONS] = {LOCALISE, LOOPS, ARITY, SINK},
    [PHASE_ARGUMENTS] = {LOOPS, SINK, INVARIANTS, VALUES, DEMANDS},
    [PHASE_RESULTS] = {RESULTS},
    [PHASE_ARGUMENTS_AGAIN] = {LOOPS, HOIST, SINK, VALUES, UNPACK, DEMANDS},
    [PHASE_RESULTS_AGAIN] = {RESULTS, LOOPS},
    [PHASE_LAST] = {STRINGS, SINK, UNFOLD, UNROLL},
};

static const char *const feature_names[] = {
    [FEATURE_INLINE] = "inline",
    [FEATURE_SINGLE_CALLS] = "single-calls",
    [FEATURE_SPECIALISE] = "specialise",
    [FEATURE_PATTERNS] = "patterns",
    [FEATURE_FUSE] = "fuse",
    [FEATURE_REUSE] = "reuse",
    [FEATURE_COMMON_CALLS] = "common-calls",
    [FEATURE_CHOICES] = "choices",
    [FEATURE_PRODUCTS] = "products",
};

Strings optimise_pass_names() {
    Strings names = {};
    for (size_t i = 0; i < COUNT_OF(feature_names); i++) VECTOR_PUSH(names, feature_names[i]);
    for (size_t i = 0; i < COUNT_OF(passes); i++)
        if (passes[i].name) VECTOR_PUSH(names, passes[i].name);
    return names;
}

/* See Note [The program is one expression]. The first two roots are `main` and `failure`. */

enum { PROGRAM_ROOTS = 2 };

static CoreExpr *roots_tuple(CoreExprs roots) {
    Reps reps = {};
    FOR_INDEX (i, roots) VECTOR_PUSH(reps, &rep_lazy);
    return core_tuple((Span){}, rep_tuple(reps), roots);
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

static CoreExpr *nest(const Optimiser *optimiser, const CoreProgram *program) {
    CoreBindings bindings = VECTOR_COPY(program->bindings);
    VECTOR_PUSH(bindings, make_entry(program->main));
    CoreVars roots = VECTOR_OF(CoreVars, VECTOR_LAST(bindings).binder, program->failure);
    VECTOR_APPEND(roots, optimiser->magic.fusion_roots);
    return occurrence_analyse(core_let_recursive((Span){}, bindings, roots_tuple(tree_atoms(roots))));
}

static CoreExpr *drop_fusion_roots(CoreExpr *program) {
    CoreExpr **roots = &program;
    while ((*roots)->kind == CORE_LET) roots = &(*roots)->as.let.body;
    *roots = roots_tuple(VECTOR_SLICE((*roots)->as.tuple.fields, 0, PROGRAM_ROOTS));
    return program;
}

static CoreExpr *run(Optimiser *optimiser, PassId id, CoreExpr *program) {
    const char *name = passes[id].name;
    if (!compiler_runs_pass(optimiser->compiler, name)) return program;
    program = occurrence_analyse(passes[id].run(optimiser, program));
    if (optimiser->compiler->lint)
        core_lint(flatten(program), symbol_format("%s in phase %d", name ? name : "the simplifier", optimiser->phase));
    return program;
}

CoreProgram *optimise_program(Compiler *compiler, CoreProgram *program) {
    if (!compiler->optimisation) return program;
    Optimiser optimiser = {compiler, .magic = library_find_magic(program)};
    for (size_t i = 0; i < COUNT_OF(feature_names); i++)
        optimiser.features[i] = compiler_runs_pass(compiler, feature_names[i]);
    CoreExpr *whole = nest(&optimiser, program);
    optimiser.source_size = tree_size(whole, UINT32_MAX);
    for (; optimiser.phase < COUNT_OF(pipeline); optimiser.phase++) {
        const PassId *phase = pipeline[optimiser.phase];
        if (optimiser.phase == PHASE_FUNCTIONS) whole = drop_fusion_roots(whole);
        for (size_t i = 0; i < LONGEST_PHASE && phase[i] != SIMPLIFY; i++) whole = run(&optimiser, phase[i], whole);
        whole = run(&optimiser, SIMPLIFY, whole);
    }
    return flatten(run(&optimiser, SPECULATE, whole));
}
