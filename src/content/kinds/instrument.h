/* instrument.h - the sounds that tracks are played on. */
#ifndef CONTENT_KINDS_INSTRUMENT_H
#define CONTENT_KINDS_INSTRUMENT_H

#include "content/content.h"

typedef enum { WAVE_PULSE, WAVE_TRIANGLE, WAVE_SAW, WAVE_SINE, WAVE_NOISE } Wave;

/* Times are in milliseconds, and a cent is a hundredth of a semitone. */
typedef struct {
    Block block;
    int wave;
    int duty;  /* percent of a pulse that is high */
    int level; /* percent */
    int attack, decay, sustain, release;
    int gate;            /* percent of its written length that a note is held */
    int tone;            /* hertz above which the sound is dulled */
    int pluck;           /* percent by which `tone` falls over the decay */
    int vibrato;         /* cents either way, once a note has lasted a while */
    int bend, bend_time; /* a note starts this many cents away, and settles */
    int transpose;       /* cents */
    int pitch;           /* the note of a drum; noise is thinned out below its pitch */
    int echo;            /* percent sent to the track's echo */
    Id layer;            /* sounds along with this one; its own layer does not */
} Instrument;

CONTENT_GETTER(instrument_of, Instrument, KIND_INSTRUMENT)

#endif
