/* main FONTS < RECORDING: films a run's best weld, throw and forging through the game's own
 * screens. It writes the frames here, and prints them for img2webp. */
#include "film/raster.h"
#include "ui/screens/playback.h"

#include <stdlib.h>

enum { WIDTH = 960, HEIGHT = 576, FRAME_MS = 66, STEP_MS = 132, BEAT_MS = 500 };

static Playback playback;
static Error error;

static void require(bool ok)
{
    if (!ok)
        exit((int)error_report(&error));
}

static int count_of(EventKind kind)
{
    int count = 0;
    FOR_EACH (event, playback.session.events)
        count += event->kind != kind ? 0 : kind == EVENT_GROUND_CHANGED ? event->amount : 1;
    return count;
}

static int rate_throw(void)
{
    return count_of(EVENT_GROUND_CHANGED);
}

/* Much should fall, and little else happen. */
static int rate_weld(void)
{
    int fallen = count_of(EVENT_FELL);
    return count_of(EVENT_WELDED) ? 1000 * fallen * fallen / playback.session.events.count : 0;
}

static int rate_forging(void)
{
    return count_of(EVENT_SPELL_FORGED);
}

/* A stretch of turns. On the map it is rated over them all, and otherwise by its one turn. */
typedef struct {
    const char *name;
    int (*rate)(void);
    int before, length; /* turns of walking up to the throw, and turns in all */
    int cell_width;
    int first, rating; /* of the best so far */
} Clip;

static Clip clips[] = {
    {"weld", rate_weld, .length = 1, .cell_width = 6},
    {"throw", rate_throw, .before = 8, .length = 22, .cell_width = 8},
    {"forging", rate_forging, .length = 1, .cell_width = 6},
};

static void find_clips(void)
{
    const Session *session = &playback.session;
    int walked = 0, thrown_at = 0, sum = 0;
    while (recording_has_next(playback.recording)) {
        require(playback_step(&playback, &error));
        int turn = playback_turn(&playback);
        walked =
            session->game.phase == PHASE_MAP && !count_of(EVENT_FLOOR_ENTERED) ? walked + 1 : 0;
        if (count_of(EVENT_TOKEN_THROWN)) {
            thrown_at = turn;
            sum = 0;
        }
        sum += rate_throw();
        for (Clip *clip = clips; clip < clips + COUNT_OF(clips); clip++) {
            bool ends_walk =
                turn == thrown_at - clip->before + clip->length - 1 && walked > clip->length;
            int rating = clip->length == 1 ? clip->rate() : ends_walk ? sum : 0;
            if (rating > clip->rating) {
                clip->rating = rating;
                clip->first = turn - clip->length;
            }
        }
    }
}

static void shoot(App *app, const Clip *clip, int ms)
{
    static int count;
    char name[32];
    snprintf(name, sizeof name, "%04d.ppm", count++);
    FILE *file = fopen(name, "wb");
    require(file || FAIL(&error, STATUS_SYSTEM, "%s cannot be written", name));
    raster_write(file, app_frame(app), clip->cell_width);
    fclose(file);
    printf("-d %d %s\n", ms, name);
    app->now += ms;
}

static void draw(Screen *screen, App *app, Surface *surface)
{
    (void)screen, (void)app;
    playback_draw(&playback, surface);
}

static void film(App *app, const Clip *clip)
{
    require(clip->rating ||
            FAIL(&error, STATUS_FAILED, "this run has no %s; try another FILM_SEED", clip->name));
    fprintf(stderr, "%s: turn %d, rated %d\n", clip->name, clip->first, clip->rating);
    app_resize(app, WIDTH / clip->cell_width, HEIGHT / clip->cell_width / 2);
    app->input_at = app->now;
    require(playback_jump(&playback, clip->first, &error));
    if (clip->length == 1)
        shoot(app, clip, BEAT_MS);
    for (int i = 0; i < clip->length; i++) {
        require(playback_step(&playback, &error));
        for (playback_update(&playback); play_is_busy(playback.play); playback_update(&playback))
            shoot(app, clip, FRAME_MS);
        for (int ms = 0; clip->length > 1 && ms < (i == clip->before ? BEAT_MS : STEP_MS);
             ms += FRAME_MS)
            shoot(app, clip, FRAME_MS);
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
    app_push(app, &type, sizeof(Screen));
    Recording *recording =
        recording_open(&text, (RecordingSource){"the recording", .content = app->content}, &error);
    require(recording && recording_read_all(recording, &error) &&
            playback_start(&playback, app, recording, 0, &error));
    find_clips();
    for (int i = 0; i < COUNT_OF(clips); i++)
        film(app, &clips[i]);
    return 0;
}
