#include "core/types/bindings.h"

#include "core/types/build.h"
#include "core/types/clauses.h"
#include "core/types/patterns.h"
#include "core/types/polymorphism.h"
#include "core/types/print.h"
#include "core/types/report.h"
#include "core/types/unify.h"
#include "core/types/values.h"

/* Bindings with signatures */

TypedExpr *bindings_check_signed(Checker *checker, Binding *binding) {
    Entity *entity = binding->name.entity;
    TypedVar *variable = entity->typing;
    if (variable->details->is_broken) {
        checker->scope.owner->has_mismatch = true;
        return value_broken(binding->span);
    }
    TypeScope outer = checker->scope;
    TypedVars dictionaries = {};
    Type *body = polymorphism_enter_signature(checker, entity->signature, variable->type, &dictionaries);
    TypedExpr *value = clauses_check_binding(checker, binding, body);
    checker->scope = outer;
    return build_abstract(variable->type, dictionaries, value);
}

/* Inferred bindings */

static bool is_restricted(Checker *checker, Bindings bindings) {
    FOR_EACH (binding, bindings) {
        if (binding->kind == BINDING_PATTERN || binding->is_strict) return true;
        if (!binding->clauses.items[0]->patterns.count && checker_allows(checker, EXTENSION_MONOMORPHISM_RESTRICTION))
            return true;
    }
    return false;
}

/* A pattern gives a variable with a signature an instance of it, which must turn out to be the most general one. */
static void instantiate_signature(Checker *checker, TypedVar *variable) {
    TypedExpr *instance = polymorphism_instantiate(checker, build_use(variable->span, variable),
                                                   (Origin){variable->span, "the signature of `%s`", variable->name});
    variable->details->monotype = instance->type;
    if (instance->kind == TYPED_VARIABLE) return;
    variable->details->is_broken = true;
    report_error(checker, variable->details->entity->signature->span,
                 "`%s` is bound by a pattern, so the monomorphism restriction keeps it from being overloaded",
                 variable->name);
}

static TypedVar *declare_inferred(Checker *checker, InferredGroup *group, Entity *entity, bool is_function) {
    if (entity->signature) {
        instantiate_signature(checker, value_variable(checker, entity));
        return entity->typing;
    }
    TypedVar *variable = build_binder(entity, is_function ? unify_fresh_hole(checker) : unify_fresh_open(checker));
    variable->details->monotype = variable->type;
    variable->details->group = group;
    return variable;
}

static TypedBinding *declare_binding(Checker *checker, InferredGroup *group, Binding *binding) {
    TypedBinding *typed = MAKE(TypedBinding, .span = binding->span);
    if (binding->kind == BINDING_FUNCTION) {
        typed->variable = declare_inferred(checker, group, binding->name.entity, true);
        return typed;
    }
    FOR_EACH (entity, binding->variables) VECTOR_PUSH(typed->bound, declare_inferred(checker, group, entity, false));
    return typed;
}

static TypedVars variables_of(const TypedBinding *binding) {
    return binding->variable ? VECTOR_OF(TypedVars, binding->variable) : binding->bound;
}

static void give_type(Checker *checker, TypedVar *variable, const Generalisation *general) {
    Type *type = type_forall(general->variables, general->context, variable->details->monotype);
    if (!variable->details->has_signature) {
        variable->type = type;
    } else if (variable->type->has_forall && !variable->details->is_broken) {
        TypedExpr *use = build_use(variable->span, variable);
        use->type = type;
        polymorphism_subsume(checker, use, variable->type, variable->span, variable->name);
    }
}

/* Turns `f` into `f dictionaries`, where it stands. */
static void supply_in_place(TypedExpr *use, TypedVars dictionaries) {
    Evidences evidence = {};
    FOR_EACH (dictionary, dictionaries) VECTOR_PUSH(evidence, dictionary->details->evidence);
    *use = *build_supply(use->type, memory_copy(use, sizeof *use), evidence);
}

static void abstract_group(InferredGroup *group, TypedBindings bindings) {
    FOR_EACH (use, group->recursive_uses) supply_in_place(use, group->dictionaries);
    FOR_EACH (binding, bindings)
        binding->value = build_abstract(binding->variable->type, group->dictionaries, binding->value);
    group->bindings = bindings;
}

static bool are_all_functions(Bindings bindings) {
    FOR_EACH (binding, bindings)
        if (!binding->clauses.items[0]->patterns.count) return false;
    return true;
}

/* A function's clauses are checked apart from its recursive uses, and only then compared with them, as in GHC. */
static TypedExpr *infer_value(Checker *checker, Binding *binding, TypedBinding *typed) {
    Type *type = typed->variable ? typed->variable->type : typed->pattern->type;
    if (!binding->clauses.items[0]->patterns.count || type_resolve(type)->kind != TYPE_UNKNOWN)
        return clauses_check_binding(checker, binding, type);
    TypedExpr *value = clauses_check_binding(checker, binding, unify_fresh_hole(checker));
    report_unify(checker, (Subject){SUBJECT_RECURSION, binding->span, .name = binding->name.text}, type, value->type);
    return value;
}

static TypedBindings infer_monotypes(Checker *checker, InferredGroup *group, Bindings bindings) {
    checker->scope.level++;
    group->is_open = true;
    TypedBindings typed = {};
    FOR_EACH (binding, bindings) VECTOR_PUSH(typed, declare_binding(checker, group, binding));
    FOR_INDEX (i, typed)
        if (!typed.items[i]->variable)
            typed.items[i]->pattern =
                pattern_check_binding(checker, bindings.items[i]->pattern, unify_fresh_hole(checker));
    FOR_INDEX (i, typed) typed.items[i]->value = infer_value(checker, bindings.items[i], typed.items[i]);
    checker->scope.level--;
    group->is_open = false;
    return typed;
}

static TypedBindings infer_bindings(Checker *checker, Bindings bindings) {
    InferredGroup *group = MAKE(InferredGroup, .owner = checker->scope.owner, .level = checker->scope.level);
    uint32_t mark = checker->wanted.count;
    TypedBindings typed = infer_monotypes(checker, group, bindings);
    TypedVars variables = {};
    FOR_EACH (binding, typed) {
        TypedVars own = variables_of(binding);
        VECTOR_APPEND(variables, own);
    }
    Types monotypes = {};
    FOR_EACH (variable, variables) VECTOR_PUSH(monotypes, variable->details->monotype);
    Span span = bindings.items[0]->span;
    Generalisation general = polymorphism_generalise(checker, monotypes, mark, is_restricted(checker, bindings), span);
    if (general.irregular && !checker_allows(checker, EXTENSION_FLEXIBLE_CONTEXTS))
        report_irregular(checker, span, variables.items[0]->name, general.irregular);
    FOR_EACH (variable, variables) give_type(checker, variable, &general);
    group->dictionaries = general.dictionaries;
    if (!group->dictionaries.count) return typed;
    abstract_group(group, typed);
    if (!variables.items[0]->module && are_all_functions(bindings)) VECTOR_PUSH(checker->overloaded_groups, group);
    return typed;
}

/* Groups */

static void become_pattern(TypedBinding *binding, bool has_bang) {
    binding->bound = variables_of(binding);
    binding->pattern = build_variable_pattern(binding->variable);
    binding->variable = nullptr;
    if (!has_bang) return;
    TypedPattern *bang = build_pattern(TYPED_PATTERN_BANG, binding->span, binding->pattern->type);
    bang->as.inner = binding->pattern;
    binding->pattern = bang;
}

static TypedBindings check_group(Checker *checker, Bindings bindings) {
    Binding *first = bindings.items[0];
    TypedBindings typed;
    if (first->kind == BINDING_FUNCTION && first->name.entity->signature) {
        TypedVar *variable = value_variable(checker, first->name.entity);
        typed = VECTOR_OF(TypedBindings, build_binding(variable, bindings_check_signed(checker, first)));
        typed.items[0]->span = first->span;
    } else {
        typed = infer_bindings(checker, bindings);
    }
    FOR_INDEX (i, typed)
        if (bindings.items[i]->is_strict && typed.items[i]->variable) become_pattern(typed.items[i], true);
    return typed;
}

static TypedGroup *new_local_group(Checker *checker, bool is_recursive) {
    VECTOR_PUSH(checker->local_groups, MAKE(TypedGroup, .is_recursive = is_recursive));
    return VECTOR_LAST(checker->local_groups);
}

static TypedGroup *check_component(Checker *checker, BindingComponent component) {
    FOR_EACH (group, component.groups)
        FOR_EACH (binding, group->bindings)
            FOR_EACH (entity, binding->variables)
                if (entity->signature) value_declare(checker, entity);
    TypedGroup *result = new_local_group(checker, component.is_recursive);
    FOR_EACH (group, component.groups) {
        TypedBindings typed = check_group(checker, group->bindings);
        VECTOR_APPEND(result->bindings, typed);
    }
    return result;
}

TypedGroups bindings_check_block(Checker *checker, Block *block) {
    TypedGroups groups = {};
    FOR_EACH (component, block->components) VECTOR_PUSH(groups, check_component(checker, component));
    return groups;
}

TypedExpr *bindings_let(Checker *checker, TypedVar *variable, TypedExpr *value, TypedExpr *body) {
    TypedGroup *group = new_local_group(checker, false);
    VECTOR_PUSH(group->bindings, build_binding(variable, value));
    return build_let(body->span, VECTOR_OF(TypedGroups, group), body);
}

static TypedVar *unlifted_variable(const TypedBinding *binding) {
    if (binding->variable) return type_is_unlifted(binding->variable->type) ? binding->variable : nullptr;
    FOR_EACH (variable, binding->bound)
        if (type_is_unlifted(variable->type)) return variable;
    return nullptr;
}

static bool has_bang(const TypedBinding *binding) {
    return binding->pattern && binding->pattern->kind == TYPED_PATTERN_BANG;
}

static void refuse_unlifted(Checker *checker, const TypedBinding *binding, const char *problem) {
    TypedVar *variable = unlifted_variable(binding);
    if (!variable) return;
    diagnostic_error(checker->compiler, binding->span,
                     "`%s` has the unlifted type `%s`, so it cannot %s\nhint: box it, or make it a function",
                     variable->name, type_describe(variable->type), problem);
}

void bindings_check_top_level(Checker *checker, Binding *binding) {
    if (!binding || (binding->group && binding->group->typing)) return;
    if (binding->group) binding->group->typing = checker;
    Module *module = binding->variables.count ? binding->variables.items[0]->module : checker->scope.owner->module;
    TypeScope outer = checker_enter_top_level(checker, module, binding->span);
    TypedBindings bindings =
        check_group(checker, binding->group ? binding->group->bindings : VECTOR_OF(Bindings, binding));
    FOR_EACH (typed, bindings) {
        TypedVars variables = variables_of(typed);
        FOR_EACH (variable, variables) {
            variable->details->binding = typed;
            variable->details->is_broken |= !variable->details->has_signature && checker->scope.owner->has_mismatch;
        }
        refuse_unlifted(checker, typed, "be bound at the top level");
    }
    checker->scope = outer;
}

/* Once types are known */

static void settle_strictness(Checker *checker, TypedGroup *group) {
    if (group->is_recursive) {
        FOR_EACH (binding, group->bindings) refuse_unlifted(checker, binding, "be defined recursively");
        return;
    }
    TypedBinding *only = group->bindings.items[0];
    group->is_strict = has_bang(only) || unlifted_variable(only);
    if (group->is_strict && only->variable) become_pattern(only, false);
}

static bool is_same_evidence(Evidence *left, Evidence *right) {
    left = evidence_resolve(left);
    right = evidence_resolve(right);
    if (left == right) return true;
    if (left->kind != EVIDENCE_INSTANCE || right->kind != EVIDENCE_INSTANCE) return false;
    InstanceEvidence ours = left->as.instance, theirs = right->as.instance;
    bool is_same = ours.instance == theirs.instance;
    FOR_INDEX (i, ours.arguments)
        is_same = is_same && is_same_evidence(ours.arguments.items[i], theirs.arguments.items[i]);
    return is_same;
}

/* Whether it is in scope at a level and costs nothing to mention again: a constant, or part of a parameter. */
static bool is_at_hand(Evidence *evidence, uint32_t level) {
    evidence = evidence_resolve(evidence);
    if (evidence->kind == EVIDENCE_VARIABLE) return evidence->as.variable->details->level <= level;
    if (evidence->kind == EVIDENCE_SUPERCLASS) return is_at_hand(evidence->as.superclass.dictionary, level);
    if (evidence->kind != EVIDENCE_INSTANCE) return false;
    FOR_EACH (argument, evidence->as.instance.arguments)
        if (!is_at_hand(argument, 0)) return false;
    return true;
}

static void unsupply_in_place(TypedExpr *use) {
    Type *type = use->type;
    *use = *use->as.supply.function;
    use->type = type;
}

/* See Note [Needless dictionaries]. */
static void drop_needless_dictionaries(InferredGroup *group) {
    if (!group->uses.count) return;
    Evidences common = group->uses.items[0]->as.supply.evidence;
    FOR_INDEX (i, common) {
        if (!is_at_hand(common.items[i], group->level)) return;
        FOR_EACH (use, group->uses)
            if (!is_same_evidence(use->as.supply.evidence.items[i], common.items[i])) return;
    }
    FOR_INDEX (i, common) group->dictionaries.items[i]->details->evidence->forward = common.items[i];
    FOR_EACH (use, group->uses) unsupply_in_place(use);
    FOR_EACH (use, group->recursive_uses) unsupply_in_place(use);
    FOR_EACH (binding, group->bindings) binding->value = binding->value->as.abstract.body;
}

void bindings_finish(Checker *checker) {
    FOR_EACH (group, checker->local_groups) settle_strictness(checker, group);
    /* A group is generalised before any that uses it, so its uses are settled first. */
    FOR_EACH_REVERSED (group, checker->overloaded_groups)
        if (!checker->compiler->errors.count) drop_needless_dictionaries(group);
    FOR_EACH (variable, checker->lazy_variables)
        if (type_is_unlifted(variable->type))
            diagnostic_error(checker->compiler, variable->span,
                             "`%s` has the unlifted type `%s`, so a lazy pattern cannot bind it", variable->name,
                             type_describe(variable->type));
    checker->local_groups.count = checker->overloaded_groups.count = checker->lazy_variables.count = 0;
}
