#include "stg/ir/print.h"

#include "core/ir/print.h"
#include "core/support/map.h"
#include "core/support/text.h"

#include <inttypes.h>

enum { DEEPEST_INDENTATION = 40 };

typedef struct {
    Map names; /* variable or join point -> its name here */
    Map uses;  /* Symbol -> how many have had it */
} Names;

typedef struct {
    FILE *out;
    Names globals, locals;
    int depth;
} Printer;

static const char *distinct_name(Names *names, const void *thing, Symbol name) {
    const char *known = map_get(&names->names, thing);
    if (known) return known;
    uintptr_t uses = (uintptr_t)map_get(&names->uses, name);
    map_put(&names->uses, name, (void *)(uses + 1));
    map_put(&names->names, thing, known = uses ? text_format("%s_%" PRIuPTR, name, uses) : name);
    return known;
}

static const char *variable_name(Printer *printer, const StgVar *variable) {
    if (!variable->module) return distinct_name(&printer->locals, variable, variable->name);
    return distinct_name(&printer->globals, variable, symbol_format("%s.%s", variable->module, variable->name));
}

static void start_line(const Printer *printer) {
    fprintf(printer->out, "\n%*s", 2 * (printer->depth < DEEPEST_INDENTATION ? printer->depth : DEEPEST_INDENTATION),
            "");
}

static void print_binders(Printer *printer, StgVars binders) {
    FOR_EACH (binder, binders) {
        const char *rep = rep_describe(&(Rep){.kind = binder->rep});
        fprintf(printer->out, " %s%s%s", variable_name(printer, binder), binder->rep == REP_LAZY ? "" : ":",
                binder->rep == REP_LAZY ? "" : rep);
    }
}

static void print_atoms(Printer *printer, StgAtoms atoms) {
    FOR_EACH (atom, atoms)
        fprintf(printer->out, " %s",
                atom.kind == ATOM_VARIABLE  ? variable_name(printer, atom.as.variable)
                : atom.kind == ATOM_LITERAL ? literal_describe(atom.as.literal)
                                            : atom.as.constructor->name);
}

static void print_expr(Printer *printer, const StgExpr *expr);

static void print_block(Printer *printer, const StgExpr *expr) {
    printer->depth++;
    if (expr->kind > STG_JUMP)
        start_line(printer);
    else
        fputc(' ', printer->out);
    print_expr(printer, expr);
    printer->depth--;
}

static void print_object(Printer *printer, const StgVar *binder) {
    const StgObject *object = binder->object;
    fprintf(printer->out, "%s = ", variable_name(printer, binder));
    if (object->kind == STG_CONSTRUCTOR) {
        fputs(object->constructor->name, printer->out);
        print_atoms(printer, object->fields);
        return;
    }
    fputs(object->kind == STG_THUNK ? "thunk" : "function", printer->out);
    print_binders(printer, object->parameters);
    fputs(" ->", printer->out);
    print_block(printer, object->body);
}

static void print_case(Printer *printer, const StgCase *match) {
    fputs("case ", printer->out);
    print_expr(printer, match->scrutinee);
    fputs(" of", printer->out);
    print_binders(printer, match->binders);
    bool branches = match->alternatives.count > 1;
    printer->depth += branches;
    FOR_EACH (alternative, match->alternatives) {
        if (branches)
            start_line(printer);
        else
            fputc(' ', printer->out);
        if (alternative.kind == MATCH_CONSTRUCTOR) fprintf(printer->out, "| %s", alternative.constructor->name);
        if (alternative.kind == MATCH_LITERAL) fprintf(printer->out, "| %" PRId64 "#", alternative.literal);
        if (alternative.kind == MATCH_DEFAULT && branches) fputs("| _", printer->out);
        print_binders(printer, alternative.fields);
        fputs(alternative.kind == MATCH_DEFAULT && !branches ? "->" : " ->", printer->out);
        if (branches) {
            print_block(printer, alternative.body);
        } else {
            start_line(printer);
            print_expr(printer, alternative.body);
        }
    }
    printer->depth -= branches;
}

static void print_let(Printer *printer, const StgLet *let) {
    FOR_EACH (binder, let->binders) {
        fputs(binder_index ? "and " : "let ", printer->out);
        print_object(printer, binder);
        start_line(printer);
    }
    print_expr(printer, let->body);
}

static void print_join(Printer *printer, const StgJoin *join) {
    FOR_EACH (point, join->points) {
        fprintf(printer->out, "%s %s",
                point_index          ? "and"
                : join->is_recursive ? "loop"
                                     : "join",
                distinct_name(&printer->locals, point, point->name));
        print_binders(printer, point->parameters);
        fputs(" =", printer->out);
        print_block(printer, point->body);
        start_line(printer);
    }
    print_expr(printer, join->body);
}

static void print_expr(Printer *printer, const StgExpr *expr) {
    switch (expr->kind) {
    case STG_RETURN: fputs("return", printer->out); break;
    case STG_ENTER: fputs("enter", printer->out); break;
    case STG_APPLY: fputs("call", printer->out); break;
    case STG_PRIMOP: fputs(expr->as.primop->name, printer->out); break;
    case STG_JUMP:
        fprintf(printer->out, "jump %s", distinct_name(&printer->locals, expr->as.target, expr->as.target->name));
        break;
    case STG_LET: print_let(printer, &expr->as.let); break;
    case STG_JOIN: print_join(printer, &expr->as.join); break;
    case STG_CASE: print_case(printer, &expr->as.match); break;
    }
    print_atoms(printer, expr->atoms);
}

static void print_global(Printer *printer, const StgVar *global) {
    printer->locals = (Names){0};
    print_object(printer, global);
    fputs("\n\n", printer->out);
}

void stg_print_binding(FILE *out, const StgVar *binder) { print_global(&(Printer){.out = out}, binder); }

void stg_print(FILE *out, const StgProgram *program, bool all) {
    Printer printer = {.out = out};
    FOR_EACH (global, program->globals)
        if (all || stg_is_users(global)) print_global(&printer, global);
}
