#include "platform/sound.h"
#include "platform/stored_file.h"

static void reset_volume(void *value) {
    *(Volume *)value = VOLUME_DEFAULT;
}

static bool read_volume(void *value, Text key, Text text) {
    Volume *volume = value;
    uint64_t percent;
    if (text_is(key, "volume") && text_to_number(text, 0, 100, &percent))
        volume->percent = (int)percent;
    else if (text_is(key, "muted") && (text_is(text, "yes") || text_is(text, "no")))
        volume->muted = text_is(text, "yes");
    else
        return false;
    return true;
}

static void write_volume(const void *value, Buffer *lines) {
    const Volume *volume = value;
    buffer_printf(lines, "volume: %d\nmuted: %s\n", volume->percent, volume->muted ? "yes" : "no");
}

static const StoredFormat volume_format = {
    .name = "volume.txt",
    .version = 1,
    .limit = 4096,
    .size = sizeof(Volume),
    .reset = reset_volume,
    .read = read_volume,
    .write = write_volume,
};

Volume volume_load(const char *user_folder, Buffer *notice) {
    Volume volume = {0};
    stored_file_load(&volume_format, user_folder, &volume, notice);
    return volume;
}

bool volume_save(const char *user_folder, Volume volume, Buffer *notice) {
    return stored_file_save(&volume_format, user_folder, &volume, notice);
}
