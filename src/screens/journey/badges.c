#include "badges.h"

#include "game/sprites.h"
#include "store/progress.h"
#include "ui/theme.h"

void badge_shell(DrawList *list, int which, bool is_earned, Point at, float size) {
    draw_upright(list, SPRITE_SHELL, which + (is_earned ? 0 : SHELL_COUNT), at, size);
}

void badge_shells(DrawList *list, Shells earned, Shells offered, Point middle, float size) {
    middle.x -= size * (float)(shells_count(offered) - 1) / 2;
    for (int which = 0; which < SHELL_COUNT; which++) {
        if (offered >> which & 1) {
            badge_shell(list, which, earned >> which & 1, middle, size);
            middle.x += size;
        }
    }
}

void badge_treasure(DrawList *list, int kind, bool is_found, Point at, float size) {
    draw_sprite(list, SPRITE_TREASURE, kind, at, size, 0, is_found ? COLOUR_WHITE : 0x90000000);
}

void badge_species(DrawList *list, int species, Point at, float radius) {
    draw_disc(list, at, radius, COLOUR_WATER);
    draw_upright(list, hunter_sprite(species, POSE_SWIMMING), 0, at, radius * 1.85F);
}

void shell_describe(Buffer *out, const Maze *maze, int which) {
    const Challenge *challenge = &maze->challenge;
    if (1 << which == SHELL_PAR) {
        buffer_printf(out, "Finish within %s", par_text(challenge->par_seconds).text);
    } else if (1 << which == SHELL_FEAT) {
        feat_describe(out, challenge->feat);
    } else {
        for (int i = 0; i < challenge->goal_count; i++) {
            buffer_printf(out, "%s", i ? ", then " : "");
            size_t start = out->size;
            goal_describe(out, challenge->goals[i]);
            if (i)
                out->bytes[start] += 'a' - 'A';
        }
    }
}
