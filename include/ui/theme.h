/* The colours that every screen shares. */
#pragma once

#include "core/draw_list.h"

#define COLOUR_PANEL UINT32_C(0xff0b2c3d)
#define COLOUR_WATER UINT32_C(0xff14707f)
#define COLOUR_SAND UINT32_C(0xffd9bf8c)
#define COLOUR_TEXT UINT32_C(0xfffff6e3)
#define COLOUR_TEXT_DIM UINT32_C(0xff9cc5cc)
#define COLOUR_ACCENT UINT32_C(0xffffc857)
#define COLOUR_ALERT UINT32_C(0xffff8a70)

/* `opacity` is from 0 to 1. */
static inline Colour colour_faded(Colour colour, float opacity) {
    return (colour & 0xffffffU) | (Colour)((float)(colour >> 24) * opacity) << 24;
}

/* `share` of the way from a to b. */
static inline Colour colour_mix(Colour a, Colour b, float share) {
    uint32_t of_b = share <= 0 ? 0 : share >= 1 ? 256 : (uint32_t)(share * 256);
    uint32_t of_a = 256 - of_b;
    uint32_t red_blue = ((a & 0xff00ffU) * of_a + (b & 0xff00ffU) * of_b) >> 8 & 0xff00ffU;
    uint32_t alpha_green = ((a >> 8 & 0xff00ffU) * of_a + (b >> 8 & 0xff00ffU) * of_b) & 0xff00ff00;
    return red_blue | alpha_green;
}
