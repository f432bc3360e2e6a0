/* The flags that say how a run begins. */
#include "cli/options.h"
#include "record/line.h"

#include <stdio.h>

static bool find_block(Cli *cli, Option option, Kind kind, const char *word, Id *id)
{
    *id = content_find(cli->content, kind, word);
    return *id || FAIL(&cli->error, STATUS_USAGE, "--%s cannot be '%.80s'; %s", option_name(option),
                       word, content_advice(cli->content, kind, word).text);
}

static bool read_block(Cli *cli, Option option, Kind kind, Id *id)
{
    return !cli->flags[option] || find_block(cli, option, kind, cli->flags[option], id);
}

static bool read_party(Cli *cli, Id party[PARTY_SIZE])
{
    char names[LINE_MAX_BYTES], *rest = names, *word;
    snprintf(names, sizeof names, "%s", cli->flags[OPT_PARTY] ? cli->flags[OPT_PARTY] : "");
    for (int count = 0; *(word = word_cut(&rest)); count++) {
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
    const char *fault = setup_complete(&trial);
    return !fault || FAIL(&cli->error, STATUS_USAGE, "%s", fault);
}
