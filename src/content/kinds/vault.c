#include "content/kinds/vault.h"

#include "content/kinds/piece.h"
#include "content/kinds/tile.h"

static const Key keys[] = {
    {KEY(Vault, name, "name", VALUE_TEXT), .flags = IS_REQUIRED},
    {KEY(Vault, text, "text", VALUE_TEXT)},
    {KEY(Vault, art, "art", VALUE_PICTURE), .flags = IS_REQUIRED, .max = VAULT_MAX_SIDE},
    {KEY(Vault, floors, "floors", VALUE_RANGE), .flags = IS_REQUIRED, .max = 99},
    {KEY(Vault, lesson, "lesson", VALUE_FLAG)},
    {KEY(Vault, prize, "prize", VALUE_REF), .kind = KIND_SCENE},
    {0},
};

static void check(Reader *reader, void *block)
{
    const Vault *vault = block;
    const Picture *art = &vault->art;
    if (!drawing_check(reader, KIND_VAULT, &vault->block, art, (char[]){MARK_CHEST, MARK_GUARD, 0}))
        return;
    int prizes = 0, guards = 0;
    for (int i = 0; i < art->width * art->height; i++) {
        prizes += art->cells[i] == MARK_CHEST;
        guards += art->cells[i] == MARK_GUARD;
    }
    if (prizes != 1 || guards > VAULT_MAX_GUARDS)
        reader_fault(reader, "this vault has %d prizes and %d guards; draw one $ and at most %d g",
                     prizes, guards, VAULT_MAX_GUARDS);
}

const KindSpec vault_kind = {
    .name = "vault", .part = PART_RULES, .size = sizeof(Vault), .keys = keys, .check = check};
