/* --replay with a script or a bot: one line at a time, each answered before the next is read. */
#include "cli/replay.h"
#include "record/observation.h"
#include "store/script.h"

#include <stdio.h>
#include <string.h>

void replay_note_turn(void *replay, const Session *session)
{
    replay_note_events(replay, &session->game, session->content, &session->events);
}

/* Adds what can be done now to a refusal. A battle has hundreds of orders, so styles and targets
 * are left out, and commands that begin alike share that beginning: "cast ilsa ember|splash". */
static void list_possible(const Session *session, Error *error)
{
    Buffer lines = {0}, list = {0};
    legal_write(&lines, &session->game, session->content);
    Pattern *parts = pattern_new("(firelight .*|throw |(?:cast|use) \\S+ |\\S+ ?)(\\S*)");
    Span rest = {buffer_text(&lines), lines.length}, last = {"", 0}, line;
    size_t last_head = 0;
    while (span_cut_line(&rest, &line) && pattern_match(parts, line.start, line.length)) {
        size_t head = pattern_group(parts, 1).length;
        line = pattern_group(parts, 0);
        if (head != last_head || memcmp(line.start, last.start, head) != 0)
            buffer_printf(&list, "%s%.*s", list.length ? ", " : "", (int)line.length, line.start);
        else if (line.length != last.length || memcmp(line.start, last.start, line.length) != 0)
            buffer_printf(&list, "|%.*s", (int)(line.length - head), line.start + head);
        last = line;
        last_head = head;
    }
    error_set(error, STATUS_FAILED, "%s; possible now: %s", error->message,
              list.length ? list.bytes : "only expect and auto");
    pattern_free(parts);
    buffer_free(&lines);
    buffer_free(&list);
}

static bool run_line(Replay *replay, const Script *script, Span raw)
{
    Error *error = &replay->cli->error;
    const Session *session = script->session;
    bool ok = line_take(&replay->line, raw, error);
    bool is_blank = ok && !replay->line.text[0];
    bool is_test = line_starts_with(replay->line.text, "expect");
    ok = ok && script_run_line(script, &replay->line, error);
    if (!is_blank || replay->is_bot)
        replay_observe(replay, &session->game, session->content, ok ? NULL : error->message);
    if (ok || (replay->is_bot && error->status != STATUS_SYSTEM))
        return true;
    if (error->status == STATUS_FAILED && !is_test)
        list_possible(session, error);
    if (error->status != STATUS_SYSTEM)
        line_blame(&replay->line, error);
    return false;
}

static bool run_lines(Replay *replay, Session *session)
{
    const Script script = {session, replay_note_turn, .context = replay};
    replay_note_turn(replay, session);
    replay_observe(replay, &session->game, session->content, NULL);
    /* A failed output is reported by main. */
    while (!(replay->is_bot && session->game.phase == PHASE_OVER) && !ferror(stdout)) {
        Span raw;
        FeedResult result = feed_line(&replay->feed, &raw, &replay->cli->error);
        if (result != FEED_LINE)
            return result == FEED_END;
        if (!run_line(replay, &script, raw))
            return false;
    }
    return true;
}

static bool settle_setup(Replay *replay, const Header *header)
{
    Cli *cli = replay->cli;
    if (!header_apply(header, cli->content, &replay->setup, &cli->error))
        return false;
    if (!replay->setup.seed.text[0])
        return FAIL(&cli->error, STATUS_USAGE,
                    "%s:%d: there is no seed; give --seed, or begin with a line such as 'seed 42'",
                    replay->feed.name, replay->line.number + 1);
    const char *fault = setup_complete(&replay->setup);
    return !fault || FAIL(&cli->error, STATUS_USAGE, "%s:%d: %s; name three different wizards",
                          replay->feed.name, header->values[HEADER_PARTY].line, fault);
}

bool replay_script(Replay *replay, const Header *header, Buffer *transcript)
{
    Cli *cli = replay->cli;
    if (!settle_setup(replay, header))
        return false;
    SessionOptions options = {.record_path = cli->flags[OPT_RECORD],
                              .transcript = transcript,
                              .name = cli->flags[OPT_NAME],
                              .forgetful = !cli->flags[OPT_SCREEN]};
    Session *session = session_begin(cli->content, &replay->setup, &options, &cli->error);
    if (!session)
        return false;
    bool ok = (cli->flags[OPT_AGENT] ? replay_agent : run_lines)(replay, session);
    Summary summary = script_summary(session);
    replay_conclude(replay, session, &summary, ok);
    return session_end(session, ok ? &cli->error : NULL) && ok;
}
