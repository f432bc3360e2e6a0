#include "world/ground.h"

void ground_begin(Ground *ground, const Content *content, const Map *map, Patches *patches,
                  int turn)
{
    ground->content = content;
    ground->map = map;
    ground->patches = patches;
    ground->within = NULL;
    ground->turn = turn;
    ground->stir_count = ground->blast_count = 0;
}

static bool can_change(const Ground *ground, Pos cell)
{
    const Map *map = ground->map;
    return cell.x > 0 && cell.y > 0 && cell.x < map->width - 1 && cell.y < map->height - 1 &&
           !pos_equal(cell, map->door) && (!ground->within || cells_hold(ground->within, cell));
}

/* Lays a tile, keeping what lies under a passing one and what the party remembers. */
static void lay(Ground *ground, Stir stir, const Tile *tile)
{
    const CellPatch *old = patches_find(ground->patches, stir.at);
    char generated = map_code(ground->map, stir.at);
    stir.before = (char)(old ? old->code : generated);
    char under = (char)(old && old->until ? old->under : stir.before);
    char remembered = (char)(old && old->remembered ? old->remembered : stir.before);
    CellPatch patch = {.x = (uint8_t)stir.at.x,
                       .y = (uint8_t)stir.at.y,
                       .code = (char)tile->code,
                       .under = (char)(tile->lasts && under != generated ? under : 0),
                       .remembered = (char)(remembered == tile->code ? 0 : remembered),
                       .until = tile->lasts ? ground->turn + tile->lasts : 0};
    if (ground->stir_count == STIRS_MAX || !patches_put(ground->patches, patch))
        return;
    if (patch.code == generated && !patch.remembered && !patch.until)
        patches_remove(ground->patches, stir.at);
    ground->stirs[ground->stir_count++] = stir;
}

/* The change that a force would work on a cell, or 0. */
static Id change_at(const Ground *ground, Id force, Pos cell, bool is_thrown)
{
    if (!can_change(ground, cell))
        return 0;
    const Content *content = ground->content;
    char code = patched_code(ground->map, ground->patches, cell);
    Id id = change_by(content, force, code, is_thrown);
    const Tile *into = tile_of(content, change_of(content, id)->into);
    return id && into->code != code && (!into->solid || tile_coded(content, code)->solid) ? id : 0;
}

/* Carries a change on to the neighbours of a cell that it has reached. */
static void run_on(Ground *ground, Id force, Stir from)
{
    const Change *change = change_of(ground->content, from.change);
    for (Dir dir = 0; dir < DIR_COUNT && from.run < change->runs; dir++) {
        Pos cell = pos_step(from.at, dir);
        Id id = change_at(ground, force, cell, change->thrown);
        if (id && (id == from.change || change->conducts))
            lay(ground, (Stir){cell, id, .run = from.run + 1},
                tile_of(ground->content, change_of(ground->content, id)->into));
    }
}

/* `source` is the code of the tile that shed the force, or 0. */
static void strike_cell(Ground *ground, Id force, Pos cell, bool is_thrown, char source)
{
    Id id = change_at(ground, force, cell, is_thrown);
    if (!id)
        return;
    const Change *change = change_of(ground->content, id);
    const Tile *into = tile_of(ground->content, change->into);
    int first = ground->stir_count;
    lay(ground, (Stir){cell, id, .is_more = into->code == source && !change->runs}, into);
    for (int i = first; i < ground->stir_count; i++)
        run_on(ground, force, ground->stirs[i]);
    for (int i = first, end = ground->stir_count; i < end; i++) {
        Sending sends = change_of(ground->content, ground->stirs[i].change)->sends;
        if (sends.force)
            ground_strike(ground, (Blast){sends.force, ground->stirs[i].at, sends.within}, false);
    }
}

void ground_strike(Ground *ground, Blast blast, bool is_thrown)
{
    if (ground->blast_count == BLASTS_MAX)
        return;
    ground->blasts[ground->blast_count++] = blast;
    strike_cell(ground, blast.force, blast.at, is_thrown, 0);
    for (int dy = -blast.reach; dy <= blast.reach; dy++) {
        for (int dx = -blast.reach; dx <= blast.reach; dx++) {
            if (dx || dy)
                strike_cell(ground, blast.force, (Pos){blast.at.x + dx, blast.at.y + dy}, is_thrown,
                            0);
        }
    }
}

void ground_brush(Ground *ground, Id force, Pos cell)
{
    if (force)
        strike_cell(ground, force, cell, false, 0);
}

const Tile *ground_felt(const Content *content, const Map *map, const Patches *patches, Pos cell,
                        bool is_asleep)
{
    const Tile *own = tile_coded(content, patched_code(map, patches, cell));
    for (Dir dir = 0; is_asleep && !own->harm && !own->stuns && dir < DIR_COUNT; dir++) {
        const CellPatch *patch = patches_find(patches, pos_step(cell, dir));
        const Tile *near = patch && patch->until ? tile_coded(content, patch->code) : own;
        if (near->sheds && near->harm)
            return near;
    }
    return own;
}

static void shed(Ground *ground, const CellPatch *patch)
{
    const Tile *tile = tile_coded(ground->content, patch->code);
    bool is_new = patch->until - tile->lasts == ground->turn;
    for (Dir dir = 0; tile->sheds && !is_new && dir < DIR_COUNT; dir++)
        strike_cell(ground, tile->sheds, pos_step(patch_at(patch), dir), false, patch->code);
}

/* Only a cell that was solid before it passed can become solid, so no lasting way is closed. */
static void end(Ground *ground, const CellPatch *patch, MayClose *may_close, const void *context)
{
    const Content *content = ground->content;
    Pos cell = patch_at(patch);
    const Tile *now = tile_coded(content, patch->code);
    const Tile *generated = map_tile(ground->map, content, cell);
    const Tile *under = patch->under ? tile_coded(content, patch->under) : generated;
    const Tile *next = now->then ? tile_of(content, now->then) : under;
    if (next->solid && !now->solid && !under->solid)
        next = under;
    if (next->solid && !now->solid && may_close && !may_close(context, cell))
        return;
    lay(ground, (Stir){.at = cell}, next);
}

bool ground_tick(Ground *ground, MayClose *may_close, const void *context)
{
    CellPatch passing[PATCHES_MAX];
    int count = 0;
    FOR_EACH_PATCH (patch, ground->patches) {
        if (patch->until)
            passing[count++] = *patch;
    }
    for (int i = 0; i < count; i++)
        shed(ground, &passing[i]);
    for (int i = 0; i < count; i++) {
        const CellPatch *patch = passing[i].until <= ground->turn
                                     ? patches_find(ground->patches, patch_at(&passing[i]))
                                     : NULL;
        if (patch && patch->until == passing[i].until)
            end(ground, patch, may_close, context);
    }
    return count > 0;
}
