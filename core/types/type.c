#include "core/types/type.h"

#include "core/effort.h"

enum { STEPS_FOR_A_NODE = 16 };

static Type *type_allocate(TypeKind kind, bool is_ground, bool has_forall) {
    effort_spend(STEPS_FOR_A_NODE);
    Type *type = NEW(Type);
    type->kind = kind;
    type->is_ground = is_ground;
    type->has_forall = has_forall;
    return type;
}

TypeConstructor *type_new_constructor(TypeSort sort, Symbol module, Symbol name, Span span) {
    TypeConstructor *constructor = MAKE(TypeConstructor, .sort = sort, .module = module, .name = name, .span = span);
    constructor->type = type_allocate(TYPE_CONSTRUCTOR, true, false);
    constructor->type->as.constructor = constructor;
    return constructor;
}

Type *type_apply(Type *function, Type *argument) {
    Type *type = type_allocate(TYPE_APPLY, function->is_ground && argument->is_ground,
                               function->has_forall || argument->has_forall);
    type->as.apply = (TypeApply){.function = function, .argument = argument};
    return type;
}

Type *type_apply_all(Type *function, Types arguments) {
    FOR_EACH (argument, arguments) function = type_apply(function, argument);
    return function;
}

Type *type_variable(TypeVariable variable) {
    Type *type = type_allocate(TYPE_VARIABLE, false, false);
    type->as.variable = variable;
    return type;
}

Type *type_unknown(TypeUnknown unknown) {
    Type *type = type_allocate(TYPE_UNKNOWN, false, false);
    type->as.unknown = unknown;
    return type;
}

Type *type_forall(Types variables, Types context, Type *body) {
    if (!variables.count && !context.count) return body;
    Type *type = type_allocate(TYPE_FORALL, false, true);
    type->as.forall = (TypeQuantified){variables, context, body};
    return type;
}

Type *type_synonym(Type *written, Type *expansion) {
    Type *type = type_allocate(TYPE_SYNONYM, written->is_ground && expansion->is_ground, expansion->has_forall);
    type->as.synonym = (TypeSynonym){written, expansion};
    return type;
}

/* Looking at types */

static bool is_solved(const Type *type) { return type->kind == TYPE_UNKNOWN && type->as.unknown.solution; }

Type *type_follow(Type *type) {
    effort_spend(1);
    Type *end = type;
    while (is_solved(end)) end = end->as.unknown.solution;
    while (type != end) {
        Type *next = type->as.unknown.solution;
        type->as.unknown.solution = end;
        type = next;
    }
    return end;
}

Type *type_resolve(Type *type) {
    for (type = type_follow(type); type->kind == TYPE_SYNONYM;) type = type_follow(type->as.synonym.expansion);
    return type;
}

Type *type_head(Type *type) {
    for (type = type_resolve(type); type->kind == TYPE_APPLY;) type = type_resolve(type->as.apply.function);
    return type;
}

TypeConstructor *type_constructor_of(Type *type) {
    Type *head = type_head(type);
    return head->kind == TYPE_CONSTRUCTOR ? head->as.constructor : nullptr;
}

Class *type_class_of(Type *constraint) { return type_constructor_of(constraint)->class; }

static void push_arguments(Type *type, Types *arguments) {
    type = type_resolve(type);
    if (type->kind != TYPE_APPLY) return;
    push_arguments(type->as.apply.function, arguments);
    VECTOR_PUSH(*arguments, type->as.apply.argument);
}

Types type_arguments(Type *type) {
    Types arguments = {};
    push_arguments(type, &arguments);
    return arguments;
}

bool type_is_family_call(Type *type) {
    TypeConstructor *head = type_constructor_of(type);
    return head && head->sort == SORT_FAMILY && type_arguments(type).count == head->parameters.count;
}

bool type_split_function(Type *type, Type **parameter, Type **result) {
    Type *outer = type_resolve(type);
    if (outer->kind != TYPE_APPLY) return false;
    Type *inner = type_resolve(outer->as.apply.function);
    if (inner->kind != TYPE_APPLY) return false;
    Type *head = type_resolve(inner->as.apply.function);
    if (head->kind != TYPE_CONSTRUCTOR || head->as.constructor->sort != SORT_FUNCTION) return false;
    *parameter = inner->as.apply.argument;
    *result = outer->as.apply.argument;
    return true;
}

Type *type_without_forall(Type *type) {
    while (type_resolve(type)->kind == TYPE_FORALL) type = type_resolve(type)->as.forall.body;
    return type;
}

Type *type_unwrap_newtype(Type *type) {
    TypeConstructor *constructor = type_constructor_of(type);
    if (!constructor || constructor->sort != SORT_NEWTYPE || !constructor->expansion) return nullptr;
    Types arguments = type_arguments(type);
    if (arguments.count != constructor->parameters.count) return nullptr;
    return type_substitute(constructor->expansion, constructor->parameters, arguments);
}

/* Free variables */

uint32_t type_new_mark() {
    static uint32_t last;
    return ++last;
}

static void collect_leaves(Type *type, uint32_t mark, Types *leaves) {
    type = type_resolve(type);
    if (type->is_ground || type->mark == mark) return;
    type->mark = mark;
    switch (type->kind) {
    case TYPE_VARIABLE:
    case TYPE_UNKNOWN: VECTOR_PUSH(*leaves, type); break;
    case TYPE_APPLY:
        collect_leaves(type->as.apply.function, mark, leaves);
        collect_leaves(type->as.apply.argument, mark, leaves);
        break;
    case TYPE_FORALL:
        FOR_EACH (variable, type->as.forall.variables) variable->mark = mark;
        FOR_EACH (constraint, type->as.forall.context) collect_leaves(constraint, mark, leaves);
        collect_leaves(type->as.forall.body, mark, leaves);
        break;
    case TYPE_CONSTRUCTOR:
    case TYPE_SYNONYM: break;
    }
}

Types type_free_leaves(Types types) {
    Types leaves = {};
    uint32_t mark = type_new_mark();
    FOR_EACH (type, types) collect_leaves(type, mark, &leaves);
    return leaves;
}

bool type_is_among(Type *type, Types types) {
    FOR_EACH (other, types)
        if (type_equal(type, other)) return true;
    return false;
}

bool type_mentions(Type *type, Type *leaf) { return type_is_among(leaf, type_free_leaves(VECTOR_OF(Types, type))); }

/* Substitution */

static Type *substitute(Type *type, uint32_t mark);

static Types substitute_all(Types types, uint32_t mark) {
    Types results = {};
    FOR_EACH (type, types) VECTOR_PUSH(results, substitute(type, mark));
    return results;
}

/* Renames the bound variables, so that none captures a replacement. */
static Type *substitute_under_forall(TypeQuantified forall) {
    Types renamed = {};
    FOR_EACH (variable, forall.variables) {
        /* The copy keeps any outer substitute of the variable until the body is done. */
        VECTOR_PUSH(renamed, type_variable(variable->as.variable));
        variable->as.variable.substitute = VECTOR_LAST(renamed);
    }
    uint32_t mark = type_new_mark();
    Type *result = type_forall(renamed, substitute_all(forall.context, mark), substitute(forall.body, mark));
    FOR_INDEX (i, renamed) {
        forall.variables.items[i]->as.variable.substitute = renamed.items[i]->as.variable.substitute;
        renamed.items[i]->as.variable.substitute = nullptr;
    }
    return result;
}

static Type *substitute(Type *type, uint32_t mark) {
    type = type_follow(type);
    if (type->is_ground) return type;
    switch (type->kind) {
    case TYPE_CONSTRUCTOR:
    case TYPE_UNKNOWN: return type;
    case TYPE_VARIABLE: return type->as.variable.substitute ? type->as.variable.substitute : type;
    case TYPE_APPLY: {
        if (type->mark == mark) return type->as.apply.image;
        Type *function = substitute(type->as.apply.function, mark),
             *argument = substitute(type->as.apply.argument, mark);
        bool is_same = function == type->as.apply.function && argument == type->as.apply.argument;
        type->mark = mark;
        return type->as.apply.image = is_same ? type : type_apply(function, argument);
    }
    case TYPE_FORALL: return substitute_under_forall(type->as.forall);
    case TYPE_SYNONYM:
        return type_synonym(substitute(type->as.synonym.written, mark), substitute(type->as.synonym.expansion, mark));
    }
    INTERNAL_ERROR("corrupt type kind %d", (int)type->kind);
}

Type *type_substitute(Type *type, Types variables, Types replacements) {
    if (!variables.count) return type;
    FOR_INDEX (i, variables) variables.items[i]->as.variable.substitute = replacements.items[i];
    Type *result = substitute(type, type_new_mark());
    FOR_EACH (variable, variables) variable->as.variable.substitute = nullptr;
    return result;
}

Types type_substitute_all(Types types, Types variables, Types replacements) {
    Types results = {};
    FOR_EACH (type, types) VECTOR_PUSH(results, type_substitute(type, variables, replacements));
    return results;
}

bool type_equal(Type *left, Type *right) {
    left = type_resolve(left);
    right = type_resolve(right);
    if (left == right) return true;
    if (left->kind != TYPE_APPLY || right->kind != TYPE_APPLY) return false;
    TypeApply *ours = &left->as.apply, *theirs = &right->as.apply;
    if (ours->twin != right && type_equal(ours->function, theirs->function) &&
        type_equal(ours->argument, theirs->argument))
        ours->twin = right;
    return ours->twin == right;
}

/* Representations */

/* Quantifiers vanish at run time, but a context makes a function. */
static Type *without_quantifiers(Type *type) {
    type = type_resolve(type);
    while (type->kind == TYPE_FORALL && !type->as.forall.context.count) type = type_resolve(type->as.forall.body);
    return type;
}

bool type_is_unlifted(Type *type) {
    TypeConstructor *constructor = type_constructor_of(without_quantifiers(type));
    return constructor && constructor->is_unlifted;
}

static const Rep *tuple_rep(Type *type, bool is_strict) {
    Types fields = type_arguments(without_quantifiers(type));
    Reps reps = {};
    FOR_EACH (field, fields)
        VECTOR_PUSH(reps, is_strict && !type_is_unlifted(field) ? &rep_evaluated : type_rep(field));
    return rep_tuple(reps);
}

const Rep *type_rep(Type *type) {
    TypeConstructor *constructor = type_constructor_of(without_quantifiers(type));
    if (!constructor || !constructor->is_unlifted) return &rep_lazy;
    switch (constructor->sort) {
    case SORT_PRIMITIVE: return constructor->rep;
    case SORT_NEWTYPE: return type_rep(constructor->expansion);
    case SORT_UNBOXED_TUPLE: return tuple_rep(type, false);
    case SORT_STRICT_TUPLE: return tuple_rep(type, true);
    case SORT_DATA:
    case SORT_SYNONYM:
    case SORT_CLASS:
    case SORT_FAMILY:
    case SORT_FUNCTION: break;
    }
    INTERNAL_ERROR("`%s` cannot be unlifted", constructor->name);
}
