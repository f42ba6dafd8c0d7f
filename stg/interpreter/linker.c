#include "stg/interpreter/linker.h"

#include "core/ir/print.h"
#include "core/optimise/tree.h"
#include "core/support/map.h"
#include "rts/resident.h"
#include "stg/interpreter/interpreter.h"
#include "stg/ir/print.h"

typedef struct {
    CoreBinding binding;
    Value value; /* 0 until it is loaded */
} Global;
typedef VECTOR(Global *) Globals;

struct Linker {
    Compiler *compiler;
    CoreVar *failure;
    Map globals; /* by CoreVar */
    uint32_t constant_count;
};

Linker *linker_new(Compiler *compiler, CoreVar *failure) {
    resident_clear();
    return MAKE(Linker, compiler, .failure = failure);
}

void linker_add(Linker *linker, CoreBindings bindings) {
    FOR_EACH (binding, bindings) map_put(&linker->globals, binding.binder, MAKE(Global, .binding = binding));
}

static Global *global_of(const Linker *linker, const CoreVar *variable) { return map_get(&linker->globals, variable); }

CoreBinding linker_binding(const Linker *linker, const CoreVar *variable) {
    return global_of(linker, variable)->binding;
}

/* Making a part: see Note [Parts] */

typedef struct {
    const Linker *linker;
    Globals members;
    Map is_member;
} Part;

static void include(Part *part, const CoreVar *variable) {
    Global *global = global_of(part->linker, variable);
    if (!global || map_get(&part->is_member, global)) return;
    map_put(&part->is_member, global, global);
    VECTOR_PUSH(part->members, global);
}

static void include_mentioned(void *part, CoreExpr **expr) {
    if ((*expr)->kind == CORE_VARIABLE) include(part, (*expr)->as.variable);
    tree_visit_children(*expr, include_mentioned, part);
}

/* With `ignores_loaded`, as if nothing had been loaded. */
static Globals gather(const Linker *linker, const CoreVar *root, bool ignores_loaded) {
    Part part = {.linker = linker};
    include(&part, root);
    include(&part, linker->failure);
    FOR_EACH (member, part.members)
        if (ignores_loaded || !member->value) include_mentioned(&part, &member->binding.value);
    return part.members;
}

static CoreExpr *static_at(Value address) {
    CoreVar *value = core_new_variable(symbol_intern("value"), &rep_lazy, (Span){});
    return tree_unpack_primop(PRIMOP_STATIC_AT, core_word(value->span, (int64_t)address), value, tree_atom(value));
}

static CoreBinding table_of(const Linker *linker, Globals members) {
    CoreType *type = MAKE(CoreType, linker->failure->module, .name = symbol_intern("Part"));
    CoreConstructor *constructor = MAKE(CoreConstructor, type->name, .type = type);
    VECTOR_PUSH(type->constructors, constructor);
    CoreExprs fields = {};
    FOR_EACH (member, members) {
        VECTOR_PUSH(constructor->fields, (CoreField){.rep = &rep_lazy});
        VECTOR_PUSH(fields, tree_atom(member->binding.binder));
    }
    CoreVar *table = core_new_variable(symbol_intern("$part"), &rep_lazy, (Span){});
    table->module = type->module;
    return (CoreBinding){table, core_construct(table->span, constructor, fields)};
}

static StgProgram *make_stg(const Linker *linker, Globals members, bool ignores_loaded, const BackendOptions *options) {
    CoreBinding table = table_of(linker, members);
    CoreProgram program = {VECTOR_OF(CoreBindings, table), table.binder, linker->failure};
    FOR_EACH (member, members) {
        CoreBinding binding = member->binding;
        if (member->value && !ignores_loaded) binding.value = static_at(member->value);
        VECTOR_PUSH(program.bindings, binding);
    }
    return backend_make_stg(linker->compiler, &program, options);
}

static BackendOptions next_options(const Linker *linker) {
    return (BackendOptions){.polls = true, .is_part = true, .first_constant = linker->constant_count};
}

static void record(Global *member, Value value) {
    if (member->value)
        resident_alias(value, member->value);
    else
        member->value = value;
}

Value linker_load(Linker *linker, CoreVar *variable) {
    const Global *root = global_of(linker, variable);
    if (root->value) return root->value;
    Globals members = gather(linker, variable, false);
    BackendOptions options = next_options(linker);
    MachineProgram *machine = backend_make_machine(nullptr, make_stg(linker, members, false, &options), &options);
    const Program *part = interpreter_load(linker->compiler, machine);
    if (linker->compiler->errors.count) return 0;
    if (!resident_extend(part)) {
        diagnostic_error(linker->compiler, variable->span, "a call here has too many arguments for the prompt");
        return 0;
    }
    linker->constant_count += part->constant_count;
    FOR_EACH (member, members) record(member, value_object(part->main)->fields[member_index]);
    return root->value;
}

/* What is lifted or floated out of a binding lies within its span. */
static bool belongs_to(const StgVar *global, CoreBinding binding) {
    const StgVar *owner = global->parent ? global->parent : global;
    Span inner = owner->span, outer = binding.value->span;
    bool is_inside = inner.source == outer.source && inner.start >= outer.start && inner.end <= outer.end;
    return owner->module == binding.binder->module && (owner->name == binding.binder->name || is_inside);
}

void linker_print_stg(Linker *linker, FILE *out, CoreVar *variable) {
    CoreBinding binding = linker_binding(linker, variable);
    BackendOptions options = next_options(linker);
    StgProgram *program = make_stg(linker, gather(linker, variable, true), true, &options);
    StgVars own = {};
    FOR_EACH (global, program->globals)
        if (belongs_to(global, binding)) VECTOR_PUSH(own, global);
    FOR_EACH (global, own) stg_print_binding(out, global);
    if (own.count) return;
    fputs("-- No object of its own: it is ", out);
    core_print_expr(out, binding.value);
}
