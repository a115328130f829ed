/* Each mind, at a crossroads where it can be told from the others. */
#include "arena.h"
#include "maze/fixtures.h"

/* The hunter comes up from (4,6) to the crossroads at (4,4). */
static const char TOWN[] = "pearls: drawn\n"
                           "X---X---X-------X\n"
                           "-...-...-.......-\n"
                           "-...-...-.......-\n"
                           "-...-...-.......-\n"
                           "T---X---X-------T\n"
                           "-...-...........-\n"
                           "X---1-----M*****X\n"
                           "-...............*\n"
                           "*...............*\n";

static Arena *open_hunting(const char *mind) {
    GameOptions options = game_default_options();
    options.invincible = true;
    options.minds[0] = mind_find(text_of(mind));
    Arena *arena = arena_open(TOWN, &options);
    arena_bring_to(arena, 0, HUNTER_HUNTING);
    return arena;
}

static Direction way_from(Arena *arena, NodeId node, Direction heading) {
    Fixed length = arena->maze->nodes[node].length[heading];
    arena_put_hunter(arena, 0, node, heading, length - FIXED_ONE / 4);
    arena_hold(arena, DIR_NONE, 1);
    return (Direction)arena->game.hunters[0].walker.way;
}

static Direction way_at_crossroads(Arena *arena) {
    return way_from(arena, arena_node(arena, 4, 6), DIR_UP);
}

static Ways ways_tried(Arena *arena) {
    Ways ways = 0;
    for (int i = 0; i < 60; i++)
        ways |= way_of(way_at_crossroads(arena));
    return ways;
}

static void put_crab(Arena *arena, int column, int row, Direction way, int along) {
    arena_put_crab(arena, arena_node(arena, column, row), way, FIXED(along));
}

static void assert_target(const Arena *arena, int column, int row) {
    assert_true(arena->game.hunters[0].has_target);
    Cell target = cell_at(arena->game.hunters[0].target);
    assert_int_equal(target.column, column);
    assert_int_equal(target.row, row);
}

TEST(a_roamer_heads_for_its_haunt_and_a_tie_goes_up_before_left) {
    Arena *arena = open_hunting("tracker");
    arena_bring_to(arena, 0, HUNTER_ROAMING);
    assert_int_equal(way_at_crossroads(arena), DIR_UP);
    assert_target(arena, 0, 0);
    arena_close(arena);
}

TEST(a_hunter_turns_back_only_at_a_dead_end) {
    Arena *arena = open_hunting("tracker");
    put_crab(arena, 4, 6, DIR_NONE, 0);
    assert_int_not_equal(way_at_crossroads(arena), DIR_DOWN);
    assert_int_equal(way_from(arena, arena_node(arena, 0, 6), DIR_DOWN), DIR_UP);
    arena_close(arena);
}

TEST(the_tracker_heads_for_the_node_last_passed) {
    Arena *arena = open_hunting("tracker");
    put_crab(arena, 0, 6, DIR_UP, 10);
    assert_int_equal(way_at_crossroads(arena), DIR_LEFT);
    assert_target(arena, 0, 6);
    arena_close(arena);
}

TEST(the_interceptor_looks_round_bends_for_the_next_fork) {
    Arena *arena = open_hunting("interceptor");
    put_crab(arena, 0, 4, DIR_UP, 10);
    assert_int_equal(way_at_crossroads(arena), DIR_UP);
    assert_target(arena, 4, 0);
    arena_close(arena);
}

TEST(the_warden_guards_the_richest_quarter_and_attacks_in_it) {
    Arena *arena = open_hunting("warden");
    put_crab(arena, 0, 0, DIR_NONE, 0);
    assert_int_equal(way_at_crossroads(arena), DIR_RIGHT);
    assert_target(arena, 12, 6);
    put_crab(arena, 16, 6, DIR_NONE, 0);
    way_at_crossroads(arena);
    assert_target(arena, 16, 6);
    arena_close(arena);
}

TEST(the_lookout_chases_what_it_sees_then_searches) {
    Arena *arena = open_hunting("lookout");
    put_crab(arena, 16, 0, DIR_NONE, 0);
    assert_int_equal(ways_tried(arena), way_of(DIR_UP) | way_of(DIR_LEFT) | way_of(DIR_RIGHT));

    put_crab(arena, 8, 4, DIR_NONE, 0);
    assert_int_equal(way_at_crossroads(arena), DIR_RIGHT);
    put_crab(arena, 0, 0, DIR_NONE, 0);
    assert_int_equal(ways_tried(arena), way_of(DIR_RIGHT));
    assert_target(arena, 8, 4);

    way_from(arena, arena_node(arena, 4, 4), DIR_RIGHT);
    assert_false(arena->game.hunters[0].has_target);
    arena_close(arena);
}

TEST(the_lookout_sees_twelve_cells_and_not_through_rock) {
    Arena *arena = open_hunting("lookout");
    assert_int_equal(lookout_sight_end(&arena->game, arena->maze, (Cell){0, 0}, DIR_RIGHT).column,
                     12);
    assert_int_equal(lookout_sight_end(&arena->game, arena->maze, (Cell){8, 0}, DIR_DOWN).row, 4);
    arena_close(arena);
}

TEST(only_the_wanderer_goes_back_at_random) {
    Arena *arena = open_hunting("wander");
    assert_int_equal(ways_tried(arena), 15);
    arena_close(arena);
    arena = open_hunting("straight");
    put_crab(arena, 8, 4, DIR_NONE, 0);
    assert_int_equal(ways_tried(arena), 15 & ~way_of(DIR_DOWN));
    arena_close(arena);
}

TEST(the_patrol_goes_straight_on_and_turns_round_at_rock) {
    Arena *arena = open_hunting("patrol");
    assert_int_equal(ways_tried(arena), way_of(DIR_UP));
    assert_int_equal(way_from(arena, arena_node(arena, 4, 4), DIR_UP), DIR_DOWN);
    arena_close(arena);
}

TEST(manhattan_counts_rows_and_columns) {
    /* To (16,0), up and right are both 12 cells, and up wins the tie. By straight line, right is
     * nearer. */
    static const struct {
        const char *mind;
        Direction way;
    } ROWS[] = {{"manhattan", DIR_UP}, {"tracker", DIR_RIGHT}};
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        Arena *arena = open_hunting(ROWS[i].mind);
        put_crab(arena, 16, 0, DIR_NONE, 0);
        assert_int_equal(way_at_crossroads(arena), ROWS[i].way);
        arena_close(arena);
    }
}

TEST(the_pathfinder_takes_the_tunnel_and_flees_by_the_channels) {
    Arena *arena = open_hunting("pathfinder");
    put_crab(arena, 16, 4, DIR_NONE, 0);
    assert_int_equal(way_at_crossroads(arena), DIR_LEFT);

    uint32_t searches = arena->course.distances.search.number;
    ways_tried(arena);
    assert_int_equal(arena->course.distances.search.number, searches);

    arena_bring_to(arena, 0, HUNTER_DAZED);
    put_crab(arena, 16, 4, DIR_NONE, 0);
    assert_int_equal(way_at_crossroads(arena), DIR_UP);
    arena_close(arena);

    arena = open_hunting("tracker");
    arena_bring_to(arena, 0, HUNTER_DAZED);
    put_crab(arena, 16, 4, DIR_NONE, 0);
    assert_int_equal(way_at_crossroads(arena), DIR_LEFT);
    assert_int_equal(arena->course.distances.search.number, 0);
    arena_close(arena);
}

TEST(the_options_win_over_the_maze_which_wins_over_the_default) {
    GameOptions options = game_default_options();
    Text bad;
    assert_true(minds_parse(text_of("Wander, default"), options.minds, &bad));
    Arena *arena = arena_open("hunters: patrol, patrol, none\n1-2-3-4-M******\n", &options);
    const Hunter *hunters = arena->game.hunters;
    assert_string_equal(mind_name(hunters[0].mind), "wander");
    assert_string_equal(mind_name(hunters[1].mind), "patrol");
    assert_false(hunter_plays(&hunters[2]));
    assert_string_equal(mind_name(hunters[3].mind), "lookout");
    arena_close(arena);
}

static const char *with_one_more_mind(int mind) {
    return mind == USUAL_HUNTERS ? "miser" : mind_name(mind < USUAL_HUNTERS ? mind : mind - 1);
}

static uint64_t content_hash_of(const char *text, NameFinder *finder) {
    Maze maze = fixture_parse(text, finder);
    uint64_t hash = maze.content_hash;
    maze_free(&maze);
    return hash;
}

TEST(a_maze_keeps_its_scores_when_a_mind_is_added_or_a_default_is_spelt_out) {
    uint64_t patrolled = content_hash_of("hunters: patrol\n12M***", mind_name);
    uint64_t plain = content_hash_of("12M***", mind_name);
    assert_int_not_equal(patrolled, plain);
    assert_int_equal(content_hash_of("hunters: patrol\n12M***", with_one_more_mind), patrolled);
    assert_int_equal(content_hash_of("hunters: default, interceptor\n12M***", mind_name), plain);
}

TEST(a_bad_list_of_minds_names_the_word) {
    int minds[MAX_HUNTERS];
    Text bad;
    assert_false(minds_parse(text_of("warden,shark"), minds, &bad));
    assert_true(text_is(bad, "shark"));
    assert_false(
        minds_parse(text_of("none,none,none,none,none,none,none,none,patrol"), minds, &bad));
    assert_true(text_is(bad, "patrol"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_roamer_heads_for_its_haunt_and_a_tie_goes_up_before_left),
        cmocka_unit_test(a_hunter_turns_back_only_at_a_dead_end),
        cmocka_unit_test(the_tracker_heads_for_the_node_last_passed),
        cmocka_unit_test(the_interceptor_looks_round_bends_for_the_next_fork),
        cmocka_unit_test(the_warden_guards_the_richest_quarter_and_attacks_in_it),
        cmocka_unit_test(the_lookout_chases_what_it_sees_then_searches),
        cmocka_unit_test(the_lookout_sees_twelve_cells_and_not_through_rock),
        cmocka_unit_test(only_the_wanderer_goes_back_at_random),
        cmocka_unit_test(the_patrol_goes_straight_on_and_turns_round_at_rock),
        cmocka_unit_test(manhattan_counts_rows_and_columns),
        cmocka_unit_test(the_pathfinder_takes_the_tunnel_and_flees_by_the_channels),
        cmocka_unit_test(the_options_win_over_the_maze_which_wins_over_the_default),
        cmocka_unit_test(a_maze_keeps_its_scores_when_a_mind_is_added_or_a_default_is_spelt_out),
        cmocka_unit_test(a_bad_list_of_minds_names_the_word),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
