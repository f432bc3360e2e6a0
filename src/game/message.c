#include "game/message.h"

#include "base/text.h"
#include "battle/describe.h"
#include "battle/unit.h"
#include "content/kinds/floor.h"
#include "content/kinds/scene.h"
#include "content/kinds/twist.h"
#include "content/kinds/vault.h"
#include "game/query.h"

#include <stdlib.h>
#include <string.h>

static char *put_part(char *end, const char *part)
{
    return *part ? stpcpy(stpcpy(end, "-"), part) : end;
}

static Id find(const Content *content, const char *event, const char *subject, const char *detail)
{
    char id[ID_MAX_LENGTH + 1];
    if (strlen(event) + !!*subject + strlen(subject) + !!*detail + strlen(detail) >= sizeof id)
        return 0;
    put_part(put_part(stpcpy(id, event), subject), detail);
    return content_find(content, KIND_MESSAGE, id);
}

Id message_for(const Content *content, const Event *event)
{
    if (event->unseen)
        return 0;
    const EventSpec *spec = event_spec(event->kind);
    const char *subject = spec->subject ? content_id(content, spec->subject, event->subject) : "";
    const char *detail = spec->details ? spec->details[event->detail] : "";
    Id id = *subject && *detail ? find(content, spec->name, subject, detail) : 0;
    if (!id && *subject)
        id = find(content, spec->name, subject, "");
    if (!id && *detail)
        id = find(content, spec->name, "", detail);
    if (!id && event->kind == EVENT_CHARM_GAINED && charm_of(content, event->subject)->curse)
        id = content_find(content, KIND_MESSAGE, "curse-gained");
    return id ? id : content_find(content, KIND_MESSAGE, spec->name);
}

void unit_write_name(Buffer *out, const FightView *fight, int unit)
{
    const Content *content = fight->content;
    if (unit_is_wizard(unit)) {
        buffer_add(out, member_creature(fight->party, content, unit)->name);
        return;
    }
    const char *name = unit_creature(content, &fight->battle->units[unit])->name;
    buffer_add(out, name);
    for (int other = FIRST_ENEMY; other < UNIT_COUNT; other++) {
        if (other != unit &&
            strcmp(name, unit_creature(content, &fight->battle->units[other])->name) == 0) {
            buffer_printf(out, " %d", unit - FIRST_ENEMY + 1);
            return;
        }
    }
}

/* "the {subject}" must not make "the A Canary". */
static void add_name(Buffer *out, const char *name)
{
    bool has_article = !strncmp(name, "A ", 2) || !strncmp(name, "An ", 3) ||
                       !strncmp(name, "The ", 4) || !strncmp(name, "It ", 3);
    size_t length = strlen(" the ");
    if (has_article && out->length >= length && !strcmp(out->bytes + out->length - length, " the "))
        buffer_truncate(out, out->length - length + 1);
    buffer_add(out, name);
}

static const char *own_text(const Content *content, Kind kind, Id id)
{
    return kind == KIND_VAULT    ? vault_of(content, id)->text
           : kind == KIND_FLOOR  ? floor_of(content, id)->text
           : kind == KIND_TWIST  ? twist_of(content, id)->text
           : kind == KIND_OPTION ? option_of(content, id)->told
           : kind == KIND_ENEMY  ? enemy_of(content, id)->cry
                                 : "";
}

const char *possessive_of(const char *name)
{
    return *name && name[strlen(name) - 1] == 's' ? "'" : "'s";
}

static void describe_gain(Buffer *out, const Content *content, const Event *event)
{
    Buffer text = {0};
    describe_condition(&text, content,
                       &(Condition){event->subject, .power = event->extra, .strength = 100});
    buffer_add(out, buffer_text(&text));
    buffer_free(&text);
}

/* "Ilsa's Purify", or what the bag holds, or else only "a cure". */
static void add_cure(Buffer *out, const Game *game, const Content *content)
{
    const Party *party = &game->party;
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++) {
        Id spells[WIZARD_MAX_SPELLS];
        int count = game_life(game, wizard) ? party_spells(party, content, wizard, spells) : 0;
        for (int i = 0; i < count; i++) {
            const Ability *ability = &spell_of(content, spells[i])->ability;
            const char *name = member_creature(party, content, wizard)->name;
            if (verbs_include(ability->verbs, VERB_CURE)) {
                buffer_printf(out, "%s%s %s", name, possessive_of(name), ability->name);
                return;
            }
        }
    }
    for (int i = 0; i < PARTY_MAX_ITEMS && party->items[i].item; i++) {
        const Ability *ability = &item_of(content, party->items[i].item)->ability;
        if (verbs_include(ability->verbs, VERB_CURE)) {
            buffer_printf(out, "your %s", ability->name);
            return;
        }
    }
    buffer_add(out, "a cure");
}

typedef enum { ACTOR, TARGET, SUBJECT, OBJECT, AMOUNT, EXTRA, DETAIL, TEXT, CURE } Blank;
static const char *const blank_names[] = {"{actor}",  "{target}", "{subject}",
                                          "{object}", "{amount}", "{extra}",
                                          "{detail}", "{text}",   "{cure}"};

static void fill(Buffer *out, const Game *game, const Content *content, const Event *event,
                 Blank blank)
{
    const EventSpec *spec = event_spec(event->kind);
    if (blank == ACTOR || blank == TARGET)
        unit_write_name(out, &(FightView){&game->battle, &game->party, .content = content},
                        blank == ACTOR ? event->actor : event->target);
    else if (blank == SUBJECT && spec->subject)
        add_name(out, content_name(content, spec->subject, event->subject));
    else if (blank == OBJECT && spec->object)
        add_name(out, content_name(content, spec->object, event->object));
    else if (blank == AMOUNT || blank == EXTRA)
        buffer_add_int(out, llabs(blank == AMOUNT ? event->amount : event->extra));
    else if (blank == DETAIL && spec->details)
        buffer_add(out, spec->details[event->detail]);
    else if (blank == TEXT && spec->subject == KIND_CHARM)
        describe_for(out, &game->party, content, 0, KIND_CHARM, event->subject);
    else if (blank == TEXT && spec->subject == KIND_STATUS)
        describe_gain(out, content, event);
    else if (blank == CURE)
        add_cure(out, game, content);
    else if (blank == TEXT)
        buffer_add(out, own_text(content, spec->subject, event->subject));
}

/* A name such as "The Hush" keeps its first capital only where a sentence begins. */
static void lower_article(Buffer *out, size_t start, size_t name)
{
    if (name >= start + 2 && !strchr(".!?:", out->bytes[name - 2]) &&
        !strncmp(out->bytes + name, "The ", strlen("The ")))
        out->bytes[name] = 't';
}

void message_write(Buffer *out, const Game *game, const Content *content, const Event *event,
                   const char *text)
{
    size_t start = out->length;
    while (*text) {
        int blank = *text == '{' ? 0 : COUNT_OF(blank_names);
        while (blank < COUNT_OF(blank_names) &&
               strncmp(text, blank_names[blank], strlen(blank_names[blank])) != 0)
            blank++;
        if (blank == COUNT_OF(blank_names)) {
            buffer_add_char(out, *text++);
        } else {
            size_t at = out->length;
            fill(out, game, content, event, blank);
            if (blank == ACTOR || blank == TARGET)
                lower_article(out, start, at);
            text += strlen(blank_names[blank]);
            if (!strncmp(text, "'s", 2)) {
                buffer_add(out, possessive_of(buffer_text(out)));
                text += 2;
            }
        }
    }
    if (out->length > start)
        out->bytes[start] = text_upper(out->bytes[start]);
}
