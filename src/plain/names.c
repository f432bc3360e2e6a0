/* A listener hears names, and cannot hear the hyphens in ids. */
#include "base/text.h"
#include "battle/rack.h"
#include "battle/unit.h"
#include "plain/plain.h"
#include "record/line.h"

#include <stdio.h>
#include <string.h>

enum { MOST_WORDS = 8, MOST_NAME_WORDS = 5, SHORTEST_STUMP = 3 };

/* The search for what some words mean. */
typedef struct {
    Words sound;
    bool in_part; /* they need only begin one of a name's words */
    Words id;
    bool is_enemy, is_ambiguous;
} Search;

/* Without capitals, spaces or ASCII punctuation. */
static Words sound_of(const char *text)
{
    Words sound = {""};
    for (size_t length = 0; *text && length + 1 < sizeof sound.text; text++) {
        if (!strchr(" -'.,!", *text))
            sound.text[length++] = text_lower(*text);
    }
    return sound;
}

static bool is_called(const Search *search, const char *name)
{
    const char *sound = search->sound.text;
    for (const char *word = name; word; word = strchr(word + 1, ' ')) {
        Words rest = sound_of(word);
        if (search->in_part ? !strncmp(rest.text, sound, strlen(sound)) : !strcmp(rest.text, sound))
            return true;
        if (!search->in_part && !line_starts_with(word, "a") && !line_starts_with(word, "the"))
            break;
    }
    return false;
}

bool plain_sounds_like(const char *name, const char *words)
{
    Search search = {sound_of(words), .in_part = true};
    return strlen(search.sound.text) >= SHORTEST_STUMP && is_called(&search, name);
}

static void offer(Search *search, const char *name, const char *id)
{
    if (!is_called(search, name))
        return;
    search->is_ambiguous |= *search->id.text && strcmp(search->id.text, id) != 0;
    search->id = words_of("%s", id);
}

static void offer_block(Search *search, const Content *content, Kind kind, Id id)
{
    offer(search, content_name(content, kind, id), content_id(content, kind, id));
}

/* Of several enemies with one name, the first is meant. */
static bool find(Search *search, const Plain *plain)
{
    const Party *party = &plain->game->party;
    const Content *content = plain->content;
    const Battle *battle = &plain->game->battle;
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++) {
        Id spells[WIZARD_MAX_SPELLS];
        for (int i = party_spells(party, content, wizard, spells); i-- > 0;)
            offer_block(search, content, KIND_SPELL, spells[i]);
    }
    for (int i = 0; i < PARTY_MAX_ITEMS && party->items[i].item; i++)
        offer_block(search, content, KIND_ITEM, party->items[i].item);
    if (plain->game->phase != PHASE_BATTLE) {
        for (int i = 0; i < party_charm_count(party); i++)
            offer_block(search, content, KIND_CHARM, party->charms[i]);
        return *search->id.text && !search->is_ambiguous;
    }
    Id welds[RACK_MOST];
    for (int i = 0, count = rack_welds(content, battle->rack, welds); i < count; i++)
        offer_block(search, content, KIND_SPELL, welds[i]);
    for (int unit = FIRST_ENEMY; unit < UNIT_COUNT && !*search->id.text; unit++) {
        if (unit_stands(battle, unit))
            offer(search, unit_creature(content, &battle->units[unit])->name,
                  words_of("%d", unit - FIRST_ENEMY + 1).text);
        search->is_enemy = *search->id.text;
    }
    return *search->id.text && !search->is_ambiguous;
}

static bool has_own_meaning(const Plain *plain, const char *word)
{
    static const Kind kinds[] = {KIND_WIZARD, KIND_STYLE, KIND_SPELL, KIND_ITEM, KIND_CHARM};
    bool has = strlen(word) < SHORTEST_STUMP || plain_is_script(plain, word);
    for (int i = 0; i < COUNT_OF(kinds); i++)
        has |= content_find(plain->content, kinds[i], word) != 0;
    return has;
}

/* Writes the longest name that the words start with, or else the first; returns how many it took.
 */
static int write_id(const Plain *plain, const char *const *words, int count, Buffer *script)
{
    for (int taken = min_int(count, MOST_NAME_WORDS); taken >= 0; taken--) {
        Search search = {.in_part = !taken};
        if (taken <= 1 && has_own_meaning(plain, words[0]))
            break;
        for (int i = 0; i < max_int(taken, 1); i++)
            search.sound = words_of("%s%s", search.sound.text, sound_of(words[i]).text);
        if (!*search.sound.text || !find(&search, plain))
            continue;
        int number, used = max_int(taken, 1);
        bool is_numbered = search.is_enemy && used < count && word_to_int(words[used], &number);
        buffer_add(script, is_numbered ? words[used] : search.id.text);
        return used + is_numbered;
    }
    buffer_add(script, words[0]);
    return 1;
}

void plain_write_ids(const Plain *plain, const char *text, Buffer *script)
{
    char copy[LINE_MAX_BYTES + 1], *rest = copy;
    snprintf(copy, sizeof copy, "%s", text);
    const char *words[MOST_WORDS];
    int count = 0;
    while (count < MOST_WORDS && *(words[count] = word_cut(&rest)))
        count += !text_same(words[count], "then"); /* as in "forge deluge then spark" */
    for (int i = 0; i < count;) {
        buffer_add(script, i ? " " : "");
        i += write_id(plain, words + i, count - i, script);
    }
    if (*rest)
        buffer_printf(script, " %s", rest);
}
