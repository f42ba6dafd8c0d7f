#include "core/modules/declare.h"

#include "core/support/spelling.h"
#include "core/syntax/parse.h"

static Entity *declare(Resolver *resolver, EntityKind kind, Name *name, Span span) {
    Module *module = resolver->module;
    Entity *entity = name->entity = entity_new(kind, name->text, module, span);
    Entity *existing = table_add(&module->names->defined, entity);
    if (existing) report_duplicate(resolver->compiler, existing, span);
    if (entity_is_type(entity))
        VECTOR_PUSH(module->types, entity);
    else
        VECTOR_PUSH(module->values, entity);
    return entity;
}

static Entity *declare_child(Resolver *resolver, EntityKind kind, Name *name, Span span, Entity *parent) {
    Entity *child = declare(resolver, kind, name, span);
    child->parent = parent;
    VECTOR_PUSH(resolution_of(parent)->children, child);
    return child;
}

/* Data types */

/* Constructors of one type may share a field. */
static void declare_labels(Resolver *resolver, Entity *type, ConstructorDeclaration *constructor) {
    Map seen = {};
    FOR_INDEX (i, constructor->fields) {
        LocatedName *label = &constructor->fields.items[i].label;
        Entity *shared = table_get(&resolver->module->names->defined, SPACE_VALUES, label->name.text);
        if (shared && shared->parent == type && !map_get(&seen, shared))
            label->name.entity = shared;
        else
            declare_child(resolver, ENTITY_FIELD, &label->name, label->span, type);
        map_put(&seen, label->name.entity, label);
    }
}

static void declare_data(Resolver *resolver, DataDeclaration *data, Span span) {
    Entity *type = declare(resolver, ENTITY_DATA_TYPE, &data->name, span);
    type->as.data = data;
    FOR_EACH (constructor, data->constructors) {
        declare_child(resolver, ENTITY_CONSTRUCTOR, &constructor->name, constructor->span, type)->as.constructor =
            constructor;
        if (constructor->is_record) declare_labels(resolver, type, constructor);
    }
    FOR_EACH (instance, data->derived) {
        instance->data_type = type;
        VECTOR_PUSH(resolver->module->instances, instance);
    }
}

/* Classes and instances */

static Entity *find_method(Compiler *compiler, const Entity *class, const Binding *binding) {
    Span span = binding->clauses.items[0]->span;
    if (binding->kind != BINDING_FUNCTION) {
        diagnostic_error(compiler, span, "a method cannot be defined by a pattern");
        return nullptr;
    }
    Entity *method = table_get(&class->module->names->defined, SPACE_VALUES, binding->name.text);
    if (method && method->parent == class) return method;
    Spelling spelling = {.written = binding->name.text};
    FOR_EACH (other, class->as.class.declaration->methods) spelling_consider(&spelling, other->name);
    diagnostic_error(compiler, span, "`%s` is not a method of the class `%s`%s", binding->name.text, class->name,
                     spelling_hint(&spelling));
    return nullptr;
}

/* Gives each definition of a method a variable, and returns these. */
static NameTable declare_implementations(Compiler *compiler, Module *module, const Entity *class,
                                         Declarations declarations) {
    NameTable table = {};
    Bindings bindings = collect_bindings(compiler, declarations);
    FOR_EACH (binding, bindings) {
        Entity *method = find_method(compiler, class, binding);
        if (!method) continue;
        Entity *variable = entity_new(ENTITY_VARIABLE, method->name, module, binding->clauses.items[0]->span);
        variable->parent = method;
        binding_add_variable(binding, (PatternBinder){&binding->name, variable->span}, variable);
        Entity *existing = table_add(&table, variable);
        if (existing) report_duplicate(compiler, existing, variable->span);
    }
    return table;
}

static void declare_class(Resolver *resolver, ClassDeclaration *declaration, Span span) {
    Entity *class = declare(resolver, ENTITY_CLASS, &declaration->name, span);
    class->as.class.declaration = declaration;
    if (declaration->owner) {
        class->parent = declaration->owner->name.entity;
        VECTOR_PUSH(resolution_of(class->parent)->children, class);
    }
    FOR_EACH (member, declaration->declarations) {
        if (member->kind != DECLARATION_SIGNATURE) continue;
        LocatedName name = member->names.items[0];
        Entity *method = declare_child(resolver, ENTITY_METHOD, &name.name, name.span, class);
        method->signature = member->as.type;
        method->as.method.index = declaration->methods.count;
        VECTOR_PUSH(declaration->methods, method);
    }
    NameTable defaults =
        declare_implementations(resolver->compiler, resolver->module, class, declaration->declarations);
    FOR_EACH (variable, defaults.all) variable->parent->as.method.fallback = variable->as.binding;
    FOR_EACH (member, declaration->declarations)
        if (member->kind != DECLARATION_SIGNATURE)
            attach_declaration(resolver->compiler, member,
                               member->kind == DECLARATION_FIXITY ? &resolver->module->names->defined : &defaults);
}

void declare_instance_methods(Compiler *compiler, InstanceDeclaration *instance) {
    Module *module = instance->module;
    Declarations members = instance->declarations;
    if (members.count && members.items[0]->kind == DECLARATION_DEFERRED)
        members = parse_deferred(compiler, members.items[0]->span, module->extensions);
    NameTable table = declare_implementations(compiler, module, instance->class_name.entity, members);
    FOR_EACH (variable, table.all) VECTOR_PUSH(instance->methods, variable->as.binding);
    FOR_EACH (member, members) {
        if (member->kind == DECLARATION_SIGNATURE && !extension_is_on(module->extensions, EXTENSION_INSTANCE_SIGS))
            diagnostic_error(compiler, member->span,
                             "a signature in an instance needs the extension InstanceSigs\n"
                             "start the file with {-# LANGUAGE InstanceSigs #-}");
        attach_declaration(compiler, member, &table);
    }
}

static const char *instance_obstacle(const InstanceDeclaration *instance, const Entity *class) {
    FamilyForm family = class->kind == ENTITY_CLASS ? class->as.class.declaration->family : FAMILY_NONE;
    if (instance->origin == INSTANCE_EQUATION) return family == FAMILY_OPEN ? nullptr : "an open type family";
    if (instance->origin == INSTANCE_CLOSED_EQUATION)
        return family == FAMILY_CLOSED && class->module == instance->module ? nullptr
                                                                            : "the family that is being declared";
    return class->kind == ENTITY_CLASS && !family ? nullptr : "a class";
}

static void link_instance(Resolver *resolver, InstanceDeclaration *instance) {
    instance->module = resolver->module;
    Entity *class = resolve_top_name(resolver, SPACE_TYPES, &instance->class_name, instance->span);
    if (!class) return;
    const char *obstacle = instance_obstacle(instance, class);
    if (!obstacle) {
        VECTOR_PUSH(class->as.class.instances, instance);
        return;
    }
    diagnostic_error(resolver->compiler, instance->span, "`%s` is a %s, not %s", class->name,
                     entity_kind_describe(class), obstacle);
    instance->class_name.entity = nullptr;
}

/* Values */

static Binding *implicit_builder(Resolver *resolver, const PatternSynonymDeclaration *synonym, Span span) {
    Patterns parameters = {};
    FOR_EACH (parameter, synonym->parameters) VECTOR_PUSH(parameters, pattern_variable(parameter.span, parameter.name));
    Clause *clause = clause_new(span, parameters, pattern_to_expr(resolver, synonym->pattern));
    return binding_function(span, (Name){.text = synonym->name.text}, VECTOR_OF(Clauses, clause));
}

static void declare_pattern_synonym(Resolver *resolver, PatternSynonymDeclaration *synonym, Span span) {
    Entity *entity = declare(resolver, ENTITY_PATTERN_SYNONYM, &synonym->name, span);
    entity->as.pattern_synonym = synonym;
    if (synonym->is_record)
        FOR_EACH (label, synonym->parameters)
            VECTOR_PUSH(synonym->labels, declare_child(resolver, ENTITY_FIELD, &label.name, label.span, entity));
    if (synonym->is_implicit) synonym->builder = implicit_builder(resolver, synonym, span);
    if (!synonym->builder) return;
    check_clauses(resolver->compiler, synonym->builder);
    Entity *variable = entity_new(ENTITY_VARIABLE, entity->name, resolver->module, span);
    variable->parent = entity;
    binding_add_variable(synonym->builder, (PatternBinder){&synonym->builder->name, span}, variable);
}

/* In a run, the variable was made when the run was skimmed. */
static Entity *variable_for(Resolver *resolver, PatternBinder binder, const DeferredRun *run) {
    Entity *variable = run ? table_get(&resolver->module->names->defined, SPACE_VALUES, binder.name->text) : nullptr;
    if (variable && resolution_of(variable)->run == run && !variable->as.binding) {
        variable->span = binder.span;
        return variable;
    }
    if (!run) return declare(resolver, ENTITY_VARIABLE, binder.name, binder.span);
    diagnostic_error(resolver->compiler, binder.span,
                     "in the library, the definition of `%s` must follow its signature", binder.name->text);
    return entity_new(ENTITY_VARIABLE, binder.name->text, resolver->module, binder.span);
}

static void declare_bindings(Resolver *resolver, Declarations declarations, const DeferredRun *run) {
    Namespace *names = resolver->module->names;
    Bindings bindings = collect_bindings(resolver->compiler, declarations);
    FOR_EACH (binding, bindings) {
        PatternBinders binders = binding_binders(resolver, binding);
        FOR_EACH (binder, binders) binding_add_variable(binding, binder, variable_for(resolver, binder, run));
        if (binding->is_strict || (binding->pattern && binding->pattern->kind == PATTERN_BANG))
            diagnostic_error(resolver->compiler, binding->span, "a top-level binding cannot have a bang");
    }
    VECTOR_APPEND(names->bindings, bindings);
    FOR_EACH (declaration, declarations) attach_declaration(resolver->compiler, declaration, &names->defined);
}

void declare_run(Compiler *compiler, Module *module, const DeferredRun *run) {
    Resolver resolver = {.compiler = compiler, .module = module};
    uint32_t errors = compiler->errors.count;
    Declarations declarations = parse_deferred(compiler, run->declaration->span, module->extensions);
    if (compiler->errors.count > errors) return;
    declare_bindings(&resolver, declarations, run);
    FOR_EACH (name, run->declaration->names)
        if (!table_get(&module->names->defined, SPACE_VALUES, name.name.text)->as.binding)
            diagnostic_error(compiler, name.span, "`%s` has a signature, but no definition after it", name.name.text);
}

static void declare_deferred(Resolver *resolver, const Declaration *declaration) {
    DeferredRun *run = MAKE(DeferredRun, .declaration = declaration);
    FOR_EACH (name, declaration->names)
        resolution_of(declare(resolver, ENTITY_VARIABLE, &name.name, name.span))->run = run;
}

static void declare_foreign(Resolver *resolver, ForeignDeclaration *foreign, Span span) {
    Entity *entity = declare(resolver, ENTITY_FOREIGN, &foreign->name, span);
    entity->as.foreign = foreign;
    entity->signature = foreign->type;
}

static void declare_one(Resolver *resolver, Declaration *declaration) {
    Module *module = resolver->module;
    Span span = declaration->span;
    switch (declaration->kind) {
    case DECLARATION_DATA: declare_data(resolver, declaration->as.data, span); return;
    case DECLARATION_SYNONYM:
        declare(resolver, ENTITY_TYPE_SYNONYM, &declaration->as.synonym->name, span)->as.synonym =
            declaration->as.synonym;
        return;
    case DECLARATION_CLASS: declare_class(resolver, declaration->as.class, span); return;
    case DECLARATION_INSTANCE: VECTOR_PUSH(module->instances, declaration->as.instance); return;
    case DECLARATION_DEFAULT:
        if (module->has_defaults)
            diagnostic_error(resolver->compiler, span, "a module may have only one `default` declaration");
        module->has_defaults = true;
        module->defaults = declaration->as.defaults;
        return;
    case DECLARATION_FOREIGN: declare_foreign(resolver, declaration->as.foreign, span); return;
    case DECLARATION_TASK_LOCAL:
        declare(resolver, ENTITY_TASK_LOCAL, &declaration->names.items[0].name, span)->signature = declaration->as.type;
        return;
    case DECLARATION_PATTERN_SYNONYM: declare_pattern_synonym(resolver, declaration->as.pattern_synonym, span); return;
    case DECLARATION_DEFERRED: declare_deferred(resolver, declaration); return;
    case DECLARATION_BINDING: /* these wait for the constructors, since `R {..} = r` defines the fields of R */
    case DECLARATION_SIGNATURE:
    case DECLARATION_DEFAULT_SIGNATURE:
    case DECLARATION_PATTERN_SIGNATURE:
    case DECLARATION_FIXITY:
    case DECLARATION_INLINE:
    case DECLARATION_CONVENTION: return;
    }
}

void declare_module(Compiler *compiler, Module *module, Declarations declarations) {
    Resolver resolver = {.compiler = compiler, .module = module};
    FOR_EACH (declaration, declarations) declare_one(&resolver, declaration);
    declare_bindings(&resolver, declarations, nullptr);
    FOR_EACH (instance, module->instances) link_instance(&resolver, instance);
    FOR_EACH (type, module->defaults) resolve_type(&resolver, type);
}
