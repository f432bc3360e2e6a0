#include "view/look.h"

#include "game/road.h"
#include "game/throws.h"
#include "game/travel.h"
#include "view/facts.h"
#include "view/opening.h"

bool thing_is_danger(const Facts *facts, const Fact *thing)
{
    return thing->urgent || (thing->actor >= 0 && facts->game->world.actors[thing->actor].in_view);
}

static int remoteness(const Facts *facts, const Fact *thing)
{
    enum { FAR = MAP_MAX_WIDTH * MAP_MAX_WIDTH + MAP_MAX_HEIGHT * MAP_MAX_HEIGHT };
    bool comes_first = thing->urgent || thing->actor >= 0;
    return pos_distance_squared(thing->at, facts->game->world.party) + (comes_first ? 0 : FAR);
}

int look_things(Facts *facts, const Fact *things[static LOOK_MAX_THINGS])
{
    facts_of_things(facts);
    facts_of_lights(facts);
    int count = 0;
    FOR_EACH (fact, *facts) {
        if (!fact->is_thing || count == LOOK_MAX_THINGS)
            continue;
        int i = count++;
        for (; i > 0 && remoteness(facts, things[i - 1]) > remoteness(facts, fact); i--)
            things[i] = things[i - 1];
        things[i] = fact;
    }
    return count;
}

/* "bandits, asleep; sees 2 cells". */
static void thing_write_name(Buffer *out, const Fact *thing)
{
    buffer_add(out, thing->phrase);
    const char *joint = ", ";
    FOR_EACH_OWN (fact, facts_inside(thing)) {
        if (fact->phrase) {
            buffer_printf(out, "%s%s", joint, fact->phrase);
            joint = "; ";
        }
    }
}

const Tile *look_tile(const Game *game, const Content *content, Pos cell)
{
    return zone_tile(content, game_zone(game, content), world_known_code(&game->world, cell));
}

/* There may be several on one cell. */
static bool look_at_things(Buffer *name, Buffer *about, Facts *facts, Pos cell)
{
    const Fact *things[LOOK_MAX_THINGS];
    int found = 0;
    for (int i = 0, count = look_things(facts, things); i < count; i++) {
        const Fact *thing = things[i];
        if (!pos_equal(thing->at, cell))
            continue;
        buffer_add(name, found++ ? "; " : "");
        thing_write_name(name, thing);
        if (thing->about)
            buffer_printf(about, "%s%s", about->length ? " " : "", thing->about);
        facts_write_explanations(about, facts_inside(thing));
        if (thing->actor >= 0 && facts->game->world.actors[thing->actor].pack)
            opening_describe(about, facts->game, facts->content, thing->actor);
    }
    return found;
}

void map_look(Buffer *name, Buffer *about, const Game *game, const Content *content, Pos cell)
{
    const World *world = &game->world;
    Facts facts = facts_explained(game, content);
    bool is_thing = look_at_things(name, about, &facts, cell);
    facts_free(&facts);
    if (is_thing)
        return;
    if (pos_equal(world->party, cell)) {
        buffer_add(name, "your party");
        buffer_add(about, party_light(world, content)->text);
    } else if (world_has_seen(world, cell)) {
        const Tile *tile = look_tile(game, content, cell);
        buffer_printf(name, "%s%s", tile->name, world_sees(world, cell) ? "" : " (remembered)");
        buffer_add(about, tile->text);
    } else {
        buffer_add(name, "darkness");
        buffer_add(about, "You have not seen this place.");
    }
}

void look_watched(const Game *game, const Content *content, int actor, CellSet *watched)
{
    const World *world = &game->world;
    const Actor *it = &world->actors[actor];
    View view;
    actor_view(world, content, it, actor_sight(world, content, it), &view);
    CellSet open;
    world_known_ground(world, content, &open);
    *watched = (CellSet){0};
    cells_add_view(watched, &view);
    for (int y = 0; y < world->map.height; y++) {
        for (int word = 0; word < CELL_SET_WORDS; word++)
            watched->rows[y][word] &= open.rows[y][word];
    }
}

void look_vantages(const Game *game, const Content *content, Pos cell, int range, View *view)
{
    const World *world = &game->world;
    int radius = min_int(range, light_of(content, world->derived.lantern)->radius);
    Clearance known = world->derived.clear;
    view_fill_map(&known, cell, radius, view);
    for (int y = max_int(0, cell.y - radius); y <= min_int(cell.y + radius, known.height - 1);
         y++) {
        uint64_t unseen =
            view->rows[y - cell.y + FOV_MAX_RADIUS] & ~cells_row(&world->seen, (Pos){cell.x, y});
        for (; unseen; unseen &= unseen - 1)
            clearance_remove(&known, (Pos){cell.x - FOV_MAX_RADIUS + lowest_bit(unseen), y});
    }
    fov_compute(&known, cell, radius, view);
}

int look_prizes(const Game *game, Pos prizes[static MAP_MAX_LANDMARKS])
{
    Landmark landmarks[MAP_MAX_LANDMARKS];
    int count = 0;
    for (int i = 0, known = map_landmarks(game, landmarks); i < known; i++) {
        if (landmarks[i].vault && !landmarks[i].visited)
            prizes[count++] = landmarks[i].at;
    }
    return count;
}

const char *look_prize_left(const Game *game, const Content *content)
{
    Id id = road_latest(game).prize;
    const Twist *prize = twist_of(content, id);
    FOR_EACH_SITE (site, &game->world.map) {
        if (id && site->kind == SITE_SCENE && !site->visited &&
            (site->scene == prize->hoard || (prize->vaults && site->vault) ||
             ids_find(prize->scenes.items, prize->scenes.count, site->scene) >= 0))
            return prize->name;
    }
    return NULL;
}

Words look_door_warning(const Game *game, const Content *content)
{
    const char *prize = game->world.has_key ? look_prize_left(game, content) : NULL;
    return prize ? words_of("A prize still waits on this floor: %s. There is no way back.", prize)
                 : (Words){""};
}

bool look_way_out(const Game *game, Pos *door)
{
    *door = game->world.map.door;
    return game->world.has_key && world_has_seen(&game->world, *door);
}

Opportunity throw_opportunity(const Game *game, const Content *content)
{
    const World *world = &game->world;
    bool is_near = travel_vault_near(world, VAULT_THROW_REACH);
    FOR_EACH_ACTOR (actor, world)
        is_near |= actor->in_view && pos_distance(actor->at, world->party) < VAULT_THROW_REACH;
    Command throws[THROWS_MAX];
    if (!is_near || world->rack[0] == ELEMENT_NONE || !map_advised_throws(game, content, throws))
        return (Opportunity){0};
    Outlook outlook;
    throw_foresee(game, content, throws[0], &outlook);
    return throw_worth(game, content, &outlook) > TOKEN_WORTH
               ? (Opportunity){throws[0].token, throw_opens_lesson(game, content, &outlook)}
               : (Opportunity){0};
}
