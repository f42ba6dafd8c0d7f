#include "stg/passes/convert.h"

#include "core/support/map.h"
#include "rts/object.h"

#include <errno.h>
#include <stdlib.h>

typedef VECTOR(RepKind) RepKinds;

/* A Core variable's note points at the atoms that stand for it, of which a State# has none; a join point's, at its
 * StgJoinPoint. An STG variable's note is the variable that holds its value, where that has been entered. */
typedef struct {
    StgProgram *program;
    bool has_plain_tuples;
    Map types;        /* CoreType -> StgType */
    Map big_integers; /* digits -> StgVar */
    Symbol module;    /* of the top-level binding being converted */
    StgExpr **hole;   /* where the next expression goes */
    StgVars entered;  /* the variables whose notes are set */
} Converter;

static void finish(Converter *converter, const CoreExpr *expr, StgJoinPoint *exit);
static StgAtoms produce(Converter *converter, const CoreExpr *expr, const CoreVar *binder);

/* Representations */

static void flatten_rep(const Rep *rep, RepKinds *leaves) {
    FOR_EACH (field, rep->fields) flatten_rep(field, leaves);
    if (rep->kind != REP_TUPLE && rep->kind != REP_VOID) VECTOR_PUSH(*leaves, rep->kind);
}

static StgVars fresh_variables(const Converter *converter, const CoreVar *binder) {
    RepKinds leaves = {};
    flatten_rep(binder->rep, &leaves);
    StgVars variables = {};
    FOR_EACH (rep, leaves) {
        bool is_plain = converter->has_plain_tuples && binder->rep->kind == REP_TUPLE && rep_kind_is_value(rep);
        VECTOR_PUSH(variables, stg_new_variable(binder->name, is_plain ? REP_LAZY : rep, binder->span));
        VECTOR_LAST(variables)->is_distrusted = is_plain;
    }
    return variables;
}

static void define(const CoreVar *binder, StgAtoms atoms) {
    ((CoreVar *)binder)->note = memory_copy(&atoms, sizeof atoms);
}

/* Only a function counts a parameter that takes no room. */
static StgVars bind_parameters(const Converter *converter, CoreVars binders, bool keeps_void) {
    StgVars parameters = {};
    FOR_EACH (binder, binders) {
        StgVars leaves = fresh_variables(converter, binder);
        define(binder, stg_variables(leaves));
        VECTOR_APPEND(parameters, leaves);
        if (keeps_void && !leaves.count)
            VECTOR_PUSH(parameters, stg_new_variable(binder->name, REP_VOID, binder->span));
    }
    return parameters;
}

static bool is_transparent(const CoreConstructor *constructor) {
    return constructor->type->constructors.count == 1 && constructor->fields.count == 1 &&
           constructor->fields.items[0].rep == &rep_evaluated && !constructor->fields.items[0].is_strict;
}

static StgType *convert_type(Converter *converter, const CoreType *core) {
    StgType *type = MAKE(StgType, .module = core->module, .name = core->name);
    FOR_EACH (original, core->constructors) {
        RepKinds leaves = {};
        FOR_EACH (field, original->fields) flatten_rep(field.rep, &leaves);
        StgConstructor *constructor = MAKE(StgConstructor, original->name, type, .index = original->index);
        VECTOR_APPEND(constructor->fields, leaves);
        constructor->is_character = original->fields.count == 1 && original->fields.items[0].is_character;
        VECTOR_PUSH(type->constructors, constructor);
    }
    map_put(&converter->types, core, type);
    VECTOR_PUSH(converter->program->types, type);
    return type;
}

static StgConstructor *convert_constructor(Converter *converter, const CoreConstructor *constructor) {
    StgType *type = map_get(&converter->types, constructor->type);
    return (type ? type : convert_type(converter, constructor->type))->constructors.items[constructor->index];
}

/* Building, from the outside in */

static void append_case(Converter *converter, StgExpr *scrutinee, StgVars binders) {
    StgAlternatives only = VECTOR_OF(StgAlternatives, {.kind = MATCH_DEFAULT});
    *converter->hole = stg_case(scrutinee->span, scrutinee, binders, only);
    converter->hole = &only.items[0].body;
}

/* What would follow is converted into nowhere. */
static void append_divergence(Converter *converter, StgExpr *scrutinee) {
    *converter->hole = stg_case(scrutinee->span, scrutinee, (StgVars){}, (StgAlternatives){});
    converter->hole = NEW(StgExpr *);
}

static void add_global(Converter *converter, StgVar *variable) {
    if (!variable->module) variable->module = converter->module;
    VECTOR_PUSH(converter->program->globals, variable);
}

/* Converts into a hole of its own. What is entered there is not known to be evaluated elsewhere. */
static StgExpr *convert_branch(Converter *converter, const CoreExpr *expr, StgJoinPoint *exit) {
    StgExpr *result = nullptr, **hole = converter->hole;
    uint32_t entered = converter->entered.count;
    converter->hole = &result;
    finish(converter, expr, exit);
    while (converter->entered.count > entered) VECTOR_POP(converter->entered)->note = nullptr;
    converter->hole = hole;
    return result;
}

/* Atoms */

static StgAtom convert_literal(Converter *converter, Literal literal, Span span) {
    if (literal.kind != LITERAL_INTEGER) return stg_literal(literal);
    errno = 0;
    Word small = (Word)strtoll(literal.as.integer, nullptr, 10);
    if (!errno && immediate_fits(small)) return stg_literal(literal);
    StgVar *constant = map_get(&converter->big_integers, literal.as.integer);
    if (!constant) {
        Literal digits = {LITERAL_STRING, .as.string = {literal.as.integer, __builtin_strlen(literal.as.integer)}};
        constant = stg_new_variable(symbol_intern("integer"), REP_LAZY, span);
        stg_bind(constant, STG_THUNK, span)->body =
            stg_primop(span, primop_get(PRIMOP_INTEGER_FROM_DECIMAL), VECTOR_OF(StgAtoms, stg_literal(digits)));
        map_put(&converter->big_integers, literal.as.integer, constant);
        add_global(converter, constant);
    }
    return stg_variable(constant);
}

static StgAtom latest(StgAtom atom) {
    return atom.kind == ATOM_VARIABLE && atom.as.variable->note ? stg_variable(atom.as.variable->note) : atom;
}

static StgAtom force(Converter *converter, StgAtom atom, Symbol name, Span span) {
    atom = latest(atom);
    if (stg_atom_rep(atom) != REP_LAZY) return atom;
    StgVar *lazy = atom.as.variable, *value = stg_new_variable(name ? name : lazy->name, REP_EVALUATED, lazy->span);
    append_case(converter, stg_step(STG_ENTER, span, VECTOR_OF(StgAtoms, atom)), VECTOR_OF(StgVars, value));
    lazy->note = value;
    VECTOR_PUSH(converter->entered, lazy);
    return stg_variable(value);
}

/* Appends the atom's leaves, and emits nothing. */
static void flatten_atom(Converter *converter, const CoreExpr *atom, StgAtoms *leaves) {
    if (atom->kind == CORE_VARIABLE) {
        const StgAtoms *defined = atom->as.variable->note;
        FOR_EACH (leaf, *defined) VECTOR_PUSH(*leaves, latest(leaf));
    } else if (atom->kind == CORE_CONSTRUCT) {
        StgConstructor *constructor = convert_constructor(converter, atom->as.construct.constructor);
        VECTOR_PUSH(*leaves, (StgAtom){ATOM_CONSTRUCTOR, .as.constructor = constructor});
    } else if (atom->as.literal.kind != LITERAL_VOID) {
        VECTOR_PUSH(*leaves, latest(convert_literal(converter, atom->as.literal, atom->span)));
    }
}

static StgAtoms flatten_atoms(Converter *converter, CoreExprs atoms) {
    StgAtoms leaves = {};
    FOR_EACH (atom, atoms) flatten_atom(converter, atom, &leaves);
    return leaves;
}

static void force_at(Converter *converter, StgAtom *atom, RepKind position, Span span) {
    *atom = position == REP_EVALUATED ? force(converter, *atom, nullptr, span) : latest(*atom);
}

static StgAtoms fill_positions(Converter *converter, CoreExprs atoms, const Rep *positions, Span span) {
    RepKinds reps = {};
    flatten_rep(positions, &reps);
    StgAtoms leaves = flatten_atoms(converter, atoms);
    FOR_INDEX (i, leaves) force_at(converter, &leaves.items[i], reps.items[i], span);
    return leaves;
}

static StgAtoms fill_parameters(Converter *converter, StgAtoms atoms, StgVars parameters, Span span) {
    for (uint32_t i = 0; i < atoms.count && i < parameters.count; i++)
        force_at(converter, &atoms.items[i], parameters.items[i]->rep, span);
    return atoms;
}

/* Bindings */

/* A value that needs no object of its own. */
static const CoreExpr *aliased_atom(const CoreExpr *value) {
    if (core_is_atom(value)) return value;
    if (value->kind != CORE_CONSTRUCT || !is_transparent(value->as.construct.constructor)) return nullptr;
    return value->as.construct.fields.items[0];
}

static bool fields_are_ready(const StgConstructor *constructor, StgAtoms fields) {
    FOR_INDEX (i, fields)
        if (constructor->fields.items[i] == REP_EVALUATED && stg_atom_rep(fields.items[i]) == REP_LAZY) return false;
    return true;
}

static void declare_object(Converter *converter, CoreBinding binding) {
    const CoreExpr *value = binding.value;
    StgVar *variable = stg_new_variable(binding.binder->name, REP_LAZY, binding.binder->span);
    variable->module = binding.binder->module;
    define(binding.binder, VECTOR_OF(StgAtoms, stg_variable(variable)));
    Span span = span_is_users(value->span) || !span_is_users(variable->span) ? value->span : variable->span;
    if (value->kind == CORE_LAMBDA) {
        StgObject *function = stg_bind(variable, STG_FUNCTION, span);
        function->parameters = bind_parameters(converter, value->as.lambda.parameters, true);
        function->convention = binding.binder->convention;
    } else {
        bool is_built = value->kind == CORE_CONSTRUCT && !aliased_atom(value);
        stg_bind(variable, is_built ? STG_CONSTRUCTOR : STG_THUNK, span);
    }
}

static StgVar *declared_variable(CoreBinding binding) {
    return ((StgAtoms *)binding.binder->note)->items[0].as.variable;
}

/* An alias may name a later one. One that leads round in a circle becomes a thunk, which will loop. */
static void define_aliases(Converter *converter, CoreBindings aliases, CoreBindings *objects) {
    Map pending = {};
    FOR_INDEX (i, aliases) map_put(&pending, aliases.items[i].binder, &aliases.items[i]);
    FOR_EACH (start, aliases) {
        CoreBindings path = {};
        for (const CoreBinding *step = map_get(&pending, start.binder); step;) {
            const CoreExpr *atom = aliased_atom(step->value);
            map_put(&pending, step->binder, nullptr);
            step->binder->note = nullptr;
            VECTOR_PUSH(path, *step);
            step = atom->kind == CORE_VARIABLE ? map_get(&pending, atom->as.variable) : nullptr;
        }
        FOR_EACH_REVERSED (alias, path) {
            CoreExpr *atom = (CoreExpr *)aliased_atom(alias.value);
            if (atom->kind != CORE_VARIABLE || atom->as.variable->note) {
                define(alias.binder, flatten_atoms(converter, VECTOR_OF(CoreExprs, atom)));
            } else {
                declare_object(converter, alias);
                VECTOR_PUSH(*objects, alias);
            }
        }
    }
}

/* A constructor whose evaluated field is a thunk of the same group has to be a thunk too. */
static void settle_constructors(Converter *converter, CoreBindings objects) {
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        FOR_EACH_REVERSED (binding, objects) {
            StgVar *variable = declared_variable(binding);
            StgObject *object = variable->object;
            if (object->kind != STG_CONSTRUCTOR) continue;
            object->constructor = convert_constructor(converter, binding.value->as.construct.constructor);
            object->fields = flatten_atoms(converter, binding.value->as.construct.fields);
            if (fields_are_ready(object->constructor, object->fields)) continue;
            stg_bind(variable, STG_THUNK, object->span);
            has_changed = true;
        }
    }
}

/* Returns the bindings that are objects, whose code is still to be converted. */
static CoreBindings declare_group(Converter *converter, CoreBindings bindings) {
    CoreBindings objects = {}, aliases = {};
    FOR_EACH (binding, bindings) VECTOR_PUSH(*(aliased_atom(binding.value) ? &aliases : &objects), binding);
    FOR_EACH (binding, objects) declare_object(converter, binding);
    define_aliases(converter, aliases, &objects);
    settle_constructors(converter, objects);
    return objects;
}

static void convert_code(Converter *converter, CoreBinding binding) {
    StgObject *object = declared_variable(binding)->object;
    if (object->kind == STG_CONSTRUCTOR) return;
    const CoreExpr *body = object->kind == STG_FUNCTION ? binding.value->as.lambda.body : binding.value;
    object->body = convert_branch(converter, body, nullptr);
}

static void force_fields(Converter *converter, const CoreExpr *value) {
    if (value->kind != CORE_CONSTRUCT || aliased_atom(value)) return;
    const StgConstructor *constructor = convert_constructor(converter, value->as.construct.constructor);
    StgAtoms fields = flatten_atoms(converter, value->as.construct.fields);
    FOR_INDEX (i, fields) force_at(converter, &fields.items[i], constructor->fields.items[i], value->span);
}

static void append_let(Converter *converter, CoreBindings bindings, bool is_recursive, Span span) {
    if (!is_recursive) force_fields(converter, bindings.items[0].value);
    CoreBindings objects = declare_group(converter, bindings);
    if (!objects.count) return;
    StgVars binders = {};
    FOR_EACH (binding, objects) {
        convert_code(converter, binding);
        VECTOR_PUSH(binders, declared_variable(binding));
    }
    *converter->hole = stg_let(span, binders, nullptr);
    converter->hole = &(*converter->hole)->as.let.body;
}

static StgAtom append_value(Converter *converter, const CoreExpr *value) {
    const char *name = value->kind == CORE_LAMBDA ? "lambda" : "value";
    CoreBinding binding = {core_new_variable(symbol_intern(name), &rep_lazy, value->span), (CoreExpr *)value};
    append_let(converter, VECTOR_OF(CoreBindings, binding), false, value->span);
    return ((StgAtoms *)binding.binder->note)->items[0];
}

/* Single steps */

static StgAtoms convert_arguments(Converter *converter, CoreExprs arguments, Span span) {
    StgAtoms atoms = {};
    FOR_EACH (argument, arguments) {
        uint32_t count = atoms.count;
        flatten_atom(converter, argument, &atoms);
        if (atoms.count == count) VECTOR_PUSH(atoms, stg_literal((Literal){.kind = LITERAL_VOID}));
        force_at(converter, &VECTOR_LAST(atoms), core_atom_rep(argument)->kind, span);
    }
    return atoms;
}

static StgExpr *make_application(Span span, StgAtom function, StgAtoms arguments) {
    StgAtoms atoms = VECTOR_OF(StgAtoms, latest(function));
    FOR_EACH (argument, arguments) VECTOR_PUSH(atoms, latest(argument));
    return stg_step(STG_APPLY, span, atoms);
}

static StgExpr *convert_application(Converter *converter, const CoreExpr *expr) {
    CoreVar result = {.name = symbol_intern("function"), .rep = &rep_evaluated, .span = expr->span};
    CoreExpr *head = expr->as.apply.function;
    StgAtoms heads =
        core_is_atom(head) ? flatten_atoms(converter, VECTOR_OF(CoreExprs, head)) : produce(converter, head, &result);
    StgAtom function = heads.items[0];
    StgAtoms arguments = convert_arguments(converter, expr->as.apply.arguments, expr->span);
    StgVar *callee = stg_atom_variable(function);
    StgVars parameters = callee && callee->object ? callee->object->parameters : (StgVars){};
    fill_parameters(converter, arguments, parameters, expr->span);
    if (!parameters.count || parameters.count >= arguments.count)
        return make_application(expr->span, function, arguments);
    StgVars returned = fresh_variables(converter, &result);
    append_case(converter, make_application(expr->span, function, VECTOR_SLICE(arguments, 0, parameters.count)),
                returned);
    return make_application(expr->span, stg_variable(returned.items[0]),
                            VECTOR_SLICE(arguments, parameters.count, arguments.count));
}

static StgExpr *return_or_enter(Span span, StgAtoms atoms, bool evaluates) {
    bool is_lazy = evaluates && atoms.count == 1 && stg_atom_rep(atoms.items[0]) == REP_LAZY;
    return stg_step(is_lazy ? STG_ENTER : STG_RETURN, span, atoms);
}

/* For an expression that binds nothing and does not jump. What the step needs first is appended. */
static StgExpr *convert_step(Converter *converter, const CoreExpr *expr) {
    Span span = expr->span;
    if (core_is_atom(expr))
        return return_or_enter(span, flatten_atoms(converter, VECTOR_OF(CoreExprs, (CoreExpr *)expr)),
                               rep_is_pointer(core_atom_rep(expr)));
    if (expr->kind == CORE_TUPLE)
        return stg_step(STG_RETURN, span, fill_positions(converter, expr->as.tuple.fields, expr->as.tuple.rep, span));
    if (expr->kind == CORE_APPLY) return convert_application(converter, expr);
    if (expr->kind != CORE_PRIMOP)
        return return_or_enter(span, VECTOR_OF(StgAtoms, append_value(converter, expr)), true);
    const Primop *primop = expr->as.primop.primop;
    return stg_primop(span, primop,
                      fill_positions(converter, expr->as.primop.arguments, rep_tuple(primop->arguments), span));
}

/* A step that fails may stand where any representation is wanted. */
static bool can_give(const StgExpr *step, StgVars binders) {
    if (step->kind == STG_PRIMOP) return step->as.primop->effect != EFFECT_DIVERGES;
    if (step->kind == STG_APPLY) return true;
    if (step->atoms.count != binders.count) return false;
    FOR_INDEX (i, binders)
        if (rep_kind_is_value(stg_atom_rep(step->atoms.items[i])) != rep_kind_is_value(binders.items[i]->rep))
            return false;
    return true;
}

/* Returns atoms for the step's results: the fresh `binders`, unless there are better ones. */
static StgAtoms append_step(Converter *converter, StgExpr *step, StgVars binders) {
    if (!can_give(step, binders))
        append_divergence(converter, step);
    else if (step->kind == STG_RETURN)
        return step->atoms;
    else if (step->kind == STG_ENTER)
        return VECTOR_OF(StgAtoms, force(converter, step->atoms.items[0], nullptr, step->span));
    else
        append_case(converter, step, binders);
    return stg_variables(binders);
}

/* Cases */

static void define_tuple_fields(CoreVars fields, StgAtoms atoms) {
    uint32_t next = 0;
    FOR_EACH (field, fields) {
        RepKinds leaves = {};
        flatten_rep(field->rep, &leaves);
        define(field, VECTOR_SLICE(atoms, next, next + leaves.count));
        next += leaves.count;
    }
}

/* Binds the fields, and leaves the body to the caller. */
static StgAlternative convert_pattern(Converter *converter, const CoreAlternative *alternative) {
    StgAlternative converted = {alternative->kind, .literal = alternative->literal};
    if (alternative->kind != MATCH_CONSTRUCTOR) return converted;
    converted.constructor = convert_constructor(converter, alternative->constructor);
    converted.fields = bind_parameters(converter, alternative->fields, false);
    return converted;
}

/* A case on the result of the step just before it becomes one case with that step. */
static void append_switch(Converter *converter, StgExpr **start, StgAtom subject, StgAlternatives alternatives,
                          Span span) {
    StgExpr *last = start == converter->hole ? nullptr : *start;
    while (last && last->kind == STG_CASE && last->as.match.alternatives.count == 1) {
        StgCase *match = &last->as.match;
        StgAlternative *only = match->alternatives.items;
        if (&only->body != converter->hole) {
            last = only->body;
        } else if (only->kind == MATCH_DEFAULT && match->binders.count == 1 &&
                   match->binders.items[0] == stg_atom_variable(subject)) {
            match->alternatives = alternatives;
            return;
        } else {
            break;
        }
    }
    StgVars binders = VECTOR_OF(StgVars, stg_new_variable(symbol_intern("_"), stg_atom_rep(subject), span));
    *converter->hole = stg_case(span, stg_step(STG_RETURN, span, VECTOR_OF(StgAtoms, subject)), binders, alternatives);
}

/* Returns the body of a case that does not branch, to go in the hole; or else null, having filled the hole. */
static const CoreExpr *append_match(Converter *converter, const CoreExpr *expr, StgJoinPoint *exit) {
    const CoreCase *match = &expr->as.match;
    StgExpr **start = converter->hole;
    StgAtoms atoms = produce(converter, match->scrutinee, match->binder);
    define(match->binder, atoms);
    if (!match->alternatives.count) {
        append_divergence(converter, stg_step(STG_RETURN, expr->span, (StgAtoms){}));
        return nullptr;
    }
    const CoreAlternative *first = match->alternatives.items;
    if (first->kind == MATCH_TUPLE || first->kind == MATCH_DEFAULT ||
        (first->kind == MATCH_CONSTRUCTOR && is_transparent(first->constructor))) {
        define_tuple_fields(first->fields, atoms);
        return first->body;
    }
    StgAlternatives alternatives = {};
    FOR_INDEX (i, match->alternatives) VECTOR_PUSH(alternatives, convert_pattern(converter, &first[i]));
    append_switch(converter, start, atoms.items[0], alternatives, expr->span);
    if (alternatives.count == 1) {
        converter->hole = &alternatives.items[0].body;
        return first->body;
    }
    FOR_INDEX (i, alternatives) alternatives.items[i].body = convert_branch(converter, first[i].body, exit);
    return nullptr;
}

static void append_join(Converter *converter, const CoreExpr *expr, StgJoinPoint *exit) {
    StgJoinPoints points = {};
    FOR_EACH (binding, expr->as.let.bindings) {
        StgVars parameters = bind_parameters(converter, binding.value->as.lambda.parameters, false);
        VECTOR_PUSH(points, binding.binder->note = stg_new_join_point(binding.binder->name, parameters));
    }
    FOR_INDEX (i, points)
        points.items[i]->body = convert_branch(converter, expr->as.let.bindings.items[i].value->as.lambda.body, exit);
    *converter->hole = stg_join(expr->span, expr->as.let.is_recursive, points, nullptr);
    converter->hole = &(*converter->hole)->as.join.body;
}

static void finish_with_jump(Converter *converter, Span span, StgJoinPoint *target, StgAtoms atoms) {
    atoms = fill_parameters(converter, VECTOR_COPY(atoms), target->parameters, span);
    *converter->hole = stg_jump(span, target, atoms);
}

static void finish_with_step(Converter *converter, StgExpr *step, StgJoinPoint *exit) {
    if (!exit) {
        *converter->hole = step;
        return;
    }
    StgVars binders = {};
    FOR_EACH (parameter, exit->parameters)
        VECTOR_PUSH(binders, stg_new_variable(parameter->name, parameter->rep, step->span));
    finish_with_jump(converter, step->span, exit, append_step(converter, step, binders));
}

/* Fills the hole. The results go to `exit`, or are returned if that is null. */
static void finish(Converter *converter, const CoreExpr *expr, StgJoinPoint *exit) {
    while (expr) {
        if (expr->kind == CORE_LET) {
            append_let(converter, expr->as.let.bindings, expr->as.let.is_recursive, expr->span);
            expr = expr->as.let.body;
        } else if (expr->kind == CORE_JOIN) {
            append_join(converter, expr, exit);
            expr = expr->as.let.body;
        } else if (expr->kind == CORE_CASE) {
            expr = append_match(converter, expr, exit);
        } else if (expr->kind == CORE_JUMP) {
            finish_with_jump(converter, expr->span, expr->as.jump.target->note,
                             flatten_atoms(converter, expr->as.jump.arguments));
            return;
        } else {
            finish_with_step(converter, convert_step(converter, expr), exit);
            return;
        }
    }
}

/* Appends the code for a scrutinee, and returns atoms for its results. */
static StgAtoms produce(Converter *converter, const CoreExpr *expr, const CoreVar *binder) {
    while (expr->kind == CORE_LET || (expr->kind == CORE_CASE && expr->as.match.alternatives.count == 1)) {
        if (expr->kind == CORE_LET) append_let(converter, expr->as.let.bindings, expr->as.let.is_recursive, expr->span);
        expr = expr->kind == CORE_LET ? expr->as.let.body : append_match(converter, expr, nullptr);
    }
    StgVars results = fresh_variables(converter, binder);
    if (expr->kind != CORE_CASE && expr->kind != CORE_JOIN)
        return append_step(converter, convert_step(converter, expr), results);
    StgJoinPoint *after = stg_new_join_point(symbol_intern("after"), results);
    StgExpr *branches = convert_branch(converter, expr, after);
    *converter->hole = stg_join(expr->span, false, VECTOR_OF(StgJoinPoints, after), branches);
    converter->hole = &after->body;
    return stg_variables(results);
}

/* The top level */

static bool is_value_under_lets(const CoreExpr *expr) {
    while (expr->kind == CORE_LET) expr = expr->as.let.body;
    return expr->kind == CORE_CONSTRUCT || expr->kind == CORE_LAMBDA || core_is_atom(expr);
}

/* `x = let y = e in C y` becomes two globals, so that `x` is static. */
static void gather_global(CoreBinding binding, Symbol module, CoreBindings *globals) {
    binding.binder->module = module;
    if (is_value_under_lets(binding.value))
        for (; binding.value->kind == CORE_LET; binding.value = binding.value->as.let.body)
            FOR_EACH (inner, binding.value->as.let.bindings) gather_global(inner, module, globals);
    VECTOR_PUSH(*globals, binding);
}

StgProgram *stg_convert(const CoreProgram *program, const Conventions *conventions) {
    Converter converter = {NEW(StgProgram), conventions->strict_tuples == STRICT_TUPLES_PLAIN,
                           .module = program->main->module};
    CoreBindings globals = {};
    FOR_EACH (binding, program->bindings) gather_global(binding, binding.binder->module, &globals);
    CoreBindings objects = declare_group(&converter, globals);
    FOR_EACH (binding, objects) {
        converter.module = binding.binder->module;
        add_global(&converter, declared_variable(binding));
        convert_code(&converter, binding);
    }
    converter.program->main = declared_variable((CoreBinding){.binder = program->main});
    converter.program->failure = declared_variable((CoreBinding){.binder = program->failure});
    return converter.program;
}
