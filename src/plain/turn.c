/* Playing one line, and telling what came of it. */
#include "base/text.h"
#include "battle/order.h"
#include "bot/finish.h"
#include "game/gift.h"
#include "game/orders.h"
#include "plain/plain.h"
#include "record/command_text.h"
#include "store/script.h"
#include "view/defaults.h"
#include "view/forecast.h"
#include "view/journey.h"

#include <string.h>

/* What a line has led to so far. */
typedef struct {
    Plain *plain;
    int steps;         /* of any kind */
    int walked;        /* moves not yet told */
    int rested;        /* the same for turns that a journey spent standing */
    Pos from;          /* where they began */
    bool goes_by_hand; /* and so needs to hear which ways are open */
    bool has_bearing;  /* the way that it went is worth telling: by hand, or in retreat */
    bool has_goal;
    bool life_changed, round_began, scene_opened;
    Event noticing; /* held back, since it is no news if the chase or the fight follows at once */
} Account;

static void tell_walk(Account *account, Pos to)
{
    Plain *plain = account->plain;
    if (account->has_bearing && account->walked > account->goes_by_hand &&
        !pos_equal(account->from, to))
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
    if (events_find(&session->events, EVENT_BATTLE_BEGAN)) {
        draft_forget_battle(&plain->orders);
        memset(plain->heard_chance, 0, sizeof plain->heard_chance);
    }
}

/* The odds of a last order that nobody was asked about, when they may explain a miss. */
static void tell_last_chance(Plain *plain, const Session *session)
{
    FightView fight = game_fight(&session->before, plain->content);
    Order order = order_of_command(&session->command);
    int wizard = session->command.wizard;
    if (session->before.phase != PHASE_BATTLE || order.kind != ORDER_CAST ||
        plain->doubted_at == session->before.tally.commands + 1 ||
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

static void tell_step(Account *account, const Session *session)
{
    EventList told = {0};
    FOR_EACH (event, session->events) {
        if (event->kind == EVENT_PACK_FOLLOWING && event->subject == account->noticing.subject)
            account->noticing.subject = 0;
        if (event->kind == EVENT_PACK_NOTICING && !account->noticing.subject)
            account->noticing = *event;
        else
            events_add(&told, *event);
    }
    plain_tell_events(account->plain, &session->game, &told);
    events_free(&told);
}

static void tell_noticing(const Account *account)
{
    EventList told = {0};
    events_add(&told, account->noticing);
    plain_tell_events(account->plain, account->plain->game, &told);
    events_free(&told);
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
    tell_step(account, session);
    if (session->before.phase == PHASE_BATTLE && session->game.phase != PHASE_BATTLE)
        events_free(&account->plain->hinted); /* it is too late for those of earlier rounds */
    plain_keep_hints(account->plain, events);
    if (!same_floor)
        account->plain->place_count = account->plain->told_target = 0;
    for (int i = 0; i < PARTY_SIZE; i++)
        account->life_changed |= game_life(&session->before, i) != game_life(&session->game, i);
    account->life_changed |= session->before.phase == PHASE_BATTLE;
    account->plain->owes_rack |= session->before.phase == PHASE_BATTLE
                                     ? after->rack[0] != ELEMENT_NONE
                                     : memcmp(before->rack, after->rack, sizeof after->rack) != 0;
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
    if (journey_shut_vault(plain->game, plain->content, &plain->journey))
        buffer_add(&text, " From close by, look and its number tell which token would open it.");
    plain_say_advice(plain, &text);
    return true;
}

static void tell_if_short(Plain *plain)
{
    const World *world = &plain->game->world;
    const Travel *travel = &plain->journey.travel;
    Pos goal = travel->kind == TRAVEL_DOOR  ? world->map.door
               : travel->kind == TRAVEL_KEY ? world->map.key
                                            : travel->to;
    if (travel->kind == TRAVEL_PACK || (travel->kind == TRAVEL_KEY && world->has_key) ||
        pos_distance(world->party, goal) <= 1)
        return;
    if (plain->stops_told == TIMES_TO_LEARN) {
        plain_say(plain, "You stop %d short.", pos_distance(world->party, goal));
        return;
    }
    plain->stops_told += !plain->journey.halt.note;
    plain_add(plain, "You stop short of ");
    plain_add_name_of(plain, goal);
    plain_say(plain, ", %s.%s", offset_words(world->party, goal).text,
              plain->journey.halt.note ? "" : " Type again to go on.");
}

static void tell_map_outcome(Account *account)
{
    Plain *plain = account->plain;
    const Session *session = plain->session;
    int walked = account->walked;
    if (account->noticing.subject)
        tell_noticing(account);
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
    if (session->command.kind == COMMAND_USE && session->before.phase == PHASE_MAP &&
        !plain_has_heard(plain, "an item's turn", 1))
        plain_add(plain, "On the map, an item takes a turn.");
    plain_end_line(plain);
    if (account->has_goal && walked)
        tell_if_short(plain);
    if (account->life_changed)
        plain_tell_life(plain);
    if (plain->owes_rack)
        plain_rack(plain, "");
    plain_tell_lights(plain, session->command.kind == COMMAND_LIGHT || account->steps > 1);
    plain_tell_ground(plain);
    plain_tell_news(plain, session->command.kind != COMMAND_USE);
    if (!map_is_hunted(plain->game, plain->content))
        plain_tell_opportunity(plain);
    tell_halt(plain);
    plain_tell_hint(plain);
    if (walked && !plain->answer.length) {
        plain_add_waning(plain, "You have walked ", "");
        plain_say(plain, "%s.", count_words(walked, "step").text);
    }
}

static void tell_battle_outcome(const Account *account)
{
    Plain *plain = account->plain;
    Command last = plain->session->command;
    if (account->round_began) {
        tell_new_round(plain, false);
    } else if (last.kind == COMMAND_UNDO) {
        plain_say(plain, "%s's order is taken back.",
                  plain_wizard_name(plain, battle_last_ordered(&plain->session->before.battle)));
    } else {
        plain_add_order(plain, last.wizard, &plain->game->battle.units[last.wizard].order, "will");
        plain_end_line(plain);
        plain_add_spoilt_orders(plain, &plain->session->before.battle, &plain->game->battle);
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
    if (account->plain->owes_rack && account->plain->session->before.phase == PHASE_MAP)
        plain_rack(account->plain, "");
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

/* A script passes over these in silence, but a player should hear why. */
static void explain_stillness(Plain *plain, const char *script)
{
    Pos cell;
    if (plain_read_step(plain, script, &cell)) {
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
           script_run_line(&(Script){account->plain->session, note_step, account,
                                     &account->plain->journey, account->plain->is_typed},
                           &line, error);
}

static bool conclude(Account *account, bool ok, const Error *error)
{
    if (account->steps)
        tell_outcome(account);
    /* Somebody typing can make room and go on; piped lines would run on past the lost step. */
    bool may_retry = account->plain->session->may_retry && account->plain->is_typed;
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
    } else if (game->phase == PHASE_CHOICE && command.kind == COMMAND_CHOOSE) {
        if (command.choice < 0 || command.choice >= choice_count(&game->choice))
            return;
        const Offer *offer = &game->choice.offers[command.choice];
        if (!offer_refusal(game, plain->content, offer) &&
            offer_asks_for_charm(game, plain->content, offer))
            plain_tell_charms_at_stake(plain);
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

/* The spell may be a forged one that was called by the name of a part. */
static void name_hot_spell(Plain *plain, const char *script)
{
    FightView fight = game_fight(plain->game, plain->content);
    Command command;
    if (plain_read_in_battle(plain, script, &command) && command.kind == COMMAND_CAST &&
        spell_hot_rounds(&fight, command.wizard, command.spell))
        plain_add(plain, "%s: ", content_name(plain->content, KIND_SPELL, command.spell));
}

bool plain_play(Plain *plain, const char *script, Error *error)
{
    if (plain_asks_first(plain, script))
        return true;
    if (plain->game->phase == PHASE_MAP)
        plain->last_on_map = words_of("%s", script);
    Account account = {plain, .goes_by_hand = line_starts_with(script, "move"),
                       .has_goal = line_starts_with(script, "travel")};
    account.has_bearing = account.goes_by_hand || line_starts_with(script, "retreat");
    bool ok = run_script(&account, script, error);
    if (ok && !account.steps)
        explain_stillness(plain, script);
    bool was_refused = !ok && !account.steps && error->status == STATUS_FAILED;
    if (was_refused)
        name_hot_spell(plain, script);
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

static bool play_last_on_map(Plain *plain, Error *error)
{
    Words last = plain->last_on_map;
    if (*last.text)
        return plain_play(plain, last.text, error);
    plain_say(plain, "There is nothing to do again.");
    return true;
}

/* A spell that is asked for and not cast must not go unexplained. */
static void tell_if_changed(Plain *plain, const FightView *fight, const Draft *draft)
{
    Order last = plain->orders.last[draft->wizard];
    if (last.kind != ORDER_CAST || draft->order.kind == ORDER_WELD ||
        (draft->order.kind == ORDER_CAST && draft->order.spell == last.spell))
        return;
    last.target = NO_UNIT;
    const char *refusal = battle_check_order(fight, draft->wizard, &last);
    plain_say(plain, "%s does not repeat %s: %s.", unit_words(fight, draft->wizard).text,
              content_name(plain->content, KIND_SPELL, last.spell),
              refusal ? refusal : "it would add little to this round");
}

bool plain_play_again(Plain *plain, Error *error)
{
    if (plain->game->phase == PHASE_MAP)
        return play_last_on_map(plain, error);
    Account account = {.plain = plain};
    Drafter drafter = {plain->game, plain->content, .memory = &plain->orders};
    FightView view = game_fight(plain->game, plain->content);
    bool ok = true, is_asked = false;
    for (int i = 0;
         ok && i < PARTY_SIZE && !account.round_began && plain->game->phase == PHASE_BATTLE; i++) {
        if (!battle_awaits(&view, i))
            continue;
        Draft draft = draft_repeat(&drafter, i);
        Buffer script = {0};
        command_write(&script, plain->game, plain->content, draft_command(&draft));
        tell_if_changed(plain, &view, &draft);
        is_asked = plain_asks_first(plain, script.bytes);
        ok = is_asked || run_script(&account, script.bytes, error);
        buffer_free(&script);
    }
    return is_asked || conclude(&account, ok, error);
}

bool plain_rest(Plain *plain, Error *error)
{
    const Game *game = plain->game;
    bool is_hurt = false;
    for (int i = 0; i < PARTY_SIZE; i++)
        is_hurt |= game_life(game, i) < party_max_life(&game->party, plain->content, i);
    if (!is_hurt) {
        plain_say(plain, "Nobody is hurt.");
        return true;
    }
    Account account = {.plain = plain};
    Command light = {COMMAND_LIGHT, .light = light_spell_for(plain->content, LIGHT_HEALS),
                     .at = game->world.party};
    bool ok = map_is_healing(game, plain->content) || travel_is_exposed(game, plain->content) ||
              run_command(&account, light, error);
    if (!ok && error->status == STATUS_FAILED)
        return plain_play(plain, content_id(plain->content, KIND_LIGHT_SPELL, light.light), error);
    Travel rest = {.kind = TRAVEL_REST};
    while (ok && game->phase == PHASE_MAP) {
        TravelStep step = travel_step(&rest, game, plain->content);
        if (step.status != TRAVEL_GO) {
            plain->journey = (Journey){rest, step, game->tally.commands};
            break;
        }
        ok = run_command(&account, step.command, error);
        if (travel_alarms(game, &plain->session->events))
            break;
    }
    if (ok && !account.steps)
        explain_stillness(plain, "");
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
