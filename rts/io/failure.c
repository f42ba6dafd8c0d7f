/* rts/io/failure.c: the kind and the words of each failure, which are GHC's. */
#include "rts/io/failure.h"

#include "rts/primops/io.h"
#include "rts/stack.h"

#include <errno.h>
#include <string.h>

/* In the order of IOErrorType. */
#define KINDS(KIND)                                          \
    KIND(ALREADY_EXISTS, "already exists")                   \
    KIND(NO_SUCH_THING, "does not exist")                    \
    KIND(RESOURCE_BUSY, "resource busy")                     \
    KIND(RESOURCE_EXHAUSTED, "resource exhausted")           \
    KIND(END_OF_FILE, "end of file")                         \
    KIND(ILLEGAL_OPERATION, "illegal operation")             \
    KIND(PERMISSION_DENIED, "permission denied")             \
    KIND(USER_ERROR, "user error")                           \
    KIND(UNSATISFIED_CONSTRAINTS, "unsatisfied constraints") \
    KIND(SYSTEM_ERROR, "system error")                       \
    KIND(PROTOCOL_ERROR, "protocol error")                   \
    KIND(OTHER_ERROR, "failed")                              \
    KIND(INVALID_ARGUMENT, "invalid argument")               \
    KIND(INAPPROPRIATE_TYPE, "inappropriate type")           \
    KIND(HARDWARE_FAULT, "hardware fault")                   \
    KIND(UNSUPPORTED_OPERATION, "unsupported operation")     \
    KIND(TIME_EXPIRED, "timeout")                            \
    KIND(RESOURCE_VANISHED, "resource vanished")             \
    KIND(INTERRUPTED, "interrupted")

#define ENUMERATOR(id, name) KIND_##id,
typedef enum { KINDS(ENUMERATOR) } Kind;

#define NAME(id, name) name,
static const char *const kind_names[] = {KINDS(NAME)};

typedef struct {
    Int failure;
    Kind kind;
    const char *detail; /* Null for the C library's */
} Description;

static const Description descriptions[] = {
    {IO_END_OF_FILE, KIND_END_OF_FILE, ""},
    {IO_CLOSED, KIND_ILLEGAL_OPERATION, "handle is closed"},
    {IO_SEMI_CLOSED, KIND_ILLEGAL_OPERATION, "handle is semi-closed"},
    {IO_CLOSED_WHILE_READING, KIND_ILLEGAL_OPERATION, "delayed read on closed handle"},
    {IO_NOT_READABLE, KIND_ILLEGAL_OPERATION, "handle is not open for reading"},
    {IO_NOT_WRITABLE, KIND_ILLEGAL_OPERATION, "handle is not open for writing"},
    {IO_NOT_SEEKABLE, KIND_ILLEGAL_OPERATION, "handle is not seekable"},
    {IO_NOT_A_FILE, KIND_INAPPROPRIATE_TYPE, "not a regular file"},
    {IO_DIRECTORY, KIND_INAPPROPRIATE_TYPE, "is a directory"},
    {IO_LOCKED, KIND_RESOURCE_BUSY, "file is locked"},
    {IO_INVALID_BYTES, KIND_INVALID_ARGUMENT, "invalid byte sequence"},
    {IO_INVALID_CHARACTER, KIND_INVALID_ARGUMENT, "invalid character"},
    {-EEXIST, KIND_ALREADY_EXISTS, nullptr},
    {-ENOENT, KIND_NO_SUCH_THING, nullptr},
    {-ENXIO, KIND_NO_SUCH_THING, nullptr},
    {-EBUSY, KIND_RESOURCE_BUSY, nullptr},
    {-ETXTBSY, KIND_RESOURCE_BUSY, nullptr},
    {-EAGAIN, KIND_RESOURCE_EXHAUSTED, nullptr},
    {-EMFILE, KIND_RESOURCE_EXHAUSTED, nullptr},
    {-ENFILE, KIND_RESOURCE_EXHAUSTED, nullptr},
    {-ENOMEM, KIND_RESOURCE_EXHAUSTED, nullptr},
    {-ENOSPC, KIND_RESOURCE_EXHAUSTED, nullptr},
    {-ENOTTY, KIND_ILLEGAL_OPERATION, nullptr},
    {-EACCES, KIND_PERMISSION_DENIED, nullptr},
    {-EDQUOT, KIND_PERMISSION_DENIED, nullptr},
    {-EFBIG, KIND_PERMISSION_DENIED, nullptr},
    {-EPERM, KIND_PERMISSION_DENIED, nullptr},
    {-EROFS, KIND_PERMISSION_DENIED, nullptr},
    {-EBADF, KIND_INVALID_ARGUMENT, nullptr},
    {-EINVAL, KIND_INVALID_ARGUMENT, nullptr},
    {-ELOOP, KIND_INVALID_ARGUMENT, nullptr},
    {-ENAMETOOLONG, KIND_INVALID_ARGUMENT, nullptr},
    {-EISDIR, KIND_INAPPROPRIATE_TYPE, nullptr},
    {-ENOTDIR, KIND_INAPPROPRIATE_TYPE, nullptr},
    {-EIO, KIND_HARDWARE_FAULT, nullptr},
    {-ENODEV, KIND_UNSUPPORTED_OPERATION, nullptr},
    {-ESPIPE, KIND_UNSUPPORTED_OPERATION, nullptr},
    {-ETIMEDOUT, KIND_TIME_EXPIRED, nullptr},
    {-ECONNRESET, KIND_RESOURCE_VANISHED, nullptr},
    {-EPIPE, KIND_RESOURCE_VANISHED, nullptr},
};

static Description describe(Int failure) {
    for (size_t i = 0; i < sizeof descriptions / sizeof *descriptions; i++)
        if (descriptions[i].failure == failure) return descriptions[i];
    return (Description){failure, KIND_OTHER_ERROR, nullptr};
}

static void ask_c_library(void *argument) {
    Description *description = argument;
    description->detail = strerror((int)-description->failure);
}

Word primop_failure_kind(Word failure) { return describe((Int)failure).kind; }
Word primop_failure_kind_name(Word kind) { return (Word)kind_names[kind]; }

Word primop_failure_detail(Word failure) {
    Description description = describe((Int)failure);
    if (!description.detail) stack_call_native(current_task, ask_c_library, &description);
    return (Word)description.detail;
}
