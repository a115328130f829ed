/* Points, extra lives and the streak, of the team of the tick's crab. */
#include "tick.h"

SELDOM int score_add(Tick *tick, int points) {
    Player *team = tick_team(tick);
    int life_every = tick->rules->scoring.life_every;
    int before = team->score;
    team->score = int_min(before + points, MAX_SCORE);
    int *in_level = &tick->board->deeds[DEED_POINTS];
    *in_level = int_min(*in_level + points, MAX_SCORE);
    if (team->score / life_every > before / life_every && team->lives < MAX_LIVES &&
        tick->game->options.mode <= MODE_TOGETHER) {
        team->lives++;
        tick_report(tick, GAME_EXTRA_LIFE, tick->crab, NULL);
    }
    return points;
}

static void set_streak(Tick *tick, int length, int ticks) {
    Player *team = tick_team(tick);
    int before = game_multiplier(tick->game, team);
    team->streak = length;
    team->streak_ticks = ticks;
    int change = game_multiplier(tick->game, team) - before;
    if (change)
        tick_report(tick, change > 0 ? GAME_STREAK_UP : GAME_STREAK_DOWN, tick->crab, NULL);
}

static int score_in_streak(Tick *tick, int points, int growth) {
    const Player *team = tick_team(tick);
    points = score_add(tick, points * game_multiplier(tick->game, team));
    set_streak(tick, team->streak + growth, tick->rules->streak.ticks + 1);
    int *best = &tick->board->deeds[DEED_BEST_STREAK];
    *best = int_max(*best, team->streak);
    return points;
}

int score_pearl(Tick *tick) {
    return score_in_streak(tick, tick->rules->scoring.pearl, 1);
}

int score_prize(Tick *tick, int points) {
    int growth = tick->rules->streak.prize;
    return growth ? score_in_streak(tick, points, growth) : score_add(tick, points);
}

void streak_end(Tick *tick) {
    set_streak(tick, 0, 0);
}

SELDOM void streak_fall(Tick *tick) {
    const StreakRules *rules = &tick->rules->streak;
    int steps_left = game_multiplier(tick->game, tick_team(tick)) - 2;
    if (rules->fall_ticks && steps_left > 0)
        set_streak(tick, steps_left * rules->step, rules->fall_ticks);
    else
        streak_end(tick);
    wave_wash_if_due(tick);
}
