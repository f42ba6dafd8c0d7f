#include "core/types/constructors.h"

#include "core/support/text.h"
#include "core/types/kind.h"
#include "core/types/signature.h"

#include <string.h>

/* Built-in types */

static const Rep *primitive_rep(Symbol name) {
    static const struct {
        const char *name;
        const Rep *rep;
    } scalars[] = {{"Int#", &rep_word},      {"Word#", &rep_word},    {"Char#", &rep_word}, {"Addr#", &rep_word},
                   {"Double#", &rep_double}, {"Float#", &rep_double}, {"State#", &rep_void}};
    for (size_t i = 0; i < COUNT_OF(scalars); i++)
        if (!strcmp(name, scalars[i].name)) return scalars[i].rep;
    return &rep_evaluated;
}

static void give_parameters(TypeConstructor *constructor, uint32_t arity) {
    constructor->kind = constructor->is_unlifted ? &kind_unlifted : &kind_lifted;
    for (uint32_t i = 0; i < arity; i++) {
        VECTOR_PUSH(constructor->parameters, type_variable((TypeVariable){.name = "a", .kind = &kind_lifted}));
        constructor->kind = kind_arrow(&kind_lifted, constructor->kind);
    }
}

static TypeConstructor *declare(Entity *entity, TypeSort sort) {
    TypeConstructor *constructor = type_new_constructor(sort, entity->module->name, entity->name, entity->span);
    constructor->entity = entity;
    entity->typing = constructor;
    return constructor;
}

static void declare_primitive(Entity *entity) {
    TypeConstructor *constructor = declare(entity, strcmp(entity->name, "->") ? SORT_PRIMITIVE : SORT_FUNCTION);
    constructor->is_unlifted = !entity->as.primitive_type.is_lifted;
    constructor->rep = constructor->is_unlifted ? primitive_rep(entity->name) : &rep_lazy;
    give_parameters(constructor, entity->as.primitive_type.arity);
}

static void declare_promoted(Entity *entity) {
    TypeConstructor *constructor = declare(entity, SORT_PRIMITIVE);
    constructor->rep = &rep_lazy;
    constructor->kind = &kind_any;
}

static TypeConstructor *new_unboxed_tuple(Checker *checker, bool is_strict, uint32_t width) {
    Text name = {};
    text_append(&name, is_strict ? "(#!" : "(#");
    for (uint32_t i = 1; i < width; i++) text_append(&name, ",");
    text_append(&name, is_strict ? "!#)" : "#)");
    TypeConstructor *tuple = type_new_constructor(is_strict ? SORT_STRICT_TUPLE : SORT_UNBOXED_TUPLE,
                                                  checker->function->module, symbol_intern(name.bytes), (Span){});
    tuple->is_tuple = tuple->is_unlifted = true;
    give_parameters(tuple, width);
    return tuple;
}

static TypeConstructor *unboxed_tuple(Checker *checker, bool is_strict, uint32_t width) {
    while (checker->unboxed_tuples[is_strict].count <= width) VECTOR_PUSH(checker->unboxed_tuples[is_strict], nullptr);
    TypeConstructor **tuple = &checker->unboxed_tuples[is_strict].items[width];
    if (!*tuple) *tuple = new_unboxed_tuple(checker, is_strict, width);
    return *tuple;
}

/* The first step for a group of declarations: their names and parameters */

static Kind *kind_of_parameters(Types parameters, Kind *result) {
    FOR_EACH_REVERSED (parameter, parameters) result = kind_arrow(parameter->as.variable.kind, result);
    return result;
}

static Kind *result_kind(TypeConstructor *constructor) {
    Kind *kind = constructor->kind;
    FOR_INDEX (i, constructor->parameters) kind = kind->to;
    return kind;
}

static void declare_with_parameters(KindInference *inference, Entity *entity, TypeSort sort, TypeBinders parameters,
                                    Kind *result) {
    TypeConstructor *constructor = declare(entity, sort);
    constructor->parameters = kind_bind(inference, parameters);
    constructor->kind = kind_of_parameters(constructor->parameters, result);
    signature_name_binder(constructor->parameters, "the declaration of `%s`", entity->name);
}

static void declare_data(KindInference *inference, Entity *entity) {
    DataDeclaration *data = entity->as.data;
    bool may_be_unlifted = data->is_newtype && checker_allows(inference->checker, EXTENSION_UNLIFTED_NEWTYPES);
    declare_with_parameters(inference, entity, data->is_newtype ? SORT_NEWTYPE : SORT_DATA, data->parameters,
                            may_be_unlifted ? kind_fresh(inference) : &kind_lifted);
    TypeConstructor *owner = entity->typing;
    owner->is_tuple = base_tuple_width(entity) >= 0;
}

static uint64_t parameter_set(ClassDeclaration *class, LocatedNames names) {
    uint64_t set = 0;
    FOR_EACH (name, names)
        FOR_INDEX (i, class->parameters)
            if (i < 64 && class->parameters.items[i].name.entity == name.name.entity) set |= UINT64_C(1) << i;
    return set;
}

/* The equations of a family, which would show the kinds of its parameters, are checked later. */
static void leave_kinds_open(Types parameters) {
    FOR_EACH (parameter, parameters)
        if (parameter->as.variable.kind->form == KIND_UNKNOWN) parameter->as.variable.kind->solution = &kind_any;
}

static void declare_class(KindInference *inference, Entity *entity) {
    ClassDeclaration *declaration = entity->as.class.declaration;
    declare_with_parameters(inference, entity, declaration->family ? SORT_FAMILY : SORT_CLASS, declaration->parameters,
                            declaration->family ? &kind_any : &kind_constraint);
    TypeConstructor *constructor = entity->typing;
    if (declaration->family) leave_kinds_open(constructor->parameters);
    inference->checker->has_families |= declaration->family != FAMILY_NONE;
    Class *class = constructor->class = MAKE(Class, .constructor = constructor, .details = NEW(struct ClassDetails));
    FOR_EACH (dependency, declaration->dependencies)
        VECTOR_PUSH(class->dependencies, (Dependency){parameter_set(declaration, dependency.from),
                                                      parameter_set(declaration, dependency.to)});
}

static void declare_type(KindInference *inference, Entity *entity) {
    if (entity->kind == ENTITY_DATA_TYPE)
        declare_data(inference, entity);
    else if (entity->kind == ENTITY_CLASS)
        declare_class(inference, entity);
    else
        declare_with_parameters(inference, entity, SORT_SYNONYM, entity->as.synonym->parameters, kind_fresh(inference));
}

/* The second step: their kinds */

static void check_data_kinds(KindInference *inference, TypeConstructor *owner) {
    FOR_EACH (constructor, owner->entity->as.data->constructors) {
        kind_bind(inference, constructor->existentials);
        kind_check_context(inference, constructor->context);
        FOR_EACH (index, constructor->indices)
            if (index) kind_check(inference, index, owner->parameters.items[index_index]->as.variable.kind);
        FOR_EACH (field, constructor->fields) {
            if (owner->sort == SORT_NEWTYPE)
                kind_check_value_of(inference, field.type, result_kind(owner));
            else
                kind_check_value(inference, field.type);
        }
    }
}

static void check_kinds(KindInference *inference, TypeConstructor *constructor) {
    Entity *entity = constructor->entity;
    if (entity->kind == ENTITY_DATA_TYPE) {
        check_data_kinds(inference, constructor);
    } else if (entity->kind == ENTITY_CLASS) {
        kind_check_context(inference, entity->as.class.declaration->superclasses);
        FOR_EACH (method, entity->as.class.declaration->methods) kind_check_value(inference, method->signature);
    } else {
        kind_check(inference, entity->as.synonym->type, result_kind(constructor));
    }
}

/* The third step: their types */

static DataConstructor *convert_constructor(Checker *checker, TypeConstructor *owner, ConstructorDeclaration *written) {
    DataConstructor *constructor = MAKE(DataConstructor, written->name.text, written->span, owner, written->index,
                                        .existentials = signature_variables(written->existentials),
                                        .context = signature_convert_context(checker, written->context));
    signature_name_binder(constructor->existentials, "the constructor `%s`", constructor->name);
    FOR_EACH (field, written->fields) {
        Type *type = signature_convert(checker, field.type);
        VECTOR_PUSH(constructor->fields,
                    (DataField){field.label.name.text, type, field.is_strict && !type_is_unlifted(type)});
    }
    Types variables = {};
    FOR_EACH (parameter, owner->parameters) {
        TypeExpr *index = written->indices.count ? written->indices.items[parameter_index] : nullptr;
        if (!index) VECTOR_PUSH(variables, parameter);
        if (written->indices.count)
            VECTOR_PUSH(constructor->indices, index ? signature_convert_monotype(checker, index) : parameter);
    }
    VECTOR_APPEND(variables, constructor->existentials);
    Type *result = type_apply_all(owner->type, written->indices.count ? constructor->indices : owner->parameters);
    constructor->type =
        type_forall(variables, constructor->context, constructor_function_of(checker, constructor->fields, result));
    return constructor;
}

static void convert_data(Checker *checker, TypeConstructor *owner) {
    FOR_EACH (written, owner->entity->as.data->constructors)
        VECTOR_PUSH(owner->constructors, convert_constructor(checker, owner, written));
    if (owner->sort == SORT_NEWTYPE) owner->expansion = owner->constructors.items[0]->fields.items[0].type;
}

static void convert_class(Checker *checker, Class *class) {
    TypeConstructor *constructor = class->constructor;
    ClassDeclaration *declaration = constructor->entity->as.class.declaration;
    class->superclasses = signature_convert_context(checker, declaration->superclasses);
    Types self = VECTOR_OF(Types, type_apply_all(constructor->type, constructor->parameters));
    FOR_EACH (method, declaration->methods) {
        Type *declared = signature_convert(checker, method->signature);
        if (declared->kind == TYPE_FORALL)
            signature_name_binder(declared->as.forall.variables, "the signature of `%s`", method->name);
        VECTOR_PUSH(class->methods, MAKE(Method, method->name, method->span, class, class->methods.count,
                                         type_forall(constructor->parameters, self, declared)));
        VECTOR_PUSH(class->details->defaults, nullptr);
    }
}

Type *constructor_expansion(Checker *checker, TypeConstructor *synonym) {
    if (!synonym->expansion) synonym->expansion = signature_convert(checker, synonym->entity->as.synonym->type);
    return synonym->expansion;
}

static void convert(Checker *checker, TypeConstructor *constructor) {
    if (constructor->class)
        convert_class(checker, constructor->class);
    else if (constructor->sort == SORT_SYNONYM)
        constructor_expansion(checker, constructor);
    else
        convert_data(checker, constructor);
}

/* The last step: what can be checked only with those types */

/* Whether a value of `type` has a value of `newtype` among its words, with no pointer between. */
static bool holds_directly(Type *type, TypeConstructor *newtype, uint32_t fuel) {
    type = type_without_forall(type);
    TypeConstructor *constructor = type_constructor_of(type);
    if (!constructor || !constructor->is_unlifted || !fuel) return false;
    if (constructor->sort == SORT_NEWTYPE)
        return constructor == newtype || holds_directly(constructor->expansion, newtype, fuel - 1);
    Types fields = constructor->is_tuple ? type_arguments(type) : (Types){};
    FOR_EACH (field, fields)
        if (holds_directly(field, newtype, fuel)) return true;
    return false;
}

static void check_validity(Checker *checker, TypeConstructor *constructor, uint32_t group_size) {
    if (constructor->sort == SORT_CLASS) {
        FOR_EACH (method, constructor->class->methods)
            signature_check_unambiguous(checker, method->type, method->span, method->name);
    }
    if (constructor->sort == SORT_NEWTYPE && holds_directly(constructor->expansion, constructor, group_size)) {
        diagnostic_error(checker->compiler, constructor->span,
                         "the unlifted newtype `%s` contains itself, so it would have no finite size",
                         constructor->name);
        constructor->is_unlifted = false;
    }
}

static void elaborate_group(Checker *checker, Entity *entity) {
    Entities group = resolve_type_group(checker->compiler, entity);
    if (!group.count) {
        declare(entity, SORT_PRIMITIVE)->kind = &kind_any;
        return;
    }
    TypeScope outer = checker_enter_top_level(checker, entity->module, entity->span);
    KindInference inference = {.checker = checker};
    FOR_EACH (member, group) declare_type(&inference, member);
    FOR_EACH (member, group) check_kinds(&inference, member->typing);
    bool is_well_kinded = kind_finish(&inference);
    FOR_EACH (member, group) {
        TypeConstructor *constructor = member->typing;
        constructor->is_unlifted = constructor->sort == SORT_NEWTYPE && kind_is_unlifted_result(constructor->kind);
    }
    uint32_t errors = checker->compiler->errors.count;
    FOR_EACH (member, group) convert(checker, member->typing);
    FOR_EACH (member, group) check_validity(checker, member->typing, group.count);
    /* What conversion finds in an ill-kinded declaration is the same mistake again. */
    if (!is_well_kinded) checker->compiler->errors.count = errors;
    checker->scope = outer;
}

TypeConstructor *constructor_of_type(Checker *checker, Entity *entity) {
    if (entity->typing) return entity->typing;
    if (entity->kind == ENTITY_PRIMITIVE_TYPE)
        declare_primitive(entity);
    else if (entity->kind == ENTITY_CONSTRUCTOR)
        declare_promoted(entity);
    else
        elaborate_group(checker, entity);
    return entity->typing;
}

DataConstructor *constructor_of_value(Checker *checker, Entity *entity) {
    TypeConstructor *owner = constructor_of_type(checker, entity->parent);
    if (!owner->constructors.count) INTERNAL_ERROR("the library's type `%s` is broken", owner->name);
    return owner->constructors.items[entity->as.constructor->index];
}

PatternType constructor_pattern_type(DataConstructor *constructor) {
    TypeConstructor *owner = constructor->owner;
    return (PatternType){.universals = owner->parameters,
                         .existentials = constructor->existentials,
                         .provided = constructor->context,
                         .indices = constructor->indices,
                         .fields = constructor->fields,
                         .result = type_apply_all(owner->type, owner->parameters)};
}

Method *constructor_method(Checker *checker, Entity *entity) {
    TypeConstructor *owner = constructor_of_type(checker, entity->parent);
    if (!owner->class) INTERNAL_ERROR("the library's class `%s` is broken", owner->name);
    return owner->class->methods.items[entity->as.method.index];
}

bool constructor_is_library(const TypeConstructor *constructor, const char *name) {
    return !strcmp(constructor->name, name) && constructor->entity && constructor->entity->module->is_library;
}

/* Common types */

TypeConstructor *checker_base_type(Checker *checker, const char *name) {
    return constructor_of_type(checker, base_type(checker->compiler, name));
}

DataConstructor *checker_base_constructor(Checker *checker, const char *name) {
    return constructor_of_value(checker, base_value(checker->compiler, name));
}

TypeConstructor *checker_list(Checker *checker) { return checker_base_type(checker, "[]"); }

TypeConstructor *checker_tuple(Checker *checker, uint32_t width) {
    return constructor_of_type(checker, base_tuple_type(checker->compiler, width));
}

Type *constructor_base(Checker *checker, const char *name) { return checker_base_type(checker, name)->type; }

Type *constructor_unit(Checker *checker) { return checker_tuple(checker, 0)->type; }

Type *constructor_list(Checker *checker, Type *element) { return type_apply(checker_list(checker)->type, element); }

Type *constructor_tuple(Checker *checker, TupleForm form, Types fields) {
    TypeConstructor *tuple = form == TUPLE_BOXED ? checker_tuple(checker, fields.count)
                                                 : unboxed_tuple(checker, form == TUPLE_STRICT, fields.count);
    return type_apply_all(tuple->type, fields);
}

Type *constructor_function(Checker *checker, Type *parameter, Type *result) {
    return type_apply(type_apply(checker->function->type, parameter), result);
}

Type *constructor_function_of(Checker *checker, DataFields fields, Type *result) {
    FOR_EACH_REVERSED (field, fields) result = constructor_function(checker, field.type, result);
    return result;
}
