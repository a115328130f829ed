/* What else there is to do on a map. */
#include "map.h"
#include "pool_run.h"
#include "screens/joining.h"
#include "screens/screens.h"

enum {
    ROW_SHELF,
    ROW_TOGETHER,
    ROW_ALONE,
    ROW_OUTLINE,
    ROW_PRACTICE,
    ROW_ENDING,
    ROW_SETTINGS,
    ROW_HELP
};

typedef struct {
    MenuScreen base;
    Map *map;
} MapMenu;

static void fill(MenuScreen *screen) {
    const Map *map = ((MapMenu *)screen)->map;
    Menu *menu = &screen->menu;
    text_copy(screen->title, sizeof screen->title, text_of(map->journey.pack.name.text));
    menu_add(menu, ROW_SHELF, "Treasure shelf")->help = "What has washed up, and been found.";
    menu_add(menu, ROW_TOGETHER, "Play together")->help =
        "Up to four crabs share the shells, with best times of their own.";
    if (map_crabs(map) > 1)
        menu_add(menu, ROW_ALONE, "Play alone")->help = "One crab, with any keys or pad.";
    outline_row_add(screen_app(&screen->screen), menu, ROW_OUTLINE);
    menu->rows[menu->count - 1].help = "Shows your quickest run of a pool as an outline.";
    menu_add_value(menu, ROW_PRACTICE, "Practice", "%s", on_or_off(map->is_practice))->help =
        "You can rewind and use slow motion. Nothing is earned.";
    if (journey_is_finished(&map->journey))
        menu_add(menu, ROW_ENDING, "The journey’s end")->help = "See it again.";
    menu_add(menu, ROW_SETTINGS, "Settings")->starts_group = true;
    menu_add(menu, ROW_HELP, "Help");
    menu_add(menu, MENU_ROW_BACK, "Back to the map");
}

static void joined(void *context, const Party *party) {
    ((Map *)context)->party = *party;
}

static void choose(MenuScreen *screen, MenuChoice choice) {
    Map *map = ((MapMenu *)screen)->map;
    App *app = screen_app(&screen->screen);
    if (choice.action == MENU_BACK)
        return;
    if (choice.action == MENU_PICKED)
        screen_leave(&screen->screen);
    switch (choice.id) {
    case ROW_SHELF:
        treasure_shelf_open(app, &map->journey);
        break;
    case ROW_TOGETHER:
        joining_open(app, map->journey.pack.name.text, MODE_TOGETHER, joined, map);
        break;
    case ROW_ALONE:
        map->party = PARTY_OF_ONE;
        break;
    case ROW_OUTLINE:
        outline_row_change(app);
        break;
    case ROW_PRACTICE:
        map->is_practice = !map->is_practice;
        break;
    case ROW_ENDING:
        ending_open(app, &map->journey, map_crabs(map));
        break;
    default:
        (choice.id == ROW_HELP ? help_open : settings_open)(app);
        break;
    }
}

void map_menu_open(Map *map) {
    static const MenuPage PAGE = {
        .title = "More", .over_screen = true, .fill = fill, .choose = choose};
    ((MapMenu *)menu_screen_push(map->screen.ui, &PAGE, sizeof(MapMenu)))->map = map;
}
