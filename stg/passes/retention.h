/* stg/passes/retention.h: whether closures can share a block (stg/passes/share.h) and stay safe for space.
 *
 * Note [Sharing safely]
 * Any member keeps the whole block alive. So in
 *     let total = \u -> sum big; size = \u -> n in ... size
 * `size` would hold on to `big`. Sharing is safe if each function could reach by itself every value of unbounded
 * size in the block, and every constant that the block's code mentions. A cell reaches nothing but itself. It may
 * join if, wherever code keeps it for longer than a step, each of those values is live too or has proved small. */
#pragma once

#include "stg/ir/stg.h"

typedef struct {
    StgVar *binder;
    StgVars captured;
    StgAtoms contents; /* of a cell, and only of a cell: what it holds at first */
} BlockMember;
typedef VECTOR(BlockMember) BlockMembers;

bool block_has_member(BlockMembers members, const StgVar *variable);

/* Needs liveness and mentions. `rest` is all the other code that may use the members, or null if that is not known. */
bool retention_is_unchanged(BlockMembers members, const StgExpr *rest);
