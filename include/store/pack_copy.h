/* Adding a pack to the user's own. */
#pragma once

#include "store/pack.h"

/* Copies a pack's mazes into a new folder in `mazes_folder`, under its own name or that with a
 * number: nothing is ever replaced. If it is there already, the same in every maze, it is not
 * copied again. Returns the folder's path, to be released with free(); or NULL, with the reason
 * appended to `error` and no maze left behind. */
char *pack_copy(const Pack *pack, const char *mazes_folder, Buffer *error);
