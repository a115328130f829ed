#include "maze/generate.h"

#include "sheet.h"

#include <inttypes.h>

void maze_generate(Buffer *out, uint64_t seed, int width, int height) {
    static const char *const STONES[] = {"#c2ab8a", "#a9a79b", "#b99a86", "#9fae9a",
                                         "#c4b59b", "#9aa5ad", "#b5a0a3", "#b3ab7e"};
    Random random = {seed};
    Sheet sheet = sheet_draw(&random, width, height);
    buffer_printf(out, "# skitterpool generate --seed %" PRIu64 " --size %dx%d\n", seed, width,
                  height);
    buffer_printf(out, "name: Pool %" PRIu64 "\ncolour: %s\n", seed,
                  STONES[random_below(&random, sizeof STONES / sizeof *STONES)]);
    sheet_finish(sheet, out);
}
