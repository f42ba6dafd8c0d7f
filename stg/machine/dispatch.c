#include "stg/machine/dispatch.h"

#include "stg/machine/code.h"

enum { NO_LABEL = UINT32_MAX };

typedef VECTOR(SwitchCase) Cases;

static void append_switch(Lowering *lowering, Operand subject, SwitchKey key, Cases cases, Label otherwise) {
    Instruction *instruction = code_append(lowering->function, MACHINE_SWITCH, lowering->span);
    instruction->operands = VECTOR_OF(Operands, subject);
    instruction->as.branch = (Branch){.key = key, .otherwise = otherwise};
    FOR_EACH (choice, cases)
        if (choice.target != otherwise) VECTOR_PUSH(instruction->as.branch.cases, choice);
}

/* NO_LABEL if they differ. */
static Label common_target(Cases cases) {
    FOR_EACH (choice, cases)
        if (choice.target != cases.items[0].target) return NO_LABEL;
    return cases.items[0].target;
}

/* The cases cover everything, so any target will do for the rest; the default's is likely to save the most. */
static Label last_target(Cases cases) {
    Label last = 0;
    FOR_EACH (choice, cases) last = choice.target > last ? choice.target : last;
    return last;
}

/* `by_index` are the cases of constructors that are objects. */
static void dispatch_objects(Lowering *lowering, Operand subject, const StgType *type, Cases by_index) {
    Cases by_tag = {};
    FOR_EACH (choice, by_index) {
        Word tag = type->constructors.items[choice.key]->tag;
        if (!by_tag.count || VECTOR_LAST(by_tag).key != tag) {
            VECTOR_PUSH(by_tag, (SwitchCase){tag, choice.target});
        } else if (VECTOR_LAST(by_tag).target != choice.target) {
            append_switch(lowering, subject, KEY_INDEX, by_index, last_target(by_index));
            return;
        }
    }
    if (by_tag.count == 1) return code_append_jump(lowering->function, lowering->span, by_tag.items[0].target);
    append_switch(lowering, subject, KEY_TAG, by_tag, last_target(by_tag));
}

static void dispatch_constructors(Lowering *lowering, Operand subject, const StgType *type, const Label *targets) {
    Cases immediates = {}, objects = {};
    FOR_EACH (constructor, type->constructors) {
        Label target = targets[constructor->index];
        if (target == NO_LABEL) continue;
        if (constructor->form != FORM_IMMEDIATE)
            VECTOR_PUSH(objects, (SwitchCase){constructor->index, target});
        else
            VECTOR_PUSH(immediates, (SwitchCase){immediate_from_word(constructor->index), target});
    }
    if (!immediates.count) return dispatch_objects(lowering, subject, type, objects);
    Label on_object = objects.count ? common_target(objects) : last_target(immediates);
    if (on_object != NO_LABEL) return append_switch(lowering, subject, KEY_WORD, immediates, on_object);

    Label on_immediate = common_target(immediates);
    bool immediates_differ = on_immediate == NO_LABEL;
    if (immediates_differ) on_immediate = code_new_label(lowering->function);
    on_object = code_new_label(lowering->function);
    append_switch(lowering, subject, KEY_IS_IMMEDIATE, VECTOR_OF(Cases, {1, on_immediate}), on_object);
    code_append(lowering->function, MACHINE_LABEL, lowering->span)->as.label = on_object;
    dispatch_objects(lowering, subject, type, objects);
    if (!immediates_differ) return;
    code_append(lowering->function, MACHINE_LABEL, lowering->span)->as.label = on_immediate;
    append_switch(lowering, subject, KEY_WORD, immediates, last_target(immediates));
}

void dispatch_alternatives(Lowering *lowering, Operand subject, StgAlternatives alternatives, Label first) {
    Label last = first + alternatives.count - 1;
    if (alternatives.items[0].kind == MATCH_LITERAL) {
        Cases cases = {};
        FOR_INDEX (i, alternatives) VECTOR_PUSH(cases, (SwitchCase){(Word)alternatives.items[i].literal, first + i});
        append_switch(lowering, subject, KEY_WORD, cases, last);
        return;
    }
    const StgType *type = alternatives.items[0].constructor->type;
    Label *targets = memory_allocate_raw(type->constructors.count * sizeof(Label));
    FOR_INDEX (i, type->constructors) targets[i] = VECTOR_LAST(alternatives).kind == MATCH_DEFAULT ? last : NO_LABEL;
    FOR_INDEX (i, alternatives)
        if (alternatives.items[i].constructor) targets[alternatives.items[i].constructor->index] = first + i;
    dispatch_constructors(lowering, subject, type, targets);
}
