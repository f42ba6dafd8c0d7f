/* cli/system/scratch.h: a private temporary folder, which an interrupt never leaves behind. */
#pragma once

/* Fails when there is nowhere to write. Interrupts are deferred until the folder is closed. */
const char *scratch_open();
void scratch_close(const char *folder);
