#include "base/text.h"
#include "base/words.h"
#include "cli/options.h"
#include "ui/app.h"
#include "ui/screens/fresh_seed.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

ExitStatus cli_fail(const Cli *cli)
{
    return error_report(&cli->error);
}

bool cli_number(Cli *cli, Option option, int low, int high, int *value)
{
    const char *text = cli->flags[option];
    if (!text)
        return true;
    int number;
    if (!word_to_int(text, &number) || number < low || number > high)
        return FAIL(&cli->error, STATUS_USAGE,
                    "--%s cannot be '%.80s'; give a number from %d to %d", option_name(option),
                    text, low, high);
    *value = number;
    return true;
}

bool cli_choice(Cli *cli, Option option, const char *const *names, int *value)
{
    const char *text = cli->flags[option];
    int index = text ? text_index(names, text) : *value;
    if (text && index < 0)
        return FAIL(&cli->error, STATUS_USAGE, "--%s cannot be '%.80s'; %s", option_name(option),
                    text, nearest_advice(nearest_among(text, names), "see --help").text);
    *value = index;
    return true;
}

bool cli_seeds(Cli *cli, uint64_t *first, int *count)
{
    enum { MOST_SEEDS = 10000000 };
    const char *text = cli->flags[OPT_SEEDS] ? cli->flags[OPT_SEEDS] : "1..100";
    Pattern *range = pattern_new("\\s*(\\d+)(?:\\s*\\.\\.\\s*(\\d+))?\\s*\\z");
    bool ok = pattern_match(range, text, strlen(text));
    errno = 0;
    *first = strtoull(text, NULL, 10);
    Span second = pattern_group(range, 2);
    uint64_t last = ok && second.length ? strtoull(second.start, NULL, 10) : *first;
    ok = ok && !errno && last >= *first && last - *first < MOST_SEEDS;
    pattern_free(range);
    *count = (int)(last - *first + 1);
    return ok || FAIL(&cli->error, STATUS_USAGE,
                      "--seeds cannot be '%s'; give a rising range of at most %d, such as 1..100",
                      text, MOST_SEEDS);
}

bool cli_seed(Cli *cli, Seed *value)
{
    if (cli->flags[OPT_DAILY])
        *value = seed_daily();
    const char *text = cli->flags[OPT_SEED];
    /* A plain quote that got past the shell was meant. */
    return !text ||
           (*text == '"' || *text == '\'' ? seed_parse : seed_read)(value, text, &cli->error);
}

bool cli_read_mods(Cli *cli, Mod *mod)
{
    for (int i = 0; i < cli->mod_count; i++) {
        if (!mod_read_folder(mod, cli->mods[i], &cli->error)) {
            mod_free(mod);
            return false;
        }
    }
    return true;
}

void cli_print(Buffer *text)
{
    fwrite(buffer_text(text), 1, text->length, stdout);
    buffer_free(text);
}

void cli_print_faults(const Buffer *faults)
{
    for (const char *line = buffer_text(faults); *line; line += strcspn(line, "\n") + 1)
        fprintf(stderr, "spellweld: %.*s\n", (int)strcspn(line, "\n"), line);
}

Content *cli_content(Cli *cli, int parts)
{
    if (cli->content) {
        content_need(cli->content, parts);
        return cli->content;
    }
    Mod mod = {0};
    if (!cli_read_mods(cli, &mod))
        return NULL;
    cli_print_faults(&mod.strays);
    Buffer faults = {0};
    cli->content = content_load(&mod, parts, &faults);
    /* The last fault is left for the caller to report, like any other failure. */
    for (const char *line = buffer_text(&faults); *line;) {
        int length = (int)strcspn(line, "\n");
        error_set(&cli->error, STATUS_USAGE, "%.*s", length, line);
        line += length + (line[length] != '\0');
        if (*line)
            cli_fail(cli);
    }
    buffer_free(&faults);
    return cli->content;
}

Store *cli_store(Cli *cli, StoreAccess access)
{
    if (!cli->store)
        cli->store = store_open(cli->flags[OPT_SAVE_DIR], access, &cli->error);
    return cli->store;
}

void cli_release(Cli *cli)
{
    app_free(cli->app);
    content_free(cli->content);
    store_close(cli->store);
}
