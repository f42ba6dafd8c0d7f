/* core/types/defaulting.h: choosing types for ambiguous numeric unknowns (Haskell 2010, section 4.3.4). */
#pragma once

#include "core/types/state.h"

/* Checks a module's `default` declaration, if it has one. */
void defaulting_check_declaration(Checker *checker, Module *module);
/* Solves every wanted constraint, with defaults where need be. Returns those that cannot be solved. */
Wanteds defaulting_solve_all(Checker *checker);
