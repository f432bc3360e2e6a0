#include "ui/settings.h"

#include "base/text.h"

const char *const color_depth_names[] = {"auto", "none", "8", "16", "256", "true", NULL};
const char *const anim_speed_names[] = {"full", "fast", "off", NULL};
const char *const detail_names[] = {"auto", "full", "lean", NULL};
static const char *const paper_names[] = {"auto", "black", "terminal's", NULL};
static const char *const volume_names[] = {"100%", "20%", "40%", "60%", "80%", NULL};
static const char *const off_on[] = {"off", "on", NULL}, *const on_off[] = {"on", "off", NULL};

#define AT(member) offsetof(Settings, member)

const Setting settings_table[] = {
    {"anim", "Animation", AT(anim), anim_speed_names,
     "How long spells take to play. Off also stills flames and water."},
    {"color", "Colours", AT(color), color_depth_names,
     "Auto believes the terminal. Choose true if yours has more than it admits."},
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
    {"sounds", "Sound effects", AT(sounds), off_on,
     "Spells, blows and finds, through the same player as the music."},
    {"music-volume", "Music volume", AT(music_volume), volume_names,
     "How loud the music is beside the sound effects."},
    {"sound-volume", "Effects volume", AT(sound_volume), volume_names,
     "How loud the sound effects are beside the music."},
    {0},
};

int *setting_value(Settings *settings, const Setting *setting)
{
    return (int *)((char *)settings + setting->offset);
}

const Setting *setting_of(const Settings *settings, const int *value)
{
    const Setting *setting = settings_table;
    while ((const char *)settings + setting->offset != (const char *)value)
        setting++;
    return setting;
}

bool setting_is_stored(const Settings *settings, const int *value)
{
    return settings->stored >> (setting_of(settings, value) - settings_table) & 1;
}

int volume_percent(int volume)
{
    return volume ? 20 * volume : 100;
}

void settings_load(Settings *settings, Store *store)
{
    Buffer text = {0};
    for (const Setting *setting = settings_table; setting->key; setting++) {
        buffer_truncate(&text, 0);
        if (!store_setting(store, setting->key, &text))
            continue;
        *setting_value(settings, setting) =
            max_int(text_index(setting->values, buffer_text(&text)), 0);
        settings->stored |= 1U << (setting - settings_table);
    }
    buffer_free(&text);
}
