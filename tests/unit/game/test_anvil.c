/* Anvils, and the spells that they forge. */
#include "battle/describe.h"
#include "battle/order.h"
#include "battle/rack.h"
#include "content/kinds/forge.h"
#include "game/anvil.h"
#include "game/run.h"
#include "support/builds.h"
#include "view/anvil.h"
#include "view/choice.h"
#include "view/defaults.h"

#include <ctype.h>

static Party *const party = &story.game.party;

TEST(an_anvil_forges_once_from_any_two_wizards_and_uses_both_spells_up)
{
    begin_at("anvil");
    assert_contains(story_refusal("choose 1"), "forge WIZARD");
    assert_contains(story_refusal("forge ilsa deluge spark"), "must know one of the two");
    assert_contains(story_refusal("forge ilsa brand brand"), "two different");
    assert_contains(story_refusal("forge ilsa brand ember"), "basic");
    assert_contains(story_refusal("forge ilsa brand meteor"), "nobody");
    story_play("leave");
    assert_contains(story_refusal("forge oru deluge spark"), "no anvil");
    story_play("move e");
    story_play("forge oru deluge spark");
    assert_true(knows(2, "deluge+spark"));
    assert_false(knows(1, "deluge") || knows(2, "spark"));
    assert_int_equal(story.game.world.map.sites[MAP_MAX_SITES - 1].kind, SITE_NONE);
    assert_string_equal(forged_interplay(story.content, id(KIND_SPELL, "deluge+spark")), "Arc");
    assert_null(forged_interplay(story.content, id(KIND_SPELL, "spark+deluge")));
}

TEST(only_a_rare_charm_forges_a_spell_again_and_only_once)
{
    begin_at("anvil");
    story_play("forge oru deluge spark");
    story_open("anvil");
    assert_contains(story_refusal("forge oru deluge+spark fork"), "again");
    wear("second-hammer");
    party_add_spell(party, 2, id(KIND_SPELL, "spark"));
    assert_contains(story_refusal("forge oru deluge+spark spark"), "twice");
    story_play("forge oru deluge+spark fork");
    assert_true(knows(2, "deluge+spark+fork") && !knows(2, "deluge+spark"));
    story_open("anvil");
    assert_contains(story_refusal("forge oru deluge+spark+fork charge"), "again");
}

static void begin_fight_with_a_forged_spell(const char *charm)
{
    begin_at("anvil");
    story_play("forge oru deluge spark");
    wear(charm);
    const Run run = {&story.game, story.content, NULL};
    combat_begin(&run, NO_ACTOR, id(KIND_PACK, "shield-wall"));
    for (int unit = 0; unit < UNIT_COUNT; unit++)
        story.game.battle.units[unit].life *= 50;
}

TEST(a_forged_spell_is_hot_for_two_rounds_after_a_cast_or_one_with_the_oil)
{
    for (int cooling = 1; cooling <= 2; cooling++) {
        begin_fight_with_a_forged_spell(cooling == 1 ? "quenching-oil" : "acorn");
        for (int round = 0; round < 4; round++) {
            static const DraftMemory blank;
            Drafter drafter = {&story.game, story.content, .memory = &blank};
            bool is_hot = round % (cooling + 1);
            const Spell *offered = spell_of(story.content, draft_default(&drafter, 2).order.spell);
            assert_int_equal(offered->parents.count, is_hot ? 0 : 2);
            assert_false(offered->basic);
            if (is_hot)
                assert_contains(story_refusal("cast oru deluge+spark"), "still hot");
            story_play(is_hot ? "guard oru" : "cast oru deluge+spark");
            story_play("guard ilsa");
            story_play("guard bram");
        }
    }
}

TEST(triple_leaves_a_forged_spell_hot_for_four_rounds)
{
    begin_fight_with_a_forged_spell("acorn");
    story_play("cast oru deluge+spark triple");
    story_play("guard ilsa");
    story_play("guard bram");
    FightView fight = game_fight(&story.game, story.content);
    assert_int_equal(spell_hot_rounds(&fight, 2, party->members[2].own[0]), 4);
}

TEST(the_party_casts_one_forged_spell_a_round)
{
    begin_fight_with_a_forged_spell("acorn");
    party_add_spell(party, 0, story.game.party.members[2].own[0]);
    static const DraftMemory blank;
    Drafter drafter = {&story.game, story.content, .memory = &blank};
    Draft offered = draft_default(&drafter, 2);
    assert_true(order_is_forged(story.content, &offered.order));

    story_play("cast ilsa deluge+spark");
    assert_contains(story_refusal("cast oru deluge+spark"), "one forged spell a round");
    offered = draft_default(&drafter, 2);
    assert_null(offered.refusal);
    assert_false(order_is_forged(story.content, &offered.order));
    story_play("guard oru");
    story_play("guard bram");
    story_play("cast oru deluge+spark");
}

TEST(with_a_fourth_peg_any_three_tokens_are_welded_and_the_other_is_kept)
{
    static const Element four[] = {ELEMENT_FIRE, ELEMENT_WATER, ELEMENT_LIGHTNING, ELEMENT_FIRE};
    static const struct {
        const char *order;
        Element kept;
    } welds[] = {{"weld ilsa", ELEMENT_FIRE},
                 {"weld ilsa prism", ELEMENT_FIRE},
                 {"weld ilsa plasma-lance 2", ELEMENT_WATER},
                 {"weld ilsa scald", ELEMENT_LIGHTNING}};
    for (int i = 0; i <= COUNT_OF(welds); i++) {
        begin_fight_with_a_forged_spell(i < COUNT_OF(welds) ? "fourth-peg" : "acorn");
        Battle *battle = &story.game.battle;
        for (int token = 0; token < COUNT_OF(four); token++)
            rack_push(&(Fight){battle, party, story.content, .luck = LUCK_MEAN}, four[token]);
        assert_contains(story_refusal("weld ilsa sunfall"), "do not make");
        if (i == COUNT_OF(welds)) {
            assert_int_equal(rack_count(battle->rack), RACK_SIZE);
            assert_contains(story_refusal("weld ilsa scald"), "do not make");
            break;
        }
        story_play(welds[i].order);
        story_play("guard bram");
        story_play("guard oru");
        assert_int_equal(rack_count(battle->rack), 1);
        assert_int_equal(battle->rack[0], welds[i].kept);
    }
}

static int damage_by(const Party *casters, int wizard, Id spell)
{
    Buffer text = {0};
    describe_for(&text, casters, story.content, wizard, KIND_SPELL, spell);
    int damage = (int)strtol(buffer_text(&text), NULL, 10);
    buffer_free(&text);
    return damage;
}

TEST(a_spell_of_each_wizard_s_glows_and_tempers_what_is_forged_from_it)
{
    Id glowed[WIZARD_MAX_SPELLS] = {0};
    for (int seed = 1; seed <= 40; seed++) {
        story_begin(builtin_content(), "mouth", "normal", seed);
        story_open("anvil");
        Id glowing = anvil_glowing(&story.game, story.content, 0);
        assert_true(party_knows(party, story.content, 0, glowing));
        ids_add(IDS(glowed), glowing);
        story_play("leave");
        story_play("move e");
        assert_int_equal(anvil_glowing(&story.game, story.content, 0), glowing);
        bool tempers = glowing == id(KIND_SPELL, "brand") ||
                       anvil_glowing(&story.game, story.content, 2) == id(KIND_SPELL, "spark");
        story_play("forge oru spark brand");
        assert_int_equal(damage_by(party, 2, id(KIND_SPELL, "spark+brand")), tempers ? 16 : 12);
        wear("second-hammer");
        story_open("anvil");
        story_play("forge oru spark+brand fork");
        assert_true(!tempers ||
                    party_temper(party, story.content, id(KIND_SPELL, "spark+brand+fork")));
    }
    assert_int_equal(ids_count(IDS(glowed)), 8);
}

TEST(a_wizard_keeps_a_spell_that_a_friend_with_the_same_tome_has_forged)
{
    begin_at("anvil");
    party_add_tome(party, 1, id(KIND_TOME, "embers"));
    story_play("forge ilsa brand pyrolysis");
    assert_true(knows(1, "brand") && !knows(0, "brand"));
}

TEST(every_pair_has_its_own_name_that_fits_a_menu)
{
    const Content *content = builtin_content();
    Id spells[KIND_MAX_BLOCKS];
    int count = 0;
    FOR_EACH_ID (tome, content, KIND_TOME) {
        FOR_EACH (spell, tome_of(content, tome)->spells)
            spells[count++] = *spell;
    }
    assert_true(count >= 48);
    for (int pair = 0; pair < count * count; pair++) {
        const Spell *first = spell_of(content, spells[pair / count]);
        const Spell *second = spell_of(content, spells[pair % count]);
        if (first == second)
            continue;
        assert_string_not_equal(first->adjective, second->adjective);
        assert_string_not_equal(first->noun, second->noun);
        const char *name = content_name(
            content, KIND_SPELL, spell_forge(content, spells[pair / count], spells[pair % count]));
        assert_between(strlen(name), 7, 20);
        assert_true(strchr(name, ' ') == strrchr(name, ' ') &&
                    isupper((unsigned char)strchr(name, ' ')[1]));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_anvil_forges_once_from_any_two_wizards_and_uses_both_spells_up),
        cmocka_unit_test(only_a_rare_charm_forges_a_spell_again_and_only_once),
        cmocka_unit_test(a_forged_spell_is_hot_for_two_rounds_after_a_cast_or_one_with_the_oil),
        cmocka_unit_test(triple_leaves_a_forged_spell_hot_for_four_rounds),
        cmocka_unit_test(the_party_casts_one_forged_spell_a_round),
        cmocka_unit_test(with_a_fourth_peg_any_three_tokens_are_welded_and_the_other_is_kept),
        cmocka_unit_test(a_spell_of_each_wizard_s_glows_and_tempers_what_is_forged_from_it),
        cmocka_unit_test(a_wizard_keeps_a_spell_that_a_friend_with_the_same_tome_has_forged),
        cmocka_unit_test(every_pair_has_its_own_name_that_fits_a_menu),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
