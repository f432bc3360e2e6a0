#include "battle/order.h"
#include "content/kinds/floor.h"
#include "content/kinds/zone.h"
#include "ui/battle/amounts.h"
#include "ui/widgets/picture.h"

enum { ENTRANCE_COLUMNS = 12 };
enum { AWAY_PERCENT = 75, TINT_PERCENT = 70 };

static void wear_statuses(Figure *figure, const Content *content, const Unit *unit)
{
    int marks = 0;
    for (int i = 0; i < UNIT_MAX_CONDITIONS && unit->conditions[i].status; i++) {
        const Status *status = status_of(content, unit->conditions[i].status);
        if (status->effect) /* the latest, since more would bury the fighter */
            figure->marks[marks++ % FIGURE_MAX_MARKS] = status->effect;
        if (status->traits & TRAIT_AWAY) {
            figure->tint = 0;
            figure->tint_percent = AWAY_PERCENT;
        } else if (status->tints && !figure->tint_percent) {
            figure->tint = status->color;
            figure->tint_percent = TINT_PERCENT;
        }
    }
}

/* An enemy with no life left stays until its death has been shown, and one that is hurt with no
 * effect to say so flashes. */
static void follow_timeline(Figure *figure, const Frame *frame, int unit)
{
    const Timeline *timeline = frame->timeline;
    for (const TimedEvent *entry = timeline->entries; entry < timeline->entries + timeline->count;
         entry++) {
        int age = frame->time - entry->at;
        EventKind kind = entry->event.kind;
        if (kind == EVENT_BATTLE_BEGAN && age < ENTRANCE_MS && !unit_is_wizard(unit))
            figure->feet.x +=
                frame->layout.scale * ENTRANCE_COLUMNS * (ENTRANCE_MS - age) / ENTRANCE_MS;
        if (entry->event.target != unit)
            continue;
        if (kind == EVENT_FELL && frame->time < max_int(entry->until, entry->at))
            figure->hidden = false;
        if ((kind == EVENT_SUFFERED || kind == EVENT_TRANSFORMED) && age >= 0)
            figure->flash_ms = age + 1;
    }
}

static Figure figure_of(const Frame *frame, int unit)
{
    const Unit *state = &frame->battle.units[unit];
    Id sprite = frame_creature(frame, unit)->sprite;
    Rect room = frame->layout.figures[unit], stage = frame->layout.stage;
    Figure figure = {
        .sprite = sprite,
        .feet = {room.x + room.width / 2, stage.height},
        .faces_left = !unit_is_wizard(unit),
        .familiar = familiar_of(frame->content, state->familiar)->sprite,
    };
    if (unit_stands(&frame->battle, unit)) {
        wear_statuses(&figure, frame->content, state);
        figure.is_posed = order_timing(frame->content, &state->order) == TIMING_WIND_UP;
        figure.pose = POSE_CAST;
    } else if (unit_is_wizard(unit)) {
        figure_lay_low(&figure);
    } else {
        figure.hidden = true;
    }
    if (frame->timeline && sprite)
        follow_timeline(&figure, frame, unit);
    return figure;
}

static int list_shows(const Frame *frame, Show shows[STAGE_MAX_SHOWS])
{
    int count = 0;
    for (int i = 0; frame->timeline && i < frame->timeline->count && count < STAGE_MAX_SHOWS; i++) {
        const TimedEvent *entry = &frame->timeline->entries[i];
        if (entry->show.effect && frame->time >= entry->at && frame->time < entry->until) {
            shows[count] = entry->show;
            shows[count++].time_ms = (frame->time - entry->at) / FX_FRAME_MS * FX_FRAME_MS;
        }
    }
    return count;
}

void scene_draw(const Frame *frame)
{
    const Layout *layout = &frame->layout;
    Stage stage = {frame->content, .count = UNIT_COUNT,
                   .dim_percent = layout->is_playing ? PLAYING_DIM_PERCENT : 0,
                   .clear_rows = frame->timeline ? 0 : captions_sky_rows(frame)};
    for (int unit = 0; unit < UNIT_COUNT; unit++)
        stage.figures[unit] = figure_of(frame, unit);
    if (frame->timeline && frame_has_numerals(frame)) {
        list_numerals(frame, &stage);
        stage.banner = flourishes_lettered(frame);
    }
    Show shows[STAGE_MAX_SHOWS];
    int show_count = list_shows(frame, shows);
    Scenery scenery = {{0, layout->stage.y, frame->surface->width, layout->stage.height},
                       layout->floor_rows,
                       layout->mode,
                       layout->scale,
                       game_zone(frame->game, frame->content)->backdrop,
                       .shades = layout->shades};
    stage_set_clock(&stage, frame->app);
    picture_draw(frame->app, &scenery, &stage, shows, show_count);
}
