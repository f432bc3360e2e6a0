/* party.h - the screens for the wizards and what they carry. */
#ifndef UI_PARTY_PARTY_H
#define UI_PARTY_PARTY_H

#include "ui/play/play.h"

/* The wizards, their tomes and their charms. */
void party_open(Play *play);

/* The bag; on the map, an item that does some good there can be used. */
void items_open(Play *play);

#endif
