#include "game/query.h"

#include "content/kinds/floor.h"
#include "content/kinds/zone.h"

#include <string.h>

WorldContext game_world_context(const Game *game, const Content *content)
{
    const Party *party = &game->party;
    WorldContext context = {.content = content, .party_level = party->level};
    int sums[PERK_COUNT];
    uint64_t kinds = (UINT64_C(1) << COUNT_OF(context.light_perks)) - 1;
    party_perks(party, content, kinds << PERK_LANTERN, ELEMENT_NONE, sums);
    memcpy(context.light_perks, sums + PERK_LANTERN, sizeof context.light_perks);
    return context;
}

const Zone *game_zone(const Game *game, const Content *content)
{
    return zone_of(content, floor_of(content, game->world.floor)->zone);
}

int game_floor_number(const Game *game, const Content *content)
{
    return floor_of(content, game->world.floor)->number;
}

/* Only placed packs and chests give gold, so there is no score to be farmed. */
int game_score(const Game *game, const Content *content)
{
    const Rules *rules = rules_of(content);
    int floors = max_int(0, game_floor_number(game, content) - 1);
    int64_t score = (int64_t)floors * rules->floor_score +
                    (int64_t)game->tally.bosses * rules->boss_score + game->tally.gold;
    if (game->outcome == RUN_WON)
        score += rules->win_score;
    score -= (int64_t)game->tally.restarts * rules->floor_score;
    score = score > 0 ? score * difficulty_of(content, game->setup.difficulty)->score / 100 : 0;
    return (int)(score > FIELD_LARGEST ? FIELD_LARGEST : score);
}

int game_life(const Game *game, int wizard)
{
    return game->phase == PHASE_BATTLE ? game->battle.units[wizard].life
                                       : game->party.members[wizard].life;
}

int game_mana(const Game *game, int wizard)
{
    return game->phase == PHASE_BATTLE ? game->battle.units[wizard].mana
                                       : game->party.members[wizard].mana;
}

Id game_track(const Game *game, const Content *content)
{
    const Rules *rules = rules_of(content);
    Id scene_music = scene_of(content, game->choice.scene)->music;
    Id pack_music = pack_of(content, game->battle.pack)->music;
    if (game->outcome == RUN_LOST)
        return rules->defeat_music;
    if (game->phase == PHASE_BATTLE)
        return pack_music ? pack_music : rules->battle_music;
    if (scene_music)
        return scene_music;
    if (game->outcome == RUN_WON)
        return rules->victory_music;
    if (world_is_stalked(&game->world))
        return rules->stalker_music;
    return game_zone(game, content)->music;
}

void game_describe_fate(Buffer *out, const Game *game, const Content *content)
{
    const Floor *floor = floor_of(content, game->world.floor);
    if (game->outcome == RUN_WON) {
        buffer_printf(out, "Won in %d turns", game->world.turn);
        return;
    }
    bool is_lost = game->outcome == RUN_LOST;
    Id killer = game->lost_to_pack      ? game->lost_to_pack
                : game->lost_to_stalker ? game->lost_to_stalker
                                        : game->lost_to_tile;
    Kind kind = game->lost_to_pack ? KIND_PACK : game->lost_to_stalker ? KIND_STALKER : KIND_TILE;
    if (is_lost)
        buffer_printf(out, killer ? "Lost to %s" : "Lost", content_name(content, kind, killer));
    if (floor->number)
        buffer_printf(out, "%s floor %d,", is_lost ? " on" : "On", floor->number);
    else
        buffer_add(out, is_lost ? " in" : "In");
    buffer_printf(out, " %s", zone_of(content, floor->zone)->name);
}

int game_neediest(const Game *game, const Content *content, Id item)
{
    int best = -1, most_lost = -1;
    for (int i = 0; i < PARTY_SIZE; i++) {
        Command use = {COMMAND_USE, .wizard = i, .item = item, .target = NO_UNIT};
        int lost = party_max_life(&game->party, content, i) - game_life(game, i);
        if (!game_check(game, content, &use).refusal && lost > most_lost) {
            best = i;
            most_lost = lost;
        }
    }
    return best;
}
