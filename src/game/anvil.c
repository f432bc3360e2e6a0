#include "game/anvil.h"

#include "content/kinds/forge.h"
#include "game/run.h"

int anvil_offer(const Game *game, const Content *content)
{
    for (int i = 0; game->phase == PHASE_CHOICE && i < choice_count(&game->choice); i++) {
        const Offer *offer = &game->choice.offers[i];
        if (offer->ware.kind == GIFT_ANVIL && !offer_refusal(game, content, offer))
            return i;
    }
    return -1;
}

const char *forging_refusal(const Party *party, const Content *content, int wizard, Id first,
                            Id second)
{
    if (wizard < 0 || wizard >= PARTY_SIZE)
        return "there is no such wizard";
    int owners[] = {party_who_knows(party, content, wizard, first),
                    party_who_knows(party, content, wizard, second)};
    if (owners[0] < 0 || owners[1] < 0)
        return "nobody in the party knows that spell";
    if (owners[0] != wizard && owners[1] != wizard)
        return "the wizard who keeps it must know one of the two";
    if (first == second)
        return "that needs two different spells";
    if (spell_of(content, first)->basic || spell_of(content, second)->basic)
        return "a basic spell cannot be forged";
    int parts = max_int(spell_of(content, first)->parents.count, 1) +
                max_int(spell_of(content, second)->parents.count, 1);
    if (parts >
        (party_perk(party, content, PERK_REFORGE, ELEMENT_NONE) > 0 ? FORGE_MAX_PARENTS : 2))
        return "that spell cannot be forged again";
    if (!spell_forge(content, first, second))
        return "no spell can go twice into one forging";
    Party trial = *party;
    return party_forge(&trial, content, wizard, first, second, false)
               ? NULL
               : "that wizard has no room for another spell";
}

int anvil_spells(const Party *party, const Content *content, int wizard,
                 Id spells[WIZARD_MAX_SPELLS])
{
    int count = 0;
    for (int i = 0, known = party_spells(party, content, wizard, spells); i < known; i++) {
        if (!spell_of(content, spells[i])->basic)
            spells[count++] = spells[i];
    }
    return count;
}

Id anvil_glowing(const Game *game, const Content *content, int wizard)
{
    int place = game_floor_number(game, content) * (MAP_MAX_SITES + 1) + game->choice.site;
    Rng rng = rng_stream(seed_number(&game->setup.seed), "glow", place);
    uint64_t shuffle = rng_next(&rng), least = UINT64_MAX;
    Id spells[WIZARD_MAX_SPELLS], glowing = 0;
    for (int i = anvil_spells(&game->party, content, wizard, spells); i-- > 0;) {
        const Spell *spell = spell_of(content, spells[i]);
        uint64_t rank = hash_scramble(hash_name(shuffle, spell->block.id));
        if (rank < least && !spell->parents.count && rules_of(content)->temper) {
            least = rank;
            glowing = spells[i];
        }
    }
    return glowing;
}

Id anvil_work(Party *party, const Content *content, const Command *forge,
              const Id glowing[PARTY_SIZE])
{
    bool tempers = false;
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++)
        tempers |= glowing[wizard] == forge->spell || glowing[wizard] == forge->second;
    return party_forge(party, content, forge->wizard, forge->spell, forge->second, tempers);
}

Id anvil_try(const Game *game, const Content *content, const Command *forge, Party *after)
{
    Id glowing[PARTY_SIZE];
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++)
        glowing[wizard] = anvil_glowing(game, content, wizard);
    *after = game->party;
    return anvil_work(after, content, forge, glowing);
}

int anvil_everybody_s_spells(const Party *party, const Content *content,
                             Id all[PARTY_SIZE * WIZARD_MAX_SPELLS])
{
    int count = 0;
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++) {
        Id spells[WIZARD_MAX_SPELLS];
        for (int i = 0, known = anvil_spells(party, content, wizard, spells); i < known; i++) {
            if (party_who_knows(party, content, 0, spells[i]) == wizard)
                all[count++] = spells[i];
        }
    }
    return count;
}

void forgings_list(const Party *party, const Content *content, ForgingListener *listener,
                   void *context)
{
    Id all[PARTY_SIZE * WIZARD_MAX_SPELLS];
    int count = anvil_everybody_s_spells(party, content, all);
    for (int pair = 0; pair < count * count; pair++) {
        Command forge = {COMMAND_FORGE, .spell = all[pair / count], .second = all[pair % count]};
        for (; forge.wizard < PARTY_SIZE; forge.wizard++) {
            if (!forging_refusal(party, content, forge.wizard, forge.spell, forge.second))
                listener(context, &forge);
        }
    }
}

void anvil_forge(const Run *run, const Command *command)
{
    int offer = anvil_offer(run->game, run->content);
    Party after;
    Id forged = anvil_try(run->game, run->content, command, &after);
    run->game->party = after;
    events_add(run->events,
               (Event){EVENT_SPELL_FORGED, .target = command->wizard, .subject = forged});
    scene_choose(run, &(Command){COMMAND_CHOOSE, .choice = offer});
}
