#include "support/check.h"
#include "term/palette.h"
#include "ui/widgets/stipple.h"
#include "view/theme.h"

static Shade shade_at(ColorDepth depth, Rgb ink)
{
    Palette palette = {depth, .can_dim = true, .paper = COLOR_DEFAULT};
    return palette_shade(&palette, cell_of('.', ink));
}

TEST(the_theme_is_exact_in_256_colours)
{
    assert_int_equal(shade_at(DEPTH_256, THEME_FIRE).fg, 208);
    assert_int_equal(shade_at(DEPTH_256, THEME_FRAME).fg, 60);
    assert_int_equal(shade_at(DEPTH_256, THEME_TEXT).fg, 252);
}

TEST(firelight_is_never_red_however_dim)
{
    for (int percent = 10; percent <= 100; percent++) {
        Rgb fire = rgb_scale(0xff9030, percent);
        int index = shade_at(DEPTH_256, fire).fg;
        bool is_grey = index >= 232, has_green = (index - 16) / 6 % 6 > 0;
        assert_true(is_grey || has_green);
        assert_int_equal(shade_at(DEPTH_16, fire).fg % 8, 3);
        assert_int_equal(shade_at(DEPTH_8, fire).fg, 3);
    }
}

TEST(dim_grass_keeps_its_green_and_a_wall_its_glyph)
{
    Palette palette = {DEPTH_256, .paper = COLOR_DEFAULT};
    Shade shade = palette_shade(&palette, (Cell){'#', 0x305824, 0x2d5020, 0});
    assert_int_equal(shade.bg, 22);
    assert_int_not_equal(shade.fg, shade.bg);
}

TEST(dim_light_in_a_picture_keeps_its_hue_in_256_colours)
{
    Palette palette = {DEPTH_256, .paper = COLOR_DEFAULT};
    static const Rgb lights[] = {0xff3020, 0xff9030, 0x40ff60, 0x30e0ff,
                                 0x4060ff, 0xa050ff, 0xff40d0};
    for (int i = 0; i < COUNT_OF(lights); i++) {
        for (int percent = 10; percent <= 40; percent++) {
            Rgb dim = rgb_scale(lights[i], percent);
            Cell cell = {U'▀', dim, dim, ATTR_PICTURE};
            stipple_pictures(&(Surface){1, 1, &cell});
            int turn = abs(rgb_hue(cell.fg) - rgb_hue(dim));
            assert_int_equal(cell.glyph, GLYPH_STIPPLE);
            assert_between(min_int(turn, 360 - turn), 0, 25);
            assert_between(palette_shade(&palette, cell).fg, 17, 231);
        }
    }
}

TEST(dim_floor_is_never_invisible)
{
    const Rgb dim = 0x141416;
    assert_true(rgb_luma(shade_at(DEPTH_TRUE, dim).fg) >= 48);
    assert_between(shade_at(DEPTH_256, dim).fg, 236, 238);
    assert_int_equal(shade_at(DEPTH_16, dim).fg, 7);
    assert_int_equal(shade_at(DEPTH_16, dim).attrs, ATTR_FAINT);
    assert_int_equal(shade_at(DEPTH_NONE, dim).fg, COLOR_DEFAULT);
}

TEST(nothing_is_black_on_black_where_there_is_no_faint_text)
{
    for (ColorDepth depth = DEPTH_8; depth <= DEPTH_16; depth++) {
        Palette palette = {depth, .paper = COLOR_DEFAULT};
        for (Rgb ink = 0; ink <= 0xffffff; ink += 0x010305)
            assert_int_not_equal(palette_shade(&palette, cell_of('.', ink)).fg % 8, 0);
    }
}

TEST(ink_and_paper_stay_apart_in_eight_colours)
{
    Palette palette = {DEPTH_8, .paper = COLOR_DEFAULT};
    Shade shade = palette_shade(&palette, (Cell){'x', 0xffd000, 0xc08000, 0});
    assert_int_equal(shade.bg, 3);
    assert_int_equal(shade.fg, 0);
}

TEST(the_colour_blind_palette_parts_good_from_bad_by_blueness)
{
    Palette palette = {DEPTH_TRUE, .colorblind = true, .paper = COLOR_DEFAULT};
    Rgb good = palette_shade(&palette, cell_of('=', THEME_LIFE)).fg;
    Rgb bad = palette_shade(&palette, cell_of('=', THEME_BAD)).fg;
    assert_true(rgb_blue(good) - rgb_blue(bad) > 120);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_theme_is_exact_in_256_colours),
        cmocka_unit_test(firelight_is_never_red_however_dim),
        cmocka_unit_test(dim_grass_keeps_its_green_and_a_wall_its_glyph),
        cmocka_unit_test(dim_light_in_a_picture_keeps_its_hue_in_256_colours),
        cmocka_unit_test(dim_floor_is_never_invisible),
        cmocka_unit_test(nothing_is_black_on_black_where_there_is_no_faint_text),
        cmocka_unit_test(ink_and_paper_stay_apart_in_eight_colours),
        cmocka_unit_test(the_colour_blind_palette_parts_good_from_bad_by_blueness),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
