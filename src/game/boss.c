#include "game/boss.h"

#include "content/kinds/floor.h"
#include "game/deal.h"

Id game_boss_ahead(const Game *game, const Content *content)
{
    const Floor *here = floor_of(content, game->world.floor), *gated = NULL;
    FOR_EACH_ID (id, content, KIND_FLOOR) {
        const Floor *floor = floor_of(content, id);
        if (floor->gate && floor->zone == here->zone && floor->number > here->number &&
            (!gated || floor->number < gated->number))
            gated = floor;
    }
    Id scene = game->gate;
    if (!here->gate && gated)
        scene = scene_drawn(content, seed_number(&game->setup.seed), gated->gate, gated->number, 0);
    Id pack = scene_of(content, scene)->pack;
    return pack_of(content, pack)->rank == RANK_BOSS ? pack : 0;
}
