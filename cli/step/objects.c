#include "cli/step/objects.h"

#include "cli/system/files.h"
#include "core/ir/print.h"
#include "core/support/text.h"
#include "rts/primops/integer.h"
#include "rts/type_number.h"

#include <gmp.h>
#include <inttypes.h>
#include <string.h>

enum { MOST_FIELDS = 16, MOST_PRINTED_OBJECTS = 100, MOST_PRINTED_LIMBS = 64 };

static Slot value_slot(Value value) { return (Slot){nullptr, REP_LAZY, value}; }

const char *viewer_place(const StepSite *site) {
    if (!site->span.source) return site->owner;
    return text_format("%s:%u", path_name(site->span.source->path), span_position(site->span).line);
}

/* Immediates. A stepped program keeps characters and constructors with no fields in objects, which tell what they
 * are (see snippet_number_types). They are shown as the immediates that they would be. */

static const StgConstructor *constructor_of(const Viewer *viewer, Value pointer) {
    const Layout *layout = value_layout(pointer);
    if (layout->kind != OBJECT_CONSTRUCTOR || layout->arity < TYPE_FIRST_DATA) return nullptr;
    return viewer->program->types.items[layout->arity - TYPE_FIRST_DATA]->constructors.items[layout->index];
}

bool viewer_is_pointer(const Viewer *viewer, Slot slot) {
    if (!rep_kind_is_value(slot.rep) || value_is_immediate(slot.word)) return false;
    const StgConstructor *constructor = constructor_of(viewer, slot.word);
    if (!constructor) return true;
    return constructor->fields.count > 1 ||
           (constructor->fields.count && !(constructor->is_character && constructor->type->constructors.count == 1));
}

static const char *immediate_text(const Viewer *viewer, Slot slot) {
    Literal raw = {slot.rep == REP_DOUBLE ? LITERAL_DOUBLE : LITERAL_WORD, .as.word = (int64_t)slot.word};
    if (!rep_kind_is_value(slot.rep)) return literal_describe(raw);
    if (value_is_immediate(slot.word)) return text_format("%" PRId64, (int64_t)immediate_to_word(slot.word));
    const StgConstructor *constructor = constructor_of(viewer, slot.word);
    if (!constructor->fields.count) return constructor->name;
    Word code = value_object(slot.word)->fields[0];
    if (code == '\n') return "'\\n'";
    return code < ' ' || code > '~' ? text_format("'\\%" PRIu64 "'", code)
                                    : text_format("'%s%c'", code == '\'' || code == '\\' ? "\\" : "", (char)code);
}

/* Numbers */

/* The collector may have replaced a thunk by its value, which then keeps the lower of its numbers. */
static void renumber(Viewer *viewer) {
    const Words *held = &viewer->watch->held;
    viewer->numbers = (Map){};
    viewer->collections = viewer->watch->collections;
    for (size_t number = words_count(held); number; number--)
        if (!value_is_immediate(held->items[number - 1]))
            map_put(&viewer->numbers, value_object(held->items[number - 1]), (void *)number);
}

size_t viewer_number(Viewer *viewer, Value pointer) {
    if (viewer->collections != viewer->watch->collections) renumber(viewer);
    size_t number = (size_t)map_get(&viewer->numbers, value_object(pointer));
    if (number) return number;
    words_push(&viewer->watch->held, pointer);
    number = words_count(&viewer->watch->held);
    map_put(&viewer->numbers, value_object(pointer), (void *)number);
    return number;
}

/* Objects */

/* An object has its values first, and then its raw words. */
static Slots declared_fields(const Object *object, Slots declared) {
    uint32_t next_value = 0, next_raw = object->layout->values;
    FOR_INDEX (i, declared)
        declared.items[i].word = object->fields[rep_kind_is_value(declared.items[i].rep) ? next_value++ : next_raw++];
    return declared;
}

static Slots constructor_fields(const Viewer *viewer, Value pointer) {
    const Layout *layout = value_layout(pointer);
    const StgConstructor *constructor = constructor_of(viewer, pointer);
    Slots fields = {};
    for (uint32_t i = 0; i + 1 < layout->size; i++)
        VECTOR_PUSH(fields, (Slot){.rep = constructor          ? constructor->fields.items[i]
                                          : i < layout->values ? REP_LAZY
                                                               : REP_WORD});
    return declared_fields(value_object(pointer), fields);
}

static View view_values(Look look, const char *title, Value pointer) {
    ValueRange values = object_values(value_object(pointer));
    View view = {look, title, .omitted = values.count > MOST_FIELDS ? values.count - MOST_FIELDS : 0};
    for (size_t i = 0; i < values.count - view.omitted; i++) VECTOR_PUSH(view.fields, value_slot(values.items[i]));
    return view;
}

static View view_closure(const Viewer *viewer, Look look, Value pointer) {
    const Layout *layout = value_layout(pointer);
    const char *kind = look == LOOK_THUNK ? "thunk" : text_format("function/%u", layout->arity);
    bool has_site = layout->index && (layout->kind == OBJECT_THUNK || layout->kind == OBJECT_FUNCTION);
    if (!has_site) return view_values(look, text_format("%s %s", kind, layout->origin.name), pointer);
    const StepSite *site = viewer->sites.items[layout->index - 1];
    Slots captured = {};
    FOR_EACH (variable, site->captured) VECTOR_PUSH(captured, (Slot){variable.name, variable.rep, 0});
    bool says_kind = look == LOOK_THUNK && !strncmp(site->name, "thunk~", strlen("thunk~"));
    return (View){look, says_kind ? site->name : text_format("%s %s", kind, site->name),
                  declared_fields(value_object(pointer), captured), .place = viewer_place(site)};
}

static const char *bytes_title(Value pointer) {
    const Bytes *bytes = (const Bytes *)value_object(pointer);
    mp_size_t limbs = (mp_size_t)(bytes->length / sizeof(mp_limb_t));
    if (!integer_is_big(pointer) || limbs > MOST_PRINTED_LIMBS)
        return text_format("%s of %" PRIu64 " bytes", bytes->layout->origin.name, bytes->length);
    mpz_t number;
    mpz_roinit_n(number, (const mp_limb_t *)bytes->bytes, integer_is_negative(pointer) ? -limbs : limbs);
    return mpz_get_str(memory_allocate_raw(mpz_sizeinbase(number, 10) + 2), 10, number);
}

static View view_constant(const Viewer *viewer, Value stub) {
    const Layout *layout = value_layout(stub);
    const char *title = text_format("constant %s", layout->origin.name);
    Value value = viewer->watch->constants[layout->index];
    if (value == stub) return (View){LOOK_THUNK, .title = title};
    return (View){LOOK_INDIRECTION, title, .fields = VECTOR_OF(Slots, value_slot(value))};
}

View viewer_view(const Viewer *viewer, Value pointer) {
    const Layout *layout = value_layout(pointer);
    if (watch_resolve(pointer) != pointer) return view_values(LOOK_INDIRECTION, "indirection", pointer);
    switch ((ObjectKind)layout->kind) {
    case OBJECT_CONSTRUCTOR:
        return (View){LOOK_DATA, layout->origin.name, .fields = constructor_fields(viewer, pointer)};
    case OBJECT_FUNCTION:
    case OBJECT_INNER: return view_closure(viewer, LOOK_FUNCTION, pointer);
    case OBJECT_THUNK:
    case OBJECT_SELECTOR:
    case OBJECT_INDIRECTION: return view_closure(viewer, LOOK_THUNK, pointer);
    case OBJECT_BLACKHOLE: return (View){LOOK_BLACKHOLE, .title = "black hole"};
    case OBJECT_PARTIAL: return view_values(LOOK_FUNCTION, "partial application", pointer);
    case OBJECT_MUT_VAR:
    case OBJECT_ARRAY: return view_values(LOOK_PRIMITIVE, layout->origin.name, pointer);
    case OBJECT_BYTES: return (View){LOOK_PRIMITIVE, .title = bytes_title(pointer)};
    case OBJECT_CONSTANT: return view_constant(viewer, pointer);
    }
    INTERNAL_ERROR("corrupt object kind %d", (int)layout->kind);
}

Slots viewer_reachable(const Viewer *viewer, Slots roots, size_t most) {
    Slots waiting = VECTOR_COPY(roots), found = {};
    Map seen = {};
    FOR_EACH (slot, waiting) {
        if (found.count == most || !viewer_is_pointer(viewer, slot) || map_get(&seen, value_object(slot.word)))
            continue;
        map_put(&seen, value_object(slot.word), &seen);
        VECTOR_PUSH(found, value_slot(slot.word));
        View view = viewer_view(viewer, slot.word);
        VECTOR_APPEND(waiting, view.fields);
    }
    return found;
}

/* One level */

const char *viewer_word(Viewer *viewer, Slot slot) {
    if (!viewer_is_pointer(viewer, slot)) return immediate_text(viewer, slot);
    return text_format("@%zu+%d", viewer_number(viewer, slot.word), (int)value_tag(slot.word));
}

static bool is_operator(const char *name) { return *name == ':'; }

const char *viewer_summary(Viewer *viewer, Slot slot) {
    Text text = {};
    text_append(&text, viewer_word(viewer, slot));
    if (!viewer_is_pointer(viewer, slot)) return text_string(&text);
    View view = viewer_view(viewer, slot.word);
    text_print(&text, is_operator(view.title) ? " (%s)" : " %s", view.title);
    FOR_EACH (field, view.fields)
        text_print(&text, " %s%s%s", field.name ? field.name : "", field.name ? "=" : "", viewer_word(viewer, field));
    if (view.omitted) text_print(&text, " and %zu more", view.omitted);
    return text_string(&text);
}

/* Expressions */

typedef enum { AT_TOP, IN_OPERATOR, IN_APPLICATION } Context;

typedef struct {
    Viewer *viewer;
    Map open; /* each object that the one in hand is inside -> itself; or, once met again, the printing */
    int objects_left;
} Printing;

static const char *expression(Printing *printing, Slot slot, Context context);

static const char *bracketed_if(bool is_needed, const char *text) {
    return is_needed ? text_format("(%s)", text) : text;
}

static const char *application(Printing *printing, View view, Context context) {
    const Slot *fields = view.fields.items;
    if (view.look == LOOK_DATA && is_operator(view.title) && view.fields.count == 2) {
        const char *left = expression(printing, fields[0], IN_OPERATOR);
        const char *right = expression(printing, fields[1], strcmp(view.title, ":") ? IN_OPERATOR : AT_TOP);
        return bracketed_if(context != AT_TOP, text_format("%s %s %s", left, view.title, right));
    }
    bool is_tuple = !strncmp(view.title, "(,", 2);
    Text text = {};
    text_append(&text, is_tuple ? "" : view.title);
    FOR_EACH (field, view.fields)
        text_print(&text, "%s%s",
                   !is_tuple     ? " "
                   : field_index ? ", "
                                 : "",
                   expression(printing, field, is_tuple ? AT_TOP : IN_APPLICATION));
    if (view.omitted) text_append(&text, " ...");
    return bracketed_if(is_tuple || (context == IN_APPLICATION && strchr(text_string(&text), ' ')), text_string(&text));
}

/* A cycle is cut at the object's number, which then also stands before the object. */
static const char *data_expression(Printing *printing, Value pointer, View view, Context context) {
    const Object *object = value_object(pointer);
    if (map_get(&printing->open, object)) {
        map_put(&printing->open, object, printing);
        return text_format("@%zu", viewer_number(printing->viewer, pointer));
    }
    if (printing->objects_left-- <= 0) return "...";
    map_put(&printing->open, object, object);
    const char *text = application(printing, view, context);
    if (map_get(&printing->open, object) == printing)
        text = text_format("@%zu=%s", viewer_number(printing->viewer, pointer), bracketed_if(*text != '(', text));
    map_put(&printing->open, object, nullptr);
    return text;
}

static const char *expression(Printing *printing, Slot slot, Context context) {
    if (rep_kind_is_value(slot.rep)) slot.word = watch_resolve(slot.word);
    if (!viewer_is_pointer(printing->viewer, slot)) {
        const char *text = immediate_text(printing->viewer, slot);
        return bracketed_if(*text == '-' && context == IN_APPLICATION, text);
    }
    View view = viewer_view(printing->viewer, slot.word);
    switch (view.look) {
    case LOOK_THUNK: return "_";
    case LOOK_BLACKHOLE:
    case LOOK_FUNCTION: return text_format("<%s>", view.title);
    case LOOK_INDIRECTION: return expression(printing, view.fields.items[0], context);
    case LOOK_DATA:
    case LOOK_PRIMITIVE: return data_expression(printing, slot.word, view, context);
    }
    INTERNAL_ERROR("corrupt look %d", (int)view.look);
}

const char *viewer_expression(Viewer *viewer, Slot slot) {
    return expression(&(Printing){viewer, .objects_left = MOST_PRINTED_OBJECTS}, slot, AT_TOP);
}
