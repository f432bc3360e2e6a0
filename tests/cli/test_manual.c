/* Keeps the manual in step with the program. */
#include "cli/cli.h"
#include "content/kinds/creature.h"
#include "content/kinds/style.h"
#include "content/reader/schema.h"
#include "support/check.h"
#include "support/data.h"
#include "support/program.h"
#include "ui/keys.h"

#include <stdarg.h>
#include <stdio.h>

static Buffer page, missing;

static void open_page(const char *name)
{
    buffer_truncate(&page, 0);
    buffer_truncate(&missing, 0);
    buffer_add(&page, shell("sed 's/\\\\&//g' \"$REPO/man/%s\"", name)->out);
    assert_true(page.length > 1000);
}

PRINTF_LIKE(1) static void expect_text(const char *format, ...)
{
    char text[200];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    if (!strstr(buffer_text(&page), text))
        buffer_printf(&missing, "%s\n", text);
}

/* As a word of its own, on a line of markup, so that ordinary prose does not count. */
static void expect_word(const char *word)
{
    const char *text = buffer_text(&page);
    for (const char *at = text; (at = strstr(at, word)); at++) {
        const char *line = at;
        while (line > text && line[-1] != '\n')
            line--;
        if (*line == '.' && at[-1] == ' ' && strchr(" ,\n", at[strlen(word)]))
            return;
    }
    buffer_printf(&missing, "%s\n", word);
}

static void expect_keys(const Key *keys)
{
    for (const Key *key = keys; key && key->name; key++) {
        if (!(key->flags & IS_BARE))
            expect_word(key->name);
        bool has_names = key->type == VALUE_NAME || key->type == VALUE_NAMES;
        for (int i = 0; has_names && key->names[i]; i++)
            expect_word(key->names[i]);
        for (const Phrase *phrase = key->phrases; key->type == VALUE_PHRASE && phrase->name;
             phrase++) {
            expect_word(phrase->name);
            expect_keys(phrase->args);
        }
        expect_keys(key->args);
    }
}

TEST(every_kind_key_verb_and_name_of_the_data_is_documented)
{
    open_page("spellweld-data.5");
    for (Kind kind = 1; kind < KIND_COUNT; kind++) {
        expect_word(kind_name(kind));
        expect_keys(kind_spec(kind)->keys);
    }
    assert_string_equal(buffer_text(&missing), "");
}

TEST(every_option_and_command_is_documented)
{
    open_page("spellweld.6");
#define EXPECT_OPTION(constant, name, argument, help) expect_word("-" name);
    OPTIONS(EXPECT_OPTION)
    const char *commands =
        shell("spellweld --help | sed -n '/^Commands/,/^$/s/^  \\([a-z]*\\) .*/\\1/p'")->out;
    assert_contains(commands, "sim\n");
    for (; *commands; commands += strcspn(commands, "\n") + 1)
        expect_text(".It Cm %.*s ", (int)strcspn(commands, "\n"), commands);
    assert_string_equal(buffer_text(&missing), "");
}

TEST(the_table_of_keys_is_the_real_one)
{
    open_page("spellweld.6");
#define EXPECT_ACTION(constant, name, places, keys, help) \
    expect_text(".It Cm %s Ta %s Ta %s\n", name, keys, help);
    ACTIONS(EXPECT_ACTION)
    assert_string_equal(buffer_text(&missing), "");
}

TEST(the_names_and_numbers_of_battle_are_the_real_ones)
{
    const Content *content = builtin_content();
    open_page("spellweld.6");
    FOR_EACH_ID (id, content, KIND_STYLE)
        expect_word(content_id(content, KIND_STYLE, id));
    FOR_EACH_ID (id, content, KIND_WIZARD)
        expect_word(content_id(content, KIND_WIZARD, id));
    const Rules *rules = rules_of(content);
    expect_text("A blow %s, and does", rules->roll ? "varies" : "never varies");
    expect_text("fury rises from round %d.", rules->fury_round);
    expect_text("until round %d,", rules->boss_fury_round);
    expect_text("heal only %s of", rules->wounds == 67 ? "a third" : "some other share");
    assert_string_equal(buffer_text(&missing), "");
}

TEST(the_examples_run)
{
    const Result *result =
        shell("sed -n '/^.Sh EXAMPLES/,$p' \"$REPO/man/spellweld.6\" | "
              "sed -n '/^.Bd/,/^.Ed/{/^[.]/d;s/\\\\e$/\\\\/;p;}' >examples.sh; sh -e examples.sh");
    assert_string_equal(result->err, "");
    assert_int_equal(result->status, 0);
    assert_contains(result->out, "greedy won");
    assert_contains(result->out, "No faults");
    result = shell("mkdir sleet; sed -n '/^# A comment/,/^.Ed/{/^[.]/d;p;}' "
                   "\"$REPO/man/spellweld-data.5\" >sleet/a.txt; "
                   "spellweld data list spells --data sleet");
    assert_contains(result->out, "Sleet");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_key_verb_and_name_of_the_data_is_documented),
        cmocka_unit_test(every_option_and_command_is_documented),
        cmocka_unit_test(the_table_of_keys_is_the_real_one),
        cmocka_unit_test(the_names_and_numbers_of_battle_are_the_real_ones),
        cmocka_unit_test(the_examples_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
