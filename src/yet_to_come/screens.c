/* Weak screens that have no file yet; a real one takes over at link time. */
#include "ui/dialog.h"
#include "ui/draw.h"
#include "ui/yet_to_come.h"

#define YET_TO_COME(name)                            \
    __attribute__((weak)) void name(App *app)        \
    {                                                \
        dialog_tell(app, #name, "Not written yet."); \
    }

YET_TO_COME(lighting_room_open)
YET_TO_COME(stalker_room_open)

static void draw(void *view, Play *play, Surface *surface)
{
    (void)view;
    log_draw(&play->log, surface, surface_rect(surface));
}

static bool input(void *view, Play *play, Input key)
{
    return view && play && !key.key;
}

__attribute__((weak)) const ViewType map_view_type = {1, .draw = draw, .input = input};

#include "bot/tactics.h"
#define WAITING_BOT(name)                                                                    \
    __attribute__((weak)) Command name(const Game *game, const Content *content, int quirks) \
    {                                                                                        \
        (void)game, (void)content, (void)quirks;                                             \
        return (Command){.kind = COMMAND_WAIT};                                              \
    }
WAITING_BOT(greedy_step)
WAITING_BOT(skilled_step)
