#include "fx/alter.h"

#define ALTER_HANDLER(constant, name) [constant] = alter_##name,
static void (*const handlers[])(Body *, const Beat *) = {ALTERATIONS(ALTER_HANDLER)};

static bool applies(Beat *beat, const Cue *cue, const Pass *pass, int figure)
{
    bool is_target = cue->targets >> figure & 1;
    int first = cue->first;
    const Figure *figures = cue->stage->figures;
    if (pass->on_caster)
        return figure == cue->caster && beat_start(beat, cue, pass, first, 0, 0);
    if (pass->on_others)
        return !is_target && figure != cue->caster &&
               figures[figure].faces_left == figures[first].faces_left &&
               beat_start(beat, cue, pass, first, 0, 0);
    return is_target && !(cue->missed >> figure & 1) && beat_start(beat, cue, pass, figure, 0, 0);
}

void alter_figure(Body *body, int figure, const Cue *cues, int cue_count)
{
    if (!cue_count)
        return;
    FOR_EACH (pass, cues->effect->alters) {
        Beat beat;
        int landing = cue_count - 1;
        while (landing >= 0 && !applies(&beat, &cues[landing], pass, figure))
            landing--;
        if (landing >= 0)
            handlers[pass->verb](body, &beat);
    }
}
