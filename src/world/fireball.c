#include "world/turn.h"

#include "world/lights.h"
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

static void fly(const MapTurn *turn, Fireball *fireball)
{
    const World *world = turn->world;
    const Stalker *stalker = stalker_of(turn->content, fireball->stalker);
    int range = fireball_range(world, turn->content, fireball);
    int flight = min_int(range, stalker->fireball_speed);
    for (int further = 0; further <= flight; further++) {
        if (pos_equal(fireball_cell(fireball, further), world->party)) {
            turn_tell(turn, (Event){EVENT_FIREBALL_HIT, .subject = fireball->stalker,
                                    .at = world->party});
            turn_harm(turn, fireball->stalker, stalker->fireball_harm, 0);
            *fireball = (Fireball){0};
            return;
        }
    }
    fireball->flown += flight;
    if (flight == stalker->fireball_speed)
        return;
    Pos end = fireball_cell(fireball, 0);
    turn_tell(turn, (Event){EVENT_FIREBALL_BURST, .subject = fireball->stalker, .at = end,
                            .unseen = !view_holds(&world->derived.line, end)});
    *fireball = (Fireball){0};
}

void fireballs_fly(const MapTurn *turn)
{
    for (int i = 0; i < WORLD_MAX_FIREBALLS; i++) {
        if (turn->world->fireballs[i].stalker)
            fly(turn, &turn->world->fireballs[i]);
    }
}
