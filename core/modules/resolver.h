/* core/modules/resolver.h: what the parts of name resolution share.
 * After a mistake a name's entity is null and resolution goes on; no later pass sees such a tree. */
#pragma once

#include "core/modules/namespace.h"
#include "core/support/graph.h"

typedef enum { UNRESOLVED, RESOLVED, RESOLUTION_FAILED } Progress;

/* A binding or a pattern synonym among its siblings, which are those of one block or one module. */
typedef struct Sibling {
    Vertex mentions; /* its edges lead to the siblings that it names */
    Vertex needs;    /* and these to the ones among them that have no signature */
    struct Siblings *siblings;
} Sibling;

typedef struct Siblings {
    Sibling *current; /* the one being resolved, if any */
} Siblings;

/* Library text that defines some variables. See Note [Deferred parsing]. */
typedef struct {
    const Declaration *declaration;
    Progress progress;
} DeferredRun;

/* How far an entity or an instance has got. */
typedef struct Resolution {
    Progress signature, body; /* for an instance: its head, and the indexing of its methods */
    DeferredRun *run;
    Sibling *sibling;
    Entities children; /* of a type or class: what `T(..)` means */
    Entities group;    /* of a type or class: see resolve_type_group */
    struct TypeVertices *vertices;
} Resolution;

typedef struct Local {
    Entity *entity;
    Symbol name;
    uint32_t position; /* in `Resolver.locals` */
    struct Local *hidden;
} Local;

/* The state for one top-level declaration. */
typedef struct {
    Compiler *compiler;
    Module *module;
    Map scope[2]; /* for each Space, the innermost Local of each name */
    VECTOR(Local *) locals;
    Map reported;          /* names already found not to be in scope */
    TypeBinders *implicit; /* where unbound type variables are collected, if they are allowed */
    Entities *mentioned;   /* where type constructors are collected, if anywhere */
    bool allows_wildcards;
} Resolver;

/* A scope is the locals from some position on. */
typedef uint32_t Scope;

/* scope.c */

Resolution *resolution_of(Entity *entity);
bool resolver_allows(const Resolver *resolver, Extension extension);
static inline Scope scope_open(const Resolver *resolver) { return resolver->locals.count; }
void scope_close(Resolver *resolver, Scope scope);
/* Reports a name that the scope binds already. */
void scope_bind_as(Resolver *resolver, Scope scope, Symbol name, Entity *entity);
/* Makes the local entity of a binder, and binds it. */
Entity *scope_bind(Resolver *resolver, Scope scope, EntityKind kind, Name *name, Span span);
Entity *scope_find_local(const Resolver *resolver, Space space, Name name);
/* Sets and returns the name's entity, and records the dependency on it. Null after a mistake. */
Entity *resolve_name(Resolver *resolver, Space space, Name *name, Span span);
/* Likewise, but passing over local names. */
Entity *resolve_top_name(Resolver *resolver, Space space, Name *name, Span span);
void report_duplicate(Compiler *compiler, const Entity *first, Span second);

/* fixity.c */

/* An operand is null in a section. Only expressions have `negate`. */
typedef struct {
    Space space;
    void *(*combine)(Resolver *resolver, void *left, LocatedName symbol, void *right);
    void *(*negate)(Span minus, void *operand);
} OperatorRules;
/* Resolves the operators of a chain whose operands are resolved, and builds its tree. */
void *resolve_operators(Resolver *resolver, Operations operations, const OperatorRules *rules);

/* resolve_type.c */

void resolve_type(Resolver *resolver, TypeExpr *type);
/* Closes a signature over its unbound variables. A pattern synonym's may have two contexts. */
TypeExpr *resolve_closed_type(Resolver *resolver, TypeExpr *type, bool is_pattern_synonym);
/* Returns the variables that were unbound, without binding them. */
TypeBinders resolve_open_type(Resolver *resolver, TypeExpr *type);
/* Brings resolved binders back into scope. */
void scope_add_binders(Resolver *resolver, TypeBinders binders);
/* Under ScopedTypeVariables, brings in the variables of a signature's explicit `forall`. The signature may be null. */
void scope_add_signature(Resolver *resolver, const TypeExpr *signature);
void resolve_instance_head(Resolver *resolver, InstanceDeclaration *instance);
/* Gives a type or class its group, and likewise all that it mentions. */
void resolve_type_declarations(Compiler *compiler, Entity *type);

/* resolve_pattern.c */

/* Binds the pattern's variables in `scope`, but for those that have an entity already. */
void resolve_pattern(Resolver *resolver, Scope scope, Pattern *pattern);
/* Likewise, and with a bang under the Strict extension. */
Pattern *resolve_parameter(Resolver *resolver, Scope scope, Pattern *pattern);
Pattern *pattern_make_strict(Pattern *pattern);
/* A resolved use of a name of Whnf.Base. */
Expr *resolver_call_base(Resolver *resolver, Span span, const char *name, Exprs arguments);
/* Whether it is a string that stands for a call of `fromString`. */
bool resolver_overloads(const Resolver *resolver, Constant constant);
typedef struct {
    Name *name;
    Span span;
} PatternBinder;
typedef VECTOR(PatternBinder) PatternBinders;
/* The variables of an unresolved pattern, so that a recursive scope can bind them first. */
PatternBinders pattern_binders(Resolver *resolver, Pattern *pattern);
/* The unresolved expression that builds what an unresolved pattern matches. */
Expr *pattern_to_expr(Resolver *resolver, const Pattern *pattern);

/* resolve_record.c: each turns puns and `..` into plain fields. */

void resolve_record_labels(Resolver *resolver, RecordPattern *record, Span span);
void resolve_construction(Resolver *resolver, RecordExpr *record, Span span);
void resolve_update(Resolver *resolver, UpdateExpr *update, Span span);

/* resolve_expr.c */

void resolve_expr(Resolver *resolver, Expr *expr);
void resolve_clauses(Resolver *resolver, Clauses clauses);

/* resolve_binding.c */

/* The bindings among some declarations, with the clauses of each function joined. */
Bindings collect_bindings(Compiler *compiler, Declarations declarations);
void check_clauses(Compiler *compiler, const Binding *binding);
/* The variables that a binding defines. */
PatternBinders binding_binders(Resolver *resolver, Binding *binding);
void binding_add_variable(Binding *binding, PatternBinder binder, Entity *variable);
/* Puts a signature, fixity or pragma on the entities that it names in `table`. Passes over other declarations. */
void attach_declaration(Compiler *compiler, const Declaration *declaration, const NameTable *table);
/* The signatures must be resolved. */
void resolve_binding_body(Resolver *resolver, Binding *binding);
/* Leaves the block's variables in scope. */
void resolve_block(Resolver *resolver, Block *block);
Sibling *sibling_new(Siblings *siblings, Entities entities, void *value);
/* Given the `needs` vertices of some siblings, groups the bindings that they reach. */
BindingGroups group_siblings(Vertices needs);

/* resolve.c */

void resolve_module(Compiler *compiler, Module *module);
