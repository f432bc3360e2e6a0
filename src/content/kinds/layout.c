#include "content/kinds/layout.h"

#include "base/flood.h"
#include "base/memory.h"
#include "base/text.h"
#include "content/kinds/tile.h"

#include <stdlib.h>
#include <string.h>

const char matrix_codes[] = {CODE_FLOOR,   CODE_WALL,  CODE_DOOR, MARK_KEY,
                             MARK_SPAWNER, MARK_START, '\0'};

typedef enum { LANDMARK_START, LANDMARK_KEY, LANDMARK_DOOR, LANDMARK_COUNT } Landmark;

static const char *const landmark_names[] = {
    "start (@, or 5 in a matrix)", "key (k, or 3 in a matrix)", "door (+, or 2 in a matrix)"};

typedef struct {
    Reader *reader;
    const Floor *floor;
    uint16_t *steps;
    int cells[LANDMARK_COUNT], counts[LANDMARK_COUNT];
    int sites;
    bool was_matrix; /* in which a digit is no tile's code */
} Survey;

const Mark *layout_mark(const Floor *floor, char letter)
{
    FOR_EACH (mark, floor->marks) {
        if (mark->letter == letter)
            return mark;
    }
    return NULL;
}

/* A digit with no meaning is kept, to be reported with its place. */
static void read_matrix(Arena *arena, Picture *layout)
{
    Picture codes = {.height = layout->height, .line = layout->line};
    for (int y = 0; y < layout->height; y++) {
        int digits = 0;
        for (int x = 0; x < layout->width; x++)
            digits += text_is_digit(picture_at(layout, x, y));
        codes.width = max_int(codes.width, digits);
    }
    size_t area = (size_t)codes.width * codes.height;
    char *cells = memset(arena_new(arena, area + 1), ' ', area);
    for (int y = 0; y < layout->height; y++) {
        char *next = &cells[y * codes.width];
        for (int x = 0; x < layout->width; x++) {
            char c = picture_at(layout, x, y);
            if (text_is_digit(c))
                *next++ = (char)(c - '0' < (int)strlen(matrix_codes) ? matrix_codes[c - '0'] : c);
        }
    }
    codes.cells = cells;
    *layout = codes;
}

static void note_landmark(Survey *survey, Landmark landmark, int cell)
{
    survey->cells[landmark] = cell;
    survey->counts[landmark]++;
}

/* Returns whether the cell can be walked through. */
static bool survey_mark(Survey *survey, char code, int cell)
{
    const Mark *mark = layout_mark(survey->floor, code);
    if (mark ? mark->key : code == MARK_KEY)
        note_landmark(survey, LANDMARK_KEY, cell);
    if (!mark && code == MARK_START)
        note_landmark(survey, LANDMARK_START, cell);
    survey->sites += mark || (code != MARK_START && code != MARK_KEY);
    return !mark && code != MARK_SCENE && code != MARK_CHEST;
}

static bool survey_cell(Survey *survey, int x, int y)
{
    const Picture *layout = &survey->floor->layout;
    int cell = y * layout->width + x;
    char code = layout->cells[cell];
    const Tile *tile = tile_drawn(reader_content(survey->reader),
                                  (char)(survey->was_matrix && text_is_digit(code) ? 0 : code));
    bool is_mark = layout_mark(survey->floor, code) || (!tile->code && code_is_mark(code));
    bool is_open = is_mark ? survey_mark(survey, code, cell) : !tile->solid;
    bool on_edge = !x || !y || x == layout->width - 1 || y == layout->height - 1;
    survey->steps[cell] = is_open ? FLOOD_OPEN : FLOOD_SHUT;
    if (!is_mark && code == CODE_DOOR)
        note_landmark(survey, LANDMARK_DOOR, cell);
    bool is_known = is_mark || tile->code || code == ' ';
    if (is_known && !(on_edge && (is_open || is_mark)))
        return true;
    reader_point_at(survey->reader, &survey->floor->block, layout->line + y);
    if (is_known)
        reader_fault(survey->reader,
                     "cell %d of this row leaves the floor's edge open; make it a wall", x + 1);
    else
        reader_fault(survey->reader,
                     "'%c' (cell %d of this row) is no tile's code; replace it, or "
                     "add a line 'mark: %c SCENE'",
                     code, x + 1, code);
    return false;
}

/* Reports at most one fault a row. */
static bool survey_cells(Survey *survey)
{
    const Picture *layout = &survey->floor->layout;
    bool is_sound = true;
    for (int y = 0; y < layout->height; y++) {
        int x = 0;
        while (x < layout->width && survey_cell(survey, x, y))
            x++;
        is_sound &= x == layout->width;
    }
    return is_sound;
}

static bool check_counts(const Survey *survey)
{
    bool is_sound = true;
    for (int i = 0; i < LANDMARK_COUNT; i++) {
        if (survey->counts[i] == 1)
            continue;
        reader_fault(survey->reader, "this layout has %s %s; draw exactly one",
                     survey->counts[i] ? "more than one" : "no", landmark_names[i]);
        is_sound = false;
    }
    if (survey->sites > MAP_MAX_SITES)
        reader_fault(survey->reader,
                     "this layout has %d scenes, packs, spawners and stalkers; keep "
                     "at most %d",
                     survey->sites, MAP_MAX_SITES);
    return is_sound;
}

static bool is_within_reach(const Survey *survey, int cell)
{
    const Picture *layout = &survey->floor->layout;
    int x = cell % layout->width, y = cell / layout->width;
    for (int row = max_int(y - 1, 0); row <= min_int(y + 1, layout->height - 1); row++) {
        for (int column = max_int(x - 1, 0); column <= min_int(x + 1, layout->width - 1);
             column++) {
            if (survey->steps[row * layout->width + column] < FLOOD_OPEN)
                return true;
        }
    }
    return false;
}

static void check_ways(const Survey *survey, uint16_t *order)
{
    const Picture *layout = &survey->floor->layout;
    flood(survey->steps, order, layout->width, survey->cells[LANDMARK_START], FLOOD_DIAGONAL);
    for (int i = LANDMARK_KEY; i < LANDMARK_COUNT; i++) {
        if (is_within_reach(survey, survey->cells[i]))
            continue;
        reader_point_at(survey->reader, &survey->floor->block,
                        layout->line + survey->cells[i] / layout->width);
        reader_fault(survey->reader, "the %s cannot be reached from the start; open a way to it",
                     landmark_names[i]);
    }
}

void layout_check(Reader *reader, Floor *floor)
{
    Picture *layout = &floor->layout;
    bool is_matrix = !layout->cells[strspn(layout->cells, "0123456789[], ")];
    if (is_matrix)
        read_matrix(&reader_content(reader)->arena, layout);
    if (layout->width > MAP_MAX_WIDTH || layout->height > MAP_MAX_HEIGHT) {
        reader_fault(reader, "this layout is %dx%d; keep it within %dx%d", layout->width,
                     layout->height, MAP_MAX_WIDTH, MAP_MAX_HEIGHT);
        return;
    }
    size_t area = (size_t)layout->width * layout->height;
    Survey survey = {reader, floor, .steps = memory_new((2 * area + 1) * sizeof(uint16_t)),
                     .was_matrix = is_matrix};
    if (survey_cells(&survey) && check_counts(&survey))
        check_ways(&survey, survey.steps + area);
    free(survey.steps);
}
