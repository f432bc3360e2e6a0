/* Playing one line, and telling what came of it. */
#include "base/text.h"
#include "battle/order.h"
#include "bot/finish.h"
#include "game/orders.h"
#include "plain/plain.h"
#include "record/command_text.h"
#include "store/script.h"
#include "view/defaults.h"
#include "view/forecast.h"
#include "view/journey.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* What a line has led to so far. */
typedef struct {
    Plain *plain;
    int steps;         /* of any kind */
    int walked;        /* moves not yet told */
    int rested;        /* the same for turns that a journey spent standing */
    Pos from;          /* where they began */
    bool goes_by_hand; /* and so needs to hear which ways are open */
    bool life_changed, rack_changed, round_began, scene_opened;
} Account;

static void tell_walk(Account *account, Pos to)
{
    Plain *plain = account->plain;
    if (account->walked > pos_distance(account->from, to) + 3)
        plain_add(plain, "You have gone %s, in %d steps. ",
                  pos_equal(account->from, to) ? "round" : offset_words(account->from, to).text,
                  account->walked);
    else if (account->walked > account->goes_by_hand)
        plain_add(plain, "You have gone %s. ", offset_words(account->from, to).text);
    if (account->rested)
        plain_add(plain, "You have waited %s. ", count_words(account->rested, "turn").text);
    account->walked = account->rested = 0;
}

static void remember_order(Plain *plain, const Session *session)
{
    Draft draft = {session->command.wizard, .order = order_of_command(&session->command)};
    if (session->before.phase == PHASE_BATTLE && draft.order.kind != ORDER_NONE)
        draft_remember(&plain->orders, plain->content, &draft);
    if (events_find(&session->events, EVENT_BATTLE_BEGAN))
        draft_forget_targets(&plain->orders);
}

/* The last order starts the round, so there is no other time to hear that it might miss. */
static void tell_last_chance(Plain *plain, const Session *session)
{
    FightView fight = game_fight(&session->before, plain->content);
    Order order = order_of_command(&session->command);
    int wizard = session->command.wizard;
    if (session->before.phase != PHASE_BATTLE || order.kind != ORDER_CAST ||
        !events_find(&session->events, EVENT_MISSED) || battle_check_order(&fight, wizard, &order))
        return;
    Preview preview;
    battle_preview(&fight, wizard, &order, &preview);
    int chance =
        preview_at_aim(&preview, order_ability(plain->content, &order)->aim, wizard, order.target)
            .chance;
    if (chance && chance < 100)
        plain_say(plain, "%s's cast has %d%% to hit.", unit_words(&fight, wizard).text, chance);
}

static void note_step(void *context, const Session *session)
{
    Account *account = context;
    const World *before = &session->before.world, *after = &session->game.world;
    const EventList *events = &session->events;
    bool same_floor = before->floor == after->floor;
    account->steps++;
    if (!account->walked)
        account->from = before->party;
    account->walked += same_floor && !pos_equal(before->party, after->party);
    account->rested += session->command.kind == COMMAND_WAIT;
    if (session->game.phase != PHASE_MAP || !same_floor)
        tell_walk(account, same_floor ? after->party : before->party);
    tell_last_chance(account->plain, session);
    plain_tell_events(account->plain, &session->game, events);
    plain_keep_hints(account->plain, events);
    if (!same_floor)
        account->plain->place_count = 0;
    for (int i = 0; i < PARTY_SIZE; i++)
        account->life_changed |= game_life(&session->before, i) != game_life(&session->game, i);
    account->life_changed |= session->before.phase == PHASE_BATTLE;
    account->rack_changed |= session->before.phase == PHASE_MAP &&
                             memcmp(before->rack, after->rack, sizeof after->rack) != 0;
    account->round_began |=
        session->before.phase != PHASE_BATTLE || events_find(events, EVENT_ROUND_BEGAN) != NULL;
    account->scene_opened |=
        session->before.phase != PHASE_CHOICE || events_find(events, EVENT_SCENE_OPENED) != NULL;
    remember_order(account->plain, session);
}

static void tell_new_round(Plain *plain, bool in_full)
{
    const char *lesson = pack_of(plain->content, plain->game->battle.pack)->lesson;
    if (*lesson && plain->game->battle.round <= 1)
        plain_say(plain, "%s", lesson);
    plain_tell_round(plain, in_full);
}

void plain_tell_situation(Plain *plain)
{
    if (plain->game->phase == PHASE_MAP) {
        plain_look_round(plain, "");
    } else if (plain->game->phase == PHASE_BATTLE) {
        tell_new_round(plain, true);
        plain_tell_whose_turn(plain);
    } else if (plain->game->phase == PHASE_CHOICE) {
        plain_tell_scene(plain, true);
    } else {
        plain_tell_ending(plain);
    }
}

/* Returns whether this line was a journey that had something to say for itself. */
static bool tell_halt(Plain *plain)
{
    if (!plain->journey.halt.note)
        return false;
    Buffer text = {0};
    journey_explain(&text, plain->game, plain->content, &plain->journey);
    plain_say_advice(plain, &text);
    return true;
}

static void tell_map_outcome(Account *account)
{
    Plain *plain = account->plain;
    const Session *session = plain->session;
    tell_walk(account, plain->game->world.party);
    if (session->command.kind == COMMAND_LEAVE) {
        plain_add(plain, "You move on.");
    } else if (session->command.kind == COMMAND_MOVE) {
        const World *world = &plain->game->world;
        if (pos_distance(world->party, world->map.door) == 1)
            plain_add(plain, "You are at the door%s. ", world->has_key ? "" : ", which is locked");
        if (account->goes_by_hand)
            plain_tell_ways(plain);
    }
    plain_end_line(plain);
    if (account->life_changed)
        plain_tell_life(plain);
    if (account->rack_changed)
        plain_say(plain, "The rack is now %s.",
                  token_words(plain->game->world.rack, RACK_SIZE).text);
    plain_tell_ground(plain);
    plain_tell_news(plain);
    if (!map_is_hunted(plain->game, plain->content))
        plain_tell_opportunity(plain);
    tell_halt(plain);
    plain_tell_hint(plain);
}

static void tell_battle_outcome(const Account *account)
{
    Plain *plain = account->plain;
    Command last = plain->session->command;
    if (account->round_began) {
        tell_new_round(plain, false);
    } else if (last.kind == COMMAND_UNDO) {
        plain_say(plain, "%s's order is taken back.",
                  member_creature(&plain->game->party, plain->content,
                                  battle_last_ordered(&plain->session->before.battle))
                      ->name);
    } else {
        plain_tell_order(plain, last.wizard);
        plain_add_changed_intents(plain, &plain->session->before.battle, &plain->game->battle);
        plain_end_line(plain);
    }
    plain_tell_hint(plain);
    plain_tell_whose_turn(plain);
}

/* What a rest on the way there did would otherwise go unheard. */
static void tell_scene_outcome(const Account *account)
{
    if (account->life_changed && account->plain->session->before.phase == PHASE_MAP)
        plain_tell_life(account->plain);
    plain_tell_hint(account->plain);
    plain_tell_scene(account->plain, account->scene_opened);
}

static void tell_outcome(Account *account)
{
    Plain *plain = account->plain;
    if (plain->game->phase == PHASE_MAP)
        tell_map_outcome(account);
    else if (plain->game->phase == PHASE_BATTLE)
        tell_battle_outcome(account);
    else if (plain->game->phase == PHASE_CHOICE)
        tell_scene_outcome(account);
    else
        plain_tell_ending(plain);
    events_free(&plain->hinted);
}

/* The cell that a line of script would step into, if it is a move. */
static bool read_step(const Plain *plain, const char *script, Pos *cell)
{
    char copy[LINE_MAX_BYTES + 1], *words = copy;
    snprintf(copy, sizeof copy, "%s", script);
    Command move = {.kind = COMMAND_MOVE};
    Error ignored;
    if (!text_same(word_cut(&words), "move") ||
        !command_read_rest(&move, &words, plain->game, plain->content, &ignored))
        return false;
    *cell = pos_step(plain->game->world.party, move.dir);
    return true;
}

/* A listener cannot see what is in the next cell, so the first try is only a warning. */
static bool warns_of_stalker(Plain *plain, const char *script)
{
    const Game *game = plain->game;
    Pos cell;
    int place = game->phase == PHASE_MAP && read_step(plain, script, &cell)
                    ? map_known_actor(game, cell)
                    : -1;
    const Actor *actor = &game->world.actors[max_int(place, 0)];
    if (place < 0 || !actor->stalker || actor_is_harmless(actor) ||
        plain->warned_at == game->tally.commands + 1)
        return false;
    plain->warned_at = game->tally.commands + 1;
    plain_say(plain, "%s is there, and its touch hurts. Type that again to push past.",
              content_name(plain->content, KIND_STALKER, actor->stalker));
    return true;
}

/* A script passes over these in silence, but a player should hear why. */
static void explain_stillness(Plain *plain, const char *script)
{
    Pos cell;
    if (read_step(plain, script, &cell)) {
        plain_add(plain, "In the way: ");
        plain_add_name_of(plain, cell);
        plain_add(plain, ". ");
        plain_tell_ways(plain);
    } else if (!tell_halt(plain)) {
        plain_say(plain, "Nothing changes.");
    }
}

static bool run_script(Account *account, const char *script, Error *error)
{
    Line line = {0};
    account->plain->journey.halt.note = NULL;
    return line_take(&line, (Span){script, strlen(script)}, error) &&
           script_run_line(
               &(Script){account->plain->session, note_step, account, &account->plain->journey},
               &line, error);
}

static bool conclude(Account *account, bool ok, const Error *error)
{
    if (account->steps)
        tell_outcome(account);
    /* Somebody typing can make room and go on; piped lines would run on past the lost step. */
    bool may_retry = account->plain->session->may_retry && isatty(STDIN_FILENO);
    if (ok || (error->status == STATUS_SYSTEM && !may_retry))
        return ok;
    const char *message = error->message;
    if (!tell_halt(account->plain))
        plain_say(account->plain, "%s%s", message, strchr(message, '?') ? "" : ".");
    return true;
}

/* The numbers that a screen would have shown beside it. */
static void explain_refusal(Plain *plain, const char *script)
{
    const Game *game = plain->game;
    Command command;
    Error ignored;
    if (!command_read(&command, script, game, plain->content, &ignored))
        return;
    if (game->phase == PHASE_MAP && command.kind == COMMAND_LIGHT) {
        int wait = map_light_timer(game, plain->content, command.light).wait;
        if (wait)
            plain_say(plain, "It needs %s more.", count_words(wait, "turn").text);
        plain_tell_advice(plain);
    } else if (game->phase == PHASE_BATTLE && command.kind == COMMAND_CAST) {
        FightView fight = game_fight(game, plain->content);
        Order order = order_of_command(&command);
        battle_check_order(&fight, command.wizard, &order);
        int cost = order.style ? order_cost(&fight, command.wizard, &order) : 0;
        int mana = game->battle.units[command.wizard].mana;
        if (cost > mana)
            plain_say(plain, "It costs %d, and %s has %d.", cost,
                      unit_words(&fight, command.wizard).text, mana);
    }
}

bool plain_play(Plain *plain, const char *script, Error *error)
{
    if (warns_of_stalker(plain, script))
        return true;
    Account account = {plain, .goes_by_hand = line_starts_with(script, "move")};
    bool ok = run_script(&account, script, error);
    if (ok && !account.steps)
        explain_stillness(plain, script);
    bool was_refused = !ok && !account.steps && error->status == STATUS_FAILED;
    ok = conclude(&account, ok, error);
    if (ok && was_refused)
        explain_refusal(plain, script);
    return ok;
}

static bool run_command(Account *account, Command command, Error *error)
{
    Buffer script = {0};
    command_write(&script, account->plain->game, account->plain->content, command);
    bool ok = run_script(account, script.bytes, error);
    buffer_free(&script);
    return ok;
}

bool plain_play_again(Plain *plain, Error *error)
{
    Account account = {.plain = plain};
    Drafter drafter = {plain->game, plain->content, .memory = &plain->orders};
    FightView view = game_fight(plain->game, plain->content);
    bool ok = true;
    for (int i = 0;
         ok && i < PARTY_SIZE && !account.round_began && plain->game->phase == PHASE_BATTLE; i++) {
        if (!battle_awaits(&view, i))
            continue;
        Draft draft = draft_repeat(&drafter, i);
        ok = run_command(&account, draft_command(&draft), error);
    }
    return conclude(&account, ok, error);
}

/* Each round is judged afresh, so that bad luck hands the fight back. */
bool plain_finish(Plain *plain, Error *error)
{
    Account account = {.plain = plain};
    const Game *game = plain->game;
    FightView view = game_fight(game, plain->content);
    Buffer why_not = {0};
    bool ok = true;
    while (ok && game->phase == PHASE_BATTLE && fight_is_as_good_as_won(&view, &why_not)) {
        for (int round = game->battle.round;
             ok && game->phase == PHASE_BATTLE && game->battle.round == round;)
            ok = run_command(&account, bot_choose(FINISHER, game, plain->content), error);
    }
    if (why_not.length)
        plain_say(plain, "%s Type auto battle to hand it over anyway%s.", why_not.bytes,
                  plain->session->practice ? "" : ", which leaves the run unranked");
    buffer_free(&why_not);
    return conclude(&account, ok, error);
}
