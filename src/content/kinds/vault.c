#include "content/kinds/vault.h"

#include "content/kinds/tile.h"
#include "content/reader/schema.h"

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
    int prizes = 0, guards = 0;
    for (int i = 0; i < art->width * art->height; i++) {
        char code = art->cells[i];
        prizes += code == MARK_CHEST;
        guards += code == MARK_GUARD;
        if (code == ' ' || code == MARK_CHEST || code == MARK_GUARD ||
            (code != CODE_DOOR && tile_drawn(reader_content(reader), code)->code))
            continue;
        reader_point_at(reader, &vault->block, art->line + i / art->width);
        reader_fault(reader,
                     "a vault cannot hold '%c' (column %d); use a tile's code, a space, $ or g",
                     code, i % art->width + 1);
        return;
    }
    if (prizes != 1 || guards > VAULT_MAX_GUARDS)
        reader_fault(reader, "this vault has %d prizes and %d guards; draw one $ and at most %d g",
                     prizes, guards, VAULT_MAX_GUARDS);
}

const KindSpec vault_kind = {
    .name = "vault", .part = PART_RULES, .size = sizeof(Vault), .keys = keys, .check = check};
