#include "ui/app.h"

#include "content/kinds/track.h"
#include "ui/widgets/draw.h"
#include "ui/widgets/glyph.h"
#include "ui/widgets/stipple.h"

#include <stdio.h>

enum { FAST_PERCENT = 250, LONG_PAST = 1 << 28 };

App *app_new(Content *content)
{
    App *app = memory_new(sizeof *app);
    app->content = content;
    app->depth = DEPTH_TRUE;
    keys_reset(&app->keys);
    app_resize(app, APP_MIN_WIDTH, APP_MIN_HEIGHT);
    return app;
}

/* A picture names its content by an address, which another may come to have. */
static void drop_picture(App *app)
{
    free(app->picture);
    app->picture = NULL;
}

static void free_closed(App *app)
{
    while (app->closed) {
        drop_picture(app);
        Screen *screen = app->closed;
        app->closed = screen->below;
        if (screen->type->release)
            screen->type->release(screen, app);
        free(screen);
    }
}

void app_end(App *app)
{
    app_quit(app);
    free_closed(app);
}

void app_free(App *app)
{
    if (!app)
        return;
    app_end(app);
    drop_picture(app);
    surface_free(&app->surface);
    free(app);
}

void *app_push(App *app, const ScreenType *type, size_t size)
{
    Screen *screen = memory_new(size);
    *screen = (Screen){.type = type, .below = app->top};
    app->top = screen;
    return screen;
}

void app_close(App *app, Screen *screen)
{
    if (screen->closed)
        return;
    Screen **link = &app->top;
    while (*link != screen)
        link = &(*link)->below;
    *link = screen->below;
    /* Released in the order closed, so that an upper screen goes before one that it leans on. */
    link = &app->closed;
    while (*link)
        link = &(*link)->below;
    *link = screen;
    screen->below = NULL;
    screen->closed = true;
}

void app_quit(App *app)
{
    while (app->top)
        app_close(app, app->top);
}

void app_settle(App *app)
{
    void (*settle)(void *context) = app->settle;
    app->settle = NULL;
    if (settle)
        settle(app->settle_context);
}

void app_fail(App *app, const Error *error)
{
    app->error = *error;
    app_quit(app);
}

void app_wake_at(App *app, Millis time)
{
    if (time < app->wake)
        app->wake = time;
}

void app_animate(App *app)
{
    app_wake_at(app, app->now + APP_FRAME_MS);
}

static bool is_drowsy(const App *app)
{
    return app->settings.anim == ANIM_OFF || app->now - app->input_at >= APP_AMBIENT_MS;
}

Millis app_ambient(App *app, int period)
{
    if (app->settings.anim == ANIM_OFF)
        return 0;
    Millis time = app->ambient + (is_drowsy(app) ? APP_AMBIENT_MS : app->now - app->input_at);
    Millis next = app->now + period - time % period;
    if (next < app->now + app->ambient_gap)
        next = app->now + app->ambient_gap;
    if (next <= app->input_at + APP_AMBIENT_MS)
        app_wake_at(app, next);
    return time - time % period;
}

int app_elapsed(const App *app, Millis start)
{
    if (app->settings.anim == ANIM_OFF || app->now - start > LONG_PAST)
        return LONG_PAST;
    return percent_of((int)(app->now - start),
                      app->settings.anim == ANIM_FAST ? FAST_PERCENT : 100);
}

void app_resize(App *app, int width, int height)
{
    surface_resize(&app->surface, max_int(width, 1), max_int(height, 1));
}

static bool is_cramped(const App *app)
{
    return app->surface.width < APP_MIN_WIDTH || app->surface.height < APP_MIN_HEIGHT;
}

void app_input(App *app, Input input)
{
    app->ambient += is_drowsy(app) ? APP_AMBIENT_MS : app->now - app->input_at;
    app->input_at = app->now;
    if (is_cramped(app)) { /* the player cannot see what a key would do */
        if (app_key(app, input, ACTION_SAVE_QUIT))
            app_quit(app);
    } else if (app->top && (!input.pasted || app->top->type->takes_text)) {
        app->top->type->input(app->top, app, input);
    }
    free_closed(app);
}

static void draw_cramped(App *app)
{
    Surface *surface = &app->surface;
    char text[160];
    snprintf(text, sizeof text,
             "Spellweld needs %dx%d, and this window is %dx%d. Enlarge it, or press %s to quit.",
             APP_MIN_WIDTH, APP_MIN_HEIGHT, surface->width, surface->height,
             action_key(&app->keys, ACTION_SAVE_QUIT).text);
    if (text_height(text, surface->width) > surface->height)
        snprintf(text, sizeof text, "%s%dx%d",
                 surface->width >= 10 || surface->height > 1 ? "Need " : "", APP_MIN_WIDTH,
                 APP_MIN_HEIGHT);
    draw_wrapped(surface, surface_rect(surface), pen_of(THEME_TEXT), text);
}

static void draw_screen(App *app, Screen *screen)
{
    if (screen->type->overlay && screen->below) {
        Millis wake = app->wake;
        draw_screen(app, screen->below);
        draw_dimmed(&app->surface, surface_rect(&app->surface));
        app->wake = wake; /* what is covered gets no updates, so it must not ask for frames */
    }
    app->cursor = (Pos){-1, -1};
    app->escape_moves = false;
    screen->type->draw(screen, app, &app->surface);
}

static void update_top(App *app)
{
    for (const Screen *updated = NULL; app->top && app->top != updated;) {
        updated = app->top;
        if (app->top->type->update)
            app->top->type->update(app->top, app);
    }
    free_closed(app);
}

const Surface *app_frame(App *app)
{
    Surface *surface = &app->surface;
    app->wake = NEVER;
    app->cursor = (Pos){-1, -1};
    surface_clear(surface);
    if (app->host)
        app->host->tend(app);
    if (is_cramped(app)) {
        draw_cramped(app);
        return surface;
    }
    update_top(app);
    if (app->top)
        draw_screen(app, app->top);
    surface_mend(surface);
    if (app->depth == DEPTH_256 && app_has_pixels(app))
        stipple_pictures(surface);
    if (app_is_ascii(app)) {
        for (int i = 0; i < surface->width * surface->height; i++)
            surface->cells[i].glyph = glyph_ascii(surface->cells[i].glyph);
    }
    return surface;
}

void app_sound(App *app, const Happening *happening)
{
    if (app->settings.sounds && !app->hosted && app->happening_count < APP_MOST_HAPPENINGS)
        app->happenings[app->happening_count++] = *happening;
}

Id app_track(const App *app)
{
    if (!app->settings.music || app->hosted)
        return 0;
    for (const Screen *screen = app->top; screen; screen = screen->below) {
        if (screen->type->track)
            return screen->type->track(screen, app);
    }
    return title_track(app->content);
}
