/* What must hold of every built-in effect. */
#include "base/hash.h"
#include "content/kinds/ability.h"
#include "content/kinds/effect.h"
#include "fx/troupe.h"
#include "support/check.h"
#include "support/data.h"

enum { MARGIN = 2, CELLS = TROUPE_WIDTH * TROUPE_HEIGHT };

static const Rect area = {MARGIN, MARGIN, TROUPE_WIDTH, TROUPE_HEIGHT};
static Surface screen;

static Troupe troupe_for(Billing billing)
{
    return troupe_assemble(builtin_content(), area, &billing);
}

static void start_frame(void)
{
    surface_resize(&screen, area.width + 2 * MARGIN, area.height + 2 * MARGIN);
}

/* Draws a frame, checks that it keeps to the stage and to ASCII, and hashes its glyphs. */
static uint64_t frame_hash(const Troupe *troupe, int frame)
{
    start_frame();
    troupe_draw(&screen, troupe, frame);
    uint64_t hash = HASH_START;
    for (int y = 0; y < screen.height; y++) {
        for (int x = 0; x < screen.width; x++) {
            const Cell *cell = surface_at(&screen, x, y);
            bool is_blank = cell->glyph == ' ' && cell->bg == COLOR_DEFAULT;
            if (!is_blank &&
                (!rect_holds(area, (Pos){x, y}) || cell->glyph < ' ' || cell->glyph > '~'))
                fail_msg("a stray cell at %d,%d in effect %d", x, y, troupe->show.effect);
            hash = hash_byte(hash, (char)cell->glyph);
        }
    }
    return hash;
}

static uint64_t film_hash(const Troupe *troupe)
{
    uint64_t hash = HASH_START;
    for (int frame = 0; frame < troupe_frame_count(troupe); frame++)
        hash = hash_number(hash, (int64_t)frame_hash(troupe, frame));
    return hash;
}

static const char *name_of(Id effect)
{
    return content_id(builtin_content(), KIND_EFFECT, effect);
}

static Demo demo_of(Id effect)
{
    return effect_of(builtin_content(), effect)->demo;
}

static bool is_cast(Id effect)
{
    return demo_of(effect) != DEMO_DEATH && demo_of(effect) != DEMO_MARK;
}

/* Each sprite meets each effect at other frames, so that together they cover them all. */
TEST(every_effect_on_every_sprite_stays_in_bounds_and_leaves_no_trace)
{
    const Content *content = builtin_content();
    FOR_EACH_ID (effect, content, KIND_EFFECT) {
        FOR_EACH_ID (sprite, content, KIND_SPRITE) {
            Troupe troupe = troupe_for((Billing){effect, 0, sprite, sprite % 2, (uint64_t)sprite});
            int last = troupe_frame_count(&troupe) - 1;
            for (int frame = sprite % 12; frame < last; frame += 12)
                frame_hash(&troupe, frame);
            troupe.show.time_ms = show_duration(content, &troupe.show);
            start_frame();
            stage_draw(&screen, &troupe.stage, &troupe.show, 1);
            Surface after = screen;
            screen = (Surface){0};
            start_frame();
            stage_draw(&screen, &troupe.stage, NULL, 0);
            assert_int_equal(
                memcmp(after.cells, screen.cells, sizeof(Cell) * screen.width * screen.height), 0);
            surface_free(&after);
        }
    }
}

/* On the same figures, so that only the effects can differ. */
static Troupe common_troupe(Id effect)
{
    Troupe troupe = troupe_for((Billing){.effect = id_of(builtin_content(), KIND_EFFECT, "ember")});
    troupe.show.effect = effect;
    return troupe;
}

TEST(no_two_effects_are_alike_without_colour)
{
    static uint64_t films[KIND_MAX_BLOCKS + 1];
    int cast = 0;
    FOR_EACH_ID (effect, builtin_content(), KIND_EFFECT) {
        Troupe troupe = common_troupe(effect), rest = common_troupe(0);
        films[effect] = HASH_START;
        /* Still frames are left out, so that length alone makes no difference. */
        for (int frame = 0; frame < troupe_frame_count(&troupe); frame++) {
            uint64_t hash = frame_hash(&troupe, frame);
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
        Troupe plain = troupe_for((Billing){.effect = effect}), powerful = plain;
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
    assert_between(total, 550 * count, 660 * count);
    FOR_EACH_ID (effect, content, KIND_EFFECT) {
        if (demo_of(effect) != DEMO_MARK)
            assert_between(effect_of(content, effect)->duration, 400, 1500);
    }
}

TEST(a_death_has_left_nothing_by_its_last_frame)
{
    FOR_EACH_ID (effect, builtin_content(), KIND_EFFECT) {
        Troupe troupe = troupe_for((Billing){.effect = effect});
        int last = troupe_frame_count(&troupe) - 1;
        if (demo_of(effect) != DEMO_DEATH)
            continue;
        frame_hash(&troupe, last - 1);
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
        int share = cell->glyph == ' ' ? 0 : 20;
        share = cell->attrs & ATTR_REVERSE ? 100 - share : share;
        sum += (ink * share + paper * (100 - share)) / 100;
    }
    return sum / CELLS;
}

/* A flash is a rise and a fall of a tenth of full brightness. */
static int most_flashes_in_a_second(const Troupe *troupe)
{
    enum { SWING = 25, SECOND = 1000 / FX_FRAME_MS };
    int rises[256], count = 0, most = 0, extreme = 255;
    bool is_up = false;
    for (int frame = 0; frame < troupe_frame_count(troupe); frame++) {
        frame_hash(troupe, frame);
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
            Troupe troupe = troupe_for((Billing){.effect = effect, .style = style});
            if (most_flashes_in_a_second(&troupe) > 3)
                fail_msg("%s flashes too fast", name_of(effect));
        }
    }
}

TEST(the_flash_count_catches_a_strobe)
{
    Content *content = content_with(
        "[effect strobe]\nduration: 1000\n"
        "draw: halo 40..120 white-heat at stage width 200 height 99 repeat 5 every 160\n");
    Troupe troupe =
        troupe_assemble(content, area, &(Billing){.effect = id_of(content, KIND_EFFECT, "strobe")});
    assert_int_equal(most_flashes_in_a_second(&troupe), 5);
    content_free(content);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_effect_on_every_sprite_stays_in_bounds_and_leaves_no_trace),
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
