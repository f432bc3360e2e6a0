#include "ui/screens/piano_roll.h"

#include "ui/widgets/draw.h"

enum { ROWS_ABOVE = 1, ROWS_BELOW = 2 };

static const struct {
    int glyph;
    Rgb played, waiting;
} looks[VOICE_COUNT] = {
    [VOICE_LEAD] = {U'█', 0xffd75f, 0x87875f}, [VOICE_SECOND] = {U'▬', 0xff87af, 0x875f5f},
    [VOICE_COMP] = {U'─', 0xaf87ff, 0x5f5f87}, [VOICE_ARP] = {U'·', 0x87ffd7, 0x5f8787},
    [VOICE_BASS] = {U'▒', 0x5fafff, 0x005f87}, [VOICE_DRUMS] = {U'×', THEME_TEXT, THEME_FAINT},
};

typedef struct {
    Surface *surface;
    Rect area;
    const Score *score;
    int frame;
    int start, end; /* the frames on this page */
    Range pitches;
} Page;

static int measure_end(const Score *score, int index)
{
    return index + 1 < score->measure_count ? score->measures[index + 1].start : score->length;
}

static int column_of(const Page *page, int frame)
{
    return (int)((int64_t)(frame - page->start) * page->area.width / (page->end - page->start));
}

/* A page holds as many bars as leave about two columns to a quaver, and at least one. */
static void find_page(Page *page)
{
    const Score *score = page->score;
    int room = (page->area.width + 1) / 2, quavers = 0;
    for (int i = 0; i < score->measure_count; i++) {
        int bar = metre_quavers(score->measures[i].metre);
        if (quavers && quavers + bar > room) {
            if (page->end > page->frame)
                return;
            page->start = page->end;
            quavers = 0;
        }
        quavers += bar;
        page->end = measure_end(score, i);
    }
}

static Range pitch_range(const Score *score)
{
    Range range = {MIDDLE_C - OCTAVE, MIDDLE_C + OCTAVE};
    for (const Note *note = score->notes; note && note < score->notes + score->note_count; note++) {
        if (note->voice != VOICE_DRUMS)
            range = (Range){min_int(range.low, note->pitch), max_int(range.high, note->pitch)};
    }
    return range;
}

static bool is_on_page(const Page *page, int frame)
{
    return frame >= page->start && frame < page->end;
}

static void draw_bar_lines(const Page *page)
{
    Rect area = page->area;
    for (int i = 0; i < page->score->measure_count; i++) {
        int start = page->score->measures[i].start;
        for (int y = ROWS_ABOVE; is_on_page(page, start) && y < area.height - 1; y++)
            draw_glyph(page->surface, area.x + column_of(page, start), area.y + y, pen_of(0x3a3a3a),
                       U'┆');
    }
}

static void draw_note(const Page *page, const Note *note)
{
    Rect area = page->area;
    int rows = area.height - ROWS_ABOVE - ROWS_BELOW;
    int span = page->pitches.high - page->pitches.low + 1;
    bool is_drum = note->voice == VOICE_DRUMS;
    int y = ROWS_ABOVE + (is_drum ? rows : (page->pitches.high - note->pitch) * rows / span);
    int first = column_of(page, max_int(note->start, page->start));
    int end = column_of(page, min_int(note->start + note->length, page->end));
    bool is_sounding = page->frame >= note->start && page->frame < note->start + note->length;
    Rgb color = page->frame < note->start ? looks[note->voice].waiting : looks[note->voice].played;
    Pen pen = is_sounding && note->voice <= VOICE_SECOND ? pen_bold(THEME_BRIGHT) : pen_of(color);
    int glyph = is_drum && note->pitch < MIDDLE_C ? (int)U'●' : looks[note->voice].glyph;
    for (int x = first; x == first || (x < end && !is_drum); x++) {
        Cell *cell = surface_at(page->surface, area.x + x, area.y + y);
        if (cell && cell->glyph != U'●')
            draw_glyph(page->surface, area.x + x, area.y + y, pen, glyph);
    }
}

/* The lead is drawn last, so nothing hides it. */
static void draw_notes(const Page *page)
{
    for (int voice = VOICE_COUNT - 1; voice >= 0; voice--) {
        for (int i = 0; i < page->score->note_count; i++) {
            const Note *note = &page->score->notes[i];
            if ((int)note->voice == voice && note->start < page->end &&
                note->start + note->length > page->start)
                draw_note(page, note);
        }
    }
}

static void draw_chord_name(const Page *page, const Change *change, Pen pen, int *free_column)
{
    char name[CHORD_NAME_SIZE];
    chord_name(change->chord, name);
    int x = max_int(column_of(page, change->start), *free_column);
    *free_column = x + text_width(name) + 1;
    if (*free_column <= page->area.width + 1)
        draw_text(page->surface, page->area.x + x, page->area.y, pen, name);
}

static void draw_chord_names(const Page *page)
{
    const Change *now = score_change_at(page->score, page->frame);
    int free_column = 0;
    for (int i = 0; i < page->score->change_count; i++) {
        const Change *change = &page->score->changes[i];
        if (is_on_page(page, change->start))
            draw_chord_name(page, change, change == now ? pen_bold(THEME_TITLE) : pen_of(THEME_DIM),
                            &free_column);
    }
}

int piano_roll_draw(Surface *surface, Rect area, const Score *score, int frame)
{
    Page page = {surface, area, score, frame, .end = score->length, .pitches = pitch_range(score)};
    find_page(&page);
    draw_bar_lines(&page);
    draw_notes(&page);
    draw_chord_names(&page);
    int column = column_of(&page, frame);
    draw_glyph(surface, area.x + column, area.y + area.height - 1, pen_bold(THEME_KEY), U'▲');
    return page.start + (int)((int64_t)(column + 1) * (page.end - page.start) / area.width) + 1;
}
