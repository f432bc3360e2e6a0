#include "game/approach.h"

#include "battle/unit.h"
#include "game/map_query.h"
#include "game/query.h"
#include "game/run.h"
#include "game/travel_care.h"

#include <stdlib.h>

enum { LONGEST_APPROACH = 60, LONGEST_CREEP = 12 }; /* steps */

static Game *copy_of(const Game *game)
{
    Game *copy = memory_new(sizeof *copy);
    *copy = *game;
    return copy;
}

static Travel attack_on(const Game *game, int pack)
{
    return travel_attack_on(pack, game->world.actors[pack].at);
}

/* False when the attack can go no further on the map. */
static bool press_on(Game *then, const Content *content, Travel *attack)
{
    TravelStep step = travel_step(attack, then, content);
    return step.status == TRAVEL_GO && attack->steps <= LONGEST_APPROACH &&
           game_step(then, content, step.command, NULL).status == STEP_DONE &&
           then->phase == PHASE_MAP;
}

static Edge try_attack(const Game *game, const Content *content, Travel attack, bool goes_dark)
{
    Game *then = copy_of(game);
    Command dark = {COMMAND_LIGHT, .light = light_spell_for(content, LIGHT_HIDES)};
    bool goes_on = !goes_dark || game_step(then, content, dark, NULL).status == STEP_DONE;
    bool startles = false;
    for (attack.steps = 0; goes_on && then->phase == PHASE_MAP;) {
        startles = map_opening(then, content, attack.pack).opening_status;
        goes_on = press_on(then, content, &attack);
    }
    Edge edge = then->tally.battles == game->tally.battles || then->foe != attack.pack
                    ? EDGE_UNKNOWN
                : then->battle.opening == OPENING_AMBUSHED ? EDGE_AMBUSHED
                : then->battle.opening == OPENING_EVEN     ? EDGE_FOREWARNED
                : startles                                 ? EDGE_STARTLED
                                                           : EDGE_FIRST_STRIKE;
    free(then);
    return edge;
}

Edge approach_edge(const Game *game, const Content *content, int pack)
{
    return try_attack(game, content, attack_on(game, pack), false);
}

Edge approach_edge_in_the_dark(const Game *game, const Content *content, int pack)
{
    return try_attack(game, content, attack_on(game, pack), true);
}

static Edge best_in_the_dark(const Game *game, const Content *content, Travel attack)
{
    Game *then = copy_of(game);
    Edge best = EDGE_UNKNOWN;
    attack.steps = 0;
    do {
        if (pos_distance(then->world.party, attack.to) <= LONGEST_CREEP)
            best = max_int(best, try_attack(then, content, attack, true));
    } while (best < EDGE_STARTLED && press_on(then, content, &attack));
    free(then);
    return best;
}

Edge approach_best_edge_in_the_dark(const Game *game, const Content *content, int pack)
{
    return best_in_the_dark(game, content, attack_on(game, pack));
}

static bool is_stirred(const Actor *pack)
{
    return pack->pause == PAUSE_NOTICING || !actor_is_calm(pack);
}

/* What the next step of an attack would throw away, or NULL. */
static const char *loss_by(const Game *game, const Content *content, Travel attack, Command move)
{
    Edge edge = try_attack(game, content, attack, false);
    if (edge == EDGE_UNKNOWN || edge == EDGE_STARTLED)
        return NULL;
    Game *next = copy_of(game);
    game_step(next, content, move, NULL);
    bool is_on_map = next->phase == PHASE_MAP;
    bool stirs = !is_on_map || is_stirred(&next->world.actors[attack.pack]);
    bool relights = lantern_is_off(&game->world) && !lantern_is_off(&next->world);
    Edge dark = try_attack(game, content, attack, true);
    bool is_last_chance = dark > edge && dark >= EDGE_FIRST_STRIKE &&
                          (!is_on_map || best_in_the_dark(next, content, attack) < dark);
    free(next);
    if (edge < EDGE_FIRST_STRIKE && relights)
        return "the dark ends too soon for a first strike";
    if (edge < EDGE_FIRST_STRIKE && (stirs || is_last_chance))
        return "going on loses the first strike";
    if (relights)
        return "the dark ends too soon to startle them";
    return is_last_chance ? "going on strikes first, but will not startle them" : NULL;
}

/* Only as far as it would go without a pause. */
static bool is_hit_in_retreat(const Game *game, const Content *content, Travel retreat)
{
    Game *then = copy_of(game);
    EventList events = {0};
    bool is_hit = false, goes_on = true;
    while (goes_on && !is_hit) {
        TravelStep step = travel_step(&retreat, then, content);
        events.count = 0;
        goes_on = step.status == TRAVEL_GO &&
                  game_step(then, content, step.command, &events).status == STEP_DONE &&
                  !travel_pauses(&retreat, then, &events);
        is_hit = events_find(&events, EVENT_FIREBALL_HIT);
    }
    events_free(&events);
    free(then);
    return is_hit;
}

TravelStep approach_step(Travel *travel, const Game *game, const Content *content)
{
    if (travel->kind == TRAVEL_AWAY && !travel->steps && !travel->knows_harm &&
        is_hit_in_retreat(game, content, *travel)) {
        travel->knows_harm = true;
        return travel_over("running will not keep you clear of its fireballs");
    }
    TravelStep step = travel_step(travel, game, content);
    if (step.status != TRAVEL_GO || travel->kind != TRAVEL_PACK ||
        travel->warned_of == travel->pack + 1 || !actor_is_calm(&game->world.actors[travel->pack]))
        return step;
    const char *loss = loss_by(game, content, *travel, step.command);
    if (!loss)
        return step;
    travel->warned_of = travel->pack + 1;
    step = travel_barred(loss, OBSTACLE_OPENING, travel->to);
    step.actor = travel->pack;
    return step;
}

int approach_catcher(const Game *game, const Content *content, Command command)
{
    if (game->phase != PHASE_MAP)
        return -1;
    Game *then = copy_of(game);
    game_step(then, content, command, NULL);
    int pack = then->tally.battles == game->tally.battles ? -1 : then->foe;
    free(then);
    return pack;
}

int approach_pack_life(const Game *game, const Content *content, int pack)
{
    Game *then = copy_of(game);
    then->world.actors[pack].state = STATE_IDLE; /* so that no round is played */
    combat_begin(&(Run){then, content, NULL}, pack, 0);
    FightView fight = game_fight(then, content);
    int life = 0;
    for (int unit = FIRST_ENEMY; unit < UNIT_COUNT; unit++)
        life += unit_stands(fight.battle, unit) ? unit_stat(&fight, unit, STAT_LIFE) : 0;
    free(then);
    return life;
}
