/* cli/compare/tables.h: a comparison for people to read. */
#pragma once

#include "cli/compare/comparison.h"

typedef enum { STYLE_PLAIN, STYLE_TERMINAL, STYLE_MARKDOWN } TableStyle;

Text tables_render(const Comparison *comparison, TableStyle style);
