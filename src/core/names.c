#include "core/names.h"

int names_find(NameFinder *name_of, Text name) {
    for (int row = 0; name_of(row); row++)
        if (text_is(name, name_of(row)))
            return row;
    return -1;
}

void names_describe(Buffer *out, NameFinder *name_of) {
    for (int row = 0; name_of(row); row++)
        buffer_printf(out, "%s%s", row == 0 ? "" : name_of(row + 1) ? ", " : " or ", name_of(row));
}

ListResult names_read_list(NameFinder *name_of, Text list, int *rows, int capacity, Text *bad) {
    for (int i = 0; i < capacity; i++)
        rows[i] = NAME_DEFAULT;
    for (int i = 0; text_take(&list, ',', bad); i++) {
        if (i == capacity)
            return LIST_TOO_LONG;
        rows[i] = names_find(name_of, *bad);
        if (rows[i] < 0 && !text_is(*bad, DEFAULT_NAME))
            return LIST_UNKNOWN_NAME;
    }
    return LIST_READ;
}

void names_write_list(Buffer *out, NameFinder *name_of, const int *rows, int least, int capacity) {
    int count = capacity;
    while (count > least && rows[count - 1] == NAME_DEFAULT)
        count--;
    for (int i = 0; i < count; i++)
        buffer_printf(out, "%s%s", i ? "," : "",
                      rows[i] == NAME_DEFAULT ? DEFAULT_NAME : name_of(rows[i]));
}
