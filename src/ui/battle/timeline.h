/* timeline.h - a round's events laid out in time. It is made once from a command's outcome and only
 * read afterwards, so any moment can be shown, or none. */
#ifndef UI_BATTLE_TIMELINE_H
#define UI_BATTLE_TIMELINE_H

#include "fx/stage.h"
#include "store/session.h"
#include "view/round.h"

/* How long things take on the timeline, in milliseconds. */
enum { ENTRANCE_MS = 200, FLIGHT_MS = 300, DRAIN_MS = 300, BANNER_MS = 800, CRY_MS = 1800 };

typedef struct {
    Event event;
    int at;               /* when it takes effect, and when its show begins */
    int until;            /* when its show ends */
    Show show;            /* figures are numbered as units */
    int life_change;      /* of its target */
    const Battle *battle; /* as it left things */
} TimedEvent;

/* A zeroed Timeline is empty. */
typedef struct {
    Battle *moments;
    Battle start;
    TimedEvent *entries; /* in the order of the events */
    int count;
    int duration;
} Timeline;

/* True for events that are worth playing out: those of a round, or of a battle's beginning. */
bool timeline_wanted(const EventList *events);

/* From the last command of a session. */
void timeline_open(Timeline *timeline, const Session *session);
void timeline_free(Timeline *timeline);

/* The battle as it is shown at a moment: good for drawing, not for rules. */
void timeline_battle_at(const Timeline *timeline, int time, Battle *shown);

/* How much of a unit's lost life its bar has yet to drain. */
int timeline_draining(const Timeline *timeline, int time, int unit);

bool timeline_has_action(const Timeline *timeline);

/* The action under way at a moment, or NULL. */
const TimedEvent *timeline_action_at(const Timeline *timeline, int time);

#endif
