/* cli/profile/cure.h: the usual remedy for a leak, going by its kind and by what holds it. */
#pragma once

#include "cli/profile/growth.h"

const char *cure_for(const Leak *leak);
