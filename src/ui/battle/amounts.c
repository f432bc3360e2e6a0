#include "ui/battle/amounts.h"

#include "view/words.h"

enum { COUNTING_MS = 400, MOST = INT32_MAX / 2 };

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

/* Blows that come close together count up in one number, and so does healing. */
void list_numerals(const Frame *frame, Stage *stage)
{
    Numeral totals[UNIT_COUNT][2] = {0};
    for (int i = 0; i < frame->timeline->count; i++) {
        const TimedEvent *entry = &frame->timeline->entries[i];
        Numeral numeral = numeral_of(frame->content, &entry->event);
        numeral.age_ms = frame->time - entry->at;
        if (!numeral.amount || numeral.figure == NO_UNIT || numeral.age_ms < 0)
            continue;
        Numeral *total = &totals[numeral.figure][numeral.amount > 0];
        if (total->age_ms - numeral.age_ms < COUNTING_MS)
            numeral.amount =
                clamp_int(numeral.amount, -MOST, MOST) + clamp_int(total->amount, -MOST, MOST);
        *total = numeral;
    }
    for (int unit = 0; unit < UNIT_COUNT; unit++) {
        for (int i = 0, shown = 0; i < 2; i++) {
            Numeral numeral = totals[unit][i];
            numeral.rank = shown;
            if (numeral.amount && numeral.age_ms < NUMERAL_MS) {
                stage->numerals[stage->numeral_count++] = numeral;
                shown++;
            }
        }
    }
}
