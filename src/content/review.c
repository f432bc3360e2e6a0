#include "content/review.h"

#include "base/geometry.h"
#include "content/kinds/creature.h"
#include "content/kinds/floor.h"
#include "content/kinds/phrases.h"
#include "content/kinds/sprite.h"
#include "content/reader/reader.h"

/* The room that the stage has at 80x24. */
typedef struct {
    Pos cells, pixels;
} Room;

static const Room wizard_room = {{7, 5}, {10, 16}}, familiar_room = {{4, 2}, {9, 7}},
                  enemy_room = {{26, 9}, {26, 18}};
enum { PACK_COLUMNS = 48 };

static void review_aim(Reader *reader, const Ability *ability)
{
    bool is_hostile = aim_is_hostile(ability->aim);
    FOR_EACH (verb, ability->verbs) {
        bool helps = verb->kind == VERB_HEAL || verb->kind == VERB_REVIVE ||
                     verb->kind == VERB_CURE || verb->kind == VERB_GRANT;
        if (verb->to == TO_TARGET && (is_hostile ? helps : verb->kind == VERB_DAMAGE))
            reader_fault(reader,
                         "'%s' would reach %s; add 'target: %s', or end that line with 'to %s'",
                         verb_phrases[verb->kind].name, is_hostile ? "a foe" : "a friend",
                         is_hostile ? "ally" : "enemy", is_hostile ? "self" : "enemies");
    }
}

static void review_fit(Reader *reader, Kind kind, const Block *block, Pos size, Pos room)
{
    if (size.x <= room.x && size.y <= room.y)
        return;
    if (block->source->layer)
        reader_point_at(reader, block, block->line);
    reader_fault(reader, "%s '%s' is %dx%d, too big for the stage; keep it within %dx%d",
                 kind_name(kind), block->id, size.x, size.y, room.x, room.y);
}

static void review_size(Reader *reader, Id id, Room room)
{
    const Sprite *sprite = sprite_of(reader->content, id);
    review_fit(reader, KIND_SPRITE, &sprite->block, (Pos){sprite->art.width, sprite->art.height},
               room.cells);
    const Pixels *pixels = sprite_pixels(reader->content, id);
    if (pixels)
        review_fit(reader, KIND_PIXELS, &pixels->block, (Pos){pixels->width, pixels->height},
                   room.pixels);
}

static int widest_look(const Content *content, Id sprite)
{
    const Pixels *pixels = sprite_pixels(content, sprite);
    return max_int(sprite_of(content, sprite)->art.width, pixels ? pixels->width : 0);
}

static bool is_on_a_floor(const Content *content, const Pack *pack)
{
    FOR_EACH_ID (id, content, KIND_FLOOR) {
        int number = floor_of(content, id)->number;
        if (pack->roles && range_holds(pack->floors, number))
            return true;
    }
    return false;
}

static void review_pack(Reader *reader, const Pack *pack)
{
    const Content *content = reader->content;
    if (!pack->block.is_named && !is_on_a_floor(content, pack))
        reader_fault(reader,
                     "pack '%s' is on no floor; give it 'roles' and 'floors' that exist, or name "
                     "it in a scene",
                     pack->block.id);
    int columns = 0;
    FOR_EACH (member, pack->members)
        columns += widest_look(content, enemy_of(content, *member)->creature.sprite);
    if (columns > PACK_COLUMNS)
        reader_fault(reader, "this pack's sprites are %d columns wide in all; keep them within %d",
                     columns, PACK_COLUMNS);
}

/* For the kinds that are met only through another block: how to put one in the game. */
static const char *const ways_in[KIND_COUNT] = {
    [KIND_SPELL] = "list it in a tome, or make it basic or a weld",
    [KIND_MOVE] = "give it to an enemy or a familiar",
    [KIND_ENEMY] = "list it in a pack",
    [KIND_FAMILIAR] = "call it with a spell",
    [KIND_SCENE] = "put it on a floor, or after another scene",
    [KIND_ZONE] = "give it a floor",
    [KIND_PIECE] = "list it in a zone",
    [KIND_STALKER] = "put it on a floor",
};

static void review_block(Reader *reader, Kind kind, Id id)
{
    const Content *content = reader->content;
    const Block *block = block_at(content, kind, id);
    bool is_met = block->is_named;
    switch (kind) {
    case KIND_SPELL:
        is_met |= spell_of(content, id)->basic || spell_of(content, id)->weld.count;
        review_aim(reader, &spell_of(content, id)->ability);
        break;
    case KIND_MOVE:
        review_aim(reader, &move_of(content, id)->ability);
        break;
    case KIND_ITEM:
        review_aim(reader, &item_of(content, id)->ability);
        break;
    case KIND_FAMILIAR:
        review_size(reader, familiar_of(content, id)->sprite, familiar_room);
        break;
    case KIND_WIZARD:
        review_size(reader, wizard_of(content, id)->creature.sprite, wizard_room);
        break;
    case KIND_ENEMY:
        review_size(reader, enemy_of(content, id)->creature.sprite, enemy_room);
        break;
    case KIND_PACK:
        review_pack(reader, pack_of(content, id));
        break;
    default:
        break;
    }
    reader_point_at(reader, block, block->line);
    bool is_theirs = !content->mod.count || block->source->layer;
    if (ways_in[kind] && !is_met && !block->replaced && is_theirs)
        reader_fault(reader, "no run can meet %s '%s'; %s", kind_name(kind), block->id,
                     ways_in[kind]);
}

/* A mod's new picture for a built-in fighter is the mod's to answer for. */
static bool is_modded(const Content *content, Kind kind, Id id)
{
    Id sprite = kind == KIND_WIZARD     ? wizard_of(content, id)->creature.sprite
                : kind == KIND_ENEMY    ? enemy_of(content, id)->creature.sprite
                : kind == KIND_FAMILIAR ? familiar_of(content, id)->sprite
                                        : 0;
    const Pixels *pixels = sprite_pixels(content, sprite);
    return block_at(content, kind, id)->source->layer || (pixels && pixels->block.source->layer) ||
           (sprite && block_at(content, KIND_SPRITE, sprite)->source->layer);
}

void content_review(Content *content, Buffer *faults)
{
    Reader *reader = content->reader;
    reader->faults = faults;
    for (Kind kind = 1; kind < KIND_COUNT; kind++) {
        FOR_EACH_ID (id, content, kind) {
            const Block *block = block_at(content, kind, id);
            reader_point_at(reader, block, block->line);
            if (!content->mod.count || is_modded(content, kind, id))
                review_block(reader, kind, id);
        }
    }
    reader->faults = NULL;
}
