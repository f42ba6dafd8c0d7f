/* core/support/symbol.h: interned strings. Equal symbols are equal pointers, and each is also a C string. */
#pragma once

#include <stddef.h>

typedef const char *Symbol;

Symbol symbol_intern(const char *text);
Symbol symbol_intern_bytes(const char *bytes, size_t length);
[[gnu::format(printf, 1, 2)]] Symbol symbol_format(const char *format, ...);
