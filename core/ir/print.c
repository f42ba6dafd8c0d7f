#include "core/ir/print.h"

#include "core/support/map.h"
#include "core/support/text.h"

#include <ctype.h>
#include <float.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Deeper code is indented no further, so that the text stays linear in the size of the program. */
enum { DEEPEST_INDENT = 60 };

typedef struct {
    Map of_variable; /* CoreVar -> its name in the text */
    Map uses;        /* Symbol -> how many variables have had that name */
} Names;

typedef struct {
    FILE *out;
    Names globals, locals;
    int depth;
} Printer;

static void print_expr(Printer *printer, const CoreExpr *expr);

static void put(Printer *printer, const char *text) { fputs(text, printer->out); }

static void start_line(Printer *printer) {
    fprintf(printer->out, "\n%*s", 2 * (printer->depth < DEEPEST_INDENT ? printer->depth : DEEPEST_INDENT), "");
}

/* Names and literals */

static const char *parenthesise_operator(const char *name) {
    return name[0] && strchr("!#%&*+./<=>?@\\^|-~:$", name[0]) && !(name[0] == '$' && isalpha((unsigned char)name[1]))
               ? text_format("(%s)", name)
               : name;
}

static const char *name_of(Printer *printer, const CoreVar *variable) {
    Names *names = variable->module ? &printer->globals : &printer->locals;
    const char *name = map_get(&names->of_variable, variable);
    if (name) return name;
    uint32_t *uses = map_get(&names->uses, variable->name);
    if (!uses) {
        bool hides_global = !variable->module && map_get(&printer->globals.uses, variable->name);
        map_put(&names->uses, variable->name, uses = MAKE(uint32_t, hides_global));
    }
    name = parenthesise_operator(variable->name);
    if (*uses) name = text_format("%s~%" PRIu32, name, *uses);
    ++*uses;
    map_put(&names->of_variable, variable, name);
    return name;
}

/* The fewest digits that read back as the same number. */
static const char *describe_double(double real) {
    const char *text = nullptr;
    for (int digits = DBL_DIG; digits <= DBL_DECIMAL_DIG && (!text || strtod(text, nullptr) != real); digits++)
        text = text_format("%.*g", digits, real);
    return text_format("%s%s##", text, strpbrk(text, ".en") ? "" : ".0");
}

static const char *describe_string(const char *bytes, size_t length) {
    Text text = {};
    for (size_t i = 0; i < length; i++) {
        unsigned char byte = (unsigned char)bytes[i];
        if (byte == '"' || byte == '\\')
            text_print(&text, "\\%c", byte);
        else if (byte == '\n')
            text_append(&text, "\\n");
        else if (byte >= ' ' && byte <= '~')
            text_append_bytes(&text, bytes + i, 1);
        else
            text_print(&text, "\\%d%s", byte, i + 1 < length && isdigit((unsigned char)bytes[i + 1]) ? "\\&" : "");
    }
    return text_format("\"%s\"#", text_string(&text));
}

const char *literal_describe(Literal literal) {
    switch (literal.kind) {
    case LITERAL_WORD: return text_format("%" PRId64 "#", literal.as.word);
    case LITERAL_DOUBLE: return describe_double(literal.as.real);
    case LITERAL_INTEGER: return text_format("%sZ", literal.as.integer);
    case LITERAL_STRING: return describe_string(literal.as.string.bytes, literal.as.string.length);
    case LITERAL_VOID: return "realWorld#";
    case LITERAL_ABSENT: return "absent#";
    }
    INTERNAL_ERROR("corrupt literal kind %d", (int)literal.kind);
}

static void print_binder(Printer *printer, const CoreVar *binder) {
    put(printer, binder->rep->kind == REP_EVALUATED ? "!" : "");
    put(printer, name_of(printer, binder));
    if (!rep_is_pointer(binder->rep)) fprintf(printer->out, ":%s", rep_describe(binder->rep));
}

static void print_binders(Printer *printer, CoreVars binders, const char *separator) {
    FOR_INDEX (i, binders) {
        put(printer, i ? separator : " ");
        print_binder(printer, binders.items[i]);
    }
}

/* Expressions. Each starts where the text stands and leaves its last line open. */

static bool is_one_line(const CoreExpr *expr) {
    if (expr->kind == CORE_APPLY) return is_one_line(expr->as.apply.function);
    return expr->kind != CORE_LAMBDA && expr->kind != CORE_LET && expr->kind != CORE_JOIN && expr->kind != CORE_CASE;
}

static void print_nested(Printer *printer, const CoreExpr *expr) {
    printer->depth++;
    if (is_one_line(expr))
        put(printer, " ");
    else
        start_line(printer);
    print_expr(printer, expr);
    printer->depth--;
}

static void print_operand(Printer *printer, const CoreExpr *expr) {
    put(printer, core_is_atom(expr) ? "" : "(");
    printer->depth++;
    print_expr(printer, expr);
    printer->depth--;
    put(printer, core_is_atom(expr) ? "" : ")");
}

static void print_operands(Printer *printer, CoreExprs operands, const char *separator) {
    FOR_INDEX (i, operands) {
        put(printer, i ? separator : " ");
        print_operand(printer, operands.items[i]);
    }
}

static void print_call(Printer *printer, const char *name, CoreExprs arguments) {
    put(printer, name);
    print_operands(printer, arguments, " ");
}

static void print_tuple(Printer *printer, CoreTuple tuple) {
    put(printer, "(#");
    FOR_INDEX (i, tuple.fields) {
        bool is_evaluated = i < tuple.rep->fields.count && tuple.rep->fields.items[i]->kind == REP_EVALUATED;
        fprintf(printer->out, "%s %s", i ? "," : "", is_evaluated ? "!" : "");
        print_operand(printer, tuple.fields.items[i]);
    }
    put(printer, " #)");
}

static void print_binding(Printer *printer, CoreBinding binding) {
    const CoreExpr *value = binding.value;
    print_binder(printer, binding.binder);
    if (value->kind == CORE_LAMBDA) {
        print_binders(printer, value->as.lambda.parameters, " ");
        value = value->as.lambda.body;
    }
    put(printer, " =");
    print_nested(printer, value);
}

static void print_let(Printer *printer, const char *keyword, CoreLet let) {
    FOR_INDEX (i, let.bindings) {
        fprintf(printer->out, "%s%s ", i ? "and" : keyword, let.is_recursive && !i ? " rec" : "");
        print_binding(printer, let.bindings.items[i]);
        start_line(printer);
    }
    print_expr(printer, let.body);
}

static void print_pattern(Printer *printer, const CoreAlternative *alternative) {
    switch (alternative->kind) {
    case MATCH_CONSTRUCTOR:
        put(printer, parenthesise_operator(alternative->constructor->name));
        print_binders(printer, alternative->fields, " ");
        break;
    case MATCH_LITERAL: fprintf(printer->out, "%" PRId64 "#", alternative->literal); break;
    case MATCH_TUPLE:
        put(printer, "(#");
        print_binders(printer, alternative->fields, ", ");
        put(printer, " #)");
        break;
    case MATCH_DEFAULT: put(printer, "_"); break;
    }
    put(printer, " ->");
}

/* A lone alternative goes on at the same depth, like the next statement of a block. */
static void print_case(Printer *printer, CoreCase match) {
    put(printer, "case");
    print_nested(printer, match.scrutinee);
    if (is_one_line(match.scrutinee))
        put(printer, " ");
    else
        start_line(printer);
    put(printer, "of ");
    print_binder(printer, match.binder);
    if (match.alternatives.count == 1) {
        put(printer, "@");
        print_pattern(printer, match.alternatives.items);
        start_line(printer);
        print_expr(printer, match.alternatives.items[0].body);
        return;
    }
    if (!match.alternatives.count) put(printer, " {}");
    printer->depth++;
    FOR_EACH (alternative, match.alternatives) {
        start_line(printer);
        print_pattern(printer, &alternative);
        print_nested(printer, alternative.body);
    }
    printer->depth--;
}

static void print_expr(Printer *printer, const CoreExpr *expr) {
    switch (expr->kind) {
    case CORE_VARIABLE: put(printer, name_of(printer, expr->as.variable)); break;
    case CORE_LITERAL: put(printer, literal_describe(expr->as.literal)); break;
    case CORE_CONSTRUCT:
        print_call(printer, parenthesise_operator(expr->as.construct.constructor->name), expr->as.construct.fields);
        break;
    case CORE_TUPLE: print_tuple(printer, expr->as.tuple); break;
    case CORE_PRIMOP:
        print_call(printer, parenthesise_operator(expr->as.primop.primop->name), expr->as.primop.arguments);
        break;
    case CORE_APPLY:
        print_operand(printer, expr->as.apply.function);
        print_operands(printer, expr->as.apply.arguments, " ");
        break;
    case CORE_LAMBDA:
        put(printer, "\\");
        print_binders(printer, expr->as.lambda.parameters, " ");
        put(printer, " ->");
        print_nested(printer, expr->as.lambda.body);
        break;
    case CORE_LET: print_let(printer, "let", expr->as.let); break;
    case CORE_JOIN: print_let(printer, "join", expr->as.let); break;
    case CORE_JUMP:
        put(printer, "jump ");
        print_call(printer, name_of(printer, expr->as.jump.target), expr->as.jump.arguments);
        break;
    case CORE_CASE: print_case(printer, expr->as.match); break;
    }
}

/* The top level */

static void print_top_level(Printer *printer, CoreBinding binding) {
    const CoreVar *binder = binding.binder;
    printer->locals = (Names){};
    if (binder->inlining != INLINE_DEFAULT)
        fprintf(printer->out, "{-# %s %s #-}\n", binder->inlining == INLINE_ALWAYS ? "INLINE" : "NOINLINE",
                name_of(printer, binder));
    print_binding(printer, binding);
    put(printer, "\n");
}

void core_print(FILE *out, const CoreProgram *program, bool all) {
    Printer printer = {.out = out};
    /* The user's bindings have first pick of the names. */
    FOR_EACH (binding, program->bindings)
        if (span_is_users(binding.binder->span)) name_of(&printer, binding.binder);
    const char *separator = "";
    FOR_EACH (binding, program->bindings) {
        if (!all && !span_is_users(binding.binder->span)) continue;
        put(&printer, separator);
        print_top_level(&printer, binding);
        separator = "\n";
    }
}

void core_print_binding(FILE *out, CoreBinding binding) { print_top_level(&(Printer){.out = out}, binding); }

void core_print_expr(FILE *out, const CoreExpr *expr) {
    print_expr(&(Printer){.out = out}, expr);
    fputc('\n', out);
}
