#include "core/types/generic.h"

#include "core/support/text.h"
#include "core/types/instances.h"

typedef struct {
    Checker *checker;
    const Module *home; /* GHC.Generics */
} Describer;

static Type *describe(const Describer *describer, bool is_promoted, const char *name, Type *const *arguments) {
    Entity *entity =
        (is_promoted ? module_find_value : module_find_type)(describer->checker->compiler, describer->home, name);
    Type *type = constructor_of_type(describer->checker, entity)->type;
    for (; arguments && *arguments; arguments++) type = type_apply(type, *arguments);
    return type;
}

#define APPLIED(name, ...) describe(describer, false, name, (Type *[]){__VA_ARGS__, nullptr})
#define PROMOTED(name, ...) describe(describer, true, name, (Type *[]){__VA_ARGS__, nullptr})

static Type *named(const Describer *describer, const char *name) { return describe(describer, false, name, nullptr); }

static Type *constant(const Describer *describer, const char *name) { return describe(describer, true, name, nullptr); }

static Type *string(const Describer *describer, const char *text) {
    return named(describer, text_format("\"%s\"", text));
}

static Type *truth(const Describer *describer, bool holds) { return constant(describer, holds ? "True" : "False"); }

/* A balanced tree, with the smaller half on the left. */
static Type *combine(const Describer *describer, const char *pair, const char *none, Types parts) {
    if (parts.count <= 1) return parts.count ? parts.items[0] : named(describer, none);
    uint32_t half = parts.count / 2;
    return APPLIED(pair, combine(describer, pair, none, VECTOR_SLICE(parts, 0, half)),
                   combine(describer, pair, none, VECTOR_SLICE(parts, half, parts.count)));
}

static Type *describe_field(const Describer *describer, DataField field) {
    Type *label = field.label ? PROMOTED("Just", string(describer, field.label)) : constant(describer, "Nothing");
    Type *meta = PROMOTED("MetaSel", label, constant(describer, "NoSourceUnpackedness"),
                          constant(describer, field.is_strict ? "SourceStrict" : "NoSourceStrictness"),
                          constant(describer, field.is_strict ? "DecidedStrict" : "DecidedLazy"));
    return APPLIED("M1", named(describer, "S"), meta, APPLIED("K1", named(describer, "R"), field.type));
}

static Type *describe_fixity(const Describer *describer, const ConstructorDeclaration *written) {
    static const char *const sides[] = {[ASSOCIATES_LEFT] = "LeftAssociative",
                                        [ASSOCIATES_RIGHT] = "RightAssociative",
                                        [ASSOCIATES_NEITHER] = "NotAssociative"};
    if (!written->is_infix) return constant(describer, "PrefixI");
    Fixity fixity = written->name.entity->fixity;
    return PROMOTED("InfixI", constant(describer, sides[fixity.associativity]),
                    named(describer, text_format("%d", fixity.precedence)));
}

static Type *describe_constructor(const Describer *describer, const DataConstructor *constructor) {
    const ConstructorDeclaration *written = constructor->owner->entity->as.data->constructors.items[constructor->index];
    Types fields = {};
    FOR_EACH (field, constructor->fields) VECTOR_PUSH(fields, describe_field(describer, field));
    Type *meta = PROMOTED("MetaCons", string(describer, constructor->name), describe_fixity(describer, written),
                          truth(describer, written->is_record));
    return APPLIED("M1", named(describer, "C"), meta, combine(describer, ":*:", "U1", fields));
}

static Type *describe_data(const Describer *describer, const TypeConstructor *data) {
    Types constructors = {};
    FOR_EACH (constructor, data->constructors) VECTOR_PUSH(constructors, describe_constructor(describer, constructor));
    Type *meta = PROMOTED("MetaData", string(describer, data->name), string(describer, data->module),
                          string(describer, data->entity->module->is_library ? "base" : "main"),
                          truth(describer, data->sort == SORT_NEWTYPE));
    return APPLIED("M1", named(describer, "D"), meta, combine(describer, ":+:", "V1", constructors));
}

Type *generic_representation(Checker *checker, TypeConstructor *family, Type *type) {
    TypeConstructor *data = type_constructor_of(type);
    if (!data || !family->entity->parent) return nullptr;
    Instances instances =
        instance_candidates(checker, constructor_of_type(checker, family->entity->parent)->class, data);
    Types arguments = type_arguments(type);
    if (!instances.count || instances.items[0]->details->source != METHODS_STOCK ||
        arguments.count != data->parameters.count)
        return nullptr;
    return type_substitute(describe_data(&(Describer){checker, family->entity->module}, data), data->parameters,
                           arguments);
}
