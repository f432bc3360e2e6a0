#include "bot/trial.h"

#include "base/memory.h"
#include "game/query.h"

static void count_command(Report *report, const Game *game, const Content *content,
                          const Command *command)
{
    report->commands_by_kind[command->kind]++;
    if (command->kind == COMMAND_LIGHT)
        report->lights[command->light]++;
    if (command->kind == COMMAND_CAST) {
        report->styles[command->style]++;
        const IdList *parents = &spell_of(content, command->spell)->parents;
        report->spells[parents->count ? 0 : command->spell]++;
        FOR_EACH (parent, *parents)
            report->spells[*parent]++;
    } else if (command->kind == COMMAND_WELD) {
        report->spells[weld_for(content, game->battle.rack)]++;
    }
}

/* The tournament's bouts are lessons, and are left out. */
static void count_battle(Report *report, const Battle *battle, const Content *content)
{
    bool is_boss = pack_of(content, battle->pack)->rank == RANK_BOSS;
    if (battle->result == BATTLE_WON && (is_boss || !battle->cornered))
        report->rounds[is_boss][min_int(battle->round, TRIAL_MAX_ROUNDS)]++;
}

static void count_run(Report *report, const Game *game, const Content *content)
{
    bool won = game->outcome == RUN_WON;
    report->runs++;
    report->wins += won;
    report->stuck += game->outcome == RUN_PLAYING;
    report->commands += game->tally.commands;
    report->turns += game->world.turn;
    if (game->outcome == RUN_LOST) {
        report->deaths_by_floor[game_floor_number(game, content)]++;
        report->deaths_by_pack[game->lost_to_pack]++;
        report->deaths_by_stalker[game->lost_to_stalker]++;
    }
    for (int i = 0; i < PARTY_SIZE; i++) {
        report->runs_by_wizard[game->setup.party[i]]++;
        report->wins_by_wizard[game->setup.party[i]] += won;
    }
}

void trial_play(Report *report, const Content *content, const Setup *setup, Bot bot)
{
    Game *game = memory_new(sizeof *game);
    game_begin(game, content, setup, NULL);
    while (game->outcome == RUN_PLAYING && game->tally.commands < TRIAL_MAX_COMMANDS) {
        bool was_fighting = game->phase == PHASE_BATTLE;
        Command command = bot_choose(bot, game, content);
        count_command(report, game, content, &command);
        if (game_step(game, content, command, NULL).status != STEP_DONE)
            break;
        if (was_fighting)
            count_battle(report, &game->battle, content);
    }
    count_run(report, game, content);
    free(game);
}

void report_add(Report *total, const Report *part)
{
    int64_t *sums = (int64_t *)total;
    const int64_t *counts = (const int64_t *)part;
    for (size_t i = 0; i < sizeof *total / sizeof *sums; i++)
        sums[i] += counts[i];
}

int report_median_rounds(const Report *report, bool bosses)
{
    int64_t total = 0, seen = 0;
    for (int rounds = 0; rounds <= TRIAL_MAX_ROUNDS; rounds++)
        total += report->rounds[bosses][rounds];
    int median = 0;
    while (total && (seen += report->rounds[bosses][median]) * 2 < total)
        median++;
    return median;
}

void setup_shuffle_party(Setup *setup, const Content *content, uint64_t number)
{
    Rng rng = rng_stream(number, "party", 0);
    do {
        for (int i = 0; i < PARTY_SIZE; i++)
            setup->party[i] = 1 + rng_below(&rng, content->tables[KIND_WIZARD].count);
    } while (setup_complete(setup, content));
}
