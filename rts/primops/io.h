/* rts/primops/io.h: handles and the process's environment. All but the last three may collect, and may raise an
 * interrupt. A failure is a negative number (rts/io/failure.h), or a text whose only character is that number.
 *
 * Note [Staging]
 * Writing a string evaluates it, which may write other strings, raise an exception, or let other tasks run. So its
 * characters are first stored in a stage, an array that belongs to this one write, and the handle takes them in one
 * step. The library offers the stage when it is full and after each newline; the handle's buffering decides whether to
 * take it yet. The moments are GHC's, so the same text is lost when the string ends in an exception. */
#pragma once

#include "rts/object.h"

/* The options of a write. */
enum {
    WRITE_NEWLINE = 1, /* ends it with a newline */
    WRITE_WHOLE = 2,   /* writes nothing until the whole string is known */
    WRITE_SIGNED = 4,  /* starts it with the program's name */
};

Value primop_stage_new(Word handle, Word options);
/* A larger copy. */
Value primop_stage_grow(Value stage);
/* How many characters are still in the stage: all or none. */
Word primop_stage_offer(Word handle, Word options, Value stage, Word count);
Word primop_stage_finish(Word handle, Word options, Value stage, Word count);

/* `mode` is an OpenMode. */
Word primop_handle_open(Value path, Word mode);
/* A shared object that closes the handle when no task reaches it any more. */
Value primop_handle_closer(Word handle);
Word primop_handle_put_char(Word handle, Word c);
Word primop_handle_get_char(Word handle);
/* The line without its newline; or if it has `most` characters or more, that many. */
Value primop_handle_get_line(Word handle, Word most);
/* What a semi-closed handle has ready. At the end it is empty, and the handle is closed. */
Value primop_handle_get_contents(Word handle);

#define HANDLE_OPERATION(id, name, function) Word primop_handle_##function(Word handle, Word argument);
#include "rts/primops/handle.def"
#undef HANDLE_OPERATION

/* These texts are lists of strings, each ended by a NUL. */
Value primop_get_arguments();
Value primop_get_program_name();
Value primop_get_environment();
/* Takes the program's name, then its arguments. */
Word primop_set_arguments(Value strings);
/* Takes a name, then a value, which if empty removes the variable. */
Word primop_set_environment(Value strings);
Word primop_cpu_nanoseconds();
Word primop_monotonic_nanoseconds();

/* A kind is the index of a constructor of IOErrorType. The strings are static. */
Word primop_failure_kind(Word failure);
Word primop_failure_detail(Word failure);
Word primop_failure_kind_name(Word kind);
