#include "bot/picks.h"

#include "game/query.h"

static void enter(RunPicks *run, PickRecord *record)
{
    for (int i = 0; i < run->count; i++) {
        if (run->records[i] == record)
            return;
    }
    if (run->count < RUN_MAX_PICKS)
        run->records[run->count++] = record;
}

static bool began_with(const Game *game, const Content *content, Id spell)
{
    for (int i = 0; i < PARTY_SIZE; i++) {
        FOR_EACH (tome, wizard_of(content, game->setup.party[i])->tomes) {
            const IdList *spells = &tome_of(content, *tome)->spells;
            if (ids_find(spells->items, spells->count, spell) >= 0)
                return true;
        }
    }
    return false;
}

static void note_ware(Picks *picks, RunPicks *run, const Gift *ware)
{
    if (ware->charm)
        enter(run, &picks->charms[ware->charm]);
    if (ware->tome)
        enter(run, &picks->tomes[ware->tome]);
    if (ware->way.hazard)
        enter(run, &picks->twists[ware->way.hazard]);
    if (ware->way.prize)
        enter(run, &picks->twists[ware->way.prize]);
}

void picks_note(Picks *picks, RunPicks *run, const Game *game, const Content *content,
                const Command *command)
{
    if (command->kind == COMMAND_CHOOSE) {
        note_ware(picks, run, &game->choice.offers[command->choice].ware);
    } else if (command->kind == COMMAND_FORGE) {
        picks->forgings++;
        if (command->spell < PICKS_MAX_SPELLS && command->second < PICKS_MAX_SPELLS &&
            !spell_of(content, command->spell)->parents.count &&
            !spell_of(content, command->second)->parents.count)
            enter(run, &picks->pairs[command->spell][command->second]);
    } else if (command->kind == COMMAND_CAST && !spell_of(content, command->spell)->basic &&
               game_floor_number(game, content) >= LATE_FLOOR) {
        picks->late_casts++;
        picks->late_starting_casts += began_with(game, content, command->spell);
    }
}

void picks_end_run(Picks *picks, const RunPicks *run, const Game *game)
{
    bool won = game->outcome == RUN_WON;
    for (int i = 0; i < run->count; i++) {
        run->records[i]->runs++;
        run->records[i]->wins += won;
    }
    for (int i = 0; won && i < party_charm_count(&game->party); i++)
        picks->worn_by_winners[game->party.charms[i]]++;
}

double picks_shared_charms(const Picks *picks, int64_t wins)
{
    double pairs = 0;
    for (int i = 0; i <= KIND_MAX_BLOCKS; i++)
        pairs += (double)picks->worn_by_winners[i] * (double)(picks->worn_by_winners[i] - 1);
    return wins > 1 ? pairs / (double)wins / (double)(wins - 1) : 0;
}
