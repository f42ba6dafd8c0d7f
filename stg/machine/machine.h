/* stg/machine/machine.h: machine code, the one language that both engines run.
 *
 * A function is a list of instructions over numbered locals, each a word or a double. Locals are not roots and may
 * be assigned many times. Whatever may collect has a Frame, which says what goes on the value stack meanwhile.
 * Slots count up from the value stack pointer, which between instructions stands where it did at the function's
 * entry; so a slot keeps its value from one call to the next. Every choice of layout and convention has been made:
 * each instruction is a few lines of the headers in rts/, named beside it. */
#pragma once

#include "core/ir/primop.h"
#include "core/support/source.h"
#include "rts/convention.h"
#include "rts/counters.h"
#include "rts/object.h"
#include "stg/backend.h"

typedef struct MachineFunction MachineFunction;
typedef VECTOR(MachineFunction *) MachineFunctions;
typedef uint32_t Local;
typedef uint32_t Label;
typedef VECTOR(Local) Locals;

/* Becomes a Mentions (rts/constant.h). */
typedef struct MachineMentions {
    uint32_t number; /* its place in the program's list, as for layouts, statics and functions */
    int32_t constant;
    bool is_union; /* of just two others */
    VECTOR(struct MachineMentions *) edges;
} MachineMentions;

/* Becomes a Site (rts/census/site.h). */
typedef struct {
    uint32_t number;
    Origin origin;
} MachineSite;

/* Becomes a Layout (rts/object.h). */
typedef struct {
    uint32_t number;
    Layout fixed;              /* all but those below */
    MachineFunction *entry;    /* Null for a constructor, and for a stub, whose entry is constant_enter */
    MachineMentions *mentions; /* may be null */
    const MachineSite *site;   /* likewise */
    bool is_often_boxed;       /* a one-word constructor whose word may well use all its bits */
} MachineLayout;

typedef enum {
    OPERAND_LOCAL,
    OPERAND_WORD,
    OPERAND_DOUBLE,
    OPERAND_STRING,   /* the address of the bytes, with a NUL after them */
    OPERAND_STATIC,   /* the address of the object's header, plus its tag */
    OPERAND_LAYOUT,   /* its address */
    OPERAND_MENTIONS, /* mentions_value */
    OPERAND_SITE,     /* site_value */
    OPERAND_C_STACK,  /* only in a frame: the word that lets thunk_enter_last hand a thunk back to this call */
} OperandKind;

typedef struct {
    OperandKind kind;
    union {
        Local local;
        Word word;
        double real;
        struct {
            const char *bytes;
            size_t length;
        } string;
        const struct MachineStatic *object;
        const MachineLayout *layout;
        const MachineMentions *mentions;
        const MachineSite *site;
    } as;
} Operand;
typedef VECTOR(Operand) Operands;

/* Laid out as its Mentions (or null), its layout, its fields. A double is stored as its bits, here as everywhere. */
typedef struct MachineStatic {
    uint32_t number;
    Word tag;
    const MachineLayout *layout;
    MachineMentions *mentions;
    Operands fields;
} MachineStatic;

typedef struct {
    uint32_t slot;
    Operand value;
} FrameStore;

typedef struct {
    uint32_t slot;
    Local local;
} FrameLoad;

/* Store; raise the stack pointer by `size`; do the work; lower it; load; then assign the instruction's results.
 * Afterwards only the results, the loaded locals and the kept ones are defined. */
typedef struct {
    uint32_t size;
    VECTOR(FrameStore) stores;
    VECTOR(FrameLoad) loads;
    Locals kept; /* raw locals that are used afterwards, which the engine preserves where the collector does not look */
} Frame;

typedef struct {
    Local result; /* the object's address plus `tag` */
    Word tag;
    const MachineLayout *layout;
    Operands fields; /* may name results of the same instruction; may be fewer than the layout has room for */
    Span span;
} Allocation;

typedef enum {
    KEY_WORD,         /* the word itself */
    KEY_IS_IMMEDIATE, /* its lowest bit */
    KEY_TAG,          /* its lowest three */
    KEY_INDEX,        /* value_layout(word)->index */
} SwitchKey;

typedef struct {
    Word key;
    Label target;
} SwitchCase;

/* `result` is results[0], and `operand` is operands[0]. */
typedef enum {
    MACHINE_MOVE,        /* result = operand */
    MACHINE_LOAD,        /* result = the word at operand + as.offset bytes */
    MACHINE_RELOAD,      /* result = slot number as.slot */
    MACHINE_CONSTANT,    /* result = current_task->constants[as.constant] */
    MACHINE_PUT,         /* current_task->transfer[as.index] = operand */
    MACHINE_GET,         /* result = current_task->transfer[as.index] */
    MACHINE_BOX,         /* result = heap_box_word(as.layout, operand), or immediate_from_word with no layout */
    MACHINE_UNBOX,       /* result = heap_unbox_word(operand), or immediate_to_word with no layout */
    MACHINE_ALLOCATE,    /* heap_take room for as.objects, assign their results, then fill them */
    MACHINE_HEAP_CHECK,  /* if heap_is_short(as.words): heap_make_room(as.words), in the frame */
    MACHINE_STACK_CHECK, /* only ever first. If stack_is_short(as.bytes): start again by stack_retry */
    MACHINE_ARITY_CHECK, /* only ever first. Unless second_register is as.arity: go to apply_slowly */
    MACHINE_POLL,        /* if task_must_poll(): task_poll, in the frame */
    MACHINE_EVALUATE,    /* result = operand if it is evaluated; or else thunk_enter(operand), in the frame */
    MACHINE_PRIMOP,      /* results (none or one) = as.primop(operands); in the frame, if and when it may collect */
    MACHINE_CALL,        /* results = as.call(operands), in the frame */
    MACHINE_BLACKHOLE,   /* result = thunk_blackhole(operand) */
    MACHINE_COUNT,       /* adds as.count.amount * operand to as.count.counter in the function's Tally */
    MACHINE_LABEL,       /* as.label */
    /* These do not fall through. */
    MACHINE_JUMP,        /* to as.label */
    MACHINE_SWITCH,      /* as.branch, on the operand */
    MACHINE_TAIL_CALL,   /* as.call(operands) */
    MACHINE_TAIL_ENTER,  /* return operand if it is evaluated; or else thunk_enter_last(operand) */
    MACHINE_RETURN,      /* the operands, of which there may be none, placed as rts/apply.h says */
    MACHINE_UPDATE,      /* return thunk_update(operands[0], operands[1]) */
    MACHINE_FINISH,      /* return thunk_finish(operands[0], operands[1]), as a tail call */
    MACHINE_UNREACHABLE, /* after something that never returns */
} InstructionKind;

typedef struct {
    const MachineFunction *function; /* Null for an unknown call, */
    ApplyStyle style;                /* of an unknown call: apply_code_in(style, closure, operands.count) */
    uint32_t arity;                  /* with each State#; 0 in an adapter */
    bool has_closure;                /* a known call passes one only if the function takes one */
    Operand closure;
} Call;

typedef struct {
    SwitchKey key;
    VECTOR(SwitchCase) cases;
    Label otherwise;
} Branch;

typedef struct {
    InstructionKind kind;
    Span span;
    Locals results;
    Operands operands;
    Frame *frame;
    union {
        int32_t offset;
        uint32_t slot, constant, words, bytes, index, arity;
        bool ignores_tag; /* a tail entry or a finish, which then goes by rts/untagged.h */
        bool is_tuple;    /* a return of several results, wherever they are */
        const MachineLayout *layout;
        VECTOR(Allocation) objects;
        const Primop *primop;
        Call call;
        Label label;
        Branch branch;
        struct {
            Counter counter;
            uint32_t amount;
        } count;
    } as;
    bool is_rare; /* a label that leads to a failure */
} Instruction;
typedef VECTOR(Instruction) Instructions;

/* In a known call the first REGISTER_ARGUMENTS words and the first REGISTER_DOUBLES doubles are C arguments, and any
 * other parameter number i is in the task's transfer[i]. A function whose parameters are all values can therefore
 * be a layout's entry as it is, and ignores further arguments. A thunk's code has the thunk as its one parameter. */
struct MachineFunction {
    uint32_t number;
    const char *name; /* qualified, as the user wrote it; need not be unique */
    Span span;
    bool is_users;
    bool has_closure;
    Local closure; /* arrives in first_register */
    Locals parameters;
    uint32_t withheld_registers;  /* see stg/machine/arguments.h */
    VECTOR(bool) local_is_double; /* one for each local */
    uint32_t label_count;
    Instructions code;
    Symbol module;
};

struct MachineProgram {
    MachineFunctions functions;
    VECTOR(MachineLayout *) layouts;
    VECTOR(MachineStatic *) statics;
    VECTOR(MachineMentions *) mentions;
    VECTOR(MachineSite *) sites;
    VECTOR(MachineStatic *) stubs; /* by constant number */
    const MachineStatic *main, *failure;
    uint32_t transfer_words;
    bool is_counted;
    bool has_threads; /* so that they share each Tally */
};
