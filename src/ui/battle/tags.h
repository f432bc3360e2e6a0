/* tags.h - a line of short coloured phrases, the most important first, and previews put that
 * way. A zeroed Tags is empty. */
#ifndef UI_BATTLE_TAGS_H
#define UI_BATTLE_TAGS_H

#include "ui/widgets/draw.h"
#include "view/fact.h"
#include "view/forecast.h"
#include "view/words.h"

enum { TAGS_MAX = 16 };

typedef struct {
    char text[64], brief[64]; /* the second may be empty */
    Pen pen;
    bool is_joined; /* to the one before, with no space */
} Tag;

typedef struct {
    Tag items[TAGS_MAX];
    int count;
    bool commas;
} Tags;

void tags_add(Tags *tags, Pen pen, const char *format, ...) PRINTF_LIKE(3);

/* A name, with its last word as the brief form. */
void tags_add_name(Tags *tags, Pen pen, const char *before, const char *name);

typedef enum { TAGS_URGENT = 1, TAGS_CALM, TAGS_ALL } TagChoice;

/* The labels of some facts, or of what an order would do to one unit. */
void tags_add_facts(Tags *tags, FactSpan facts, TagChoice choice);
void tags_add_effect(Tags *tags, const Game *game, const Content *content, const UnitPreview *on,
                     TagChoice choice);

int tags_width(const Tags *tags);

/* Turns to the brief forms, the last first, until they fit. */
void tags_shorten(Tags *tags, int width);

/* Both shorten, then leave out whole phrases that do not fit, or words of the first. Each returns
 * the column after the last. */
int tags_draw(const Tags *tags, Surface *surface, int x, int y, int width);
int tags_draw_centered(const Tags *tags, Surface *surface, int x, int y, int width);

/* "11-14", "5-7×3" or "+12"; nothing when life does not change. */
void tags_add_amount(Tags *tags, const UnitPreview *whole);

void tags_add_chance(Tags *tags, const UnitPreview *on);

/* "35% to hit", or nothing when a hit is likely. */
void tags_add_poor_chance(Tags *tags, const UnitPreview *on);

#endif
