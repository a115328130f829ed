/* The one menu mechanism: a column of rows, worked by keyboard, pad or mouse. A new Menu is all
 * zero. To change its rows, clear it and add them again; the selection stays where it was. */
#pragma once

#include "ui/page.h"

enum { MENU_TEXT_CAPACITY = 128, MENU_ROW_HEIGHT = 32 };
enum { MENU_NO_PICTURE = -1 };
enum { MENU_ROW_BACK = -1 }; /* the id of a row that gives MENU_BACK */

typedef struct {
    int id;
    char label[MENU_TEXT_CAPACITY];
    char value[MENU_TEXT_CAPACITY]; /* shown at the right, or empty */
    char note[48];                  /* small, before a short value that is not adjustable */
    bool adjustable;                /* left and right change the value, and so does picking it */
    const char *help;               /* a sentence about it, or NULL */
    const char *action;             /* what picking it does, for the hints; or NULL */
    bool starts_group;              /* it has a line above it */
    int picture;                    /* a sprite to show before the label, or MENU_NO_PICTURE */
} MenuRow;

typedef struct {
    MenuRow *rows;
    size_t capacity;
    int count, selected;

    /* As it was last drawn, for the mouse. */
    View view;
    Box box;
    int first_shown, shown;
} Menu;

typedef enum { MENU_NOTHING, MENU_PICKED, MENU_ADJUSTED, MENU_BACK } MenuAction;

typedef struct {
    MenuAction action;
    int id;   /* of the selected row */
    int step; /* -1 or 1, when adjusted */
} MenuChoice;

void menu_clear(Menu *menu);
void menu_free(Menu *menu);

/* A row to pick, and one with a value to adjust. The result lasts until the next row is added. */
MenuRow *menu_add(Menu *menu, int id, const char *label);
MenuRow *menu_add_value(Menu *menu, int id, const char *label, const char *format, ...)
    PRINTF_LIKE(4, 5);

MenuChoice menu_handle(Menu *menu, Ui *ui, const Event *event);

/* Draws the rows that fit in the box, scrolled to show the selected one. */
void menu_draw(Menu *menu, DrawList *list, Box box);

/* One step round from least to most. */
int menu_cycle(int value, int step, int least, int most);

/* The keys for the selected row. */
void menu_draw_hints(const Menu *menu, Ui *ui, DrawList *list, Box row);

Press menu_press(const Ui *ui, const Event *event);

/* Where a press leads: each is -1, 0 or 1. */
typedef struct {
    int column, row;
} PressStep;

static inline PressStep press_step(Press press) {
    return (PressStep){(press == PRESS_RIGHT) - (press == PRESS_LEFT),
                       (press == PRESS_DOWN) - (press == PRESS_UP)};
}

static inline const char *on_or_off(bool on) {
    return on ? "On" : "Off";
}

/* A word from a table, as a menu shows it. */
typedef struct {
    char text[32];
} Word;

Word word_capitalised(const char *word);

/* A screen that is a menu on a card. Its struct starts with a MenuScreen. */
typedef struct MenuScreen MenuScreen;

typedef struct {
    const char *title;
    bool over_screen; /* over the screen below, and not on sand */

    /* Adds the rows to an empty menu, before each event and each frame. */
    void (*fill)(MenuScreen *screen);

    /* Takes a pick or an adjustment. MENU_BACK closes the screen first, and is then passed on. */
    void (*choose)(MenuScreen *screen, MenuChoice choice);

    /* May be NULL. Sees each event first, and returns true to keep it from the menu. */
    bool (*intercept)(MenuScreen *screen, const Event *event);

    /* May be NULL. Frees what the screen holds besides its menu. */
    void (*release)(MenuScreen *screen);

    /* May be NULL. Fills a strip of the card, between the message and the rows. */
    void (*draw_picture)(MenuScreen *screen, DrawList *list, Box box);
    float picture_height;
} MenuPage;

struct MenuScreen {
    Screen screen;
    ScreenKind kind;
    const MenuPage *page;
    Menu menu;
    char title[MENU_TEXT_CAPACITY]; /* the page's at first */
    char message[NOTICE_CAPACITY];  /* a paragraph above the rows, or empty */
    float picture_height;           /* the page's at first; 0 for none */
};

/* As ui_push(). */
void *menu_screen_push(Ui *ui, const MenuPage *page, size_t size);

/* Asks a question over the screen on top. Once closed it calls `answered` with the index of the
 * answer, or -1 for going back. The strings in `answers` must outlive it; the rest is copied. */
typedef struct {
    const char *title, *message;
    const char *answers[4]; /* NULL after the last */
    void (*answered)(void *context, int answer);
    void *context;
} Question;

void question_open(Ui *ui, const Question *question);
