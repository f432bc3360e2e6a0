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

static void note_ware(Picks *picks, RunPicks *run, const Gift *ware, bool is_taken)
{
    PickRecord *records[] = {ware->charm ? &picks->charms[ware->charm] : NULL,
                             ware->tome ? &picks->tomes[ware->tome] : NULL,
                             ware->way.hazard ? &picks->twists[ware->way.hazard] : NULL,
                             ware->way.prize ? &picks->twists[ware->way.prize] : NULL};
    for (int i = 0; i < COUNT_OF(records); i++) {
        if (!records[i])
            continue;
        records[i]->offered++;
        records[i]->taken += is_taken;
        if (is_taken)
            enter(run, records[i]);
    }
}

/* What is not taken counts as the scene ends. */
static void note_answer(Picks *picks, RunPicks *run, const Game *game, const Content *content,
                        int chosen)
{
    const Offer *offers = game->choice.offers;
    bool ends = chosen < 0 || !offer_option(game, content, &offers[chosen])->stays;
    for (int i = 0; i < choice_count(&game->choice); i++) {
        if (i == chosen || (ends && !offers[i].sold))
            note_ware(picks, run, &offers[i].ware, i == chosen);
    }
}

void picks_note(Picks *picks, RunPicks *run, const Game *game, const Content *content,
                const Command *command)
{
    if (command->kind == COMMAND_CHOOSE || command->kind == COMMAND_LEAVE) {
        note_answer(picks, run, game, content,
                    command->kind == COMMAND_CHOOSE ? command->choice : -1);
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
        picks->late_forged_casts += spell_of(content, command->spell)->parents.count > 0;
    }
}

void picks_end_run(Picks *picks, RunPicks *run, const Game *game, const Content *content)
{
    bool won = game->outcome == RUN_WON;
    Id sets[PARTY_MAX_FORTUNES];
    for (int i = party_fortunes(&game->party, content, true, sets); i-- > 0;)
        enter(run, &picks->charms[sets[i]]);
    picks->winners_gold += won ? game->party.gold : 0;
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
