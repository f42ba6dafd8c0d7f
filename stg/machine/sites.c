#include "stg/machine/sites.h"

#include "core/ir/definitions.h"
#include "core/support/map.h"
#include "stg/machine/code.h"
#include "stg/machine/objects.h"

typedef struct {
    MachineProgram *program;
    bool counts_steps;
    Map by_position; /* Symbol -> MachineSite */
    const MachineSite *nobody;

    /* By function. */
    const MachineSite ***sites; /* of each instruction; null where it works for the caller */
    bool *asks_caller, *is_thunk;
} Tracker;

/* The rewriting of one function. */
typedef struct {
    Tracker *tracker;
    MachineFunction *function;
    Local callers;              /* holds the caller's site, if the function asks for it */
    const MachineSite *library; /* stands for the function itself, in frames that work for the caller */
    Span span;
} Rewriting;

static const MachineSite *new_site(MachineProgram *program, Origin origin) {
    VECTOR_PUSH(program->sites, MAKE(MachineSite, program->sites.count, origin));
    return VECTOR_LAST(program->sites);
}

/* Null unless the span is the user's. */
static const MachineSite *site_at(Tracker *tracker, Span span) {
    if (!span_is_users(span)) return nullptr;
    Symbol key = symbol_format("%p %u", (void *)span.source, span.start);
    if (!map_get(&tracker->by_position, key)) {
        const Definition *around = definition_around(span);
        Origin origin = objects_origin(around ? around->name : "?", around ? around->module : "?", span);
        map_put(&tracker->by_position, key, new_site(tracker->program, origin));
    }
    return map_get(&tracker->by_position, key);
}

/* Which site each instruction works for */

/* Lowering starts every function with one, for recursion that allocates nothing. */
static bool is_bare_check(const Instruction *instruction) {
    return instruction->kind == MACHINE_HEAP_CHECK && !instruction->as.words;
}

static bool is_charging_primop(const Instruction *instruction) {
    if (instruction->kind != MACHINE_PRIMOP || !instruction->results.count) return false;
    const Primop *primop = instruction->as.primop;
    if (primop->call == CALL_INLINE)
        return primop->id == PRIMOP_UNSAFE_FREEZE_ARRAY || primop->id == PRIMOP_UNSAFE_THAW_ARRAY ||
               primop->id == PRIMOP_UNSAFE_FREEZE_BYTES;
    return rep_kind_is_value(stg_primop_result(primop));
}

static bool needs_site(const Instruction *instruction) {
    return instruction->frame || instruction->kind == MACHINE_ALLOCATE || instruction->kind == MACHINE_TAIL_CALL ||
           is_charging_primop(instruction);
}

/* A census waits for a heap check. Only a function that deepens the stack and has no other needs the bare one. */
static void drop_needless_check(MachineFunction *function) {
    uint32_t bare = 0, next;
    while (bare < function->code.count && !is_bare_check(&function->code.items[bare])) bare++;
    if (bare == function->code.count) return;
    const Instruction *code = function->code.items;
    for (next = bare + 1; !code[next].frame && code[next].kind < MACHINE_LABEL;) next++;
    if (code[0].kind == MACHINE_STACK_CHECK && code[next].kind != MACHINE_HEAP_CHECK) return;
    for (function->code.count--; bare < function->code.count; bare++) function->code.items[bare] = code[bare + 1];
}

/* Library code that was merged into the user's works for the user's code before it. */
static void find_sites(Tracker *tracker, const MachineFunction *function) {
    const MachineSite **sites = tracker->sites[function->number] = NEW_ARRAY(const MachineSite *, function->code.count);
    const MachineSite **at_label = NEW_ARRAY(const MachineSite *, function->label_count);
    const MachineSite *first = site_at(tracker, function->span), *site = first;
    FOR_EACH (instruction, function->code) {
        if (instruction.kind == MACHINE_LABEL)
            site = at_label[instruction.as.label] ? at_label[instruction.as.label] : first;
        if (span_is_users(instruction.span)) site = site_at(tracker, instruction.span);
        if (instruction.kind == MACHINE_JUMP) at_label[instruction.as.label] = site;
        if (instruction.kind == MACHINE_SWITCH) {
            at_label[instruction.as.branch.otherwise] = site;
            FOR_EACH (choice, instruction.as.branch.cases) at_label[choice.target] = site;
        }
        sites[instruction_index] = site;
        tracker->asks_caller[function->number] |= !site && needs_site(&instruction);
    }
}

/* Rewriting */

static Operand site_operand(const MachineSite *site) { return (Operand){OPERAND_SITE, .as.site = site}; }

static Operand site_or_callers(const Rewriting *rewriting, const MachineSite *site) {
    return site ? site_operand(site) : operand_local(rewriting->callers);
}

static Instruction *append_primop(const Rewriting *rewriting, PrimopId id, Operands operands) {
    Instruction *instruction = code_append(rewriting->function, MACHINE_PRIMOP, rewriting->span);
    instruction->as.primop = primop_get(id);
    instruction->operands = operands;
    return instruction;
}

/* Nobody sets the site to enter a thunk. */
static void append_question(const Rewriting *rewriting) {
    const MachineFunction *function = rewriting->function;
    Locals results = VECTOR_OF(Locals, rewriting->callers);
    bool is_thunk = rewriting->tracker->is_thunk[function->number];
    if (!is_thunk) append_primop(rewriting, PRIMOP_CALLER_SITE, (Operands){})->results = results;
    if (!is_thunk && !function->has_closure) return;
    Operand self = operand_local(is_thunk ? function->parameters.items[0] : function->closure);
    Operand otherwise = site_or_callers(rewriting, is_thunk ? rewriting->tracker->nobody : nullptr);
    append_primop(rewriting, PRIMOP_OWN_SITE, VECTOR_OF(Operands, self, otherwise))->results = results;
}

static Frame *with_site_words(const Rewriting *rewriting, const Frame *plain, const MachineSite *site) {
    Frame *frame = MAKE(Frame, plain->size, VECTOR_COPY(plain->stores), VECTOR_COPY(plain->loads), plain->kept);
    bool has_c_stack = frame->stores.count && VECTOR_LAST(frame->stores).value.kind == OPERAND_C_STACK;
    if (has_c_stack) frame->stores.count--, frame->size--;
    if (!site) {
        VECTOR_PUSH(frame->loads, (FrameLoad){frame->size, rewriting->callers});
    } else if (rewriting->tracker->asks_caller[rewriting->function->number]) {
        frame->kept = VECTOR_COPY(frame->kept);
        VECTOR_PUSH(frame->kept, rewriting->callers);
    }
    VECTOR_PUSH(frame->stores, (FrameStore){frame->size++, site_or_callers(rewriting, site)});
    if (!site) VECTOR_PUSH(frame->stores, (FrameStore){frame->size++, site_operand(rewriting->library)});
    if (has_c_stack) VECTOR_PUSH(frame->stores, (FrameStore){frame->size++, {.kind = OPERAND_C_STACK}});
    return frame;
}

static bool may_call_library(const Tracker *tracker, const Instruction *instruction) {
    if (instruction->kind == MACHINE_PRIMOP) return instruction->as.primop->call == CALL_COLLECTS;
    if (instruction->kind != MACHINE_CALL && instruction->kind != MACHINE_TAIL_CALL) return false;
    return !instruction->as.call.function || tracker->asks_caller[instruction->as.call.function->number];
}

static const MachineLayout *variant_of(MachineProgram *program, const MachineLayout *original,
                                       const MachineSite *site) {
    MachineLayout *variant = memory_copy(original, sizeof *original);
    variant->number = program->layouts.count;
    variant->site = site;
    VECTOR_PUSH(program->layouts, variant);
    return variant;
}

static void append_allocation(const Rewriting *rewriting, Instruction instruction, const MachineSite *site) {
    VECTOR_PUSH(rewriting->function->code, instruction);
    FOR_EACH (object, instruction.as.objects) {
        const MachineSite *own = span_is_users(object.span) ? site_at(rewriting->tracker, object.span) : site;
        if (own)
            instruction.as.objects.items[object_index].layout =
                variant_of(rewriting->tracker->program, object.layout, own);
        else
            append_primop(rewriting, PRIMOP_CHARGE,
                          VECTOR_OF(Operands, operand_local(object.result), operand_local(rewriting->callers),
                                    operand_word(object.layout->number)));
    }
}

static void append_instruction(Rewriting *rewriting, Instruction instruction, const MachineSite *site) {
    rewriting->span = instruction.span;
    if (instruction.kind == MACHINE_ALLOCATE) return append_allocation(rewriting, instruction, site);
    Operand charged = site_or_callers(rewriting, site);
    if (may_call_library(rewriting->tracker, &instruction))
        append_primop(rewriting, PRIMOP_SET_SITE, VECTOR_OF(Operands, charged));
    if (instruction.frame) instruction.frame = with_site_words(rewriting, instruction.frame, site);
    VECTOR_PUSH(rewriting->function->code, instruction);
    if (is_charging_primop(&instruction))
        append_primop(rewriting, PRIMOP_CHARGE_RESULT,
                      VECTOR_OF(Operands, operand_local(instruction.results.items[0]), charged));
    if (instruction.kind == MACHINE_LABEL && rewriting->tracker->counts_steps)
        append_primop(rewriting, PRIMOP_COUNT_STEP, (Operands){});
}

static void rewrite(Tracker *tracker, MachineFunction *function) {
    MachineFunction plain = *function;
    Rewriting rewriting = {tracker, function, .span = function->span};
    uint32_t checks = plain.code.items[0].kind == MACHINE_STACK_CHECK;
    function->code = VECTOR_SLICE(plain.code, 0, checks);
    if (tracker->asks_caller[function->number]) {
        rewriting.callers = code_new_local(function, REP_WORD);
        rewriting.library =
            new_site(tracker->program, objects_origin(function->name, function->module, function->span));
        append_question(&rewriting);
    }
    if (tracker->counts_steps) append_primop(&rewriting, PRIMOP_COUNT_STEP, (Operands){});
    for (uint32_t i = checks; i < plain.code.count; i++)
        append_instruction(&rewriting, plain.code.items[i], tracker->sites[function->number][i]);
}

/* The runtime makes a constant's thunk, from the layout in its stub. */
static void charge_constant(Tracker *tracker, const MachineStatic *stub) {
    MachineLayout **layouts = tracker->program->layouts.items;
    MachineLayout *thunk = layouts[stub->fields.items[0].as.layout->number];
    layouts[stub->layout->number]->site = thunk->site = site_at(tracker, thunk->entry->span);
}

void sites_add(MachineProgram *program, SiteTracking tracking) {
    uint32_t count = program->functions.count;
    Tracker tracker = {program,
                       tracking == SITES_AND_STEPS,
                       .nobody = new_site(program, (Origin){}),
                       NEW_ARRAY(const MachineSite **, count),
                       NEW_ARRAY(bool, count),
                       NEW_ARRAY(bool, count)};
    FOR_EACH (layout, program->layouts)
        if (layout->fixed.kind == OBJECT_THUNK || layout->fixed.kind == OBJECT_SELECTOR)
            tracker.is_thunk[layout->entry->number] = true;
    FOR_EACH (stub, program->stubs) charge_constant(&tracker, stub);
    FOR_EACH (function, program->functions) {
        drop_needless_check(function);
        find_sites(&tracker, function);
    }
    FOR_EACH (function, program->functions) rewrite(&tracker, function);
}
