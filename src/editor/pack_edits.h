/* Changes to a pack. Its order is that of its files' names, so these number them afresh. No file is
 * ever replaced or deleted, and whenever the program might end, each maze is in some pack's folder
 * under a name that is listed. Each int is 0 or an errno value; open the pack again after either.
 */
#pragma once

#include "drafts.h"

#include "store/pack.h"

typedef struct {
    const char *folder;   /* the pack's, which need not be there yet */
    const Pack *pack;     /* all zero while it has no maze */
    const Drafts *drafts; /* they follow their mazes */
} PackEdit;

enum { NO_SHORE = -1 };

/* Adds a file that is called after `name`, at the end of a shore; with NO_SHORE, of the last. */
int pack_add_pool(const PackEdit *edit, int shore, const char *name, Text text);

/* A shore needs a pool, so it gets an empty one. */
int pack_add_shore(const PackEdit *edit, const char *name, Text first_pool);

/* `step` is -1 or 1. A pool at the end of its shore crosses to the next. Past the end of the pack,
 * nothing is done. */
int pack_move_pool(const PackEdit *edit, int pool, int step);

/* The shore with which one would change places, or NO_SHORE. The mazes at the top stay first. */
int pack_shore_beside(const Pack *pack, int shore, int step);
int pack_move_shore(const PackEdit *edit, int shore, int step);

/* Moves `count` pools of one shore to another folder. */
int pack_take_out(const PackEdit *edit, int first, int count, const char *folder);
