/* The page that chooses each hunter's species and mind. */
#include "menus.h"

#include "marks.h"

#include "game/minds.h"
#include "game/sprites.h"
#include "ui/theme.h"

enum { ROW_HUNTER, ROW_SPECIES, ROW_MIND };
enum { PICTURE_HEIGHT = 92, FIGURE_HEIGHT = 52 };

static const MazeHunter *hunters_of(const MenuScreen *screen) {
    return menu_editor(screen)->document.draft.maze.hunters;
}

static void fill(MenuScreen *screen) {
    int slot = ((EditorMenu *)screen)->subject;
    const MazeHunter *hunter = &hunters_of(screen)[slot];
    const Editor *editor = menu_editor(screen);
    menu_add_value(&screen->menu, ROW_HUNTER, "Hunter", "%d", slot + 1)->help =
        hunter->start == NO_NODE ? "It plays once you put its digit in the maze."
                                 : "It starts where its digit is.";
    menu_add_value(&screen->menu, ROW_SPECIES, "Species", "%s",
                   word_capitalised(species_name((int)hunter->species)).text)
        ->help = setting_help(editor, "species", "How it gets about, and what it looks like.");
    menu_add_value(&screen->menu, ROW_MIND, "Mind", "%s",
                   hunter->mind < 0 ? "Its own" : word_capitalised(mind_name(hunter->mind)).text)
        ->help = setting_help(editor, "hunters", "How it chooses its way.");
}

static void write_list(Editor *editor, const char *key, NameFinder *name_of, const int *rows) {
    Buffer list = {0};
    names_write_list(&list, name_of, rows, 0, MAX_HUNTERS);
    editor_set(editor, key, buffer_text(&list).start);
    buffer_free(&list);
}

static void step_species(MenuScreen *screen, int slot, int step) {
    int rows[MAX_HUNTERS];
    for (int i = 0; i < MAX_HUNTERS; i++) {
        int species = menu_cycle((int)hunters_of(screen)[i].species, i == slot ? step : 0, 0,
                                 SPECIES_COUNT - 1);
        rows[i] = species == (int)usual_species(i) ? NAME_DEFAULT : species;
    }
    write_list(menu_editor(screen), "species", species_name, rows);
}

static void step_mind(MenuScreen *screen, int slot, int step) {
    int rows[MAX_HUNTERS];
    for (int i = 0; i < MAX_HUNTERS; i++)
        rows[i] = hunters_of(screen)[i].mind;
    Text now = text_of(rows[slot] < 0 ? "" : mind_name(rows[slot]));
    rows[slot] = names_find(mind_name, text_of(name_after(mind_name, now, step)));
    write_list(menu_editor(screen), "hunters", mind_name, rows);
}

static void choose(MenuScreen *screen, MenuChoice choice) {
    int *slot = &((EditorMenu *)screen)->subject;
    if (choice.action == MENU_BACK)
        return;
    if (choice.id == ROW_HUNTER)
        *slot = menu_cycle(*slot, choice.step, 0, MAX_HUNTERS - 1);
    else
        (choice.id == ROW_SPECIES ? step_species : step_mind)(screen, *slot, choice.step);
}

/* All eight, with those that do not play faint; and what the one in hand does. */
static void draw_picture(MenuScreen *screen, DrawList *list, Box box) {
    int chosen = ((EditorMenu *)screen)->subject;
    const MazeHunter *hunters = hunters_of(screen);
    Box row = box_take_top(&box, FIGURE_HEIGHT);
    for (int slot = 0; slot < MAX_HUNTERS; slot++) {
        Box tile = box_take_left(&row, box.width / MAX_HUNTERS);
        Colour tint = colour_faded(COLOUR_WHITE, hunters[slot].start == NO_NODE ? 0.4F : 1);
        if (slot == chosen)
            draw_box(list, tile, 8, COLOUR_WATER);
        draw_line_in(list, (char[]){(char)('1' + slot), '\0'}, box_take_bottom(&tile, 16), 12,
                     ALIGN_CENTRE, tint);
        draw_sprite(list, hunter_sprite((int)hunters[slot].species, POSE_SWIMMING), 0,
                    box_centre(tile), tile.width, 0, tint);
    }
    const Species *species = &SPECIES_ROWS[hunters[chosen].species];
    int mind = species->is_giant ? NAME_DEFAULT : hunters[chosen].mind;
    Buffer words = {0};
    buffer_printf(&words, "%s %s %s.", species->nickname, species->animal,
                  mind < 0 ? species->help : MINDS[mind].summary);
    box_take_top(&box, 4);
    page_paragraph(screen->screen.ui, list, words.bytes, box, 13, ALIGN_CENTRE, COLOUR_TEXT);
    buffer_free(&words);
}

void hunters_menu_open(Editor *editor) {
    static const MenuPage PAGE = {.title = "Hunters",
                                  .over_screen = true,
                                  .fill = fill,
                                  .choose = choose,
                                  .release = editor_menu_release,
                                  .draw_picture = draw_picture,
                                  .picture_height = PICTURE_HEIGHT};
    const Species *picked = editor_species_of(editor, editor->tool);
    editor_menu_push(editor, &PAGE)->subject = picked ? editor->tool->symbol - '1' : 0;
}
