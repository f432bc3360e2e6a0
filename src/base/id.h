/* id.h - the kinds of block that data files define, and how one block is referred to. */
#ifndef BASE_ID_H
#define BASE_ID_H

#include "base/common.h"

/* A block's place among its kind, from 1; 0 is none. Only names are stored, never these. */
typedef int Id;

/* X(constant, spec): the spec is a KindSpec in content/. */
#define KINDS(X)                          \
    X(KIND_TILE, tile_kind)               \
    X(KIND_PIECE, piece_kind)             \
    X(KIND_ZONE, zone_kind)               \
    X(KIND_FLOOR, floor_kind)             \
    X(KIND_FORCE, force_kind)             \
    X(KIND_CHANGE, change_kind)           \
    X(KIND_VAULT, vault_kind)             \
    X(KIND_LIGHT, light_kind)             \
    X(KIND_LIGHT_SPELL, light_spell_kind) \
    X(KIND_MIND, mind_kind)               \
    X(KIND_STALKER, stalker_kind)         \
    X(KIND_RULES, rules_kind)             \
    X(KIND_STYLE, style_kind)             \
    X(KIND_STATUS, status_kind)           \
    X(KIND_REACTION, reaction_kind)       \
    X(KIND_SPELL, spell_kind)             \
    X(KIND_MOVE, move_kind)               \
    X(KIND_ITEM, item_kind)               \
    X(KIND_FAMILIAR, familiar_kind)       \
    X(KIND_TOME, tome_kind)               \
    X(KIND_CHARM, charm_kind)             \
    X(KIND_WIZARD, wizard_kind)           \
    X(KIND_ENEMY, enemy_kind)             \
    X(KIND_PACK, pack_kind)               \
    X(KIND_TWIST, twist_kind)             \
    X(KIND_POOL, pool_kind)               \
    X(KIND_OPTION, option_kind)           \
    X(KIND_SCENE, scene_kind)             \
    X(KIND_START, start_kind)             \
    X(KIND_DIFFICULTY, difficulty_kind)   \
    X(KIND_MESSAGE, message_kind)         \
    X(KIND_SPRITE, sprite_kind)           \
    X(KIND_PIXELS, pixels_kind)           \
    X(KIND_VISTA, vista_kind)             \
    X(KIND_MATERIAL, material_kind)       \
    X(KIND_EFFECT, effect_kind)           \
    X(KIND_INSTRUMENT, instrument_kind)   \
    X(KIND_SOUND, sound_kind)             \
    X(KIND_TRACK, track_kind)

typedef enum { KIND_NONE, KINDS(AS_CONSTANT) KIND_COUNT } Kind;

#endif
