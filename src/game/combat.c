/* A battle's place in the run: how it starts, what its rounds do to the map, what follows it. */
#include "game/run.h"

#include "battle/action.h"
#include "battle/order.h"
#include "battle/unit.h"
#include "content/kinds/floor.h"
#include "world/actor.h"

#include <string.h>

static Fight fight_in(const Run *run)
{
    return (Fight){&run->game->battle, &run->game->party, run->content, run->events,
                   .luck = LUCK_DICE};
}

static void end_bout(const Run *run)
{
    Game *game = run->game;
    party_rest(&(Run){game, run->content, NULL});
    if (game->battle.result == BATTLE_WON) {
        game->tally.bouts_lost = 0;
        scene_pass(run);
    } else {
        game->tally.bouts_lost = min_int(game->tally.bouts_lost + 1, MOST_BOUTS_LOST);
        events_add(run->events, (Event){.kind = EVENT_BOUT_LOST});
        scene_open(run, game->choice.scene, game->choice.site);
    }
}

/* The percent of their life that they have lost, which a pack that is fled from keeps. */
static int enemies_hurt(const Run *run)
{
    FightView view = game_fight(run->game, run->content);
    int64_t life = 0, most = 0;
    for (int i = FIRST_ENEMY; i < UNIT_COUNT; i++) {
        life += view.battle->units[i].life;
        most += view.battle->units[i].enemy ? unit_stat(&view, i, STAT_LIFE) : 0;
    }
    return most ? clamp_int((int)(100 * (most - life) / most), 0, 99) : 0;
}

static void end_battle(const Run *run)
{
    Game *game = run->game;
    const Pack *pack = pack_of(run->content, game->battle.pack);
    bool won = game->battle.result == BATTLE_WON;
    if (scene_of(run->content, game->choice.scene)->bout) {
        end_bout(run);
        return;
    }
    if (game->battle.result == BATTLE_LOST) {
        campaign_lose(run, game->battle.pack, &(Outcome){0});
        return;
    }
    game->phase = PHASE_MAP;
    game->tally.bosses += won && pack->rank == RANK_BOSS;
    /* A party that runs drops its tokens, or they could be farmed. */
    memset(game->world.rack, 0, sizeof game->world.rack);
    for (int i = 0; won && i < RACK_MOST; i++)
        rack_add(game->world.rack, game->battle.rack[i]);
    WorldContext context = run_world_context(run);
    if (won)
        gold_gain(run, game->foe == NO_ACTOR
                           ? pack_spoils(run->content, game->battle.pack, false)
                           : world_encounter(&game->world, &context, game->foe).gold);
    if (won && game->foe_drops_prize) {
        events_add(run->events, (Event){EVENT_PRIZE_DROPPED, .subject = game->battle.pack});
        gift_give(run, &(Gift){GIFT_POOL, .pool = rules_of(run->content)->dark_prize});
    }
    if (game->foe != NO_ACTOR && !won)
        game->world.actors[game->foe].hurt = enemies_hurt(run);
    if (game->foe != NO_ACTOR)
        world_end_battle(&game->world, &context, game->foe, won);
    else if (game->choice.scene)
        scene_pass(run);
}

static void play_round(const Run *run)
{
    Game *game = run->game;
    const Fight fight = fight_in(run);
    WorldContext context = run_world_context(run);
    Outcome outcome = {0};
    game->tally.welds += battle_welder(&game->battle) != NO_UNIT;
    world_pass_round(&game->world, &context, &outcome);
    battle_play_round(&fight);
    /* Afterwards, so that the round goes as it was forecast. */
    bool heals = game->battle.result == BATTLE_OPEN && outcome.healing.high > outcome.healing.low;
    for (int i = 0; i < PARTY_SIZE && heals; i++)
        battle_refresh(&fight, i, campaign_healing(run, i, outcome.healing));
}

/* Plays on until a wizard has an order to give or the battle is over. */
static void carry_on(const Run *run)
{
    FightView view = game_fight(run->game, run->content);
    while (view.battle->result == BATTLE_OPEN && battle_next_wizard(&view) == NO_UNIT)
        play_round(run);
    if (view.battle->result != BATTLE_OPEN)
        end_battle(run);
}

/* What the ground has done to a pack, and what it knew of the party, come into battle with it. */
static void bring_from_map(const Fight *fight, const Encounter *encounter)
{
    enum { ROUNDS = 3, POWER = 2 };
    for (int i = FIRST_ENEMY; i < UNIT_COUNT; i++) {
        Unit *unit = &fight->battle->units[i];
        if (!unit_stands(fight->battle, i))
            continue;
        unit->life = max_int(1, unit->life - percent_of(unit->life, encounter->hurt));
        if (encounter->status)
            condition_add(fight, i, encounter->status, ROUNDS, POWER + fight->battle->level / 2,
                          100);
        if (encounter->opening_status)
            condition_add(fight, i, encounter->opening_status,
                          rules_of(fight->content)->opening_rounds, 0, 100);
    }
}

void combat_begin(const Run *run, int actor, Id pack_id)
{
    Game *game = run->game;
    WorldContext context = run_world_context(run);
    Encounter encounter = world_encounter(&game->world, &context, actor);
    if (actor == NO_ACTOR)
        encounter.pack = pack_id;
    const Pack *pack = pack_of(run->content, encounter.pack);
    const Floor *floor = floor_of(run->content, game->world.floor);
    const Difficulty *difficulty = difficulty_of(run->content, game->setup.difficulty);

    Battle *battle = &game->battle;
    memset(battle, 0, sizeof *battle);
    battle->level = pack->level ? pack->level : max_int(1, floor->number);
    int threat = percent_of(floor->threat, pack->rank == RANK_ORDINARY ? floor->pack_threat : 100);
    battle->life_scale = percent_of(threat, difficulty->enemy_life);
    battle->magic_scale = percent_of(threat, difficulty->enemy_magic);
    /* A second try is as hard as the first, but nobody is kept at the tournament for ever. */
    if (scene_of(run->content, game->choice.scene)->bout && game->tally.bouts_lost > 1)
        battle->magic_scale /= game->tally.bouts_lost * game->tally.bouts_lost;
    battle->cornered = pack->rank == RANK_BOSS || game->choice.scene;
    battle->rng = rng_stream(seed_number(&game->setup.seed), "battle", game->tally.battles++);
    if (!scene_of(run->content, game->choice.scene)->bout)
        memcpy(battle->rack, game->world.rack, sizeof game->world.rack);
    game->phase = PHASE_BATTLE;
    game->foe = actor;
    game->foe_spawned = encounter.spawned;
    game->foe_drops_prize = encounter.drops_prize;

    const Fight fight = fight_in(run);
    battle_begin(&fight, &encounter);
    bring_from_map(&fight, &encounter);
    carry_on(run);
}

void combat_order(const Run *run, int wizard, Order order)
{
    battle_give_order(&run->game->battle, wizard, order);
    carry_on(run);
}

void combat_flee(const Run *run)
{
    const Fight fight = fight_in(run);
    battle_flee(&fight);
    end_battle(run);
}
