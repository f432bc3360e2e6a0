#include "view/hint.h"

#include "base/text.h"
#include "battle/unit.h"
#include "game/map_query.h"
#include "game/message.h"
#include "game/query.h"
#include "game/travel.h"
#include "view/opening.h"
#include "view/round.h"
#include "view/words.h"

#include <stdio.h>
#include <string.h>

static bool would_be_done(const Game *game, const Content *content, Command command)
{
    return game_check(game, content, &command).status == STEP_DONE;
}

static bool sees_a_token(const World *world, const Content *content)
{
    FOR_EACH_CELL (cell, &world->derived.touchable, world->map.height) {
        if (change_of(content, world_known_touch(world, content, cell))->gives)
            return true;
    }
    return false;
}

static bool works(const Game *game, const Content *content, const char *action)
{
    static const char *const journeys[] = {"explore", "travel-door", "travel-key",
                                           "attack",  "retreat",     NULL};
    static const TravelKind kinds[] = {TRAVEL_EXPLORE, TRAVEL_DOOR, TRAVEL_KEY, TRAVEL_PACK,
                                       TRAVEL_AWAY};
    int journey = text_index(journeys, action);
    if (journey >= 0)
        return game->phase == PHASE_MAP &&
               travel_step(&(Travel){.kind = kinds[journey]}, game, content).status == TRAVEL_GO;
    Id light = content_find(content, KIND_LIGHT_SPELL, action);
    Command cast = {COMMAND_LIGHT, .light = light, .at = game->world.party};
    if (light)
        return would_be_done(game, content, cast) && !*opening_warning(game, content, cast).text;
    if (strcmp(action, "throw") == 0 && game->phase == PHASE_MAP)
        return game->world.rack[0] != ELEMENT_NONE || sees_a_token(&game->world, content);
    if (strcmp(action, "flee") == 0)
        return would_be_done(game, content, (Command){.kind = COMMAND_FLEE});
    if (strcmp(action, "weld") == 0)
        return game->phase == PHASE_BATTLE && weld_for(content, game->battle.rack);
    return true;
}

bool hint_can_be_followed(const Game *game, const Content *content, const char *text)
{
    for (const char *open; (open = strchr(text, '[')); text = open + 1) {
        char action[ID_MAX_LENGTH + 1];
        snprintf(action, sizeof action, "%.*s", (int)strcspn(open + 1, "]"), open + 1);
        if (!works(game, content, action))
            return false;
    }
    return true;
}

/* The first enemy left standing: packs put their chief first, where the last blow may be a bat's.
 */
static const Creature *killer_in(const Battle *battle, const Content *content)
{
    int unit = FIRST_ENEMY;
    while (unit + 1 < UNIT_COUNT && !unit_stands(battle, unit))
        unit++;
    return unit_creature(content, &battle->units[unit_stands(battle, unit) ? unit : FIRST_ENEMY]);
}

static bool stands_alone(const Battle *battle, const Content *content, const Creature *creature)
{
    for (int unit = FIRST_ENEMY; unit < UNIT_COUNT; unit++) {
        if (unit_stands(battle, unit) && unit_creature(content, &battle->units[unit]) != creature)
            return false;
    }
    return true;
}

/* The wound that felled the last wizard, or NULL. *action is set to the turn that it came in. */
static const Event *last_wound(const EventList *events, const Event **action)
{
    const Event *wound = NULL, *turn = NULL;
    FOR_EACH (event, *events) {
        turn = event_starts_passage(event) ? event : turn;
        if ((event->kind == EVENT_DAMAGED || event->kind == EVENT_SUFFERED) &&
            unit_is_wizard(event->target) && !event->extra) {
            wound = event;
            *action = turn;
        }
    }
    return wound;
}

/* An enemy's text may lack a subject, and so always comes straight after its name. */
static Parting defeat_words(const Game *game, const Content *content, const EventList *events)
{
    const FightView fight = game_fight(game, content);
    const Pack *pack = pack_of(content, game->lost_to_pack);
    const Creature *killer = killer_in(&game->battle, content);
    const Event *action = NULL, *wound = last_wound(events, &action);
    Words opening;
    if (wound && wound->kind == EVENT_DAMAGED && wound->actor >= FIRST_ENEMY) {
        killer = unit_creature(content, &game->battle.units[wound->actor]);
        opening = words_of("%s fell last, to", unit_words(&fight, wound->target).text);
        if (action && action->kind == EVENT_ATTACKED && action->actor == wound->actor)
            opening = words_of("%s %s from", opening.text, event_ability(content, action)->name);
        opening = words_of("%s %s%s", opening.text, killer->name, *pack->lesson ? "." : ":");
    } else if (wound && wound->kind == EVENT_SUFFERED) {
        opening = words_of("%s fell last, %s.", unit_words(&fight, wound->target).text,
                           status_of(content, wound->subject)->name);
        opening = *pack->lesson ? opening : words_of("%s %s:", opening.text, killer->name);
    } else if (*pack->lesson || stands_alone(&game->battle, content, killer)) {
        opening = *pack->lesson ? words_of("Beaten by %s.", pack->name)
                                : words_of("Beaten by %s:", killer->name);
    } else {
        opening = words_of("Beaten by %s. %s:", pack->name, killer->name);
    }
    Parting parting;
    snprintf(parting.text, sizeof parting.text, "%s %s ", opening.text,
             *pack->lesson ? pack->lesson : killer->text);
    return parting;
}

Parting hint_for_next_run(const Game *game, const Content *content, const EventList *events)
{
    const char *id = game->outcome == RUN_WON                      ? "advice-won"
                     : game->lost_to_stalker                       ? "advice-stalker"
                     : game->tally.welds < game->tally.battles / 2 ? "advice-welds"
                                                                   : "advice";
    const char *advice = message_of(content, content_find(content, KIND_MESSAGE, id))->text;
    Parting parting = game->lost_to_pack ? defeat_words(game, content, events) : (Parting){""};
    enum { TWO_LINES = 148 };
    size_t used = strlen(parting.text);
    if (!used || used + strlen(advice) <= TWO_LINES)
        snprintf(parting.text + used, sizeof parting.text - used, "%s", advice);
    return parting;
}
