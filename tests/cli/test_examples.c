/* Runs every example in the README and the manual. A display is shell commands, or data if it holds
 * a [kind id] heading, unless a comment line before it says `example: KIND`; see `runners`. */
#include "base/text.h"
#include "support/check.h"
#include "support/program.h"
#include "support/pty.h"

#include <stdio.h>

typedef struct {
    const char *page;
    int line;
    char kind[16];
    Buffer text;
} Example;

/* A checkout as a reader would have it. Other machines, speakers and servers are stand-ins that run
 * what they are given here, once. */
static int make_checkout(void **state)
{
    (void)state;
    shell("mkdir stand-ins; ln -s \"$REPO/saves\" saves; ln -s stand-ins/spellweld spellweld");
    Buffer wrapper = {0};
    buffer_printf(&wrapper, "'%s' \"$@\" || [ $? = 130 ]\n", program_path());
    static const char *const stand_ins[][2] = {
        {"spellweld", NULL},
        {"make", "for goal; do cat \"$REPO\"/Makefile \"$REPO\"/*/*.mk \"$REPO\"/*/*/*.mk |\n"
                 "grep -q \"^$goal:\"; done\n"},
        {"ssh", "[ \"$1\" != -t ] || shift\nhost=$1\nshift\n"
                "case $host in\n"
                "*@*) SSH_ORIGINAL_COMMAND=$* spellweld --hosted --save-dir host --name alice ;;\n"
                "*) \"$@\" ;;\nesac\n"},
        {"aplay", "head -c 4 | grep -q RIFF\n"},
        {"busybox",
         "QUERY_STRING=seed=1 REQUEST_METHOD=GET www/cgi-bin/map | grep -q Content-Type\n"},
    };
    for (int i = 0; i < COUNT_OF(stand_ins); i++) {
        char path[64], text[1024];
        snprintf(path, sizeof path, "stand-ins/%s", stand_ins[i][0]);
        snprintf(text, sizeof text, "#!/bin/sh\nset -e\ntrap : INT\n%s",
                 stand_ins[i][1] ? stand_ins[i][1] : wrapper.bytes);
        scratch_write(path, text);
    }
    buffer_free(&wrapper);
    return shell("chmod +x stand-ins/*")->status;
}

/* Whenever the game takes over the screen, the reader looks and then presses Ctrl-C. */
static void run_on_terminal(const Example *example, const char *commands)
{
    Pty *pty = pty_open(
        "PATH=$HOME/stand-ins:$PATH; trap : INT; (set -e; trap : INT; %s); echo \"<ended $?>\"",
        commands);
    for (int64_t end = monotonic_ms() + 60000; !pty_shows(pty, "<ended") && monotonic_ms() < end;) {
        if (!pty_read(pty, 100) && pty->alternate_screen)
            pty_type(pty, "\003");
    }
    pty_wait(pty);
    if (!pty_shows(pty, "<ended 0>"))
        fail_msg("the example at %s:%d failed:\n%s", example->page, example->line, pty_text(pty));
    pty_close(pty);
}

/* Each is given the example in the file `example`. */
static const struct {
    const char *kind, *commands;
} runners[] = {
    {"shell", ". ./example"},
    {"data", "mkdir -p mod; cp example mod/a.txt; spellweld data list spells --data mod"},
    {"keys", "spellweld --keys example"},
    {"script", "spellweld --replay example --headless"},
    {"program", "sh example --seed 42"},
    {"recording", "grep -v '^[=.]' example | spellweld --replay - --headless"}, /* cut short */
    {"agent",
     "spellweld --seed 42 --agent --replay - --json <example >out; ! grep -q '\"ok\":false' out"},
    /* `plain` is given its input, and test_music_follow.c follows a live run. */
    {"visits",
     "mkdir -p host; for seed in 1 2 3; do echo wait | ssh a@b plain seed $seed; done >out; "
     "grep -v 'plain\\|follow' example >visits; . ./visits; echo look | ssh a@b plain; "
     "grep -q '^= end' run.swr"},
    {"dgamelaunch", "mkdir -p host; set -- $(tr -d '\\n' <example | sed 's/.*game_args = [^,]*,//; "
                    "s/inprogress.*//; s/[\",]//g; s|/spellweld|host|; s/%n/bob/'); spellweld "
                    "\"$@\"; test -d host/players/bob"},
    {"root", "sh -n example"}, /* it would change this machine, so it is only parsed */
    {"ssh", NULL},             /* tests/ssh gives it to a real server */
    {"text", NULL},            /* a formula or an output: there is nothing to run */
};

static bool has_heading(const Example *example)
{
    const char *text = buffer_text(&example->text);
    return *text == '[' || strstr(text, "]\n");
}

static void run(Example *example)
{
    const char *kind = *example->kind ? example->kind : has_heading(example) ? "data" : "shell";
    int i = 0;
    while (i < COUNT_OF(runners) && strcmp(runners[i].kind, kind) != 0)
        i++;
    assert_between(i, 0, COUNT_OF(runners) - 1);
    scratch_write("example", buffer_text(&example->text));
    if (runners[i].commands)
        run_on_terminal(example, runners[i].commands);
    *example->kind = '\0';
    buffer_free(&example->text);
}

static void add_unescaped(Buffer *out, const char *line, bool is_roff)
{
    for (; *line; line++) {
        if (is_roff && line[0] == '\\' && (line[1] == '&' || line[1] == 'e')) {
            if (*++line == 'e')
                buffer_add_char(out, '\\');
        } else {
            buffer_add_char(out, *line);
        }
    }
}

static bool starts(const char *line, const char *start)
{
    return strncmp(line, start, strlen(start)) == 0;
}

/* Returns how many there were. */
static int run_examples_in(const char *page)
{
    bool is_roff = starts(page, "man/"), is_open = false;
    FILE *file = fopen(page, "r");
    assert_non_null(file);
    Example example = {.page = page};
    int count = 0;
    for (char line[1024]; fgets(line, sizeof line, file);) {
        example.line++;
        bool is_whole = starts(line, ".Dl ");
        if (is_whole)
            add_unescaped(&example.text, line + strlen(".Dl "), true);
        if (is_whole || (is_open && starts(line, is_roff ? ".Ed" : "```"))) {
            run(&example);
            is_open = false;
            count++;
        } else if (is_open) {
            add_unescaped(&example.text, line, is_roff);
        } else if (starts(line, is_roff ? ".Bd -literal" : "```")) {
            is_open = true;
        } else {
            sscanf(line, ".\\\" example: %15[a-z]", example.kind);
        }
    }
    fclose(file);
    return count;
}

TEST(the_readme_s_examples_run)
{
    assert_true(run_examples_in("README.md") >= 3);
}

TEST(the_manual_s_examples_run)
{
    assert_true(run_examples_in("man/spellweld.6") >= 5);
    assert_true(run_examples_in("man/spellweld-script.5") >= 3);
    assert_true(run_examples_in("man/spellweld-data.5") >= 3);
    assert_true(run_examples_in("man/spellweld-hosting.7") >= 6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_readme_s_examples_run),
        cmocka_unit_test(the_manual_s_examples_run),
    };
    return cmocka_run_group_tests(tests, make_checkout, NULL);
}
