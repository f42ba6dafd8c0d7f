/* core/derive/notation.h: Show and Read. Both follow one description of how a constructor is written. */
#pragma once

#include "core/derive/generate.h"

Generator notation_show, notation_read;
