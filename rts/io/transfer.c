/* rts/io/transfer.c: the primops on handles, which carry text between a task's heap and rts/io/handle.h. */
#include "rts/primops/io.h"

#include "rts/heap.h"
#include "rts/io/handle.h"
#include "rts/io/text.h"
#include "rts/runtime.h"
#include "rts/shared.h"
#include "rts/stack.h"

#include <errno.h>
#include <string.h>

enum {
    FIRST_STAGE = 64,
    FULL_STAGE = 2047, /* GHC's */
    STAGE_GROWTH = 6,
    CONTENTS_PIECE = 1024,
};

typedef struct {
    Word handle;
    HandleOperation *operation;
    HandleRequest request;
    Int result;
} Call;

static void perform_natively(void *argument) {
    Call *call = argument;
    call->result = handle_perform(call->handle, call->operation, &call->request);
}

/* Every wait for a file passes through here. `*text` holds the request's characters, unless it is an immediate. */
static Int perform(Call *call, Value *text) {
    for (;;) {
        if (!value_is_immediate(*text)) call->request.characters = text_characters(primitive_object(*text));
        stack_call_blocking(current_task, perform_natively, call);
        if (call->result != -EINTR) return call->result;
        roots_push(*text);
        task_poll(current_task);
        *text = roots_pop();
    }
}

static Word perform_without_text(Word handle, HandleOperation *operation, HandleRequest request) {
    Value none = immediate_from_word(0);
    return perform(&(Call){handle, operation, request, 0}, &none);
}

#define HANDLE_OPERATION(id, name, function)                                                                \
    Word primop_handle_##function(Word handle, Word argument) {                                             \
        return perform_without_text(handle, handle_##function, (HandleRequest){.argument = (Int)argument}); \
    }
#include "rts/primops/handle.def"
#undef HANDLE_OPERATION

/* Writing. See Note [Staging]. */

/* Once there are other tasks, a line must not be split. */
static bool is_whole(Word options) { return options & WRITE_WHOLE || (options & WRITE_NEWLINE && current_task->fibre); }

static bool is_unbuffered(Word handle, Word options) {
    return !is_whole(options) && handle_buffering(handle) == BUFFERING_NONE;
}

Value primop_stage_new(Word handle, Word options) {
    return primitive_value(text_allocate(is_unbuffered(handle, options) ? 1 : FIRST_STAGE));
}

Value primop_stage_grow(Value stage) {
    size_t length = text_length(primitive_object(stage)), capacity = length * STAGE_GROWTH;
    roots_push(stage);
    Bytes *larger = text_allocate(length < FULL_STAGE && capacity > FULL_STAGE ? FULL_STAGE : capacity);
    memcpy(text_characters(larger), text_characters(primitive_object(roots_pop())), length * sizeof(uint32_t));
    return primitive_value(larger);
}

Word primop_stage_finish(Word handle, Word options, Value stage, Word count) {
    HandleRequest request = {.argument = (Int)(options & WRITE_NEWLINE),
                             .count = count,
                             .prefix = options & WRITE_SIGNED ? runtime.name : nullptr};
    return perform(&(Call){handle, handle_write, request, 0}, &stage);
}

Word primop_stage_offer(Word handle, Word options, Value stage, Word count) {
    if (is_whole(options)) return count;
    Buffering buffering = handle_buffering(handle);
    bool ends_line = buffering == BUFFERING_LINE && text_characters(primitive_object(stage))[count - 1] == '\n';
    bool is_due = buffering == BUFFERING_NONE || ends_line || count >= FULL_STAGE;
    return is_due ? primop_stage_finish(handle, 0, stage, count) : count;
}

Word primop_handle_put_char(Word handle, Word c) {
    uint32_t character = (uint32_t)c;
    return perform_without_text(handle, handle_write, (HandleRequest){.characters = &character, .count = 1});
}

/* Reading */

Word primop_handle_get_char(Word handle) { return perform_without_text(handle, handle_get_char, (HandleRequest){}); }

static Value read_text(Word handle, HandleOperation *operation, size_t most) {
    Value text = primitive_value(text_allocate(most));
    Call call = {handle, operation, {.count = most}, 0};
    Int status = perform(&call, &text);
    if (status < 0) call.request.characters[0] = (uint32_t)status;
    return text_finish(primitive_object(text), status < 0 ? 1 : call.request.filled);
}

Value primop_handle_get_line(Word handle, Word most) { return read_text(handle, handle_get_line, most); }
Value primop_handle_get_contents(Word handle) { return read_text(handle, handle_get_contents, CONTENTS_PIECE); }

/* Opening */

typedef struct {
    const char *path;
    OpenMode mode;
    Int result;
} Opening;

static void open_natively(void *argument) {
    Opening *opening = argument;
    opening->result = handle_open(opening->path, opening->mode);
}

/* When descriptors run out, a collection may close some. */
Word primop_handle_open(Value path, Word mode) {
    bool has_collected = false;
    for (Value name = text_to_c_string(path);; name = roots_pop()) {
        Opening opening = {text_c_string(name), (OpenMode)mode, 0};
        if (strlen(opening.path) + 1 != ((Bytes *)primitive_object(name))->length) return -EINVAL; /* it holds a NUL */
        stack_call_blocking(current_task, open_natively, &opening);
        bool must_collect = opening.result == -EMFILE && !has_collected;
        if (opening.result != -EINTR && !must_collect) return opening.result;
        roots_push(name);
        if (must_collect) heap_collect_fully(current_task);
        has_collected |= must_collect;
        task_poll(current_task);
    }
}

typedef struct {
    Shared shared;
    Word handle;
} Closer;

static void close_unreachable(Shared *shared) {
    handle_perform(((Closer *)shared)->handle, handle_close, &(HandleRequest){});
    shared_free(shared);
}

Value primop_handle_closer(Word handle) {
    static const SharedClass closer_class = {"Handle", close_unreachable};
    Value holder = holder_new();
    Closer *closer = shared_new(&closer_class, sizeof(Closer));
    closer->handle = handle;
    holder_fill(holder, &closer->shared);
    return holder;
}
