#include "record/seek.h"

#include "content/kinds/floor.h"

#include <string.h>
#include <strings.h>

typedef enum { BY_TURN, BY_BATTLE, BY_FLOOR, BY_STEP, MEASURE_COUNT } Measure;
static const char *const measure_names[MEASURE_COUNT] = {"turn", "battle", "floor", "step"};

static bool starts_battle(const TurnMark *marks, int turn)
{
    return marks[turn].phase == PHASE_BATTLE && (!turn || marks[turn - 1].phase != PHASE_BATTLE);
}

static bool read_place(const char *place, Measure *measure, int *number)
{
    Pattern *pattern = pattern_new("\\s*([a-z]*)\\s*([0-9]{1,9})\\s*\\z");
    bool matched = pattern_match(pattern, place, strlen(place));
    Span word = pattern_group(pattern, 1);
    *number = pattern_int(pattern, 2);
    pattern_free(pattern);
    for (*measure = 0; matched && *measure < MEASURE_COUNT; ++*measure) {
        if (strncasecmp(word.start, measure_names[*measure], word.length) == 0)
            return true;
    }
    return false;
}

bool seek_place(const Recording *recording, const char *place, int *turn, Error *error)
{
    Measure measure;
    int wanted, reached = 0;
    if (!read_place(place, &measure, &wanted))
        return FAIL(error, STATUS_USAGE, "Type turn, battle, floor or step, and a number.");
    for (*turn = 0; *turn < recording->count; ++*turn) {
        const TurnMark *mark = &recording->marks[*turn];
        reached = measure == BY_TURN     ? mark->world_turn
                  : measure == BY_BATTLE ? reached + starts_battle(recording->marks, *turn)
                  : measure == BY_FLOOR  ? floor_of(recording->content, mark->floor)->number
                                         : *turn;
        if (reached >= wanted)
            return true;
    }
    if (measure == BY_BATTLE && !reached)
        return FAIL(error, STATUS_USAGE, "This run has no battles.");
    return FAIL(error, STATUS_USAGE, "This run goes no further than %s %d.", measure_names[measure],
                reached);
}

int seek_landmark(const Recording *recording, int from, bool forward)
{
    const TurnMark *marks = recording->marks;
    int step = forward ? 1 : -1, turn = from + step;
    while (turn > 0 && turn < recording->count && !starts_battle(marks, turn) &&
           marks[turn].floor == marks[turn - 1].floor)
        turn += step;
    return clamp_int(turn, 0, recording->count - 1);
}
