#include "stg/native/unit.h"

#include <string.h>

const char *unit_function_name(CUnit *unit, const MachineFunction *function) {
    const char *name = unit->c->function_names[function->number];
    if (!map_get(&unit->declared, function)) text_print(&unit->declarations, "%s;\n", c_prototype(unit->c, function));
    map_put(&unit->declared, function, name);
    return name;
}

static const char *c_type(char letter) {
    static const char letters[] = "vfdpbhilBHIL";
    static const char *const types[] = {"void",    "float",   "double",  "void *",   "int8_t",   "int16_t",
                                        "int32_t", "int64_t", "uint8_t", "uint16_t", "uint32_t", "uint64_t"};
    return types[strchr(letters, letter) - letters];
}

static const char *raw_type(char letter) { return letter == 'f' || letter == 'd' ? "double" : "Word"; }

/* The function is declared under a name of ours, since a header may know it by another prototype. */
static void declare_foreign(Text *out, const char *name, const Primop *foreign) {
    Text types = {}, fields = {}, parameters = {}, names = {}, arguments = {};
    char result = foreign->c_signature[0];
    for (const char *letter = foreign->c_signature + 1; *letter; letter++) {
        const char *comma = types.length ? ", " : "";
        long i = letter - foreign->c_signature;
        text_print(&types, "%s%s", comma, c_type(*letter));
        text_print(&fields, " %s a%ld;", raw_type(*letter), i);
        text_print(&parameters, "%s%s a%ld", comma, raw_type(*letter), i);
        text_print(&names, ", a%ld", i);
        text_print(&arguments, "%s(%s)call->a%ld", comma, c_type(*letter), i);
    }
    text_print(out, "%s %s_c(%s) __asm__(%s);\n", c_type(result), name, types.length ? types.bytes : "void",
               c_string(foreign->implementation, strlen(foreign->implementation)));
    text_print(out, "struct %s { %s result;%s };\n", name, raw_type(result), text_string(&fields));
    text_print(out, "static void %s_native(void *argument) {\n    struct %s *call = argument;\n    %s%s_c(%s);\n}\n",
               name, name, result == 'v' ? "" : text_format("call->result = (%s)", raw_type(result)), name,
               text_string(&arguments));
    text_print(out,
               "[[gnu::noinline]] static %s %s(%s) {\n    struct %s call = {0%s};\n"
               "    stack_call_blocking(current_task, %s_native, &call);\n    return call.result;\n}\n",
               raw_type(result), name, parameters.length ? parameters.bytes : "void", name, text_string(&names), name);
}

const char *unit_foreign_name(CUnit *unit, const Primop *foreign) {
    const char *name = map_get(&unit->declared, foreign);
    if (name) return name;
    map_put(&unit->declared, foreign, name = text_format("foreign_%u", unit->foreign_count++));
    declare_foreign(&unit->declarations, name, foreign);
    return name;
}

const char *unit_text(const CUnit *unit) {
    return text_format("#include \"rts/generated.h\"\n\n%s%s", text_string(&unit->declarations),
                       text_string(&unit->definitions));
}
