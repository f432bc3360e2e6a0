/* What a listener should hear before a step that cannot be taken back. It is asked once, and
 * never of piped lines, which would run on past the question. */
#include "base/text.h"
#include "battle/order.h"
#include "battle/unit.h"
#include "game/orders.h"
#include "plain/plain.h"
#include "record/command_text.h"
#include "record/line.h"
#include "view/forecast.h"
#include "view/opening.h"

#include <stdio.h>

enum { FAIR_PERCENT = 80 }; /* a chance to hit that is not worth a question */
enum { KEPT_PERCENT = 85 }; /* and of the damage promised, the same */

static UnitPreview outcome_of(const FightView *fight, int wizard, const Order *order,
                              const Preview *preview)
{
    const Ability *ability = order_ability(fight->content, order);
    return ability ? preview_at_aim(preview, ability->aim, wizard, order->target)
                   : (UnitPreview){0};
}

/* How an order would come to nothing, or NULL. */
static const char *waste_of(const Preview *preview, UnitPreview on)
{
    return preview->stopped == ODDS_SURELY ? "comes too late"
           : on.out_of_reach               ? "finds its target out of reach"
           : on.drinks                     ? "heals its target"
                                           : NULL;
}

/* When it can no longer do the least that was promised, and may fall well short. */
static Words damage_lost(const Preview *before, const Preview *after)
{
    Range old = {0}, new = {0};
    for (int foe = FIRST_ENEMY; foe < UNIT_COUNT; foe++) {
        const UnitPreview *was = &before->units[foe], *is = &after->units[foe];
        if (is->falls_first || is->kills)
            continue;
        old = (Range){old.low + was->total.low, old.high + was->total.high};
        new = (Range){new.low + is->total.low, new.high + is->total.high};
    }
    if (new.high >= old.low || new.low >= percent_of(old.low, KEPT_PERCENT))
        return (Words){""};
    return words_of("does only %s damage, not %s", range_words(new).text, range_words(old).text);
}

/* Whatever is lost because its target falls sooner is no loss. */
static Words loss_between(const FightView *was, const FightView *is, int wizard)
{
    const Order *order = &was->battle->units[wizard].order;
    Preview before, after;
    battle_preview(was, wizard, order, &before);
    battle_preview(is, wizard, order, &after);
    UnitPreview old = outcome_of(was, wizard, order, &before),
                new = outcome_of(is, wizard, order, &after);
    if (waste_of(&after, new) && !waste_of(&before, old))
        return words_of("%s", waste_of(&after, new));
    if (preview_is_diverted(&after, before.target))
        return words_of("goes to %s instead", unit_words(is, after.target).text);
    if (after.units[wizard].total.high > before.units[wizard].total.high)
        return words_of("is struck back for %s", range_words(after.units[wizard].total).text);
    bool is_moot = new.falls_first || new.kills || !preview_touches(&new);
    if (!is_moot && old.reaction && !old.may_not_react && !new.reaction)
        return words_of("loses its %s", content_name(is->content, KIND_REACTION, old.reaction));
    return is_moot ? (Words){""} : damage_lost(&before, &after);
}

void plain_add_spoilt_orders(Plain *plain, const Battle *before, const Battle *after)
{
    const FightView was = plain_fight_as(plain, before), is = plain_fight_as(plain, after);
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++) {
        Words loss = unit_will_act(&was, wizard) ? loss_between(&was, &is, wizard) : (Words){""};
        if (*loss.text)
            plain_add(plain, "Then %s's %s %s. ", unit_words(&is, wizard).text,
                      order_ability(plain->content, &after->units[wizard].order)->name, loss.text);
    }
}

/* Poor odds against an enemy are heard once in a battle, and again only if they get worse. */
static bool is_doubtful(Plain *plain, const FightView *fight, int wizard, const Order *order)
{
    if (order->kind == ORDER_GUARD)
        return false;
    Preview preview;
    battle_preview(fight, wizard, order, &preview);
    UnitPreview on = outcome_of(fight, wizard, order, &preview);
    int *heard = &plain->heard_chance[order->target == NO_UNIT ? wizard : order->target];
    bool may_miss = on.chance && on.chance < (*heard ? *heard : FAIR_PERCENT);
    if (may_miss) {
        *heard = on.chance;
        plain_add(plain, "It may well miss. ");
    }
    return may_miss || waste_of(&preview, on);
}

static void warn_of_defeat(Plain *plain, Doom doom)
{
    if (doom.is_total)
        plain_add(plain, "That could lose the battle. ");
}

bool plain_read_in_battle(const Plain *plain, const char *script, Command *command)
{
    Error ignored;
    return plain->game->phase == PHASE_BATTLE &&
           command_read(command, script, plain->game, plain->content, &ignored);
}

static bool doubts_flight(Plain *plain, const char *script)
{
    const Game *game = plain->game;
    Command command;
    if (!plain_read_in_battle(plain, script, &command) || command.kind != COMMAND_FLEE ||
        game_check(game, plain->content, &command).status != STEP_DONE)
        return false;
    FightView fight = game_fight(game, plain->content);
    flee_describe(&plain->line, &fight);
    plain_add(plain, " ");
    warn_of_defeat(plain, flight_doom(&fight));
    plain_say(plain, "Type yes to flee, or give an order.");
    return true;
}

/* The last wizard's order starts the round, so there is no undoing it. */
static bool doubts_last_order(Plain *plain, const char *script)
{
    const Game *game = plain->game;
    Command command;
    if (!plain_read_in_battle(plain, script, &command))
        return false;
    FightView fight = game_fight(game, plain->content);
    Order order = order_of_command(&command);
    if (order.kind == ORDER_NONE || battle_check_order(&fight, command.wizard, &order))
        return false;
    Battle after = game->battle;
    battle_give_order(&after, command.wizard, order);
    const FightView then = plain_fight_as(plain, &after);
    if (battle_next_wizard(&then) != NO_UNIT)
        return false;
    plain_add_spoilt_orders(plain, &game->battle, &after);
    Doom doom = round_doom(&then);
    if (doom.wizards)
        plain_add(plain, "Then %s. ", doom_words(&then, doom).text);
    warn_of_defeat(plain, doom);
    if (!is_doubtful(plain, &fight, command.wizard, &order) && !plain->line.length)
        return false;
    Buffer warnings = plain->line;
    plain->line = (Buffer){0};
    plain_add_order(plain, command.wizard, &order, "would");
    plain_say(plain, "%sType yes to start the round, or give another order.",
              buffer_text(&warnings));
    buffer_free(&warnings);
    return true;
}

bool plain_read_step(const Plain *plain, const char *script, Pos *cell)
{
    char copy[LINE_MAX_BYTES + 1], *words = copy;
    snprintf(copy, sizeof copy, "%s", script);
    Command move = {.kind = COMMAND_MOVE};
    Error ignored;
    if (!text_same(word_cut(&words), "move") ||
        !command_read_rest(&move, &words, plain->game, plain->content, &ignored))
        return false;
    *cell = pos_step(plain->game->world.party, move.dir);
    return true;
}

/* A listener cannot see what is in the next cell. */
static bool doubts_step(Plain *plain, const char *script)
{
    const Game *game = plain->game;
    Pos cell;
    int place = game->phase == PHASE_MAP && plain_read_step(plain, script, &cell)
                    ? map_known_actor(game, cell)
                    : -1;
    const Actor *actor = &game->world.actors[max_int(place, 0)];
    if (place < 0 || !actor->stalker || actor_is_harmless(actor))
        return false;
    plain_say(plain, "%s is there, and its touch hurts. Type yes to push past.",
              content_name(plain->content, KIND_STALKER, actor->stalker));
    return true;
}

static bool doubts_turn(Plain *plain, const char *script)
{
    Command command;
    Error ignored;
    if (plain->game->phase != PHASE_MAP ||
        !command_read(&command, script, plain->game, plain->content, &ignored))
        return false;
    Words warning = opening_warning(plain->game, plain->content, command);
    if (*warning.text)
        plain_say(plain, "%s Type yes to do it anyway.", warning.text);
    return *warning.text;
}

/* A count may carry a move several cells. */
static bool heads_for_door(const Plain *plain, const char *script)
{
    const World *world = &plain->game->world;
    char copy[LINE_MAX_BYTES + 1], *words = copy;
    snprintf(copy, sizeof copy, "%s", script);
    const char *verb = word_cut(&words), *first = word_cut(&words);
    Pos cell;
    if (text_same(verb, "travel"))
        return text_same(first, "door") ||
               (position_read(&cell, first, &words) && pos_equal(cell, world->map.door));
    if (!plain_read_step(plain, script, &cell))
        return false;
    int count, steps = pos_distance(world->party, world->map.door);
    Pos reached = {world->party.x + (cell.x - world->party.x) * steps,
                   world->party.y + (cell.y - world->party.y) * steps};
    return pos_equal(reached, world->map.door) &&
           steps <= (word_to_int(word_cut(&words), &count) ? count : 1);
}

static bool doubts_door(Plain *plain, const char *script)
{
    const World *world = &plain->game->world;
    if (plain->game->phase != PHASE_MAP || plain->told_prize == world->floor ||
        !world_has_seen(world, world->map.door) || !heads_for_door(plain, script))
        return false;
    Words warning = look_door_warning(plain->game, plain->content);
    if (!*warning.text)
        return false;
    plain->told_prize = world->floor;
    plain_say(plain, "%s Type yes to leave it.", warning.text);
    return true;
}

const char *plain_doubted(const Plain *plain)
{
    return plain->doubted_at == plain->game->tally.commands + 1 ? plain->doubted.text : NULL;
}

bool plain_asks_first(Plain *plain, const char *script)
{
    bool is_insisted = plain_doubted(plain) && text_same(plain_doubted(plain), script);
    if (!plain->is_typed || is_insisted ||
        (!doubts_step(plain, script) && !doubts_door(plain, script) &&
         !doubts_turn(plain, script) && !doubts_flight(plain, script) &&
         !doubts_last_order(plain, script)))
        return false;
    plain->doubted = words_of("%s", script);
    plain->doubted_at = plain->game->tally.commands + 1;
    return true;
}
