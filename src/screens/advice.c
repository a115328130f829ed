#include "advice.h"

#include "game/goal.h"

#include <string.h>

enum { READING_TICKS = 5 * TICKS_PER_SECOND / 2, READING_TICKS_A_LETTER = 3, REST_TICKS = 30 };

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
        spell_out(play, advice->hint, advice->text, sizeof advice->text);
        play->scene.advice = advice->text;
    }
}

void advice_begin(Play *play) {
    const Settings *settings = &screen_app(&play->screen)->settings;
    /* Guests may be new to it all, whatever the owner of the settings has learnt. */
    unsigned lessons = play->party.count > 1 ? play->advice.lessons_given : settings->learnt;
    play->advice = (Advice){.lessons_given = lessons};
}

static void give(Play *play, const MazeHint *hint) {
    int ticks = READING_TICKS + READING_TICKS_A_LETTER * (int)strlen(hint->text);
    int speed = screen_app(&play->screen)->settings.speed;
    text_copy(play->advice.hint, sizeof play->advice.hint, text_of(hint->text));
    play->advice.ticks_left = ticks * speed / SPEED_NORMAL + REST_TICKS;
}

static void give_own_hint(Play *play, const Maze *maze) {
    const Game *game = &play->timeline.game;
    size_t index = (size_t)(game_board(game)->level - 1) % play->source.course.count;
    uint8_t *given = &play->advice.hints_given[index % sizeof play->advice.hints_given];
    for (int i = 0; i < maze->challenge.hint_count; i++) {
        if (*given >> i & 1 || !hint_applies(game, maze, &maze->challenge.hints[i]))
            continue;
        *given |= (uint8_t)(1 << i);
        give(play, &maze->challenge.hints[i]);
        return;
    }
}

static bool lesson_applies(const Game *game, const Maze *maze, int lesson, GameEvents events) {
    Mode mode = LESSONS[lesson].mode;
    /* A maze that has hints does its own teaching. */
    return (mode == MODE_SOLO ? !maze->challenge.hint_count : (int)mode == game->options.mode) &&
           (!LESSONS[lesson].is_wild || game->options.rules == RULES_WILD) &&
           (!LESSONS[lesson].after || events & LESSONS[lesson].after) &&
           hint_applies(game, maze, &LESSONS[lesson].hint);
}

static void teach(Play *play, const Maze *maze, GameEvents events) {
    Advice *advice = &play->advice;
    for (int lesson = 0; lesson < LESSON_COUNT; lesson++) {
        unsigned bit = 1U << lesson;
        bool has_its_turn = !advice->ticks_left || LESSONS[lesson].after;
        if (events & LESSONS[lesson].deed) {
            advice->lessons_given |= bit;
            advice->learnt |= bit;
        } else if (has_its_turn && !(advice->lessons_given & bit) &&
                   lesson_applies(&play->timeline.game, maze, lesson, events)) {
            advice->lessons_given |= bit;
            advice->learnt |= LESSONS[lesson].deed ? 0 : bit;
            give(play, &LESSONS[lesson].hint);
        }
    }
}

void advice_follow(Play *play, GameEvents events) {
    const Maze *maze = game_maze(&play->timeline.game, &play->source.course);
    if (!party_people(&play->party))
        return;
    play->advice.ticks_left = int_max(play->advice.ticks_left - 1, 0);
    if (!play->advice.ticks_left)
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
