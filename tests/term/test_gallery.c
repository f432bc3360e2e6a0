/* The effects gallery on a real terminal, and what each spell costs on the wire. */
#include "content/kinds/ability.h"
#include "fx/troupe.h"
#include "support/check.h"
#include "support/data.h"
#include "support/pty.h"

#include <stdio.h>

enum { MEDIAN_BYTES = 12000, WORST_BYTES = 40000 };

static void expect_frame(Pty *pty, int frame)
{
    char text[32];
    snprintf(text, sizeof text, "Frame %d of", frame);
    pty_expect(pty, text);
}

TEST(steps_both_ways_and_changes_the_casting)
{
    Pty *pty = pty_open("exec spellweld fx hasten --anim off");
    expect_frame(pty, 1);
    pty_type(pty, "lll");
    pty_expect(pty, "at 120 ms");
    pty_type(pty, "h");
    pty_expect(pty, "at 80 ms");
    pty_expect(pty, "the left");
    pty_type(pty, "r");
    pty_expect(pty, "the right");
    pty_type(pty, "t");
    pty_expect(pty, content_name(builtin_content(), KIND_STYLE, 2));
    pty_type(pty, "\033");
    assert_int_equal(pty_wait(pty), 0);
    assert_true(pty_is_restored(pty));
    pty_close(pty);
}

TEST(plays_by_itself_until_paused)
{
    Pty *pty = pty_open("exec spellweld fx death-machine");
    pty_expect(pty, "playing");
    pty_expect_gone(pty, "(o=o=o");
    pty_expect(pty, "(o=o=o");
    pty_type(pty, " ");
    pty_expect(pty, "paused");
    pty_close(pty);
}

/* Stepping drops no frame, however busy the machine, but the frame counter is counted too. */
static int bytes_of(const Content *content, Id effect)
{
    Troupe troupe = troupe_assemble(content, (Rect){0}, &(Billing){.effect = effect});
    int frames = troupe_frame_count(&troupe);
    Pty *pty = pty_open("exec spellweld fx %s --anim off --color 256",
                        content_id(content, KIND_EFFECT, effect));
    expect_frame(pty, 1);
    pty_type(pty, "h");
    expect_frame(pty, frames);
    buffer_truncate(&pty->output, 0);
    for (int frame = 1; frame <= frames; frame++) {
        pty_type(pty, "l");
        expect_frame(pty, frame);
    }
    int bytes = (int)pty->output.length;
    pty_close(pty);
    return bytes;
}

static int compare_ints(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

TEST(spells_and_welds_keep_to_the_byte_budget)
{
    static int bytes[KIND_MAX_BLOCKS];
    const Content *content = builtin_content();
    int count = 0;
    FOR_EACH_ID (id, content, KIND_SPELL) {
        bytes[count] = bytes_of(content, spell_of(content, id)->ability.effect);
        if (bytes[count++] > WORST_BYTES)
            fail_msg("%s sends %d bytes", content_id(content, KIND_SPELL, id), bytes[count - 1]);
    }
    qsort(bytes, count, sizeof *bytes, compare_ints);
    print_message("median %d bytes, worst %d\n", bytes[count / 2], bytes[count - 1]);
    assert_between(bytes[count / 2], 1000, MEDIAN_BYTES);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(steps_both_ways_and_changes_the_casting),
        cmocka_unit_test(plays_by_itself_until_paused),
        cmocka_unit_test(spells_and_welds_keep_to_the_byte_budget),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
