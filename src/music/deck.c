#include "music/deck.h"

#include <string.h>

enum { STRETCH_FRAMES = 512 };

static bool is_chosen(const Deck *deck, const Synth *synth)
{
    if (!deck->choice.track)
        return !synth;
    return synth && !deck->choice.rewind &&
           synth_score(synth)->track == track_of(deck->content, deck->choice.track);
}

static void change_track(Deck *deck)
{
    if (deck->leaving && synth_score(deck->leaving)->track->resume) {
        synth_free(deck->paused);
        deck->paused = deck->leaving;
    } else {
        synth_free(deck->leaving);
    }
    deck->leaving = deck->playing;
    deck->fade_left = deck->leaving ? CROSSFADE_FRAMES : 0;
    if (!deck->choice.track) {
        deck->playing = NULL;
    } else if (is_chosen(deck, deck->paused)) {
        deck->playing = deck->paused;
        deck->paused = NULL;
    } else {
        deck->playing = synth_new(deck->content, deck->choice.track);
    }
    deck->choice.rewind = false;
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

/* Squared, so that half sounds about half as loud. */
static float gain_of(int softening)
{
    float share = 1 - (float)softening / 100;
    return share * share;
}

void deck_render(Deck *deck, Frame *frames, int count)
{
    for (int done = 0; done < count; done += STRETCH_FRAMES) {
        int stretch = min_int(count - done, STRETCH_FRAMES);
        if (!deck->fade_left && !is_chosen(deck, deck->playing))
            change_track(deck);
        if (deck->playing)
            synth_render(deck->playing, frames + done, stretch);
        else
            memset(frames + done, 0, stretch * sizeof *frames);
        if (deck->fade_left)
            fade_across(deck, frames + done, stretch);
    }
    float gain = gain_of(deck->softening.music);
    for (int i = 0; i < count; i++)
        frames[i] = (Frame){frames[i].left * gain, frames[i].right * gain};
    sound_mixer_add(&deck->sounds, frames, count, gain_of(deck->softening.sounds));
}

void deck_sound(Deck *deck, Id sound)
{
    deck->sounds.content = deck->content;
    sound_mixer_start(&deck->sounds, sound);
}

void deck_free(Deck *deck)
{
    sound_mixer_free(&deck->sounds);
    synth_free(deck->playing);
    synth_free(deck->paused);
    synth_free(deck->leaving);
}
