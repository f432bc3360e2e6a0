#include "base/text.h"
#include "battle/action.h"
#include "battle/describe.h"
#include "battle/order.h"
#include "battle/preview.h"
#include "support/check.h"
#include "support/data.h"
#include "support/ring.h"

enum { FOE = FIRST_ENEMY };

static bool was_foreseen(const UnitPreview *preview, Id status)
{
    for (int i = 0; i < preview->status_count; i++) {
        if (preview->statuses[i].status == status)
            return preview->statuses[i].chance > 0;
    }
    return false;
}

static void assert_within_preview(Ring *ring, int user, const Order *order)
{
    Preview preview;
    Battle before = ring->battle;
    battle_preview(&ring->view, user, order, &preview);
    assert_memory_equal(&before, &ring->battle, sizeof before);
    ring->events.count = 0;
    action_play(&ring->fight, user, order);

    int hits[UNIT_COUNT] = {0}, paid = 0;
    for (int i = 0; i < ring->events.count; i++) {
        const Event *event = &ring->events.items[i];
        const UnitPreview *foreseen = &preview.units[event->target];
        if (event->kind == EVENT_MANA_CHANGED && event->detail == MANA_PAID)
            paid = -event->amount;
        bool is_splash =
            event->amount >= foreseen->splash.low && event->amount <= foreseen->splash.high;
        if (event->kind == EVENT_DAMAGED && !is_splash) {
            assert_between(event->amount, foreseen->damage.low, foreseen->damage.high);
            assert_true(++hits[event->target] <= foreseen->hits);
        }
        /* A wizard who is struck back during the spell has more to heal, and may fall. */
        if (foreseen->splash.high && unit_is_wizard(event->target) && unit_is_wizard(user))
            continue;
        if (event->kind == EVENT_HEALED)
            assert_between(event->amount, foreseen->healing.low, foreseen->healing.high);
        if (event->kind == EVENT_STATUS_GAINED &&
            event->subject != rules_of(ring->content)->steady_status)
            assert_true(was_foreseen(foreseen, event->subject));

        const Unit *struck = &ring->battle.units[event->target];
        assert_true(event->kind != EVENT_MISSED || foreseen->chance < 100 ||
                    unit_trait(ring->content, struck, TRAIT_AWAY));
        assert_true(event->kind != EVENT_FELL || foreseen->may_kill);
        /* A miss passes the one reaction on to a foe that was not first in line for it. */
        assert_true(event->kind != EVENT_REACTED || foreseen->reaction ||
                    ring_count(ring, EVENT_MISSED) || preview.scattered);
        assert_true(event->kind != EVENT_INTERRUPTED || foreseen->interrupts);
        assert_true(event->kind != EVENT_TOKEN_GAINED || event->detail == (int)preview.token);
    }
    assert_int_equal(paid, preview.cost);
    for (int unit = 0; unit < UNIT_COUNT && !ring_count(ring, EVENT_MISSED); unit++)
        assert_false(preview.units[unit].kills && unit_stands(&ring->battle, unit));
}

/* A battle with wounds all round, and a status on the first of each side. */
static void open_mid_battle(Ring *ring, Id pack, uint64_t seed)
{
    Content *content = builtin_content();
    Rng rng = rng_stream(seed, "scene", 0);
    ring_begin(ring, content, (Encounter){.pack = pack}, seed);
    for (int unit = 0; unit < UNIT_COUNT; unit++) {
        Unit *fighter = &ring->battle.units[unit];
        if (!fighter->life)
            continue;
        fighter->life = rng_between(&rng, 1 + fighter->life / 4, fighter->life);
        fighter->mana = unit_is_wizard(unit) ? 99 : 0;
        Id status = 1 + rng_below(&rng, content->tables[KIND_STATUS].count);
        int traits = status_of(content, status)->traits;
        if ((unit == 0 || (unit == FOE && traits & TRAIT_HARMFUL)) && !(traits & TRAIT_SKIPS))
            condition_add(&ring->fight, unit, status, 2, 3, 100);
    }
}

TEST(every_spell_in_every_style_lands_within_its_preview)
{
    static Ring ring;
    const Content *content = builtin_content();
    assert_int_equal(content->tables[KIND_SPELL].count, 49);
    uint64_t seed = 0;
    FOR_EACH_ID (spell, content, KIND_SPELL) {
        bool is_weld = spell_of(content, spell)->weld.count;
        FOR_EACH_ID (style, content, KIND_STYLE) {
            FOR_EACH_ID (pack, content, KIND_PACK) {
                open_mid_battle(&ring, pack, ++seed);
                Order order = {is_weld ? ORDER_WELD : ORDER_CAST, spell,
                               .style = is_weld ? 0 : style};
                order.target = order_default_target(&ring.view, 0, order_ability(content, &order));
                assert_within_preview(&ring, 0, &order);
            }
        }
    }
}

TEST(every_move_lands_within_its_preview)
{
    static Ring ring;
    const Content *content = builtin_content();
    uint64_t seed = 0;
    FOR_EACH_ID (move, content, KIND_MOVE) {
        FOR_EACH_ID (pack, content, KIND_PACK) {
            open_mid_battle(&ring, pack, ++seed);
            Order order = {ORDER_MOVE, .move = move};
            order.target = order_default_target(&ring.view, FOE, order_ability(content, &order));
            assert_within_preview(&ring, FOE, &order);
        }
    }
}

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
    Ring *ring = ring_open(
        "[spell soak]\nname: Soak\ndo: inflict wet\n[pack test]\nname: t\nmembers: dummy dummy\n",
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

TEST(descriptions_follow_the_verbs)
{
    Content *content = content_with("[spell a]\nname: A\ntiming: last\ndo: damage 12 pierce\n"
                                    "do: inflict chilled for 2 at 60%\ndo: heal 3 to allies\n"
                                    "[charm b]\nname: B\nperk: damage 20% with fire against wet\n");
    Buffer text = {0};
    describe_block(&text, content, KIND_SPELL, id_of(content, KIND_SPELL, "a"));
    describe_block(&text, content, KIND_CHARM, id_of(content, KIND_CHARM, "b"));
    assert_string_equal(
        text.bytes, "12 damage to one foe, through armour. 60%: makes them chilled for 2 rounds. "
                    "Heals all allies by 3. Acts last. +20% damage with fire against the wet.");
    buffer_free(&text);
    content_free(content);
}

TEST(no_two_spells_differ_only_in_numbers)
{
    const Content *content = builtin_content();
    static char shapes[64][400];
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
        cmocka_unit_test(every_spell_in_every_style_lands_within_its_preview),
        cmocka_unit_test(every_move_lands_within_its_preview),
        cmocka_unit_test(the_hit_chance_shown_is_the_one_rolled),
        cmocka_unit_test(a_preview_shows_the_reaction_that_an_ally_sets_up),
        cmocka_unit_test(an_intent_s_preview_counts_a_guard),
        cmocka_unit_test(a_status_that_spreads_shows_its_own_chance_and_interrupts_nobody),
        cmocka_unit_test(descriptions_follow_the_verbs),
        cmocka_unit_test(no_two_spells_differ_only_in_numbers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
