/* Every pass, with its arguments at the ends of what a mod may ask for. The arguments come from
 * the schema, so new ones are covered. It tells most under `make test-sanitized`. */
#include "base/rng.h"
#include "content/kinds/effect.h"
#include "content/kinds/sprite.h"
#include "content/reader/schema.h"
#include "fx/stage.h"
#include "support/check.h"
#include "support/data.h"

enum { EFFECT_COUNT = 60, WIDTH = 60, HEIGHT = 12 };

static int extreme(Rng *rng, const Key *key)
{
    const int choices[] = {key->min, key->max, key->fallback, clamp_int(1, key->min, key->max)};
    return choices[rng_below(rng, COUNT_OF(choices))];
}

static void add_arguments(Buffer *mod, Rng *rng, const Key *args)
{
    for (const Key *key = args; key && key->name; key++) {
        bool is_picture = text_same(key->name, "art") || text_same(key->name, "big");
        if (key->flags & IS_BARE || is_picture || rng_chance(rng, 55))
            continue;
        if (key->type == VALUE_REF && key->kind == KIND_PIXELS)
            buffer_printf(mod, " %s spider", key->name);
        if (key->type == VALUE_FLAG)
            buffer_printf(mod, " %s", key->name);
        if (key->type == VALUE_NUMBER || key->type == VALUE_SWEEP)
            buffer_printf(mod, " %s %d", key->name, extreme(rng, key));
        if (key->type == VALUE_SWEEP)
            buffer_printf(mod, "..%d", extreme(rng, key));
        if (key->type == VALUE_NAME) {
            int count = 1;
            while (key->names[count])
                count++;
            buffer_printf(mod, " %s %s", key->name, key->names[rng_below(rng, count)]);
        }
    }
}

static void add_passes(Buffer *mod, Rng *rng, const Key *key)
{
    static const char *const times[] = {"0..0", "0..1", "0..3000", "0..3000", "3000..3000"};
    bool is_draw = text_same(key->name, "draw");
    int verbs = 1;
    while (key->phrases[verbs].name)
        verbs++;
    for (int i = 0; i < (is_draw ? EFFECT_MAX_DRAWS : EFFECT_MAX_ALTERS); i++) {
        const Phrase *phrase = &key->phrases[rng_below(rng, verbs)];
        const char *time = times[rng_below(rng, COUNT_OF(times))];
        buffer_printf(mod, "%s: %s %s %s", key->name, phrase->name, time, is_draw ? "one" : "");
        add_arguments(mod, rng, phrase->args);
        add_arguments(mod, rng, key->args);
        buffer_add_char(mod, '\n');
    }
}

static Content *extreme_content(Rng *rng)
{
    Buffer mod = {0};
    buffer_add(&mod, "[material one]\ncolors: #ffffff\nglyphs: x\n"
                     "[sprite speck]\nink: a #000000 cycle\nart: \"\"\"\n.\n\"\"\"\n"
                     "[sprite slab]\nink: a #ffffff swirl\nart: \"\"\"\n");
    for (int row = 0; row < SPRITE_MAX_SIDE; row++)
        buffer_printf(&mod, "%0*d\n", SPRITE_MAX_SIDE, 0);
    buffer_add(&mod, "\"\"\"\n");
    for (int i = 0; i < EFFECT_COUNT; i++) {
        buffer_printf(
            &mod, "[effect wild-%d]\nduration: 3000\nfamiliar: slab\nart: \"\"\"\n/\n\"\"\"\n", i);
        for (const Key *key = effect_kind.keys; key->name; key++) {
            if (key->type == VALUE_PHRASE)
                add_passes(&mod, rng, key);
        }
    }
    Content *content = content_with(buffer_text(&mod));
    buffer_free(&mod);
    return content;
}

static Stage crowded_stage(const Content *content, Rng *rng, Id effect)
{
    const Id sprites[] = {id_of(content, KIND_SPRITE, "slab"), id_of(content, KIND_SPRITE, "speck"),
                          0, id_of(content, KIND_SPRITE, "spider")};
    Stage stage = {.content = content, .clock_ms = INT32_MAX};
    for (; stage.count < STAGE_MAX_FIGURES; stage.count++) {
        Figure *figure = &stage.figures[stage.count];
        figure->sprite = sprites[stage.count ? 1 + (stage.count - 1) % 3 : 0];
        figure->feet.x = rng_between(rng, -20, WIDTH);
        figure->feet.y = rng_between(rng, -20, HEIGHT);
        figure->faces_left = rng_chance(rng, 50);
    }
    stage.figures[1].marks[0] = effect;
    stage.figures[1].familiar = sprites[0];
    return stage;
}

TEST(extreme_effects_end_and_keep_to_the_stage)
{
    Rng rng = rng_stream(1, "extremes", 0);
    Content *content = extreme_content(&rng);
    Surface screen = {0};
    Id first = id_of(content, KIND_EFFECT, "wild-0");
    for (int i = 0; i < EFFECT_COUNT * 3; i++) {
        Stage stage = crowded_stage(content, &rng, first + i / 3);
        Show show = {.effect = first + i / 3, .caster = i % 4, .targets = {i % 2 ? ~0U : 0}};
        show.size = show.speed = show.landings = i % 4 < 2 ? INT32_MAX : INT32_MIN;
        show.time_ms = (show_duration(content, &show) - 1) * (i % 3) / 2;
        surface_resize(&screen, WIDTH, HEIGHT);
        Rect area = {1, 1, WIDTH - 2, HEIGHT - 2};
        CanvasMode mode = i % 5 % (CANVAS_FULL + 1);
        Canvas canvas = canvas_new(area.width, area.height, mode, mode ? 1 + i % 2 : 1);
        stage_draw(&canvas, &stage, &show, 1);
        canvas_show(&canvas, &screen, (Pos){area.x, area.y});
        canvas_free(&canvas);
        for (int cell = 0; cell < WIDTH * HEIGHT; cell++) {
            bool is_on_stage = rect_holds(area, (Pos){cell % WIDTH, cell / WIDTH});
            assert_between(screen.cells[cell].glyph, ' ', !is_on_stage ? ' ' : mode ? 0x28ff : '~');
        }
    }
    surface_free(&screen);
    content_free(content);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(extreme_effects_end_and_keep_to_the_stage)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
