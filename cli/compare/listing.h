/* cli/compare/listing.h: `whnf compare --diff`, which shows how one function's code differs between variants. */
#pragma once

#include "cli/compare/comparison.h"

/* Prints the whole of the function and its local ones, for each variant against the first. */
void listing_print_differences(const Invocation *invocation, Variants variants);
