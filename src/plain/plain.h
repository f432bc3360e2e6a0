/* plain.h - a run as lines of text, for screen readers and terminals that cannot move a cursor.
 * Whatever changed is told after each line, briefly; the rest is told when asked for. */
#ifndef PLAIN_PLAIN_H
#define PLAIN_PLAIN_H

#include "game/map_query.h"
#include "game/query.h"
#include "game/travel.h"
#include "store/session.h"
#include "view/draft.h"
#include "view/facts.h"
#include "view/forecast.h"
#include "view/look.h"
#include "view/page.h"
#include "view/words.h"

enum { PLAIN_MAX_DESCRIBED = 128, PLAIN_MAX_TOPICS = 1024, PLAIN_MAX_CUTS = 24 };
enum { TIMES_TO_LEARN = 3 };

/* Something that is said in full only so often. */
typedef struct {
    uint32_t hash;
    int hearings;
} Topic;

/* A part of the line, and what is said in its place. */
typedef struct {
    size_t from, to;
    Words brief;
} Cut;

/* A thing on the map that has been told of. Its number holds for the floor. */
typedef struct {
    Pos at;         /* where it was last seen */
    int actor;      /* it may have moved on; or -1 */
    uint32_t name;  /* a hash, since two things may share a cell */
    uint32_t told;  /* a hash of what was last said of it */
    uint32_t sight; /* and of how far it then saw */
} Place;

typedef struct {
    Session *session;
    const Game *game;       /* the session's */
    const Content *content; /* the session's */
    Buffer line;            /* the one being put together */
    Cut cuts[PLAIN_MAX_CUTS];
    int cut_count;
    Topic topics[PLAIN_MAX_TOPICS];
    bool is_verbose; /* nothing is abridged */
    bool is_asked;   /* nor is the answer to a question */
    int width;       /* of the terminal; 0 when lines need no breaking */
    bool hints;
    bool is_typed;                    /* at a terminal, by somebody who can be asked a question */
    Buffer answer;                    /* all that was said to the last line, for `repeat` */
    Buffer whole_answer;              /* the same unabridged, for `more` */
    uint32_t told_health[PARTY_SIZE]; /* a hash of what was last said of each */
    EventList hinted;                 /* since the last line */
    Place places[LOOK_MAX_THINGS];
    int place_count;
    int countdown;                /* as it was last told */
    Element opportune;            /* the token that was last worth throwing */
    Id told_vault;                /* the last that one could open */
    Id told_prize;                /* the last floor whose door was questioned */
    bool saw_flames;              /* after the last line */
    Journey journey;              /* the last */
    Words last_on_map;            /* the line of script, for `again` */
    bool owes_rack;               /* it has changed, or a battle has passed, since it was told */
    Words doubted;                /* the line of script that was last questioned */
    int doubted_at;               /* and the command that it would have been */
    int heard_chance[UNIT_COUNT]; /* the worst to hit each that this battle has asked about */
    Id described[PLAIN_MAX_DESCRIBED];       /* the spells that a list has explained */
    Id explained[PLAIN_MAX_DESCRIBED];       /* the statuses that have been */
    Id credited[PLAIN_MAX_DESCRIBED];        /* the charms that have been heard to give a status */
    int welds_told, stops_told, throws_told; /* unasked and in full, up to TIMES_TO_LEARN */
    int told_target;      /* 1 more than the actor that a throw was last suggested at */
    DraftMemory orders;   /* for `again` */
    uint32_t told_threat; /* a hash of the answers last told unasked */
    Doom told_doom;       /* in this round */
    bool has_fought;      /* in this sitting */
    Buffer *transcript;   /* when set, lines go here and are not printed */
} Plain;

/* The party in a battle that is not the game's own. */
static inline FightView plain_fight_as(const Plain *plain, const Battle *battle)
{
    return (FightView){battle, &plain->game->party, .content = plain->content};
}

/* abridge.c */

/* Counts a hearing of a topic, and returns whether there had been that many already. */
bool plain_has_heard(Plain *plain, const char *topic, int times);

/* Whether *told was this text's hash, as it is afterwards. */
bool plain_is_unchanged(uint32_t *told, const char *text);

bool plain_abridges(const Plain *plain);

/* Each has a part of the line said more briefly: that from a place on, or between two. */
void plain_abridge(Plain *plain, size_t from, const char *brief);
void plain_abridge_between(Plain *plain, size_t from, size_t to, const char *brief);

/* Leaves a text out of the line, if it is there and has been heard before. */
void plain_abridge_if_heard(Plain *plain, const char *text);

/* Adds a wording that gives way to the brief one once it has been learnt. */
void plain_add_waning(Plain *plain, const char *full, const char *brief);

/* Takes the line back to a length. */
void plain_unsay(Plain *plain, size_t length);

void plain_write_abridged(const Plain *plain, Buffer *out);

/* turn.c */

/* Runs a line of script and tells what came of it, refusals too. False only when the run cannot be
 * saved. */
bool plain_play(Plain *plain, const char *script, Error *error);

/* Repeats the last orders of the wizards who have none yet, or the last line on the map. */
bool plain_play_again(Plain *plain, Error *error);

/* Waits in a HealLight, casting one if need be, for as long as that heals and is safe. */
bool plain_rest(Plain *plain, Error *error);

/* Plays on while the fight is as good as won, and otherwise says why not. */
bool plain_finish(Plain *plain, Error *error);

/* All that is needed to take the run up here. */
void plain_tell_situation(Plain *plain);

/* doubts.c */

/* Whether a line of script needs a second thought, which is then asked for. Given again, it passes.
 */
bool plain_asks_first(Plain *plain, const char *script);

/* The line that waits for a yes, or NULL. */
const char *plain_doubted(const Plain *plain);

/* Adds what an order does to spoil those given before it. */
void plain_add_spoilt_orders(Plain *plain, const Battle *before, const Battle *after);

/* False outside a battle, and for a line that is no command. */
bool plain_read_in_battle(const Plain *plain, const char *script, Command *command);

/* The cell that a line of script would step into, if it is a move. */
bool plain_read_step(const Plain *plain, const char *script, Pos *cell);

/* synonyms.c */

/* Writes the line with the command's own word in place of any other for it. */
void plain_rephrase(Phase phase, const char *typed, Buffer *line);

/* Such as "on" and "the". The second passes over those that start the words, but never the last. */
bool plain_is_filler(const char *word);
const char *plain_past_fillers(const char *words);

/* orders.c: as plain_expand, for a line that has been through plain_write_ids. */
bool plain_expand_order(Plain *plain, const char *ids, Buffer *script);

/* words.c */

/* Writes a typed line out in full as script: `ember 2` is `cast ilsa ember 2` on Ilsa's turn. False
 * after saying what is wrong. */
bool plain_expand(Plain *plain, const char *typed, Buffer *script);
bool plain_is_script(const Plain *plain, const char *verb);
void plain_say_unknown(Plain *plain, const char *word);

/* setup.c */

/* Changes a setup by the words after `new`: a difficulty and wizards, and then a seed. False after
 * saying what is wrong. */
bool plain_read_setup(Plain *plain, const char *words, Setup *setup);
void plain_tell_setups(Plain *plain);

/* help.c */
void plain_help(Plain *plain, const char *words);
void plain_guide(Plain *plain, const char *words);

/* Says the parts of the guide that use the words; false if none does. */
bool plain_tell_guide_on(Plain *plain, const char *words);

/* names.c */

/* Whether the words, together or each but the fillers, begin a word of the name, to the ear. */
bool plain_sounds_like(const char *name, const char *words);

/* Rewrites what is called by its name, or by one word of it, as script calls it: `ice wall` as
 * `ice-wall`, and an enemy as its number. Fillers are left out. */
void plain_write_ids(const Plain *plain, const char *text, Buffer *script);

/* Asks which is meant, if the word is part of several names. */
bool plain_ask_which(Plain *plain, const char *word);

/* The spell of a wizard's that another was forged into, or 0. */
Id plain_heir_of(const Plain *plain, int wizard, Id spell);

/* The place of the one offer with such a name, or -1. */
int plain_find_offer(const Plain *plain, const char *words);

/* voice.c */

/* Adds to the line, and then prints it with a capital. An empty line is not printed. */
void plain_add(Plain *plain, const char *format, ...) PRINTF_LIKE(2);
void plain_say(Plain *plain, const char *format, ...) PRINTF_LIKE(2);
void plain_end_line(Plain *plain);

/* Says and frees a line that stands for some that are abridged away, and so is no part of `more`.
 */
void plain_say_digest(Plain *plain, Buffer *line);

/* Says the last answer again. */
void plain_repeat(Plain *plain, bool in_full);

/* Frees what it holds, but not its session. */
void plain_free(Plain *plain);

/* Adds each phrase as a sentence of its own, with its explanation if there is one. */
void plain_add_facts(Plain *plain, const Facts *facts);

/* Says the pages of view/page.h. */
#define SPOKEN(plain) \
    (&(const Page){.add = plain_say_line, plain, (plain)->content, .is_spoken = true})
void plain_say_line(void *plain, const PageLine *line);

/* A message's hint as it is for the ear, and saying one with commands where it names keys. */
const char *plain_hint_of(const Message *message);
void plain_say_hint(Plain *plain, const char *heading, const char *text);
void plain_say_advice(Plain *plain, Buffer *text); /* frees it */

/* Of the hints that a line's events bring, only the latest that is new is told; the rest will have
 * their turn. */
void plain_keep_hints(Plain *plain, const EventList *events);
void plain_tell_hint(Plain *plain);

/* events.c: the messages for a step's events. */
void plain_tell_events(Plain *plain, const Game *game, const EventList *events);

/* A command that only tells. It is given the rest of the line. */
typedef void PlainQuestion(Plain *plain, const char *words);

/* map.c */

/* What has been found since, and the dangers that are close or are not as they were last told.
 * Unless it `reminds`, a calm one that has not moved is left out, and so is a burrow. */
void plain_tell_news(Plain *plain, bool reminds);

/* That a blaze is over, when it is. */
void plain_tell_ground(Plain *plain);

void plain_add_name_of(Plain *plain, Pos cell);
void plain_tell_advice(Plain *plain);
void plain_tell_ways(Plain *plain);
PlainQuestion plain_look_round;

/* How long a light in the hand will last; unless `always`, only when it is nearly out. Abridged,
 * not when it has just been cast, as its message says. */
void plain_tell_lights(Plain *plain, bool always);

/* Finds the nearest who would talk, and best one not yet met; says so if there is nobody. */
bool plain_find_talker(Plain *plain, Pos *place);

/* The nearest known ground of such a name. */
bool plain_find_ground(const Plain *plain, const char *words, Pos *place);

/* Reads a thing's number or name, the name of some ground, or X Y; says what is wrong if it cannot.
 */
bool plain_read_place(Plain *plain, const char *words, Pos *place);

/* throws.c */

/* Of those that would do some good: the best or all; and those that bear on one cell. */
void plain_tell_throws(Plain *plain, bool all);
void plain_tell_throws_at(Plain *plain, Pos at);

/* A throw worth more than its token, when it first becomes so. */
void plain_tell_opportunity(Plain *plain);

/* The throw of a token that `look` lists first; says so if there is none. */
bool plain_best_throw(Plain *plain, Element token, Pos *at);

/* battle.c. All require a battle. */

/* In full, with the orders given so far and the explanations. */
void plain_tell_round(Plain *plain, bool in_full);
void plain_tell_whose_turn(Plain *plain);

/* For the last order of a round: the weld that each element would lead to, with a style
 * if the plain one would be parried. An element that the foe drinks is left out. */
void plain_add_welds_in_reach(Plain *plain, int wizard);

/* The mood is "will" or "would". */
void plain_add_order(Plain *plain, int wizard, const Order *order, const char *mood);

/* Adds the intents that an order has turned on somebody else, or made deadly or no longer so. */
void plain_add_changed_intents(Plain *plain, const Battle *before, const Battle *after);

/* gist.c */

/* Adds "24 damage in all, 90% to hit, interrupts, kills Pip. ", with a blow's statuses only
 * for a wizard's plain style; and the last part alone. */
void plain_add_gist(Plain *plain, const FightView *fight, int unit, const Order *order,
                    const Preview *preview);
void plain_add_felled(Plain *plain, const FightView *fight, int unit, const Preview *preview,
                      bool only_one);

/* preview.c */

/* Ends a sentence about an order or intent with what it would do: " on Bram for 5 to 7 damage,
 * 90% to hit." */
void plain_add_preview(Plain *plain, const FightView *fight, int unit, const Order *order,
                       bool in_full);

/* Adds what an intent holds for wizards who are due to fall before it, if anything. */
void plain_add_hidden_blow(Plain *plain, const FightView *fight, int unit, const Preview *preview);

/* As plain_add_preview, in a list whose head has named the target and the chance to hit it. */
void plain_add_listed_preview(Plain *plain, const FightView *fight, int wizard, const Order *order,
                              int target, int chance);

/* spells.c */

/* The weld that the rack would make after one more order, or 0. */
Id plain_weld_after(const Plain *plain, int wizard, Order order);
PlainQuestion plain_list_spells, plain_preview; /* the last takes script, in a battle */

/* scene.c */
void plain_tell_scene(Plain *plain, bool with_words);

/* The charms worn, and which of them hold a set together. */
void plain_tell_charms_at_stake(Plain *plain);

/* Adds the pairs of a spell and another of the party's that can be forged and would react in one
 * cast, after the heading if there are any; past `most`, only their number. Returns how many. */
int plain_add_pairs(Plain *plain, Id spell, const char *heading, int most);

/* pages.c */
const char *plain_wizard_name(const Plain *plain, int wizard);
const char *plain_wizard_id(const Plain *plain, int wizard);
void plain_say_names(Plain *plain, Kind kind, const Id *ids, int count);

/* A wizard of the party, or an enemy by its name or number; otherwise NO_UNIT. */
int plain_find_fighter(const Plain *plain, const char *words);

/* Abridged, it has only those of whom it would say something new. */
void plain_tell_life(Plain *plain);

/* The same, with other words for each wizard and between them. */
void plain_tell_each_life(Plain *plain, void (*add)(Plain *, int wizard), const char *joint);
void plain_tell_ending(Plain *plain);

PlainQuestion plain_status, plain_life, plain_rack, plain_list_items, plain_list_charms,
    plain_list_welds, plain_show_screen;

/* about.c */
PlainQuestion plain_about;

#endif
