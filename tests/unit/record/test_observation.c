#include "game/map_query.h"
#include "record/observation.h"
#include "support/check.h"
#include "support/data.h"
#include "support/runs.h"

static Game altered;

static void scramble_what_is_hidden(Game *game)
{
    World *world = &game->world;
    world->rng.key++;
    game->battle.rng.key++;
    bool knows_burrow = false;
    for (const Site *site = world->map.sites; site < world->map.sites + MAP_MAX_SITES; site++)
        knows_burrow |= site->kind == SITE_SPAWNER && world_has_seen(world, site->at);
    if (!knows_burrow && turns_until(world, world->spawn_at) > 20)
        world->spawn_at += 7;
    for (Pos cell = {0, 0}; cell.y < world->map.height; cell.y++) {
        for (cell.x = 0; cell.x < world->map.width; cell.x++) {
            if (!world_has_seen(world, cell))
                world->map.tiles[cell.y][cell.x] = '#';
        }
    }
    for (int i = 0; i < WORLD_MAX_ACTORS; i++) {
        /* The player is told when a pack takes up a chase, and when it gives up. */
        if (!actor_is_known(&world->actors[i]) && world->actors[i].kind != ACTOR_STALKER &&
            actor_is_calm(&world->actors[i]))
            world->actors[i] = (Actor){0};
    }
    for (int i = 0; i < MAP_MAX_SITES; i++) {
        if (!world_has_seen(world, world->map.sites[i].at))
            world->map.sites[i].kind = SITE_NONE;
    }
}

TEST(nothing_hidden_shows_in_an_observation)
{
    Session *session = run_begin(builtin_content(), "5", "mouth", NULL);
    Buffer truth = {0}, seen = {0}, no_events = {0};
    while (session->game.phase != PHASE_OVER && session->game.tally.commands < 2000) {
        altered = session->game;
        scramble_what_is_hidden(&altered);
        buffer_truncate(&truth, 0);
        buffer_truncate(&seen, 0);
        observation_write(&truth, &session->game, session->content, &no_events, NULL);
        observation_write(&seen, &altered, session->content, &no_events, NULL);
        assert_string_equal(truth.bytes, seen.bytes);
        run_play(session, 11);
    }
    buffer_free(&truth);
    buffer_free(&seen);
    session_end(session, NULL);
}

TEST(unseen_events_are_left_out)
{
    Session *session = run_begin(builtin_content(), "5", "mouth", NULL);
    Event events[] = {{EVENT_KEY_FOUND, .at = {3, 4}, .unseen = true},
                      {EVENT_DAMAGED, .actor = 1, .target = FIRST_ENEMY, .amount = 9, .detail = 2}};
    Buffer list = {0};
    observe_events(&list, &session->game, session->content, &(EventList){events, .count = 2});
    assert_contains(list.bytes, "{\"event\":\"damaged\",\"actor\":\"bram\",\"target\":\"1\","
                                "\"amount\":9,\"life\":0,\"element\":\"water\"");
    assert_null(strstr(list.bytes, "key-found"));
    buffer_free(&list);
    session_end(session, NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_hidden_shows_in_an_observation),
        cmocka_unit_test(unseen_events_are_left_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
