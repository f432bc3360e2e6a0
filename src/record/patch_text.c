#include "record/patch_text.h"

#include "base/words.h"

#include <string.h>

static bool are_alike(const CellPatch *a, const CellPatch *b)
{
    return a->code == b->code && a->under == b->under && a->remembered == b->remembered &&
           a->until == b->until;
}

static int order_of(const Patches *patches, int index)
{
    const CellPatch *patch = &patches->items[index];
    return index < patches->count ? patch->y * MAP_MAX_WIDTH + patch->x : INT32_MAX;
}

/* A patch that has gone is listed with the code 0. */
static int list_differences(const Patches *before, const Patches *after, CellPatch *differences)
{
    int count = 0;
    for (int old = 0, new = 0; old < before->count || new < after->count;) {
        int gap = order_of(before, old) - order_of(after, new);
        if (gap < 0)
            differences[count++] =
                (CellPatch){before->items[old].x, before->items[old].y, .code = 0};
        else if (gap > 0 || !are_alike(&before->items[old], &after->items[new]))
            differences[count++] = after->items[new];
        old += gap <= 0;
        new += gap >= 0;
    }
    return count;
}

static void add_tile(Buffer *out, const char *label, char code, const Content *content)
{
    if (code) {
        buffer_add(out, label);
        buffer_add(out, tile_coded(content, code)->block.id);
    }
}

static void add_kind(Buffer *out, const CellPatch *patch, const Content *content)
{
    buffer_add(out, patch->code ? "" : "-");
    add_tile(out, "", patch->code, content);
    if (patch->until) {
        buffer_add(out, " until=");
        buffer_add_int(out, patch->until);
    }
    add_tile(out, " under=", patch->under, content);
    add_tile(out, " remembered=", patch->remembered, content);
}

/* Removals come first, so that a reader never needs more room than the writer had. */
void patches_write(Buffer *out, const char *head, const Patches *before, const Patches *after,
                   const Content *content)
{
    CellPatch left[2 * PATCHES_MAX];
    int count = list_differences(before, after, left);
    while (count) {
        CellPatch model = left[0];
        for (int i = 0; i < count && model.code; i++)
            model = left[i].code ? model : left[i];
        buffer_add(out, head);
        add_kind(out, &model, content);
        int kept = 0;
        for (int i = 0; i < count; i++) {
            if (!are_alike(&left[i], &model)) {
                left[kept++] = left[i];
                continue;
            }
            buffer_add_char(out, ' ');
            buffer_add_int(out, left[i].x);
            buffer_add_char(out, ',');
            buffer_add_int(out, left[i].y);
        }
        buffer_add_char(out, '\n');
        count = kept;
    }
}

static bool read_tile(const char *id, const Content *content, char *code)
{
    *code = (char)tile_of(content, content_find(content, KIND_TILE, id))->code;
    return *code;
}

static bool read_detail(CellPatch *patch, const char *name, const char *value,
                        const Content *content)
{
    if (strcmp(name, "until") == 0)
        return word_to_int(value, &patch->until) && patch->until >= 0 &&
               patch->until <= FIELD_LARGEST;
    if (strcmp(name, "under") == 0)
        return read_tile(value, content, &patch->under);
    return strcmp(name, "remembered") == 0 && read_tile(value, content, &patch->remembered);
}

bool patches_read(Patches *patches, char *value, const Content *content)
{
    CellPatch patch = {0};
    char *word = word_cut(&value);
    if (strcmp(word, "-") != 0 && !read_tile(word, content, &patch.code))
        return false;
    for (char *sign; (sign = strchr(word = word_cut(&value), '='));) {
        *sign = '\0';
        if (!read_detail(&patch, word, sign + 1, content))
            return false;
    }
    for (Pos at; *word; word = word_cut(&value)) {
        if (!word_to_int(word, &at.x) || !word_to_int(word_cut(&value), &at.y) || at.x < 0 ||
            at.y < 0 || at.x >= MAP_MAX_WIDTH || at.y >= MAP_MAX_HEIGHT)
            return false;
        patch.x = (uint8_t)at.x;
        patch.y = (uint8_t)at.y;
        if (!patch.code)
            patches_remove(patches, at);
        else if (!patches_put(patches, patch))
            return false;
    }
    return true;
}
