/* A replay, with a bar to pause it, step it, change its speed and seek. */
#include "screens/screens.h"

#include "game/sprites.h"
#include "game/timeline.h"
#include "overlays.h"
#include "store/course_files.h"
#include "ui/menu.h"
#include "ui/theme.h"

#include <math.h>
#include <stdlib.h>

enum {
    BAR_HEIGHT = 66,
    TRACK_ROW = 36,
    BUTTON_WIDTH = 52,
    CLOCK_WIDTH = 112,
    BAR_WIDTH_MOST = 720
};
enum { SEEK_TICKS = 5 * TICKS_PER_SECOND, LEAP_TICKS = 60 * TICKS_PER_SECOND };

/* Slow ones slow the loop, so that it still draws between ticks. Fast ones take more steps. */
static const struct {
    const char *name;
    double pace;
    int steps;
} SPEEDS[] = {{"¼×", 0.25, 1}, {"½×", 0.5, 1}, {"1×", 1, 1},  {"2×", 1, 2},
              {"4×", 1, 4},    {"8×", 1, 8},   {"16×", 1, 16}};
enum { NORMAL_SPEED = 2 };

typedef struct {
    Screen screen;
    Course course;
    Timeline timeline;
    SceneOptions scene;
    int speed;
    bool paused, dragging;

    View view; /* and these boxes, as last drawn */
    Box play_button, track, speed_button;
} Watch;

static Sound *sound_of(const Watch *self) {
    return platform_sound(self->screen.ui->platform);
}

static bool is_moving(const Screen *screen) {
    const Watch *self = (const Watch *)screen;
    return !self->paused && !self->dragging && !timeline_at_end(&self->timeline);
}

static void set_speed(Watch *self, int speed) {
    self->speed = int_clamp(speed, 0, COUNT_OF(SPEEDS) - 1);
    platform_set_speed(self->screen.ui->platform, SPEEDS[self->speed].pace);
}

static void seek_by(Watch *self, int64_t ticks) {
    timeline_seek(&self->timeline, self->timeline.game.tick + ticks);
}

static void step_by(Watch *self, int ticks) {
    self->paused = true;
    seek_by(self, ticks);
}

static void toggle_pause(Watch *self) {
    bool again = timeline_at_end(&self->timeline);
    self->paused = !self->paused && !again;
    if (again)
        timeline_seek(&self->timeline, 0);
}

static void handle_mouse(Watch *self, const Event *event) {
    if (self->track.width <= 0)
        return;
    Point at = view_to_units(self->view, event->at);
    if (event->kind == EVENT_MOUSE_DOWN && event->mouse_button == MOUSE_LEFT) {
        if (box_contains(self->play_button, at))
            toggle_pause(self);
        else if (box_contains(self->speed_button, at))
            set_speed(self, menu_cycle(self->speed, 1, 0, COUNT_OF(SPEEDS) - 1));
        else
            self->dragging = box_contains(box_inset(self->track, -6), at);
    }
    double share = (at.x - self->track.x) / self->track.width;
    if (self->dragging)
        timeline_seek(&self->timeline, llround(share * self->timeline.replay.ticks));
}

static void handle_other_keys(Watch *self, const Event *event) {
    Key key = event->kind == EVENT_KEY_DOWN ? event->key : SDL_SCANCODE_UNKNOWN;
    bool is_button = event->kind == EVENT_PAD_DOWN;
    if (key == SDL_SCANCODE_COMMA || (is_button && event->pad_button == PAD_LEFT_SHOULDER))
        step_by(self, -1);
    else if (key == SDL_SCANCODE_PERIOD || (is_button && event->pad_button == PAD_RIGHT_SHOULDER))
        step_by(self, 1);
    else if (key == SDL_SCANCODE_PAGEUP || key == SDL_SCANCODE_PAGEDOWN)
        seek_by(self, key == SDL_SCANCODE_PAGEUP ? -LEAP_TICKS : LEAP_TICKS);
    else if (key == SDL_SCANCODE_HOME || key == SDL_SCANCODE_END)
        timeline_seek(&self->timeline, key == SDL_SCANCODE_HOME ? 0 : INT64_MAX);
}

static void handle(Screen *screen, const Event *event) {
    Watch *self = (Watch *)screen;
    Press press = menu_press(screen->ui, event);
    bool pauses = event_is_press(event) &&
                  settings_control(&screen_app(screen)->settings, event) == CONTROL_PAUSE;
    if (press == PRESS_BACK) {
        screen_leave(screen);
    } else if (press == PRESS_CONFIRM || pauses) {
        toggle_pause(self);
    } else if (press != PRESS_NONE) {
        PressStep step = press_step(press);
        seek_by(self, step.column * SEEK_TICKS);
        set_speed(self, self->speed - step.row);
    } else if (event->kind == EVENT_MOUSE_DOWN || event->kind == EVENT_MOUSE_MOVE) {
        handle_mouse(self, event);
    } else if (event->kind == EVENT_MOUSE_UP || event->kind == EVENT_FOCUS_LOST) {
        self->dragging = false;
        self->paused |= event->kind == EVENT_FOCUS_LOST;
    } else if (!overlays_handle(&self->scene, event)) {
        handle_other_keys(self, event);
    }
    if (!is_moving(screen))
        scene_silence(sound_of(self));
}

static void tick(Screen *screen) {
    Watch *self = (Watch *)screen;
    const Game *game = &self->timeline.game;
    GameEvents events = 0;
    for (int i = 0; i < SPEEDS[self->speed].steps; i++)
        events |= timeline_advance(&self->timeline);
    if (self->speed == NORMAL_SPEED)
        scene_sound(sound_of(self), game, game_maze(game, &self->course), events);
    if (self->speed != NORMAL_SPEED || !is_moving(screen))
        scene_silence(sound_of(self));
}

/* Two bars while it plays, and an arrowhead while it does not. */
static void draw_play_button(const Watch *self, DrawList *list) {
    Point at = box_centre(self->play_button);
    draw_ring(list, at, 14, 14, COLOUR_ACCENT);
    if (is_moving(&self->screen)) {
        draw_box(list, (Box){at.x - 6, at.y - 6, 4, 12}, 1, COLOUR_PANEL);
        draw_box(list, (Box){at.x + 2, at.y - 6, 4, 12}, 1, COLOUR_PANEL);
        return;
    }
    const Point corners[] = {{at.x - 2, at.y - 4}, {at.x + 4.5F, at.y}, {at.x - 2, at.y + 4}};
    for (int i = 0; i < 3; i++)
        draw_line(list, corners[i], corners[(i + 1) % 3], 5, COLOUR_PANEL);
}

static void draw_track(const Watch *self, DrawList *list) {
    Box line = box_centred(self->track, self->track.width, 6);
    draw_box(list, line, 3, COLOUR_WATER);
    line.width *= (float)self->timeline.game.tick / fmaxf((float)self->timeline.replay.ticks, 1);
    draw_box(list, line, 3, COLOUR_ACCENT);
    draw_sprite(list, SPRITE_PEARL, 0, (Point){line.x + line.width, box_centre(line).y}, 18, 0,
                COLOUR_WHITE);
}

static void draw_hints(Watch *self, DrawList *list, Box row) {
    char steps[2 * sizeof(KeyName)];
    snprintf(steps, sizeof steps, "%s %s", key_label(SDL_SCANCODE_COMMA).text,
             key_label(SDL_SCANCODE_PERIOD).text);
    const Hint hints[] = {{"Space", "A", "Pause"},
                          {"← →", "← →", "Seek"},
                          {"↑ ↓", "↑ ↓", "Speed"},
                          {steps, "LB RB", "Step"},
                          {"Esc", "B", "Back"}};
    page_draw_hints(self->screen.ui, list, hints, COUNT_OF(hints), row);
}

static void draw_bar(Watch *self, DrawList *list, Box bar) {
    draw_box(list, bar, 0, COLOUR_PANEL);
    bar = box_centred(bar, fminf(bar.width, BAR_WIDTH_MOST), bar.height - 4);
    Box row = box_take_top(&bar, TRACK_ROW);
    self->view = list->view;
    self->play_button = box_take_left(&row, BUTTON_WIDTH);
    self->track = box_take_left(&row, row.width - CLOCK_WIDTH - BUTTON_WIDTH);
    Box clock = box_take_left(&row, CLOCK_WIDTH);
    self->speed_button = row;
    draw_play_button(self, list);
    draw_track(self, list);

    unsigned now = self->timeline.game.tick / TICKS_PER_SECOND;
    unsigned end = self->timeline.replay.ticks / TICKS_PER_SECOND;
    char time[48];
    snprintf(time, sizeof time, "%u:%02u / %u:%02u", now / 60, now % 60, end / 60, end % 60);
    draw_text(list, time, box_centre(clock), TEXT_SMALL + 1, ALIGN_CENTRE, clock.width - 20,
              COLOUR_TEXT);
    row.width -= 8;
    draw_box(list, box_centred(row, row.width, 26), 10, COLOUR_WATER);
    draw_text(list, SPEEDS[self->speed].name, box_centre(row), TEXT_SMALL + 2, ALIGN_CENTRE, 0,
              COLOUR_TEXT);
    draw_hints(self, list, bar);
}

static void draw(Screen *screen, DrawList *list, float blend) {
    Watch *self = (Watch *)screen;
    Box page = page_begin(list);
    Box bar = box_take_bottom(&page, BAR_HEIGHT);
    scene_draw_above(list, bar, &self->timeline.game, &self->course, &self->scene,
                     SPEEDS[self->speed].steps > 1 ? 1 : blend);
    draw_bar(self, list, bar);
}

static void release(Screen *screen) {
    Watch *self = (Watch *)screen;
    scene_silence(sound_of(self));
    timeline_free(&self->timeline);
    course_free(&self->course);
}

void watch_open(App *app, Replay *replay, Course *course) {
    static const ScreenKind KIND = {.name = "Replay",
                                    .keeps_awake = true,
                                    .event = handle,
                                    .tick = tick,
                                    .draw = draw,
                                    .moving = is_moving,
                                    .close = release};
    Watch *self = ui_push(&app->ui, &KIND, sizeof *self);
    self->course = *course;
    *course = (Course){0};
    timeline_watch(&self->timeline, &self->course, replay);
    self->scene = app_scene_options(app);
    self->scene.mode = "Replay";
    set_speed(self, NORMAL_SPEED);
}

void watch_kept(App *app, uint64_t game) {
    char *path = app->user_folder ? kept_replay_path(app->user_folder, game) : NULL;
    Replay replay;
    Course course;
    Game end;
    Buffer error = {0};
    if (!path || !file_stamp(path))
        ui_notify(&app->ui, game == LATEST_GAME ? "There is no game to watch yet."
                                                : "The replay of that game was not kept.");
    else if (replay_load_file(&replay, &course, &end, path, &error))
        watch_open(app, &replay, &course);
    ui_report(&app->ui, &error);
    free(path);
}
