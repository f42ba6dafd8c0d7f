/* core/syntax/ast.h: the syntax tree. The parser builds it, and core/modules resolves it in place.
 *
 * Later passes see only resolved trees, in which:
 * - every Name has its `entity`, and each binder (of a value or of a type variable) is an Entity of its own;
 * - fixity is settled, so the kinds and members marked "parsed only" are gone;
 * - left sections, tuple sections, `\case`, puns, `{..}`, n+k patterns, overloaded strings,
 *   parallel comprehensions, Strict and StrictData are expanded;
 * - the clauses of a function are together and equally long, and signatures and pragmas are on their entities;
 * - a signature is closed: its implicit variables are bound by an outermost TYPE_EXPR_FORALL. */
#pragma once

#include "core/support/source.h"
#include "core/support/symbol.h"

typedef struct Entity Entity; /* core/modules/entity.h */
typedef struct Expr Expr;
typedef struct Pattern Pattern;
typedef struct TypeExpr TypeExpr;
typedef struct Binding Binding;
typedef struct Declaration Declaration; /* core/syntax/declaration.h */
typedef VECTOR(Entity *) Entities;
typedef VECTOR(Expr *) Exprs;
typedef VECTOR(Pattern *) Patterns;
typedef VECTOR(TypeExpr *) TypeExprs;
typedef VECTOR(Binding *) Bindings;
typedef VECTOR(Declaration *) Declarations;

typedef struct {
    Symbol qualifier; /* Null when unqualified */
    Symbol text;
    Entity *entity;
} Name;

typedef struct {
    Name name;
    Span span;
} LocatedName;
typedef VECTOR(LocatedName) LocatedNames;

typedef enum { TUPLE_BOXED, TUPLE_UNBOXED, TUPLE_STRICT } TupleForm;

/* Parsed only: one link of `a + - b * c`. The last has no operator, and a section lacks its first or last operand. */
typedef struct {
    void *operand;      /* an Expr, a Pattern or a TypeExpr */
    Span minus;         /* of a prefix minus before the operand, if there is one */
    LocatedName symbol; /* the operator after the operand */
} Operation;
typedef VECTOR(Operation) Operations;

/* Literals */

typedef enum {
    CONSTANT_INTEGER,     /* 1 */
    CONSTANT_FRACTION,    /* 1.5 */
    CONSTANT_CHARACTER,   /* 'a' */
    CONSTANT_STRING,      /* "a" */
    CONSTANT_RAW_INT,     /* 1# */
    CONSTANT_RAW_WORD,    /* 1## */
    CONSTANT_RAW_FLOAT,   /* 1.5# */
    CONSTANT_RAW_DOUBLE,  /* 1.5## */
    CONSTANT_RAW_CHAR,    /* 'a'# */
    CONSTANT_RAW_ADDRESS, /* "a"# */
} ConstantKind;

typedef struct {
    ConstantKind kind;
    union {
        /* digits * 10^exponent. The digits are decimal with no leading zero, after a `-` in a raw number or a pattern.
         * The exponent of a whole number is 0. */
        struct {
            Symbol digits;
            int64_t exponent;
        } number;
        uint32_t character;
        /* Followed by a NUL. A string is in modified UTF-8 (NUL is C0 80); a raw address holds its bytes as they are.
         */
        struct {
            const char *bytes;
            size_t length;
        } string;
    } as;
} Constant;

/* Types */

typedef enum {
    KIND_EXPR_STAR,
    KIND_EXPR_CONSTRAINT,
    KIND_EXPR_ARROW,
    KIND_EXPR_ANY /* a kind variable, or a promoted type */
} KindExprKind;

typedef struct KindExpr {
    KindExprKind kind;
    struct KindExpr *from, *to; /* KIND_EXPR_ARROW */
} KindExpr;

typedef struct {
    Name name; /* an ENTITY_TYPE_VARIABLE */
    Span span;
    KindExpr *annotation; /* may be null */
} TypeBinder;
typedef VECTOR(TypeBinder) TypeBinders;

typedef enum {
    TYPE_EXPR_VARIABLE,
    TYPE_EXPR_CONSTRUCTOR, /* a data type, synonym, class or primitive type; also a bare `[]`, `(,)` or `(->)` */
    TYPE_EXPR_PROMOTED,    /* parsed only: `'C`. It becomes a TYPE_EXPR_CONSTRUCTOR that names a data constructor. */
    TYPE_EXPR_APPLY,
    TYPE_EXPR_FUNCTION,
    TYPE_EXPR_LIST,
    TYPE_EXPR_TUPLE,  /* `()` has no fields */
    TYPE_EXPR_FORALL, /* binders, a context, or both */
    TYPE_EXPR_KINDED,
    TYPE_EXPR_WILDCARD,  /* `_`, only in a type argument */
    TYPE_EXPR_OPERATORS, /* parsed only */
} TypeExprKind;

typedef struct {
    TypeBinders binders; /* implicit ones are in order of first appearance, as type application needs */
    TypeExprs context;   /* each a class, or a synonym for constraints, applied to types */
    TypeExpr *body;
    bool is_explicit; /* written with `forall` */
} TypeForall;

struct TypeExpr {
    TypeExprKind kind;
    Span span;
    union {
        Name name; /* TYPE_EXPR_VARIABLE, TYPE_EXPR_CONSTRUCTOR and TYPE_EXPR_PROMOTED */
        struct {
            TypeExpr *function, *argument;
        } apply;
        struct {
            TypeExpr *from, *to;
        } function;
        TypeExpr *element; /* TYPE_EXPR_LIST */
        struct {
            TupleForm form;
            TypeExprs fields;
        } tuple;
        TypeForall *forall;
        struct {
            TypeExpr *type;
            KindExpr *annotation;
        } kinded;
        Operations operators;
    } as;
};

/* Patterns */

typedef enum {
    PATTERN_WILDCARD,
    PATTERN_VARIABLE,
    PATTERN_CONSTANT,
    PATTERN_CONSTRUCTOR, /* or a pattern synonym; also `[]`, `x : xs` and `()`. It has the right number of fields. */
    PATTERN_RECORD,
    PATTERN_TUPLE,
    PATTERN_LIST, /* never empty */
    PATTERN_AS,
    PATTERN_LAZY,
    PATTERN_BANG,
    PATTERN_VIEW,
    PATTERN_TYPED,
    PATTERN_OPERATORS, /* parsed only */
} PatternKind;

typedef struct {
    LocatedName label;
    uint32_t index;   /* of the field in its constructor */
    Pattern *pattern; /* parsed only: null for a pun */
} FieldPattern;

typedef struct {
    Name constructor;
    VECTOR(FieldPattern) fields; /* as written, which is the order of matching */
    bool has_wildcard;           /* parsed only */
} RecordPattern;

struct Pattern {
    PatternKind kind;
    Span span;
    union {
        Name variable;
        Constant constant;
        struct {
            Name name;
            Patterns fields;
        } constructor;
        RecordPattern *record;
        struct {
            TupleForm form;
            Patterns fields; /* at least two when boxed */
        } tuple;
        Patterns list;
        struct {
            Name variable;
            Pattern *pattern;
        } alias;        /* PATTERN_AS */
        Pattern *inner; /* PATTERN_LAZY and PATTERN_BANG */
        struct {
            Expr *function;
            Pattern *pattern;
        } view;
        struct {
            Pattern *pattern;
            TypeExpr *type;
            TypeBinders binders; /* the type variables that it brings into scope; each stands for some type */
        } typed;
        Operations operators;
    } as;
};

/* Bindings */

/* Bindings whose types must be inferred together. Mentions of a variable that has a signature do not count. */
typedef struct {
    Bindings bindings;
    void *typing; /* belongs to core/types */
} BindingGroup;
typedef VECTOR(BindingGroup *) BindingGroups;

/* Local bindings that mention one another, counting every mention: one `let` or `letrec`. */
typedef struct {
    BindingGroups groups; /* each after those whose inferred types it needs */
    bool is_recursive;
} BindingComponent;

/* The bindings of a `let` or `where`. A zeroed block is empty. */
typedef struct {
    Declarations declarations;           /* parsed only */
    VECTOR(BindingComponent) components; /* each mentions only itself and earlier ones */
} Block;

typedef enum { STATEMENT_EXPR, STATEMENT_BIND, STATEMENT_LET } StatementKind;

/* In a `do`, a comprehension or a guard. */
typedef struct {
    StatementKind kind;
    Span span;
    Pattern *pattern; /* STATEMENT_BIND */
    Expr *expr;       /* STATEMENT_EXPR and STATEMENT_BIND */
    Block *block;     /* STATEMENT_LET */
} Statement;
typedef VECTOR(Statement *) Statements;

typedef struct {
    Statements guards; /* none in `= body` */
    Expr *body;
} Guarded;
typedef VECTOR(Guarded) Guardeds;

/* An equation of a function or an alternative of a case. When its guards all fail, the next clause is tried. */
typedef struct {
    Span span;
    Patterns patterns;
    Guardeds bodies;
    Block *where; /* may be null */
} Clause;
typedef VECTOR(Clause *) Clauses;

typedef enum {
    BINDING_FUNCTION, /* also `x = e`, which is one clause with no patterns */
    BINDING_PATTERN,
} BindingKind;

struct Binding {
    BindingKind kind;
    Span span;
    Name name;           /* BINDING_FUNCTION */
    Pattern *pattern;    /* BINDING_PATTERN; an outermost PATTERN_BANG makes the binding strict */
    Clauses clauses;     /* BINDING_PATTERN has one, with no patterns */
    bool is_strict;      /* `!x = e`, which is a BINDING_FUNCTION */
    Entities variables;  /* all that it binds */
    BindingGroup *group; /* Null for a method or the builder of a pattern synonym */
};

/* Expressions */

typedef enum {
    EXPR_NAME, /* any value: a variable, constructor, method, field, primop, ...; also `[]`, `()` and `(,)` */
    EXPR_CONSTANT,
    EXPR_APPLY,         /* also `a + b`, and `(a +)` */
    EXPR_TYPE_ARGUMENT, /* `@t`, only as an argument of EXPR_APPLY */
    EXPR_NEGATE,
    EXPR_RIGHT_SECTION,
    EXPR_LAMBDA, /* one clause, or for `\case` any number, each of one pattern */
    EXPR_LET,
    EXPR_IF,
    EXPR_MULTI_IF,
    EXPR_CASE,
    EXPR_DO, /* the last statement is a STATEMENT_EXPR */
    EXPR_TUPLE,
    EXPR_LIST, /* never empty */
    EXPR_RANGE,
    EXPR_COMPREHENSION,
    EXPR_RECORD,
    EXPR_UPDATE,
    EXPR_TYPED,
    EXPR_OPERATORS, /* parsed only */
} ExprKind;

typedef struct {
    LocatedName label;
    uint32_t index; /* EXPR_RECORD: of the field in its constructor */
    Expr *value;    /* parsed only: null for a pun */
} FieldValue;
typedef VECTOR(FieldValue) FieldValues;

/* No field is given twice, and no strict one is left out. */
typedef struct {
    Name constructor;
    FieldValues fields;
    bool has_wildcard; /* parsed only */
} RecordExpr;

typedef struct {
    Expr *record;
    FieldValues fields;
    Entities constructors; /* those that have all the fields, at least one; or one pattern synonym */
} UpdateExpr;

struct Expr {
    ExprKind kind;
    Span span;
    union {
        Name name;
        Constant constant;
        struct {
            Expr *function; /* may itself be an application: `(f x) y` */
            Exprs arguments;
        } apply;
        TypeExpr *type_argument;
        Expr *negated;
        struct {
            Expr *function, *operand;
        } section;
        Clauses lambda;
        struct {
            Block *block;
            Expr *body;
        } let;
        struct {
            Expr *condition, *consequent, *alternative;
        } conditional;
        Guardeds multi_if;
        struct {
            Expr *scrutinee;
            Clauses clauses; /* may be none */
        } match;
        Statements statements; /* EXPR_DO */
        struct {
            TupleForm form;
            Exprs fields; /* at least two when boxed; parsed only: null in a section */
        } tuple;
        Exprs list;
        struct {
            Expr *from, *then, *to; /* the last two may be null */
        } range;
        struct {
            Expr *element;
            Statements statements;
            VECTOR(Statements) parallel; /* parsed only: those after each further bar */
        } comprehension;
        RecordExpr *record;
        UpdateExpr *update;
        struct {
            Expr *expr;
            TypeExpr *type; /* closed, like a signature */
        } typed;
        Operations operators;
    } as;
};

/* Constructors. Given resolved parts they make resolved trees; see also core/modules/entity.h for names and binders. */

/* This leaves `as` to the caller. */
TypeExpr *type_expr_new(TypeExprKind kind, Span span);

Constant constant_integer(int64_t value);
Constant constant_raw_int(int64_t value);
/* The text is in UTF-8. */
Constant constant_string(const char *text);

Expr *expr_name(Span span, Name name);
Expr *expr_constant(Span span, Constant constant);
/* With no arguments, the function itself. */
Expr *expr_apply(Span span, Expr *function, Exprs arguments);
Expr *expr_lambda(Span span, Patterns patterns, Expr *body);
Expr *expr_if(Span span, Expr *condition, Expr *consequent, Expr *alternative);
Expr *expr_case(Span span, Expr *scrutinee, Clauses clauses);
Expr *expr_do(Span span, Statements statements);
Expr *expr_tuple(Span span, TupleForm form, Exprs fields);
Expr *expr_list(Span span, Exprs elements);
Expr *expr_comprehension(Span span, Expr *element, Statements statements);

Pattern *pattern_wildcard(Span span);
Pattern *pattern_variable(Span span, Name variable);
Pattern *pattern_constant(Span span, Constant constant);
Pattern *pattern_constructor(Span span, Name constructor, Patterns fields);
Pattern *pattern_tuple(Span span, TupleForm form, Patterns fields);
/* PATTERN_LAZY or PATTERN_BANG */
Pattern *pattern_wrap(PatternKind kind, Span span, Pattern *inner);

TypeExpr *type_expr_name(TypeExprKind kind, Span span, Name name);
TypeExpr *type_expr_apply(TypeExpr *function, TypeExpr *argument);
TypeExpr *type_expr_function(TypeExpr *from, TypeExpr *to);
TypeExpr *type_expr_forall(Span span, TypeForall forall);
/* The `f` of `f a b`. Pushes a and b onto `arguments`, unless that is null. */
TypeExpr *type_expr_head(TypeExpr *type, TypeExprs *arguments);

Statement *statement_expr(Expr *expr);
Statement *statement_bind(Span span, Pattern *pattern, Expr *expr);
/* patterns = body */
Clause *clause_new(Span span, Patterns patterns, Expr *body);
Binding *binding_function(Span span, Name name, Clauses clauses);

/* "M.x" or "x" */
const char *name_describe(Name name);
/* Whether a name is made of symbols, like `+` and `:|`. */
bool name_is_operator(Symbol text);
/* Whether a name is a constructor's, like `Just` and `:|`. */
bool name_is_constructor(Symbol text);
