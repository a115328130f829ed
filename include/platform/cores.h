/* Work shared among the processor's cores. It needs no window. */
#pragma once

/* At least 1. */
int cores_count(void);

typedef void CoreJob(void *context, int index);

/* Calls `job` once for each index from 0 to `count` - 1, on every core at once and in no set order,
 * and returns when all are done. Each call should write only to what its index owns. */
void cores_run(CoreJob *job, void *context, int count);
