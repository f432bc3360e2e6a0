/* spellweld data list KIND, and spellweld data export DIR */
#include "cli/cli.h"

#include "base/text.h"
#include "battle/describe.h"
#include "content/kinds/tile.h"
#include "record/json.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

static void add_spell_members(Buffer *out, const Spell *spell)
{
    json_text(out, "element", element_names[spell->ability.element]);
    json_text(out, "target", aim_names[spell->ability.aim]);
    json_int(out, "cost", spell->cost);
    json_open(out, "tokens", '[');
    FOR_EACH (token, spell->weld)
        json_text(out, NULL, element_names[*token]);
    json_close(out, ']');
}

static void describe(Buffer *out, const Content *content, Kind kind, Id id, bool is_json)
{
    if (kind == KIND_ENEMY)
        buffer_add(out, enemy_of(content, id)->creature.text);
    if (kind == KIND_TILE && !is_json && !tile_of(content, id)->is_made)
        buffer_printf(out, "code %c", tile_of(content, id)->code);
    if (kind == KIND_SPELL && !is_json) {
        const Spell *spell = spell_of(content, id);
        FOR_EACH (token, spell->weld)
            buffer_printf(out, "%s%c", element_names[*token],
                          token + 1 < spell->weld.items + spell->weld.count ? '+' : '.');
        if (!spell->weld.count)
            buffer_printf(out, "%s, %d mana.", element_names[spell->ability.element], spell->cost);
    }
    describe_block(out, content, kind, id);
}

static void list_block(const Content *content, Kind kind, Id id, bool is_json)
{
    Buffer line = {0}, words = {0};
    describe(&words, content, kind, id, is_json);
    if (is_json) {
        json_open(&line, NULL, '{');
        json_text(&line, "id", content_id(content, kind, id));
        json_text(&line, "name", content_name(content, kind, id));
        if (kind == KIND_SPELL)
            add_spell_members(&line, spell_of(content, id));
        if (kind == KIND_TILE && !tile_of(content, id)->is_made)
            json_text(&line, "code", (const char[]){(char)tile_of(content, id)->code, '\0'});
        json_text(&line, "description", buffer_text(&words));
        json_close(&line, '}');
    } else {
        buffer_printf(&line, "%-19s %-19s %s", content_id(content, kind, id),
                      content_name(content, kind, id), buffer_text(&words));
        while (line.bytes[line.length - 1] == ' ')
            buffer_truncate(&line, line.length - 1);
    }
    puts(buffer_text(&line));
    buffer_free(&line);
    buffer_free(&words);
}

/* True for the name of a kind, or its plural: "enemy" or "enemies". */
static bool names_kind(const char *word, const char *name)
{
    size_t stem = strlen(name) - 1;
    if (strncasecmp(word, name, stem) != 0)
        return false;
    const char *ending = word + stem;
    if (name[stem] == 'y' && text_same(ending, "ies"))
        return true;
    return text_lower(*ending) == name[stem] &&
           text_index((const char *const[]){"", "s", "es", NULL}, ending + 1) >= 0;
}

static bool refuse_kind(Cli *cli, const char *word)
{
    Buffer kinds = {0};
    for (Kind kind = 1; kind < KIND_COUNT; kind++)
        buffer_printf(&kinds, "%s, ", kind_name(kind));
    error_set(&cli->error, STATUS_USAGE, "there is no list of '%.80s'; choose from %sor weld", word,
              kinds.bytes);
    buffer_free(&kinds);
    return false;
}

/* `spells` lists the welds too; `welds` lists only them. */
static bool list(Cli *cli, const char *what)
{
    bool only_welds = names_kind(what, "weld");
    Kind kind = only_welds ? KIND_SPELL : 1;
    while (!only_welds && kind < KIND_COUNT && !names_kind(what, kind_name(kind)))
        kind++;
    if (kind == KIND_COUNT)
        return refuse_kind(cli, what);
    const Content *content = cli_content(cli, PART_ALL);
    if (!content)
        return false;
    FOR_EACH_ID (id, content, kind) {
        if (!only_welds || spell_of(content, id)->weld.count)
            list_block(content, kind, id, cli->flags[OPT_JSON]);
    }
    return true;
}

static bool write_source(char *path, const Source *source)
{
    for (char *slash = path; (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(path, 0777); /* if this fails, so does fopen, with the reason */
        *slash = '/';
    }
    FILE *file = fopen(path, "wx");
    if (!file)
        return false;
    bool is_written = fwrite(source->text, 1, source->length, file) == source->length;
    return fclose(file) == 0 && is_written;
}

/* Every name is checked before any file is written, so that edits are never replaced. */
static bool export(Cli *cli, const char *folder)
{
    Buffer path = {0};
    bool ok = *folder || FAIL(&cli->error, STATUS_USAGE, "the folder's name is empty; give one");
    for (int step = 0; ok && step < 2 * builtin_source_count; step++) {
        const Source *source = &builtin_sources[step % builtin_source_count];
        buffer_truncate(&path, 0);
        buffer_printf(&path, "%s/%s", folder, source->name);
        if (step < builtin_source_count && access(path.bytes, F_OK) == 0)
            ok = FAIL(&cli->error, STATUS_SYSTEM, "%s is there already; export to a new folder",
                      path.bytes);
        else if (step >= builtin_source_count && !write_source(path.bytes, source))
            ok = FAIL(&cli->error, STATUS_SYSTEM, "%s: %s; export somewhere else", path.bytes,
                      strerror(errno));
    }
    buffer_free(&path);
    return ok;
}

ExitStatus data_command(Cli *cli)
{
    bool ok;
    if (cli->arg_count == 2 && text_same(cli->args[0], "list"))
        ok = list(cli, cli->args[1]);
    else if (cli->arg_count == 2 && text_same(cli->args[0], "export") && !cli->flags[OPT_DATA] &&
             !cli->flags[OPT_JSON])
        ok = export(cli, cli->args[1]);
    else
        ok = FAIL(&cli->error, STATUS_USAGE,
                  "say 'data list KIND [--json]', as in 'data list spells', or 'data export DIR'");
    return ok ? STATUS_OK : cli_fail(cli);
}
