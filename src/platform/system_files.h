/* What files.c builds on. Each system has these, and the rest of platform/files.h. */
#pragma once

#include "platform/files.h"

enum { MOST_NAMES_TRIED = 10000 };

/* Where a link leads, or the path itself; NULL if links go round. Release it with free(). */
char *system_follow_links(const char *path);

/* As file_save(), following no link. With no content it stops short of changing anything. */
int system_save(const char *target, const Text *content, SaveMode mode);

/* Gives a file a second name, or EEXIST. Where it cannot have two, it may lose the first. */
int system_add_name(const char *from, const char *to);

typedef void NameTaker(void *context, const char *name);

/* Passes on the name of each folder in it, or of each plain file, in any order. */
int system_list_folder(const char *path, bool folders, NameTaker *take, void *context);

/* Makes the file if need be, and holds it against all others; or EBUSY at once. */
int system_lock(const char *path, int *descriptor);

/* The same for a file that goes when it is released. */
int system_claim(const char *marker, int *descriptor);
void system_release(const char *marker, int descriptor);
