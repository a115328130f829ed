/* A maze's file at a glance: all of it, with its faults in place and listed, or else its rating. */
#pragma once

#include "marks.h"

#include "app/app.h"

/* A new one is all zero. */
typedef struct {
    Buffer text;
    MazeDraft draft; /* a file that cannot be read has that for its one fault */
    Trial trial;     /* may be started, and is then drawn over the maze */
} Survey;

void survey_read(Survey *survey, const char *path);
void survey_free(Survey *survey);

/* In page units, on a panel of its own. */
void survey_draw(const Survey *survey, const Rating *rating, App *app, DrawList *list, Box box);
