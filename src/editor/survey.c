#include "survey.h"

#include "game/minds.h"
#include "scene/pool.h"
#include "store/course_files.h"
#include "ui/theme.h"

#include <math.h>

enum { PADDING = 8, RATING_HEIGHT = 40, FOOT_HEIGHT = 60, BADGE = 24, TEXT = 13 };

void survey_read(Survey *survey, const char *path) {
    survey_free(survey);
    const char *reason = maze_file_read(path, &survey->text);
    if (reason)
        buffer_free(&survey->text);
    maze_draft(&survey->draft, buffer_text(&survey->text), mind_name);
    if (!reason)
        return;
    MazeFaults *faults = &survey->draft.faults;
    *faults = (MazeFaults){.count = 1};
    text_copy(faults->list[0].message, sizeof faults->list[0].message, text_of(reason));
}

void survey_free(Survey *survey) {
    trial_free(&survey->trial);
    maze_free(&survey->draft.maze);
    buffer_free(&survey->text);
    *survey = (Survey){0};
}

static void describe(Buffer *words, const MazeFault *fault) {
    words->size = 0;
    if (fault->line > 0)
        buffer_printf(words, "Line %d, column %d: ", fault->line, fault->column);
    buffer_append(words, text_of(fault->message));
}

/* Lists as many as fit, and returns the height used. With no list it only measures. */
static float list_faults(const MazeFaults *faults, Ui *ui, DrawList *list, Box box) {
    enum { LINE = 18, GAP = 3 };
    Buffer words = {0};
    float used = 0;
    for (int i = 0; i < faults->count; i++) {
        Box lines = {box.x + BADGE, box.y + used, box.width - BADGE, PAGE_HEIGHT};
        describe(&words, &faults->list[i]);
        float height = page_paragraph(ui, NULL, words.bytes, lines, TEXT, ALIGN_LEFT, 0) + GAP;
        if (i > 0 && used + height + (i + 1 < faults->count ? LINE : 0) > box.height) {
            words.size = 0;
            buffer_printf(&words, "and %d more", faults->count - i);
            used += page_paragraph(ui, list, words.bytes, lines, TEXT, ALIGN_LEFT, COLOUR_TEXT_DIM);
            break;
        }
        page_paragraph(ui, list, words.bytes, lines, TEXT, ALIGN_LEFT, COLOUR_TEXT);
        if (list)
            marks_draw_number(list, i + 1, (Point){box.x + LINE / 2.0F, lines.y + LINE / 2.0F}, 16);
        used += height;
    }
    buffer_free(&words);
    return used;
}

static void draw_maze(const Survey *survey, DrawList *list, Box box, bool high_contrast) {
    const Maze *maze = &survey->draft.maze;
    if (maze->width == 0) {
        draw_line_in(list, "Nothing is drawn yet", box, TEXT_BODY, ALIGN_CENTRE, COLOUR_TEXT_DIM);
        return;
    }
    pool_draw_preview(list, maze, box, high_contrast);
    View page = list->view;
    list->view = pool_fit(maze, view_box_to_pixels(page, box));
    if (survey->trial.test)
        marks_draw_idle_spots(list, playtest_result(survey->trial.test));
    marks_draw_faults(list, &survey->draft.faults, page.scale / list->view.scale);
    list->view = page;
}

void survey_draw(const Survey *survey, const Rating *rating, App *app, DrawList *list, Box box) {
    draw_box(list, box, 12, COLOUR_PANEL);
    box = box_inset(box, PADDING);
    const MazeFaults *faults = &survey->draft.faults;
    /* The maze keeps its size as a fault or two come and go. */
    float foot_height = fmaxf(
        FOOT_HEIGHT, list_faults(faults, &app->ui, NULL, (Box){0, 0, box.width, box.height / 3}));
    Box foot = box_take_bottom(&box, foot_height);
    box_take_bottom(&box, PADDING);
    draw_maze(survey, list, box, app->settings.high_contrast);
    if (faults->count) {
        foot.height += 1; /* lest rounding drop the last */
        list_faults(faults, &app->ui, list, foot);
        return;
    }
    marks_draw_rating(list, rating, box_centred(foot, foot.width, RATING_HEIGHT));
}
