/* The things that the panels show, and which of them a game needs. */
#include "game/goal.h"
#include "panels.h"

#include <stdio.h>

enum { MARGIN = 8, LABEL_SIZE = 10, FIGURE_SIZE = 19, LIVES_DRAWN = 4, METER_STEPS = 30 };

#define COLOUR_TRACK UINT32_C(0xff2f5260)
#define TINT_EMPTY UINT32_C(0x70508090)

/* A gauge has a label, and under it a line with its figure or its pictures. */
static Point label_middle(Box box) {
    return (Point){box.x + box.width / 2, box.y + 10};
}

static Point line_middle(Box box) {
    return (Point){box.x + box.width / 2, box.y + 27};
}

static void draw_label(DrawList *list, Box box, const char *label, Colour colour) {
    draw_text(list, label, label_middle(box), LABEL_SIZE, ALIGN_CENTRE, box.width - MARGIN, colour);
}

static void draw_figure(DrawList *list, Box box, const char *figure, Colour colour) {
    draw_text(list, figure, line_middle(box), FIGURE_SIZE, ALIGN_CENTRE, box.width - MARGIN,
              colour);
}

/* For a number that is not negative. It is quicker than printf, and this is done every frame. */
typedef struct {
    char bytes[16];
} Digits;

static const char *digits_of(int number, Digits *digits) {
    char *first = digits->bytes + sizeof digits->bytes - 1;
    *first = '\0';
    do
        *--first = (char)('0' + number % 10);
    while (number /= 10);
    return first;
}

static void draw_number(DrawList *list, Box box, const char *label, int number) {
    draw_label(list, box, label, COLOUR_TEXT_DIM);
    draw_figure(list, box, digits_of(number, &(Digits){0}), COLOUR_TEXT);
}

static void draw_meter(DrawList *list, Box track, int done, int whole, Colour colour) {
    int steps = (int)((int64_t)int_min(done, whole) * METER_STEPS / int_max(whole, 1));
    draw_box(list, track, track.height / 2, COLOUR_TRACK);
    track.width *= (float)steps / METER_STEPS;
    draw_box(list, track, track.height / 2, colour);
}

/* The one whose score, streak and lives the panels show. */
static const Player *team_of(const Scene *scene) {
    return &scene->game->players[scene->game->crabs[0].team];
}

static void draw_score(DrawList *list, const Scene *scene, Box box, int player) {
    draw_number(list, box, "Score", scene->game->players[player].score);
}

static void draw_best(DrawList *list, const Scene *scene, Box box, int player) {
    (void)player;
    draw_number(list, box, "Best", scene->options->best_score);
}

static void draw_title(DrawList *list, const Scene *scene, Box box, int player) {
    const Game *game = scene->game;
    const char *mode = scene->options->mode;
    char figure[32];
    if (scene->options->shows_challenge && scene->maze->name[0]) {
        draw_label(list, box, mode ? mode : "Pool", mode ? COLOUR_ACCENT : COLOUR_TEXT_DIM);
        draw_text(list, scene->maze->name, line_middle(box), 14, ALIGN_CENTRE, box.width - 4,
                  COLOUR_TEXT);
        return;
    }
    if (game->options.mode == MODE_HUNT)
        snprintf(figure, sizeof figure, "Round %d/%d", player + 1, game->options.seats);
    else
        snprintf(figure, sizeof figure, "Level %d", game_board(game)->level);
    draw_label(list, box, mode ? mode : scene->maze->name, mode ? COLOUR_ACCENT : COLOUR_TEXT_DIM);
    draw_figure(list, box, figure, COLOUR_TEXT);
}

static int cells_to_sea(const Scene *scene) {
    const Game *game = scene->game;
    int32_t nearest = UNREACHABLE;
    for (const Crab *crab = game->crabs; crab < game->crabs + game->crab_count; crab++)
        nearest = int_min(
            nearest, scene->maze->to_sea[walker_cell(&crab->walker, &crab->actor, scene->maze)]);
    return nearest / CELL_SIZE;
}

static void draw_goal(DrawList *list, const Scene *scene, Box box, int player) {
    static const struct {
        const char *label;
        int sprite;
        float size;
    } GOALS[GOAL_COUNT] = {
        [GOAL_GATHER] = {"Pearls left", SPRITE_PEARL, 11},
        [GOAL_OYSTERS] = {"Great pearls", SPRITE_GREAT_PEARL, 20},
        [GOAL_STRAND] = {"Strandings",
                         SPRITE_HUNTER + SPECIES_GROUPER * HUNTER_POSES + POSE_STRANDED, 24},
        [GOAL_LEAD] = {"Hatchlings saved", SPRITE_HATCHLING, 20},
        [GOAL_OUTRUN] = {"Steps to the sea", SPRITE_FLAG, 20},
    };
    (void)player;
    GoalProgress progress = goal_progress(scene->game, scene->maze);
    GoalId goal = progress.goal.kind;
    Digits digits;
    char both[32];
    const char *figure = both;
    if (goal == GOAL_GATHER || goal == GOAL_OUTRUN)
        figure = digits_of(
            goal == GOAL_GATHER ? progress.needed - progress.done : cells_to_sea(scene), &digits);
    else
        snprintf(both, sizeof both, "%d/%d", progress.done, progress.needed);
    draw_label(list, box, GOALS[goal].label, goal == GOAL_GATHER ? COLOUR_TEXT_DIM : COLOUR_ACCENT);
    draw_sprite(list, GOALS[goal].sprite, 0, point_plus(line_middle(box), -23, 0), GOALS[goal].size,
                0, COLOUR_WHITE);
    draw_text(list, figure, point_plus(line_middle(box), -9, 0), FIGURE_SIZE, ALIGN_LEFT,
              box.width / 2, COLOUR_TEXT);
}

/* `which` counts the shells from 0. One that is out of reach, or not yet earned, is an outline. */
static void draw_shell(DrawList *list, int which, bool is_full, Point at) {
    draw_sprite(list, SPRITE_SHELL, which + (is_full ? 0 : SHELL_COUNT), at, 18, 0, COLOUR_WHITE);
}

static void draw_time(DrawList *list, const Scene *scene, Box box, int player) {
    (void)player;
    int par = scene->maze->challenge.par_seconds;
    uint32_t ticks = game_board(scene->game)->play_ticks;
    bool is_late = par && ticks > (uint32_t)par * TICKS_PER_SECOND;
    unsigned seconds = (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    char text[32];
    snprintf(text, sizeof text, "Par %d:%02d", par / 60, par % 60);
    draw_label(list, box, par ? text : "Time", COLOUR_TEXT_DIM);
    snprintf(text, sizeof text, "%u:%02u", seconds / 60, seconds % 60);
    if (par)
        draw_shell(list, 1, !is_late, point_plus(line_middle(box), -24, 0));
    draw_text(list, text, point_plus(line_middle(box), par ? 9 : 0, 0), FIGURE_SIZE, ALIGN_CENTRE,
              48, is_late ? COLOUR_TEXT_DIM : COLOUR_TEXT);
}

static void draw_feat(DrawList *list, const Scene *scene, Box box, int player) {
    const float size = 10;
    (void)player;
    Feat feat = scene->maze->challenge.feat;
    bool is_done = feat_is_done(scene->game, scene->maze);
    Buffer words = {0};
    feat_describe(&words, feat);
    if (!feat.kind->is_avoided && feat.amount > 1 && !is_done)
        buffer_printf(&words, " (%d/%d)", game_board(scene->game)->deeds[feat.kind->deed],
                      feat.amount);
    float width = fminf(box.width - 30, text_width_guess(words.bytes, size) + 6);
    int lines = draw_wrapped(NULL, words.bytes, (Point){0, 0}, width, size, 0);
    Point middle = point_plus(box_centre(box), 10, 0);
    draw_shell(list, 2, is_done, point_plus(middle, -width / 2 - 11, 0));
    draw_wrapped(list, words.bytes, point_plus(middle, 0, -(float)lines * line_spacing(size) / 2),
                 width, size, is_done ? COLOUR_ACCENT : COLOUR_TEXT_DIM);
    buffer_free(&words);
}

static void draw_lives(DrawList *list, const Scene *scene, Box box, int player) {
    (void)player;
    int lives = team_of(scene)->lives;
    int sprite = crab_sprite(scene->game->crabs[0].actor.kind, CRAB_SCUTTLING);
    Point middle = line_middle(box);
    draw_label(list, box, "Lives", COLOUR_TEXT_DIM);
    if (lives > LIVES_DRAWN || lives == 0) {
        draw_sprite(list, sprite, 0, point_plus(middle, -12, 0), 22, 0,
                    lives ? COLOUR_WHITE : TINT_EMPTY);
        draw_text(list, digits_of(lives, &(Digits){0}), point_plus(middle, 4, 0), FIGURE_SIZE,
                  ALIGN_LEFT, 40, COLOUR_TEXT);
        return;
    }
    for (int i = 0; i < lives; i++)
        draw_sprite(list, sprite, 0, point_plus(middle, 11.5F * (float)(2 * i + 1 - lives), 0), 22,
                    0, COLOUR_WHITE);
}

static void draw_streak(DrawList *list, const Scene *scene, Box box, int player) {
    (void)player;
    const StreakRules *rules = &game_rules(scene->game)->streak;
    int multiplier = game_multiplier(scene->game, team_of(scene));
    int towards_next =
        multiplier == rules->most ? rules->step : team_of(scene)->streak % rules->step;
    Colour colour = multiplier > 1 ? COLOUR_ACCENT : COLOUR_TEXT_DIM;
    Point middle = line_middle(box);
    draw_label(list, box, "Streak", COLOUR_TEXT_DIM);
    draw_text(list, multiplier_text(multiplier).bytes, point_plus(middle, -16, 0), FIGURE_SIZE,
              ALIGN_RIGHT, 0, colour);
    draw_meter(list, (Box){middle.x - 11, middle.y - 3, 52, 7}, towards_next, rules->step, colour);
}

/* A tide table: a bar for each part of the cycle, as high as the water, with the present one lit.
 */
static void draw_tide(DrawList *list, const Scene *scene, Box box, int player) {
    enum { BARS_A_TIDE = 4, PITCH = 5 };
    static const uint8_t HEIGHTS[TIDE_COUNT * BARS_A_TIDE] = {3,  3,  3,  3,  6,  9,  12, 15,
                                                              18, 18, 18, 18, 15, 12, 9,  6};
    static const char *const NAMES[TIDE_COUNT] = {"Low", "Flood ↑", "High", "Ebb ↓"};
    (void)player;
    const Game *game = scene->game;
    bool is_turning = game->tide_ticks <= 2 * TICKS_PER_SECOND;
    int now = (game->tide + 1) * BARS_A_TIDE - 1 -
              int_min(game->tide_ticks * BARS_A_TIDE / game_tide(game)->ticks, BARS_A_TIDE - 1);
    int next = (game->tide + 1) % TIDE_COUNT;
    Point left = {box.x + box.width / 2 - 44, box.y + 36};
    for (int bar = 0; bar < COUNT_OF(HEIGHTS); bar++) {
        int tide = bar / BARS_A_TIDE;
        Colour colour = bar == now                   ? COLOUR_ACCENT
                        : tide == game->tide         ? 0xff58b8d8
                        : tide == next && is_turning ? COLOUR_ALERT
                                                     : COLOUR_TRACK;
        draw_box(list,
                 (Box){left.x + (float)(bar * PITCH + 3 * tide), left.y - HEIGHTS[bar], PITCH - 1,
                       HEIGHTS[bar]},
                 0, colour);
    }
    char coming[32];
    snprintf(coming, sizeof coming, "%s in %d", tide_name(next),
             (game->tide_ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND);
    draw_text(list, NAMES[game->tide], (Point){left.x - 2, box.y + 10}, 11, ALIGN_LEFT, 44,
              COLOUR_TEXT);
    draw_text(list, coming, (Point){left.x + 90, box.y + 10}, LABEL_SIZE, ALIGN_RIGHT, 46,
              is_turning ? COLOUR_ALERT : COLOUR_TEXT_DIM);
}

static bool crabs_dig(const Scene *scene) {
    return game_rules(scene->game)->wild.dig_ticks > 0;
}

/* Its conches and its dig, from left to right, starting at `at`. */
static void draw_kit(DrawList *list, const Scene *scene, const Crab *crab, Point at, float size) {
    const Game *game = scene->game;
    for (int i = 0; i < MAX_CONCHES; i++, at.x += size)
        draw_sprite(list, SPRITE_CONCH, 0, at, size, 0,
                    i < game->players[crab->player].conches ? COLOUR_WHITE : TINT_EMPTY);
    if (!crabs_dig(scene))
        return;
    int wait = game_rules(game)->wild.dig_wait;
    int left = crab_state(crab) == CRAB_DUG
                   ? wait
                   : int_max((int)(crab->dig_wait_until - game->play_ticks), 0);
    at.x += size / 6;
    draw_sprite(list, SPRITE_DIG, 0, at, size, 0, left ? TINT_EMPTY : COLOUR_WHITE);
    if (left)
        draw_meter(list, (Box){at.x - size / 2, at.y + size / 4, size, 4}, wait - left, wait,
                   COLOUR_SAND);
}

static void draw_own_kit(DrawList *list, const Scene *scene, Box box, int player) {
    const float size = 23;
    (void)player;
    draw_label(list, box, crabs_dig(scene) ? "Conches, dig" : "Conches", COLOUR_TEXT_DIM);
    draw_kit(list, scene, &scene->game->crabs[0],
             point_plus(line_middle(box), crabs_dig(scene) ? -size - 2 : -size / 2, 0), size);
}

static void draw_ability(DrawList *list, const Game *game, const Hunter *hunter, Point at) {
    int wait = game_rules(game)->wild.ability_wait;
    int left = int_max((int)(hunter->ability_from - game->play_ticks), 0);
    Colour colour = left ? COLOUR_TEXT_DIM : COLOUR_ACCENT;
    draw_text(list, ability_name(hunter_species(hunter)->ability), point_plus(at, 0, -1), 9,
              ALIGN_LEFT, 28, colour);
    draw_meter(list, (Box){at.x + 30, at.y - 3, 32, 5}, wait - left, wait, colour);
}

/* Who is who: the creature and the name, the figure that they play for, and what they can do. */
static void draw_seat(DrawList *list, const Scene *scene, Box box, int seat) {
    const Game *game = scene->game;
    Mode mode = (Mode)game->options.mode;
    const Player *player = &game->players[seat];
    const Hunter *hunter = game_hunter_of(game, seat);
    const Crab *crab = mode == MODE_SOLO ? NULL : game_crab_of(game, seat);
    bool waits = mode == MODE_SOLO && seat != game->turn;
    CrabPose pose = crab && crab_state(crab) == CRAB_DOWN ? CRAB_WAVING : CRAB_SCUTTLING;
    box = box_centred(box, GAUGE_WIDTH, box.height);
    Point icon = {box.x + 19, box.y + 24};
    Point words = {box.x + 38, box.y + 9};
    draw_sprite(list,
                hunter ? hunter_sprite(hunter->actor.kind, POSE_SWIMMING) : crab_sprite(seat, pose),
                0, icon, 29, 0, waits ? TINT_EMPTY : COLOUR_WHITE);
    if (mode == MODE_TOGETHER || game_leader(game) != seat)
        draw_seat_badge(list, seat, point_plus(icon, -10, -14));
    else
        draw_sprite(list, SPRITE_TROPHY, 0, point_plus(icon, -10, -14), 15, 0, COLOUR_WHITE);
    char spare[NAME_CAPACITY];
    draw_text(list, name_of_seat(scene, seat, spare), words, LABEL_SIZE, ALIGN_LEFT, 66,
              waits ? COLOUR_TEXT_DIM : crab_colour(seat));
    int figure = mode == MODE_RACE || mode == MODE_TOGETHER ? player->pearls : player->score;
    draw_text(list, digits_of(figure, &(Digits){0}),
              point_plus(words, 0, mode == MODE_SOLO ? 17 : 13),
              mode == MODE_SOLO ? FIGURE_SIZE : 15, ALIGN_LEFT, 66,
              waits ? COLOUR_TEXT_DIM : COLOUR_TEXT);
    if (crab)
        draw_kit(list, scene, crab, point_plus(words, 7, 28), 16);
    else if (hunter)
        draw_ability(list, game, hunter, point_plus(words, 0, 28));
}

static void add(Group *group, void (*draw)(DrawList *, const Scene *, Box, int), int player,
                float height) {
    group->gauges[group->count++] = (Gauge){draw, player, height};
}

static void choose_scores(Group *group, const Scene *scene) {
    const GameOptions *options = &scene->game->options;
    bool has_one_score = options->mode == MODE_TOGETHER || game_player_count(scene->game) == 1;
    add(group, draw_title, scene->game->turn, GAUGE_HEIGHT);
    add(group, draw_goal, 0, GAUGE_HEIGHT);
    if (has_one_score)
        add(group, draw_score, 0, GAUGE_HEIGHT);
    if (scene->options->shows_challenge)
        add(group, draw_time, 0, GAUGE_HEIGHT);
    else if (scene->options->shows_best && has_one_score)
        add(group, draw_best, 0, GAUGE_HEIGHT);
}

void gauges_choose(Group groups[GROUP_COUNT], const Scene *scene) {
    enum { SEAT_HEIGHT = 48 };
    const Game *game = scene->game;
    choose_scores(&groups[GROUP_SCORES], scene);
    if (scene->options->shows_challenge && scene->maze->challenge.feat.kind)
        add(&groups[GROUP_FEAT], draw_feat, 0, LINE_HEIGHT);
    if (game_tide(game)->ticks)
        add(&groups[GROUP_POOL], draw_tide, 0, GAUGE_HEIGHT);
    if (game->options.mode != MODE_RACE) {
        add(&groups[GROUP_POOL], draw_streak, 0, GAUGE_HEIGHT);
        add(&groups[GROUP_POOL], draw_lives, 0, GAUGE_HEIGHT);
    }
    if (game->options.mode == MODE_SOLO)
        add(&groups[GROUP_POOL], draw_own_kit, 0, GAUGE_HEIGHT);
    for (int seat = 0; game_player_count(game) > 1 && seat < game_player_count(game); seat++)
        add(&groups[GROUP_SEATS], draw_seat, seat,
            game->options.mode == MODE_SOLO ? GAUGE_HEIGHT : SEAT_HEIGHT);
}
