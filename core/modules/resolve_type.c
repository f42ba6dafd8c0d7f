/* core/modules/resolve_type.c: names in types, and the declarations of types and classes. */
#include "core/modules/resolver.h"

#include "core/support/spelling.h"

/* Types */

static void bind_type_variables(Resolver *resolver, TypeBinders binders) {
    Scope scope = scope_open(resolver);
    FOR_INDEX (i, binders)
        scope_bind(resolver, scope, ENTITY_TYPE_VARIABLE, &binders.items[i].name, binders.items[i].span);
}

void scope_add_binders(Resolver *resolver, TypeBinders binders) {
    FOR_EACH (binder, binders) scope_bind_as(resolver, scope_open(resolver), binder.name.text, binder.name.entity);
}

void scope_add_signature(Resolver *resolver, const TypeExpr *signature) {
    if (signature && signature->kind == TYPE_EXPR_FORALL && signature->as.forall->is_explicit &&
        resolver_allows(resolver, EXTENSION_SCOPED_TYPE_VARIABLES))
        scope_add_binders(resolver, signature->as.forall->binders);
}

static Entity *quantify_implicitly(TypeBinders *binders, Symbol text, Span span) {
    FOR_EACH (binder, *binders)
        if (binder.name.text == text) return binder.name.entity;
    Entity *variable = entity_new(ENTITY_TYPE_VARIABLE, text, nullptr, span);
    VECTOR_PUSH(*binders, (TypeBinder){.name = entity_name(variable), .span = span});
    return variable;
}

static void resolve_type_variable(Resolver *resolver, Name *name, Span span) {
    name->entity = scope_find_local(resolver, SPACE_TYPES, *name);
    if (!name->entity && resolver->implicit) name->entity = quantify_implicitly(resolver->implicit, name->text, span);
    if (name->entity) return;
    Spelling spelling = {.written = name->text};
    FOR_EACH (local, resolver->locals)
        if (entity_is_type(local->entity)) spelling_consider(&spelling, local->name);
    diagnostic_error(resolver->compiler, span, "the type variable `%s` is not in scope%s", name->text,
                     spelling_hint(&spelling));
}

static void resolve_types(Resolver *resolver, TypeExprs types) {
    FOR_EACH (type, types) resolve_type(resolver, type);
}

static void resolve_forall(Resolver *resolver, TypeForall *forall, int quantifiers_allowed);

/* The first few quantifiers need no extension. */
static void resolve_prenex(Resolver *resolver, TypeExpr *type, int quantifiers_allowed) {
    if (type->kind == TYPE_EXPR_FORALL && quantifiers_allowed)
        resolve_forall(resolver, type->as.forall, quantifiers_allowed - 1);
    else
        resolve_type(resolver, type);
}

static void resolve_forall(Resolver *resolver, TypeForall *forall, int quantifiers_allowed) {
    Scope scope = scope_open(resolver);
    bind_type_variables(resolver, forall->binders);
    resolve_types(resolver, forall->context);
    resolve_prenex(resolver, forall->body, quantifiers_allowed);
    scope_close(resolver, scope);
}

static void *combine_types(Resolver *, void *left, LocatedName symbol, void *right) {
    TypeExpr *type =
        type_expr_apply(type_expr_apply(type_expr_name(TYPE_EXPR_CONSTRUCTOR, symbol.span, symbol.name), left), right);
    type->span = span_join(((TypeExpr *)left)->span, type->span);
    return type;
}

static void check_promotable(Resolver *resolver, const TypeExpr *type) {
    const Entity *entity = type->as.name.entity;
    if (entity && entity->kind != ENTITY_CONSTRUCTOR)
        diagnostic_error(resolver->compiler, type->span, "the %s `%s` cannot be a type", entity_kind_describe(entity),
                         entity->name);
}

/* On the left of an equation, it is a variable of its own. */
static void resolve_wildcard(Resolver *resolver, TypeExpr *type) {
    if (!resolver->allows_wildcards) {
        diagnostic_error(resolver->compiler, type->span, "`_` can stand for a type only in a type argument, after `@`");
    } else if (resolver->implicit) {
        Entity *variable =
            quantify_implicitly(resolver->implicit, symbol_format("_'%u", resolver->implicit->count), type->span);
        *type = *type_expr_name(TYPE_EXPR_VARIABLE, type->span, entity_name(variable));
    }
}

void resolve_type(Resolver *resolver, TypeExpr *type) {
    switch (type->kind) {
    case TYPE_EXPR_VARIABLE: resolve_type_variable(resolver, &type->as.name, type->span); return;
    case TYPE_EXPR_CONSTRUCTOR: resolve_top_name(resolver, SPACE_TYPES, &type->as.name, type->span); return;
    case TYPE_EXPR_PROMOTED:
        type->kind = TYPE_EXPR_CONSTRUCTOR;
        resolve_top_name(resolver, SPACE_VALUES, &type->as.name, type->span);
        check_promotable(resolver, type);
        return;
    case TYPE_EXPR_APPLY:
        resolve_type(resolver, type->as.apply.function);
        resolve_type(resolver, type->as.apply.argument);
        return;
    case TYPE_EXPR_FUNCTION:
        resolve_type(resolver, type->as.function.from);
        resolve_type(resolver, type->as.function.to);
        return;
    case TYPE_EXPR_LIST: resolve_type(resolver, type->as.element); return;
    case TYPE_EXPR_TUPLE: resolve_types(resolver, type->as.tuple.fields); return;
    case TYPE_EXPR_FORALL:
        if (!resolver_allows(resolver, EXTENSION_RANK_N_TYPES))
            diagnostic_error(resolver->compiler, type->span,
                             "a `forall` or a context inside a type needs the extension RankNTypes\n"
                             "start the file with {-# LANGUAGE RankNTypes #-}");
        resolve_forall(resolver, type->as.forall, 0);
        return;
    case TYPE_EXPR_KINDED: resolve_type(resolver, type->as.kinded.type); return;
    case TYPE_EXPR_WILDCARD: resolve_wildcard(resolver, type); return;
    case TYPE_EXPR_OPERATORS:
        FOR_EACH (operation, type->as.operators) resolve_type(resolver, operation.operand);
        *type = *(TypeExpr *)resolve_operators(resolver, type->as.operators,
                                               &(OperatorRules){SPACE_TYPES, combine_types, nullptr});
        return;
    }
}

TypeBinders resolve_open_type(Resolver *resolver, TypeExpr *type) {
    TypeBinders unbound = {};
    resolver->implicit = &unbound;
    resolve_type(resolver, type);
    resolver->implicit = nullptr;
    return unbound;
}

TypeExpr *resolve_closed_type(Resolver *resolver, TypeExpr *type, bool is_pattern_synonym) {
    TypeForall *outer = type->kind == TYPE_EXPR_FORALL ? type->as.forall : nullptr;
    TypeBinders unbound = {};
    resolver->implicit = outer && outer->is_explicit ? nullptr : &unbound;
    resolve_prenex(resolver, type, is_pattern_synonym ? 2 : 1);
    resolver->implicit = nullptr;
    if (!unbound.count) return type;
    if (!outer) return type_expr_forall(type->span, (TypeForall){.binders = unbound, .body = type});
    outer->binders = unbound;
    return type;
}

void resolve_instance_head(Resolver *resolver, InstanceDeclaration *instance) {
    if (instance->data_type) {
        scope_add_binders(resolver, instance->data_type->as.data->parameters);
    } else {
        bind_type_variables(resolver, instance->binders);
        resolver->implicit = instance->binders.count ? nullptr : &instance->binders;
    }
    resolve_types(resolver, instance->context);
    resolver->allows_wildcards = instance->origin >= INSTANCE_EQUATION;
    resolve_types(resolver, instance->arguments);
    resolver->allows_wildcards = false;
    resolver->implicit = nullptr;
    if (!instance->other) return;
    scope_add_binders(resolver, instance->binders);
    resolve_type(resolver, instance->other);
}

/* Declarations */

static void resolve_fields(Resolver *resolver, const ConstructorDeclaration *constructor) {
    resolve_types(resolver, constructor->context);
    const TypeExpr *previous = nullptr; /* the fields of `{ x, y :: Int }` share their type */
    FOR_EACH (field, constructor->fields) {
        if (field.type != previous) resolve_type(resolver, field.type);
        previous = field.type;
    }
}

static TypeExpr *result_head(TypeExpr *result, TypeExprs *arguments) {
    if (result->kind != TYPE_EXPR_OPERATORS || result->as.operators.count != 2)
        return type_expr_head(result, arguments);
    FOR_EACH (operation, result->as.operators) VECTOR_PUSH(*arguments, operation.operand);
    return type_expr_name(TYPE_EXPR_CONSTRUCTOR, result->span, result->as.operators.items[0].symbol.name);
}

/* In `C :: b -> T b [c]`, `b` is another name for the first parameter of T, and `[c]` is an index. */
static void bind_result_variables(Resolver *resolver, const DataDeclaration *data,
                                  ConstructorDeclaration *constructor) {
    TypeExprs arguments = {};
    const TypeExpr *head = result_head(constructor->result, &arguments);
    if (head->kind != TYPE_EXPR_CONSTRUCTOR || head->as.name.text != data->name.text ||
        arguments.count != data->parameters.count) {
        diagnostic_error(resolver->compiler, constructor->result->span,
                         "this constructor must return `%s`, applied to %u types", data->name.text,
                         data->parameters.count);
        return;
    }
    FOR_INDEX (i, arguments) {
        const TypeExpr *argument = arguments.items[i];
        if (argument->kind != TYPE_EXPR_VARIABLE || scope_find_local(resolver, SPACE_TYPES, argument->as.name)) {
            constructor->indices = arguments;
            continue;
        }
        scope_bind_as(resolver, 0, argument->as.name.text, data->parameters.items[i].name.entity);
        arguments.items[i] = nullptr;
    }
}

/* In GADT syntax only a fixity says that an operator is to be shown between its two fields. */
static bool is_declared_infix(const ConstructorDeclaration *constructor) {
    Fixity fixity = constructor->name.entity->fixity;
    return name_is_operator(constructor->name.text) && constructor->fields.count == 2 && !constructor->is_record &&
           (fixity.associativity != ASSOCIATES_LEFT || fixity.precedence != 9);
}

static void resolve_constructor(Resolver *resolver, const DataDeclaration *data, ConstructorDeclaration *constructor) {
    TypeBinders *existentials = &constructor->existentials;
    if (constructor->result) {
        bind_result_variables(resolver, data, constructor);
        constructor->is_infix = is_declared_infix(constructor);
        TypeBinders written = *existentials;
        *existentials = (TypeBinders){};
        FOR_EACH (binder, written)
            if (!scope_find_local(resolver, SPACE_TYPES, binder.name)) VECTOR_PUSH(*existentials, binder);
        if (!written.count) resolver->implicit = existentials;
    } else {
        scope_add_binders(resolver, data->parameters);
    }
    bind_type_variables(resolver, *existentials);
    resolve_fields(resolver, constructor);
    FOR_EACH (index, constructor->indices)
        if (index) resolve_type(resolver, index);
    resolver->implicit = nullptr;
    if (data->is_newtype && (existentials->count || constructor->context.count || constructor->indices.count))
        diagnostic_error(resolver->compiler, constructor->span,
                         "the constructor of a newtype can have no existential type, context or refined result");
}

static void resolve_data(Resolver *resolver, const DataDeclaration *data) {
    bind_type_variables(resolver, data->parameters);
    FOR_EACH (constructor, data->constructors) {
        scope_close(resolver, 0);
        resolve_constructor(resolver, data, constructor);
    }
}

static void resolve_variables(Resolver *resolver, LocatedNames names) {
    FOR_INDEX (i, names) resolve_type_variable(resolver, &names.items[i].name, names.items[i].span);
}

static void resolve_class(Resolver *resolver, const ClassDeclaration *class) {
    bind_type_variables(resolver, class->parameters);
    resolve_types(resolver, class->superclasses);
    FOR_EACH (dependency, class->dependencies) {
        resolve_variables(resolver, dependency.from);
        resolve_variables(resolver, dependency.to);
    }
    FOR_EACH (method, class->methods) method->signature = resolve_closed_type(resolver, method->signature, false);
}

/* Grouping */

typedef struct TypeVertices {
    Vertex mentions;
    Vertex
        expands; /* from a synonym to the synonyms in it, and from a class to its superclasses: no cycle is allowed */
} TypeVertices;

static bool is_declared_type(const Entity *entity) {
    return entity &&
           (entity->kind == ENTITY_DATA_TYPE || entity->kind == ENTITY_TYPE_SYNONYM || entity->kind == ENTITY_CLASS);
}

static Entities resolve_type_declaration(Compiler *compiler, Entity *type) {
    Entities mentioned = {};
    Resolver resolver = {.compiler = compiler, .module = type->module, .mentioned = &mentioned};
    uint32_t errors = compiler->errors.count;
    if (type->kind == ENTITY_DATA_TYPE) {
        resolve_data(&resolver, type->as.data);
    } else if (type->kind == ENTITY_CLASS) {
        resolve_class(&resolver, type->as.class.declaration);
    } else {
        bind_type_variables(&resolver, type->as.synonym->parameters);
        resolve_type(&resolver, type->as.synonym->type);
    }
    type->resolution->body = compiler->errors.count == errors ? RESOLVED : RESOLUTION_FAILED;
    return mentioned;
}

static void add_expansion(TypeVertices *from, const Entity *to) {
    if (is_declared_type(to) && to->kind != ENTITY_DATA_TYPE)
        VECTOR_PUSH(from->expands.edges, &to->resolution->vertices->expands);
}

static TypeVertices *explore(Compiler *compiler, Entity *type) {
    Resolution *resolution = resolution_of(type);
    if (resolution->vertices) return resolution->vertices;
    TypeVertices *vertices = resolution->vertices = MAKE(TypeVertices, .mentions.value = type, .expands.value = type);
    if (resolution->body != UNRESOLVED) return vertices;
    Entities mentioned = resolve_type_declaration(compiler, type);
    FOR_EACH (other, mentioned) {
        if (!is_declared_type(other)) continue;
        VECTOR_PUSH(vertices->mentions.edges, &explore(compiler, other)->mentions);
        if (type->kind == ENTITY_TYPE_SYNONYM) add_expansion(vertices, other);
    }
    if (type->kind != ENTITY_CLASS) return vertices;
    FOR_EACH (superclass, type->as.class.declaration->superclasses) {
        const TypeExpr *head = type_expr_head(superclass, nullptr);
        if (head->kind == TYPE_EXPR_CONSTRUCTOR) add_expansion(vertices, head->as.name.entity);
    }
    return vertices;
}

static void check_expansions(Compiler *compiler, Entities group) {
    Vertices roots = {};
    FOR_EACH (type, group) VECTOR_PUSH(roots, &type->resolution->vertices->expands);
    Components components = graph_components(roots);
    FOR_EACH (component, components) {
        if (!graph_is_cycle(component)) continue;
        const Entity *type = component.items[0]->value;
        if (type->kind == ENTITY_CLASS)
            diagnostic_error(compiler, type->span, "the class `%s` is its own superclass", type->name);
        else
            diagnostic_error(compiler, type->span,
                             "the type synonym `%s` expands to itself\nonly `data` and `newtype` may be recursive",
                             type->name);
        type->resolution->body = RESOLUTION_FAILED;
    }
}

void resolve_type_declarations(Compiler *compiler, Entity *type) {
    Components components = graph_components(VECTOR_OF(Vertices, &explore(compiler, type)->mentions));
    FOR_EACH (component, components) {
        Entities group = {};
        FOR_EACH (vertex, component) VECTOR_PUSH(group, vertex->value);
        check_expansions(compiler, group);
        bool is_sound = true;
        FOR_EACH (member, group) is_sound &= member->resolution->body == RESOLVED;
        FOR_EACH (member, group)
            if (is_sound)
                member->resolution->group = group;
            else
                member->resolution->body = RESOLUTION_FAILED;
    }
}
