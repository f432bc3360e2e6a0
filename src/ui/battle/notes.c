#include "ui/battle/notes.h"

#include "battle/describe.h"
#include "ui/party/sheet.h"

#include <string.h>

enum { COLUMN_GAP = 2 };

/* From the fullest down. */
typedef enum { NOTES_ALL, NOTES_MOVES, NOTES_GISTS, NOTES_NATURE, NOTES_LORE } NotesDetail;

typedef struct {
    FightView fight;
    int units[UNIT_COUNT]; /* the first of each kind */
    int count;
} Kinds;

static bool is_first_of_its_kind(const Battle *battle, int unit)
{
    for (int other = FIRST_ENEMY; other < unit; other++) {
        if (unit_stands(battle, other) && battle->units[other].enemy == battle->units[unit].enemy)
            return false;
    }
    return unit_stands(battle, unit);
}

static void add_without_headings(void *pager, const PageLine *line)
{
    if (line->kind != PAGE_HEADING)
        sheet_add(pager, line);
}

/* Of a move, only the first sentence. */
static void add_gist(void *pager, const PageLine *line)
{
    const char *stop = line->kind == PAGE_ITEM ? strstr(line->text, ". ") : NULL;
    Words gist = stop ? words_of("%.*s.", (int)(stop - line->text), line->text) : (Words){""};
    PageLine brief = *line;
    brief.text = stop ? gist.text : line->text;
    add_without_headings(pager, &brief);
}

static void write_note(Pager *pager, const FightView *fight, int unit, NotesDetail detail)
{
    Id enemy = fight->battle->units[unit].enemy;
    const Creature *creature = &enemy_of(fight->content, enemy)->creature;
    bool has_moves = detail < NOTES_NATURE;
    Buffer nature = {0};
    if (detail == NOTES_NATURE)
        describe_nature_of(&nature, fight, unit);
    pager_add(pager, pen_bold(THEME_TITLE), "%s ", creature->name);
    pager_add(pager, pen_of(THEME_DIM), "%s ",
              has_moves && detail != NOTES_ALL ? "" : creature->text);
    pager_add(pager, pen_of(THEME_TEXT), "%s\n", buffer_text(&nature));
    buffer_free(&nature);
    if (has_moves)
        page_habits(&(Page){detail == NOTES_GISTS ? add_gist : add_without_headings, pager,
                            .content = fight->content},
                    enemy, fight, unit);
}

/* Draws nothing, and returns false, if they could be briefer and do not fit. */
static bool draw_at(Surface *surface, Rect area, const Kinds *kinds, NotesDetail detail)
{
    Pager columns[UNIT_COUNT] = {0};
    int count = detail < NOTES_NATURE ? kinds->count : 1, pitch = (area.width + COLUMN_GAP) / count;
    bool fits = true;
    for (int i = 0; i < kinds->count && fits; i++) {
        write_note(&columns[i % count], &kinds->fight, kinds->units[i], detail);
        fits = detail == NOTES_LORE ||
               pager_rows(&columns[i % count], pitch - COLUMN_GAP) <= area.height;
    }
    for (int i = 0; i < count; i++) {
        if (fits)
            pager_draw(&columns[i], surface,
                       (Rect){area.x + i * pitch, area.y, pitch - COLUMN_GAP, area.height});
        pager_free(&columns[i]);
    }
    return fits;
}

void notes_draw(Surface *surface, Rect area, const Game *game, const Content *content)
{
    Kinds kinds = {.fight = game_fight(game, content)};
    for (int unit = FIRST_ENEMY; unit < UNIT_COUNT; unit++) {
        if (is_first_of_its_kind(&game->battle, unit))
            kinds.units[kinds.count++] = unit;
    }
    for (NotesDetail detail = NOTES_ALL; kinds.count && !draw_at(surface, area, &kinds, detail);)
        detail++;
}
