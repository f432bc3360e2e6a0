#include "ui/map/flashes.h"

enum { STAGE_MS = 70 };

static const struct {
    EventKind kind;
    Rgb color;
    int radius;
} flashes_by_event[] = {
    {EVENT_TOKEN_THROWN, THEME_BRIGHT, 2},   {EVENT_CACHE_TAKEN, THEME_GOLD, 1},
    {EVENT_PACK_ROUTED, THEME_GOOD, 2},      {EVENT_KEY_FOUND, THEME_GOLD, 2},
    {EVENT_LIGHT_CAST, THEME_BRIGHT, 2},     {EVENT_FIRELIGHT_PLACED, THEME_FIRE, 2},
    {EVENT_HEALLIGHT_PLACED, THEME_LIFE, 3}, {EVENT_STALKER_TOUCHED, THEME_BAD, 3},
    {EVENT_STALKER_HELD, THEME_HINT, 4},     {EVENT_STALKER_LANDED, 0xffffff, 2},
    {EVENT_FIREBALL_HIT, THEME_BAD, 3},      {EVENT_FIREBALL_BURST, THEME_FIRE, 2},
    {EVENT_VAULT_SIGHTED, THEME_GOLD, 4},
};

void flashes_start(Flashes *flashes, const Play *play)
{
    const EventList *events = &play->session->events;
    *flashes = (Flashes){.began = play->app->now};
    for (const Event *event = events->items; event && event < events->items + events->count;
         event++) {
        for (int i = 0; i < COUNT_OF(flashes_by_event); i++) {
            if (flashes_by_event[i].kind == event->kind && !event->unseen &&
                map_holds(&play->game->world.map, event->at) &&
                flashes->count < COUNT_OF(flashes->items))
                flashes->items[flashes->count++] =
                    (Flash){event->at, flashes_by_event[i].color, flashes_by_event[i].radius};
        }
    }
}

/* How far its sparks have flown, from 1; 0 once it is over. */
static int stage_of(const Flashes *flashes, const Flash *flash, const App *app)
{
    int stage = app_elapsed(app, flashes->began) / STAGE_MS;
    return stage < flash->radius ? stage + 1 : 0;
}

void flashes_shine(const Flashes *flashes, const MapFrame *frame, Lighting *lighting)
{
    for (const Flash *flash = flashes->items; flash < flashes->items + flashes->count; flash++) {
        const Light light = {.color = flash->color, .radius = flash->radius + 1, .strength = 160};
        if (stage_of(flashes, flash, frame->app))
            lighting_add(lighting, frame, flash->at, &light);
    }
}

void flashes_draw(const Flashes *flashes, const MapFrame *frame)
{
    for (const Flash *flash = flashes->items; flash < flashes->items + flashes->count; flash++) {
        int stage = stage_of(flashes, flash, frame->app);
        if (!stage)
            continue;
        app_animate(frame->app);
        for (Dir dir = 0; dir < DIR_COUNT; dir++) {
            Pos step = pos_step((Pos){0, 0}, dir);
            int out = dir % 2 ? (2 * stage + 1) / 3 : stage;
            Pos cell = {flash->at.x + step.x * out, flash->at.y + step.y * out};
            if (world_sees(frame->world, cell))
                frame_put(frame, cell, stage < flash->radius ? "|/-\\"[dir % 4] : '*',
                          pen_bold(flash->color));
        }
    }
}
