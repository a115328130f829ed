/* From a Launch to its first screen. */
#pragma once

#include "app/app.h"

/* Opens the window and the launch's first screen. Returns NULL, and appends the reason to `error`,
 * if it cannot. `clock` is all zero but in tests. Close it with app_close(). */
App *launch_open(const Launch *launch, Clock clock, Buffer *error);

/* Opens the window and runs until it is closed. Returns the exit status. A maze or replay that
 * cannot be used is explained on standard error before any window opens. */
int launch_run(const Launch *launch);
