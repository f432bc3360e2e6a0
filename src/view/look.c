#include "view/look.h"

#include "content/kinds/floor.h"
#include "content/kinds/zone.h"

typedef struct {
    Buffer *name, *about;
    const Game *game;
    const Content *content;
    Pos cell;
} Look;

static void write_members(const Look *look, IdList members)
{
    int written = 0;
    for (int i = 0; i < members.count; i++) {
        int before = 0;
        int count = 0;
        for (int j = 0; j < members.count; j++) {
            before += j < i && members.items[j] == members.items[i];
            count += members.items[j] == members.items[i];
        }
        if (before)
            continue;
        buffer_add(look->about, written++ ? ", " : "");
        buffer_add(look->about, content_name(look->content, KIND_ENEMY, members.items[i]));
        if (count > 1)
            buffer_printf(look->about, " x%d", count);
    }
    buffer_add(look->about, ". ");
}

static void write_opening(const Look *look, int actor)
{
    Buffer *about = look->about;
    Encounter encounter = map_opening(look->game, look->content, actor);
    buffer_add(about, encounter.opening == OPENING_AMBUSH ? "Reach it unaware: a free round"
                                                          : "Reach it now: an even start");
    for (Element element = ELEMENT_FIRE; element < ELEMENT_COUNT; element++) {
        if (encounter.tokens[element])
            buffer_printf(about, ", a %s token", element_names[element]);
    }
    buffer_add(about, encounter.wet ? ", and it starts wet." : ".");
    if (encounter.opening != OPENING_AMBUSH && lantern_is_off(&look->game->world))
        buffer_add(about, " If it reaches you in the dark, it has a free round.");
    if (encounter.spawned)
        buffer_add(about, " It carries nothing.");
}

static bool look_at_actor(const Look *look)
{
    int index = map_known_actor(look->game, look->cell);
    if (index < 0)
        return false;
    const Content *content = look->content;
    const World *world = &look->game->world;
    Sighting it = map_sighting(look->game, content, index);
    buffer_printf(look->name, "%s, %s",
                  it.pack ? pack_of(content, it.pack)->name : stalker_of(content, it.stalker)->name,
                  stance_names[it.stance]);
    if (it.stance == STANCE_DAZED || it.stance == STANCE_HELD)
        buffer_printf(look->name, " for %d", it.turns);
    int sight = actor_sight(world, content, &world->actors[index]);
    if (sight)
        buffer_printf(look->name, "; sees %d cell%s", sight, sight == 1 ? "" : "s");
    else
        buffer_add(look->name, "; cannot see you");
    if (it.stalker) {
        const Stalker *stalker = stalker_of(content, it.stalker);
        buffer_printf(
            look->about, "%s Its touch takes %d%% of life", stalker->text,
            percent_of(stalker->harm,
                       difficulty_of(content, look->game->setup.difficulty)->stalker_harm));
        if (stalker->drain)
            buffer_printf(look->about, " and %d%% of mana", stalker->drain);
        buffer_add(look->about, actor_is_harmless(&world->actors[index])
                                    ? "; just now you can push past unhurt."
                                    : "; at that price you can push past.");
    } else {
        write_members(look, pack_of(content, it.pack)->members);
        write_opening(look, index);
    }
    return true;
}

static bool look_at_threat(const Look *look)
{
    const World *world = &look->game->world;
    for (int i = 0; i < WORLD_MAX_FIREBALLS; i++) {
        const Fireball *fireball = &world->fireballs[i];
        if (map_sees_fireball(look->game, i) && pos_equal(fireball_cell(fireball, 0), look->cell)) {
            buffer_add(look->name, "a fireball");
            buffer_printf(look->about, "It flies straight on, %d cells a turn.",
                          stalker_of(look->content, fireball->stalker)->fireball_speed);
            return true;
        }
    }
    FOR_EACH_ACTOR (actor, world) {
        if (actor->in_view && actor->pause == PAUSE_AIMING && pos_equal(actor->goal, look->cell)) {
            buffer_printf(look->name, "where %s will land",
                          stalker_of(look->content, actor->stalker)->name);
            buffer_add(look->about, "It arrives next turn.");
            return true;
        }
    }
    return false;
}

static bool look_at_light(const Look *look, const PlacedLight *placed, Id id)
{
    if (!placed->until || !pos_equal(placed->at, look->cell))
        return false;
    const Light *light = light_of(look->content, id);
    buffer_printf(look->name, "your %s, %d left", light->name,
                  turns_until(&look->game->world, placed->until));
    buffer_add(look->about, light->text);
    return true;
}

static bool look_at_lights(const Look *look)
{
    const World *world = &look->game->world;
    for (int i = 0; i < LIGHT_MAX_PLACED; i++) {
        if (look_at_light(look, &world->firelights[i], world->derived.firelight))
            return true;
    }
    return look_at_light(look, &world->heallight, world->derived.heallight);
}

static bool look_at_party(const Look *look)
{
    if (!pos_equal(look->game->world.party, look->cell))
        return false;
    buffer_add(look->name, "your party");
    buffer_add(look->about, party_light(&look->game->world, look->content)->text);
    return true;
}

static bool look_at_site(const Look *look)
{
    const World *world = &look->game->world;
    int scene = site_at(&world->map, SITE_SCENE, look->cell);
    if (scene >= 0) {
        const Site *site = &world->map.sites[scene];
        buffer_add(look->name, scene_of(look->content, site->scene)->name);
        buffer_add(look->about,
                   site->visited ? "You have been here." : "Walk up to find out more.");
    } else if (key_lies_loose(world) && pos_equal(world->map.key, look->cell)) {
        buffer_add(look->name, "the key");
        buffer_add(look->about, "It opens this floor's door. Walk onto it to take it.");
    } else if (world->has_key && pos_equal(world->map.door, look->cell)) {
        buffer_add(look->name, "the door");
        buffer_add(look->about, "You have its key. Walk into it to go on; there is no way back.");
    } else if (site_at(&world->map, SITE_SPAWNER, look->cell) >= 0) {
        buffer_add(look->name, "a burrow");
        buffer_printf(look->about,
                      "Linger %d more turns and a pack comes looking for you. Finding new ground "
                      "puts it off.",
                      turns_until(world, world->spawn_at));
    } else {
        return false;
    }
    return true;
}

void map_look(Buffer *name, Buffer *about, const Game *game, const Content *content, Pos cell)
{
    const World *world = &game->world;
    const Look look = {name, about, game, content, cell};
    if (look_at_actor(&look) || look_at_threat(&look) || look_at_party(&look) ||
        look_at_lights(&look))
        return;
    if (!world_has_seen(world, cell)) {
        buffer_add(name, "darkness");
        buffer_add(about, "You have not seen this place.");
        return;
    }
    if (!look_at_site(&look)) {
        const Zone *zone = zone_of(content, floor_of(content, world->floor)->zone);
        const Tile *tile = zone_tile(content, zone, map_code(&world->map, cell));
        buffer_add(name, tile->name);
        buffer_add(about, tile->text);
    }
    if (!world_sees(world, cell))
        buffer_add(name, " (remembered)");
}
