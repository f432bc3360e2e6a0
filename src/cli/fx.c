/* `spellweld fx [NAME] [--frames]`: the gallery, or one effect's frames as text. */
#include "cli/cli.h"
#include "fx/demo.h"
#include "record/header.h"
#include "ui/screens/gallery.h"

enum { FRAME_ROWS = 11 };

static void print_frames(const Content *content, Id effect)
{
    Rect area = {0, 0, DEMO_WIDTH, FRAME_ROWS};
    Demo demo = demo_of(content, area, CANVAS_GLYPHS, &(DemoChoices){.effect = effect});
    Surface surface = {0};
    Buffer text = {0};
    for (int frame = 0; frame < demo_frame_count(&demo); frame++) {
        buffer_add(&text, frame ? "\f" : "");
        surface_resize(&surface, area.width, area.height);
        demo_draw(&surface, &demo, frame);
        surface_write_text(&surface, &text);
    }
    cli_print(&text);
    surface_free(&surface);
}

typedef struct {
    Cli *cli;
    uint64_t hash; /* of the mods as last read */
} Watch;

/* Comparing the text finds every change, however an editor saves and whatever the clock says. */
static Content *reload(void *context, Buffer *faults)
{
    Watch *watch = context;
    Mod mod = {0};
    bool is_read = cli_read_mods(watch->cli, &mod);
    uint64_t hash = is_read ? mod_hash(&mod) : UINT64_MAX;
    if (hash == watch->hash) {
        mod_free(&mod);
        return NULL;
    }
    watch->hash = hash;
    buffer_truncate(faults, 0);
    if (is_read)
        return content_load(&mod, PART_RULES, faults);
    buffer_add(faults, watch->cli->error.message);
    return NULL;
}

/* The gallery can also start on a sprite. */
static bool find_subject(Cli *cli, Id *effect, Id *sprite)
{
    if (!cli->arg_count)
        return !cli->flags[OPT_FRAMES] ||
               FAIL(&cli->error, STATUS_USAGE,
                    "--frames needs an effect; name one from 'spellweld data list effects'");
    const char *name = cli->args[0];
    *effect = content_find(cli->content, KIND_EFFECT, name);
    if (!*effect && !cli->flags[OPT_FRAMES])
        *sprite = content_find(cli->content, KIND_SPRITE, name);
    if (!*effect && !*sprite)
        *effect =
            spell_of(cli->content, content_find(cli->content, KIND_SPELL, name))->ability.effect;
    return *effect || *sprite ||
           FAIL(&cli->error, STATUS_USAGE, "there is no effect '%s'; %s", name,
                content_advice(cli->content, KIND_EFFECT, name).text);
}

ExitStatus fx_command(Cli *cli)
{
    Id effect = 0, sprite = 0;
    if (!cli_content(cli, PART_RULES) || !find_subject(cli, &effect, &sprite))
        return cli_fail(cli);
    if (cli->flags[OPT_FRAMES]) {
        print_frames(cli->content, effect);
        return STATUS_OK;
    }
    App *app = cli_app(cli, PART_RULES);
    if (!app)
        return cli_fail(cli);
    Watch watch = {cli, mod_hash(&cli->content->mod)};
    gallery_open_at(app, effect, sprite, (GallerySource){cli->mod_count ? reload : NULL, &watch});
    return cli_show(cli);
}
