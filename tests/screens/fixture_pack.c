#include "fixture_pack.h"

#include "platform/files.h"
#include "support/test.h"

PoolText fixture_pool(const char *name, int number) {
    PoolText pool;
    snprintf(
        pool.text, sizeof pool.text,
        "name: %s\nrules: wild\npearls: drawn\npar: 20\nfeat: unharmed\npace: %d\n\n******M%.*s\n",
        name, 1 + number % 30, number / 30, "------------------------------------");
    return pool;
}

const char *fixture_pack(const char *folder, int shores, int pools_each) {
    char path[1200];
    char name[32];
    assert_int_equal(folder_make(folder), 0);
    for (int number = 0; number < shores * pools_each; number++) {
        int shore = 1 + number / pools_each;
        snprintf(path, sizeof path, "%s/%d-shore", folder, shore);
        assert_int_equal(folder_make(path), 0);
        snprintf(path, sizeof path, "%s/%d-shore/%d.txt", folder, shore, 1 + number % pools_each);
        snprintf(name, sizeof name, "Pool %d", number + 1);
        put_file(path, fixture_pool(name, number).text);
    }
    return folder;
}
