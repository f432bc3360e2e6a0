/* The one state machine of packs and stalkers:
 *
 *     idle <-> patrolling --(sees the party)--> following <-> attack
 *                  ^                               |   ^
 *                  +----(gives up)---- lost <------+---+
 */
#include "world/turn.h"

#include "world/lights.h"
#include "world/path.h"

enum {
    PATROL_MAX_TURNS = 40,
    GOAL_TRIES = 8,
    NEAR_PARTY = 10,
    QUIET_DISTANCE = SIGHT_RADIUS /* placed packs further off than this save their legs */
};

/* One actor's turn. */
typedef struct {
    const MapTurn *turn;
    World *world;
    Actor *actor;
    const Mind *mind;
    bool is_at_heels; /* it was beside the party before the party's last move */
} Thought;

static int moves_now(const Thought *self, Pace pace)
{
    return pace_moves(pace, self->world->turn);
}

static void pause_for(const Thought *self, Pause pause, int turns)
{
    self->actor->pause = pause;
    self->actor->pause_until = self->world->turn + turns;
}

static bool is_outclassed(const Thought *self)
{
    return actor_is_outclassed(self->world, self->turn->content, self->actor,
                               self->turn->context->party_level);
}

/* Sight is mutual, so the party's own line of sight answers for everyone. Steam hides whoever is in
 * it, and blinds them, beyond the next cell. */
static bool sees_party(const Thought *self)
{
    const World *world = self->world;
    const Clearance *clear = &world->derived.clear;
    Pos at = self->actor->at;
    if (self->actor->is_roused)
        return true;
    if (!within_radius(at, world->party, actor_sight(world, self->turn->content, self->actor)))
        return false;
    return self->mind->ghostly || pos_distance(at, world->party) <= 1 ||
           (view_holds(&world->derived.line, at) && clearance_holds(clear, at) &&
            clearance_holds(clear, world->party));
}

static bool is_roomy(const World *world, Pos cell)
{
    int open = 0;
    for (Dir dir = 0; dir < DIR_COUNT; dir++)
        open += map_holds(&world->map, pos_step(cell, dir)) &&
                cells_hold(&world->derived.walkable, pos_step(cell, dir));
    return open > DIR_COUNT / 2;
}

/* A random walkable cell from `nearest` to `furthest` moves from the middle, or else the middle. */
static Pos pick_cell(World *world, Pos middle, int nearest, int furthest)
{
    for (int i = 0; i < GOAL_TRIES; i++) {
        int out = rng_between(&world->rng, nearest, furthest);
        int along = rng_between(&world->rng, -out, out);
        int side = rng_below(&world->rng, 4);
        out = side & 1 ? -out : out;
        Pos cell = {middle.x + (side & 2 ? out : along), middle.y + (side & 2 ? along : out)};
        if (map_holds(&world->map, cell) && cells_hold(&world->derived.walkable, cell))
            return cell;
    }
    return middle;
}

static void start_idling(const Thought *self)
{
    Range idles = self->mind->idles;
    self->actor->state = STATE_IDLE;
    self->actor->until = 0;
    if (idles.high)
        self->actor->until =
            self->world->turn + rng_between(&self->world->rng, idles.low, idles.high);
    else if (!pos_equal(self->actor->at, self->actor->home))
        self->actor->until = self->world->turn + max_int(1, self->mind->searches);
}

static void patrol_to(const Thought *self, Pos goal)
{
    self->actor->state = STATE_PATROLLING;
    self->actor->goal = goal;
    self->actor->until = self->world->turn + PATROL_MAX_TURNS;
}

static bool is_near_party(const Thought *self, Pos cell)
{
    return pos_distance(cell, self->world->party) <= NEAR_PARTY;
}

/* An escape buys some peace, or one stalker would cost a floor the same few commands many times. */
static void sulk(const Thought *self)
{
    if (self->actor->stalker && self->mind->sulks)
        self->actor->sulks_until = self->world->turn + self->mind->sulks;
}

static void start_patrolling(const Thought *self)
{
    World *world = self->world;
    int roams = self->mind->roams;
    if (!roams) {
        patrol_to(self, self->actor->home);
        return;
    }
    bool curious = !lantern_is_off(world) && !actor_sulks(world, self->actor) &&
                   rng_chance(&world->rng, self->mind->curiosity);
    Pos at = self->actor->at;
    Pos goal = curious ? pick_cell(world, world->party, 0, roams)
                       : pick_cell(world, at, (roams + 1) / 2, roams);
    /* One that has been hanging about the party loses heart, and goes well away. */
    if (!curious && self->actor->stalker && is_near_party(self, at)) {
        if (!actor_sulks(world, self->actor))
            sulk(self);
        for (int i = 0; i < GOAL_TRIES && is_near_party(self, goal); i++)
            goal = pick_cell(world, at, roams, 2 * roams);
    }
    patrol_to(self, goal);
}

static void give_up(const Thought *self)
{
    Actor *actor = self->actor;
    sulk(self);
    actor->state = STATE_PATROLLING;
    if (actor->stalker)
        turn_tell(self->turn, (Event){EVENT_STALKER_GAVE_UP, .subject = actor->stalker});
    else if (!is_outclassed(self))
        turn_tell(self->turn, (Event){EVENT_PACK_GAVE_UP, .subject = actor->pack});
    start_patrolling(self);
}

/* The search has its full time once the actor gets there, and ends even if it never does. One
 * that was lost to the dark is brief, so that going dark is an escape and not a delay. */
static void lose_party(const Thought *self)
{
    Actor *actor = self->actor;
    Pace pace = self->mind->chase;
    int journey = pos_distance(actor->at, actor->last_seen) * pace.turns / max_int(1, pace.moves);
    if (is_outclassed(self)) {
        start_idling(self);
        return;
    }
    actor->state = STATE_LOST;
    actor->steady_until = self->mind->steady ? self->world->turn + self->mind->steady : 0;
    actor->goal = actor->last_seen;
    bool is_baffled = self->mind->steady && lantern_is_off(self->world) &&
                      self->mind->dark_sight < self->mind->sight;
    actor->until =
        self->world->turn + (is_baffled ? self->mind->steady - 1 : journey + self->mind->searches);
    if (actor->stalker)
        turn_tell(self->turn, (Event){EVENT_STALKER_LOST, .subject = actor->stalker});
}

static void start_following(const Thought *self)
{
    Actor *actor = self->actor;
    EventKind kind = actor->stalker        ? EVENT_STALKER_FOLLOWING
                     : is_outclassed(self) ? EVENT_PACK_FLEEING
                                           : EVENT_PACK_FOLLOWING;
    if (actor->stalker || actor_is_calm(actor))
        turn_tell(self->turn,
                  (Event){kind, .subject = actor->stalker + actor->pack, .at = actor->at});
    /* Finding the party again gives no fresh wind, or a chase round a pillar would never end. */
    if (actor->state != STATE_LOST)
        actor->tires_at = self->mind->tires ? self->world->turn + self->mind->tires : 0;
    actor->state = STATE_FOLLOWING;
    actor->until = 0;
}

/* Changes state by what the actor sees. Returns whether that took its turn. */
static bool look_about(const Thought *self, bool sees, bool was_noticing)
{
    Actor *actor = self->actor;
    bool was_calm = actor_is_calm(actor);
    bool is_steady = turns_until(self->world, actor->steady_until) > 0;
    if (actor->state == STATE_LOST && is_steady && pos_distance(actor->at, self->world->party) > 1)
        return false;
    if (!sees) {
        if (was_noticing)
            patrol_to(self, actor->last_seen);
        else if (!was_calm && actor->state != STATE_LOST && !is_steady)
            lose_party(self);
        return false;
    }
    /* A second glimpse is enough, or bobbing in and out of sight would hold it for ever. */
    was_noticing |= actor->steady_until >= self->world->turn;
    actor->last_seen = self->world->party;
    actor->steady_until = self->mind->steady ? self->world->turn + self->mind->steady : 0;
    was_noticing |= actor->is_roused;
    if (was_calm && !actor->is_roused)
        sight_meet(self->turn, actor);
    if (was_calm && !was_noticing && self->mind->hesitates) {
        pause_for(self, PAUSE_NOTICING, self->mind->hesitates);
        if (actor->pack)
            turn_tell(self->turn,
                      (Event){EVENT_PACK_NOTICING, .subject = actor->pack, .at = actor->at});
        return true;
    }
    if (was_calm || actor->state == STATE_LOST)
        start_following(self);
    return was_calm && !was_noticing;
}

static bool is_ready(const Thought *self)
{
    return self->actor->stalker && self->world->turn >= self->actor->ready_at;
}

/* Attacks while the party is in range. Returns whether it threw. */
static bool attack(const Thought *self)
{
    Actor *actor = self->actor;
    Pos party = self->world->party;
    bool in_range = actor->stalker && within_radius(actor->at, party, self->mind->throws.range) &&
                    fireball_can_reach(self->world, actor->at, party);
    actor->state = in_range ? STATE_ATTACK : STATE_FOLLOWING;
    if (!in_range || !is_ready(self) || pos_distance(actor->at, party) < 2)
        return false;
    fireball_throw(self->turn, actor);
    actor->ready_at = self->world->turn + self->mind->throws.every;
    return true;
}

/* Marks where it will land next turn, if that is further than it could walk. */
static bool aim_teleport(const Thought *self)
{
    Actor *actor = self->actor;
    Pos party = self->world->party;
    int leap = min_int(self->mind->teleports.range, pos_distance(actor->at, party) - 1);
    if (leap < 2 || !is_ready(self))
        return false;
    Pos landing = line_point(actor->at, party, leap);
    if (!walk_is_free(self->turn, actor, landing))
        return false;
    actor->goal = landing;
    actor->ready_at = self->world->turn + self->mind->teleports.every;
    pause_for(self, PAUSE_AIMING, 1);
    turn_tell(self->turn, (Event){EVENT_STALKER_AIMED, .subject = actor->stalker, .at = landing});
    return true;
}

static void land(const Thought *self)
{
    Actor *actor = self->actor;
    if (pos_equal(actor->goal, self->world->party)) {
        touch_party(self->turn, actor);
    } else if (walk_is_free(self->turn, actor, actor->goal)) {
        actor->at = actor->goal;
        turn_tell_of(self->turn, actor, EVENT_STALKER_LANDED);
    }
}

/* Out of sight of the party, it makes for where it last saw it. A second move in one turn only
 * closes in unless it was at the party's heels already, so no touch comes unannounced. */
static void follow(const Thought *self, bool sees)
{
    Actor *actor = self->actor;
    if (actor->tires_at && self->world->turn >= actor->tires_at && !actor->is_roused) {
        give_up(self);
        mind_flee(self->turn, actor, self->world->party);
        return;
    }
    if (sees && (attack(self) || aim_teleport(self)))
        return;
    if (!sees)
        actor->state = STATE_FOLLOWING;
    int moves = moves_now(self, self->mind->chase);
    if (moves && is_outclassed(self)) {
        walk_away(self->turn, actor, actor->last_seen);
        return;
    }
    for (int i = 0; i < moves && (!i || actor->state != STATE_ATTACK); i++) {
        if (!i || self->is_at_heels || pos_distance(actor->at, self->world->party) > 1)
            walk_toward(self->turn, actor, actor->last_seen);
    }
}

/* Each leg of a search ends further from where the party was last seen. */
static void search(const Thought *self)
{
    Actor *actor = self->actor;
    int left = turns_until(self->world, actor->until);
    if (!left) {
        give_up(self);
        return;
    }
    if (!moves_now(self, self->mind->chase) || walk_toward(self->turn, actor, actor->goal))
        return;
    int radius = 1 + max_int(0, self->mind->searches - left) / 2;
    actor->goal = pick_cell(self->world, actor->last_seen, radius, radius);
    walk_toward(self->turn, actor, actor->goal);
}

static void patrol(const Thought *self)
{
    Actor *actor = self->actor;
    if (!turns_until(self->world, actor->until) ||
        (moves_now(self, self->mind->patrol) && !walk_toward(self->turn, actor, actor->goal))) {
        /* A stalker that rested in a corridor, or near the party, might bar the only way on. */
        bool moves_on = actor->stalker && self->mind->roams &&
                        (!is_roomy(self->world, actor->at) || is_near_party(self, actor->at));
        (moves_on ? start_patrolling : start_idling)(self);
    }
}

/* The light that repels from a cell, if this mind heeds such lights. */
static Shining ward_over(const Thought *self, Pos cell, bool heeds)
{
    return heeds ? light_over(self->world, self->turn->content, cell, LIGHT_REPELS) : (Shining){0};
}

static void act(const Thought *self, bool sees)
{
    const Actor *actor = self->actor;
    Shining light =
        ward_over(self, actor->at, actor_is_repelled(self->world, self->turn->content, actor));
    if (light.spell)
        walk_away(self->turn, self->actor, light.at);
    else if (actor->state == STATE_PATROLLING)
        patrol(self);
    else if (actor->state == STATE_LOST)
        search(self);
    else if (actor->state != STATE_IDLE)
        follow(self, sees);
    else if (actor->until && self->world->turn >= actor->until)
        start_patrolling(self);
}

/* A light spends itself to hold what touches it. */
static bool is_caught(const Thought *self, Pos cell)
{
    World *world = self->world;
    Actor *actor = self->actor;
    Shining light = ward_over(self, cell, self->mind->held);
    if (!light.spell || actor->pause == PAUSE_HELD)
        return false;
    int turns = light.spell->shine->holds;
    world->lights[light.id - 1].lit[light.slot] = (PlacedLight){0};
    pause_for(self, PAUSE_HELD, turns);
    if (actor->stalker)
        turn_tell(self->turn, (Event){EVENT_STALKER_HELD, .subject = actor->stalker,
                                      .at = actor->at, .amount = turns});
    return true;
}

/* A held actor that reaches for a party inside a ring has touched its light first. */
static bool reaches_into_light(const Thought *self)
{
    const Actor *actor = self->actor;
    Pos party = self->world->party;
    bool reaches = actor->pause == PAUSE_AIMING
                       ? pos_equal(actor->goal, party)
                       : actor->pause == PAUSE_NONE && pos_distance(actor->at, party) == 1;
    return reaches && is_caught(self, party);
}

static bool is_resting_far_off(const Thought *self)
{
    const Actor *actor = self->actor;
    return actor->kind < ACTOR_SPAWNED && actor_is_calm(actor) && !actor->is_roused &&
           pos_distance(actor->at, self->world->party) > QUIET_DISTANCE;
}

static Thought thought_of(const MapTurn *turn, Actor *actor)
{
    return (Thought){turn, turn->world, actor, actor_mind(turn->world, turn->content, actor),
                     actor_is_at_heels(actor)};
}

/* Returns what the pause was. */
static Pause end_pause(const Thought *self)
{
    Actor *actor = self->actor;
    Pause pause = actor->pause;
    actor->pause = PAUSE_NONE;
    actor->pause_until = 0;
    if (pause == PAUSE_HELD && actor->stalker)
        turn_tell_of(self->turn, actor, EVENT_STALKER_FREED);
    if (pause == PAUSE_DAZED && actor->pack && !actor_is_calm(actor) && sees_party(self))
        turn_tell_of(self->turn, actor, EVENT_PACK_FOLLOWING);
    return pause;
}

void mind_flee(const MapTurn *turn, Actor *actor, Pos danger)
{
    const Thought self = thought_of(turn, actor);
    pause_for(&self, PAUSE_FLEEING, self.mind->flees);
    actor->goal = danger;
    actor->state = STATE_PATROLLING;
    actor->until = actor->pause_until;
    actor->remembered = false;
}

/* Only a shock holds it back: one that was merely dazed by the party's flight is up at once. */
void mind_rouse(const MapTurn *turn, Actor *actor)
{
    actor->is_roused = true;
    actor->remembered = false;
    turn_tell(turn, (Event){EVENT_PACK_ROUSED, .subject = actor->pack});
    if (actor->pause == PAUSE_DAZED && actor->state == STATE_IDLE)
        return;
    actor->state = STATE_FOLLOWING;
    actor->last_seen = turn->world->party;
    actor->pause = PAUSE_NONE;
    actor->until = actor->pause_until = 0;
}

void mind_act(const MapTurn *turn, Actor *actor)
{
    const Thought self = thought_of(turn, actor);
    if (actor_is_harmless(actor))
        sulk(&self);
    if (actor->pause == PAUSE_FLEEING && turns_until(self.world, actor->pause_until))
        walk_away(turn, actor, actor->goal);
    if (is_resting_far_off(&self) || is_caught(&self, actor->at) || reaches_into_light(&self) ||
        turns_until(self.world, actor->pause_until))
        return;
    bool sees = sees_party(&self);
    Pause ended = end_pause(&self);
    if (ended == PAUSE_AIMING)
        land(&self);
    else if (!look_about(&self, sees, ended == PAUSE_NOTICING))
        act(&self, sees);
    if (actor->stalker && !actor_is_calm(actor))
        terrain_brush(turn, stalker_of(turn->content, actor->stalker)->sheds, actor->at);
    is_caught(&self, actor->at);
}

void mind_see_light(const MapTurn *turn, Actor *actor, const View *light)
{
    const Thought self = thought_of(turn, actor);
    if (!actor_is_calm(actor) || !within_radius(actor->at, light->eye, self.mind->hunt_sight) ||
        !(self.mind->ghostly || view_holds(light, actor->at)))
        return;
    if (actor->pack && actor->state == STATE_IDLE)
        turn_tell_of(turn, actor, EVENT_PACK_WOKEN);
    if (actor->pause != PAUSE_AIMING && actor->pause != PAUSE_FLEEING)
        patrol_to(&self, light->eye);
}

/* It comes to look, and will need as long as ever to be sure of what it finds. */
void mind_lose_light(const MapTurn *turn, Actor *actor)
{
    const Thought self = thought_of(turn, actor);
    if (actor->pause != PAUSE_NOTICING || sees_party(&self))
        return;
    end_pause(&self);
    actor->steady_until = 0;
    patrol_to(&self, actor->last_seen);
}
