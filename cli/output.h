/* cli/output.h: files that the user asked for. None is ever left half written, or takes the place of a source. */
#pragma once

#include "cli/invocation.h"
#include "core/support/text.h"

#include <jansson.h>
#include <sys/types.h>

/* Fails if the path is a source, or clearly cannot be written. Call it before long work. */
void output_plan(Invocation *invocation, const char *path);
/* Checks the planned paths again, for when the program's sources have become known. */
void output_spare_sources(const Invocation *invocation);
void output_write(const char *path, Text contents, mode_t mode);
/* `flags` are jansson's. */
void output_write_json(const char *path, const json_t *report, size_t flags);
