/* The settings, and the keys. Each change is stored at once. */
#include "screens/screens.h"

#include "ui/menu.h"

enum {
    ROW_MUSIC,
    ROW_EFFECTS,
    ROW_SPEED,
    ROW_LIVES,
    ROW_AUTO_CONCH,
    ROW_CONTRAST,
    ROW_FLASHING,
    ROW_FULLSCREEN,
    ROW_RUMBLE,
    ROW_KEYS,
};
enum { PERCENT_STEP = 10 };

static void add_switch(Menu *menu, int id, const char *label, bool on, const char *help) {
    menu_add_value(menu, id, label, "%s", on_or_off(on))->help = help;
}

static void fill_settings(MenuScreen *screen) {
    const App *app = screen_app(&screen->screen);
    const Settings *settings = &app->settings;
    GameOptions options = app_game_options(app);
    Menu *menu = &screen->menu;
    menu_add_value(menu, ROW_MUSIC, "Music", app->volume.muted ? "Muted" : "%d%%",
                   app->volume.music)
        ->help = "The volume of the tunes. M mutes all sound.";
    menu_add_value(menu, ROW_EFFECTS, "Effects", app->volume.muted ? "Muted" : "%d%%",
                   app->volume.effects)
        ->help = "The volume of everything else. M mutes all sound.";
    menu_add_value(menu, ROW_SPEED, "Game speed", "%d%%", settings->speed)->help =
        "Below 100%, scores are marked as assisted.";
    menu_add_value(menu, ROW_LIVES, "Lives", "%d", options.lives)->help =
        "From the next game. With more than 3, scores are marked as assisted.";
    add_switch(menu, ROW_AUTO_CONCH, "Automatic conch", options.auto_conch,
               "From the next game, Skitter blows a conch just in time. Scores are marked as "
               "assisted.");
    add_switch(menu, ROW_CONTRAST, "High contrast", settings->high_contrast,
               "Dark water and plain rock, so that everything stands out.");
    add_switch(menu, ROW_FLASHING, "Reduced flashing", settings->reduced_flashing,
               "Things that would blink stay steady.");
    add_switch(menu, ROW_FULLSCREEN, "Fullscreen", platform_window(app->ui.platform).fullscreen,
               "F11 or Alt+Enter does the same, on any screen.");
    add_switch(menu, ROW_RUMBLE, "Rumble", settings->rumble,
               "The pad shakes at a conch, a bump or a catch.");
    menu_add(menu, ROW_KEYS, "Keys…")->help = "Choose your own keys.";
    menu_add(menu, MENU_ROW_BACK, "Back")->starts_group = true;
}

/* Left and right stop at the ends, so that a held key is safe. */
static int step_percent(int percent, int step, int least, int most) {
    return int_clamp(percent + step * PERCENT_STEP, least, most);
}

static void change_setting(App *app, MenuChoice choice) {
    Settings *settings = &app->settings;
    GameOptions options = app_game_options(app);
    if (choice.id == ROW_SPEED) {
        settings->speed = step_percent(settings->speed, choice.step, SPEED_LEAST, SPEED_MOST);
    } else if (choice.id == ROW_LIVES) {
        settings->lives = int_clamp(options.lives + choice.step, 1, MAX_LIVES);
        app->launch.given &= ~GIVEN_LIVES;
    } else if (choice.id == ROW_AUTO_CONCH) {
        settings->auto_conch = !options.auto_conch;
        app->launch.given &= ~GIVEN_AUTO_CONCH;
    }
    settings->high_contrast ^= choice.id == ROW_CONTRAST;
    settings->reduced_flashing ^= choice.id == ROW_FLASHING;
    settings->rumble ^= choice.id == ROW_RUMBLE;
    app_save_settings(app);
}

static void choose_setting(MenuScreen *screen, MenuChoice choice) {
    App *app = screen_app(&screen->screen);
    if (choice.action == MENU_BACK)
        return;
    if (choice.id == ROW_KEYS) {
        keys_open(app);
    } else if (choice.id == ROW_FULLSCREEN) {
        platform_set_fullscreen(app->ui.platform, !platform_window(app->ui.platform).fullscreen);
    } else if (choice.id == ROW_MUSIC || choice.id == ROW_EFFECTS) {
        int *percent = choice.id == ROW_MUSIC ? &app->volume.music : &app->volume.effects;
        *percent = step_percent(*percent, app->volume.muted ? 0 : choice.step, 0, 100);
        app->volume.muted = false;
        app_save_volume(app);
    } else {
        change_setting(app, choice);
    }
}

void settings_open(App *app) {
    static const MenuPage PAGE = {
        .title = "Settings", .fill = fill_settings, .choose = choose_setting};
    menu_screen_push(&app->ui, &PAGE, sizeof(MenuScreen));
}

enum { ROW_USUAL_KEYS = CONTROL_COUNT };

static const struct {
    int control;
    const char *label;
} KEY_ROWS[CONTROL_COUNT] = {
    {DIR_UP, "Up"},
    {DIR_DOWN, "Down"},
    {DIR_LEFT, "Left"},
    {DIR_RIGHT, "Right"},
    {CONTROL_BLOW, "Blow a conch"},
    {CONTROL_DIG, "Dig in"},
    {CONTROL_PAUSE, "Pause"},
    {CONTROL_REWIND, "Rewind, or try again"},
    {CONTROL_SLOW, "Slow motion, in practice"},
};

typedef struct {
    MenuScreen base;
    int waiting; /* the control that takes the next key, or STEERING_NONE */
} Keys;

static void fill_keys(MenuScreen *screen) {
    const Keys *self = (Keys *)screen;
    const Settings *settings = &screen_app(&screen->screen)->settings;
    for (int i = 0; i < CONTROL_COUNT; i++) {
        int control = KEY_ROWS[i].control;
        bool waits = control == self->waiting;
        MenuRow *row = menu_add(&screen->menu, control, KEY_ROWS[i].label);
        snprintf(row->value, sizeof row->value, "%s",
                 waits ? "Press a key…" : key_label(settings->keys[control]).text);
        row->help = waits ? "Press the new key, or Esc to keep the old one."
                          : "The arrows, Enter and Esc always work as well.";
    }
    menu_add(&screen->menu, ROW_USUAL_KEYS, "Use the usual keys")->starts_group = true;
    menu_add(&screen->menu, MENU_ROW_BACK, "Back");
}

static void wait_for_key(Keys *self, int control) {
    self->waiting = control;
    self->base.kind.owns_letters = control != STEERING_NONE;
}

static void choose_key(MenuScreen *screen, MenuChoice choice) {
    App *app = screen_app(&screen->screen);
    if (choice.action == MENU_BACK)
        return;
    if (choice.id == ROW_USUAL_KEYS) {
        settings_reset_keys(&app->settings);
        app_save_settings(app);
    } else {
        wait_for_key((Keys *)screen, choice.id);
    }
}

/* Any button or click ends the wait, for those who have no keyboard. */
static bool take_key(MenuScreen *screen, const Event *event) {
    Keys *self = (Keys *)screen;
    App *app = screen_app(&screen->screen);
    if (self->waiting == STEERING_NONE)
        return false;
    if (!event_is_press(event) && event->kind != EVENT_MOUSE_DOWN)
        return true;
    if (event->kind == EVENT_KEY_DOWN && event->key != SDL_SCANCODE_ESCAPE) {
        if (settings_bind(&app->settings, self->waiting, event->key))
            app_save_settings(app);
        else
            ui_notify(&app->ui, "That key has a job of its own. Choose another.");
    }
    wait_for_key(self, STEERING_NONE);
    return true;
}

void keys_open(App *app) {
    static const MenuPage PAGE = {
        .title = "Keys", .fill = fill_keys, .choose = choose_key, .intercept = take_key};
    wait_for_key(menu_screen_push(&app->ui, &PAGE, sizeof(Keys)), STEERING_NONE);
}
