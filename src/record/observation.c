#include "record/observation.h"

#include "game/message.h"
#include "game/travel.h"
#include "record/command_text.h"
#include "record/event_text.h"
#include "record/json.h"
#include "view/choice.h"
#include "view/facts.h"

static void observe_event(Buffer *out, const Game *game, const Content *content, const Event *event)
{
    Facts facts = facts_as_json(out, game, content);
    const EventSpec *spec = event_spec(event->kind);
    EventMember members[EVENT_MAX_MEMBERS];
    int count = event_members(event->kind, members);
    json_open(out, NULL, '{');
    json_text(out, "event", spec->name);
    for (const EventMember *member = members; member < members + count; member++) {
        int value = event_member(event, member);
        if (member->kind == KIND_CHARM && !value)
            continue;
        if (member->type == MEMBER_UNIT)
            fact_unit(&facts, member->name, value);
        else if (member->type == MEMBER_ID)
            fact_id(&facts, member->name, member->kind, value);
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

/* Each command goes between `before` and `after`. Ids and numbers need no escaping. */
typedef struct {
    Buffer *out;
    const Game *game;
    const Content *content;
    const char *before, *after;
} Listing;

static Listing json_listing(Buffer *out, const Game *game, const Content *content)
{
    return (Listing){out, game, content, "\"", "\","};
}

static inline void list_commands(Listing to, LegalPart part)
{
    CommandList legal = {0};
    game_legal_part(to.game, to.content, part, &legal);
    FOR_EACH (command, legal) {
        buffer_add(to.out, to.before);
        command_write(to.out, to.game, to.content, *command);
        buffer_add(to.out, to.after);
    }
    free(legal.items);
}

static void list_routes(Listing to)
{
    static const char *const routes[] = {[TRAVEL_EXPLORE] = "explore",
                                         [TRAVEL_DOOR] = "travel door",
                                         [TRAVEL_KEY] = "travel key",
                                         [TRAVEL_PACK] = "attack",
                                         [TRAVEL_AWAY] = "retreat"};
    for (int kind = 0; to.game->phase == PHASE_MAP && kind < COUNT_OF(routes); kind++) {
        if (!routes[kind] ||
            travel_step(&(Travel){.kind = (TravelKind)kind}, to.game, to.content).status !=
                TRAVEL_GO)
            continue;
        buffer_add(to.out, to.before);
        buffer_add(to.out, routes[kind]);
        buffer_add(to.out, to.after);
    }
}

static inline void list_legal(Listing to, const Buffer *uses)
{
    list_commands(to, LEGAL_MOST);
    if (uses)
        buffer_add_bytes(to.out, buffer_text(uses), uses->length);
    else
        list_commands(to, LEGAL_USES_ON_MAP);
    list_routes(to);
}

void legal_write(Buffer *out, const Game *game, const Content *content)
{
    list_legal((Listing){out, game, content, "", "\n"}, NULL);
}

void observe_uses(Buffer *uses, const Game *game, const Content *content)
{
    buffer_truncate(uses, 0);
    list_commands(json_listing(uses, game, content), LEGAL_USES_ON_MAP);
}

void observe_ending(Buffer *out, const Game *game, const Content *content, const Buffer *events,
                    const Buffer *uses)
{
    if (events) {
        json_open(out, "events", '[');
        buffer_add_bytes(out, buffer_text(events), events->length);
        json_close(out, ']');
    }
    json_open(out, "legal", '[');
    list_legal(json_listing(out, game, content), uses);
    buffer_truncate(out, out->length - (out->bytes[out->length - 1] == ','));
    buffer_add(out, "]}\n");
}

static void add_part(Facts *facts, const char *key, void (*subject)(Facts *facts))
{
    fact_group(facts, key);
    subject(facts);
    fact_end(facts);
}

void observe_verdict(Facts *facts, const char *refusal)
{
    fact_text(facts, "type", "observation");
    fact_flag(facts, "ok", !refusal);
    if (refusal)
        fact_text(facts, "error", refusal);
    fact_text(facts, "phase", phase_names[facts->game->phase]);
    fact_text(facts, "outcome", run_outcome_names[facts->game->outcome]);
    fact_number(facts, "score", game_score(facts->game, facts->content));
}

void observe_party(Facts *facts)
{
    add_part(facts, "party", facts_of_party);
}

void observe_state(Facts *facts, void (*ground)(Facts *facts))
{
    const Game *game = facts->game;
    fact_number(facts, "floor", game_floor_number(game, facts->content));
    fact_number(facts, "turn", game->world.turn);
    fact_number(facts, "commands", game->tally.commands);
    if (game->phase == PHASE_MAP)
        observe_map(facts, ground);
    else if (game->phase == PHASE_BATTLE)
        add_part(facts, "battle", observe_battle);
    else if (game->phase == PHASE_CHOICE)
        add_part(facts, "choice", facts_of_choice);
}

void observation_write(Buffer *out, const Game *game, const Content *content, const Buffer *events,
                       const char *refusal)
{
    Facts facts = facts_as_json(out, game, content);
    json_open(out, NULL, '{');
    observe_verdict(&facts, refusal);
    observe_party(&facts);
    observe_state(&facts, observe_ground);
    observe_ending(out, game, content, events, NULL);
}
