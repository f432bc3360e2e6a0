/* The run from floor to floor, and what the map does to the party. */
#include "game/run.h"

#include "content/kinds/floor.h"
#include "game/boss.h"
#include "game/deal.h"
#include "game/road.h"

#include <string.h>

WorldContext run_world_context(const Run *run)
{
    WorldContext context = game_world_context(run->game, run->content);
    context.events = run->events;
    return context;
}

/* Puts the scenes that are drawn from pools in their places. */
static void draw_scenes(const Run *run)
{
    Game *game = run->game;
    uint64_t seed = seed_number(&game->setup.seed);
    int number = game_floor_number(game, run->content);
    Site *sites = game->world.map.sites;
    game->gate = scene_drawn(run->content, seed, game->gate, number, 0);
    for (int i = MAP_MAX_SITES - 1; i >= 0; i--) {
        int nth = 0;
        for (int earlier = 0; sites[i].scene && earlier < i; earlier++)
            nth += sites[earlier].scene == sites[i].scene;
        sites[i].scene = scene_drawn(run->content, seed, sites[i].scene, number, nth);
    }
}

/* What is in sight on arriving was told of before it was drawn. */
static void rename_sightings(const Run *run, int first)
{
    const Site *sites = run->game->world.map.sites;
    for (Event *event = run->events->items + first; first++ < run->events->count; event++) {
        for (int i = 0; event->kind == EVENT_SCENE_SIGHTED && i < MAP_MAX_SITES; i++) {
            if (sites[i].scene && pos_equal(sites[i].at, event->at))
                event->subject = sites[i].scene;
        }
    }
}

static void lay_out_floor(const Run *run, Way way, bool is_map_only)
{
    Id floor = way.floor;
    TwistedFloor twisted;
    way_build(&twisted, run->content, way);
    Game *game = run->game;
    WorldContext context = run_world_context(run);
    game->phase = PHASE_MAP;
    game->choice = (Choice){0};
    game->has_risen = false;
    game->onward = (Way){0};
    context.is_map_only = is_map_only;
    context.shape = &twisted.floor;
    game->gate = floor_of(run->content, floor)->gate;
    int first_event = run->events ? run->events->count : 0;
    world_enter(&game->world, &context, seed_number(&game->setup.seed), floor);
    draw_scenes(run);
    if (run->events && run->events->count)
        rename_sightings(run, first_event);
}

/* A floor's fortunes last as long as the party is on it. */
static void change_fortunes(const Run *run, Way from, Way to)
{
    Party changed = run->game->party;
    const Id twists[] = {from.hazard, from.prize, to.hazard, to.prize};
    for (int i = 0; i < COUNT_OF(twists); i++) {
        Id fortune = twist_of(run->content, twists[i])->fortune;
        if (fortune)
            (i < 2 ? ids_remove : ids_add)(IDS(changed.fortunes), fortune);
    }
    party_become(run, &changed);
}

static void add_to_road(Game *game, Way way)
{
    int length = road_length(game);
    if (length == ROAD_MAX_WAYS)
        memmove(game->road, game->road + 1, --length * sizeof way);
    game->road[length] = way;
}

static void take_way(const Run *run, Way way)
{
    change_fortunes(run, road_latest(run->game), way);
    add_to_road(run->game, way);
    run->game->arrival = run->game->party;
}

void campaign_sketch_floor(const Run *run, Way way)
{
    take_way(run, way);
    lay_out_floor(run, way, true);
}

void campaign_enter_floor(const Run *run, Way way)
{
    Id floor = way.floor;
    take_way(run, way);
    Id zone = floor_of(run->content, run->game->world.floor)->zone;
    events_add(run->events, (Event){EVENT_FLOOR_ENTERED, .subject = floor});
    if (way.hazard)
        events_add(run->events, (Event){EVENT_TWIST_MET, .subject = way.hazard});
    lay_out_floor(run, way, false);
    Id boss = game_boss_ahead(run->game, run->content);
    if (boss && floor_of(run->content, floor)->zone != zone)
        events_add(run->events, (Event){EVENT_BOSS_AHEAD, .subject = boss});
}

void campaign_win(const Run *run)
{
    run->game->phase = PHASE_OVER;
    run->game->outcome = RUN_WON;
    events_add(run->events, (Event){.kind = EVENT_RUN_WON});
}

void campaign_lose(const Run *run, Id pack, const Outcome *on_map)
{
    Game *game = run->game;
    if (difficulty_of(run->content, game->setup.difficulty)->restarts &&
        game->arrival.members[0].wizard) {
        game->party = game->arrival;
        memset(game->world.rack, 0, sizeof game->world.rack);
        game->tally.restarts++;
        events_add(run->events, (Event){EVENT_FLOOR_RESTARTED, .subject = game->world.floor});
        party_rest(&(Run){game, run->content, NULL});
        lay_out_floor(run, road_latest(game), false);
        return;
    }
    game->phase = PHASE_OVER;
    game->outcome = RUN_LOST;
    game->lost_to_pack = pack;
    game->lost_to_stalker = on_map->stalker;
    game->lost_to_tile = on_map->stalker ? 0 : on_map->tile;
    events_add(run->events, (Event){.kind = EVENT_RUN_LOST});
}

/* Returns the life given. */
static int heal(const Run *run, Range percent)
{
    Party *party = &run->game->party;
    int total = 0;
    for (int i = 0; i < PARTY_SIZE; i++) {
        int room = party_max_life(party, run->content, i) - party->members[i].life;
        int life = max_int(0, min_int(room, campaign_healing(run, i, percent)));
        party->members[i].life += life;
        total += life;
    }
    return total;
}

int campaign_healing(const Run *run, int wizard, Range healing)
{
    int most = party_max_life(&run->game->party, run->content, wizard);
    return percent_of(most, healing.high) - percent_of(most, healing.low);
}

/* What a door gives, once. Returns whether that was a level. */
static bool rise(const Run *run, Id next)
{
    Game *game = run->game;
    int number = game_floor_number(game, run->content);
    int levels = number > 0 ? floor_of(run->content, next)->number - number : 0;
    game->has_risen = true;
    if (levels > 0) {
        Party grown = game->party;
        grown.level = min_int(grown.level + levels, MAX_LEVEL);
        party_become(run, &grown);
        events_add(run->events, (Event){EVENT_LEVEL_GAINED, .amount = grown.level});
    }
    for (int i = 0; i < PARTY_SIZE; i++)
        game->party.members[i].mana = party_max_mana(&game->party, run->content, i);
    heal(run,
         (Range){0, rules_of(run->content)->door_healing +
                        party_perk(&game->party, run->content, PERK_DOOR_HEALING, ELEMENT_NONE)});
    return levels > 0;
}

/* Each scene on the way through comes back here when it is passed. */
void campaign_pass_door(const Run *run)
{
    Game *game = run->game;
    Way ways[FORK_MAX_WAYS];
    int count = road_ways(run->content, seed_number(&game->setup.seed), game->world.floor, ways);
    if (!count) {
        campaign_win(run);
    } else if (!game->has_risen && rise(run, ways[0].floor)) {
        scene_open(run, content_find(run->content, KIND_SCENE, "level"), AT_DOOR);
    } else if (count > 1 && !game->onward.floor) {
        game->onward = ways[0];
        scene_open(run, content_find(run->content, KIND_SCENE, "fork"), AT_DOOR);
    } else {
        campaign_enter_floor(run, game->onward.floor ? game->onward : ways[0]);
    }
}

/* No wizard falls alone on the map: either all three do, or each keeps 1 life. */
static bool survives(const Run *run, const Outcome *outcome)
{
    Party *party = &run->game->party;
    int scale = difficulty_of(run->content, run->game->setup.difficulty)->stalker_harm;
    int left[PARTY_SIZE];
    bool any_stands = false;
    for (int i = 0; i < PARTY_SIZE; i++) {
        int harm =
            percent_of(percent_of(party_max_life(party, run->content, i), outcome->harm), scale);
        left[i] = party->members[i].life - max_int(outcome->harm > 0, harm);
        any_stands |= left[i] > 0;
    }
    Event hurt = {EVENT_PARTY_HURT, .subject = outcome->stalker};
    for (int i = 0; i < PARTY_SIZE; i++) {
        Member *member = &party->members[i];
        int drain = clamp_int(percent_of(party_max_mana(party, run->content, i), outcome->drain), 0,
                              member->mana);
        int life = max_int(left[i], any_stands);
        hurt.amount += member->life - life;
        hurt.extra += drain;
        member->life = life;
        member->mana -= drain;
    }
    events_add(run->events, hurt);
    return any_stands;
}

void campaign_follow(const Run *run, const Outcome *outcome)
{
    Game *game = run->game;
    int healed = outcome->healing.high > outcome->healing.low ? heal(run, outcome->healing) : 0;
    if (healed)
        events_add(run->events, (Event){EVENT_PARTY_HEALED, .amount = healed});
    if (outcome->looted)
        gold_gain(run, pack_of(run->content, outcome->looted)->gold);
    if ((outcome->harm || outcome->drain) && !survives(run, outcome))
        campaign_lose(run, 0, outcome);
    else if (outcome->kind == OUTCOME_PACK)
        combat_begin(run, outcome->index, 0);
    else if (outcome->kind == OUTCOME_SITE)
        scene_open(run, game->world.map.sites[outcome->index].scene, outcome->index);
    else if (outcome->kind == OUTCOME_DOOR && game->gate)
        scene_open(run, game->gate, AT_DOOR);
    else if (outcome->kind == OUTCOME_DOOR)
        campaign_pass_door(run);
}
