/* Letters are creatures, and no glyph means two things on one floor, in ASCII or in UTF-8. */
#include "base/text.h"
#include "content/kinds/terrain.h"
#include "content/kinds/twist.h"
#include "content/kinds/zone.h"
#include "game/road.h"
#include "game/run.h"
#include "support/check.h"
#include "support/data.h"
#include "support/seat.h"
#include "ui/map/symbols.h"

#include <ctype.h>

/* What a player does about it. A tile's is a sum of its rules. */
enum {
    SOLID = 1,
    OPAQUE_TILE = 2,
    WETS = 4,
    BURNS = 8,
    FLASHES = 16,
    CONDUCTS = 32,
    GIVES = 64,
    ANSWERS = 255 - 7
};
enum {
    HURTS = 256,
    DOOR,
    KEY_THING,
    PARTY,
    BURROW,
    VISIT,
    TREASURE,
    LIGHT,
    WARNING,
    TIMER,
    SLEEP,
    FLIGHT,
    RING,
    PERSON = 512,
    PACK,
    STALKER,
    ELITE = 1024
};

typedef struct {
    int glyph, meaning;
    bool passes; /* it is soon gone, and need not answer to all that its like does */
    const char *name;
} Use;

static const Content *content;
static App app;
static Game game;
static Use uses[512];
static int use_count;

static void use(int glyph, int meaning, bool passes, const char *name)
{
    const char *floor = content_id(content, KIND_FLOOR, game.world.floor);
    if (glyph == ' ')
        return;
    if ((glyph < 128 && isalpha(glyph)) != (meaning >= PERSON) ||
        (glyph < 128 && isdigit(glyph)) != (meaning == TIMER))
        fail_msg("%s: %s is drawn as %c", floor, name, glyph);
    for (const Use *it = uses; it < uses + use_count; it++) {
        int ignored = (passes || it->passes) && meaning < HURTS ? ANSWERS : 0;
        if (it->glyph == glyph && (it->meaning ^ meaning) & ~ignored)
            fail_msg("%s: U+%04X is both %s and %s", floor, glyph, it->name, name);
        if (it->glyph == glyph && it->passes == passes)
            return;
    }
    uses[use_count++] = (Use){glyph, meaning, passes, name};
}

static int meaning_of(const Tile *tile)
{
    char code = (char)tile->code;
    if (tile_is_hazard(tile) || code == CODE_DOOR)
        return code == CODE_DOOR ? DOOR : HURTS;
    Id fire = change_by(content, force_thrown(content, ELEMENT_FIRE), code, false);
    Id lightning = change_by(content, force_thrown(content, ELEMENT_LIGHTNING), code, false);
    return SOLID * tile->solid + OPAQUE_TILE * tile->opaque + WETS * tile->wets +
           BURNS * (fire > 0) + FLASHES * (change_of(content, fire)->runs > 0) +
           CONDUCTS * (lightning > 0) + GIVES * (change_by(content, 0, code, true) > 0);
}

/* And all that it can become. */
static void use_tile(char code, bool done[static GLYPH_COUNT])
{
    if (!code || done[(int)code])
        return;
    done[(int)code] = true;
    const Tile *tile =
        zone_tile(content, zone_of(content, floor_of(content, game.world.floor)->zone), code);
    int glyphs[64], count = 0;
    if (tile->signs.count && !app_is_ascii(&app)) {
        for (int i = 0; i < tile->signs.count + 2 * (tile->signs.pair[0] > 0); i++)
            glyphs[count++] = i < tile->signs.count ? tile->signs.variants[i]
                                                    : tile->signs.pair[i - tile->signs.count];
    } else {
        for (const char *glyph = tile->glyphs; *glyph; glyph++)
            glyphs[count++] = (unsigned char)*glyph;
        for (int i = 0; i < tile->large.width * tile->large.height; i++)
            glyphs[count++] = (unsigned char)picture_at(&tile->large, i % tile->large.width,
                                                        i / tile->large.width);
    }
    for (int i = 0; i < count; i++) {
        assert_int_equal(sign_drawn(glyphs[i]), glyphs[i]);
        use(glyphs[i], meaning_of(tile), tile->lasts, tile->block.id);
    }
    use_tile((char)tile_of(content, tile->then)->code, done);
    for (Id force = 0; force <= content->tables[KIND_FORCE].count; force++)
        use_tile(
            (char)tile_of(content, change_of(content, change_by(content, force, code, true))->into)
                ->code,
            done);
}

static void use_symbol(const Symbol *symbol, int meaning)
{
    const char *text = symbol_text(&app, symbol);
    if (*text)
        use(text_next(&text), meaning, false, symbol->name);
}

static void use_the_marks(void)
{
    static const int things[SYMBOL_COUNT] = {PARTY, KEY_THING, BURROW, TREASURE, HURTS, WARNING};
    static const int stances[STANCE_COUNT] = {[STANCE_ASLEEP] = SLEEP,
                                              [STANCE_FLEEING] = FLIGHT,
                                              [STANCE_DAZED] = TIMER,
                                              [STANCE_HELD] = TIMER};
    for (int i = 0; i < SYMBOL_COUNT; i++)
        use_symbol(&map_symbols[i], things[i]);
    for (int i = 0; i < STANCE_COUNT; i++)
        use_symbol(&stance_symbols[i], stances[i] ? stances[i] : WARNING);
    FOR_EACH_ID (id, content, KIND_LIGHT_SPELL) {
        const LightSpell *spell = light_spell_of(content, id);
        if (spell->goes == GOES_IN_HAND)
            continue;
        use(glyph_or_sign(&app, spell->glyph, &spell->signs), LIGHT, false, spell->name);
        use(spell->ring, RING + (int)id, false, "a ring");
    }
}

static void use_site(const Site *site)
{
    const Scene *scene = scene_of(content, site->scene);
    const Pack *pack = pack_of(content, site->pack);
    if (site->scene)
        use(glyph_or_sign(&app, scene->glyph, &scene->signs),
            scene->glyph == '$'   ? TREASURE
            : scene->glyph == '?' ? VISIT
                                  : PERSON,
            false, scene->block.id);
    if (site->scene && isalpha(scene->glyph) && floor_of(content, game.world.floor)->number)
        assert_int_equal(scene->glyph, 'p');
    if (site->pack) {
        use(pack->glyph, pack->rank == RANK_ELITE ? ELITE + (int)site->pack : PACK, false,
            pack->block.id);
        if (!isupper(pack->glyph) == (pack->rank == RANK_ELITE))
            fail_msg("capitals are for elites, and %s is %c", pack->block.id, pack->glyph);
    }
    if (site->stalker)
        use(stalker_of(content, site->stalker)->glyph, STALKER + (int)site->stalker, false,
            "a stalker");
}

static void check_floor(void)
{
    for (int ascii = 0; ascii < 2; ascii++) {
        const Map *map = &game.world.map;
        bool done[GLYPH_COUNT] = {false};
        app.ascii_only = ascii;
        use_count = 0;
        use_the_marks();
        for (int i = 0; i < map->width * map->height; i++)
            use_tile(map->tiles[i / map->width][i % map->width], done);
        for (int i = 0; i < MAP_MAX_SITES; i++)
            use_site(&map->sites[i]);
    }
}

TEST(no_glyph_means_two_things_on_any_floor_with_any_twist)
{
    content = builtin_content();
    int seed = 0;
    FOR_EACH_ID (floor, content, KIND_FLOOR) {
        for (Id twist = 0; twist <= content->tables[KIND_TWIST].count; twist++) {
            const Twist *it = twist_of(content, twist);
            int number = floor_of(content, floor)->number;
            if (twist && (number < it->floors.low || number > it->floors.high))
                continue;
            Setup setup = {.seed = seed_from_number(++seed)};
            assert_null(setup_complete(&setup));
            game_begin(&game, content, &setup, NULL);
            campaign_sketch_floor(&(Run){&game, content, NULL},
                                  (Way){.floor = floor, .hazard = twist});
            check_floor();
        }
    }
    assert_true(seed > 100);
}

TEST(without_colour_only_creatures_the_door_and_what_hurts_stand_out)
{
    Seat seat = seat_take(builtin_content(), NULL);
    World *world = &seat.game->world;
    seat.app->depth = DEPTH_NONE;
    seat.app->few_colors = true;
    Pos next = pos_step(world->party, DIR_E);
    FOR_EACH_ID (id, seat.app->content, KIND_TILE) {
        const Tile *tile = tile_of(seat.app->content, id);
        patches_put(&world->patches,
                    (CellPatch){(uint8_t)next.x, (uint8_t)next.y, .code = (char)tile->code});
        Pos party = seat_find(&seat, "@");
        const Cell *cell = surface_at(app_frame(seat.app), party.x + 1, party.y);
        assert_int_equal((cell->attrs & ATTR_REVERSE) != 0, tile_is_hazard(tile));
    }
    seat_leave(&seat);
}

TEST(a_mod_that_changes_a_glyph_is_not_overruled_by_its_signs)
{
    Content *modded = content_with("[tile spike]\nlike: pillar\ncode: M\nglyphs: ^\n");
    assert_int_equal(tile_coded(modded, 'M')->signs.count, 0);
    assert_int_equal(tile_coded(modded, 'O')->signs.count, 1);
    content_free(modded);
    assert_contains(faults_in("[tile spike]\ncode: M\nname: a spike\nsigns: M の\n"), "narrow");
    assert_contains(faults_in("[tile spike]\ncode: M\nname: a spike\nsigns: M ⼭\n"), "narrow");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_glyph_means_two_things_on_any_floor_with_any_twist),
        cmocka_unit_test(without_colour_only_creatures_the_door_and_what_hurts_stand_out),
        cmocka_unit_test(a_mod_that_changes_a_glyph_is_not_overruled_by_its_signs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
