#include "rts/census/frames.h"

#include "rts/memory/arena.h"

const Site *frames_site(const Program *program, Value word) {
    const Site *site = value_site(word);
    return !value_is_immediate(word) && (Word)site - (Word)program->sites < program->site_count * sizeof(Site)
               ? site
               : nullptr;
}

StackFrame frames_take(const Program *program, ValueRange *rest) {
    StackFrame frame = {};
    size_t count = 0;
    while (!frame.site && count < rest->count) frame.site = frames_site(program, rest->items[count++]);
    const Site *following = count < rest->count ? frames_site(program, rest->items[count]) : nullptr;
    if (following && following->origin.is_library) frame.library = following, count++;
    /* The word of Note [Chains of thunks] lies on top. */
    if (count < rest->count && !value_is_immediate(rest->items[count]) && arena_flags(rest->items[count]) & PAGE_STACK)
        count++;
    frame.words = (ValueRange){rest->items, count};
    frame.site_words = !!frame.site + !!frame.library;
    *rest = (ValueRange){rest->items + count, rest->count - count};
    return frame;
}
