/* The floor, the party's lights, and the things on the map. */
#include "view/facts.h"

#include "content/kinds/vault.h"
#include "game/boss.h"
#include "game/gift.h"
#include "game/travel.h"
#include "view/look.h"
#include "view/words.h"
#include "world/path.h"

enum { BURROW_WARNING_TURNS = 20 };

static void add_unseen_hunters(Facts *facts)
{
    const World *world = &facts->game->world;
    fact_list(facts, "unseen_hunters");
    FOR_EACH_ACTOR (actor, world) {
        if (!(actor->stalker || actor->is_roused) || actor->in_view || actor_is_calm(actor))
            continue;
        Stance stance =
            map_sighting(facts->game, facts->content, (int)(actor - world->actors)).stance;
        const char *name = actor_name(facts->content, actor);
        fact_group(facts, NULL);
        fact_say(facts, THEME_BAD, "%s: %s, unseen", name, stance_words(stance));
        fact_brief(facts, "%s, unseen", name);
        fact_id(facts, "id", actor_block_kind(actor), actor->pack + actor->stalker);
        fact_text(facts, "stance", stance_names[stance]);
        fact_end(facts);
    }
    fact_end(facts);
}

void facts_of_floor(Facts *facts)
{
    const World *world = &facts->game->world;
    fact_cell(facts, "at", world->party);
    fact_flag(facts, "has_key", world->has_key);
    fact_mention(facts, world->has_key ? "you have the key" : "you have no key");
    fact_flag(facts, "hunted", map_is_hunted(facts->game, facts->content));
    facts_of_rack(facts);
    add_unseen_hunters(facts);
    Id boss = facts_are_thorough(facts) ? game_boss_ahead(facts->game, facts->content) : 0;
    if (boss) {
        fact_id(facts, "boss_ahead", KIND_PACK, boss);
        fact_mention(facts, "ahead of you waits %s", content_name(facts->content, KIND_PACK, boss));
    }
    int turns = turns_until(world, world->spawn_at);
    if (world->spawn_at && turns <= BURROW_WARNING_TURNS) {
        fact_number(facts, "burrows_stir_in", turns);
        fact_say(facts, THEME_WARNING, "burrows stir in %d", turns);
        fact_label(facts, "& burrows stir in %d", turns);
        fact_explain(facts, "Then a pack comes looking for you. Finding new ground puts it off.");
    }
}

/* Opens the group for a thing. */
static void begin_thing(Facts *facts, Pos at, int actor, const char *name)
{
    fact_group(facts, NULL);
    fact_place(facts, at, actor);
    fact_mention(facts, "%s", name);
    fact_cell(facts, "at", at);
}

static void add_placed(Facts *facts, Id light)
{
    Shining placed[SHINING_MAX];
    int count = lights_placed(&facts->game->world, facts->content, placed);
    fact_list(facts, "placed");
    for (const Shining *it = placed; it < placed + count; it++) {
        if (it->id != light)
            continue;
        begin_thing(facts, it->at, -1, words_of("your %s", it->spell->name).text);
        fact_number(facts, "left", it->left);
        fact_mention(facts, "%s left", count_words(it->left, "turn").text);
        fact_explain(facts, "%s", it->spell->shine->text);
        fact_end(facts);
        if (it->spell->repels && it->left == 1 && travel_shelter_fails(facts->game, facts->content))
            fact_alert(facts, THEME_WARNING, "your %s", it->spell->name);
    }
    fact_end(facts);
}

static void add_light(Facts *facts, Id light)
{
    const LightSpell *spell = light_spell_of(facts->content, light);
    LightTimer timer = map_light_timer(facts->game, facts->content, light);
    bool is_dark = !facts->game->world.derived.daylight;
    fact_group(facts, spell->block.id);
    if (spell->goes == GOES_IN_HAND) {
        fact_number(facts, "left", timer.left);
        if (timer.left)
            fact_mention(facts, "%s lasts %s more", spell->name,
                         count_words(timer.left, "turn").text);
    }
    fact_number(facts, "wait", timer.wait);
    if (is_dark && (timer.wait || (timer.most == 1 && timer.free)))
        fact_mention(facts, timer.wait ? "%s is ready in %d" : "%s is ready", spell->name,
                     timer.wait);
    if (spell->goes != GOES_IN_HAND) {
        fact_number(facts, "free", timer.free);
        if (is_dark && timer.most > 1)
            fact_mention(facts, "%s: %d of %d in hand", spell->name, timer.free, timer.most);
        add_placed(facts, light);
    }
    fact_end(facts);
}

void facts_of_lights(Facts *facts)
{
    FOR_EACH_ID (light, facts->content, KIND_LIGHT_SPELL)
        add_light(facts, light);
}

static void add_members(Facts *facts, IdList members)
{
    fact_list(facts, "members");
    FOR_EACH (member, members)
        fact_id(facts, NULL, KIND_ENEMY, *member);
    fact_end(facts);
    Buffer text = {0};
    for (int i = 0; facts->explained && i < members.count; i++) {
        int before = 0, count = 0;
        for (int other = 0; other < members.count; other++) {
            before += other < i && members.items[other] == members.items[i];
            count += members.items[other] == members.items[i];
        }
        if (!before)
            buffer_printf(&text, count > 1 ? "%s%s x%d" : "%s%s", i ? ", " : "",
                          content_name(facts->content, KIND_ENEMY, members.items[i]), count);
    }
    fact_explain(facts, "%s.", buffer_text(&text));
    buffer_free(&text);
}

static void add_opening(Facts *facts, int actor)
{
    Encounter encounter = map_opening(facts->game, facts->content, actor);
    fact_text(facts, "opening", event_spec(EVENT_BATTLE_BEGAN)->details[encounter.opening]);
    if (encounter.opening_status)
        fact_id(facts, "opening_status", KIND_STATUS, encounter.opening_status);
    fact_if(facts, "drops_prize", encounter.drops_prize);
    fact_list(facts, "tokens");
    for (Element element = ELEMENT_FIRE; element < ELEMENT_COUNT; element++) {
        if (encounter.tokens[element]) {
            fact_text(facts, NULL, element_names[element]);
            fact_explain(facts, "You gain a %s token.", element_names[element]);
        }
    }
    fact_end(facts);
    if (fact_if(facts, "starts_wet", encounter.wet))
        fact_explain(facts, "It starts wet.");
    if (encounter.hurt) {
        fact_number(facts, "hurt", encounter.hurt);
        fact_explain(facts, "It has lost %d%% of its life.", encounter.hurt);
    }
    if (encounter.status) {
        fact_id(facts, "starts_with", KIND_STATUS, encounter.status);
        fact_explain(facts, "It starts %s.",
                     content_name(facts->content, KIND_STATUS, encounter.status));
    }
    int gold = gold_found(&facts->game->party, facts->content, encounter.gold);
    fact_number(facts, "gold", gold);
    if (fact_if(facts, "carries_nothing", !encounter.gold))
        fact_explain(facts, "It carries nothing.");
    else
        fact_explain(facts, "Beating it wins %d gold.", gold);
}

static void add_touch(Facts *facts, const Actor *actor)
{
    const Stalker *stalker = stalker_of(facts->content, actor->stalker);
    int harm = harm_at_difficulty(facts->game, facts->content, stalker->harm);
    fact_number(facts, "harm", harm);
    fact_explain(facts, "%s Its touch takes %d%% of life.", stalker->text, harm);
    fact_number(facts, "drain", stalker->drain);
    if (stalker->drain)
        fact_explain(facts, "It drains %d%% of mana.", stalker->drain);
    fact_flag(facts, "harmless", actor_is_harmless(actor));
    fact_explain(facts, actor_is_harmless(actor) ? "Just now you can push past unhurt."
                                                 : "At that price you can push past.");
}

static void add_sight(Facts *facts, int actor)
{
    const World *world = &facts->game->world;
    if (fact_if(facts, "roused", world->actors[actor].is_roused))
        fact_mention(facts, "knows where you are");
    int sight = actor_sight(world, facts->content, &world->actors[actor]);
    fact_number(facts, "sight", sight);
    if (!sight)
        fact_say(facts, THEME_GOOD, "cannot see you");
    else if (!world->actors[actor].is_roused)
        fact_mention(facts, "sees %s", count_words(sight, "cell").text);
    if (!facts_are_thorough(facts))
        return;
    CellSet watched;
    look_watched(facts->game, facts->content, actor, &watched);
    fact_cells(facts, "watches", &watched);
}

static void add_actor(Facts *facts, const Sighting *it)
{
    const World *world = &facts->game->world;
    const Actor *actor = &world->actors[it->actor];
    const char *name = actor_name(facts->content, actor);
    begin_thing(facts, it->at, it->actor, name);
    fact_text(facts, "kind", kind_name(actor_block_kind(actor)));
    fact_id(facts, "id", actor_block_kind(actor), it->pack + it->stalker);
    if (fact_if(facts, "elite", it->pack && pack_of(facts->content, it->pack)->rank == RANK_ELITE))
        fact_say(facts, THEME_WARNING, "elite");
    fact_text(facts, "stance", stance_names[it->stance]);
    fact_mention(
        facts,
        it->turns && (it->stance == STANCE_DAZED || it->stance == STANCE_HELD) ? "%s for %d" : "%s",
        stance_words(it->stance), it->turns);
    if (it->turns)
        fact_number(facts, "turns", it->turns);
    int left = turns_until(world, actor->tires_at);
    if (left && (it->stance == STANCE_FOLLOWING || it->stance == STANCE_ATTACKING)) {
        fact_number(facts, "tires_in", left);
        fact_say(facts, THEME_DIM, "tires in %d", left);
        fact_label(facts, "%s", count_words(left, "turn").text);
    }
    if (actor_sulks(world, actor) && !it->turns) {
        fact_number(facts, "sulks", actor_sulks(world, actor));
        fact_say(facts, THEME_GOOD, "sulks for %d", actor_sulks(world, actor));
    }
    fact_flag(facts, "in_view", it->in_view);
    if (!it->in_view)
        fact_mention(facts, "when last seen");
    else if (it->stance == STANCE_FOLLOWING && pos_distance(it->at, world->party) == 1)
        fact_mention(facts, actor_reach(world, facts->content, actor) > 1
                                ? "will catch you even if you step away"
                                : "will catch you unless you step away");
    if (it->stance == STANCE_AIMING) {
        fact_cell(facts, "landing", it->landing);
        fact_place(facts, it->landing, -1);
        fact_alert(facts, THEME_BAD, "%s is about to land", name);
        fact_explain(facts, "It arrives next turn.");
    }
    add_sight(facts, it->actor);
    if (it->stalker) {
        add_touch(facts, actor);
    } else if (facts_are_thorough(facts)) {
        add_members(facts, pack_of(facts->content, it->pack)->members);
        add_opening(facts, it->actor);
    }
    fact_end(facts);
}

static void add_fireball(Facts *facts, const Fireball *fireball)
{
    const World *world = &facts->game->world;
    Pos at = fireball_cell(fireball, 0);
    int speed = stalker_of(facts->content, fireball->stalker)->fireball_speed;
    int turns = 0; /* until it hits a party that stays */
    for (int i = fireball_range(world, facts->content, fireball); i > 0; i--) {
        if (pos_equal(fireball_cell(fireball, i), world->party))
            turns = (i + speed - 1) / speed;
    }
    begin_thing(facts, at, -1, "a fireball");
    fact_list(facts, "next");
    for (int step = 1; step <= speed; step++)
        fact_cell(facts, NULL, fireball_cell(fireball, step));
    fact_end(facts);
    fact_explain(facts, "It flies straight on, roughly %s, at %d cells a turn.",
                 compass_words[dir_toward(at, fireball_cell(fireball, 4))], speed);
    fact_flag(facts, "will_hit", turns);
    fact_mention(facts, turns ? "hits you in %s unless you move" : "will miss you here",
                 count_words(turns, "turn").text);
    fact_end(facts);
    fact_alert(facts, THEME_BAD, "a fireball");
}

static void add_landmark(Facts *facts, const Landmark *it)
{
    static const char *const names[] = {[LANDMARK_KEY] = "the key",
                                        [LANDMARK_DOOR] = "the door",
                                        [LANDMARK_SPAWNER] = "a burrow",
                                        [LANDMARK_CACHE] = "a cache"};
    const World *world = &facts->game->world;
    begin_thing(facts, it->at, -1,
                it->scene ? content_name(facts->content, KIND_SCENE, it->scene) : names[it->kind]);
    fact_text(facts, "kind", landmark_names[it->kind]);
    if (it->kind == LANDMARK_SCENE) {
        fact_id(facts, "id", KIND_SCENE, it->scene);
        fact_flag(facts, "visited", it->visited);
        if (it->visited)
            fact_mention(facts, "visited");
        if (fact_if(facts, "kept", it->is_kept)) {
            fact_mention(facts, "guarded: opening it sets its elite after you");
            fact_explain(
                facts,
                "Open it while its elite is about, and you will be hunted all over this floor.");
        } else if (it->vault) {
            fact_id(facts, "vault", KIND_VAULT, it->vault);
            fact_mention(facts, "in %s", vault_of(facts->content, it->vault)->name);
            fact_explain(facts, "%s", vault_of(facts->content, it->vault)->text);
        } else {
            fact_explain(facts, it->visited ? "You have been here." : "Walk up to find out more.");
        }
    } else if (it->kind == LANDMARK_KEY) {
        fact_explain(facts, "It opens this floor's door. Walk onto it to take it.");
    } else if (it->kind == LANDMARK_CACHE) {
        const Pack *pack = pack_of(facts->content, it->pack);
        fact_id(facts, "id", KIND_PACK, it->pack);
        int gold = gold_found(&facts->game->party, facts->content, pack->gold);
        fact_number(facts, "gold", gold);
        fact_mention(facts, "%d gold", gold);
        fact_explain(facts, "It belongs to %s. Step on it, or beat them.", pack->name);
    } else if (it->kind == LANDMARK_DOOR) {
        Id boss = facts->game->gate ? game_boss_ahead(facts->game, facts->content) : 0;
        if (boss)
            fact_mention(facts, "kept by %s", content_name(facts->content, KIND_PACK, boss));
        fact_explain(facts, world->has_key
                                ? "You have its key. Walk into it to go on; there is no way back."
                                : "It is locked, and leads on. Find its key.");
        const char *prize = look_prize_left(facts->game, facts->content);
        if (prize)
            fact_explain(facts, "A prize still waits on this floor: %s.", prize);
    } else {
        int turns = turns_until(world, world->spawn_at);
        fact_number(facts, "turns", turns);
        fact_explain(facts,
                     "Linger %d more turns and a pack comes looking for you. Finding new ground "
                     "puts it off.",
                     turns);
    }
    fact_end(facts);
}

void facts_of_things(Facts *facts)
{
    Sighting sightings[WORLD_MAX_ACTORS];
    fact_list(facts, "actors");
    for (int i = 0, count = map_sightings(facts->game, facts->content, sightings); i < count; i++)
        add_actor(facts, &sightings[i]);
    fact_end(facts);
    fact_list(facts, "fireballs");
    for (int i = 0; i < WORLD_MAX_FIREBALLS; i++) {
        if (map_sees_fireball(facts->game, i))
            add_fireball(facts, &facts->game->world.fireballs[i]);
    }
    fact_end(facts);
    Landmark landmarks[MAP_MAX_LANDMARKS];
    fact_list(facts, "landmarks");
    for (int i = 0, count = map_landmarks(facts->game, landmarks); i < count; i++)
        add_landmark(facts, &landmarks[i]);
    fact_end(facts);
    facts_of_ground(facts);
}
