/* Beginning a run and playing its turns. */
#include "store/codex.h"
#include "store/db.h"
#include "store/journal.h"

#include <stdio.h>
#include <time.h>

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
    *session->journal = (struct Journal){.recorder = recorder,
                                         .transcript = options->transcript,
                                         .forgetful = options->forgetful,
                                         .is_piped = options->is_piped};
    return session;
}

static bool is_written_down(const Session *session)
{
    return session->store || session->journal->recorder.path || session->journal->transcript;
}

void session_make_practice(Session *session, Practice reason)
{
    if (!session->practice)
        session->practice = reason;
}

void session_review(Session *session)
{
    const struct Journal *journal = session->journal;
    Seed *seed = &session->game.setup.seed;
    bool is_over = session->game.phase == PHASE_OVER;
    if (!is_over && journal->is_piped)
        session_make_practice(session, PRACTICE_PIPED);
    if (!is_over && journal->day[0] && !daily_is_open(journal->day, time(NULL)))
        session_make_practice(session, PRACTICE_OTHER_DAY);
    if (seed->secret && !seed_is_withheld(seed->text, !is_over && !journal->stored, time(NULL)))
        *seed = seed_revealed(seed);
}

bool session_take_notice(Session *session, Buffer *sentence)
{
    struct Journal *journal = session->journal;
    if (!session->store || session->practice == journal->told)
        return false;
    journal->told = session->practice;
    buffer_printf(sentence, "%s practice, and will not be ranked: %s.",
                  journal->stored ? "This run is" : "From its next command this run is",
                  practice_reasons[session->practice]);
    return true;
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
    Claim claim = journal->claim;
    db_begin(store);
    rows_check_limits(store, turn->number);
    if (turn->number == 0) {
        bool inherits = journal->skipped.run && rows_give_up_rank(store, journal->skipped);
        if (turn->after->setup.seed.secret)
            rows_forbid_rehearsal(store, &turn->after->setup.seed);
        if (!inherits && rows_know_seed(store, &turn->after->setup.seed))
            session_make_practice(session, PRACTICE_REPEAT);
        claim = rows_add_run(store, &turn->after->setup, content, session->name, session->practice);
        session->run = claim.run;
    } else if (session->practice != journal->stored) {
        rows_set_practice(store, session->run, session->practice);
    }
    if (!rows_update_run(store, &claim, turn->number, turn->after, content)) {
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
    if (!db_commit(store, error))
        return SESSION_TRY_AGAIN;
    journal->claim = claim;
    journal->stored = session->practice;
    return SESSION_DONE;
}

/* What is written down has the seed itself, never what stands in for it. */
static void write_text(Session *session, const Turn *turn)
{
    Seed *seed = &session->game.setup.seed, shown = *seed;
    session->before.setup.seed = *seed = seed_revealed(seed);
    buffer_truncate(&session->journal->text, 0);
    turn_write(&session->journal->text, turn, session->content);
    session->before.setup.seed = *seed = shown;
}

/* The store comes first, so the recording never holds a turn that did not happen. */
static SessionResult write_down(Session *session, const Turn *turn, Error *error)
{
    struct Journal *journal = session->journal;
    write_text(session, turn);
    SessionResult result = session->store ? commit(session, turn, error) : SESSION_DONE;
    while (result == SESSION_TRY_AGAIN && db_made_room(session->store))
        result = commit(session, turn, error);
    if (result == SESSION_DONE) {
        pass_on(journal, &journal->text);
        journal->turn = turn->number;
        journal->rules = rules_stamp(session->content);
        session_review(session);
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

static Practice practice_at_start(const Session *session, const Setup *setup)
{
    const char *day = session->journal->day;
    if (!store_is_lasting(session->store))
        return PRACTICE_UNSAVED;
    if (session->content->mod.count)
        return PRACTICE_MODDED;
    if (!start_of(session->content, setup->start)->ranked)
        return PRACTICE_START;
    if (*day && !daily_can_begin(day, time(NULL)))
        return PRACTICE_OTHER_DAY;
    return session->journal->is_piped ? PRACTICE_PIPED : PRACTICE_NONE;
}

Session *session_begin(Content *content, const Setup *setup, const SessionOptions *options,
                       Error *error)
{
    static const SessionOptions throw_away;
    options = options ? options : &throw_away;
    Setup complete = *setup;
    const char *fault = setup_complete(&complete);
    if (fault) {
        error_set(error, STATUS_USAGE, "%s; give a seed and three different wizards", fault);
        return NULL;
    }
    Session *session = session_new(options, error);
    if (!session)
        return NULL;
    session->content = content;
    if (daily_start(complete.seed.text) >= 0)
        snprintf(session->journal->day, DAILY_SIZE, "%s", complete.seed.text);
    session->practice = practice_at_start(session, &complete);
    if (options->skipped && !session->practice && !*session->journal->day)
        session->journal->skipped = options->skipped->journal->claim;
    player_name_set(session->name, options->name);
    game_begin(&session->game, content, &complete, &session->events);
    session->before = session->game;
    if (!is_written_down(session) || write_beginning(session, error))
        return session;
    recorder_close(&session->journal->recorder);
    session_end(session, NULL);
    return NULL;
}

Session *session_begin_after(Session *other, const Setup *setup, const SessionOptions *options,
                             Error *error)
{
    Session *session = session_begin(other->content, setup, options, error);
    if (session) {
        session->journal->owns_content = other->journal->owns_content;
        other->journal->owns_content = false;
    }
    return session;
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
    if (session->store)
        session_review(session);
    if (is_written || !journal->forgetful)
        session->before = session->game;
    session->command = command;
    game_step(&session->game, session->content, command, &session->events);
    if (!is_written)
        return SESSION_DONE;

    Turn turn = {journal->turn + 1, &session->before,
                 &session->game,    command,
                 &session->events,  !rules_are_ours(journal->rules, session->content)};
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
