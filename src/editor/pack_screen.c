/* Draws a pack, takes its input, and rates its pools one after another. */
#include "pack_desk.h"

#include "platform/folders.h"
#include "store/course_files.h"
#include "ui/theme.h"

#include <stdlib.h>

enum { GAP = 6, PADDING = 8, TITLE_HEIGHT = 34, WIDE_FROM = 720, LIST_WIDTH = 350 };
static const double WATCH_SECONDS = 0.5;

static bool awaits_rating(const PoolFacts *pool) {
    return pool->fault_count == 0 && pool->rating.progress < 1;
}

/* The one in view, or else the first; or -1. */
static int next_to_rate(const PackDesk *desk) {
    if (desk->surveyed >= 0 && awaits_rating(&desk->pools[desk->surveyed]))
        return desk->surveyed;
    for (int i = 0; i < desk->pack.maze_count; i++)
        if (awaits_rating(&desk->pools[i]))
            return i;
    return -1;
}

static void begin_rating(PackDesk *desk, int pool) {
    Buffer text = {0};
    maze_file_read(desk->pack.mazes[pool].path, &text);
    trial_start(&desk->trial, buffer_text(&text), RULES_CALM);
    desk->tried = desk->pools[pool].hash;
    desk->pools[pool].fault_count = !desk->trial.test; /* it has just been changed */
    buffer_free(&text);
}

static void tick(Screen *screen) {
    PackDesk *desk = (PackDesk *)screen;
    if (!desk->trial.is_running && next_to_rate(desk) >= 0)
        begin_rating(desk, next_to_rate(desk));
    trial_advance(&desk->trial, screen->ui->platform);
    for (int i = 0; i < desk->pack.maze_count; i++)
        if (desk->pools[i].hash == desk->tried)
            desk->pools[i].rating = trial_rating(&desk->trial);
}

static bool is_moving(const Screen *screen) {
    return next_to_rate((const PackDesk *)screen) >= 0;
}

static int step_to_move(const Ui *ui, const Event *event) {
    if (event->kind == EVENT_PAD_DOWN)
        return (event->pad_button == PAD_RIGHT_SHOULDER) - (event->pad_button == PAD_LEFT_SHOULDER);
    return event->modifiers & MODIFIER_SHIFT ? press_step(menu_press(ui, event)).row : 0;
}

static void handle(Screen *screen, const Event *event) {
    PackDesk *desk = (PackDesk *)screen;
    int step = step_to_move(screen->ui, event);
    if (step) {
        desk_follow_files(desk);
        desk_move(desk, step);
        return;
    }
    MenuAction action = menu_handle(&desk->menu, screen->ui, event).action;
    if (action == MENU_BACK)
        screen_leave(screen);
    else if (action == MENU_PICKED)
        desk_pick(desk);
}

static void draw_title(const PackDesk *desk, DrawList *list, Box box) {
    const Pack *pack = &desk->pack;
    PackName name = pack->path ? pack->name : pack_title(path_file_name(desk->folder));
    draw_box(list, box, 12, COLOUR_PANEL);
    box = box_centred(box, box.width - 24, box.height);
    draw_line_in(list, name.text, box_take_left(&box, box.width * 0.4F), TEXT_BODY, ALIGN_LEFT,
                 COLOUR_ACCENT);
    Buffer facts = {0};
    buffer_printf(&facts, "%d %s · ", pack->maze_count, pack->maze_count == 1 ? "pool" : "pools");
    buffer_append_printable(&facts, text_of(desk->folder));
    draw_line_in(list, facts.bytes, box, 13, ALIGN_RIGHT, COLOUR_TEXT_DIM);
    buffer_free(&facts);
}

static void write_values(PackDesk *desk) {
    for (MenuRow *row = desk->menu.rows; row < desk->menu.rows + desk->menu.count; row++) {
        const PoolFacts *pool = row->id < SHORE_ROW ? &desk->pools[row->id] : NULL;
        if (pool && pool->fault_count)
            snprintf(row->value, sizeof row->value, "unfinished");
        else if (pool)
            snprintf(row->value, sizeof row->value, pool->rating.has_difficulty ? "%.2f" : "…",
                     pool->rating.difficulty);
    }
}

/* One under another, they show how the pack grows harder. */
static void draw_gauges(const PackDesk *desk, DrawList *list) {
    enum { FROM_RIGHT = 138, WIDTH = 68 };
    const Menu *menu = &desk->menu;
    for (int i = 0; i < menu->shown; i++) {
        int id = menu->rows[menu->first_shown + i].id;
        Box row = {menu->box.x + menu->box.width - FROM_RIGHT,
                   menu->box.y + (float)(i * MENU_ROW_HEIGHT), WIDTH, MENU_ROW_HEIGHT};
        if (id < SHORE_ROW && desk->pools[id].rating.has_difficulty)
            marks_draw_gauge(list, desk->pools[id].rating.difficulty, box_centred(row, WIDTH, 7));
    }
}

static void draw_selected(PackDesk *desk, DrawList *list, Box box) {
    static const char *const HELP[] = {
        "A pack is a folder of mazes, which are played in order. Start a new one in the editor.",
        "Copy in a maze that you have made, or drop any maze's file on this window.",
        "A shore is a folder in the pack, and a stage of its map."};
    int id = desk_selected(desk);
    if (id >= ROW_NEW_POOL) {
        draw_box(list, box, 12, COLOUR_PANEL);
        page_paragraph(desk->screen.ui, list, HELP[id - ROW_NEW_POOL],
                       box_centred(box, box.width - 60, 100), 16, ALIGN_CENTRE, COLOUR_TEXT_DIM);
        return;
    }
    int pool = id < SHORE_ROW ? id : desk->pack.shores[id - SHORE_ROW].first;
    if (pool != desk->surveyed)
        survey_read(&desk->survey, desk->pack.mazes[pool].path);
    desk->surveyed = pool;
    survey_draw(&desk->survey, &desk->pools[pool].rating, screen_app(&desk->screen), list, box);
}

static void draw(Screen *screen, DrawList *list, float blend) {
    static const Hint HINTS[] = {{"↑ ↓", "↑ ↓", "Select"},
                                 {"Shift+↑ ↓", "LB RB", "Move"},
                                 {"Enter", "A", "Choose"},
                                 {"Esc", "B", "Leave"}};
    PackDesk *desk = (PackDesk *)screen;
    (void)blend;
    desk->trial.has_had_frame = true;
    list->background = COLOUR_SAND;
    Box page = page_begin(list), foot = box_take_bottom(&page, PAGE_FOOT);
    draw_box(list, foot, 0, COLOUR_WATER);
    page_draw_hints(screen->ui, list, HINTS, COUNT_OF(HINTS), foot);
    bool is_wide = page.width >= WIDE_FROM;
    page = box_inset(page, GAP);
    draw_title(desk, list, box_take_top(&page, TITLE_HEIGHT));
    box_take_top(&page, GAP);
    Box rows = is_wide ? box_take_left(&page, LIST_WIDTH) : box_take_top(&page, page.height / 2);
    (is_wide ? box_take_left : box_take_top)(&page, GAP);
    draw_box(list, rows, 12, COLOUR_PANEL);
    write_values(desk);
    menu_draw(&desk->menu, list, box_inset(rows, PADDING));
    draw_gauges(desk, list);
    draw_selected(desk, list, page);
}

/* While a question is up, the rows must stay as it knows them. */
static void follow_files(Screen *screen) {
    screen_wake_after(screen, WATCH_SECONDS);
    if (!screen->is_covered)
        desk_follow_files((PackDesk *)screen);
}

static void take_dropped(Screen *screen, const char *path) {
    desk_add_file((PackDesk *)screen, path);
}

static void release(Screen *screen) {
    PackDesk *desk = (PackDesk *)screen;
    trial_free(&desk->trial);
    survey_free(&desk->survey);
    menu_free(&desk->menu);
    pack_free(&desk->pack);
    drafts_free(&desk->drafts);
    free(desk->pools);
    free(desk->folder);
}

void pack_screen_open(App *app, const char *path, EditorOpener *open, MazePlayer *play) {
    static const ScreenKind KIND = {.name = "Pack editor",
                                    .event = handle,
                                    .tick = tick,
                                    .draw = draw,
                                    .moving = is_moving,
                                    .wake = follow_files,
                                    .uncovered = follow_files,
                                    .dropped = take_dropped,
                                    .close = release};
    PackDesk *desk = ui_push(&app->ui, &KIND, sizeof *desk);
    Text folder = text_of(path);
    while (folder.size > 1 && path[folder.size - 1] == '/')
        folder.size--;
    desk->folder = text_duplicate(folder);
    desk->open = open;
    desk->play = play;
    desk->drafts = drafts_open(app->user_folder, 0);
    desk_refresh(desk);
    desk_select(desk, 0);
    screen_wake_after(&desk->screen, WATCH_SECONDS);
}
