/* core/derive/range.h: Enum for enumerations, and Bounded and Ix for those and for types with one constructor. */
#pragma once

#include "core/derive/generate.h"

Generator range_from_enum, range_to_enum, range_successor, range_predecessor, range_enum_from, range_enum_from_then;
Generator range_minimum, range_maximum;
Generator range_elements, range_unsafe_index, range_contains;
