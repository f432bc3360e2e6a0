/* The rack on the map, the ground that answers to it, and what a throw would do. */
#include "view/facts.h"

#include "content/kinds/vault.h"
#include "game/throws.h"
#include "view/look.h"
#include "view/words.h"
#include "world/terrain.h"

void facts_of_rack(Facts *facts)
{
    const Element *rack = facts->game->world.rack;
    fact_list(facts, "rack");
    for (int i = 0; i < RACK_SIZE && rack[i] != ELEMENT_NONE; i++)
        fact_text(facts, NULL, element_names[rack[i]]);
    fact_end(facts);
    if (rack[0] == ELEMENT_NONE || !facts_have_words(facts))
        return;
    fact_mention(facts, "the rack holds %s", token_words(rack, RACK_SIZE).text);
    fact_explain(facts, "Throw a token, or keep it to open the next battle.");
}

int harm_at_difficulty(const Game *game, const Content *content, int harm)
{
    return percent_of(harm, difficulty_of(content, game->setup.difficulty)->stalker_harm);
}

static int harm_of(const Facts *facts, const Tile *tile)
{
    return harm_at_difficulty(facts->game, facts->content, tile->harm);
}

static void add_feature(Facts *facts, Pos at, Id touch)
{
    const Tile *tile = look_tile(facts->game, facts->content, at);
    const Change *change = change_of(facts->content, touch);
    fact_group(facts, NULL);
    fact_place(facts, at, -1);
    fact_mention(facts, "%s", tile->name);
    fact_cell(facts, "at", at);
    fact_id(facts, "change", KIND_CHANGE, touch);
    fact_explain(facts, "Walk into it: it %s.", change->text);
    fact_text(facts, "gives", change->gives ? element_names[change->gives] : NULL);
    fact_end(facts);
}

/* The nearest cell of it stands for the whole. */
static void add_hazard(Facts *facts, Pos at)
{
    const World *world = &facts->game->world;
    const Tile *tile = world_tile(world, facts->content, at);
    fact_group(facts, "hazard");
    fact_place(facts, at, -1);
    fact_cell(facts, "at", at);
    fact_text(facts, "id", tile->block.id);
    fact_explain(facts, "%s", tile->text);
    fact_number(facts, "harm", harm_of(facts, tile));
    fact_explain(facts, "Each turn in it takes %d%% of life.", harm_of(facts, tile));
    fact_end(facts);
    if (tile->sheds || pos_equal(at, world->party))
        fact_alert(facts, THEME_BAD, "%s", tile->name);
    else
        fact_mention(facts, "%s", tile->name);
}

void facts_of_ground(Facts *facts)
{
    const World *world = &facts->game->world;
    Pos hazard = {0};
    int nearest = INT32_MAX;
    fact_list(facts, "features");
    FOR_EACH_CELL (cell, &world->derived.touchable, world->map.height) {
        Id touch = world_known_touch(world, facts->content, cell);
        if (touch)
            add_feature(facts, cell, touch);
    }
    fact_end(facts);
    FOR_EACH_CELL (cell, &world->derived.hazards, world->map.height) {
        if (world_sees(world, cell) && pos_distance_squared(cell, world->party) < nearest) {
            nearest = pos_distance_squared(cell, world->party);
            hazard = cell;
        }
    }
    if (nearest < INT32_MAX)
        add_hazard(facts, hazard);
}

static Words when_words(const Fate *fate)
{
    return fate->when ? words_of(" in %s", count_words(fate->when, "turn").text) : (Words){""};
}

static void add_fate(Facts *facts, const Fate *fate, const Actor *actor)
{
    const char *name = actor_name(facts->content, actor);
    const Tile *tile = tile_of(facts->content, fate->tile);
    fact_group(facts, NULL);
    fact_cell(facts, "at", actor->at);
    fact_id(facts, "id", actor_block_kind(actor), actor->pack + actor->stalker);
    if (fact_if(facts, "flees", fate->is_frightened))
        fact_say(facts, THEME_GOOD, "drives off %s", name);
    if (fate->tile) {
        fact_id(facts, "tile", KIND_TILE, fate->tile);
        fact_number(facts, "in", fate->when);
        int harm =
            actor->pack ? actor_harm(&facts->game->world, facts->content, actor, tile->harm) : 0;
        fact_number(facts, "harm", harm);
        if (!harm)
            fact_say(facts, THEME_GOOD, "stuns %s for %d", name, tile->stuns);
        else
            fact_say(facts, THEME_GOOD, "%s %s%s, for %d%% of life%s",
                     tile->stuns ? "stuns" : "burns", name, when_words(fate).text, harm,
                     tile->stuns ? words_of(" and %d turns", tile->stuns).text : "");
    } else if (fact_if(facts, "soaks", fate->is_soaked)) {
        fact_say(facts, THEME_GOOD, "leaves %s wet for a battle", name);
    }
    fact_end(facts);
}

static void add_changes(Facts *facts, const Outlook *outlook)
{
    fact_list(facts, "changes");
    for (int i = 0; i < outlook->count; i++) {
        const char *text = change_of(facts->content, outlook->changes[i].change)->text;
        fact_group(facts, NULL);
        fact_id(facts, "id", KIND_CHANGE, outlook->changes[i].change);
        fact_number(facts, "cells", outlook->changes[i].cells);
        fact_say(facts, THEME_TEXT, outlook->changes[i].cells > 1 ? "%s (%d cells)" : "%s", text,
                 outlook->changes[i].cells);
        fact_end(facts);
    }
    fact_end(facts);
}

void facts_of_throw(Facts *facts, const Outlook *outlook)
{
    const World *world = &facts->game->world;
    if (outlook->party.tile) {
        int harm = harm_of(facts, tile_of(facts->content, outlook->party.tile));
        fact_number(facts, "reaches_party_in", outlook->party.when);
        fact_alert(facts, THEME_BAD, "reaches you%s, for %d%% of life%s",
                   when_words(&outlook->party).text, harm,
                   tile_of(facts->content, outlook->party.tile)->lasts > 1 ? " a turn" : "");
    }
    const Site *prize = throw_opens_vault(facts->game, facts->content, outlook);
    if (prize) {
        fact_id(facts, "opens", KIND_VAULT, prize->vault);
        fact_say(facts, THEME_GOOD, "opens %s", vault_of(facts->content, prize->vault)->name);
    }
    fact_list(facts, "catches");
    FOR_EACH_ACTOR (actor, world) {
        const Fate *fate = &outlook->actors[actor - world->actors];
        if (fate->tile || fate->is_frightened || fate->is_soaked)
            add_fate(facts, fate, actor);
    }
    fact_end(facts);
    add_changes(facts, outlook);
    fact_cells(facts, "at_once", &outlook->at_once);
    fact_cells(facts, "later", &outlook->later);
}

const char *cell_name(const Game *game, const Content *content, Pos at)
{
    int index = map_known_actor(game, at);
    return index < 0 ? look_tile(game, content, at)->name
                     : actor_name(content, &game->world.actors[index]);
}

void throw_describe(Buffer *out, const Game *game, const Content *content, const Outlook *outlook)
{
    Facts facts = facts_brief(game, content);
    Buffer phrases = {0};
    facts_of_throw(&facts, outlook);
    facts_write_phrases(&phrases, facts_all(&facts), "; ");
    buffer_printf(out, "It %s.", phrases.length ? phrases.bytes : "does nothing there");
    buffer_free(&phrases);
    facts_free(&facts);
}

void facts_of_throws(Facts *facts)
{
    Command throws[THROWS_MAX];
    fact_list(facts, "throws");
    for (int i = 0, count = map_throws(facts->game, facts->content, throws); i < count; i++) {
        Outlook outlook;
        throw_foresee(facts->game, facts->content, throws[i], &outlook);
        fact_group(facts, NULL);
        fact_text(facts, "command",
                  words_of("throw %s %d %d", element_names[throws[i].token], throws[i].at.x,
                           throws[i].at.y)
                      .text);
        facts_of_throw(facts, &outlook);
        fact_end(facts);
    }
    fact_end(facts);
}
