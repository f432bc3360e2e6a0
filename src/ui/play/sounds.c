#include "ui/play/sounds.h"

#include "battle/unit.h"

#include <stdio.h>

/* Longer than the gap between two frames, and as long as the pause that ends a battle. */
enum { STILL_FRESH_MS = BANNER_MS };

static void sound_event(App *app, const Content *content, const Event *event, Id effect)
{
    const EventSpec *spec = event_spec(event->kind);
    const Ability *ability = event_is_action(event) ? event_ability(content, event) : NULL;
    const char *about[ABOUT_COUNT] = {
        [ABOUT_SUBJECT] = spec->subject ? content_id(content, spec->subject, event->subject) : "",
        [ABOUT_EFFECT] = content_id(content, KIND_EFFECT, effect),
        [ABOUT_DETAIL] = spec->details ? spec->details[event->detail]
                         : ability     ? element_names[ability->element]
                                       : "",
        [ABOUT_SIDE] = !spec->target                   ? ""
                       : unit_is_wizard(event->target) ? "wizard"
                                                       : "enemy",
    };
    Happening happening = {.kind = event->kind};
    for (int i = 0; i < ABOUT_COUNT; i++)
        snprintf(happening.about[i], sizeof happening.about[i], "%s", about[i]);
    if (!event->unseen)
        app_sound(app, &happening);
}

void sounds_of_turn(App *app, const Content *content, const EventList *events)
{
    if (!app->settings.sounds || timeline_wanted(events))
        return;
    for (int i = 0; i < events->count; i++)
        sound_event(app, content, &events->items[i], 0);
}

void sounds_of_timeline(App *app, const Content *content, const Timeline *timeline, Range moments)
{
    int from = max_int(moments.low, min_int(moments.high, timeline->duration) - STILL_FRESH_MS);
    for (int i = 0; app->settings.sounds && i < timeline->count; i++) {
        const TimedEvent *entry = &timeline->entries[i];
        if (entry->at >= from && entry->at <= moments.high)
            sound_event(app, content, &entry->event, entry->show.effect);
    }
}
