/* rts/graph/parcel.h: copying a graph of objects from one heap to another, with its sharing and its cycles.
 *
 * A parcel holds the copy outside every heap. Nothing here recurses, and what is refused leaves all as it was.
 *
 *                                   in data that is sent   captured by a function or thunk   stored in an isolate
 *   a thunk                         forced                 copied                            forced
 *   a function                      copied                 copied                            refused
 *   a variable, mutable array, Ref  refused                arrives dead                      refused
 *   an isolate                      moved                  arrives dead                      moved
 *   any other shared object         shared                 shared                            shared
 *
 * A thunk under evaluation arrives as one that raises `dead_failure`, and so does the use of a dead variable or array.
 */
#pragma once

#include "rts/fault.h"
#include "rts/memory/words.h"
#include "rts/shared.h"
#include "rts/task.h"

typedef struct Parcel Parcel;

/* Forces data and packs it. Null, with the reason in `fault`, if it is refused. May collect. May raise. */
Parcel *parcel_pack(Value value, Value dead_failure, Fault *fault);
/* Packs a value as a function's captured variable would be. Forces nothing, and never fails. */
Parcel *parcel_capture(Value value, Value dead_failure);
/* A copy in the running task's heap. Several threads may unpack one parcel, but only the first gets its isolates.
 * May collect. May raise, and has then taken nothing. */
Value parcel_unpack(Parcel *parcel);
/* From any thread, on any stack. */
void parcel_free(Parcel *parcel);
/* Without the isolates in it. */
size_t parcel_bytes(const Parcel *parcel);
size_t parcel_isolate_bytes(const Parcel *parcel);
/* Once for each reference that it holds. */
void parcel_visit_shared(const Parcel *parcel, void (*visit)(void *context, Shared *shared), void *context);

/* Forces a value and replaces it with its copy in an isolate, which shares whatever is already there.
 * `value` is a root. May collect. May raise. */
Fault parcel_store(Value *value, Heap *isolate);
/* Points each of these slots at a copy, in the innermost heap, of what it points at in an isolate. */
void parcel_recall(const Words *slots);
