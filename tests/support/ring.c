#include "support/ring.h"

#include "support/check.h"
#include "support/data.h"

static const char fixed_numbers[] =
    "[rules battle]\nguard-status: guard\nsteady-status: steady\nwater-status: wet\n"
    "wary-status: wary\n"
    "steady-rounds: 2\nguard-mana: 2\nround-mana: 0\nwounds: 0\nroll: 0\nfury-round: "
    "6\nboss-fury-round: 9\n"
    "fury: 50\nboss-fury: 50\nrage: 150\nwizard-life-growth: 10\nwizard-magic-growth: "
    "10\nenemy-life-growth: "
    "20\n"
    "enemy-magic-growth: 20\nmana-levels: 3\ndoor-healing: 0\nrest-price: 1\nfloor-score: 1\n"
    "boss-score: 1\nwin-score: 1\n"
    "[wizard ilsa]\nname: A\nsprite: ilsa\nlife: 100\nmana: 50\nspeed: 30\n"
    "[wizard bram]\nlike: ilsa\nspeed: 20\n[wizard oru]\nlike: ilsa\nspeed: 10\n"
    "[style fast]\nname: fast\npower: 70\ncost: 1\ntiming: first\ninterrupts: yes\n"
    "[style accurate]\nlike: accurate\npower: 80\n"
    "[status guard]\nname: guard\nmark: g\ntraits: breakable\nperk: taken -50\n"
    "[move poke]\nname: Poke\naccuracy: 200\ndo: damage 10\n"
    "[enemy dummy]\nname: Dummy\nsprite: ilsa\nlife: 100\nspeed: 15\nmove: poke at weakest\n"
    "[spell bolt]\nname: Bolt\nelement: lightning\ncost: 2\naccuracy: 200\ndo: damage 20\n"
    "[spell salve]\nname: Salve\nelement: water\ntarget: ally\ndo: heal 20\n";

void ring_begin(Ring *ring, Content *content, Encounter encounter, uint64_t seed)
{
    EventList events = {ring->events.items, .capacity = ring->events.capacity};
    *ring = (Ring){.content = content, .events = events, .party.level = 1};
    ring->battle = (Battle){.level = 1, .life_scale = 100, .magic_scale = 100};
    ring->battle.rng = rng_stream(seed, "ring", 0);
    ring->fight = (Fight){&ring->battle, &ring->party, content, &ring->events, .luck = LUCK_DICE};
    ring->view = view_of(&ring->fight);
    for (int i = 0; i < PARTY_SIZE; i++) {
        Member *member = &ring->party.members[i];
        member->wizard = i + 1;
        member->life = party_max_life(&ring->party, content, i);
        member->mana = party_max_mana(&ring->party, content, i);
    }
    battle_begin(&ring->fight, &encounter);
}

Ring *ring_open(const char *mod, Encounter encounter)
{
    static Ring ring;
    Buffer text = {0};
    buffer_printf(&text, "%s%s", fixed_numbers, mod);
    content_free(ring.content);
    Content *content = content_with(text.bytes);
    buffer_free(&text);
    encounter.pack = id_of(content, KIND_PACK, "test");
    ring_begin(&ring, content, encounter, 1);
    return &ring;
}

void ring_cast(Ring *ring, int wizard, const char *spell, const char *style, int target)
{
    Order order = {ORDER_CAST, id_of(ring->content, KIND_SPELL, spell),
                   id_of(ring->content, KIND_STYLE, style), .target = target};
    Spell *known = (Spell *)spell_of(ring->content, order.spell);
    bool was_basic = known->basic;
    known->basic = true;
    const char *refusal = battle_check_order(&ring->view, wizard, &order);
    known->basic = was_basic;
    assert_string_equal(refusal ? refusal : "", "");
    battle_give_order(&ring->battle, wizard, order);
}

void ring_round(Ring *ring)
{
    ring->events.count = 0;
    battle_play_round(&ring->fight);
}

int ring_life(const Ring *ring, int unit)
{
    return ring->battle.units[unit].life;
}

bool ring_has(const Ring *ring, int unit, const char *status)
{
    return unit_condition(&ring->battle.units[unit], id_of(ring->content, KIND_STATUS, status));
}

int ring_count(const Ring *ring, EventKind kind)
{
    int count = 0;
    for (int i = 0; i < ring->events.count; i++)
        count += ring->events.items[i].kind == kind;
    return count;
}
