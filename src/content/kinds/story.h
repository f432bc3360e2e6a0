/* story.h - scenes, the places a run may start from, difficulties and messages. */
#ifndef CONTENT_KINDS_STORY_H
#define CONTENT_KINDS_STORY_H

#include "content/content.h"

typedef LIST(char *) TextList;

typedef enum {
    GIFT_GOLD,
    GIFT_ITEM,
    GIFT_CHARM,
    GIFT_REST,
    GIFT_KEY,
    GIFT_LUCK, /* a reward drawn at random */
    GIFT_COUNT
} GiftKind;

typedef struct {
    GiftKind kind;
    int amount;
    Id subject;
} Gift;

typedef LIST(Gift) Gifts;

typedef enum { SCENE_TALK, SCENE_FIGHT, SCENE_REWARD, SCENE_SHOP, SCENE_ENDING } SceneKind;

/* Something to read, with a choice to make. It stands on the map, at a floor's door, or follows
 * another scene. */
typedef struct {
    Block block;
    const char *name;
    int glyph;
    Rgb color;
    Id sprite; /* of who is speaking, if anyone */
    TextList says;
    SceneKind kind;
    Id pack;                  /* of a fight */
    bool bout;                /* a fight that may be lost and refought */
    int tomes, charms, items; /* how many of each a shop stocks */
    Gifts gifts;              /* given as the scene is passed */
    Id then;                  /* opens next */
    Id later;                 /* what its place offers afterwards */
    bool vanishes;            /* its place is gone afterwards */
    Id music;
} Scene;

typedef struct {
    Block block;
    const char *name;
    const char *text;
    int floor;
    Gifts gifts;
    bool ranked;
} Start;

typedef struct {
    Block block;
    const char *name;
    const char *text;
    int enemy_life, enemy_magic, stalker_harm, score; /* percent */
    bool restarts;
} Difficulty;

/* The words for an event; see game/message.h. */
typedef struct {
    Block block;
    const char *text;
    const char *hint; /* shown once, the first time */
    Rgb color;
} Message;

CONTENT_GETTER(scene_of, Scene, KIND_SCENE)
CONTENT_GETTER(start_of, Start, KIND_START)
CONTENT_GETTER(difficulty_of, Difficulty, KIND_DIFFICULTY)
CONTENT_GETTER(message_of, Message, KIND_MESSAGE)

enum { SHOP_MAX_STOCK = 8 };

#endif
