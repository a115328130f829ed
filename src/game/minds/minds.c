/* The table of minds, and the choices that they share. */
#include "game/minds.h"

const Mind MINDS[MIND_COUNT] = {
    [MIND_NONE] = {.name = "none", .summary = "stays away"},
#define MIND(id, ...) [MIND_##id] = {__VA_ARGS__},
#include "game/minds.def"
#undef MIND
};

const char *mind_name(int mind) {
    return mind >= 0 && mind < MIND_COUNT ? MINDS[mind].name : NULL;
}

int mind_find(Text name) {
    return names_find(mind_name, name);
}

bool minds_parse(Text list, int minds[MAX_HUNTERS], Text *bad) {
    return names_read_list(mind_name, list, minds, MAX_HUNTERS, bad) == LIST_READ;
}

void minds_write(Buffer *out, const int minds[MAX_HUNTERS]) {
    names_write_list(out, mind_name, minds, USUAL_HUNTERS, MAX_HUNTERS);
}

static int64_t distance_to_target(const Choice *choice, Direction way) {
    return vec2_length_squared(choice_offset(choice, way, choice->hunter->target));
}

Direction choose_towards(const Choice *choice, Vec2 target) {
    choice_aim(choice, target);
    return choose_cheapest(choice, choice->onward, distance_to_target);
}

Direction choose_via(const Choice *choice, NodeId node) {
    return choose_towards(choice, node == choice->node ? choice->quarry->actor.position
                                                       : choice->maze->nodes[node].position);
}

static int64_t nearness_to_quarry(const Choice *choice, Direction way) {
    return -vec2_length_squared(choice_offset(choice, way, choice->quarry->actor.position));
}

Direction choose_away(const Choice *choice) {
    return choose_cheapest(choice, choice->onward, nearness_to_quarry);
}

Direction choose_at_random(const Choice *choice, Ways ways) {
    int count = ways_count(ways);
    for (int skipped = count > 1 ? random_below(&choice->game->random, count) : 0; skipped > 0;
         skipped--)
        ways &= ways - 1;
    return ways_first(ways);
}

int64_t prefer_nearest(const Choice *choice) {
    return vec2_length_squared(
        vec2_sub(choice->quarry->actor.position, choice->hunter->actor.position));
}
