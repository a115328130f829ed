/* Draws what is round the board: the title, buttons, status and hints. */
#include "state.h"

#include "marks.h"

#include "scene/heat_map.h"
#include "ui/theme.h"

enum { PANEL_RADIUS = 12, TILE_RADIUS = 8, PADDING = 8, TEXT_TINY = 10, TEXT_STATUS = 13 };

static void draw_title(const Editor *editor, DrawList *list) {
    const Document *document = &editor->document;
    const char *name = document->draft.maze.name, *file = store_file_name(&editor->store);
    Buffer facts = {0};
    buffer_append_printable(&facts, text_of(file ? file : "no file yet"));
    buffer_printf(&facts, " · %d×%d%s", document->width, document->height,
                  editor_is_modified(editor) ? " · unsaved" : "");
    Box box = editor->layout.title;
    box = (Box){box.x + 6, box.y - 1, box.width - 12, box.height};
    bool is_wide = editor->layout.is_wide;
    Box first = is_wide ? box_take_top(&box, 22) : box_take_left(&box, box.width * 0.45F);
    draw_line_in(list, *name ? name : "Unnamed maze", first, TEXT_BODY, ALIGN_LEFT, COLOUR_ACCENT);
    draw_line_in(list, facts.bytes, box, 12, is_wide ? ALIGN_LEFT : ALIGN_RIGHT, COLOUR_TEXT_DIM);
    buffer_free(&facts);
}

static bool is_on(const Editor *editor, Action action) {
    return (action == ACTION_MIRROR && editor->mirror != MIRROR_OFF) ||
           (action == ACTION_TIDE && editor->shows_tide) ||
           (action == ACTION_GRAPH && editor->shows_graph) ||
           (action == ACTION_TEST && editor->trial.test);
}

static bool is_of_use(const Editor *editor, Action action) {
    const History *history = &editor->document.history;
    if (action == ACTION_UNDO || action == ACTION_REDO)
        return history->done != (action == ACTION_UNDO ? 0 : history->count);
    return (action != ACTION_TEST && action != ACTION_PLAY) ||
           editor->document.draft.faults.count == 0;
}

static void draw_button(const Editor *editor, DrawList *list, Action action) {
    static const struct {
        const char *label, *key;
    } BUTTONS[BUTTON_COUNT] = {{"Undo", "Ctrl+Z"}, {"Redo", "Ctrl+Y"}, {"Mirror", "R"},
                               {"Tide", "I"},      {"Graph", "L"},     {"Test", "H"},
                               {"Play", "Enter"},  {"Save", "Ctrl+S"}, {"Menu", "Esc"}};
    Box box = editor->layout.buttons[action];
    bool on = is_on(editor, action);
    float opacity = is_of_use(editor, action) ? 1 : 0.45F;
    Colour fill = on ? COLOUR_ACCENT : editor_tile_colour(editor, box, 0.45F * opacity);
    box = (Box){box.x + 1.5F, box.y, box.width - 3, box.height};
    draw_box(list, box, TILE_RADIUS, fill);
    box = box_inset(box, 3);
    draw_line_in(list, BUTTONS[action].label, box_take_top(&box, 18), TEXT_SMALL, ALIGN_CENTRE,
                 colour_faded(on ? COLOUR_PANEL : COLOUR_TEXT, opacity));
    const char *mirror = editor->mirror == MIRROR_SIDES ? "halves" : "quarters";
    const char *below = on && action == ACTION_MIRROR ? mirror
                        : on && action == ACTION_TIDE ? tide_name((int)editor->tide)
                                                      : BUTTONS[action].key;
    draw_line_in(list, below, box, TEXT_TINY, ALIGN_CENTRE,
                 colour_faded(on ? COLOUR_PANEL : COLOUR_TEXT_DIM, opacity));
}

static void draw_trial(const Editor *editor, DrawList *list, Box box) {
    enum { KEY_HEIGHT = 20 };
    Rating rating = trial_rating(&editor->trial);
    heat_map_draw_key(list, playtest_result(editor->trial.test), box_take_bottom(&box, KEY_HEIGHT));
    marks_draw_rating(list, &rating, box);
}

static void draw_fault(const Editor *editor, DrawList *list, Box box) {
    const MazeFaults *faults = &editor->document.draft.faults;
    const MazeFault *fault = editor_fault_at_cursor(editor);
    fault = fault ? fault : &faults->list[editor->fault];
    char count[32];
    snprintf(count, sizeof count, "Fault %d/%d", (int)(fault - faults->list) + 1, faults->count);
    Box badge = box_centred(box_take_left(&box, 66), 66, 36);
    box_take_left(&box, PADDING);
    draw_box(list, badge, TILE_RADIUS, COLOUR_ALERT);
    badge = box_inset(badge, 3);
    draw_line_in(list, count, box_take_top(&badge, 16), 12, ALIGN_CENTRE, COLOUR_PANEL);
    draw_line_in(list, "J for next", badge, TEXT_TINY, ALIGN_CENTRE, COLOUR_PANEL);

    Buffer words = {0};
    if (!fault->has_cell && fault->line != editor->document.draft.layout.row_lines[0])
        buffer_printf(&words, "line %d of the file: ", fault->line);
    buffer_append(&words, text_of(fault->message));
    /* As large as lets all of it fit. */
    App *app = screen_app(&editor->screen);
    Box tall = {box.x, 0, box.width, PAGE_HEIGHT};
    int size = TEXT_STATUS + 1;
    float height;
    do
        height = page_paragraph(&app->ui, NULL, words.bytes, tall, (float)--size, ALIGN_LEFT, 0);
    while (height > box.height && size > 7);
    tall.y = box_centre(box).y - height / 2;
    page_paragraph(&app->ui, list, words.bytes, tall, (float)size, ALIGN_LEFT, COLOUR_TEXT);
    buffer_free(&words);
}

static void append_count(Buffer *words, int count, const char *one, const char *many) {
    buffer_printf(words, " · %d %s", count, count == 1 ? one : many);
}

static void describe_tool(Buffer *words, const Editor *editor, const Tool *tool) {
    const Species *species = editor_species_of(editor, tool);
    ToolKey key = tool_key(tool);
    buffer_printf(words, "%s (%s%c): ", word_capitalised(tool_name(tool)).text,
                  key.needs_shift ? "Shift+" : "", key.character);
    if (species)
        buffer_printf(words, "%s %s. The menu chooses who.", species->nickname, species->animal);
    else
        buffer_printf(words, "%s%s", tool_help(tool),
                      tool_flow(tool) == DIR_NONE ? "" : " Drag it the way it is to run.");
}

static void draw_summary(const Editor *editor, DrawList *list, Box box, const Tool *tool) {
    const Document *document = &editor->document;
    const Maze *maze = &document->draft.maze;
    box = box_centred(box, box.width, 42);
    Buffer words = {0};
    if (document->maze_width == 0) {
        buffer_printf(&words, "Dig some channels, then put the crab in one.");
    } else {
        int hunters = 0;
        for (int i = 0; i < MAX_HUNTERS; i++)
            hunters += maze->hunters[i].start != NO_NODE;
        buffer_printf(&words, "%s", document->draft.faults.count ? "Unfinished" : "Ready to play");
        append_count(&words, maze->pearl_count, "pearl", "pearls");
        append_count(&words, maze->conch_count, "conch", "conches");
        append_count(&words, hunters, "hunter", "hunters");
        if (maze->rules != RULES_ANY)
            buffer_printf(&words, " · %s rules", rules_name(maze->rules));
    }
    draw_line_in(list, words.bytes, box_take_top(&box, box.height / 2), TEXT_STATUS, ALIGN_LEFT,
                 COLOUR_TEXT);
    words.size = 0;
    describe_tool(&words, editor, tool);
    draw_line_in(list, words.bytes, box, TEXT_STATUS, ALIGN_LEFT, COLOUR_TEXT_DIM);
    buffer_free(&words);
}

static void draw_status(const Editor *editor, DrawList *list) {
    const Document *document = &editor->document;
    Box box = editor->layout.status;
    box = (Box){box.x + 4, box.y + 5, box.width - 8, box.height - 5};
    for (int i = 0; i < TOOL_COUNT; i++) {
        if (editor_points_at(editor, layout_tool(&editor->layout, i))) {
            draw_summary(editor, list, box, &TOOLS[i]);
            return;
        }
    }
    if (editor->trial.test)
        draw_trial(editor, list, box);
    else if (document->draft.faults.count > (document->maze_width == 0)) /* empty is no fault yet */
        draw_fault(editor, list, box);
    else
        draw_summary(editor, list, box, editor->tool);
}

/* A narrow window has room for the mouse's hints or the keyboard's, whichever is in use. */
static void draw_hints(const Editor *editor, DrawList *list) {
    enum { GROUP = 5 };
    static const Hint HINTS[3 * GROUP] = {
        {"Drag", NULL, "Draw"},
        {"Right", NULL, "Erase"},
        {"Shift", NULL, "Straight"},
        {"Wheel", NULL, "Zoom"},
        {"Middle", NULL, "Pan"},
        {"Arrows", NULL, "Move"},
        {"Space", NULL, "Draw"},
        {"Del", NULL, "Erase"},
        {"Tab", NULL, "Tool"},
        {"PgUp", NULL, "Zoom"},
        {NULL, "A", "Draw"},
        {NULL, "X", "Erase"},
        {NULL, "LB RB", "Tool; hold for more"},
        {NULL, "Y", "Play"},
        {NULL, "Start", "Menu"},
    };
    static const Hint SHIFTED[GROUP] = {{NULL, "D-pad", "Tool"},
                                        {NULL, "A", "Test"},
                                        {NULL, "X", "Tide"},
                                        {NULL, "Y", "Fault"},
                                        {NULL, "B", "Redo"}};
    App *app = screen_app(&editor->screen);
    bool shows_all = editor->layout.is_wide || app->ui.using_pad;
    draw_box(list, editor->layout.hints, 0, COLOUR_WATER);
    if (editor->holds_shoulder)
        page_draw_hints(&app->ui, list, SHIFTED, GROUP, editor->layout.hints);
    else
        page_draw_hints(&app->ui, list, HINTS + (!shows_all && editor->uses_keys ? GROUP : 0),
                        shows_all ? COUNT_OF(HINTS) : GROUP, editor->layout.hints);
}

void editor_draw_panels(const Editor *editor, DrawList *list) {
    const Layout *layout = &editor->layout;
    draw_box(list, layout->top_panel, PANEL_RADIUS, COLOUR_PANEL);
    draw_box(list, layout->palette_panel, PANEL_RADIUS, COLOUR_PANEL);
    draw_box(list, layout->board_panel, PANEL_RADIUS, COLOUR_PANEL);
    draw_title(editor, list);
    for (Action action = 0; action < BUTTON_COUNT; action++)
        draw_button(editor, list, action);
    editor_draw_palette(editor, list);
    draw_status(editor, list);
    draw_hints(editor, list);
}
