#include "core/types/marshal.h"

#include "core/support/text.h"
#include "core/types/build.h"
#include "core/types/constructors.h"
#include "core/types/print.h"

/* As in Primop's `c_signature`, or 0 for a type that C does not know. */
static char letter_of(Type *type) {
    static const struct {
        const char *name;
        char letter;
    } letters[] = {
        {"Int", 'l'},   {"Int8", 'b'},   {"Int16", 'h'},  {"Int32", 'i'},   {"Int64", 'l'}, {"Word", 'L'},
        {"Word8", 'B'}, {"Word16", 'H'}, {"Word32", 'I'}, {"Word64", 'L'},  {"Char", 'I'},  {"Bool", 'i'},
        {"Float", 'f'}, {"Double", 'd'}, {"Ptr", 'p'},    {"FunPtr", 'p'},  {"()", 'v'},    {"Int#", 'l'},
        {"Word#", 'L'}, {"Char#", 'I'},  {"Float#", 'f'}, {"Double#", 'd'}, {"Addr#", 'p'},
    };
    for (int depth = 0; type && type_constructor_of(type) && depth < MOST_NEWTYPES; depth++) {
        for (size_t i = 0; i < COUNT_OF(letters); i++)
            if (constructor_is_library(type_constructor_of(type), letters[i].name)) return letters[i].letter;
        type = type_unwrap_newtype(type);
    }
    return 0;
}

static char marshal(Checker *checker, Entity *entity, Type *type, bool is_result) {
    char letter = letter_of(type);
    if (letter && (is_result || letter != 'v')) return letter;
    diagnostic_error(checker->compiler, entity->span,
                     "`%s` cannot be %s of a C function\n"
                     "C takes numbers, characters, `Bool` and pointers, and newtypes of these",
                     type_describe(type), is_result ? "the result" : "an argument");
    return 'v';
}

TypedExpr *marshal_check(Checker *checker, Entity *entity, Type *type) {
    TypedExpr *expr = build_expr(TYPED_FOREIGN, entity->span, type_without_forall(type));
    if (type->kind == TYPE_FORALL && type->as.forall.context.count)
        diagnostic_error(checker->compiler, entity->span, "a C function cannot be overloaded");
    Text parameters = {};
    Type *result = expr->type;
    for (Type *parameter; type_split_function(result, &parameter, &result);)
        text_print(&parameters, "%c", marshal(checker, entity, parameter, false));
    expr->as.foreign.has_effect = type_constructor_of(result) == checker_base_type(checker, "IO");
    if (expr->as.foreign.has_effect) result = type_arguments(result).items[0];
    expr->as.foreign.c_name = entity->as.foreign->c_name;
    expr->as.foreign.c_signature =
        text_format("%c%s", marshal(checker, entity, result, true), text_string(&parameters));
    return expr;
}
