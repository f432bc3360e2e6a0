/* style.h - the ways of casting a spell, the reactions between elements, and the numbers that
 * hold for every battle. */
#ifndef CONTENT_KINDS_STYLE_H
#define CONTENT_KINDS_STYLE_H

#include "content/kinds/ability.h"

enum { STYLE_MAX = 6, STYLE_MAX_CASTS = 5 };

/* The first style is the default, and the one in which welds, items and moves are used. */
enum { PLAIN_STYLE = 1 };

typedef struct {
    Block block;
    const char *name;
    int power;        /* percent */
    int cost, markup; /* extra mana: flat, and a percent of the spell's own */
    Timing timing;
    int accuracy, casts;
    int lasting; /* extra rounds for the statuses that it grants */
    int cooling; /* extra rounds for which it leaves a forged spell hot */
    bool sure, breaks, interrupts, cleanses;
    int effect_size, effect_speed; /* percent */
} Style;

typedef struct {
    Block block;
    const char *name;
    Id status;
    Element element;
    int bonus; /* percent */
    Verbs verbs;
    Id effect;
} Reaction;

typedef struct {
    Block block;
    Id guard_status, steady_status, water_status;
    Id wary_status; /* may be none */
    int steady_rounds;
    /* How a battle was entered; any of these may be none. */
    Id forewarned_status; /* of a pack that knew of the party */
    Id startled_status;   /* of one that was ambushed before it saw a light */
    int opening_rounds;   /* for which either lasts */
    Id dark_prize;        /* the pool of what one ambushed in the dark drops */
    int guard_mana, round_mana;
    int wounds; /* percent of each blow to a wizard that spells cannot heal */
    int roll;   /* damage varies by this percent either way */
    int fury_round, fury, boss_fury_round, boss_fury;
    int rage; /* the fury from which no blow is dodged or warded; 0 for never */
    int wizard_life_growth, wizard_magic_growth; /* percent a level */
    int enemy_life_growth, enemy_magic_growth;
    int mana_levels;   /* wizards gain one mana in this many levels */
    int forge_saving;  /* mana, for each spell forged to another */
    int forge_cooling; /* rounds for which a forged spell is too hot to cast again */
    int temper;        /* percent, to one that is forged from a spell that glows */
    int charm_slots, set_size;
    int purse; /* percent of its gold that a pack carries as well, where no thief can get it */
    int door_healing, rest_price;
    int floor_score, boss_score, win_score;
    Id title_music, battle_music, stalker_music, victory_music, defeat_music;
} Rules;

CONTENT_GETTER(style_of, Style, KIND_STYLE)
CONTENT_GETTER(reaction_of, Reaction, KIND_REACTION)

static inline const Rules *rules_of(const Content *content)
{
    return (const Rules *)block_at(content, KIND_RULES, 1);
}

/* True for what a unit comes by as a shield against more of the same, which is seldom news. */
static inline bool status_is_aftermath(const Content *content, Id status)
{
    return status == rules_of(content)->steady_status || status == rules_of(content)->wary_status;
}

#endif
