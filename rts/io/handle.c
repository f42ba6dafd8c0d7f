#include "rts/io/handle.h"

#include "rts/io/failure.h"
#include "rts/io/utf8.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <termios.h>
#include <unistd.h>

enum { BUFFER_BYTES = 32768, DESCRIPTOR_LIMIT = 65536 };
/* In nanoseconds. A task that waits for a lock looks this often whether it has been killed. */
enum { SECOND = 1000000000, PATIENCE = SECOND / 20 };

/* The buffer holds either input that is not yet taken or output that is not yet written, from `start` to `end`. */
struct Handle {
    pthread_mutex_t lock;
    _Atomic Int number; /* its descriptor modulo DESCRIPTOR_LIMIT; IO_CLOSED while there is none */
    _Atomic Buffering buffering;
    _Atomic bool is_reading; /* the last transfer was input */
    int descriptor;
    bool is_readable, is_writable, is_binary, is_semi_closed, holds_output;
    bool has_changed_terminal;
    struct termios terminal; /* as it was found */
    dev_t device;
    ino_t inode; /* 0 unless this is a regular file that the program opened */
    size_t start, end;
    unsigned char buffer[BUFFER_BYTES];
};

/* One Handle for each descriptor serves every file that is opened on it. */
static struct {
    pthread_mutex_t lock; /* held while a handle is given a file */
    Handle *_Atomic handles[DESCRIPTOR_LIMIT];
    _Atomic int used;
    Int serial;
    bool are_standard_lent;
} table;

static Int check(Int result) { return result < 0 ? -errno : result; }
static size_t buffered(const Handle *handle) { return handle->end - handle->start; }

/* The buffer */

/* For a descriptor that someone else made non-blocking. */
static bool waited(const Handle *handle, short event) {
    return errno == EAGAIN && poll(&(struct pollfd){handle->descriptor, event, 0}, 1, -1) >= 0;
}

/* Output that cannot be written is dropped, so that it fails once. */
static Int write_out(Handle *handle) {
    Int status = 0;
    while (handle->holds_output && buffered(handle) && !status) {
        ssize_t written = write(handle->descriptor, handle->buffer + handle->start, buffered(handle));
        if (written >= 0) handle->start += written;
        if (written < 0 && !waited(handle, POLLOUT) && errno != EINTR) status = -errno;
    }
    if (handle->holds_output) handle->start = handle->end = 0;
    return status;
}

/* Empties the buffer, leaving the descriptor where the program takes it to be. */
static Int settle(Handle *handle) {
    if (handle->holds_output) return write_out(handle);
    if (buffered(handle)) lseek(handle->descriptor, -(off_t)buffered(handle), SEEK_CUR);
    handle->start = handle->end = 0;
    return 0;
}

static Int turn(Handle *handle, bool to_output) {
    if (to_output ? !handle->is_writable : !handle->is_readable) return to_output ? IO_NOT_WRITABLE : IO_NOT_READABLE;
    Int status = handle->holds_output == to_output ? 0 : settle(handle);
    handle->holds_output = to_output;
    atomic_store_explicit(&handle->is_reading, !to_output, memory_order_relaxed);
    return status;
}

/* Reads more after what is buffered, which is at most part of a character. */
static Int read_in(Handle *handle) {
    memmove(handle->buffer, handle->buffer + handle->start, buffered(handle));
    handle->end = buffered(handle);
    handle->start = 0;
    ssize_t size;
    size_t most = table.are_standard_lent && handle->descriptor == STDIN_FILENO ? 1 : BUFFER_BYTES - handle->end;
    do size = read(handle->descriptor, handle->buffer + handle->end, most);
    while (size < 0 && waited(handle, POLLIN));
    if (size <= 0) return size < 0 ? -errno : handle->end ? IO_INVALID_BYTES : IO_END_OF_FILE;
    handle->end += size;
    return 0;
}

/* Writing */

static Int put(Handle *handle, uint32_t character) {
    Int status = handle->end + UTF8_LONGEST > BUFFER_BYTES ? write_out(handle) : 0;
    if (status) return status;
    int size = 1;
    if (handle->is_binary || character < 0x80)
        handle->buffer[handle->end] = (unsigned char)character;
    else
        size = utf8_encode(character, handle->buffer + handle->end);
    if (size == UTF8_INVALID) return IO_INVALID_CHARACTER;
    handle->end += size;
    return 0;
}

/* Puts as many as are ASCII and fit, and gives their number. */
static size_t put_ascii(Handle *handle, const uint32_t *characters, size_t count) {
    unsigned char *out = handle->buffer + handle->end;
    size_t room = BUFFER_BYTES - handle->end, most = count < room ? count : room, i = 0;
    for (; i < most && characters[i] < 0x80; i++) out[i] = (unsigned char)characters[i];
    handle->end += i;
    return i;
}

static Int put_bytes(Handle *handle, const char *bytes) {
    Int status = 0;
    for (const unsigned char *byte = (const unsigned char *)bytes; *byte && !status; byte++)
        status = put(handle, *byte < 0x80 ? *byte : UTF8_ESCAPE + *byte);
    return status;
}

Int handle_write(Handle *handle, HandleRequest *request) {
    Int status = turn(handle, true);
    if (!status && request->prefix) status = put_bytes(handle, request->prefix) ?: put_bytes(handle, ": ");
    for (size_t i = 0; i < request->count && !status;) {
        i += put_ascii(handle, request->characters + i, request->count - i);
        if (i < request->count) status = put(handle, request->characters[i++]);
    }
    if (!status && request->argument) status = put(handle, '\n');
    if (status || handle->buffering == BUFFERING_BLOCK) return status;
    bool is_due = handle->buffering == BUFFERING_NONE || (handle->end && handle->buffer[handle->end - 1] == '\n');
    return is_due ? write_out(handle) : 0;
}

Int handle_flush(Handle *handle, [[maybe_unused]] HandleRequest *request) {
    return handle->is_writable ? write_out(handle) : IO_NOT_WRITABLE;
}

/* Reading */

/* The size of the first buffered character, or what utf8_decode gives. */
static int decode(const Handle *handle, uint32_t *character) {
    if (!buffered(handle)) return UTF8_INCOMPLETE;
    *character = handle->buffer[handle->start];
    return handle->is_binary ? 1 : utf8_decode(handle->buffer + handle->start, buffered(handle), character);
}

/* Waits for a character, and gives its size. */
static Int await_character(Handle *handle, uint32_t *character) {
    Int status = turn(handle, false);
    int size = UTF8_INCOMPLETE;
    while (!status && (size = decode(handle, character)) == UTF8_INCOMPLETE) status = read_in(handle);
    return status ? status : size == UTF8_INVALID ? IO_INVALID_BYTES : size;
}

Int handle_look_ahead(Handle *handle, [[maybe_unused]] HandleRequest *request) {
    uint32_t character;
    Int size = await_character(handle, &character);
    return size < 0 ? size : character;
}

Int handle_get_char(Handle *handle, [[maybe_unused]] HandleRequest *request) {
    uint32_t character;
    Int size = await_character(handle, &character);
    if (size < 0) return size;
    handle->start += size;
    return character;
}

/* Takes what is buffered and fits, up to the byte `stop`. */
static void take_characters(Handle *handle, HandleRequest *request, int stop) {
    for (;;) {
        const unsigned char *bytes = handle->buffer + handle->start;
        uint32_t *out = request->characters + request->filled;
        size_t room = request->count - request->filled, most = room < buffered(handle) ? room : buffered(handle), i = 0;
        for (; i < most && bytes[i] < 0x80 && bytes[i] != stop; i++) out[i] = bytes[i];
        handle->start += i;
        request->filled += i;
        int size = i == most || bytes[i] == stop ? 0 : decode(handle, out + i);
        if (size <= 0) return;
        handle->start += size;
        request->filled++;
    }
}

Int handle_get_line(Handle *handle, HandleRequest *request) {
    while (request->filled < request->count) {
        uint32_t character;
        Int size = await_character(handle, &character);
        if (size < 0) return size == IO_END_OF_FILE && request->filled ? 0 : size;
        if (character == '\n') {
            handle->start++;
            break;
        }
        take_characters(handle, request, '\n');
    }
    return 0;
}

Int handle_semi_close(Handle *handle, [[maybe_unused]] HandleRequest *request) {
    Int status = turn(handle, false);
    handle->is_semi_closed = !status;
    return status;
}

Int handle_get_contents(Handle *handle, HandleRequest *request) {
    uint32_t character;
    Int size = await_character(handle, &character);
    if (size > 0) take_characters(handle, request, -1);
    if (size < 0 && size != -EINTR) handle_close(handle, request);
    return size > 0 || size == IO_END_OF_FILE ? 0 : size;
}

Int handle_wait(Handle *handle, HandleRequest *request) {
    Int status = turn(handle, false);
    int milliseconds = request->argument < 0 ? -1 : request->argument > INT32_MAX ? INT32_MAX : (int)request->argument;
    if (!status)
        status = buffered(handle) ? 1 : check(poll(&(struct pollfd){handle->descriptor, POLLIN, 0}, 1, milliseconds));
    if (status > 0 && !buffered(handle)) status = read_in(handle) ?: 1;
    return status;
}

/* Settings */

static Int set_terminal_flag(Handle *handle, tcflag_t flag, bool is_set) {
    struct termios terminal;
    if (tcgetattr(handle->descriptor, &terminal) || (bool)(terminal.c_lflag & flag) == is_set) return 0;
    if (!handle->has_changed_terminal) handle->terminal = terminal;
    handle->has_changed_terminal = true;
    terminal.c_lflag ^= flag;
    terminal.c_cc[VMIN] = 1;
    terminal.c_cc[VTIME] = 0;
    return check(tcsetattr(handle->descriptor, TCSANOW, &terminal));
}

Int handle_get_buffering(Handle *handle, [[maybe_unused]] HandleRequest *request) { return handle->buffering; }

Int handle_set_buffering(Handle *handle, HandleRequest *request) {
    handle->buffering = (Buffering)request->argument;
    return handle->is_readable ? set_terminal_flag(handle, ICANON, handle->buffering != BUFFERING_NONE) : 0;
}

Int handle_set_echo(Handle *handle, HandleRequest *request) {
    return set_terminal_flag(handle, ECHO, request->argument);
}

Int handle_set_binary(Handle *handle, HandleRequest *request) {
    handle->is_binary = request->argument;
    return 0;
}

static Int is_at_end(Handle *handle) {
    Int status = turn(handle, false) ?: buffered(handle) ? 0 : read_in(handle);
    return status == IO_END_OF_FILE ? 1 : status;
}

static bool is_seekable(const Handle *handle) {
    struct stat status;
    return !(fcntl(handle->descriptor, F_GETFL) & O_APPEND) && !fstat(handle->descriptor, &status) &&
           (S_ISREG(status.st_mode) || S_ISBLK(status.st_mode));
}

Int handle_has(Handle *handle, HandleRequest *request) {
    struct termios terminal;
    switch ((HandleProperty)request->argument) {
    case HANDLE_IS_READABLE: return handle->is_readable;
    case HANDLE_IS_WRITABLE: return handle->is_writable;
    case HANDLE_IS_SEEKABLE: return is_seekable(handle);
    case HANDLE_IS_TERMINAL: return isatty(handle->descriptor);
    case HANDLE_IS_BINARY: return handle->is_binary;
    case HANDLE_ECHOES: return !tcgetattr(handle->descriptor, &terminal) && terminal.c_lflag & ECHO;
    case HANDLE_IS_AT_END: return is_at_end(handle);
    }
    return -EINVAL;
}

/* Positions */

static Int seek(Handle *handle, Int offset, int whence) {
    return !is_seekable(handle) ? IO_NOT_SEEKABLE : settle(handle) ?: check(lseek(handle->descriptor, offset, whence));
}

Int handle_get_position(Handle *handle, [[maybe_unused]] HandleRequest *request) { return seek(handle, 0, SEEK_CUR); }
Int handle_set_position(Handle *handle, HandleRequest *request) { return seek(handle, request->argument, SEEK_SET); }

Int handle_get_size(Handle *handle, [[maybe_unused]] HandleRequest *request) {
    struct stat status;
    return write_out(handle) ?: check(fstat(handle->descriptor, &status)) ?: S_ISREG(status.st_mode) ? status.st_size : IO_NOT_A_FILE;
}

Int handle_set_size(Handle *handle, HandleRequest *request) {
    return settle(handle) ?: check(ftruncate(handle->descriptor, request->argument));
}

/* Opening and closing */

static Int leave_tidy(Handle *handle) {
    if (handle->has_changed_terminal) tcsetattr(handle->descriptor, TCSANOW, &handle->terminal);
    handle->has_changed_terminal = false;
    return write_out(handle);
}

/* A standard descriptor is kept, so that no file takes its place; but whoever is at its other end sees the end. */
static Int release_descriptor(int descriptor) {
    if (descriptor > STDERR_FILENO) return check(close(descriptor));
    if (table.are_standard_lent) return 0;
    int nothing = open("/dev/null", O_RDWR | O_CLOEXEC);
    if (nothing < 0 || nothing == descriptor) return 0;
    dup2(nothing, descriptor);
    return check(close(nothing));
}

Int handle_close(Handle *handle, [[maybe_unused]] HandleRequest *request) {
    Int status = leave_tidy(handle);
    handle->number = IO_CLOSED;
    Int released = release_descriptor(handle->descriptor);
    return status ? status : released;
}

static bool lock_within(Handle *handle, long nanoseconds) {
    if (!pthread_mutex_trylock(&handle->lock)) return true;
    if (!nanoseconds) return false;
    struct timespec limit;
    clock_gettime(CLOCK_REALTIME, &limit);
    limit = (struct timespec){limit.tv_sec + (limit.tv_nsec + nanoseconds) / SECOND,
                              (limit.tv_nsec + nanoseconds) % SECOND};
    return !pthread_mutex_timedlock(&handle->lock, &limit);
}

/* The locks are kept, so that no other task starts a write that the process would cut short. A thread that is blocked
 * in a read holds its handle's lock, and has nothing to flush. */
static void leave_all_tidy(bool may_wait) {
    for (int descriptor = 0; descriptor < table.used; descriptor++) {
        Handle *handle = table.handles[descriptor];
        if (!handle || handle->number == IO_CLOSED) continue;
        bool is_locked = lock_within(handle, 0);
        while (!is_locked && may_wait && !handle->is_reading) is_locked = lock_within(handle, PATIENCE);
        if (is_locked && handle->number != IO_CLOSED) leave_tidy(handle);
    }
}

static void flush_at_exit() { leave_all_tidy(true); }
void handles_flush_in_signal_handler() { leave_all_tidy(false); }

static Handle *handle_for(int descriptor) {
    if (descriptor >= DESCRIPTOR_LIMIT) return nullptr;
    if (table.handles[descriptor]) return table.handles[descriptor];
    Handle *handle = malloc(sizeof *handle);
    if (!handle) return nullptr;
    pthread_mutex_init(&handle->lock, nullptr);
    handle->number = IO_CLOSED;
    handle->descriptor = descriptor;
    if (descriptor >= table.used) table.used = descriptor + 1;
    table.handles[descriptor] = handle;
    return handle;
}

static Int adopt(int descriptor, OpenMode mode, const struct stat *file) {
    Handle *handle = handle_for(descriptor);
    if (!handle) return -EMFILE;
    pthread_mutex_lock(&handle->lock); /* whoever closed its last file may still have it */
    handle->is_reading = mode == OPEN_READ;
    handle->buffering = descriptor == STDERR_FILENO ? BUFFERING_NONE
                        : isatty(descriptor)        ? BUFFERING_LINE
                                                    : BUFFERING_BLOCK;
    handle->is_readable = mode != OPEN_WRITE && mode != OPEN_APPEND;
    handle->is_writable = mode != OPEN_READ;
    handle->is_binary = handle->is_semi_closed = handle->holds_output = handle->has_changed_terminal = false;
    handle->device = file->st_dev;
    handle->inode = S_ISREG(file->st_mode) ? file->st_ino : 0;
    handle->start = handle->end = 0;
    Int number = table.serial * DESCRIPTOR_LIMIT + descriptor;
    handle->number = number;
    pthread_mutex_unlock(&handle->lock);
    return number;
}

void handles_initialise() {
    pthread_mutex_init(&table.lock, nullptr);
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        adopt(descriptor, descriptor == STDIN_FILENO ? OPEN_READ : OPEN_WRITE, &(struct stat){});
    atexit(flush_at_exit);
}

void handles_lend_standard() {
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++) {
        Handle *handle = table.handles[descriptor];
        leave_tidy(handle);
        handle->number = descriptor;
        handle->is_semi_closed = false;
    }
    /* An answer that takes long is seen as it comes. */
    if (!table.are_standard_lent && isatty(STDOUT_FILENO)) table.handles[STDOUT_FILENO]->buffering = BUFFERING_NONE;
    table.are_standard_lent = true;
}

static bool is_locked(const struct stat *file, OpenMode mode) {
    for (int descriptor = 0; descriptor < table.used; descriptor++) {
        const Handle *other = table.handles[descriptor];
        if (other && other->number != IO_CLOSED && other->inode == file->st_ino && other->device == file->st_dev &&
            (other->is_writable || mode != OPEN_READ))
            return true;
    }
    return false;
}

/* Truncates only once the file is known not to be locked, so that a lazy reader of it loses nothing. */
static Int adopt_file(int descriptor, OpenMode mode) {
    struct stat file;
    if (fstat(descriptor, &file)) return -errno;
    if (S_ISDIR(file.st_mode)) return IO_DIRECTORY;
    if (S_ISREG(file.st_mode) && is_locked(&file, mode)) return IO_LOCKED;
    if (S_ISREG(file.st_mode) && mode == OPEN_WRITE && ftruncate(descriptor, 0)) return -errno;
    table.serial++;
    return adopt(descriptor, mode, &file);
}

Int handle_open(const char *path, OpenMode mode) {
    static const int flags[] = {[OPEN_READ] = O_RDONLY,
                                [OPEN_WRITE] = O_WRONLY | O_CREAT,
                                [OPEN_APPEND] = O_WRONLY | O_CREAT | O_APPEND,
                                [OPEN_READ_WRITE] = O_RDWR | O_CREAT,
                                [OPEN_NEW] = O_RDWR | O_CREAT | O_EXCL};
    int descriptor = open(path, flags[mode] | O_CLOEXEC | O_NOCTTY, mode == OPEN_NEW ? 0600 : 0666);
    if (descriptor < 0) return -errno;
    pthread_mutex_lock(&table.lock);
    Int number = adopt_file(descriptor, mode);
    pthread_mutex_unlock(&table.lock);
    if (number < 0) close(descriptor);
    return number;
}

Buffering handle_buffering(Word number) {
    const Handle *handle = table.handles[number % DESCRIPTOR_LIMIT];
    return handle ? handle->buffering : BUFFERING_NONE;
}

static Int perform_locked(Handle *handle, Word number, HandleOperation *operation, HandleRequest *request) {
    if (handle->number != (Int)number)
        return operation == handle_close ? 0 : operation == handle_get_contents ? IO_CLOSED_WHILE_READING : IO_CLOSED;
    if (handle->is_semi_closed && operation != handle_close && operation != handle_get_contents) return IO_SEMI_CLOSED;
    return operation(handle, request);
}

Int handle_perform(Word number, HandleOperation *operation, HandleRequest *request) {
    Handle *handle = table.handles[number % DESCRIPTOR_LIMIT];
    if (!handle) return IO_CLOSED;
    if (!lock_within(handle, PATIENCE)) return -EINTR;
    Int result = perform_locked(handle, number, operation, request);
    pthread_mutex_unlock(&handle->lock);
    return result;
}
