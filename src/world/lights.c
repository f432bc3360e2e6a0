/* LightsOff, FireLight and HealLight. */
#include "world/lights.h"

#include "world/turn.h"

static int lengthened(int turns, int bonus)
{
    return clamp_int(turns + bonus, 1, TIMER_MAX_TURNS);
}

const Light *party_light(const World *world, const Content *content)
{
    const Derived *derived = &world->derived;
    return light_of(content, lantern_is_off(world) ? derived->lightsoff : derived->lantern);
}

int party_light_radius(const World *world, const WorldContext *context)
{
    int bonus = lantern_is_off(world) ? 0 : context->lantern_bonus;
    return clamp_int(party_light(world, context->content)->radius + bonus, 1, LIGHT_MAX_RADIUS);
}

const char *world_lightsoff_refusal(const World *world, const WorldContext *context)
{
    (void)context;
    if (world->derived.daylight)
        return "there is no hiding in daylight";
    if (lantern_is_off(world))
        return "the lantern is already off";
    return world->turn < world->lightsoff_ready ? "LightsOff is not ready yet" : NULL;
}

const char *world_lightsoff(World *world, const WorldContext *context, Outcome *outcome)
{
    const char *refusal = world_lightsoff_refusal(world, context);
    if (refusal)
        return refusal;
    MapTurn turn = turn_of(world, context, outcome);
    const Light *light = light_of(turn.content, world->derived.lightsoff);
    int lasts = lengthened(light->lasts, context->lightsoff_bonus);
    turn_begin(&turn);
    world->dark_until = world->turn + lasts;
    world->lightsoff_ready = world->turn + light->cooldown;
    turn_tell(&turn, (Event){EVENT_LANTERN_OFF, .amount = lasts});
    turn_end(&turn);
    return NULL;
}

int firelights_free(const World *world, const Content *content)
{
    int spare = light_of(content, world->derived.firelight)->most;
    for (int i = 0; i < LIGHT_MAX_PLACED; i++)
        spare -= world->firelights[i].until != 0;
    return max_int(0, spare);
}

int firelight_near(const World *world, const Content *content, Pos cell)
{
    int reach = light_of(content, world->derived.firelight)->reach;
    for (int i = 0; i < LIGHT_MAX_PLACED; i++) {
        if (world->firelights[i].until && pos_distance(world->firelights[i].at, cell) <= reach)
            return i;
    }
    return -1;
}

const char *world_firelight_refusal(const World *world, const WorldContext *context, Pos at)
{
    const Content *content = context->content;
    if (!firelights_free(world, content))
        return "every FireLight is burning; wait for one to fade";
    if (!world_has_seen(world, at))
        return "you have not seen that place";
    int reach = light_of(content, world->derived.firelight)->reach;
    FOR_EACH_ACTOR (actor, world) {
        if (actor_mind(world, content, actor)->held && pos_distance(actor->at, at) <= reach)
            return "a FireLight will not catch so close to that cold light";
    }
    return NULL;
}

const char *world_firelight(World *world, const WorldContext *context, Pos at, Outcome *outcome)
{
    const char *refusal = world_firelight_refusal(world, context, at);
    if (refusal)
        return refusal;
    MapTurn turn = turn_of(world, context, outcome);
    int lasts = light_of(turn.content, world->derived.firelight)->lasts;
    turn_begin(&turn);
    PlacedLight *slot = world->firelights;
    while (slot->until)
        slot++;
    *slot = (PlacedLight){at, world->turn + lengthened(lasts, context->firelight_bonus)};
    turn_tell(&turn, (Event){EVENT_FIRELIGHT_PLACED, .at = at});
    View shine;
    fov_compute(&world->derived.clear, at, MIND_MAX_SIGHT, &shine);
    FOR_EACH_ACTOR (actor, world)
        mind_see_light(&turn, actor, &shine);
    turn_end(&turn);
    return NULL;
}

const char *world_heallight_refusal(const World *world, const WorldContext *context)
{
    (void)context;
    if (!world->heallight_ready)
        return "the HealLight only kindles under the mountain";
    if (world->heallight.until)
        return "a HealLight is already shining";
    return world->turn < world->heallight_ready ? "HealLight is not ready yet" : NULL;
}

const char *world_heallight(World *world, const WorldContext *context, Outcome *outcome)
{
    const char *refusal = world_heallight_refusal(world, context);
    if (refusal)
        return refusal;
    MapTurn turn = turn_of(world, context, outcome);
    const Light *light = light_of(turn.content, world->derived.heallight);
    turn_begin(&turn);
    world->heallight = (PlacedLight){world->party, world->turn + light->lasts};
    world->heallight_ready = world->turn + light->cooldown;
    turn_tell(&turn, (Event){EVENT_HEALLIGHT_PLACED, .at = world->party, .amount = light->lasts});
    turn_end(&turn);
    return NULL;
}

static void heal(const MapTurn *turn)
{
    const World *world = turn->world;
    const Light *light = light_of(turn->content, world->derived.heallight);
    if (!world->heallight.until || !within_radius(world->heallight.at, world->party, light->reach))
        return;
    int total = clamp_int(light->heals + turn->context->heallight_bonus, 0, 100);
    int spent = max_int(1, light->lasts - turns_until(world, world->heallight.until));
    turn->outcome->healing =
        (Range){total * (spent - 1) / light->lasts, total * spent / light->lasts};
}

static void fade(const MapTurn *turn, PlacedLight *light, EventKind kind)
{
    if (!light->until || turn->world->turn < light->until)
        return;
    turn_tell(turn, (Event){kind, .at = light->at});
    *light = (PlacedLight){0};
}

void lights_burn(const MapTurn *turn)
{
    World *world = turn->world;
    heal(turn);
    fade(turn, &world->heallight, EVENT_HEALLIGHT_FADED);
    for (int i = 0; i < LIGHT_MAX_PLACED; i++)
        fade(turn, &world->firelights[i], EVENT_FIRELIGHT_FADED);
    if (world->turn == world->dark_until)
        turn_tell(turn, (Event){.kind = EVENT_LANTERN_ON});
    if (world->turn == world->heallight_ready)
        turn_tell(turn, (Event){.kind = EVENT_HEALLIGHT_READY});
}

int world_glows(const World *world, const Content *content, Glow glows[static GLOWS_MAX])
{
    int count = 0;
    for (int i = 0; i <= LIGHT_MAX_PLACED; i++) {
        bool heals = i == LIGHT_MAX_PLACED;
        const PlacedLight *placed = heals ? &world->heallight : &world->firelights[i];
        Id light = heals ? world->derived.heallight : world->derived.firelight;
        if (placed->until)
            glows[count++] =
                (Glow){placed->at, light_of(content, light), turns_until(world, placed->until)};
    }
    for (int i = 0; i < WORLD_MAX_FIREBALLS; i++) {
        const Fireball *fireball = &world->fireballs[i];
        Id light = stalker_of(content, fireball->stalker)->fireball_light;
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
