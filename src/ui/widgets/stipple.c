#include "ui/widgets/stipple.h"

/* Under the first a colour may as well be grey, and from the last the 256 have one of their own. */
enum { LEAST_CHROMA = 12, CHROMA_A_STEP = 16, BRIGHTEST = 156, BRIGHTEST_LUMA = 88 };

/* How unlike a cell's two pixels may be, and still be drawn as one. */
enum { FLAT = 32 };

enum { RAMP_STEPS = 4 };

/* Chosen by eye from the 256, for each arc of hue, from faint to strong. */
static const struct {
    int below;
    Rgb inks[RAMP_STEPS];
} ramps[] = {
    {14, {0x5f0000, 0x870000, 0xaf0000, 0xd70000}},  /* blood */
    {38, {0x875f00, 0xaf5f00, 0xd75f00, 0xff8700}},  /* ember */
    {68, {0x875f00, 0xaf8700, 0xd78700, 0xffaf00}},  /* lamplight */
    {105, {0x5f5f00, 0x5f8700, 0x5faf00, 0x87d700}}, /* moss */
    {150, {0x005f00, 0x008700, 0x00af00, 0x00d75f}}, /* grass */
    {190, {0x005f5f, 0x008787, 0x00afaf, 0x00d7d7}}, /* teal */
    {212, {0x005f87, 0x005faf, 0x0087d7, 0x0087ff}}, /* water */
    {235, {0x000087, 0x005faf, 0x005fd7, 0x005fff}}, /* night */
    {262, {0x000087, 0x5f00af, 0x5f00d7, 0x5f00ff}}, /* indigo */
    {290, {0x5f0087, 0x5f00af, 0x8700d7, 0x8700ff}}, /* violet */
    {318, {0x5f005f, 0x870087, 0xaf00af, 0xd700d7}}, /* crystal */
    {346, {0x87005f, 0xaf005f, 0xd7005f, 0xff005f}}, /* rose */
    {360, {0x5f0000, 0x870000, 0xaf0000, 0xd70000}}, /* blood */
};

/* The ink covers a quarter of the cell, but the eye gives it about a third. */
Cell stipple_of(Rgb color)
{
    int arc = 0;
    while (rgb_hue(color) >= ramps[arc].below)
        arc++;
    Rgb ink =
        ramps[arc]
            .inks[clamp_int((rgb_chroma(color) - LEAST_CHROMA) / CHROMA_A_STEP, 0, RAMP_STEPS - 1)];
    int grey = max_int((3 * rgb_luma(color) - rgb_luma(ink)) / 2, 0);
    return (Cell){GLYPH_STIPPLE, ink, rgb(grey, grey, grey), ATTR_PICTURE};
}

static bool is_flat(Rgb top, Rgb bottom)
{
    return abs(rgb_red(top) - rgb_red(bottom)) <= FLAT &&
           abs(rgb_green(top) - rgb_green(bottom)) <= FLAT &&
           abs(rgb_blue(top) - rgb_blue(bottom)) <= FLAT;
}

void stipple_pictures(Surface *surface)
{
    for (Cell *cell = surface->cells, *end = cell + surface->width * surface->height; cell < end;
         cell++) {
        if (cell->attrs != ATTR_PICTURE || (cell->glyph != ' ' && cell->glyph != U'▀'))
            continue;
        Rgb top = cell->glyph == ' ' ? cell->bg : cell->fg, mean = rgb_mix(top, cell->bg, 50);
        if (is_flat(top, cell->bg) && rgb_chroma(mean) >= LEAST_CHROMA &&
            rgb_level(mean) < BRIGHTEST && rgb_luma(mean) < BRIGHTEST_LUMA)
            *cell = stipple_of(mean);
    }
}
