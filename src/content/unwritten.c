#include "content/schema.h"

typedef struct {
    Block block;
} Rules;
static const Key rules_keys[] = {{0}};
const KindSpec rules_kind = {
    .name = "rules", .part = PART_RULES, .size = sizeof(Rules), .keys = rules_keys};

typedef struct {
    Block block;
} Style;
static const Key style_keys[] = {{0}};
const KindSpec style_kind = {
    .name = "style", .part = PART_RULES, .size = sizeof(Style), .keys = style_keys};

typedef struct {
    Block block;
} Status;
static const Key status_keys[] = {{0}};
const KindSpec status_kind = {
    .name = "status", .part = PART_RULES, .size = sizeof(Status), .keys = status_keys};

typedef struct {
    Block block;
} Reaction;
static const Key reaction_keys[] = {{0}};
const KindSpec reaction_kind = {
    .name = "reaction", .part = PART_RULES, .size = sizeof(Reaction), .keys = reaction_keys};

typedef struct {
    Block block;
} Spell;
static const Key spell_keys[] = {{0}};
const KindSpec spell_kind = {
    .name = "spell", .part = PART_RULES, .size = sizeof(Spell), .keys = spell_keys};

typedef struct {
    Block block;
} Move;
static const Key move_keys[] = {{0}};
const KindSpec move_kind = {
    .name = "move", .part = PART_RULES, .size = sizeof(Move), .keys = move_keys};

typedef struct {
    Block block;
} Item;
static const Key item_keys[] = {{0}};
const KindSpec item_kind = {
    .name = "item", .part = PART_RULES, .size = sizeof(Item), .keys = item_keys};

typedef struct {
    Block block;
} Familiar;
static const Key familiar_keys[] = {{0}};
const KindSpec familiar_kind = {
    .name = "familiar", .part = PART_RULES, .size = sizeof(Familiar), .keys = familiar_keys};

typedef struct {
    Block block;
} Tome;
static const Key tome_keys[] = {{0}};
const KindSpec tome_kind = {
    .name = "tome", .part = PART_RULES, .size = sizeof(Tome), .keys = tome_keys};

typedef struct {
    Block block;
} Charm;
static const Key charm_keys[] = {{0}};
const KindSpec charm_kind = {
    .name = "charm", .part = PART_RULES, .size = sizeof(Charm), .keys = charm_keys};

typedef struct {
    Block block;
} Wizard;
static const Key wizard_keys[] = {{0}};
const KindSpec wizard_kind = {
    .name = "wizard", .part = PART_RULES, .size = sizeof(Wizard), .keys = wizard_keys};

typedef struct {
    Block block;
} Enemy;
static const Key enemy_keys[] = {{0}};
const KindSpec enemy_kind = {
    .name = "enemy", .part = PART_RULES, .size = sizeof(Enemy), .keys = enemy_keys};

typedef struct {
    Block block;
} Pack;
static const Key pack_keys[] = {{0}};
const KindSpec pack_kind = {
    .name = "pack", .part = PART_RULES, .size = sizeof(Pack), .keys = pack_keys};

typedef struct {
    Block block;
} Scene;
static const Key scene_keys[] = {{0}};
const KindSpec scene_kind = {
    .name = "scene", .part = PART_RULES, .size = sizeof(Scene), .keys = scene_keys};

typedef struct {
    Block block;
} Start;
static const Key start_keys[] = {{0}};
const KindSpec start_kind = {
    .name = "start", .part = PART_RULES, .size = sizeof(Start), .keys = start_keys};

typedef struct {
    Block block;
} Difficulty;
static const Key difficulty_keys[] = {{0}};
const KindSpec difficulty_kind = {
    .name = "difficulty", .part = PART_RULES, .size = sizeof(Difficulty), .keys = difficulty_keys};

typedef struct {
    Block block;
} Message;
static const Key message_keys[] = {{0}};
const KindSpec message_kind = {
    .name = "message", .part = PART_RULES, .size = sizeof(Message), .keys = message_keys};
