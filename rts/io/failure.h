/* rts/io/failure.h: why input or output failed. A failure is a negated errno, or one of these. */
#pragma once

enum {
    IO_END_OF_FILE = -1000,
    IO_CLOSED = -1001,
    IO_SEMI_CLOSED = -1002,
    IO_CLOSED_WHILE_READING = -1003,
    IO_NOT_READABLE = -1004,
    IO_NOT_WRITABLE = -1005,
    IO_NOT_SEEKABLE = -1006,
    IO_NOT_A_FILE = -1007,
    IO_DIRECTORY = -1008,
    IO_LOCKED = -1009,
    IO_INVALID_BYTES = -1010,
    IO_INVALID_CHARACTER = -1011,
};
