#include "world/throw.h"

#include "world/terrain.h"
#include "world/turn.h"

#include <string.h>

const char *world_throw_refusal(const World *world, const Content *content, Element token, Pos at)
{
    Id force = (unsigned)token < ELEMENT_COUNT ? force_thrown(content, token) : 0;
    if (!force)
        return "that cannot be thrown";
    if (rack_find(world->rack, token) < 0)
        return world->rack[0] == ELEMENT_NONE ? "the rack is empty"
                                              : "there is no such token in the rack";
    if (!map_holds(&world->map, at) || !world_sees(world, at) ||
        !view_holds(&world->derived.line, at))
        return "you cannot see that place";
    return within_radius(world->party, at, force_of(content, force)->range) ? NULL
                                                                            : "that is too far";
}

const char *world_throw(World *world, const WorldContext *context, Element token, Pos at,
                        Outcome *outcome)
{
    const char *refusal = world_throw_refusal(world, context->content, token, at);
    if (refusal)
        return refusal;
    MapTurn turn = turn_of(world, context, outcome);
    Id force = force_thrown(turn.content, token);
    rack_remove_at(world->rack, rack_find(world->rack, token));
    turn_begin(&turn);
    turn_tell(&turn, (Event){EVENT_TOKEN_THROWN, .subject = force, .at = at});
    terrain_strike(&turn, (Blast){force, at, force_of(turn.content, force)->splash}, true);
    turn_end(&turn);
    return NULL;
}

/* The ground as the party knows it: what it only remembers is taken to stay as it was. */
static void imagine(const World *world, const Content *content, Patches *patches, Ground *ground)
{
    memcpy(patches, &world->patches, patches_size(&world->patches));
    FOR_EACH_PATCH (patch, patches) {
        if (patch->remembered)
            *patch = (CellPatch){patch->x, patch->y, .code = patch->remembered};
    }
    ground_begin(ground, content, &world->map, patches, world->turn + 1);
    ground->within = &world->seen;
}

static void next_turn(Ground *ground)
{
    ground->turn++;
    ground->stir_count = ground->blast_count = 0;
}

static void note_fate(const Ground *ground, Pos at, bool is_asleep, int when, Fate *fate)
{
    const Tile *tile = ground_felt(ground->content, ground->map, ground->patches, at, is_asleep);
    if (!fate->tile && tile_is_hazard(tile)) {
        fate->tile = ground->content->tile_by_code[tile->code];
        fate->when = when;
    }
}

static void note_fates(const World *world, const Ground *ground, int when, Outlook *outlook)
{
    note_fate(ground, world->party, false, when, &outlook->party);
    FOR_EACH_ACTOR (actor, world) {
        const Mind *mind = actor_mind(world, ground->content, actor);
        Fate *fate = &outlook->actors[actor - world->actors];
        if (!actor_is_known(actor))
            continue;
        if (!mind->ghostly)
            note_fate(ground, actor->at, actor_is_asleep(actor), when, fate);
        if (actor->pack && !when)
            fate->is_soaked =
                ground_felt(ground->content, ground->map, ground->patches, actor->at, false)
                    ->wets &&
                !world_tile(world, ground->content, actor->at)->wets;
        if (actor->stalker && !tile_of(ground->content, fate->tile)->stuns)
            fate->tile = fate->when = 0;
        for (int i = 0; i < ground->blast_count; i++)
            fate->is_frightened |= blast_frightens(&ground->blasts[i], mind, actor->at);
    }
}

static void note_stir(const Ground *ground, const Stir *stir, bool at_once, Outlook *outlook)
{
    const Content *content = ground->content;
    cells_add(at_once ? &outlook->at_once : &outlook->later, stir->at);
    const Tile *before = tile_coded(content, stir->before);
    const Tile *into = tile_of(content, change_of(content, stir->change)->into);
    if (!into->solid && (before->solid || (before->harm && !into->harm)))
        cells_add(&outlook->opened, stir->at);
    int i = 0;
    while (i < outlook->count && outlook->changes[i].change != stir->change)
        i++;
    if (i == OUTLOOK_MAX_CHANGES)
        return;
    outlook->count = max_int(outlook->count, i + 1);
    outlook->changes[i].change = stir->change;
    outlook->changes[i].cells++;
}

static bool is_spreading(const Ground *ground)
{
    FOR_EACH_PATCH (patch, ground->patches) {
        if (patch->until && tile_coded(ground->content, patch->code)->sheds)
            return true;
    }
    return false;
}

/* Until nothing spreads. Cells in `anyway` are not counted. */
static void follow(const World *world, Ground *ground, const CellSet *anyway, Outlook *outlook)
{
    int struck = ground->stir_count;
    for (int when = 0; when < OUTLOOK_TURNS && (!when || is_spreading(ground)); when++) {
        ground_tick(ground, NULL, NULL);
        for (int i = 0; i < ground->stir_count; i++) {
            const Stir *stir = &ground->stirs[i];
            bool at_once = !when && i < struck;
            if (stir->change && (at_once || !anyway || !cells_hold(anyway, stir->at)))
                note_stir(ground, stir, at_once, outlook);
        }
        note_fates(world, ground, when, outlook);
        next_turn(ground);
    }
}

static void discount(Fate *fate, Fate anyway)
{
    if (fate->tile == anyway.tile && fate->when >= anyway.when)
        fate->tile = fate->when = 0;
}

void world_foresee(const World *world, const Content *content, Id force, Pos at, Outlook *outlook)
{
    Patches patches;
    Ground ground;
    Outlook anyway;
    memset(outlook, 0, sizeof *outlook);
    imagine(world, content, &patches, &ground);
    bool is_ablaze = is_spreading(&ground);
    if (is_ablaze) {
        anyway = *outlook;
        follow(world, &ground, NULL, &anyway);
        imagine(world, content, &patches, &ground);
    }
    ground_strike(&ground, (Blast){force, at, force ? force_of(content, force)->splash : 0}, true);
    follow(world, &ground, is_ablaze ? &anyway.later : NULL, outlook);
    if (!is_ablaze)
        return;
    discount(&outlook->party, anyway.party);
    for (int i = 0; i < WORLD_MAX_ACTORS; i++)
        discount(&outlook->actors[i], anyway.actors[i]);
}

void world_add_hazards(const World *world, const Content *content, int turns, CellSet *hazards)
{
    for (int y = 0; y < world->map.height; y++) {
        for (int word = 0; word < CELL_SET_WORDS; word++)
            hazards->rows[y][word] |=
                world->derived.hazards.rows[y][word] & world->seen.rows[y][word];
    }
    if (!world->patches.count)
        return;
    Patches patches;
    Ground ground;
    imagine(world, content, &patches, &ground);
    /* A passing hazard that is only remembered is taken to be over. */
    FOR_EACH_PATCH (patch, &world->patches) {
        const Tile *known = tile_coded(content, patch->remembered);
        if (patch->remembered)
            cells_set(hazards, patch_at(patch), tile_is_hazard(known) && !known->lasts);
    }
    for (; turns > 0 && ground_tick(&ground, NULL, NULL); turns--) {
        for (const Stir *stir = ground.stirs; stir < ground.stirs + ground.stir_count; stir++) {
            if (tile_is_hazard(tile_coded(content, patched_code(&world->map, &patches, stir->at))))
                cells_add(hazards, stir->at);
        }
        next_turn(&ground);
    }
}
