/* Every maze on the shelf, with a picture of the selected one. */
#include "screens/screens.h"

#include "editor/editor.h"
#include "game/sprites.h"
#include "scene/pool.h"
#include "screens/journey.h"
#include "store/shelf.h"
#include "ui/menu.h"
#include "ui/theme.h"

#include <math.h>

enum { PADDING = 14, GAP = 12, WIDE_PAGE = 720, TITLE_HEIGHT = 42 };
enum { ROW_NEW = -2, NEAR_ROWS = 32 /* mazes farther off than this are not read yet */ };
enum { ANSWER_EDIT, ANSWER_PLAY, ANSWER_SCORES, ANSWER_BACK };

typedef struct {
    Screen screen;
    Menu menu;
    Shelf shelf;
    CourseSource preview;
    Pack pack;      /* whose first maze that is, if the item is one */
    int previewed;  /* the item that `preview` is of, or -1 */
    int answers[4]; /* what each answer of the open question means */
} MazeList;

static ShelfItem *selected_item(MazeList *self) {
    return self->menu.selected < self->shelf.count ? &self->shelf.items[self->menu.selected] : NULL;
}

static void load_preview(MazeList *self, const ShelfItem *item) {
    Buffer known = {0}; /* the item has the reason already */
    CourseChoice choice = item->choice;
    if (item->is_pack && pack_open(&self->pack, choice.path, &known))
        choice.path = self->pack.mazes[0].path;
    course_source_load(&self->preview, choice, screen_app(&self->screen)->data_folder, &known);
    buffer_free(&known);
}

static void refresh(MazeList *self) {
    const App *app = screen_app(&self->screen);
    int selected = self->menu.selected;
    menu_clear(&self->menu);
    for (int i = 0; i < self->shelf.count; i++) {
        ShelfItem *item = &self->shelf.items[i];
        if (i > selected - NEAR_ROWS && i < selected + NEAR_ROWS)
            shelf_item_describe(item, app->data_folder);
        MenuRow *row = menu_add(&self->menu, i, item->name);
        text_copy(row->value, sizeof row->value,
                  text_of(item->problem.text[0] ? "has a fault" : item->origin));
    }
    menu_add(&self->menu, ROW_NEW, "New maze…")->starts_group = true;
    menu_add(&self->menu, MENU_ROW_BACK, "Back");

    if (selected == self->previewed)
        return;
    self->previewed = selected;
    course_source_free(&self->preview);
    pack_free(&self->pack);
    if (selected_item(self))
        load_preview(self, selected_item(self));
}

static void stock(MazeList *self) {
    const App *app = screen_app(&self->screen);
    shelf_free(&self->shelf);
    self->shelf = shelf_make(app->data_folder, app->user_folder, app_course_choice(app));
    shelf_add_packs(&self->shelf, app->data_folder, app->user_folder);
    self->previewed = -1;
}

/* The editor may have changed or added a maze. */
static void restock(Screen *screen) {
    stock((MazeList *)screen);
    refresh((MazeList *)screen);
}

static void open_pack(App *app, const char *folder) {
    Journey journey;
    if (map_load(app, &journey, folder))
        map_open(app, &journey, NULL);
}

static void answered(void *context, int index) {
    MazeList *self = context;
    App *app = screen_app(&self->screen);
    CourseChoice choice = selected_item(self)->choice;
    int answer = index < 0 ? ANSWER_BACK : self->answers[index];
    if (answer == ANSWER_PLAY)
        play_choice(app, choice);
    else if (answer == ANSWER_EDIT)
        editor_open(app, choice.path, maze_test_open);
    else if (answer == ANSWER_SCORES)
        high_scores_open(app, choice, app_game_options(app).rules, NULL);
}

static void ask(MazeList *self, const ShelfItem *item) {
    bool plays = !item->problem.text[0];
    const struct {
        bool offered;
        int answer;
        const char *label;
    } all[] = {{plays, ANSWER_PLAY, "Play"},
               {item->choice.path != NULL, ANSWER_EDIT, "Edit"},
               {plays, ANSWER_SCORES, "High scores"},
               {true, ANSWER_BACK, "Back"}};
    Question question = {item->name, item->problem.text, {NULL}, answered, self};
    int count = 0;
    for (int i = 0; i < COUNT_OF(all); i++) {
        if (all[i].offered) {
            self->answers[count] = all[i].answer;
            question.answers[count++] = all[i].label;
        }
    }
    question_open(self->screen.ui, &question);
}

static void handle(Screen *screen, const Event *event) {
    MazeList *self = (MazeList *)screen;
    MenuChoice choice = menu_handle(&self->menu, screen->ui, event);
    if (self->menu.selected != self->previewed)
        refresh(self);
    if (choice.action == MENU_BACK)
        screen_leave(screen);
    else if (choice.action == MENU_PICKED && choice.id == ROW_NEW)
        editor_open(screen_app(screen), NULL, maze_test_open);
    else if (choice.action == MENU_PICKED && self->shelf.items[choice.id].is_pack)
        open_pack(screen_app(screen), self->shelf.items[choice.id].choice.path);
    else if (choice.action == MENU_PICKED)
        ask(self, &self->shelf.items[choice.id]);
}

static void draw_maze(MazeList *self, DrawList *list, Box box) {
    Course *course = &self->preview.course;
    const Maze *maze = course_maze(course, 1);
    char facts[MAZE_NAME_CAPACITY + 96];
    const Pack *pack = &self->pack;
    if (pack->maze_count)
        snprintf(facts, sizeof facts, "%d pool%s on %d shore%s", pack->maze_count,
                 pack->maze_count == 1 ? "" : "s", pack->shore_count,
                 pack->shore_count == 1 ? "" : "s");
    else if (course->endless)
        snprintf(facts, sizeof facts, "A new maze for every level");
    else if (!self->preview.path)
        snprintf(facts, sizeof facts, "%zu mazes in turn, from gentle to hard", course->count);
    else
        snprintf(facts, sizeof facts, "%d × %d, %d pearl%s%s%s", maze->width, maze->height,
                 maze->pearl_count, maze->pearl_count == 1 ? "" : "s",
                 maze->author[0] ? ", by " : "", maze->author);
    Point line = box_centre(box_take_bottom(&box, 24));
    draw_text(list, facts, (Point){line.x, line.y + 5}, TEXT_SMALL, ALIGN_CENTRE, box.width,
              COLOUR_TEXT_DIM);
    pool_draw_preview(list, maze, box, screen_app(&self->screen)->settings.high_contrast);
}

static void draw_preview(MazeList *self, DrawList *list, Box card) {
    App *app = screen_app(&self->screen);
    const ShelfItem *item = selected_item(self);
    Box inside = box_inset(card, PADDING);
    page_draw_card(list, card);
    if (self->preview.course.count || self->preview.course.endless) {
        draw_maze(self, list, inside);
        return;
    }
    const char *words = item ? item->problem.text
                             : "Draw a maze of your own in the editor, or drop a maze file "
                               "or a folder of them on this window to play it.";
    inside = box_inset(inside, PADDING);
    float height = page_paragraph(&app->ui, NULL, words, inside, 16, ALIGN_CENTRE, 0);
    float picture = fminf(inside.height - height - 1, 96);
    inside = box_centred(inside, inside.width, picture + height + 1);
    draw_sprite(list, item ? crab_sprite(0, CRAB_BURROWING) : crab_sprite(0, CRAB_CHEERING), 1,
                box_centre(box_take_top(&inside, picture)), picture * 0.8F, 0, COLOUR_WHITE);
    page_paragraph(&app->ui, list, words, inside, 16, ALIGN_CENTRE,
                   item ? COLOUR_ALERT : COLOUR_TEXT);
}

static void draw(Screen *screen, DrawList *list, float blend) {
    MazeList *self = (MazeList *)screen;
    (void)blend;
    Box page = page_begin(list);
    page_draw_sand(screen->ui, list, page);
    menu_draw_hints(&self->menu, screen->ui, list, box_take_bottom(&page, PAGE_FOOT));
    page.height -= 8;

    bool wide = page.width >= WIDE_PAGE;
    Box area =
        box_centred(page, wide ? fminf(page.width - 2 * PAGE_MARGIN, 860) : PAGE_WIDTH - 2 * GAP,
                    wide ? 486 : 504);
    Box card = wide ? box_take_left(&area, 330) : box_take_top(&area, 262);
    (wide ? box_take_left : box_take_top)(&area, wide ? 2 * GAP : GAP);
    draw_preview(self, list, area);
    page_draw_card(list, card);
    card = box_inset(card, PADDING);
    Point title = box_centre(box_take_top(&card, TITLE_HEIGHT));
    draw_text(list, "Mazes", (Point){title.x, title.y - 4}, TEXT_TITLE, ALIGN_CENTRE, 0,
              COLOUR_ACCENT);
    menu_draw(&self->menu, list, card);
}

static void release(Screen *screen) {
    MazeList *self = (MazeList *)screen;
    menu_free(&self->menu);
    shelf_free(&self->shelf);
    course_source_free(&self->preview);
    pack_free(&self->pack);
}

void maze_list_open(App *app) {
    static const ScreenKind KIND = {
        .name = "Mazes", .event = handle, .draw = draw, .uncovered = restock, .close = release};
    MazeList *self = ui_push(&app->ui, &KIND, sizeof *self);
    stock(self);
    self->menu.selected = self->shelf.current;
    refresh(self);
}
