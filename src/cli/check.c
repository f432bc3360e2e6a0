/* spellweld check [DIR]... */
#include "cli/cli.h"

#include "content/review.h"

#include <stdio.h>

ExitStatus check_command(Cli *cli)
{
    if (cli->arg_count && cli->mod_count) {
        error_set(&cli->error, STATUS_USAGE, "name the mods as DIR or with --data, not both");
        return cli_fail(cli);
    }
    for (int i = 0; i < cli->arg_count; i++)
        cli->mods[cli->mod_count++] = cli->args[i];
    Mod mod = {0};
    if (!cli_read_mods(cli, &mod))
        return cli_fail(cli);
    Buffer faults = {0};
    buffer_add(&faults, buffer_text(&mod.strays));
    cli->content = content_load(&mod, PART_ALL, &faults);
    if (cli->content)
        content_review(cli->content, &faults);
    cli_print_faults(&faults);
    bool has_faults = !cli->content || faults.length;
    buffer_free(&faults);
    if (has_faults)
        return STATUS_FAILED;

    int blocks = 0;
    for (Kind kind = 1; kind < KIND_COUNT; kind++)
        blocks += cli->content->tables[kind].count;
    printf("No faults in %d blocks.\n", blocks);
    return STATUS_OK;
}
