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
        report->spells[command->spell ? command->spell : weld_for(content, game->battle.rack)]++;
    }
}

/* The fights of one run. */
typedef struct {
    int count;
    int life, most_life; /* the party's, as the latest began, with what items have added */
    bool is_bout;
    bool met[KIND_MAX_BLOCKS + 1];
} Fights;

static void note_battle_begun(Fights *fights, const Game *game, const Content *content)
{
    fights->is_bout = scene_of(content, game->choice.scene)->bout;
    fights->life = fights->most_life = 0;
    for (int i = 0; i < PARTY_SIZE; i++) {
        fights->life += game->party.members[i].life;
        fights->most_life += party_max_life(&game->party, content, i);
    }
}

/* Life that was bought back with items has still been spent. */
static void note_items(Fights *fights, const EventList *events)
{
    bool is_item = false;
    FOR_EACH (event, *events) {
        if (event_spec(event->kind)->subject && event_spec(event->kind)->actor)
            is_item = event->kind == EVENT_USED;
        is_item &= event->kind != EVENT_ROUND_ENDED;
        fights->life += is_item && event->kind == EVENT_HEALED ? event->amount : 0;
    }
}

/* The tournament's bouts are lessons, and are left out. */
static void count_battle(Report *report, Fights *fights, const Battle *battle,
                         const Content *content)
{
    if (battle->result == BATTLE_OPEN || fights->is_bout)
        return;
    Rank rank = pack_of(content, battle->pack)->rank;
    int lost = fights->life;
    for (int i = 0; i < PARTY_SIZE; i++)
        lost -= battle->units[i].life;
    int cost =
        clamp_int((100 * lost + fights->most_life / 2) / max_int(1, fights->most_life), 0, 100);
    report->costs[rank][cost]++;
    report->cost_by_pack[battle->pack] += cost;
    report->fights_by_pack[battle->pack]++;
    report->repeats += fights->met[battle->pack];
    fights->met[battle->pack] = true;
    fights->count++;
    if (battle->result == BATTLE_WON)
        report->rounds[rank][min_int(battle->round, TRIAL_MAX_ROUNDS)]++;
}

static void count_run(Report *report, const Game *game, const Content *content)
{
    bool won = game->outcome == RUN_WON;
    report->runs++;
    report->wins += won;
    report->stuck += game->outcome == RUN_PLAYING && game->tally.restarts < TRIAL_MAX_RESTARTS;
    report->commands += game->tally.commands;
    report->turns += game->world.turn;
    if (game->outcome == RUN_LOST) {
        report->deaths_by_floor[game_floor_number(game, content)]++;
        report->deaths[BY_PACK][game->lost_to_pack]++;
        report->deaths[BY_STALKER][game->lost_to_stalker]++;
        report->deaths[BY_TILE][game->lost_to_tile]++;
    }
    for (int i = 0; i < PARTY_SIZE; i++) {
        report->runs_by_wizard[game->setup.party[i]]++;
        report->wins_by_wizard[game->setup.party[i]] += won;
    }
}

void trial_play(Report *report, const Content *content, const Setup *setup, Bot bot)
{
    Game *game = memory_new(sizeof *game);
    Fights fights = {0};
    EventList events = {0};
    int battles = 0;
    RunPicks picks = {0};
    game_begin(game, content, setup, NULL);
    while (game->outcome == RUN_PLAYING && game->tally.commands < TRIAL_MAX_COMMANDS &&
           game->tally.restarts < TRIAL_MAX_RESTARTS) {
        bool was_fighting = game->phase == PHASE_BATTLE;
        if (was_fighting && battles != game->tally.battles)
            note_battle_begun(&fights, game, content);
        battles = was_fighting ? game->tally.battles : battles;
        Command command = bot_choose(bot, game, content);
        count_command(report, game, content, &command);
        picks_note(&report->picks, &picks, game, content, &command);
        events.count = 0;
        if (game_step(game, content, command, was_fighting ? &events : NULL).status != STEP_DONE)
            break;
        note_items(&fights, &events);
        if (was_fighting)
            count_battle(report, &fights, &game->battle, content);
    }
    report->fights_in_wins += game->outcome == RUN_WON ? fights.count : 0;
    count_run(report, game, content);
    picks_end_run(&report->picks, &picks, game, content);
    events_free(&events);
    free(game);
}

void report_add(Report *total, const Report *part)
{
    int64_t *sums = (int64_t *)total;
    const int64_t *counts = (const int64_t *)part;
    for (size_t i = 0; i < sizeof *total / sizeof *sums; i++)
        sums[i] += counts[i];
}

int median_of(const int64_t *counts, int most)
{
    int64_t total = 0, seen = 0;
    for (int value = 0; value <= most; value++)
        total += counts[value];
    int median = 0;
    while (total && (seen += counts[median]) * 2 < total)
        median++;
    return median;
}

void setup_shuffle_party(Setup *setup, const Content *content, uint64_t number)
{
    Rng rng = rng_stream(number, "party", 0);
    do {
        for (int i = 0; i < PARTY_SIZE; i++)
            setup->party[i] = 1 + rng_below(&rng, content->tables[KIND_WIZARD].count);
    } while (setup_complete(setup));
}
