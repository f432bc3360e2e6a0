#include "content/kinds/instrument.h"

#include "content/kinds/notation.h"

static const char *const waves[] = {"pulse", "triangle", "saw", "sine", "noise", NULL};

static const Key keys[] = {
    {KEY(Instrument, wave, "wave", VALUE_NAME), .names = waves},
    {KEY(Instrument, duty, "duty", VALUE_NUMBER), .min = 5, .max = 50, .fallback = 50},
    {KEY(Instrument, level, "level", VALUE_NUMBER), .max = 200, .fallback = 50},
    {KEY(Instrument, attack, "attack", VALUE_NUMBER), .min = 1, .max = 5000, .fallback = 5},
    {KEY(Instrument, decay, "decay", VALUE_NUMBER), .min = 5, .max = 10000, .fallback = 300},
    {KEY(Instrument, sustain, "sustain", VALUE_NUMBER), .max = 100, .fallback = 70},
    {KEY(Instrument, release, "release", VALUE_NUMBER), .min = 5, .max = 5000, .fallback = 60},
    {KEY(Instrument, gate, "gate", VALUE_NUMBER), .min = 10, .max = 100, .fallback = 90},
    {KEY(Instrument, tone, "tone", VALUE_NUMBER), .min = 100, .max = 20000, .fallback = 6000},
    {KEY(Instrument, pluck, "pluck", VALUE_NUMBER), .max = 95},
    {KEY(Instrument, vibrato, "vibrato", VALUE_NUMBER), .max = 100},
    {KEY(Instrument, bend, "bend", VALUE_NUMBER), .min = -3600, .max = 3600},
    {KEY(Instrument, bend_time, "bend-time", VALUE_NUMBER), .min = 5, .max = 5000, .fallback = 60},
    {KEY(Instrument, transpose, "transpose", VALUE_NUMBER), .min = -3600, .max = 3600},
    {KEY(Instrument, pitch, "pitch", VALUE_CUSTOM), .parse = notation_read_pitch,
     .fallback = MIDDLE_C},
    {KEY(Instrument, echo, "echo", VALUE_NUMBER), .max = 100},
    {KEY(Instrument, layer, "layer", VALUE_REF), .kind = KIND_INSTRUMENT},
    {0},
};

const KindSpec instrument_kind = {
    .name = "instrument", .part = PART_MUSIC, .size = sizeof(Instrument), .keys = keys};
