#include "core/types/print.h"

#include "core/support/text.h"
#include "core/syntax/ast.h"

#include <string.h>

enum { LONGEST_DESCRIPTION = 600 };

typedef enum { POSITION_TOP, POSITION_PARAMETER, POSITION_ARGUMENT } TypePosition;

typedef struct {
    TypeNames *names;
    Text text;
} Printer;

static bool is_taken(const TypeNames *names, const char *name) {
    FOR_EACH (taken, names->names)
        if (!strcmp(taken, name)) return true;
    return false;
}

static const char *remember_name(TypeNames *names, Type *leaf, const char *name) {
    VECTOR_PUSH(names->leaves, leaf);
    VECTOR_PUSH(names->names, name);
    return name;
}

/* An unknown always has a number. So has a variable whose name is taken, and a constructor then has its module. */
static const char *leaf_name(TypeNames *names, Type *leaf) {
    FOR_INDEX (i, names->leaves)
        if (names->leaves.items[i] == leaf) return names->names.items[i];
    if (leaf->kind == TYPE_CONSTRUCTOR) {
        TypeConstructor *constructor = leaf->as.constructor;
        if (!is_taken(names, constructor->name)) return remember_name(names, leaf, constructor->name);
        return remember_name(names, leaf, text_format("%s.%s", constructor->module, constructor->name));
    }
    bool is_unknown = leaf->kind == TYPE_UNKNOWN;
    const char *stem = is_unknown ? leaf->as.unknown.name : leaf->as.variable.name;
    if (!stem) stem = "t";
    const char *name = is_unknown ? text_format("%s0", stem) : stem;
    for (int number = 1; is_taken(names, name); number++) name = text_format("%s%d", stem, number);
    return remember_name(names, leaf, name);
}

static void print_type(Printer *printer, Type *type, TypePosition position);

static void print_list(Printer *printer, const char *open, Types types, const char *close) {
    text_append(&printer->text, open);
    FOR_INDEX (i, types) {
        if (i) text_append(&printer->text, ", ");
        print_type(printer, types.items[i], POSITION_TOP);
    }
    text_append(&printer->text, close);
}

/* Prints a list or a tuple, if that is what this is. */
static bool print_bracketed(Printer *printer, TypeConstructor *constructor, Types arguments) {
    if (arguments.count != constructor->parameters.count) return false;
    if (constructor->sort == SORT_UNBOXED_TUPLE)
        print_list(printer, "(# ", arguments, " #)");
    else if (constructor->sort == SORT_STRICT_TUPLE)
        print_list(printer, "(#! ", arguments, " !#)");
    else if (constructor->is_tuple)
        print_list(printer, "(", arguments, ")");
    else if (!strcmp(constructor->name, "[]"))
        print_list(printer, "[", arguments, "]");
    else
        return false;
    return true;
}

/* Unlike type_arguments, this leaves a synonym at the head. */
static Type *written_head(Type *type, Types *arguments) {
    type = type_follow(type);
    if (type->kind == TYPE_SYNONYM) return written_head(type->as.synonym.written, arguments);
    if (type->kind != TYPE_APPLY) return type;
    Type *head = written_head(type->as.apply.function, arguments);
    VECTOR_PUSH(*arguments, type->as.apply.argument);
    return head;
}

static void print_forall(Printer *printer, TypeQuantified forall, bool shows_variables) {
    if (shows_variables && forall.variables.count) {
        text_append(&printer->text, "forall");
        FOR_EACH (variable, forall.variables) text_print(&printer->text, " %s", leaf_name(printer->names, variable));
        text_append(&printer->text, ". ");
    }
    bool is_single = forall.context.count == 1;
    if (forall.context.count) print_list(printer, is_single ? "" : "(", forall.context, is_single ? " => " : ") => ");
    print_type(printer, forall.body, POSITION_TOP);
}

static void print_application(Printer *printer, Type *head, Types arguments) {
    const char *name = leaf_name(printer->names, head);
    bool is_operator = head->kind == TYPE_CONSTRUCTOR && name[0] != '(' && name[0] != '[' && name_is_operator(name);
    text_print(&printer->text, is_operator ? "(%s)" : "%s", name);
    FOR_EACH (argument, arguments) {
        text_append(&printer->text, " ");
        print_type(printer, argument, POSITION_ARGUMENT);
    }
}

static void print_type(Printer *printer, Type *type, TypePosition position) {
    if (printer->text.length > LONGEST_DESCRIPTION) {
        text_append(&printer->text, "...");
        return;
    }
    Types arguments = {};
    Type *head = written_head(type, &arguments);
    TypeConstructor *constructor = head->kind == TYPE_CONSTRUCTOR ? head->as.constructor : nullptr;
    if (constructor && print_bracketed(printer, constructor, arguments)) return;

    bool is_function = constructor && constructor->sort == SORT_FUNCTION && arguments.count == 2;
    bool is_loose = is_function || head->kind == TYPE_FORALL;
    bool needs_parentheses = is_loose ? position != POSITION_TOP : arguments.count && position == POSITION_ARGUMENT;
    if (needs_parentheses) text_append(&printer->text, "(");
    if (is_function) {
        print_type(printer, arguments.items[0], POSITION_PARAMETER);
        text_append(&printer->text, " -> ");
        print_type(printer, arguments.items[1], POSITION_TOP);
    } else if (head->kind == TYPE_FORALL) {
        print_forall(printer, head->as.forall, printer->text.length > 0);
    } else {
        print_application(printer, head, arguments);
    }
    if (needs_parentheses) text_append(&printer->text, ")");
}

const char *type_describe_with(TypeNames *names, Type *type) {
    Printer printer = {.names = names};
    print_type(&printer, type, POSITION_TOP);
    return text_string(&printer.text);
}

const char *type_describe(Type *type) { return type_describe_with(&(TypeNames){}, type); }
