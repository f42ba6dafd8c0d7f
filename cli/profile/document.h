/* cli/profile/document.h: a whole profile as JSON, which --json writes, --against reads and the page shows. */
#pragma once

#include "cli/profile/breakdown.h"

#include <jansson.h>

json_t *document_make(const Recording *recording, const char *command, const Breakdown *first);
/* Fails unless the file holds such a report. */
json_t *document_read(const char *path);
/* One page that needs no other file. `baseline` may be null. */
Text document_page(json_t *report, json_t *baseline);
