/* frame.h - what one picture of the battle is drawn from, and the parts that draw it. */
#ifndef UI_BATTLE_FRAME_H
#define UI_BATTLE_FRAME_H

#include "battle/unit.h"
#include "ui/battle/layout.h"
#include "ui/battle/tags.h"
#include "ui/battle/timeline.h"
#include "ui/play/play.h"
#include "view/draft.h"
#include "view/hidden_blow.h"

typedef struct {
    App *app;
    Surface *surface;
    const Content *content;
    const Game *game;
    Layout layout;
    Battle battle; /* as it is to be shown: part way through a round, or with the draft given */

    /* While a round is played out; otherwise NULL. */
    const Timeline *timeline;
    int time;

    /* While orders are given. */
    const Draft *draft;  /* NULL when the player has no say */
    const char *tip;     /* why the draft began as it did, or NULL */
    bool is_usual;       /* the draft is the default attack, which must not read as advice */
    const char *answers; /* to the worst threat, or NULL */
    const char *notice;  /* why the last key did nothing, or NULL */
    Preview previews[UNIT_COUNT]; /* of each unit's order or intent, the draft included */
    const HiddenBlow *hidden;     /* of each of those, or NULL */
} Frame;

static inline FightView frame_fight(const Frame *frame)
{
    return (FightView){&frame->battle, &frame->game->party, frame->content, NULL};
}

/* To be filled with facts about the moment shown. */
static inline Facts frame_facts(const Frame *frame)
{
    return (Facts){frame->game, frame->content, .fight = frame_fight(frame)};
}

static inline const Creature *frame_creature(const Frame *frame, int unit)
{
    return unit_creature(frame->content, &frame->battle.units[unit]);
}

/* The labels for an order or intent as a whole, such as "calls help". */
void frame_add_forecast(Tags *tags, const Frame *frame, int unit, const Order *order,
                        const Preview *preview);

/* The round, the turn order, and the labels of the battle's facts. */
void header_draw(const Frame *frame);

/* Scenery, and the fighters with their effects. */
void scene_draw(const Frame *frame);

/* Over the stage: the lesson, the answers, and what the draft would do to each fighter. The scenery
 * keeps the top rows that the lesson takes clear. */
void captions_draw(const Frame *frame);
int captions_sky_rows(const Frame *frame);

/* Each fighter's statuses, name, life and order or intent. */
void plates_draw(const Frame *frame);
Tags plates_statuses(const Frame *frame, int unit);

/* The first row of statuses: they take a second when one would not hold some foe's. */
int plates_top(const Frame *frame);

/* The rack and the weld that it is heading for, along the top of the panel. */
void rack_draw(const Frame *frame);

/* Numbers, names, flying tokens and banners, over everything else. Requires: a timeline. */
void flourishes_draw(const Frame *frame);

#endif
