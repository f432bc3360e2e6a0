/* How the bots cross a floor. Both use the player's own explore and travel. */
#include "bot/tactics.h"

#include "game/map_query.h"
#include "game/query.h"
#include "game/travel.h"
#include "world/path.h"

/* Percents of life. */
enum { HURT = 72, HURT_BEFORE_A_BOSS = 90, LOW = 30, LOW_BEFORE_A_BOSS = 55, FIT_TO_FIGHT = 45 };
/* Cells. */
enum { CREEP_FROM = 5, NEAR = 4 };

typedef struct {
    const Game *game;
    const Content *content;
    int quirks;
    int health;
    Command command;
} Walker;

static Walker walker_in(const Game *game, const Content *content, int quirks)
{
    return (Walker){
        game, content, quirks, party_health(&game->party, content), {.kind = COMMAND_WAIT}};
}

/* This and the functions below return true when they have chosen the command. */
static bool try(Walker *walker, Command command)
{
    if ((command.kind == COMMAND_LIGHT && walker->quirks & WITHOUT_LIGHTS) ||
        game_check(walker->game, walker->content, &command).status != STEP_DONE)
        return false;
    walker->command = command;
    return true;
}

static bool cast(Walker *walker, LightUse use)
{
    return try(walker, (Command){COMMAND_LIGHT, .light = light_spell_for(walker->content, use),
                                 .at = walker->game->world.party});
}

/* Turns until the light of that use goes out; 0 when none is alight. */
static int left_of(const Walker *walker, LightUse use)
{
    Id light = light_spell_for(walker->content, use);
    return light ? map_light_timer(walker->game, walker->content, light).left : 0;
}

static bool travel(Walker *walker, TravelKind kind)
{
    TravelStep step = travel_step(&(Travel){.kind = kind}, walker->game, walker->content);
    return step.status == TRAVEL_GO && try(walker, step.command);
}

static bool approach(Walker *walker, Pos goal, int limit)
{
    CellSet open;
    travel_ground(walker->game, walker->content, AVOID_BODIES, &open);
    Route route = path_to(&open, walker->game->world.party, goal, limit);
    return route.length && try(walker, (Command){COMMAND_MOVE, .dir = route.first});
}

static bool drink(Walker *walker, int below)
{
    const Party *party = &walker->game->party;
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++) {
        if (100 * party->members[wizard].life >=
            below * party_max_life(party, walker->content, wizard))
            continue;
        for (int i = 0; i < PARTY_MAX_ITEMS && party->items[i].item; i++) {
            Id item = party->items[i].item;
            if (verbs_include(item_of(walker->content, item)->ability.verbs, VERB_HEAL) &&
                try(walker, (Command){COMMAND_USE, .wizard = wizard, .item = item}))
                return true;
        }
    }
    return false;
}

static bool bask(Walker *walker, bool is_hurt)
{
    const World *world = &walker->game->world;
    Shining light = light_over(world, walker->content, world->party, LIGHT_HEALS);
    if (light.spell && walker->health < 100 && pos_equal(world->party, light.at))
        return try(walker, (Command){.kind = COMMAND_WAIT});
    return is_hurt && cast(walker, LIGHT_HEALS);
}

static bool mend(Walker *walker)
{
    const Game *game = walker->game;
    bool is_at_boss = game->gate && game->world.has_key &&
                      pos_distance(game->world.party, game->world.map.door) == 1;
    bool is_hurt = walker->health < (is_at_boss ? HURT_BEFORE_A_BOSS : HURT);
    if ((is_hurt || left_of(walker, LIGHT_HEALS)) && !map_is_hunted(game, walker->content) &&
        bask(walker, is_hurt))
        return true;
    return drink(walker, is_at_boss ? LOW_BEFORE_A_BOSS : LOW);
}

/* When something stands in the only way on, fight it, or else wait for it to move. */
static Command press_on(Walker *walker)
{
    if (travel(walker, TRAVEL_EXPLORE) ||
        (walker->game->world.has_key && travel(walker, TRAVEL_DOOR)))
        return walker->command;
    Sighting seen[WORLD_MAX_ACTORS];
    for (int i = 0, count = map_sightings(walker->game, walker->content, seen); i < count; i++) {
        if (seen[i].pack && approach(walker, seen[i].at, PATH_ANY_LENGTH))
            break;
    }
    return walker->command;
}

Command greedy_step(const Game *game, const Content *content, int quirks)
{
    Walker walker = walker_in(game, content, quirks);
    Sighting seen[WORLD_MAX_ACTORS];
    if (mend(&walker))
        return walker.command;
    /* A pack within reach is the best immediate damage. */
    if (map_sightings(game, content, seen) && seen[0].pack &&
        approach(&walker, seen[0].at, seen[0].stance == STANCE_ASLEEP ? NEAR : 1))
        return walker.command;
    return press_on(&walker);
}

static bool drop_firelight(Walker *walker)
{
    const World *world = &walker->game->world;
    return !light_over(world, walker->content, world->party, LIGHT_REPELS).spell &&
           cast(walker, LIGHT_REPELS);
}

/* The codex tells a player the same: darkness loses one kind, and a FireLight holds the other. */
static bool outwit(Walker *walker, const Sighting *stalker, int distance)
{
    const Mind *mind =
        mind_of(walker->content, stalker_of(walker->content, stalker->stalker)->mind);
    bool is_after_us = stalker->stance == STANCE_FOLLOWING || stalker->stance == STANCE_ATTACKING ||
                       stalker->stance == STANCE_AIMING;
    if (!is_after_us)
        return false;
    if (mind->held)
        return distance <= NEAR && !left_of(walker, LIGHT_REPELS) && drop_firelight(walker);
    return cast(walker, LIGHT_HIDES);
}

static bool stalk(Walker *walker, const Sighting *pack, int distance)
{
    bool is_dark = left_of(walker, LIGHT_HIDES) > 0;
    bool is_unaware = pack->stance <= STANCE_NOTICING;
    if (distance == 1 && (pack->stance == STANCE_NOTICING || pack->stance == STANCE_FOLLOWING ||
                          (is_unaware && walker->health >= FIT_TO_FIGHT)))
        return approach(walker, pack->at, 1);
    if (pack->stance == STANCE_FOLLOWING && distance == 2 && walker->health < HURT)
        return drop_firelight(walker);
    if (!is_unaware || distance > CREEP_FROM || walker->health < FIT_TO_FIGHT)
        return false;
    if (pack->stance == STANCE_ASLEEP)
        return approach(walker, pack->at, NEAR);
    if (is_dark)
        return approach(walker, pack->at, left_of(walker, LIGHT_HIDES));
    return distance <= NEAR && cast(walker, LIGHT_HIDES);
}

Command skilled_step(const Game *game, const Content *content, int quirks)
{
    Walker walker = walker_in(game, content, quirks);
    Sighting seen[WORLD_MAX_ACTORS];
    int count = map_sightings(game, content, seen);
    if (mend(&walker))
        return walker.command;
    for (int i = 0; i < count; i++) {
        int distance = pos_distance(seen[i].at, game->world.party);
        if (seen[i].in_view && (seen[i].stalker ? outwit : stalk)(&walker, &seen[i], distance))
            return walker.command;
    }
    if (quirks & WITH_WAITING && walker.health < HURT_BEFORE_A_BOSS &&
        game_floor_number(game, content) && !map_is_hunted(game, content)) {
        bask(&walker, true);
        return walker.command;
    }
    return press_on(&walker);
}
