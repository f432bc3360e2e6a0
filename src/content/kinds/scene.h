/* scene.h - something to read, and the options that answer it. */
#ifndef CONTENT_KINDS_SCENE_H
#define CONTENT_KINDS_SCENE_H

#include "content/kinds/gift.h"
#include "content/kinds/signs.h"

typedef LIST(char *) TextList;

enum { SHOP_MAX_STOCK = 8, CHOICE_MAX_OFFERS = SHOP_MAX_STOCK + 1 };

/* Every answer to every scene is one of these: going on, a fight, a ware, a bargain or leaving. */
typedef struct {
    Block block;
    const char *name; /* "" to go by its ware's */
    const char *text; /* said before what it does */
    const char *told; /* once it is taken */
    Gifts needs, costs, gifts;
    Gift ware;   /* shown beforehand; a pool makes an offer of each thing that it deals */
    bool priced; /* it also costs the ware's price */
    bool stays;  /* the scene stays open, with this offer sold */
    bool waits;  /* the scene closes without being passed */
    Id pack;     /* of its fight, if not the scene's */
    Id then;     /* opens next, in place of the scene's */
} SceneOption;

/* Each stands for a list of options, and is gone once the scene has been checked. */
typedef enum { SCENE_TALK, SCENE_FIGHT, SCENE_REWARD, SCENE_SHOP, SCENE_ENDING } Shorthand;

/* It stands on the map, at a floor's door, or follows another scene. */
typedef struct {
    Block block;
    const char *name;
    int glyph;
    Signs signs;
    Rgb color;
    Id sprite; /* of who is speaking, if anyone */
    TextList says;
    IdList options;
    Id leave;      /* the option that leaving takes; with none, it passes the scene */
    Id pack;       /* of a fight */
    bool bout;     /* a fight that may be lost and refought */
    Gifts gifts;   /* given as the scene is passed */
    bool wins;     /* passing it wins the run */
    Id then;       /* opens next */
    Id later;      /* what its place offers afterwards */
    bool vanishes; /* its place is gone afterwards */
    Id music;
    Id one_of; /* a pool of scenes, one of which takes its place; see scene_drawn */
    struct {
        Shorthand kind;
        int tomes, charms, items;
    } shorthand;
} Scene;

CONTENT_GETTER(option_of, SceneOption, KIND_OPTION)
CONTENT_GETTER(scene_of, Scene, KIND_SCENE)

/* True for a scene that can be opened again with the same things on offer, as a shop can. */
bool scene_keeps_stock(const Content *content, const Scene *scene);

#endif
