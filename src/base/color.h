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

/* Its strongest channel. */
static inline int rgb_level(Rgb color)
{
    return max_int(rgb_red(color), max_int(rgb_green(color), rgb_blue(color)));
}

/* How far it is from grey, 0 to 255. */
static inline int rgb_chroma(Rgb color)
{
    return rgb_level(color) - min_int(rgb_red(color), min_int(rgb_green(color), rgb_blue(color)));
}

/* In degrees from red, below 360. */
static inline int rgb_hue(Rgb color)
{
    int red = rgb_red(color), green = rgb_green(color), blue = rgb_blue(color);
    int spread = max_int(rgb_chroma(color), 1);
    if (rgb_level(color) == red)
        return (360 + 60 * (green - blue) / spread) % 360;
    if (rgb_level(color) == green)
        return 120 + 60 * (blue - red) / spread;
    return 240 + 60 * (red - green) / spread;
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

/* Darkened, if it must be, to this luma. Requires: luma > 0. */
static inline Rgb rgb_no_brighter(Rgb color, int luma)
{
    return rgb_scale(color, 100 * luma / max_int(rgb_luma(color), luma));
}

#endif
