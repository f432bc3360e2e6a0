/* vault.h - a small drawn puzzle with a prize in plain view. */
#ifndef CONTENT_KINDS_VAULT_H
#define CONTENT_KINDS_VAULT_H

#include "content/content.h"

enum { VAULT_MAX_SIDE = 24, VAULT_MAX_GUARDS = 4 };

typedef struct {
    Block block;
    const char *name, *text;
    Picture art;  /* tile codes, one MARK_CHEST for the prize, and any MARK_GUARD */
    Range floors; /* the numbers of those that may hold it */
    bool lesson;  /* it is on all of them, beside the start, and besides any other */
    Id prize;     /* a scene; none: the zone's chest */
} Vault;

CONTENT_GETTER(vault_of, Vault, KIND_VAULT)

#endif
