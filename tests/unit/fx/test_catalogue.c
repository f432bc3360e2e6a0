/* What must hold of every built-in effect. */
#include "base/hash.h"
#include "content/kinds/ability.h"
#include "content/kinds/effect.h"
#include "content/kinds/style.h"
#include "fx/demo.h"
#include "support/check.h"
#include "support/data.h"

enum { MARGIN = 2, DEMO_HEIGHT = 13, CELLS = DEMO_WIDTH * DEMO_HEIGHT };

static const Rect area = {MARGIN, MARGIN, DEMO_WIDTH, DEMO_HEIGHT};
static Surface screen;

static Demo demo_in(CanvasMode mode, DemoChoices choices)
{
    return demo_of(builtin_content(), area, mode, &choices);
}

static Demo demo_for(DemoChoices choices)
{
    return demo_in(CANVAS_GLYPHS, choices);
}

static void start_frame(void)
{
    surface_resize(&screen, area.width + 2 * MARGIN, area.height + 2 * MARGIN);
}

/* Draws a frame, checks that it keeps to the stage and to its glyphs, and hashes its glyphs. */
static uint64_t frame_hash(const Demo *demo, int frame)
{
    start_frame();
    demo_draw(&screen, demo, frame);
    uint64_t hash = HASH_START;
    for (int y = 0; y < screen.height; y++) {
        for (int x = 0; x < screen.width; x++) {
            const Cell *cell = surface_at(&screen, x, y);
            bool is_blank = cell->glyph == ' ' && cell->bg == COLOR_DEFAULT;
            bool is_shown =
                cell->glyph >= ' ' && (cell->glyph <= '~' || demo->scenery.mode != CANVAS_GLYPHS);
            if (!is_blank && !(rect_holds(area, (Pos){x, y}) && is_shown))
                fail_msg("a stray cell at %d,%d in effect %d", x, y, demo->show.effect);
            hash = hash_byte(hash, (char)cell->glyph);
        }
    }
    return hash;
}

static uint64_t film_hash(const Demo *demo)
{
    uint64_t hash = HASH_START;
    for (int frame = 0; frame < demo_frame_count(demo); frame++)
        hash = hash_number(hash, (int64_t)frame_hash(demo, frame));
    return hash;
}

static const char *name_of(Id effect)
{
    return content_id(builtin_content(), KIND_EFFECT, effect);
}

static DemoKind kind_of(Id effect)
{
    return effect_of(builtin_content(), effect)->demo;
}

static bool is_cast(Id effect)
{
    return kind_of(effect) != DEMO_DEATH && kind_of(effect) != DEMO_MARK;
}

/* Each effect meets other sprites, at other frames, so that together they cover them all. */
TEST(effects_on_any_sprite_keep_to_the_stage)
{
    enum { TRIALS = 6, FRAME_STRIDE = 6 };
    const Content *content = builtin_content();
    FOR_EACH_ID (effect, content, KIND_EFFECT) {
        for (int trial = 0; trial < TRIALS; trial++) {
            Id sprite = 1 + (effect * TRIALS + trial) % content->tables[KIND_SPRITE].count;
            Demo demo =
                demo_in(trial % 2 ? CANVAS_FULL : CANVAS_GLYPHS,
                        (DemoChoices){effect, .sprite = sprite, .reversed = trial % 3 == 0});
            for (int frame = trial; frame < demo_frame_count(&demo); frame += FRAME_STRIDE)
                frame_hash(&demo, frame);
        }
    }
}

/* On the same figures, so that only the effects can differ. */
static Demo common_demo(Id effect)
{
    Demo demo = demo_for((DemoChoices){.effect = id_of(builtin_content(), KIND_EFFECT, "ember")});
    demo.show.effect = effect;
    return demo;
}

TEST(no_two_effects_are_alike_without_colour)
{
    static uint64_t films[KIND_MAX_BLOCKS + 1];
    int cast = 0;
    FOR_EACH_ID (effect, builtin_content(), KIND_EFFECT) {
        Demo demo = common_demo(effect), rest = common_demo(0);
        films[effect] = HASH_START;
        /* Still frames are left out, so that length alone makes no difference. */
        for (int frame = 0; frame < demo_frame_count(&demo); frame++) {
            uint64_t hash = frame_hash(&demo, frame);
            if (hash != frame_hash(&rest, 0))
                films[effect] = hash_number(films[effect], (int64_t)hash);
        }
        if (films[effect] == HASH_START)
            fail_msg("%s does not show without colour", name_of(effect));
        for (Id other = 1; other < effect; other++) {
            if (films[other] == films[effect])
                fail_msg("%s is the same as %s", name_of(effect), name_of(other));
        }
        cast += is_cast(effect);
    }
    assert_between(cast, 64, KIND_MAX_BLOCKS);
}

TEST(a_powerful_casting_looks_different)
{
    FOR_EACH_ID (effect, builtin_content(), KIND_EFFECT) {
        Demo plain = demo_for((DemoChoices){.effect = effect}), powerful = plain;
        powerful.show.size = 140;
        if (is_cast(effect) && film_hash(&plain) == film_hash(&powerful))
            fail_msg("%s ignores its size", name_of(effect));
    }
}

TEST(spells_are_brief_and_welds_not_much_longer)
{
    const Content *content = builtin_content();
    int total = 0, count = 0;
    FOR_EACH_ID (id, content, KIND_SPELL) {
        const Spell *spell = spell_of(content, id);
        int duration = show_duration(content, &(Show){.effect = spell->ability.effect});
        assert_between(duration, 400, spell->weld.count ? 1500 : 800);
        total += spell->weld.count ? 0 : duration;
        count += !spell->weld.count;
    }
    assert_between(total, 550 * count, 670 * count);
    FOR_EACH_ID (effect, content, KIND_EFFECT) {
        bool is_forging = effect == id_of(content, KIND_EFFECT, "forging");
        if (kind_of(effect) != DEMO_MARK && !is_forging)
            assert_between(effect_of(content, effect)->duration, 400, 1500);
    }
}

TEST(a_death_has_left_nothing_by_its_last_frame)
{
    FOR_EACH_ID (effect, builtin_content(), KIND_EFFECT) {
        Demo demo = demo_for((DemoChoices){.effect = effect});
        int last = demo_frame_count(&demo) - 1;
        if (kind_of(effect) != DEMO_DEATH)
            continue;
        frame_hash(&demo, last - 1);
        int glyphs = 0;
        for (int i = 0; i < screen.width * screen.height; i++)
            glyphs += i % screen.width > screen.width / 2 && screen.cells[i].glyph != ' ';
        if (glyphs > 8)
            fail_msg("%s ends with %d glyphs still showing", name_of(effect), glyphs);
    }
}

/* The mean luma of the stage, taking a glyph to ink a fifth of its cell. */
static int brightness(void)
{
    int sum = 0;
    for (const Cell *cell = screen.cells; cell < screen.cells + screen.width * screen.height;
         cell++) {
        int ink = cell->fg == COLOR_DEFAULT ? 0 : rgb_luma(cell->fg);
        int paper = cell->bg == COLOR_DEFAULT ? 0 : rgb_luma(cell->bg);
        int share = cell->glyph == ' ' ? 0 : cell->glyph == 0x2580 ? 50 : 20;
        share = cell->attrs & ATTR_REVERSE ? 100 - share : share;
        sum += (ink * share + paper * (100 - share)) / 100;
    }
    return sum / CELLS;
}

/* A flash is a rise and a fall of a tenth of full brightness. */
static int most_flashes_in_a_second(const Demo *demo)
{
    enum { SWING = 25, SECOND = 1000 / FX_FRAME_MS };
    int rises[256], count = 0, most = 0, extreme = 255;
    bool is_up = false;
    for (int frame = 0; frame < demo_frame_count(demo); frame++) {
        frame_hash(demo, frame);
        int now = brightness();
        if (is_up ? now <= extreme - SWING : now >= extreme + SWING) {
            is_up = !is_up;
            if (is_up)
                rises[count++] = frame;
        }
        extreme = is_up ? max_int(extreme, now) : min_int(extreme, now);
    }
    for (int first = 0; first < count; first++) {
        while (first + most < count && rises[first + most] - rises[first] < SECOND)
            most++;
    }
    return most;
}

TEST(nothing_flashes_more_than_three_times_a_second_in_any_style)
{
    FOR_EACH_ID (effect, builtin_content(), KIND_EFFECT) {
        FOR_EACH_ID (style, builtin_content(), KIND_STYLE) {
            Demo demo = demo_in(CANVAS_FULL, (DemoChoices){.effect = effect, .style = style});
            /* Only more landings, or a faster pace, can bring flashes closer together. */
            if (style != PLAIN_STYLE && demo.show.landings < 2 && demo.show.speed <= 100)
                continue;
            if (most_flashes_in_a_second(&demo) > 3)
                fail_msg("%s flashes too fast", name_of(effect));
        }
    }
}

TEST(the_flash_count_catches_a_strobe)
{
    Content *content = content_with(
        "[effect strobe]\nduration: 1000\n"
        "draw: halo 40..120 white-heat at stage width 200 height 99 repeat 5 every 160\n");
    Demo demo = demo_of(content, area, CANVAS_FULL,
                        &(DemoChoices){.effect = id_of(content, KIND_EFFECT, "strobe")});
    assert_int_equal(most_flashes_in_a_second(&demo), 5);
    content_free(content);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(effects_on_any_sprite_keep_to_the_stage),
        cmocka_unit_test(no_two_effects_are_alike_without_colour),
        cmocka_unit_test(a_powerful_casting_looks_different),
        cmocka_unit_test(spells_are_brief_and_welds_not_much_longer),
        cmocka_unit_test(a_death_has_left_nothing_by_its_last_frame),
        cmocka_unit_test(nothing_flashes_more_than_three_times_a_second_in_any_style),
        cmocka_unit_test(the_flash_count_catches_a_strobe),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    surface_free(&screen);
    return failures;
}
