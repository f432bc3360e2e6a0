#include "content/kinds/sprite.h"
#include "support/check.h"
#include "support/data.h"

#include <string.h>

#define PICTURE(key, rows) key ": \"\"\"\n" rows "\"\"\"\n"
#define PAINTS "paint: A #c86432\npaint: e #000000 lid a\n"
#define IMP "[pixels imp]\n" PAINTS "waist: 2\n" PICTURE("rest", ".A.\neAa\nAAa\nA.a\n")
#define SPRITE(id) "[sprite " id "]\nink: a #102030\n" PICTURE("art", "#\n")

/* The pose's letters with its overhang, a row to a line. */
static void assert_pose(const char *text, Pose pose, const char *expected)
{
    Content *content = content_with(text);
    const Pixels *imp = pixels_of(content, id_of(content, KIND_PIXELS, "imp"));
    Buffer rows = {0};
    for (int y = 0; y < imp->height; y++) {
        for (int x = -POSE_OVERHANG; x < imp->width + POSE_OVERHANG; x++) {
            const Paint *paint = pixels_paint_at(imp, pose, x, y);
            buffer_printf(&rows, "%c", paint ? paint->letter : '.');
        }
        buffer_add(&rows, "\n");
    }
    assert_string_equal(buffer_text(&rows), expected);
    buffer_free(&rows);
    content_free(content);
}

TEST(poses_that_nobody_drew_are_made_from_the_rest)
{
    assert_pose(IMP, POSE_REST, "..A..\n.eAa.\n.AAa.\n.A.a.\n");
    assert_pose(IMP, POSE_BLINK, "..A..\n.aAa.\n.AAa.\n.A.a.\n");
    assert_pose(IMP, POSE_BREATHE, ".....\n..A..\n.eAa.\n.A.a.\n");
    assert_pose(IMP "still: yes\n", POSE_BREATHE, "..A..\n.eAa.\n.AAa.\n.A.a.\n");
    assert_pose(IMP, POSE_CAST, ".A...\neAa..\n.AAa.\n.A.a.\n");
    assert_pose(IMP "faces: right\n", POSE_CAST, "...A.\n..eAa\n.AAa.\n.A.a.\n");
    assert_pose(IMP, POSE_FLINCH, "...A.\n..aAa\n.AAa.\n.A.a.\n");
    assert_pose(IMP, POSE_FALL, ".....\n..A..\n.AAa.\n.A.a.\n");
}

TEST(a_drawn_pose_holds_only_what_changes)
{
    assert_pose(IMP PICTURE("cast", "A\n\n.\n"), POSE_CAST, ".AA..\n.eAa.\n..Aa.\n.A.a.\n");
}

TEST(a_palette_swap_changes_a_paint_and_its_shade)
{
    Content *content = content_with(IMP "[pixels blue]\nlike: imp\npaint: A #0000c8 glow\n"
                                        "paint: e #ffffff\n");
    const Pixels *blue = pixels_of(content, id_of(content, KIND_PIXELS, "blue"));
    assert_int_equal(pixels_paint_at(blue, POSE_REST, 1, 1)->color, 0x0000c8);
    assert_int_equal(pixels_paint_at(blue, POSE_REST, 2, 1)->color, 0x000098);
    assert_true(pixels_paint_at(blue, POSE_REST, 2, 1)->glow);
    content_free(content);
}

TEST(the_first_part_that_holds_a_pixel_has_it)
{
    Content *content = content_with(IMP "part: 1..3 1..2\npart: 1 1..4\n");
    const Pixels *imp = pixels_of(content, id_of(content, KIND_PIXELS, "imp"));
    assert_int_equal(pixels_part_at(imp, 0, 1), 1);
    assert_int_equal(pixels_part_at(imp, 0, 2), 2);
    assert_int_equal(pixels_part_at(imp, 1, 2), 0);
    content_free(content);
}

TEST(a_sprite_that_a_mod_redraws_loses_the_built_in_pixels)
{
    Content *content = content_with(SPRITE("ilsa") SPRITE("imp") IMP);
    assert_null(sprite_pixels(content, id_of(content, KIND_SPRITE, "ilsa")));
    assert_non_null(sprite_pixels(content, id_of(content, KIND_SPRITE, "imp")));
    assert_non_null(sprite_pixels(content, id_of(content, KIND_SPRITE, "spider")));
    content_free(content);
}

TEST(every_built_in_figure_has_pixels)
{
    const Content *content = builtin_content();
    FOR_EACH_ID (id, content, KIND_SPRITE) {
        const char *name = content_id(content, KIND_SPRITE, id);
        if (!strstr(name, "backdrop-") && !strstr(name, "title-") && !sprite_pixels(content, id))
            fail_msg("sprite '%s' has no pixels", name);
    }
}

TEST(faults_name_their_cause)
{
    assert_non_null(strstr(faults_in(IMP PICTURE("cast", "\n Z\n")), "row 2 of 'cast' uses 'Z'"));
    assert_non_null(strstr(faults_in(IMP PICTURE("fall", "AAAA\n")), "'fall' is larger"));
    assert_non_null(strstr(faults_in(IMP "paint: . #ffffff\n"), "stands for no paint"));
    assert_non_null(strstr(faults_in(IMP "paint: k #ffffff lid z\n"), "the lid 'z'"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(poses_that_nobody_drew_are_made_from_the_rest),
        cmocka_unit_test(a_drawn_pose_holds_only_what_changes),
        cmocka_unit_test(a_palette_swap_changes_a_paint_and_its_shade),
        cmocka_unit_test(the_first_part_that_holds_a_pixel_has_it),
        cmocka_unit_test(a_sprite_that_a_mod_redraws_loses_the_built_in_pixels),
        cmocka_unit_test(every_built_in_figure_has_pixels),
        cmocka_unit_test(faults_name_their_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
