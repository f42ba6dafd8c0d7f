/* Note [Contification]
 * A "tail" is a set of positions that return to the same place: a lambda's body, a thunk, a scrutinee. If every use of
 * a function is a saturated call in one tail, the function becomes a join point around that tail (Maurer et al. 2017):
 *     letrec go = \x -> .. go y .. in case go 0 of alts   ==>   case (joinrec go x = .. jump go y .. in jump go 0) of
 * alts Its body is then part of that tail too, which may free a binding further out. A thunk is treated likewise when
 * the tail is its own let's, since at most one tail call happens. */
#include "core/optimise/occurrence.h"

#include "core/optimise/tree.h"

/* Tails and sites are named by index, and 0 is none. */
typedef struct {
    CoreExpr *root;
    uint32_t merged_into, depth;
} Tail;

typedef struct {
    CoreExpr *use;
    uint32_t tail, previous;
} Site;

typedef VECTOR(struct Member *) Members;

typedef struct Group {
    struct Member *current; /* whose value is being analysed */
    Members reached;
    Members stack;
    VECTOR(Members) components; /* dependencies first */
    uint32_t visits;
} Group;

/* One binding of a let or join. */
typedef struct Member {
    CoreBinding binding;
    Group *group; /* Null unless recursive */
    Members mentions;
    uint32_t tail;         /* of its body */
    uint32_t order, reach; /* Tarjan's index and low link */
    bool is_reached, is_on_path, is_on_stack;
} Member;

typedef struct {
    uint32_t stamp;
    uint32_t depth; /* enclosing lambdas and loops */
    VECTOR(Tail) tails;
    VECTOR(Site) sites;
} Analysis;

static CoreExpr *analyse(Analysis *analysis, CoreExpr *expr, uint32_t tail);

/* Tails */

static uint32_t new_tail(Analysis *analysis) {
    VECTOR_PUSH(analysis->tails, (Tail){.depth = analysis->depth});
    return analysis->tails.count - 1;
}

static uint32_t find_tail(Analysis *analysis, uint32_t tail) {
    uint32_t *parent = &analysis->tails.items[tail].merged_into;
    return *parent ? (*parent = find_tail(analysis, *parent)) : tail;
}

static CoreExpr *analyse_root(Analysis *analysis, CoreExpr *expr, uint32_t tail) {
    expr = analyse(analysis, expr, tail);
    return analysis->tails.items[tail].root = expr;
}

static CoreExpr *analyse_apart(Analysis *analysis, CoreExpr *expr) {
    if (expr->kind == CORE_PRIMOP || expr->kind == CORE_CONSTRUCT || core_is_atom(expr))
        return analyse(analysis, expr, 0);
    return analyse_root(analysis, expr, new_tail(analysis));
}

/* Variables */

static void enter_binder(Analysis *analysis, CoreVar *binder, Member *member) {
    Facts *facts = facts_of(binder);
    binder->note = nullptr;
    facts->uses = (Uses){};
    facts->known = (Known){};
    if (!binder->module) facts->specialisations = nullptr;
    facts->occurrence = (typeof(facts->occurrence)){analysis->stamp, analysis->depth, .member = member};
}

static void mention(Member *member) {
    Group *group = member->group;
    if (group->current) VECTOR_PUSH(group->current->mentions, member);
    if (!member->is_reached) VECTOR_PUSH(group->reached, member);
    member->is_reached = true;
}

static bool is_bound_here(const Analysis *analysis, const CoreVar *variable) {
    return variable->facts && variable->facts->occurrence.stamp == analysis->stamp;
}

/* `use` is the call, the jump or the variable itself. Returns it, unshared if it may have to become a jump. */
static CoreExpr *note_use(Analysis *analysis, CoreVar *variable, CoreExpr *use, uint32_t tail) {
    if (!is_bound_here(analysis, variable)) return use;
    Facts *facts = variable->facts;
    facts->uses.count++;
    facts->uses.calls += use->kind != CORE_VARIABLE;
    facts->uses.is_under_lambda |= analysis->depth > facts->occurrence.depth;
    Member *member = facts->occurrence.member;
    if (!member) return use;
    if (member->group) mention(member);
    if (!tail) return use;
    if (use->kind == CORE_VARIABLE) use = memory_copy(use, sizeof *use);
    VECTOR_PUSH(analysis->sites, (Site){use, tail, facts->occurrence.last_site});
    facts->occurrence.last_site = analysis->sites.count - 1;
    return use;
}

static void analyse_operands(Analysis *analysis, CoreExprs atoms) {
    FOR_EACH (atom, atoms)
        if (atom->kind == CORE_VARIABLE) note_use(analysis, atom->as.variable, atom, 0);
}

/* With no `tail`, the body gets its own, which is returned. */
static uint32_t analyse_lambda(Analysis *analysis, CoreLambda *lambda, bool may_repeat, uint32_t tail) {
    analysis->depth += may_repeat;
    FOR_EACH (parameter, lambda->parameters) enter_binder(analysis, parameter, nullptr);
    if (tail)
        lambda->body = analyse(analysis, lambda->body, tail);
    else
        lambda->body = analyse_root(analysis, lambda->body, tail = new_tail(analysis));
    analysis->depth -= may_repeat;
    return tail;
}

static void analyse_apply(Analysis *analysis, CoreExpr *expr, uint32_t tail) {
    CoreApply *apply = &expr->as.apply;
    CoreExpr *function = apply->function;
    analyse_operands(analysis, apply->arguments);
    if (function->kind == CORE_VARIABLE)
        note_use(analysis, function->as.variable, expr, tail);
    else if (function->kind == CORE_LAMBDA && function->as.lambda.parameters.count <= apply->arguments.count)
        analyse_lambda(analysis, &function->as.lambda, false, 0);
    else
        apply->function = analyse_apart(analysis, function);
}

/* See Note [Contification]. */

static CoreExprs arguments_of(CoreExpr *use) {
    return use->kind == CORE_APPLY ? use->as.apply.arguments : (CoreExprs){};
}

static uint32_t arity_of(const CoreExpr *value) {
    return value->kind == CORE_LAMBDA ? value->as.lambda.parameters.count : 0;
}

#define FOR_EACH_SITE(site, analysis, binder)                                                     \
    for (Site *site = &(analysis)->sites.items[(binder)->facts->occurrence.last_site]; site->use; \
         site = &(analysis)->sites.items[site->previous])

static bool is_tail_of_component(Members component, uint32_t tail) {
    FOR_EACH (member, component)
        if (member->tail == tail) return true;
    return false;
}

/* Whether every use is a call with that many arguments, in the tail `*found` or in that of one of `component`. */
static bool is_only_tail_called(Analysis *analysis, CoreVar *binder, uint32_t arguments, Members component,
                                uint32_t *found) {
    uint32_t sites = 0;
    FOR_EACH_SITE(site, analysis, binder) {
        uint32_t tail = find_tail(analysis, site->tail);
        sites++;
        if (arguments_of(site->use).count != arguments) return false;
        if (is_tail_of_component(component, tail)) continue;
        if (*found && *found != tail) return false;
        *found = tail;
    }
    return sites == binder->facts->uses.count && !binder->convention;
}

static void turn_calls_into_jumps(Analysis *analysis, CoreVar *binder) {
    FOR_EACH_SITE(site, analysis, binder) *site->use = *core_jump(site->use->span, binder, arguments_of(site->use));
    binder->facts->uses.calls = binder->facts->uses.count;
    binder->module = nullptr;
}

/* Puts the join points around `body`, or around the root of `target` if that lies further in. */
static CoreExpr *place_join(Analysis *analysis, CoreLet points, uint32_t tail, uint32_t target) {
    if (target == find_tail(analysis, tail))
        return core_join(points.body->span, points.is_recursive, points.bindings, points.body);
    CoreExpr *root = analysis->tails.items[target].root;
    *root = *core_join(root->span, points.is_recursive, points.bindings, memory_copy(root, sizeof *root));
    return points.body;
}

/* A polymorphic value may be given a pointer in one call and a State# in another. */
static bool have_same_representations(Analysis *analysis, CoreVar *binder) {
    CoreExprs example = arguments_of(analysis->sites.items[binder->facts->occurrence.last_site].use);
    FOR_EACH_SITE(site, analysis, binder) {
        FOR_INDEX (i, example)
            if (!rep_equal(tree_parameter_rep(example.items[i]), tree_parameter_rep(arguments_of(site->use).items[i])))
                return false;
    }
    return true;
}

/* The tail where a plain binding can be a join point, or 0. */
static uint32_t find_join_target(Analysis *analysis, CoreBinding binding, uint32_t tail) {
    const Facts *facts = binding.binder->facts;
    if (binding.binder->module || !facts->occurrence.last_site || core_is_atom(binding.value)) return 0;
    uint32_t arguments = arguments_of(analysis->sites.items[facts->occurrence.last_site].use).count, target = 0;
    if (!is_only_tail_called(analysis, binding.binder, arguments, (Members){}, &target)) return 0;
    if (arguments > arity_of(binding.value) && !have_same_representations(analysis, binding.binder)) return 0;
    if (binding.value->kind == CORE_LAMBDA && arguments) return arguments >= arity_of(binding.value) ? target : 0;
    return target == find_tail(analysis, tail) && !tree_is_selector(binding.value) ? target : 0;
}

static CoreExpr *as_join_point(CoreExpr *value, CoreExprs arguments) {
    if (value->kind == CORE_LAMBDA && arity_of(value) == arguments.count) return value;
    CoreVars parameters = {};
    FOR_INDEX (i, arguments) {
        const CoreVar *own = i < arity_of(value) ? value->as.lambda.parameters.items[i] : nullptr;
        VECTOR_PUSH(parameters, own ? core_clone_variable(own) : tree_parameter_for(arguments.items[i]));
    }
    return core_lambda(value->span, parameters, tree_apply(value, tree_atoms(parameters)));
}

static CoreExpr *contify(Analysis *analysis, CoreLet let, uint32_t tail, uint32_t target) {
    CoreBinding *binding = &let.bindings.items[0];
    Site last = analysis->sites.items[binding->binder->facts->occurrence.last_site];
    binding->value = as_join_point(binding->value, arguments_of(last.use));
    turn_calls_into_jumps(analysis, binding->binder);
    uint32_t depth = analysis->depth;
    if (target != find_tail(analysis, tail)) analysis->depth = analysis->tails.items[target].depth;
    analyse_lambda(analysis, &binding->value->as.lambda, false, target);
    analysis->depth = depth;
    return place_join(analysis, let, tail, target);
}

static uint32_t find_loop_target(Analysis *analysis, Members component) {
    enum { MOST_MEMBERS = 32 };
    /* A lone top-level function has its loop made by core/optimise/loops.h, and may then be inlined. */
    if (component.count > MOST_MEMBERS || (component.count == 1 && component.items[0]->binding.binder->module))
        return 0;
    uint32_t target = 0;
    FOR_EACH (member, component) {
        CoreBinding binding = member->binding;
        if (binding.value->kind != CORE_LAMBDA || (binding.binder->module && tree_is_pinned(binding.binder))) return 0;
        if (!is_only_tail_called(analysis, binding.binder, arity_of(binding.value), component, &target)) return 0;
    }
    return target;
}

/* Bindings */

static CoreExpr *analyse_plain_let(Analysis *analysis, CoreExpr *expr, uint32_t tail) {
    static Member plain;
    CoreLet *let = &expr->as.let;
    CoreBinding *binding = &let->bindings.items[0];
    enter_binder(analysis, binding->binder, expr->kind == CORE_LET ? &plain : nullptr);
    let->body = analyse(analysis, let->body, tail);
    if (!binding->binder->facts->uses.count) return let->body;
    if (expr->kind == CORE_JOIN) {
        analyse_lambda(analysis, &binding->value->as.lambda, false, tail);
        return expr;
    }
    uint32_t target = find_join_target(analysis, *binding, tail);
    if (target) return contify(analysis, *let, tail, target);
    binding->value = analyse_apart(analysis, binding->value);
    return expr;
}

/* Tarjan's algorithm. The target of an edge back up the search path breaks a loop. */
static void find_components(Group *group, Member *member) {
    member->order = member->reach = ++group->visits;
    member->is_on_path = member->is_on_stack = true;
    uint32_t height = group->stack.count;
    FOR_EACH (other, member->mentions) {
        if (!other->order) find_components(group, other);
        if (other->is_on_path) other->binding.binder->facts->uses.is_loop_breaker = true;
        if (other->is_on_stack && other->reach < member->reach) member->reach = other->reach;
    }
    member->is_on_path = false;
    VECTOR_PUSH(group->stack, member); /* on the way out, so that a member follows those that it may inline */
    if (member->reach != member->order) return;
    Members component = {};
    VECTOR_APPEND(component, VECTOR_SLICE(group->stack, height, group->stack.count));
    FOR_EACH (done, component) done->is_on_stack = false;
    group->stack.count = height;
    VECTOR_PUSH(group->components, component);
}

static CoreExpr *bind_component(Analysis *analysis, CoreKind kind, Members component, CoreExpr *body, uint32_t tail) {
    CoreLet let = {VECTOR_LAST(component)->binding.binder->facts->uses.is_loop_breaker, .body = body};
    FOR_EACH (member, component) VECTOR_PUSH(let.bindings, member->binding);
    uint32_t target = kind == CORE_LET && let.is_recursive ? find_loop_target(analysis, component) : 0;
    if (!target) return MAKE(CoreExpr, kind, body->span, .as.let = let);
    FOR_EACH (member, component) {
        turn_calls_into_jumps(analysis, member->binding.binder);
        analysis->tails.items[member->tail].merged_into = target;
    }
    return place_join(analysis, let, tail, target);
}

static CoreExpr *analyse_recursive_let(Analysis *analysis, CoreExpr *expr, uint32_t tail) {
    Group *group = NEW(Group);
    FOR_EACH (binding, expr->as.let.bindings)
        enter_binder(analysis, binding.binder, MAKE(Member, .binding = binding, .group = group));
    CoreExpr *body = analyse(analysis, expr->as.let.body, tail);
    FOR_EACH (member, group->reached) {
        CoreExpr **value = &member->binding.value;
        group->current = member;
        if (expr->kind == CORE_JOIN)
            analyse_lambda(analysis, &(*value)->as.lambda, true, tail);
        else if ((*value)->kind == CORE_LAMBDA && !(*value)->as.lambda.parameters.items[0]->is_one_shot)
            member->tail = analyse_lambda(analysis, &(*value)->as.lambda, true, 0);
        else
            *value = analyse_apart(analysis, *value);
    }
    FOR_EACH (member, group->reached)
        if (!member->order) find_components(group, member);
    FOR_EACH_REVERSED (component, group->components) body = bind_component(analysis, expr->kind, component, body, tail);
    return body;
}

/* Cases */

static bool are_same_fields(CoreVars fields, CoreExprs atoms) {
    FOR_INDEX (i, fields)
        if (fields.items[i]->rep != &rep_void && tree_variable(atoms.items[i]) != fields.items[i]) return false;
    return true;
}

static bool returns_what_it_matched(const CoreVar *binder, CoreAlternative alternative) {
    const CoreExpr *body = alternative.body;
    if (tree_variable(body) == binder) return true;
    if (alternative.kind == MATCH_TUPLE && body->kind == CORE_TUPLE)
        return rep_equal(body->as.tuple.rep, binder->rep) && are_same_fields(alternative.fields, body->as.tuple.fields);
    return alternative.kind == MATCH_CONSTRUCTOR && body->kind == CORE_CONSTRUCT &&
           body->as.construct.constructor == alternative.constructor &&
           are_same_fields(alternative.fields, body->as.construct.fields);
}

static bool is_identity(CoreCase match) {
    FOR_EACH (alternative, match.alternatives)
        if (!returns_what_it_matched(match.binder, alternative)) return false;
    return match.alternatives.count > 0;
}

static bool can_be_dropped(const CoreExpr *scrutinee) {
    if (core_is_atom(scrutinee)) return core_atom_rep(scrutinee) != &rep_lazy;
    if (scrutinee->kind != CORE_PRIMOP) return scrutinee->kind == CORE_TUPLE || tree_is_value(scrutinee);
    return scrutinee->as.primop.primop->effect == EFFECT_NONE || scrutinee->as.primop.primop->effect == EFFECT_PARTIAL;
}

static bool is_dead_case(CoreCase match) {
    if (match.alternatives.count != 1 || match.binder->facts->uses.count) return false;
    FOR_EACH (field, match.alternatives.items[0].fields)
        if (field->facts->uses.count) return false;
    return can_be_dropped(match.scrutinee);
}

/* case e of b { _ -> case b of alts }  ==>  case e of b alts */
static void merge_inner_case(CoreCase *match) {
    if (match->alternatives.count != 1 || match->alternatives.items[0].kind != MATCH_DEFAULT) return;
    const CoreExpr *inner = match->alternatives.items[0].body;
    if (inner->kind != CORE_CASE || tree_variable(inner->as.match.scrutinee) != match->binder) return;
    if (inner->as.match.binder->facts->uses.count) return;
    match->binder->facts->uses.count--;
    match->alternatives = inner->as.match.alternatives;
}

static CoreExpr *analyse_case(Analysis *analysis, CoreExpr *expr, uint32_t tail) {
    CoreCase *match = &expr->as.match;
    enter_binder(analysis, match->binder, nullptr);
    FOR_INDEX (i, match->alternatives) {
        CoreAlternative *alternative = &match->alternatives.items[i];
        FOR_EACH (field, alternative->fields) enter_binder(analysis, field, nullptr);
        alternative->body = analyse(analysis, alternative->body, tail);
    }
    merge_inner_case(match);
    if (is_dead_case(*match)) return match->alternatives.items[0].body;
    if (is_identity(*match)) return analyse(analysis, match->scrutinee, tail);
    match->scrutinee = analyse_apart(analysis, match->scrutinee);
    return expr;
}

static CoreExpr *analyse(Analysis *analysis, CoreExpr *expr, uint32_t tail) {
    switch (expr->kind) {
    case CORE_VARIABLE: return note_use(analysis, expr->as.variable, expr, tail);
    case CORE_LITERAL: break;
    case CORE_JUMP: note_use(analysis, expr->as.jump.target, expr, 0); /* fall through */
    case CORE_CONSTRUCT:
    case CORE_TUPLE:
    case CORE_PRIMOP: analyse_operands(analysis, *tree_operands(expr)); break;
    case CORE_APPLY: analyse_apply(analysis, expr, tail); break;
    case CORE_LAMBDA: {
        CoreVars parameters = expr->as.lambda.parameters;
        analyse_lambda(analysis, &expr->as.lambda, parameters.count && !parameters.items[0]->is_one_shot, 0);
        break;
    }
    case CORE_LET:
    case CORE_JOIN:
        return expr->as.let.is_recursive ? analyse_recursive_let(analysis, expr, tail)
                                         : analyse_plain_let(analysis, expr, tail);
    case CORE_CASE: return analyse_case(analysis, expr, tail);
    }
    return expr;
}

CoreExpr *occurrence_analyse(CoreExpr *expr) {
    static uint32_t last_stamp;
    Analysis analysis = {.stamp = ++last_stamp};
    VECTOR_PUSH(analysis.tails, (Tail){});
    VECTOR_PUSH(analysis.sites, (Site){});
    return analyse_apart(&analysis, expr);
}
