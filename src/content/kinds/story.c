#include "content/kinds/story.h"

#include "content/kinds/creature.h"
#include "content/kinds/floor.h"
#include "content/kinds/phrases.h"

static const Key start_keys[] = {
    {NAME_KEY(Start)},
    {KEY(Start, text, "text", VALUE_TEXT)},
    {KEY(Start, floor, "floor", VALUE_NUMBER), .max = MAX_LEVEL, .fallback = -1},
    {KEY(Start, at, "at", VALUE_REF), .kind = KIND_FLOOR},
    {KEY(Start, level, "level", VALUE_NUMBER), .min = 1, .max = MAX_LEVEL},
    {GIFT_KEY_ROW(Start, gifts, "give"), .flags = IS_REPEATED},
    {KEY(Start, ranked, "ranked", VALUE_FLAG)},
    {0},
};

#define PERCENT(member, name) \
    KEY(Difficulty, member, name, VALUE_NUMBER), .min = 1, .max = 500, .fallback = 100

static const Key difficulty_keys[] = {
    {NAME_KEY(Difficulty)},
    {KEY(Difficulty, text, "text", VALUE_TEXT)},
    {PERCENT(enemy_life, "enemy-life")},
    {PERCENT(enemy_magic, "enemy-magic")},
    {PERCENT(stalker_harm, "stalker-harm")},
    {PERCENT(score, "score")},
    {GIFT_KEY_ROW(Difficulty, gifts, "give"), .flags = IS_REPEATED},
    {KEY(Difficulty, restarts, "restarts", VALUE_FLAG)},
    {0},
};

static const Key message_keys[] = {
    {KEY(Message, text, "text", VALUE_TEXT)},
    {KEY(Message, hint, "hint", VALUE_TEXT)},
    {KEY(Message, spoken, "spoken", VALUE_TEXT)},
    {KEY(Message, color, "color", VALUE_COLOR), .fallback = 0xd0d0d0},
    {0},
};

static void check_start(Reader *reader, void *block)
{
    Start *start = block;
    const Content *content = reader_content(reader);
    if (!start->at)
        start->at = floor_numbered(content, start->floor);
    if (!start->at && start->floor < 0)
        reader_fault(reader, "start '%s' has no 'floor' or 'at'; add one of those lines",
                     start->block.id);
    else if (!start->at)
        reader_fault(reader, "there is no floor numbered %d; add one or start elsewhere",
                     start->floor);
    start->floor = floor_of(content, start->at)->number;
    if (!start->level)
        start->level = max_int(1, start->floor);
}

const KindSpec start_kind = {"start", PART_RULES, sizeof(Start), start_keys, check_start, NULL};
const KindSpec difficulty_kind = {"difficulty",    PART_RULES, sizeof(Difficulty),
                                  difficulty_keys, NULL,       NULL};
const KindSpec message_kind = {"message", PART_ART, sizeof(Message), message_keys, NULL, NULL};
