/* Going about the map, and from it into pools and back. */
#include "map.h"

#include "pool_run.h"
#include "scene/assets.h"
#include "scene/looks.h"
#include "screens/journey.h"
#include "screens/screens.h"

#include <math.h>
#include <stdlib.h>

enum { LEAP_MOST = 12 /* pools */ };

static void play_tune(const Map *self) {
    Theme theme = self->journey.shores[journey_shore_of(&self->journey, self->selected)].theme;
    sound_set_music(platform_sound(self->screen.ui->platform),
                    (Music){THEME_LOOKS[theme].tune, MUSIC_BASE, .for_menus = true});
}

/* Its file is read afresh, so the map follows a pack that is being made. */
static void select_pool(Map *self, int pool) {
    Journey *journey = &self->journey;
    JourneyPool known = journey->pools[pool];
    Buffer error = {0};
    self->selected = pool;
    course_source_free(&self->preview);
    journey_load_pool(journey, pool, &self->preview, &error);
    self->problem = problem_from(&error, journey->pack.mazes[pool].path);
    buffer_free(&error);
    const JourneyPool *now = &journey->pools[pool];
    if (now->record.content != known.record.content || now->offered != known.offered ||
        now->has_fault != known.has_fault || now->theme != known.theme)
        journey_settle(journey, &screen_app(&self->screen)->progress);
}

static void move_to(Map *self, int pool) {
    pool = int_clamp(pool, 0, self->journey.pack.maze_count - 1);
    if (pool == self->selected)
        return;
    sound_play(platform_sound(self->screen.ui->platform), SOUND_MENU_MOVE);
    select_pool(self, pool);
    play_tune(self);
}

/* To the start of a shore, or part of the way along a long one. */
static void leap(Map *self, int step) {
    const Pack *pack = &self->journey.pack;
    int from = int_max(self->selected - (step < 0), 0);
    const PackShore *shore = &pack->shores[journey_shore_of(&self->journey, from)];
    move_to(self, int_clamp(step < 0 ? shore->first : shore->first + shore->count,
                            self->selected - LEAP_MOST, self->selected + LEAP_MOST));
}

static bool go_on(void *host) {
    Map *self = host;
    self->taken = self->offered;
    return true;
}

static int open_shores(const Journey *journey) {
    int count = 0;
    for (int i = 0; i < journey->pack.shore_count; i++)
        count += journey->shores[i].is_open;
    return count;
}

static void offer_way_on(Map *self, Tally *tally) {
    const Journey *journey = &self->journey;
    self->next = journey_pool_after(journey, self->selected);
    if (self->selected == journey_last_pool(journey) && tally->run.shells && tally->counts) {
        self->offered = ONWARD_TO_THE_END;
        snprintf(tally->onward, sizeof tally->onward, "On to the journey’s end");
    } else if (self->next != NO_POOL) {
        int shore = journey_shore_of(journey, self->next);
        bool is_near = shore == journey_shore_of(journey, self->selected);
        self->offered = is_near ? ONWARD_TO_PLAY : ONWARD_TO_LOOK;
        snprintf(tally->onward, sizeof tally->onward, "%s %s", is_near ? "Next pool:" : "On to",
                 is_near ? journey->pools[self->next].record.name
                         : journey->pack.shores[shore].name.text);
    }
    tally->go_on = go_on;
}

static void tell(void *host, Tally *tally) {
    Map *self = host;
    Journey *journey = &self->journey;
    int were_open = open_shores(journey);
    journey_settle(journey, &screen_app(&self->screen)->progress);
    offer_way_on(self, tally);
    int open = open_shores(journey);
    tally->news_unlocks = open > were_open;
    if (tally->news_unlocks) {
        snprintf(tally->news, sizeof tally->news, "%s is open!",
                 journey->pack.shores[open - 1].name.text);
    } else if (open < journey->pack.shore_count && tally->run.shells) {
        int short_by = journey->shores[open].needed - journey->shells;
        snprintf(tally->news, sizeof tally->news, "%d more %s %s.", short_by,
                 short_by == 1 ? "shell opens" : "shells open",
                 journey->pack.shores[open].name.text);
    }
}

static void play_selected(Map *self) {
    App *app = screen_app(&self->screen);
    select_pool(self, self->selected);
    const JourneyPool *pool = &self->journey.pools[self->selected];
    bool can = pool->is_open && !pool->has_fault;
    sound_play(platform_sound(app->ui.platform), can ? SOUND_MENU_PICK : SOUND_CONCH_EMPTY);
    if (!can)
        return;
    PoolPlan plan = {.record = pool->record,
                     .party = self->party.count ? self->party : launch_party(app),
                     .is_practice = self->is_practice,
                     .way_back = "Back to the map",
                     .tell = tell,
                     .host = self};
    plan.party.mode = plan.party.count > 1 ? MODE_TOGETHER : MODE_SOLO;
    pool_run_open(app, &self->preview, &plan);
}

static void press(Map *self, MapButton button) {
    if (button == BUTTON_BACK)
        screen_leave(&self->screen);
    else if (button == BUTTON_MORE)
        map_menu_open(self);
    else if (button == BUTTON_PLAY)
        play_selected(self);
    else
        leap(self, button == BUTTON_LEFT ? -1 : 1);
}

static void click(Map *self, Point pixels) {
    if (!self->coast.journey)
        return;
    Point at = view_to_units((View){.scale = self->coast.scale}, pixels);
    int pool = coast_pool_at(&self->coast, at);
    for (int button = 0; button < BUTTON_COUNT; button++) {
        if (box_contains(self->buttons[button], at)) {
            press(self, (MapButton)button);
            return;
        }
    }
    if (pool == self->selected)
        play_selected(self);
    else if (pool != NO_POOL)
        move_to(self, pool);
}

static bool is_pressed(const Event *event, Key key, PadButton button) {
    return (event->kind == EVENT_KEY_DOWN && event->key == key) ||
           (event->kind == EVENT_PAD_DOWN && event->pad_button == button);
}

static void handle(Screen *screen, const Event *event) {
    Map *self = (Map *)screen;
    Press pressed = menu_press(screen->ui, event);
    PressStep step = press_step(pressed);
    float wheel = event->kind == EVENT_MOUSE_WHEEL ? event->wheel.x - event->wheel.y : 0;
    step.column += (wheel > 0) - (wheel < 0);
    if (pressed == PRESS_CONFIRM || pressed == PRESS_BACK)
        press(self, pressed == PRESS_BACK ? BUTTON_BACK : BUTTON_PLAY);
    else if (step.column)
        move_to(self, self->selected + step.column);
    else if (step.row < 0 || is_pressed(event, SDL_SCANCODE_PAGEUP, PAD_LEFT_SHOULDER))
        leap(self, -1);
    else if (step.row > 0 || is_pressed(event, SDL_SCANCODE_PAGEDOWN, PAD_RIGHT_SHOULDER))
        leap(self, 1);
    else if (is_pressed(event, SDL_SCANCODE_HOME, PAD_BUTTON_COUNT))
        move_to(self, 0);
    else if (is_pressed(event, SDL_SCANCODE_END, PAD_BUTTON_COUNT))
        move_to(self, PACK_MAX_MAZES);
    else if (is_pressed(event, SDL_SCANCODE_TAB, PAD_Y) && !event->repeat)
        press(self, BUTTON_MORE);
    else if (event->kind == EVENT_MOUSE_DOWN && event->mouse_button == MOUSE_LEFT)
        click(self, event->at);
}

/* Quickly from afar, and never slower than `least` a tick. */
static float approach(float from, float to, float least) {
    float stride = fmaxf(fabsf(to - from) * 0.14F, least);
    return fabsf(to - from) <= stride ? to : from + copysignf(stride, to - from);
}

static void tick(Screen *screen) {
    Map *self = (Map *)screen;
    self->ticks++;
    self->crab = approach(self->crab, (float)self->selected, 0.06F);
    self->focus = approach(self->focus, coast_focus(&self->coast, self->selected), 0.02F);
}

static bool is_moving(const Screen *screen) {
    const Map *self = (const Map *)screen;
    return self->coast.journey && (self->crab != (float)self->selected ||
                                   self->focus != coast_focus(&self->coast, self->selected));
}

static void take_stock(Map *self) {
    App *app = screen_app(&self->screen);
    Buffer notice = {0};
    journey_settle(&self->journey, &app->progress);
    if (!app->progress.unsaved) /* or each look at the map would complain */
        journey_refile(&self->journey, &app->progress, app->user_folder, &notice);
    ui_report(&app->ui, &notice);
}

static void uncovered(Screen *screen) {
    Map *self = (Map *)screen;
    Onward onward = self->taken;
    self->taken = ONWARD_NOWHERE;
    take_stock(self);
    select_pool(self,
                onward == ONWARD_TO_PLAY || onward == ONWARD_TO_LOOK ? self->next : self->selected);
    if (onward == ONWARD_TO_THE_END)
        ending_open(screen_app(screen), &self->journey, map_crabs(self));
    else if (onward == ONWARD_TO_PLAY)
        play_selected(self);
    if (!screen->is_covered)
        play_tune(self);
}

static void release(Screen *screen) {
    journey_free(&((Map *)screen)->journey);
    course_source_free(&((Map *)screen)->preview);
}

static Map *map_push(App *app, Journey *journey) {
    static const ScreenKind KIND = {.name = "Map",
                                    .event = handle,
                                    .tick = tick,
                                    .draw = map_draw,
                                    .moving = is_moving,
                                    .uncovered = uncovered,
                                    .close = release};
    Map *self = ui_push(&app->ui, &KIND, sizeof *self);
    self->journey = *journey;
    *journey = (Journey){0};
    app_load_progress(app);
    take_stock(self);
    select_pool(self, journey_pool_to_play(&self->journey));
    self->crab = (float)self->selected;
    play_tune(self);
    return self;
}

void map_open(App *app, Journey *journey, const Party *party) {
    Map *self = map_push(app, journey);
    self->is_practice = app->launch.practice;
    if (party)
        self->party = *party;
}

bool map_load(App *app, Journey *journey, const char *folder) {
    Buffer error = {0};
    bool is_loaded = journey_open(journey, folder, app->data_folder, &error);
    if (!is_loaded)
        ui_notify(&app->ui, "%s", problem_from(&error, folder).text);
    buffer_free(&error);
    return is_loaded;
}

void own_journey_open(App *app) {
    Journey journey;
    char *folder = journey_path(app->data_folder);
    if (map_load(app, &journey, folder)) {
        Map *self = map_push(app, &journey);
        if (self->journey.shells == 0)
            play_selected(self);
    }
    free(folder);
}
