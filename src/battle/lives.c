#include "battle/lives.h"

#include "base/memory.h"
#include "battle/futures.h"

#include <stdlib.h>

int64_t lives_join(Lives *lives, int64_t own, OpenLives open, const Unit *other)
{
    const int64_t theirs = life_packed(other);
    OpenLives had = lives->count ? (OpenLives){lives->items, lives->count} : (OpenLives){&own, 1};
    open = open.count > 1 && other->life ? open : (OpenLives){&theirs, 1};
    int64_t shift = theirs - open.items[0];
    int added = 0;
    for (int i = 0, j = 0; j < open.count; j++) {
        while (i < had.count && had.items[i] < open.items[j] + shift)
            i++;
        added += i == had.count || had.items[i] != open.items[j] + shift;
    }
    if (!added)
        return own;
    Lives joined = {memory_new((had.count + added) * sizeof(int64_t)), 0};
    for (int i = 0, j = 0; joined.count < had.count + added;) {
        int64_t mine = i < had.count ? had.items[i] : INT64_MAX;
        int64_t its = j < open.count ? open.items[j] + shift : INT64_MAX;
        joined.items[joined.count++] = mine < its ? mine : its;
        i += mine <= its;
        j += its <= mine;
    }
    free(lives->items);
    *lives = joined;
    return joined.items[0];
}

int lives_most(const Lives *lives, const Unit *unit)
{
    return lives->count ? (int)(lives->items[lives->count - 1] >> 32) : unit->life;
}

/* NULL when there is nothing to choose. */
static OpenLives *open_lives(const Fight *fight, int unit)
{
    OpenLives *open = fight->foresight ? &fight->foresight->lives[unit] : NULL;
    return open && open->count > 1 && fight->battle->units[unit].life ? open : NULL;
}

static void keep(OpenLives *open, Unit *unit, int first, int count)
{
    life_unpack(unit, life_packed(unit) + open->items[first] - open->items[0]);
    *open = (OpenLives){open->items + first, count};
}

void life_split(const Fight *fight, int unit, int at_most)
{
    OpenLives *open = open_lives(fight, unit);
    Unit *bearer = &fight->battle->units[unit];
    if (!open || bearer->life > at_most)
        return;
    int below = 1;
    while (below < open->count &&
           bearer->life + (open->items[below] >> 32) - (open->items[0] >> 32) <= at_most)
        below++;
    if (below < open->count && foresight_branch(fight->foresight, 2))
        keep(open, bearer, below, open->count - below);
    else
        keep(open, bearer, 0, below);
}

void life_settle(const Fight *fight, int unit)
{
    OpenLives *open = open_lives(fight, unit);
    if (open)
        keep(open, &fight->battle->units[unit], foresight_branch(fight->foresight, open->count), 1);
}
