#include "rts/primops/census.h"

#include "rts/census/backtrace.h"
#include "rts/census/census.h"
#include "rts/exception.h"
#include "rts/io/text.h"
#include "rts/stack.h"
#include "rts/thunk.h"

#include <stdio.h>
#include <stdlib.h>

void primop_raise_again(Value exception, Word source) {
    current_task->next_raise = source;
    exception_raise(current_task, exception);
}

void primop_raise_placed(Value exception) { primop_raise_again(exception, SOURCE_IN_MESSAGE); }

void primop_report_raise(Word source) { backtrace_print(current_task, source); }

void site_charge_primitive(Value value, Site *site) {
    if (!word_is_in_heap(value) || arena_flags(value) & PAGE_ISOLATE) return;
    Object *object = value_object(value);
    ObjectKind kind = object->layout->kind;
    if (!object->layout->site && (kind == OBJECT_BYTES || kind == OBJECT_ARRAY || kind == OBJECT_MUT_VAR))
        object->layout = site_variant(site, object->layout, NOT_NUMBERED);
}

static void count_live_bytes(void *total) {
    Census census = {};
    *(size_t *)total = census_take(&census, current_task);
    census_free(&census);
}

Word primop_live_bytes() {
    heap_collect_fully(current_task);
    size_t total;
    stack_call_native(current_task, count_live_bytes, &total);
    return total;
}

/* Looks through a constant's stub and through indirections. */
static Value as_it_stands(Value value) {
    if (!value_is_evaluated(value) && value_layout(value)->kind == OBJECT_CONSTANT)
        value = current_task->constants[value_layout(value)->index];
    return thunk_resolve(value);
}

Word primop_is_evaluated_now(Value value) { return value_is_evaluated(as_it_stands(value)); }

typedef struct {
    Value root;
    char *text; /* from malloc */
    size_t length;
} ThunkSearch;

static bool is_unevaluated(ObjectKind kind) {
    return kind == OBJECT_THUNK || kind == OBJECT_SELECTOR || kind == OBJECT_BLACKHOLE || kind == OBJECT_CONSTANT;
}

static void list_thunk(FILE *out, const Layout *layout) {
    const Origin *origin = layout->site && layout->site->origin.file ? &layout->site->origin : &layout->origin;
    if (origin->file)
        fprintf(out, "%s:%u:%u\n", origin->file, origin->line, origin->column);
    else
        fprintf(out, "%s\n", layout->kind == OBJECT_BLACKHOLE ? "(under evaluation)" : "(runtime)");
}

/* Static objects have no marks, and may hold each other in a cycle. */
static bool is_first_visit(Marks *marks, Words *statics, const Object *object) {
    if (arena_contains((Word)object)) return marks_add(marks, object);
    for (const Word *seen = statics->items; seen < statics->top; seen++)
        if (*seen == (Word)object) return false;
    words_push(statics, (Word)object);
    return true;
}

static void find_thunks(void *argument) {
    ThunkSearch *search = argument;
    FILE *out = open_memstream(&search->text, &search->length);
    if (!out) census_fail();
    Marks marks = marks_new();
    Words waiting = {}, statics = {};
    for (words_push(&waiting, search->root); !words_are_empty(&waiting);) {
        Value value = as_it_stands(words_pop(&waiting));
        if (value_is_immediate(value)) continue;
        Object *object = object_enclosing(value_object(value));
        if (!is_first_visit(&marks, &statics, object)) continue;
        if (is_unevaluated(object->layout->kind)) list_thunk(out, object->layout);
        ValueRange values = object_values(object);
        while (values.count) words_push(&waiting, values.items[--values.count]);
    }
    words_free(&waiting);
    words_free(&statics);
    marks_free(&marks);
    if (fclose(out) != 0) census_fail();
}

static void free_text(void *text) { free(text); }

Value primop_thunks_in(Value value) {
    ThunkSearch search = {.root = value};
    stack_call_native(current_task, find_thunks, &search);
    Value text = text_from_c_strings((const char *const *)&search.text, 1);
    stack_call_native(current_task, free_text, search.text);
    return text;
}
