/* What a maker is shown about a maze: its faults, and what a playtest found. */
#pragma once

#include "trial.h"

#include "ui/page.h"

#define COLOUR_FAULT UINT32_C(0xffe8323c)

/* In the pool's view, where `unit` is the size of a page unit. Faults are numbered from 1. */
void marks_draw_faults(DrawList *list, const MazeFaults *faults, float unit);
void marks_draw_idle_spots(DrawList *list, const PlaytestResult *result);

/* The rest are in page units. */
void marks_draw_number(DrawList *list, int number, Point centre, float size);

/* A bar that is longer and redder for a harder maze, with a notch at the standard one. */
void marks_draw_gauge(DrawList *list, double difficulty, Box box);

/* Two lines: the difficulty with its gauge, and how the computer players fared. */
void marks_draw_rating(DrawList *list, const Rating *rating, Box box);

/* One line, in the middle of the box's height. */
void draw_line_in(DrawList *list, const char *text, Box box, float size, Align align,
                  Colour colour);
