#include "view/journey.h"

#include "base/text.h"
#include "game/approach.h"
#include "game/throws.h"
#include "view/facts.h"
#include "view/opening.h"
#include "view/words.h"

#include <stdlib.h>

typedef struct {
    Buffer *out;
    const Game *game;
    const Content *content;
    const Journey *journey;
    int advised;
} Advising;

static void advise(Advising *advising, Words advice)
{
    if (!advising->advised)
        *advice.text = text_upper(*advice.text);
    buffer_printf(advising->out, "%s%s",
                  advising->advised++     ? "; "
                  : advising->out->length ? " "
                                          : "",
                  advice.text);
}

static bool would_go(const Game *game, const Content *content, Travel travel)
{
    TravelStep step = travel_step(&travel, game, content);
    return step.status == TRAVEL_GO && step.command.kind == COMMAND_MOVE;
}

/* The first lightspell of that use, if it could be cast at the party's feet now. */
static Id light_at_hand(const Advising *advising, LightUse use)
{
    Command cast = {COMMAND_LIGHT, .light = light_spell_for(advising->content, use),
                    .at = advising->game->world.party};
    return game_check(advising->game, advising->content, &cast).status == STEP_DONE ? cast.light
                                                                                    : 0;
}

static Travel journey_afresh(const Advising *advising)
{
    const Travel *travel = &advising->journey->travel;
    return (Travel){travel->kind, .to = travel->to, .is_players = travel->is_players};
}

/* The dark is easily wasted, so the journey is tried in it, until a little after it ends. */
static bool would_slip_by(const Advising *advising, Id dark)
{
    enum { AFTERWARDS = 3 };
    const Content *content = advising->content;
    Game *then = memory_new(sizeof *then);
    *then = *advising->game;
    game_step(then, content, (Command){COMMAND_LIGHT, .light = dark}, NULL);
    Travel travel = journey_afresh(advising);
    bool slips = would_go(then, content, travel);
    for (int left = map_light_timer(then, content, dark).left + AFTERWARDS; slips && left; left--) {
        TravelStep step = travel_step(&travel, then, content);
        if (step.status != TRAVEL_GO && !step.obstacle)
            break;
        slips = step.status == TRAVEL_GO &&
                game_step(then, content, step.command, NULL).status == STEP_DONE &&
                !map_is_hunted(then, content);
    }
    free(then);
    return slips;
}

typedef enum { WAITING_HURTS, WAITING_IS_SAFE, WAITING_OPENS_A_WAY, WAITING_COOLS_THE_WAY } Waiting;

/* Advice to wait is followed many times over without a look, so it is tried first. */
static Waiting try_waiting(const Advising *advising, int turns)
{
    const Content *content = advising->content;
    Game *then = memory_new(sizeof *then);
    *then = *advising->game;
    const Travel travel = journey_afresh(advising);
    bool was_hunted = map_is_hunted(then, content), has_way = advising->journey->halt.obstacle;
    Waiting waiting = WAITING_IS_SAFE;
    EventList events = {0};
    for (; turns && waiting == WAITING_IS_SAFE; turns--) {
        game_step(then, content, (Command){.kind = COMMAND_WAIT}, &events);
        if (then->phase != PHASE_MAP || events_find(&events, EVENT_PARTY_HURT) ||
            (!was_hunted && events_find(&events, EVENT_STALKER_FOLLOWING)))
            waiting = WAITING_HURTS;
        else if (has_way && !map_is_hunted(then, content) && would_go(then, content, travel))
            waiting = cells_hold(&then->world.derived.hazards, advising->journey->halt.at)
                          ? WAITING_OPENS_A_WAY
                          : WAITING_COOLS_THE_WAY;
    }
    events_free(&events);
    free(then);
    return waiting;
}

static bool may_wait(const Advising *advising)
{
    return try_waiting(advising, MOST_WAITS) != WAITING_HURTS;
}

static void advise_darkness(Advising *advising, const Actor *actor)
{
    const Mind *mind = actor_mind(&advising->game->world, advising->content, actor);
    Id dark = light_at_hand(advising, LIGHT_HIDES);
    if (!dark || mind->dark_sight >= mind->sight || actor->is_roused)
        return;
    const char *id = content_id(advising->content, KIND_LIGHT_SPELL, dark);
    if (!actor_is_calm(actor)) {
        if (pos_distance(actor->at, advising->game->world.party) > 1 &&
            !*opening_warning(advising->game, advising->content,
                              (Command){COMMAND_LIGHT, .light = dark})
                  .text)
            advise(advising, words_of("[%s] hides you", id));
        return;
    }
    if (would_slip_by(advising, dark))
        advise(advising, words_of("[%s] and going on in the dark slips by", id));
}

static void advise_retreat(Advising *advising)
{
    if (would_go(advising->game, advising->content, (Travel){.kind = TRAVEL_AWAY}))
        advise(advising, words_of("[retreat] backs away"));
}

/* One that stops the actor or, without one, opens a vault; its token is none if there is none. */
static Command useful_throw(const Game *game, const Content *content, const Actor *actor)
{
    Command throws[THROWS_MAX];
    for (int i = 0, count = map_advised_throws(game, content, throws); i < count; i++) {
        Outlook outlook;
        throw_foresee(game, content, throws[i], &outlook);
        const Fate *fate = actor ? &outlook.actors[actor - game->world.actors] : NULL;
        if (fate ? fate->is_frightened || fate->tile
                 : throw_opens_lesson(game, content, &outlook) != NULL)
            return throws[i];
    }
    return (Command){COMMAND_THROW, .token = ELEMENT_NONE};
}

static void advise_throw(Advising *advising, const Actor *actor)
{
    Element token = useful_throw(advising->game, advising->content, actor).token;
    if (token != ELEMENT_NONE)
        advise(advising,
               words_of("[throw] %s %s", element_names[token], actor ? "stops it" : "opens a way"));
}

static void advise_dodging(Advising *advising)
{
    TravelStep step =
        travel_step(&(Travel){.kind = TRAVEL_AWAY}, advising->game, advising->content);
    if (!travel_danger(advising->game, advising->content, advising->game->world.party))
        advise(advising, words_of("[wait] lets it pass"));
    else if (step.status == TRAVEL_GO)
        advise(advising,
               words_of("a step %s is clear, or [retreat] runs", compass_words[step.command.dir]));
}

/* For when no light, throw or retreat will serve. */
static void advise_last_resort(Advising *advising, const Actor *stalker)
{
    enum { AT_ARMS_LENGTH = 2 };
    const World *world = &advising->game->world;
    if (actor_is_harmless(stalker))
        advise(advising,
               words_of("you can push past %s unhurt", actor_name(advising->content, stalker)));
    else if (travel_danger(advising->game, advising->content, world->party) ||
             pos_distance(stalker->at, world->party) <= AT_ARMS_LENGTH)
        advise(advising, words_of("walk round %s, or push past it and be hurt",
                                  actor_name(advising->content, stalker)));
    else if (may_wait(advising))
        advise(advising, words_of("[wait], for it soon gives up"));
    else
        advise(advising, words_of("it is not safe to stay here"));
}

static void advise_against_calm_stalker(Advising *advising)
{
    const Journey *journey = advising->journey;
    if (!may_wait(advising))
        advise(advising, words_of("it is coming this way, so do not wait here"));
    else if (journey->travel.waits < MOST_WAITS)
        advise(advising, words_of("[wait] lets it drift on"));
    else
        advise(advising, words_of("[wait] longer, or walk on %s: it is slower than you",
                                  compass_words[journey->halt.dir]));
}

static void advise_against_ground(Advising *advising)
{
    enum { LONGEST_BLAZE = 30 };
    advise_throw(advising, NULL);
    Waiting waiting = try_waiting(advising, LONGEST_BLAZE);
    advise(advising, waiting == WAITING_COOLS_THE_WAY ? words_of("[wait] lets it burn out")
                     : waiting == WAITING_OPENS_A_WAY
                         ? words_of("[wait] opens another way")
                         : words_of("waiting will not help, but you may step %s yourself",
                                    compass_words[advising->journey->halt.dir]));
}

static void advise_against_search(Advising *advising)
{
    advise(advising, words_of(may_wait(advising) ? "[wait], for it soon gives up"
                                                 : "it is coming this way, so do not wait here"));
}

static const char *attack_words(const Advising *advising, const Actor *pack)
{
    Edge edge = approach_edge(advising->game, advising->content,
                              (int)(pack - advising->game->world.actors));
    return edge >= EDGE_FIRST_STRIKE     ? "strikes first"
           : edge && actor_is_calm(pack) ? "fights, with no first strike"
                                         : "fights";
}

static void advise_on_opening(Advising *advising)
{
    Words remedy = opening_remedy(advising->game, advising->content, advising->journey->halt.actor);
    if (*remedy.text)
        advise(advising, remedy);
    advise(advising, words_of("[attack] %s goes on", *remedy.text ? "alone" : "again"));
}

static void advise_against(Advising *advising, const Actor *actor)
{
    const Mind *mind = actor_mind(&advising->game->world, advising->content, actor);
    bool is_hunted = !actor_is_calm(actor);
    if (travel_fireball_danger(advising->game, advising->content, advising->game->world.party)) {
        advise_dodging(advising);
        return;
    }
    if (mind->held && is_hunted && travel_trap_is_safe(advising->game, advising->content)) {
        advise(advising, words_of("stay in the light, [wait], and it will be held"));
        return;
    }
    Id ward = is_hunted ? light_at_hand(advising, LIGHT_REPELS) : 0;
    if (actor->pack &&
        would_go(advising->game, advising->content, (Travel){TRAVEL_PACK, .to = actor->at}))
        advise(advising, words_of("[attack] %s", attack_words(advising, actor)));
    advise_darkness(advising, actor);
    if (ward && (mind->held || (actor->pack && actor_is_repelled(&advising->game->world,
                                                                 advising->content, actor))))
        advise(advising, words_of(mind->held ? "[%s] holds it if you stay in the light"
                                             : "[%s] keeps them off",
                                  content_id(advising->content, KIND_LIGHT_SPELL, ward)));
    if (actor->stalker) {
        advise_throw(advising, actor);
        advise_retreat(advising);
    }
    if (actor->stalker && !is_hunted)
        advise_against_calm_stalker(advising);
    else if (actor->stalker && !advising->advised)
        advise_last_resort(advising, actor);
}

/* Where a journey fails, another may be the thing to try. */
static void advise_another_journey(Advising *advising)
{
    const World *world = &advising->game->world;
    TravelStep halt = advising->journey->halt;
    TravelKind kind = advising->journey->travel.kind;
    const Site *vault = halt.is_explored && world->has_key ? travel_vault_to_try(world) : NULL;
    if (vault && would_go(advising->game, advising->content, (Travel){TRAVEL_TO, .to = vault->at}))
        advise(advising, words_of("[explore] again goes to the vault"));
    if (halt.is_explored && world->has_key)
        advise(advising, words_of("[travel-door] goes to the door"));
    else if (halt.status == TRAVEL_REFUSED &&
             (kind == TRAVEL_DOOR || (kind == TRAVEL_KEY && !world->has_key)))
        advise(advising, words_of("[explore] explores"));
}

static void advise_against_unseen_thrower(Advising *advising)
{
    Id dark = light_at_hand(advising, LIGHT_HIDES);
    if (dark)
        advise(advising,
               words_of("[%s] hides you", content_id(advising->content, KIND_LIGHT_SPELL, dark)));
    advise(advising, words_of("[retreat] again runs all the same"));
}

static void advise_another_pack(Advising *advising)
{
    Travel attack = {.kind = TRAVEL_PACK};
    if (travel_step(&attack, advising->game, advising->content).status == TRAVEL_GO)
        advise(advising,
               words_of("[attack] again goes for %s instead",
                        actor_name(advising->content, &advising->game->world.actors[attack.pack])));
}

static const Actor *nearest_hunter(const Game *game, const Content *content)
{
    Sighting seen[WORLD_MAX_ACTORS];
    for (int i = 0, count = map_sightings(game, content, seen); i < count; i++) {
        if (seen[i].stance == STANCE_FOLLOWING || seen[i].stance == STANCE_ATTACKING)
            return &game->world.actors[seen[i].actor];
    }
    return NULL;
}

void chase_advise(Buffer *out, const Game *game, const Content *content)
{
    Advising advising = {out, game, content, .journey = &(Journey){.travel.kind = TRAVEL_AWAY}};
    const Actor *hunter = nearest_hunter(game, content);
    if (hunter)
        advise_against(&advising, hunter);
    else if (travel_danger(game, content, game->world.party))
        advise_retreat(&advising);
    buffer_add(out, advising.advised ? "." : "");
}

/* The one in the way or, for a journey that can do no more, the nearest that is after the party. */
static const Actor *adversary(const Game *game, const Content *content, const Journey *journey)
{
    const Actor *actors = game->world.actors;
    int index = map_known_actor(game, journey->halt.at);
    if (journey->halt.obstacle == OBSTACLE_ACTOR && index >= 0)
        return &actors[index];
    Obstacle obstacle = journey->halt.obstacle;
    obstacle = obstacle == OBSTACLE_PATROL ? OBSTACLE_NONE : obstacle;
    bool has_tried = journey->halt.status == TRAVEL_OVER || journey->travel.kind == TRAVEL_REST;
    return has_tried && (!obstacle || obstacle == OBSTACLE_GROUND) ? nearest_hunter(game, content)
                                                                   : NULL;
}

const Vault *journey_shut_vault(const Game *game, const Content *content, const Journey *journey)
{
    const Map *map = &game->world.map;
    int site = site_at(map, SITE_SCENE, journey->travel.to);
    return journey->travel.kind == TRAVEL_TO && journey->halt.obstacle == OBSTACLE_NO_WAY &&
                   site >= 0 && map->sites[site].vault
               ? vault_of(content, map->sites[site].vault)
               : NULL;
}

Command journey_throw(const Game *game, const Content *content, const Journey *journey)
{
    bool is_fresh = journey->halt.note && journey->commands == game->tally.commands;
    const Actor *actor =
        is_fresh ? adversary(game, content, journey) : nearest_hunter(game, content);
    if (actor && actor->stalker)
        return useful_throw(game, content, actor);
    return is_fresh && !actor ? useful_throw(game, content, NULL)
                              : (Command){COMMAND_THROW, .token = ELEMENT_NONE};
}

void journey_explain(Buffer *out, const Game *game, const Content *content, const Journey *journey)
{
    Advising advising = {out, game, content, .journey = journey};
    TravelStep halt = journey->halt;
    const Actor *actor = adversary(game, content, journey);
    Pos at = halt.at;
    const Tile *ground = world_tile(&game->world, content, at);
    const Vault *vault = journey_shut_vault(game, content, journey);
    if (vault)
        buffer_printf(out, "No way into %s is open yet", vault->name);
    else
        buffer_printf(out, "%c%s", text_upper(*halt.note), halt.note + 1);
    if (halt.obstacle == OBSTACLE_ACTOR || halt.obstacle == OBSTACLE_GROUND)
        buffer_printf(out, ": %s, %s",
                      halt.obstacle == OBSTACLE_GROUND ? ground->name
                                                       : cell_name(game, content, at),
                      offset_words(game->world.party, at).text);
    if (halt.obstacle == OBSTACLE_GROUND && ground->harm)
        buffer_printf(out, ", for %d%% of life a turn",
                      harm_at_difficulty(game, content, ground->harm));
    if (halt.harms > 1)
        buffer_printf(out, ", and %d such cells lie on the way", halt.harms);
    if (halt.obstacle == OBSTACLE_PATROL)
        buffer_printf(out, ": %s, last seen %s",
                      actor_name(content, &game->world.actors[halt.actor]),
                      offset_words(game->world.party, at).text);
    buffer_add_char(out, '.');
    if (vault) {
        buffer_printf(out, " %s", vault->text);
        advise_throw(&advising, NULL);
    } else if (actor) {
        advise_against(&advising, actor);
        if (journey->travel.kind == TRAVEL_EXPLORE && game->world.has_key &&
            would_go(game, content, (Travel){.kind = TRAVEL_DOOR}))
            advise(&advising, words_of("[travel-door] goes to the door"));
    } else if (halt.obstacle == OBSTACLE_GROUND) {
        advise_against_ground(&advising);
    } else if (halt.obstacle == OBSTACLE_SEARCH) {
        advise_against_search(&advising);
    } else if (halt.obstacle == OBSTACLE_OPENING) {
        advise_on_opening(&advising);
    } else if (halt.obstacle == OBSTACLE_LOST) {
        advise_another_pack(&advising);
    } else if (halt.obstacle == OBSTACLE_FIREBALL) {
        advise_dodging(&advising);
    } else if (journey->travel.knows_harm && !journey->travel.steps) {
        advise_against_unseen_thrower(&advising);
    } else {
        advise_another_journey(&advising);
    }
    buffer_add(out, advising.advised ? "." : "");
}
