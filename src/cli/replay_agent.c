/* --agent: the bot protocol for search and training. The process outlives the game, the game can be
 * put back to a marked state, and an observation holds only what changed. */
#include "base/words.h"
#include "cli/replay.h"
#include "record/changes.h"
#include "store/script.h"

#include <stdio.h>
#include <stdlib.h>

enum { MARK_COUNT = 1000 };

typedef struct {
    Replay *replay;
    Session *session;
    Changes changes;
    Game *marks[MARK_COUNT];
    bool in_full; /* the next observation is */
} Agent;

static bool reset(Agent *agent, char *words, Error *error)
{
    Session *session = agent->session;
    Setup setup = session->game.setup;
    if (words[strspn(words, " \t")] && !seed_read(&setup.seed, words, error))
        return false;
    session->events.count = 0;
    game_begin(&session->game, session->content, &setup, &session->events);
    replay_note_turn(agent->replay, session);
    return true;
}

static Game **read_mark(Agent *agent, char *words, Error *error)
{
    const char *word = word_cut(&words);
    int number;
    if (word_to_int(word, &number) && number >= 0 && number < MARK_COUNT)
        return words_end(words, error) ? &agent->marks[number] : NULL;
    error_set(error, STATUS_USAGE, "'%.40s' is not a mark; write a number from 0 to %d", word,
              MARK_COUNT - 1);
    return NULL;
}

static bool mark(Agent *agent, char *words, Error *error)
{
    Game **kept = read_mark(agent, words, error);
    if (!kept)
        return false;
    *kept = *kept ? *kept : memory_new(sizeof(Game));
    **kept = agent->session->game;
    return true;
}

static bool back(Agent *agent, char *words, Error *error)
{
    Game **kept = read_mark(agent, words, error);
    if (!kept)
        return false;
    if (!*kept)
        return FAIL(error, STATUS_FAILED, "there is no such mark; send 'mark %d' first",
                    (int)(kept - agent->marks));
    agent->session->game = **kept;
    return true;
}

static bool look(Agent *agent, char *words, Error *error)
{
    return agent->in_full = words_end(words, error);
}

static bool obey(Agent *agent, Line *line, Error *error)
{
    static const struct {
        const char *word;
        bool (*run)(Agent *agent, char *words, Error *error);
    } own[] = {{"reset", reset}, {"mark", mark}, {"back", back}, {"look", look}};
    for (int i = 0; i < COUNT_OF(own); i++) {
        if (!line_starts_with(line->text, own[i].word))
            continue;
        char *words = line->text;
        word_cut(&words);
        return own[i].run(agent, words, error);
    }
    return script_run_line(&(Script){agent->session, replay_note_turn, .context = agent->replay},
                           line, error);
}

static void answer(Agent *agent, const char *refusal)
{
    Replay *replay = agent->replay;
    changes_write(&agent->changes, &replay->out, &agent->session->game, agent->session->content,
                  &replay->events, refusal, agent->in_full);
    agent->in_full = false;
    buffer_truncate(&replay->events, 0);
    replay_print(replay);
}

bool replay_agent(Replay *replay, Session *session)
{
    Error *error = &replay->cli->error;
    Agent agent = {replay, session, .in_full = true};
    /* So that an answer takes one write, and wakes its reader once. */
    static char held[1 << 16];
    setvbuf(stdout, held, _IOFBF, sizeof held);
    replay_note_turn(replay, session);
    answer(&agent, NULL);
    Span raw;
    FeedResult result = FEED_END;
    while (!ferror(stdout) && (result = feed_line(&replay->feed, &raw, error)) == FEED_LINE) {
        /* Training has no end, and nothing that was read is kept. */
        replay->feed.total = 0;
        replay->line.number = 0;
        bool ok = line_take(&replay->line, raw, error) && obey(&agent, &replay->line, error);
        answer(&agent, ok ? NULL : error->message);
    }
    for (int i = 0; i < MARK_COUNT; i++)
        free(agent.marks[i]);
    changes_free(&agent.changes);
    return result != FEED_FAILED;
}
