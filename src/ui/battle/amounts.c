#include "ui/battle/amounts.h"

#include "view/words.h"

Numeral numeral_of(const Content *content, const Event *event)
{
    Numeral numeral = {event->target, .amount = -event->amount};
    if (event->kind == EVENT_DAMAGED)
        numeral.color = event->detail ? element_color((Element)event->detail) : THEME_BAD;
    else if (event->kind == EVENT_SUFFERED)
        numeral.color = status_of(content, event->subject)->color;
    else if (event->kind == EVENT_HEALED)
        numeral = (Numeral){event->target, event->amount, .color = THEME_GOOD};
    else
        numeral.amount = 0;
    return numeral;
}

void list_numerals(const Frame *frame, Stage *stage)
{
    int ranks[UNIT_COUNT] = {0}, latest[UNIT_COUNT] = {0};
    for (int i = 0; i < frame->timeline->count; i++) {
        const TimedEvent *entry = &frame->timeline->entries[i];
        Numeral numeral = numeral_of(frame->content, &entry->event);
        if (!numeral.amount || numeral.figure == NO_UNIT)
            continue;
        int unit = numeral.figure;
        numeral.rank = entry->at - latest[unit] < NUMERAL_MS ? ranks[unit] : 0;
        numeral.age_ms = frame->time - entry->at;
        ranks[unit] = numeral.rank + 1;
        latest[unit] = entry->at;
        if (numeral.age_ms >= 0 && numeral.age_ms < NUMERAL_MS &&
            stage->numeral_count < STAGE_MAX_NUMERALS)
            stage->numerals[stage->numeral_count++] = numeral;
    }
}
