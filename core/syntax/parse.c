/* core/syntax/parse.c: whole files, with their headers, exports and imports. */
#include "core/syntax/parse.h"

#include "core/syntax/parser.h"
#include "core/syntax/preprocess.h"

static Symbol parse_module_name(Parser *parser) {
    if (parser->kind != TOKEN_CONSTRUCTOR) parser_expected(parser, "the name of a module");
    return symbol_intern(name_describe(parse_name(parser, TOKEN_CONSTRUCTOR).name));
}

static LocatedName parse_any_name(Parser *parser) {
    return parse_name(parser, parser_at_name(parser, TOKEN_CONSTRUCTOR) ? TOKEN_CONSTRUCTOR : TOKEN_VARIABLE);
}

/* ( (name | ..), ... ) */
static void parse_children(Parser *parser, Item *item) {
    const Token *opener = parser_advance(parser);
    while (parser->kind != TOKEN_CLOSE_PAREN) {
        if (parser_accept(parser, TOKEN_DOT_DOT))
            item->has_all_children = true;
        else
            VECTOR_PUSH(item->children, parse_any_name(parser));
        if (!parser_accept(parser, TOKEN_COMMA)) break;
    }
    parser_close(parser, opener);
}

/* item: module Name | pattern Name | variable | [type] Name [children] */
static Item parse_item(Parser *parser, bool is_export) {
    const Token *first = parser->token;
    Item item = {.kind = ITEM_VALUE};
    if (is_export && parser_accept(parser, TOKEN_MODULE)) {
        item.kind = ITEM_MODULE;
        item.name.text = parse_module_name(parser);
    } else if (parser_at_word(parser, "pattern") &&
               (first[1].kind == TOKEN_CONSTRUCTOR || first[1].kind == TOKEN_OPEN_PAREN)) {
        parser_require(parser, EXTENSION_PATTERN_SYNONYMS, "`pattern` in a list of names");
        parser_advance(parser);
        item.name = parse_name(parser, TOKEN_CONSTRUCTOR).name;
    } else {
        if (parser_accept(parser, TOKEN_TYPE) || parser_at_name(parser, TOKEN_CONSTRUCTOR)) item.kind = ITEM_TYPE;
        item.name = parse_any_name(parser).name;
        if (item.kind == ITEM_TYPE && parser->kind == TOKEN_OPEN_PAREN) parse_children(parser, &item);
    }
    item.span = parser_span_from(parser, first);
    return item;
}

/* ( item, ... ), where spare commas do no harm */
static Items parse_item_list(Parser *parser, bool is_export) {
    const Token *opener = parser_expect(parser, TOKEN_OPEN_PAREN);
    Items items = {};
    do
        if (parser->kind != TOKEN_COMMA && parser->kind != TOKEN_CLOSE_PAREN)
            VECTOR_PUSH(items, parse_item(parser, is_export));
    while (parser_accept(parser, TOKEN_COMMA));
    parser_close(parser, opener);
    return items;
}

/* import [qualified] [package] Name [qualified] [as Name] [[hiding] items] */
static Import *parse_import(Parser *parser) {
    parser_advance(parser);
    parser_accept_word(parser, "safe");
    Import *import = MAKE(Import, .is_qualified = parser_accept_word(parser, "qualified"));
    if (parser->kind == TOKEN_CONSTANT && parser->token->as.constant->kind == CONSTANT_STRING) {
        parser_require(parser, EXTENSION_PACKAGE_IMPORTS, "the name of a package");
        parser_advance(parser);
    }
    import->span = parser_span_of(parser, parser->token);
    import->alias = import->module = parse_module_name(parser);
    if (parser_at_word(parser, "qualified")) {
        parser_require(parser, EXTENSION_IMPORT_QUALIFIED_POST, "`qualified` after the module's name");
        import->is_qualified = parser_advance(parser);
    }
    if (parser_accept_word(parser, "as")) import->alias = parse_module_name(parser);
    import->is_hiding = parser_accept_word(parser, "hiding");
    import->has_items = import->is_hiding || parser->kind == TOKEN_OPEN_PAREN;
    if (import->has_items) import->items = parse_item_list(parser, false);
    return import;
}

static void parse_top_item(Parser *parser, void *results) {
    ModuleSyntax *module = results;
    if (parser->kind != TOKEN_IMPORT)
        parse_top_declaration(parser, &module->declarations);
    else if (!module->declarations.count)
        VECTOR_PUSH(module->imports, parse_import(parser));
    else
        parser_fail(parser, parser_span_of(parser, parser->token), "imports must come before all declarations");
}

/* file: [module Name [items] where] block */
static void parse_file(Parser *parser, void *results) {
    ModuleSyntax *module = results;
    if (parser_accept(parser, TOKEN_MODULE)) {
        module->span = parser_span_of(parser, parser->token);
        module->name = parse_module_name(parser);
        module->has_exports = parser->kind == TOKEN_OPEN_PAREN;
        if (module->has_exports) module->exports = parse_item_list(parser, true);
        parser_expect(parser, TOKEN_WHERE);
    }
    parse_block(parser, BLOCK_TOP, parse_top_item, module);
}

/* Whether all of the span parses without a mistake. */
static bool parse_span(Compiler *compiler, Span span, Extensions extensions, bool defers, ItemParser *parse,
                       void *results) {
    uint32_t errors = compiler->errors.count;
    Parser parser = parser_new(compiler, span, extensions, defers);
    jmp_buf recovery;
    parser.recovery = &recovery;
    if (setjmp(recovery)) return false;
    parse(&parser, results);
    if (parser.kind != TOKEN_END) parser_expected(&parser, nullptr);
    return compiler->errors.count == errors;
}

static Span whole_span(Source *source) { return (Span){source, 0, (uint32_t)source->length}; }

ModuleSyntax *parse_lone_module(Compiler *compiler, Source *source, Extensions extensions) {
    ModuleSyntax *module = MAKE(ModuleSyntax, .span.source = source, .extensions = extensions);
    return parse_span(compiler, whole_span(source), extensions, source->is_library, parse_file, module) ? module
                                                                                                        : nullptr;
}

ModuleSyntax *parse_module(Compiler *compiler, Source *source) {
    Extensions extensions = 0;
    source = preprocess_source(compiler, source, &extensions);
    return source ? parse_lone_module(compiler, source, extensions) : nullptr;
}

static void parse_value_block(Parser *parser, void *results) {
    parse_block(parser, BLOCK_TOP, parse_value_declaration, results);
}

Declarations parse_deferred(Compiler *compiler, Span span, Extensions extensions) {
    Declarations declarations = {};
    parse_span(compiler, span, extensions, false, parse_value_block, &declarations);
    return declarations;
}

static void parse_type_into(Parser *parser, void *result) { *(TypeExpr **)result = parse_type(parser); }

TypeExpr *parse_lone_type(Compiler *compiler, Source *source, Extensions extensions) {
    TypeExpr *type;
    return parse_span(compiler, whole_span(source), extensions, false, parse_type_into, &type) ? type : nullptr;
}

static void parse_statement_into(Parser *parser, void *result) { *(Statement **)result = parse_statement(parser); }

Statement *parse_lone_statement(Compiler *compiler, Source *source, Extensions extensions) {
    Statement *statement;
    bool is_parsed = parse_span(compiler, whole_span(source), extensions, false, parse_statement_into, &statement);
    return is_parsed ? statement : nullptr;
}
