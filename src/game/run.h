/* run.h - what the files that move a run on share. Nothing outside game/ includes it. */
#ifndef GAME_RUN_H
#define GAME_RUN_H

#include "game/query.h"

typedef struct {
    Game *game;
    const Content *content;
    EventList *events;
} Run;

WorldContext run_world_context(const Run *run);

/* campaign.c: floors, doors, defeat and victory. */
void campaign_enter_floor(const Run *run, Way way);
void campaign_sketch_floor(const Run *run, Way way); /* its map and scenes, not fit to play */
void campaign_follow(const Run *run, const Outcome *outcome);
void campaign_pass_door(const Run *run);
void campaign_win(const Run *run);
void campaign_lose(const Run *run, Id pack, const Outcome *on_map);

/* The life that a turn of HealLight gives to a wizard. */
int campaign_healing(const Run *run, int wizard, Range healing);

/* combat.c: a battle's place in the run. `actor` is NO_ACTOR for one that a scene starts. */
enum { NO_ACTOR = -1 };
void combat_begin(const Run *run, int actor, Id pack);
void combat_order(const Run *run, int wizard, Order order);
void combat_flee(const Run *run);

/* scene.c */
void scene_open(const Run *run, Id id, int site_index);

/* Why a `choose` would be refused, or NULL. It fills in the default taker. */
const char *choosing_refusal(const Game *game, const Content *content, Command *command);
void scene_choose(const Run *run, const Command *command);
void scene_leave(const Run *run);

/* Goes on with the offer that was taken, once its fight is won. */
void scene_pass(const Run *run);

/* anvil.c */
void anvil_forge(const Run *run, const Command *command);

/* gift.c */
void gift_give(const Run *run, const Gift *gift);
void gifts_give(const Run *run, Gifts gifts);

/* Takes as much of it as the party has. */
void gift_pay(const Run *run, const Gift *gift);
/* Gives it in place of a charm, or of none. One charm for another is a single change of party, so a
 * set that holds before and after never lapses. */
void gift_exchange(const Run *run, Id given_up, const Gift *gift);
void gold_gain(const Run *run, int gold);
void party_rest(const Run *run);

/* Changes the party, and gives each wizard whatever that added to their most life and mana. */
void party_become(const Run *run, const Party *changed);

#endif
