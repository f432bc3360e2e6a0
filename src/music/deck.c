#include "music/deck.h"

#include <string.h>

enum { STRETCH_FRAMES = 512 };

static void change_track(Deck *deck)
{
    synth_free(deck->leaving);
    deck->leaving = deck->playing;
    deck->fade_left = deck->leaving ? CROSSFADE_FRAMES : 0;
    deck->track = deck->wanted;
    deck->playing = deck->track ? synth_new(deck->content, deck->track) : NULL;
}

static void fade_across(Deck *deck, Frame *frames, int count)
{
    Frame old[STRETCH_FRAMES];
    synth_render(deck->leaving, old, count);
    for (int i = 0; i < count && deck->fade_left; i++) {
        float out = (float)deck->fade_left-- / CROSSFADE_FRAMES, in = 1 - out * out;
        frames[i] = (Frame){frames[i].left * in + old[i].left * out,
                            frames[i].right * in + old[i].right * out};
    }
}

void deck_render(Deck *deck, Frame *frames, int count)
{
    for (int done = 0; done < count; done += STRETCH_FRAMES) {
        int stretch = min_int(count - done, STRETCH_FRAMES);
        if (deck->wanted != deck->track && !deck->fade_left)
            change_track(deck);
        if (deck->playing)
            synth_render(deck->playing, frames + done, stretch);
        else
            memset(frames + done, 0, stretch * sizeof *frames);
        if (deck->fade_left)
            fade_across(deck, frames + done, stretch);
    }
}

void deck_free(Deck *deck)
{
    synth_free(deck->playing);
    synth_free(deck->leaving);
}
