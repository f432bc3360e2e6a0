#include "ui/settings.h"

#include "base/text.h"

const char *const color_depth_names[] = {"auto", "none", "8", "16", "256", "true", NULL};
const char *const anim_speed_names[] = {"full", "fast", "off", NULL};
const char *const detail_names[] = {"auto", "full", "lean", NULL};
static const char *const paper_names[] = {"auto", "black", "terminal's", NULL};
static const char *const off_on[] = {"off", "on", NULL}, *const on_off[] = {"on", "off", NULL};

#define AT(member) offsetof(Settings, member)

const Setting settings_table[] = {
    {"anim", "Animation", AT(anim), anim_speed_names,
     "How long spells take to play. Off also stills flames and water."},
    {"color", "Colours", AT(color), color_depth_names,
     "Auto believes the terminal. Over ssh, true colour usually has to be asked for."},
    {"colorblind", "Colour-blind palette", AT(colorblind), off_on,
     "Turns greens toward blue and reds toward orange. Nothing is told by colour alone."},
    {"paper", "Background", AT(paper), paper_names,
     "Auto paints black behind the game unless the terminal says that it is dark already."},
    {"ascii", "ASCII frames", AT(ascii), off_on, "For fonts that lack lines and blocks."},
    {"mouse", "Mouse", AT(no_mouse), on_off,
     "Off leaves clicks to the terminal, for selecting text."},
    {"hints", "Hints", AT(no_hints), on_off,
     "Each is shown once. Turning them back on shows them all again."},
    {"detail", "Detail", AT(detail), detail_names,
     "Auto follows the link. Lean sends a plainer picture in far fewer bytes."},
    {"music", "Music", AT(music), off_on,
     "Plays on the machine that runs the game, through $SPELLWELD_PLAYER or a player it finds."},
    {0},
};

int *setting_value(Settings *settings, const Setting *setting)
{
    return (int *)((char *)settings + setting->offset);
}

void settings_load(Settings *settings, Store *store)
{
    Buffer text = {0};
    for (const Setting *setting = settings_table; setting->key; setting++) {
        buffer_truncate(&text, 0);
        if (store_setting(store, setting->key, &text))
            *setting_value(settings, setting) =
                max_int(text_index(setting->values, buffer_text(&text)), 0);
    }
    buffer_free(&text);
}
