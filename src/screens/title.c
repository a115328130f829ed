/* The title: the logo, the hunters and the main menu. Left alone, it shows the bot playing. */
#include "screens/screens.h"

#include "game/pilot.h"
#include "platform/folders.h"
#include "screens/journey.h"
#include "store/course_files.h"
#include "title_art.h"
#include "ui/menu.h"
#include "ui/theme.h"

#include <stdlib.h>
#include <string.h>

enum { IDLE_SECONDS = 20, SHOW_TICKS = 60 * TICKS_PER_SECOND, SHOWS_MOST = 2 /* unwatched */ };
enum { GAP = 10, WIDE_PAGE = 720, MENU_WIDTH = 290, MENU_PADDING = 8 };
enum {
    ROW_JOURNEY,
    ROW_PLAY,
    ROW_DAILY,
    ROW_TOGETHER,
    ROW_MAZES,
    ROW_SETUP,
    ROW_SCORES,
    ROW_SETTINGS,
    ROW_HELP,
    ROW_QUIT,
    ROW_COUNT
};

static const Music TUNE = {"title", MUSIC_BASE | MUSIC_TIDE, .for_menus = true};

typedef struct {
    Screen screen;
    Menu menu;

    bool showing;
    int shows; /* since anybody was last there */
    CourseSource source;
    Game game;
    Pilot bot;
} Title;

static void stop_show(Screen *screen) {
    Title *self = (Title *)screen;
    self->showing = false;
    course_source_free(&self->source);
    pilot_free(&self->bot);
    screen_wake_after(screen, -1);
}

static void wait_idle(Screen *screen) {
    stop_show(screen);
    if (((Title *)screen)->shows < SHOWS_MOST)
        screen_wake_after(screen, IDLE_SECONDS);
    sound_set_music(platform_sound(screen->ui->platform), TUNE);
}

static void start_show(Screen *screen) {
    Title *self = (Title *)screen;
    App *app = screen_app(screen);
    Buffer unused = {0}; /* Play explains a bad maze, if it is asked to */
    self->showing =
        course_source_load(&self->source, app_course_choice(app), app->data_folder, &unused);
    buffer_free(&unused);
    if (!self->showing)
        return;
    self->shows++;
    GameOptions options = game_default_options();
    options.seed = random_next(&app->seeds);
    self->bot = pilot_make(PILOT_BOT, options.seed);
    game_start(&self->game, &self->source.course, &options);
    platform_set_speed(app->ui.platform, (double)app->settings.speed / SPEED_NORMAL);
}

static void tick(Screen *screen) {
    Title *self = (Title *)screen;
    Course *course = &self->source.course;
    Input input = pilot_input(&self->bot, &self->game, course);
    game_step(&self->game, course, &input);
    if (self->game.tick >= SHOW_TICKS || game_phase(&self->game) == PHASE_OVER)
        wait_idle(screen);
}

static bool is_moving(const Screen *screen) {
    return ((const Title *)screen)->showing;
}

static void play_chosen(App *app) {
    play_choice(app, app_course_choice(app));
}

static void show_scores(App *app) {
    high_scores_open(app, app_course_choice(app), app_game_options(app).rules, NULL);
}

static void quit(App *app) {
    ui_close_screens(&app->ui);
}

static const struct {
    const char *label;
    void (*open)(App *app);
    bool starts_group;
} ROWS[ROW_COUNT] = {
    [ROW_JOURNEY] = {"Start the journey", own_journey_open, false},
    [ROW_PLAY] = {"Home Pool", play_chosen, false},
    [ROW_DAILY] = {"Daily pool", daily_open, false},
    [ROW_TOGETHER] = {"Play together", together_open, false},
    [ROW_MAZES] = {"Mazes", maze_list_open, true},
    [ROW_SETUP] = {"Game set-up", setup_open, false},
    [ROW_SCORES] = {"High scores", show_scores, false},
    [ROW_SETTINGS] = {"Settings", settings_open, true},
    [ROW_HELP] = {"Help", help_open, false},
    [ROW_QUIT] = {"Quit", quit, false},
};

static bool has_set_out(const PoolProgress *progress) {
    for (size_t i = 0; i < progress->count; i++)
        if (progress->records[i].pack == PACK_OF_JOURNEY && progress->records[i].earned.shells)
            return true;
    return false;
}

/* What was last chosen takes Home Pool's place. It goes by its file, which may be a pipe. */
static void name_choice(const App *app, MenuRow *row) {
    const Launch *launch = &app->launch;
    char *home = standard_maze_path(app->data_folder);
    if (launch->tour || launch->endless)
        text_copy(row->label, sizeof row->label, text_of(launch->tour ? "Tour" : "Endless"));
    else if (launch->path && strcmp(launch->path, home) != 0)
        text_copy(row->label, sizeof row->label,
                  text_of(pack_title(path_file_name(launch->path)).text));
    text_copy(row->value, sizeof row->value, text_of(launch->practice ? "Practice" : ""));
    free(home);
}

/* An installation without the journey has no row for it. */
static void come_back(Screen *screen) {
    Title *self = (Title *)screen;
    const App *app = screen_app(screen);
    char *journey = journey_path(app->data_folder);
    menu_clear(&self->menu);
    for (int id = file_stamp(journey) ? ROW_JOURNEY : ROW_PLAY; id < ROW_COUNT; id++) {
        bool continues = id == ROW_JOURNEY && has_set_out(&app->progress);
        MenuRow *row =
            menu_add(&self->menu, id, continues ? "Continue the journey" : ROWS[id].label);
        row->starts_group = ROWS[id].starts_group;
        if (id == ROW_PLAY)
            name_choice(app, row);
    }
    free(journey);
    self->shows = 0;
    wait_idle(screen);
}

/* Enter during the show plays: it never picks a row that only opens a menu, or quits. */
static void handle(Screen *screen, const Event *event) {
    Title *self = (Title *)screen;
    Menu *menu = &self->menu;
    bool was_showing = self->showing;
    self->shows = 0;
    wait_idle(screen);
    if (was_showing) {
        int id = menu->rows[menu->selected].id;
        if (menu_press(screen->ui, event) == PRESS_CONFIRM)
            ROWS[id == ROW_PLAY ? id : menu->rows[0].id].open(screen_app(screen));
        return;
    }
    MenuChoice choice = menu_handle(menu, screen->ui, event);
    if (choice.action == MENU_PICKED)
        ROWS[choice.id].open(screen_app(screen));
    else if (choice.action == MENU_BACK)
        menu->selected = menu->count - 1;
}

static void draw_show(Title *self, DrawList *list, float blend) {
    static const Hint HINTS[] = {{"Enter", "A", "Play"}, {"Esc", "B", "Menu"}};
    App *app = screen_app(&self->screen);
    SceneOptions options = app_scene_options(app);
    options.mode = "Skitterpool · The computer is playing";
    Box page = page_begin(list);
    Box foot = box_take_bottom(&page, PAGE_FOOT);
    scene_draw_above(list, foot, &self->game, &self->source.course, &options, blend);
    draw_box(list, foot, 0, COLOUR_PANEL);
    page_draw_hints(&app->ui, list, HINTS, COUNT_OF(HINTS), foot);
}

static void draw(Screen *screen, DrawList *list, float blend) {
    static const Hint HINTS[] = {
        {"↑ ↓", "↑ ↓", "Move"}, {"Enter", "A", "Choose"}, {"F11", NULL, "Fullscreen"}};
    Title *self = (Title *)screen;
    App *app = screen_app(screen);
    if (self->showing) {
        draw_show(self, list, blend);
        return;
    }
    Box page = page_begin(list);
    page_draw_sand(screen->ui, list, page);
    page_draw_hints(&app->ui, list, HINTS, COUNT_OF(HINTS), box_take_bottom(&page, PAGE_FOOT));
    page.height -= 8;

    bool wide = page.width >= WIDE_PAGE;
    const float menu_height = ROW_COUNT * MENU_ROW_HEIGHT + 2 * MENU_PADDING;
    Box area = wide ? box_centred(page, 680, 490) : box_centred(page, PAGE_WIDTH - 2 * GAP, 508);
    title_draw_logo(app, list, box_take_top(&area, wide ? 134 : 82));
    box_take_top(&area, wide ? 2 * GAP : GAP);
    Box card = wide ? box_take_left(&area, MENU_WIDTH) : box_take_top(&area, menu_height);
    (wide ? box_take_left : box_take_top)(&area, wide ? 2 * GAP : GAP);
    title_draw_cast(app, list, area);

    card = box_centred(card, MENU_WIDTH, card.height);
    page_draw_card(list, card);
    menu_draw(&self->menu, list,
              box_centred(card, card.width - 24, (float)(self->menu.count * MENU_ROW_HEIGHT)));
}

static void release(Screen *screen) {
    stop_show(screen);
    menu_free(&((Title *)screen)->menu);
}

void title_open(App *app) {
    static const ScreenKind KIND = {.name = "Title",
                                    .event = handle,
                                    .tick = tick,
                                    .draw = draw,
                                    .moving = is_moving,
                                    .wake = start_show,
                                    .covered = stop_show,
                                    .uncovered = come_back,
                                    .close = release};
    Title *self = ui_push(&app->ui, &KIND, sizeof *self);
    const Launch *launch = &app->launch;
    app_load_progress(app);
    come_back(&self->screen);
    if (launch->path || launch->tour || launch->endless || launch->opening == OPEN_PLAY)
        self->menu.selected = ROW_PLAY - self->menu.rows[0].id;
}
