#include "content/reader/source.h"

#include "base/text.h"
#include "content/reader/pattern.h"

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
    for (size_t i = 0; i < length; i++) {
        const char *next = copy + i;
        int character = copy[i] & 0x80 ? text_next(&next) : 0;
        if (text_is_hard_space(character) || text_is_invisible(character)) {
            i = next - copy - 1;
            if (text_is_hard_space(character))
                copy[kept++] = ' ';
        } else if (copy[i] != '\r') {
            copy[kept++] = copy[i];
        } else if (copy[i + 1] != '\n') {
            copy[kept++] = '\n';
        }
    }
    copy[kept] = '\0';

    char *safe_name = arena_text(&mod->arena, name, strlen(name));
    text_make_safe(safe_name);
    mod->sources = memory_grow(mod->sources, mod->count, &mod->capacity, sizeof *mod->sources);
    mod->sources[mod->count++] = (Source){safe_name, copy, kept, mod->layers_below + 1, "mod"};
    mod->bytes += length;
    return true;
}

bool mod_next_layer(Mod *mod, Error *error)
{
    return ++mod->layers_below < MOD_MAX_LAYERS ||
           FAIL(error, STATUS_USAGE, "at most %d mods can be stacked; merge some", MOD_MAX_LAYERS);
}

/* What reading one mod's folder needs. */
typedef struct {
    Mod *mod;
    const char *root;
    Pattern *prose_name, *stray_name, *heading_first;
    Error *error;
} Search;

static bool matches(Pattern *pattern, const char *text)
{
    return pattern_match(pattern, text, strlen(text));
}

static bool unreadable(const char *path, Error *error)
{
    return FAIL(error, STATUS_USAGE, "%s: %s; give a readable folder of .txt data files", path,
                strerror(errno));
}

static bool add_file(const Search *search, const char *path, const char *text, size_t length)
{
    Mod *mod = search->mod;
    if (!mod_add(mod, path + strlen(search->root) + 1, text, length, search->error))
        return false;
    Source *source = &mod->sources[mod->count - 1];
    source->folder = search->root;
    if (matches(search->prose_name, strrchr(path, '/') + 1) &&
        !matches(search->heading_first, source->text))
        mod->count--;
    return true;
}

static bool read_file(const Search *search, const char *path, off_t size)
{
    FILE *file = fopen(path, "rb");
    if (!file)
        return unreadable(path, search->error);
    size_t wanted = size > MOD_MAX_BYTES ? MOD_MAX_BYTES + 1 : (size_t)size;
    char *text = memory_new(wanted);
    size_t length = fread(text, 1, wanted, file);
    bool ok = ferror(file) ? unreadable(path, search->error) : add_file(search, path, text, length);
    free(text);
    fclose(file);
    return ok;
}

static void note_if_stray(const Search *search, char *path)
{
    const char *name = strrchr(path, '/') + 1;
    if (!matches(search->stray_name, name) || matches(search->prose_name, name))
        return;
    text_make_safe(path);
    buffer_printf(
        &search->mod->strays,
        "%s: this file is not read; save it as plain text, with a name that ends in .txt\n", path);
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

static bool read_folder(const Search *search, const char *folder, int depth)
{
    Error *error = search->error;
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
            ok = read_folder(search, path.bytes, depth + 1);
        else if (ok && is_data && S_ISREG(status.st_mode))
            ok = read_file(search, path.bytes, status.st_size);
        else if (ok)
            note_if_stray(search, path.bytes);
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
    int had = mod->count;
    if (had && !mod_next_layer(mod, error))
        return false;
    Search search = {
        mod,
        arena_text(&mod->arena, folder, length),
        .prose_name = pattern_new("(read[-_ ]?me|licen[cs]e|copying|change(s|log)|credits|authors|"
                                  "notes|todo|install|about)(?![a-z])"),
        /* What editors do to a name, but for the copies that they keep. */
        .stray_name = pattern_new(
            "(?!.*(~|\\.(bak|orig|old|swp))\\z).*\\.(txt|(te?xt|tx|rtf|docx?|odt|pages)\\z)"),
        .heading_first = pattern_new("(?:\\s++|#.*+)*+\\[\\s*\\w+\\s+[\\w-]+\\s*]"),
        .error = error,
    };
    size_t strays = mod->strays.length;
    bool ok = read_folder(&search, search.root, 0);
    pattern_free(search.prose_name);
    pattern_free(search.stray_name);
    pattern_free(search.heading_first);
    if (!ok || mod->count > had)
        return ok;
    const char *stray = buffer_text(&mod->strays) + strays;
    if (*stray)
        return FAIL(error, STATUS_USAGE, "%.*s", (int)strcspn(stray, "\n"), stray);
    return FAIL(error, STATUS_USAGE, "%s: no data files here; their names end in .txt", folder);
}

void mod_free(Mod *mod)
{
    free(mod->sources);
    buffer_free(&mod->strays);
    arena_free(&mod->arena);
    *mod = (Mod){0};
}
