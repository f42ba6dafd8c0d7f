#include "core/frontend.h"

#include "core/desugar/desugar.h"
#include "core/ir/definitions.h"
#include "core/ir/lint.h"
#include "core/modules/module.h"

/* Null when there are errors. */
static Checker *check_program(Compiler *compiler, Module *root) {
    if (!root) return nullptr;
    Checker *checker = checker_new(compiler);
    Modules modules = module_all(compiler);
    FOR_EACH (module, modules)
        if (module->is_resolved && !compiler->errors.count) checker_check_module(checker, module);
    return compiler->errors.count ? nullptr : checker;
}

bool frontend_check(Compiler *compiler, const char *path) {
    return check_program(compiler, module_load_root(compiler, path));
}

CoreProgram *frontend_compile(Compiler *compiler, const char *path) {
    Module *root = module_load_root(compiler, path);
    Checker *checker = check_program(compiler, root);
    TypedExpr *main = checker ? checker_main(checker, root) : nullptr;
    CoreProgram *program = main ? desugar_program(compiler, checker, main, DICTIONARIES_PRUNED) : nullptr;
    if (program) definitions_record(program);
    if (program && compiler->lint) core_lint(program, "desugaring");
    return program;
}
