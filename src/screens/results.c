#include "results.h"

#include "screens/screens.h"
#include "store/course_files.h"
#include "ui/prompt.h"

#include <stdlib.h>
#include <string.h>

static bool save_replay(Play *play, const char *path, SaveMode mode) {
    Buffer error = {0};
    bool saved = replay_save_file(&play->timeline.replay, &play->source.course, path, mode, &error);
    ui_report(play->screen.ui, &error);
    return saved;
}

static bool keep_replay(Play *play, uint64_t game) {
    App *app = screen_app(&play->screen);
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
    App *app = screen_app(&play->screen);
    Results *results = &play->results;
    Buffer notice = {0};
    bool saved = scores_put(&app->scores, app->user_folder, score, &notice);
    bool placed = scores_place(&app->scores, score) >= 0;
    ui_report(&app->ui, &notice);
    if (saved && placed && !results->replay_is_kept)
        results->replay_is_kept = keep_replay(play, score->game);
    return placed;
}

static void enter_scores(Play *play) {
    Results *results = &play->results;
    App *app = screen_app(&play->screen);
    const Game *game = &play->timeline.game;
    *results = (Results){0};
    if (!party_people(&play->party) || game->options.invincible || play->is_outdated)
        return;
    uint64_t id = random_next(&app->seeds) | 1; /* never LATEST_GAME */
    for (int player = 0; player < game->options.players; player++) {
        Score score = {.course = course_identity(&play->source.course),
                       .rules = game->options.rules,
                       .points = game->players[player].score,
                       .level = game_board_of(game, player)->level,
                       .assisted = play->assisted,
                       .game = id,
                       .player = player};
        name_copy(score.name, text_of(app->settings.names[player]));
        if (score.points > 0 && store_score(play, &score))
            results->placed[results->placed_count++] = score;
    }
    /* The second player may have pushed the first off the table. */
    if (results->replay_is_kept && scores_place(&app->scores, &results->placed[0]) < 0)
        results->named_count = 1;
}

/* The first game that is played goes to the launch's file, and no later one replaces it. */
static void record(Play *play, bool was_played) {
    Launch *launch = &screen_app(&play->screen)->launch;
    if (save_replay(play, launch->record_path, launch->record_replaces ? SAVE_REPLACE : SAVE_NEW))
        launch->record_replaces = true;
    else
        screen_app(&play->screen)->status = EXIT_FAILURE;
    if (was_played)
        launch->record_path = NULL;
}

void results_store(Play *play) {
    if (play->mode->keeps == KEEPS_NOTHING)
        return;
    if (play->mode->keeps == KEEPS_SCORES_TOO)
        enter_scores(play);
    bool was_played = play->timeline.game.play_ticks > 0;
    if (screen_app(&play->screen)->launch.record_path)
        record(play, was_played);
    if (was_played)
        keep_replay(play, LATEST_GAME);
}

static void take_name(void *context, const char *name) {
    Play *play = context;
    Results *results = &play->results;
    App *app = screen_app(&play->screen);
    Score *score = &results->placed[results->named_count++];
    if (name && *name && strcmp(name, score->name) != 0) {
        name_copy(score->name, text_of(name));
        name_copy(app->settings.names[score->player], text_of(name));
        app_save_settings(app);
    }
    store_score(play, score); /* also a second try, if the first save failed */
}

static void ask_name(Play *play) {
    const Results *results = &play->results;
    App *app = screen_app(&play->screen);
    const Score *score = &results->placed[results->named_count];
    int place = scores_place(&app->scores, score);
    Buffer message = {0};
    if (play->timeline.game.options.players > 1)
        buffer_printf(&message, "Player %d: ", score->player + 1);
    buffer_printf(&message, "%d points. What is your name?", score->points);
    prompt_open(&app->ui, &(Prompt){.title = place == 0 ? "The best score!" : "A high score!",
                                    .message = message.bytes,
                                    .text = score->name,
                                    .length = NAME_LENGTH,
                                    .entered = take_name,
                                    .context = play});
    buffer_free(&message);
}

bool results_show_next(Play *play) {
    Results *results = &play->results;
    App *app = screen_app(&play->screen);
    if (results->named_count < results->placed_count) {
        results->table_is_due = true;
        ask_name(play);
        return true;
    }
    if (!results->table_is_due)
        return false;
    const Score *last = &results->placed[results->placed_count - 1];
    results->table_is_due = false;
    high_scores_open(app, app_course_choice(app), last->rules, last);
    return true;
}
