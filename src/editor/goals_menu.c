/* The page that sets the goals, the par time and the feat. */
#include "menus.h"

#include "ui/theme.h"

/* The feat is written as a goal is, so it is taken for one more. Each has a row for its kind, and
 * may have one for its number. */
enum { FEAT = MAX_GOALS, TASKS, NUMBER_ROWS = TASKS, ROW_PAR = 2 * TASKS, ROW_HINTS };
enum { PICTURE_HEIGHT = 58, NUMBER_LENGTH = 12 };

/* As it is written: `kind` and `number` may each be empty. */
typedef struct {
    Text kind, number;
} Task;

static Task task_of(const Editor *editor, int index) {
    Text rest = document_setting(&editor->document, index == FEAT ? "feat" : "goal");
    Task task = {text_of(""), index == FEAT ? rest : text_of("")};
    for (int i = 0; index < FEAT && i <= index; i++)
        if (!text_take(&rest, ',', &task.number))
            task.number = text_of("");
    text_take(&task.number, ' ', &task.kind);
    task.number = text_trim(task.number);
    return task;
}

static void append_task(Buffer *out, Task task) {
    if (task.kind.size == 0)
        return;
    buffer_append(out, text_of(out->size ? ", " : ""));
    buffer_append(out, task.kind);
    buffer_append(out, text_of(task.number.size ? " " : ""));
    buffer_append(out, task.number);
}

static void set_task(Editor *editor, int index, Task task) {
    Buffer value = {0};
    for (int i = 0; i < TASKS; i++)
        if ((i == FEAT) == (index == FEAT))
            append_task(&value, i == index ? task : task_of(editor, i));
    editor_set(editor, index == FEAT ? "feat" : "goal", buffer_text(&value).start);
    buffer_free(&value);
}

static bool takes_number(Task task, int index) {
    int kind = names_find(index == FEAT ? feat_name : goal_name, task.kind);
    return kind >= 0 && (index == FEAT ? !FEAT_KINDS[kind].is_avoided : kind != GOAL_GATHER);
}

static void add_task(Menu *menu, const Editor *editor, int index) {
    static const char *const LABELS[TASKS] = {"Goal", "Then", "And then", "Feat"};
    Task task = task_of(editor, index);
    Value kind = value_of(task.kind.size ? task.kind : text_of(index ? "none" : "gather"));
    const char *help = index == FEAT
                           ? setting_help(editor, "feat", "What earns the third shell.")
                           : setting_help(editor, "goal", "Up to three goals are met in turn.");
    menu_add_value(menu, index, LABELS[index], "%s", word_capitalised(kind.text).text)->help = help;
    if (takes_number(task, index))
        menu_add_field(menu, NUMBER_ROWS + index,
                       text_is(task.kind, "outrun") ? "   How fast" : "   How many",
                       task.number.size ? task.number : text_of("the usual"))
            ->help = help;
}

static void fill(MenuScreen *screen) {
    const Editor *editor = menu_editor(screen);
    for (int i = 0; i < MAX_GOALS; i++)
        if (i <= 1 || task_of(editor, i - 1).kind.size)
            add_task(&screen->menu, editor, i);
    MenuRow *par = menu_add_field(&screen->menu, ROW_PAR, "Par time",
                                  document_setting(&editor->document, "par"));
    par->help = setting_help(editor, "par", "Beating it earns the second shell.");
    par->starts_group = true;
    add_task(&screen->menu, editor, FEAT);
    menu_add(&screen->menu, ROW_HINTS, "Hints…")->help =
        "Lines of help, each shown when its moment comes.";
}

static void take_par(void *context, const char *text) {
    Editor *editor = context;
    if (!text)
        return;
    document_set(&editor->document, "par", text_of(text));
    const MazeFault *fault = document_setting_fault(&editor->document, "par");
    if (fault) {
        ui_notify(editor->screen.ui, "%s", fault->message);
        document_revert(&editor->document);
    }
    editor_settle(editor);
}

static void take_number(void *context, const char *text) {
    EditorMenu *menu = context;
    uint64_t number;
    if (text && (!*text || text_to_number(text_of(text), 1, INT32_MAX, &number)))
        set_task(menu->editor, menu->subject,
                 (Task){task_of(menu->editor, menu->subject).kind, text_of(text)});
    else if (text)
        ui_notify(menu->editor->screen.ui, "Write a whole number, or nothing for the usual one.");
}

/* The first goal is never none: without its line it is to gather. */
static void step_task(Editor *editor, int index, int step) {
    if (index < FEAT && task_of(editor, 0).kind.size == 0)
        document_set(&editor->document, "goal", text_of(goal_name(GOAL_GATHER)));
    NameFinder *name_of = index == FEAT ? feat_name : goal_name;
    const char *kind = name_after(name_of, task_of(editor, index).kind, step);
    if (index == 0 && !*kind)
        kind = name_after(name_of, text_of(""), step);
    set_task(editor, index, (Task){text_of(kind), text_of("")});
}

static void choose(MenuScreen *screen, MenuChoice choice) {
    EditorMenu *menu = (EditorMenu *)screen;
    Editor *editor = menu->editor;
    if (choice.action == MENU_ADJUSTED) {
        step_task(editor, choice.id, choice.step);
    } else if (choice.action == MENU_PICKED && choice.id == ROW_HINTS) {
        hints_menu_open(editor);
    } else if (choice.action == MENU_PICKED && choice.id == ROW_PAR) {
        Value par = value_of(document_setting(&editor->document, "par"));
        prompt_open(editor->screen.ui, &(Prompt){"Par time", "Such as 75 or 1:15.", par.text,
                                                 NUMBER_LENGTH, take_par, editor});
    } else if (choice.action == MENU_PICKED) {
        menu->subject = choice.id - NUMBER_ROWS;
        Value number = value_of(task_of(editor, menu->subject).number);
        prompt_open(editor->screen.ui, &(Prompt){"Number", "Leave it empty for the usual one.",
                                                 number.text, NUMBER_LENGTH, take_number, menu});
    }
}

/* As the player will be told. */
static void draw_picture(MenuScreen *screen, DrawList *list, Box box) {
    const Challenge *challenge = &menu_editor(screen)->document.draft.maze.challenge;
    Buffer words = {0};
    for (int i = 0; i < challenge->goal_count; i++) {
        goal_describe(&words, challenge->goals[i]);
        buffer_printf(&words, ". ");
    }
    if (challenge->feat.kind) {
        buffer_printf(&words, "Feat: ");
        feat_describe(&words, challenge->feat);
        buffer_printf(&words, ".");
    }
    page_paragraph(screen->screen.ui, list, buffer_text(&words).start, box, 13, ALIGN_CENTRE,
                   COLOUR_TEXT);
    buffer_free(&words);
}

void goals_menu_open(Editor *editor) {
    static const MenuPage PAGE = {.title = "Goals",
                                  .over_screen = true,
                                  .fill = fill,
                                  .choose = choose,
                                  .release = editor_menu_release,
                                  .draw_picture = draw_picture,
                                  .picture_height = PICTURE_HEIGHT};
    editor_menu_push(editor, &PAGE);
}
