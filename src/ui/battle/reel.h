/* reel.h - a round's events laid out in time. It is made once from a command's outcome and only
 * read afterwards, so any moment can be shown, or none. */
#ifndef UI_BATTLE_REEL_H
#define UI_BATTLE_REEL_H

#include "fx/stage.h"
#include "game/game.h"

/* How long things take on the reel, in milliseconds. */
enum { ENTRANCE_MS = 200, FLIGHT_MS = 300, DRAIN_MS = 300, BANNER_MS = 800, CRY_MS = 1800 };

typedef struct {
    Event event;
    int at;          /* when it takes effect, and when its show begins */
    int until;       /* when its show ends */
    Show show;       /* figures are numbered as units */
    int life_change; /* of its target */
} Cue;

/* A zeroed Reel is empty. */
typedef struct {
    const Content *content;
    Party party;
    Battle start;
    Cue *cues; /* in the order of the events */
    int count;
    int duration;
} Reel;

/* True for events that are worth playing out: those of a round, or of a battle's beginning. */
bool reel_wanted(const EventList *events);

void reel_load(Reel *reel, const Content *content, const Game *before, const Game *after,
               const EventList *events);
void reel_free(Reel *reel);

/* True for an event that opens somebody's turn; the events after it are its outcomes. */
bool event_is_action(const Event *event);

bool event_breaks_guard(const Event *event);

/* What an action used, or NULL. */
const Ability *event_ability(const Content *content, const Event *event);

/* The battle as far as the events up to a moment tell it: good for drawing, not for rules. */
void reel_battle_at(const Reel *reel, int time, Battle *battle);

/* How much of a unit's lost life its bar has yet to drain. */
int reel_draining(const Reel *reel, int time, int unit);

bool reel_has_action(const Reel *reel);

/* The action under way at a moment, or NULL. */
const Cue *reel_action_at(const Reel *reel, int time);

#endif
