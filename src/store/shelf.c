#include "store/shelf.h"

#include "core/memory.h"
#include "platform/folders.h"
#include "store/course_files.h"
#include "store/journey.h"

#include <stdlib.h>
#include <string.h>

static bool is_one_maze(CourseChoice choice) {
    return !choice.tour && !choice.endless;
}

static void describe_pack(ShelfItem *item) {
    const char *path = item->choice.path;
    Pack pack;
    Buffer error = {0};
    PackName name = pack_open(&pack, path, &error) ? pack.name : pack_title(path_file_name(path));
    text_copy(item->name, sizeof item->name, text_of(name.text));
    item->problem = problem_from(&error, path);
    buffer_free(&error);
    pack_free(&pack);
}

void shelf_item_describe(ShelfItem *item, const char *data_folder) {
    if (item->is_described)
        return;
    item->is_described = true;
    if (item->is_pack) {
        describe_pack(item);
        return;
    }
    CourseChoice choice = item->choice;
    const char *name = choice.tour      ? "Tour"
                       : choice.endless ? "Endless"
                       : choice.path    ? path_file_name(choice.path)
                                        : "Standard maze";
    CourseSource source;
    Buffer error = {0};
    Buffer printable = {0};
    if (course_source_load(&source, choice, data_folder, &error)) {
        item->identity = course_identity(&source.course);
        if (is_one_maze(choice) && source.course.mazes[0]->maze.name[0])
            name = source.course.mazes[0]->maze.name;
    }
    item->problem = problem_from(&error, choice.path);
    buffer_append_printable(&printable, text_of(name));
    text_copy(item->name, sizeof item->name, buffer_text(&printable));
    buffer_free(&printable);
    buffer_free(&error);
    course_source_free(&source);
}

/* The shelf takes the path over. */
static void add(Shelf *shelf, CourseChoice choice, const char *origin) {
    shelf->items =
        memory_reserve(shelf->items, &shelf->capacity, (size_t)shelf->count + 1, sizeof(ShelfItem));
    shelf->items[shelf->count++] = (ShelfItem){.choice = choice, .origin = origin};
}

static int find(const Shelf *shelf, CourseChoice choice) {
    for (int i = 0; i < shelf->count; i++) {
        CourseChoice known = shelf->items[i].choice;
        if (known.tour == choice.tour && known.endless == choice.endless &&
            (!known.path || !choice.path || strcmp(known.path, choice.path) == 0))
            return i;
    }
    return -1;
}

static void add_folder(Shelf *shelf, const char *parent, const char *name, const char *origin) {
    char *folder = path_join(parent, name);
    FolderListing listing = {0};
    folder_list(folder, &listing);
    for (size_t i = 0; i < listing.count; i++) {
        const char *extension = strrchr(listing.names[i], '.');
        char *path = path_join(folder, listing.names[i]);
        bool is_standard = strcmp(path, shelf->items[0].choice.path) == 0;
        if (extension && text_is(text_of(extension), ".txt") && !is_standard)
            add(shelf, (CourseChoice){.path = path}, origin);
        else
            free(path);
    }
    folder_listing_free(&listing);
    free(folder);
}

Shelf shelf_make(const char *data_folder, const char *user_folder, CourseChoice current) {
    Shelf shelf = {0};
    add(&shelf, (CourseChoice){.path = standard_maze_path(data_folder)}, "");
    add_folder(&shelf, data_folder, "levels", "");
    add(&shelf, (CourseChoice){.tour = true}, "");
    add(&shelf, (CourseChoice){.endless = true}, "");
    if (user_folder)
        add_folder(&shelf, user_folder, "mazes", "yours");
    shelf.current = find(&shelf, current);
    if (shelf.current < 0 && current.path) {
        shelf.current = shelf.count;
        add(&shelf, (CourseChoice){.path = text_duplicate(text_of(current.path))}, "opened");
    }
    return shelf;
}

static void add_pack(Shelf *shelf, char *path, const char *origin) {
    add(shelf, (CourseChoice){.path = path}, origin);
    shelf->items[shelf->count - 1].is_pack = true;
}

void shelf_add_packs(Shelf *shelf, const char *data_folder, const char *user_folder) {
    char *journey = journey_path(data_folder);
    if (file_stamp(journey))
        add_pack(shelf, journey, "pack");
    else
        free(journey);
    if (!user_folder)
        return;
    char *folder = path_join(user_folder, "mazes");
    FolderListing listing = {0};
    folder_list_folders(folder, &listing);
    folder_listing_sort_naturally(&listing);
    for (size_t i = 0; i < listing.count; i++)
        add_pack(shelf, path_join(folder, listing.names[i]), "your pack");
    folder_listing_free(&listing);
    free(folder);
}

void shelf_free(Shelf *shelf) {
    for (int i = 0; i < shelf->count; i++)
        free((char *)shelf->items[i].choice.path);
    free(shelf->items);
    *shelf = (Shelf){0};
}
