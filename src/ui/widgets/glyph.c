#include "ui/widgets/glyph.h"

#include "base/text.h"

static const Range narrow[] = {
    {0x20, 0x7e},     {0xa0, 0xac},     {0xae, 0x2ff},    {0x384, 0x482},   {0x48a, 0x52f},
    {0x531, 0x556},   {0x561, 0x587},   {0x10d0, 0x10ff}, {0x1e00, 0x1eff}, {0x2010, 0x2027},
    {0x2030, 0x205e}, {0x20a0, 0x20bf}, {0x2190, 0x22ff}, {0x2500, 0x25fc}, {0x2600, 0x2613},
    {0x263c, 0x2640}, {0x2654, 0x266f}, {0x2713, 0x2727}, {0x2800, 0x28ff},
};

/* Chinese, Japanese and Korean. Terminals disagree about the width of emoji. */
static const Range wide[] = {
    {0x3000, 0x3029}, {0x3041, 0x3096}, {0x309b, 0x30ff},   {0x3105, 0x312d},
    {0x3131, 0x3163}, {0x3400, 0x4db5}, {0x4e00, 0x9fcc},   {0xac00, 0xd7a3},
    {0xf900, 0xfa6d}, {0xff01, 0xff60}, {0x20000, 0x2a6d6},
};

static const Range invisible[] = {
    {0xad, 0xad},     {0x300, 0x36f},   {0x483, 0x489},   {0x1ab0, 0x1aff},   {0x1dc0, 0x1dff},
    {0x200b, 0x200f}, {0x202a, 0x202e}, {0x2060, 0x206f}, {0x20d0, 0x20ff},   {0x3099, 0x309a},
    {0xfe00, 0xfe0f}, {0xfe20, 0xfe2f}, {0xfeff, 0xfeff}, {0xe0100, 0xe01ef},
};

/* An ASCII character, then those that it stands for. */
static const char *const stand_ins[] = {
    "-─╌┄–—‐", "|│┃║╎┆▌▐", "=━═▬",  "#█▓■▀▄▅▆▇", ":▒",        ".░·…",    "_▁▂▃",    ">→▶▸►›»",
    "<←◀◂◄‹«", "^↑▲▴",     "v↓▼▾",  "*•●◆★✦✧♦",  "o○◇□°",     "x×✗",     "'‘’",     "\"“”",
    "/╱",      "\\╲",      "~≈♪♫",  "+♥✓†",      " \xc2\xa0", "aàáâãäå", "AÀÁÂÃÄÅ", "cç",
    "CÇ",      "eèéêë",    "EÈÉÊË", "iìíîï",     "IÌÍÎÏ",     "nñ",      "NÑ",      "oòóôõöø",
    "OÒÓÔÕÖØ", "uùúûü",    "UÙÚÛÜ", "yýÿ",       "sß",
};

static bool is_among(int character, const Range *ranges, int count)
{
    for (int i = 0; i < count && character >= ranges[i].low; i++) {
        if (character <= ranges[i].high)
            return true;
    }
    return false;
}

int glyph_safe(int character)
{
    if (is_among(character, narrow, COUNT_OF(narrow)) || is_among(character, wide, COUNT_OF(wide)))
        return character;
    if (character == '\t')
        return ' ';
    return is_among(character, invisible, COUNT_OF(invisible)) ? 0 : '?';
}

int glyph_ascii(int glyph)
{
    if (glyph < 0x80)
        return glyph;
    for (int i = 0; i < COUNT_OF(stand_ins); i++) {
        for (const char *rest = stand_ins[i] + 1; *rest;) {
            if (text_next(&rest) == glyph)
                return stand_ins[i][0];
        }
    }
    bool is_joint = glyph >= 0x2500 && glyph <= 0x257f;
    return is_joint ? '+' : '?';
}
