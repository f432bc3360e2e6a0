/* draft.h - one wizard's order while it is being put together. A draft is always whole: the steps
 * not yet reached hold defaults, so it can be previewed, or given, at any moment. */
#ifndef VIEW_DRAFT_H
#define VIEW_DRAFT_H

#include "battle/preview.h"
#include "game/query.h"

typedef enum { DRAFT_SOURCE, DRAFT_SPELL, DRAFT_STYLE, DRAFT_TARGET, DRAFT_DONE } DraftStep;

/* The values below FROM_BASICS are places among the wizard's tomes. */
enum { FROM_BASICS = OWN_TOME + 1, FROM_ITEMS, FROM_WELD, FROM_GUARD, FROM_FLEE, FROM_COUNT };

enum { DRAFT_MAX_OPTIONS = PARTY_MAX_ITEMS };

typedef struct {
    int wizard;
    int source;
    Order order;         /* ORDER_NONE for fleeing */
    const char *refusal; /* why it cannot be given, or NULL */
    Id instead_of;       /* for a default: the last unforged attack, when that would not do now */
} Draft;

typedef struct {
    Draft items[DRAFT_MAX_OPTIONS];
    int count;
    int chosen; /* the one that the draft asked about already is */
} DraftOptions;

/* What the player chose before. A zeroed one remembers nothing. */
typedef struct {
    Order last[PARTY_SIZE];
    Order last_cast[PARTY_SIZE];
    Order last_attack[PARTY_SIZE]; /* that did damage: a trick such as Teleport is no habit */
    int focus;                     /* the enemy last aimed at */
} DraftMemory;

typedef struct {
    const Game *game; /* in battle */
    const Content *content;
    const DraftMemory *memory;
    Forecaster *forecaster; /* open for the one wizard who is asked about; or NULL */
} Drafter;

/* The welds among which a draft for one must still choose, as with four tokens; or none. */
int draft_welds(const Drafter *drafter, const Draft *draft, Id welds[RACK_MOST]);

/* The draft that would give an order. */
Draft draft_of_order(const Drafter *drafter, int wizard, Order order);

/* The same draft at another target, if it may be aimed there and is an attack. */
Draft draft_aimed(const Drafter *drafter, Draft draft, int target);

/* What it would do where it is aimed; nothing for guarding, fleeing or a weld that is not there. */
UnitPreview draft_outcome(const Drafter *drafter, const Draft *draft);

/* The same, keeping the whole preview. */
UnitPreview draft_forecast(const Drafter *drafter, const Draft *draft, Preview *preview);

/* The same draft where it would make most of an opening: a wind-up or a guard to spoil, or else a
 * reaction. It does not give up a kill for a reaction. */
Draft draft_answering(const Drafter *drafter, Draft draft);

/* Every way to answer one step, keeping the answers to the steps before it. */
void draft_options(const Drafter *drafter, const Draft *draft, DraftStep step,
                   DraftOptions *options);

/* The nearest step, forward (1) or back (-1), that leaves something to choose. */
DraftStep draft_next_step(const Drafter *drafter, const Draft *draft, DraftStep step,
                          int direction);

Command draft_command(const Draft *draft);

void draft_remember(DraftMemory *memory, const Content *content, const Draft *draft);

/* For a new battle: spells are kept, and the styles and targets that suited the last forgotten. */
void draft_forget_battle(DraftMemory *memory);

#endif
