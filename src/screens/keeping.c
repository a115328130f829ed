#include "keeping.h"

#include "store/course_files.h"

#include <stdlib.h>
#include <string.h>

enum { ENTRY_TICKS = TICKS_PER_SECOND };

TableKey keeping_table(const Play *play) {
    TableKey key = table_key_of(&play->source.course, &play->timeline.game.options);
    key.assisted = play->assisted;
    return key;
}

bool keeping_has_scores(const Play *play) {
    return play->mode->keeps == KEEPS_SCORES_TOO && party_people(&play->party) &&
           !play->timeline.game.options.invincible;
}

static void name_score(const Play *play, Score *score) {
    if (score->table.mode == MODE_SOLO)
        name_copy(score->name, text_of(screen_app(&play->screen)->settings.names[score->player]));
    else
        name_copy(score->name, text_of(score->table.mode == MODE_TOGETHER
                                           ? "The crew"
                                           : play->seat_names[score->player].text));
}

static Scores scores_so_far(const Play *play) {
    const Game *game = &play->timeline.game;
    bool are_rivals = game->options.mode == MODE_HUNT || game->options.mode == MODE_RACE;
    unsigned scorers = are_rivals ? party_people(&play->party) : (1U << game->options.players) - 1;
    Scores scores = {0};
    for (int player = 0; player < MAX_PLAYERS && keeping_has_scores(play); player++) {
        if (!(scorers >> player & 1) || game->players[player].score == 0)
            continue;
        Score score = {.table = keeping_table(play),
                       .origin = play->keeping.origin,
                       .points = game->players[player].score,
                       .level = game_board_of(game, player)->level,
                       .game = play->keeping.game,
                       .player = player};
        name_score(play, &score);
        scores_append(&scores, &score);
    }
    return scores;
}

/* One that nobody played must not replace one that somebody did. */
static bool was_played(const Play *play) {
    return play->was_steered && play->timeline.game.play_ticks > 0;
}

static void report(Play *play, const char *path, int error) {
    if (error)
        ui_notify(play->screen.ui, "%s cannot be saved: %s.", path, strerror(error));
}

/* Only a file that was there before this run is safe from being replaced. */
static int save_recording(Launch *launch, Text text) {
    int error =
        file_save(launch->record_path, text, launch->record_replaces ? SAVE_REPLACE : SAVE_NEW);
    launch->record_replaces |= !error;
    return error;
}

static void begin_recording(Play *play, Text head) {
    Launch *launch = &screen_app(&play->screen)->launch;
    int error = save_recording(launch, head);
    if (!error)
        error = replay_log_open(&play->keeping.recording, launch->record_path, head);
    report(play, launch->record_path, error);
}

void keeping_begin(Play *play) {
    App *app = screen_app(&play->screen);
    Keeping *keeping = &play->keeping;
    *keeping = (Keeping){.game = random_next(&app->seeds) | 1}; /* never LATEST_GAME */
    if (play->mode->keeps == KEEPS_NOTHING)
        return;
    keeping->origin = course_origin(
        (CourseChoice){.path = play->source.path, .endless = play->source.course.endless});
    Buffer head = {0};
    replay_log_head(&play->timeline, &head);
    int error = unfinished_game_open(&keeping->unfinished, app, keeping->game, buffer_text(&head));
    if (app->user_folder)
        report(play, keeping->unfinished.path, error);
    if (app->launch.record_path)
        begin_recording(play, buffer_text(&head));
    buffer_free(&head);
}

void keeping_catch_up(Play *play) {
    Keeping *keeping = &play->keeping;
    if (play->stage != STAGE_PLAYING || !keeping->unlogged_ticks)
        return;
    keeping->unlogged_ticks = 0;
    report(play, screen_app(&play->screen)->launch.record_path,
           replay_log_add(&keeping->recording, &play->timeline, text_of("")));
    Scores scores = scores_so_far(play);
    Buffer notes = {0};
    for (size_t i = 0; i < scores.count; i++)
        score_write(&scores.list[i], &notes);
    if (was_played(play) || scores.count)
        report(play, keeping->unfinished.path,
               replay_log_add(&keeping->unfinished.log, &play->timeline, buffer_text(&notes)));
    buffer_free(&notes);
    scores_free(&scores);
}

void keeping_follow(Play *play) {
    Keeping *keeping = &play->keeping;
    replay_log_rewind(&keeping->recording, &play->timeline);
    replay_log_rewind(&keeping->unfinished.log, &play->timeline);
    if (++keeping->unlogged_ticks >= ENTRY_TICKS || play_is_over(play))
        keeping_catch_up(play);
}

/* The launch's file takes each game until one has been played. */
static void end_recording(Play *play, Text replay) {
    App *app = screen_app(&play->screen);
    replay_log_close(&play->keeping.recording);
    int error = save_recording(&app->launch, replay);
    report(play, app->launch.record_path, error);
    if (error)
        app->status = EXIT_FAILURE;
    if (was_played(play))
        app->launch.record_path = NULL;
}

static Buffer replay_text(Play *play) {
    Buffer text = {0};
    ReplayExtent extent = replay_write(&play->timeline.replay, &play->source.course, &text);
    if (!extent.is_whole)
        ui_notify(play->screen.ui, "The game went past a replay's limits: %u minutes are kept.",
                  (unsigned)(extent.ticks / (60 * TICKS_PER_SECOND)));
    return text;
}

void keeping_end(Play *play) {
    App *app = screen_app(&play->screen);
    Keeping *keeping = &play->keeping;
    if (play->mode->keeps == KEEPS_NOTHING)
        return;
    keeping_catch_up(play);
    Buffer replay = replay_text(play);
    Scores scores = scores_so_far(play);
    keeping->is_stored = app_keep_scores(app, &scores, buffer_text(&replay));
    for (size_t i = 0; i < scores.count; i++)
        if (scores_place(&app->scores, &scores.list[i]) >= 0)
            keeping->placed[keeping->placed_count++] = scores.list[i];
    if (app->launch.record_path)
        end_recording(play, buffer_text(&replay));
    if (was_played(play) || play_is_over(play))
        app_keep_replay(app, LATEST_GAME, buffer_text(&replay));
    unfinished_game_close(&keeping->unfinished, keeping->is_stored);
    scores_free(&scores);
    buffer_free(&replay);
}

void keeping_rename(Play *play, const Score *score) {
    Buffer replay = play->keeping.is_stored ? (Buffer){0} : replay_text(play);
    Scores one = {0};
    scores_append(&one, score);
    app_keep_scores(screen_app(&play->screen), &one, buffer_text(&replay));
    scores_free(&one);
    buffer_free(&replay);
}
