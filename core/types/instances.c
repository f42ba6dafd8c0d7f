#include "core/types/instances.h"

#include "core/support/text.h"
#include "core/types/deriving.h"
#include "core/types/families.h"
#include "core/types/kind.h"
#include "core/types/print.h"
#include "core/types/signature.h"

#include <string.h>

/* Heads */

Type *instance_head(Instance *instance) {
    return type_apply_all(instance->class->constructor->type, instance->arguments);
}

TypeConstructor *instance_key(Types arguments) {
    return arguments.count ? type_constructor_of(VECTOR_LAST(arguments)) : nullptr;
}

static Symbol name_instance(Instance *instance) {
    Text name = {};
    text_append(&name, instance->class->constructor->name);
    FOR_EACH (argument, instance->arguments) {
        TypeConstructor *head = type_constructor_of(argument);
        if (head) text_append(&name, head->name);
    }
    return symbol_intern(text_string(&name));
}

static bool has_right_arity(Checker *checker, Instance *instance) {
    InstanceDeclaration *declaration = instance->details->declaration;
    TypeConstructor *class = instance->class->constructor;
    uint32_t count = declaration->arguments.count + (declaration->data_type != nullptr),
             arity = class->parameters.count;
    if (count == arity) return true;
    diagnostic_error(checker->compiler, declaration->span, "the %s `%s` takes %u type argument%s, but this gives %u",
                     entity_kind_describe(class->entity), class->name, arity, arity == 1 ? "" : "s", count);
    return false;
}

static Type *convert_other(Checker *checker, TypeExpr *written) {
    Type *type = signature_convert_monotype(checker, written);
    if (type_is_unlifted(type))
        diagnostic_error(checker->compiler, written->span, "`%s` is unlifted, but a lifted type is needed here",
                         type_describe(type));
    return type;
}

static bool convert_head(Checker *checker, Instance *instance) {
    InstanceDeclaration *declaration = instance->details->declaration;
    if (!resolve_instance(checker->compiler, declaration) || !has_right_arity(checker, instance)) return false;
    if (declaration->data_type) constructor_of_type(checker, declaration->data_type);

    KindInference inference = {.checker = checker};
    instance->variables = kind_bind(&inference, declaration->binders);
    signature_name_binder(instance->variables, "the instance of `%s`", instance->class->constructor->name);
    FOR_INDEX (i, declaration->arguments)
        kind_check(&inference, declaration->arguments.items[i], kind_parameter(instance->class->constructor->kind, i));
    kind_check_context(&inference, declaration->context);
    if (declaration->other) kind_check(&inference, declaration->other, &kind_any);
    if (!kind_finish(&inference)) return false;

    uint32_t errors = checker->compiler->errors.count;
    FOR_EACH (argument, declaration->arguments)
        VECTOR_PUSH(instance->arguments, signature_convert_monotype(checker, argument));
    instance->context = signature_convert_context(checker, declaration->context);
    if (declaration->other) instance->details->other = convert_other(checker, declaration->other);
    if (checker->compiler->errors.count != errors) return false;
    return declaration->origin == INSTANCE_WRITTEN || declaration->origin >= INSTANCE_EQUATION ||
           deriving_complete_head(checker, instance);
}

Instance *instance_of_declaration(Checker *checker, InstanceDeclaration *declaration) {
    if (declaration->typing) return declaration->typing;
    TypeScope outer = checker_enter_top_level(checker, declaration->module, declaration->span);
    Class *class = constructor_of_type(checker, declaration->class_name.entity)->class;
    Instance *instance =
        MAKE(Instance, .class = class, .module = declaration->module->name, .span = declaration->span,
             .details = MAKE(struct InstanceDetails, declaration, .has_context = !declaration->data_type));
    declaration->typing = instance;
    instance->details->is_broken = !class || !convert_head(checker, instance);
    if (!instance->details->is_broken) {
        instance->name = name_instance(instance);
        FOR_INDEX (i, class->methods) VECTOR_PUSH(instance->details->methods, nullptr);
    }
    checker->scope = outer;
    return instance;
}

/* The index */

static Entity *written_head(Checker *checker, TypeExpr *type) {
    TypeExpr *head = type_expr_head(type, nullptr);
    if (head->kind == TYPE_EXPR_KINDED) return written_head(checker, head->as.kinded.type);
    if (head->kind == TYPE_EXPR_FUNCTION) return checker->function->entity;
    if (head->kind == TYPE_EXPR_LIST) return base_type(checker->compiler, "[]");
    if (head->kind == TYPE_EXPR_TUPLE && head->as.tuple.form == TUPLE_BOXED)
        return base_tuple_type(checker->compiler, head->as.tuple.fields.count);
    return head->kind == TYPE_EXPR_CONSTRUCTOR ? head->as.name.entity : nullptr;
}

static Entity *declared_key(Checker *checker, InstanceDeclaration *declaration) {
    if (declaration->data_type) return declaration->data_type;
    if (!resolve_instance(checker->compiler, declaration) || !declaration->arguments.count) return nullptr;
    Entity *head = written_head(checker, VECTOR_LAST(declaration->arguments));
    if (!head || head->kind != ENTITY_TYPE_SYNONYM) return head;
    TypeConstructor *expanded = instance_key(instance_of_declaration(checker, declaration)->arguments);
    return expanded ? expanded->entity : nullptr;
}

static bool is_withdrawn(const InstanceDeclaration *declaration) {
    return declaration->module->is_discarded ||
           (declaration->successor && !declaration->successor->module->is_discarded);
}

static struct ClassDetails *index_of(Checker *checker, Class *class) {
    struct ClassDetails *index = class->details;
    const InstanceDeclarations *declarations = &class->constructor->entity->as.class.instances;
    while (index->indexed_count < declarations->count) {
        InstanceDeclaration *declaration = declarations->items[index->indexed_count++];
        if (is_withdrawn(declaration)) continue;
        Entity *key = declared_key(checker, declaration);
        if (key && !map_get(&index->by_head, key)) map_put(&index->by_head, key, NEW(InstanceDeclarations));
        InstanceDeclarations *bucket = key ? map_get(&index->by_head, key) : &index->headless;
        VECTOR_PUSH(*bucket, declaration);
    }
    return index;
}

static void push_instances(Checker *checker, InstanceDeclarations declarations, Instances *instances) {
    FOR_EACH (declaration, declarations) {
        if (is_withdrawn(declaration)) continue;
        Instance *instance = instance_of_declaration(checker, declaration);
        if (!instance->details->is_broken) VECTOR_PUSH(*instances, instance);
    }
}

Instances instance_candidates(Checker *checker, Class *class, TypeConstructor *head) {
    struct ClassDetails *index = index_of(checker, class);
    InstanceDeclarations *bucket = head && head->entity ? map_get(&index->by_head, head->entity) : nullptr;
    Instances instances = {};
    if (bucket) push_instances(checker, *bucket, &instances);
    push_instances(checker, index->headless, &instances);
    return instances;
}

Instances instance_all(Checker *checker, Class *class) {
    Instances instances = {};
    push_instances(checker, class->constructor->entity->as.class.instances, &instances);
    return instances;
}

/* Searching */

static Fit fit(Instance *instance, Types arguments, Type **images) {
    Fit worst = FIT_NOW;
    for (uint32_t i = 0; i < arguments.count && worst != FIT_NEVER; i++) {
        Fit next = unify_match(instance->arguments.items[i], arguments.items[i], instance->variables, images);
        if (next < worst) worst = next;
    }
    return worst;
}

static Type **no_images(Instance *instance) {
    return instance->variables.count ? NEW_ARRAY(Type *, instance->variables.count) : nullptr;
}

static bool is_as_specific(Instance *instance, Instance *other) {
    return fit(other, instance->arguments, no_images(other)) == FIT_NOW;
}

static bool is_overlapped(Instance *instance, Instances matches) {
    FOR_EACH (other, matches)
        if (other != instance && is_as_specific(other, instance) && !is_as_specific(instance, other) &&
            (instance->details->declaration->may_overlap || other->details->declaration->may_overlap))
            return true;
    return false;
}

Types instance_complete_images(Checker *checker, Instance *instance, Type **images) {
    FOR_INDEX (i, instance->variables)
        if (!images[i]) images[i] = unify_fresh(checker);
    return (Types){images, instance->variables.count, 0};
}

InstanceMatch instance_match(Checker *checker, Instance *instance, Types arguments) {
    Type **images = no_images(instance);
    InstanceMatch match = {.fit = fit(instance, arguments, images)};
    if (match.fit == FIT_NOW) match.images = instance_complete_images(checker, instance, images);
    return match;
}

static Types context_at(Checker *checker, Instance *instance, Types arguments) {
    deriving_ensure_context(checker, instance);
    if (!instance->context.count) return instance->context;
    return type_substitute_all(instance->context, instance->variables,
                               instance_match(checker, instance, arguments).images);
}

InstanceSearch instance_search(Checker *checker, Type *constraint) {
    Class *class = type_class_of(constraint);
    Types arguments = type_arguments(constraint);
    Instances candidates = instance_candidates(checker, class, instance_key(arguments)), matches = {};
    InstanceSearch search = {.may_change = arguments.count && type_head(VECTOR_LAST(arguments))->kind == TYPE_UNKNOWN};
    if (search.may_change && candidates.count) {
        candidates = instance_all(checker, class);
        search.may_change = false;
    }
    FOR_EACH (candidate, candidates) {
        Fit result = fit(candidate, arguments, no_images(candidate));
        if (result == FIT_NOW) VECTOR_PUSH(matches, candidate);
        search.may_change |= result == FIT_PERHAPS;
    }
    FOR_EACH (match, matches)
        if (!is_overlapped(match, matches)) VECTOR_PUSH(search.matches, match);
    if (search.matches.count) search.context = context_at(checker, search.matches.items[0], arguments);
    return search;
}

/* Validity */

static bool is_haskell_2010_argument(Type *argument) {
    Types parameters = type_arguments(argument);
    FOR_EACH (parameter, parameters)
        if (type_resolve(parameter)->kind != TYPE_VARIABLE) return false;
    return type_constructor_of(argument) && type_free_leaves(parameters).count == parameters.count;
}

static bool check_form(Checker *checker, Instance *instance) {
    TypeConstructor *class = instance->class->constructor;
    if (constructor_is_library(class, "Typeable") || constructor_is_library(class, "Coercible") ||
        constructor_is_library(class, "~")) {
        diagnostic_error(checker->compiler, instance->span, "the instances of `%s` are built in", class->name);
        return false;
    }
    if (instance->details->declaration->data_type || checker_allows(checker, EXTENSION_FLEXIBLE_INSTANCES)) return true;
    FOR_EACH (argument, instance->arguments) {
        if (is_haskell_2010_argument(argument)) continue;
        diagnostic_error(checker->compiler, instance->span,
                         "an instance must be for a type constructor applied to distinct type variables, unlike `%s`\n"
                         "hint: add {-# LANGUAGE FlexibleInstances #-}",
                         type_describe(argument));
        return false;
    }
    return true;
}

static bool breaks_dependency(Checker *checker, Instance *instance, Instance *other, Dependency dependency) {
    Types ours = unify_fresh_for(checker, instance->variables), theirs = unify_fresh_for(checker, other->variables);
    const uint64_t sides[] = {dependency.from, dependency.to};
    for (size_t side = 0; side < COUNT_OF(sides); side++)
        FOR_INDEX (i, instance->arguments)
            if (dependency_includes(sides[side], i) &&
                unify_types(checker, type_substitute(instance->arguments.items[i], instance->variables, ours),
                            type_substitute(other->arguments.items[i], other->variables, theirs))
                    .kind)
                return side == 1;
    return false;
}

/* A conflict is reported once: at the first of two in a module, and otherwise in the user's module. */
static bool is_to_blame(Instance *instance, Instance *other) {
    return instance->span.source != other->span.source || instance->span.start < other->span.start;
}

static void report_conflict(Checker *checker, const char *problem, Instance *instance, Instance *other) {
    diagnostic_error(checker->compiler, instance->span, "the instance `%s` %s\nthe other is `%s`, at %s",
                     type_describe(instance_head(instance)), problem, type_describe(instance_head(other)),
                     span_describe(other->span));
}

void instance_check_head(Checker *checker, Instance *instance) {
    if (instance->class->constructor->sort == SORT_FAMILY) {
        family_check_equation(checker, instance);
        return;
    }
    if (!check_form(checker, instance)) return;
    Class *class = instance->class;
    Instances others = class->dependencies.count
                           ? instance_all(checker, class)
                           : instance_candidates(checker, class, instance_key(instance->arguments));
    FOR_EACH (other, others) {
        if (other == instance || !is_to_blame(instance, other)) continue;
        if (is_as_specific(instance, other) && is_as_specific(other, instance)) {
            InstanceDeclaration *ours = instance->details->declaration, *theirs = other->details->declaration;
            if (theirs->module->is_line && ours->module->is_line && theirs->module != ours->module)
                theirs->successor = ours;
            else
                report_conflict(checker, "is declared twice", instance, other);
            return;
        }
        FOR_EACH (dependency, class->dependencies) {
            if (!breaks_dependency(checker, instance, other, dependency)) continue;
            report_conflict(checker, "conflicts with another over a functional dependency", instance, other);
            return;
        }
    }
}
