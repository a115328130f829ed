#include "platform/sound.h"
#include "platform/stored_file.h"

static void reset_volume(void *value) {
    *(Volume *)value = VOLUME_DEFAULT;
}

static bool read_volume(void *value, Text key, Text text) {
    Volume *volume = value;
    if (text_is(key, "muted") && (text_is(text, "yes") || text_is(text, "no"))) {
        volume->muted = text_is(text, "yes");
        return true;
    }
    bool both = text_is(key, "volume"); /* the only level in version 1 */
    bool effects = both || text_is(key, "effects");
    bool music = both || text_is(key, "music");
    uint64_t percent;
    if (!(effects || music) || !text_to_number(text, 0, 100, &percent))
        return false;
    if (effects)
        volume->effects = (int)percent;
    if (music)
        volume->music = (int)percent;
    return true;
}

static void write_volume(const void *value, Buffer *lines) {
    const Volume *volume = value;
    buffer_printf(lines, "effects: %d\nmusic: %d\nmuted: %s\n", volume->effects, volume->music,
                  volume->muted ? "yes" : "no");
}

static const StoredFormat volume_format = {
    .name = "volume.txt",
    .version = 2,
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

static void carry_changes(void *value, void *context) {
    Volume *stored = value;
    const Volume *was = context, *now = was + 1;
    stored->effects = now->effects != was->effects ? now->effects : stored->effects;
    stored->music = now->music != was->music ? now->music : stored->music;
    stored->muted = now->muted != was->muted ? now->muted : stored->muted;
}

bool volume_save(const char *user_folder, Volume was, Volume now, Buffer *notice) {
    Volume stored = was;
    return stored_file_update(&volume_format, user_folder, &stored, carry_changes,
                              (Volume[]){was, now}, notice);
}
