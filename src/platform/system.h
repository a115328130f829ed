/* What the layer asks of the system for itself. The rest of system.c is platform/files.h. */
#pragma once

#include <stdbool.h>

/* Whether Linux shows a device that could accelerate drawing. */
bool system_has_gpu(void);
