/* core/types/kind.h: kind inference, on the syntax of types.
 *
 * There are two kinds of values, lifted and unlifted. A function, a field and an unboxed tuple take either. Every
 * other type constructor and every type variable takes lifted ones only: see Note [Type variables are lifted]. */
#pragma once

#include "core/types/state.h"

typedef enum {
    KIND_LIFTED,
    KIND_UNLIFTED,
    KIND_CONSTRAINT,
    KIND_ARROW,
    KIND_UNKNOWN,
    KIND_ANY, /* agrees with every kind; it stands in for kind polymorphism, as in `Proxy` */
} KindForm;

struct Kind {
    KindForm form;
    Kind *from, *to; /* KIND_ARROW */
    Kind *solution;  /* KIND_UNKNOWN */
};

extern Kind kind_lifted, kind_unlifted, kind_constraint, kind_any;

Kind *kind_arrow(Kind *from, Kind *to);
/* How many arguments a type of this kind lacks. */
uint32_t kind_arity(Kind *kind);
/* The kind of the parameter at `index` of a type constructor of this kind. */
Kind *kind_parameter(Kind *kind, uint32_t index);
bool kind_is_unlifted_result(Kind *kind);

/* The kinds of a signature, or of declarations that mention one another. Start with {checker}. */
typedef struct {
    Checker *checker;
    VECTOR(Kind *) unknowns;
    VECTOR(struct ValueKind) values; /* must turn out to be kinds of values */
    TypeBinders binders;             /* must not turn out to be unlifted */
    bool has_failed;
} KindInference;

Kind *kind_fresh(KindInference *inference);
/* Makes the type variables, and leaves each in the `typing` of its entity. */
Types kind_bind(KindInference *inference, TypeBinders binders);
void kind_check(KindInference *inference, TypeExpr *type, Kind *expected);
/* Checks that a type has values, lifted or not. */
void kind_check_value(KindInference *inference, TypeExpr *type);
/* Likewise, where it matters which. */
void kind_check_value_of(KindInference *inference, TypeExpr *type, Kind *expected);
void kind_check_context(KindInference *inference, TypeExprs context);
/* Checks that a type which has no syntax, and is called `name`, fits. */
void kind_expect(KindInference *inference, Span span, const char *name, Kind *expected, Kind *actual);
/* Settles what is still unknown. False if there was any error. */
bool kind_finish(KindInference *inference);
