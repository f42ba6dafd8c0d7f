/* cli/compare/records.h: a comparison for programs to read, with one record for each program and variant. */
#pragma once

#include "cli/compare/comparison.h"

Text records_as_json(const Comparison *comparison);
Text records_as_csv(const Comparison *comparison);
