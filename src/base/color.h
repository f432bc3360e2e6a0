/* color.h - colours as 0xRRGGBB. Only term/ knows what a terminal can show. */
#ifndef BASE_COLOR_H
#define BASE_COLOR_H

#include "base/common.h"

typedef int Rgb;

static inline Rgb rgb(int red, int green, int blue)
{
    return clamp_int(red, 0, 255) << 16 | clamp_int(green, 0, 255) << 8 | clamp_int(blue, 0, 255);
}

static inline int rgb_red(Rgb color)
{
    return color >> 16 & 255;
}

static inline int rgb_green(Rgb color)
{
    return color >> 8 & 255;
}

static inline int rgb_blue(Rgb color)
{
    return color & 255;
}

/* Perceived brightness, 0 to 255. */
static inline int rgb_luma(Rgb color)
{
    return (77 * rgb_red(color) + 150 * rgb_green(color) + 29 * rgb_blue(color)) >> 8;
}

/* `from` at 0 percent and `to` at 100. */
static inline Rgb rgb_mix(Rgb from, Rgb to, int percent)
{
    return rgb(rgb_red(from) + (rgb_red(to) - rgb_red(from)) * percent / 100,
               rgb_green(from) + (rgb_green(to) - rgb_green(from)) * percent / 100,
               rgb_blue(from) + (rgb_blue(to) - rgb_blue(from)) * percent / 100);
}

static inline Rgb rgb_scale(Rgb color, int percent)
{
    return rgb_mix(0, color, percent);
}

#endif
