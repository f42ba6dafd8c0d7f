#include "stg/ir/print.h"

#include "core/ir/print.h"
#include "core/support/map.h"
#include "core/support/text.h"
#include "stg/ir/walk.h"
#include "stg/text/token.h"

#include <inttypes.h>

enum { DEEPEST_INDENTATION = 40 };

typedef struct Names {
    const struct Names *outer; /* whose spellings these avoid */
    Map spellings;             /* a thing -> how it is written */
    Map uses;                  /* Symbol -> how many have had it */
} Names;

struct StgPrinter {
    Text text;
    Names globals, locals, others;
    bool shows_origins;
    int depth;
};

#define PRINT(...) text_print(&printer->text, __VA_ARGS__)

static const char *take_text(StgPrinter *printer) {
    const char *text = text_string(&printer->text);
    printer->text = (Text){};
    return text;
}

/* Names */

static bool is_taken(const Names *names, Symbol name) {
    return map_get(&names->uses, name) || (names->outer && is_taken(names->outer, name));
}

static const char *distinct_name(Names *names, const void *thing, Symbol name) {
    const char *known = map_get(&names->spellings, thing);
    if (known) return known;
    uintptr_t uses = (uintptr_t)map_get(&names->uses, name);
    Symbol distinct = stg_is_keyword(name) ? symbol_format("%s~%" PRIuPTR, name, ++uses) : name;
    for (uses += !uses; is_taken(names, distinct);) distinct = symbol_format("%s~%" PRIuPTR, name, ++uses);
    map_put(&names->uses, distinct, (void *)1);
    map_put(&names->uses, name, (void *)uses);
    map_put(&names->spellings, thing, known = stg_spell_name(distinct));
    return known;
}

const char *stg_printer_name(StgPrinter *printer, const StgVar *variable) {
    if (!variable->module) return distinct_name(&printer->locals, variable, variable->name);
    const char *known = map_get(&printer->globals.spellings, variable);
    if (known) return known;
    Symbol name = variable->parent ? symbol_format("%s.%s", variable->parent->name, variable->name) : variable->name;
    return distinct_name(&printer->globals, variable, symbol_format("%s.%s", variable->module, name));
}

static const char *constructor_name(StgPrinter *printer, const StgConstructor *constructor) {
    return distinct_name(&printer->globals, constructor, constructor->name);
}

static const char *point_name(StgPrinter *printer, const StgJoinPoint *point) {
    return distinct_name(&printer->locals, point, point->name);
}

static Symbol foreign_declaration(const Primop *primop) {
    return symbol_format("\"%s\" \"%s\"%s", primop->implementation, primop->c_signature,
                         primop->effect == EFFECT_STATE ? "" : " pure");
}

static const char *primop_name(StgPrinter *printer, const Primop *primop) {
    if (primop->id != PRIMOP_FOREIGN) return primop->name;
    return distinct_name(&printer->others, foreign_declaration(primop), symbol_intern(primop->implementation));
}

static const char *source_name(StgPrinter *printer, const Source *source) {
    return distinct_name(&printer->others, symbol_format("@%s", source->path),
                         symbol_intern(source->is_library ? "lib" : "user"));
}

/* Pieces of a line */

static const char *rep_name(RepKind rep) { return rep_describe(&(Rep){.kind = rep}); }

static void print_binders(StgPrinter *printer, StgVars binders) {
    FOR_EACH (binder, binders) {
        PRINT(" %s%s", binder->rep == REP_EVALUATED ? "!" : "", stg_printer_name(printer, binder));
        if (!rep_kind_is_value(binder->rep)) PRINT(":%s", rep_name(binder->rep));
    }
}

static void print_atoms(StgPrinter *printer, StgAtoms atoms) {
    FOR_EACH (atom, atoms)
        PRINT(" %s", atom.kind == ATOM_VARIABLE  ? stg_printer_name(printer, atom.as.variable)
                     : atom.kind == ATOM_LITERAL ? literal_describe(atom.as.literal)
                                                 : constructor_name(printer, atom.as.constructor));
}

static void print_pattern(StgPrinter *printer, const StgAlternative *alternative) {
    if (alternative->kind == MATCH_LITERAL)
        PRINT("%" PRId64 "#", alternative->literal);
    else
        PRINT("%s", alternative->constructor ? constructor_name(printer, alternative->constructor) : "_");
    print_binders(printer, alternative->fields);
}

static void print_object_head(StgPrinter *printer, const StgVar *binder) {
    const StgObject *object = binder->object;
    PRINT("%s = ", stg_printer_name(printer, binder));
    PRINT("%s", object->kind == STG_CONSTRUCTOR ? constructor_name(printer, object->constructor)
                : object->kind == STG_THUNK     ? "thunk"
                                                : "function");
    if (object->convention) PRINT(" %s", stg_spell_string(object->convention));
    print_binders(printer, object->parameters);
    print_atoms(printer, object->fields);
    if (!printer->shows_origins || !object->body || !object->span.source) return;
    Position position = span_position(object->span);
    PRINT(" @%s:%u:%u", source_name(printer, object->span.source), position.line, position.column);
}

static void print_point_head(StgPrinter *printer, const StgJoin *join, uint32_t index) {
    const StgJoinPoint *point = join->points.items[index];
    PRINT("%s %s", index ? "and" : join->is_recursive ? "loop" : "join", point_name(printer, point));
    print_binders(printer, point->parameters);
}

static void print_head(StgPrinter *printer, const StgExpr *expr) {
    switch (expr->kind) {
    case STG_RETURN: PRINT("return"); break;
    case STG_ENTER: PRINT("enter"); break;
    case STG_APPLY: PRINT("call"); break;
    case STG_PRIMOP: PRINT("%s", primop_name(printer, expr->as.primop)); break;
    case STG_JUMP: PRINT("jump %s", point_name(printer, expr->as.target)); break;
    case STG_LET:
        FOR_EACH (binder, expr->as.let.binders) {
            PRINT(binder_index ? " and " : "let ");
            print_object_head(printer, binder);
        }
        break;
    case STG_JOIN: print_point_head(printer, &expr->as.join, 0); break;
    case STG_CASE:
        PRINT("case ");
        print_head(printer, expr->as.match.scrutinee);
        PRINT(" of");
        print_binders(printer, expr->as.match.binders);
        break;
    }
    print_atoms(printer, expr->atoms);
}

/* Expressions */

static void print_expr(StgPrinter *printer, const StgExpr *expr);

static void start_line(StgPrinter *printer) {
    PRINT("\n%*s", 2 * (printer->depth < DEEPEST_INDENTATION ? printer->depth : DEEPEST_INDENTATION), "");
}

static void start_line_or_go_on(StgPrinter *printer, const StgExpr *expr) {
    if (expr->kind > STG_JUMP)
        start_line(printer);
    else
        PRINT(" ");
}

static void print_indented(StgPrinter *printer, const StgExpr *expr) {
    printer->depth++;
    start_line_or_go_on(printer, expr);
    print_expr(printer, expr);
    printer->depth--;
}

static void print_block(StgPrinter *printer, const StgExpr *expr) {
    PRINT(" {");
    print_indented(printer, expr);
    start_line_or_go_on(printer, expr);
    PRINT("}");
}

static void print_object(StgPrinter *printer, const StgVar *binder) {
    print_object_head(printer, binder);
    if (binder->object->body) print_block(printer, binder->object->body);
}

static void print_branches(StgPrinter *printer, StgAlternatives alternatives) {
    PRINT(" {");
    printer->depth++;
    FOR_EACH (alternative, alternatives) {
        start_line(printer);
        print_pattern(printer, &alternative);
        PRINT(" ->");
        print_indented(printer, alternative.body);
    }
    printer->depth--;
    if (alternatives.count) start_line(printer);
    PRINT("}");
}

static void print_alternatives(StgPrinter *printer, StgAlternatives alternatives) {
    if (alternatives.count != 1) return print_branches(printer, alternatives);
    if (alternatives.items[0].kind != MATCH_DEFAULT) {
        PRINT(" | ");
        print_pattern(printer, alternatives.items);
    }
    PRINT(" ->");
    start_line(printer);
    print_expr(printer, alternatives.items[0].body);
}

static void print_let(StgPrinter *printer, const StgLet *let) {
    FOR_EACH (binder, let->binders) {
        PRINT(binder_index ? "and " : "let ");
        print_object(printer, binder);
        start_line(printer);
    }
    print_expr(printer, let->body);
}

static void print_join(StgPrinter *printer, const StgJoin *join) {
    FOR_EACH (point, join->points) {
        print_point_head(printer, join, point_index);
        print_block(printer, point->body);
        start_line(printer);
    }
    print_expr(printer, join->body);
}

static void print_expr(StgPrinter *printer, const StgExpr *expr) {
    if (expr->kind == STG_LET) return print_let(printer, &expr->as.let);
    if (expr->kind == STG_JOIN) return print_join(printer, &expr->as.join);
    print_head(printer, expr);
    if (expr->kind == STG_CASE) print_alternatives(printer, expr->as.match.alternatives);
}

static const char *global_text(StgPrinter *printer, const StgVar *global) {
    printer->locals = (Names){.outer = &printer->globals};
    print_object(printer, global);
    PRINT("\n\n");
    return take_text(printer);
}

/* Declarations */

static void print_type(StgPrinter *printer, const StgType *type) {
    Symbol name = type->module ? symbol_format("%s.%s", type->module, type->name) : type->name;
    PRINT("data %s", stg_spell_name(name));
    FOR_EACH (constructor, type->constructors) {
        PRINT("%s %s",
              !constructor_index             ? " ="
              : type->constructors.count > 4 ? "\n  |"
                                             : " |",
              constructor_name(printer, constructor));
        FOR_EACH (field, constructor->fields)
            PRINT(" %s", constructor->is_character && field == REP_WORD ? "char" : rep_name(field));
    }
    PRINT("\n");
}

static void declare_source(void *context, StgVar *binder) {
    StgPrinter *printer = context;
    const Source *source = binder->object->body ? binder->object->span.source : nullptr;
    if (!source || map_get(&printer->others.spellings, symbol_format("@%s", source->path))) return;
    PRINT("source %s = %s%s\n", source_name(printer, source), stg_spell_string(source->path),
          source->is_library ? " library" : "");
}

static void declare_foreign_call(void *context, StgExpr *expr) {
    StgPrinter *printer = context;
    if (expr->kind != STG_PRIMOP || expr->as.primop->id != PRIMOP_FOREIGN) return;
    Symbol declaration = foreign_declaration(expr->as.primop);
    if (!map_get(&printer->others.spellings, declaration))
        PRINT("foreign %s = %s\n", primop_name(printer, expr->as.primop), declaration);
}

static const char *declarations_text(StgPrinter *printer, const StgProgram *program) {
    PRINT("entry %s\nfailure %s\n\n", stg_printer_name(printer, program->main),
          stg_printer_name(printer, program->failure));
    StgVisitor visitor = {declare_source, declare_foreign_call, .context = printer};
    FOR_EACH (global, program->globals) stg_walk_binding(&visitor, global);
    PRINT("\n");
    FOR_EACH (type, program->types) print_type(printer, type);
    PRINT("\n");
    return take_text(printer);
}

/* Global names are claimed first, so that no local has one. */
StgPrinter *stg_printer_new(const StgProgram *program) {
    StgPrinter *printer = NEW(StgPrinter);
    FOR_EACH (type, program->types)
        FOR_EACH (constructor, type->constructors) constructor_name(printer, constructor);
    FOR_EACH (global, program->globals) stg_printer_name(printer, global);
    return printer;
}

void stg_print(FILE *out, const StgProgram *program, bool all) {
    StgPrinter *printer = stg_printer_new(program);
    printer->shows_origins = all;
    if (all) fputs(declarations_text(printer, program), out);
    FOR_EACH (global, program->globals)
        if (stg_is_users(global)) fputs(global_text(printer, global), out);
    FOR_EACH (global, program->globals)
        if (all && !stg_is_users(global)) fputs(global_text(printer, global), out);
}

void stg_print_binding(FILE *out, const StgVar *binder) { fputs(global_text(NEW(StgPrinter), binder), out); }

/* Pieces */

void stg_printer_enter(StgPrinter *printer, const StgVar *global) { global_text(printer, global); }

const char *stg_printer_head(StgPrinter *printer, const StgExpr *expr) {
    print_head(printer, expr);
    return take_text(printer);
}

const char *stg_printer_pattern(StgPrinter *printer, const StgAlternative *alternative) {
    print_pattern(printer, alternative);
    return take_text(printer);
}

const char *stg_printer_object(StgPrinter *printer, const StgVar *binder) {
    print_object_head(printer, binder);
    return take_text(printer);
}
