/* A mode that the game does not have, made with nothing but screens/play.h: a sprint that ends at
 * the first pearl. */
#include "driver.h"
#include "platform/files.h"
#include "screens/play.h"
#include "support/test.h"

typedef struct {
    Play play;
    int *games_ended;
} Sprint;

static void adjust(const Play *play, GameOptions *options) {
    (void)play;
    options->level = 4;
}

static void stepped(Play *play, GameEvents events) {
    (void)events;
    if (game_player(&play->timeline.game)->score > 0)
        play_finish(play);
}

static void ended(Play *play) {
    ++*((Sprint *)play)->games_ended;
}

static void leave(Play *play) {
    screen_leave(&play->screen);
}

static void open_sprint(Driver *driver, int *games_ended) {
    static const PlayMode MODE = {.label = "Sprint",
                                  .adjust = adjust,
                                  .stepped = stepped,
                                  .ended = ended,
                                  .afterwards = leave,
                                  .pause = play_restart};
    CourseSource source = {0};
    MazeFaults faults;
    assert_true(course_add(&source.course, text_of(TRAP_MAZE), &faults));
    driver_open(driver, (Launch){0});
    Sprint *sprint = play_push(driver->app, &MODE, sizeof *sprint, &source);
    sprint->games_ended = games_ended;
    play_begin(&sprint->play);
}

DRIVEN_TEST(a_mode_sets_the_game_up_ends_it_and_says_what_follows) {
    int games_ended = 0;
    open_sprint(driver, &games_ended);
    assert_shows(driver, "Sprint");
    assert_int_equal(game_board(driver_game(driver))->level, 4);
    driver_key(driver, SDL_SCANCODE_LEFT, true);
    driver_wait_for(driver, "Title", 10);
    assert_int_equal(games_ended, 1);
    assert_int_equal(file_stamp(driver_user_path(driver, "scores.txt")), 0);
}

DRIVEN_TEST(a_game_that_is_restarted_or_quit_ends_once_too) {
    int games_ended = 0;
    open_sprint(driver, &games_ended);
    driver_tap(driver, SDL_SCANCODE_P);
    assert_int_equal(games_ended, 1);
    driver_close(driver);
    assert_int_equal(games_ended, 2);
}

DRIVEN_TEST(a_brisk_mode_is_played_again_within_half_a_second_of_one_key) {
    static const PlayMode MODE = {.is_brisk = true, .afterwards = leave, .pause = leave};
    CourseSource source = {0};
    MazeFaults faults;
    assert_true(course_add(&source.course, text_of(TRAP_MAZE), &faults));
    driver_open(driver, (Launch){0});
    play_begin(play_push(driver->app, &MODE, sizeof(Play), &source));
    driver_gather(driver);
    driver_tap(driver, SDL_SCANCODE_R);
    driver_wait(driver, 0.5);
    assert_int_equal(game_phase(driver_game(driver)), PHASE_PLAY);
    assert_int_equal(game_player(driver_game(driver))->score, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        driven_test(a_mode_sets_the_game_up_ends_it_and_says_what_follows),
        driven_test(a_game_that_is_restarted_or_quit_ends_once_too),
        driven_test(a_brisk_mode_is_played_again_within_half_a_second_of_one_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
