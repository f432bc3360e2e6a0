/* Beginning a run and playing its turns. */
#include "store/codex.h"
#include "store/db.h"
#include "store/journal.h"

Session *session_new(const SessionOptions *options, Error *error)
{
    const char *path = options->record_path;
    Recorder recorder = {0};
    if (path && options->store && rows_are_in_file(options->store, path)) {
        error_set(error, STATUS_USAGE, "%s: this is your store; give --record another name", path);
        return NULL;
    }
    if (path && !recorder_open(&recorder, path, error))
        return NULL;
    Session *session = memory_new(sizeof *session);
    session->store = options->store;
    session->journal = memory_new(sizeof *session->journal);
    *session->journal = (struct Journal){
        .recorder = recorder, .transcript = options->transcript, .forgetful = options->forgetful};
    return session;
}

static bool is_written_down(const Session *session)
{
    return session->store || session->journal->recorder.path || session->journal->transcript;
}

static void pass_on(struct Journal *journal, const Buffer *text)
{
    if (journal->recorder.path)
        buffer_add_bytes(&journal->recorder.pending, text->bytes, text->length);
    if (journal->transcript)
        buffer_add_bytes(journal->transcript, text->bytes, text->length);
}

static SessionResult commit(Session *session, const Turn *turn, Error *error)
{
    Store *store = session->store;
    const Content *content = session->content;
    struct Journal *journal = session->journal;
    db_begin(store);
    if (turn->number == 0) {
        journal->claim =
            rows_add_run(store, &turn->after->setup, content, session->name, session->ranked);
        session->run = journal->claim.run;
    }
    if (!rows_update_run(store, journal->claim, turn->number, turn->after, content)) {
        db_rollback(store);
        error_set(error, STATUS_SYSTEM,
                  "run %d was taken over or deleted by another Spellweld; play on there, or take "
                  "it back with --continue",
                  session->run);
        return SESSION_CLAIMED;
    }
    if (turn->new_rules)
        rows_set_rules(store, session->run, rules_stamp(content));
    rows_add_turn(store, session->run, turn->number, turn_is_keyframe(turn),
                  (Span){journal->text.bytes, journal->text.length});
    if (!content->mod.count)
        codex_note_turn(store, turn, content);
    return db_commit(store, error) ? SESSION_DONE : SESSION_TRY_AGAIN;
}

/* The store comes first, so the recording never holds a turn that did not happen. */
static SessionResult write_down(Session *session, const Turn *turn, Error *error)
{
    struct Journal *journal = session->journal;
    buffer_truncate(&journal->text, 0);
    turn_write(&journal->text, turn, session->content);
    SessionResult result = session->store ? commit(session, turn, error) : SESSION_DONE;
    if (result == SESSION_DONE) {
        pass_on(journal, &journal->text);
        journal->turn = turn->number;
        journal->new_rules = false;
    }
    return result;
}

static bool write_beginning(Session *session, Error *error)
{
    struct Journal *journal = session->journal;
    header_write(&journal->text, &session->game.setup, session->content, session->name);
    pass_on(journal, &journal->text);
    Turn turn = {.after = &session->game, .events = &session->events, .new_rules = true};
    if (write_down(session, &turn, error) != SESSION_DONE)
        return false;
    bool recorded = recorder_flush(&journal->recorder, error);
    if (session->store && recorded)
        rows_set_live(session->store, session->run, true);
    else if (session->store)
        store_delete_run(session->store, session->run, NULL);
    return recorded;
}

Session *session_begin(Content *content, const Setup *setup, const SessionOptions *options,
                       Error *error)
{
    static const SessionOptions throw_away;
    options = options ? options : &throw_away;
    Setup complete = *setup;
    const char *fault = setup_complete(&complete, content);
    if (fault) {
        error_set(error, STATUS_USAGE, "%s; give a seed and three different wizards", fault);
        return NULL;
    }
    Session *session = session_new(options, error);
    if (!session)
        return NULL;
    session->content = content;
    session->ranked = options->store && !options->unranked && !content->mod.count &&
                      start_of(content, complete.start)->ranked;
    player_name_set(session->name, options->name);
    game_begin(&session->game, content, &complete, &session->events);
    session->before = session->game;
    if (!is_written_down(session) || write_beginning(session, error))
        return session;
    recorder_close(&session->journal->recorder);
    session_end(session, NULL);
    return NULL;
}

bool session_end(Session *session, Error *error)
{
    if (!session)
        return true;
    struct Journal *journal = session->journal;
    Error ignored;
    bool ok = recorder_flush(&journal->recorder, error ? error : &ignored);
    recorder_close(&journal->recorder);
    if (journal->claim.run)
        rows_set_live(session->store, session->run, false);
    turn_reader_free(journal->reader);
    buffer_free(&journal->text);
    if (journal->owns_content)
        content_free(session->content);
    events_free(&session->events);
    free(journal);
    free(session);
    return ok;
}

static SessionResult try_step(Session *session, Command command, Error *error)
{
    struct Journal *journal = session->journal;
    Step step = game_check(&session->game, session->content, &command);
    if (step.status == STEP_IDLE)
        return SESSION_IDLE;
    if (step.status == STEP_REFUSED) {
        error_set(error, STATUS_FAILED, "%s", step.refusal);
        return SESSION_REFUSED;
    }
    session->events.count = 0;
    if (!recorder_flush(&journal->recorder, error))
        return SESSION_TRY_AGAIN;

    bool is_written = is_written_down(session);
    if (is_written || !journal->forgetful)
        session->before = session->game;
    session->command = command;
    game_step(&session->game, session->content, command, &session->events);
    if (!is_written)
        return SESSION_DONE;

    Turn turn = {journal->turn + 1, &session->before, &session->game,
                 command,           &session->events, journal->new_rules};
    SessionResult result = write_down(session, &turn, error);
    if (result != SESSION_DONE) {
        session->game = session->before;
        session->events.count = 0;
        return result;
    }
    /* The turn has happened, so a failure here waits for the next command or the end to be told. */
    Error later;
    recorder_flush(&journal->recorder, &later);
    return SESSION_DONE;
}

SessionResult session_step(Session *session, Command command, Error *error)
{
    SessionResult result = try_step(session, command, error);
    session->may_retry = result == SESSION_TRY_AGAIN;
    return result;
}
