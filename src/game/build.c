/* A run's build and its road, each in a line, for the morgue and the scores. */
#include "game/query.h"
#include "game/road.h"

static void add_names(Buffer *out, size_t start, const Content *content, Kind kind, const Id *ids,
                      int count)
{
    for (int i = 0; i < count; i++)
        buffer_printf(out, "%s%s",
                      i                     ? ", "
                      : out->length > start ? "; "
                                            : "",
                      content_name(content, kind, ids[i]));
}

void game_describe_build(Buffer *out, const Game *game, const Content *content)
{
    const Party *party = &game->party;
    size_t start = out->length;
    Id sets[PARTY_MAX_FORTUNES], forged[PARTY_MAX_OWN];
    add_names(out, start, content, KIND_CHARM, sets, party_fortunes(party, content, true, sets));
    add_names(out, start, content, KIND_SPELL, forged, party_forged(party, content, forged));
    add_names(out, start, content, KIND_CHARM, party->charms, party_charm_count(party));
}

void game_describe_road(Buffer *out, const Game *game, const Content *content)
{
    Id prizes[ROAD_MAX_WAYS];
    int count = 0;
    for (int i = 0; i < road_length(game); i++) {
        if (game->road[i].prize)
            prizes[count++] = game->road[i].prize;
    }
    add_names(out, out->length, content, KIND_TWIST, prizes, count);
}
