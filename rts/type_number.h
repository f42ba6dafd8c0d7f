/* rts/type_number.h: what checked mode can tell about any value. The order makes each of its tests one range. */
#pragma once

typedef enum {
    TYPE_UNNUMBERED,
    TYPE_WORD_ARGUMENT,
    TYPE_DOUBLE_ARGUMENT,
    TYPE_VOID_ARGUMENT,
    TYPE_THUNK,
    TYPE_FOREIGN, /* any other primitive object */
    TYPE_FUNCTION,
    TYPE_DEAD, /* passes for a variable, which stg/passes/captures.h then replaces or refuses */
    TYPE_MUT_VAR,
    TYPE_ARRAY,
    TYPE_BYTES,
    TYPE_BIG_INTEGER,
    TYPE_IMMEDIATE,
    TYPE_BOXED_WORD, /* of any type whose one constructor holds one word */
    TYPE_FIRST_DATA, /* the other data types count from here, in their layouts' `arity` */
    TYPE_LAST_DATA = 65535,
} TypeNumber;
