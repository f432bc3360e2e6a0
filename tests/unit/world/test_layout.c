/* Drawn floors, and the faults in tiles, pieces and floors that a mod can make. */
#include "content/kinds/creature.h"
#include "content/kinds/zone.h"
#include "support/check.h"
#include "support/data.h"
#include "world/path.h"

#define FLOOR "[floor drawn]\nnumber: 70\nzone: mouth\n"
#define LAYOUT(rows) "layout: \"\"\"\n" rows "\"\"\"\n"

static Map map;

static void assert_at(Pos pos, int x, int y)
{
    assert_int_equal(pos.x, x);
    assert_int_equal(pos.y, y);
}

static Content *draw(const char *mod)
{
    Content *content = content_with(mod);
    map_generate(&map, content, 1, floor_numbered(content, 70));
    return content;
}

TEST(marks_become_sites_on_plain_floor)
{
    Content *content = draw(FLOOR "scenes: baker\nstalkers: white\npacks: hush grumble\n"
                                  "mark: H herald key\n" LAYOUT("########\n"
                                                                "#@...~.+\n"
                                                                "#&gr..s#\n"
                                                                "#H?$?s.#\n"
                                                                "########\n"));
    assert_at(map.start, 1, 1);
    assert_at(map.door, 7, 1);
    assert_at(map.key, 1, 3);
    assert_string_equal(map.tiles[1], "#....~.+");
    assert_string_equal(map.tiles[3], "#......#");
    const SiteKind kinds[] = {SITE_SPAWNER, SITE_GUARD, SITE_ROAMER, SITE_STALKER,
                              SITE_SCENE,   SITE_SCENE, SITE_SCENE,  SITE_NONE};
    for (int i = 0; i < COUNT_OF(kinds); i++)
        assert_int_equal(map.sites[i].kind, kinds[i]);
    assert_int_equal(map.sites[1].pack, id_of(content, KIND_PACK, "grumble"));
    assert_int_equal(map.sites[2].pack, id_of(content, KIND_PACK, "hush"));
    assert_int_equal(map.sites[3].stalker, id_of(content, KIND_STALKER, "white"));
    assert_int_equal(map.sites[4].scene, id_of(content, KIND_SCENE, "herald"));
    assert_int_equal(map.sites[5].scene, id_of(content, KIND_SCENE, "baker"));
    assert_int_equal(map.sites[6].scene, id_of(content, KIND_SCENE, "chest"));
    content_free(content);
}

TEST(packs_are_drawn_by_floor_and_role_without_repeats)
{
    Content *content = draw("[pack one]\nlike: grumble\nfloors: 70\nroles: roams\n"
                            "[pack two]\nlike: one\n" FLOOR LAYOUT("#######\n"
                                                                   "#@krrg+\n"
                                                                   "#######\n"));
    assert_int_equal(map.sites[0].pack + map.sites[1].pack,
                     id_of(content, KIND_PACK, "one") + id_of(content, KIND_PACK, "two"));
    assert_int_not_equal(map.sites[0].pack, map.sites[1].pack);
    assert_int_equal(map.sites[2].pack, 0);
    content_free(content);
}

TEST(a_matrix_is_read_with_or_without_its_punctuation)
{
    Content *content = draw(FLOOR LAYOUT("[ 1,1,1,2,1 ]\n"
                                         "  1 5 4 0 1\n"
                                         "10301\n"
                                         "[1, 1, 1, 1, 1],\n"));
    assert_int_equal(map.width, 5);
    assert_int_equal(map.height, 4);
    assert_at(map.door, 3, 0);
    assert_at(map.key, 2, 2);
    assert_at(map.sites[0].at, 2, 1);
    assert_int_equal(map_variant(&map, content, tile_coded(content, CODE_DOOR), map.door, 0, 2), 1);
    content_free(content);
}

TEST(a_layout_that_cannot_be_played_is_a_fault)
{
    assert_contains(faults_in(FLOOR LAYOUT("#####\n#@.k#\n#####\n")), "has no door");
    assert_contains(faults_in(FLOOR LAYOUT("#####\n#@@k+\n#####\n")), "more than one start");
    assert_contains(faults_in(FLOOR LAYOUT("######\n#@~.k+\n######\n")), "test.txt:6: the key");
    assert_contains(faults_in(FLOOR LAYOUT("######\n#@k$.+\n######\n")), "the door (+, or 2");
    assert_contains(faults_in(FLOOR LAYOUT("##.##\n#@.k+\n#####\n")), "test.txt:5: cell 3");
    assert_contains(faults_in(FLOOR LAYOUT("#####\n#@Qk+\n#####\n")), "test.txt:6: 'Q' (cell 3");
    assert_contains(faults_in(FLOOR LAYOUT("11111\n15732\n11111\n")), "'7' (cell 3");
    assert_contains(faults_in(FLOOR LAYOUT("[ ]\n")), "has no start");
}

TEST(a_plan_that_cannot_be_met_is_a_fault)
{
    assert_contains(faults_in(FLOOR "width: 20\nheight: 15\nrooms: 40\n"),
                    "40 rooms do not fit in 20x15; ask for at most 12");
    assert_contains(faults_in(FLOOR "roamers: 30\nspawners: 30\n"), "keep at most 48");
    assert_contains(faults_in(FLOOR "feature: scatter door\n"), "only one door");
    assert_contains(faults_in("[piece p]\nart: \"\"\"\n..\n.@\n\"\"\"\n"), "test.txt:4: a piece");
}

TEST(a_tile_that_would_break_floors_is_a_fault)
{
    assert_contains(faults_in("[tile mud]\ncode: ~\nname: mud\n"), "'water' already has the code");
    assert_contains(faults_in("[tile mud]\ncode: @\nname: mud\n"), "marks something else");
    assert_contains(faults_in("[tile ice]\nlike: water\nskin: yes\nsolid: no\n"), "only how");
    assert_contains(faults_in("[tile wall]\ncode: #\nname: air\n"), "rely on '#' being solid");
    assert_contains(faults_in("[tile door]\ncode: D\nname: door\n"), "no tile has the code '+'");
    assert_contains(faults_in("[tile mud]\ncode: M\nname: mud\nbridge: wall\n"), "a solid tile");
}

TEST(the_zones_differ_without_colour)
{
    const Content *content = builtin_content();
    const char *const names[] = {"mouth", "gut", "bowels"};
    int walls[COUNT_OF(names)];
    for (int i = 0; i < COUNT_OF(names); i++) {
        const Zone *zone = zone_of(content, id_of(content, KIND_ZONE, names[i]));
        walls[i] = zone_tile(content, zone, CODE_WALL)->signs.variants[0];
        for (int j = 0; j < i; j++)
            assert_int_not_equal(walls[i], walls[j]);
    }
}

static void assert_everyone_can_be_met(const Content *content)
{
    static CellSet open;
    open = (CellSet){0};
    for (Pos at = {0}; at.y < map.height; at.y++) {
        for (at.x = 0; at.x < map.width; at.x++) {
            if (!map_tile(&map, content, at)->solid)
                cells_add(&open, at);
        }
    }
    for (const Site *site = map.sites; site->kind; site++) {
        if (site->kind == SITE_SCENE)
            cells_remove(&open, site->at);
    }
    for (const Site *site = map.sites; site->kind; site++)
        assert_true(path_to(&open, map.start, site->at, PATH_ANY_LENGTH).length > 0);
}

TEST(the_towns_fit_one_screen_and_the_herald_holds_the_key)
{
    const Content *content = builtin_content();
    for (int number = 10; number >= 0; number -= 10) {
        map_generate(&map, content, 1, floor_numbered(content, number));
        assert_true(map.width <= 78 && map.height <= 19);
        assert_everyone_can_be_met(content);
    }
    const Site *site = map.sites;
    while (site->kind && !pos_equal(site->at, map.key))
        site++;
    assert_int_equal(site->scene, id_of(content, KIND_SCENE, "herald"));
    assert_between(pos_distance(map.start, map.key), 2, 6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(marks_become_sites_on_plain_floor),
        cmocka_unit_test(packs_are_drawn_by_floor_and_role_without_repeats),
        cmocka_unit_test(a_matrix_is_read_with_or_without_its_punctuation),
        cmocka_unit_test(a_layout_that_cannot_be_played_is_a_fault),
        cmocka_unit_test(a_plan_that_cannot_be_met_is_a_fault),
        cmocka_unit_test(a_tile_that_would_break_floors_is_a_fault),
        cmocka_unit_test(the_zones_differ_without_colour),
        cmocka_unit_test(the_towns_fit_one_screen_and_the_herald_holds_the_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
