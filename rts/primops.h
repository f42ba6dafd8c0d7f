/* rts/primops.h: the implementation of every row of rts/primops.def. */
#pragma once

#include "rts/primops/array.h"
#include "rts/primops/census.h"
#include "rts/primops/control.h"
#include "rts/primops/instrument.h"
#include "rts/primops/integer.h"
#include "rts/primops/io.h"
#include "rts/primops/region.h"
#include "rts/primops/scalar.h"
#include "rts/primops/spine.h"
#include "rts/primops/task.h"
#include "rts/primops/text.h"
