/* The throws worth making, each told as the words that would make it. */
#include "game/throws.h"
#include "content/kinds/vault.h"
#include "plain/plain.h"

static void tell_throw(Plain *plain, Command throw, bool is_best)
{
    const World *world = &plain->game->world;
    Outlook outlook;
    throw_foresee(plain->game, plain->content, throw, &outlook);
    plain_add(plain, is_best ? "throw %s" : "throw %s %d %d", element_names[throw.token],
              throw.at.x, throw.at.y);
    plain_add(plain, ": at %s, %s. ", cell_name(plain->game, plain->content, throw.at),
              offset_words(world->party, throw.at).text);
    throw_describe(&plain->line, plain->game, plain->content, &outlook);
    plain_end_line(plain);
}

void plain_tell_throws(Plain *plain, bool all)
{
    Command throws[THROWS_MAX];
    bool told[ELEMENT_COUNT] = {false};
    int count = (all ? map_throws : map_advised_throws)(plain->game, plain->content, throws);
    for (int i = 0; i < (all ? count : min_int(count, 1)); i++) {
        tell_throw(plain, throws[i], !told[throws[i].token]);
        told[throws[i].token] = true;
    }
}

/* Once the listener knows what throws do to packs, each pack gets a few words, once. */
static void suggest(Plain *plain, Command throw, const Site *prize)
{
    int target = map_known_actor(plain->game, throw.at) + 1;
    if (!prize && target && target == plain->told_target)
        return;
    plain->told_target = target;
    if (prize)
        plain_add(plain, "From here you can open %s. ",
                  vault_of(plain->content, prize->vault)->name);
    if (!prize && plain->throws_told == TIMES_TO_LEARN) {
        plain_say(plain, "You could throw %s at %s.", element_names[throw.token],
                  cell_name(plain->game, plain->content, throw.at));
        return;
    }
    plain->throws_told += !prize;
    plain_add(plain, "Type ");
    tell_throw(plain, throw, true);
}

void plain_tell_opportunity(Plain *plain)
{
    Opportunity now = throw_opportunity(plain->game, plain->content);
    Command throws[THROWS_MAX];
    bool is_new = now.prize ? now.prize->vault != plain->told_vault : now.token != plain->opportune;
    if (now.token && is_new && map_advised_throws(plain->game, plain->content, throws)) {
        plain->told_vault = now.prize ? now.prize->vault : plain->told_vault;
        suggest(plain, throws[0], now.prize);
    }
    plain->opportune = now.token;
}

bool plain_best_throw(Plain *plain, Element token, Pos *at)
{
    Command throws[THROWS_MAX];
    for (int i = 0, count = map_throws(plain->game, plain->content, throws); i < count; i++) {
        if (throws[i].token == token) {
            *at = throws[i].at;
            return true;
        }
    }
    FOR_EACH_ACTOR (actor, &plain->game->world) {
        const char *refusal =
            world_throw_refusal(&plain->game->world, plain->content, token, actor->at);
        if (actor->in_view && !actor_is_calm(actor) && refusal) {
            plain_say(plain, "%s: %s.", cell_name(plain->game, plain->content, actor->at), refusal);
            return false;
        }
    }
    plain_say(plain, "No such throw is worth making here. Add a thing's name or number to aim it.");
    return false;
}

void plain_tell_throws_at(Plain *plain, Pos at)
{
    Command throws[THROWS_MAX];
    bool told[ELEMENT_COUNT] = {false};
    for (int i = 0, count = map_throws(plain->game, plain->content, throws); i < count; i++) {
        Outlook outlook;
        throw_foresee(plain->game, plain->content, throws[i], &outlook);
        const Site *prize = throw_opens_vault(plain->game, plain->content, &outlook);
        if (told[throws[i].token] || !pos_equal(prize ? prize->at : throws[i].at, at))
            continue;
        tell_throw(plain, throws[i], false);
        told[throws[i].token] = true;
    }
}
