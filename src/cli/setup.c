/* The flags that say how a run begins. */
#include "base/text.h"
#include "cli/options.h"

#include <stdio.h>
#include <string.h>

#define SEPARATORS ", "

static bool find_block(Cli *cli, Option option, Kind kind, const char *word, Id *id)
{
    *id = content_find(cli->content, kind, word);
    if (*id)
        return true;
    Buffer known = {0};
    FOR_EACH_ID (other, cli->content, kind)
        buffer_printf(&known, "%s%s", other > 1 ? ", " : "", content_id(cli->content, kind, other));
    error_set(&cli->error, STATUS_USAGE, "--%s cannot be '%.80s'; choose from %s",
              option_name(option), word, buffer_text(&known));
    buffer_free(&known);
    return false;
}

static bool read_block(Cli *cli, Option option, Kind kind, Id *id)
{
    return !cli->flags[option] || find_block(cli, option, kind, cli->flags[option], id);
}

static bool read_party(Cli *cli, Id party[PARTY_SIZE])
{
    const char *rest = cli->flags[OPT_PARTY];
    for (int count = 0; rest && *(rest += strspn(rest, SEPARATORS)); count++) {
        char word[2 * ID_MAX_LENGTH];
        size_t length = strcspn(rest, SEPARATORS);
        snprintf(word, sizeof word, "%.*s", (int)length, rest);
        rest += length;
        if (count == PARTY_SIZE)
            return FAIL(&cli->error, STATUS_USAGE,
                        "--party names too many; give at most %d wizards", PARTY_SIZE);
        if (!find_block(cli, OPT_PARTY, KIND_WIZARD, word, &party[count]))
            return false;
    }
    return true;
}

bool cli_setup(Cli *cli, Setup *setup)
{
    if (!cli_content(cli, PART_RULES) || !cli_seed(cli, &setup->seed) ||
        !read_block(cli, OPT_START, KIND_START, &setup->start) ||
        !read_block(cli, OPT_DIFFICULTY, KIND_DIFFICULTY, &setup->difficulty) ||
        !read_party(cli, setup->party))
        return false;
    Setup trial = *setup;
    const char *fault = setup_complete(&trial, cli->content);
    return !fault || FAIL(&cli->error, STATUS_USAGE, "%s", fault);
}
