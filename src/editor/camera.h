/* Which part of the board is in view, and how large. A new Camera is all zero, and shows it all. */
#pragma once

#include "scene/pool.h"

typedef struct {
    bool is_zoomed; /* if not, it follows the size of the board and of the window */
    float cell;     /* pixels to a cell, before rounding */
    Point centre;   /* in the pool's units */

    /* Set by camera_frame(). */
    PixelBox area;
    Box bounds;
    float least_cell, most_cell;
} Camera;

/* Tells it where the board is shown. `page_scale` is pixels to a page unit. */
void camera_frame(Camera *camera, const Maze *board, PixelBox area, float page_scale);

View camera_view(const Camera *camera);

/* The cell under a pixel. It may be off the board. */
Cell camera_cell_at(const Camera *camera, Point pixel);

/* Zooms in by so many notches, keeping what is under the pixel where it is. */
void camera_zoom(Camera *camera, float notches, Point pixel);

/* Moves the board by so many pixels. */
void camera_pan(Camera *camera, Point pixels);

/* Pans as little as it takes to show the cell and what is round it. */
void camera_reveal(Camera *camera, Cell cell);
