/* The battle in an observation: units, intents, the rack, and what each order would do. */
#include "battle/order.h"
#include "battle/preview.h"
#include "battle/unit.h"
#include "game/orders.h"
#include "record/command_text.h"
#include "record/json.h"
#include "record/observation.h"

typedef struct {
    Buffer *out;
    const Game *game;
    const Content *content;
    FightView view;
} Observer;

static void add_unit_word(const Observer *observer, const char *key, int unit)
{
    observe_unit_word(observer->out, key, observer->game, observer->content, unit);
}

static void add_if(Buffer *out, const char *key, bool flag)
{
    if (flag)
        json_flag(out, key, true);
}

static void add_effect(const Observer *observer, int unit, const UnitPreview *effect)
{
    Buffer *out = observer->out;
    json_open(out, NULL, '{');
    add_unit_word(observer, "unit", unit);
    json_int(out, "chance", effect->chance);
    if (effect->hits) {
        json_int(out, "hits", effect->hits);
        json_pair(out, "damage", effect->damage.low, effect->damage.high);
    }
    if (effect->heals) {
        json_int(out, "heals", effect->heals);
        json_pair(out, "healing", effect->healing.low, effect->healing.high);
    }
    if (effect->mana)
        json_int(out, "mana", effect->mana);
    add_if(out, "kills", effect->kills);
    add_if(out, "may_kill", effect->may_kill);
    add_if(out, "revives", effect->revives);
    add_if(out, "interrupts", effect->interrupts);
    add_if(out, "breaks", effect->breaks);
    add_if(out, "removes", effect->removes);
    if (effect->reaction)
        observe_id(out, "reaction", observer->content, KIND_REACTION, effect->reaction);
    json_open(out, "statuses", '[');
    for (int i = 0; i < effect->status_count; i++) {
        json_open(out, NULL, '{');
        observe_id(out, "id", observer->content, KIND_STATUS, effect->statuses[i].status);
        json_int(out, "rounds", effect->statuses[i].rounds);
        json_int(out, "chance", effect->statuses[i].chance);
        json_close(out, '}');
    }
    buffer_add(out, "]}");
}

static void add_preview(const Observer *observer, int unit, const Order *order)
{
    Buffer *out = observer->out;
    Preview preview;
    battle_preview(&observer->view, unit, order, &preview);
    json_text(out, "timing", timing_names[order_timing(observer->content, order)]);
    if (unit_is_wizard(unit)) {
        json_int(out, "cost", preview.cost);
        json_text(out, "token", element_names[preview.token]);
    }
    json_open(out, "effects", '[');
    for (int other = 0; other < UNIT_COUNT; other++) {
        if (preview.units[other].chance)
            add_effect(observer, other, &preview.units[other]);
    }
    json_close(out, ']');
}

static void add_command(const Observer *observer, const char *key, Command command)
{
    Buffer text = {0};
    command_write(&text, observer->game, observer->content, command);
    json_take(observer->out, key, &text);
    buffer_free(&text);
}

static void add_order(const Observer *observer, int unit)
{
    const Order *order = &observer->game->battle.units[unit].order;
    bool is_wizard = unit_is_wizard(unit);
    if (order->kind == ORDER_NONE || is_wizard == (order->kind == ORDER_MOVE) ||
        !unit_stands(&observer->game->battle, unit)) {
        json_text(observer->out, is_wizard ? "order" : "intent", NULL);
    } else if (is_wizard) {
        add_command(observer, "order", command_of_order(unit, order));
    } else {
        json_open(observer->out, "intent", '{');
        observe_id(observer->out, "move", observer->content, KIND_MOVE, order->move);
        add_preview(observer, unit, order);
        json_close(observer->out, '}');
    }
}

static void add_conditions(const Observer *observer, const Unit *unit)
{
    Buffer *out = observer->out;
    json_open(out, "statuses", '[');
    for (int i = 0; i < UNIT_MAX_CONDITIONS && unit->conditions[i].status; i++) {
        const Condition *condition = &unit->conditions[i];
        json_open(out, NULL, '{');
        observe_id(out, "id", observer->content, KIND_STATUS, condition->status);
        json_int(out, "rounds", condition->until - observer->game->battle.round + 1);
        json_int(out, "power", condition->power);
        json_close(out, '}');
    }
    json_close(out, ']');
}

static void add_unit(const Observer *observer, int index)
{
    static const char *const stat_keys[STAT_COUNT] = {"max_life", "max_mana", "magic",
                                                      "armour",   "speed",    "evasion"};
    Buffer *out = observer->out;
    const Unit *unit = &observer->game->battle.units[index];
    json_open(out, NULL, '{');
    add_unit_word(observer, "unit", index);
    observe_id(out, "id", observer->content, unit->enemy ? KIND_ENEMY : KIND_WIZARD,
               unit->enemy ? unit->enemy : unit->wizard);
    json_int(out, "life", unit->life);
    json_int(out, "mana", unit->mana);
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        json_int(out, stat_keys[stat], unit_stat(&observer->view, index, stat));
    observe_id(out, "familiar", observer->content, KIND_FAMILIAR, unit->familiar);
    add_conditions(observer, unit);
    add_order(observer, index);
    json_close(out, '}');
}

static void add_side(const Observer *observer, const char *key, Range side)
{
    json_open(observer->out, key, '[');
    for (int index = side.low; index <= side.high; index++) {
        if (unit_is_wizard(index) || observer->game->battle.units[index].enemy)
            add_unit(observer, index);
    }
    json_close(observer->out, ']');
}

static void add_rack(Buffer *out, const char *key, const Element rack[RACK_SIZE])
{
    json_open(out, key, '[');
    for (int i = 0; i < RACK_SIZE; i++) {
        if (rack[i] != ELEMENT_NONE)
            json_text(out, NULL, element_names[rack[i]]);
    }
    json_close(out, ']');
}

/* For the next wizard alone, as in the menus: each order changes what the others' would do. */
static void add_options(const Observer *observer, int wizard)
{
    CommandList legal = {0};
    game_legal(observer->game, observer->content, &legal);
    json_open(observer->out, "options", '[');
    FOR_EACH (command, legal) {
        Order order = order_of_command(command);
        if (order.kind == ORDER_NONE || command->wizard != wizard ||
            battle_check_order(&observer->view, wizard, &order))
            continue;
        json_open(observer->out, NULL, '{');
        add_command(observer, "command", *command);
        add_preview(observer, wizard, &order);
        json_close(observer->out, '}');
    }
    json_close(observer->out, ']');
    free(legal.items);
}

void observe_battle(Buffer *out, const Game *game, const Content *content)
{
    const Observer observer = {out, game, content, game_fight(game, content)};
    const Battle *battle = &game->battle;
    json_open(out, "battle", '{');
    observe_id(out, "pack", content, KIND_PACK, battle->pack);
    json_int(out, "round", battle->round);
    json_int(out, "fury", battle_fury(&observer.view));

    Element coming[RACK_SIZE];
    battle_coming_rack(&observer.view, coming);
    add_rack(out, "rack", battle->rack);
    observe_id(out, "weld", content, KIND_SPELL, weld_for(content, battle->rack));
    add_rack(out, "coming_rack", coming);
    observe_id(out, "coming_weld", content, KIND_SPELL, weld_for(content, coming));

    int units[UNIT_COUNT];
    json_open(out, "turn_order", '[');
    for (int i = 0, count = battle_turn_order(&observer.view, units); i < count; i++)
        add_unit_word(&observer, NULL, units[i]);
    json_close(out, ']');
    add_side(&observer, "wizards", unit_side(0, true));
    add_side(&observer, "enemies", unit_side(0, false));

    int next = battle_next_wizard(&observer.view);
    observe_id(out, "next", content, KIND_WIZARD,
               next == NO_UNIT ? 0 : game->party.members[next].wizard);
    add_options(&observer, next);
    json_close(out, '}');
}
