/* Facts as JSON, with the map's tiles and the previews of orders, which only bots take in bulk. */
#include "battle/order.h"
#include "battle/unit.h"
#include "content/kinds/tile.h"
#include "game/map_query.h"
#include "game/orders.h"
#include "record/command_text.h"
#include "record/json.h"
#include "record/observation.h"
#include "view/facts.h"
#include "view/forecast.h"

enum { UNSEEN = ' ' };

/* As runs of cells, [y, first x, last x]. */
static void add_cells(Buffer *out, const char *key, const CellSet *cells, const Map *map)
{
    json_open(out, key, '[');
    for (int y = 0; y < map->height; y++) {
        FOR_EACH_RUN (run, cells->rows[y], map->width)
            json_ints(out, NULL, (const int[]){y, run.low, min_int(run.high, map->width - 1)}, 3);
    }
    json_close(out, ']');
}

void observe_fact(const Facts *facts, const Fact *fact)
{
    Buffer *out = facts->context;
    switch (fact->type) {
    case FACT_NUMBER:
        json_int(out, fact->key, fact->number);
        break;
    case FACT_FLAG:
        json_flag(out, fact->key, fact->number);
        break;
    case FACT_TEXT:
        json_text(out, fact->key, fact->value);
        break;
    case FACT_UNIT:
        json_open(out, fact->key, '"');
        unit_write_word(out, facts->game, facts->content, fact->number);
        json_close(out, '"');
        break;
    case FACT_PAIR:
        json_pair(out, fact->key, fact->number, fact->second);
        break;
    case FACT_CELLS:
        add_cells(out, fact->key, fact->value, &facts->game->world.map);
        break;
    case FACT_LIST:
    case FACT_GROUP:
        json_open(out, fact->key, fact->type == FACT_LIST ? '[' : '{');
        break;
    default:
        json_close(out, fact->type == FACT_LIST_END ? ']' : '}');
    }
}

Facts facts_as_json(Buffer *out, const Game *game, const Content *content)
{
    return (Facts){game, content, game_fight(game, content), .sink = observe_fact, .context = out};
}

static void add_tiles(Facts *facts, bool present[GLYPH_COUNT])
{
    const World *world = &facts->game->world;
    int width = world->map.width;
    fact_list(facts, "tiles");
    for (int y = 0; y < world->map.height; y++) {
        char known[MAP_MAX_WIDTH], row[MAP_MAX_WIDTH + 1];
        world_known_row(world, y, known);
        memset(row, UNSEEN, sizeof row);
        FOR_EACH_RUN (seen, world->seen.rows[y], width) {
            for (int x = seen.low, last = min_int(seen.high, width - 1); x <= last; x++) {
                row[x] = (char)(known[x] ? known[x] : UNSEEN);
                present[known[x] & (GLYPH_COUNT - 1)] = true;
            }
        }
        row[width] = '\0';
        fact_text(facts, NULL, row);
    }
    fact_end(facts);
}

static void add_legend(Facts *facts, const bool present[GLYPH_COUNT])
{
    fact_list(facts, "legend");
    for (int code = UNSEEN + 1; code < GLYPH_COUNT; code++) {
        if (!present[code])
            continue;
        const Tile *tile = tile_coded(facts->content, (char)code);
        fact_group(facts, NULL);
        fact_text(facts, "code", (const char[]){(char)code, '\0'});
        fact_text(facts, "id", tile->block.id);
        fact_flag(facts, "walkable", !tile->solid);
        fact_flag(facts, "opaque", tile->opaque);
        fact_if(facts, "hazard", tile_is_hazard(tile));
        fact_end(facts);
    }
    fact_end(facts);
}

static void add_view(Facts *facts)
{
    const World *world = &facts->game->world;
    CellSet visible = {0};
    if (!world->derived.daylight)
        cells_add_view(&visible, &world->derived.visible);
    fact_cells(facts, "in_view", world->derived.daylight ? &world->seen : &visible);
}

void observe_ground(Facts *facts)
{
    bool present[GLYPH_COUNT] = {false};
    add_tiles(facts, present);
    add_legend(facts, present);
}

void observe_map(Facts *facts, void (*ground)(Facts *facts))
{
    const Map *map = &facts->game->world.map;
    fact_group(facts, "map");
    fact_number(facts, "width", map->width);
    fact_number(facts, "height", map->height);
    facts_of_floor(facts);
    ground(facts);
    add_view(facts);
    facts_of_things(facts);
    facts_of_lights(facts);
    if (!facts->skips_previews)
        facts_of_throws(facts);
    fact_end(facts);
}

static void add_preview(Facts *facts, Forecaster *forecaster, int unit, const Order *order)
{
    Preview preview;
    forecaster_preview(forecaster, order, &preview);
    facts_of_forecast(facts, unit, order, &preview);
    fact_list(facts, "effects");
    for (int other = 0; other < UNIT_COUNT; other++) {
        if (!(preview.units[other].chance || preview.units[other].out_of_reach) ||
            !unit_is_listed(facts->fight.battle, other))
            continue;
        fact_group(facts, NULL);
        fact_unit(facts, "unit", other);
        facts_of_effect(facts, &preview.units[other]);
        fact_end(facts);
    }
    fact_end(facts);
}

/* Ids and numbers need no escaping. */
static void add_command(Facts *facts, const char *key, Command command)
{
    Buffer *out = facts->context;
    json_open(out, key, '"');
    command_write(out, facts->game, facts->content, command);
    json_close(out, '"');
}

static void add_order(Facts *facts, int unit)
{
    const Order *order = &facts->game->battle.units[unit].order;
    bool is_wizard = unit_is_wizard(unit);
    if (order->kind == ORDER_NONE || is_wizard == (order->kind == ORDER_MOVE) ||
        !unit_stands(&facts->game->battle, unit)) {
        fact_text(facts, is_wizard ? "order" : "intent", NULL);
    } else if (is_wizard) {
        add_command(facts, "order", command_of_order(unit, order));
    } else {
        fact_group(facts, "intent");
        fact_id(facts, "move", KIND_MOVE, order->move);
        if (aim_is_single(order_ability(facts->content, order)->aim) && order->target != NO_UNIT)
            fact_unit(facts, "target", order->target);
        if (facts->skips_previews) {
            fact_text(facts, "timing", timing_names[order_timing(facts->content, order)]);
        } else {
            Forecaster *forecaster = forecaster_open(&facts->fight, unit);
            add_preview(facts, forecaster, unit, order);
            forecaster_close(forecaster);
        }
        fact_end(facts);
    }
}

static void add_side(Facts *facts, const char *key, Range side)
{
    fact_list(facts, key);
    for (int unit = side.low; unit <= side.high; unit++) {
        if (!unit_is_listed(facts->fight.battle, unit))
            continue;
        fact_group(facts, NULL);
        facts_of_unit(facts, unit);
        add_order(facts, unit);
        fact_end(facts);
    }
    fact_end(facts);
}

/* For the next wizard alone, as in the menus: each order changes what the others' would do. */
static void add_options(Facts *facts, int wizard)
{
    CommandList legal = {0};
    game_legal(facts->game, facts->content, &legal);
    Forecaster *forecaster = forecaster_open(&facts->fight, max_int(wizard, 0));
    fact_list(facts, "options");
    FOR_EACH (command, legal) {
        Order order = order_of_command(command);
        if (order.kind == ORDER_NONE || command->wizard != wizard ||
            battle_check_order(&facts->fight, wizard, &order))
            continue;
        fact_group(facts, NULL);
        add_command(facts, "command", *command);
        add_preview(facts, forecaster, wizard, &order);
        fact_end(facts);
    }
    fact_end(facts);
    forecaster_close(forecaster);
    free(legal.items);
}

void observe_battle(Facts *facts)
{
    int next = battle_next_wizard(&facts->fight);
    facts_of_battle(facts);
    add_side(facts, "wizards", unit_side(0, true));
    add_side(facts, "enemies", unit_side(0, false));
    fact_id(facts, "next", KIND_WIZARD,
            next == NO_UNIT ? 0 : facts->game->party.members[next].wizard);
    if (facts->skips_previews)
        return;
    facts_of_threats(facts);
    add_options(facts, next);
}
