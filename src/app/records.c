#include "app/records.h"

#include "platform/folders.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

bool app_keep_replay(App *app, uint64_t game, Text replay) {
    char *folder = app_user_subfolder(app, REPLAY_FOLDER);
    if (!folder)
        return false;
    char *path = kept_replay_path(app->user_folder, game);
    int error = file_save(path, replay, SAVE_REPLACE);
    if (error)
        ui_notify(&app->ui, "%s cannot be saved: %s.", path, strerror(error));
    free(path);
    free(folder);
    return !error;
}

bool app_keep_scores(App *app, const Scores *scores, Text replay) {
    bool saved = true, placed = false;
    for (size_t i = 0; i < scores->count; i++) {
        Buffer notice = {0};
        saved &= scores_put(&app->scores, app->user_folder, &scores->list[i], &notice);
        ui_report(&app->ui, &notice);
    }
    for (size_t i = 0; i < scores->count; i++)
        placed |= scores_place(&app->scores, &scores->list[i]) >= 0;
    return saved && (!placed || !replay.size || app_keep_replay(app, scores->list[0].game, replay));
}

int unfinished_game_open(UnfinishedGame *unfinished, const App *app, uint64_t game, Text head) {
    if (!app->user_folder)
        return ENOENT;
    char *folder = path_join(app->user_folder, UNFINISHED_FOLDER);
    char name[32];
    snprintf(name, sizeof name, "%" PRIu64 ".txt", game);
    unfinished->path = path_join(folder, name);
    int error = folder_make(folder);
    free(folder);
    if (!error)
        error = file_claim(unfinished->path, &unfinished->claim);
    return error ? error : replay_log_open(&unfinished->log, unfinished->path, head);
}

void unfinished_game_close(UnfinishedGame *unfinished, bool is_stored) {
    replay_log_close(&unfinished->log);
    if (is_stored && unfinished->claim.marker)
        file_remove(unfinished->path);
    file_release(&unfinished->claim);
    free(unfinished->path);
    unfinished->path = NULL;
}

/* One that has its place already keeps the name that it has there. */
static Scores scores_in(App *app, Text notes) {
    Scores scores = {0};
    LineReader lines = line_reader_open(notes);
    for (Text line, key, value; line_reader_next(&lines, &line);)
        if (scores.count < MAX_PLAYERS && text_key_value(line, &key, &value))
            SCORES_FORMAT.read(&scores, key, value);
    app_load_scores(app);
    for (size_t i = 0; i < scores.count; i++) {
        int place = scores_place(&app->scores, &scores.list[i]);
        if (place >= 0)
            scores.list[i] = scores_table(&app->scores, scores.list[i].table).rows[place];
    }
    return scores;
}

/* Empty if it cannot be played again, as when another version wrote it. */
static Buffer finished_replay(Text log) {
    Replay replay;
    Course course;
    Game end;
    ReplayFault fault;
    Buffer text = {0};
    if (replay_log_read(&replay, &course, &end, log, &fault)) {
        replay_write(&replay, &course, &text);
        replay_free(&replay);
        course_free(&course);
    }
    return text;
}

static bool set_aside(App *app, const char *path) {
    char *copy = NULL;
    if (file_set_aside(path, &copy) != 0)
        return false;
    ui_notify(&app->ui, "A game that was cut short cannot be played again. It is kept as %s.",
              copy);
    free(copy);
    return true;
}

/* Returns whether the log is done with. */
static bool recover(App *app, const char *path, Text log) {
    Text notes;
    if (!replay_log_notes(log, &notes))
        return true;
    Scores scores = scores_in(app, notes);
    Buffer replay = finished_replay(log);
    bool saved = app_keep_scores(app, &scores, buffer_text(&replay)) &&
                 (replay.size ? app_keep_replay(app, LATEST_GAME, buffer_text(&replay))
                              : set_aside(app, path));
    if (saved && replay.size)
        ui_notify(&app->ui, "A game that was cut short has been kept. It is under High scores.");
    buffer_free(&replay);
    scores_free(&scores);
    return saved;
}

void app_recover_games(App *app) {
    if (!app->user_folder)
        return;
    char *folder = path_join(app->user_folder, UNFINISHED_FOLDER);
    FolderListing listing = {0};
    folder_list(folder, &listing);
    for (size_t i = 0; i < listing.count; i++) {
        const char *extension = strrchr(listing.names[i], '.');
        UnfinishedGame game = {.path = path_join(folder, listing.names[i])};
        Buffer log = {0};
        bool is_stored = extension && text_is(text_of(extension), ".txt") &&
                         file_claim(game.path, &game.claim) == 0 &&
                         buffer_read_file(&log, game.path, (size_t)4 * REPLAY_MAX_BYTES) == 0 &&
                         recover(app, game.path, buffer_text(&log));
        unfinished_game_close(&game, is_stored);
        buffer_free(&log);
    }
    folder_listing_free(&listing);
    free(folder);
}
