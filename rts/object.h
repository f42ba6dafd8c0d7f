/* rts/object.h: values and the objects that they point at.
 *
 * A value is one word, and its low three bits say what it is:
 *     xx1  an immediate: a small Int or Integer, a Char, or the index of a constructor with no fields
 *     000  a pointer that must be entered: a thunk, or what a thunk became
 *     010, 100, 110  a pointer to an evaluated object; the tag tells its constructor or its arity
 * A pointer to an evaluated object is always tagged, so the tag test is exact for all but updated thunks.
 *
 * An object is a pointer to its Layout, then its values, then its raw words. Static objects lie outside the heap,
 * hold only static values, and have their Mentions in the word before them. */
#pragma once

#include "rts/word.h"

#include <stdckdint.h>
#include <stddef.h>

enum { TAG_MASK = 7, TAG_FIRST = 2, TAG_SECOND = 4, TAG_OTHER = 6 };

typedef enum {
    /* These have the size and values that their layout gives. */
    OBJECT_CONSTRUCTOR,
    OBJECT_FUNCTION,
    OBJECT_THUNK,     /* has room for its result even if it captures nothing */
    OBJECT_BLACKHOLE, /* a thunk under evaluation, which holds nothing */
    OBJECT_MUT_VAR,
    /* The collector treats each of these in its own way. */
    OBJECT_SELECTOR,    /* a thunk for value number `index` of the constructor that is its only value */
    OBJECT_INDIRECTION, /* an updated thunk; its value may be another thunk */
    OBJECT_INNER,       /* a function whose header lies `index` words into a block that closures share */
    OBJECT_PARTIAL,     /* a Sequence: a function, then fewer arguments than it takes */
    OBJECT_ARRAY,       /* a Sequence */
    OBJECT_BYTES,       /* a Bytes */
    OBJECT_CONSTANT,    /* the static stub of a top-level thunk: see rts/constant.h */
} ObjectKind;

/* The `index` of a thunk whose two values are the operands of `++`. */
enum { INDEX_OF_APPEND = INT32_MAX };

/* Code is called through the prototype that its caller knows: see rts/apply.h. */
typedef void (*Code)(void);

/* A node of the graph that tells which top-level constants some code may still use: see rts/constant.h. */
typedef struct Mentions Mentions;

/* A place in the source that objects and frames are charged to: see rts/census/site.h. */
typedef struct Site Site;

/* Where an object comes from, for people. Any string may be null. */
typedef struct {
    const char *name; /* of the constructor, or of the binding */
    const char *type; /* of a constructor */
    const char *module;
    const char *file;
    uint32_t line, column;
    bool is_library;
} Origin;

typedef struct {
    Code entry;      /* a thunk's takes the thunk; a function's is its entry for unknown calls */
    uint16_t kind;   /* an ObjectKind */
    uint16_t arity;  /* of a function; a constructor or selector may keep a TypeNumber here */
    uint32_t size;   /* in words, with the header */
    uint32_t values; /* how many of the fields are values */
    uint32_t index;  /* a constructor's place in its type, or as the kind says */
    const Mentions *mentions;
    Origin origin;
    const Site *site; /* Null unless the program tracks sites */
} Layout;

typedef struct {
    const Layout *layout;
    Value fields[];
} Object;

typedef struct {
    const Layout *layout;
    Word length;
    Value items[];
} Sequence;

typedef struct {
    const Layout *layout;
    Word length; /* in bytes */
    unsigned char bytes[];
} Bytes;

#define LIKELY(condition) __builtin_expect(!!(condition), 1)
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)
/* For what generated code calls, which must not depend on the inliner's mood. */
#define INLINE [[gnu::always_inline]] static inline

INLINE bool value_is_immediate(Value value) { return value & 1; }
INLINE bool value_is_evaluated(Value value) { return value & TAG_MASK; }
INLINE Word value_tag(Value value) { return value & TAG_MASK; }
INLINE Object *value_object(Value value) { return (Object *)(value & ~(Word)TAG_MASK); }
INLINE const Layout *value_layout(Value value) { return value_object(value)->layout; }

/* Whether a layout is one of the runtime's own, or a variant of it for a site. */
INLINE bool layout_is(const Layout *layout, const Layout *own) {
    return layout == own || (layout->site && layout->origin.name == own->origin.name && layout->kind == own->kind &&
                             !layout->origin.type);
}

INLINE bool immediate_fits(Word word) { return (Int)(word << 1) >> 1 == (Int)word; }
INLINE Value immediate_from_word(Word word) { return word << 1 | 1; }
INLINE Word immediate_to_word(Value value) { return (Word)((Int)value >> 1); }

/* Primitive objects (arrays, variables, big integers) all have the first tag. */
INLINE Value primitive_value(const void *object) { return (Value)object + TAG_FIRST; }
INLINE void *primitive_object(Value value) { return (void *)(value - TAG_FIRST); }

/* The tag of a function or partial application that takes `arity` more arguments. */
INLINE Word function_tag(Word arity) { return arity == 1 ? TAG_FIRST : arity == 2 ? TAG_SECOND : TAG_OTHER; }

INLINE size_t bytes_to_words(size_t bytes) { return (bytes + sizeof(Word) - 1) / sizeof(Word); }

/* In words. Not for an inner header. */
static inline size_t object_size(const Object *object) {
    ObjectKind kind = object->layout->kind;
    if (kind == OBJECT_PARTIAL || kind == OBJECT_ARRAY) return 2 + ((const Sequence *)object)->length;
    return kind == OBJECT_BYTES ? 2 + bytes_to_words(((const Bytes *)object)->length) : object->layout->size;
}

typedef struct {
    Value *items;
    size_t count;
} ValueRange;

/* The values that an object holds. Not for an inner header. */
static inline ValueRange object_values(Object *object) {
    ObjectKind kind = object->layout->kind;
    if (kind != OBJECT_PARTIAL && kind != OBJECT_ARRAY) return (ValueRange){object->fields, object->layout->values};
    return (ValueRange){((Sequence *)object)->items, ((Sequence *)object)->length};
}

/* The block that holds an inner header, or else the object itself. */
static inline Object *object_enclosing(Object *object) {
    return object->layout->kind == OBJECT_INNER ? (Object *)((Word *)object - object->layout->index) : object;
}
