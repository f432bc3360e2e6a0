/* settings.h - the player's choices about how the game looks, moves and sounds. */
#ifndef UI_SETTINGS_H
#define UI_SETTINGS_H

#include "store/store.h"

typedef enum { DEPTH_AUTO, DEPTH_NONE, DEPTH_8, DEPTH_16, DEPTH_256, DEPTH_TRUE } ColorDepth;
typedef enum { ANIM_FULL, ANIM_FAST, ANIM_OFF } AnimSpeed;
typedef enum { DETAIL_AUTO, DETAIL_FULL, DETAIL_LEAN } DetailLevel;
typedef enum { PAPER_AUTO, PAPER_BLACK, PAPER_TERMINAL } Paper;

/* A zeroed Settings holds the defaults. */
typedef struct {
    int color;      /* a ColorDepth */
    int paper;      /* a Paper: what lies behind the text */
    int colorblind; /* this and the next are flags */
    int ascii;
    int anim;     /* an AnimSpeed */
    int detail;   /* a DetailLevel */
    int no_mouse; /* leaves clicks to the terminal, for selecting text */
    int no_hints;
    int music, sounds;
    int music_volume, sound_volume; /* see volume_percent */
    unsigned stored; /* a bit for each row of the table that the player has ever set */
} Settings;

extern const char *const color_depth_names[];
extern const char *const anim_speed_names[];
extern const char *const detail_names[];

typedef struct {
    const char *key; /* in the store */
    const char *label;
    size_t offset;
    const char *const *values;
    const char *about;
} Setting;

/* Ends with an empty row. */
extern const Setting settings_table[];

int *setting_value(Settings *settings, const Setting *setting);

/* Requires: value is a member of *settings. */
const Setting *setting_of(const Settings *settings, const int *value);
bool setting_is_stored(const Settings *settings, const int *value);

int volume_percent(int volume);

/* Takes a NULL store. */
void settings_load(Settings *settings, Store *store);

#endif
