/* Scores are filed under a maze's content hash, so those of released mazes are pinned. This reads
 * copies, which leaves levels/ free to be edited; CI names that folder as an argument too. */
#include "game/course.h"
#include "support/test.h"

static const struct {
    const char *file;
    uint64_t hash;
} RELEASED[] = {
    {"1-sandy-shallows.txt", UINT64_C(0x73486a85684555af)},
    {"2-limpet-ledges.txt", UINT64_C(0x3f98bae84d1d575d)},
    {"3-whelk-whorl.txt", UINT64_C(0x23fcc04a3ed5f40b)},
    {"4-starfish-flats.txt", UINT64_C(0x9bcacdfb84286491)},
    {"5-kelp-forest.txt", UINT64_C(0xd2b7551bd6ed678f)},
    {"6-smugglers-caves.txt", UINT64_C(0x6f33bf0898dd887a)},
    {"Paths.txt", UINT64_C(0x9d7579b932a282c4)},
    {"journey/5-glimmer-caves/6-the-great-storm.txt", UINT64_C(0xa06cae431a2dd765)},
};

static void released_mazes_keep_their_hashes(void **folder) {
    Course tour = {0};
    for (int i = 0; i < COUNT_OF(RELEASED); i++) {
        Buffer path = {0}, text = {0};
        buffer_printf(&path, "%s/%s", (const char *)*folder, RELEASED[i].file);
        assert_int_equal(buffer_read_file(&text, path.bytes, MAZE_MAX_BYTES), 0);
        assert_true(course_add(&tour, buffer_text(&text), &(MazeFaults){0}));
        if (tour.mazes[i]->maze.content_hash != RELEASED[i].hash)
            fail_msg("%s has another hash, so players would lose its scores", path.bytes);
        buffer_free(&path);
        buffer_free(&text);
    }
    course_free(&tour);
}

int main(int count, char **words) {
    char *folder = count > 1 ? words[1] : SOURCE_DIR "/tests/game/released-mazes";
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate(released_mazes_keep_their_hashes, folder)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
