/* cli/output.h: files that the user asked for. None is ever left half written, or takes the place of a source. */
#pragma once

#include "cli/invocation.h"
#include "core/support/text.h"

#include <jansson.h>
#include <sys/types.h>

/* Fails if the path is a source, or clearly cannot be written. Call it before long work. */
void output_check(const Invocation *invocation, const char *path);
void output_write(const Invocation *invocation, const char *path, Text contents, mode_t mode);
/* `flags` are jansson's. */
void output_write_json(const Invocation *invocation, const char *path, const json_t *report, size_t flags);
