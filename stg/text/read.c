#include "stg/text/read.h"

#include "core/support/spelling.h"
#include "core/support/text.h"
#include "stg/conventions.h"
#include "stg/ir/lint.h"
#include "stg/text/scopes.h"
#include "stg/text/token.h"

#include <ctype.h>
#include <errno.h>
#include <setjmp.h>
#include <string.h>

/* Each use of a variable or a join point is a placeholder with its name, which stg/text/scopes.h replaces. */
typedef struct {
    Compiler *compiler;
    StgProgram *program;
    StgToken next;
    Span last;                                /* of the token before */
    Map constructors, foreign_calls, sources; /* by name */
    jmp_buf on_mistake;
} Reader;

/* Tokens */

[[noreturn, gnu::format(printf, 3, 4)]] static void refuse(Reader *reader, Span span, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    diagnostic_error(reader->compiler, span, "%s", text_format_list(format, arguments));
    va_end(arguments);
    longjmp(reader->on_mistake, 1);
}

static StgToken advance(Reader *reader) {
    StgToken token = reader->next;
    reader->last = token.span;
    reader->next = stg_token_at(token.span.source, token.span.end);
    if (reader->next.kind == WORD_MISTAKE) refuse(reader, reader->next.span, "%s", reader->next.text);
    return token;
}

static bool take(Reader *reader, StgTokenKind kind) {
    if (reader->next.kind != kind) return false;
    advance(reader);
    return true;
}

[[noreturn]] static void refuse_next(Reader *reader, const char *wanted) {
    Span span = reader->next.span;
    if (reader->next.kind == WORD_END)
        refuse(reader, reader->last, "the file ends here, where %s should follow", wanted);
    refuse(reader, span, "expected %s, but found `%.*s`", wanted, (int)(span.end - span.start),
           span.source->text + span.start);
}

static StgToken expect(Reader *reader, StgTokenKind kind, const char *wanted) {
    if (reader->next.kind != kind) refuse_next(reader, wanted);
    return advance(reader);
}

static void expect_keyword(Reader *reader, StgTokenKind kind) {
    if (!take(reader, kind)) refuse_next(reader, text_format("`%s`", stg_keyword_spelling(kind)));
}

static StgToken expect_name(Reader *reader, const char *wanted) {
    StgToken name = expect(reader, WORD_NAME, wanted);
    if (name.has_rep)
        refuse(reader, name.span, "only a parameter, or a variable that a case binds, has a representation");
    return name;
}

static bool line_goes_on_with(const Reader *reader, StgTokenKind kind) {
    return reader->next.kind == kind && !reader->next.starts_line;
}

/* For a word that is special in only one place. */
static bool take_word(Reader *reader, const char *word) {
    return line_goes_on_with(reader, WORD_NAME) && !strcmp(reader->next.text, word) && take(reader, WORD_NAME);
}

static void declare(Reader *reader, Map *declared, StgToken name, const void *thing) {
    if (map_get(declared, name.text)) refuse(reader, name.span, "`%s` is declared twice", name.text);
    map_put(declared, name.text, thing);
}

/* Parts of expressions */

static StgVar *read_variable(Reader *reader) {
    StgToken name = expect_name(reader, "a name");
    return stg_new_variable(name.text, REP_LAZY, name.span);
}

static StgConstructor *read_constructor(Reader *reader, const char *wanted) {
    StgToken name = expect_name(reader, wanted);
    StgConstructor *constructor = map_get(&reader->constructors, name.text);
    if (!constructor) refuse(reader, name.span, "no `data` before this declares the constructor `%s`", name.text);
    return constructor;
}

/* binders = { NAME | !NAME | NAME:REP } */
static StgVars read_binders(Reader *reader) {
    StgVars binders = {};
    while (reader->next.kind == WORD_NAME) {
        StgToken name = advance(reader);
        VECTOR_PUSH(binders, stg_new_variable(name.text, name.rep, name.span));
    }
    return binders;
}

/* atoms = { NAME | LITERAL }, on one line */
static StgAtoms read_atoms(Reader *reader) {
    StgAtoms atoms = {};
    while (line_goes_on_with(reader, WORD_NAME) || line_goes_on_with(reader, WORD_LITERAL))
        VECTOR_PUSH(atoms, reader->next.kind == WORD_NAME ? stg_variable(read_variable(reader))
                                                          : stg_literal(advance(reader).literal));
    return atoms;
}

static const Primop *read_primop(Reader *reader, const char *wanted) {
    StgToken name = expect_name(reader, wanted);
    const Primop *primop = map_get(&reader->foreign_calls, name.text);
    if (!primop) primop = primop_find(name.text);
    if (primop && !stg_is_internal(primop)) return primop;
    Spelling spelling = {.written = name.text};
    for (PrimopId id = 0; id < PRIMOP_FOREIGN; id++)
        if (!stg_is_internal(primop_get(id))) spelling_consider(&spelling, primop_get(id)->name);
    refuse(reader, name.span, "there is no primop or foreign function `%s`%s", name.text,
           spelling.best ? spelling_hint(&spelling)
                         : "\na function is applied by `call`, and a value given by `return`");
}

/* Expressions */

static StgExpr *read_expr(Reader *reader);

static StgExpr *read_block(Reader *reader) {
    expect_keyword(reader, WORD_OPEN);
    StgExpr *body = read_expr(reader);
    expect_keyword(reader, WORD_CLOSE);
    return body;
}

static Span read_origin(Reader *reader) {
    StgToken origin = advance(reader);
    Source *source = map_get(&reader->sources, origin.text);
    if (!source) refuse(reader, origin.span, "no `source` before this declares `%s`", origin.text);
    return span_in_absent_source(source, origin.position);
}

static Symbol read_convention(Reader *reader, const StgVar *function) {
    StgToken settings = advance(reader);
    const char *mistake = conventions_pragma_mistake(settings.text);
    if (mistake) refuse(reader, settings.span, "in the CONVENTION of `%s`: %s", function->name, mistake);
    return settings.text;
}

/* binding = NAME = ( function [STRING] binders [ORIGIN] block | thunk [ORIGIN] block | CONSTRUCTOR atoms ) */
static StgVar *read_binding(Reader *reader) {
    StgVar *binder = read_variable(reader);
    expect_keyword(reader, WORD_EQUALS);
    StgObjectKind kind = take(reader, WORD_FUNCTION) ? STG_FUNCTION
                         : take(reader, WORD_THUNK)  ? STG_THUNK
                                                     : STG_CONSTRUCTOR;
    StgObject *object = stg_bind(binder, kind, binder->span);
    if (kind == STG_CONSTRUCTOR) {
        object->constructor = read_constructor(reader, "`function`, `thunk` or a constructor");
        object->fields = read_atoms(reader);
        return binder;
    }
    if (kind == STG_FUNCTION && reader->next.kind == WORD_STRING) object->convention = read_convention(reader, binder);
    if (kind == STG_FUNCTION) object->parameters = read_binders(reader);
    if (reader->next.kind == WORD_ORIGIN) object->span = read_origin(reader);
    object->body = read_block(reader);
    return binder;
}

/* step = ( return | enter | call | PRIMOP ) atoms */
static StgExpr *read_step(Reader *reader, const char *wanted) {
    Span start = reader->next.span;
    StgKind kind = take(reader, WORD_RETURN)  ? STG_RETURN
                   : take(reader, WORD_ENTER) ? STG_ENTER
                   : take(reader, WORD_CALL)  ? STG_APPLY
                                              : STG_PRIMOP;
    const Primop *primop = kind == STG_PRIMOP ? read_primop(reader, wanted) : nullptr;
    StgAtoms atoms = read_atoms(reader);
    Span span = span_join(start, reader->last);
    if (kind == STG_APPLY && atoms.count < 2) refuse(reader, span, "`call` takes a function and at least one argument");
    if (kind == STG_ENTER && atoms.count != 1) refuse(reader, span, "`enter` takes one operand");
    return primop ? stg_primop(span, primop, atoms) : stg_step(kind, span, atoms);
}

/* alternative = ( CONSTRUCTOR binders | WORD | _ ) -> expr */
static StgAlternative read_alternative(Reader *reader) {
    StgAlternative alternative = {.kind = MATCH_DEFAULT};
    if (reader->next.kind == WORD_LITERAL && reader->next.literal.kind == LITERAL_WORD) {
        alternative = (StgAlternative){MATCH_LITERAL, .literal = advance(reader).literal.as.word};
    } else if (reader->next.kind == WORD_NAME && !strcmp(reader->next.text, "_")) {
        advance(reader);
    } else {
        alternative = (StgAlternative){MATCH_CONSTRUCTOR, .constructor = read_constructor(reader, "a pattern")};
        alternative.fields = read_binders(reader);
    }
    expect_keyword(reader, WORD_ARROW);
    alternative.body = read_expr(reader);
    return alternative;
}

/* case = case step of binders ( -> expr | '|' alternative | '{' { alternative } '}' ) */
static StgExpr *read_case(Reader *reader) {
    StgExpr *scrutinee = read_step(reader, "`return`, `enter`, `call` or a primop");
    expect_keyword(reader, WORD_OF);
    StgVars binders = read_binders(reader);
    Span span = span_join(scrutinee->span, reader->last);
    StgAlternatives alternatives = {};
    if (take(reader, WORD_ARROW)) {
        VECTOR_PUSH(alternatives, (StgAlternative){MATCH_DEFAULT, .body = read_expr(reader)});
    } else if (take(reader, WORD_BAR)) {
        VECTOR_PUSH(alternatives, read_alternative(reader));
    } else {
        expect(reader, WORD_OPEN, "`->`, `|` or `{`");
        while (!take(reader, WORD_CLOSE)) VECTOR_PUSH(alternatives, read_alternative(reader));
    }
    return stg_case(span, scrutinee, binders, alternatives);
}

/* let = let binding { and binding } expr */
static StgExpr *read_let(Reader *reader) {
    StgVars binders = {};
    do VECTOR_PUSH(binders, read_binding(reader));
    while (take(reader, WORD_AND));
    return stg_let(binders.items[0]->span, binders, read_expr(reader));
}

/* join = ( join point | loop point { and point } ) expr      point = NAME binders block */
static StgExpr *read_join(Reader *reader, bool is_recursive) {
    Span span = reader->next.span;
    StgJoinPoints points = {};
    do {
        Symbol name = expect_name(reader, "a name").text;
        VECTOR_PUSH(points, stg_new_join_point(name, read_binders(reader)));
        VECTOR_LAST(points)->body = read_block(reader);
    } while (is_recursive && take(reader, WORD_AND));
    return stg_join(span, is_recursive, points, read_expr(reader));
}

/* expr = let | join | case | jump NAME atoms | step */
static StgExpr *read_expr(Reader *reader) {
    if (take(reader, WORD_LET)) return read_let(reader);
    if (take(reader, WORD_JOIN)) return read_join(reader, false);
    if (take(reader, WORD_LOOP)) return read_join(reader, true);
    if (take(reader, WORD_CASE)) return read_case(reader);
    if (!take(reader, WORD_JUMP)) return read_step(reader, "an expression");
    StgToken name = expect_name(reader, "a join point");
    StgAtoms atoms = read_atoms(reader);
    return stg_jump(span_join(name.span, reader->last), stg_new_join_point(name.text, (StgVars){}), atoms);
}

/* Declarations */

/* field = lazy | evaluated | word | double | char */
static RepKind read_field(Reader *reader, StgConstructor *constructor) {
    for (RepKind rep = REP_LAZY; rep < REP_VOID; rep++)
        if (take_word(reader, rep_describe(&(Rep){.kind = rep}))) return rep;
    if (!take_word(reader, "char")) refuse_next(reader, "`lazy`, `evaluated`, `word`, `double` or `char`");
    constructor->is_character = true;
    return REP_WORD;
}

/* data NAME = CONSTRUCTOR { field } { '|' CONSTRUCTOR { field } } */
static void read_type(Reader *reader) {
    StgToken type_name = expect_name(reader, "the name of a type");
    if (reader->program->types.count == MOST_STG_TYPES) refuse(reader, type_name.span, "there are too many types");
    StgType *type = NEW(StgType);
    stg_split_name(type_name.text, &type->module, &type->name);
    VECTOR_PUSH(reader->program->types, type);
    expect_keyword(reader, WORD_EQUALS);
    do {
        StgToken name = expect_name(reader, "a constructor");
        StgConstructor *constructor =
            MAKE(StgConstructor, stg_plain_name(name.text), type, .index = type->constructors.count);
        declare(reader, &reader->constructors, name, constructor);
        while (line_goes_on_with(reader, WORD_NAME)) VECTOR_PUSH(constructor->fields, read_field(reader, constructor));
        VECTOR_PUSH(type->constructors, constructor);
    } while (take(reader, WORD_BAR));
}

static bool is_c_identifier(const char *name) {
    for (const char *at = name; *at; at++)
        if (!isalnum((unsigned char)*at) && *at != '_') return false;
    return *name && !isdigit((unsigned char)*name);
}

static bool is_c_signature(const char *letters) {
    return *letters && strspn(letters, "vfdpbhilBHIL") == strlen(letters) && !strchr(letters + 1, 'v');
}

/* foreign NAME = STRING STRING [pure] */
static void read_foreign(Reader *reader) {
    StgToken name = expect_name(reader, "a name");
    expect_keyword(reader, WORD_EQUALS);
    StgToken c_name = expect(reader, WORD_STRING, "the name of a C function, in quotes");
    if (!is_c_identifier(c_name.text)) refuse(reader, c_name.span, "this is not the name of a C function");
    StgToken signature = expect(reader, WORD_STRING, "its signature, in quotes");
    if (!is_c_signature(signature.text))
        refuse(reader, signature.span, "a signature has one of `vfdpbhilBHIL` for the result, then for each argument");
    declare(reader, &reader->foreign_calls, name,
            primop_foreign(c_name.text, signature.text, !take_word(reader, "pure")));
}

/* source NAME = STRING [library] */
static void read_source(Reader *reader) {
    StgToken name = expect_name(reader, "a name");
    expect_keyword(reader, WORD_EQUALS);
    Source *source = source_new(expect(reader, WORD_STRING, "a path, in quotes").text, "", 0);
    source->is_library = take_word(reader, "library");
    declare(reader, &reader->sources, name, source);
}

/* ( entry | failure ) NAME */
static void read_root(Reader *reader, StgVar **root) {
    if (*root) refuse(reader, reader->last, "this is declared twice");
    *root = read_variable(reader);
}

static void read_declaration(Reader *reader) {
    if (take(reader, WORD_DATA)) return read_type(reader);
    if (take(reader, WORD_FOREIGN)) return read_foreign(reader);
    if (take(reader, WORD_SOURCE)) return read_source(reader);
    if (take(reader, WORD_ENTRY)) return read_root(reader, &reader->program->main);
    if (take(reader, WORD_FAILURE)) return read_root(reader, &reader->program->failure);
    if (reader->next.kind != WORD_NAME) refuse_next(reader, "a declaration");
    VECTOR_PUSH(reader->program->globals, read_binding(reader));
}

/* A mistake of syntax ends the reading. */
static bool read_declarations(Reader *reader) {
    if (setjmp(reader->on_mistake)) return false;
    advance(reader);
    while (reader->next.kind != WORD_END) read_declaration(reader);
    return true;
}

StgProgram *stg_read_source(Compiler *compiler, Source *source) {
    Reader reader = {compiler, NEW(StgProgram), .next.span.source = source};
    StgProgram *program = reader.program;
    if (!read_declarations(&reader)) return nullptr;
    if (!program->main) program->main = stg_new_variable(symbol_intern("main"), REP_LAZY, (Span){source, 0, 0});
    return stg_resolve_scopes(compiler, program, &reader.constructors) && stg_verify(compiler, program) ? program
                                                                                                        : nullptr;
}

StgProgram *stg_read_file(Compiler *compiler, const char *path) {
    Source *source = source_read(path);
    if (!source) {
        diagnostic_error(compiler, (Span){}, "cannot read %s: %s", path, strerror(errno));
        return nullptr;
    }
    VECTOR_PUSH(compiler->sources, source);
    return stg_read_source(compiler, source);
}

bool stg_is_path(const char *path) {
    const char *extension = strrchr(path, '.');
    return extension && !strcmp(extension, ".stg");
}
