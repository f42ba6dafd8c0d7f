#include "core/syntax/skim.h"

#include "core/support/text.h"
#include "core/syntax/character.h"
#include "core/syntax/lexer.h"

#include <string.h>

const char *skim_to_next_declaration(const char *text) {
    while (*(text = strchrnul(text, '\n'))) {
        text++;
        if (character_at(text).class == CHARACTER_SPACE || lexer_at_line_comment(text)) continue;
        if (!text_has_prefix(text, "{-") || text[2] == '#') break;
        const char *after = lexer_skip_comment(text);
        if (!after) break;
        text = after;
    }
    return text;
}

static const char *skip_spaces(const char *text) {
    while (*text == ' ' || *text == '\n') text++;
    return text;
}

static const char *skip_identifier(const char *text) {
    while (character_at(text).class >= CHARACTER_LOWER || *text == '#') text += character_at(text).length;
    return text;
}

/* `name` or `(+)`. Returns what follows it, or null. */
static const char *skim_name(const char *text, const char **start, const char **end) {
    if (character_at(text).class == CHARACTER_LOWER) return *end = skip_identifier(*start = text);
    if (*text != '(') return nullptr;
    for (*start = *end = text + 1; character_at(*end).class == CHARACTER_SYMBOL;) *end += character_at(*end).length;
    return **end == ')' && *end > *start ? *end + 1 : nullptr;
}

/* Whether a signature starts here. Adds its names to `run`, unless that is null. */
static bool skim_signature(const char *text, SkimmedRun *run) {
    for (const char *start, *end; (text = skim_name(text, &start, &end)); text = skip_spaces(text + 1)) {
        text = skip_spaces(text);
        if (*text != ',' && !text_has_prefix(text, "::")) return false;
        if (run) VECTOR_PUSH(run->names, symbol_intern_bytes(start, (size_t)(end - start)));
        if (*text != ',') return true;
    }
    return false;
}

static bool starts_other_declaration(const char *text) {
    if (character_at(text).class != CHARACTER_LOWER || *text == '_') return false;
    Symbol word = symbol_intern_bytes(text, (size_t)(skip_identifier(text) - text));
    return lexer_is_reserved(word) || !strcmp(word, "pattern") || !strcmp(word, "tasklocal");
}

SkimmedRun skim_run(const char *text) {
    SkimmedRun run = {};
    if (!skim_signature(text, &run)) return run;
    while (*(text = skim_to_next_declaration(text))) {
        if (text_has_prefix(text, "{-")) continue;
        if (skim_signature(text, run.end ? nullptr : &run)) {
            if (run.end) break;
        } else if (starts_other_declaration(text)) {
            break;
        } else {
            run.end = skim_to_next_declaration(text);
        }
    }
    return run;
}
