/* cli/profile/say.h: how reports name things and write amounts. */
#pragma once

#include "cli/profile/recording.h"

/* "1.5 MB", in powers of 1024 like the sizes that options take. */
const char *say_bytes(double bytes);
/* "1,250,000" */
const char *say_count(size_t count);
/* "FILE:LINE:COLUMN" */
const char *say_position(const Origin *origin);
/* A name as the user would write it: "(:)", "Main.Lift", "mapM". */
const char *say_name(const Origin *origin);
/* Without its site: "thunk of Main.move.worn'", "Main.Lift", "frame of mapM". */
const char *say_thing(const Holding *holding);
/* Printable, and broken into indented lines that fit a terminal. */
const char *say_paragraph(const char *indent, const char *text);
/* With "?" for each byte that is not UTF-8, and for each control character but a tab or a newline. CRLF
 * becomes a newline. */
const char *say_printable(const char *text);
