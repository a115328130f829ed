/* Up to four at one screen, from two halves of the keyboard and two virtual pads. */
#include "driver.h"

#include "screens/joining.h"
#include "screens/screens.h"
#include "support/test.h"

#include <string.h>

#define FOUR_WAYS_MAZE                                                                             \
    "name: Four Ways\npearls: drawn\n\n"                                                           \
    "*********\n*...*...*\n*...*...*\n****M****\n*...*...*\n*...*...*\n1*******2\n"

typedef struct {
    Driver *driver;
    SDL_Joystick *pads[2];
    Input held[MAX_SEATS];
} Table;

static void set_control(Table *table, int seat, int control, bool down) {
    static const Key KEYS[2][CONTROL_DIG + 1] = {
        {SDL_SCANCODE_W, SDL_SCANCODE_A, SDL_SCANCODE_S, SDL_SCANCODE_D, SDL_SCANCODE_SPACE,
         SDL_SCANCODE_E},
        {SDL_SCANCODE_UP, SDL_SCANCODE_LEFT, SDL_SCANCODE_DOWN, SDL_SCANCODE_RIGHT,
         SDL_SCANCODE_RETURN, SDL_SCANCODE_RSHIFT}};
    static const SDL_GameControllerButton BUTTONS[] = {
        SDL_CONTROLLER_BUTTON_DPAD_UP,   SDL_CONTROLLER_BUTTON_DPAD_LEFT,
        SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
        SDL_CONTROLLER_BUTTON_A,         SDL_CONTROLLER_BUTTON_B};
    if (seat < 2)
        push_key(KEYS[seat][control], down, KMOD_NONE);
    else
        virtual_pad_button(table->pads[seat - 2], BUTTONS[control], down);
}

static void press(Table *table, int seat, int control) {
    for (int down = 1; down >= 0; down--) {
        set_control(table, seat, control, down);
        driver_turns(table->driver, 1);
    }
}

static Table open_table(Driver *driver, Launch launch) {
    snprintf(driver->trap, sizeof driver->trap, "%s/four.txt", driver->home);
    launch.path = put_file(driver->trap, FOUR_WAYS_MAZE);
    driver_open(driver, launch);
    Table table = {.driver = driver};
    for (int i = 0; i < COUNT_OF(table.pads); i++) {
        table.pads[i] = virtual_pad_plug();
        driver_turns(driver, 1);
    }
    return table;
}

static void close_table(Table *table) {
    for (int i = 0; i < COUNT_OF(table->pads); i++)
        virtual_pad_unplug(table->pads[i]);
    driver_close(table->driver);
}

static void join_and_start(Table *table, Mode mode) {
    together_open(table->driver->app);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        press(table, seat, CONTROL_BLOW);
        table->held[seat] = NO_INPUT;
    }
    for (Mode shown = MODE_TOGETHER; shown < mode; shown++)
        driver_click(table->driver, "Game");
    driver_click(table->driver, "Start");
    assert_screen(table->driver, "Play");
    assert_int_equal(driver_game(table->driver)->options.mode, mode);
    assert_int_equal(driver_game(table->driver)->options.seats, MAX_SEATS);
}

static void hold(Table *table, int seat, Input input) {
    Input *held = &table->held[seat];
    if (held->steer != input.steer && held->steer != DIR_NONE)
        set_control(table, seat, held->steer, false);
    if (held->steer != input.steer && input.steer != DIR_NONE)
        set_control(table, seat, input.steer, true);
    if (held->blow != input.blow)
        set_control(table, seat, CONTROL_BLOW, input.blow);
    if (held->dig != input.dig)
        set_control(table, seat, CONTROL_DIG, input.dig);
    *held = input;
}

/* Each seat presses at random until the game is over, and each step must have got just that. */
static void play_out(Table *table) {
    const Play *play = driver_play(table->driver);
    Random random = {4};
    for (int turn = 0; !play_is_over(play); turn++) {
        assert_true(turn < 60000);
        for (int seat = 0; seat < MAX_SEATS; seat++) {
            bool turns = random_between(&random, 0, 19) == 0;
            hold(table, seat,
                 (Input){turns ? (Direction)random_between(&random, 0, DIR_NONE)
                               : table->held[seat].steer,
                         turn % 97 == seat, turn % 389 == 10 * seat});
        }
        bool is_frozen = play->frozen_ticks > 0;
        uint32_t tick = play->timeline.game.tick;
        driver_turns(table->driver, 1);
        if (is_frozen || play->timeline.game.tick != tick + 1)
            continue;
        Input inputs[MAX_SEATS];
        replay_inputs(&play->timeline.replay, tick, inputs);
        for (int seat = 0; seat < MAX_SEATS; seat++)
            assert_true(input_equals(inputs[seat], table->held[seat]));
    }
    for (int seat = 0; seat < MAX_SEATS; seat++)
        hold(table, seat, NO_INPUT);
}

static void assert_results(Driver *driver, Mode mode) {
    const Game *game = driver_game(driver);
    char headline[32];
    snprintf(headline, sizeof headline, "Player %d wins!", game_leader(game) + 1);
    assert_shows(driver, mode == MODE_TOGETHER ? "Washed up!" : headline);
    TableKey kind = {.rules = RULES_WILD, .mode = (int)mode, .seats = MAX_SEATS};
    int best = 0;
    for (int player = 0; player < MAX_SEATS; player++)
        best = int_max(best, game->players[player].score);
    assert_true(best > 0);
    assert_int_equal(driver_table_of(driver, driver->trap, kind).rows[0].points, best);
    kind.seats--;
    assert_int_equal(driver_table_of(driver, driver->trap, kind).count, 0);
}

static void play_mode(Driver *driver, Mode mode) {
    Table table = open_table(driver, (Launch){.options = {.seed = 3, .lives = 1},
                                              .given = GIVEN_SEED | GIVEN_LIVES,
                                              .window = {.width = 224, .height = 288}});
    join_and_start(&table, mode);
    play_out(&table);
    driver_wait_for(driver, "Washed up!", 3);
    press(&table, 2, CONTROL_DIG);
    assert_results(driver, mode);

    driver_click(driver, "Put a name");
    while (strcmp(driver_screen(driver), "Prompt") == 0) {
        driver_tap(driver, SDL_SCANCODE_Z);
        driver_type(driver, "Zed");
        driver_tap(driver, SDL_SCANCODE_RETURN);
    }
    driver_click(driver, "1.  Zed");
    assert_screen(driver, "Replay");
    driver_tap(driver, KEY_MINDS);
    driver_tap(driver, SDL_SCANCODE_END);
    driver_tap(driver, SDL_SCANCODE_ESCAPE);
    driver_tap(driver, SDL_SCANCODE_ESCAPE);
    driver_click(driver, "Play again");
    assert_int_equal(driver_game(driver)->options.mode, mode);
    close_table(&table);
}

DRIVEN_TEST(four_play_together) {
    play_mode(driver, MODE_TOGETHER);
}

DRIVEN_TEST(four_hunt) {
    play_mode(driver, MODE_HUNT);
}

DRIVEN_TEST(four_race) {
    play_mode(driver, MODE_RACE);
}

DRIVEN_TEST(an_unplugged_pad_pauses_and_has_its_seat_back) {
    Table table = open_table(driver, (Launch){0});
    join_and_start(&table, MODE_TOGETHER);
    virtual_pad_unplug(table.pads[0]);
    driver_wait_for(driver, "Paused", 0.1);
    assert_shows(driver, "Player 3's pad");
    table.pads[0] = virtual_pad_plug();
    driver_turns(driver, 1);
    assert_null(driver_find(driver, "Player 3's pad"));
    press(&table, 2, CONTROL_BLOW);
    hold(&table, 2, steering(DIR_LEFT));
    driver_turns(driver, 3);
    const Replay *replay = &driver_play(driver)->timeline.replay;
    Input inputs[MAX_SEATS];
    replay_inputs(replay, replay->ticks - 1, inputs);
    for (int seat = 0; seat < MAX_SEATS; seat++)
        assert_int_equal(inputs[seat].steer, seat == 2 ? DIR_LEFT : DIR_NONE);
    close_table(&table);
}

static void note_party(void *context, const Party *party) {
    *(Party *)context = *party;
}

DRIVEN_TEST(people_come_and_go_and_computer_players_fill_seats) {
    Table table = open_table(driver, (Launch){0});
    Party party = {0};
    joining_open(driver->app, "All aboard", MODE_TOGETHER, note_party, &party);
    press(&table, 0, CONTROL_BLOW);
    press(&table, 0, CONTROL_BLOW);
    assert_shows(driver, "One more is needed");
    for (int i = 0; i < 3; i++)
        driver_click(driver, "Computer players");
    press(&table, 3, CONTROL_BLOW);
    press(&table, 0, CONTROL_DIG);
    assert_shows(driver, "All aboard");
    driver_click(driver, "Start");
    assert_screen(driver, "Title");
    assert_int_equal(party.count, 3);
    assert_int_equal(party.seats[0].pad, 2);
    assert_int_equal(party_people(&party), 1);
    close_table(&table);
}

DRIVEN_TEST(the_command_line_seats_whoever_is_at_hand_on_any_course) {
    for (int course = 0; course < 3; course++) {
        driver_open(driver, (Launch){OPEN_PLAY, .tour = course == 1, .endless = course == 2,
                                     .options = {.seats = 3, .mode = MODE_RACE},
                                     .given = GIVEN_SEATS | GIVEN_MODE, .practice = true});
        driver_wait_for(driver, "Play", 0.1);
        assert_int_equal(party_people(&driver_play(driver)->party), 3);
        driver_wait(driver, 3);
        assert_true(driver_game(driver)->players[2].pearls > 0);
        driver_key(driver, SDL_SCANCODE_R, true);
        driver_wait(driver, 1.2);
        assert_int_equal(driver_game(driver)->players[2].pearls, 0);
        driver_close(driver);
    }
}

DRIVEN_TEST(a_half_of_the_keyboard_keeps_its_keys_whatever_is_bound) {
    put_file(driver_user_path(driver, "settings.txt"), "version: 1\nkey-pause: E\n");
    driver_open_trap(driver, (Launch){OPEN_PLAY, .options.seats = 2, .given = GIVEN_SEATS});
    driver_wait(driver, 1.7);
    driver_tap(driver, SDL_SCANCODE_E);
    assert_screen(driver, "Play");
    assert_int_equal(crab_state(game_crab_of(driver_game(driver), 0)), CRAB_DUG);
    assert_int_equal(crab_state(game_crab_of(driver_game(driver), 1)), CRAB_UP);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        driven_test(four_play_together),
        driven_test(four_hunt),
        driven_test(four_race),
        driven_test(an_unplugged_pad_pauses_and_has_its_seat_back),
        driven_test(people_come_and_go_and_computer_players_fill_seats),
        driven_test(the_command_line_seats_whoever_is_at_hand_on_any_course),
        driven_test(a_half_of_the_keyboard_keeps_its_keys_whatever_is_bound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
