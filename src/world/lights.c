/* The lights that the party casts: each is a lightspell in the data. */
#include "world/lights.h"

#include "content/kinds/perk.h"
#include "world/turn.h"

static int bonus_of(const WorldContext *context, const LightSpell *spell)
{
    return spell->perk ? context->light_perks[spell->perk] : 0;
}

static int light_lasts(const WorldContext *context, Id id)
{
    const LightSpell *spell = light_spell_of(context->content, id);
    int bonus = spell->shine->heals ? 0 : bonus_of(context, spell);
    return clamp_int(spell->shine->lasts + bonus, 1, TIMER_MAX_TURNS);
}

/* Percent of life, over all its turns. */
static int light_heals(const WorldContext *context, Id id)
{
    const LightSpell *spell = light_spell_of(context->content, id);
    int heals = spell->shine->heals;
    return heals ? clamp_int(heals + bonus_of(context, spell), 0, 100) : 0;
}

/* The spell that stands in for the lantern now, or 0. One that hides comes first. */
static Id spell_in_hand(const World *world, const Content *content)
{
    Id found = 0;
    FOR_EACH_ID (id, content, KIND_LIGHT_SPELL) {
        const LightSpell *spell = light_spell_of(content, id);
        if (spell->goes == GOES_IN_HAND && turns_until(world, world->lights[id - 1].lit[0].until) &&
            (!found || spell->hides))
            found = id;
    }
    return found;
}

const Light *party_light(const World *world, const Content *content)
{
    Id held = spell_in_hand(world, content);
    return held ? light_spell_of(content, held)->shine : light_of(content, world->derived.lantern);
}

int party_light_radius(const World *world, const WorldContext *context)
{
    int bonus = lantern_is_off(world) ? 0 : context->light_perks[0];
    return clamp_int(party_light(world, context->content)->radius + bonus, 1, LIGHT_MAX_RADIUS);
}

int lights_free(const World *world, const Content *content, Id id)
{
    const LightSpell *spell = light_spell_of(content, id);
    int spare = spell->goes == GOES_IN_HAND ? 1 : spell->shine->most;
    for (int i = 0; i < LIGHT_MAX_PLACED; i++)
        spare -= turns_until(world, world->lights[id - 1].lit[i].until) > 0;
    return max_int(0, spare);
}

bool light_covers(const LightSpell *spell, Pos light, Pos cell)
{
    return spell->shine->heals ? within_radius(light, cell, spell->shine->reach)
                               : pos_distance(light, cell) <= spell->shine->reach;
}

static inline int list_placed(const World *world, const LightSpell *spell, Id id, Shining *placed)
{
    if (spell->goes == GOES_IN_HAND || spell->block.is_retired)
        return 0;
    const PlacedLight *lit = world->lights[id - 1].lit;
    int count = 0;
    for (int i = 0; i < LIGHT_MAX_PLACED; i++) {
        if (lit[i].until)
            placed[count++] = (Shining){spell, id, i, lit[i].at, turns_until(world, lit[i].until)};
    }
    return count;
}

int lights_placed(const World *world, const Content *content, Shining placed[static SHINING_MAX])
{
    int count = 0;
    FOR_EACH_BLOCK (id, content, KIND_LIGHT_SPELL)
        count += list_placed(world, light_spell_of(content, id), id, placed + count);
    return count;
}

Shining light_over(const World *world, const Content *content, Pos cell, LightUse use)
{
    FOR_EACH_BLOCK (id, content, KIND_LIGHT_SPELL) {
        const LightSpell *spell = light_spell_of(content, id);
        Shining placed[LIGHT_MAX_PLACED];
        int count = light_serves(spell, use) ? list_placed(world, spell, id, placed) : 0;
        for (int i = 0; i < count; i++) {
            if (light_covers(spell, placed[i].at, cell))
                return placed[i];
        }
    }
    return (Shining){0};
}

static const char *place_refusal(const World *world, const Content *content,
                                 const LightSpell *spell, Pos at)
{
    if (!world_has_seen(world, at))
        return "you have not seen that place";
    FOR_EACH_ACTOR (actor, world) {
        if (spell->repels && actor_mind(world, content, actor)->held &&
            light_covers(spell, at, actor->at))
            return spell->too_close;
    }
    return NULL;
}

const char *world_light_refusal(const World *world, const WorldContext *context, Id id, Pos at)
{
    const Content *content = context->content;
    if (id < 1 || id > content->tables[KIND_LIGHT_SPELL].count ||
        light_spell_of(content, id)->block.is_retired)
        return "there is no such light";
    const LightSpell *spell = light_spell_of(content, id);
    int ready = world->lights[id - 1].ready;
    if (spell->hides && world->derived.daylight)
        return "there is no hiding in daylight";
    if (spell->kindles && !ready)
        return spell->not_kindled;
    if (!lights_free(world, content, id))
        return spell->all_lit;
    if (world->turn < ready)
        return spell->not_ready;
    return place_refusal(world, content, spell, spell->goes == GOES_ON_CELL ? at : world->party);
}

static void tell(const MapTurn *turn, EventKind kind, Id id, Pos at, int turns)
{
    const EventSpec *spec = event_spec(kind);
    turn_tell(turn, (Event){kind, .subject = spec->subject ? id : 0, .at = spec->at ? at : (Pos){0},
                            .amount = spec->amount ? turns : 0});
}

/* All who see a sudden light come to look. */
static void draw_eyes(const MapTurn *turn, Pos at)
{
    View shine;
    fov_compute(&turn->world->derived.clear, at, MIND_MAX_SIGHT, &shine);
    FOR_EACH_ACTOR (actor, turn->world)
        mind_see_light(turn, actor, &shine);
}

const char *world_light(World *world, const WorldContext *context, Id id, Pos at, Outcome *outcome)
{
    const char *refusal = world_light_refusal(world, context, id, at);
    if (refusal)
        return refusal;
    MapTurn turn = turn_of(world, context, outcome);
    const LightSpell *spell = light_spell_of(turn.content, id);
    LightState *state = &world->lights[id - 1];
    int lasts = light_lasts(context, id);
    at = spell->goes == GOES_ON_CELL ? at : world->party;
    turn_begin(&turn);
    PlacedLight *slot = state->lit;
    while (turns_until(world, slot->until))
        slot++;
    *slot = (PlacedLight){spell->goes == GOES_IN_HAND ? (Pos){0} : at, world->turn + lasts};
    if (spell->shine->cooldown || state->ready)
        state->ready = world->turn + spell->shine->cooldown;
    tell(&turn, spell->cast_event, id, at, lasts);
    if (spell->repels)
        draw_eyes(&turn, at);
    FOR_EACH_ACTOR (actor, world) {
        if (spell->hides)
            mind_lose_light(&turn, actor);
    }
    turn_end(&turn);
    return NULL;
}

static void heal(const MapTurn *turn, Id id, const PlacedLight *lit)
{
    const World *world = turn->world;
    const LightSpell *spell = light_spell_of(turn->content, id);
    if (!spell->shine->heals ||
        (spell->goes != GOES_IN_HAND && !light_covers(spell, lit->at, world->party)))
        return;
    int total = light_heals(turn->context, id), lasts = spell->shine->lasts;
    int spent = max_int(1, lasts - turns_until(world, lit->until));
    turn->outcome->healing.low += total * (spent - 1) / lasts;
    turn->outcome->healing.high += total * spent / lasts;
}

/* A placed light is cleared as it fades, and one in hand keeps the turn on which it ended. */
static void burn(const MapTurn *turn, Id id, PlacedLight *lit)
{
    const World *world = turn->world;
    const LightSpell *spell = light_spell_of(turn->content, id);
    bool in_hand = spell->goes == GOES_IN_HAND;
    if (in_hand && world->turn > lit->until)
        return;
    if (spell->repels && !in_hand &&
        turn->context->light_perks[PERK_FOLLOWING - PERK_LANTERN] > 0 &&
        light_covers(spell, lit->at, world->party))
        lit->at = world->party;
    heal(turn, id, lit);
    if (world->turn < lit->until)
        return;
    tell(turn, spell->end_event, id, in_hand ? world->party : lit->at, 0);
    if (!in_hand)
        *lit = (PlacedLight){0};
}

void lights_burn(const MapTurn *turn)
{
    World *world = turn->world;
    for (Id id = turn->content->tables[KIND_LIGHT_SPELL].count; id > 0; id--) {
        PlacedLight *lit = world->lights[id - 1].lit;
        for (int i = 0; i < LIGHT_MAX_PLACED; i++) {
            if (lit[i].until)
                burn(turn, id, &lit[i]);
        }
    }
    FOR_EACH_ID (id, turn->content, KIND_LIGHT_SPELL) {
        const LightSpell *spell = light_spell_of(turn->content, id);
        if (spell->kindles && world->turn == world->lights[id - 1].ready)
            tell(turn, spell->ready_event, id, world->party, 0);
    }
}

void lights_kindle(World *world, const Content *content)
{
    FOR_EACH_ID (id, content, KIND_LIGHT_SPELL) {
        const LightSpell *spell = light_spell_of(content, id);
        if (spell->kindles && !world->lights[id - 1].ready)
            world->lights[id - 1].ready = max_int(1, world->turn + spell->shine->first);
    }
}

int world_glows(const World *world, const Content *content, Glow glows[static GLOWS_MAX])
{
    Shining placed[SHINING_MAX];
    int count = lights_placed(world, content, placed);
    for (int i = 0; i < count; i++)
        glows[i] = (Glow){placed[i].at, placed[i].spell->shine, placed[i].left};
    for (int i = 0; i < WORLD_MAX_FIREBALLS; i++) {
        const Fireball *fireball = &world->fireballs[i];
        Id light = fireball->stalker ? stalker_of(content, fireball->stalker)->fireball_light : 0;
        if (light)
            glows[count++] = (Glow){fireball_cell(fireball, 0), light_of(content, light), 0};
    }
    FOR_EACH_ACTOR (actor, world) {
        Id light = stalker_of(content, actor->stalker)->light;
        if (light)
            glows[count++] = (Glow){actor->at, light_of(content, light), 0};
    }
    return count;
}
