#include "view/opening.h"

#include "content/kinds/style.h"
#include "game/approach.h"
#include "game/map_query.h"
#include "view/facts.h"

static const char *const edge_words[] = {
    [EDGE_AMBUSHED] = "it ambushes you",
    [EDGE_FOREWARNED] = "no first strike, and it is forewarned",
    [EDGE_FIRST_STRIKE] = "first strike and a token",
    [EDGE_STARTLED] = "first strike, a token, and it is startled",
};

static bool is_gain(Edge edge, Edge dark)
{
    return dark > edge && dark >= EDGE_FIRST_STRIKE;
}

static void describe_dark(Buffer *out, const Game *game, const Content *content, int pack,
                          Edge edge)
{
    Edge best = approach_best_edge_in_the_dark(game, content, pack);
    if (!is_gain(edge, best))
        return;
    bool drops = best == EDGE_STARTLED && rules_of(content)->dark_prize &&
                 game->world.actors[pack].kind != ACTOR_SPAWNED;
    buffer_printf(out, " Go dark %s: %s%s.",
                  approach_edge_in_the_dark(game, content, pack) == best ? "now" : "when nearer",
                  best == EDGE_STARTLED ? "it is startled" : "first strike",
                  drops ? ", and drops a prize" : "");
}

void opening_describe(Buffer *out, const Game *game, const Content *content, int pack)
{
    const Actor *actor = &game->world.actors[pack];
    Edge edge = approach_edge(game, content, pack);
    buffer_printf(out, " It has %d life in all.", approach_pack_life(game, content, pack));
    if (edge == EDGE_UNKNOWN)
        buffer_add(out, actor_is_calm(actor) ? " An attack from here would not get to it."
                                             : " It knows of you: no first strike.");
    else
        buffer_printf(out, " Attack now: %s.", edge_words[edge]);
    if (edge != EDGE_UNKNOWN && edge < EDGE_FIRST_STRIKE && actor_is_asleep(actor) &&
        actor_mind(&game->world, content, actor)->idles.high)
        buffer_add(out, " It is only napping.");
    if (edge != EDGE_UNKNOWN && edge != EDGE_STARTLED)
        describe_dark(out, game, content, pack, edge);
    if (!actor_is_calm(actor) && lantern_is_off(&game->world))
        buffer_add(out, " If it reaches you in the dark, you are ambushed.");
}

Words opening_remedy(const Game *game, const Content *content, int pack)
{
    Id light = light_spell_for(content, LIGHT_HIDES);
    if (!light)
        return (Words){""};
    const char *id = content_id(content, KIND_LIGHT_SPELL, light);
    Edge dark = approach_edge_in_the_dark(game, content, pack);
    if (is_gain(approach_edge(game, content, pack), dark))
        return words_of("[%s] and then [attack] %s", id,
                        dark == EDGE_STARTLED ? "startles them" : "strikes first");
    int wait = map_light_timer(game, content, light).wait;
    return wait ? words_of("[%s] is ready in %s", id, count_words(wait, "turn").text) : (Words){""};
}

Words opening_warning(const Game *game, const Content *content, Command command)
{
    bool hides = command.kind == COMMAND_LIGHT && light_spell_of(content, command.light)->hides;
    int pack = hides || command.kind == COMMAND_USE ? approach_catcher(game, content, command) : -1;
    if (pack < 0)
        return (Words){""};
    return words_of("That takes a turn, and you would be %s by %s.",
                    hides || lantern_is_off(&game->world) ? "ambushed in the dark" : "caught",
                    actor_name(content, &game->world.actors[pack]));
}
