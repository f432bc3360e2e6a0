#include "content/kinds/scene.h"

#include "content/kinds/phrases.h"

#include <string.h>

static const Key option_keys[] = {
    {KEY(SceneOption, name, "name", VALUE_TEXT)},
    {KEY(SceneOption, text, "text", VALUE_TEXT)},
    {KEY(SceneOption, told, "told", VALUE_TEXT)},
    {GIFT_KEY_ROW(SceneOption, needs, "need"), .flags = IS_REPEATED},
    {GIFT_KEY_ROW(SceneOption, costs, "cost"), .flags = IS_REPEATED},
    {GIFT_KEY_ROW(SceneOption, gifts, "give"), .flags = IS_REPEATED},
    {GIFT_KEY_ROW(SceneOption, ware, "offer"), .fallback = GIFT_GO_ON},
    {KEY(SceneOption, priced, "priced", VALUE_FLAG)},
    {KEY(SceneOption, stays, "stays", VALUE_FLAG)},
    {KEY(SceneOption, waits, "waits", VALUE_FLAG)},
    {KEY(SceneOption, pack, "pack", VALUE_REF), .kind = KIND_PACK},
    {KEY(SceneOption, then, "then", VALUE_REF), .kind = KIND_SCENE},
    {0},
};

static const char *const shorthand_names[] = {"talk", "fight", "reward", "shop", "ending", NULL};

static const Key scene_keys[] = {
    {NAME_KEY(Scene)},
    {KEY(Scene, glyph, "glyph", VALUE_GLYPH), .flags = IS_COSMETIC, .fallback = 'p'},
    {SIGNS_KEY(Scene)},
    {KEY(Scene, color, "color", VALUE_COLOR), .fallback = 0xffe0a0},
    {KEY(Scene, sprite, "sprite", VALUE_REF), .kind = KIND_SPRITE},
    {KEY(Scene, says, "say", VALUE_TEXT), .flags = IS_REPEATED},
    {KEY(Scene, options, "options", VALUE_REF), .flags = IS_LISTED, .kind = KIND_OPTION},
    {KEY(Scene, leave, "leave", VALUE_REF), .kind = KIND_OPTION},
    {KEY(Scene, shorthand.kind, "kind", VALUE_NAME), .names = shorthand_names},
    {KEY(Scene, shorthand.tomes, "tomes", VALUE_NUMBER), .max = SHOP_MAX_STOCK},
    {KEY(Scene, shorthand.charms, "charms", VALUE_NUMBER), .max = SHOP_MAX_STOCK},
    {KEY(Scene, shorthand.items, "items", VALUE_NUMBER), .max = SHOP_MAX_STOCK},
    {KEY(Scene, pack, "pack", VALUE_REF), .kind = KIND_PACK},
    {KEY(Scene, bout, "bout", VALUE_FLAG)},
    {GIFT_KEY_ROW(Scene, gifts, "give"), .flags = IS_REPEATED},
    {KEY(Scene, then, "then", VALUE_REF), .kind = KIND_SCENE},
    {KEY(Scene, later, "later", VALUE_REF), .kind = KIND_SCENE},
    {KEY(Scene, vanishes, "vanishes", VALUE_FLAG)},
    {KEY(Scene, one_of, "one-of", VALUE_REF), .kind = KIND_POOL},
    {KEY(Scene, music, "music", VALUE_REF), .kind = KIND_TRACK},
    {0},
};

bool scene_keeps_stock(const Content *content, const Scene *scene)
{
    FOR_EACH (option, scene->options) {
        if (option_of(content, *option)->stays)
            return true;
    }
    return false;
}

typedef struct {
    Content *content;
    Id options[3 * SHOP_MAX_STOCK + 1];
    int count;
} Expansion;

static void add_option(Expansion *expansion, const char *id, int times)
{
    for (int i = 0; i < times; i++)
        expansion->options[expansion->count++] = content_find(expansion->content, KIND_OPTION, id);
}

/* Puts the options that the scene's `kind` stands for before its own. */
static void expand_shorthand(Content *content, Scene *scene)
{
    Expansion expansion = {.content = content};
    const char *leave = scene->options.count ? "walk-on" : "";
    switch (scene->shorthand.kind) {
    case SCENE_FIGHT:
        add_option(&expansion, scene->bout ? "bout" : "fight", 1);
        leave = "not-yet";
        break;
    case SCENE_REWARD:
        add_option(&expansion, "reward", 1);
        leave = "take-nothing";
        break;
    case SCENE_SHOP:
        add_option(&expansion, "buy-charm", scene->shorthand.charms);
        add_option(&expansion, "buy-tome", scene->shorthand.tomes);
        add_option(&expansion, "buy-item", scene->shorthand.items);
        add_option(&expansion, "meal", 1);
        leave = "leave-shop";
        break;
    default:
        add_option(&expansion, "go-on", !scene->options.count);
    }
    scene->wins = scene->shorthand.kind == SCENE_ENDING;
    if (!scene->leave)
        scene->leave = content_find(content, KIND_OPTION, leave);
    Id *all = arena_new(&content->arena, (expansion.count + scene->options.count) * sizeof *all);
    memcpy(all, expansion.options, expansion.count * sizeof *all);
    FOR_EACH (own, scene->options)
        all[expansion.count++] = *own;
    scene->options = (IdList){expansion.count, all};
}

static void check_fights(Reader *reader, const Scene *scene)
{
    bool uses_pack = false;
    FOR_EACH (id, scene->options) {
        const SceneOption *option = option_of(reader_content(reader), *id);
        uses_pack |= option->ware.kind == GIFT_FIGHT && !option->pack;
    }
    if (uses_pack != (scene->pack != 0))
        reader_fault(reader, "'kind: fight' and 'pack' go together; give both or neither");
}

static void check_scene(Reader *reader, void *block)
{
    Scene *scene = block;
    Content *content = reader_content(reader);
    expand_shorthand(content, scene);
    check_fights(reader, scene);
    signs_check(reader, &scene->signs, (char[]){(char)scene->glyph, '\0'});
    if (scene->shorthand.tomes + scene->shorthand.charms + scene->shorthand.items > SHOP_MAX_STOCK)
        reader_fault(reader, "a shop stocks at most %d things; lower the counts", SHOP_MAX_STOCK);
    else if (scene->options.count > CHOICE_MAX_OFFERS)
        reader_fault(reader, "a scene has at most %d options; remove some", CHOICE_MAX_OFFERS);
    const SceneOption *leave = option_of(content, scene->leave);
    if (leave->needs.count || leave->stays || leave->ware.kind != GIFT_GO_ON)
        reader_fault(reader,
                     "a party can always leave, so '%s' cannot have 'need', 'offer' or "
                     "'stays'; list it in 'options' instead",
                     leave->block.id);
    int steps = 0;
    for (Id next = scene->then; next; next = scene_of(content, next)->then) {
        if (++steps > content->tables[KIND_SCENE].count) {
            reader_fault(reader, "'then' goes in a circle; end the chain");
            break;
        }
    }
}

/* The rules open these at doors. */
static void note_door_scenes(Reader *reader, Content *content)
{
    (void)reader;
    block_at(content, KIND_SCENE, content_find(content, KIND_SCENE, "level"))->is_named = true;
    block_at(content, KIND_SCENE, content_find(content, KIND_SCENE, "fork"))->is_named = true;
}

static void check_option(Reader *reader, void *block)
{
    const SceneOption *option = block;
    if (option->pack && option->ware.kind != GIFT_FIGHT)
        reader_fault(reader, "'pack' is for a fight; add 'offer: fight'");
    if (option->ware.kind == GIFT_FIGHT && (option->stays || option->waits))
        reader_fault(reader, "a fight that is won passes its scene; remove 'stays' and 'waits'");
    if (!*option->name && option->ware.kind <= GIFT_FIGHT)
        reader_fault(reader, "option '%s' has no 'name'; add that line", option->block.id);
}

const KindSpec option_kind = {"option",    PART_RULES,   sizeof(SceneOption),
                              option_keys, check_option, NULL};
const KindSpec scene_kind = {"scene",    PART_RULES,  sizeof(Scene),
                             scene_keys, check_scene, note_door_scenes};
