#include "stg/native/data.h"

#include "stg/machine/count.h"

#include <string.h>

static const char *optional_string(const char *string) { return string ? c_string(string, strlen(string)) : "0"; }

static const char *mentions_address(const MachineMentions *mentions) {
    return mentions ? text_format("&mentions[%u]", mentions->number) : "0";
}

static void emit_mentions(Text *out, const MachineProgram *program) {
    text_append(out, "\nstatic const Mentions *const edges[] = {\n");
    FOR_EACH (node, program->mentions)
        FOR_EACH (edge, node->edges) text_print(out, "    %s,\n", mentions_address(edge));
    text_append(out, "};\n\nconst Mentions mentions[] = {\n");
    uint32_t first_edge = 0;
    FOR_EACH (node, program->mentions) {
        text_print(out, "    {%s, %u, %d, %u, edges + %u},\n", mentions_address(node), node->number, node->constant,
                   node->edges.count, first_edge);
        first_edge += node->edges.count;
    }
    text_append(out, "};\n");
}

static const char *origin_initialiser(const Origin *origin) {
    return text_format("{%s, %s, %s, %s, %u, %u, %d}", optional_string(origin->name), optional_string(origin->type),
                       optional_string(origin->module), optional_string(origin->file), origin->line, origin->column,
                       origin->is_library);
}

static void emit_sites(Text *out, const MachineProgram *program) {
    text_append(out, "\nSite sites[] = {\n");
    FOR_EACH (site, program->sites) text_print(out, "    {0, %s},\n", origin_initialiser(&site->origin));
    text_append(out, "};\n");
}

static void emit_layout(CUnit *unit, const MachineLayout *layout) {
    const Layout *fixed = &layout->fixed;
    const char *entry = layout->entry                    ? unit_function_name(unit, layout->entry)
                        : fixed->kind == OBJECT_CONSTANT ? "constant_enter"
                                                         : "0";
    text_print(&unit->definitions, "    [%u] = {(Code)%s, %u, %u, %u, %u, %u, %s, %s%s},\n", layout->number, entry,
               fixed->kind, fixed->arity, fixed->size, fixed->values, fixed->index, mentions_address(layout->mentions),
               origin_initialiser(&fixed->origin),
               layout->site ? text_format(", &sites[%u]", layout->site->number) : "");
}

static void emit_static(CUnit *unit, const MachineStatic *object) {
    text_print(&unit->definitions, "    (Word)%s, (Word)&layouts[%u],", mentions_address(object->mentions),
               object->layout->number);
    FOR_EACH (field, object->fields) text_print(&unit->definitions, " %s,", c_constant(unit->c, field));
    text_append(&unit->definitions, "\n");
}

static const char *static_value(const CUnit *unit, const MachineStatic *object) {
    return c_constant(unit->c, (Operand){OPERAND_STATIC, .as.object = object});
}

static void emit_tallies(Text *out, const MachineProgram *program) {
    text_append(out, "\nTally tallies[] = {\n");
    FOR_EACH (function, program->functions) {
        Tally tally = count_new_tally(function);
        text_print(out, "    {%s, %s, %u},\n", optional_string(tally.name), optional_string(tally.file), tally.line);
    }
    text_append(out, "};\n");
}

void emit_data(CUnit *unit) {
    const MachineProgram *program = unit->c->program;
    Text *out = &unit->definitions;
    emit_mentions(out, program);
    if (program->is_counted) emit_tallies(out, program);
    emit_sites(out, program);
    text_append(out, "\nconst Layout layouts[] = {\n");
    FOR_EACH (layout, program->layouts) emit_layout(unit, layout);
    text_append(out, "};\n\nconst Word statics[] = {\n");
    FOR_EACH (object, program->statics) emit_static(unit, object);
    text_append(out, "};\n\nstatic const Value stubs[] = {\n");
    FOR_EACH (stub, program->stubs) text_print(out, "    %s,\n", static_value(unit, stub));
    text_print(out, "};\n\nstatic const Program program = {%s, %s, stubs, %u, %u, %u, %s,\n",
               static_value(unit, program->main), static_value(unit, program->failure), program->stubs.count,
               program->mentions.count, program->transfer_words,
               program->is_counted ? text_format("true, tallies, %u", program->functions.count) : "false");
    text_print(out, "    .sites = sites, %u, %u, sizeof(Layout)};\n", program->sites.count, program->layouts.count);
    text_append(out, "\nint main(int argc, char **argv) { return runtime_main(&program, argc, argv); }\n");
}
