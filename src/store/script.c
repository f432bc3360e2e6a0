#include "store/script.h"

#include "base/text.h"
#include "bot/bot.h"
#include "bot/finish.h"
#include "game/approach.h"
#include "game/map_query.h"
#include "game/query.h"
#include "game/travel.h"
#include "record/command_text.h"

Summary script_summary(const Session *session)
{
    return (Summary){&session->game, session->content, RULES_VERSION, .verified = true};
}

static SessionResult step(const Script *script, Command command, Error *error)
{
    SessionResult result = session_step(script->session, command, error);
    if (result == SESSION_DONE && script->turn)
        script->turn(script->context, script->session);
    return result;
}

static bool read_count(const char *word, int *count, Error *error)
{
    return (word_to_int(word, count) && *count >= 0 && *count <= SCRIPT_MAX_COUNT) ||
           FAIL(error, STATUS_USAGE, "'%.40s' is not a count; write a number up to %d", word,
                SCRIPT_MAX_COUNT);
}

static bool run_steps(const Script *script, Command command, char *words, Error *error)
{
    const Session *session = script->session;
    const Game *game = &session->game;
    CommandKind kind = command.kind;
    int count = 1;
    if (!command_read_rest(&command, &words, game, session->content, error))
        return false;
    const char *word = kind == COMMAND_MOVE || kind == COMMAND_WAIT ? word_cut(&words) : "";
    if ((*word && !read_count(word, &count, error)) || !words_end(words, error))
        return false;
    Id floor = game->world.floor;
    for (int done = 0; done < count; done++) {
        if (done && kind == COMMAND_MOVE &&
            map_would_touch(game, pos_step(game->world.party, command.dir)))
            break;
        SessionResult result = step(script, command, error);
        if (result != SESSION_DONE)
            return result == SESSION_IDLE || (result == SESSION_REFUSED && done > 0);
        if (game->phase != PHASE_MAP || game->world.floor != floor ||
            travel_alarms(game, &session->events) ||
            (script->journey && kind == COMMAND_WAIT && travel_is_exposed(game, session->content)))
            break;
    }
    return true;
}

static bool go(const Script *script, Travel travel, Error *error)
{
    const Session *session = script->session;
    const Game *game = &session->game;
    if (game->phase != PHASE_MAP)
        return FAIL(error, STATUS_FAILED, "%s",
                    game->phase == PHASE_OVER ? "the run is over"
                                              : "that can be done only on the map");
    Journey own = {0}, *journey = script->journey ? script->journey : &own;
    *journey = (Journey){
        .travel = script->journey ? travel_after(journey, travel, game, session->content) : travel};
    bool presses_on = script->journey || travel.kind == TRAVEL_PACK || travel.kind == TRAVEL_AWAY;
    for (int steps = 0; steps < AUTO_MAX_COMMANDS; steps++) {
        TravelStep next = (script->can_ask ? approach_step : travel_step)(&journey->travel, game,
                                                                          session->content);
        if (next.status != TRAVEL_GO && next.note)
            *journey = (Journey){journey->travel, next, game->tally.commands};
        if (next.status != TRAVEL_GO)
            return next.status == TRAVEL_OVER || FAIL(error, STATUS_FAILED, "%s", next.note);
        SessionResult result = step(script, next.command, error);
        if (result != SESSION_DONE)
            return result == SESSION_IDLE;
        if (presses_on ? travel_pauses(&journey->travel, game, &session->events)
                       : travel_stops(game, &session->events))
            break;
    }
    return true;
}

static bool run_explore(const Script *script, char *words, Error *error)
{
    return words_end(words, error) && go(script, (Travel){.kind = TRAVEL_EXPLORE}, error);
}

static bool run_attack(const Script *script, char *words, Error *error)
{
    return words_end(words, error) && go(script, (Travel){.kind = TRAVEL_PACK}, error);
}

static bool run_retreat(const Script *script, char *words, Error *error)
{
    return words_end(words, error) && go(script, (Travel){.kind = TRAVEL_AWAY}, error);
}

static bool run_travel(const Script *script, char *words, Error *error)
{
    const char *word = word_cut(&words);
    Travel travel = {.kind = text_same(word, "door")  ? TRAVEL_DOOR
                             : text_same(word, "key") ? TRAVEL_KEY
                                                      : TRAVEL_TO};
    if (travel.kind == TRAVEL_TO && !position_read(&travel.to, word, &words))
        return FAIL(error, STATUS_USAGE, "travel needs a place; write travel door, key or X Y");
    return words_end(words, error) && go(script, travel, error);
}

static bool run_auto(const Script *script, char *words, Error *error)
{
    enum { BATTLE, FLOOR, RUN };
    static const char *const spans[] = {"battle", "floor", "run", NULL};
    const Session *session = script->session;
    const Game *game = &session->game;
    const char *word = word_cut(&words);
    int span = text_index(spans, word), count = AUTO_MAX_COMMANDS;
    if (span < 0 && !word_to_int(word, &count))
        return FAIL(error, STATUS_USAGE, "auto needs an end; write auto battle, floor, run or N");
    if ((span < 0 && !read_count(word, &count, error)) || !words_end(words, error))
        return false;
    Id floor = game->world.floor;
    int battles = game->tally.battles;
    FightView fight = game_fight(game, session->content);
    Buffer why_not = {0};
    if (game->phase == PHASE_BATTLE && !session->practice &&
        !fight_is_as_good_as_won(&fight, &why_not))
        session_make_practice(script->session, PRACTICE_BOT);
    buffer_free(&why_not);
    while (count-- > 0 && game->phase != PHASE_OVER &&
           (span != BATTLE || game->phase == PHASE_BATTLE) &&
           (span != FLOOR || game->world.floor == floor)) {
        if (game->phase != PHASE_BATTLE || game->tally.battles != battles)
            session_make_practice(script->session, PRACTICE_BOT);
        SessionResult result =
            step(script, bot_choose((Bot){BOT_SKILLED, 0}, game, session->content), error);
        if (result != SESSION_DONE)
            return result == SESSION_IDLE;
    }
    return true;
}

static bool run_expect(const Script *script, char *words, Error *error)
{
    Summary summary = script_summary(script->session);
    return summary_expect(&summary, words, error);
}

static const struct {
    const char *word;
    bool (*run)(const Script *script, char *words, Error *error);
} compounds[] = {{"explore", run_explore}, {"travel", run_travel}, {"attack", run_attack},
                 {"retreat", run_retreat}, {"auto", run_auto},     {"expect", run_expect}};

/* A bot may repeat what its flags said, but the run has begun and cannot change. */
static bool restate_header(const Session *session, Line *line, Error *error)
{
    Header header = {0};
    Setup setup = session->game.setup;
    if (!header_read_line(&header, line, error))
        return false;
    return header_apply(&header, session->content, &setup, error) ||
           FAIL(error, STATUS_USAGE,
                "the run has already begun with another setup; give it before the first command");
}

bool script_run_line(const Script *script, Line *line, Error *error)
{
    if (header_has_line(line))
        return restate_header(script->session, line, error);
    if (line->text[0] == '=')
        return FAIL(error, STATUS_USAGE,
                    "only a recording has outcomes; delete the lines that start with =");
    char *words = line->text;
    const char *verb = word_cut(&words);
    for (int i = 0; i < COUNT_OF(compounds); i++) {
        if (text_same(verb, compounds[i].word))
            return compounds[i].run(script, words, error);
    }
    const Content *content = script->session->content;
    Command command;
    if (command_named(&command, verb, content))
        return run_steps(script, command, words, error);
    Nearest nearest = {.word = verb};
    FOR_EACH_ID (light, content, KIND_LIGHT_SPELL)
        nearest_offer(&nearest, content_id(content, KIND_LIGHT_SPELL, light));
    for (int kind = 0; kind < COMMAND_COUNT; kind++)
        nearest_offer(&nearest, command_words[kind]);
    for (int i = 0; i < COUNT_OF(compounds); i++)
        nearest_offer(&nearest, compounds[i].word);
    return !*verb || FAIL(error, STATUS_USAGE, "unknown command '%.60s'; %s", verb,
                          nearest_advice(nearest, "see 'man spellweld-script'").text);
}
