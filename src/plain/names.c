/* A listener hears names, and cannot hear the hyphens in ids. */
#include "base/text.h"
#include "battle/rack.h"
#include "battle/unit.h"
#include "plain/plain.h"
#include "record/line.h"
#include "view/choice.h"

#include <stdio.h>
#include <string.h>

enum { MOST_WORDS = 16, MOST_MATCHES = 6, MOST_NAME_WORDS = 5, SHORTEST_STUMP = 3 };

/* The search for what some words mean. */
typedef struct {
    Words sound;
    bool in_part; /* they need only begin one of a name's words */
    Words id;
    bool is_enemy;
    const char *names[MOST_MATCHES]; /* of all that they could mean */
    int count;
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
    for (const char *word = name; word && *word; word = strchr(word + 1, ' ')) {
        Words rest = sound_of(word);
        if (search->in_part ? !strncmp(rest.text, sound, strlen(sound)) : !strcmp(rest.text, sound))
            return true;
        if (!search->in_part && !line_starts_with(word, "a") && !line_starts_with(word, "the"))
            break;
    }
    return false;
}

static bool begins_a_word(const char *name, const char *words)
{
    Search search = {sound_of(words), .in_part = true};
    return strlen(search.sound.text) >= SHORTEST_STUMP && is_called(&search, name);
}

bool plain_sounds_like(const char *name, const char *words)
{
    Words copy = words_of("%s", words);
    char *rest = copy.text;
    int heard = 0;
    for (const char *word; *(word = word_cut(&rest));) {
        if (plain_is_filler(word))
            continue;
        if (!begins_a_word(name, word))
            return begins_a_word(name, words);
        heard++;
    }
    return heard;
}

static void offer(Search *search, const char *name, const char *id)
{
    if (!is_called(search, name))
        return;
    for (int i = 0; i < search->count; i++) {
        if (strcmp(search->names[i], name) == 0)
            return;
    }
    if (search->count < MOST_MATCHES)
        search->names[search->count++] = name;
    search->id = words_of("%s", id);
}

static void offer_block(Search *search, const Content *content, Kind kind, Id id)
{
    offer(search, content_name(content, kind, id), content_id(content, kind, id));
}

static void offer_spells(Search *search, const Plain *plain, int wizard)
{
    Id spells[WIZARD_MAX_SPELLS];
    for (int i = 0, count = party_spells(&plain->game->party, plain->content, wizard, spells);
         i < count; i++)
        offer_block(search, plain->content, KIND_SPELL, spells[i]);
}

/* Of several enemies with one name the first is meant, and of several spells that of the wizard
 * whose turn it is. */
static bool find(Search *search, const Plain *plain)
{
    const Party *party = &plain->game->party;
    const Content *content = plain->content;
    const Battle *battle = &plain->game->battle;
    FightView fight = game_fight(plain->game, content);
    if (plain->game->phase == PHASE_BATTLE)
        offer_spells(search, plain, max_int(battle_next_wizard(&fight), 0));
    bool is_at_hand = search->count;
    for (int wizard = 0; wizard < PARTY_SIZE && !is_at_hand; wizard++)
        offer_spells(search, plain, wizard);
    for (int i = 0; i < PARTY_MAX_ITEMS && party->items[i].item; i++)
        offer_block(search, content, KIND_ITEM, party->items[i].item);
    if (plain->game->phase != PHASE_BATTLE) {
        for (int i = 0; i < party_charm_count(party); i++)
            offer_block(search, content, KIND_CHARM, party->charms[i]);
        return search->count == 1;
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
    return search->count == 1;
}

bool plain_ask_which(Plain *plain, const char *word)
{
    Search search = {sound_of(word), .in_part = true};
    if (strlen(search.sound.text) < SHORTEST_STUMP || find(&search, plain) || !search.count)
        return false;
    for (int i = 0; i < search.count; i++)
        plain_add(plain, "%s%s",
                  !i                     ? "Which: "
                  : i + 1 < search.count ? ", "
                                         : " or ",
                  search.names[i]);
    plain_say(plain, "?");
    return true;
}

static bool is_forged_from(const Content *content, Id spell, Id part)
{
    FOR_EACH (parent, spell_of(content, spell)->parents) {
        if (*parent == part || is_forged_from(content, *parent, part))
            return true;
    }
    return false;
}

Id plain_heir_of(const Plain *plain, int wizard, Id spell)
{
    Id spells[WIZARD_MAX_SPELLS];
    for (int i = party_spells(&plain->game->party, plain->content, wizard, spells); i-- > 0;) {
        if (is_forged_from(plain->content, spells[i], spell))
            return spells[i];
    }
    return 0;
}

int plain_find_offer(const Plain *plain, const char *words)
{
    const Choice *choice = &plain->game->choice;
    int found = -1;
    for (int i = 0; plain->game->phase == PHASE_CHOICE && i < choice_count(choice); i++) {
        Words name = offer_name(plain->game, plain->content, &choice->offers[i]);
        if (choice->offers[i].sold || !plain_sounds_like(name.text, words))
            continue;
        if (found >= 0)
            return -1;
        found = i;
    }
    return found;
}

static bool has_own_meaning(const Plain *plain, const char *word)
{
    static const Kind kinds[] = {KIND_WIZARD, KIND_STYLE, KIND_SPELL, KIND_ITEM, KIND_CHARM};
    bool has =
        strlen(word) < SHORTEST_STUMP || plain_is_script(plain, word) || plain_is_filler(word);
    for (int i = 0; i < COUNT_OF(kinds); i++)
        has |= content_find(plain->content, kinds[i], word) != 0;
    return has;
}

/* Two words of one name, the wrong way round, still name it once. */
static void add_name(Buffer *script, const char *id)
{
    const char *space = strrchr(buffer_text(script), ' ');
    if (!strchr(id, '-') || strcmp(space ? space + 1 : buffer_text(script), id) != 0)
        buffer_printf(script, script->length ? " %s" : "%s", id);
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
        add_name(script, is_numbered ? words[used] : search.id.text);
        return used + is_numbered;
    }
    if (!plain_is_filler(words[0]))
        add_name(script, words[0]);
    return 1;
}

void plain_write_ids(const Plain *plain, const char *text, Buffer *script)
{
    char copy[LINE_MAX_BYTES + 1], *rest = copy;
    snprintf(copy, sizeof copy, "%s", text);
    const char *words[MOST_WORDS];
    int count = 0;
    while (count < MOST_WORDS && *(words[count] = word_cut(&rest)))
        count++;
    for (int i = 0; i < count;)
        i += write_id(plain, words + i, count - i, script);
    if (*rest)
        buffer_printf(script, " %s", rest);
}
