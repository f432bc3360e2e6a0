#include "music/score.h"

#include "base/memory.h"
#include "content/kinds/instrument.h"
#include "music/walk.h"

#include <stdlib.h>

enum { BASS_LOWEST = 36, TREBLE_LOWEST = 55 };
enum { SLOWEST_PASSING_NOTE = FRAME_RATE * 3 / 5, SHORTEST_DWELLING = FRAME_RATE / 4 };

/* A written sound, with its ties joined on. */
typedef struct {
    const Sound *sound;
    int start, end;
    int transpose, level;
    Id instrument;
} Stroke;

typedef struct {
    const Content *content;
    Score *score;
    int note_capacity, change_capacity, measure_capacity;
    Voice voice;
    Stroke *strokes;
    int stroke_count, stroke_capacity;
    int last_pitch;
} Arranger;

/* Swing delays the second quaver of each pair in a bar, and never the bar line. */
static int frame_of(const Track *track, int bar_start, int bar_quavers, int quaver)
{
    bool is_swung = quaver % 2 && quaver < bar_quavers;
    int64_t hundredths = (bar_start + quaver) * 100 + (is_swung ? 2 * track->swing - 100 : 0);
    return (int)(hundredths * FRAME_RATE * 30 / (100 * track->tempo));
}

static void add_measure(Arranger *arranger, const FormEntry *entry, const PlacedBar *placed,
                        int bar_start)
{
    Score *score = arranger->score;
    int quavers = metre_quavers(placed->metre), quaver = 0;
    *GROW(score->measures, score->measure_count, arranger->measure_capacity) =
        (Measure){frame_of(score->track, bar_start, quavers, 0), placed->metre, entry->section};
    FOR_EACH (sound, placed->bar->sounds) {
        *GROW(score->changes, score->change_count, arranger->change_capacity) =
            (Change){frame_of(score->track, bar_start, quavers, quaver),
                     .chord = chord_transposed(sound->chord, entry->transpose)};
        quaver += sound->quavers ? sound->quavers : bar_shared_quavers(placed->bar, placed->metre);
    }
    score->length = frame_of(score->track, bar_start, quavers, quavers);
}

static void add_strokes(Arranger *arranger, const FormEntry *entry, const PlacedBar *placed,
                        int bar_start)
{
    const Track *track = arranger->score->track;
    FOR_EACH (sound, placed->bar->sounds) {
        int from = frame_of(track, bar_start, placed->bar->quavers, sound->start);
        int to = frame_of(track, bar_start, placed->bar->quavers, sound->start + sound->quavers);
        int start = from + (to - from) * sound->share / sound->shares;
        int end = from + (to - from) * (sound->share + 1) / sound->shares;
        int count = arranger->stroke_count;
        if (sound->type == SOUND_TIE && count && arranger->strokes[count - 1].end == start)
            arranger->strokes[count - 1].end = end;
        if (sound->type == SOUND_TIE || sound->type == SOUND_REST)
            continue;
        *GROW(arranger->strokes, arranger->stroke_count, arranger->stroke_capacity) =
            (Stroke){sound, start, end, entry->transpose, placed->level, placed->instrument};
    }
}

typedef void BarVisitor(Arranger *, const FormEntry *, const PlacedBar *, int bar_start);

/* Visits the bars of one voice, or of the chords, in the order that they are played. */
static void follow_form(Arranger *arranger, const StaffList *staves, BarVisitor *visit)
{
    const Track *track = arranger->score->track;
    int bar_start = 0;
    FOR_EACH (entry, track->form) {
        Passage chords, passage;
        track_passage(track, &track->chords, entry->section, &chords);
        track_passage(track, staves, entry->section, &passage);
        for (int i = 0; i < chords.count; i++) {
            if (passage.count)
                visit(arranger, entry, &passage.bars[i % passage.count], bar_start);
            bar_start += metre_quavers(chords.bars[i].metre);
        }
    }
}

static void add_note(Arranger *arranger, Stroke stroke, int pitch)
{
    Score *score = arranger->score;
    int marks = stroke.sound->marks;
    int gate = marks & MARK_SHORT ? 45 : instrument_of(arranger->content, stroke.instrument)->gate;
    int stress = marks & MARK_ACCENT ? 135 : marks & MARK_SOFT ? 55 : 100;
    *GROW(score->notes, score->note_count, arranger->note_capacity) =
        (Note){.start = stroke.start,
               .length = percent_of(stroke.end - stroke.start, gate),
               .pitch = pitch,
               .strength = percent_of(stroke.level, stress),
               .scoop = marks & MARK_SCOOP,
               .voice = arranger->voice,
               .instrument = stroke.instrument};
    arranger->last_pitch = pitch;
}

static const Change *change_after(const Score *score, const Change *change)
{
    return change + 1 < score->changes + score->change_count ? change + 1 : score->changes;
}

static int change_end(const Score *score, const Change *change)
{
    const Change *next = change_after(score, change);
    return next->start ? next->start : score->length;
}

/* Voices every chord to suit the notes that have been played so far. */
static void voice_chords(Score *score)
{
    int *tunes = memory_new(score->change_count * sizeof *tunes);
    const Change *last = score->changes + score->change_count - 1;
    for (int i = 0; i < score->note_count; i++) {
        const Note *note = &score->notes[i];
        int end = note->start + note->length;
        for (const Change *change = score_change_at(score, note->start);
             change <= last && change->start < end; change++) {
            int overlap =
                min_int(end, change_end(score, change)) - max_int(note->start, change->start);
            if (overlap >= SHORTEST_DWELLING)
                tunes[change - score->changes] |= 1 << pitch_class(note->pitch);
        }
    }
    Voicing hand = {{0}};
    for (int i = 0; i < score->change_count; i++) {
        hand = voicing_after(hand, score->changes[i].chord, tunes[i]);
        score->changes[i].voicing = hand;
    }
    free(tunes);
}

static void add_chord(Arranger *arranger, Stroke stroke, const Change *change)
{
    for (int i = 0; i < CHORD_TONES; i++)
        add_note(arranger, stroke, change->voicing.pitches[i]);
}

static void hold_chords(Arranger *arranger, Stroke stroke)
{
    for (int end = stroke.end; stroke.start < end; stroke.start = stroke.end) {
        const Change *change = score_change_at(arranger->score, stroke.start);
        stroke.end = min_int(end, change_end(arranger->score, change));
        add_chord(arranger, stroke, change);
    }
}

static void strike_drums(Arranger *arranger, Stroke stroke)
{
    int level = stroke.level;
    for (int letter = 0; letter < DRUM_LETTERS; letter++) {
        if (!(stroke.sound->value >> letter & 1))
            continue;
        stroke.instrument = track_drum(arranger->content, arranger->score->track, letter);
        stroke.level = percent_of(level, stroke.sound->accents >> letter & 1 ? 145 : 100);
        add_note(arranger, stroke, instrument_of(arranger->content, stroke.instrument)->pitch);
    }
}

/* The first note under a chord is its bass note; the rest lead to the next chord's. */
static int walking_pitch(const Arranger *arranger, const Stroke *stroke, const Change *change,
                         int lowest, int goal)
{
    if (stroke == arranger->strokes || stroke[-1].start < change->start)
        return chord_degree(change->chord, lowest, 0);
    int time_left = change_end(arranger->score, change) - stroke->start;
    int length = stroke->end - stroke->start;
    bool is_quick = stroke->sound->quavers <= 2 && length <= SLOWEST_PASSING_NOTE;
    Walk walk = {change->chord, lowest, goal, is_quick};
    return walk_on(&walk, arranger->last_pitch, (time_left + length / 2) / length);
}

static void play_stroke(Arranger *arranger, const Stroke *stroke)
{
    const Change *change = score_change_at(arranger->score, stroke->start);
    const Change *next = change_after(arranger->score, change);
    int lowest = arranger->voice == VOICE_BASS ? BASS_LOWEST : TREBLE_LOWEST;
    int goal = chord_degree(next->chord, lowest, 0), value = stroke->sound->value;
    switch (stroke->sound->type) {
    case SOUND_PITCH:
        add_note(arranger, *stroke, value + stroke->transpose);
        break;
    case SOUND_DEGREE:
        add_note(arranger, *stroke, chord_degree(change->chord, lowest, value));
        break;
    case SOUND_APPROACH:
        add_note(arranger, *stroke, goal + value);
        break;
    case SOUND_WALK:
        add_note(arranger, *stroke, walking_pitch(arranger, stroke, change, lowest, goal));
        break;
    case SOUND_CHORD_TONE:
        add_note(arranger, *stroke,
                 change->voicing.pitches[value % CHORD_TONES] + value / CHORD_TONES * OCTAVE);
        break;
    case SOUND_CHORD:
        hold_chords(arranger, *stroke);
        break;
    case SOUND_NEXT_CHORD:
        add_chord(arranger, *stroke, next);
        break;
    default:
        strike_drums(arranger, *stroke);
    }
}

static int compare_notes(const void *left, const void *right)
{
    const Note *a = left, *b = right;
    if (a->start != b->start)
        return a->start - b->start;
    if (a->voice != b->voice)
        return (int)a->voice - (int)b->voice;
    return a->pitch != b->pitch ? a->pitch - b->pitch : a->instrument - b->instrument;
}

Score *score_new(const Content *content, Id track)
{
    Score *score = memory_new(sizeof *score);
    score->track = track_of(content, track);
    Arranger arranger = {.content = content, .score = score};
    follow_form(&arranger, &score->track->chords, add_measure);
    for (; arranger.voice < VOICE_COUNT; arranger.voice++) {
        if (arranger.voice == VOICE_LEAD || arranger.voice == VOICE_COMP)
            voice_chords(score);
        arranger.stroke_count = 0;
        follow_form(&arranger, &score->track->voices[arranger.voice], add_strokes);
        for (int i = 0; i < arranger.stroke_count; i++)
            play_stroke(&arranger, &arranger.strokes[i]);
    }
    free(arranger.strokes);
    if (score->note_count)
        qsort(score->notes, score->note_count, sizeof(Note), compare_notes);
    return score;
}

void score_free(Score *score)
{
    if (!score)
        return;
    free(score->notes);
    free(score->changes);
    free(score->measures);
    free(score);
}

/* Requires: each item's first member is its start. */
static const void *item_at(const void *items, int count, size_t size, int frame)
{
    const char *first = items;
    while (count > 1) {
        const void *middle = first + count / 2 * size;
        bool has_started = *(const int *)middle <= frame;
        first = has_started ? middle : first;
        count = has_started ? count - count / 2 : count / 2;
    }
    return first;
}

const Change *score_change_at(const Score *score, int frame)
{
    return item_at(score->changes, score->change_count, sizeof(Change), frame);
}

const Measure *score_measure_at(const Score *score, int frame)
{
    return item_at(score->measures, score->measure_count, sizeof(Measure), frame);
}
