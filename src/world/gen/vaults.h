/* vaults.h - lays vaults into a finished floor. Each comes with a path all round it, so whatever it
 * covers can still be walked past. */
#ifndef WORLD_GEN_VAULTS_H
#define WORLD_GEN_VAULTS_H

#include "content/kinds/vault.h"
#include "world/map.h"

/* The floor's lessons and its share of other vaults, as far as there is room. Their guards are left
 * to be dealt a pack. False if the floor was sure to have one, and none found a place. */
bool vaults_lay(Map *map, const Content *content, uint64_t seed, const Floor *floor);

/* Draws one, whose own top left cell goes at `corner`. Requires: it and its path are inside the
 * map's edge, and there are free sites for it. */
void vault_stamp(Map *map, const Content *content, Id id, Id prize, Pos corner, bool is_mirrored);

#endif
