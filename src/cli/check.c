/* spellweld check [DIR] */
#include "cli/cli.h"

#include <stdio.h>
#include <string.h>

ExitStatus check_command(Cli *cli)
{
    const char *folder = cli->arg_count ? cli->args[0] : cli->flags[OPT_DATA];
    if (cli->arg_count && cli->flags[OPT_DATA]) {
        error_set(&cli->error, STATUS_USAGE, "check takes one mod; give DIR or --data, not both");
        return cli_fail(cli);
    }
    Mod mod = {0};
    if (folder && !mod_read_folder(&mod, folder, &cli->error)) {
        mod_free(&mod);
        return cli_fail(cli);
    }
    Buffer faults = {0};
    cli->content = content_load(&mod, PART_ALL, &faults);
    for (const char *line = buffer_text(&faults); *line; line += strcspn(line, "\n") + 1)
        fprintf(stderr, "spellweld: %.*s\n", (int)strcspn(line, "\n"), line);
    buffer_free(&faults);
    if (!cli->content)
        return STATUS_FAILED;

    int blocks = 0;
    for (Kind kind = 1; kind < KIND_COUNT; kind++)
        blocks += cli->content->tables[kind].count;
    printf("No faults in %d blocks.\n", blocks);
    return STATUS_OK;
}
