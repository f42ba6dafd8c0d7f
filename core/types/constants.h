/* core/types/constants.h: constants, in expressions and in patterns. */
#pragma once

#include "core/types/state.h"

/* Each gives a node of the constant's own type, which for an overloaded number is an unknown. */
TypedExpr *constant_infer(Checker *checker, Span span, Constant constant);
TypedPattern *constant_infer_pattern(Checker *checker, Span span, Constant constant);
/* `function "message"#`, for one of the library's functions that raise an exception. */
Expr *constant_failure(Checker *checker, Span span, const char *function, const char *message);
