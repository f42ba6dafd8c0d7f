#include "stg/interpreter/image.h"

#include "rts/apply.h"
#include "stg/interpreter/operations.h"
#include "stg/machine/count.h"

const Layout *image_layout(const Image *image, const MachineLayout *layout) {
    return &image->layouts[layout->number].layout;
}

Value image_static(const Image *image, const MachineStatic *object) {
    return (Value)image->statics[object->number] + object->tag;
}

static const Mentions *image_mentions(const Image *image, const MachineMentions *mentions) {
    return mentions ? &image->mentions[mentions->number] : nullptr;
}

Word image_operand(const Image *image, Operand operand) {
    switch (operand.kind) {
    case OPERAND_WORD: return operand.as.word;
    case OPERAND_DOUBLE: return double_to_bits(operand.as.real);
    case OPERAND_STRING: return (Word)operand.as.string.bytes;
    case OPERAND_STATIC: return image_static(image, operand.as.object);
    case OPERAND_LAYOUT: return (Word)image_layout(image, operand.as.layout);
    case OPERAND_MENTIONS: return mentions_value(image_mentions(image, operand.as.mentions));
    case OPERAND_SITE: return site_value(&image->sites[operand.as.site->number]);
    case OPERAND_LOCAL:
    case OPERAND_C_STACK: break;
    }
    INTERNAL_ERROR("operand of kind %d is no constant", (int)operand.kind);
}

static void fill_mentions(const Image *image, const MachineMentions *source) {
    const Mentions **edges = NEW_ARRAY(const Mentions *, source->edges.count);
    FOR_EACH (edge, source->edges) edges[edge_index] = image_mentions(image, edge);
    Mentions *mentions = &image->mentions[source->number];
    *mentions = (Mentions){mentions, source->number, source->constant, source->edges.count, edges};
}

static Code entry_of(const MachineLayout *layout) {
    ObjectKind kind = layout->fixed.kind;
    if (!layout->entry) return kind == OBJECT_CONSTANT ? (Code)constant_enter : nullptr;
    return kind == OBJECT_FUNCTION || kind == OBJECT_INNER ? (Code)op_function_entry : (Code)op_thunk_entry;
}

static void fill_layout(const Image *image, const MachineLayout *source) {
    Layout *layout = &image->layouts[source->number].layout;
    *layout = source->fixed;
    layout->entry = entry_of(source);
    layout->mentions = image_mentions(image, source->mentions);
    layout->site = source->site ? &image->sites[source->site->number] : nullptr;
}

static Object *allocate_static(const Image *image, const MachineStatic *source) {
    size_t size = source->layout->fixed.size, filled = 1 + source->fields.count;
    const Mentions **block = memory_allocate((1 + (size > filled ? size : filled)) * sizeof(Word));
    *block = image_mentions(image, source->mentions);
    return (Object *)(block + 1);
}

static void fill_static(const Image *image, const MachineStatic *source) {
    Object *object = image->statics[source->number];
    object->layout = image_layout(image, source->layout);
    FOR_EACH (field, source->fields) object->fields[field_index] = image_operand(image, field);
}

static Tally *new_tallies(const MachineProgram *program) {
    if (!program->is_counted) return nullptr;
    Tally *tallies = NEW_ARRAY(Tally, program->functions.count);
    FOR_EACH (function, program->functions) tallies[function->number] = count_new_tally(function);
    return tallies;
}

Image *image_new(const MachineProgram *program) {
    Image *image = MAKE(Image, program, NEW_ARRAY(InterpretedLayout, program->layouts.count),
                        NEW_ARRAY(Mentions, program->mentions.count), NEW_ARRAY(Object *, program->statics.count),
                        .tallies = new_tallies(program), .sites = NEW_ARRAY(Site, program->sites.count));
    FOR_EACH (site, program->sites) image->sites[site->number].origin = site->origin;
    FOR_EACH (mentions, program->mentions) fill_mentions(image, mentions);
    FOR_EACH (layout, program->layouts) fill_layout(image, layout);
    FOR_EACH (object, program->statics) image->statics[object->number] = allocate_static(image, object);
    FOR_EACH (object, program->statics) fill_static(image, object);
    return image;
}
