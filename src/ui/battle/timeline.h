/* timeline.h - a round's events laid out in time. It is made once from a command's outcome and only
 * read afterwards, so any moment can be shown, or none. */
#ifndef UI_BATTLE_TIMELINE_H
#define UI_BATTLE_TIMELINE_H

#include "fx/stage.h"
#include "view/round.h"

/* How long things take on the timeline, in milliseconds. */
enum { ENTRANCE_MS = 200, FLIGHT_MS = 300, DRAIN_MS = 300, BANNER_MS = 800, CRY_MS = 1800 };

typedef struct {
    Event event;
    int at;          /* when it takes effect, and when its show begins */
    int until;       /* when its show ends */
    Show show;       /* figures are numbered as units */
    int life_change; /* of its target */
} TimedEvent;

/* A zeroed Timeline is empty. */
typedef struct {
    const Content *content;
    Party party;
    Battle start;
    TimedEvent *entries; /* in the order of the events */
    int count;
    int duration;
} Timeline;

/* True for events that are worth playing out: those of a round, or of a battle's beginning. */
bool timeline_wanted(const EventList *events);

void timeline_load(Timeline *timeline, const Content *content, const Game *before,
                   const Game *after, const EventList *events);
void timeline_free(Timeline *timeline);

/* The battle as far as the events up to a moment tell it: good for drawing, not for rules. */
void timeline_battle_at(const Timeline *timeline, int time, Battle *battle);

/* How much of a unit's lost life its bar has yet to drain. */
int timeline_draining(const Timeline *timeline, int time, int unit);

bool timeline_has_action(const Timeline *timeline);

/* The action under way at a moment, or NULL. */
const TimedEvent *timeline_action_at(const Timeline *timeline, int time);

#endif
