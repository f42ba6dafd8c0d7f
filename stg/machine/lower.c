#include "stg/machine/lower.h"

#include "rts/convention.h"
#include "stg/ir/walk.h"
#include "stg/machine/allocate.h"
#include "stg/machine/arguments.h"
#include "stg/machine/blocks.h"
#include "stg/machine/code.h"
#include "stg/machine/count.h"
#include "stg/machine/dispatch.h"
#include "stg/machine/forms.h"
#include "stg/machine/mentions.h"
#include "stg/machine/sites.h"
#include "stg/passes/liveness.h"

#include <string.h>

/* Where a function's tail calls of itself go. */
enum { START_LABEL = 0 };

static void lower_expr(Lowering *lowering, const StgExpr *expr);

static Instruction *append(Lowering *lowering, InstructionKind kind) {
    return code_append(lowering->function, kind, lowering->span);
}

static void append_label(Lowering *lowering, Label label, bool is_rare) {
    Instruction *instruction = append(lowering, MACHINE_LABEL);
    instruction->as.label = label;
    instruction->is_rare = is_rare;
}

static Needs needs_of(const StgExpr *expr) { return (Needs){expr->live, expr->mentions}; }

static bool ignores_tags(const Lowering *lowering) { return lowering->objects->options->conventions.tags == TAGS_NONE; }

/* How a function, or with null an unknown one, gives back that many results. */
static int way_of_returning(const Lowering *lowering, const StgVar *function, uint32_t count) {
    return count > 1 ? objects_conventions(lowering->objects, function)->returns : RETURNS_REGISTERS;
}

static ApplyStyle apply_style(const Lowering *lowering) {
    const Conventions *conventions = &lowering->objects->options->conventions;
    if (conventions->apply == APPLY_PUSH_ENTER) return APPLY_UNCHECKED;
    return conventions->tags == TAGS_CONSTRUCTOR ? APPLY_BY_TAG : APPLY_BY_HEADER;
}

static void note_transfer(Lowering *lowering, uint32_t words) {
    MachineProgram *program = lowering->objects->program;
    if (words > program->transfer_words) program->transfer_words = words;
}

/* Leaves out each State#. */
static Operands fetch_atoms(Lowering *lowering, StgAtoms atoms) {
    Operands operands = {};
    FOR_EACH (atom, atoms)
        if (stg_atom_rep(atom) != REP_VOID) VECTOR_PUSH(operands, places_fetch(lowering, atom));
    return operands;
}

static Locals define_all(Lowering *lowering, StgVars variables) {
    Locals locals = {};
    FOR_EACH (variable, variables)
        if (variable->rep != REP_VOID) VECTOR_PUSH(locals, places_define(lowering, variable));
    return locals;
}

/* Assigns all at once: a source that an earlier assignment would overwrite is copied first. */
static void append_moves(Lowering *lowering, Locals targets, Operands sources) {
    MachineFunction *function = lowering->function;
    FOR_INDEX (i, sources) {
        for (uint32_t j = 0; j < i; j++) {
            if (sources.items[i].kind != OPERAND_LOCAL || sources.items[i].as.local != targets.items[j]) continue;
            Local copy =
                code_new_local(function, function->local_is_double.items[targets.items[j]] ? REP_DOUBLE : REP_WORD);
            code_append_unary(function, MACHINE_MOVE, lowering->span, copy, sources.items[i]);
            sources.items[i] = operand_local(copy);
        }
    }
    FOR_INDEX (i, sources)
        if (sources.items[i].kind != OPERAND_LOCAL || sources.items[i].as.local != targets.items[i])
            code_append_unary(function, MACHINE_MOVE, lowering->span, targets.items[i], sources.items[i]);
}

/* Single steps */

/* See rts/census/backtrace.h. */
static void append_failure_place(Lowering *lowering, const StgExpr *step) {
    if (!step->always_fails || !lowering->users_span.source || lowering->objects->options->sites) return;
    const char *place = span_describe(span_is_users(step->span) ? step->span : lowering->users_span);
    Instruction *store = append(lowering, MACHINE_PRIMOP);
    store->as.primop = primop_get(PRIMOP_SET_NEXT_RAISE);
    store->operands = VECTOR_OF(Operands, {OPERAND_STRING, .as.string = {place, strlen(place)}});
}

/* An instruction that lacks only its kind, its frame and its results. `before` is what is needed up to the call. */
static Instruction prepare_call(Lowering *lowering, const StgExpr *apply, Needs before) {
    Instruction call = {.span = apply->span};
    StgAtoms arguments = VECTOR_SLICE(apply->atoms, 1, apply->atoms.count);
    StgVar *callee = stg_known_callee(apply);
    note_transfer(lowering, arguments.count);
    if (callee) {
        call.operands = fetch_atoms(lowering, arguments);
        call.as.call.function =
            closure_function(lowering->objects, objects_closure(lowering->objects, callee, lowering->closure));
    } else {
        call.operands = allocate_arguments(lowering, arguments, before);
    }
    call.as.call.style = apply_style(lowering);
    call.as.call.arity = arguments.count;
    call.as.call.has_closure = !callee || !callee->module;
    if (call.as.call.has_closure) call.as.call.closure = places_fetch(lowering, apply->atoms.items[0]);
    return call;
}

static void append_call(Lowering *lowering, Instruction call, Needs after, Locals results) {
    call.kind = MACHINE_CALL;
    call.frame = places_frame_for_call(lowering, after);
    call.results = results;
    VECTOR_PUSH(lowering->function->code, call);
}

static void append_primop(Lowering *lowering, const StgExpr *step, Needs after, Locals results) {
    const Primop *primop = step->as.primop;
    Operands operands = fetch_atoms(lowering, step->atoms);
    Frame *frame = primop->call == CALL_COLLECTS     ? places_frame_for_call(lowering, after)
                   : primop->call == CALL_FAST_FIRST ? places_frame_for_detour(lowering, after)
                                                     : nullptr;
    RepKind rep = primop->effect == EFFECT_DIVERGES ? REP_VOID : stg_primop_result(primop);
    if (rep != REP_VOID && !results.count) VECTOR_PUSH(results, code_new_local(lowering->function, rep));
    VECTOR_PUSH(lowering->function->code,
                (Instruction){MACHINE_PRIMOP, step->span, results, operands, frame, .as.primop = primop});
}

static void append_evaluation(Lowering *lowering, const StgExpr *enter, Needs after, Local result) {
    Operand operand = places_fetch(lowering, enter->atoms.items[0]);
    const StgVar *variable = stg_atom_variable(enter->atoms.items[0]);
    if (variable && variables_contain(lowering->places.tagged, variable)) {
        code_append_unary(lowering->function, MACHINE_MOVE, enter->span, result, operand);
        return;
    }
    Frame *frame = places_frame_for_detour(lowering, after);
    code_append_unary(lowering->function, MACHINE_EVALUATE, enter->span, result, operand)->frame = frame;
}

/* The local variable that a step asks `isEvaluated#` about, or null. */
static StgVar *tested_variable(const StgExpr *step) {
    bool is_test = step->kind == STG_PRIMOP && step->as.primop->id == PRIMOP_IS_EVALUATED;
    StgVar *variable = is_test ? stg_atom_variable(step->atoms.items[0]) : nullptr;
    return variable && !variable->module ? variable : nullptr;
}

/* Moves the variable past its indirection, so that where the answer is yes it is tagged and need not be entered. */
static void append_evaluation_test(Lowering *lowering, StgVar *variable, Local result) {
    Operand operand = places_fetch(lowering, stg_variable(variable));
    places_forget_slot(lowering, variable);
    code_append_unary(lowering->function, MACHINE_PRIMOP, lowering->span, operand.as.local, operand)->as.primop =
        primop_get(PRIMOP_PEEK);
    code_append_unary(lowering->function, MACHINE_PRIMOP, lowering->span, result, operand)->as.primop =
        primop_get(PRIMOP_IS_TAGGED);
}

static void lower_scrutinised_call(Lowering *lowering, const StgExpr *expr, Needs after) {
    const StgCase *match = &expr->as.match;
    Instruction call = prepare_call(lowering, match->scrutinee, needs_of(expr));
    note_transfer(lowering, match->binders.count);
    int way = way_of_returning(lowering, stg_known_callee(match->scrutinee), match->binders.count);
    if (way == RETURNS_REGISTERS) return append_call(lowering, call, after, define_all(lowering, match->binders));
    if (way == RETURNS_STACK) {
        append_call(lowering, call, after, (Locals){});
        FOR_EACH (binder, match->binders)
            code_append_get(lowering->function, lowering->span, binder_index, places_define(lowering, binder));
        return;
    }
    Local tuple = code_new_local(lowering->function, REP_EVALUATED);
    append_call(lowering, call, after, VECTOR_OF(Locals, tuple));
    VECTOR(RepKind) reps = {};
    FOR_EACH (binder, match->binders) VECTOR_PUSH(reps, binder->rep);
    const Shape *shape = objects_tuple(lowering->objects, reps.items, reps.count);
    FOR_INDEX (i, match->binders)
        places_define_field(lowering, match->binders.items[i], operand_local(tuple), shape_offset(shape, i));
}

/* With no tags, a value is entered before it is taken apart, even where it cannot be a thunk. */
static const StgExpr *step_without_tags(const StgCase *match) {
    const StgExpr *step = match->scrutinee;
    if (step->kind == STG_PRIMOP && step->as.primop->id == PRIMOP_IS_EVALUATED)
        return stg_primop(step->span, primop_get(PRIMOP_HAS_VALUE), step->atoms);
    bool is_taken_apart = match->alternatives.count && match->alternatives.items[0].constructor;
    bool is_entered = step->kind == STG_ENTER || (step->kind == STG_RETURN && is_taken_apart);
    return is_entered ? stg_primop(step->span, primop_get(PRIMOP_ENTER), step->atoms) : step;
}

/* Defines the binders. */
static void lower_scrutinee(Lowering *lowering, const StgExpr *expr) {
    const StgCase *match = &expr->as.match;
    const StgExpr *step = ignores_tags(lowering) ? step_without_tags(match) : match->scrutinee;
    Needs after = {match->live_after, match->mentions_after};
    lowering->span = step->span;
    append_failure_place(lowering, step);
    if (step->kind == STG_APPLY) return lower_scrutinised_call(lowering, expr, after);
    Locals results = define_all(lowering, match->binders);
    if (tested_variable(step) && results.count)
        append_evaluation_test(lowering, tested_variable(step), results.items[0]);
    else if (step->kind == STG_PRIMOP)
        append_primop(lowering, step, after, results);
    else if (step->kind == STG_ENTER)
        append_evaluation(lowering, step, after,
                          results.count ? results.items[0] : code_new_local(lowering->function, REP_LAZY));
    else if (results.count)
        append_moves(lowering, results, fetch_atoms(lowering, step->atoms));
}

/* Cases */

static void lower_alternative(Lowering *lowering, const StgAlternative *alternative, Operand subject) {
    FOR_EACH (field, alternative->fields) {
        if (!variables_contain(alternative->body->live, field)) continue;
        const Shape *shape = objects_constructor(lowering->objects, alternative->constructor);
        ConstructorForm form = alternative->constructor->form;
        if (form == FORM_OBJECT)
            places_define_field(lowering, field, subject, shape_offset(shape, field_index));
        else
            code_append_unary(lowering->function, MACHINE_UNBOX, lowering->span, places_define(lowering, field),
                              subject)
                ->as.layout = form == FORM_WORD ? shape->layout : nullptr;
    }
    lower_expr(lowering, alternative->body);
}

static void lower_case(Lowering *lowering, const StgExpr *expr) {
    const StgCase *match = &expr->as.match;
    /* Nothing follows a call that never returns, so it needs no frame and no stack check. */
    if (!match->alternatives.count && match->scrutinee->always_fails && !lowering->update_frame)
        return lower_expr(lowering, match->scrutinee);
    lower_scrutinee(lowering, expr);
    if (!match->alternatives.count) {
        append(lowering, MACHINE_UNREACHABLE);
        return;
    }
    Operand subject = operand_local(match->binders.count ? places_local(match->binders.items[0]) : 0);
    if (match->alternatives.count == 1) return lower_alternative(lowering, match->alternatives.items, subject);
    Label first = lowering->function->label_count;
    lowering->function->label_count += match->alternatives.count;
    dispatch_alternatives(lowering, subject, match->alternatives, first);
    Places places = lowering->places;
    StgVar *tested = tested_variable(match->scrutinee);
    bool no_comes_first = match->alternatives.items[0].kind == MATCH_LITERAL && !match->alternatives.items[0].literal;
    FOR_INDEX (i, match->alternatives) {
        lowering->places = places_copy(&places);
        if (tested && no_comes_first && i)
            lowering->places.tagged = variables_union(places.tagged, VECTOR_OF(StgVars, tested));
        lowering->span = match->alternatives.items[i].body->span;
        append_label(lowering, first + i, match->alternatives.items[i].body->always_fails && !expr->always_fails);
        lower_alternative(lowering, &match->alternatives.items[i], subject);
    }
}

/* Join points, whose notes are their JoinCode. Every variable is in its local at a label. */

typedef struct {
    Label label;
    Locals parameters;
    bool is_used;
    uint32_t heap_words; /* the least that any jump so far has had in hand */
} JoinCode;

static void append_poll(Lowering *lowering, Needs needs) {
    if (!lowering->objects->options->polls) return;
    Frame *frame = places_frame_for_detour(lowering, needs);
    append(lowering, MACHINE_POLL)->frame = frame;
}

static void lower_join(Lowering *lowering, const StgJoin *join) {
    FOR_EACH (point, join->points)
        point->note = MAKE(JoinCode, code_new_label(lowering->function), define_all(lowering, point->parameters), false,
                           HEAP_SLACK);
    lower_expr(lowering, join->body);
    FOR_EACH (point, join->points) {
        const JoinCode *code = point->note;
        if (!code->is_used && join->points.count == 1) continue;
        lowering->places = (Places){.heap_words = join->is_recursive ? 0 : code->heap_words};
        lowering->span = point->body->span;
        append_label(lowering, code->label, false);
        if (join->is_recursive) append_poll(lowering, needs_of(point->body));
        lower_expr(lowering, point->body);
    }
}

static void lower_jump(Lowering *lowering, const StgExpr *jump) {
    JoinCode *code = jump->as.target->note;
    code->is_used = true;
    if (lowering->places.heap_words < code->heap_words) code->heap_words = lowering->places.heap_words;
    Operands arguments = fetch_atoms(lowering, jump->atoms);
    places_fetch_all(lowering, jump->as.target->live);
    append_moves(lowering, code->parameters, arguments);
    append(lowering, MACHINE_JUMP)->as.label = code->label;
}

/* The last step of a function or a thunk */

static void append_ending(Lowering *lowering, InstructionKind kind, Operands results) {
    if (lowering->update_frame) {
        if (results.count != 1) return (void)append(lowering, MACHINE_UNREACHABLE);
        results = VECTOR_OF(Operands, places_fetch(lowering, stg_variable(lowering->update_frame)), results.items[0]);
        kind = kind == MACHINE_RETURN ? MACHINE_UPDATE : MACHINE_FINISH;
    }
    append(lowering, kind)->operands = results;
}

static void define_captured(Lowering *lowering, Closure *closure) {
    const StgVar *binder = closure->binder;
    if (binder->object->block) return blocks_define_captured(lowering, binder);
    FOR_EACH (variable, binder->object->captured)
        places_define_field(lowering, variable, operand_local(places_local(binder)),
                            shape_offset(closure_shape(lowering->objects, closure), variable_index));
}

/* See stg/passes/open.h. The thunk may lie within the callee, and so have variables in common with it. */
static void lower_opened_call(Lowering *lowering, const StgExpr *apply) {
    StgVar *callee = stg_known_callee(apply);
    Operands arguments =
        fetch_atoms(lowering, VECTOR_SLICE(apply->atoms, callee->module != nullptr, apply->atoms.count));
    places_fetch_all(lowering, (StgVars){});
    lowering->places.tagged = (StgVars){};
    uint32_t definitions = lowering->replaced.count;

    Locals parameters = callee->module ? (Locals){} : VECTOR_OF(Locals, places_define(lowering, callee));
    Locals others = define_all(lowering, callee->object->parameters);
    VECTOR_APPEND(parameters, others);
    append_moves(lowering, parameters, arguments);
    const Closure *thunk = lowering->closure;
    Closure *opened = objects_closure(lowering->objects, callee, thunk);
    if (!callee->module) define_captured(lowering, opened);
    lowering->closure = opened;
    lower_expr(lowering, callee->object->body);
    lowering->closure = thunk;
    places_undo_definitions(lowering, definitions);
}

/* A backtrace needs the call. */
static bool can_open(const Lowering *lowering, const StgExpr *apply) {
    if (!apply->is_opened || lowering->objects->options->sites) return false;
    const StgVar *callee = stg_known_callee(apply), *owner = lowering->closure->binder;
    return callee && !callee->object->block && (callee->module || variables_contain(owner->object->captured, callee));
}

static void lower_last_call(Lowering *lowering, const StgExpr *apply) {
    if (can_open(lowering, apply)) return lower_opened_call(lowering, apply);
    MachineFunction *function = lowering->function;
    Instruction call = prepare_call(lowering, apply, needs_of(apply));
    if (lowering->update_frame) {
        /* See Note [Chains of thunks]. */
        Local result = code_new_local(function, REP_LAZY);
        append_call(lowering, call, (Needs){}, VECTOR_OF(Locals, result));
        Frame *frame = VECTOR_LAST(function->code).frame;
        VECTOR_PUSH(frame->stores, (FrameStore){frame->size++, {.kind = OPERAND_C_STACK}});
        append_ending(lowering, MACHINE_TAIL_ENTER, VECTOR_OF(Operands, operand_local(result)));
    } else if (call.as.call.function == function && !lowering->objects->options->polls) {
        append_moves(lowering, function->parameters, call.operands);
        append(lowering, MACHINE_JUMP)->as.label = START_LABEL;
        lowering->has_start_label = true;
    } else {
        call.kind = MACHINE_TAIL_CALL;
        VECTOR_PUSH(function->code, call);
    }
}

static void lower_last_primop(Lowering *lowering, const StgExpr *step) {
    append_primop(lowering, step, (Needs){}, (Locals){});
    if (step->as.primop->effect == EFFECT_DIVERGES) return (void)append(lowering, MACHINE_UNREACHABLE);
    Locals locals = VECTOR_LAST(lowering->function->code).results;
    append_ending(lowering, MACHINE_RETURN,
                  locals.count ? VECTOR_OF(Operands, operand_local(locals.items[0])) : (Operands){});
}

static void lower_return(Lowering *lowering, const StgExpr *step) {
    int way = way_of_returning(lowering, lowering->closure->binder, step->atoms.count);
    Operands results = way == RETURNS_HEAP
                           ? VECTOR_OF(Operands, allocate_results(lowering, step->atoms, needs_of(step)))
                           : fetch_atoms(lowering, step->atoms);
    note_transfer(lowering, results.count);
    if (way == RETURNS_STACK) {
        FOR_EACH (result, results) code_append_put(lowering->function, lowering->span, result_index, result);
        results.count = 0;
    }
    append_ending(lowering, MACHINE_RETURN, results);
    VECTOR_LAST(lowering->function->code).as.is_tuple = step->atoms.count > 1;
}

/* A frame lets a backtrace tell who entered it. */
static void lower_last_entry(Lowering *lowering, const StgExpr *enter) {
    if (enter->always_fails && lowering->objects->options->sites) {
        append_evaluation(lowering, enter, (Needs){}, code_new_local(lowering->function, REP_LAZY));
        append(lowering, MACHINE_UNREACHABLE);
        return;
    }
    append_ending(lowering, MACHINE_TAIL_ENTER, fetch_atoms(lowering, enter->atoms));
    VECTOR_LAST(lowering->function->code).as.ignores_tag = ignores_tags(lowering);
}

static void lower_expr(Lowering *lowering, const StgExpr *expr) {
    Span outer = lowering->users_span;
    lowering->span = expr->span;
    if (span_is_users(expr->span)) lowering->users_span = expr->span;
    if (expr->kind <= STG_PRIMOP) append_failure_place(lowering, expr);
    switch (expr->kind) {
    case STG_RETURN: lower_return(lowering, expr); break;
    case STG_ENTER: lower_last_entry(lowering, expr); break;
    case STG_APPLY: lower_last_call(lowering, expr); break;
    case STG_PRIMOP: lower_last_primop(lowering, expr); break;
    case STG_JUMP: lower_jump(lowering, expr); break;
    case STG_LET:
        allocate_let(lowering, expr);
        lower_expr(lowering, expr->as.let.body);
        break;
    case STG_JOIN: lower_join(lowering, &expr->as.join); break;
    case STG_CASE: lower_case(lowering, expr); break;
    }
    lowering->users_span = outer;
}

/* Functions */

/* Every cycle of calls that are not tail calls must pass a check. A thunk's own check covers whoever enters it. */
static bool needs_stack_check(const Lowering *lowering) {
    if (lowering->objects->options->polls) return true;
    FOR_EACH (instruction, lowering->function->code) {
        bool may_enter = instruction.kind == MACHINE_EVALUATE ||
                         (instruction.kind == MACHINE_PRIMOP && instruction.as.primop->call == CALL_COLLECTS);
        if (instruction.kind == MACHINE_CALL || (may_enter && lowering->update_frame)) return true;
    }
    return false;
}

/* The first two instructions were left for these. */
static void finish_prologue(const Lowering *lowering) {
    MachineFunction *function = lowering->function;
    uint32_t frame_bytes = 3 * lowering->most_live * sizeof(Word);
    Instruction check = {MACHINE_STACK_CHECK, function->span,
                         .as.bytes = frame_bytes > USUAL_FRAME_BYTES ? frame_bytes : 0};
    uint32_t start = 2;
    if (lowering->has_start_label)
        function->code.items[--start] = (Instruction){MACHINE_LABEL, function->span, .as.label = START_LABEL};
    if (check.as.bytes || needs_stack_check(lowering)) function->code.items[--start] = check;
    function->code = VECTOR_SLICE(function->code, start, function->code.count);
}

static void lower_closure(Objects *objects, Closure *closure) {
    MachineFunction *function = closure->function;
    StgVar *binder = closure->binder;
    const StgObject *object = binder->object;
    Lowering lowering = {objects, closure, function, .span = object->span};
    code_new_label(function);
    append(&lowering, MACHINE_LABEL);
    append(&lowering, MACHINE_LABEL);

    Local self = places_define(&lowering, binder);
    function->closure = self;
    function->parameters =
        object->kind == STG_THUNK ? VECTOR_OF(Locals, self) : define_all(&lowering, object->parameters);
    note_transfer(&lowering, object->parameters.count);
    define_captured(&lowering, closure);
    if (object->kind == STG_THUNK) {
        lowering.update_frame = stg_new_variable(binder->name, REP_EVALUATED, object->span);
        code_append_unary(function, MACHINE_BLACKHOLE, object->span, places_define(&lowering, lowering.update_frame),
                          operand_local(self));
    }
    if (objects->options->sites) { /* a chance for a census, which stg/machine/sites.c keeps where it is needed */
        Frame *frame = places_frame_for_detour(&lowering, needs_of(object->body));
        append(&lowering, MACHINE_HEAP_CHECK)->frame = frame;
    }
    lower_expr(&lowering, object->body);
    finish_prologue(&lowering);
}

MachineProgram *machine_lower(StgProgram *program, const BackendOptions *options) {
    stg_find_escapes(program);
    forms_choose(program, &options->conventions);
    Objects objects = {MAKE(MachineProgram, .has_threads = options->polls), options,
                       .mentions = options->is_part ? (Map){} : mentions_analyse(program)};
    objects.program->main = objects_static(&objects, program->main);
    objects.program->failure = objects_static(&objects, program->failure);
    while (objects.unlowered.count || objects.unfilled.count) {
        if (objects.unlowered.count)
            lower_closure(&objects, VECTOR_POP(objects.unlowered));
        else
            objects_fill_static(&objects, VECTOR_POP(objects.unfilled));
    }
    objects_number_constants(&objects, program);
    if (options->sites) sites_add(objects.program, options->sites);
    machine_withhold_registers(objects.program);
    if (options->counts) machine_add_counts(objects.program);
    return objects.program;
}
