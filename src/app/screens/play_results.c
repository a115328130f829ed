/* What is kept of a game: its replay and its scores. They are stored the moment it ends, and a
 * name typed afterwards only renames a score, so quitting at any point loses nothing. */
#include "play.h"

#include "app/course_files.h"
#include "app/prompt.h"

#include <stdlib.h>
#include <string.h>

static bool save_replay(Play *play, const char *path, SaveMode mode) {
    Buffer error = {0};
    bool saved = replay_save_file(&play->timeline.replay, &play->source.course, path, mode, &error);
    app_report(play->screen.app, &error);
    return saved;
}

static bool keep_replay(Play *play, uint64_t game) {
    App *app = play->screen.app;
    char *folder = app_user_subfolder(app, REPLAY_FOLDER);
    if (!folder)
        return false;
    char *path = kept_replay_path(app->user_folder, game);
    bool saved = save_replay(play, path, SAVE_REPLACE);
    free(path);
    free(folder);
    return saved;
}

/* Returns whether it has a place. One that could not be saved has it only in memory. */
static bool store_score(Play *play, const Score *score) {
    App *app = play->screen.app;
    Buffer notice = {0};
    bool saved = scores_put(&app->scores, app->user_folder, score, &notice);
    bool placed = scores_place(&app->scores, score) >= 0;
    app_report(app, &notice);
    if (saved && placed && !play->replay_is_kept)
        play->replay_is_kept = keep_replay(play, score->game);
    return placed;
}

static void enter_scores(Play *play) {
    App *app = play->screen.app;
    const Game *game = &play->timeline.game;
    uint64_t id = random_next(&app->seeds) | 1; /* never LATEST_GAME */
    play->replay_is_kept = false;
    for (int player = 0; player < game->options.players; player++) {
        Score score = {.course = course_identity(&play->source.course),
                       .rules = game->options.rules,
                       .points = game->players[player].score,
                       .level = game->players[player].level,
                       .assisted = play->assisted,
                       .game = id,
                       .player = player};
        name_copy(score.name, text_of(app->settings.names[player]));
        if (score.points > 0 && store_score(play, &score))
            play->placed[play->placed_count++] = score;
    }
    /* The second player may have pushed the first off the table. */
    if (play->replay_is_kept && scores_place(&app->scores, &play->placed[0]) < 0)
        play->named_count = 1;
}

/* The first game that is played goes to the launch's file, and no later one replaces it. */
static void record(Play *play, bool was_played) {
    Launch *launch = &play->screen.app->launch;
    if (save_replay(play, launch->record_path, launch->record_replaces ? SAVE_REPLACE : SAVE_NEW))
        launch->record_replaces = true;
    else
        play->screen.app->status = EXIT_FAILURE;
    if (was_played)
        launch->record_path = NULL;
}

void play_store_results(Play *play) {
    App *app = play->screen.app;
    const Game *game = &play->timeline.game;
    if (play->is_test)
        return;
    bool was_played = game->play_ticks > 0;
    if (app->launch.record_path)
        record(play, was_played);
    if (!play->practice && !play->has_pilot && !game->options.invincible && !play->is_outdated)
        enter_scores(play);
    if (was_played)
        keep_replay(play, LATEST_GAME);
}

static void take_name(void *context, const char *name) {
    Play *play = context;
    App *app = play->screen.app;
    Score *score = &play->placed[play->named_count++];
    if (name && *name && strcmp(name, score->name) != 0) {
        name_copy(score->name, text_of(name));
        name_copy(app->settings.names[score->player], text_of(name));
        app_save_settings(app);
    }
    store_score(play, score); /* also a second try, if the first save failed */
}

static void ask_name(Play *play) {
    App *app = play->screen.app;
    const Score *score = &play->placed[play->named_count];
    int place = scores_place(&app->scores, score);
    Buffer message = {0};
    if (play->timeline.game.options.players > 1)
        buffer_printf(&message, "Player %d: ", score->player + 1);
    buffer_printf(&message, "%d points. What is your name?", score->points);
    prompt_open(app, &(Prompt){.title = place == 0 ? "The best score!" : "A high score!",
                               .message = message.bytes,
                               .text = score->name,
                               .length = NAME_LENGTH,
                               .entered = take_name,
                               .context = play});
    buffer_free(&message);
}

void play_show_results(Play *play) {
    App *app = play->screen.app;
    if (play->is_test) {
        screen_leave(&play->screen);
    } else if (play->named_count < play->placed_count) {
        play->stage = STAGE_NAMING;
        ask_name(play);
    } else if (play->stage == STAGE_NAMING) {
        const Score *last = &play->placed[play->placed_count - 1];
        play->stage = STAGE_TABLE;
        high_scores_open(app, app_course_choice(app), last->rules, last);
    } else {
        play->stage = STAGE_DONE;
        game_over_menu_open(play);
    }
}
