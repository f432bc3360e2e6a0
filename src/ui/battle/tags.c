#include "ui/battle/tags.h"

#include "base/text.h"
#include "battle/unit.h"

#include <stdio.h>
#include <string.h>

void tags_add(Tags *tags, Pen pen, const char *format, ...)
{
    if (tags->count == TAGS_MAX)
        return;
    Tag *tag = &tags->items[tags->count++];
    tag->pen = pen;
    FORMAT_INTO(tag->text, format);
}

/* Returns the columns used, and only measures when there is no surface. */
static int lay_out(const Tags *tags, Surface *surface, int x, int y, int width)
{
    int used = 0;
    for (int i = 0; i < tags->count; i++) {
        const Tag *tag = &tags->items[i];
        bool comma = i && tags->commas && !strchr(tag[-1].text, '!');
        int start = i ? used + 1 + comma : 0, end = start + text_width(tag->text);
        if (i && end > width)
            continue;
        if (surface && i)
            draw_text(surface, x + used, y, pen_of(THEME_DIM), comma ? ", " : " ");
        if (surface)
            draw_clipped(surface, x + start, y, width - start, tag->pen, tag->text);
        used = min_int(end, width);
    }
    return used;
}

int tags_draw(const Tags *tags, Surface *surface, int x, int y, int width)
{
    return x + lay_out(tags, surface, x, y, width);
}

int tags_draw_centered(const Tags *tags, Surface *surface, int x, int y, int width)
{
    int used = lay_out(tags, NULL, x, y, width), start = x + (width - used) / 2;
    if (used)
        draw_fill(surface, (Rect){start - 1, y, used + 2, 1}, COLOR_DEFAULT);
    return tags_draw(tags, surface, start, y, width);
}

const char *short_name(const char *name)
{
    const char *space = strrchr(name, ' ');
    return space ? space + 1 : name;
}

static void add_range(Tags *tags, Pen pen, const char *sign, Range range, int times)
{
    char high[16] = "", repeats[16] = "";
    if (range.high != range.low)
        snprintf(high, sizeof high, "-%d", range.high);
    if (times > 1)
        snprintf(repeats, sizeof repeats, "×%d", times);
    tags_add(tags, pen, "%s%d%s%s", sign, range.low, high, repeats);
}

void tags_add_amount(Tags *tags, const UnitPreview *on)
{
    if (on->hits)
        add_range(tags, pen_bold(THEME_BRIGHT), "", on->damage, on->hits);
    else if (on->heals)
        add_range(tags, pen_bold(THEME_GOOD), "+", on->healing, on->heals);
}

void tags_add_splash(Tags *tags, const UnitPreview *on)
{
    if (on->splash.high && (on->splash.low != on->damage.low || on->splash.high != on->damage.high))
        add_range(tags, pen_of(THEME_TEXT), "and ", on->splash, 1);
}

void tags_add_chance(Tags *tags, const UnitPreview *on)
{
    tags_add(tags, pen_of(on->chance < LIKELY_PERCENT ? THEME_WARNING : THEME_TEXT), "%d%%",
             on->chance);
}

void tags_add_poor_chance(Tags *tags, const UnitPreview *on)
{
    if (on->hits && on->chance < LIKELY_PERCENT)
        tags_add(tags, pen_of(THEME_WARNING), "%d%% to hit", on->chance);
}

void tags_add_feats(Tags *tags, const Content *content, const UnitPreview *on)
{
    if (on->falls_first)
        tags_add(tags, pen_of(THEME_WARNING), "falls first");
    bool kills = on->kills && on->chance >= LIKELY_PERCENT;
    if (kills && !on->falls_first)
        tags_add(tags, pen_bold(THEME_BAD), "kills!");
    if (on->interrupts && !on->kills)
        tags_add(tags, pen_bold(THEME_WARNING), "interrupts!");
    if (on->reaction)
        tags_add(tags, pen_bold(THEME_WELD), "%s!", reaction_of(content, on->reaction)->name);
    if (on->breaks && !on->kills)
        tags_add(tags, pen_bold(THEME_WARNING), "breaks guard!");
    if (on->may_kill && !kills && !on->falls_first)
        tags_add(tags, pen_of(THEME_BAD), "may kill");
    if (on->revives)
        tags_add(tags, pen_bold(THEME_GOOD), "revives!");
}

void tags_add_effects(Tags *tags, const Content *content, const UnitPreview *on, bool brief)
{
    for (int i = 0; i < on->status_count && !on->kills; i++) {
        const StatusPreview *gain = &on->statuses[i];
        const Status *status = status_of(content, gain->status);
        Pen pen = pen_of(status->color);
        if (!gain->chance)
            tags_add(tags, pen_of(THEME_DIM), "resists");
        else if (brief && gain->chance < LIKELY_PERCENT)
            tags_add(tags, pen_of(THEME_DIM), "%s?", status->mark);
        else if (brief)
            tags_add(tags, pen, "%s", status->mark);
        else if (gain->chance < 100)
            tags_add(tags, pen, "%s %d%%", status->name, gain->chance);
        else if (status->traits & (TRAIT_SHIELDS | TRAIT_WARDS))
            tags_add(tags, pen, "%s %d", status->name, gain->power);
        else if (gain->rounds > 1 && gain->rounds < LASTS_ALL_BATTLE)
            tags_add(tags, pen, "%s for %d", status->name, gain->rounds);
        else
            tags_add(tags, pen, "%s", status->name);
    }
    if (on->mana)
        tags_add(tags, pen_of(THEME_MANA), "%+dmp", on->mana);
}
