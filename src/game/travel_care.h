/* travel_care.h - when a journey will not take a step, for the files of travel.h alone. */
#ifndef GAME_TRAVEL_CARE_H
#define GAME_TRAVEL_CARE_H

#include "game/travel.h"

/* What journeys keep out of. */
enum { AVOID_UNQUIET = AVOID_ALL | AVOID_LATER };

/* An attack on a pack this few moves away stops only for what would hurt. */
enum { LAST_DASH = 6 };

static inline TravelStep travel_go(Dir dir)
{
    return (TravelStep){.status = TRAVEL_GO, .command = {.kind = COMMAND_MOVE, .dir = dir}};
}

static inline Travel travel_attack_on(int pack, Pos last_seen)
{
    return (Travel){TRAVEL_PACK, .to = last_seen, .has_pack = true, .pack = pack};
}

/* The reason is given once. */
static inline TravelStep travel_wait(const Travel *travel, const char *why)
{
    return (TravelStep){TRAVEL_GO, {.kind = COMMAND_WAIT}, .note = travel->waits ? NULL : why};
}

static inline TravelStep travel_over(const char *note)
{
    return (TravelStep){.status = TRAVEL_OVER, .note = note};
}

static inline TravelStep travel_barred(const char *note, Obstacle obstacle, Pos at)
{
    return (TravelStep){TRAVEL_OVER, .note = note, .obstacle = obstacle, .at = at};
}

static inline TravelStep travel_barred_by(const char *note, const World *world, const Actor *actor)
{
    TravelStep step = travel_barred(note, OBSTACLE_ACTOR, actor->at);
    step.actor = (int)(actor - world->actors);
    return step;
}

static inline TravelStep travel_refused(const Travel *travel, const char *note)
{
    return (TravelStep){.status = travel->steps ? TRAVEL_OVER : TRAVEL_REFUSED, .note = note};
}

static inline TravelStep travel_cut_off(const Travel *travel)
{
    TravelStep step = travel_refused(travel, "you know of no way there");
    step.obstacle = OBSTACLE_NO_WAY;
    return step;
}

/* travel_ground.c: whether this one actor keeps a cell of the floor from being quiet. */
bool travel_is_watched_by(const Game *game, const Content *content, const Actor *actor, int avoid,
                          Pos cell);

/* A fireball is coming, or a hunter that has the party's trail is in view and close. */
bool travel_is_pressed(const Game *game, const Content *content);

/* Why a step onto ground that is not quiet will not be taken; it has no note if it will. */
TravelStep travel_peril(const Game *game, const Content *content, Pos next, bool is_charging);

/* The step, or the reason for stopping short of it. */
TravelStep travel_step_warily(const Travel *travel, const Game *game, const Content *content,
                              Dir dir, const CellSet *quiet);

/* travel_errands.c: the way to exploring's next errand, which is a token only over quiet ground;
 * and to the key or unseen ground alone. */
Route travel_errand_route(const Game *game, const Content *content, const CellSet *open,
                          bool is_quiet);
Route travel_route_on(const Game *game, const CellSet *open);
void travel_add_opened_vaults(const World *world, const Content *content, CellSet *open);

/* travel_route.c: the next step of exploring, or toward `to`. */
TravelStep travel_follow_route(Travel *travel, const Game *game, const Content *content);

/* travel_away.c: the next step of a retreat. It keeps the refuge in `to`. */
TravelStep travel_retreat(Travel *travel, const Game *game, const Content *content);

#endif
