#include "record/patch_text.h"

#include "base/words.h"
#include "world/path.h"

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
        buffer_add_char(out, '@');
        buffer_add_int(out, patch->until);
    }
    add_tile(out, "/", patch->under, content);
    add_tile(out, "?", patch->remembered, content);
}

static const char step_letters[] = "kulnjbhy"; /* by Dir */

static void take_out(CellPatch *left, int *count, int index)
{
    memmove(left + index, left + index + 1, (--*count - index) * sizeof *left);
}

/* Writes one patch's cell and a walk on from it over its like, and takes them out of the list. */
static void add_walk(Buffer *out, CellPatch *left, int *count, int first)
{
    CellPatch last = left[first];
    take_out(left, count, first);
    buffer_add_char(out, ' ');
    buffer_add_int(out, last.x);
    buffer_add_char(out, ',');
    buffer_add_int(out, last.y);
    for (int i = 0; i < *count; i++) {
        if (pos_distance(patch_at(&left[i]), patch_at(&last)) != 1 || !are_alike(&left[i], &last))
            continue;
        buffer_add_char(out, step_letters[dir_toward(patch_at(&last), patch_at(&left[i]))]);
        last = left[i];
        take_out(left, count, i);
        i = -1;
    }
}

static int find_like(const CellPatch *left, int count, const CellPatch *model)
{
    int index = 0;
    while (index < count && !are_alike(&left[index], model))
        index++;
    return index;
}

/* Removals come first, so that a reader never needs more room than the writer had. */
void patches_write(Buffer *out, const char *head, const Patches *before, const Patches *after,
                   const Content *content)
{
    enum { LONG_LINE = 200 };
    CellPatch left[2 * PATCHES_MAX], model = {0};
    int count = list_differences(before, after, left);
    while (count) {
        size_t start = out->length;
        buffer_add(out, head);
        for (bool is_first = true; count && out->length - start < LONG_LINE; is_first = false) {
            int index = find_like(left, count, &model);
            if (index == count || is_first) {
                index = index == count ? 0 : index;
                model = left[index];
                buffer_add(out, is_first ? "" : " ");
                add_kind(out, &model, content);
            }
            add_walk(out, left, &count, index);
        }
        buffer_add_char(out, '\n');
    }
}

static bool read_tile(const char *id, const Content *content, char *code)
{
    *code = (char)(id ? tile_of(content, content_find(content, KIND_TILE, id))->code : 0);
    return !id || *code;
}

static bool read_kind(CellPatch *patch, char *word, const Content *content)
{
    const char *remembered = word_cut_at(word, '?'), *under = word_cut_at(word, '/');
    const char *until = word_cut_at(word, '@');
    *patch = (CellPatch){0};
    return (strcmp(word, "-") == 0 || read_tile(word, content, &patch->code)) &&
           read_tile(under, content, &patch->under) &&
           read_tile(remembered, content, &patch->remembered) &&
           (!until || (word_to_int(until, &patch->until) && patch->until >= 0 &&
                       patch->until <= FIELD_LARGEST));
}

static bool lay(Patches *patches, CellPatch patch, Pos at)
{
    if (!rect_holds((Rect){0, 0, MAP_MAX_WIDTH, MAP_MAX_HEIGHT}, at))
        return false;
    patch.x = (uint8_t)at.x;
    patch.y = (uint8_t)at.y;
    if (!patch.code)
        patches_remove(patches, at);
    return !patch.code || patches_put(patches, patch);
}

/* `rest` is a row, and the steps after it. */
static bool read_walk(Patches *patches, CellPatch patch, Pos at, const char *rest)
{
    for (at.y = digits_take(&rest, MAP_MAX_HEIGHT); lay(patches, patch, at); rest++) {
        const char *letter = strchr(step_letters, *rest);
        if (!*rest || !letter)
            return !*rest;
        at = pos_step(at, (Dir)(letter - step_letters));
    }
    return false;
}

bool patches_read(Patches *patches, char *value, const Content *content)
{
    CellPatch patch;
    if (!read_kind(&patch, word_cut(&value), content))
        return false;
    while (*(value += strspn(value, " "))) {
        Pos at = {0};
        bool is_cell = value[strspn(value, "0123456789")] == ',';
        char *word = word_cut(&value);
        if (is_cell ? !word_to_int(word, &at.x) || !read_walk(patches, patch, at, word_cut(&value))
                    : !read_kind(&patch, word, content))
            return false;
    }
    return true;
}
