#include "game/catalog.h"

#include "content/kinds/floor.h"
#include "game/gift.h"
#include "game/run.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_SCENES_A_PLACE = 32, MOST_WAYS = 1000 };

typedef struct {
    Game game;
    Run run;
    FloorCatalog floor;
    Id seen[MOST_SCENES_A_PLACE]; /* at the present place */
    int seen_count;
    Way reached[MOST_WAYS];
    int reached_count;
} Survey;

static void add_find(Survey *survey, Find find)
{
    FloorCatalog *floor = &survey->floor;
    if (floor->find_count < CATALOG_MAX_FINDS)
        floor->finds[floor->find_count++] = find;
}

static void add_pack(Survey *survey, Find find, Id pack)
{
    Rank rank = pack_of(survey->run.content, pack)->rank;
    find.kind = rank == RANK_BOSS ? FIND_BOSS : FIND_ELITE;
    find.pack = pack;
    find.offer_count = 0;
    if (rank != RANK_ORDINARY)
        add_find(survey, find);
}

/* Notes the open scene, unless it is only talk or the way into a fight. */
static void add_open_scene(Survey *survey, Find find)
{
    const Game *game = &survey->game;
    const Content *content = survey->run.content;
    const Scene *scene = scene_of(content, find.scene);
    bool is_all_things = true, has_stakes = false;
    for (int i = 0; i < choice_count(&game->choice); i++) {
        const Offer *offer = &game->choice.offers[i];
        const SceneOption *option = offer_option(game, content, offer);
        bool is_thing = gift_thing(&offer->ware).id;
        if (offer->ware.kind == GIFT_FIGHT)
            add_pack(survey, find, option->pack ? option->pack : scene->pack);
        if (is_thing)
            find.offers[find.offer_count++] = *offer;
        is_all_things &= is_thing && !option->costs.count && !option->needs.count;
        has_stakes |= option->costs.count || option->gifts.count || i > 0 ||
                      (offer->ware.kind != GIFT_GO_ON && offer->ware.kind != GIFT_FIGHT);
    }
    find.kind = scene_keeps_stock(content, scene) ? FIND_SHOP
                : is_all_things                   ? FIND_CHEST
                                                  : FIND_EVENT;
    if (has_stakes)
        add_find(survey, find);
}

/* The scene, and all that any answer to it leads to. */
static void open_scenes(Survey *survey, Id id, int site, Id after)
{
    const Content *content = survey->run.content;
    if (!id || survey->seen_count == MOST_SCENES_A_PLACE ||
        ids_find(survey->seen, survey->seen_count, id) >= 0)
        return;
    survey->seen[survey->seen_count++] = id;
    scene_open(&survey->run, id, site);
    Find find = {.scene = survey->game.choice.scene, .after = after, .is_at_door = site == AT_DOOR};
    find.at = find.is_at_door ? survey->game.world.map.door : survey->game.world.map.sites[site].at;
    add_open_scene(survey, find);
    const Scene *scene = scene_of(content, find.scene);
    FOR_EACH (option, scene->options)
        open_scenes(survey, option_of(content, *option)->then, site, find.scene);
    open_scenes(survey, option_of(content, scene->leave)->then, site, find.scene);
    open_scenes(survey, scene->then, site, find.scene);
    open_scenes(survey, scene->later, site, find.scene);
}

static void survey_floor(Survey *survey, Way way)
{
    Game *game = &survey->game;
    campaign_sketch_floor(&survey->run, way);
    survey->floor.find_count = 0;
    for (int i = 0; i < MAP_MAX_SITES; i++) {
        Site site = game->world.map.sites[i];
        survey->seen_count = 0;
        if (site.kind == SITE_SCENE)
            open_scenes(survey, site.scene, i, 0);
        else if (site.kind == SITE_GUARD || site.kind == SITE_ROAMER)
            add_pack(survey, (Find){.at = site.at}, site.pack);
    }
    survey->seen_count = 0;
    open_scenes(survey, game->gate, AT_DOOR, 0);
}

static void reach(Survey *survey, Way way)
{
    for (int i = 0; i < survey->reached_count; i++) {
        if (memcmp(&survey->reached[i], &way, sizeof way) == 0)
            return;
    }
    if (survey->reached_count < MOST_WAYS)
        survey->reached[survey->reached_count++] = way;
}

void catalog_seed(const Content *content, const Setup *setup, Range depths,
                  CatalogListener *listener, void *context)
{
    Survey *survey = memory_new(sizeof *survey);
    FloorCatalog *found = &survey->floor;
    survey->run = (Run){&survey->game, content, NULL};
    game_begin(&survey->game, content, setup, NULL);
    reach(survey, road_latest(&survey->game));
    for (int next = 0; next < survey->reached_count; next++) {
        found->way = survey->reached[next];
        int number = floor_of(content, found->way.floor)->number;
        if (number > depths.high)
            continue;
        found->way_count =
            road_ways(content, seed_number(&setup->seed), found->way.floor, found->ways);
        for (int i = 0; i < found->way_count; i++)
            reach(survey, found->ways[i]);
        if (number < depths.low)
            continue;
        survey_floor(survey, found->way);
        listener(context, found);
    }
    free(survey);
}
