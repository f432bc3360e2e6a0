/* The catalog must agree with what play then finds. */
#include "bot/bot.h"
#include "content/kinds/floor.h"
#include "game/catalog.h"
#include "game/deal.h"
#include "game/gift.h"
#include "support/check.h"
#include "support/data.h"
#include "support/program.h"

#include <stdlib.h>

enum { SEEDS = 12, MOST_FLOORS = 80, MOST_COMMANDS = 8000 };

static FloorCatalog floors[MOST_FLOORS];
static Party first_party;
static int floor_count, met[FIND_KINDS], same_offers, other_offers, forks;

static void keep_floor(void *context, const FloorCatalog *floor)
{
    (void)context;
    assert_true(floor_count < MOST_FLOORS);
    floors[floor_count++] = *floor;
}

static bool is_same_way(Way a, Way b)
{
    return a.floor == b.floor && a.hazard == b.hazard && a.prize == b.prize;
}

static const FloorCatalog *listed_floor(const Game *game)
{
    int i = 0;
    while (i < floor_count && !is_same_way(floors[i].way, road_latest(game)))
        i++;
    assert_true(i < floor_count);
    return &floors[i];
}

static const Find *listed_scene(const Game *game)
{
    const FloorCatalog *floor = listed_floor(game);
    int site = game->choice.site;
    for (const Find *find = floor->finds; find < floor->finds + floor->find_count; find++) {
        if (!find->pack && find->scene == game->choice.scene &&
            (site == AT_DOOR ? find->is_at_door
                             : pos_equal(find->at, game->world.map.sites[site].at)))
            return find;
    }
    return NULL;
}

static bool is_for_party(const Party *party, const Content *content, Gift ware)
{
    Deal deal = {content, party, .count = 0};
    return !(ware.spell && party_who_knows(party, content, 0, ware.spell) >= 0) &&
           deal_add(&deal, &ware);
}

/* Offers may differ only for a party that could not take one of those listed, or can take what it
 * could not at first. */
static void check_scene(const Game *game, const Content *content)
{
    const Find *find = listed_scene(game);
    Thing things[CHOICE_MAX_OFFERS];
    int count = 0;
    for (int i = 0; i < choice_count(&game->choice); i++) {
        things[count] = gift_thing(&game->choice.offers[i].ware);
        count += things[count].id != 0;
    }
    if (!find) {
        if (!game->has_risen && (count || choice_count(&game->choice) > 1))
            fail_msg("%s is not listed", content_id(content, KIND_SCENE, game->choice.scene));
        return;
    }
    met[find->kind]++;
    bool is_same = count == find->offer_count, could_take_all = true;
    for (int i = 0; i < find->offer_count; i++) {
        Thing listed = gift_thing(&find->offers[i].ware);
        is_same &= i < count && listed.kind == things[i].kind && listed.id == things[i].id;
        could_take_all &= is_for_party(&game->party, content, find->offers[i].ware) &&
                          is_for_party(&game->arrival, content, find->offers[i].ware);
    }
    for (int i = 0; i < choice_count(&game->choice); i++) {
        const Gift *ware = &game->choice.offers[i].ware;
        could_take_all &= !gift_thing(ware).id || is_for_party(&first_party, content, *ware);
    }
    if (!is_same && could_take_all)
        fail_msg("seed %s: %s offers other things on %s", game->setup.seed.text,
                 content_id(content, KIND_SCENE, find->scene),
                 content_id(content, KIND_FLOOR, game->world.floor));
    ++*(is_same ? &same_offers : &other_offers);
}

static void check_pack(const Game *game, const Content *content, Id pack)
{
    const FloorCatalog *floor = listed_floor(game);
    for (const Find *find = floor->finds; find < floor->finds + floor->find_count; find++) {
        if (find->pack == pack) {
            met[find->kind]++;
            return;
        }
    }
    assert_int_equal(pack_of(content, pack)->rank, RANK_ORDINARY);
}

/* Whatever is listed on the map is there. */
static void check_arrival(const Game *game, const Content *content)
{
    const FloorCatalog *floor = listed_floor(game);
    for (const Find *find = floor->finds; find < floor->finds + floor->find_count; find++) {
        bool is_there = find->is_at_door;
        for (const Site *site = game->world.map.sites; site < game->world.map.sites + MAP_MAX_SITES;
             site++)
            is_there |= pos_equal(site->at, find->at) &&
                        (find->scene ? site->scene : site->pack == find->pack);
        assert_true(is_there);
    }
    for (int i = 0; i < MAP_MAX_SITES; i++) {
        const Site *site = &game->world.map.sites[i];
        if (site->kind == SITE_GUARD || site->kind == SITE_ROAMER)
            check_pack(game, content, site->pack);
    }
}

static void play_and_compare(Game *game, const Content *content)
{
    EventList events = {0};
    check_arrival(game, content);
    while (game->phase != PHASE_OVER && game->tally.commands < MOST_COMMANDS) {
        const FloorCatalog *from = listed_floor(game);
        events.count = 0;
        Command command = bot_choose((Bot){BOT_GREEDY, 0}, game, content);
        int taken = 0;
        if (game->phase == PHASE_CHOICE && game->choice.offers[0].ware.kind == GIFT_WAY) {
            assert_int_equal(choice_count(&game->choice), from->way_count);
            taken = game->tally.commands % from->way_count;
            command = (Command){COMMAND_CHOOSE, .choice = taken};
            forks++;
        }
        assert_int_equal(game_step(game, content, command, &events).status, STEP_DONE);
        if (game->world.floor != from->way.floor) {
            assert_true(is_same_way(from->ways[taken], road_latest(game)));
            check_arrival(game, content);
        }
        const Event *battle = events_find(&events, EVENT_BATTLE_BEGAN);
        if (battle)
            check_pack(game, content, battle->subject);
        if (game->phase == PHASE_CHOICE && events_find(&events, EVENT_SCENE_OPENED))
            check_scene(game, content);
    }
    events_free(&events);
}

TEST(whole_runs_find_what_the_catalog_listed)
{
    /* So that a hasty player gets to the end. */
    Content *content = content_with("[difficulty normal]\nlike: story\nenemy-life: 10%\n");
    Game *game = memory_new(sizeof *game);
    for (int seed = 1; seed <= SEEDS; seed++) {
        Setup setup = {.seed = seed_from_number(seed),
                       .start = id_of(content, KIND_START, seed % 2 ? "town" : "mouth")};
        assert_null(setup_complete(&setup));
        floor_count = 0;
        catalog_seed(content, &setup, (Range){0, INT32_MAX}, keep_floor, NULL);
        game_begin(game, content, &setup, NULL);
        first_party = game->party;
        play_and_compare(game, content);
    }
    assert_true(met[FIND_BOSS] >= SEEDS && met[FIND_CHEST] >= 5 * SEEDS && met[FIND_SHOP] >= SEEDS);
    assert_true(met[FIND_ELITE] >= SEEDS && met[FIND_EVENT] >= SEEDS && forks >= 5 * SEEDS);
    assert_true(same_offers > other_offers);
    free(game);
    content_free(content);
}

TEST(a_seed_is_found_with_grep_or_jq_and_one_floor_can_be_asked_for)
{
    const char *charm =
        shell("spellweld catalog --seeds 7 --json | jq -j 'first(.floors[] | "
              "select(.floor == 1).chests[].offers[] | select(.kind == \"charm\")).id'")
            ->out;
    const Content *content = builtin_content();
    const char *name = content_name(content, KIND_CHARM, id_of(content, KIND_CHARM, charm));
    assert_contains(shell("spellweld catalog --seeds 1..9 --floor 1 | grep \"%s\"", name)->out,
                    "seed 7  floor 1 ");
    assert_int_equal(shell("spellweld catalog --seed 'a b' | grep ' floor 4 ' >all; "
                           "spellweld catalog --seed 'A B' --floor 4 | cmp - all")
                         ->status,
                     0);
    assert_string_equal(shell("spellweld catalog --seeds 3..5 --json | jq -j .seed")->out, "345");
    static const char *const wrong[] = {"", "--seeds 5..1", "--seeds 1..2 --daily",
                                        "--seed 1 --floor 99"};
    for (int i = 0; i < COUNT_OF(wrong); i++)
        assert_int_equal(shell("spellweld catalog %s", wrong[i])->status, STATUS_USAGE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whole_runs_find_what_the_catalog_listed),
        cmocka_unit_test(a_seed_is_found_with_grep_or_jq_and_one_floor_can_be_asked_for),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
