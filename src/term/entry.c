#include "term/entry.h"

#include <curses.h>
#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>
#include <unistd.h>

/* Compiled from entries.ti. */
static const char indexed_entry[] =
    "b64:GgEdAA8ADwBpAQgBc3BlbGx3ZWxkLTI1NnxpbmRleGVkIGNvbG91cgAAAQAAAQAAAAAAAAAAAAFQAP__GAD_____"
    "_____________________wAB_3______AAD_____AgAKAA4A_____xIAIwAlACkAMAD__zIAOQD__z0A____________"
    "______9BAEYA__9PAP_______1QA__9ZAP____9eAGIA________________________________________________"
    "____________________________________________________________________________________________"
    "____________________________________awD_______90AH0A__-GAP__________________________________"
    "_____________________________________________________________48AlQD_________________________"
    "____________________________________________________________________________________________"
    "____________________________________________________________________________________________"
    "____________________________________________________________________________________________"
    "__________________________________________________________________________________-bAP______"
    "____________________________________________________________________________________________"
    "________________________________________________________________pADjAA0AG1tIG1sySgAbW0sAG1tK"
    "ABtbJWklcDElZDslcDIlZEgACgAbW0gAG1s_MjVsAAgAG1s_MjVoABtbQwAbW0EAG1sxbQAbWz8xMDQ5aAAbWzJtABtb"
    "N20AG1s0bQAbW20AG1s_MTA0OWwAG1slcDElZEIAG1slcDElZEQAG1slcDElZEMAG1slcDElZEEAG1s_N2gAG1s_N2wA"
    "G1szOTs0OW0AG1slPyVwMSV7OH0lPCV0MyVwMSVkJWUlcDElezE2fSU8JXQ5JXAxJXs4fSUtJWQlZTM4OzU7JXAxJWQl"
    "O20AG1slPyVwMSV7OH0lPCV0NCVwMSVkJWU0ODs1OyVwMSVkJTttAAEAAAAAAAEAAwABAAAAQVgA";
static const char direct_entry[] =
    "b64:HgIfAA8ADwBpAUoBc3BlbGx3ZWxkLWRpcmVjdHxkaXJlY3QgY29sb3VyAAABAAABAAAAAAAAAAAAAVAAAAD_____"
    "GAAAAP____________________________________________________8AAAAB_38AAP____8AAP____8CAAoADgD_"
    "____EgAjACUAKQAwAP__MgA5AP__PQD__________________0EARgD__08A________VAD__1kA_____14AYgD_____"
    "____________________________________________________________________________________________"
    "______________________________________________________________________________9rAP_______3QA"
    "fQD__4YA____________________________________________________________________________________"
    "____________jwCVAP__________________________________________________________________________"
    "____________________________________________________________________________________________"
    "____________________________________________________________________________________________"
    "____________________________________________________________________________________________"
    "_________________________________5sA________________________________________________________"
    "____________________________________________________________________________________________"
    "______________-kAPcADQAbW0gbWzJKABtbSwAbW0oAG1slaSVwMSVkOyVwMiVkSAAKABtbSAAbWz8yNWwACAAbWz8y"
    "NWgAG1tDABtbQQAbWzFtABtbPzEwNDloABtbMm0AG1s3bQAbWzRtABtbbQAbWz8xMDQ5bAAbWyVwMSVkQgAbWyVwMSVk"
    "RAAbWyVwMSVkQwAbWyVwMSVkQQAbWz83aAAbWz83bAAbWzM5OzQ5bQAbWyU_JXAxJXs4fSU8JXQzJXAxJWQlZTM4OzI7"
    "JXAxJXs2NTUzNn0lLyVkOyVwMSV7MjU2fSUvJXsyNTV9JSYlZDslcDElezI1NX0lJiVkJTttABtbJT8lcDElezh9JTwl"
    "dDQlcDElZCVlNDg7MjslcDElezY1NTM2fSUvJWQ7JXAxJXsyNTZ9JS8lezI1NX0lJiVkOyVwMSV7MjU1fSUmJWQlO20A"
    "AgAAAAAAAgAHAAEBAAADAEFYAFJHQgA=";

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

/* GNU screen passes on the COLORTERM of the terminal outside it, without the colours. */
static ColorDepth depth_offered(const Entry *entry)
{
    const char *offer = variable("COLORTERM");
    bool direct = strcmp(offer, "truecolor") == 0 || strcmp(offer, "24bit") == 0;
    if (*variable("NO_COLOR"))
        return DEPTH_NONE;
    bool believable = entry->ansi && !entry->console && !starts_with(variable("TERM"), "screen");
    return direct && believable ? DEPTH_TRUE : entry->depth;
}

static void use_own(Entry *entry, ColorDepth depth)
{
    entry->name = depth == DEPTH_TRUE ? "spellweld-direct" : "spellweld-256";
    entry->compiled = depth == DEPTH_TRUE ? direct_entry : indexed_entry;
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

Entry entry_choose(ColorDepth wanted)
{
    Entry entry = described();
    ColorDepth own = entry.depth;
    entry.depth = wanted == DEPTH_AUTO ? depth_offered(&entry) : wanted;
    if (!entry.ansi && entry.depth > own)
        entry.depth = own;
    if (!entry.name || entry.depth > own || own == DEPTH_TRUE)
        use_own(&entry, entry.depth);
    return entry;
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
