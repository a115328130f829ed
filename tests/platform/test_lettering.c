#include "rig.h"

#include "../../src/platform/system_font.h"
#include "core/buffer.h"
#include "support/test.h"

#include <SDL_ttf.h>
#include <stdlib.h>
#include <string.h>

#define BLACK UINT32_C(0xff000000)
#define WHITE UINT32_C(0xffffffff)
#define IN_NO_FONT "\U0010fffd"

enum { WIDTH = 480, HEIGHT = 120, SIZE = 40 };

static int open_art(void **state) {
    *state = rig_open_art();
    return 0;
}

static int close_art(void **state) {
    art_close(*state);
    return 0;
}

static Image picture(Art *art, const char *text, float max_width) {
    DrawList list = {0};
    draw_list_begin(&list, WIDTH, HEIGHT, BLACK);
    draw_text(&list, text, (Point){0, HEIGHT / 2.0F}, SIZE, ALIGN_LEFT, max_width, WHITE);
    Image image = art_render(art, &list);
    draw_list_free(&list);
    return image;
}

static SDL_Rect ink_of(const Image *image) {
    SDL_Rect ink = {0};
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        if (image->pixels[i] != BLACK)
            SDL_UnionRect(&ink, &(SDL_Rect){i % WIDTH, i / WIDTH, 1, 1}, &ink);
    return ink;
}

static SDL_Rect ink_bounds(Art *art, const char *text, float max_width) {
    Image image = picture(art, text, max_width);
    SDL_Rect ink = ink_of(&image);
    image_free(&image);
    return ink;
}

/* Whether `text` looks like `start` for as far as that has ink. */
static bool starts_with(Art *art, const char *text, const char *start) {
    Image whole = picture(art, text, 0);
    Image part = picture(art, start, 0);
    SDL_Rect ink = ink_of(&part);
    bool same = ink.w > 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++)
        same &= i % WIDTH >= ink.x + ink.w || whole.pixels[i] == part.pixels[i];
    image_free(&whole);
    image_free(&part);
    return same;
}

static void assert_alike(Art *art, const char *a, const char *b) {
    if (!starts_with(art, a, b) || !starts_with(art, b, a))
        fail_msg("%s does not look like %s", a, b);
}

static void need_system_font(const char *letter) {
    Text text = text_of(letter);
    SystemFonts *fonts = system_fonts_open();
    FontFile file;
    bool found = system_fonts_find(fonts, text_take_character(&text), &file);
    system_fonts_close(fonts);
    if (!found)
        skip();
}

static void our_font_has_whole_alphabets(void **state) {
    (void)state;
    Text rest = text_of("АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯабвгдеёжзийклмнопрстуфхцчшщъыьэюя"
                        "ҐЄІЇЎЂЈЉЊЋЏЃЌЅЀЍґєіїўђјљњћџѓќѕѐѝʼ№"
                        "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩΆΈΉΊΌΎΏΪΫαβγδεζηθικλμνξοπρςστυφχψωάέήίόύώϊϋΐΰ΄"
                        "ĂÂĐÊÔƠƯăâđêôơưȘșȚț×·✓★");
    TTF_Font *font = TTF_OpenFont(SOURCE_DIR "/assets/font/skitterpool.ttf", SIZE);
    while (rest.size)
        assert_true(TTF_GlyphIsProvided32(font, (Uint32)text_take_character(&rest)));
    for (Uint32 vietnamese = 0x1ea0; vietnamese <= 0x1ef9; vietnamese++)
        assert_true(TTF_GlyphIsProvided32(font, vietnamese));
    TTF_CloseFont(font);
}

static void separate_accents_look_like_joined_ones(void **state) {
    assert_alike(*state, "E\u0301cole", "École");
    assert_alike(*state, "И\u0306ожи\u0306 е\u0308 і\u0308", "Йожй ё ї");
    assert_alike(*state, "Ο\u0301ρμος ι\u0308\u0301", "Όρμος ΐ");
    assert_alike(*state, "Vie\u0323\u0302t Hu\u031bo\u031b\u0300ng", "Việt Hường");
}

static void an_accent_with_no_joined_form_sits_above_its_letter(void **state) {
    SDL_Rect plain = ink_bounds(*state, "Ж", 0);
    SDL_Rect stressed = ink_bounds(*state, "Ж\u0301", 0);
    assert_int_equal(stressed.w, plain.w);
    assert_true(stressed.y < plain.y - SIZE / 10);
    assert_int_equal(stressed.y + stressed.h, plain.y + plain.h);
}

static void tall_accents_do_not_move_the_line(void **state) {
    assert_true(starts_with(*state, "Hg Ẫ", "Hg"));
    assert_true(starts_with(*state, "Hg ẲỆ", "Hg"));
}

static void joiners_and_selectors_do_not_show(void **state) {
    assert_alike(*state, "\u200e★\ufe0f a\u200db", "★ ab");
}

#ifdef __linux__
static bool fontconfig_is_loaded(void) {
    Buffer maps = {0};
    assert_int_equal(buffer_read_file(&maps, "/proc/self/maps", SIZE_MAX), 0);
    bool loaded = strstr(maps.bytes, "libfontconfig") != NULL;
    buffer_free(&maps);
    return loaded;
}

static void the_system_is_asked_only_for_a_letter_that_we_lack(void **state) {
    assert_true(ink_bounds(*state, "Pool Бухта Όρμος Vịnh ★", 0).w > 0);
    assert_false(fontconfig_is_loaded());
    assert_true(ink_bounds(*state, "海", 0).w > 0);
    assert_true(fontconfig_is_loaded());
}
#endif

static void assert_borrowed(Art *art, const char *word) {
    need_system_font(word);
    assert_false(starts_with(art, word, IN_NO_FONT));
    char mixed[64];
    snprintf(mixed, sizeof mixed, "Hg %s H", word);
    assert_true(starts_with(art, mixed, "Hg"));
    SDL_Rect ink = ink_bounds(art, mixed, 0);
    assert_float_equal((float)(ink.x + ink.w), art_text_width(art, mixed, SIZE), SIZE / 6.0F);
}

static void japanese_is_borrowed(void **state) {
    assert_borrowed(*state, "しおだまり海");
    assert_alike(*state, "た\u3099", "だ");
}

static void korean_is_borrowed(void **state) {
    assert_borrowed(*state, "바다");
    assert_alike(*state, "\u1112\u1161\u11ab", "한");
}

static void thai_is_borrowed(void **state) {
    assert_borrowed(*state, "น้ำขึ้น");
}

static void borrowed_letters_stand_on_our_baseline(void **state) {
    need_system_font("Ա");
    SDL_Rect ours = ink_bounds(*state, "U", 0);
    SDL_Rect mixed = ink_bounds(*state, "UՍU", 0);
    assert_in_range(mixed.h, ours.h, ours.h + 2);
}

static void hebrew_reads_leftwards_and_its_numbers_do_not(void **state) {
    assert_borrowed(*state, "ים");
    assert_true(starts_with(*state, "אב", "ב"));
    assert_true(starts_with(*state, "אב גד", "גד"));
    assert_true(starts_with(*state, "אב 1:23", "1:23"));
    assert_true(starts_with(*state, "(אב)!", "!("));
    assert_true(starts_with(*state, "Go אב גד on", "Go גד"));
    assert_false(starts_with(*state, "Go אב 12 on", "Go אב"));
    assert_true(starts_with(*state, "אב is saved", "אב"));
}

static void arabic_letters_join(void **state) {
    assert_borrowed(*state, "بحر");
    assert_true(art_text_width(*state, "ببب", SIZE) < 2 * art_text_width(*state, "ب", SIZE));
}

static void any_mixture_keeps_within_its_width(void **state) {
    static const char *const parts[] = {"a",      " ",      "7",      ".",    "Ж",       "Ẫ",
                                        "\u0301", "\u0331", "\u200d", "海",   "א",       "ب",
                                        "٣",      "น้",      "कि",     "\xff", IN_NO_FONT};
    uint32_t seed = 1;
    for (int round = 0; round < 100; round++) {
        Buffer text = {0};
        for (int i = 0; i <= round % 40; i++) {
            seed = seed * 1664525 + 1013904223;
            buffer_append(&text, text_of(parts[(seed >> 16) % SDL_arraysize(parts)]));
        }
        buffer_append(&text, text_of("H"));
        SDL_Rect ink = ink_bounds(*state, text.bytes, (float)(60 + round));
        assert_in_range(ink.x + ink.w, 1, 60 + round);
        buffer_free(&text);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
#ifdef __linux__ /* first, as the library stays loaded */
        cmocka_unit_test(the_system_is_asked_only_for_a_letter_that_we_lack),
#endif
        cmocka_unit_test(our_font_has_whole_alphabets),
        cmocka_unit_test(separate_accents_look_like_joined_ones),
        cmocka_unit_test(an_accent_with_no_joined_form_sits_above_its_letter),
        cmocka_unit_test(tall_accents_do_not_move_the_line),
        cmocka_unit_test(joiners_and_selectors_do_not_show),
        cmocka_unit_test(japanese_is_borrowed),
        cmocka_unit_test(korean_is_borrowed),
        cmocka_unit_test(thai_is_borrowed),
        cmocka_unit_test(borrowed_letters_stand_on_our_baseline),
        cmocka_unit_test(hebrew_reads_leftwards_and_its_numbers_do_not),
        cmocka_unit_test(arabic_letters_join),
        cmocka_unit_test(any_mixture_keeps_within_its_width),
    };
    return cmocka_run_group_tests(tests, open_art, close_art);
}
