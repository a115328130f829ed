#include "text_runs.h"

#include "core/memory.h"
#include "scripts.h"

#include <stdlib.h>
#include <string.h>

enum { FIRST_JAMO = 0x1100, LAST_JAMO = 0x11ff, FIRST_SYLLABLE = 0xac00 };

/* A character and the marks on it, which are never parted. */
typedef struct {
    TextRun run;
    int32_t base;
    Flow flow;
} Cluster;

static int choose_face(Typefaces *faces, int32_t character, int face_before) {
    /* macOS spells Korean syllables out, and shaping joins them again. */
    if (character >= FIRST_JAMO && character <= LAST_JAMO)
        character = FIRST_SYLLABLE;
    if (typeface_has(faces, OWN_FACE, character))
        return OWN_FACE;
    return typeface_has(faces, face_before, character) ? face_before
                                                       : typefaces_borrow(faces, character);
}

static void find_face_for_mark(Typefaces *faces, Cluster *cluster, int32_t mark) {
    if (typeface_has(faces, cluster->run.face, mark))
        return;
    int face = typefaces_borrow(faces, mark);
    if (face != OWN_FACE && typeface_has(faces, face, cluster->base))
        cluster->run.face = face;
}

static int read_clusters(Typefaces *faces, Text rest, Cluster *clusters) {
    int count = 0;
    while (rest.size) {
        const char *start = rest.start;
        int32_t character = text_take_character(&rest);
        const Script *script = script_of(character);
        bool attaches = script->flow == FLOW_MARK || script->flow == FLOW_ABSORBED;
        if (!attaches || count == 0) {
            int before = count ? clusters[count - 1].run.face : OWN_FACE;
            int face = attaches ? OWN_FACE : choose_face(faces, character, before);
            clusters[count++] = (Cluster){{{start, 0}, face, script->name, 0},
                                          character,
                                          attaches ? FLOW_NEUTRAL : script->flow};
        }
        clusters[count - 1].run.text.size += (size_t)(rest.start - start);
        if (script->flow == FLOW_MARK)
            find_face_for_mark(faces, &clusters[count - 1], character);
    }
    return count;
}

static bool any_flows(const Cluster *clusters, int count, Flow flow) {
    for (int i = 0; i < count; i++)
        if (clusters[i].flow == flow)
            return true;
    return false;
}

/* Keeps 3.14 and 1:30 whole, and lets numbers after rightward letters count as such letters. */
static void settle_numbers(Cluster *clusters, int count, Flow line) {
    for (int i = 1; i + 1 < count; i++)
        if (clusters[i - 1].flow == FLOW_DIGIT && clusters[i + 1].flow == FLOW_DIGIT &&
            clusters[i].base < 0x80 && strchr(".,:/-+", clusters[i].base))
            clusters[i].flow = FLOW_DIGIT;
    Flow letter = line;
    for (int i = 0; i < count; i++) {
        Flow *flow = &clusters[i].flow;
        if (*flow == FLOW_RIGHTWARDS || *flow == FLOW_LEFTWARDS)
            letter = *flow;
        else if (*flow == FLOW_DIGIT && letter == FLOW_RIGHTWARDS)
            *flow = FLOW_RIGHTWARDS;
    }
}

/* The core of Unicode's bidirectional algorithm, without explicit controls or paired brackets. */
static void set_levels(Cluster *clusters, int count) {
    bool leftwards = !any_flows(clusters, count, FLOW_RIGHTWARDS);
    settle_numbers(clusters, count, leftwards ? FLOW_LEFTWARDS : FLOW_RIGHTWARDS);
    int last = -1; /* that is not neutral */
    for (int i = 0; i < count; i++) {
        Flow flow = clusters[i].flow;
        clusters[i].run.level = flow == FLOW_DIGIT ? 2 : leftwards || flow == FLOW_LEFTWARDS;
        if (flow == FLOW_NEUTRAL)
            continue;
        if (last >= 0 && clusters[last].run.level && clusters[i].run.level)
            while (++last < i)
                clusters[last].run.level = 1;
        last = i;
    }
}

static void append(TextRuns *runs, TextRun run) {
    TextRun *last = runs->count ? &runs->all[runs->count - 1] : NULL;
    if (last && last->face == run.face && last->level == run.level &&
        strcmp(last->script, run.script) == 0)
        last->text.size += run.text.size;
    else
        runs->all[runs->count++] = run;
}

/* Turns round each stretch of runs that are at this level or deeper. */
static void reverse_level(TextRuns runs, int level) {
    for (int start = 0, end = 0; start < runs.count; start = ++end) {
        while (end < runs.count && runs.all[end].level >= level)
            end++;
        for (int left = start, right = end - 1; left < right; left++, right--) {
            TextRun run = runs.all[left];
            runs.all[left] = runs.all[right];
            runs.all[right] = run;
        }
    }
}

static bool is_ascii(Text line) {
    for (size_t i = 0; i < line.size; i++)
        if (line.start[i] & 0x80)
            return false;
    return true;
}

TextRuns text_runs_split(Typefaces *faces, Text line) {
    if (is_ascii(line)) {
        TextRun *whole = memory_allocate(1, sizeof *whole);
        *whole = (TextRun){line, OWN_FACE, "", 0};
        return (TextRuns){whole, line.size > 0};
    }
    Cluster *clusters = memory_allocate(line.size, sizeof *clusters);
    int count = read_clusters(faces, line, clusters);
    if (any_flows(clusters, count, FLOW_LEFTWARDS))
        set_levels(clusters, count);
    TextRuns runs = {memory_allocate((size_t)count, sizeof(TextRun)), 0};
    for (int i = 0; i < count; i++)
        append(&runs, clusters[i].run);
    free(clusters);
    reverse_level(runs, 2);
    reverse_level(runs, 1);
    return runs;
}
