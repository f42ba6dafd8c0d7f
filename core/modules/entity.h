/* core/modules/entity.h: entities, the things that names mean. Each is made once, so they compare by address.
 * What a library entity points at is raw syntax until core/modules/resolve.h has been asked for it. */
#pragma once

#include "core/syntax/declaration.h"

typedef struct Module Module;

typedef enum {
    ENTITY_VARIABLE, /* top-level or local */
    ENTITY_METHOD,
    ENTITY_FIELD,
    ENTITY_CONSTRUCTOR,
    ENTITY_PATTERN_SYNONYM,
    ENTITY_FOREIGN,
    ENTITY_TASK_LOCAL, /* its signature is the type as written, without the `Key` */
    ENTITY_PRIMOP,
    ENTITY_BUILTIN,

    ENTITY_DATA_TYPE, /* also lists, `()` and boxed tuples, whose declarations are built in */
    ENTITY_TYPE_SYNONYM,
    ENTITY_CLASS,          /* also a type family: see Note [Families are classes] */
    ENTITY_PRIMITIVE_TYPE, /* Int#, State#, RealWorld, (->), ... */
    ENTITY_TYPE_VARIABLE,
} EntityKind;

typedef enum { BUILTIN_REAL_WORLD, BUILTIN_TAG_TO_ENUM, BUILTIN_SEQ, BUILTIN_UNSAFE_COERCE } Builtin;

struct Entity {
    EntityKind kind;
    InlinePragma inlining;
    Symbol name;
    Module *module; /* Null for a local variable or a type variable */
    Span span;
    Fixity fixity;
    Symbol convention; /* the text of its CONVENTION pragma, if any */

    /* The data type of a constructor, the data type or pattern synonym of a field, the class of a method, the method
     * that a variable implements, or the pattern synonym that it builds. */
    Entity *parent;
    /* Read it through resolve_signature. A method's leaves out the class: `forall a b. (a -> b) -> f a -> f b`.
     * A pattern synonym's second context is a TYPE_EXPR_FORALL directly inside the first. */
    TypeExpr *signature;

    union {
        Binding *binding; /* ENTITY_VARIABLE: null when a lambda, case or statement binds it */
        struct {
            uint32_t index;    /* among the methods of its class */
            Binding *fallback; /* see resolve_default_method */
        } method;
        ConstructorDeclaration *constructor;
        PatternSynonymDeclaration *pattern_synonym;
        ForeignDeclaration *foreign;
        const Primop *primop;
        Builtin builtin;
        DataDeclaration *data;
        SynonymDeclaration *synonym;
        struct {
            ClassDeclaration *declaration;
            InstanceDeclarations instances; /* of every loaded module; see resolve_instance */
        } class;
        struct {
            uint32_t arity;
            bool is_lifted; /* RealWorld and (->) */
        } primitive_type;
    } as;

    struct Resolution *resolution; /* belongs to core/modules */
    void *typing;                  /* belongs to core/types */
};

Entity *entity_new(EntityKind kind, Symbol name, Module *module, Span span);
/* A fresh local variable, for generated code. */
Entity *entity_new_local(const char *name, Span span);
/* A resolved name, for the constructors of core/syntax/ast.h. */
Name entity_name(Entity *entity);
/* Resolved too. With no arguments, just the name. */
Expr *entity_call(Span span, Entity *function, Exprs arguments);

bool entity_is_type(const Entity *entity);
/* "variable", "constructor", "class", ... */
const char *entity_kind_describe(const Entity *entity);
/* How many fields a constructor or a pattern synonym has. */
uint32_t entity_arity(const Entity *constructor);
/* The ENTITY_FIELD at a position of a constructor or a pattern synonym. Null when that is not a record. */
Entity *entity_label(const Entity *constructor, uint32_t index);
/* The position of a field in a constructor or a pattern synonym, or -1. */
int entity_label_index(const Entity *constructor, const Entity *label);
