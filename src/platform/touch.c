#include "touch.h"

#include <math.h>

/* In points. A turn needs less than a tap may wander, so that steering feels immediate. */
enum { TURN = 12, TAP_SLACK = 14, NOTCH = 26, SWIPE = 60, MARGIN = 14, REACH = 12 };
enum { CORNER_RADIUS = 27, FIRST_RADIUS = 42, OTHER_RADIUS = 33, STICK_RADIUS = 34 };

static const Colour FACE = 0xb00b2c3d, INK = 0xe6fff6e3, LIT = 0xe6ffc857, DARK_INK = 0xff0b2c3d,
                    FAINT = 0x70fff6e3;

typedef struct {
    TouchButton button;
    Point centre;
    float radius;
} PlacedButton;

/* Actions line the bottom of a tall window and the side of a wide one, where there is room. */
static PlacedButton place_button(const Touch *touch, int index) {
    Point size = touch->size;
    if (index == 0)
        return (PlacedButton){touch->offered.corner,
                              {MARGIN + CORNER_RADIUS, size.y - MARGIN - CORNER_RADIUS},
                              CORNER_RADIUS};
    int action = index - 1;
    int along = action ? FIRST_RADIUS - OTHER_RADIUS + action * (2 * OTHER_RADIUS + MARGIN) : 0;
    Point centre = {size.x - MARGIN - FIRST_RADIUS, size.y - MARGIN - FIRST_RADIUS};
    *(size.x < size.y ? &centre.x : &centre.y) -= (float)along;
    return (PlacedButton){touch->offered.actions[action], centre,
                          action ? OTHER_RADIUS : FIRST_RADIUS};
}

static Key button_at(const Touch *touch, Point at) {
    Key key = SDL_SCANCODE_UNKNOWN;
    float nearest = REACH;
    for (int i = 0; touch->in_use && i < TOUCH_BUTTONS; i++) {
        PlacedButton placed = place_button(touch, i);
        float gap = hypotf(at.x - placed.centre.x, at.y - placed.centre.y) - placed.radius;
        if (placed.button.label && gap < nearest) {
            key = placed.button.key;
            nearest = gap;
        }
    }
    return key;
}

static void send_key(const Program *program, EventKind kind, Key key) {
    if (key != SDL_SCANCODE_UNKNOWN)
        program->event(program->context, &(Event){.kind = kind, .key = key});
}

static void send_mouse(const Touch *touch, const Program *program, Event event, Point at) {
    event.mouse_button = MOUSE_LEFT;
    event.at = (Point){at.x * touch->density, at.y * touch->density};
    program->event(program->context, &event);
}

static void hold_way(Touch *touch, const Program *program, Key way) {
    if (way == touch->way)
        return;
    send_key(program, EVENT_KEY_UP, touch->way);
    touch->way = way;
    send_key(program, EVENT_KEY_DOWN, way);
}

/* The anchor trails the finger, so a turn never has to undo the stroke before it. */
static void steer(Touch *touch, const Program *program, Finger *finger, Point moved) {
    if (fmaxf(fabsf(moved.x), fabsf(moved.y)) < TURN)
        return;
    bool across = fabsf(moved.x) > fabsf(moved.y);
    if (finger->has_moved && across != (touch->heading.x != 0) &&
        fabsf(fabsf(moved.x) - fabsf(moved.y)) < TURN / 3.0F)
        return; /* a slanting stroke must not flicker between two ways */
    const TouchControls *offered = &touch->offered;
    Key way = across ? (moved.x < 0 ? offered->ways.left : offered->ways.right)
                     : (moved.y < 0 ? offered->ways.up : offered->ways.down);
    if (!finger->has_moved) /* a new swipe is a new press, even the same way */
        hold_way(touch, program, SDL_SCANCODE_UNKNOWN);
    hold_way(touch, program, way);
    touch->heading = across ? (Point){copysignf(1, moved.x), 0} : (Point){0, copysignf(1, moved.y)};
    finger->anchor = finger->at;
    finger->has_moved = true;
}

static void scroll(const Touch *touch, const Program *program, Finger *finger, Point moved) {
    finger->has_moved |= hypotf(moved.x, moved.y) > TAP_SLACK;
    if (fabsf(moved.x) >= SWIPE && fabsf(moved.x) > fabsf(moved.y)) {
        Key key = moved.x < 0 ? SDL_SCANCODE_RIGHT : SDL_SCANCODE_LEFT;
        send_key(program, EVENT_KEY_DOWN, key);
        send_key(program, EVENT_KEY_UP, key);
        finger->is_spent = true;
    } else if (fabsf(moved.y) > fabsf(moved.x)) {
        Event wheel = {.kind = EVENT_MOUSE_WHEEL, .wheel = {0, copysignf(1, moved.y)}};
        for (int notches = (int)(fabsf(moved.y) / NOTCH); notches > 0; notches--) {
            finger->anchor = (Point){finger->at.x, finger->anchor.y + wheel.wheel.y * NOTCH};
            send_mouse(touch, program, wheel, finger->at);
        }
    }
}

static void point_and_press(const Touch *touch, const Program *program, Point at) {
    send_mouse(touch, program, (Event){.kind = EVENT_MOUSE_MOVE}, at);
    send_mouse(touch, program, (Event){.kind = EVENT_MOUSE_DOWN}, at);
}

static bool has_pointer(const Touch *touch) {
    for (int i = 0; i < TOUCH_MOST_FINGERS; i++)
        if (touch->fingers[i].is_down && !touch->fingers[i].key && !touch->fingers[i].is_spent)
            return true;
    return false;
}

static void come_down(Touch *touch, const Program *program, Finger *finger, Finger new_one) {
    new_one.key = button_at(touch, new_one.at);
    new_one.is_spent = new_one.key || (new_one.use != TOUCH_STEERS && has_pointer(touch));
    *finger = new_one;
    touch->in_use = true;
    send_key(program, EVENT_KEY_DOWN, finger->key);
    if (!finger->is_spent && finger->use == TOUCH_POINTS)
        point_and_press(touch, program, finger->at);
}

static void move(Touch *touch, const Program *program, Finger *finger) {
    Point moved = {finger->at.x - finger->anchor.x, finger->at.y - finger->anchor.y};
    if (finger->is_spent || finger->use != touch->offered.use)
        return;
    if (finger->use == TOUCH_STEERS)
        steer(touch, program, finger, moved);
    else if (finger->use == TOUCH_TAPS)
        scroll(touch, program, finger, moved);
    else
        send_mouse(touch, program, (Event){.kind = EVENT_MOUSE_MOVE}, finger->at);
}

static void lift(const Touch *touch, const Program *program, Finger *finger) {
    finger->is_down = false;
    send_key(program, EVENT_KEY_UP, finger->key);
    bool taps = finger->use == TOUCH_TAPS && touch->offered.use == TOUCH_TAPS && !finger->has_moved;
    if (finger->is_spent || !(taps || finger->use == TOUCH_POINTS))
        return;
    if (taps)
        point_and_press(touch, program, finger->anchor);
    send_mouse(touch, program, (Event){.kind = EVENT_MOUSE_UP}, finger->at);
}

/* That finger if it is down, or else a free place for it; or NULL. */
static Finger *find_finger(Touch *touch, SDL_FingerID id) {
    Finger *free_place = NULL;
    for (Finger *finger = touch->fingers; finger < touch->fingers + TOUCH_MOST_FINGERS; finger++) {
        if (finger->is_down && finger->id == id)
            return finger;
        if (!finger->is_down)
            free_place = finger;
    }
    return free_place;
}

void touch_handle(Touch *touch, const SDL_TouchFingerEvent *event, const Program *program) {
    Finger *finger = find_finger(touch, event->fingerId);
    bool on_trackpad = SDL_GetTouchDeviceType(event->touchId) > SDL_TOUCH_DEVICE_DIRECT;
    if (!finger || on_trackpad || finger->is_down == (event->type == SDL_FINGERDOWN))
        return;
    Point at = {event->x * touch->size.x, event->y * touch->size.y};
    finger->at = at;
    if (event->type == SDL_FINGERDOWN)
        come_down(touch, program, finger,
                  (Finger){true, event->fingerId, touch->offered.use, .at = at, .anchor = at});
    else
        move(touch, program, finger);
    if (event->type == SDL_FINGERUP)
        lift(touch, program, finger);
}

void touch_tend(Touch *touch, const Program *program) {
    if (touch->offered.use != TOUCH_STEERS || !touch->in_use)
        hold_way(touch, program, SDL_SCANCODE_UNKNOWN);
}

static void draw_button(const Touch *touch, DrawList *list, PlacedButton placed) {
    bool held = false;
    for (int i = 0; i < TOUCH_MOST_FINGERS; i++)
        held |= touch->fingers[i].is_down && touch->fingers[i].key == placed.button.key;
    draw_ring(list, placed.centre, placed.radius, placed.radius, held ? LIT : FACE);
    draw_ring(list, placed.centre, placed.radius, 2, INK);
    draw_text(list, placed.button.label, placed.centre, placed.radius * 0.52F, ALIGN_CENTRE,
              placed.radius * 1.6F, held ? DARK_INK : INK);
}

static void draw_stick(const Touch *touch, DrawList *list, Point at) {
    const float knob = 9;
    draw_ring(list, at, STICK_RADIUS, 2, FAINT);
    at = (Point){at.x + touch->heading.x * STICK_RADIUS, at.y + touch->heading.y * STICK_RADIUS};
    draw_ring(list, at, knob, knob, LIT);
}

void touch_draw(Touch *touch, DrawList *list, float density) {
    touch->density = density;
    touch->size = (Point){(float)list->width / density, (float)list->height / density};
    if (!touch->in_use)
        return;
    list->view = (View){.scale = density};
    list->clip = (PixelBox){0, 0, list->width, list->height};
    list->order = UINT8_MAX;
    for (int i = 0; i < TOUCH_BUTTONS; i++)
        if (place_button(touch, i).button.label)
            draw_button(touch, list, place_button(touch, i));
    for (int i = 0; touch->way && i < TOUCH_MOST_FINGERS; i++)
        if (touch->fingers[i].is_down && touch->fingers[i].has_moved)
            draw_stick(touch, list, touch->fingers[i].at);
}
