/* The `when` lines of wizards, enemies, statuses and charms. */
#include "content/kinds/phrases.h"
#include "content/reader/reader.h"

#include <stdio.h>
#include <string.h>

static const char *const moment_names[] = {
    "start",     "round",     "cast",       "weld",   "guard",    "strike",
    "kill",      "react",     "hit",        "falls",  "token",    "ally-falls",
    "foe-casts", "foe-welds", "foe-guards", "ambush", "familiar", NULL};
_Static_assert(COUNT_OF(moment_names) == MOMENT_COUNT + 1, "every moment needs a name");

const Key trigger_args[] = {
    {KEY(Trigger, moment, "moment", VALUE_NAME), .flags = IS_BARE, .names = moment_names},
    {KEY(Trigger, with, "with", VALUE_NAME), .names = element_names},
    {KEY(Trigger, style, "style", VALUE_REF), .kind = KIND_STYLE},
    {KEY(Trigger, against, "against", VALUE_REF), .kind = KIND_STATUS},
    {KEY(Trigger, spell, "spell", VALUE_REF), .kind = KIND_SPELL},
    {KEY(Trigger, below, "below", VALUE_NUMBER), .min = 1, .max = 100},
    {KEY(Trigger, once, "once", VALUE_FLAG)},
    {0},
};

void trigger_parse(Reader *reader, const char *text, void *value)
{
    static const Key head = {.name = "when", .type = VALUE_ARGS, .args = trigger_args};
    static const Key tail = {VERBS_KEY(Trigger, verb, "when")};
    Trigger *trigger = value;
    char line[DATA_MAX_LINE + 1];
    snprintf(line, sizeof line, "%s", text);
    char *colon = strchr(line, ':');
    if (!colon) {
        reader_fault(reader, "a colon parts the moment from the verb; write, say, "
                             "'when: hit with fire: heal 3 to self'");
        return;
    }
    *colon = '\0';
    value_read(reader, &head, line, trigger);
    value_read(reader, &tail, colon + 1, &trigger->verb);
    verbs_check(reader, (Verbs){1, &trigger->verb});
}
