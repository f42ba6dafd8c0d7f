/* core/modules/resolve_binding.c: bindings, what is declared about them, and the order of their dependencies. */
#include "core/modules/resolver.h"

#include "core/modules/suggest.h"
#include "core/support/spelling.h"

void check_clauses(Compiler *compiler, const Binding *binding) {
    uint32_t arity = binding->clauses.items[0]->patterns.count;
    FOR_EACH (clause, binding->clauses) {
        uint32_t count = clause->patterns.count;
        if (count == arity) continue;
        diagnostic_error(compiler, clause->span, "this equation of `%s` has %u argument%s, but the first has %u",
                         binding->name.text, count, count == 1 ? "" : "s", arity);
        return;
    }
}

static bool continues(const Binding *earlier, const Binding *later) {
    return earlier && earlier->kind == BINDING_FUNCTION && later->kind == BINDING_FUNCTION &&
           earlier->name.text == later->name.text && earlier->clauses.items[0]->patterns.count;
}

Bindings collect_bindings(Compiler *compiler, Declarations declarations) {
    Bindings bindings = {};
    Binding *open = nullptr;
    FOR_EACH (declaration, declarations) {
        if (declaration->kind != DECLARATION_BINDING) {
            open = nullptr;
        } else if (continues(open, declaration->as.binding)) {
            VECTOR_APPEND(open->clauses, declaration->as.binding->clauses);
            open->span = span_join(open->span, declaration->span);
        } else {
            VECTOR_PUSH(bindings, open = declaration->as.binding);
        }
    }
    FOR_EACH (binding, bindings) check_clauses(compiler, binding);
    return bindings;
}

PatternBinders binding_binders(Resolver *resolver, Binding *binding) {
    if (binding->kind == BINDING_PATTERN) return pattern_binders(resolver, binding->pattern);
    return VECTOR_OF(PatternBinders, {&binding->name, binding->clauses.items[0]->span});
}

void binding_add_variable(Binding *binding, PatternBinder binder, Entity *variable) {
    binder.name->entity = variable;
    variable->as.binding = binding;
    VECTOR_PUSH(binding->variables, variable);
}

/* Signatures, fixities and pragmas */

static void report_no_subject(Compiler *compiler, LocatedName name, const char *what, const NameTable *table) {
    Spelling spelling = {.written = name.name.text};
    if (suggest_is_worthwhile(compiler))
        FOR_EACH (entity, table->all)
            if (!entity->signature && !entity_is_type(entity)) spelling_consider(&spelling, entity->name);
    diagnostic_error(compiler, name.span, "`%s` has %s, but no definition beside it%s", name.name.text, what,
                     spelling_hint(&spelling));
}

static void attach_signature(Compiler *compiler, const Declaration *signature, LocatedName name,
                             const NameTable *table) {
    Entity *entity = table_get(table, SPACE_VALUES, name.name.text);
    EntityKind kind = signature->kind == DECLARATION_PATTERN_SIGNATURE ? ENTITY_PATTERN_SYNONYM : ENTITY_VARIABLE;
    if (!entity || entity->kind != kind)
        report_no_subject(compiler, name, "a signature", table);
    else if (entity->signature)
        diagnostic_error(compiler, name.span, "`%s` has two signatures", entity->name);
    else
        entity->signature = signature->as.type;
}

static void attach_fixity(Compiler *compiler, Fixity fixity, LocatedName name, const NameTable *table) {
    Entity *value = table_get(table, SPACE_VALUES, name.name.text),
           *type = table_get(table, SPACE_TYPES, name.name.text);
    if (value) value->fixity = fixity;
    if (type) type->fixity = fixity;
    if (!value && !type) report_no_subject(compiler, name, "a fixity", table);
}

static void attach_convention(Compiler *compiler, Entity *entity, Symbol settings, Span span) {
    const char *mistake = compiler->convention_mistake ? compiler->convention_mistake(settings) : nullptr;
    if (mistake) diagnostic_error(compiler, span, "in the CONVENTION of `%s`: %s", entity->name, mistake);
    entity->convention = settings;
}

static void attach_pragma(Compiler *compiler, const Declaration *pragma, LocatedName name, const NameTable *table) {
    Entity *entity = table_get(table, SPACE_VALUES, name.name.text);
    if (!entity)
        report_no_subject(compiler, name, "a pragma", table);
    else if (pragma->kind == DECLARATION_INLINE)
        entity->inlining = pragma->as.inlining;
    else
        attach_convention(compiler, entity, pragma->as.convention, name.span);
}

void attach_declaration(Compiler *compiler, const Declaration *declaration, const NameTable *table) {
    DeclarationKind kind = declaration->kind;
    FOR_EACH (name, declaration->names) {
        if (kind == DECLARATION_SIGNATURE || kind == DECLARATION_DEFAULT_SIGNATURE ||
            kind == DECLARATION_PATTERN_SIGNATURE)
            attach_signature(compiler, declaration, name, table);
        else if (kind == DECLARATION_FIXITY)
            attach_fixity(compiler, declaration->as.fixity, name, table);
        else if (kind == DECLARATION_INLINE || kind == DECLARATION_CONVENTION)
            attach_pragma(compiler, declaration, name, table);
    }
}

/* Bodies and blocks */

void resolve_binding_body(Resolver *resolver, Binding *binding) {
    Scope scope = scope_open(resolver);
    if (binding->kind == BINDING_PATTERN)
        resolve_pattern(resolver, scope, binding->pattern);
    else
        scope_add_signature(resolver, binding->name.entity->signature);
    resolve_clauses(resolver, binding->clauses);
    scope_close(resolver, scope);
}

Sibling *sibling_new(Siblings *siblings, Entities entities, void *value) {
    Sibling *sibling = MAKE(Sibling, .needs.value = value, .siblings = siblings);
    sibling->mentions.value = sibling;
    FOR_EACH (entity, entities) resolution_of(entity)->sibling = sibling;
    return sibling;
}

BindingGroups group_siblings(Vertices needs) {
    BindingGroups groups = {};
    Components components = graph_components(needs);
    FOR_EACH (component, components) {
        BindingGroup *group = NEW(BindingGroup);
        FOR_EACH (vertex, component)
            if (vertex->value) VECTOR_PUSH(group->bindings, vertex->value);
        FOR_EACH (binding, group->bindings) binding->group = group;
        if (group->bindings.count) VECTOR_PUSH(groups, group);
    }
    return groups;
}

static void order_block(Block *block, Vertices mentions) {
    Components components = graph_components(mentions);
    FOR_EACH (component, components) {
        Vertices needs = {};
        FOR_EACH (vertex, component) VECTOR_PUSH(needs, &((Sibling *)vertex->value)->needs);
        VECTOR_PUSH(block->components, (BindingComponent){group_siblings(needs), graph_is_cycle(component)});
    }
}

static void make_binding_strict(Binding *binding) {
    if (binding->kind == BINDING_PATTERN)
        binding->pattern = pattern_make_strict(binding->pattern);
    else
        binding->is_strict |= !binding->clauses.items[0]->patterns.count;
}

static void bind_block(Resolver *resolver, const Block *block, Bindings bindings) {
    Scope scope = scope_open(resolver);
    NameTable table = {};
    bool has_annotations = block->declarations.count > bindings.count;
    FOR_EACH (binding, bindings) {
        PatternBinders binders = binding_binders(resolver, binding);
        FOR_EACH (binder, binders) {
            binding_add_variable(binding, binder,
                                 scope_bind(resolver, scope, ENTITY_VARIABLE, binder.name, binder.span));
            if (has_annotations) table_add(&table, binder.name->entity);
        }
    }
    FOR_EACH (declaration, block->declarations) attach_declaration(resolver->compiler, declaration, &table);
    FOR_EACH (variable, table.all)
        if (variable->signature) variable->signature = resolve_closed_type(resolver, variable->signature, false);
}

void resolve_block(Resolver *resolver, Block *block) {
    Bindings bindings = collect_bindings(resolver->compiler, block->declarations);
    bind_block(resolver, block, bindings);
    Siblings *siblings = NEW(Siblings);
    Vertices mentions = {};
    FOR_EACH (binding, bindings) VECTOR_PUSH(mentions, &sibling_new(siblings, binding->variables, binding)->mentions);
    FOR_EACH (vertex, mentions) {
        siblings->current = vertex->value;
        Binding *binding = siblings->current->needs.value;
        resolve_binding_body(resolver, binding);
        if (resolver_allows(resolver, EXTENSION_STRICT)) make_binding_strict(binding);
    }
    siblings->current = nullptr;
    order_block(block, mentions);
    block->declarations = (Declarations){};
}
