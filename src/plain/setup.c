/* How the next run is to begin. */
#include "base/text.h"
#include "plain/plain.h"
#include "record/line.h"
#include "store/board.h"

#include <stdio.h>

static Id find_on_offer(const Content *content, Kind kind, const char *word)
{
    FOR_EACH_ID (id, content, kind) {
        if (!content_is_retired(content, kind, id) &&
            text_same(word, content_id(content, kind, id)))
            return id;
    }
    return 0;
}

bool plain_read_setup(Plain *plain, const char *words, Setup *setup)
{
    char copy[LINE_MAX_BYTES + 1], *rest = copy;
    snprintf(copy, sizeof copy, "%s", words);
    const char *seed = words;
    Id party[PARTY_SIZE + 1] = {0};
    for (const char *word; *(word = word_cut(&rest));) {
        Id difficulty = find_on_offer(plain->content, KIND_DIFFICULTY, word),
           wizard = find_on_offer(plain->content, KIND_WIZARD, word);
        bool is_last = text_same(word, "seed") && *rest;
        if (!difficulty && !wizard && !is_last && !plain_is_filler(word))
            break;
        if (difficulty || wizard || is_last)
            seed = words + (rest - copy);
        setup->difficulty = difficulty ? difficulty : setup->difficulty;
        if (wizard)
            ids_add(IDS(party), wizard);
        if (is_last)
            break;
    }
    if (party[PARTY_SIZE]) {
        plain_say(plain, "A party is %d wizards.", PARTY_SIZE);
        return false;
    }
    for (int i = 0; i < PARTY_SIZE; i++)
        ids_add(IDS(party), setup->party[i]);
    for (int i = 0; i < PARTY_SIZE; i++)
        setup->party[i] = party[i];
    Error error;
    if (!*seed || seed_read(&setup->seed, seed, &error))
        return true;
    plain_say(plain, "%s.", error.message);
    return false;
}

/* Of the tolls, only the one that the player has come to. */
void plain_tell_setups(Plain *plain)
{
    const Content *content = plain->content;
    int next_toll = plain->session->store ? store_toll_beaten(plain->session->store) + 1 : 0;
    static const Kind kinds[] = {KIND_DIFFICULTY, KIND_WIZARD};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        int told = 0;
        FOR_EACH_ID (id, content, kinds[i]) {
            const char *word = content_id(content, kinds[i], id);
            int toll = kinds[i] == KIND_DIFFICULTY ? difficulty_toll(word) : 0;
            if (!content_is_retired(content, kinds[i], id) && (!toll || toll == next_toll))
                plain_add(plain, "%s%s", told++ ? ", " : i ? "Wizards: " : "Difficulties: ", word);
        }
        plain_say(plain, ".");
    }
}
