#include "core/types/families.h"

#include "core/types/generic.h"
#include "core/types/instances.h"
#include "core/types/print.h"
#include "core/types/unify.h"

/* Whether it cannot match, whatever the rigid variables of the arguments stand for. */
static bool is_apart(Checker *checker, Instance *equation, Types arguments) {
    Types leaves = type_free_leaves(arguments), variables = {};
    FOR_EACH (leaf, leaves)
        if (leaf->kind == TYPE_VARIABLE) VECTOR_PUSH(variables, leaf);
    arguments = type_substitute_all(arguments, variables, unify_fresh_for(checker, variables));
    return !instance_match(checker, equation, arguments).fit;
}

Type *family_reduce(Checker *checker, Type *call) {
    TypeConstructor *family = type_constructor_of(call);
    Types arguments = type_arguments(call);
    bool is_closed = family->entity->as.class.declaration->family == FAMILY_CLOSED;
    Instances equations = instance_all(checker, family->class);
    FOR_EACH (equation, equations) {
        InstanceMatch match = instance_match(checker, equation, arguments);
        if (match.fit == FIT_NOW) return type_substitute(equation->details->other, equation->variables, match.images);
        if (is_closed && !is_apart(checker, equation, arguments)) return nullptr;
    }
    return constructor_is_library(family, "Rep") ? generic_representation(checker, family, arguments.items[0])
                                                 : nullptr;
}

static bool disagree(Checker *checker, Instance *first, Instance *second) {
    Types ours = unify_fresh_for(checker, first->variables), theirs = unify_fresh_for(checker, second->variables);
    FOR_INDEX (i, first->arguments)
        if (unify_types(checker, type_substitute(first->arguments.items[i], first->variables, ours),
                        type_substitute(second->arguments.items[i], second->variables, theirs))
                .kind)
            return false;
    return !type_equal(type_substitute(first->details->other, first->variables, ours),
                       type_substitute(second->details->other, second->variables, theirs));
}

void family_check_equation(Checker *checker, Instance *equation) {
    if (equation->details->declaration->origin == INSTANCE_CLOSED_EQUATION) return;
    Instances others = instance_candidates(checker, equation->class, instance_key(equation->arguments));
    if (!instance_key(equation->arguments)) others = instance_all(checker, equation->class);
    FOR_EACH (other, others) {
        if (other == equation || !disagree(checker, equation, other)) continue;
        diagnostic_error(
            checker->compiler, equation->span, "the equation for `%s` conflicts with the one for `%s`, at %s",
            type_describe(instance_head(equation)), type_describe(instance_head(other)), span_describe(other->span));
        return;
    }
}
