#include "content/kinds/light_spell.h"

#include "base/text.h"
#include "content/reader/schema.h"

static const char *const goes_names[] = {"at-feet", "on-cell", "in-hand", NULL};
static const char *const perk_names[] = {"none", "lightsoff", "firelight", "heallight", NULL};

static const Key keys[] = {
    {KEY(LightSpell, name, "name", VALUE_TEXT)},
    {KEY(LightSpell, light, "light", VALUE_REF), .flags = IS_REQUIRED, .kind = KIND_LIGHT},
    {KEY(LightSpell, goes, "goes", VALUE_NAME), .names = goes_names},
    {KEY(LightSpell, hides, "hides", VALUE_FLAG)},
    {KEY(LightSpell, repels, "repels", VALUE_FLAG)},
    {KEY(LightSpell, kindles, "kindles", VALUE_FLAG)},
    {KEY(LightSpell, perk, "perk", VALUE_NAME), .names = perk_names},
    {KEY(LightSpell, glyph, "glyph", VALUE_GLYPH), .flags = IS_COSMETIC, .fallback = '!'},
    {SIGNS_KEY(LightSpell)},
    {KEY(LightSpell, ring, "ring", VALUE_GLYPH), .flags = IS_COSMETIC, .fallback = ':'},
    {0},
};

/* The event named for this light, such as "firelight-placed", or else the general one. */
static EventKind own_event(const LightSpell *spell, const char *ending, EventKind general)
{
    Buffer name = {0};
    buffer_printf(&name, "%s-%s", spell->block.id, ending);
    EventKind found = general;
    for (EventKind kind = 0; kind < EVENT_KIND_COUNT; kind++) {
        if (text_same(event_spec(kind)->name, name.bytes) && !event_spec(kind)->subject)
            found = kind;
    }
    buffer_free(&name);
    return found;
}

static const char *phrase(Content *content, const char *before, const char *name, const char *after)
{
    Buffer text = {0};
    buffer_printf(&text, "%s%s%s", before, name, after);
    const char *kept = arena_text(&content->arena, text.bytes, text.length);
    buffer_free(&text);
    return kept;
}

static void word_refusals(Content *content, LightSpell *spell)
{
    const char *name = spell->name;
    spell->not_ready = phrase(content, "", name, " is not ready yet");
    spell->not_kindled = phrase(content, "the ", name, " only kindles under the mountain");
    spell->too_close =
        phrase(content, "a ", name, " will not catch with that cold light inside its ring");
    spell->all_lit = spell->shine->most > 1
                         ? phrase(content, "every ", name, " is burning; wait for one to fade")
                         : phrase(content, "a ", name, " is already shining");
    if (spell->hides)
        spell->all_lit = "the lantern is already off";
}

static void check(Reader *reader, void *block)
{
    Content *content = reader_content(reader);
    LightSpell *spell = block;
    signs_check(reader, &spell->signs, (char[]){(char)spell->glyph, '\0'});
    if (spell->block.number > LIGHT_SPELLS_MAX)
        reader_fault(reader, "the party has keys for only %d lightspells; remove one",
                     LIGHT_SPELLS_MAX);
    if (spell->goes == GOES_IN_HAND ? spell->repels : spell->hides)
        reader_fault(reader, "only a light that goes in-hand hides, and only a placed one repels; "
                             "change 'goes'");
    spell->shine = light_of(content, spell->light);
    if (!*spell->name)
        spell->name = content_name(content, KIND_LIGHT, spell->light);
    spell->cast_event =
        spell->hides ? EVENT_LANTERN_OFF : own_event(spell, "placed", EVENT_LIGHT_CAST);
    spell->end_event =
        spell->hides ? EVENT_LANTERN_ON : own_event(spell, "faded", EVENT_LIGHT_FADED);
    spell->ready_event = own_event(spell, "ready", EVENT_LIGHT_READY);
    word_refusals(content, spell);
}

const KindSpec light_spell_kind = {.name = "lightspell",
                                   .part = PART_RULES,
                                   .size = sizeof(LightSpell),
                                   .keys = keys,
                                   .check = check};
