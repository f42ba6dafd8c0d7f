/* core/derive/order.h: Eq and Ord. Each constructor with fields has a clause, and every other pair is told by tags. */
#pragma once

#include "core/derive/generate.h"

Generator order_equal, order_compare, order_less, order_less_equal, order_greater, order_greater_equal, order_is_strict;
