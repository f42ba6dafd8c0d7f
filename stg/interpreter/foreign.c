#include "stg/interpreter/foreign.h"

#include "rts/apply.h"
#include "rts/stack.h"

#include <dlfcn.h>
#include <ffi.h>
#include <string.h>

struct ForeignFunction {
    ffi_cif interface;
    void (*code)(void);
};

static ffi_type *type_of_letter(char letter) {
    switch (letter) {
    case 'v': return &ffi_type_void;
    case 'f': return &ffi_type_float;
    case 'd': return &ffi_type_double;
    case 'p': return &ffi_type_pointer;
    case 'b': return &ffi_type_sint8;
    case 'h': return &ffi_type_sint16;
    case 'i': return &ffi_type_sint32;
    case 'l': return &ffi_type_sint64;
    case 'B': return &ffi_type_uint8;
    case 'H': return &ffi_type_uint16;
    case 'I': return &ffi_type_uint32;
    case 'L': return &ffi_type_uint64;
    default: INTERNAL_ERROR("no C type has the letter %c", letter);
    }
}

const ForeignFunction *foreign_find(const Primop *primop) {
    ForeignFunction *function = MAKE(ForeignFunction, .code = dlsym(RTLD_DEFAULT, primop->implementation));
    if (!function->code) return nullptr;
    unsigned count = (unsigned)strlen(primop->c_signature);
    ffi_type **types = NEW_ARRAY(ffi_type *, count);
    for (unsigned i = 0; i < count; i++) types[i] = type_of_letter(primop->c_signature[i]);
    if (ffi_prep_cif(&function->interface, FFI_DEFAULT_ABI, count - 1, types[0], types + 1) != FFI_OK)
        INTERNAL_ERROR("libffi refused the signature %s", primop->c_signature);
    return function;
}

/* A narrow integer is the start of its word, and libffi widens such a result itself. */
static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "the low bytes of a word come first");
typedef union {
    Word word;
    float single;
} ForeignValue;

typedef struct {
    const Cell *pc;
    const Word *registers;
    Word result;
} ForeignCall;

static void call_foreign(void *context) {
    ForeignCall *call = context;
    const Cell *pc = call->pc;
    const Word *registers = call->registers;
    ForeignFunction *function = (ForeignFunction *)OPERAND(0).pointer;
    unsigned count = function->interface.nargs;
    ForeignValue arguments[count + 1], result = {};
    void *addresses[count + 1];
    for (unsigned i = 0; i < count; i++) {
        arguments[i].word = REGISTER(1 + i);
        if (function->interface.arg_types[i] == &ffi_type_float)
            arguments[i].single = (float)double_from_bits(arguments[i].word);
        addresses[i] = &arguments[i];
    }
    ffi_call(&function->interface, function->code, &result, addresses);
    call->result = function->interface.rtype == &ffi_type_float ? double_to_bits(result.single) : result.word;
}

HANDLER(op_foreign) {
    ForeignCall call = {pc, registers, 0};
    stack_call_blocking(current_task, call_foreign, &call);
    return call.result;
}
