/* rts/primops.h: the implementation of every row of rts/primops.def. */
#pragma once

#include "rts/primops/array.h"
#include "rts/primops/control.h"
#include "rts/primops/scalar.h"
