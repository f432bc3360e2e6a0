#include "world/turn.h"

#include "world/path.h"

static bool is_clear(const World *world, Pos cell)
{
    return map_holds(&world->map, cell) && clearance_holds(&world->derived.clear, cell);
}

Pos fireball_cell(const Fireball *fireball, int further)
{
    return line_point(fireball->from, fireball->aim, fireball->flown + further);
}

int fireball_range(const World *world, const Content *content, const Fireball *fireball)
{
    int most = stalker_of(content, fireball->stalker)->fireball_flight - fireball->flown;
    int range = 0;
    while (range < most && is_clear(world, fireball_cell(fireball, range + 1)))
        range++;
    return range;
}

bool fireball_can_reach(const World *world, Pos from, Pos aim)
{
    for (int steps = pos_distance(from, aim) - 1; steps > 0; steps--) {
        if (!is_clear(world, line_point(from, aim, steps)))
            return false;
    }
    return true;
}

/* It starts beside its thrower, so there is always a turn in which to step aside. */
void fireball_throw(const MapTurn *turn, const Actor *thrower)
{
    World *world = turn->world;
    for (int i = 0; i < WORLD_MAX_FIREBALLS; i++) {
        if (!world->fireballs[i].stalker) {
            world->fireballs[i] = (Fireball){thrower->stalker, thrower->at, world->party, 1};
            turn_tell(turn, (Event){EVENT_FIREBALL_THROWN, .subject = thrower->stalker,
                                    .at = thrower->at});
            return;
        }
    }
}

static void burst(const MapTurn *turn, const Fireball *fireball, Pos cell)
{
    Id force = stalker_of(turn->content, fireball->stalker)->sheds;
    turn_tell(turn, (Event){EVENT_FIREBALL_BURST, .subject = fireball->stalker, .at = cell,
                            .unseen = !view_holds(&turn->world->derived.line, cell)});
    if (force)
        terrain_strike(turn, (Blast){force, cell, 0}, true);
}

/* Returns whether it burst on somebody there. */
static bool hits(const MapTurn *turn, const Fireball *fireball, Pos cell)
{
    World *world = turn->world;
    const Stalker *stalker = stalker_of(turn->content, fireball->stalker);
    if (pos_equal(cell, world->party)) {
        turn_tell(turn, (Event){EVENT_FIREBALL_HIT, .subject = fireball->stalker, .at = cell});
        turn_harm(turn, fireball->stalker, stalker->fireball_harm, 0);
        terrain_brush(turn, stalker->sheds, cell);
        return true;
    }
    int index = actor_at(world, cell);
    if (index < 0 || !world->actors[index].pack)
        return false;
    burst(turn, fireball, cell);
    terrain_hurt_pack(turn, &world->actors[index], stalker->fireball_harm, fireball->from);
    return true;
}

/* Returns whether it flies on. */
static bool fly(const MapTurn *turn, Fireball *fireball)
{
    const Stalker *stalker = stalker_of(turn->content, fireball->stalker);
    int range = fireball_range(turn->world, turn->content, fireball);
    int flight = min_int(range, stalker->fireball_speed);
    for (int further = 0; further <= flight; further++) {
        if (hits(turn, fireball, fireball_cell(fireball, further)))
            return false;
        terrain_brush(turn, stalker->sheds, fireball_cell(fireball, further));
    }
    fireball->flown += flight;
    if (flight < stalker->fireball_speed)
        burst(turn, fireball, fireball_cell(fireball, 0));
    return flight == stalker->fireball_speed;
}

void fireballs_fly(const MapTurn *turn)
{
    for (int i = 0; i < WORLD_MAX_FIREBALLS; i++) {
        Fireball *fireball = &turn->world->fireballs[i];
        if (fireball->stalker && !fly(turn, fireball))
            *fireball = (Fireball){0};
    }
}
