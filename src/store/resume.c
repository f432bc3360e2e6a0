/* Sessions on stored runs: the last keyframe and the turns after it, with no rules run. */
#include "record/command_text.h"
#include "record/state.h"
#include "store/archive.h"
#include "store/db.h"
#include "store/journal.h"

#include <string.h>

static bool load_content(Session *session, Content *usual, Error *error)
{
    Buffer text = {0};
    rows_read_header(session->store, session->run, &text);
    bool was_read = db_ok(session->store, error);
    Header header = {0};
    Line line = {.file = "header"};
    Span rest = {buffer_text(&text), text.length};
    session->content = NULL;
    if (was_read && header_read(&header, &line, &rest, error))
        session->content = header_content(&header, usual, error);
    session->journal->owns_content = session->content != usual;
    mod_free(&header.mod);
    buffer_free(&text);
    if (was_read && !session->content)
        rows_damaged(session->store, session->run, error);
    return session->content != NULL;
}

static bool load_state(Session *session, RulesStamp rules, Error *error)
{
    TurnReader *reader = turn_reader_new(session->content, "");
    reader->rules = rules;
    reader->events_from = INT32_MAX;
    Range last = {session->journal->turn, session->journal->turn};
    bool ok = rows_read_turns(session->store, session->run, last, reader, NULL, NULL, error) &&
              (turn_reader_game(reader, &session->game, error) ||
               rows_damaged(session->store, session->run, error));
    turn_reader_free(reader);
    return ok;
}

static bool load(Session *session, Content *usual, RunId run, Error *error)
{
    struct Journal *journal = session->journal;
    RunInfo info;
    session->run = run;
    if (!rows_read_run(session->store, run, &info, error) || !load_content(session, usual, error))
        return false;
    session->practice = journal->stored = info.practice;
    memcpy(session->name, info.name, sizeof info.name);
    journal->turn = clamp_int(info.commands, 0, FIELD_LARGEST);
    journal->rules = info.rules;
    if (!load_state(session, info.rules, error))
        return false;
    if (info.seed.secret)
        session->game.setup.seed = info.seed;
    memcpy(journal->day, info.day, sizeof info.day);
    session->before = session->game;
    return true;
}

static bool claim(Session *session, RunId run, Error *error)
{
    session->journal->claim = rows_claim(session->store, run);
    rows_set_live(session->store, run, true);
    return db_commit(session->store, error);
}

static bool load_and_claim(Session *session, Content *usual, RunId run, Error *error)
{
    do {
        db_begin(session->store);
        if (session->journal->owns_content)
            content_free(session->content);
        session->journal->owns_content = false;
        if (!load(session, usual, run, error)) {
            db_rollback(session->store);
            return false;
        }
        if (claim(session, run, error)) {
            session_review(session);
            return true;
        }
    } while (db_made_room(session->store));
    return false;
}

static bool record_past(Session *session, Error *error)
{
    Recorder *recorder = &session->journal->recorder;
    bool ok = !recorder->path ||
              (archive_write(session->store, session->run, &recorder->pending, error) &&
               recorder_flush(recorder, error));
    buffer_free(&recorder->pending);
    return ok;
}

Session *session_resume(Content *content, RunId run, const SessionOptions *options, Error *error)
{
    Session *session = session_new(options, error);
    if (session && load_and_claim(session, content, run, error) && record_past(session, error))
        return session;
    session_end(session, NULL);
    return NULL;
}

Session *session_follow(Content *content, Store *store, RunId run, Error *error)
{
    Session *session = session_new(&(SessionOptions){.store = store}, error);
    if (session && load(session, content, run, error))
        return session;
    session_end(session, NULL);
    return NULL;
}

void session_show_turn(Session *session, const TurnReader *reader)
{
    Error ignored;
    if (!command_read(&session->command, reader->command, &session->before, session->content,
                      &ignored) ||
        (session->command.kind == COMMAND_CHOOSE &&
         (unsigned)session->command.choice >= CHOICE_MAX_OFFERS))
        session->command = (Command){COMMAND_WAIT, .target = NO_UNIT};
    session->command.at = position_clamp(session->command.at);
    session->events.count = 0;
    FOR_EACH (event, reader->events)
        events_add(&session->events, *event);
}

typedef struct {
    TurnListener *listener;
    void *context;
} Recall;

static void recall_turn(void *context, const TurnReader *reader)
{
    const Recall *recall = context;
    if (reader->events.count)
        recall->listener(recall->context, &reader->state, &reader->events);
}

void session_recall(const Session *session, int turns, TurnListener *listener, void *context)
{
    if (!session->store)
        return;
    int last = session->journal->turn;
    Recall recall = {listener, context};
    TurnReader *reader = turn_reader_new(session->content, "");
    reader->events_from = max_int(0, last - turns + 1);
    Error ignored;
    rows_read_turns(session->store, session->run, (Range){reader->events_from, last}, reader,
                    recall_turn, &recall, &ignored);
    turn_reader_free(reader);
}
