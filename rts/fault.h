/* rts/fault.h: the ways in which an operation on a slot or an isolate can be refused. The runtime returns one, and the
 * library raises it: these are numbered as `checkFault` in Whnf.Fault.Type knows them. */
#pragma once

typedef enum {
    FAULT_NONE,
    FAULT_DANGLING_REF,
    FAULT_BORROW_CONFLICT,
    FAULT_USE_AFTER_MOVE,
    FAULT_NOT_SENDABLE,
} Fault;
