/* `spellweld fx [NAME] [--frames]`: the gallery, or one effect's frames as text. */
#include "cli/cli.h"
#include "fx/demo.h"
#include "ui/screens/gallery.h"

#include <stdio.h>

enum { FRAME_ROWS = 11 };

static void print_surface(const Surface *surface)
{
    for (int y = 0; y < surface->height; y++) {
        const Cell *row = surface_at(surface, 0, y);
        int width = surface->width;
        while (width && row[width - 1].glyph == ' ')
            width--;
        for (int x = 0; x < width; x++)
            putchar(row[x].glyph);
        putchar('\n');
    }
}

static void print_frames(const Content *content, Id effect)
{
    Rect area = {0, 0, DEMO_WIDTH, FRAME_ROWS};
    Demo demo = demo_of(content, area, CANVAS_GLYPHS, &(DemoChoices){.effect = effect});
    Surface surface = {0};
    for (int frame = 0; frame < demo_frame_count(&demo); frame++) {
        if (frame)
            putchar('\f');
        surface_resize(&surface, area.width, area.height);
        demo_draw(&surface, &demo, frame);
        print_surface(&surface);
    }
    surface_free(&surface);
}

static bool find_effect(Cli *cli, Id *effect)
{
    if (!cli->arg_count)
        return !cli->flags[OPT_FRAMES] ||
               FAIL(&cli->error, STATUS_USAGE,
                    "--frames needs an effect; name one from 'spellweld data list effects'");
    const char *name = cli->args[0];
    *effect = content_find(cli->content, KIND_EFFECT, name);
    return *effect || FAIL(&cli->error, STATUS_USAGE, "there is no effect '%s'; %s", name,
                           content_advice(cli->content, KIND_EFFECT, name).text);
}

ExitStatus fx_command(Cli *cli)
{
    Id effect = 0;
    if (!cli_content(cli, PART_RULES) || !find_effect(cli, &effect))
        return cli_fail(cli);
    if (cli->flags[OPT_FRAMES]) {
        print_frames(cli->content, effect);
        return STATUS_OK;
    }
    App *app = cli_app(cli, PART_RULES);
    if (!app)
        return cli_fail(cli);
    gallery_open_at(app, effect);
    return cli_show(cli);
}
