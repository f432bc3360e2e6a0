#include "term/entry.h"

#include <curses.h>
#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <term.h>
#include <unistd.h>

static const char *variable(const char *name)
{
    const char *value = getenv(name);
    return value ? value : "";
}

static bool starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

static ColorDepth depth_of(int colors)
{
    if (colors >= 256)
        return colors > 256 ? DEPTH_TRUE : DEPTH_256;
    return colors >= 16 ? DEPTH_16 : colors >= 8 ? DEPTH_8 : DEPTH_NONE;
}

bool entry_name_has_true_color(const char *name)
{
    static const char *const names[] = {"alacritty", "contour", "foot",    "ghostty", "iterm2",
                                        "kitty",     "konsole", "mintty",  "rio",     "vte",
                                        "wezterm",   "xterm(",  "xterm.js"};
    name += starts_with(name, "xterm-") ? strlen("xterm-") : 0;
    for (int i = 0; i < COUNT_OF(names); i++) {
        if (strncasecmp(name, names[i], strlen(names[i])) == 0)
            return true;
    }
    return false;
}

/* GNU screen passes on the variables of the terminal outside it, without the colours. */
static ColorDepth depth_offered(const Entry *entry, bool has_true_color)
{
    const char *offer = variable("COLORTERM"), *name = variable("TERM");
    if (*variable("NO_COLOR"))
        return DEPTH_NONE;
    has_true_color |= strcmp(offer, "truecolor") == 0 || strcmp(offer, "24bit") == 0 ||
                      entry_name_has_true_color(name) ||
                      entry_name_has_true_color(variable("LC_TERMINAL"));
    bool believable = entry->ansi && !entry->console && !starts_with(name, "screen");
    return has_true_color && believable ? DEPTH_TRUE : entry->depth;
}

static void use_own(Entry *entry, ColorDepth depth)
{
    entry->name = depth == DEPTH_TRUE  ? "spellweld-direct"
                  : depth == DEPTH_256 ? "spellweld-indexed"
                                       : "spellweld-basic";
    entry->compiled = depth == DEPTH_TRUE  ? compiled_direct
                      : depth == DEPTH_256 ? compiled_indexed
                                           : compiled_basic;
}

/* What terminfo says of TERM, which is read once; the name is NULL if it says nothing. */
static Entry described(void)
{
    static Entry entry;
    if (entry.depth != DEPTH_AUTO)
        return entry;
    const char *name = variable("TERM");
    entry = (Entry){.depth = DEPTH_256, .addressable = strcmp(name, "dumb") != 0, .ansi = true};
    entry.console =
        starts_with(name, "linux") || (starts_with(name, "vt") && !starts_with(name, "vte"));
    int problem;
    if (*name && setupterm(name, STDOUT_FILENO, &problem) == OK) {
        entry.name = name;
        entry.addressable = cursor_address != NULL;
        entry.ansi = cursor_address && starts_with(cursor_address, "\033[");
        entry.depth = depth_of(tigetnum("colors"));
        del_curterm(cur_term);
    }
    return entry;
}

bool entry_is_addressable(void)
{
    return described().addressable;
}

Entry entry_choose(ColorDepth wanted, bool has_true_color)
{
    Entry entry = described();
    ColorDepth own = entry.depth;
    entry.depth = wanted == DEPTH_AUTO ? depth_offered(&entry, has_true_color) : wanted;
    if (!entry.ansi && entry.depth > own)
        entry.depth = own;
    bool ours_is_briefer = entry.ansi && entry.depth >= DEPTH_256 && !entry.console;
    if (!entry.name || entry.depth > own || own == DEPTH_TRUE || ours_is_briefer)
        use_own(&entry, entry.depth);
    return entry;
}

Entry entry_stock(Entry own)
{
    own.compiled = NULL;
    own.name = "xterm-256color";
    own.depth = own.depth < DEPTH_256 ? own.depth : DEPTH_256;
    return own;
}

/* ssh forwards locales that the host may not have; the name still tells the character set. */
bool entry_use_locale(void)
{
    if (!setlocale(LC_CTYPE, "")) {
        const char *name = *variable("LC_ALL")     ? variable("LC_ALL")
                           : *variable("LC_CTYPE") ? variable("LC_CTYPE")
                                                   : variable("LANG");
        if (strstr(name, "UTF") || strstr(name, "utf"))
            setlocale(LC_CTYPE, "C.UTF-8");
    }
    return strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
}
