#include "support/golden.h"

#include "bot/bot.h"
#include "record/state.h"
#include "record/turn.h"

#include <inttypes.h>

enum { MOST_COMMANDS = 6000 };

static const struct {
    const char *seed, *start, *difficulty, *first_wizard;
    BotKind bot;
} runs[] = {
    {"42", "town", "normal", "ilsa", BOT_SKILLED},
    {"Zoë's Quest", "mouth", "hard", "wren", BOT_SKILLED},
    {"18446744073709551615", "gut", "normal", "sable", BOT_SKILLED},
    {"0", "bowels", "story", "pell", BOT_GREEDY},
    {"7", "mouth", "story", "oru", BOT_RANDOM},
    {"Ключ", "voralnor", "normal", "bram", BOT_RANDOM},
};

/* Returns a hash of the whole recording, which also covers what the last state has forgotten. */
static uint64_t play(Game games[2], const Content *content, BotKind bot)
{
    Buffer text = {0};
    EventList events = {0};
    uint64_t hash = HASH_START;
    for (int turn = 1; turn <= MOST_COMMANDS && games[0].phase != PHASE_OVER; turn++) {
        Command command = bot_choose((Bot){bot, 0}, &games[0], content);
        games[1] = games[0];
        events.count = 0;
        game_check(&games[0], content, &command);
        game_step(&games[0], content, command, &events);
        buffer_truncate(&text, 0);
        turn_write(&text, &(Turn){turn, &games[1], &games[0], command, &events, false}, content);
        hash = hash_bytes(hash, text.bytes, text.length);
    }
    buffer_free(&text);
    events_free(&events);
    return hash;
}

void golden_write(Buffer *out, const Content *content)
{
    Game *games = memory_new(2 * sizeof *games);
    buffer_printf(out, "rules %d\n", RULES_VERSION);
    for (int i = 0; i < COUNT_OF(runs); i++) {
        Setup setup = {.start = content_find(content, KIND_START, runs[i].start),
                       .difficulty = content_find(content, KIND_DIFFICULTY, runs[i].difficulty),
                       .party = {content_find(content, KIND_WIZARD, runs[i].first_wizard)}};
        Error error;
        seed_parse(&setup.seed, runs[i].seed, &error);
        setup_complete(&setup);
        game_begin(games, content, &setup, NULL);
        uint64_t turns = play(games, content, runs[i].bot);
        buffer_printf(out,
                      "%-7s %-8s %-7s %4d commands, turns %016" PRIx64 ", state %016" PRIx64
                      ", seed %s\n",
                      bot_names[runs[i].bot], runs[i].start, run_outcome_names[games->outcome],
                      games->tally.commands, turns, state_hash(games, content), setup.seed.text);
    }
    /* Last, so that the runs show that rules read on demand play as those read at once. */
    buffer_printf(out, "data %016" PRIx64 "\n", content_rules_hash(content));
    free(games);
}
