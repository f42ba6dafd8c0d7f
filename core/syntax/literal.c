#include "core/syntax/literal.h"

#include "core/support/text.h"
#include "core/syntax/character.h"

#include <ctype.h>
#include <gmp.h>
#include <string.h>
#include <utf8proc.h>

enum { LAST_CHARACTER = 0x10FFFF, LARGEST_EXPONENT = 1000000 };

typedef struct {
    const char *at;
    Extensions extensions;
    const char *mistake;
} Scanner;

static void complain(Scanner *scanner, const char *mistake) {
    if (!scanner->mistake) scanner->mistake = mistake;
}

static void require(Scanner *scanner, Extension extension, const char *what) {
    if (!extension_is_on(scanner->extensions, extension))
        complain(scanner, text_format("%s needs the extension %s", what, extension_name(extension)));
}

static bool accept_hash(Scanner *scanner) {
    if (*scanner->at != '#' || !extension_is_on(scanner->extensions, EXTENSION_MAGIC_HASH)) return false;
    scanner->at++;
    return true;
}

/* Numbers */

static int digit_value(char digit) {
    if (!isxdigit((unsigned char)digit)) return 16;
    return digit <= '9' ? digit - '0' : tolower(digit) - 'a' + 10;
}

static bool at_digit(const char *text, int base) { return digit_value(text[strspn(text, "_")]) < base; }

static void scan_digits(Scanner *scanner, int base, Text *digits) {
    while (at_digit(scanner->at, base)) {
        if (*scanner->at == '_') require(scanner, EXTENSION_NUMERIC_UNDERSCORES, "an underscore in a number");
        scanner->at += strspn(scanner->at, "_");
        text_append_bytes(digits, scanner->at++, 1);
    }
}

static int base_of_letter(char letter) {
    switch (tolower((unsigned char)letter)) {
    case 'x': return 16;
    case 'o': return 8;
    case 'b': return 2;
    default: return 0;
    }
}

static int scan_base(Scanner *scanner) {
    int base = scanner->at[0] == '0' ? base_of_letter(scanner->at[1]) : 0;
    if (!base || !at_digit(scanner->at + 2, base)) return 10;
    if (base == 2) require(scanner, EXTENSION_BINARY_LITERALS, "a binary literal");
    scanner->at += 2;
    return base;
}

static Symbol to_decimal(const char *digits, int base) {
    while (digits[0] == '0' && digits[1]) digits++;
    if (base == 10) return symbol_intern(digits);
    mpz_t value;
    mpz_init_set_str(value, digits, base);
    Symbol decimal = symbol_intern(mpz_get_str(memory_allocate_raw(mpz_sizeinbase(value, 10) + 2), 10, value));
    mpz_clear(value);
    return decimal;
}

static bool scan_fraction(Scanner *scanner, Text *digits, int64_t *exponent) {
    if (scanner->at[0] != '.' || !isdigit((unsigned char)scanner->at[1])) return false;
    size_t whole_length = digits->length;
    scanner->at++;
    scan_digits(scanner, 10, digits);
    *exponent -= (int64_t)(digits->length - whole_length);
    return true;
}

static bool scan_exponent(Scanner *scanner, int64_t *exponent) {
    const char *letter = scanner->at + strspn(scanner->at, "_");
    if (*letter != 'e' && *letter != 'E') return false;
    const char *first = letter + 1 + (letter[1] == '-' || letter[1] == '+');
    if (!isdigit((unsigned char)*first)) return false;
    Text digits = {};
    scanner->at = first;
    scan_digits(scanner, 10, &digits);
    int64_t size = 0;
    for (size_t i = 0; i < digits.length && size <= LARGEST_EXPONENT; i++) size = 10 * size + digits.bytes[i] - '0';
    if (size > LARGEST_EXPONENT) complain(scanner, text_format("an exponent may be at most %d", LARGEST_EXPONENT));
    *exponent += letter[1] == '-' ? -size : size;
    return true;
}

static Constant scan_number(Scanner *scanner) {
    Text digits = {};
    int64_t exponent = 0;
    int base = scan_base(scanner);
    scan_digits(scanner, base, &digits);
    bool is_fraction = base == 10 && scan_fraction(scanner, &digits, &exponent);
    is_fraction |= base == 10 && scan_exponent(scanner, &exponent);

    static const ConstantKind kinds[2][3] = {{CONSTANT_INTEGER, CONSTANT_RAW_INT, CONSTANT_RAW_WORD},
                                             {CONSTANT_FRACTION, CONSTANT_RAW_FLOAT, CONSTANT_RAW_DOUBLE}};
    int hashes = 0;
    while (hashes < 2 && accept_hash(scanner)) hashes++;
    return (Constant){kinds[is_fraction][hashes], .as.number = {to_decimal(text_string(&digits), base), exponent}};
}

/* Characters and strings */

static uint32_t scan_numeric_escape(Scanner *scanner, int base) {
    uint32_t code = 0;
    for (; digit_value(*scanner->at) < base; scanner->at++)
        if (code <= LAST_CHARACTER) code = code * (uint32_t)base + (uint32_t)digit_value(*scanner->at);
    if (code <= LAST_CHARACTER) return code;
    complain(scanner, "this escape is beyond the last character, \\1114111");
    return 0;
}

static bool accept_text(Scanner *scanner, const char *text) {
    if (strncmp(scanner->at, text, strlen(text))) return false;
    scanner->at += strlen(text);
    return true;
}

/* After the backslash. */
static uint32_t scan_escape(Scanner *scanner) {
    static const char letters[] = "abfnrtv\\\"'", meanings[] = "\a\b\f\n\r\t\v\\\"'";
    static const char *const controls[] = {"NUL", "SOH", "STX", "ETX", "EOT", "ENQ", "ACK", "BEL", "BS",  "HT",  "LF",
                                           "VT",  "FF",  "CR",  "SO",  "SI",  "DLE", "DC1", "DC2", "DC3", "DC4", "NAK",
                                           "SYN", "ETB", "CAN", "EM",  "SUB", "ESC", "FS",  "GS",  "RS",  "US",  "SP"};
    char first = *scanner->at;
    if (first && strchr(letters, first)) return (uint32_t)meanings[strchr(letters, *scanner->at++) - letters];
    if (isdigit((unsigned char)first)) return scan_numeric_escape(scanner, 10);
    int base = base_of_letter(first);
    if (base > 2 && digit_value(scanner->at[1]) < base) {
        scanner->at++;
        return scan_numeric_escape(scanner, base);
    }
    if (first == '^' && scanner->at[1] >= '@' && scanner->at[1] <= '_') {
        scanner->at += 2;
        return (uint32_t)(scanner->at[-1] - '@');
    }
    for (uint32_t code = 0; code < COUNT_OF(controls); code++)
        if (accept_text(scanner, controls[code])) return code;
    if (accept_text(scanner, "DEL")) return 127;
    complain(scanner, "this literal has an unknown escape; a backslash itself is written `\\\\`");
    return 0;
}

static bool at_line_end(const Scanner *scanner) { return strchr("\r\n", *scanner->at) != nullptr; }

static uint32_t scan_element(Scanner *scanner) {
    Character character = character_at(scanner->at);
    scanner->at += character.length;
    if (character.class == CHARACTER_INVALID) complain(scanner, "this literal holds bytes that are not UTF-8");
    if (character.code < ' ')
        complain(scanner, "a tab or control character in a literal must be an escape, like `\\t`");
    return character.code == '\\' ? scan_escape(scanner) : character.code;
}

static Constant scan_character(Scanner *scanner) {
    scanner->at++;
    bool is_empty = at_line_end(scanner) || *scanner->at == '\'';
    uint32_t code = is_empty ? 0 : scan_element(scanner);
    if (!accept_text(scanner, "'") || is_empty)
        complain(scanner, "single quotes hold exactly one character; a string takes double quotes");
    return (Constant){accept_hash(scanner) ? CONSTANT_RAW_CHAR : CONSTANT_CHARACTER, .as.character = code};
}

/* `\&`, and white space between two backslashes, stand for nothing. */
static bool skip_gap(Scanner *scanner) {
    if (accept_text(scanner, "\\&")) return true;
    if (scanner->at[0] != '\\' || !isspace((unsigned char)scanner->at[1])) return false;
    do scanner->at++;
    while (isspace((unsigned char)*scanner->at));
    if (!accept_text(scanner, "\\")) complain(scanner, "a gap in a string must end with a backslash");
    return true;
}

static void append_character(Text *text, uint32_t code) {
    uint8_t bytes[4] = {0xC0, 0x80};
    text_append_bytes(text, (char *)bytes, code ? (size_t)utf8proc_encode_char((int32_t)code, bytes) : 2);
}

static Constant scan_string(Scanner *scanner) {
    VECTOR(uint32_t) codes = {};
    for (scanner->at++; *scanner->at != '"' && !at_line_end(scanner);)
        if (!skip_gap(scanner)) VECTOR_PUSH(codes, scan_element(scanner));
    if (!accept_text(scanner, "\"")) complain(scanner, "this string is not closed before the end of its line");

    bool is_raw = accept_hash(scanner);
    Text text = {};
    FOR_EACH (code, codes) {
        if (is_raw && code > 0xFF) complain(scanner, "a string that ends in `#` holds only characters up to \\255");
        if (is_raw)
            text_append_bytes(&text, &(char){(char)code}, 1);
        else
            append_character(&text, code);
    }
    return (Constant){is_raw ? CONSTANT_RAW_ADDRESS : CONSTANT_STRING, .as.string = {text_string(&text), text.length}};
}

ScannedLiteral literal_scan(const char *text, Extensions extensions) {
    Scanner scanner = {.at = text, .extensions = extensions};
    Constant constant = *text == '"'    ? scan_string(&scanner)
                        : *text == '\'' ? scan_character(&scanner)
                                        : scan_number(&scanner);
    return (ScannedLiteral){constant, scanner.at, scanner.mistake};
}

bool constant_is_number(Constant constant) {
    return constant.kind <= CONSTANT_FRACTION ||
           (constant.kind >= CONSTANT_RAW_INT && constant.kind <= CONSTANT_RAW_DOUBLE);
}

bool constant_is_raw(Constant constant) { return constant.kind >= CONSTANT_RAW_INT; }

Constant constant_negate(Constant constant) {
    Symbol digits = constant.as.number.digits;
    bool has_signed_zero = constant.kind == CONSTANT_RAW_FLOAT || constant.kind == CONSTANT_RAW_DOUBLE;
    if (*digits == '-')
        constant.as.number.digits = symbol_intern(digits + 1);
    else if (*digits != '0' || has_signed_zero)
        constant.as.number.digits = symbol_format("-%s", digits);
    return constant;
}
