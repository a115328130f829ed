#include "tally.h"

#include "badges.h"
#include "scene/assets.h"
#include "ui/theme.h"

#include <math.h>

enum {
    CARD_WIDTH = 408,
    PADDING = 14,
    TITLE_HEIGHT = 58,
    SHELLS_HEIGHT = 118,
    FIGURES_HEIGHT = 66
};
enum { CATCHERS_HEIGHT = 38, NEWS_SIZE = 15, NEWS_MOST = 64, BEAT_TICKS = 22, POP_TICKS = 12 };
enum { ROW_ONWARD, ROW_RETRY };

typedef struct {
    Screen screen;
    Play *play;
    Tally tally;
    Menu menu;
    int ticks;
} TallyScreen;

static const Game *game_of(const TallyScreen *self) {
    return &self->play->timeline.game;
}

static const Maze *maze_of(const TallyScreen *self) {
    return course_maze(&self->play->source.course, 1);
}

/* When a shell comes, if it was earned. With SHELL_COUNT, it is when the news does. */
static int tick_of(const TallyScreen *self, int which) {
    return BEAT_TICKS * (shells_count(self->tally.run.shells & ((1U << which) - 1)) + 1);
}

static void tick(Screen *screen) {
    TallyScreen *self = (TallyScreen *)screen;
    Sound *sound = platform_sound(screen->ui->platform);
    self->ticks++;
    for (int which = 0; which < SHELL_COUNT; which++)
        if (self->tally.run.shells >> which & 1 && self->ticks == tick_of(self, which))
            sound_play(sound, SOUND_SHELL + self->ticks / BEAT_TICKS - 1);
    if (self->tally.news_unlocks && self->ticks == tick_of(self, SHELL_COUNT))
        sound_play(sound, SOUND_UNLOCK);
}

static bool is_moving(const Screen *screen) {
    const TallyScreen *self = (const TallyScreen *)screen;
    return self->ticks < tick_of(self, SHELL_COUNT);
}

static void handle(Screen *screen, const Event *event) {
    TallyScreen *self = (TallyScreen *)screen;
    MenuChoice choice = menu_handle(&self->menu, screen->ui, event);
    bool is_picked = choice.action == MENU_PICKED;
    bool is_shortcut = event_is_press(event) &&
                       settings_control(&screen_app(screen)->settings, event) == CONTROL_REWIND;
    if (is_picked ? choice.id == ROW_RETRY : is_shortcut) {
        screen_leave(screen);
        play_restart(self->play);
    } else if (choice.action == MENU_BACK || (is_picked && self->tally.go_on(self->tally.host))) {
        screen_leave(&self->play->screen);
    }
}

static void draw_shell(TallyScreen *self, DrawList *list, int which, Box box) {
    int age = self->ticks - tick_of(self, which);
    bool has_come = self->tally.run.shells >> which & 1 && age >= 0;
    bool was_had = self->tally.before.shells >> which & 1;
    Point at = box_centre(box_take_top(&box, 66));
    if (has_come) {
        float pop = age < POP_TICKS ? sinf((float)age / POP_TICKS * 3.14F) : 0;
        draw_disc(list, at, 31 + 5 * pop, COLOUR_WATER);
        badge_shell(list, which, true, at, 54 + 4 * roundf(5 * pop));
    } else if (was_had) {
        draw_sprite(list, SPRITE_SHELL, which, at, 44, 0, 0x80ffffff);
    } else {
        badge_shell(list, which, false, at, 44);
    }
    if (has_come && !was_had && self->tally.counts) {
        Box tag = {at.x + 12, at.y - 31, 36, 17};
        draw_box(list, tag, 8, COLOUR_ACCENT);
        draw_text(list, "New", box_centre(tag), 12, ALIGN_CENTRE, 0, COLOUR_PANEL);
    }
    Buffer words = {0};
    shell_describe(&words, maze_of(self), which);
    if (which == 0 && maze_of(self)->challenge.goal_count > 1) {
        words.size = 0;
        buffer_printf(&words, "Clear the pool");
    }
    page_paragraph(self->screen.ui, list, words.bytes, box_inset(box, 1), 12, ALIGN_CENTRE,
                   has_come ? COLOUR_TEXT : COLOUR_TEXT_DIM);
    buffer_free(&words);
}

static void draw_shells(TallyScreen *self, DrawList *list, Box box) {
    Shells offered = shells_offered(maze_of(self));
    int column = 0;
    for (int which = 0; which < SHELL_COUNT; which++)
        if (offered >> which & 1)
            draw_shell(self, list, which, box_column(box, column++, shells_count(offered)));
}

static void draw_figure(DrawList *list, Box box, const char *figure, const char *label,
                        bool is_good) {
    Point at = box_centre(box);
    draw_text(list, figure, point_moved(at, 0, -9), 22, ALIGN_CENTRE, box.width,
              is_good ? COLOUR_ACCENT : COLOUR_TEXT);
    draw_text(list, label, point_moved(at, 0, 14), 12, ALIGN_CENTRE, box.width,
              is_good ? COLOUR_ACCENT : COLOUR_TEXT_DIM);
}

static void draw_figures(const TallyScreen *self, DrawList *list, Box box) {
    const Board *board = game_board(game_of(self));
    int crabs = game_of(self)->options.seats;
    BestTime before = self->tally.before.best[crabs - 1];
    uint32_t best = before.ticks;
    bool is_best =
        self->tally.counts && best && time_is_better(self->tally.run.best[crabs - 1], before);
    char words[48] = "Time";
    if (best)
        snprintf(words, sizeof words, is_best ? "Best! It was %s" : "Your best is %s",
                 time_text(best).text);
    box = box_inset(box, 3);
    draw_box(list, box, 12, colour_mix(COLOUR_PANEL, COLOUR_WATER, 0.3F));
    draw_figure(list, box_take_left(&box, 134), time_text(board->play_ticks).text, words, is_best);
    snprintf(words, sizeof words, "%d", board->deeds[DEED_BEST_STREAK]);
    draw_figure(list, box_column(box, 0, 3), words, "Best streak", false);
    snprintf(words, sizeof words, "%d", board->deeds[DEED_BUMPS]);
    draw_figure(list, box_column(box, 1, 3), words, "Bumps", false);

    int kind = treasure_kind(maze_of(self), board->level);
    bool is_found = self->tally.run.treasures;
    box = box_column(box, 2, 3);
    badge_treasure(list, kind, is_found, point_moved(box_centre(box), 0, -10), 28);
    draw_figure(list, box, "",
                is_found ? word_capitalised(treasure_name(kind)).text : "No treasure",
                is_found && !(self->tally.before.treasures >> kind & 1));
}

/* The catches that no species made are the spring tide's, which comes after the last. */
static void draw_catchers(const TallyScreen *self, DrawList *list, Box box) {
    const Board *board = game_board(game_of(self));
    int catches[SPECIES_COUNT + 1] = {[SPECIES_COUNT] = board->deeds[DEED_CATCHES]};
    int columns = 0;
    for (int i = 0; i <= SPECIES_COUNT; i++) {
        if (i < SPECIES_COUNT) {
            catches[i] = board->catches_by[i];
            catches[SPECIES_COUNT] -= catches[i];
        }
        columns += catches[i] > 0;
    }
    box = box_centred(box, fminf(box.width, 80 + 104 * (float)columns), box.height);
    draw_text(list, "Caught by", box_start(box_take_left(&box, 80)), TEXT_SMALL, ALIGN_LEFT, 0,
              COLOUR_TEXT_DIM);
    for (int i = 0, column = 0; i <= SPECIES_COUNT; i++) {
        if (catches[i] <= 0)
            continue;
        Box room = box_column(box, column++, columns);
        Point at = box_centre(box_take_left(&room, 32));
        char words[48];
        const char *name = i < SPECIES_COUNT ? SPECIES_ROWS[i].nickname : "the tide";
        snprintf(words, sizeof words, catches[i] > 1 ? "%s ×%d" : "%s", name, catches[i]);
        if (i < SPECIES_COUNT)
            badge_species(list, i, at, 14);
        else
            draw_upright(list, SPRITE_CELL + CELL_SEA, 0, at, 28);
        draw_text(list, words, box_start(room), TEXT_SMALL, ALIGN_LEFT, fmaxf(room.width - 2, 1),
                  COLOUR_TEXT);
    }
}

static void draw_hints(const TallyScreen *self, DrawList *list, Box foot) {
    KeyName retry = key_label(screen_app(&self->screen)->settings.keys[CONTROL_REWIND]);
    const Hint hints[] = {
        {"Enter", "A", "Choose"}, {retry.text, "LB", "Try again"}, {"Esc", "B", "Back"}};
    page_draw_hints(self->screen.ui, list, hints, COUNT_OF(hints), foot);
}

static void draw(Screen *screen, DrawList *list, float blend) {
    TallyScreen *self = (TallyScreen *)screen;
    (void)blend;
    Box page = page_begin(list);
    page_draw_veil(list, page);
    draw_hints(self, list, box_take_bottom(&page, PAGE_FOOT));

    Box news = {0, 0, CARD_WIDTH - 3 * PADDING, NEWS_MOST};
    news.height =
        page_paragraph(screen->ui, NULL, self->tally.news, news, NEWS_SIZE, ALIGN_CENTRE, 0) + 8;
    float catchers = game_board(game_of(self))->deeds[DEED_CATCHES] ? CATCHERS_HEIGHT : 0;
    float rows = (float)(self->menu.count * MENU_ROW_HEIGHT);
    Box card = box_centred(page, CARD_WIDTH,
                           TITLE_HEIGHT + SHELLS_HEIGHT + FIGURES_HEIGHT + catchers + news.height +
                               rows + 2 * PADDING + 4);
    page_draw_card(list, card);
    card = box_inset(card, PADDING);
    Point title = box_centre(box_take_top(&card, TITLE_HEIGHT));
    draw_text(list, self->tally.run.shells ? "Cleared!" : "Washed up!", point_moved(title, 0, -12),
              TEXT_TITLE, ALIGN_CENTRE, 0, self->tally.run.shells ? COLOUR_ACCENT : COLOUR_ALERT);
    draw_text(list, maze_of(self)->name[0] ? maze_of(self)->name : self->tally.name,
              point_moved(title, 0, 14), TEXT_SMALL, ALIGN_CENTRE, card.width, COLOUR_TEXT_DIM);
    draw_shells(self, list, box_take_top(&card, SHELLS_HEIGHT));
    draw_figures(self, list, box_take_top(&card, FIGURES_HEIGHT));
    if (catchers > 0)
        draw_catchers(self, list, box_take_top(&card, catchers));
    menu_draw(&self->menu, list, box_take_bottom(&card, rows));
    if (!is_moving(screen))
        page_paragraph(screen->ui, list, self->tally.news,
                       box_centred(card, news.width, news.height - 4), NEWS_SIZE, ALIGN_CENTRE,
                       COLOUR_ACCENT);
}

static void release(Screen *screen) {
    menu_free(&((TallyScreen *)screen)->menu);
}

void tally_open(Play *play, const Tally *tally) {
    static const ScreenKind KIND = {.name = "Tally",
                                    .see_through = true,
                                    .event = handle,
                                    .tick = tick,
                                    .draw = draw,
                                    .moving = is_moving,
                                    .close = release};
    TallyScreen *self = ui_push(play->screen.ui, &KIND, sizeof *self);
    self->play = play;
    self->tally = *tally;
    bool is_cleared = tally->run.shells;
    if (!is_cleared)
        menu_add(&self->menu, ROW_RETRY, "Try again");
    if (tally->onward[0])
        menu_add(&self->menu, ROW_ONWARD, tally->onward);
    if (is_cleared)
        menu_add(&self->menu, ROW_RETRY, "Try again");
    menu_add(&self->menu, MENU_ROW_BACK, play->mode->way_back);
}
