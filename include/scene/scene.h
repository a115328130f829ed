/* A game as the player sees and hears it. Play, replays and the title's demonstration all use it.
 */
#pragma once

#include "game/game.h"
#include "platform/sound.h"
#include "scene/assets.h"

typedef struct {
    bool high_contrast;
    bool reduced_flashing;
    bool show_minds, show_graph;
    bool shows_best;
    int best_score;
    const char *hint;    /* a line for the banner that opens a game, or NULL */
    const char *mode;    /* a word for the panel, such as "Practice", or NULL */
    const char *advice;  /* a line of help for this moment, shown where it hides no crab; or NULL */
    bool expects_advice; /* so room is kept for it under the pool */
    const Game *ghost;   /* a best run of this pool, whose crab is drawn as an outline; or NULL */
    bool shows_challenge;              /* the time, the par and the feat */
    const char *seat_names[MAX_SEATS]; /* NULL for "Player 1", and so on */
} SceneOptions;

/* Fills the whole list: the pool, everybody in it, and the panels, which stand at the sides of a
 * wide window. A maze that would come out too small scrolls with the players, with a map.
 * Afterwards the list's view and clip are the whole output's, and its order is above everything
 * drawn. */
void scene_draw(DrawList *list, const Game *game, Course *course, const SceneOptions *options,
                float blend);

/* scene_draw(), in the part of the page above a strip at its foot. It leaves the page begun. */
void scene_draw_above(DrawList *list, Box foot, const Game *game, Course *course,
                      const SceneOptions *options, float blend);

/* The tune, and the layers of it, that suit this moment of a game. */
Music scene_music(const Game *game, const Maze *maze);

/* The effects, other than a pearl's chime, of the tick just played. */
SoundSet scene_effects(const Game *game, const Maze *maze, GameEvents events);

/* Plays one tick's events, and keeps the music in step with the game. */
void scene_sound(Sound *sound, const Game *game, const Maze *maze, GameEvents events);

/* Ends the music, for when a game is left. */
void scene_silence(Sound *sound);
