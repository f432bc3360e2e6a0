#include "ui/party/sheet.h"

#include "base/text.h"
#include "game/query.h"

void sheet_title(Pager *page, Rgb color, const char *name, const char *aside)
{
    pager_add(page, pen_bold(color), "%s", name);
    pager_add(page, pen_of(THEME_DIM), "  %s\n", aside);
}

void sheet_heading(Pager *page, const char *heading)
{
    pager_add(page, pen_bold(THEME_TITLE), "\n%s\n", heading);
}

void sheet_lore(Pager *page, const char *text)
{
    if (*text)
        pager_add(page, pen_of(THEME_DIM), "%s\n", text);
}

/* The tab makes the rest of the item hang. */
static void add_item(Pager *page, const PageLine *line)
{
    pager_add(page, pen_of(THEME_FAINT), "•\t");
    bool is_plain = !line->text && line->color == THEME_TEXT;
    if (line->name)
        pager_add(page, is_plain ? pen_of(line->color) : pen_bold(line->color), "%c%s",
                  text_upper(*line->name), line->name + (*line->name != 0));
    if (line->aside)
        pager_add(page, pen_of(THEME_MANA), " (%s)", line->aside);
    if (line->name && line->text)
        pager_add(page, pen_of(THEME_DIM), ": ");
    pager_add(page, pen_of(THEME_TEXT), "%s\n", line->text ? line->text : "");
}

void sheet_add(void *pager, const PageLine *line)
{
    if (line->kind == PAGE_TITLE)
        sheet_title(pager, line->color, line->name, line->aside ? line->aside : "");
    else if (line->kind == PAGE_HEADING)
        sheet_heading(pager, line->name);
    else if (line->kind == PAGE_ITEM)
        add_item(pager, line);
    else
        pager_add(pager, pen_of(line->kind == PAGE_LORE ? THEME_DIM : THEME_TEXT), "%s\n",
                  line->text);
}

void sheet_party(Pager *page, const Game *game, const Content *content)
{
    for (int i = 0; i < PARTY_SIZE; i++) {
        const Creature *wizard = member_creature(&game->party, content, i);
        int life = game_life(game, i), most = party_max_life(&game->party, content, i);
        pager_add(page, pen_bold(wizard->color), "%-10s", wizard->name);
        pager_add(page, pen_of(life_color(life, most)), "%3d/%-3d life  ", life, most);
        pager_add(page, pen_of(THEME_MANA), "%2d/%-2d mana\n", game_mana(game, i),
                  party_max_mana(&game->party, content, i));
    }
}
