#include "ui/map/rumble.h"

#include "game/map_query.h"
#include "game/query.h"

enum { JOLT_MS = 70, JOLTS = 4 };

void rumble_listen(Rumble *rumble, Play *play)
{
    const World *world = &play->game->world;
    const Zone *zone = game_zone(play->game, play->content);
    int every = zone->rumble_every;
    rumble->shakes = false;
    if (!zone->rumbles.count || !every || map_is_hunted(play->game, play->content))
        return;
    int spell = world->turn / every;
    Rng rng = rng_stream(seed_number(&play->game->setup.seed), "rumble", spell);
    if (world->turn % every != rng_between(&rng, every / 3, every - 1))
        return;
    /* It is only colour, so it neither joins real news nor outstays its turn. */
    if (!play->log.fresh)
        log_add_passing(&play->log, rgb_scale(zone->ambient, 190),
                        zone->rumbles.items[spell % zone->rumbles.count]);
    *rumble = (Rumble){zone->tremors, play->app->now};
}

int rumble_jolt(const Rumble *rumble, App *app)
{
    int jolt = app_elapsed(app, rumble->began) / JOLT_MS;
    if (!rumble->shakes || jolt >= JOLTS)
        return 0;
    app_animate(app);
    return jolt % 2;
}
