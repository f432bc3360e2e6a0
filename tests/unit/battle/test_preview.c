#include "base/text.h"
#include "battle/action.h"
#include "battle/describe.h"
#include "battle/order.h"
#include "battle/preview.h"
#include "content/kinds/forge.h"
#include "support/check.h"
#include "support/data.h"
#include "support/ring.h"

#include <stdio.h>

enum { FOE = FIRST_ENEMY };

TEST(the_hit_chance_shown_is_the_one_rolled)
{
    Ring *ring = ring_open(
        "[spell dart]\nname: Dart\naccuracy: 90\ndo: damage 1\n"
        "[enemy foe]\nlike: dummy\nlife: 9999\nevasion: 30\n[pack test]\nname: t\nmembers: foe\n",
        (Encounter){0});
    Order order = {ORDER_CAST, id_of(ring->content, KIND_SPELL, "dart"), PLAIN_STYLE,
                   .target = FOE};
    Preview preview;
    battle_preview(&ring->view, 0, &order, &preview);
    assert_int_equal(preview.units[FOE].chance, 60);
    for (int i = 0; i < 5000; i++)
        action_play(&ring->fight, 0, &order);
    assert_between(9999 - ring_life(ring, FOE), 2880, 3120);
}

TEST(a_preview_shows_the_reaction_that_an_ally_sets_up)
{
    Ring *ring = ring_open("[spell soak]\nname: Soak\ndo: inflict wet at 50\n"
                           "[pack test]\nname: t\nmembers: dummy dummy\n",
                           (Encounter){0});
    ring_cast(ring, 0, "soak", "normal", FOE);
    Order order = {ORDER_CAST, id_of(ring->content, KIND_SPELL, "bolt"), PLAIN_STYLE,
                   .target = FOE};
    Preview preview;
    battle_preview(&ring->view, 1, &order, &preview);
    assert_string_equal(content_id(ring->content, KIND_REACTION, preview.units[FOE].reaction),
                        "arc");
    assert_int_equal(preview.units[FOE].damage.low, 20);
    assert_true(preview.units[FOE].damage.high > 20);
    order.style = id_of(ring->content, KIND_STYLE, "fast");
    battle_preview(&ring->view, 1, &order, &preview);
    assert_int_equal(preview.units[FOE].reaction, 0);
}

TEST(an_intent_s_preview_counts_a_guard)
{
    Ring *ring = ring_open("[pack test]\nname: t\nmembers: dummy\n", (Encounter){0});
    Preview preview;
    battle_give_order(&ring->battle, 0, (Order){.kind = ORDER_GUARD});
    battle_preview(&ring->view, FOE, &ring->battle.units[FOE].order, &preview);
    assert_int_equal(preview.units[0].damage.high, 5);
}

TEST(a_status_that_spreads_shows_its_own_chance_and_interrupts_nobody)
{
    Ring *ring = ring_open(
        "[spell soak]\nname: Soak\ndo: inflict wet at 80%\ndo: inflict wet at 30% to others\n"
        "[move slam]\nlike: poke\ntiming: wind-up\n[enemy foe]\nlike: dummy\nmove: slam\n"
        "[pack test]\nname: t\nmembers: foe foe\n",
        (Encounter){0});
    Order order = {ORDER_CAST, id_of(ring->content, KIND_SPELL, "soak"),
                   id_of(ring->content, KIND_STYLE, "fast"), .target = FOE};
    Preview preview;
    battle_preview(&ring->view, 0, &order, &preview);
    assert_int_equal(preview.units[FOE].statuses[0].chance, 80);
    assert_int_equal(preview.units[FOE + 1].statuses[0].chance, 30);
    assert_true(preview.units[FOE].interrupts);
    assert_false(preview.units[FOE + 1].interrupts);
}

static Preview preview_of(Ring *ring, int wizard, const char *spell, const char *style, int target)
{
    Order order = {ORDER_CAST, id_of(ring->content, KIND_SPELL, spell),
                   id_of(ring->content, KIND_STYLE, style), .target = target};
    Preview preview;
    battle_preview(&ring->view, wizard, &order, &preview);
    return preview;
}

TEST(a_preview_counts_what_the_enemy_has_announced)
{
    Ring *ring = ring_open("[move duck]\nname: Duck\ntarget: self\ndo: grant guard\n"
                           "[enemy foe]\nlike: dummy\nmove: duck\n"
                           "[pack test]\nname: t\nmembers: foe\n",
                           (Encounter){0});
    assert_int_equal(preview_of(ring, 0, "bolt", "normal", FOE).units[FOE].damage.low, 20);
    assert_int_equal(preview_of(ring, 2, "bolt", "normal", FOE).units[FOE].damage.high, 10);
}

TEST(scattered_hits_are_counted_as_they_will_be_rolled)
{
    Ring *ring = ring_open("[spell hail]\nname: H\ntarget: enemies\naccuracy: 200\n"
                           "do: damage 5 times 3 to random\n"
                           "[status swift]\nname: swift\nmark: s\nperk: casts 1 style triple\n"
                           "[pack test]\nname: t\nmembers: dummy dummy\n",
                           (Encounter){0});
    condition_add(&ring->fight, 0, id_of(ring->content, KIND_STATUS, "swift"), 3, 0, 100);
    Preview preview = preview_of(ring, 0, "hail", "triple", FOE);
    assert_int_equal(preview.scattered, 12);
    assert_int_equal(preview.units[FOE + 1].hits, 6);
    assert_int_equal(preview.units[FOE + 1].least_hits, 6);
}

TEST(an_intent_that_will_be_stopped_does_nothing)
{
    Ring *ring = ring_open("[move slam]\nlike: poke\ntiming: wind-up\n"
                           "[enemy foe]\nlike: dummy\nmove: slam at weakest\n"
                           "[pack test]\nname: t\nmembers: foe\n",
                           (Encounter){0});
    ring_cast(ring, 0, "bolt", "fast", FOE);
    Preview preview;
    battle_preview(&ring->view, FOE, &ring->battle.units[FOE].order, &preview);
    assert_int_equal(preview.stopped, ODDS_SURELY);
    assert_int_equal(preview.units[0].hits, 0);
}

TEST(wounds_show_in_a_heal_s_preview)
{
    Ring *ring = ring_open("[pack test]\nname: t\nmembers: dummy\n", (Encounter){0});
    ring->battle.units[1].life = 60;
    ring->battle.units[1].ceiling = 65;
    UnitPreview on = preview_of(ring, 0, "salve", "normal", 1).units[1];
    assert_int_equal(on.healing.high, 5);
    assert_true(on.held_back);
}

TEST(an_item_does_what_it_says_in_any_hands)
{
    Ring *ring = ring_open("[item flask]\nname: F\ntarget: ally\nprice: 1\ndo: heal 20\n"
                           "[charm balm]\nname: B\nperk: magic 30\nperk: healing 50\n"
                           "[pack test]\nname: t\nmembers: dummy\n",
                           (Encounter){0});
    Id flask = id_of(ring->content, KIND_ITEM, "flask");
    ring->party.level = 6;
    party_add_charm(&ring->party, id_of(ring->content, KIND_CHARM, "balm"));
    for (int member = 0; member < PARTY_SIZE; member++) {
        Buffer text = {0};
        describe_for(&text, &ring->party, ring->content, member, KIND_ITEM, flask);
        assert_string_equal(text.bytes, "Heals one ally by 30.");
        buffer_free(&text);
        party_add_item(&ring->party, flask);
        ring->party.members[member].life = ring->battle.units[member].life = 1;
        assert_true(party_use_item(&ring->party, ring->content, member, flask, NULL));
        assert_int_equal(ring->party.members[member].life, 31);
        action_play(&ring->fight, member, &(Order){ORDER_USE, .item = flask, .target = member});
        assert_int_equal(ring_life(ring, member), 31);
    }
}

TEST(a_status_too_many_pushes_another_out)
{
    Buffer mod = {0};
    for (int i = 0; i <= UNIT_MAX_CONDITIONS; i++)
        buffer_printf(&mod, "[status s%d]\nname: s\nmark: s\n", i);
    buffer_add(&mod, "[pack test]\nname: t\nmembers: dummy\n");
    Ring *ring = ring_open(mod.bytes, (Encounter){0});
    buffer_free(&mod);
    Id first = id_of(ring->content, KIND_STATUS, "s0");
    for (int i = 0; i <= UNIT_MAX_CONDITIONS; i++)
        condition_add(&ring->fight, 0, first + i, i == 4 ? 1 : 5, 0, 100);
    assert_non_null(unit_condition(&ring->battle.units[0], first + UNIT_MAX_CONDITIONS));
    assert_int_equal(events_find(&ring->events, EVENT_STATUS_LOST)->subject, first + 4);
}

TEST(a_forged_spell_does_both_and_uses_them_up)
{
    Ring *ring = ring_open("[spell soak]\nname: Soak\nelement: water\ncost: 2\naccuracy: 200\n"
                           "adjective: Sodden\ndo: inflict wet\n"
                           "[tome book]\nname: B\nspells: soak salve bolt\n"
                           "[pack test]\nname: t\nmembers: dummy\n",
                           (Encounter){0});
    const Content *content = ring->content;
    Id soak = id_of(content, KIND_SPELL, "soak"), bolt = id_of(content, KIND_SPELL, "bolt");
    party_add_tome(&ring->party, 0, id_of(content, KIND_TOME, "book"));
    assert_int_equal(party_forge(&ring->party, content, 0, soak, soak, false), 0);
    Id forged = party_forge(&ring->party, content, 0, soak, bolt, false), spells[TOME_MAX_SPELLS];
    assert_int_equal(content_find(content, KIND_SPELL, "soak+bolt"), forged);
    assert_int_equal(content_find(content, KIND_SPELL, "soak+"), 0);
    assert_string_equal(content_name(content, KIND_SPELL, forged), "Sodden Bolt");
    assert_int_equal(party_tome_spells(&ring->party, content, 0, 0, spells), 1);
    assert_false(party_knows(&ring->party, content, 0, bolt));

    Order order = {ORDER_CAST, forged, .target = FOE};
    assert_null(battle_check_order(&ring->view, 0, &order));
    battle_give_order(&ring->battle, 0, order);
    ring_round(ring);
    assert_int_equal(ring_count(ring, EVENT_REACTED), 1);
    assert_int_equal(ring->battle.units[0].mana, 47);
    assert_int_equal(ring->battle.rack[0], ELEMENT_WATER);
    assert_int_equal(ring->battle.rack[1], ELEMENT_LIGHTNING);
}

TEST(fleeing_costs_what_was_foretold)
{
    Ring *ring = ring_open("[move wild]\nname: Wild\naccuracy: 50\ndo: damage 7\n"
                           "[enemy foe]\nlike: dummy\nmove: wild\n"
                           "[pack test]\nname: t\nmembers: foe, foe, dummy\n",
                           (Encounter){0});
    const Battle before = ring->battle;
    Range foretold = battle_flee_cost(&ring->view), met = {0};
    for (int i = 0; i < 100; i++) {
        Rng dice = ring->battle.rng;
        ring->battle = before;
        ring->battle.rng = dice;
        battle_flee(&ring->fight);
        int cost = 300 - ring_life(ring, 0) - ring_life(ring, 1) - ring_life(ring, 2);
        met = range_spanning(i ? met : (Range){cost, cost}, (Range){cost, cost});
    }
    assert_true(met.low < met.high);
    assert_int_equal(foretold.low, met.low);
    assert_int_equal(foretold.high, met.high);
}

TEST(descriptions_follow_the_verbs)
{
    Content *content = content_with("[spell a]\nname: A\ntiming: last\ndo: damage 12 pierce\n"
                                    "do: inflict chilled for 2 at 60%\ndo: heal 3 to allies\n"
                                    "[charm b]\nname: B\nperk: damage 20% with fire against wet\n");
    Buffer text = {0};
    describe_block(&text, content, KIND_SPELL, id_of(content, KIND_SPELL, "a"));
    describe_block(&text, content, KIND_CHARM, id_of(content, KIND_CHARM, "b"));
    assert_string_equal(
        text.bytes, "12 damage to one foe, through armour. 60%: makes them chilled for 2 rounds "
                    "(-5 Speed, -20% damage). "
                    "Heals all allies by 3. Acts last. +20% damage with fire against the wet.");
    buffer_free(&text);
    content_free(content);
}

PRINTF_LIKE(2) static void assert_mentions(const char *text, const char *format, ...)
{
    char words[40];
    FORMAT_INTO(words, format);
    assert_contains(text, words);
}

static void assert_text_fits_preview(const Ring *ring, Order order)
{
    order.target = order_default_target(&ring->view, 0, order_ability(ring->content, &order));
    Preview preview;
    battle_preview(&ring->view, 0, &order, &preview);
    Buffer text = {0};
    buffer_add(&text, " ");
    describe_order(&text, &ring->view, 0, &order);
    if (order.kind == ORDER_CAST && style_of(ring->content, order.style)->casts > 1)
        assert_int_equal(strstr(text.bytes, "round the party") != NULL,
                         order_ability(ring->content, &order)->aim == AIM_ALLY);
    if (preview.scattered)
        assert_mentions(text.bytes, " %d hits of", preview.scattered);
    for (const UnitPreview *on = preview.units; on < preview.units + UNIT_COUNT; on++) {
        if (on->hits)
            assert_mentions(text.bytes, " %d ", on->damage.low);
        if (on->heals && !on->hits && !strstr(text.bytes, "% of it"))
            assert_mentions(text.bytes, "by %d", on->healing.high);
        if (on->chance && on->chance < 100)
            assert_mentions(text.bytes, "%+d to hit", on->chance - 100);
        for (const StatusPreview *gain = on->statuses; gain < on->statuses + on->status_count;
             gain++) {
            assert_contains(text.bytes, status_of(ring->content, gain->status)->name);
            if (gain->chance < 100)
                assert_mentions(text.bytes, "%d%%: makes", gain->chance);
            if (gain->power > 1)
                assert_mentions(text.bytes, "%d", gain->power);
        }
    }
    buffer_free(&text);
}

TEST(every_spell_s_text_gives_the_numbers_of_its_preview)
{
    Ring *ring = ring_open("[pack test]\nname: t\nmembers: dummy dummy\n", (Encounter){0});
    for (int unit = 0; unit < UNIT_COUNT; unit++) {
        ring->battle.units[unit].order = (Order){0};
        ring->battle.units[unit].life /= unit_is_wizard(unit) ? 4 : 1;
    }
    FOR_EACH_ID (spell, ring->content, KIND_SPELL) {
        OrderKind kind = spell_of(ring->content, spell)->weld.count ? ORDER_WELD : ORDER_CAST;
        FOR_EACH_ID (style, ring->content, KIND_STYLE) {
            if (style_of(ring->content, style)->casts == 1)
                assert_text_fits_preview(ring, (Order){kind, spell, .style = style});
        }
    }
    FOR_EACH_ID (item, ring->content, KIND_ITEM)
        assert_text_fits_preview(ring, (Order){ORDER_USE, .item = item});
}

TEST(a_kill_that_needs_every_cast_has_the_chance_of_them_all)
{
    Ring *ring = ring_open("[spell dart]\nname: D\ndo: damage 20\n"
                           "[pack test]\nname: t\nmembers: dummy\n",
                           (Encounter){0});
    Order order = {ORDER_CAST, id_of(ring->content, KIND_SPELL, "dart"),
                   id_of(ring->content, KIND_STYLE, "triple"), .target = FOE};
    static const int lives[] = {39, 26}, chances[] = {61, 85};
    for (int i = 0; i < COUNT_OF(lives); i++) {
        Preview preview;
        ring->battle.units[FOE].life = lives[i];
        battle_preview(&ring->view, 0, &order, &preview);
        assert_true(preview.units[FOE].kills);
        assert_int_equal(preview.units[FOE].kill_chance, chances[i]);
    }
}

TEST(a_stun_from_the_start_of_a_battle_lasts_as_long_as_it_says)
{
    Ring *ring = ring_open("[enemy foe]\nlike: dummy\narriving: inflict paralysed for 1 to self\n"
                           "[pack test]\nname: t\nmembers: foe\n",
                           (Encounter){0});
    assert_true(ring_has(ring, FOE, "paralysed"));
    ring_round(ring);
    assert_false(ring_has(ring, FOE, "paralysed"));
}

TEST(no_two_spells_differ_only_in_numbers)
{
    const Content *content = builtin_content();
    static char shapes[200][800];
    FOR_EACH_ID (id, content, KIND_SPELL) {
        Buffer text = {0};
        describe_ability(&text, content, &spell_of(content, id)->ability);
        for (size_t i = 0, kept = 0; i < text.length; i++) {
            char letter = text_lower(text.bytes[i]);
            if (letter >= 'a' && letter <= 'z')
                shapes[id][kept++] = letter;
        }
        buffer_free(&text);
        for (Id other = 1; other < id; other++) {
            if (strcmp(shapes[id], shapes[other]) == 0)
                fail_msg("%s is like %s", content_id(content, KIND_SPELL, id),
                         content_id(content, KIND_SPELL, other));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_preview_counts_what_the_enemy_has_announced),
        cmocka_unit_test(scattered_hits_are_counted_as_they_will_be_rolled),
        cmocka_unit_test(an_intent_that_will_be_stopped_does_nothing),
        cmocka_unit_test(wounds_show_in_a_heal_s_preview),
        cmocka_unit_test(an_item_does_what_it_says_in_any_hands),
        cmocka_unit_test(a_status_too_many_pushes_another_out),
        cmocka_unit_test(a_forged_spell_does_both_and_uses_them_up),
        cmocka_unit_test(the_hit_chance_shown_is_the_one_rolled),
        cmocka_unit_test(a_preview_shows_the_reaction_that_an_ally_sets_up),
        cmocka_unit_test(an_intent_s_preview_counts_a_guard),
        cmocka_unit_test(a_status_that_spreads_shows_its_own_chance_and_interrupts_nobody),
        cmocka_unit_test(fleeing_costs_what_was_foretold),
        cmocka_unit_test(descriptions_follow_the_verbs),
        cmocka_unit_test(every_spell_s_text_gives_the_numbers_of_its_preview),
        cmocka_unit_test(a_kill_that_needs_every_cast_has_the_chance_of_them_all),
        cmocka_unit_test(a_stun_from_the_start_of_a_battle_lasts_as_long_as_it_says),
        cmocka_unit_test(no_two_spells_differ_only_in_numbers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
