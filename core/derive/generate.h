/* core/derive/generate.h: shorthand for the syntax that derived methods are written in. */
#pragma once

#include "core/compiler.h"
#include "core/modules/entity.h"

typedef struct {
    Compiler *compiler;
    Entity *class, *type;
    DataDeclaration *data;
    Span span; /* of all that is generated */
} Deriver;

/* Gives the clauses of one method, or none to leave it to its default. */
typedef Clauses Generator(const Deriver *deriver);

/* A constructor or a tuple taken apart: its pattern, and the variables that this binds. */
typedef struct {
    Pattern *pattern;
    Entities fields;
} Parts;

#define ALL(...) VECTOR_OF(Patterns, __VA_ARGS__)
/* CALL(deriver, "compare", x, y) applies a name of Whnf.Base. */
#define CALL(deriver, name, ...) generate_call(deriver, name, (Expr *[]){__VA_ARGS__, nullptr})

Expr *generate_call(const Deriver *deriver, const char *name, Expr *const *arguments);
Expr *generate_base(const Deriver *deriver, const char *name);
Expr *generate_use(const Deriver *deriver, Entity *entity);
Expr *generate_raw_int(const Deriver *deriver, int64_t value);
Expr *generate_int(const Deriver *deriver, int64_t value);
Expr *generate_address(const Deriver *deriver, const char *text);
Expr *generate_construct(const Deriver *deriver, ConstructorDeclaration *constructor, Exprs fields);
/* The index of a value's constructor, as an Int#. */
Expr *generate_tag(const Deriver *deriver, Entity *value);
/* True when all are, tested from the left. */
Expr *generate_all(const Deriver *deriver, Exprs conditions);

Entity *generate_local(const Deriver *deriver, const char *name);
Pattern *generate_binder(const Deriver *deriver, Entity *variable);
Pattern *generate_base_pattern(const Deriver *deriver, const char *constructor, Patterns fields);
/* With null, of a tuple of that width. */
Parts generate_parts(const Deriver *deriver, ConstructorDeclaration *constructor, uint32_t width, const char *name);
Parts generate_fields(const Deriver *deriver, ConstructorDeclaration *constructor, const char *name);
Clauses generate_clause(const Deriver *deriver, Patterns patterns, Expr *body);

/* Fields of type Int#, Double# and so on are compared and shown in their boxes. */
typedef struct {
    const char *type, *box, *suffix;
} RawType;
/* Null for any other field. */
const RawType *generate_raw_type(const ConstructorDeclaration *constructor, uint32_t index);
Expr *generate_lifted(const Deriver *deriver, const ConstructorDeclaration *constructor, Parts parts, uint32_t index);

/* At least one constructor, and no field. */
bool data_is_enumeration(const DataDeclaration *data);
