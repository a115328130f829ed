/* Today's pool: a look at it, its record, and the line to share. */
#include "badges.h"
#include "pool_card.h"
#include "pool_run.h"
#include "scene/looks.h"
#include "screens/journey.h"
#include "store/daily.h"
#include "ui/theme.h"

#include <math.h>

enum { GAP = 12, WIDTH_MOST = 560, TOP_HEIGHT = 136, SHARE_HEIGHT = 46, PADDING = 12, WEEK = 7 };
enum { ROW_PLAY, ROW_COPY };

typedef struct {
    Screen screen;
    Menu menu;
    Daily daily;
    Buffer share; /* empty until it has been cleared */
} DailyScreen;

static void read_record(DailyScreen *self) {
    const PoolProgress *progress = &screen_app(&self->screen)->progress;
    self->daily.record.earned = progress_find(progress, &self->daily.record);
    buffer_free(&self->share);
    daily_share(&self->share, &self->daily, progress);
    menu_clear(&self->menu);
    menu_add(&self->menu, ROW_PLAY, "Play");
    if (self->share.size)
        menu_add(&self->menu, ROW_COPY, "Copy the result");
    menu_add(&self->menu, MENU_ROW_BACK, "Back");
}

/* At midnight it becomes the next day's, but never under a game. */
static void turn_to_today(Screen *screen) {
    DailyScreen *self = (DailyScreen *)screen;
    if (screen->is_covered)
        return;
    time_t now = time(NULL);
    daily_free(&self->daily);
    self->daily = daily_make(day_of(now));
    read_record(self);
    screen_wake_after(screen, (double)(SECONDS_A_DAY - now % SECONDS_A_DAY));
    Theme theme = course_maze(&self->daily.course, 1)->theme;
    sound_set_music(platform_sound(screen->ui->platform),
                    (Music){THEME_LOOKS[theme].tune, MUSIC_BASE, .for_menus = true});
}

static bool copy(void *host) {
    DailyScreen *self = host;
    bool is_copied = platform_copy_text(self->screen.ui->platform, self->share.bytes);
    ui_notify(self->screen.ui,
              is_copied ? "Copied. Paste it anywhere." : "The clipboard cannot be used.");
    return false;
}

static void tell(void *host, Tally *tally) {
    DailyScreen *self = host;
    read_record(self);
    if (!tally->run.shells || !self->share.size)
        return;
    text_copy(tally->news, sizeof tally->news, buffer_text(&self->share));
    text_copy(tally->onward, sizeof tally->onward, text_of("Copy the result"));
    tally->go_on = copy;
}

static void play(DailyScreen *self) {
    Daily twin = daily_make(self->daily.day); /* the game takes its course over */
    CourseSource source = {.course = twin.course};
    pool_run_open(screen_app(&self->screen), &source,
                  &(PoolPlan){.record = self->daily.record,
                              .party = PARTY_OF_ONE,
                              .seed = twin.seed,
                              .way_back = "Back to the daily pool",
                              .tell = tell,
                              .host = self});
}

static void handle(Screen *screen, const Event *event) {
    DailyScreen *self = (DailyScreen *)screen;
    MenuChoice choice = menu_handle(&self->menu, screen->ui, event);
    if (choice.action == MENU_BACK)
        screen_leave(screen);
    else if (choice.action == MENU_PICKED && choice.id == ROW_PLAY)
        play(self);
    else if (choice.action == MENU_PICKED)
        copy(self);
}

/* The shells of the last seven days. */
static void draw_week(const DailyScreen *self, DrawList *list, Box box) {
    const PoolProgress *progress = &screen_app(&self->screen)->progress;
    for (int i = 0; i < WEEK; i++) {
        Day day = self->daily.day - (WEEK - 1) + i;
        Box place = box_inset(box_column(box, i, WEEK), 2);
        bool is_today = i == WEEK - 1;
        draw_box(list, place, 10, colour_mix(COLOUR_PANEL, COLOUR_WATER, is_today ? 1 : 0.3F));
        draw_text(list, is_today ? "Today" : weekday_name(day),
                  point_moved(box_centre(place), 0, -11), 13, ALIGN_CENTRE, place.width - 4,
                  is_today ? COLOUR_TEXT : COLOUR_TEXT_DIM);
        badge_shells(list, daily_shells(progress, day), SHELL_CLEAR | SHELL_PAR | SHELL_FEAT,
                     point_moved(box_centre(place), 0, 10), 16);
    }
}

static void draw_top(const DailyScreen *self, DrawList *list, Box card) {
    page_draw_card(list, card);
    card = box_inset(card, PADDING);
    draw_text(list, "The daily pool", box_centre(box_take_top(&card, 34)), TEXT_TITLE, ALIGN_CENTRE,
              0, COLOUR_ACCENT);
    char words[MAZE_NAME_CAPACITY + 48];
    snprintf(words, sizeof words, "%s. A new one comes at midnight UTC.", self->daily.record.name);
    draw_text(list, words, box_centre(box_take_top(&card, 24)), TEXT_SMALL, ALIGN_CENTRE,
              card.width, COLOUR_TEXT_DIM);
    draw_week(self, list, card);
}

static void draw(Screen *screen, DrawList *list, float blend) {
    DailyScreen *self = (DailyScreen *)screen;
    (void)blend;
    Box page = page_begin(list);
    page_draw_sand(screen->ui, list, page);
    menu_draw_hints(&self->menu, screen->ui, list, box_take_bottom(&page, PAGE_FOOT));
    page.height -= 8;
    float rows = (float)(self->menu.count * MENU_ROW_HEIGHT);
    float share = self->share.size ? SHARE_HEIGHT : 0;
    Box area = box_centred(page, fminf(page.width - 2 * GAP, WIDTH_MOST),
                           TOP_HEIGHT + POOL_CARD_HEIGHT + share + rows + 2 * GAP + 2 * PADDING);
    draw_top(self, list, box_take_top(&area, TOP_HEIGHT));
    box_take_top(&area, GAP);
    const Maze *maze = course_maze(&self->daily.course, 1);
    PoolCard card = {maze->name, maze, self->daily.record.earned, .crabs = 1};
    pool_card_draw(screen_app(screen), list, &card, box_take_top(&area, POOL_CARD_HEIGHT));
    box_take_top(&area, GAP);
    page_draw_card(list, area);
    area = box_inset(area, PADDING);
    page_paragraph(screen->ui, list, buffer_text(&self->share).start, box_take_top(&area, share),
                   15, ALIGN_CENTRE, COLOUR_ACCENT);
    menu_draw(&self->menu, list, area);
}

static void release(Screen *screen) {
    DailyScreen *self = (DailyScreen *)screen;
    menu_free(&self->menu);
    daily_free(&self->daily);
    buffer_free(&self->share);
}

void daily_open(App *app) {
    static const ScreenKind KIND = {.name = "Daily pool",
                                    .event = handle,
                                    .draw = draw,
                                    .wake = turn_to_today,
                                    .uncovered = turn_to_today,
                                    .close = release};
    app_load_progress(app);
    turn_to_today(ui_push(&app->ui, &KIND, sizeof(DailyScreen)));
}
