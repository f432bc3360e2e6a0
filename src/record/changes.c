#include "record/changes.h"

#include "game/road.h"
#include "record/json.h"

#include <stdlib.h>

/* Writes a fact, and notes where it is if it belongs to the state or to a part of it. */
static void outline_fact(const Facts *facts, const Fact *fact)
{
    Outline *outline = facts->context;
    size_t start = outline->text.length;
    observe_fact(facts, fact);
    if (facts->depth > 1)
        return;
    bool ends = fact->type == FACT_LIST_END || fact->type == FACT_GROUP_END;
    if (!ends)
        *LIST_ADD(outline) =
            (OutlineMember){fact->key, start + (outline->text.bytes[start] == ','), .size = -1};
    if (facts->depth == 0 && !ends)
        outline->part = outline->count - 1;
    int index = facts->depth ? outline->count - 1 : outline->part;
    outline->items[index].end = outline->text.length;
    if (facts->depth == 0 && ends)
        outline->items[index].size = outline->count - 1 - index;
}

/* The members of one object. */
typedef struct {
    const char *text;
    const OutlineMember *first, *end;
} Object;

static const OutlineMember *next_member(const OutlineMember *member)
{
    return member + 1 + max_int(member->size, 0);
}

static Object object_inside(Object outer, const OutlineMember *part)
{
    return (Object){outer.text, part + 1, next_member(part)};
}

/* Members keep their order, so the search starts from where the last one was found. */
static const OutlineMember *find(Object object, const OutlineMember *from, const char *key)
{
    if (from < object.end && from->key == key)
        return from;
    for (const OutlineMember *member = object.first; member < object.end;
         member = next_member(member)) {
        if (strcmp(member->key, key) == 0)
            return member;
    }
    return NULL;
}

static void write_difference(Buffer *out, Object was, Object now)
{
    const OutlineMember *likely = was.first;
    for (const OutlineMember *member = now.first; member < now.end; member = next_member(member)) {
        const OutlineMember *old = find(was, likely, member->key);
        size_t length = member->end - member->start;
        likely = old ? next_member(old) : likely;
        if (old && old->end - old->start == length &&
            memcmp(was.text + old->start, now.text + member->start, length) == 0)
            continue;
        if (old && member->size >= 0) {
            json_open(out, member->key, '{');
            write_difference(out, object_inside(was, old), object_inside(now, member));
            json_close(out, '}');
        } else {
            json_key(out, NULL);
            buffer_add_bytes(out, now.text + member->start, length);
        }
    }
    likely = now.first;
    for (const OutlineMember *old = was.first; old < was.end; old = next_member(old)) {
        const OutlineMember *member = find(now, likely, old->key);
        likely = member ? next_member(member) : likely;
        if (!member)
            json_text(out, old->key, NULL);
    }
}

static Object whole(const Outline *outline)
{
    return (Object){outline->text.bytes, outline->items,
                    outline->count ? outline->items + outline->count : outline->items};
}

static void track(Tracked *tracked, const Facts *facts, void (*subject)(Facts *facts), bool in_full)
{
    const Outline *was = &tracked->outlines[tracked->latest];
    Outline *now = &tracked->outlines[tracked->latest ^= 1];
    now->count = 0;
    buffer_truncate(&now->text, 0);
    Facts outlined = facts_as_json(&now->text, facts->game, facts->content);
    outlined.sink = outline_fact;
    outlined.skips_previews = !in_full;
    subject(&outlined);
    Buffer *out = facts->context;
    if (in_full) {
        json_key(out, NULL);
        buffer_add_bytes(out, now->text.bytes, now->text.length);
    } else {
        write_difference(out, whole(was), whole(now));
    }
}

static bool party_has_changed(Changes *changes, const Game *game)
{
    PartySource source = {.party = game->party, .way = road_latest(game), .phase = game->phase};
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++) {
        source.life[wizard] = game_life(game, wizard);
        source.mana[wizard] = game_mana(game, wizard);
    }
    /* Padding could only make it look changed, which is harmless. */
    bool has_changed = memcmp((char *)&source, (char *)&changes->party_source, sizeof source) != 0;
    changes->party_source = source;
    return has_changed;
}

static bool ground_has_changed(GroundSource *source, const Game *game)
{
    const World *world = &game->world;
    uint64_t stamp = game->phase == PHASE_MAP ? world->derived.tiles_stamp : 0;
    size_t patches = patches_size(&world->patches),
           seen = world->map.height * sizeof world->seen.rows[0];
    if (stamp && stamp == source->tiles_stamp && memcmp(&source->seen, &world->seen, seen) == 0 &&
        memcmp(&source->patches, &world->patches, patches) == 0)
        return false;
    source->tiles_stamp = stamp;
    memcpy(&source->patches, &world->patches, patches);
    memcpy(&source->seen, &world->seen, seen);
    return true;
}

static void copy_member(Outline *outline, const Outline *from, int index)
{
    OutlineMember member = from->items[index];
    json_key(&outline->text, NULL);
    size_t start = outline->text.length;
    buffer_add_bytes(&outline->text, from->text.bytes + member.start, member.end - member.start);
    *LIST_ADD(outline) = (OutlineMember){member.key, start, outline->text.length, member.size};
}

static void outline_ground(Facts *facts)
{
    Outline *outline = facts->context;
    const Outline *same = outline->same_ground;
    outline->ground.low = outline->count;
    if (same) {
        for (int i = same->ground.low; i <= same->ground.high; i++)
            copy_member(outline, same, i);
    } else {
        observe_ground(facts);
    }
    outline->ground.high = outline->count - 1;
}

static void observe_rest(Facts *facts)
{
    fact_text(facts, "seed", facts->game->setup.seed.text);
    observe_state(facts, outline_ground);
}

void changes_write(Changes *changes, Buffer *out, const Game *game, const Content *content,
                   const Buffer *events, const char *refusal, bool in_full)
{
    Facts facts = facts_as_json(out, game, content);
    json_open(out, NULL, '{');
    observe_verdict(&facts, refusal);
    if (party_has_changed(changes, game) || in_full) {
        track(&changes->party, &facts, observe_party, in_full);
        observe_uses(&changes->uses, game, content);
    }
    Tracked *rest = &changes->rest;
    rest->outlines[!rest->latest].same_ground =
        ground_has_changed(&changes->ground_source, game) ? NULL : &rest->outlines[rest->latest];
    track(rest, &facts, observe_rest, in_full);
    observe_ending(out, game, content, in_full || events->length ? events : NULL, &changes->uses);
}

static void free_tracked(Tracked *tracked)
{
    for (int i = 0; i < COUNT_OF(tracked->outlines); i++) {
        buffer_free(&tracked->outlines[i].text);
        free(tracked->outlines[i].items);
    }
}

void changes_free(Changes *changes)
{
    free_tracked(&changes->party);
    free_tracked(&changes->rest);
    buffer_free(&changes->uses);
}
