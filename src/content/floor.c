#include "content/floor.h"

#include "content/schema.h"

static const Key keys[] = {
    {KEY(Floor, number, "number", VALUE_NUMBER), .flags = IS_REQUIRED, .max = 99},
    {KEY(Floor, zone, "zone", VALUE_REF), .flags = IS_REQUIRED, .kind = KIND_ZONE},
    {KEY(Floor, text, "text", VALUE_TEXT)},
    {KEY(Floor, threat, "threat", VALUE_NUMBER), .min = 1, .max = 500, .fallback = 100},
    {KEY(Floor, gate, "gate", VALUE_REF), .kind = KIND_SCENE},
    {0},
};

Id floor_numbered(const Content *content, int number)
{
    FOR_EACH_ID (id, content, KIND_FLOOR) {
        if (floor_of(content, id)->number == number)
            return id;
    }
    return 0;
}

const KindSpec floor_kind = {
    .name = "floor", .part = PART_RULES, .size = sizeof(Floor), .keys = keys};
