#include "content/kinds/terrain.h"

#include "content/reader/schema.h"

static const Key force_keys[] = {
    {KEY(Force, text, "text", VALUE_TEXT)},
    {KEY(Force, color, "color", VALUE_COLOR), .fallback = 0xffffff},
    {KEY(Force, token, "token", VALUE_NAME), .names = element_names},
    {KEY(Force, range, "range", VALUE_NUMBER), .min = 1, .max = FORCE_MAX_REACH, .fallback = 7},
    {KEY(Force, splash, "splash", VALUE_NUMBER), .max = 3},
    {0},
};

static const Key sending_args[] = {
    {KEY(Sending, force, "force", VALUE_REF), .flags = IS_BARE, .kind = KIND_FORCE},
    {KEY(Sending, within, "within", VALUE_NUMBER), .max = FORCE_MAX_REACH, .fallback = 1},
    {0},
};

static const Key change_keys[] = {
    {KEY(Change, text, "text", VALUE_TEXT), .flags = IS_REQUIRED},
    {KEY(Change, by, "by", VALUE_REF), .kind = KIND_FORCE},
    {KEY(Change, on, "on", VALUE_REF), .flags = IS_REQUIRED | IS_LISTED, .kind = KIND_TILE},
    {KEY(Change, into, "into", VALUE_REF), .flags = IS_REQUIRED, .kind = KIND_TILE},
    {KEY(Change, thrown, "thrown", VALUE_FLAG)},
    {KEY(Change, runs, "runs", VALUE_NUMBER), .max = CHANGE_MAX_RUN},
    {KEY(Change, conducts, "conducts", VALUE_FLAG)},
    {KEY(Change, gives, "gives", VALUE_NAME), .names = element_names},
    {KEY(Change, heard, "heard", VALUE_NUMBER), .max = CHANGE_MAX_RUN},
    {KEY(Change, sends, "sends", VALUE_ARGS), .args = sending_args, .size = sizeof(Sending)},
    {0},
};

Id force_thrown(const Content *content, Element token)
{
    Id found = 0;
    FOR_EACH_ID (id, content, KIND_FORCE) {
        if (token != ELEMENT_NONE && force_of(content, id)->token == (int)token)
            found = id;
    }
    return found;
}

static void check_change(Reader *reader, void *block)
{
    const Change *change = block;
    if (tile_of(reader_content(reader), change->into)->code == CODE_DOOR)
        reader_fault(reader, "a floor has only one door; change this into another tile");
    if (change->by && change->gives)
        reader_fault(reader, "only a touch gives a token; remove 'by' or 'gives'");
}

/* Where two changes answer to one force on one tile, the later has it, so that a mod's wins. */
static void index_changes(Reader *reader, Content *content)
{
    (void)reader;
    FOR_EACH_ID (id, content, KIND_CHANGE) {
        const Change *change = change_of(content, id);
        Force *force = (Force *)block_at(content, KIND_FORCE, change->by);
        FOR_EACH (tile, change->on) {
            int code = tile_of(content, *tile)->code;
            force->changes[true][code] = id;
            if (!change->thrown)
                force->changes[false][code] = id;
        }
    }
}

const KindSpec force_kind = {
    .name = "force", .part = PART_RULES, .size = sizeof(Force), .keys = force_keys};

const KindSpec change_kind = {.name = "change",
                              .part = PART_RULES,
                              .size = sizeof(Change),
                              .keys = change_keys,
                              .check = check_change,
                              .check_all = index_changes};
