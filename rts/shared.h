/* rts/shared.h: objects that lie outside every heap and have no single owner, such as channels and isolates.
 *
 * A heap reaches one through a *holder*, an object of two words. Each holder counts as one reference, and so does each
 * pointer that C code keeps. A heap lists its holders, and its collector releases those that it did not reach. So
 * tasks agree on what is garbage without ever stopping each other. Cycles need rts/scheduler/cycles.h. */
#pragma once

#include "rts/object.h"

typedef struct Heap Heap;
typedef struct Shared Shared;

typedef struct {
    const char *name;
    /* Frees the object. It runs on a thread's own stack, perhaps in a collection, so it must leave the running task's
     * heap alone. It may release other shared objects, to any depth. */
    void (*finalise)(Shared *shared);
} SharedClass;

/* The first member of every shared object. */
struct Shared {
    const SharedClass *class;
    union {
        size_t references; /* atomic */
        Shared *next_dying;
    };
};

/* A holder is a primitive object, of type Shared#. Its one raw word is the address. */
extern const Layout holder_layout;

/* Zeroed memory from malloc, with one reference, which is the caller's. Ends the process if there is none. */
void *shared_new(const SharedClass *class, size_t bytes);
/* The finaliser of an object that owns nothing else. */
void shared_free(Shared *shared);
/* Any thread may call these two, on any stack. */
INLINE void shared_retain(Shared *shared) { __atomic_add_fetch(&shared->references, 1, __ATOMIC_RELAXED); }
void shared_release(Shared *shared);

/* A new holder of nothing, so that no reference is lost if this raises. May collect. May raise. */
Value holder_new();
/* Hands one reference to a holder, however it was made, and lists it with the heap that it lies in. */
void holder_fill(Value holder, Shared *shared);
/* Good for as long as the holder is reachable, or until the next collection. */
INLINE void *holder_target(Value holder) { return (void *)((Object *)primitive_object(holder))->fields[0]; }

/* Tells the running task's collector that it may be all that keeps so many more bytes alive. */
void shared_add_pressure(size_t bytes);
/* And that it has passed them on. */
void shared_relieve_pressure(size_t bytes);

/* Releases the holders that a collection left unforwarded, and lists the others where they now lie. Call it before the
 * condemned blocks are freed. */
void holders_sweep(Heap *heap, bool is_full);
/* For a heap that is about to be freed. */
void holders_release_all(Heap *heap);
