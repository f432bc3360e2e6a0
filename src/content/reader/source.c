#include "content/reader/source.h"

#include "base/buffer.h"
#include "base/text.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum { MAX_DEPTH = 8 };

bool mod_add(Mod *mod, const char *name, const char *text, size_t length, Error *error)
{
    if (mod->count == MOD_MAX_FILES || length > MOD_MAX_BYTES - mod->bytes)
        return FAIL(error, STATUS_USAGE, "%s: a mod holds at most %d files and %d MB; trim it",
                    name, MOD_MAX_FILES, MOD_MAX_BYTES >> 20);
    char *copy = arena_text(&mod->arena, text, length);
    size_t kept = 0;
    for (size_t i = text_bom_length(copy); i < length; i++) {
        if (copy[i] != '\r')
            copy[kept++] = copy[i];
        else if (copy[i + 1] != '\n')
            copy[kept++] = '\n';
    }
    copy[kept] = '\0';

    char *safe_name = arena_text(&mod->arena, name, strlen(name));
    text_make_safe(safe_name);
    mod->sources = memory_grow(mod->sources, mod->count, &mod->capacity, sizeof *mod->sources);
    mod->sources[mod->count++] = (Source){safe_name, copy, kept, true};
    mod->bytes += length;
    return true;
}

static bool unreadable(const char *path, Error *error)
{
    return FAIL(error, STATUS_USAGE, "%s: %s; give a readable folder of .txt data files", path,
                strerror(errno));
}

static bool read_file(Mod *mod, const char *path, off_t size, Error *error)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return unreadable(path, error);
    size_t wanted = size > MOD_MAX_BYTES ? MOD_MAX_BYTES + 1 : (size_t)size;
    char *text = memory_new(wanted);
    size_t length = fread(text, 1, wanted, file);
    bool ok = ferror(file) ? unreadable(path, error)
                           : mod_add(mod, path + strlen(mod->folder) + 1, text, length, error);
    free(text);
    fclose(file);
    return ok;
}

static int is_shown(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

/* alphasort would make the order of blocks, and so the game, depend on the locale. */
static int by_bytes(const struct dirent **a, const struct dirent **b)
{
    return strcmp((*a)->d_name, (*b)->d_name);
}

static bool read_folder(Mod *mod, const char *folder, int depth, Error *error)
{
    if (depth > MAX_DEPTH)
        return FAIL(error, STATUS_USAGE, "%s: folders nest more than %d deep; flatten the mod",
                    folder, MAX_DEPTH);
    struct dirent **entries;
    int count = scandir(folder, &entries, is_shown, by_bytes);
    if (count < 0)
        return unreadable(folder, error);
    bool ok = true;
    for (int i = 0; i < count; i++) {
        Buffer path = {0};
        buffer_printf(&path, "%s/%s", folder, entries[i]->d_name);
        const char *ending = strrchr(entries[i]->d_name, '.');
        bool is_data = ending && text_same(ending, ".txt");
        struct stat status;
        if (ok && stat(path.bytes, &status) != 0)
            ok = !is_data || unreadable(path.bytes, error);
        else if (ok && S_ISDIR(status.st_mode))
            ok = read_folder(mod, path.bytes, depth + 1, error);
        else if (ok && is_data && S_ISREG(status.st_mode))
            ok = read_file(mod, path.bytes, status.st_size, error);
        buffer_free(&path);
        free(entries[i]);
    }
    free(entries);
    return ok;
}

bool mod_read_folder(Mod *mod, const char *folder, Error *error)
{
    size_t length = strlen(folder);
    while (length > 1 && folder[length - 1] == '/')
        length--;
    mod->folder = arena_text(&mod->arena, folder, length);
    if (!read_folder(mod, mod->folder, 0, error))
        return false;
    return mod->count > 0 ||
           FAIL(error, STATUS_USAGE, "%s: no data files here; their names end in .txt", folder);
}

void mod_free(Mod *mod)
{
    free(mod->sources);
    arena_free(&mod->arena);
    *mod = (Mod){0};
}
