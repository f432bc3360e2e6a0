/* battle.h - a battle's state, and the orders that move it on. */
#ifndef BATTLE_BATTLE_H
#define BATTLE_BATTLE_H

#include "battle/party.h"
#include "content/kinds/style.h"
#include "world/world.h"

/* Units 0 to 2 are the wizards. The player knows unit FIRST_ENEMY as enemy 1. */
enum { FIRST_ENEMY = PARTY_SIZE, UNIT_COUNT = PARTY_SIZE + PACK_MAX_MEMBERS, NO_UNIT = -1 };
enum { UNIT_MAX_CONDITIONS = 12, BATTLE_MAX_ROUNDS = 200, LASTS_ALL_BATTLE = 99 };
enum { RACK_MOST = RACK_SIZE + 1 };
enum { MOST_LIFE = 1000000, MOST_MANA = 999, MOST_STRENGTH = 10000 };

/* A status on a unit. */
typedef struct {
    Id status;
    int until;    /* the last round in which it holds */
    int power;    /* damage, healing, shield or hits, by its traits */
    int strength; /* percent of its perks */
} Condition;

typedef enum { LOSS_EXPIRED, LOSS_SPENT, LOSS_REMOVED, LOSS_BROKEN, LOSS_LESSENED } Loss;

typedef enum { MISS_DODGED, MISS_AWAY } Miss;

typedef enum { ORDER_NONE, ORDER_CAST, ORDER_WELD, ORDER_USE, ORDER_GUARD, ORDER_MOVE } OrderKind;

/* A wizard's order or an enemy's intent. */
typedef struct {
    OrderKind kind;
    Id spell, style, item, move;
    int target; /* a unit; in a new order NO_UNIT takes the default */
    int price;  /* in mana, settled as the round opens */
} Order;

typedef enum {
    STAT_LIFE,
    STAT_MANA,
    STAT_MAGIC,
    STAT_ARMOUR,
    STAT_SPEED,
    STAT_EVASION,
    STAT_COUNT
} Stat;

/* What unit_learn has worked out about a unit, for those who play many rounds on copies. The rules
 * keep it true. All zero claims nothing, and that is how a real battle has it. */
typedef struct {
    /* A bit for each PerkKind, Trait and Moment that neither its nature nor its statuses have. */
    uint64_t lacks_perks;
    int lacks_traits, lacks_moments;
    uint64_t statuses_lack; /* the same for perks, whatever its nature has */
    int stats[STAT_COUNT], potency;
    int is_learnt; /* no bool, so that a Unit has no padding and can be compared whole */
} Shortcuts;

typedef struct {
    Id wizard, enemy; /* one is set, or neither in an empty place */
    int life, mana;
    int ceiling; /* spells heal no higher: the life that it came with, less its wounds */
    int since;   /* the round in which it arrived, changed or fell */
    Id familiar;
    int familiar_power;      /* percent */
    int dealt;               /* damage, this round */
    Element held[RACK_SIZE]; /* tokens that it has snatched */
    Order order;
    int order_number; /* 1 for the first given this round */
    Shortcuts known;
    Condition conditions[UNIT_MAX_CONDITIONS]; /* filled from the front */
} Unit;

typedef enum { BATTLE_OPEN, BATTLE_WON, BATTLE_LOST, BATTLE_FLED } BattleResult;

/* It stays as it ended until the next begins, so that events can still be put into words. */
typedef struct {
    Id pack;
    int level;
    int life_scale, magic_scale; /* percent, for enemies: the floor's threat and the difficulty */
    bool cornered;               /* there is no fleeing */
    Opening opening;
    BattleResult result;
    int round;
    int stolen;                                  /* gold, which a win brings back */
    Element rack[RACK_MOST];                     /* oldest first; see rack.h */
    int hot_until[PARTY_SIZE * TOME_MAX_SPELLS]; /* for each wizard's own spells, the last round */
    Rng rng;
    Unit units[UNIT_COUNT];
} Battle;

extern const Field battle_fields[];

/* How chance falls. All but LUCK_DICE roll nothing. */
typedef enum {
    LUCK_DICE,
    LUCK_EVERY, /* each way in turn, as the foresight chooses; see futures.h */
    LUCK_WORST, /* every roll goes against the wizards */
    LUCK_MEAN,  /* every blow lands, weighted by its chance; likely statuses take hold */
} Luck;

/* Everything that the rules of battle read and change. */
typedef struct {
    Battle *battle;
    Party *party;
    const Content *content;
    EventList *events; /* may be NULL */
    Luck luck;
    struct Foresight *foresight; /* for LUCK_EVERY; otherwise NULL */
    const Gear *gear;            /* each wizard's; NULL gives the same results, more slowly */
} Fight;

/* The same for questions, which change nothing. */
typedef struct {
    const Battle *battle;
    const Party *party;
    const Content *content;
    const Gear *gear;
} FightView;

static inline FightView view_of(const Fight *fight)
{
    return (FightView){fight->battle, fight->party, fight->content, fight->gear};
}

/* Requires: the battle is zeroed but for level, the scales, cornered and rng. */
void battle_begin(const Fight *fight, const Encounter *encounter);

/* Fills in the default style, target and weld, and returns why the order cannot be given, or NULL.
 */
const char *battle_check_order(const FightView *view, int wizard, Order *order);

/* Requires: the order has passed battle_check_order. */
void battle_give_order(Battle *battle, int wizard, Order order);

/* The wizard who was given the latest order, or NO_UNIT. */
int battle_last_ordered(const Battle *battle);
void battle_undo_order(Battle *battle, int wizard);

/* True for a wizard who is standing, free to act and without an order. */
bool battle_awaits(const FightView *view, int wizard);

/* The first such wizard, or NO_UNIT when the round can be played. */
int battle_next_wizard(const FightView *view);

/* Plays every order and intent, ticks statuses and chooses the next intents. */
void battle_play_round(const Fight *fight);

/* The enemies carry out their intents unanswered, and whoever still stands gets away. */
void battle_flee(const Fight *fight);

/* Healing from outside the battle, which is not held to the ceiling but raises it. */
void battle_refresh(const Fight *fight, int wizard, int life);

/* True for an item that does some good outside battle. */
bool item_works_on_map(const Content *content, Id item);

/* Uses an item outside battle. Returns false, changing nothing, when it would do no good. */
bool party_use_item(Party *party, const Content *content, int member, Id item, EventList *events);

#endif
