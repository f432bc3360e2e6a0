/* spellweld backup FILE, and spellweld restore FILE. */
#include "store/backup.h"
#include "base/text.h"
#include "cli/cli.h"

#include <stdio.h>

ExitStatus backup_command(Cli *cli)
{
    return cli_store(cli, STORE_READ) && backup_write(cli->store, cli->args[0], &cli->error)
               ? STATUS_OK
               : cli_fail(cli);
}

ExitStatus restore_command(Cli *cli)
{
    Buffer kept = {0};
    bool ok = backup_restore(cli->flags[OPT_SAVE_DIR], cli->args[0], &kept, &cli->error);
    if (ok && kept.length) {
        text_make_safe(kept.bytes);
        printf("Restored. The store that was there is kept in %s; restore that to undo this.\n",
               kept.bytes);
    } else if (ok) {
        puts("Restored.");
    }
    buffer_free(&kept);
    return ok ? STATUS_OK : cli_fail(cli);
}
