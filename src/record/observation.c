#include "record/observation.h"

#include "game/message.h"
#include "game/travel.h"
#include "record/command_text.h"
#include "record/event_text.h"
#include "record/json.h"
#include "view/choice.h"
#include "view/facts.h"

#include <string.h>

void observe_id(Buffer *out, const char *key, const Content *content, Kind kind, Id id)
{
    json_text(out, key, id ? content_id(content, kind, id) : NULL);
}

/* Ids and numbers need no escaping. */
void observe_unit_word(Buffer *out, const char *key, const Game *game, const Content *content,
                       int unit)
{
    json_key(out, key);
    buffer_add_char(out, '"');
    unit_write_word(out, game, content, unit);
    buffer_add_char(out, '"');
}

static void observe_event(Buffer *out, const Game *game, const Content *content, const Event *event)
{
    const EventSpec *spec = event_spec(event->kind);
    EventMember members[EVENT_MAX_MEMBERS];
    int count = event_members(event->kind, members);
    json_open(out, NULL, '{');
    json_text(out, "event", spec->name);
    for (const EventMember *member = members; member < members + count; member++) {
        int value = event_member(event, member);
        if (member->type == MEMBER_UNIT)
            observe_unit_word(out, member->name, game, content, value);
        else if (member->type == MEMBER_ID)
            observe_id(out, member->name, content, member->kind, value);
        else if (member->type == MEMBER_NAME)
            json_text(out, member->name, spec->details[value]);
        else
            json_int(out, member->name, value);
    }
    Id message = message_for(content, event);
    Buffer text = {0};
    if (message)
        message_write(&text, game, content, event, message_of(content, message)->text);
    if (text.length)
        json_take(out, "text", &text);
    buffer_free(&text);
    json_close(out, '}');
}

void observe_events(Buffer *list, const Game *game, const Content *content, const EventList *events)
{
    FOR_EACH (event, *events) {
        if (!event->unseen)
            observe_event(list, game, content, event);
    }
}

void legal_write(Buffer *out, const Game *game, const Content *content)
{
    CommandList legal = {0};
    game_legal(game, content, &legal);
    FOR_EACH (command, legal) {
        command_write(out, game, content, *command);
        buffer_add_char(out, '\n');
    }
    free(legal.items);
    static const char *const routes[] = {
        [TRAVEL_EXPLORE] = "explore", [TRAVEL_DOOR] = "travel door", [TRAVEL_KEY] = "travel key"};
    for (int kind = 0; game->phase == PHASE_MAP && kind < COUNT_OF(routes); kind++) {
        if (travel_step(&(Travel){.kind = (TravelKind)kind}, game, content).status == TRAVEL_GO)
            buffer_printf(out, "%s\n", routes[kind]);
    }
}

static void observe_legal(Buffer *out, const Game *game, const Content *content)
{
    Buffer lines = {0};
    legal_write(&lines, game, content);
    json_open(out, "legal", '[');
    for (char *line = lines.bytes, *end; line && (end = strchr(line, '\n')); line = end + 1) {
        *end = '\0';
        json_text(out, NULL, line);
    }
    json_close(out, ']');
    buffer_free(&lines);
}

static void add_part(Facts *facts, const char *key, void (*subject)(Facts *facts))
{
    fact_group(facts, key);
    subject(facts);
    fact_end(facts);
}

void observation_write(Buffer *out, const Game *game, const Content *content, const Buffer *events,
                       const char *refusal)
{
    json_open(out, NULL, '{');
    json_text(out, "type", "observation");
    json_flag(out, "ok", !refusal);
    if (refusal)
        json_text(out, "error", refusal);
    json_text(out, "phase", phase_names[game->phase]);
    json_text(out, "outcome", run_outcome_names[game->outcome]);
    json_int(out, "floor", game_floor_number(game, content));
    json_int(out, "turn", game->world.turn);
    json_int(out, "commands", game->tally.commands);
    json_int(out, "score", game_score(game, content));
    Facts facts = facts_as_json(out, game, content);
    add_part(&facts, "party", facts_of_party);
    if (game->phase == PHASE_MAP)
        add_part(&facts, "map", observe_map);
    else if (game->phase == PHASE_BATTLE)
        add_part(&facts, "battle", observe_battle);
    else if (game->phase == PHASE_CHOICE)
        add_part(&facts, "choice", facts_of_choice);
    json_open(out, "events", '[');
    buffer_add(out, buffer_text(events));
    json_close(out, ']');
    observe_legal(out, game, content);
    buffer_add(out, "}\n");
}
