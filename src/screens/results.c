#include "results.h"

#include "keeping.h"
#include "screens/screens.h"
#include "ui/prompt.h"

#include <string.h>

static void take_name(void *context, const char *name) {
    Play *play = context;
    App *app = screen_app(&play->screen);
    Score *score = &play->keeping.placed[play->keeping.named_count++];
    if (name && *name && strcmp(name, score->name) != 0) {
        name_copy(score->name, text_of(name));
        if (score->table.mode == MODE_SOLO) {
            name_copy(app->settings.names[score->player], text_of(name));
            app_save_settings(app);
        }
    }
    keeping_rename(play, score);
}

static void ask_name(Play *play) {
    App *app = screen_app(&play->screen);
    const Score *score = &play->keeping.placed[play->keeping.named_count];
    int place = scores_place(&app->scores, score);
    Buffer message = {0};
    if (game_player_count(&play->timeline.game) > 1 && score->table.mode != MODE_TOGETHER)
        buffer_printf(&message, "Player %d: ", score->player + 1);
    buffer_printf(&message, "%d points. What is your name?", score->points);
    prompt_open(&app->ui,
                &(Prompt){.title = place == 0 && !score->table.assisted ? "The best score!"
                                                                        : "A high score!",
                          .message = message.bytes,
                          .text = score->name,
                          .length = NAME_LENGTH,
                          .entered = take_name,
                          .context = play});
    buffer_free(&message);
}

bool results_want_names(const Play *play) {
    return play->keeping.named_count < play->keeping.placed_count;
}

bool results_show_next(Play *play) {
    App *app = screen_app(&play->screen);
    Keeping *keeping = &play->keeping;
    if (results_want_names(play) && (play->party.count == 1 || keeping->table_is_due)) {
        keeping->table_is_due = true;
        ask_name(play);
        return true;
    }
    if (!keeping->table_is_due)
        return false;
    const Score *last = &keeping->placed[keeping->placed_count - 1];
    keeping->table_is_due = false;
    high_scores_open(app, app_course_choice(app), last->table.rules, last);
    return true;
}
