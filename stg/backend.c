#include "stg/backend.h"

#include "stg/instrument/check.h"
#include "stg/ir/lint.h"
#include "stg/ir/walk.h"
#include "stg/machine/lower.h"
#include "stg/passes/appends.h"
#include "stg/passes/captures.h"
#include "stg/passes/convert.h"
#include "stg/passes/delay.h"
#include "stg/passes/divergence.h"
#include "stg/passes/invariant.h"
#include "stg/passes/lift.h"
#include "stg/passes/cells.h"
#include "stg/passes/hoist.h"
#include "stg/passes/share.h"
#include "stg/passes/liveness.h"
#include "stg/passes/pragmas.h"
#include "stg/passes/open.h"
#include "stg/passes/spines.h"
#include "stg/passes/tags.h"

#include <string.h>

typedef struct {
    const char *name;
    void (*run)(StgProgram *program);
} Optimisation;

/* Those of -O1. The second kind makes what no .stg file can say, and so is part of making machine code. */
static const Optimisation optimisations[] = {{"early-matches", stg_hoist_invariants},
                                             {"late-constructors", stg_delay_constructors}};
static const Optimisation machine_optimisations[] = {
    {"appends", stg_rotate_appends}, {"spines", stg_loop_spines}, {"open-thunks", stg_open_thunks}};

Strings backend_pass_names() {
    Strings names = {};
    for (size_t i = 0; i < COUNT_OF(optimisations); i++) VECTOR_PUSH(names, optimisations[i].name);
    for (size_t i = 0; i < COUNT_OF(machine_optimisations); i++) VECTOR_PUSH(names, machine_optimisations[i].name);
    return names;
}

static void check(const Compiler *compiler, StgProgram *program, const char *pass) {
    if (compiler->lint) stg_lint(program, pass);
}

static bool shares_closures(const Conventions *conventions) {
    return conventions->closures == CLOSURES_AUTO || conventions->closures == CLOSURES_SHARED;
}

static Lifting lifting_of(const Conventions *conventions) {
    if (conventions->closures == CLOSURES_AUTO) return LIFT_WHERE_IT_PAYS;
    return conventions->closures == CLOSURES_LIFTED ? LIFT_WHERE_POSSIBLE : LIFT_NO_VARIABLES;
}

StgProgram *backend_make_stg(Compiler *compiler, CoreProgram *program, const BackendOptions *options) {
    StgProgram *stg = stg_convert(program, &options->conventions);
    check(compiler, stg, "conversion");
    if (shares_closures(&options->conventions)) stg_keep_cells_in_registers(stg);
    if (options->conventions.tags != TAGS_NONE && !options->is_part) stg_infer_tags(stg);
    check(compiler, stg, "tag inference");
    stg_find_live_variables(stg);
    Lifting lifting = lifting_of(&options->conventions);
    stg_hoist_functions(stg, lifting != LIFT_NO_VARIABLES);
    stg_lift(stg, lifting);
    check(compiler, stg, "lifting");
    if (!compiler->optimisation) return stg;
    stg_find_failures(stg);
    for (size_t i = 0; i < COUNT_OF(optimisations); i++) {
        if (!compiler_runs_pass(compiler, optimisations[i].name)) continue;
        stg_find_live_variables(stg);
        optimisations[i].run(stg);
        check(compiler, stg, optimisations[i].name);
    }
    return stg;
}

void backend_add_checks(const Compiler *compiler, StgProgram *program, BackendOptions *options) {
    stg_add_checks(program);
    options->as_written = true;
    check(compiler, program, "adding checks");
}

/* Only a program that spawns pays for pre-emption. */
static void poll_if_spawning(void *options, StgExpr *expr) {
    if (expr->kind == STG_PRIMOP && expr->as.primop->id == PRIMOP_SPAWN) ((BackendOptions *)options)->polls = true;
}

MachineProgram *backend_make_machine(const Compiler *compiler, StgProgram *program, const BackendOptions *options) {
    stg_apply_pragmas(program, &options->conventions);
    BackendOptions *needed = memcpy(NEW_ARRAY(BackendOptions, 1), options, sizeof *options);
    stg_walk_program(&(StgVisitor){.expr = poll_if_spawning, .context = needed}, program);
    if (needed->polls) stg_check_captures(program);
    if (compiler && compiler->optimisation && !options->as_written)
        for (size_t i = 0; i < COUNT_OF(machine_optimisations); i++)
            if (compiler_runs_pass(compiler, machine_optimisations[i].name)) machine_optimisations[i].run(program);
    stg_find_live_variables(program);
    if (shares_closures(&options->conventions) && !options->as_written && !options->is_part)
        stg_share_closures(program, options->conventions.closures == CLOSURES_AUTO);
    return machine_lower(program, needed);
}
