#include "music/deck.h"

enum { STRETCH_FRAMES = 512 };

static bool is_chosen(const Deck *deck, const Synth *synth)
{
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
    if (is_chosen(deck, deck->paused)) {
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

void deck_render(Deck *deck, Frame *frames, int count)
{
    for (int done = 0; done < count; done += STRETCH_FRAMES) {
        int stretch = min_int(count - done, STRETCH_FRAMES);
        if (!deck->fade_left && !is_chosen(deck, deck->playing))
            change_track(deck);
        synth_render(deck->playing, frames + done, stretch);
        if (deck->fade_left)
            fade_across(deck, frames + done, stretch);
    }
}

void deck_free(Deck *deck)
{
    synth_free(deck->playing);
    synth_free(deck->paused);
    synth_free(deck->leaving);
}
