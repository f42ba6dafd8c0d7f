/* rts/io/handle.h: buffered text on file descriptors. Handles lie outside every heap, and any thread may use them.
 *
 * A program knows a handle by a number that is never used again, so a closed handle takes no memory. The standard
 * handles are 0, 1 and 2. Whatever is still open at exit is flushed. Everything here runs on a thread's own stack, and
 * gives a negative number for a failure (rts/io/failure.h). After -EINTR the same request may be made again. */
#pragma once

#include "rts/word.h"

#include <stddef.h>

typedef struct Handle Handle;

/* These three are numbered as the library knows them. */
typedef enum { OPEN_READ, OPEN_WRITE, OPEN_APPEND, OPEN_READ_WRITE, OPEN_NEW } OpenMode;
typedef enum { BUFFERING_NONE, BUFFERING_LINE, BUFFERING_BLOCK } Buffering;
typedef enum {
    HANDLE_IS_READABLE,
    HANDLE_IS_WRITABLE,
    HANDLE_IS_SEEKABLE,
    HANDLE_IS_TERMINAL,
    HANDLE_IS_BINARY,
    HANDLE_ECHOES,
    HANDLE_IS_AT_END,
} HandleProperty;

typedef struct {
    Int argument;
    uint32_t *characters; /* to write, or to be filled */
    size_t count;         /* how many there are, or may be */
    size_t filled;
    const char *prefix; /* written first, with a colon */
} HandleRequest;

typedef Int HandleOperation(Handle *handle, HandleRequest *request);

/* Makes the standard handles. Call it once, first. */
void handles_initialise();
/* Flushes each handle that is not in use, for a process that is about to end. */
void handles_flush_in_signal_handler();
/* For a prompt that shares the standard descriptors with its program, before and after each action. Flushes their
 * handles and opens any that was closed. From now on stdin is not read ahead, and closing leaves the descriptor. */
void handles_lend_standard();
/* Gives the new handle's number. A file may have one writer or any number of readers. */
Int handle_open(const char *path, OpenMode mode);
/* Does one operation, with no other on the same handle meanwhile. */
Int handle_perform(Word number, HandleOperation *operation, HandleRequest *request);
/* Takes no lock, and may be called on any stack, after handles_initialise. */
Buffering handle_buffering(Word number);

/* Writes the characters, and a newline if the argument is set. */
HandleOperation handle_write;
/* Gives the character. */
HandleOperation handle_get_char;
/* These fill the characters. See their primops. */
HandleOperation handle_get_line, handle_get_contents;

#define HANDLE_OPERATION(id, name, function) HandleOperation handle_##function;
#include "rts/primops/handle.def"
#undef HANDLE_OPERATION
