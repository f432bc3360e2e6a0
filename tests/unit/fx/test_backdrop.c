#include "fx/backdrop.h"
#include "support/check.h"
#include "support/data.h"

#include <string.h>

static Canvas painted(const Content *content, const char *vista, CanvasMode mode, int clock_ms,
                      int age_ms)
{
    Canvas canvas = canvas_new(80, 12, mode, 1);
    vista_draw(&canvas, content, vista_named(content, vista), 21, clock_ms, age_ms);
    return canvas;
}

static bool differ(Canvas first, Canvas second)
{
    int changed = 0;
    for (int i = 0; i < first.width * first.height; i++)
        changed += tone_rgb(tone_add(first.pixels[i].paint, first.pixels[i].glow)) !=
                   tone_rgb(tone_add(second.pixels[i].paint, second.pixels[i].glow));
    canvas_free(&first);
    canvas_free(&second);
    return changed;
}

static void assert_covered(Canvas *canvas, const char *name)
{
    for (int i = 0; i < canvas->width * canvas->height; i++) {
        if (!tone_rgb(tone_add(canvas->pixels[i].paint, canvas->pixels[i].glow)))
            fail_msg("%s leaves pixel %d of %d bare", name, i, canvas->width * canvas->height);
    }
    canvas_free(canvas);
}

TEST(every_vista_covers_a_picture_of_any_size)
{
    static const Pos sizes[] = {{80, 8}, {120, 20}, {160, 45}, {251, 33}};
    const Content *content = builtin_content();
    FOR_EACH_ID (id, content, KIND_VISTA) {
        for (int i = 0; i < COUNT_OF(sizes); i++) {
            Canvas canvas = canvas_new(sizes[i].x, sizes[i].y, CANVAS_FULL, 1 + i / 2);
            vista_draw(&canvas, content, vista_of(content, id), canvas.height - 3, i * 999,
                       i * 3000);
            assert_covered(&canvas, content_id(content, KIND_VISTA, id));
        }
    }
}

TEST(each_zone_moves_unless_the_link_is_slow)
{
    const Content *content = builtin_content();
    int zones = 0;
    FOR_EACH_ID (id, content, KIND_VISTA) {
        const char *name = content_id(content, KIND_VISTA, id);
        if (!strstr(name, "backdrop-"))
            continue;
        zones++;
        assert_true(differ(painted(content, name, CANVAS_FULL, 0, 0),
                           painted(content, name, CANVAS_FULL, 2000, 0)));
        assert_false(differ(painted(content, name, CANVAS_LEAN, 0, 0),
                            painted(content, name, CANVAS_LEAN, 2000, 0)));
    }
    assert_int_equal(zones, 5);
}

TEST(layers_come_and_go_by_the_age)
{
    Content *content = content_with("[vista v]\nlayer: sky #0000ff #0000ff high 0..100\n"
                                    "layer: sky #ff0000 #ff0000 high 0..100 in 100..200 "
                                    "out 300..400\n");
    static const Rgb expected[] = {0x0000ff, 0x0000ff, 0xff0000, 0xff0000, 0x0000ff};
    for (int i = 0; i < COUNT_OF(expected); i++) {
        Canvas canvas = painted(content, "v", CANVAS_FULL, 0, i * 100);
        assert_int_equal(tone_rgb(canvas.pixels[0].paint), expected[i]);
        canvas_free(&canvas);
    }
    assert_int_equal(vista_duration(vista_named(content, "v")), 400);
    content_free(content);
}

TEST(a_backdrop_that_a_mod_draws_in_letters_becomes_silhouettes)
{
    Content *content =
        content_with("[sprite backdrop-gut]\nink: a #ff0000\nart: \"\"\"\n#\n#\n\"\"\"\n");
    Canvas canvas = canvas_new(80, 9, CANVAS_FULL, 1);
    backdrop_draw(&canvas, content, id_of(content, KIND_SPRITE, "backdrop-gut"), 16, 0);
    assert_true(canvas.pixels[0].paint.red > 3 * canvas.pixels[0].paint.blue);
    assert_covered(&canvas, "the mod");
    content_free(content);
}

TEST(layers_at_the_ends_of_their_ranges_stay_in_the_picture)
{
    static const char *const layers[] = {
        "sky #ffffff #ffffff",    "stars #ffffff",         "orb #ffffff #ffffff",
        "clouds #ffffff #ffffff", "rays #ffffff",          "motes #ffffff",
        "comet #ffffff",          "lamp #ffffff",          "ridge #ffffff #ffffff",
        "peak #ffffff #ffffff",   "river #ffffff #ffffff", "cascade #ffffff #ffffff",
        "floor #ffffff #ffffff",  "props roofs #ffffff"};
    static const char *const ends[] = {
        "at 0 high 200..-100 shift -200 lift -200 size 1 count 100 speed -1000 glow 400 in 0..9",
        "at 100 high -100..200 shift 200 lift 200 size 200 count 100 speed 1000 hangs spiky",
        "high 200 size 200 count 1", "high -100 count 100 hangs"};
    assert_int_equal(COUNT_OF(layers), LAYER_KIND_COUNT);
    Buffer text = {0};
    buffer_add(&text, "[vista v]\nlayer: sky #ffffff #ffffff high -100..200\n");
    for (int i = 0; i < COUNT_OF(layers) * COUNT_OF(ends); i++)
        buffer_printf(&text, "layer: %s %s\n", layers[i / COUNT_OF(ends)],
                      ends[i % COUNT_OF(ends)]);
    Content *content = content_with(buffer_text(&text));
    for (int rows = 1; rows < 30; rows += 7) {
        Canvas canvas = canvas_new(rows * 3, rows, CANVAS_FULL, 1 + rows % 2);
        vista_draw(&canvas, content, vista_named(content, "v"), 2 * rows, INT32_MAX, 5);
        assert_covered(&canvas, "the extremes");
    }
    content_free(content);
    buffer_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_vista_covers_a_picture_of_any_size),
        cmocka_unit_test(each_zone_moves_unless_the_link_is_slow),
        cmocka_unit_test(layers_come_and_go_by_the_age),
        cmocka_unit_test(a_backdrop_that_a_mod_draws_in_letters_becomes_silhouettes),
        cmocka_unit_test(layers_at_the_ends_of_their_ranges_stay_in_the_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
