/* The ground in play: it keeps sight and ways in step with what ground.c changes, and does to the
 * party, packs and stalkers what the tiles under them do. */
#include "world/terrain.h"

#include "world/path.h"
#include "world/turn.h"

#include <string.h>

bool world_seems_open(const World *world, const Content *content, Pos cell)
{
    if (!world_has_seen(world, cell))
        return false;
    const CellPatch *patch = patches_find(&world->patches, cell);
    if (!patch || !patch->remembered)
        return cells_hold(&world->derived.walkable, cell);
    return !tile_coded(content, patch->remembered)->solid &&
           site_at(&world->map, SITE_SCENE, cell) < 0;
}

void world_known_row(const World *world, int y, char codes[MAP_MAX_WIDTH])
{
    memcpy(codes, world->map.tiles[y], MAP_MAX_WIDTH);
    FOR_EACH_PATCH_IN_ROW (patch, &world->patches, y)
        codes[patch->x] = patch_known_code(patch);
}

void world_known_ground(const World *world, const Content *content, CellSet *open)
{
    int height = world->map.height;
    for (int y = 0; y < height; y++) {
        for (int word = 0; word < CELL_SET_WORDS; word++)
            open->rows[y][word] = world->seen.rows[y][word] & world->derived.walkable.rows[y][word];
    }
    memset(open->rows + height, 0, (MAP_MAX_HEIGHT - height) * sizeof open->rows[0]);
    FOR_EACH_PATCH (patch, &world->patches) {
        if (patch->remembered)
            cells_set(open, patch_at(patch), world_seems_open(world, content, patch_at(patch)));
    }
}

static void learn_of(World *world, CellPatch *patch)
{
    patch->remembered = 0;
    if (!patch->until && patch->code == map_code(&world->map, patch_at(patch)))
        patches_remove(&world->patches, patch_at(patch));
}

void terrain_remember(World *world)
{
    for (int i = world->patches.count - 1; i >= 0; i--) {
        CellPatch *patch = &world->patches.items[i];
        if (patch->remembered && world_sees(world, patch_at(patch)))
            learn_of(world, patch);
    }
}

static bool is_heard(const MapTurn *turn, const Stir *stir)
{
    return stir->change && world_has_seen(turn->world, stir->at) &&
           pos_distance(stir->at, turn->world->party) <=
               change_of(turn->content, stir->change)->heard;
}

static void hear_changes(const MapTurn *turn, const Ground *ground)
{
    World *world = turn->world;
    for (const Stir *stir = ground->stirs; stir < ground->stirs + ground->stir_count; stir++) {
        const CellPatch *patch =
            is_heard(turn, stir) ? patches_find(&world->patches, stir->at) : NULL;
        if (patch)
            learn_of(world, &world->patches.items[patch - world->patches.items]);
    }
}

static bool is_witnessed(const MapTurn *turn, const Stir *stir)
{
    const World *world = turn->world;
    return is_heard(turn, stir) || world_sees(world, stir->at) ||
           (view_holds(&world->derived.line, stir->at) &&
            world_tile(world, turn->content, stir->at)->radius &&
            clearance_holds(&world->derived.clear, stir->at));
}

/* One event for each change, at the first cell of it that the party saw or heard. */
static void tell_changes(const MapTurn *turn, const Ground *ground)
{
    EventList *events = turn->context->events;
    if (!events)
        return;
    int first = events->count;
    for (const Stir *stir = ground->stirs; stir < ground->stirs + ground->stir_count; stir++) {
        if (!stir->change || stir->is_more || !is_witnessed(turn, stir))
            continue;
        int i = first;
        while (i < events->count && events->items[i].subject != stir->change)
            i++;
        if (i == events->count)
            turn_tell(turn, (Event){EVENT_GROUND_CHANGED, .subject = stir->change, .at = stir->at});
        events->items[i].amount++;
    }
}

bool blast_frightens(const Blast *blast, const Mind *mind, Pos at)
{
    FOR_EACH (force, mind->fears) {
        if (*force == blast->force && pos_distance(blast->at, at) <= blast->reach)
            return true;
    }
    return false;
}

static void frighten(const MapTurn *turn, const Blast *blast)
{
    World *world = turn->world;
    FOR_EACH_ACTOR (actor, world) {
        if (!blast_frightens(blast, actor_mind(world, turn->content, actor), actor->at))
            continue;
        turn_tell_of(turn, actor, actor->pack ? EVENT_PACK_FLEEING : EVENT_STALKER_FLEEING);
        mind_flee(turn, actor, world->party);
    }
}

static void begin(const MapTurn *turn, Ground *ground)
{
    ground_begin(ground, turn->content, &turn->world->map, &turn->world->patches,
                 turn->world->turn);
}

static void finish(const MapTurn *turn, const Ground *ground)
{
    if (ground->stir_count) {
        sight_resurvey(turn->world, turn->content, ground);
        hear_changes(turn, ground);
        tell_changes(turn, ground);
    }
    for (int i = 0; i < ground->blast_count; i++)
        frighten(turn, &ground->blasts[i]);
}

void terrain_strike(const MapTurn *turn, Blast blast, bool is_thrown)
{
    Ground ground;
    begin(turn, &ground);
    ground_strike(&ground, blast, is_thrown);
    finish(turn, &ground);
}

void terrain_brush(const MapTurn *turn, Id force, Pos cell)
{
    Ground ground;
    begin(turn, &ground);
    ground_brush(&ground, force, cell);
    finish(turn, &ground);
}

static bool can_walk_home(const World *world, const CellSet *ground, Pos from)
{
    return cells_hold(ground, from) &&
           (pos_equal(from, world->map.start) ||
            path_to(ground, from, world->map.start, PATH_ANY_LENGTH).length);
}

/* Whether the party could walk back to where it entered without crossing any cell that will close;
 * and each stalker too, since one that was marooned might watch the only way on for ever. */
static bool is_on_mainland(const World *world, const Content *content)
{
    CellSet lasting = world->derived.walkable;
    FOR_EACH_PATCH (patch, &world->patches) {
        char under = (char)(patch->under ? patch->under : map_code(&world->map, patch_at(patch)));
        if (patch->until && tile_coded(content, under)->solid)
            cells_remove(&lasting, patch_at(patch));
    }
    FOR_EACH_ACTOR (actor, world) {
        if (actor->stalker && !actor_mind(world, content, actor)->ghostly &&
            can_walk_home(world, &world->derived.walkable, actor->at) &&
            !can_walk_home(world, &lasting, actor->at))
            return false;
    }
    return can_walk_home(world, &lasting, world->party);
}

typedef struct {
    const MapTurn *turn;
    int *is_ashore; /* -1 until it is asked */
} Closing;

/* A way that was opened for a while waits for whoever is on it, and for a party that needs it. */
static bool may_close(const void *context, Pos cell)
{
    const Closing *closing = context;
    const World *world = closing->turn->world;
    if (*closing->is_ashore < 0)
        *closing->is_ashore = is_on_mainland(world, closing->turn->content);
    return *closing->is_ashore && actor_at(world, cell) < 0;
}

void terrain_tick(const MapTurn *turn)
{
    if (!turn->world->patches.count)
        return;
    Ground ground;
    begin(turn, &ground);
    ground_tick(&ground, may_close, &(Closing){turn, &(int){-1}});
    finish(turn, &ground);
}

void terrain_hurt_pack(const MapTurn *turn, Actor *pack, int harm, Pos from)
{
    pack->hurt = min_int(100, pack->hurt + actor_harm(turn->world, turn->content, pack, harm));
    int nerve = actor_mind(turn->world, turn->content, pack)->nerve;
    if (nerve && pack->hurt >= nerve) {
        turn_tell_of(turn, pack, EVENT_PACK_ROUTED);
        actor_remove(turn->world, pack);
    } else if (pack->pause != PAUSE_FLEEING && pack->pause != PAUSE_DAZED) {
        turn_tell_of(turn, pack, EVENT_PACK_HURT);
        mind_flee(turn, pack, from);
    }
}

static void stun(const MapTurn *turn, Actor *actor, int turns)
{
    int until = turn->world->turn + turns;
    if (actor->pause != PAUSE_DAZED)
        turn_tell(turn, (Event){actor->pack ? EVENT_PACK_STUNNED : EVENT_STALKER_STUNNED,
                                .subject = actor->pack + actor->stalker, .at = actor->at,
                                .amount = turns, .unseen = !actor->in_view});
    actor->state = STATE_IDLE;
    actor->pause = PAUSE_DAZED;
    actor->pause_until = actor->until = until;
}

static void befall_actor(const MapTurn *turn, Actor *actor)
{
    const World *world = turn->world;
    const Tile *tile =
        ground_felt(turn->content, &world->map, &world->patches, actor->at, actor_is_asleep(actor));
    if (!tile_is_hazard(tile) || actor_mind(world, turn->content, actor)->ghostly)
        return;
    if (world_sees(world, actor->at) ||
        (tile->radius && view_holds(&world->derived.line, actor->at)))
        sight_meet(turn, actor);
    if (tile->stuns)
        stun(turn, actor, tile->stuns);
    if (actor->pack && tile->status) {
        actor->status = tile->status;
        actor->status_until = world->turn + STATUS_CLINGS;
    }
    if (actor->pack && tile->harm)
        terrain_hurt_pack(turn, actor, tile->harm, actor->at);
}

void terrain_befall(const MapTurn *turn)
{
    World *world = turn->world;
    FOR_EACH_ACTOR (actor, world) {
        if (world->patches.count || cells_hold(&world->derived.hazards, actor->at))
            befall_actor(turn, actor);
    }
    if (!cells_hold(&world->derived.hazards, world->party))
        return;
    const Tile *tile = world_tile(world, turn->content, world->party);
    Id id = turn->content->tile_by_code[tile->code];
    if (!tile->harm)
        return;
    turn_tell(turn, (Event){EVENT_GROUND_HURT, .subject = id, .at = world->party});
    turn->outcome->tile = id;
    turn->outcome->harm = min_int(100, turn->outcome->harm + tile->harm);
}
