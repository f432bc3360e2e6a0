#include "content/kinds/sound_effect.h"

#include "base/nearest.h"
#include "base/text.h"
#include "base/words.h"
#include "content/kinds/ability.h"
#include "content/kinds/notation.h"

#include <stdio.h>
#include <string.h>

/* The same word, but one that outlasts the line; NULL if no such event can be about it. */
static const char *lasting_word(const Content *content, const EventSpec *spec, const char *word)
{
    static const char *const sides[] = {"", "wizard", "enemy", NULL};
    const char *const *lists[] = {sides, element_names, spec->details};
    for (int i = 0; i < COUNT_OF(lists); i++) {
        if (lists[i] && text_index(lists[i], word) >= 0)
            return lists[i][text_index(lists[i], word)];
    }
    const Kind kinds[] = {spec->subject, KIND_EFFECT};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        if (kinds[i] && content_find(content, kinds[i], word))
            return content_id(content, kinds[i], content_find(content, kinds[i], word));
    }
    return NULL;
}

static void read_trigger(Reader *reader, const char *text, void *value)
{
    char copy[DATA_MAX_LINE + 1], *rest = copy;
    snprintf(copy, sizeof copy, "%s", text);
    const char *name = word_cut(&rest), *word = word_cut(&rest);
    Nearest nearest = {.word = name};
    for (EventKind kind = 0; kind < EVENT_KIND_COUNT; kind++) {
        nearest_offer(&nearest, event_spec(kind)->name);
        if (!text_same(event_spec(kind)->name, name))
            continue;
        const char *lasting = lasting_word(reader_content(reader), event_spec(kind), word);
        *(SoundTrigger *)value = (SoundTrigger){kind, lasting ? lasting : ""};
        if (!lasting || *word_cut(&rest))
            reader_fault(reader,
                         "'%s' cannot be narrowed that way; follow it with one id of its subject "
                         "or its effect, a detail, an element, 'wizard' or 'enemy'",
                         name);
        return;
    }
    reader_fault(reader, "there is no event '%s'; %s", name,
                 nearest_advice(nearest, "spellweld-script(5) lists them").text);
}

static const Key note_args[] = {
    {KEY(SoundNote, instrument, "instrument", VALUE_REF), .flags = IS_BARE,
     .kind = KIND_INSTRUMENT},
    {KEY(SoundNote, pitch, "pitch", VALUE_CUSTOM), .flags = IS_BARE, .parse = notation_read_pitch},
    {KEY(SoundNote, start, "at", VALUE_NUMBER), .max = SOUND_EFFECT_MAX_MS},
    {KEY(SoundNote, length, "for", VALUE_NUMBER), .min = 1, .max = SOUND_EFFECT_MAX_MS,
     .fallback = 150},
    {KEY(SoundNote, level, "level", VALUE_NUMBER), .max = 200, .fallback = 100},
    {0},
};

static const Key keys[] = {
    {KEY(SoundEffect, triggers, "on", VALUE_CUSTOM), .flags = IS_REPEATED,
     .size = sizeof(SoundTrigger), .parse = read_trigger},
    {KEY(SoundEffect, notes, "play", VALUE_ARGS), .flags = IS_REPEATED, .size = sizeof(SoundNote),
     .args = note_args},
    {KEY(SoundEffect, volume, "volume", VALUE_NUMBER), .max = 200, .fallback = 100},
    {0},
};

const KindSpec sound_kind = {
    .name = "sound", .part = PART_MUSIC, .size = sizeof(SoundEffect), .keys = keys};

/* 0 for no fit. */
static int closeness(const SoundTrigger *trigger, const Happening *happening)
{
    if (trigger->kind != happening->kind)
        return 0;
    for (int i = 0; *trigger->word && i < ABOUT_COUNT; i++) {
        if (strcmp(trigger->word, happening->about[i]) == 0)
            return 1 + ABOUT_COUNT - i;
    }
    return !*trigger->word;
}

Id sound_effect_for(const Content *content, const Happening *happening)
{
    Id best = 0;
    int best_closeness = 1;
    FOR_EACH_ID (id, content, KIND_SOUND) {
        const SoundEffect *sound = sound_effect_of(content, id);
        for (int i = 0; i < sound->triggers.count; i++) {
            int fit = closeness(&sound->triggers.items[i], happening);
            best = fit >= best_closeness ? id : best;
            best_closeness = max_int(fit, best_closeness);
        }
    }
    return best;
}
