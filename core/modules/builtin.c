#include "core/modules/builtin.h"

#include "core/modules/loader.h"
#include "core/modules/resolver.h"
#include "core/support/text.h"
#include "core/syntax/parse.h"

#include <ctype.h>
#include <string.h>

static const struct {
    const char *name, *type;
} builtins[] = {
    [BUILTIN_REAL_WORLD] = {"realWorld#", "State# RealWorld"},
    [BUILTIN_TAG_TO_ENUM] = {"tagToEnum#", "Int# -> a"},
    [BUILTIN_SEQ] = {"seq", "a -> b -> b"},
    [BUILTIN_UNSAFE_COERCE] = {"unsafeCoerce#", "a -> b"},
};

static Entity *define(Module *base, EntityKind kind, Symbol name) {
    Entity *entity = entity_new(kind, name, base, (Span){});
    table_add(&base->names->defined, entity);
    return entity;
}

/* Lists and tuples, as resolved data declarations */

static Entity *define_data_type(Module *base, Symbol name, uint32_t parameters) {
    Entity *type = define(base, ENTITY_DATA_TYPE, name);
    type->as.data = MAKE(DataDeclaration, .name = entity_name(type));
    for (uint32_t i = 0; i < parameters; i++) {
        Symbol text = i < 26 ? symbol_format("%c", 'a' + i) : symbol_format("a%u", i);
        VECTOR_PUSH(type->as.data->parameters,
                    (TypeBinder){.name = entity_name(entity_new(ENTITY_TYPE_VARIABLE, text, nullptr, (Span){}))});
    }
    resolution_of(type)->body = RESOLVED;
    resolution_of(type)->group = VECTOR_OF(Entities, type);
    return type;
}

static TypeExprs parameters_of(const Entity *type) {
    TypeExprs types = {};
    FOR_EACH (binder, type->as.data->parameters)
        VECTOR_PUSH(types, type_expr_name(TYPE_EXPR_VARIABLE, (Span){}, binder.name));
    return types;
}

static Entity *define_constructor(Entity *type, Symbol name, TypeExprs fields) {
    Entity *entity = define(type->module, ENTITY_CONSTRUCTOR, name);
    DataDeclaration *data = type->as.data;
    entity->parent = type;
    entity->as.constructor =
        MAKE(ConstructorDeclaration, .name = entity_name(entity), .index = data->constructors.count);
    FOR_EACH (field, fields) VECTOR_PUSH(entity->as.constructor->fields, (FieldDeclaration){.type = field});
    VECTOR_PUSH(data->constructors, entity->as.constructor);
    return entity;
}

static void define_lists(Module *base) {
    Entity *list = define_data_type(base, symbol_intern("[]"), 1);
    TypeExpr *element = parameters_of(list).items[0], *rest = MAKE(TypeExpr, TYPE_EXPR_LIST, .as.element = element);
    define_constructor(list, list->name, (TypeExprs){});
    Entity *cons = define_constructor(list, symbol_intern(":"), VECTOR_OF(TypeExprs, element, rest));
    cons->fixity = (Fixity){ASSOCIATES_RIGHT, 5};
    cons->as.constructor->is_infix = true;
}

static Entity *tuple_type(Module *base, Symbol name) {
    Entity *type = table_get(&base->names->defined, SPACE_TYPES, name);
    if (type) return type;
    type = define_data_type(base, name, name[1] == ')' ? 0 : (uint32_t)strlen(name) - 1);
    define_constructor(type, name, parameters_of(type));
    return type;
}

Entity *base_tuple_type(Compiler *compiler, uint32_t width) {
    Text name = {};
    text_append(&name, "(");
    for (uint32_t i = 1; i < width; i++) text_append(&name, ",");
    text_append(&name, ")");
    return tuple_type(compiler->loader->base, symbol_intern(text_string(&name)));
}

Entity *base_tuple_constructor(Compiler *compiler, uint32_t width) {
    return base_tuple_type(compiler, width)->as.data->constructors.items[0]->name.entity;
}

int base_tuple_width(const Entity *entity) {
    if (*entity->name != '(') return -1;
    return (int)(entity_is_type(entity) ? entity : entity->parent)->as.data->parameters.count;
}

/* Primitive types and primops */

static void define_primitive_type(Module *base, Symbol name, uint32_t arity, bool is_lifted) {
    Entity *type = define(base, ENTITY_PRIMITIVE_TYPE, name);
    type->as.primitive_type.arity = arity;
    type->as.primitive_type.is_lifted = is_lifted;
}

Entity *builtin_syntax(Compiler *compiler, Space space, Symbol name) {
    Module *base = compiler->loader->base;
    bool is_literal = *name == '"' || isdigit((unsigned char)*name);
    if (is_literal && !table_get(&base->names->defined, SPACE_TYPES, name)) define_primitive_type(base, name, 0, true);
    if (*name == '(') tuple_type(base, name);
    bool is_syntax =
        is_literal || *name == '(' || *name == '[' || !strcmp(name, ":") || !strcmp(name, "->") || !strcmp(name, "~");
    return is_syntax ? table_get(&base->names->defined, space, name) : nullptr;
}

static uint32_t count_arguments(const char *text) {
    uint32_t count = 0;
    for (int depth = 0; *text && depth >= 0; text++) {
        if (!depth && *text == ' ' && !isalpha((unsigned char)text[1]) && text[1] != '(') break;
        if (!depth && *text == ',') break;
        count += !depth && *text == ' ';
        depth += (*text == '(') - (*text == ')');
    }
    return count;
}

/* Defines each `Name#` in the text of a type. */
static void define_types_in(Module *base, const char *text) {
    for (const char *hash = text; (hash = strchr(hash, '#')); hash++) {
        const char *start = hash;
        while (start > text && isalnum((unsigned char)start[-1])) start--;
        if (start == hash) continue;
        Symbol name = symbol_intern_bytes(start, (size_t)(hash + 1 - start));
        if (!table_get(&base->names->defined, SPACE_TYPES, name))
            define_primitive_type(base, name, count_arguments(hash), false);
    }
}

void builtin_declare(Module *base) {
    define_lists(base);
    define_primitive_type(base, symbol_intern("->"), 2, true);
    define_primitive_type(base, symbol_intern("RealWorld"), 0, true);
    for (PrimopId id = 0; id < PRIMOP_FOREIGN; id++) {
        const Primop *primop = primop_get(id);
        define(base, ENTITY_PRIMOP, symbol_intern(primop->name))->as.primop = primop;
        define_types_in(base, primop->type);
    }
    for (Builtin builtin = 0; builtin < COUNT_OF(builtins); builtin++) {
        Entity *entity = define(base, ENTITY_BUILTIN, symbol_intern(builtins[builtin].name));
        entity->as.builtin = builtin;
        if (builtin == BUILTIN_SEQ) entity->fixity = (Fixity){ASSOCIATES_RIGHT, 0};
    }
}

TypeExpr *builtin_signature(Compiler *compiler, const Entity *value) {
    char *text =
        text_format("%s", value->kind == ENTITY_PRIMOP ? value->as.primop->type : builtins[value->as.builtin].type);
    for (char *bang = text; (bang = strchr(bang, '!')); bang++)
        if (isalpha((unsigned char)bang[1])) *bang = ' ';
    Source *source = source_new("rts/primops.def", text, strlen(text));
    source->is_library = true;
    return parse_lone_type(compiler, source, extensions_of_core());
}

/* Modules with no file */

static bool is_primitive(const Entity *entity) {
    return entity->kind == ENTITY_PRIMOP || entity->kind == ENTITY_BUILTIN || entity->kind == ENTITY_PRIMITIVE_TYPE;
}

static bool ends_in_hash(const Entity *entity) { return entity->name[strlen(entity->name) - 1] == '#'; }

static bool is_core(const Entity *entity) {
    if (entity->kind == ENTITY_DATA_TYPE && entity->as.data->constructors.count == 1)
        return ends_in_hash(entity->as.data->constructors.items[0]->name.entity);
    return is_primitive(entity) || ends_in_hash(entity);
}

static Module *select_from(const Module *base, const char *name, bool is_wanted(const Entity *)) {
    Module *module = module_new(symbol_intern(name), true);
    FOR_EACH (entity, base->names->defined.all)
        if (is_wanted(entity)) table_add(&module->names->defined, entity);
    module->names->state = MODULE_LOADED;
    return module;
}

Module *builtin_primitives_module(const Module *base) { return select_from(base, "GHC.Prim", is_primitive); }

Module *builtin_core_module(const Module *base) { return select_from(base, "GHC.Exts", is_core); }
