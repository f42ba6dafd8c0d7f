#include "core/prompt/prompt.h"

#include "core/desugar/desugar.h"
#include "core/modules/loader.h"
#include "core/modules/resolver.h"
#include "core/optimise/tree.h"
#include "core/prompt/scope.h"
#include "core/syntax/parse.h"
#include "core/types/line.h"

#include <ctype.h>
#include <string.h>

struct Prompt {
    Compiler *compiler;
    PromptScope *scope;
    Module *support; /* Whnf.Prompt */
    Checker *checker;
    uint32_t modules_checked;
    Desugarer *desugarer;
    CoreBindings bindings;
    Map bound; /* the constants that `<-` has bound */
};

static bool has_failed(const Prompt *prompt) { return prompt->compiler->errors.count; }

/* The user's modules that have been loaded since the last time, and any line that was linked. */
static bool check_new_modules(Prompt *prompt) {
    Modules modules = module_all(prompt->compiler);
    while (prompt->modules_checked < modules.count) {
        Module *module = modules.items[prompt->modules_checked++];
        if (module->is_resolved && !has_failed(prompt)) line_check_module(prompt->checker, module);
    }
    return !has_failed(prompt);
}

Prompt *prompt_open(Compiler *compiler, const char *path) {
    Module *root = path ? module_load_root(compiler, path) : nullptr;
    if (path ? !root : !module_load_base(compiler)) return nullptr;
    Prompt *prompt =
        MAKE(Prompt, compiler, prompt_scope_new(compiler, root),
             loader_load_library(compiler, symbol_intern("Whnf.Prompt")), .checker = checker_new(compiler));
    prompt->desugarer = desugarer_new(compiler, prompt->checker, DICTIONARIES_WHOLE);
    return check_new_modules(prompt) ? prompt : nullptr;
}

bool prompt_set_extension(Prompt *prompt, const char *name) {
    return extensions_apply(&prompt->scope->extensions, name);
}

/* Core */

static CoreVar *translate(Prompt *prompt, const Module *module, TypedExpr *expr) {
    CoreBindings reached = {};
    CoreVar *variable = desugar_more(prompt->desugarer, module->name, expr, &reached);
    if (!variable) INTERNAL_ERROR("the library has a mistake: %s", prompt->compiler->errors.items[0].message);
    VECTOR_APPEND(prompt->bindings, reached);
    return variable;
}

static CoreVar *translate_variable(Prompt *prompt, Entity *variable) {
    return translate(prompt, variable->module, line_use_variable(prompt->checker, variable));
}

CoreVar *prompt_failure(Prompt *prompt) {
    return translate_variable(prompt, base_value(prompt->compiler, "runtimeFailure"));
}

CoreBindings prompt_take_bindings(Prompt *prompt) {
    CoreBindings bindings = prompt->bindings;
    prompt->bindings = (CoreBindings){};
    return bindings;
}

/* Declarations */

/* Null after an error. */
static Module *declare(Prompt *prompt, ModuleSyntax *syntax) {
    Module *line = prompt_scope_draft(prompt->scope, syntax->span.source);
    module_link(prompt->compiler, line, syntax);
    /* Till now it had a name that the source cannot spell, so that `it + 1` means the one before. */
    Entity *it = table_get(&line->names->defined, SPACE_VALUES, symbol_intern("$it"));
    if (it) it->name = symbol_intern("it");
    if (check_new_modules(prompt)) return line;
    prompt_scope_discard(prompt->scope, line);
    return nullptr;
}

static ModuleSyntax *syntax_of(const Prompt *prompt, Span span, Declarations declarations) {
    return MAKE(ModuleSyntax, .span = span, .extensions = prompt->scope->extensions, .declarations = declarations);
}

/* `it = expr`, in a line that is not yet kept. Null after an error. */
static Entity *declare_it(Prompt *prompt, Expr *expr) {
    Binding *binding = binding_function(expr->span, (Name){.text = symbol_intern("$it")},
                                        VECTOR_OF(Clauses, clause_new(expr->span, (Patterns){}, expr)));
    Declaration *declaration = MAKE(Declaration, DECLARATION_BINDING, expr->span, .as.binding = binding);
    Module *line = declare(prompt, syntax_of(prompt, expr->span, VECTOR_OF(Declarations, declaration)));
    return line ? line->values.items[0] : nullptr;
}

static Type *type_of(Prompt *prompt, Entity *variable) { return line_use_variable(prompt->checker, variable)->type; }

/* Statements */

static Entity *support(const Prompt *prompt, const char *name) {
    return table_get(&prompt->support->names->defined, SPACE_VALUES, symbol_intern(name));
}

/* runLine (\_ -> do statement; return (Kept x (Kept y ()))) */
static Expr *wrap_statement(const Prompt *prompt, Statement *statement, Entities variables) {
    Span span = statement->span;
    Expr *kept = entity_call(span, base_tuple_constructor(prompt->compiler, 0), (Exprs){});
    FOR_EACH_REVERSED (variable, variables)
        kept = entity_call(span, support(prompt, "Kept"),
                           VECTOR_OF(Exprs, entity_call(variable->span, variable, (Exprs){}), kept));
    Expr *last = entity_call(span, base_value(prompt->compiler, "return"), VECTOR_OF(Exprs, kept));
    Expr *block = expr_do(span, VECTOR_OF(Statements, statement, statement_expr(last)));
    Expr *function = expr_lambda(span, VECTOR_OF(Patterns, pattern_wildcard(span)), block);
    return entity_call(span, support(prompt, "runLine"), VECTOR_OF(Exprs, function));
}

static Type *last_argument(Type *type) {
    Types arguments = type_arguments(type);
    return VECTOR_LAST(arguments);
}

static CoreVar *bind_constant(Prompt *prompt, Module *line, const Entity *local, Type *type) {
    Entity *variable = entity_new(ENTITY_VARIABLE, local->name, line, local->span);
    table_add(&line->names->defined, variable);
    Expr *name = expr_constant(local->span, constant_string(local->name));
    line_define_variable(prompt->checker, variable, type,
                         entity_call(local->span, support(prompt, "boundAtPrompt"), VECTOR_OF(Exprs, name)));
    CoreVar *constant = translate_variable(prompt, variable);
    map_put(&prompt->bound, constant, constant);
    return constant;
}

typedef struct {
    const Prompt *prompt;
    CoreExpr *action;
} Capturer;

/* A task that the line spawns has constants of its own, and so would lack those that `<-` bound. But it gets a copy of
 * what its closure captures, so the line takes each in a local variable: case peek# x of (# x' #) -> ... */
static void capture_bound(void *context, CoreExpr **expr) {
    Capturer *capturer = context;
    tree_visit_children(*expr, capture_bound, context);
    CoreVar *constant = tree_variable(*expr);
    if (!constant || !map_get(&capturer->prompt->bound, constant)) return;
    CoreVar *local = core_new_variable(constant->name, &rep_lazy, constant->span);
    capturer->action = tree_unpack_primop(PRIMOP_PEEK, *expr, local, capturer->action);
    *expr = core_variable((*expr)->span, local);
}

static CoreVar *translate_action(Prompt *prompt, const Module *line, TypedExpr *action) {
    CoreVar *root = translate(prompt, line, action);
    CoreBinding *binding = &VECTOR_LAST(prompt->bindings);
    while (binding->binder != root) binding--;
    Capturer capturer = {prompt, binding->value};
    tree_visit_children(binding->value, capture_bound, &capturer);
    binding->value = capturer.action;
    return root;
}

/* The statement is resolved, and binds those variables. Null after an error. */
static Job *make_job(Prompt *prompt, Module *line, Statement *statement, Entities variables) {
    TypedExpr *action = line_check_action(prompt->checker, line, wrap_statement(prompt, statement, variables));
    if (!action) return nullptr;
    Job *job = MAKE(Job, translate_action(prompt, line, action), .line = line);
    Type *kept = last_argument(last_argument(action->type));
    FOR_EACH (variable, variables) {
        VECTOR_PUSH(job->bound, bind_constant(prompt, line, variable, type_arguments(kept).items[0]));
        kept = last_argument(kept);
    }
    return job;
}

/* `pattern <- action`, or a `let` that must be run because it is strict. */
static Job *enter_bind(Prompt *prompt, Statement *statement) {
    Resolver resolver = {prompt->compiler, .module = prompt_scope_draft(prompt->scope, statement->span.source)};
    if (statement->kind == STATEMENT_LET) {
        resolve_block(&resolver, statement->block);
    } else {
        resolve_expr(&resolver, statement->expr);
        statement->pattern = resolve_parameter(&resolver, 0, statement->pattern);
    }
    Entities variables = {};
    FOR_EACH (local, resolver.locals)
        if (!entity_is_type(local->entity)) VECTOR_PUSH(variables, local->entity);
    return has_failed(prompt) ? nullptr : make_job(prompt, resolver.module, statement, variables);
}

static Job *print_variable(Prompt *prompt, Module *line, Entity *variable) {
    Span span = variable->span;
    Expr *print = entity_call(span, base_value(prompt->compiler, "print"),
                              VECTOR_OF(Exprs, entity_call(span, variable, (Exprs){})));
    return make_job(prompt, line, statement_expr(print), (Entities){});
}

/* `it <- expression`. Resolving uses a tree up, so the source is parsed again. */
static Job *enter_action(Prompt *prompt, Source *source) {
    Expr *expr = parse_lone_statement(prompt->compiler, source, prompt->scope->extensions)->expr;
    Pattern *it = pattern_variable(expr->span, (Name){.text = symbol_intern("it")});
    Job *job = enter_bind(prompt, statement_bind(expr->span, it, expr));
    if (!job) return nullptr;
    job->it = job->bound.items[0];
    job->shows_it = true;
    return job;
}

/* Leaves no errors of its own. */
static Job *try_action(Prompt *prompt, Source *source) {
    Compiler *compiler = prompt->compiler;
    auto earlier = compiler->errors;
    compiler->errors = (typeof(earlier)){};
    Job *job = enter_action(prompt, source);
    if (!job) compiler->errors = earlier;
    return job;
}

/* `return 1` is an IO action if it can be; `printf "x"`, whose type is a bare variable, if it cannot be shown. */
static Job *enter_expression(Prompt *prompt, Expr *expr) {
    Source *source = expr->span.source;
    Entity *it = declare_it(prompt, expr);
    if (!it) return nullptr;
    Type *type = type_without_forall(type_of(prompt, it));
    TypeConstructor *head = type_constructor_of(type);
    if (head == checker_base_type(prompt->checker, "IO")) return enter_action(prompt, source);
    bool is_applied = type_arguments(type).count;
    Job *job = !head && is_applied ? try_action(prompt, source) : nullptr;
    if (job) return job;
    job = print_variable(prompt, it->module, it);
    if (job) job->it = translate_variable(prompt, it);
    return job || head || is_applied ? job : try_action(prompt, source);
}

/* A result is passed over in silence if it is `()` or has no instance of Show. */
static Job *show_result(Prompt *prompt, Entity *it) {
    if (type_constructor_of(type_of(prompt, it)) == checker_tuple(prompt->checker, 0)) return nullptr;
    Job *job = print_variable(prompt, prompt_scope_draft(prompt->scope, it->span.source), it);
    prompt->compiler->errors.count = 0;
    if (job) job->line = nullptr;
    return job;
}

Job *prompt_conclude(Prompt *prompt, const Job *job, bool has_completed) {
    if (!has_completed || !job->line) return nullptr;
    prompt_scope_keep(prompt->scope, job->line);
    return job->shows_it ? show_result(prompt, job->line->names->defined.all.items[0]) : nullptr;
}

/* Lines */

/* The syntax is null if it had errors. Either way there is nothing to run. */
static Job *enter_declarations(Prompt *prompt, ModuleSyntax *syntax) {
    Module *line = syntax ? declare(prompt, syntax) : nullptr;
    if (line) prompt_scope_keep(prompt->scope, line);
    return nullptr;
}

/* For a line that is no statement. If it is no module either, the reading that got further was the one meant. */
static ModuleSyntax *parse_otherwise(Prompt *prompt, Source *source) {
    Compiler *compiler = prompt->compiler;
    Diagnostic as_statement = compiler->errors.items[0];
    compiler->errors.count = 0;
    ModuleSyntax *syntax = parse_lone_module(compiler, source, prompt->scope->extensions);
    if (!syntax && compiler->errors.items[0].span.start <= as_statement.span.start) {
        compiler->errors.items[0] = as_statement;
        compiler->errors.count = 1;
    }
    return syntax;
}

static bool has_bang(const Block *block) {
    FOR_EACH (declaration, block->declarations) {
        const Binding *binding = declaration->kind == DECLARATION_BINDING ? declaration->as.binding : nullptr;
        if (binding && (binding->is_strict || (binding->pattern && binding->pattern->kind == PATTERN_BANG)))
            return true;
    }
    return false;
}

/* `tasklocal key :: Int` would also be an expression. */
static bool is_task_local(const Prompt *prompt, const Source *source) {
    static const char word[] = "tasklocal ";
    return extension_is_on(prompt->scope->extensions, EXTENSION_TASK_LOCALS) &&
           !strncmp(source->text + strspn(source->text, " \t\n"), word, strlen(word));
}

Job *prompt_enter(Prompt *prompt, Source *source) {
    if (is_task_local(prompt, source))
        return enter_declarations(prompt, parse_lone_module(prompt->compiler, source, prompt->scope->extensions));
    Statement *statement = parse_lone_statement(prompt->compiler, source, prompt->scope->extensions);
    if (!statement) return enter_declarations(prompt, parse_otherwise(prompt, source));
    switch (statement->kind) {
    case STATEMENT_EXPR: return enter_expression(prompt, statement->expr);
    case STATEMENT_BIND: return enter_bind(prompt, statement);
    case STATEMENT_LET:
        if (has_bang(statement->block)) return enter_bind(prompt, statement);
        return enter_declarations(prompt, syntax_of(prompt, statement->span, statement->block->declarations));
    }
    INTERNAL_ERROR("corrupt statement kind %d", (int)statement->kind);
}

bool prompt_mentions_it(const Source *source) {
    for (const char *at = source->text; (at = strstr(at, "it")); at++)
        if ((at == source->text || !isalpha((unsigned char)at[-1])) && !isalnum((unsigned char)at[2])) return true;
    return false;
}

/* Looking at expressions */

static Expr *parse_expression(Prompt *prompt, Source *source) {
    Statement *statement = parse_lone_statement(prompt->compiler, source, prompt->scope->extensions);
    if (statement && statement->kind == STATEMENT_EXPR) return statement->expr;
    if (statement) diagnostic_error(prompt->compiler, statement->span, "this command takes an expression");
    return nullptr;
}

Type *prompt_type_of(Prompt *prompt, Source *source) {
    Expr *expr = parse_expression(prompt, source);
    Entity *it = expr ? declare_it(prompt, expr) : nullptr;
    return it ? type_of(prompt, it) : nullptr;
}

static Entity *named_variable(Prompt *prompt, const Expr *expr) {
    if (expr->kind != EXPR_NAME) return nullptr;
    Module *line = prompt_scope_draft(prompt->scope, expr->span.source);
    Entity *rival = nullptr, *entity = namespace_find(prompt->compiler, line, SPACE_VALUES, expr->as.name, &rival);
    return entity && !rival && entity->kind == ENTITY_VARIABLE ? entity : nullptr;
}

Specimen *prompt_specimen(Prompt *prompt, Source *source) {
    Expr *expr = parse_expression(prompt, source);
    if (!expr) return nullptr;
    Entity *named = named_variable(prompt, expr), *variable = named ? named : declare_it(prompt, expr);
    return variable ? MAKE(Specimen, translate_variable(prompt, variable), type_of(prompt, variable)) : nullptr;
}
