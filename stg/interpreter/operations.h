/* stg/interpreter/operations.h: the handlers, each after its operands. Capitals name a register, and `@` a target.
 * A table has one handler for each n up to MOST_REPEATS, where (...)n is n repeats. */
#pragma once

#include "stg/interpreter/code.h"

enum { MOST_REPEATS = 6 };
/* How many results op_return and op_take_results handle. Any others take an operation each. */
enum { DIRECT_RESULTS = 3 };
typedef const Handler HandlerTable[MOST_REPEATS + 1];

/* Data */
extern HandlerTable op_move;     /* (TO FROM)n, all at once */
extern HandlerTable op_load;     /* BASE (TO bytes)n */
extern HandlerTable op_store;    /* (slot FROM)n */
extern HandlerTable op_reload;   /* (TO slot)n */
extern HandlerTable op_allocate; /* TO tag layout words (FIELD)n */
HANDLER(op_set_field);           /* BASE bytes FROM */
HANDLER(op_constant);            /* TO number */
HANDLER(op_box);                 /* TO FROM layout */
HANDLER(op_unbox);               /* TO FROM */
HANDLER(op_to_immediate);        /* TO FROM */
HANDLER(op_from_immediate);      /* TO FROM */
HANDLER(op_constructor_index);   /* TO FROM */
HANDLER(op_blackhole);           /* TO THUNK */
HANDLER(op_count);               /* address amount FACTOR */
HANDLER(op_set_transfer);        /* index FROM */
HANDLER(op_get_transfer);        /* TO index */
HANDLER(op_take_results);        /* SECOND THIRD */
HANDLER(op_set_result);          /* index FROM */
HANDLER(op_get_result);          /* TO index */

/* Branches */
extern HandlerTable op_jump;  /* (TO FROM)n @ */
HANDLER(op_branch_equal);     /* WORD key @equal @other */
HANDLER(op_branch_immediate); /* VALUE @pointer @immediate */
HANDLER(op_branch_tag);       /* VALUE, and a target for each of the eight tags */
HANDLER(op_branch_table);     /* WORD least n @other (@)n */
HANDLER(op_branch_search);    /* WORD n @other (key @)n, by rising key */

/* Tests that fall through, or else go to a slow path */
HANDLER(op_evaluate);    /* TO FROM @slow */
HANDLER(op_heap_check);  /* words @slow */
HANDLER(op_poll_check);  /* @slow */
HANDLER(op_stack_check); /* bytes parameter_count; its slow path is its own */
HANDLER(op_arity_check); /* arity; likewise */

/* Raises the stack pointer, runs the operations that follow as a function, and goes on at the target with its result.
 * The kept registers wait on the C stack. */
extern HandlerTable op_call;  /* TO slots @after (KEPT)n */
HANDLER(op_call_keeping_any); /* TO slots @after n (KEPT)n */
HANDLER(op_mark_c_stack);     /* depth; only inside an op_call: see OPERAND_C_STACK */

/* Ways to end a function, or what an op_call runs */
extern HandlerTable op_apply;  /* FUNCTION count (ARGUMENT)n, with any others in `transfer` */
extern HandlerTable op_return; /* (RESULT)n, up to DIRECT_RESULTS */
HANDLER(op_enter);             /* THUNK */
HANDLER(op_tail_enter);        /* VALUE */
HANDLER(op_update);            /* FRAME RESULT */
HANDLER(op_finish);            /* FRAME RESULT */
HANDLER(op_apply_in);          /* FUNCTION count style (ARGUMENT)6, likewise */
HANDLER(op_untagged_enter);    /* VALUE */
HANDLER(op_untagged_finish);   /* FRAME RESULT */
HANDLER(op_make_room);         /* words */
HANDLER(op_poll);
HANDLER(op_unreachable);

/* The entries of an InterpretedLayout. */
Word op_function_entry(Value first, Value second, Value third, Value fourth, Value fifth, Value sixth);
Value op_thunk_entry(Value thunk);
