/* peers.h - the other roguelikes, as Debian installs them. */
#ifndef BENCH_PEERS_H
#define BENCH_PEERS_H

#include "bench/terminal.h"

typedef enum { NETHACK, ANGBAND, CRAWL, PEER_COUNT } Peer;

const char *peer_name(Peer peer);

/* Never in the quick mode. */
bool peer_is_present(Peer peer);

/* Starts it with no saved game, and waits for its first screen. */
Terminal peer_open(Peer peer);

/* From the first screen into the dungeon. */
void peer_descend(Peer peer, Terminal *terminal);
char peer_key(Peer peer, Dir dir);

/* Answers any prompts. False when the character has died. */
bool peer_carry_on(Terminal *terminal);

#endif
