#include "stg/native/syntax.h"

#include "core/support/map.h"
#include "rts/convention.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>

enum { LONGEST_NAME = 200 };

static const char *spell_symbol(char symbol) {
    static const char *const words[128] = {
        ['+'] = "plus", ['-'] = "minus",   ['*'] = "star",   ['/'] = "slash", ['='] = "eq",    ['<'] = "lt",
        ['>'] = "gt",   ['&'] = "amp",     ['|'] = "bar",    ['!'] = "bang",  ['^'] = "caret", [':'] = "colon",
        ['#'] = "hash", ['%'] = "percent", ['\''] = "prime", ['~'] = "tilde", ['?'] = "query", ['\\'] = "backslash"};
    return (unsigned char)symbol < COUNT_OF(words) ? words[(unsigned char)symbol] : nullptr;
}

/* A qualified name starts with its module's capital, which with the underscore keeps it apart from the names of
 * the runtime and the C library. */
static Symbol identifier(const char *name) {
    Text text = {};
    if (!isupper((unsigned char)*name)) text_append(&text, "U");
    for (const char *at = name; *at && text.length < LONGEST_NAME; at++) {
        const char *word = spell_symbol(*at);
        bool follows_word = text.length && text.bytes[text.length - 1] != '_';
        if (isalnum((unsigned char)*at))
            text_append_bytes(&text, at, 1);
        else
            text_print(&text, "%s%s", follows_word ? "_" : "", word ? word : "");
    }
    return symbol_intern(text_string(&text));
}

/* A name with no small letter could be a macro. */
static const char *unique_name(Map *uses, const char *name) {
    Symbol plain = identifier(name);
    uintptr_t count = (uintptr_t)map_get(uses, plain) + 1;
    map_put(uses, plain, (void *)count);
    bool is_safe = count == 1 && strpbrk(plain, "abcdefghijklmnopqrstuvwxyz") && strchr(plain, '_');
    return is_safe ? plain : text_format("%s__%" PRIuPTR, plain, count);
}

CProgram c_program_new(const MachineProgram *program) {
    CProgram c = {program, NEW_ARRAY(const char *, program->functions.count),
                  NEW_ARRAY(uint32_t, program->statics.count)};
    Map uses = {};
    FOR_EACH (function, program->functions) c.function_names[function->number] = unique_name(&uses, function->name);
    uint32_t offset = 0;
    FOR_EACH (object, program->statics) {
        c.static_offsets[object->number] = offset + 1;
        offset += 2 + object->fields.count;
    }
    return c;
}

const char *c_string(const char *bytes, size_t length) {
    Text text = {};
    text_append(&text, "\"");
    for (size_t i = 0; i < length; i++) {
        unsigned char byte = (unsigned char)bytes[i];
        if (byte < ' ' || byte > '~' || strchr("\"\\?", byte))
            text_print(&text, "\\%03o", byte);
        else
            text_append_bytes(&text, bytes + i, 1);
    }
    text_append(&text, "\"");
    return text.bytes;
}

static const char *word_constant(Word word) {
    return word < 1000000 ? text_format("%" PRIu64 "ul", word) : text_format("%#" PRIx64 "ul", word);
}

const char *c_constant(const CProgram *c, Operand operand) {
    switch (operand.kind) {
    case OPERAND_WORD:
    case OPERAND_DOUBLE: return word_constant(operand.as.word);
    case OPERAND_STRING: return text_format("(Word)%s", c_string(operand.as.string.bytes, operand.as.string.length));
    case OPERAND_STATIC:
        return text_format("(Word)&statics[%u] + %" PRIu64, c->static_offsets[operand.as.object->number],
                           operand.as.object->tag);
    case OPERAND_LAYOUT: return text_format("(Word)&layouts[%u]", operand.as.layout->number);
    case OPERAND_MENTIONS: return text_format("mentions_value(&mentions[%u])", operand.as.mentions->number);
    case OPERAND_SITE: return text_format("site_value(&sites[%u])", operand.as.site->number);
    case OPERAND_C_STACK: return "c_stack_pointer()";
    case OPERAND_LOCAL: break;
    }
    INTERNAL_ERROR("a local is no constant");
}

bool *c_parameters_in_registers(const MachineFunction *function) {
    bool *in_register = NEW_ARRAY(bool, function->parameters.count);
    uint32_t words = 0, doubles = 0;
    FOR_EACH (parameter, function->parameters)
        in_register[parameter_index] =
            function->local_is_double.items[parameter] ? doubles++ < REGISTER_DOUBLES : words++ < REGISTER_ARGUMENTS;
    return in_register;
}

const char *c_prototype(const CProgram *c, const MachineFunction *function) {
    const bool *in_register = c_parameters_in_registers(function);
    Text list = {};
    FOR_EACH (parameter, function->parameters)
        if (in_register[parameter_index])
            text_print(&list, "%s%s v%u", list.length ? ", " : "",
                       function->local_is_double.items[parameter] ? "double" : "Word", parameter);
    return text_format("Word %s(%s)", c->function_names[function->number], list.length ? list.bytes : "void");
}
