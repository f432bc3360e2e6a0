#include "ui/battle/tags.h"

#include "base/text.h"
#include "view/facts.h"
#include "view/forecast.h"

#include <stdio.h>
#include <string.h>

void tags_add(Tags *tags, Pen pen, const char *format, ...)
{
    if (tags->count == TAGS_MAX)
        return;
    Tag *tag = &tags->items[tags->count++];
    tag->pen = pen;
    FORMAT_INTO(tag->text, format);
    tag->brief[0] = '\0';
    tag->is_joined = false;
}

void tags_add_name(Tags *tags, Pen pen, const char *before, const char *name)
{
    tags_add(tags, pen, "%s%s", before, name);
    Tag *tag = &tags->items[tags->count - 1];
    snprintf(tag->brief, sizeof tag->brief, "%s%s", before, short_name(name));
}

void tags_add_facts(Tags *tags, FactSpan facts, TagChoice choice)
{
    FOR_EACH_OWN (fact, facts) {
        if (!fact->label || !(choice & (fact->urgent ? TAGS_URGENT : TAGS_CALM)) ||
            tags->count == TAGS_MAX)
            continue;
        tags_add(tags, fact->urgent ? pen_bold(fact->color) : pen_of(fact->color), "%s",
                 fact->label);
        Tag *tag = &tags->items[tags->count - 1];
        snprintf(tag->brief, sizeof tag->brief, "%s", fact->brief);
    }
}

void tags_add_effect(Tags *tags, const Game *game, const Content *content, const UnitPreview *on,
                     TagChoice choice)
{
    Facts facts = facts_brief(game, content);
    facts_of_effect(&facts, on);
    tags_add_facts(tags, facts_all(&facts), choice);
    facts_free(&facts);
}

int tags_width(const Tags *tags)
{
    int width = 0;
    for (int i = 0; i < tags->count; i++)
        width += (i && !tags->items[i].is_joined ? 1 + tags->commas : 0) +
                 text_width(tags->items[i].text);
    return width;
}

void tags_shorten(Tags *tags, int width)
{
    for (int i = tags->count - 1; i >= 0 && tags_width(tags) > width; i--) {
        Tag *tag = &tags->items[i];
        if (*tag->brief)
            memcpy(tag->text, tag->brief, sizeof tag->text);
    }
}

/* Returns the columns used, and only measures when there is no surface. */
static int lay_out(const Tags *given, Surface *surface, int x, int y, int width)
{
    Tags shortened = *given, *tags = &shortened;
    tags_shorten(tags, width);
    const char *rest;
    char *first = tags->items[0].text;
    size_t fits = tags->count ? text_wrap(first, width, &rest) : 0;
    if (first[fits] == ' ')
        first[fits] = '\0';
    int used = 0;
    for (int i = 0; i < tags->count; i++) {
        const Tag *tag = &tags->items[i];
        bool comma = i && tags->commas && !strchr(tag[-1].text, '!');
        int start = i && !tag->is_joined ? used + 1 + comma : used,
            end = start + text_width(tag->text);
        if (i && end > width)
            continue;
        if (surface && start > used)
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
    for (int at = start - 1; used && at <= start + used; at++)
        draw_glyph(surface, at, y, pen_of(THEME_TEXT), ' ');
    return tags_draw(tags, surface, start, y, width);
}

static void add_range(Tags *tags, Pen pen, const char *sign, Range range, Range times)
{
    char high[16] = "", repeats[32] = "";
    if (range.high != range.low)
        snprintf(high, sizeof high, "-%d", range.high);
    if (times.high > 1)
        snprintf(repeats, sizeof repeats, times.low < times.high ? "×%d-%d" : "×%d",
                 min_int(times.low, times.high), times.high);
    tags_add(tags, pen, "%s%d%s%s", sign, range.low, high, repeats);
}

void tags_add_amount(Tags *tags, const UnitPreview *whole)
{
    const UnitPreview told = effect_without_overkill(*whole), *on = &told;
    const char *about = on->is_rough ? "~" : "";
    /* Blows of different sizes are told by their sum, since "12-21×2" would read as 24 to 42. So
     * is a small one that sets off a keg. */
    bool is_unequal = on->hits > 1 && on->damage.low < on->damage.high;
    bool sets_off_its_end = on->hits == 1 && on->kills && on->splash.high;
    if ((is_unequal || sets_off_its_end) && on->total.high)
        add_range(tags, pen_bold(THEME_BRIGHT), about, on->total, (Range){1, 1});
    else if (on->hits)
        add_range(tags, pen_bold(THEME_BRIGHT), about, on->damage,
                  (Range){on->least_hits, on->hits});
    else if (on->heals)
        add_range(tags, pen_bold(THEME_GOOD), "+", on->healing, (Range){on->heals, on->heals});
}

void tags_add_chance(Tags *tags, const UnitPreview *on)
{
    tags_add(tags, pen_of(on->chance < LIKELY_PERCENT ? THEME_WARNING : THEME_TEXT), "%d%%",
             on->chance);
}

void tags_add_poor_chance(Tags *tags, const UnitPreview *on)
{
    if (on->chance && on->chance < LIKELY_PERCENT)
        tags_add(tags, pen_of(THEME_WARNING), "%d%% to hit", on->chance);
}
