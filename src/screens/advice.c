#include "advice.h"

#include "game/goal.h"

#include <string.h>

enum { READING_TICKS = 5 * TICKS_PER_SECOND / 2, READING_TICKS_A_LETTER = 3, REST_TICKS = 30 };
enum { GLANCE_TICKS = 3 * TICKS_PER_SECOND / 2 /* after which an urgent hint may cut in */ };

/* A lesson comes once a game until its deed has been done; with no deed, until it has been read. */
static const struct {
    MazeHint hint;
    GameEvents after; /* if it waits for one of these as well */
    GameEvents deed;
    bool is_wild;
    Mode mode; /* that it is for; MODE_SOLO for any */
} LESSONS[LESSON_COUNT] = {
    [LESSON_CONCH] = {{CUE_ARMED, 0, "{blow} blows the conch, and dazes the hunters in its ring."},
                      .deed = GAME_CONCH_BLOWN},
    [LESSON_BUMP] = {{CUE_DAZED, 0, "Run into a dazed hunter to bump it."}, .deed = GAME_BUMP},
    [LESSON_DIG] = {{CUE_DANGER, 0, "Cornered? {dig} digs in, and hunters pass over."},
                    .deed = GAME_DIG,
                    .is_wild = true},
    [LESSON_SANDBAR] = {{CUE_CELL, CELL_SANDBAR, "Sandbars dry at low tide, and strand swimmers."},
                        .is_wild = true},
    [LESSON_STRANDED] = {{CUE_STRANDED, 0, "A stranded hunter is harmless. Bump it!"},
                         .is_wild = true},
    [LESSON_RESCUE] = {{CUE_START, 0, "A friend is down! Reach them to dig them out."},
                       .after = GAME_CRAB_DOWN,
                       .deed = GAME_RESCUE,
                       .mode = MODE_TOGETHER},
    [LESSON_ABILITY] = {{CUE_START, 0, "As a hunter, {blow} uses your ability."},
                        .mode = MODE_HUNT},
};

static KeyName key_of(const Play *play, int seat, int control) {
    const App *app = screen_app(&play->screen);
    static const KeyName SWIPE = {"a swipe"}, BLOW = {"the Blow button"}, DIG = {"the Dig button"};
    if (play->party.count == 1 && platform_is_touched(app->ui.platform))
        return control == CONTROL_BLOW ? BLOW : control == CONTROL_DIG ? DIG : SWIPE;
    return seat_key_name(play->party.seats[seat], &app->settings, app->ui.using_pad, control);
}

/* Each person's, and none twice. */
static void append_keys(Buffer *out, const Play *play, int control) {
    bool has_pad = false;
    const char *between = "";
    for (int seat = 0; seat < play->party.count; seat++) {
        Hands hands = play->party.seats[seat].hands;
        if (hands == HANDS_COMPUTER || (hands == HANDS_PAD && has_pad))
            continue;
        has_pad |= hands == HANDS_PAD;
        KeyName key = key_of(play, seat, control);
        buffer_printf(out, "%s%s", between, out->size ? key.text : word_capitalised(key.text).text);
        between = " / ";
    }
}

static void spell_out(const Play *play, const char *hint, char *text, size_t capacity) {
    static const struct {
        const char *word;
        int control;
    } BLANKS[] = {{"{steer}", DIR_UP}, {"{blow}", CONTROL_BLOW}, {"{dig}", CONTROL_DIG}};
    Buffer out = {0};
    while (*hint) {
        int i = 0;
        while (i < COUNT_OF(BLANKS) && strncmp(hint, BLANKS[i].word, strlen(BLANKS[i].word)) != 0)
            i++;
        if (i < COUNT_OF(BLANKS))
            append_keys(&out, play, BLANKS[i].control);
        else
            buffer_append(&out, (Text){hint, 1});
        hint += i < COUNT_OF(BLANKS) ? strlen(BLANKS[i].word) : 1;
    }
    text_copy(text, capacity, buffer_text(&out));
    buffer_free(&out);
}

static void write_banner(Play *play) {
    const App *app = screen_app(&play->screen);
    const Key *keys = app->settings.keys;
    bool pad = app->ui.using_pad;
    Buffer text = {0};
    if (play->party.count > 1) {
        for (int i = 0; i < play->party.count; i++)
            buffer_printf(&text, "%s%d: %s", i ? ", " : "", i + 1,
                          play->party.seats[i].hands < HANDS_PAD
                              ? key_of(play, i, DIR_UP).text
                              : seat_name(play->party.seats[i]).text);
    } else if (platform_is_touched(app->ui.platform)) {
        buffer_printf(&text, "Swipe or drag anywhere to steer.");
    } else if (play->mode->rewinds) {
        buffer_printf(&text, "Hold %s to rewind. %s is slow motion.",
                      pad ? "LB" : key_label(keys[CONTROL_REWIND]).text,
                      pad ? "RB" : key_label(keys[CONTROL_SLOW]).text);
    } else {
        buffer_printf(&text, "Steer with %s.", key_of(play, 0, DIR_UP).text);
    }
    text_copy(play->advice.banner, sizeof play->advice.banner, buffer_text(&text));
    buffer_free(&text);
}

void advice_write(Play *play) {
    Advice *advice = &play->advice;
    const Game *game = &play->timeline.game;
    bool is_read = party_people(&play->party) != 0;
    if (game_phase(game) == PHASE_READY)
        write_banner(play);
    play->scene.hint = is_read ? advice->banner : NULL;
    play->scene.advice = NULL;
    if (advice->ticks_left > REST_TICKS && play->stage == STAGE_PLAYING) {
        spell_out(play, advice->hint.text, advice->text, sizeof advice->text);
        play->scene.advice = advice->text;
    }
}

/* In a race or a hunt the goal is always pearls, so what a set piece has to say would be untrue. */
static int own_hint_count(const Game *game, const Maze *maze) {
    bool is_for_pearls = game->options.mode == MODE_RACE || game->options.mode == MODE_HUNT;
    const Challenge *challenge = &maze->challenge;
    bool is_set_piece = challenge->goal_count > 1 || challenge->goals[0].kind != GOAL_GATHER;
    return is_for_pearls && is_set_piece ? 0 : challenge->hint_count;
}

/* A maze that has hints does its own teaching. */
static bool lesson_suits(const Game *game, const Maze *maze, int lesson) {
    Mode mode = LESSONS[lesson].mode;
    Cue cue = LESSONS[lesson].hint.cue;
    return (mode == MODE_SOLO ? !own_hint_count(game, maze) : (int)mode == game->options.mode) &&
           (!LESSONS[lesson].is_wild || game->options.rules == RULES_WILD) &&
           (maze->has_terrain || (cue != CUE_CELL && cue != CUE_STRANDED));
}

void advice_begin(Play *play) {
    const Settings *settings = &screen_app(&play->screen)->settings;
    const Game *game = &play->timeline.game;
    const Maze *maze = game_maze(game, &play->source.course);
    /* Guests may be new to it all, whatever the owner of the settings has learnt. */
    unsigned lessons = play->party.count > 1 ? play->advice.lessons_given : settings->learnt;
    play->advice = (Advice){.lessons_given = lessons};
    bool has_advice = own_hint_count(game, maze) > 0;
    for (int lesson = 0; lesson < LESSON_COUNT; lesson++)
        has_advice |= !(lessons >> lesson & 1) && lesson_suits(game, maze, lesson);
    play->scene.expects_advice = has_advice && party_people(&play->party);
}

static void give(Play *play, const MazeHint *hint) {
    int ticks = READING_TICKS + READING_TICKS_A_LETTER * (int)strlen(hint->text);
    int speed = screen_app(&play->screen)->settings.speed;
    play->advice.hint = *hint;
    play->advice.ticks_shown = 0;
    play->advice.ticks_left = ticks * speed / SPEED_NORMAL + REST_TICKS;
}

/* It is about a chance that will soon be gone. */
static bool is_urgent(const MazeHint *hint) {
    return hint->cue == CUE_ARMED || hint->cue == CUE_DAZED || hint->cue == CUE_STRANDED;
}

static bool has_its_turn(const Advice *advice, const MazeHint *hint) {
    return !advice->ticks_left ||
           (is_urgent(hint) && !is_urgent(&advice->hint) && advice->ticks_shown >= GLANCE_TICKS);
}

static bool is_stale(const Game *game, const Maze *maze, const MazeHint *hint, GameEvents events) {
    if (events & (GAME_CAUGHT | GAME_CLEARED | GAME_RESCUE))
        return true;
    if (hint->cue == CUE_ARMED)
        return events & GAME_CONCH_BLOWN;
    return is_urgent(hint) && !hint_applies(game, maze, hint);
}

static void give_own_hint(Play *play, const Maze *maze) {
    const Game *game = &play->timeline.game;
    size_t index = (size_t)(game_board(game)->level - 1) % play->source.course.count;
    uint8_t *given = &play->advice.hints_given[index % sizeof play->advice.hints_given];
    for (int i = 0; i < own_hint_count(game, maze); i++) {
        const MazeHint *hint = &maze->challenge.hints[i];
        if (*given >> i & 1 || !has_its_turn(&play->advice, hint) ||
            !hint_applies(game, maze, hint))
            continue;
        *given |= (uint8_t)(1 << i);
        give(play, hint);
    }
}

static void teach(Play *play, const Maze *maze, GameEvents events) {
    const Game *game = &play->timeline.game;
    Advice *advice = &play->advice;
    for (int lesson = 0; lesson < LESSON_COUNT; lesson++) {
        unsigned bit = 1U << lesson;
        const MazeHint *hint = &LESSONS[lesson].hint;
        bool is_due =
            LESSONS[lesson].after ? events & LESSONS[lesson].after : has_its_turn(advice, hint);
        if (events & LESSONS[lesson].deed) {
            advice->lessons_given |= bit;
            advice->learnt |= bit;
        } else if (is_due && !(advice->lessons_given & bit) && lesson_suits(game, maze, lesson) &&
                   hint_applies(game, maze, hint)) {
            advice->lessons_given |= bit;
            advice->learnt |= LESSONS[lesson].deed ? 0 : bit;
            give(play, hint);
        }
    }
}

void advice_follow(Play *play, GameEvents events) {
    const Game *game = &play->timeline.game;
    const Maze *maze = game_maze(game, &play->source.course);
    Advice *advice = &play->advice;
    if (!party_people(&play->party))
        return;
    advice->ticks_shown += advice->ticks_left > 0;
    if (advice->ticks_left)
        advice->ticks_left =
            is_stale(game, maze, &advice->hint, events) ? 0 : advice->ticks_left - 1;
    give_own_hint(play, maze);
    teach(play, maze, events);
}

void advice_end(Play *play) {
    App *app = screen_app(&play->screen);
    if (play->party.count > 1 || !(play->advice.learnt & ~app->settings.learnt))
        return;
    app->settings.learnt |= play->advice.learnt;
    app_save_settings(app);
}
