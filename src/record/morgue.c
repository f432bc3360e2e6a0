#include "record/morgue.h"

#include "base/memory.h"
#include "content/kinds/floor.h"
#include "game/message.h"
#include "game/query.h"
#include "game/road.h"

enum { LAST_TURNS = 4, SPELLS_SHOWN = 10 };

static void write_heading(Buffer *out, const Game *game, const Content *content, const char *name)
{
    const Tally *tally = &game->tally;
    buffer_printf(out, "Spellweld%s%s\n\n", *name ? ", played by " : "", name);
    game_describe_fate(out, game, content);
    buffer_printf(out, ".\nScore %d. Seed %s; %s difficulty; start %s.\n",
                  game_score(game, content), game->setup.seed.text,
                  content_id(content, KIND_DIFFICULTY, game->setup.difficulty),
                  content_id(content, KIND_START, game->setup.start));
    if (content->mod.count)
        buffer_add(out, "This run was modded, so its result is not one of the usual game.\n");
    buffer_printf(out, "Turns %d, commands %d, battles %d, bosses %d, welds %d, gold found %d.\n",
                  game->world.turn, tally->commands, tally->battles, tally->bosses, tally->welds,
                  tally->gold);
}

static void write_names(Buffer *out, const Content *content, Kind kind, const Id *ids, int count)
{
    for (int i = 0; i < count && ids[i]; i++)
        buffer_printf(out, "%s%s", i ? ", " : "", content_name(content, kind, ids[i]));
    buffer_add(out, ids[0] ? "\n" : "none\n");
}

static void write_growth(Buffer *out, const Party *party, const Member *member,
                         const Content *content)
{
    for (int i = 0; i < ids_count(IDS(member->own)); i++) {
        const Spell *spell = spell_of(content, member->own[i]);
        buffer_printf(out, "          %-7s %s", spell->parents.count ? "forged" : "learnt",
                      spell->ability.name);
        FOR_EACH (parent, spell->parents)
            buffer_printf(out, "%s%s", parent == spell->parents.items ? ": " : ", then ",
                          content_name(content, KIND_SPELL, *parent));
        buffer_add(out, party_temper(party, content, member->own[i]) ? " (tempered)\n" : "\n");
    }
    if (member->knacks[0]) {
        buffer_add(out, "          knacks  ");
        write_names(out, content, KIND_CHARM, IDS(member->knacks));
    }
}

static void write_fortunes(Buffer *out, const Party *party, const Content *content,
                           const char *label, bool sets)
{
    Id fortunes[PARTY_MAX_FORTUNES];
    if (!party_fortunes(party, content, sets, fortunes))
        return;
    buffer_add(out, label);
    write_names(out, content, KIND_CHARM, IDS(fortunes));
}

static void write_party(Buffer *out, const Game *game, const Content *content)
{
    const Party *party = &game->party;
    buffer_printf(out, "\nThe party, at level %d with %d gold\n", party->level, party->gold);
    for (int i = 0; i < PARTY_SIZE; i++) {
        buffer_printf(out, "  %-7s %3d/%-3d ", member_creature(party, content, i)->name,
                      game_life(game, i), party_max_life(party, content, i));
        write_names(out, content, KIND_TOME, party->members[i].tomes, WIZARD_MAX_TOMES);
        write_growth(out, party, &party->members[i], content);
    }
    buffer_add(out, "  Charms  ");
    write_names(out, content, KIND_CHARM, IDS(party->charms));
    write_fortunes(out, party, content, "  Sets    ", true);
    write_fortunes(out, party, content, "  Fortune ", false);
    buffer_add(out, "  Items   ");
    for (int i = 0; i < PARTY_MAX_ITEMS && party->items[i].item; i++)
        buffer_printf(out, "%s%s x%d", i ? ", " : "",
                      content_name(content, KIND_ITEM, party->items[i].item),
                      party->items[i].count);
    buffer_add(out, party->items[0].item ? "\n" : "none\n");
}

typedef struct {
    Id spell;
    int times;
} Casts;

typedef struct {
    Buffer journey, last_words;
    Casts *casts;
    int spell_count, spell_capacity;
} Tale;

static void count_cast(Tale *tale, Id spell)
{
    int place = 0;
    while (place < tale->spell_count && tale->casts[place].spell != spell)
        place++;
    if (place == tale->spell_count)
        *GROW(tale->casts, tale->spell_count, tale->spell_capacity) = (Casts){spell, 0};
    tale->casts[place].times++;
}

static void note_milestone(Buffer *out, const TurnReader *reader, const Event *event)
{
    const Content *content = reader->content;
    static const char *const deeds[EVENT_KIND_COUNT] = {
        [EVENT_TOME_GAINED] = "Gained",  [EVENT_CHARM_GAINED] = "Gained",
        [EVENT_CHARM_LOST] = "Gave up",  [EVENT_KNACK_GAINED] = "Gained",
        [EVENT_SPELL_LEARNT] = "Learnt", [EVENT_SPELL_FORGED] = "Forged",
        [EVENT_OPTION_TAKEN] = "Chose:", [EVENT_SET_MADE] = "Made the set"};
    const EventSpec *spec = event_spec(event->kind);
    int turn = reader->state.world.turn;
    if (event->kind == EVENT_FLOOR_ENTERED || event->kind == EVENT_FLOOR_RESTARTED) {
        const Floor *floor = floor_of(content, event->subject);
        buffer_printf(out, "%6d  Floor %d, %s%s\n", turn, floor->number,
                      content_name(content, KIND_ZONE, floor->zone),
                      event->kind == EVENT_FLOOR_RESTARTED ? ", again" : "");
        Way way = road_latest(&reader->state);
        if (way.hazard && way.prize)
            buffer_printf(out, "%6d    %s, with %s\n", turn, twist_of(content, way.hazard)->name,
                          twist_of(content, way.prize)->name);
    } else if (event->kind == EVENT_BATTLE_ENDED) {
        const char *verb = event->detail == BATTLE_WON    ? "Beat"
                           : event->detail == BATTLE_FLED ? "Fled from"
                                                          : "Lost to";
        buffer_printf(out, "%6d    %s %s in round %d\n", turn, verb,
                      content_name(content, KIND_PACK, event->subject), reader->state.battle.round);
    } else if (deeds[event->kind]) {
        buffer_printf(out, "%6d    %s %s\n", turn, deeds[event->kind],
                      content_name(content, spec->subject, event->subject));
    }
}

static void note_message(Buffer *out, const Game *game, const Content *content, const Event *event)
{
    const char *text = message_of(content, message_for(content, event))->text;
    if (!text || !*text)
        return;
    buffer_add(out, "  ");
    message_write(out, game, content, event, text);
    buffer_add_char(out, '\n');
}

static bool gather(Tale *tale, Recording *recording, Error *error)
{
    for (int turn = 0; turn < recording->count; turn++) {
        bool is_late = turn >= recording->count - LAST_TURNS;
        if (!recording_seek(recording, turn, error))
            return false;
        FOR_EACH (event, recording->reader->events) {
            note_milestone(&tale->journey, recording->reader, event);
            if (event->kind == EVENT_CAST || event->kind == EVENT_WELDED)
                count_cast(tale, event->subject);
            if (is_late)
                note_message(&tale->last_words, &recording->reader->state, recording->content,
                             event);
        }
    }
    return true;
}

static void write_favourites(Buffer *out, Tale *tale, const Content *content)
{
    for (int shown = 0; shown < min_int(SPELLS_SHOWN, tale->spell_count); shown++) {
        Casts *best = tale->casts;
        for (int i = 1; i < tale->spell_count; i++)
            best = tale->casts[i].times > best->times ? &tale->casts[i] : best;
        buffer_printf(out, "%s%6d  %s\n", shown ? "" : "\nSpells cast most\n", best->times,
                      content_name(content, KIND_SPELL, best->spell));
        best->times = 0;
    }
}

bool morgue_write(Buffer *out, Recording *recording, const Game *game, Error *error)
{
    const Content *content = recording->content;
    Tale tale = {0};
    bool ok = gather(&tale, recording, error);
    if (ok) {
        write_heading(out, game, content, recording->header.name);
        write_party(out, game, content);
        write_favourites(out, &tale, content);
        buffer_printf(out, "\nThe journey, by turn\n%s", buffer_text(&tale.journey));
        if (tale.last_words.length)
            buffer_printf(out, "\nThe last messages\n%s", tale.last_words.bytes);
    }
    buffer_free(&tale.journey);
    buffer_free(&tale.last_words);
    free(tale.casts);
    return ok;
}
