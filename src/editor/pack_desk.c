/* What is known of the pack, kept up to date. */
#include "pack_desk.h"

#include "document.h"

#include "core/hash.h"
#include "core/memory.h"
#include "platform/folders.h"
#include "store/course_files.h"

#include <stdlib.h>
#include <string.h>

bool path_is_pack(const char *path) {
    return path && *path && (pack_is_folder(path) || (!*path_file_name(path) && !file_stamp(path)));
}

bool pack_open_to_edit(Pack *pack, const char *path, Buffer *error) {
    Buffer reason = {0};
    bool is_good = pack_open(pack, path, &reason) || !file_stamp(path) ||
                   strstr(reason.bytes, "there is no maze in this folder");
    if (!is_good)
        buffer_append(error, buffer_text(&reason));
    buffer_free(&reason);
    return is_good;
}

static PoolFacts facts_of(const PackDesk *desk, const char *path) {
    Buffer text = {0};
    maze_file_read(path, &text);
    PoolFacts facts = {.hash = document_hash_of(buffer_text(&text))};
    buffer_free(&text);
    for (int i = 0; i < desk->pack.maze_count; i++)
        if (desk->pools[i].hash == facts.hash)
            return desk->pools[i];
    Survey survey = {0};
    survey_read(&survey, path);
    text_copy(facts.name, sizeof facts.name, text_of(survey.draft.maze.name));
    facts.fault_count = survey.draft.faults.count;
    survey_free(&survey);
    return facts;
}

PackName desk_pool_name(const PackDesk *desk, int pool) {
    PackName name = pack_title(path_file_name(desk->pack.mazes[pool].path));
    if (desk->pools[pool].name[0])
        text_copy(name.text, sizeof name.text, text_of(desk->pools[pool].name));
    return name;
}

static void make_rows(PackDesk *desk) {
    Menu *menu = &desk->menu;
    menu_clear(menu);
    for (int i = 0; i < desk->pack.maze_count; i++) {
        int shore = desk->pack.mazes[i].shore;
        if (desk->pack.shores[shore].first == i)
            menu_add(menu, SHORE_ROW + shore, desk->pack.shores[shore].name.text)->starts_group =
                i > 0;
        char label[MENU_TEXT_CAPACITY];
        PackName name = desk_pool_name(desk, i);
        snprintf(label, sizeof label, "   %d  %s", i - desk->pack.shores[shore].first + 1,
                 name.text);
        menu_add(menu, i, label);
    }
    menu_add(menu, ROW_NEW_POOL, "New pool…")->starts_group = desk->pack.maze_count > 0;
    menu_add(menu, ROW_OWN_MAZE, "Add one of my mazes…");
    menu_add(menu, ROW_NEW_SHORE, "New shore…");
    menu->selected = int_min(menu->selected, menu->count - 1);
}

static uint64_t stamp_of(const PackDesk *desk) {
    uint64_t stamp = file_stamp(desk->folder);
    for (int i = 0; i < desk->pack.shore_count; i++)
        stamp = hash_number(stamp, file_stamp(desk->pack.shores[i].path));
    for (int i = 0; i < desk->pack.maze_count; i++)
        stamp = hash_number(stamp, file_stamp(desk->pack.mazes[i].path));
    return stamp;
}

void desk_refresh(PackDesk *desk) {
    Pack pack;
    Buffer error = {0};
    pack_open_to_edit(&pack, desk->folder, &error);
    ui_report(desk->screen.ui, &error);
    PoolFacts *pools = memory_allocate((size_t)pack.maze_count + 1, sizeof *pools);
    for (int i = 0; i < pack.maze_count; i++)
        pools[i] = facts_of(desk, pack.mazes[i].path);
    pack_free(&desk->pack);
    free(desk->pools);
    desk->pack = pack;
    desk->pools = pools;
    desk->stamp = stamp_of(desk);
    desk->surveyed = -1;
    make_rows(desk);
}

void desk_follow_files(PackDesk *desk) {
    if (desk->stamp != stamp_of(desk))
        desk_refresh(desk);
}

void desk_select(PackDesk *desk, int id) {
    for (int i = 0; i < desk->menu.count; i++)
        if (desk->menu.rows[i].id == id)
            desk->menu.selected = i;
}
