/* core/syntax/declaration.h: the syntax of declarations and modules. Like the rest of the tree (core/syntax/ast.h)
 * they are resolved in place; later passes reach them through entities (core/modules/entity.h). */
#pragma once

#include "core/ir/core.h"
#include "core/syntax/ast.h"
#include "core/syntax/extension.h"

typedef enum { ASSOCIATES_LEFT, ASSOCIATES_RIGHT, ASSOCIATES_NEITHER } Associativity;

typedef struct {
    Associativity associativity;
    int precedence;
} Fixity;

typedef struct {
    LocatedName label; /* its text is null outside a record */
    TypeExpr *type;
    bool is_strict;
} FieldDeclaration;

typedef struct {
    Name name;
    Span span;
    uint32_t index; /* in declaration order */
    TypeBinders existentials;
    TypeExprs context;
    VECTOR(FieldDeclaration) fields;
    bool is_record, is_infix;
    TypeExpr *result; /* parsed only: in GADT syntax */
    /* What that result gives for each parameter of the type; null for a mere variable. Empty unless one is more. */
    TypeExprs indices;
} ConstructorDeclaration;

typedef enum {
    INSTANCE_WRITTEN,
    INSTANCE_DERIVED,          /* with no strategy, so a newtype may derive any class of its representation */
    INSTANCE_DERIVED_STOCK,    /* deriving stock */
    INSTANCE_DERIVED_NEWTYPE,  /* deriving newtype */
    INSTANCE_DERIVED_ANYCLASS, /* deriving anyclass: an instance with no methods */
    INSTANCE_DERIVED_VIA,
    INSTANCE_EQUATION,        /* of an open type family: see Note [Families are classes] */
    INSTANCE_CLOSED_EQUATION, /* listed in the declaration of its family */
} InstanceOrigin;

/* An instance, a standalone deriving declaration, or one class of a `deriving` clause. */
typedef struct InstanceDeclaration {
    InstanceOrigin origin;
    Span span; /* of the head */
    struct Module *module;
    Name class_name;
    /* Set for a `deriving` clause. Then the context is to be inferred, `arguments` lacks the last one (the data type,
     * less as many parameters as the class's kind asks), and the type variables are the data type's parameters. */
    Entity *data_type;
    TypeBinders binders;
    TypeExprs context;
    TypeExprs arguments;
    TypeExpr *other;                       /* the type after `via`, or the right side of an equation */
    bool may_overlap;                      /* has an OVERLAPPING, OVERLAPPABLE, OVERLAPS or INCOHERENT pragma */
    Declarations declarations;             /* parsed only */
    Bindings methods;                      /* see resolve_method */
    struct InstanceDeclaration *successor; /* of a later line at the prompt, with the same head */
    struct Resolution *resolution;
    void *typing; /* belongs to core/types */
} InstanceDeclaration;
typedef VECTOR(InstanceDeclaration *) InstanceDeclarations;

typedef struct {
    Name name;
    TypeBinders parameters;
    VECTOR(ConstructorDeclaration *) constructors;
    InstanceDeclarations derived;
    bool is_newtype; /* then it has one constructor, of one field */
} DataDeclaration;

typedef struct {
    Name name;
    TypeBinders parameters;
    TypeExpr *type; /* does not mention the synonym, even through others */
} SynonymDeclaration;

typedef struct {
    LocatedNames from, to; /* parameters of the class */
} FunctionalDependency;

/* Note [Families are classes]
 * A type family is declared as a class with no methods, and each of its equations as an instance that has a right side.
 *     type family F a          is like   class F a
 *     type instance F [b] = b  is like   instance F [b]
 * So equations are linked, resolved, converted on demand and matched as instances are. */
typedef enum { FAMILY_NONE, FAMILY_OPEN, FAMILY_CLOSED } FamilyForm;

typedef struct ClassDeclaration {
    Name name;
    FamilyForm family;
    struct ClassDeclaration *owner; /* of an associated family */
    TypeBinders parameters;
    TypeExprs superclasses; /* never lead back to the class */
    VECTOR(FunctionalDependency) dependencies;
    Declarations declarations; /* parsed only */
    Entities methods;          /* in declaration order */
} ClassDeclaration;

typedef struct {
    Name name;
    LocatedNames parameters; /* variables that `pattern` binds */
    Entities labels;         /* of a record synonym: the ENTITY_FIELD of each parameter */
    bool is_record, is_infix;
    bool is_implicit; /* written with `=` */
    Pattern *pattern; /* does not mention the synonym, even through others */
    /* The synonym as a function: the `where` clauses, or made from the pattern. Null when it only matches.
     * Its variable is a top-level entity of its own, with no signature. */
    Binding *builder;
} PatternSynonymDeclaration;

typedef struct {
    Name name;
    Symbol c_name; /* a C identifier */
    TypeExpr *type;
} ForeignDeclaration;

typedef enum {
    DECLARATION_BINDING, /* as parsed, a function has one for each clause */
    DECLARATION_SIGNATURE,
    DECLARATION_DEFAULT_SIGNATURE,
    DECLARATION_FIXITY,
    DECLARATION_INLINE,
    DECLARATION_CONVENTION,
    DECLARATION_DATA,
    DECLARATION_SYNONYM,
    DECLARATION_CLASS,
    DECLARATION_INSTANCE,
    DECLARATION_DEFAULT,
    DECLARATION_FOREIGN,
    DECLARATION_TASK_LOCAL,
    DECLARATION_PATTERN_SYNONYM,
    DECLARATION_PATTERN_SIGNATURE,
    DECLARATION_DEFERRED, /* library text not yet parsed: see Note [Deferred parsing] */
} DeclarationKind;

struct Declaration {
    DeclarationKind kind;
    Span span;
    LocatedNames names; /* what a signature, fixity, pragma, task local or deferred run is about */
    union {
        Binding *binding;
        TypeExpr *type; /* each kind of signature, and DECLARATION_TASK_LOCAL */
        Fixity fixity;
        InlinePragma inlining;
        Symbol convention;
        DataDeclaration *data;
        SynonymDeclaration *synonym;
        ClassDeclaration *class;
        InstanceDeclaration *instance;
        TypeExprs defaults;
        ForeignDeclaration *foreign;
        PatternSynonymDeclaration *pattern_synonym;
    } as;
};

/* Modules */

typedef enum { ITEM_VALUE, ITEM_TYPE, ITEM_MODULE } ItemKind;

/* One entry of an export or import list: `x`, `pattern P`, `T(..)`, `T(A, b)` or `module M`. */
typedef struct {
    ItemKind kind;
    Span span;
    Name name;
    bool has_all_children;
    LocatedNames children;
} Item;
typedef VECTOR(Item) Items;

typedef struct {
    Span span; /* of the module's name */
    Symbol module, alias;
    bool is_qualified, is_hiding, has_items;
    Items items;
} Import;
typedef VECTOR(Import *) Imports;

typedef struct {
    Symbol name; /* Null when there is no header */
    Span span;   /* of the name, or the start of the file */
    Extensions extensions;
    bool has_exports;
    Items exports;
    Imports imports;
    Declarations declarations;
} ModuleSyntax;
