#include "rts/census/site.h"

#include "rts/census/memory.h"
#include "rts/runtime.h"
#include "rts/stack.h"

#include <pthread.h>
#include <string.h>

/* Never freed, like the layouts that it stands in for. */
typedef struct Variant {
    struct Variant *next;
    const Layout *original;
    Layout layout; /* with whatever the engine keeps after it */
} Variant;

typedef struct {
    Site *site;
    const Layout *layout;
    uint32_t number;
} Request;

static const Layout *find_variant(const Site *site, const Layout *original) {
    for (const Variant *variant = __atomic_load_n(&site->variants, __ATOMIC_ACQUIRE); variant; variant = variant->next)
        if (variant->original == original) return &variant->layout;
    return nullptr;
}

static const Layout *add_variant(Site *site, const Layout *original, size_t bytes) {
    Variant *variant = census_allocate(offsetof(Variant, layout) + bytes);
    variant->next = site->variants;
    variant->original = original;
    memcpy(&variant->layout, original, bytes);
    variant->layout.site = site;
    __atomic_store_n(&site->variants, variant, __ATOMIC_RELEASE);
    return &variant->layout;
}

static void make_variant(void *argument) {
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    Request *request = argument;
    Site *site = request->site;
    const Program *program = current_task->program;
    bool is_numbered = request->number != NOT_NUMBERED;
    pthread_mutex_lock(&lock);
    const Layout *variant = find_variant(site, request->layout);
    if (!variant) variant = add_variant(site, request->layout, is_numbered ? program->layout_bytes : sizeof(Layout));
    if (is_numbered && !site->by_number)
        __atomic_store_n(&site->by_number, census_allocate(program->layout_count * sizeof(Layout *)), __ATOMIC_RELEASE);
    if (is_numbered) __atomic_store_n(&site->by_number[request->number], variant, __ATOMIC_RELEASE);
    pthread_mutex_unlock(&lock);
    request->layout = variant;
}

const Layout *site_variant(Site *site, const Layout *layout, uint32_t number) {
    const Layout *known = number == NOT_NUMBERED ? find_variant(site, layout) : nullptr;
    if (known) return known;
    Request request = {site, layout, number};
    stack_call_native(current_task, make_variant, &request);
    return request.layout;
}
