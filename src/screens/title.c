/* The title: the logo, the hunters and the main menu. Left alone, it shows the bot playing. */
#include "screens/screens.h"

#include "game/minds.h"
#include "game/pilot.h"
#include "game/sprites.h"
#include "ui/menu.h"
#include "ui/theme.h"

#include <math.h>

enum { IDLE_SECONDS = 20, SHOW_TICKS = 60 * TICKS_PER_SECOND };
enum { GAP = 12, WIDE_PAGE = 720, MENU_PADDING = 10 };
enum { ROW_PLAY, ROW_SETUP, ROW_MAZES, ROW_SCORES, ROW_SETTINGS, ROW_HELP, ROW_QUIT, ROW_COUNT };

static const char *const LABELS[ROW_COUNT] = {"Play",     "Game set-up", "Mazes", "High scores",
                                              "Settings", "Help",        "Quit"};

static const Music TUNE = {"title", MUSIC_BASE | MUSIC_TIDE, .for_menus = true};

typedef struct {
    Screen screen;
    Menu menu;

    bool showing;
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

static void choose(App *app, int row) {
    static void (*const OPENERS[ROW_COUNT])(App *) = {[ROW_SETUP] = setup_open,
                                                      [ROW_MAZES] = maze_list_open,
                                                      [ROW_SETTINGS] = settings_open,
                                                      [ROW_HELP] = help_open};
    if (row == ROW_PLAY) {
        play_choice(app, app_course_choice(app));
    } else if (row == ROW_SCORES) {
        high_scores_open(app, app_course_choice(app), app_game_options(app).rules, NULL);
    } else if (row == ROW_QUIT) {
        ui_close_screens(&app->ui);
    } else {
        OPENERS[row](app);
    }
}

static void handle(Screen *screen, const Event *event) {
    Title *self = (Title *)screen;
    bool was_showing = self->showing;
    wait_idle(screen);
    if (was_showing) {
        if (menu_press(screen->ui, event) == PRESS_CONFIRM)
            choose(screen_app(screen), ROW_PLAY);
        return;
    }
    MenuChoice choice = menu_handle(&self->menu, screen->ui, event);
    if (choice.action == MENU_PICKED)
        choose(screen_app(screen), choice.id);
    else if (choice.action == MENU_BACK)
        self->menu.selected = ROW_QUIT;
}

/* The name rides a wave, letter by letter, in a pool with the crab. */
static void draw_logo(App *app, DrawList *list, Box box) {
    static const char NAME[] = "Skitterpool";
    enum { FIRST_OF_POOL = 7 };
    Art *art = platform_art(app->ui.platform);
    float height = box.height;
    float size = height * 0.58F;
    float crab = height * 0.9F;
    draw_box(list, (Box){box.x, box.y + 4, box.width, height}, height / 2, 0x38000000);
    draw_box(list, box, height / 2, COLOUR_TEXT);
    draw_box(list, box_inset(box, height * 0.045F), height * 0.455F, COLOUR_WATER);

    size *= fminf((box.width - crab - height * 0.5F) / art_text_width(art, NAME, size), 1);
    Point at = box_centre(box);
    at.x -= (art_text_width(art, NAME, size) + crab + height * 0.08F) / 2;
    draw_sprite(list, crab_sprite(0, CRAB_CHEERING), 0,
                (Point){at.x + crab / 2, at.y - height * 0.02F}, crab * 0.88F, 0, COLOUR_WHITE);
    at.x += crab;
    for (int i = 0; NAME[i]; i++) {
        const char letter[] = {NAME[i], '\0'};
        float y = at.y - size * 0.04F + sinf((float)i * 0.95F) * size * 0.06F;
        draw_text(list, letter, (Point){at.x, y + size * 0.07F}, size, ALIGN_LEFT, 0, COLOUR_PANEL);
        draw_text(list, letter, (Point){at.x, y}, size, ALIGN_LEFT, 0,
                  i < FIRST_OF_POOL ? COLOUR_ACCENT : COLOUR_TEXT);
        at.x += art_text_width(art, letter, size);
    }
}

static void draw_hunter(App *app, DrawList *list, int index, Box box) {
    float text = box.width > 240 ? TEXT_BODY : 14.5F;
    Box portrait = box_take_left(&box, fminf(box.height, box.width * 0.28F));
    float radius = portrait.width * 0.44F;
    draw_ring(list, box_centre(portrait), radius, radius, COLOUR_WATER);
    draw_sprite(list, hunter_sprite(index, POSE_SWIMMING), 0, box_centre(portrait), radius * 1.85F,
                0, COLOUR_WHITE);

    box_take_left(&box, text * 0.4F);
    float habit =
        page_paragraph(&app->ui, NULL, MINDS[index].summary, box, text - 2, ALIGN_LEFT, 0);
    box = box_centred(box, box.width, habit + text * 1.3F + 0.1F);
    Point at = {box.x, box_centre(box_take_top(&box, text * 1.3F)).y};
    float name =
        art_text_width(platform_art(app->ui.platform), SPECIES_ROWS[index].nickname, text + 2) +
        text * 0.3F;
    draw_text(list, SPECIES_ROWS[index].nickname, at, text + 2, ALIGN_LEFT, 0,
              SPECIES_ROWS[index].colour);
    draw_text(list, SPECIES_ROWS[index].animal, (Point){at.x + name, at.y + 1}, text - 2,
              ALIGN_LEFT, box.width - name, COLOUR_TEXT_DIM);
    page_paragraph(&app->ui, list, MINDS[index].summary, box, text - 2, ALIGN_LEFT, COLOUR_TEXT);
}

static void draw_cast(App *app, DrawList *list, Box card, int columns) {
    page_draw_card(list, card);
    Box inside = box_inset(card, 8);
    float width = inside.width / (float)columns;
    float height = inside.height * (float)columns / USUAL_HUNTERS;
    for (int i = 0; i < USUAL_HUNTERS; i++) {
        int row = i / columns;
        draw_hunter(app, list, i,
                    (Box){inside.x + (float)(i % columns) * width, inside.y + (float)row * height,
                          width, height});
    }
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
    Box area = wide ? box_centred(page, 680, 452) : box_centred(page, PAGE_WIDTH - 2 * GAP, 502);
    draw_logo(app, list, box_take_top(&area, wide ? 150 : 92));
    box_take_top(&area, wide ? 2 * GAP : GAP);
    Box card = wide ? box_take_left(&area, 290) : box_take_bottom(&area, menu_height);
    if (wide)
        box_take_left(&area, 2 * GAP);
    else
        box_take_bottom(&area, GAP);
    draw_cast(app, list, area, wide ? 1 : 2);

    card = box_centred(card, 290, card.height);
    page_draw_card(list, card);
    snprintf(self->menu.rows[ROW_PLAY].value, MENU_TEXT_CAPACITY, "%s",
             app->launch.practice  ? "Practice"
             : app->launch.tour    ? "Tour"
             : app->launch.endless ? "Endless"
                                   : "");
    menu_draw(&self->menu, list,
              box_inset(box_centred(card, card.width - 6, menu_height), MENU_PADDING));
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
                                    .uncovered = wait_idle,
                                    .close = release};
    Title *self = ui_push(&app->ui, &KIND, sizeof *self);
    for (int row = 0; row < ROW_COUNT; row++)
        menu_add(&self->menu, row, LABELS[row]);
    wait_idle(&self->screen);
}
