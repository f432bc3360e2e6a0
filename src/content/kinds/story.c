#include "content/kinds/story.h"

#include "content/kinds/creature.h"
#include "content/kinds/floor.h"
#include "content/kinds/phrases.h"

static const Key gold_args[] = {
    {KEY(Gift, amount, "amount", VALUE_NUMBER), .flags = IS_BARE, .min = 1, .max = 9999}, {0}};
static const Key luck_args[] = {
    {KEY(Gift, amount, "count", VALUE_NUMBER), .flags = IS_BARE, .min = 1, .max = 99}, {0}};
static const Key item_args[] = {
    {KEY(Gift, subject, "item", VALUE_REF), .flags = IS_BARE, .kind = KIND_ITEM}, {0}};
static const Key charm_args[] = {
    {KEY(Gift, subject, "charm", VALUE_REF), .flags = IS_BARE, .kind = KIND_CHARM}, {0}};

static const Phrase gift_phrases[GIFT_COUNT + 1] = {
    [GIFT_GOLD] = {"gold", gold_args},    [GIFT_ITEM] = {"item", item_args},
    [GIFT_CHARM] = {"charm", charm_args}, [GIFT_REST] = {"rest", NULL},
    [GIFT_KEY] = {"key", NULL},           [GIFT_LUCK] = {"rewards", luck_args},
};

#define GIFTS_KEY(Type)                                                                    \
    KEY(Type, gifts, "give", VALUE_PHRASE), .flags = IS_REPEATED, .phrases = gift_phrases, \
                                            .size = sizeof(Gift)

static const char *const scene_kinds[] = {"talk", "fight", "reward", "shop", "ending", NULL};

static const Key scene_keys[] = {
    {NAME_KEY(Scene)},
    {KEY(Scene, glyph, "glyph", VALUE_GLYPH), .flags = IS_COSMETIC, .fallback = 'p'},
    {KEY(Scene, color, "color", VALUE_COLOR), .fallback = 0xffe0a0},
    {KEY(Scene, sprite, "sprite", VALUE_REF), .kind = KIND_SPRITE},
    {KEY(Scene, says, "say", VALUE_TEXT), .flags = IS_REPEATED},
    {KEY(Scene, kind, "kind", VALUE_NAME), .names = scene_kinds},
    {KEY(Scene, pack, "pack", VALUE_REF), .kind = KIND_PACK},
    {KEY(Scene, bout, "bout", VALUE_FLAG)},
    {KEY(Scene, tomes, "tomes", VALUE_NUMBER), .max = SHOP_MAX_STOCK},
    {KEY(Scene, charms, "charms", VALUE_NUMBER), .max = SHOP_MAX_STOCK},
    {KEY(Scene, items, "items", VALUE_NUMBER), .max = SHOP_MAX_STOCK},
    {GIFTS_KEY(Scene)},
    {KEY(Scene, then, "then", VALUE_REF), .kind = KIND_SCENE},
    {KEY(Scene, later, "later", VALUE_REF), .kind = KIND_SCENE},
    {KEY(Scene, vanishes, "vanishes", VALUE_FLAG)},
    {KEY(Scene, music, "music", VALUE_REF), .kind = KIND_TRACK},
    {0},
};

static const Key start_keys[] = {
    {NAME_KEY(Start)},
    {KEY(Start, text, "text", VALUE_TEXT)},
    {KEY(Start, floor, "floor", VALUE_NUMBER), .flags = IS_REQUIRED, .max = MAX_LEVEL},
    {GIFTS_KEY(Start)},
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
    {KEY(Difficulty, restarts, "restarts", VALUE_FLAG)},
    {0},
};

static const Key message_keys[] = {
    {KEY(Message, text, "text", VALUE_TEXT)},
    {KEY(Message, hint, "hint", VALUE_TEXT)},
    {KEY(Message, color, "color", VALUE_COLOR), .fallback = 0xd0d0d0},
    {0},
};

static void check_scene(Reader *reader, void *block)
{
    const Scene *scene = block;
    const Content *content = reader_content(reader);
    if ((scene->kind == SCENE_FIGHT) != (scene->pack != 0))
        reader_fault(reader, "'kind: fight' and 'pack' go together; give both or neither");
    if (scene->tomes + scene->charms + scene->items > SHOP_MAX_STOCK)
        reader_fault(reader, "a shop stocks at most %d things; lower the counts", SHOP_MAX_STOCK);
    int steps = 0;
    for (Id next = scene->then; next; next = scene_of(content, next)->then) {
        if (++steps > content->tables[KIND_SCENE].count) {
            reader_fault(reader, "'then' goes in a circle; end the chain");
            break;
        }
    }
}

static void check_start(Reader *reader, void *block)
{
    const Start *start = block;
    if (!floor_numbered(reader_content(reader), start->floor))
        reader_fault(reader, "there is no floor numbered %d; add one or start elsewhere",
                     start->floor);
}

const KindSpec scene_kind = {"scene", PART_RULES, sizeof(Scene), scene_keys, check_scene, NULL};
const KindSpec start_kind = {"start", PART_RULES, sizeof(Start), start_keys, check_start, NULL};
const KindSpec difficulty_kind = {"difficulty",    PART_RULES, sizeof(Difficulty),
                                  difficulty_keys, NULL,       NULL};
const KindSpec message_kind = {"message", PART_ART, sizeof(Message), message_keys, NULL, NULL};
