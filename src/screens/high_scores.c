/* One table of high scores at a time. Picking a score watches its game.
 *
 * Every score can be reached. A maze on the shelf leads to its earlier versions, and the stop after
 * the last of them leads to whatever is left. */
#include "screens/screens.h"

#include "store/course_files.h"
#include "store/shelf.h"
#include "ui/menu.h"

#include <stdlib.h>

enum { ROW_MAZE = TABLE_SIZE, ROW_VERSION, ROW_KIND, ROW_LATEST };
enum { KINDS_MOST = 2 * RULES_COUNT * MODE_COUNT * MAX_SEATS };

typedef struct {
    MenuScreen base;
    Shelf shelf;     /* its `current` is past the last item for the mazes that are not on it */
    Scores versions; /* a score of each, newest first; on the shelf, the first is only a stand-in */
    int version;
    char stray_name[MAZE_NAME_CAPACITY];
    TableKey kinds[KINDS_MOST]; /* the version's tables */
    int kind_count, kind;
    ScoreTable table;
} HighScores;

static bool shows_strays(const HighScores *self) {
    return self->shelf.current == self->shelf.count;
}

static const Scores *all_scores(const HighScores *self) {
    return &screen_app(&self->base.screen)->scores;
}

static int find_kind(const HighScores *self, TableKey key) {
    for (int kind = 0; kind < self->kind_count; kind++)
        if (table_key_equals(self->kinds[kind], key))
            return kind;
    return -1;
}

static void add_kind(HighScores *self, TableKey key) {
    if (find_kind(self, key) < 0 && self->kind_count < KINDS_MOST)
        self->kinds[self->kind_count++] = key;
}

static void show_kind(HighScores *self, int kind) {
    self->kind = kind;
    self->table = scores_table(all_scores(self), self->kinds[kind]);
}

/* Its replay is all that is left of such a maze. */
static void name_stray(HighScores *self, const Score *score) {
    const App *app = screen_app(&self->base.screen);
    char *path = app->user_folder ? kept_replay_path(app->user_folder, score->game) : NULL;
    Replay replay;
    Course course;
    Game end;
    Buffer error = {0};
    snprintf(self->stray_name, sizeof self->stray_name, "No name, %d", self->version + 1);
    if (path && replay_load_file(&replay, &course, &end, path, &error)) {
        const char *name = course.count > 1 ? "A tour" : course.mazes[0]->maze.name;
        if (name[0])
            text_copy(self->stray_name, sizeof self->stray_name, text_of(name));
        replay_free(&replay);
        course_free(&course);
    }
    buffer_free(&error);
    free(path);
}

/* It shows the kind of game that is wanted, or else the nearest that has any scores. */
static void show_version(HighScores *self, int version, TableKey wanted) {
    const Scores *scores = all_scores(self);
    self->version = version;
    wanted.course = self->versions.count ? self->versions.list[version].table.course : 0;
    self->kind_count = 0;
    for (int rules = 0; rules < RULES_COUNT; rules++)
        add_kind(self, (TableKey){.course = wanted.course, .rules = rules});
    const TableKey *nearest = NULL;
    for (size_t i = 0; i < scores->count; i++) {
        const TableKey *key = &scores->list[i].table;
        if (key->course != wanted.course)
            continue;
        add_kind(self, *key);
        if (!nearest || table_key_equals(*key, wanted) ||
            (nearest->rules != wanted.rules && key->rules == wanted.rules))
            nearest = key;
    }
    show_kind(self, int_max(find_kind(self, nearest ? *nearest : wanted), 0));
    if (shows_strays(self) && self->versions.count)
        name_stray(self, &self->versions.list[version]);
}

static void drop_those_of(Scores *scores, uint64_t course, uint64_t origin) {
    size_t kept = 0;
    for (size_t i = 0; i < scores->count; i++)
        if (scores->list[i].table.course != course && (!origin || scores->list[i].origin != origin))
            scores->list[kept++] = scores->list[i];
    scores->count = kept;
}

static Scores list_strays(HighScores *self) {
    Scores strays = {0};
    for (size_t i = 0; i < all_scores(self)->count; i++)
        scores_append(&strays, &all_scores(self)->list[i]);
    strays = scores_one_for_each_course(strays);
    for (ShelfItem *item = self->shelf.items; item < self->shelf.items + self->shelf.count;
         item++) {
        shelf_item_describe(item, screen_app(&self->base.screen)->data_folder);
        drop_those_of(&strays, item->identity, course_origin(item->choice));
    }
    return strays;
}

static Scores list_versions(HighScores *self) {
    ShelfItem *item = &self->shelf.items[self->shelf.current];
    shelf_item_describe(item, screen_app(&self->base.screen)->data_folder);
    uint64_t origin = course_origin(item->choice);
    Scores versions = {0};
    for (size_t i = 0; origin && i < all_scores(self)->count; i++)
        if (all_scores(self)->list[i].origin == origin)
            scores_append(&versions, &all_scores(self)->list[i]);
    scores_append(&versions, &(Score){.table.course = item->identity});
    return scores_one_for_each_course(versions);
}

static void show_maze(HighScores *self, int maze, TableKey wanted) {
    self->shelf.current = maze;
    scores_free(&self->versions);
    self->versions = shows_strays(self) ? list_strays(self) : list_versions(self);
    show_version(self, 0, wanted);
}

static void add_version_row(HighScores *self) {
    Menu *menu = &self->base.menu;
    int earlier = (int)self->versions.count - 1;
    if (shows_strays(self) && earlier >= 0)
        menu_add_value(menu, ROW_VERSION, "Which", "%s", self->stray_name);
    else if (self->version > 0)
        menu_add_value(menu, ROW_VERSION, "Version", "Earlier, %d of %d", self->version, earlier);
    else if (earlier > 0)
        menu_add_value(menu, ROW_VERSION, "Version", "As it is now");
}

static void add_kind_row(Menu *menu, TableKey key) {
    const char *help = key.assisted ? ", assisted" : "";
    if (key.mode == MODE_SOLO)
        menu_add_value(menu, ROW_KIND, "Rules", "%s%s",
                       word_capitalised(rules_name(key.rules)).text, help);
    else
        menu_add_value(menu, ROW_KIND, "Rules", "%s, %d%s",
                       word_capitalised(mode_name(key.mode)).text, key.seats, help);
}

static const char *remark(const HighScores *self) {
    if (shows_strays(self))
        return self->versions.count ? "These mazes have been changed or moved, or are elsewhere."
                                    : "Every score is of a maze on the list.";
    if (self->version > 0)
        return "The maze as it was, before a change.";
    return self->table.count ? "" : "No scores here yet. Yours could be the first!";
}

static void fill(MenuScreen *screen) {
    HighScores *self = (HighScores *)screen;
    Menu *menu = &screen->menu;
    text_copy(screen->message, sizeof screen->message, text_of(remark(self)));
    menu_add_value(menu, ROW_MAZE, "Maze", "%s",
                   shows_strays(self) ? "Other mazes"
                                      : self->shelf.items[self->shelf.current].name);
    add_version_row(self);
    add_kind_row(menu, self->kinds[self->kind]);
    for (int i = 0; i < self->table.count; i++) {
        const Score *score = &self->table.rows[i];
        MenuRow *row = menu_add(menu, i, "");
        snprintf(row->label, sizeof row->label, "%d.  %s", i + 1, score->name);
        snprintf(row->note, sizeof row->note, "level %d", score->level);
        snprintf(row->value, sizeof row->value, "%d", score->points);
        row->action = "Watch";
        row->starts_group = i == 0;
    }
    menu_add(menu, ROW_LATEST, "Watch the latest game")->starts_group = true;
    menu_add(menu, MENU_ROW_BACK, "Back");
}

static void choose(MenuScreen *screen, MenuChoice choice) {
    HighScores *self = (HighScores *)screen;
    TableKey shown = self->kinds[self->kind];
    if (choice.action == MENU_PICKED)
        watch_kept(screen_app(&screen->screen),
                   choice.id == ROW_LATEST ? LATEST_GAME : self->table.rows[choice.id].game);
    if (choice.action != MENU_ADJUSTED)
        return;
    if (choice.id == ROW_MAZE)
        show_maze(self, menu_cycle(self->shelf.current, choice.step, 0, self->shelf.count), shown);
    else if (choice.id == ROW_VERSION)
        show_version(self, menu_cycle(self->version, choice.step, 0, (int)self->versions.count - 1),
                     shown);
    else
        show_kind(self, menu_cycle(self->kind, choice.step, 0, self->kind_count - 1));
}

static void release(MenuScreen *screen) {
    shelf_free(&((HighScores *)screen)->shelf);
    scores_free(&((HighScores *)screen)->versions);
}

/* The file may have changed since the game began. */
static void show_marked(HighScores *self, const Score *marked) {
    for (size_t version = 0; version < self->versions.count; version++)
        if (self->versions.list[version].table.course == marked->table.course)
            show_version(self, (int)version, marked->table);
    int place = scores_place(all_scores(self), marked);
    int rows_above = self->versions.count > 1 ? 3 : 2;
    self->base.menu.selected = place < 0 ? 0 : rows_above + place;
}

void high_scores_open(App *app, CourseChoice choice, int rules, const Score *marked) {
    static const MenuPage PAGE = {
        .title = "High scores", .fill = fill, .choose = choose, .release = release};
    if (!marked || !marked->game) /* one that could not be saved is only in memory */
        app_load_scores(app);
    HighScores *self = menu_screen_push(&app->ui, &PAGE, sizeof *self);
    self->shelf = shelf_make(app->data_folder, app->user_folder, choice);
    show_maze(self, self->shelf.current, (TableKey){.rules = rules});
    if (marked)
        show_marked(self, marked);
}
