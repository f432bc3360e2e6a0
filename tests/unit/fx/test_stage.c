/* The engine, on a small stage with effects made for the purpose. */
#include "fx/stage.h"
#include "support/check.h"
#include "support/data.h"

#include <stdio.h>

enum { WIDTH = 16, HEIGHT = 4, LEFT = 0, RIGHT = 1, FAR_RIGHT = 2 };

static const char props[] = "[sprite peg]\nink: a #00ff00\nart: \"\"\"\nA\nB\n\"\"\"\n"
                            "[sprite whirl]\nink: a #00ff00 swirl\nart: \"\"\"\nAAA\n\"\"\"\n"
                            "[sprite tinted]\nink: a #00ff00 cycle\nart: \"\"\"\nA\n\"\"\"\n";

static Content *content;
static Surface screen;
static Buffer text;

static int tear_down(void **state)
{
    (void)state;
    if (content)
        content_free(content);
    content = NULL;
    surface_free(&screen);
    buffer_free(&text);
    return 0;
}

static Stage stage_with(const char *passes)
{
    Buffer mod = {0};
    buffer_printf(&mod, "%s[effect trial]\nduration: 400\nimpact: 200\n%s\n", props, passes);
    tear_down(NULL);
    content = content_with(buffer_text(&mod));
    buffer_free(&mod);
    Id peg = id_of(content, KIND_SPRITE, "peg");
    return (Stage){.content = content,
                   .count = 3,
                   .figures = {{.sprite = peg, .feet = {1, HEIGHT}},
                               {.sprite = peg, .feet = {10, HEIGHT}, .faces_left = true},
                               {.sprite = peg, .feet = {14, HEIGHT}, .faces_left = true}}};
}

static Show trial(int caster, unsigned targets, int time_ms)
{
    return (Show){.effect = id_of(content, KIND_EFFECT, "trial"),
                  .caster = caster,
                  .targets = {targets},
                  .time_ms = time_ms};
}

static void draw_in(CanvasMode mode, const Stage *stage, Show show)
{
    surface_resize(&screen, WIDTH, HEIGHT);
    Canvas canvas = canvas_new(WIDTH, HEIGHT, mode, 1);
    stage_draw(&canvas, stage, &show, 1);
    canvas_show(&canvas, &screen, (Pos){0, 0});
    canvas_free(&canvas);
}

/* The stage's rows, with dots for blanks and a space between each. */
static const char *seen(const Stage *stage, Show show)
{
    draw_in(CANVAS_GLYPHS, stage, show);
    buffer_truncate(&text, 0);
    for (int i = 0; i < screen.width * screen.height; i++) {
        if (i && i % screen.width == 0)
            buffer_add_char(&text, ' ');
        buffer_add_char(&text, (char)(screen.cells[i].glyph == ' ' ? '.' : screen.cells[i].glyph));
    }
    return buffer_text(&text);
}

TEST(a_prop_flies_at_its_target_and_is_mirrored_on_the_way_back)
{
    Stage stage = stage_with("draw: prop 0..400 fire travel 0..100\nart: \"\"\"\n/->\n\"\"\"");
    assert_contains(seen(&stage, trial(LEFT, 1 << RIGHT, 200)), ".B.../->..B...B.");
    assert_contains(seen(&stage, trial(RIGHT, 1 << LEFT, 200)), ".B..<-\\...B...B.");
}

TEST(a_line_passes_behind_a_figure_or_in_front)
{
    Stage stage = stage_with("draw: line 0..400 fire behind");
    assert_contains(seen(&stage, trial(LEFT, 1 << FAR_RIGHT, 0)), "-----B---B.");
    stage = stage_with("draw: line 0..400 fire");
    assert_contains(seen(&stage, trial(LEFT, 1 << FAR_RIGHT, 0)), "-----------");
}

TEST(passes_run_on_every_target_in_turn)
{
    Stage stage = stage_with("alter: move 0..200 y -2 stagger 100");
    unsigned both = 1 << RIGHT | 1 << FAR_RIGHT;
    assert_memory_equal(seen(&stage, trial(LEFT, both, 50)), "..........A.....", WIDTH);
    assert_memory_equal(seen(&stage, trial(LEFT, both, 150)), "..........A...A.", WIDTH);
    assert_memory_equal(seen(&stage, trial(LEFT, both, 250)), "..............A.", WIDTH);
}

TEST(a_chain_starts_from_the_target_aimed_at)
{
    Stage stage = stage_with("draw: cloud 0..400 fire at first y -3 width 1 height 1 glyphs !");
    Show show = trial(LEFT, 1 << RIGHT | 1 << FAR_RIGHT, 0);
    assert_memory_equal(seen(&stage, show), "..........!.....", WIDTH);
    show.aimed = 1 << FAR_RIGHT;
    assert_memory_equal(seen(&stage, show), "..............!.", WIDTH);
}

TEST(a_missed_target_is_not_altered_but_hops_aside)
{
    Stage stage = stage_with("alter: move 0..200 y -2");
    Show show = trial(LEFT, 1 << RIGHT | 1 << FAR_RIGHT, 0);
    show.missed[0] = 1 << RIGHT;
    assert_memory_equal(seen(&stage, show), "..............A.", WIDTH);
    show.time_ms = 250;
    assert_string_equal(seen(&stage, show),
                        "................ ...............A .A............AB .B............B.");
}

TEST(each_landing_strikes_its_own_target_at_its_own_moment)
{
    Stage stage = stage_with("alter: move 200..300 y -2");
    Show show = trial(LEFT, 1 << RIGHT, 0);
    show.landings = 3;
    show.targets[2] = 1 << FAR_RIGHT;
    static const char *const tops[] = {"..........A.....", "..........A.....", "..............A."};
    for (int landing = 0; landing < 3; landing++) {
        show.time_ms = show_impact(content, &show, landing);
        assert_memory_equal(seen(&stage, show), tops[landing], WIDTH);
        show.time_ms--;
        assert_memory_equal(seen(&stage, show), "................", WIDTH);
    }
    assert_int_equal(show_duration(content, &show), show_impact(content, &show, 2) + 200);
}

TEST(fast_is_quicker_and_powerful_is_bigger)
{
    Stage stage = stage_with("draw: cloud 0..400 fire at roof width 4 height 1 rough 0 glyphs #");
    Show show = trial(LEFT, 1 << RIGHT, 0);
    assert_memory_equal(seen(&stage, show), "......####......", WIDTH);
    show.size = show.speed = 200;
    assert_memory_equal(seen(&stage, show), "....########....", WIDTH);
    assert_int_equal(show_duration(content, &show), 200);
    assert_int_equal(show_impact(content, &show, 0), 100);
    assert_int_equal(show_duration(content, &(Show){0}), 0);
}

TEST(a_pass_left_to_chance_comes_sometimes)
{
    Stage stage = stage_with("alter: fade 0..400 chance 25");
    Show show = trial(LEFT, 1 << RIGHT, 0);
    int hits = 0;
    for (show.seed = 0; show.seed < 400; show.seed++)
        hits += !strstr(seen(&stage, show), "A...A");
    assert_between(hits, 70, 130);
}

TEST(inks_swirl_and_cycle_with_the_clock)
{
    Stage stage = stage_with("");
    assert_false(stage_is_lively(&stage, CANVAS_GLYPHS));
    stage.figures[LEFT].sprite = id_of(content, KIND_SPRITE, "whirl");
    stage.figures[RIGHT].sprite = id_of(content, KIND_SPRITE, "tinted");
    assert_true(stage_is_lively(&stage, CANVAS_GLYPHS));
    seen(&stage, (Show){0});
    int glyph = surface_at(&screen, 1, 3)->glyph;
    assert_int_equal(surface_at(&screen, 10, 3)->fg, 0x00ff00);
    stage.clock_ms = 2000;
    seen(&stage, (Show){0});
    assert_int_not_equal(surface_at(&screen, 1, 3)->glyph, glyph);
    stage.clock_ms = 1600;
    seen(&stage, (Show){0});
    assert_int_equal(surface_at(&screen, 10, 3)->fg, 0x0000ff);
}

TEST(marks_loop_and_go_with_their_figure)
{
    Stage stage = stage_with("draw: cloud 0..200 fire at sky width 1 height 1 rough 0 glyphs !");
    stage.figures[LEFT].marks[1] = id_of(content, KIND_EFFECT, "trial");
    stage.clock_ms = 4100;
    assert_memory_equal(seen(&stage, (Show){0}), ".!..", 4);
    stage.clock_ms = 4300;
    assert_memory_equal(seen(&stage, (Show){0}), "....", 4);
    stage.clock_ms = 4100;
    stage.figures[LEFT].hidden = true;
    assert_null(strchr(seen(&stage, (Show){0}), '!'));
}

TEST(a_hit_flashes_and_knocks_back)
{
    Stage stage = stage_with("");
    stage.figures[RIGHT].flash_ms = 1;
    assert_contains(seen(&stage, (Show){0}), ".A.........A..A.");
    assert_int_equal(surface_at(&screen, 11, 2)->attrs, ATTR_REVERSE);
}

TEST(a_second_effect_strikes_just_after_the_first)
{
    Stage stage = stage_with("alter: move 200..300 y -2\n"
                             "[effect other]\nduration: 500\nimpact: 100\nalter: fade 100..200");
    Show show = trial(LEFT, 1 << RIGHT, 0);
    show.followers[0] = id_of(content, KIND_EFFECT, "other");
    show.time_ms = show_impact(content, &show, 0);
    assert_memory_equal(seen(&stage, show), "..........A.....", WIDTH);
    show.time_ms += 140;
    assert_contains(seen(&stage, show), ".A............A.");
    show.instead[1] = 1 << FAR_RIGHT;
    assert_contains(seen(&stage, show), ".A........A.....");
    assert_int_equal(show_duration(content, &show), 200 + 130 + 400);
}

static const char poses[] = "[pixels peg]\npaint: r #400000\npaint: g #004000\npaint: b #000040\n"
                            "paint: y #404000\npaint: c #004040\n"
                            "rest: \"\"\"\nr\nr\n\"\"\"\nbreathe: \"\"\"\nc\nc\n\"\"\"\n"
                            "cast: \"\"\"\ng\ng\n\"\"\"\nflinch: \"\"\"\nb\nb\n\"\"\"\n"
                            "fall: \"\"\"\ny\ny\n\"\"\"\n";

static Rgb color_at(const Stage *stage, Show show, int x)
{
    draw_in(CANVAS_FULL, stage, show);
    return surface_at(&screen, x, HEIGHT - 1)->bg;
}

TEST(pixel_figures_breathe_cast_flinch_and_fall)
{
    char passes[400];
    snprintf(passes, sizeof passes, "alter: pose 200..300 as flinch\n%s", poses);
    Stage stage = stage_with(passes);
    assert_int_equal(color_at(&stage, (Show){0}, 1), 0x400000);
    assert_int_equal(color_at(&stage, trial(LEFT, 1 << RIGHT, 100), 1), 0x004000);
    assert_int_equal(color_at(&stage, trial(LEFT, 1 << RIGHT, 250), 10), 0x000040);
    assert_int_equal(color_at(&stage, trial(LEFT, 1 << RIGHT, 390), 1), 0x400000);
    stage.clock_ms = 1000;
    assert_int_equal(color_at(&stage, (Show){0}, 1), 0x004040);
    stage.figures[LEFT].is_posed = true;
    stage.figures[LEFT].pose = POSE_FALL;
    assert_int_equal(color_at(&stage, (Show){0}, 1), 0x404000);
}

TEST(a_sprite_without_pixels_keeps_its_glyphs_among_them)
{
    Stage stage = stage_with("");
    draw_in(CANVAS_FULL, &stage, (Show){0});
    assert_int_equal(surface_at(&screen, 10, 2)->glyph, 'A');
    assert_int_equal(surface_at(&screen, 10, 3)->glyph, 'B');
}

TEST(faults_in_effects_are_named)
{
    static const char *const cases[][2] = {
        {"draw: sparks 0..900 fire", "'sparks 0..900' outlasts the effect"},
        {"draw: prop 0..100 fire art 2", "a prop shows picture 2 of 0"},
        {"draw: familiar 0..100 fire", "there is no familiar to draw"},
        {"draw: ring 0..100 fier", "did you mean 'fire'?"},
        {"draw: ring 0..100 fire glyphs \xc3\xa9", "not all ASCII"},
        {"impact: 700", "the impact comes after the end"},
        {"[material air]\ncolors:\nglyphs:", "this material is empty"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        buffer_truncate(&text, 0);
        buffer_printf(&text, "[effect bad]\n%s\n", cases[i][0]);
        assert_contains(faults_in(buffer_text(&text)), cases[i][1]);
    }
}

TEST(a_familiar_keeps_below_the_rows_that_are_left_for_words)
{
    Stage stage = stage_with("alter: shake 0..400");
    stage.figures[LEFT].familiar = id_of(content, KIND_SPRITE, "whirl");
    for (stage.clear_rows = 0; stage.clear_rows <= 1; stage.clear_rows++) {
        draw_in(CANVAS_GLYPHS, &stage, (Show){0});
        int drawn = 0;
        for (int x = 0; x < WIDTH; x++)
            drawn += surface_at(&screen, x, 0)->glyph != ' ';
        assert_int_equal(drawn, stage.clear_rows ? 0 : 3);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_familiar_keeps_below_the_rows_that_are_left_for_words),
        cmocka_unit_test(a_prop_flies_at_its_target_and_is_mirrored_on_the_way_back),
        cmocka_unit_test(a_line_passes_behind_a_figure_or_in_front),
        cmocka_unit_test(passes_run_on_every_target_in_turn),
        cmocka_unit_test(a_chain_starts_from_the_target_aimed_at),
        cmocka_unit_test(a_missed_target_is_not_altered_but_hops_aside),
        cmocka_unit_test(each_landing_strikes_its_own_target_at_its_own_moment),
        cmocka_unit_test(fast_is_quicker_and_powerful_is_bigger),
        cmocka_unit_test(a_pass_left_to_chance_comes_sometimes),
        cmocka_unit_test(inks_swirl_and_cycle_with_the_clock),
        cmocka_unit_test(marks_loop_and_go_with_their_figure),
        cmocka_unit_test(a_hit_flashes_and_knocks_back),
        cmocka_unit_test(a_second_effect_strikes_just_after_the_first),
        cmocka_unit_test(pixel_figures_breathe_cast_flinch_and_fall),
        cmocka_unit_test(a_sprite_without_pixels_keeps_its_glyphs_among_them),
        cmocka_unit_test(faults_in_effects_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, tear_down);
}
