/* core/types/report.h: the wording of type errors.
 * A mismatch is put into words only at the end, when its unknowns have been solved as far as they ever will be. */
#pragma once

#include "core/types/state.h"

typedef enum {
    SUBJECT_EXPRESSION,
    SUBJECT_PATTERN,
    SUBJECT_NUMBER,
    SUBJECT_STATEMENT,  /* a `do` block that is not expected to be an action */
    SUBJECT_ARGUMENTS,  /* `name`, of the actual type, is given `count` arguments */
    SUBJECT_PARAMETERS, /* `name`, of the expected type, is defined with `count` parameters */
    SUBJECT_RECURSION,  /* the clauses of `name`, against its uses in them */
    SUBJECT_DEPENDENCY, /* a functional dependency of the class `name` */
} SubjectKind;

/* What has the wrong type. */
typedef struct {
    SubjectKind kind;
    Span span;
    Symbol name; /* of an expression: the variable or constructor at its head; may be null */
    uint32_t count;
} Subject;

/* Makes two types equal, or else records a mismatch and returns false. */
bool report_unify(Checker *checker, Subject subject, Type *expected, Type *actual);
/* Records a mismatch of SUBJECT_ARGUMENTS or SUBJECT_PARAMETERS. */
void report_arity(Checker *checker, Subject subject, Type *type);
/* An error that needs no waiting. Like a mismatch, it silences the unsolved constraints of its declaration. */
[[gnu::format(printf, 3, 4)]] void report_error(Checker *checker, Span span, const char *format, ...);
/* The inferred type of a binding would have a constraint that Haskell 2010 does not allow. */
void report_irregular(Checker *checker, Span span, Symbol name, Wanted *wanted);
void report_endless(Checker *checker, Wanted *wanted);

/* Puts the mismatches so far, and the constraints that nothing solves, into `compiler->errors`. */
void report_all(Checker *checker, Wanteds unsolved);
