/* Scenes opening, being answered and leading on to one another. */
#include "game/run.h"

static Site *site_of(Game *game)
{
    return game->choice.site == AT_DOOR ? NULL : &game->world.map.sites[game->choice.site];
}

/* Its place remembers a scene, so that a chain that is left goes on from there. */
static void remember(Game *game, Id scene)
{
    Site *site = site_of(game);
    *(site ? &site->scene : &game->gate) = scene;
}

void scene_open(const Run *run, Id id, int site_index)
{
    Game *game = run->game;
    const Scene *scene = scene_of(run->content, id);
    game->phase = PHASE_CHOICE;
    game->choice = (Choice){.scene = id, .site = site_index};
    remember(game, id);
    Site *site = site_of(game);
    if (site)
        site->visited = true;
    events_add(run->events, (Event){EVENT_SCENE_OPENED, .subject = id});

    int place = game_floor_number(game, run->content) * (MAP_MAX_SITES + 1) + site_index;
    Rng rng = rng_stream(seed_number(&game->setup.seed), scene->block.id, place);
    Offer *offers = game->choice.offers;
    if (scene->kind == SCENE_REWARD)
        rewards_draw(run, &rng, offers);
    else if (scene->kind == SCENE_SHOP)
        stock_draw(run, &rng, scene, offers);
    else
        offers[0].kind = scene->kind == SCENE_FIGHT ? OFFER_FIGHT : OFFER_GO_ON;
    for (int i = 0; site && scene->kind == SCENE_SHOP && i < CHOICE_MAX_OFFERS; i++)
        offers[i].sold = site->sold >> i & 1;
}

static void close_scene(Game *game)
{
    game->phase = PHASE_MAP;
    game->choice = (Choice){0};
}

/* A place with nothing later repeats its last scene, which must not give or be fought twice. */
static bool can_repeat(const Scene *scene)
{
    return !scene->gifts.count && (scene->kind == SCENE_TALK || scene->kind == SCENE_SHOP);
}

void scene_pass(const Run *run)
{
    Game *game = run->game;
    const Scene *scene = scene_of(run->content, game->choice.scene);
    int site = game->choice.site;
    gifts_give(run, scene->gifts);
    if (scene->kind == SCENE_ENDING) {
        campaign_win(run);
    } else if (scene->then) {
        scene_open(run, scene->then, site);
    } else if (site == AT_DOOR) {
        campaign_pass_door(run);
    } else {
        WorldContext context = run_world_context(run);
        if (scene->later)
            remember(game, scene->later);
        else if (scene->vanishes || !can_repeat(scene))
            world_remove_site(&game->world, &context, site);
        close_scene(game);
    }
}

void scene_choose(const Run *run, int index)
{
    Game *game = run->game;
    const Scene *scene = scene_of(run->content, game->choice.scene);
    Offer *offer = &game->choice.offers[index];
    if (offer->kind == OFFER_FIGHT && scene->pack) {
        combat_begin(run, NO_ACTOR, scene->pack);
        return;
    }
    offer_take(run, offer);
    if (scene->kind != SCENE_SHOP) {
        scene_pass(run);
        return;
    }
    offer->sold = true;
    Site *site = site_of(game);
    if (site)
        site->sold |= 1 << index;
}

void scene_leave(const Run *run)
{
    if (scene_of(run->content, run->game->choice.scene)->kind == SCENE_FIGHT)
        close_scene(run->game);
    else
        scene_pass(run);
}
