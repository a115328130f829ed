/* The settings that make a maze a challenge: goal:, par:, pace:, treasure:, feat: and hint:. */
#include "setting.h"

#include <stdio.h>

enum { MOST_AMOUNT = 9999999, MOST_PAR = 3600 };

/* Returns 0, after a fault, if it is not a number from 1 to `most`. */
static int read_amount(Loader *loader, Setting setting, Text text, int most) {
    uint64_t amount = 0;
    if (text_to_number(text, 1, most, &amount))
        return (int)amount;
    char advice[64];
    snprintf(advice, sizeof advice, "write a whole number from 1 to %d", most);
    setting_refuse(loader, setting, text, "cannot use the number", advice);
    return 0;
}

void read_goal(Loader *loader, Setting setting) {
    Challenge *challenge = &loader->maze->challenge;
    loader->goal_line = setting.line_number;
    Text rest = setting.value;
    int count = 0;
    for (Text words; text_take(&rest, ',', &words);) {
        if (count == MAX_GOALS) {
            setting_refuse(loader, setting, words, "a fourth goal,", "a maze may have three");
            return;
        }
        int kind = setting_choose(loader, setting, take_word(&words), "unknown goal", goal_name);
        if (kind < 0)
            return;
        Goal *goal = &challenge->goals[count++];
        *goal = (Goal){(GoalId)kind, 0};
        if (words.size && kind == GOAL_GATHER)
            setting_refuse(loader, setting, words, "`gather` is of every pearl, so cannot take",
                           "put a comma between goals");
        else if (words.size)
            goal->amount =
                read_amount(loader, setting, words, kind == GOAL_OUTRUN ? SURGE_MOST : 99);
        challenge->goal_count = count;
    }
}

/* Seconds, with or without their unit, or minutes and seconds. */
void read_par(Loader *loader, Setting setting) {
    Text number = setting.value, minutes_text = text_of("0"), seconds_text;
    while (number.size &&
           (number.start[number.size - 1] < '0' || number.start[number.size - 1] > '9'))
        number.size--;
    Text unit = text_trim((Text){number.start + number.size, setting.value.size - number.size});
    bool has_minutes = text_key_value(number, &minutes_text, &seconds_text);
    uint64_t minutes = 0, seconds = 0;
    if ((!unit.size || text_is(unit, "s") || text_is(unit, "sec") || text_is(unit, "seconds")) &&
        (!has_minutes || text_to_number(minutes_text, 0, MOST_PAR / 60 - 1, &minutes)) &&
        text_to_number(has_minutes ? seconds_text : number, 0, has_minutes ? 59 : MOST_PAR,
                       &seconds) &&
        minutes + seconds > 0)
        loader->maze->challenge.par_seconds = (int)(minutes * 60 + seconds);
    else
        setting_refuse(loader, setting, setting.value, "cannot read the par time",
                       "write seconds, such as 75, or minutes and seconds, such as 1:15, up to an "
                       "hour");
}

void read_pace(Loader *loader, Setting setting) {
    loader->maze->challenge.pace = read_amount(loader, setting, setting.value, MOST_PACE);
}

void read_treasure(Loader *loader, Setting setting) {
    loader->maze->challenge.treasure =
        1 + setting_choose(loader, setting, setting.value, "unknown treasure", treasure_name);
}

void read_feat(Loader *loader, Setting setting) {
    Text words = setting.value;
    loader->feat_line = setting.line_number;
    int row = setting_choose(loader, setting, take_word(&words), "unknown feat", feat_name);
    if (row < 0)
        return;
    Feat *feat = &loader->maze->challenge.feat;
    *feat = (Feat){&FEAT_KINDS[row], FEAT_KINDS[row].is_avoided ? 0 : 1};
    if (words.size && feat->kind->is_avoided)
        setting_refuse(loader, setting, words, "this feat takes no number, and has",
                       "leave it out");
    else if (words.size)
        feat->amount = read_amount(loader, setting, words, MOST_AMOUNT);
}

static const char *plain_cue_name(int cue) {
    static const char *const NAMES[CUE_TIDE] = {"start",    "armed",  "danger", "dazed",
                                                "stranded", "streak", "turning"};
    return cue < CUE_TIDE ? NAMES[cue] : NULL;
}

static const char *cell_kind_name(int kind) {
    return kind < CELL_KIND_COUNT ? CELL_KINDS[kind].name : NULL;
}

static bool read_cue(MazeHint *hint, Text name) {
    static NameFinder *const SUBJECTS[] = {[CUE_TIDE] = tide_name,
                                           [CUE_GOAL] = goal_name,
                                           [CUE_CELL] = cell_kind_name,
                                           [CUE_SPECIES] = species_name};
    int plain = name.size ? names_find(plain_cue_name, name) : CUE_START;
    if (plain >= 0) {
        hint->cue = (Cue)plain;
        return true;
    }
    for (hint->cue = CUE_TIDE; hint->cue <= CUE_SPECIES; hint->cue++) {
        hint->subject = names_find(SUBJECTS[hint->cue], name);
        if (hint->subject >= 0)
            return true;
    }
    return false;
}

void read_hint(Loader *loader, Setting setting) {
    Challenge *challenge = &loader->maze->challenge;
    MazeHint hint = {0};
    if (challenge->hint_count == MAX_HINTS) {
        setting_refuse(loader, setting, setting.value, "a ninth hint,", "a maze may have eight");
    } else if (setting.value.size >= HINT_CAPACITY) {
        setting_refuse(loader, setting, setting.value, "too long a hint,",
                       "it has one line, of up to 159 bytes");
    } else if (!read_cue(&hint, setting.qualifier)) {
        setting_refuse(loader, setting, setting.qualifier, "unknown moment for a hint,",
                       "write start, armed, danger, dazed, stranded, streak, turning, or the name "
                       "of a tide, a goal, a kind of cell or a species");
    } else if (setting.value.size) {
        copy_printable(hint.text, sizeof hint.text, setting.value);
        challenge->hints[challenge->hint_count++] = hint;
    }
}
