#include "ui/screens/jukebox.h"

#include "ui/screens/piano_roll.h"
#include "ui/widgets/draw.h"
#include "ui/widgets/menu.h"

enum { LIST_WIDTH = 30, NOTES_HEIGHT = 7, SHORTEST_FRAME_MS = 150 };

typedef struct {
    Screen screen;
    Menu menu;
    Id track;
    Score *score;
    Millis started;
} Jukebox;

static bool has_sound(const App *app)
{
    return app->settings.music && !app->hosted;
}

static void play_selected(Jukebox *jukebox, App *app)
{
    if (jukebox->track == menu_value(&jukebox->menu))
        return;
    jukebox->track = menu_value(&jukebox->menu);
    score_free(jukebox->score);
    jukebox->score = score_new(app->content, jukebox->track);
    jukebox->started = app->now;
    app->rewind_music = true;
}

/* In silence the roll is only decoration, so it comes to rest as all ambient motion does. */
static Millis shown_time(const App *app)
{
    Millis rest = app->input_at + APP_AMBIENT_MS;
    return has_sound(app) || app->now < rest ? app->now : rest;
}

static void draw_position(Surface *surface, Rect area, const Score *score, int frame)
{
    const Measure *measure = score_measure_at(score, frame);
    int x = draw_textf(surface, area.x, area.y, pen_bold(THEME_BRIGHT), "%d/%d",
                       measure->metre.beats, measure->metre.unit);
    draw_textf(surface, x, area.y, pen_of(THEME_DIM), " at %d%s", score->track->tempo,
               score->track->swing > 50 ? ", swung" : "");
    int played = frame / FRAME_RATE, whole = score->length / FRAME_RATE;
    x = draw_textf(surface, area.x, area.y + 1, pen_of(THEME_TEXT), "%d:%02d ", played / 60,
                   played % 60);
    x = draw_bar(surface, x, area.y + 1, area.width - 10, played, max_int(whole, 1), THEME_KEY);
    draw_textf(surface, x, area.y + 1, pen_of(THEME_DIM), " %d:%02d", whole / 60, whole % 60);
    draw_wrapped(surface, (Rect){area.x, area.y + 2, area.width, area.height - 2},
                 pen_of(THEME_HINT), score->track->about);
}

static void draw_footer(const Jukebox *jukebox, const App *app, Surface *surface)
{
    int y = surface->height - 1;
    int x = draw_key(surface, 1, y, &app->keys, ACTION_BACK, "back");
    if (app->hosted) {
        draw_textf(surface, x, y, pen_of(THEME_DIM),
                   "To listen: ssh HOST spellweld music %s | aplay",
                   content_id(app->content, KIND_TRACK, jukebox->track));
        return;
    }
    x = draw_key(surface, x, y, &app->keys, ACTION_DOWN, "next track");
    draw_key(surface, x, y, &app->keys, ACTION_CONFIRM,
             has_sound(app) ? "turn the sound off" : "turn the sound on");
}

static void draw(Screen *screen, App *app, Surface *surface)
{
    Jukebox *jukebox = (Jukebox *)screen;
    const Score *score = jukebox->score;
    int height = surface->height - 1, list_height = height - NOTES_HEIGHT + 1;
    Rect list = draw_box(surface, (Rect){0, 0, LIST_WIDTH, list_height}, "Jukebox");
    Rect notes = draw_box(surface, (Rect){0, list_height - 1, LIST_WIDTH, NOTES_HEIGHT}, NULL);
    Rect roll =
        draw_box(surface, (Rect){LIST_WIDTH - 1, 0, surface->width - LIST_WIDTH + 1, height},
                 content_name(app->content, KIND_TRACK, jukebox->track));
    menu_draw(&jukebox->menu, app, list, true);

    bool moves = app->settings.anim != ANIM_OFF;
    Millis elapsed = moves ? shown_time(app) - jukebox->started : 0;
    int frame = (int)(elapsed * FRAME_RATE / 1000 % score->length);
    draw_position(surface, notes, score, frame);
    int next = piano_roll_draw(surface, roll, score, frame);
    draw_footer(jukebox, app, surface);
    int wait = (int)((Millis)(next - frame) * 1000 / FRAME_RATE) + 1;
    if (moves && shown_time(app) == app->now)
        app_wake_at(app, app->now + max_int(wait, SHORTEST_FRAME_MS));
}

static void input(Screen *screen, App *app, Input input)
{
    Jukebox *jukebox = (Jukebox *)screen;
    MenuResult result = menu_input(&jukebox->menu, app, input);
    bool is_same_track = jukebox->track == menu_value(&jukebox->menu);
    if (result == MENU_BACK) {
        app_close(app, screen);
    } else if (result == MENU_CHOSEN && is_same_track && !app->hosted) {
        app->settings.music = !app->settings.music;
        jukebox->started = app->now;
    }
    play_selected(jukebox, app);
}

static void release(Screen *screen, App *app)
{
    (void)app;
    Jukebox *jukebox = (Jukebox *)screen;
    menu_free(&jukebox->menu);
    score_free(jukebox->score);
}

static Id track(const Screen *screen, const App *app)
{
    (void)app;
    return ((const Jukebox *)screen)->track;
}

void jukebox_open(App *app)
{
    static const ScreenType type = {
        .draw = draw, .input = input, .release = release, .track = track};
    content_need(app->content, PART_MUSIC);
    Jukebox *jukebox = app_push(app, &type, sizeof *jukebox);
    FOR_EACH_ID (id, app->content, KIND_TRACK)
        menu_add(&jukebox->menu, id, "%s", content_name(app->content, KIND_TRACK, id))->hotkey = 0;
    play_selected(jukebox, app);
}
