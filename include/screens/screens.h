/* The screens. Each `open` pushes one. */
#pragma once

#include "app/app.h"
#include "game/replay.h"

void title_open(App *app);
void setup_open(App *app);
void together_open(App *app); /* people join, choose a game, and play it */
void maze_list_open(App *app);
void settings_open(App *app);
void keys_open(App *app);
void help_open(App *app);

/* Shows one table at first. `marked` may be NULL, or a score that has just been entered;
 * one of no game only picks the table. */
void high_scores_open(App *app, CourseChoice choice, int rules, const Score *marked);

/* Takes over what it is given. */
void watch_open(App *app, Replay *replay, Course *course);

/* Watches a score's game, or LATEST_GAME; or says why it cannot. */
void watch_kept(App *app, uint64_t game);

/* The modes of play, each a file in modes/. Those with a source take it over. */
void scored_game_open(App *app, CourseSource *source, const Party *party);
void practice_open(App *app, CourseSource *source, const Party *party);

/* Plays a maze's text with no score and no replay; or, if it has a fault, gives a notice. */
void maze_test_open(App *app, Text maze);

/* The seats that the launch asks for, in the hands that are there now. */
Party launch_party(const App *app);

/* Opens the mode that the launch asks for, with the seats that it asks for. */
void play_open(App *app, CourseSource *source);

/* Plays a choice, which becomes the launch's, in place of every screen but the title. If it cannot
 * be loaded there is only a notice. */
void play_choice(App *app, CourseChoice choice);

/* The same for those who have joined. */
void play_choice_together(App *app, CourseChoice choice, const Party *party);
