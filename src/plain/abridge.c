/* Every line is put together in full, with marks on what the listener has heard enough of. It is
 * said without those parts, and `more` has the whole. */
#include "base/hash.h"
#include "base/text.h"
#include "plain/plain.h"

#include <string.h>

bool plain_has_heard(Plain *plain, const char *topic, int times)
{
    uint32_t hash = (uint32_t)hash_name(HASH_START, topic);
    for (Topic *known = plain->topics; known < plain->topics + PLAIN_MAX_TOPICS; known++) {
        if (known->hearings && known->hash != hash)
            continue;
        if (known->hearings >= times)
            return true;
        *known = (Topic){hash, known->hearings + 1};
        break;
    }
    return false;
}

bool plain_is_unchanged(uint32_t *told, const char *text)
{
    uint32_t last = *told;
    *told = (uint32_t)hash_name(HASH_START, text);
    return *told == last;
}

bool plain_abridges(const Plain *plain)
{
    return !plain->is_verbose && !plain->is_asked;
}

void plain_abridge_between(Plain *plain, size_t from, size_t to, const char *brief)
{
    if (plain_abridges(plain) && plain->cut_count < PLAIN_MAX_CUTS && strlen(brief) < sizeof(Words))
        plain->cuts[plain->cut_count++] = (Cut){from, to, words_of("%s", brief)};
}

void plain_abridge(Plain *plain, size_t from, const char *brief)
{
    plain_abridge_between(plain, from, plain->line.length, brief);
}

void plain_add_waning(Plain *plain, const char *full, const char *brief)
{
    size_t from = plain->line.length;
    plain_add(plain, "%s", full);
    if (plain_has_heard(plain, full, TIMES_TO_LEARN))
        plain_abridge(plain, from, brief);
}

void plain_abridge_if_heard(Plain *plain, const char *text)
{
    const char *line = buffer_text(&plain->line), *at = *text ? strstr(line, text) : NULL;
    if (!at || !plain_has_heard(plain, text, 1))
        return;
    size_t from = (size_t)(at - line);
    plain_abridge_between(plain, from - (from && at[-1] == ' '), from + strlen(text), "");
}

void plain_unsay(Plain *plain, size_t length)
{
    buffer_truncate(&plain->line, length);
    int kept = 0;
    for (int i = 0; i < plain->cut_count; i++) {
        if (plain->cuts[i].from < length)
            plain->cuts[kept++] = plain->cuts[i];
    }
    plain->cut_count = kept;
}

/* Of those that start here, the one that holds the others; or NULL. */
static const Cut *cut_at(const Plain *plain, size_t at)
{
    const Cut *longest = NULL;
    for (const Cut *cut = plain->cuts; cut < plain->cuts + plain->cut_count; cut++) {
        if (cut->from == at && cut->to > (longest ? longest->to : at))
            longest = cut;
    }
    return longest;
}

void plain_write_abridged(const Plain *plain, Buffer *out)
{
    for (size_t at = 0; at < plain->line.length;) {
        const Cut *cut = cut_at(plain, at);
        if (cut)
            buffer_add(out, cut->brief.text);
        else if (out->length || plain->line.bytes[at] != ' ')
            buffer_add_char(out, plain->line.bytes[at]);
        at = cut ? cut->to : at + 1;
    }
}
