#include "cli/export_cast.h"

#include "base/text.h"
#include "game/query.h"
#include "record/json.h"
#include "term/palette.h"
#include "ui/screens/viewer.h"
#include "ui/widgets/glyph.h"

#include <inttypes.h>
#include <string.h>

enum { WIDTH = APP_MIN_WIDTH, HEIGHT = APP_MIN_HEIGHT, FRAME_MS = 55 };

typedef struct {
    int glyph;
    Shade shade;
} Spot;

/* What the player's terminal would be showing. */
typedef struct {
    Spot spots[HEIGHT][WIDTH];
    Shade pen;
    Buffer bytes;
} Film;

static void change_pen(Film *film, Shade shade)
{
    if (shade.attrs != film->pen.attrs) {
        buffer_printf(&film->bytes, "\033[0%s%s%sm", shade.attrs & ATTR_BOLD ? ";1" : "",
                      shade.attrs & ATTR_UNDERLINE ? ";4" : "",
                      shade.attrs & ATTR_REVERSE ? ";7" : "");
        film->pen = (Shade){COLOR_DEFAULT, COLOR_DEFAULT, shade.attrs};
    }
    const int wanted[] = {shade.fg, shade.bg}, held[] = {film->pen.fg, film->pen.bg};
    for (int i = 0; i < COUNT_OF(wanted); i++) {
        if (wanted[i] != held[i] && wanted[i] == COLOR_DEFAULT)
            buffer_printf(&film->bytes, "\033[%d9m", 3 + i);
        else if (wanted[i] != held[i])
            buffer_printf(&film->bytes, "\033[%d8;5;%dm", 3 + i, wanted[i]);
    }
    film->pen = shade;
}

static void film_changes(Film *film, const Surface *surface)
{
    const Palette palette = {.depth = DEPTH_256, .paper = COLOR_DEFAULT};
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0, cursor = -1; x < WIDTH; x++) {
            const Cell *cell = surface_at(surface, x, y);
            Spot spot = {cell->glyph, palette_shade(&palette, *cell)};
            if (memcmp(&spot, &film->spots[y][x], sizeof spot) == 0)
                continue;
            film->spots[y][x] = spot;
            if (spot.glyph == GLYPH_RIGHT_HALF)
                continue;
            if (cursor != x)
                buffer_printf(&film->bytes, "\033[%d;%dH", y + 1, x + 1);
            cursor = x + glyph_columns(spot.glyph);
            change_pen(film, spot.shade);
            char glyph[5];
            buffer_add_bytes(&film->bytes, glyph, text_encode(spot.glyph, glyph));
        }
    }
}

static void write_output(FILE *out, Millis time, Buffer *bytes)
{
    Buffer line = {0};
    buffer_printf(&line, "[%" PRId64 ".%03d,\"o\"", time / 1000, (int)(time % 1000));
    json_take(&line, NULL, bytes);
    fprintf(out, "%s]\n", line.bytes);
    buffer_free(&line);
}

static void write_header(FILE *out, const Game *last, const Content *content, int64_t started)
{
    Buffer line = {0}, title = {0};
    buffer_printf(&title, "Spellweld%s, seed %s: ", content->mod.count ? ", modded" : "",
                  last->setup.seed.text);
    game_describe_fate(&title, last, content);
    json_open(&line, NULL, '{');
    json_int(&line, "version", 2);
    json_int(&line, "width", WIDTH);
    json_int(&line, "height", HEIGHT);
    if (started)
        json_int(&line, "timestamp", started);
    json_take(&line, "title", &title);
    json_open(&line, "env", '{');
    json_text(&line, "TERM", "xterm-256color");
    fprintf(out, "%s}}\n", line.bytes);
    buffer_free(&line);
    buffer_free(&title);
}

static void film_app(FILE *out, App *app)
{
    Film *film = memory_new(sizeof *film);
    film->pen.attrs = -1;
    buffer_add(&film->bytes, "\033[?25l\033[H\033[2J");
    while (!ferror(out)) {
        const Surface *surface = app_frame(app);
        if (!app->top)
            break;
        film_changes(film, surface);
        if (film->bytes.length)
            write_output(out, app->now, &film->bytes);
        bool asks_later = app->wake != NEVER && app->wake > app->now + FRAME_MS;
        app->now = asks_later ? app->wake : app->now + FRAME_MS;
    }
    buffer_printf(&film->bytes, "\033[0m\033[%d;1H\033[?25h", HEIGHT);
    write_output(out, app->now, &film->bytes);
    buffer_free(&film->bytes);
    free(film);
}

bool cast_write(FILE *out, Recording *recording, Content *content, const Game *last,
                int64_t started, Error *error)
{
    App *app = app_new(content);
    app->depth = DEPTH_256;
    bool ok = viewer_open(app, recording, (ViewerOptions){.filmed = true}, error);
    if (ok) {
        write_header(out, last, recording->content, started);
        film_app(out, app);
        *error = app->error;
        ok = error->status == STATUS_OK;
    }
    app_free(app);
    return ok;
}
