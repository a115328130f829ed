#include "scene/cast.h"

const CastMember CAST[HUNTER_COUNT] = {{"Sliver", "the moray eel"},
                                       {"Gale", "the ray"},
                                       {"Burr", "the pufferfish"},
                                       {"Quill", "the squid"}};
