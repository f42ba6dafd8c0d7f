#include "core/ir/definitions.h"

#include <stdlib.h>

/* By start, and the wider first. */
static int compare_definitions(const void *left, const void *right) {
    Span first = (*(Definition *const *)left)->span, second = (*(Definition *const *)right)->span;
    if (first.start != second.start) return first.start < second.start ? -1 : 1;
    return (first.end < second.end) - (first.end > second.end);
}

/* Parts of a definition, such as the cells of a constant list, are top-level bindings too. */
static void keep_outermost(Source *source) {
    qsort(source->definitions.items, source->definitions.count, sizeof(Definition *), compare_definitions);
    uint32_t kept = 0;
    FOR_EACH (definition, source->definitions)
        if (!kept || definition->span.start >= source->definitions.items[kept - 1]->span.end)
            source->definitions.items[kept++] = definition;
    source->definitions.count = kept;
}

void definitions_record(const CoreProgram *program) {
    Sources sources = {};
    FOR_EACH (binding, program->bindings) {
        const CoreVar *binder = binding.binder;
        if (!span_is_users(binder->span) || binder->is_dictionary || binder == program->main) continue;
        Source *source = binder->span.source;
        if (!source->definitions.count) VECTOR_PUSH(sources, source);
        VECTOR_PUSH(source->definitions,
                    MAKE(Definition, span_join(binder->span, binding.value->span), binder->module, binder->name));
    }
    FOR_EACH (source, sources) keep_outermost(source);
}

static int compare_place(const void *place, const void *item) {
    uint32_t offset = *(const uint32_t *)place;
    Span span = (*(Definition *const *)item)->span;
    return (offset >= span.end) - (offset < span.start);
}

const Definition *definition_around(Span span) {
    if (!span.source || !span.source->definitions.count) return nullptr;
    Definition **found = bsearch(&span.start, span.source->definitions.items, span.source->definitions.count,
                                 sizeof(Definition *), compare_place);
    return found ? *found : nullptr;
}
