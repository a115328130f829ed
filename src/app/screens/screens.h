/* The screens, and what they share. Each `open` pushes one. */
#pragma once

#include "app/editor.h"
#include "app/menu.h"
#include "app/scene/scene.h"
#include "game/replay.h"
#include "game/sprites.h"
#include "shelf.h"

void title_open(App *app);
void setup_open(App *app);
void maze_list_open(App *app);
void settings_open(App *app);
void keys_open(App *app);
void help_open(App *app);

/* Shows one table at first. `marked` may be NULL, or a score that has just been entered. */
void high_scores_open(App *app, CourseChoice choice, int rules, const Score *marked);

/* Each takes over what it is given. */
void play_open(App *app, CourseSource *source);
void watch_open(App *app, Replay *replay, Course *course);

/* Plays a choice, which becomes the launch's, in place of every screen but the title. If it cannot
 * be loaded there is only a notice. */
void play_choice(App *app, CourseChoice choice);

/* Watches a score's game, or LATEST_GAME; or says why it cannot. */
void watch_kept(App *app, uint64_t game);

typedef struct {
    const char *name, *species;
} CastMember;

extern const CastMember CAST[HUNTER_COUNT];

/* The launch's options over the player's settings. The seed is left as the launch has it. */
GameOptions app_game_options(const App *app);
CourseChoice app_course_choice(const App *app);

/* Moves the next game's first level up or down. It is not stored. */
void app_change_level(App *app, int step);

/* scene_draw(), in the part of the page above a strip at its foot. It leaves the page begun. */
void scene_draw_above(DrawList *list, Box foot, const Game *game, Course *course,
                      const SceneOptions *options, float blend);

/* The player's settings for sight. */
SceneOptions app_scene_options(const App *app);

/* Returns whether the event was the key or button of an overlay, which it has then toggled. */
bool overlays_handle(SceneOptions *options, const Event *event);

/* A key or a pad's button going down, and not the repeats of a held key. */
static inline bool event_is_press(const Event *event) {
    return (event->kind == EVENT_KEY_DOWN && !event->repeat) || event->kind == EVENT_PAD_DOWN;
}

static inline const char *on_or_off(bool on) {
    return on ? "On" : "Off";
}

/* A word from a table of the game's, as a menu shows it. */
typedef struct {
    char text[32];
} Word;

Word word_capitalised(const char *word);
