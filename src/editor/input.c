/* From keys, the mouse and pads to strokes and actions. */
#include "state.h"

#include <stdlib.h>

enum { STRIDE = 5 /* cells to an arrow with Shift */, WHEEL_PAN = 40 /* page units to a notch */ };

static void begin_stroke(Editor *editor, const Tool *tool, Grip grip) {
    if (editor->stroke.tool)
        return;
    const Document *document = &editor->document;
    if (tool_kind(tool) == TOOL_DEN &&
        (document->width < DEN_WIDTH || document->height < DEN_HEIGHT)) {
        ui_notify(editor->screen.ui, "A den needs %d by %d cells. Set a larger size in the menu.",
                  DEN_WIDTH, DEN_HEIGHT);
        return;
    }
    editor->grip = grip;
    editor->stroke = stroke_begin(&editor->document, tool, editor->mirror, editor->cursor);
}

static bool is_held_by_mouse(const Editor *editor) {
    return editor->stroke.tool && editor->grip.release == EVENT_MOUSE_UP;
}

static void let_go(Editor *editor, Grip grip) {
    if (editor->stroke.tool && editor->grip.release == grip.release &&
        editor->grip.code == grip.code)
        editor_settle(editor);
}

/* Keys find a cursor that the mouse has taken off the board in the middle of the view. */
static bool summon_cursor(Editor *editor) {
    if (document_contains(&editor->document, editor->cursor))
        return false;
    const Camera *camera = &editor->camera;
    editor->cursor = camera_cell_at(camera, view_to_pixels(camera_view(camera), camera->centre));
    return true;
}

static void move_cursor(Editor *editor, Direction way, int cells) {
    editor->uses_keys = true;
    if (is_held_by_mouse(editor) || summon_cursor(editor))
        return;
    for (int i = 0; i < cells; i++)
        if (document_contains(&editor->document, cell_next(editor->cursor, way)))
            editor->cursor = cell_next(editor->cursor, way);
    camera_reveal(&editor->camera, editor->cursor);
    if (editor->stroke.tool)
        stroke_extend(&editor->stroke, &editor->document, editor->cursor);
}

static void press_at_cursor(Editor *editor, const Tool *tool, Grip grip) {
    if (!editor->stroke.tool)
        summon_cursor(editor);
    begin_stroke(editor, tool, grip);
}

/* A step off either end of the palette is not taken. */
static void move_in_palette(Editor *editor, Direction way) {
    Cell step = direction_step(way);
    int index = (int)(editor->tool - TOOLS) + step.row * editor->layout.tool_columns + step.column;
    if (index >= 0 && index < TOOL_COUNT)
        editor->tool = &TOOLS[index];
}

static void handle_key(Editor *editor, const Event *event) {
    static const Key ARROWS[DIR_COUNT] = {SDL_SCANCODE_UP, SDL_SCANCODE_LEFT, SDL_SCANCODE_DOWN,
                                          SDL_SCANCODE_RIGHT};
    for (Direction way = 0; way < DIR_COUNT; way++) {
        if (event->key == ARROWS[way] && event->modifiers & MODIFIER_CONTROL)
            move_in_palette(editor, way);
        else if (event->key == ARROWS[way])
            move_cursor(editor, way, event->modifiers & MODIFIER_SHIFT ? STRIDE : 1);
    }
    bool erases = event->key == SDL_SCANCODE_DELETE || event->key == SDL_SCANCODE_BACKSPACE;
    if (!erases && event->key != SDL_SCANCODE_SPACE)
        editor_take_shortcut(editor, event);
    else if (!event->repeat)
        press_at_cursor(editor, erases ? tool_find(SYMBOL_ROCK) : editor->tool,
                        (Grip){EVENT_KEY_UP, (int)event->key});
}

static bool is_shoulder(PadButton button) {
    return button == PAD_LEFT_SHOULDER || button == PAD_RIGHT_SHOULDER;
}

static void press_pad(Editor *editor, PadButton button) {
    static const Direction WAYS[] = {
        [PAD_UP] = DIR_UP, [PAD_DOWN] = DIR_DOWN, [PAD_LEFT] = DIR_LEFT, [PAD_RIGHT] = DIR_RIGHT};
    static const Action ACTIONS[PAD_BUTTON_COUNT][2] = {[PAD_A] = {0, ACTION_TEST},
                                                        [PAD_X] = {0, ACTION_TIDE},
                                                        [PAD_B] = {ACTION_UNDO, ACTION_REDO},
                                                        [PAD_Y] = {ACTION_PLAY, ACTION_NEXT_FAULT},
                                                        [PAD_BACK] = {ACTION_MIRROR, ACTION_GRAPH},
                                                        [PAD_START] = {ACTION_MENU, ACTION_SAVE}};
    bool is_shifted = editor->holds_shoulder;
    editor->used_shoulder = !is_shoulder(button);
    if (is_shoulder(button))
        editor->holds_shoulder = true;
    else if (button <= PAD_RIGHT && is_shifted)
        move_in_palette(editor, WAYS[button]);
    else if (button <= PAD_RIGHT)
        move_cursor(editor, WAYS[button], 1);
    else if (!is_shifted && (button == PAD_A || button == PAD_X))
        press_at_cursor(editor, button == PAD_A ? editor->tool : tool_find(SYMBOL_ROCK),
                        (Grip){EVENT_PAD_UP, (int)button});
    else
        editor_act(editor, ACTIONS[button][is_shifted]);
}

/* A shoulder that has shifted nothing steps through the tools. */
static void release_pad(Editor *editor, PadButton button) {
    let_go(editor, (Grip){EVENT_PAD_UP, (int)button});
    if (!is_shoulder(button))
        return;
    if (editor->holds_shoulder && !editor->used_shoulder)
        editor_act(editor, button == PAD_LEFT_SHOULDER ? ACTION_PREVIOUS_TOOL : ACTION_NEXT_TOOL);
    editor->holds_shoulder = false;
}

static bool points_at(const Editor *editor, Box box) {
    return box_contains(box, view_to_units(editor->page_view, editor->pointer));
}

/* The nearest cell in the row or the column of `first`. */
static Cell in_line_with(Cell first, Cell cell) {
    bool is_sideways = abs(cell.column - first.column) >= abs(cell.row - first.row);
    return is_sideways ? (Cell){cell.column, first.row} : (Cell){first.column, cell.row};
}

/* Nothing is drawn on what the panels hide. */
static Cell cell_in_view(const Editor *editor) {
    PixelBox area = editor->camera.area;
    Point at = {(float)int_clamp((int)editor->pointer.x, area.x, area.x + area.width - 1),
                (float)int_clamp((int)editor->pointer.y, area.y, area.y + area.height - 1)};
    return camera_cell_at(&editor->camera, at);
}

static void follow_mouse(Editor *editor, const Event *event) {
    Point moved = {event->at.x - editor->pointer.x, event->at.y - editor->pointer.y};
    editor->pointer = event->at;
    editor->uses_keys = false;
    Stroke *stroke = &editor->stroke;
    if (!stroke->tool) {
        bool is_on_board = points_at(editor, editor->layout.board);
        editor->cursor = is_on_board ? cell_in_view(editor) : (Cell){-1, -1};
    } else if (is_held_by_mouse(editor) && tool_kind(stroke->tool) == TOOL_HAND) {
        camera_pan(&editor->camera, moved);
    } else if (is_held_by_mouse(editor)) {
        editor->cursor = cell_in_view(editor);
        if (event->modifiers & MODIFIER_SHIFT)
            stroke_rule(stroke, &editor->document, in_line_with(stroke->first, editor->cursor));
        else
            stroke_extend(stroke, &editor->document, editor->cursor);
    }
}

static void click_panels(Editor *editor) {
    const Layout *layout = &editor->layout;
    for (int i = 0; i < TOOL_COUNT; i++)
        if (points_at(editor, layout_tool(layout, i)))
            editor->tool = &TOOLS[i];
    for (Action action = 0; action < BUTTON_COUNT; action++)
        if (points_at(editor, layout->buttons[action]))
            editor_act(editor, action);
    if (points_at(editor, layout->status))
        editor_act(editor, ACTION_NEXT_FAULT);
    else if (points_at(editor, layout->title))
        editor_act(editor, ACTION_MENU);
}

static void press_mouse(Editor *editor, MouseButton button) {
    const Tool *tool = button == MOUSE_LEFT    ? editor->tool
                       : button == MOUSE_RIGHT ? tool_find(SYMBOL_ROCK)
                                               : tool_find(SYMBOL_HAND);
    if (points_at(editor, editor->layout.board))
        begin_stroke(editor, tool, (Grip){EVENT_MOUSE_UP, (int)button});
    else if (button == MOUSE_LEFT)
        click_panels(editor);
}

static void turn_wheel(Editor *editor, const Event *event) {
    if (editor->stroke.tool)
        return;
    float step = WHEEL_PAN * editor->page_view.scale;
    bool pans = event->modifiers & MODIFIER_SHIFT;
    camera_pan(&editor->camera, (Point){-event->wheel.x * step, pans ? event->wheel.y * step : 0});
    if (!pans)
        camera_zoom(&editor->camera, event->wheel.y, event->at);
    follow_mouse(editor, event);
}

void editor_handle(Screen *screen, const Event *event) {
    Editor *editor = (Editor *)screen;
    if (editor->page_view.scale <= 0)
        return;
    switch (event->kind) {
    case EVENT_KEY_DOWN:
        handle_key(editor, event);
        break;
    case EVENT_PAD_DOWN:
        press_pad(editor, event->pad_button);
        break;
    case EVENT_MOUSE_DOWN:
        follow_mouse(editor, event);
        press_mouse(editor, event->mouse_button);
        break;
    case EVENT_MOUSE_MOVE:
        follow_mouse(editor, event);
        break;
    case EVENT_MOUSE_WHEEL:
        turn_wheel(editor, event);
        break;
    case EVENT_KEY_UP:
        let_go(editor, (Grip){event->kind, (int)event->key});
        break;
    case EVENT_PAD_UP:
        release_pad(editor, event->pad_button);
        break;
    case EVENT_MOUSE_UP:
        let_go(editor, (Grip){event->kind, (int)event->mouse_button});
        break;
    case EVENT_FOCUS_LOST:
        editor->holds_shoulder = false;
        editor_settle(editor);
        break;
    default:
        break;
    }
    editor_plan_draft(editor);
}
