#include "content/kinds/track.h"

#include "content/kinds/notation.h"
#include "content/kinds/style.h"

#define STAVES(member, name, reader) \
    KEY(Track, member, name, VALUE_CUSTOM), .size = sizeof(Staff), .parse = (reader)

static const Key keys[] = {
    {KEY(Track, name, "name", VALUE_TEXT)},
    {KEY(Track, about, "about", VALUE_TEXT)},
    {KEY(Track, tempo, "tempo", VALUE_NUMBER), .min = 30, .max = 300, .fallback = 120},
    {KEY(Track, metre, "metre", VALUE_CUSTOM), .size = sizeof(Metre), .parse = notation_read_metre},
    {KEY(Track, swing, "swing", VALUE_NUMBER), .min = 50, .max = 75, .fallback = 50},
    {KEY(Track, volume, "volume", VALUE_NUMBER), .max = 200, .fallback = 100},
    {KEY(Track, echo, "echo", VALUE_NUMBER), .min = 1, .max = 4, .fallback = 2},
    {KEY(Track, resume, "resume", VALUE_FLAG)},
    {KEY(Track, kit, "kit", VALUE_REF), .flags = IS_LISTED, .kind = KIND_INSTRUMENT},
    {KEY(Track, form, "form", VALUE_CUSTOM), .flags = IS_REQUIRED | IS_LISTED,
     .size = sizeof(FormEntry), .parse = notation_read_form_entry},
    {STAVES(chords, "chords", notation_read_chords), .flags = IS_REQUIRED | IS_REPEATED},
    {STAVES(voices[VOICE_LEAD], "lead", notation_read_notes), .flags = IS_REPEATED},
    {STAVES(voices[VOICE_SECOND], "second", notation_read_notes), .flags = IS_REPEATED},
    {STAVES(voices[VOICE_COMP], "comp", notation_read_notes), .flags = IS_REPEATED},
    {STAVES(voices[VOICE_ARP], "arp", notation_read_notes), .flags = IS_REPEATED},
    {STAVES(voices[VOICE_BASS], "bass", notation_read_notes), .flags = IS_REPEATED},
    {STAVES(voices[VOICE_DRUMS], "drums", notation_read_drums), .flags = IS_REPEATED},
    {0},
};

void track_passage(const Track *track, const StaffList *staves, int section, Passage *passage)
{
    Id instrument = 0;
    int level = 100;
    Metre metre = track->metre.beats ? track->metre : (Metre){4, 4};
    passage->count = 0;
    FOR_EACH (staff, *staves) {
        instrument = staff->instrument ? staff->instrument : instrument;
        level = staff->level >= 0 ? staff->level : level;
        if (!(staff->sections >> section & 1))
            continue;
        FOR_EACH (bar, staff->bars) {
            if (passage->count++ == SECTION_MAX_BARS)
                return;
            metre = bar->metre.beats ? bar->metre : metre;
            passage->bars[passage->count - 1] = (PlacedBar){bar, staff, instrument, level, metre};
        }
    }
}

int bar_shared_quavers(const Bar *bar, Metre metre)
{
    int left = metre_quavers(metre) - bar->quavers, sharers = 0;
    FOR_EACH (sound, bar->sounds)
        sharers += !sound->quavers;
    if (!sharers)
        return left == 0;
    return left > 0 && left % sharers == 0 ? left / sharers : 0;
}

Id track_drum(const Content *content, const Track *track, int letter)
{
    FOR_EACH (drum, track->kit) {
        if (content_id(content, KIND_INSTRUMENT, *drum)[0] == 'a' + letter)
            return *drum;
    }
    return 0;
}

Id title_track(Content *content)
{
    content_need(content, PART_RULES);
    return rules_of(content)->title_music;
}

static Reader *at(Reader *reader, const Block *place)
{
    reader_point_at(reader, place, place->line);
    return reader;
}

/* Counted along its line, from 1. */
static int bar_number(const PlacedBar *placed)
{
    return (int)(placed->bar - placed->staff->bars.items) + 1;
}

/* Returns the section's length in quavers, or 0 after a fault. */
static int check_chords(Reader *reader, const FormEntry *entry, const Passage *chords)
{
    if (!chords->count || chords->count > SECTION_MAX_BARS) {
        reader_fault(at(reader, &entry->place),
                     "section %c has %s chords; give it 1 to %d bars on 'chords: %c | ...' lines",
                     'A' + entry->section, chords->count ? "too many" : "no", SECTION_MAX_BARS,
                     'A' + entry->section);
        return 0;
    }
    int quavers = 0;
    for (const PlacedBar *placed = chords->bars; placed < chords->bars + chords->count; placed++) {
        quavers += metre_quavers(placed->metre);
        if (!bar_shared_quavers(placed->bar, placed->metre))
            reader_fault(at(reader, &placed->staff->place),
                         "the chords in bar %d of this line do not fill its %d quavers evenly; "
                         "give them lengths, such as C7:3",
                         bar_number(placed), metre_quavers(placed->metre));
    }
    return quavers;
}

static void check_passage(Reader *reader, int section, const Passage *voice, const Passage *chords)
{
    if (voice->count && chords->count % voice->count) {
        reader_fault(at(reader, &voice->bars[0].staff->place),
                     "this voice has %s%d bars in section %c, which has %d; write them all, or a "
                     "pattern that repeats evenly",
                     voice->count > SECTION_MAX_BARS ? "at least " : "", voice->count,
                     'A' + section, chords->count);
        return;
    }
    for (int i = 0; voice->count && i < chords->count; i++) {
        const PlacedBar *placed = &voice->bars[i % voice->count];
        Metre metre = chords->bars[i].metre;
        if (placed->bar->quavers != metre_quavers(metre))
            reader_fault(at(reader, &placed->staff->place),
                         "bar %d of this line lasts %d quavers, but %d/%d takes %d; mend its "
                         "lengths",
                         bar_number(placed), placed->bar->quavers, metre.beats, metre.unit,
                         metre_quavers(metre));
    }
}

/* Returns the section's length in quavers. */
static int check_section(Reader *reader, const Track *track, const FormEntry *entry)
{
    Passage chords, voice;
    track_passage(track, &track->chords, entry->section, &chords);
    int quavers = check_chords(reader, entry, &chords);
    for (int i = 0; quavers && i < VOICE_COUNT; i++) {
        track_passage(track, &track->voices[i], entry->section, &voice);
        check_passage(reader, entry->section, &voice, &chords);
    }
    return quavers;
}

static void check_drums(Reader *reader, const Track *track, const Staff *staff)
{
    int letters = 0;
    FOR_EACH (bar, staff->bars) {
        FOR_EACH (sound, bar->sounds)
            letters |= sound->value;
    }
    for (int letter = 0; letter < DRUM_LETTERS; letter++) {
        if (letters >> letter & 1 && !track_drum(reader_content(reader), track, letter))
            reader_fault(at(reader, &staff->place),
                         "no drum in the kit starts with '%c'; add one to the 'kit' line",
                         'a' + letter);
    }
}

static void check_instruments(Reader *reader, const Track *track)
{
    for (Voice voice = 0; voice < VOICE_COUNT; voice++) {
        const StaffList *staves = &track->voices[voice];
        if (voice != VOICE_DRUMS && staves->count && !staves->items->instrument)
            reader_fault(at(reader, &staves->items->place),
                         "this voice has no instrument yet; name one before the first |");
    }
    FOR_EACH (staff, track->voices[VOICE_DRUMS])
        check_drums(reader, track, staff);
}

static void check(Reader *reader, void *block)
{
    const Track *track = block;
    if (!track->form.count || track->form.count > FORM_MAX_ENTRIES) {
        reader_fault(reader, "the form has %d sections; give it 1 to %d", track->form.count,
                     FORM_MAX_ENTRIES);
        return;
    }
    if (track->kit.count > KIT_MAX_DRUMS) {
        reader_fault(reader, "the kit has more than %d drums; remove some", KIT_MAX_DRUMS);
        return;
    }
    int lengths[SECTION_COUNT] = {0}, quavers = 0;
    FOR_EACH (entry, track->form) {
        if (!lengths[entry->section])
            lengths[entry->section] = check_section(reader, track, entry);
        quavers += lengths[entry->section];
    }
    check_instruments(reader, track);
    if (quavers * 30 > TRACK_MAX_SECONDS * track->tempo)
        reader_fault(at(reader, &track->block),
                     "this track lasts over %d seconds; shorten its form", TRACK_MAX_SECONDS);
}

const KindSpec track_kind = {
    .name = "track", .part = PART_MUSIC, .size = sizeof(Track), .keys = keys, .check = check};
