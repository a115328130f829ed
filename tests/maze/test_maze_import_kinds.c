/* Files as other programs and their users write them: what each becomes, or what it is told. */
#include "checks.h"
#include "maze/import.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

/* `result` is the grid, or for a refusal `!` and words of the message. */
typedef struct {
    const char *source, *rock, *result;
} Case;

static void assert_case(Case expected) {
    Buffer out = {0}, notes = {0};
    MazeFaults faults;
    bool imported = maze_import(text_of(expected.source), expected.rock, &out, &notes, &faults);
    const char *result =
        imported ? out.bytes + strlen("pearls: drawn\n\n") : faults.list[0].message;
    bool is_right = expected.result[0] == '!' ? !imported && strstr(result, expected.result + 1)
                                              : strcmp(result, expected.result) == 0;
    if (!is_right)
        fail_msg("%s\ngave\n%s", expected.source, result);
    buffer_free(&out);
    buffer_free(&notes);
}

static void assert_cases(const Case *cases) {
    for (; cases->source; cases++)
        assert_case(*cases);
}

static const char POOL[] = ".O**1**O.\n.*..*..*.\nT***M***T\n.*..*..*.\n.*******.\n";
static const char RING[] = "*1*\n*.*\n*M*\n", HOOK[] = "M**\n..*\n1**\n", BOX[] = "1*\n*M\n";

static const Case FILES[] = {
    {"blank.csv", NULL, POOL},
    {"nprepr.txt", NULL, POOL},
    {"pandas-noindex.csv", NULL, POOL},
    {"box-walls.txt", NULL, "**1**\n*...*\n*...*\n**M**\n"},
    {"grid.map", NULL, "**1**\n*...*\n**M**\n"},
    {"long-last-wall.lay", NULL, "M**O*\n*...*\n**1**\n"},
    {"plus-walls.txt", NULL, "***.*\n*.*.*\n1.M**\n"},
    {"posts.txt", NULL, "M**\n*.*\n*.1\n"},
    {"star-walls.txt", NULL, RING},
    {"start-goal.txt", NULL, "M**\n*.*\n**1\n"},
    {"zero-one.csv", NULL, RING},
    {"tile-ids.csv", NULL, "!`10`, `11`, `-1`; say what is rock with `import --rock LIST`"},
    {"tile-ids.csv", "-1,0-10", RING},
    {"tiled.json", NULL, "!as CSV"},
    {"tiled.tmx", NULL, "!as CSV"},
    {"tiled.tmx", "1", "!as CSV"},
};

static Buffer read_sample(const char *name) {
    Buffer path = {0}, text = {0};
    buffer_printf(&path, "%s/tests/maze/foreign/%s", SOURCE_DIR, name);
    assert_int_equal(buffer_read_file(&text, path.bytes, IMPORT_MAX_BYTES), 0);
    buffer_free(&path);
    return text;
}

TEST(each_sample_plays_or_gets_advice_however_it_was_saved) {
    enum { SAVINGS_THAT_KEEP_CASE = 6 };
    for (size_t i = 0; i < sizeof FILES / sizeof *FILES; i++) {
        Buffer text = read_sample(FILES[i].source);
        assert_case((Case){text.bytes, FILES[i].rock, FILES[i].result});
        for (int saving = 0; saving < SAVINGS_THAT_KEEP_CASE; saving++) {
            Buffer saved = {0};
            save_differently(text.bytes, saving, &saved);
            assert_case((Case){saved.bytes, FILES[i].rock, FILES[i].result});
            buffer_free(&saved);
        }
        buffer_free(&text);
    }
}

TEST(import_is_recommended_for_just_the_samples_that_it_takes) {
    for (size_t i = 0; i < sizeof FILES / sizeof *FILES; i++) {
        if (FILES[i].rock)
            continue;
        Buffer text = read_sample(FILES[i].source);
        Maze maze;
        MazeFaults faults;
        assert_false(maze_parse(&maze, buffer_text(&text), NULL, &faults));
        assert_contains(faults.list[0].message,
                        FILES[i].result[0] == '!' ? "cannot be converted" : "skitterpool import");
        buffer_free(&text);
    }
}

TEST(bare_boards) {
    assert_cases((const Case[]){
        {"5 5\n#####\n#S..#\n###.#\n#G..#\n#####\n; by me\n", NULL, HOOK},
        {"{\"name\": \"one\", \"rows\": [\"#####\",\"#S  #\",\"### #\",\"#E  #\",\"#####\"]}", NULL,
         HOOK},
        {"11111\n1S001\n11101\n1E001\n11111\n", NULL, HOOK},
        {"# # # # #\n# S . . #\n# # # . #\n# E . . #\n# # # # #\n", NULL, HOOK},
        {"#####\n#P\xc2\xa0 #\n### #\n#   #\n#####\n", NULL, HOOK},
        {"S..\n##.\n..E\n", NULL, HOOK},
        {"#######\n#...#.#\n#.#.###\n#...#.#\n#######\n", NULL, "1**\n*.*\n**M\n"},
        {"#####B#\n#     #\n#A#####\n", NULL, "....1\n*****\nM....\n"},
        {"#####\n#S  #\n#E##\n#   #\n#####\n", NULL, "!this row has 4 cells"},
        {"*******\n*..*..*\n*******\n*..*..*\n*******\n", NULL, "!whether `*` is a wall"},
        {"M****\n*.?.*\n*****\n", NULL, "!a Skitterpool maze with faults"},
        {0}});
}

TEST(drawings) {
    assert_cases((const Case[]){
        {"Maze 1\n+---+---+\n| S   * |\n+---+   +\n| E   * |\n+---+---+\nsolved\n", NULL, HOOK},
        {"┏━━━┳━━━┓\n┃   ┃   ┃\n┃   ╹   ┃\n┃       ┃\n┗━━━━━━━┛\n", NULL, "*.1\n*.*\n*M*\n"},
        {" ___\n|_  |\n|___|\n", NULL, "1**\n..*\n*M*\n"},
        {"+  +--+\n|     |\n+--+  +\n|\n+--+--+\n", NULL, "1...\n***.\n..*.\n*M**\n"},
        {"  |     \n  +--+  \n        \n--+  +--\n  |     \n", NULL,
         "*.1**\n*...*\n*****\n..M..\n..***\n"},
        {"+--+--+\n|     |\n+--+  +\n|    |\n+--+--+\n", NULL, "!does not line up"},
        {"+-+-+-+\n|1|0|1|\n+-+-+-+\n|0|0|1|\n+-+-+-+\n", NULL, "!cut off"},
        {0}});
}

TEST(tables) {
    assert_cases((const Case[]){
        {"1,1,1,1,1\n1,S,0,0,1\n1,1,1,0,1\n1,E,0,0,1\n1,1,1,1,1,1\n", NULL, HOOK},
        {"\"\",\"V1\",\"V2\",\"V3\",\"V4\"\n\"1\",1,1,1,1\n\"2\",1,0,0,1\n\"3\",1,0,0,1\n\"4\",1,1,"
         "1,1\n",
         NULL, BOX},
        {"|a|b|c|d|\n|-|-|-|-|\n|1|1|1|1|\n|1|0|0|1|\n|1|0|0|1|\n|1|1|1|1|\n", NULL, BOX},
        {"1,0;1,0;1,0;1,0\n1,0;0,0;0,0;1,0\n1,0;0,0;0,0;1,0\n1,0;1,0;1,0;1,0\n", NULL, BOX},
        {"maze = [1 1 1 1; 1 0 0 1; 1 0 0 1; 1 1 1 1];\n", NULL, BOX},
        {"[[1 1 1\n  1]\n [1 0 0\n  1]\n [1 0 0\n  1]\n [1 1 1\n  1]]\n", NULL, BOX},
        {"[[1 1 ... 1]\n [1 0 ... 1]\n ...\n [1 1 ... 1]]\n", NULL, "!numpy.savetxt"},
        {"{{1,0,0,0},\n{1,1,0,1},\n{0,1,0,0},\n{1,1,1,1}}", NULL, "!`import --rock 0`"},
        {"1,1,1,1\n1,0,,1\n1,0,0,1\n1,1,1,1\n", NULL, "!an empty cell"},
        {"n/a,1,1,1\n1,0,0,1\n1,0,0,1\n1,1,1,1\n", NULL, "!cannot tell what is meant"},
        {"#REF!,1,1,1\n1,0,0,1\n1,0,0,1\n1,1,1,1\n", NULL, "!`#REF!`"},
        {"1,1,1,1\n1,0,0,1\n1,0,0,1\n1,1,1,NaN\n", NULL, "!`NaN`"},
        {"1,1,1,1\n1,0,0,0,1\n1,0,0,1\n1,1,1,1\n", NULL, "!this row has 5 cells"},
        {0}});
}

TEST(maps) {
    assert_cases((const Case[]){
        {"type octile\nheight 3\nwidth 4\nmap\n.G.T\nSW.@\n...O\n", NULL, "1**\n*.*\n**M\n"},
        {"type octile\nheight 3\nwidth 3\nmap\nWWW\nW@W\nWWW\n", "@", RING},
        {"type octile\nheight 4\nwidth 3\nmap\n...\n...\n...\n", NULL, "!has 3 rows"},
        {"type octile\nheight 2\nwidth 3\nmap\n...\n..\n", NULL, "!width is given as 3"},
        {"type octile\nheight 512\nwidth 512\nmap\n", NULL, "!512x512 cells; the limit"},
        {0}});
}

TEST(a_list_of_rock) {
    assert_cases((const Case[]){{"TTTTT\nTS,,T\nT^~,T\nT,,,T\nTTTTT\n", "T^,~", HOOK},
                                {"aaa\na a\naaa\n", "space", RING},
                                {"%%%%%\n%P  %\n%%% %\n%.  %\n%%%%%\n", "%", HOOK},
                                {"WWWWWW\nWP.oGW\nWWWWWW\n", "W", "M*O1\n"},
                                {"1 1 1\n1 0 1\n1 1 1\n", "0", RING},
                                {"1 1 1\n1 0 1\n1 1 1\n", "7", "!nothing that `--rock` lists"},
                                {"1 1 1\n1 0 1\n1 1 1\n", "0 7", "!takes numbers and ranges"},
                                {"1 1 1\n1 0 1\n1 1 1\n", "0-1", "!no room"},
                                {"1 1 1\n1 0 1\n1 1 1\n", ",", "!`--rock` takes 1 to"},
                                {0}});
}

TEST(a_roomy_bare_maze_gets_four_conches_and_four_hunters_far_from_the_crab) {
    Buffer source = {0}, out = {0}, notes = {0};
    for (int row = 0; row < 15; row++)
        buffer_printf(&source, "%s\n", row % 2 ? ".#.#.#.#.#.#.#." : "...............");
    MazeFaults faults;
    assert_true(maze_import(buffer_text(&source), NULL, &out, &notes, &faults));
    Maze maze = fixture_parse(out.bytes, NULL);
    assert_int_equal(maze.conch_count, 4);
    assert_int_equal(maze.pearl_count, 15 * 15 - 7 * 7 - 4 - 4 - 1);
    for (int i = 0; i < USUAL_HUNTERS; i++) {
        Cell crab = maze.nodes[maze.crab_start].cell,
             hunter = maze.nodes[maze.hunters[i].start].cell;
        assert_true(abs(crab.column - hunter.column) + abs(crab.row - hunter.row) >= 8);
    }
    maze_free(&maze);
    buffer_free(&source);
    buffer_free(&out);
    buffer_free(&notes);
}

TEST(two_mazes_in_one_file_are_refused) {
    assert_cases((const Case[]){
        {"+--+--+\n|     |\n+--+--+\n\n+--+--+\n|  |  |\n+--+--+\n", NULL, "!a second maze"},
        {"#####\n#P..#\n#####\n\n\n#######\n#.....#\n#######\n", NULL, "!a second maze"},
        {0}});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_sample_plays_or_gets_advice_however_it_was_saved),
        cmocka_unit_test(import_is_recommended_for_just_the_samples_that_it_takes),
        cmocka_unit_test(bare_boards),
        cmocka_unit_test(drawings),
        cmocka_unit_test(tables),
        cmocka_unit_test(maps),
        cmocka_unit_test(a_list_of_rock),
        cmocka_unit_test(a_roomy_bare_maze_gets_four_conches_and_four_hunters_far_from_the_crab),
        cmocka_unit_test(two_mazes_in_one_file_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
