#include "cli/repl/sprint.h"

#include "core/support/text.h"
#include "core/syntax/ast.h"
#include "core/types/declarations.h"
#include "rts/primops/integer.h"
#include "rts/resident.h"

#include <gmp.h>
#include <string.h>

/* A value may be cyclic, or share so much that it has no end worth waiting for. */
enum { MOST_NODES = 100000, DEEPEST = 200, SHIFT_OUT = 0x0e, LAST_ASCII = 0x7f };

typedef enum { POSITION_TOP, POSITION_OPERAND, POSITION_ARGUMENT } ValuePosition;

/* Showing one may collect, so it waits until the whole value has been read. */
typedef struct {
    size_t place; /* in the text */
    ScalarKind kind;
    Word bits;
} Postponed;

typedef struct {
    Text text;
    VECTOR(Postponed) postponed;
    uint32_t nodes, depth;
} Printer;

typedef VECTOR(Value) Values;

static void put(Printer *printer, const char *string) { text_append(&printer->text, string); }

static void postpone(Printer *printer, ScalarKind kind, Word bits) {
    VECTOR_PUSH(printer->postponed, (Postponed){printer->text.length, kind, bits});
}

static bool is_base(const TypeConstructor *type, const char *name) {
    return type && !strcmp(type->name, name) && type->module && !strcmp(type->module, "Whnf.Base");
}

/* Primitives */

static void print_character(Printer *printer, Word code, char quote) {
    if (code < ' ' || code >= LAST_ASCII || code == '\\')
        postpone(printer, SCALAR_ESCAPE, code);
    else
        text_print(&printer->text, code == (Word)quote ? "\\%c" : "%c", (char)code);
}

static void print_integer(Printer *printer, Value integer) {
    if (value_is_immediate(integer)) {
        text_print(&printer->text, "%lld", (long long)immediate_to_word(integer));
        return;
    }
    const Bytes *big = primitive_object(integer);
    mpz_t view;
    mpz_roinit_n(view, (const mp_limb_t *)big->bytes, (mp_size_t)(big->length / sizeof(mp_limb_t)));
    if (integer_is_negative(integer)) put(printer, "-");
    put(printer, mpz_get_str(memory_allocate_raw(mpz_sizeinbase(view, 10) + 2), 10, view));
}

/* False for a type that has no literals. */
static bool print_primitive(Printer *printer, Word word, const TypeConstructor *type) {
    if (is_base(type, "Int#")) {
        text_print(&printer->text, "%lld", (long long)word);
    } else if (is_base(type, "Word#")) {
        text_print(&printer->text, "%llu", (unsigned long long)word);
    } else if (is_base(type, "Integer#")) {
        print_integer(printer, word);
    } else if (is_base(type, "Double#") || is_base(type, "Float#")) {
        postpone(printer, is_base(type, "Float#") ? SCALAR_FLOAT : SCALAR_DOUBLE, word);
    } else if (is_base(type, "Char#")) {
        put(printer, "'");
        print_character(printer, word, '\'');
        put(printer, "'");
    } else {
        return false;
    }
    return true;
}

/* Fields */

typedef VECTOR(struct Field) Fields;
typedef struct Field {
    Word word;
    Type *type;
    Fields parts; /* of an unboxed tuple, which has no word of its own */
} Field;

/* An object has its values before its raw words, each in order. */
typedef struct {
    const Word *values, *raws;
} Cursor;

static Field take_field(Cursor *cursor, Type *type) {
    const Rep *rep = type_rep(type);
    if (rep->kind != REP_TUPLE && rep->kind != REP_VOID)
        return (Field){*(rep_is_pointer(rep) ? cursor->values++ : cursor->raws++), .type = type};
    if (type_unwrap_newtype(type)) return take_field(cursor, type_unwrap_newtype(type));
    Field field = {.type = type};
    Types parts = rep->kind == REP_TUPLE ? type_arguments(type) : (Types){};
    FOR_EACH (part, parts) VECTOR_PUSH(field.parts, take_field(cursor, part));
    return field;
}

/* A newtype has no object of its own, and nor has the only constructor of a small word or of a primitive object. */
static bool is_unwrapped(Value value, const DataConstructor *constructor) {
    return constructor->owner->sort == SORT_NEWTYPE || value_is_immediate(value) ||
           (constructor->owner->constructors.count == 1 && constructor->fields.count == 1 &&
            !constructor->context.count && type_rep(constructor->fields.items[0].type)->kind == REP_EVALUATED);
}

static Fields fields_of(Value value, const DataConstructor *constructor, Types arguments) {
    Word raw = immediate_to_word(value);
    Cursor cursor = {&value, &raw};
    if (!is_unwrapped(value, constructor)) {
        const Object *object = value_object(value);
        cursor = (Cursor){object->fields + constructor->context.count, object->fields + object->layout->values};
    }
    Fields fields = {};
    FOR_EACH (field, constructor->fields)
        VECTOR_PUSH(fields,
                    take_field(&cursor, type_substitute(field.type, constructor->owner->parameters, arguments)));
    return fields;
}

static const DataConstructor *constructor_of(Value value, const TypeConstructor *type) {
    if (type->constructors.count == 1) return type->constructors.items[0];
    Word index = value_is_immediate(value) ? immediate_to_word(value) : value_layout(value)->index;
    return index < type->constructors.count ? type->constructors.items[index] : nullptr;
}

/* Values */

static void print_field(Printer *printer, Field field, ValuePosition position);

static bool is_string(Values elements, Type *element) {
    FOR_EACH (character, elements)
        if (!value_is_immediate(character)) return false;
    return elements.count && is_base(type_constructor_of(element), "Char");
}

static void print_string(Printer *printer, Values characters) {
    put(printer, "\"");
    Word previous = 0;
    FOR_EACH (character, characters) {
        Word code = immediate_to_word(character);
        if (previous > LAST_ASCII ? code >= '0' && code <= '9' : previous == SHIFT_OUT && code == 'H')
            put(printer, "\\&");
        print_character(printer, previous = code, '"');
    }
    put(printer, "\"");
}

static void print_list(Printer *printer, Value list, Type *element, ValuePosition position) {
    Values elements = {};
    for (; value_is_evaluated(list) && !value_is_immediate(list) && printer->nodes + 2 * elements.count < MOST_NODES;
         list = resident_peek(value_object(list)->fields[1]))
        VECTOR_PUSH(elements, resident_peek(value_object(list)->fields[0]));
    bool is_whole = value_is_immediate(list);
    if (is_whole && is_string(elements, element)) {
        printer->nodes += elements.count;
        print_string(printer, elements);
        return;
    }
    put(printer, is_whole ? "[" : position != POSITION_TOP ? "(" : "");
    FOR_EACH (item, elements) {
        if (is_whole && item_index) put(printer, ",");
        print_field(printer, (Field){item, .type = element}, is_whole ? POSITION_TOP : POSITION_OPERAND);
        if (!is_whole) put(printer, " : ");
    }
    if (!is_whole) put(printer, value_is_evaluated(list) ? "..." : "_");
    put(printer, is_whole ? "]" : position != POSITION_TOP ? ")" : "");
}

static void print_tuple(Printer *printer, const char *open, Fields fields, const char *close) {
    put(printer, open);
    FOR_EACH (field, fields) {
        if (field_index) put(printer, ",");
        print_field(printer, field, POSITION_TOP);
    }
    put(printer, close);
}

static void print_application(Printer *printer, Symbol name, Fields fields, ValuePosition position) {
    bool has_parentheses = fields.count && position == POSITION_ARGUMENT;
    if (has_parentheses) put(printer, "(");
    text_print(&printer->text, name_is_operator(name) ? "(%s)" : "%s", name);
    FOR_EACH (field, fields) {
        put(printer, " ");
        print_field(printer, field, POSITION_ARGUMENT);
    }
    if (has_parentheses) put(printer, ")");
}

static void print_data(Printer *printer, Value value, Type *type, ValuePosition position) {
    const TypeConstructor *head = type_constructor_of(type);
    const DataConstructor *constructor = head ? constructor_of(value, head) : nullptr;
    if (!constructor) {
        put(printer, "_");
        return;
    }
    Types arguments = type_arguments(type);
    Fields fields = fields_of(value, constructor, arguments);
    bool is_box = fields.count == 1 && head->constructors.count == 1 && !span_is_users(head->span);
    if (is_box && print_primitive(printer, fields.items[0].word, type_constructor_of(fields.items[0].type))) return;
    if (is_base(head, "[]"))
        print_list(printer, value, arguments.items[0], position);
    else if (head->is_tuple)
        print_tuple(printer, "(", fields, ")");
    else
        print_application(printer, constructor->name, fields, position);
}

static void print_field(Printer *printer, Field field, ValuePosition position) {
    Type *type = type_resolve(field.type);
    while (type->kind == TYPE_FORALL && !type->as.forall.context.count) type = type_resolve(type->as.forall.body);
    if (++printer->nodes > MOST_NODES || printer->depth > DEEPEST) {
        put(printer, "...");
    } else if (field.parts.count) {
        bool is_strict = type_constructor_of(type)->sort == SORT_STRICT_TUPLE;
        print_tuple(printer, is_strict ? "(#! " : "(# ", field.parts, is_strict ? " !#)" : " #)");
    } else if (type_is_unlifted(type)) {
        put(printer, print_primitive(printer, field.word, type_constructor_of(type)) ? "#" : "_");
    } else if (!value_is_evaluated(resident_peek(field.word))) {
        put(printer, "_");
    } else {
        printer->depth++;
        print_data(printer, resident_peek(field.word), type, position);
        printer->depth--;
    }
}

const char *sprint_value(Value value, Type *type) {
    Printer printer = {};
    print_field(&printer, (Field){value, .type = type}, POSITION_TOP);
    const char *text = text_string(&printer.text);
    Text whole = {};
    size_t done = 0;
    FOR_EACH (scalar, printer.postponed) {
        ShownScalar shown = resident_show(scalar.kind, scalar.bits);
        text_print(&whole, "%.*s%s", (int)(scalar.place - done), text + done, shown.text);
        done = scalar.place;
    }
    text_append(&whole, text + done);
    return text_string(&whole);
}
