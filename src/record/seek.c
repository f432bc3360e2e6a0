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

/* The turns that a place covers. */
static bool find_place(const Recording *recording, const char *place, Measure *measure,
                       Range *turns, Error *error)
{
    int wanted, reached = 0, found = 0;
    if (!read_place(place, measure, &wanted))
        return FAIL(error, STATUS_USAGE, "Type turn, battle, floor or step, and a number.");
    *turns = (Range){-1, -1};
    for (int turn = 0; turn < recording->count; turn++) {
        const TurnMark *mark = &recording->marks[turn];
        reached = *measure == BY_TURN     ? mark->world_turn
                  : *measure == BY_BATTLE ? reached + starts_battle(recording->marks, turn)
                  : *measure == BY_FLOOR  ? floor_of(recording->content, mark->floor)->number
                                          : turn;
        if (turns->low < 0 && reached >= wanted) {
            turns->low = turn;
            found = reached;
        } else if (turns->low >= 0 &&
                   (reached > found || (*measure == BY_BATTLE && mark[-1].phase != PHASE_BATTLE))) {
            break;
        }
        turns->high = turn;
    }
    if (turns->low >= 0)
        return true;
    if (*measure == BY_BATTLE && !reached)
        return FAIL(error, STATUS_USAGE, "This run has no battles.");
    return FAIL(error, STATUS_USAGE, "This run goes no further than %s %d.",
                measure_names[*measure], reached);
}

bool seek_place(const Recording *recording, const char *place, int *turn, Error *error)
{
    Measure measure;
    Range turns;
    if (!find_place(recording, place, &measure, &turns, error))
        return false;
    *turn = turns.low;
    return true;
}

bool seek_range(const Recording *recording, const char *from, const char *to, Range *turns,
                Error *error)
{
    Measure measure = BY_STEP, ignored;
    Range first = {0, 0}, last = {0, recording->count - 1};
    if (from && !find_place(recording, from, &measure, &first, error))
        return FAIL(error, STATUS_USAGE, "--from %.40s: %s", from, error->message);
    if (to && !find_place(recording, to, &ignored, &last, error))
        return FAIL(error, STATUS_USAGE, "--to %.40s: %s", to, error->message);
    /* A battle is seen to begin. */
    *turns = (Range){max_int(0, first.low - (measure == BY_BATTLE)), last.high};
    return first.low <= last.high ||
           FAIL(error, STATUS_USAGE, "%.40s comes after %.40s; swap them", from, to);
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
