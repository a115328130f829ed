#include "scripts.h"

#include <stddef.h>

/* In order. */
static const Script SCRIPTS[] = {
    {0x0000, 0x002f, FLOW_NEUTRAL, ""},
    {0x0030, 0x0039, FLOW_DIGIT, ""},
    {0x003a, 0x0040, FLOW_NEUTRAL, ""},
    {0x005b, 0x0060, FLOW_NEUTRAL, ""},
    {0x007b, 0x00bf, FLOW_NEUTRAL, ""},
    {0x00d7, 0x00d7, FLOW_NEUTRAL, ""},
    {0x0300, 0x036f, FLOW_MARK, ""},
    {0x0590, 0x05ff, FLOW_LEFTWARDS, "Hebr"},
    {0x0600, 0x065f, FLOW_LEFTWARDS, "Arab"},
    {0x0660, 0x066c, FLOW_DIGIT, ""},
    {0x066d, 0x06ef, FLOW_LEFTWARDS, "Arab"},
    {0x06f0, 0x06f9, FLOW_DIGIT, ""},
    {0x06fa, 0x06ff, FLOW_LEFTWARDS, "Arab"},
    {0x0700, 0x074f, FLOW_LEFTWARDS, "Syrc"},
    {0x0750, 0x077f, FLOW_LEFTWARDS, "Arab"},
    {0x0780, 0x07bf, FLOW_LEFTWARDS, "Thaa"},
    {0x07c0, 0x07ff, FLOW_LEFTWARDS, "Nkoo"},
    {0x0870, 0x08ff, FLOW_LEFTWARDS, "Arab"},
    {0x0900, 0x097f, FLOW_RIGHTWARDS, "Deva"},
    {0x0980, 0x09ff, FLOW_RIGHTWARDS, "Beng"},
    {0x0a00, 0x0a7f, FLOW_RIGHTWARDS, "Guru"},
    {0x0a80, 0x0aff, FLOW_RIGHTWARDS, "Gujr"},
    {0x0b00, 0x0b7f, FLOW_RIGHTWARDS, "Orya"},
    {0x0b80, 0x0bff, FLOW_RIGHTWARDS, "Taml"},
    {0x0c00, 0x0c7f, FLOW_RIGHTWARDS, "Telu"},
    {0x0c80, 0x0cff, FLOW_RIGHTWARDS, "Knda"},
    {0x0d00, 0x0d7f, FLOW_RIGHTWARDS, "Mlym"},
    {0x0d80, 0x0dff, FLOW_RIGHTWARDS, "Sinh"},
    {0x0e00, 0x0e7f, FLOW_RIGHTWARDS, "Thai"},
    {0x0e80, 0x0eff, FLOW_RIGHTWARDS, "Laoo"},
    {0x0f00, 0x0fff, FLOW_RIGHTWARDS, "Tibt"},
    {0x1000, 0x109f, FLOW_RIGHTWARDS, "Mymr"},
    {0x1100, 0x11ff, FLOW_RIGHTWARDS, "Hang"},
    {0x1780, 0x17ff, FLOW_RIGHTWARDS, "Khmr"},
    {0x1800, 0x18af, FLOW_RIGHTWARDS, "Mong"},
    {0x1ab0, 0x1aff, FLOW_MARK, ""},
    {0x1dc0, 0x1dff, FLOW_MARK, ""},
    {0x2000, 0x200a, FLOW_NEUTRAL, ""},
    {0x200b, 0x200f, FLOW_ABSORBED, ""},
    {0x2010, 0x2029, FLOW_NEUTRAL, ""},
    {0x202a, 0x202e, FLOW_ABSORBED, ""},
    {0x202f, 0x205f, FLOW_NEUTRAL, ""},
    {0x2060, 0x206f, FLOW_ABSORBED, ""},
    {0x2070, 0x20cf, FLOW_NEUTRAL, ""},
    {0x20d0, 0x20ff, FLOW_MARK, ""},
    {0x2100, 0x2bff, FLOW_NEUTRAL, ""},
    {0x3099, 0x309a, FLOW_ABSORBED, ""},
    {0xac00, 0xd7ff, FLOW_RIGHTWARDS, "Hang"},
    {0xfb1d, 0xfb4f, FLOW_LEFTWARDS, "Hebr"},
    {0xfb50, 0xfdff, FLOW_LEFTWARDS, "Arab"},
    {0xfe00, 0xfe0f, FLOW_ABSORBED, ""},
    {0xfe20, 0xfe2f, FLOW_MARK, ""},
    {0xfe70, 0xfefe, FLOW_LEFTWARDS, "Arab"},
    {0xfeff, 0xfeff, FLOW_ABSORBED, ""},
    {0x1e900, 0x1e95f, FLOW_LEFTWARDS, "Adlm"},
    {0x1f000, 0x1faff, FLOW_NEUTRAL, ""},
    {0xe0000, 0xe0fff, FLOW_ABSORBED, ""},
};

const Script *script_of(int32_t character) {
    static const Script plain = {.flow = FLOW_RIGHTWARDS};
    for (size_t i = 0; i < sizeof SCRIPTS / sizeof *SCRIPTS && SCRIPTS[i].first <= character; i++)
        if (character <= SCRIPTS[i].last)
            return &SCRIPTS[i];
    return &plain;
}
