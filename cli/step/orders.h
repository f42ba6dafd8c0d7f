/* cli/step/orders.h: what can be typed at the stepper's prompt. */
#pragma once

#include "cli/step/stepper.h"

/* True if the machine is to go on. A mistake is reported, and ends nothing. */
bool orders_obey(Stepper *stepper, const char *line);
