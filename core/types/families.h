/* core/types/families.h: the equations of type families. See Note [Families are classes]. */
#pragma once

#include "core/types/state.h"

/* The right side of the equation that applies to a call whose arguments are rewritten. Null when none does yet. */
Type *family_reduce(Checker *checker, Type *call);
/* Reports an equation of an open family that disagrees with an earlier one. */
void family_check_equation(Checker *checker, Instance *equation);
