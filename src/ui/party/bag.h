/* bag.h - the party's items as menus list them. */
#ifndef UI_PARTY_BAG_H
#define UI_PARTY_BAG_H

#include "content/content.h"

#include <string.h>

/* By its kind and not by its row, so that one which runs out leaves its key to no other. Menus list
 * items in this order. */
static inline int item_hotkey(Id item)
{
    static const char keys[] = "1234567890=+*%&$";
    return item >= 1 && item <= (int)strlen(keys) ? keys[item - 1] : 0;
}

#endif
