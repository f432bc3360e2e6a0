/* catalog.h - what a seed holds, found by laying out its floors and opening their scenes as play
 * would, with no play. */
#ifndef GAME_CATALOG_H
#define GAME_CATALOG_H

#include "game/road.h"

typedef enum { FIND_BOSS, FIND_ELITE, FIND_CHEST, FIND_SHOP, FIND_EVENT, FIND_KINDS } FindKind;

typedef struct {
    FindKind kind;
    Id scene; /* 0 for a pack on the map */
    Id pack;  /* of a boss or an elite */
    Id after; /* the scene that can lead to this one, if it is not the first at its place */
    bool is_at_door;
    Pos at;
    Offer offers[CHOICE_MAX_OFFERS]; /* those that are things, from the front */
    int offer_count;
} Find;

enum { CATALOG_MAX_FINDS = 2 * MAP_MAX_SITES };

typedef struct {
    Way way;
    Way ways[FORK_MAX_WAYS]; /* on from its door */
    int way_count;
    Find finds[CATALOG_MAX_FINDS];
    int find_count;
} FloorCatalog;

typedef void CatalogListener(void *context, const FloorCatalog *floor);

/* Tells of each way that any road from the start reaches, the nearest first, if its number is
 * in `depths`. Offers are those made to the party as it sets out; one that has gained a thing by
 * then, or has no room for it, is offered another. Requires: the setup is complete. */
void catalog_seed(const Content *content, const Setup *setup, Range depths,
                  CatalogListener *listener, void *context);

#endif
