#include "pool_run.h"

#include "../play_menus.h"
#include "best_run.h"

typedef struct {
    Play play;
    PlayMode mode;
    PoolPlan plan;
    BestRun best;
    Tally tally;
} PoolRun;

static bool is_daily(const PoolRun *self) {
    return self->plan.record.pack == PACK_OF_DAYS;
}

/* The set-up is for other games. Of the player's settings, only those that help count here. */
static void adjust(const Play *play, GameOptions *options) {
    const PoolRun *self = (const PoolRun *)play;
    unsigned given = screen_app(&play->screen)->launch.given;
    options->level = options->levels = options->players = 1;
    if (self->plan.seed)
        options->seed = self->plan.seed;
    if (!(given & GIVEN_RULES))
        options->rules = course_rules(&play->source.course, RULES_CALM);
    if (!(given & GIVEN_LIVES))
        options->lives = int_max(options->lives, game_default_options().lives);
    for (int slot = 0; slot < MAX_HUNTERS && !(given & GIVEN_MINDS); slot++)
        options->minds[slot] = MIND_DEFAULT;
}

static void show_best_run(Play *play, GameEvents events) {
    (void)events;
    const Game *best = best_run_follow(&((PoolRun *)play)->best, &play->timeline.game);
    play->scene.ghost = screen_app(&play->screen)->progress.hides_outline ? NULL : best;
}

static void began(Play *play) {
    PoolRun *self = (PoolRun *)play;
    if (!self->plan.is_practice)
        best_run_load(&self->best, play, is_daily(self));
    const GameOptions *options = &play->timeline.game.options;
    play->assisted |=
        options->seats == 1 && options->rules != course_rules(&play->source.course, RULES_CALM);
    play->scene.shows_challenge = true;
    show_best_run(play, 0);
}

static Earned earned_by(Play *play) {
    const Game *game = &play->timeline.game;
    const Board *board = game_board(game);
    const Maze *maze = game_maze(game, &play->source.course);
    Earned earned = {.shells = shells_earned(game, maze)};
    if (board->deeds[DEED_TREASURES])
        earned.treasures = 1U << treasure_kind(maze, board->level);
    if (earned.shells)
        earned.best[game->options.seats - 1] = (BestTime){board->play_ticks, play->assisted};
    return earned;
}

static void ended(Play *play) {
    PoolRun *self = (PoolRun *)play;
    App *app = screen_app(&play->screen);
    PoolRecord *record = &self->plan.record;
    play->scene.ghost = NULL;
    best_run_free(&self->best);
    self->tally = (Tally){.name = record->name,
                          .run = earned_by(play),
                          .before = record->earned,
                          .counts = !self->plan.is_practice && party_people(&play->party) &&
                                    !play->timeline.game.options.invincible,
                          .host = self->plan.host};
    if (!self->tally.counts)
        return;
    if (earned_add(&record->earned, &self->tally.run) || app->progress.unsaved) {
        Buffer notice = {0};
        progress_put(&app->progress, app->user_folder, record, 1, &notice);
        ui_report(&app->ui, &notice);
    }
    if (self->tally.run.shells)
        best_run_keep(play, is_daily(self), self->tally.before.best[play->party.count - 1]);
}

static void afterwards(Play *play) {
    PoolRun *self = (PoolRun *)play;
    self->plan.tell(self->plan.host, &self->tally);
    if (!self->tally.counts)
        snprintf(self->tally.news, sizeof self->tally.news, "This run is not kept.");
    tally_open(play, &self->tally);
}

void outline_row_add(const App *app, Menu *menu, int id) {
    menu_add_value(menu, id, "Race your best", "%s", on_or_off(!app->progress.hides_outline));
}

void outline_row_change(App *app) {
    Buffer notice = {0};
    progress_hide_outline(&app->progress, app->user_folder, !app->progress.hides_outline, &notice);
    ui_report(&app->ui, &notice);
}

static void add_rows(const Play *play, Menu *menu) {
    if (((const PoolRun *)play)->best.ticks)
        outline_row_add(screen_app(&play->screen), menu, MODE_ROW);
}

static void choose_row(Play *play, MenuChoice choice) {
    (void)choice;
    outline_row_change(screen_app(&play->screen));
    show_best_run(play, 0);
}

void pool_run_open(App *app, CourseSource *source, const PoolPlan *plan) {
    static const PlayMode MODE = {.keeps = KEEPS_REPLAY,
                                  .adjust = adjust,
                                  .began = began,
                                  .stepped = show_best_run,
                                  .ended = ended,
                                  .afterwards = afterwards,
                                  .pause = pause_menu_open,
                                  .add_rows = add_rows,
                                  .choose_row = choose_row};
    PoolRun *self = play_push(app, &MODE, sizeof *self, source);
    self->plan = *plan;
    self->mode = MODE;
    self->mode.label = plan->is_practice ? "Practice" : NULL;
    self->mode.rewinds = plan->is_practice;
    self->mode.is_brisk = !plan->is_practice;
    self->mode.way_back = plan->way_back;
    self->play.mode = &self->mode;
    self->play.party = plan->party;
    play_begin(&self->play);
}
