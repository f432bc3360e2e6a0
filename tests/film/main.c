/* main FONTS < RECORDING: films the walk up to a battle, and its rounds up to an early weld and a
 * death, through the game's own screens. It writes the frames here, and prints them for img2webp.
 */
#include "film/raster.h"
#include "ui/screens/playback.h"

#include <stdlib.h>

enum { COLUMNS = 100, ROWS = 30, FRAME_MS = 66, STEP_MS = 110, ORDER_MS = 260, END_MS = 900 };
enum { WALK_STEPS = 26, MOST_ROUNDS = 2 };

static Playback playback;
static Error error;

static void require(bool ok)
{
    if (!ok)
        exit((int)error_report(&error));
}

static Range find_turns(void)
{
    const Session *session = &playback.session;
    for (int walked = 0, first = 0; recording_has_next(playback.recording);) {
        require(playback_step(&playback, &error));
        if (events_find(&session->events, EVENT_BATTLE_BEGAN))
            first = walked > WALK_STEPS ? playback_turn(&playback) - WALK_STEPS : 0;
        if (first && events_find(&session->events, EVENT_FELL) &&
            events_find(&session->events, EVENT_WELDED) &&
            session->before.battle.round <= MOST_ROUNDS)
            return (Range){first, playback_turn(&playback)};
        bool has_walked =
            session->game.phase == PHASE_MAP && !events_find(&session->events, EVENT_FLOOR_ENTERED);
        walked = has_walked ? walked + 1 : 0;
    }
    require(FAIL(&error, STATUS_FAILED, "this run has no such battle; try another FILM_SEED"));
    return (Range){0};
}

static void shoot(App *app, int ms)
{
    static int count;
    char name[32];
    snprintf(name, sizeof name, "%04d.ppm", count++);
    FILE *file = fopen(name, "wb");
    require(file || FAIL(&error, STATUS_SYSTEM, "%s cannot be written", name));
    raster_write(file, app_frame(app));
    fclose(file);
    printf("-d %d %s\n", ms, name);
    app->now += ms;
}

static void draw(Screen *screen, App *app, Surface *surface)
{
    (void)screen, (void)app;
    playback_draw(&playback, surface);
}

static void film(App *app, Range turns)
{
    require(playback_jump(&playback, turns.low, &error));
    while (playback_turn(&playback) < turns.high) {
        require(playback_step(&playback, &error));
        for (playback_update(&playback); play_is_busy(playback.play); playback_update(&playback))
            shoot(app, FRAME_MS);
        bool is_last = playback_turn(&playback) == turns.high;
        shoot(app, is_last                                    ? END_MS
                   : playback.session.game.phase == PHASE_MAP ? STEP_MS
                                                              : ORDER_MS);
    }
}

int main(int argc, char **argv)
{
    static const ScreenType type = {.draw = draw};
    require((argc == 2 && raster_load_fonts(argv[1])) ||
            FAIL(&error, STATUS_USAGE, "give the folder of DejaVu Sans Mono in FILM_FONTS"));
    Buffer text = {0}, faults = {0};
    for (int byte; (byte = getchar()) != EOF;)
        buffer_add_char(&text, (char)byte);
    App *app = app_new(content_load(NULL, PART_ALL, &faults));
    app_resize(app, COLUMNS, ROWS);
    app_push(app, &type, sizeof(Screen));
    Recording *recording =
        recording_open(&text, (RecordingSource){"the recording", .content = app->content}, &error);
    require(recording && recording_read_all(recording, &error) &&
            playback_start(&playback, app, recording, 0, &error));
    film(app, find_turns());
    return 0;
}
