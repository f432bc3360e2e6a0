#include "content/kinds/ability.h"
#include "content/kinds/effect.h"
#include "content/kinds/sprite.h"
#include "content/reader/schema.h"
#include "support/check.h"
#include "support/data.h"

#include <ctype.h>
#include <stdio.h>

#define DOT "ink: a #102030\nart: \"\"\"\n #[\n\"\"\"\n"

static void assert_dot(const char *text)
{
    Content *content = content_with(text);
    const Sprite *dot = sprite_of(content, id_of(content, KIND_SPRITE, "dot"));
    assert_string_equal(dot->art.cells, " #[");
    assert_int_equal(dot->inks.count, 1);
    assert_int_equal(dot->inks.items[0].color, 0x102030);
    content_free(content);
}

TEST(the_built_in_data_has_no_faults)
{
    assert_string_equal(faults_in(""), "");
}

TEST(every_block_is_found_by_its_name_in_any_case_among_those_that_a_mod_adds)
{
    Content *content = content_with("[sprite zzz]\n" DOT "[sprite 0]\n" DOT "[sprite m-]\n" DOT);
    for (Kind kind = 1; kind < KIND_COUNT; kind++) {
        FOR_EACH_BLOCK (id, content, kind) {
            char name[ID_MAX_LENGTH + 2];
            int length = snprintf(name, sizeof name - 1, "%s", content_id(content, kind, id));
            name[0] = (char)toupper((unsigned char)name[0]);
            assert_int_equal(content_find(content, kind, name), id);
            assert_int_equal(content_block(content, kind, id)->number, id);
            memcpy(name + length, "\xe9", 2);
            assert_int_equal(content_find(content, kind, name), 0);
        }
    }
    content_free(content);
}

TEST(files_as_people_save_them_read_like_clean_ones)
{
    assert_dot("[sprite dot]\n" DOT);
    assert_dot("\xef\xbb\xbf[ Sprite  DOT ]  \r\n\r\n\tINK :\ta\t#102030  # grey\r\n"
               "Art: \"\"\" \r\n #[  \r\n\"\"\"");
    assert_dot("[sprite\xc2\xa0"
               "dot]\n\xc2\xa0ink:\xc2\xa0"
               "a\xe2\x80\x8b #102030\nart: \"\"\"\n\xc2\xa0#[\n\"\"\"\n");
    assert_dot("[sprite dot]\rink: a 102030\rart: \"\"\"\r #[\r\"\"\"\r");
}

TEST(a_block_takes_what_it_is_like_and_replaces_whole_lists)
{
    assert_dot("[sprite dot]\nlike: old\nink: a #102030\n[sprite old]\nink: b #ffffff\n" DOT);
    assert_contains(faults_in("[sprite a]\nlike: b\n[sprite b]\nlike: a\n"), "goes in a circle");
}

TEST(a_mod_replaces_a_block_in_place)
{
    Content *content = content_with("[sprite ilsa]\n" DOT);
    Id id = id_of(content, KIND_SPRITE, "ilsa");
    assert_int_equal(id, id_of(builtin_content(), KIND_SPRITE, "ilsa"));
    assert_int_equal(sprite_of(content, id)->art.width, 3);
    assert_true(content_rules_hash(content) == content_rules_hash(builtin_content()));
    content_free(content);
}

TEST(a_block_that_is_like_its_own_id_changes_single_keys)
{
    const Content *plain = builtin_content();
    Id id = id_of(plain, KIND_SPELL, "pyrolysis");
    const Spell *was = spell_of(plain, id);
    Content *content =
        content_with("[spell pyrolysis]\nlike: pyrolysis\ncost: 77\ndo+: mana 1 to self\n");
    const Spell *spell = spell_of(content, id);
    assert_int_equal(spell->cost, 77);
    assert_string_equal(spell->ability.name, "Pyrolysis");
    assert_int_equal(spell->ability.verbs.count, was->ability.verbs.count + 1);
    assert_int_equal(spell->ability.verbs.items[0].amount, was->ability.verbs.items[0].amount);
    content_free(content);
    assert_contains(faults_in("[spell new]\nlike: new\n"), "no earlier spell 'new' to change");
    assert_contains(faults_in("[spell ember]\nlike: ember\ncost+: 1\n"), "'cost' is not a list");
}

TEST(an_id_that_a_block_once_had_still_finds_it)
{
    Content *content =
        content_with("[sprite dot]\nwas: spot, Speck # both\n" DOT "[sprite copy]\nlike: spot\n");
    Id dot = id_of(content, KIND_SPRITE, "dot");
    assert_int_equal(content_find(content, KIND_SPRITE, "speck"), dot);
    assert_string_equal(sprite_of(content, id_of(content, KIND_SPRITE, "copy"))->art.cells, " #[");
    assert_int_equal(content_find(content, KIND_SPELL, "spot"), 0);
    content_free(content);
    assert_contains(faults_in("[sprite dot]\nwas: ilsa\n" DOT), ":2: 'ilsa' is still the id of");
}

TEST(a_retired_block_is_found_by_id_and_left_out_of_lists)
{
    Content *content =
        content_with("[spell ember]\nlike: ember\nretired: true\n[spell cinder]\nlike: ember\n");
    Id ember = id_of(content, KIND_SPELL, "ember"), last = 0;
    FOR_EACH_ID (id, content, KIND_SPELL) {
        assert_int_not_equal(id, ember);
        last = id;
    }
    assert_string_equal(content_id(content, KIND_SPELL, last), "cinder");
    assert_string_equal(content_name(content, KIND_SPELL, ember), "Ember");
    content_free(content);
}

TEST(advice_names_only_what_is_near_and_lists_what_is_short)
{
    assert_contains(faults_in("[enemy a]\nlike: bandit\nleader: sure\n"),
                    "'leader' cannot be 'sure'; choose from no or yes\n");
    assert_contains(faults_in("[spell a]\nlike: ember\nelement: watre\n"),
                    "did you mean 'water'? Choose from none, fire, water or lightning\n");
    assert_contains(faults_in("[spell a]\nlike: xylophone\n"),
                    "no spell 'xylophone'; see 'spellweld data list spell'\n");
}

TEST(a_wrong_name_under_any_key_is_a_fault_in_the_mod_s_own_file)
{
    for (Kind kind = 1; kind < KIND_COUNT; kind++) {
        Buffer mod = {0};
        buffer_printf(&mod, "[%s probe]\n", kind_name(kind));
        for (const Key *key = kind_spec(kind)->keys; key->name; key++)
            buffer_printf(&mod, "%s: xylophone\n", key->name);
        buffer_add(&mod, "no colon\n");
        const char *faults = faults_in(mod.bytes);
        assert_contains(faults, "test.txt:");
        assert_null(strstr(faults, "data/"));
        buffer_free(&mod);
    }
    assert_contains(faults_in("[spell a]\nlike: ember\neffect: slagg\n"),
                    "test.txt:3: there is no effect 'slagg'; did you mean 'slag'?");
}

TEST(all_faults_are_reported_with_place_and_remedy)
{
    const char *faults = faults_in("[sprit a]\n[sprite b]\nimk: a #000000\nink: a red swril\n"
                                   "no colon\n[sprite b2\n[sprite c]\nlike: ilza\n");
    assert_contains(faults, "test.txt:1: unknown kind of block 'sprit'; did you mean 'sprite'?");
    assert_contains(faults, "test.txt:2: sprite 'b' has no 'art'");
    assert_contains(faults, "test.txt:3: a sprite has no key 'imk'; did you mean 'ink'?");
    assert_contains(faults, "test.txt:4: 'red' is not a colour");
    assert_contains(faults, "test.txt:4: unexpected 'swril'; did you mean 'swirl'?");
    assert_contains(faults, "test.txt:5: this is not a 'key: value' line");
    assert_contains(faults, "test.txt:6: this is not a heading");
    assert_contains(faults, "test.txt:8: there is no sprite 'ilza'; did you mean 'ilsa'?");
}

TEST(text_that_is_not_clean_names_its_cause)
{
    assert_contains(faults_in("# caf\xe9\n"), "test.txt:1: this is not UTF-8");
    assert_contains(faults_in("[sprite a]\nink: \033[2J\n"), "control character");
    assert_null(strchr(faults_in("[sprite a]\nink: a \033[2J\n"), '\033'));
    assert_contains(faults_in("[sprite a]\nart: \"\"\"\n\t#\n\"\"\"\n"), ":3: column 1");
    assert_contains(faults_in("[sprite a]\nart: \"\"\"\n#\n"), ":2: this picture never ends");
    assert_contains(faults_in("[sprite a]\n" DOT "[sprite A]\n" DOT), "already defined");
}

TEST(art_read_on_demand_is_what_a_full_reading_gives)
{
    const Content *whole = builtin_content();
    Buffer faults = {0};
    Content *content = content_load(NULL, PART_RULES, &faults);
    assert_true(content_rules_hash(content) == content_rules_hash(whole));
    FOR_EACH_ID (id, whole, KIND_SPRITE) {
        const Sprite *wanted = sprite_of(whole, id), *found = sprite_of(content, id);
        assert_string_equal(found->art.cells, wanted->art.cells);
        assert_int_equal(found->inks.count, wanted->inks.count);
        assert_int_equal(found->inks.items[0].color, wanted->inks.items[0].color);
    }
    FOR_EACH_ID (id, whole, KIND_EFFECT)
        assert_int_equal(effect_of(content, id)->draws.count, effect_of(whole, id)->draws.count);
    assert_true(content_rules_hash(content) == content_rules_hash(whole));
    content_free(content);
}

TEST(rules_read_on_demand_in_any_order_are_what_a_full_reading_gives)
{
    const Content *whole = builtin_content();
    Buffer faults = {0};
    Content *content = content_load(NULL, PART_RULES, &faults);
    assert_false(block_at(content, KIND_PACK, 1)->is_read);
    for (Kind kind = KIND_COUNT - 1; kind; kind--) {
        for (Id id = content->tables[kind].count; id; id--)
            assert_int_equal(content_is_retired(content, kind, id),
                             content_is_retired(whole, kind, id));
    }
    assert_true(content_rules_hash(content) == content_rules_hash(whole));
    content_free(content);
}

TEST(all_art_is_read_on_demand_and_no_music)
{
    for (Kind kind = 1; kind < KIND_COUNT; kind++) {
        if (kind_spec(kind)->part != PART_RULES)
            assert_int_equal(kind_is_read_on_demand(kind), kind_spec(kind)->part == PART_ART);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_built_in_data_has_no_faults),
        cmocka_unit_test(every_block_is_found_by_its_name_in_any_case_among_those_that_a_mod_adds),
        cmocka_unit_test(files_as_people_save_them_read_like_clean_ones),
        cmocka_unit_test(a_block_takes_what_it_is_like_and_replaces_whole_lists),
        cmocka_unit_test(a_mod_replaces_a_block_in_place),
        cmocka_unit_test(a_block_that_is_like_its_own_id_changes_single_keys),
        cmocka_unit_test(an_id_that_a_block_once_had_still_finds_it),
        cmocka_unit_test(a_retired_block_is_found_by_id_and_left_out_of_lists),
        cmocka_unit_test(advice_names_only_what_is_near_and_lists_what_is_short),
        cmocka_unit_test(a_wrong_name_under_any_key_is_a_fault_in_the_mod_s_own_file),
        cmocka_unit_test(all_faults_are_reported_with_place_and_remedy),
        cmocka_unit_test(text_that_is_not_clean_names_its_cause),
        cmocka_unit_test(art_read_on_demand_is_what_a_full_reading_gives),
        cmocka_unit_test(rules_read_on_demand_in_any_order_are_what_a_full_reading_gives),
        cmocka_unit_test(all_art_is_read_on_demand_and_no_music),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
