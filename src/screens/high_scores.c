/* One table of high scores at a time. Picking a score watches its game. */
#include "screens/screens.h"

#include "store/shelf.h"
#include "ui/menu.h"

enum { ROW_MAZE = TABLE_SIZE, ROW_RULES, ROW_LATEST, ROWS_ABOVE_TABLE = 2 };

typedef struct {
    MenuScreen base;
    Shelf shelf;
    int rules;
    ScoreTable table;
} HighScores;

static void read_table(HighScores *self) {
    const App *app = screen_app(&self->base.screen);
    ShelfItem *item = &self->shelf.items[self->shelf.current];
    shelf_item_describe(item, app->data_folder);
    self->table = scores_table(&app->scores, item->identity, self->rules);
    snprintf(self->base.message, sizeof self->base.message, "%s",
             self->table.count ? "" : "No scores here yet. Yours could be the first!");
}

static void fill(MenuScreen *screen) {
    const HighScores *self = (HighScores *)screen;
    Menu *menu = &screen->menu;
    menu_add_value(menu, ROW_MAZE, "Maze", "%s", self->shelf.items[self->shelf.current].name);
    menu_add_value(menu, ROW_RULES, "Rules", "%s", word_capitalised(rules_name(self->rules)).text);
    for (int i = 0; i < self->table.count; i++) {
        const Score *score = &self->table.rows[i];
        MenuRow *row = menu_add(menu, i, "");
        snprintf(row->label, sizeof row->label, "%d.  %s", i + 1, score->name);
        snprintf(row->note, sizeof row->note, "%slevel %d", score->assisted ? "assisted, " : "",
                 score->level);
        snprintf(row->value, sizeof row->value, "%d", score->points);
        row->action = "Watch";
        row->starts_group = i == 0;
    }
    menu_add(menu, ROW_LATEST, "Watch the latest game")->starts_group = true;
    menu_add(menu, MENU_ROW_BACK, "Back");
}

static void choose(MenuScreen *screen, MenuChoice choice) {
    HighScores *self = (HighScores *)screen;
    if (choice.action == MENU_PICKED)
        watch_kept(screen_app(&screen->screen),
                   choice.id == ROW_LATEST ? LATEST_GAME : self->table.rows[choice.id].game);
    if (choice.action != MENU_ADJUSTED)
        return;
    if (choice.id == ROW_MAZE)
        self->shelf.current =
            menu_cycle(self->shelf.current, choice.step, 0, self->shelf.count - 1);
    else
        self->rules = menu_cycle(self->rules, choice.step, 0, RULES_COUNT - 1);
    read_table(self);
}

static void release(MenuScreen *screen) {
    shelf_free(&((HighScores *)screen)->shelf);
}

void high_scores_open(App *app, CourseChoice choice, int rules, const Score *marked) {
    static const MenuPage PAGE = {
        .title = "High scores", .fill = fill, .choose = choose, .release = release};
    if (!marked) /* one that could not be saved is only in memory */
        app_load_scores(app);
    HighScores *self = menu_screen_push(&app->ui, &PAGE, sizeof *self);
    self->shelf = shelf_make(app->data_folder, app->user_folder, choice);
    self->rules = rules;
    if (marked) { /* the file may have changed since the game began */
        ShelfItem *item = &self->shelf.items[self->shelf.current];
        shelf_item_describe(item, app->data_folder);
        if (item->identity != marked->course)
            text_copy(item->name, sizeof item->name, text_of("The maze as it was"));
        item->identity = marked->course;
        self->base.menu.selected = ROWS_ABOVE_TABLE + scores_place(&app->scores, marked);
    }
    read_table(self);
}
