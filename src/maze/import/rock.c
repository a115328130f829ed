#include "rock.h"

#include <string.h>

static bool add_range(MarkSet *set, Mark least, Mark most) {
    if (set->count == MOST_ROCKS)
        return false;
    set->ranges[set->count].least = least;
    set->ranges[set->count++].most = most;
    return true;
}

static bool read_number(Text text, Mark *mark) {
    size_t sign = text.size > 0 && text.start[0] == '-';
    uint64_t size;
    if (!text_to_number((Text){text.start + sign, text.size - sign}, 0, UINT32_MAX, &size))
        return false;
    *mark = sign ? -(Mark)size : (Mark)size;
    return true;
}

/* `7`, `-1` or `4-9`. */
static bool add_numbers(MarkSet *set, Text item) {
    const char *dash = memchr(item.start + 1, '-', item.size - 1);
    Text first = {item.start, dash ? (size_t)(dash - item.start) : item.size};
    Text last = dash ? (Text){dash + 1, item.size - first.size - 1} : first;
    Mark least, most;
    return read_number(first, &least) && read_number(last, &most) && least <= most &&
           add_range(set, least, most);
}

static bool add_characters(MarkSet *set, Text item) {
    item = text_is(item, "space") ? text_of(" ") : text_is(item, "comma") ? text_of(",") : item;
    while (item.size) {
        Mark character = text_take_character(&item);
        if (!mark_set_has(set, character) && !add_range(set, character, character))
            return false;
    }
    return true;
}

bool rock_read(Rock *rock, Text list) {
    *rock = (Rock){.is_numeric = true};
    if (text_is(list, " "))
        list = text_of("space");
    int items = 0;
    for (Text item; text_take(&list, ',', &item);) {
        if (item.size == 0)
            continue;
        if (++items > MOST_ROCKS || !add_characters(&rock->characters, item))
            return false;
        rock->is_numeric &= add_numbers(&rock->numbers, item);
    }
    return items > 0;
}

bool mark_set_has(const MarkSet *set, Mark mark) {
    for (int i = 0; i < set->count; i++)
        if (mark >= set->ranges[i].least && mark <= set->ranges[i].most)
            return true;
    return false;
}
