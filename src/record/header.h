/* header.h - what a script or recording says before its first command. */
#ifndef RECORD_HEADER_H
#define RECORD_HEADER_H

#include "game/game.h"

enum { PLAYER_NAME_SIZE = 64 };

#endif
