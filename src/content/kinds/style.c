#include "content/kinds/style.h"

#include "content/kinds/phrases.h"

static const Key style_keys[] = {
    {NAME_KEY(Style)},
    {KEY(Style, power, "power", VALUE_NUMBER), .min = 1, .max = 500, .fallback = 100},
    {KEY(Style, cost, "cost", VALUE_NUMBER), .max = 99},
    {KEY(Style, markup, "markup", VALUE_NUMBER), .max = 500},
    {KEY(Style, timing, "timing", VALUE_NAME), .names = timing_names},
    {KEY(Style, accuracy, "accuracy", VALUE_NUMBER), .min = -100, .max = 100},
    {KEY(Style, casts, "casts", VALUE_NUMBER), .min = 1, .max = STYLE_MAX_CASTS, .fallback = 1},
    {KEY(Style, lasting, "lasting", VALUE_NUMBER), .min = -9, .max = 9},
    {KEY(Style, cooling, "cooling", VALUE_NUMBER), .max = 9},
    {KEY(Style, sure, "sure", VALUE_FLAG)},
    {KEY(Style, breaks, "breaks", VALUE_FLAG)},
    {KEY(Style, interrupts, "interrupts", VALUE_FLAG)},
    {KEY(Style, cleanses, "cleanses", VALUE_FLAG)},
    {KEY(Style, effect_size, "effect-size", VALUE_NUMBER), .flags = IS_COSMETIC, .min = 50,
     .max = 200, .fallback = 100},
    {KEY(Style, effect_speed, "effect-speed", VALUE_NUMBER), .flags = IS_COSMETIC, .min = 50,
     .max = 300, .fallback = 100},
    {0},
};

static const Key reaction_keys[] = {
    {NAME_KEY(Reaction)},
    {KEY(Reaction, status, "status", VALUE_REF), .flags = IS_REQUIRED, .kind = KIND_STATUS},
    {KEY(Reaction, element, "element", VALUE_NAME), .flags = IS_REQUIRED, .names = element_names},
    {KEY(Reaction, bonus, "bonus", VALUE_NUMBER), .min = -100, .max = 900},
    {VERBS_KEY(Reaction, verbs, "do"), .flags = IS_REPEATED},
    {KEY(Reaction, effect, "effect", VALUE_REF), .kind = KIND_EFFECT},
    {0},
};

#define ROLE(member, name) \
    KEY(Rules, member, name, VALUE_REF), .flags = IS_REQUIRED, .kind = KIND_STATUS
#define NUMBER(member, name, most) \
    KEY(Rules, member, name, VALUE_NUMBER), .flags = IS_REQUIRED, .max = (most)

static const Key rules_keys[] = {
    {ROLE(guard_status, "guard-status")},
    {ROLE(steady_status, "steady-status")},
    {ROLE(water_status, "water-status")},
    {KEY(Rules, wary_status, "wary-status", VALUE_REF), .kind = KIND_STATUS},
    {NUMBER(steady_rounds, "steady-rounds", 9)},
    {KEY(Rules, forewarned_status, "forewarned-status", VALUE_REF), .kind = KIND_STATUS},
    {KEY(Rules, startled_status, "startled-status", VALUE_REF), .kind = KIND_STATUS},
    {KEY(Rules, opening_rounds, "opening-rounds", VALUE_NUMBER), .min = 1, .max = 9, .fallback = 3},
    {KEY(Rules, dark_prize, "dark-prize", VALUE_REF), .kind = KIND_POOL},
    {NUMBER(guard_mana, "guard-mana", 99)},
    {NUMBER(round_mana, "round-mana", 99)},
    {NUMBER(wounds, "wounds", 100)},
    {NUMBER(roll, "roll", 90)},
    {NUMBER(fury_round, "fury-round", 99)},
    {NUMBER(boss_fury_round, "boss-fury-round", 99)},
    {NUMBER(fury, "fury", 300)},
    {NUMBER(boss_fury, "boss-fury", 300)},
    {KEY(Rules, rage, "rage", VALUE_NUMBER), .max = 9999},
    {NUMBER(wizard_life_growth, "wizard-life-growth", 100)},
    {NUMBER(wizard_magic_growth, "wizard-magic-growth", 100)},
    {NUMBER(enemy_life_growth, "enemy-life-growth", 100)},
    {NUMBER(enemy_magic_growth, "enemy-magic-growth", 100)},
    {NUMBER(mana_levels, "mana-levels", 99), .min = 1},
    {KEY(Rules, forge_saving, "forge-saving", VALUE_NUMBER), .max = 99, .fallback = 2},
    {KEY(Rules, forge_cooling, "forge-cooling", VALUE_NUMBER), .max = 9, .fallback = 2},
    {KEY(Rules, temper, "temper", VALUE_NUMBER), .max = 300, .fallback = 30},
    {KEY(Rules, purse, "purse", VALUE_NUMBER), .max = 1000},
    {NUMBER(door_healing, "door-healing", 100)},
    {NUMBER(rest_price, "rest-price", 9999)},
    {NUMBER(floor_score, "floor-score", 9999)},
    {NUMBER(boss_score, "boss-score", 9999)},
    {NUMBER(win_score, "win-score", 9999)},
    {KEY(Rules, charm_slots, "charm-slots", VALUE_NUMBER), .min = 1, .max = 24, .fallback = 6},
    {KEY(Rules, set_size, "set-size", VALUE_NUMBER), .min = 1, .max = 24, .fallback = 3},
    {KEY(Rules, title_music, "title-music", VALUE_REF), .kind = KIND_TRACK},
    {KEY(Rules, battle_music, "battle-music", VALUE_REF), .kind = KIND_TRACK},
    {KEY(Rules, stalker_music, "stalker-music", VALUE_REF), .kind = KIND_TRACK},
    {KEY(Rules, victory_music, "victory-music", VALUE_REF), .kind = KIND_TRACK},
    {KEY(Rules, defeat_music, "defeat-music", VALUE_REF), .kind = KIND_TRACK},
    {0},
};

static void check_style(Reader *reader, void *block)
{
    const Style *style = block;
    if (style->block.number > STYLE_MAX)
        reader_fault(reader, "more than %d styles; replace one instead", STYLE_MAX);
    if (style->timing == TIMING_WIND_UP)
        reader_fault(reader, "a style cannot wind up; use 'timing: last'");
}

static void check_reaction(Reader *reader, void *block)
{
    verbs_check(reader, ((const Reaction *)block)->verbs);
}

static void check_rules(Reader *reader, void *block)
{
    const Rules *first = rules_of(reader_content(reader));
    if (block != first)
        reader_fault(reader, "there is only one block of rules; call this [rules %s]",
                     first->block.id);
}

const KindSpec style_kind = {"style", PART_RULES, sizeof(Style), style_keys, check_style, NULL};
const KindSpec reaction_kind = {"reaction",    PART_RULES,     sizeof(Reaction),
                                reaction_keys, check_reaction, NULL};
const KindSpec rules_kind = {"rules", PART_RULES, sizeof(Rules), rules_keys, check_rules, NULL};
