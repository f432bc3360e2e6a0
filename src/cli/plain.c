/* spellweld --plain: opens a run, and answers lines until there are no more. */
#include "plain/plain.h"

#include "base/text.h"
#include "cli/cli.h"
#include "cli/hosted/hosted.h"
#include "record/command_text.h"
#include "record/feed.h"
#include "ui/screens/fresh_seed.h"

#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { NARROWEST = 20, MOST_HOSTED_COUNT = 200 };

static void tell_if_practice(Plain *plain)
{
    if (session_take_notice(plain->session, &plain->line))
        plain_end_line(plain);
}

static void take_up(Plain *plain, Session *session)
{
    content_need(session->content, PART_RULES);
    plain_free(plain);
    *plain = (Plain){session,
                     &session->game,
                     session->content,
                     .is_verbose = plain->is_verbose,
                     .width = plain->width,
                     .hints = plain->hints,
                     .is_typed = plain->is_typed};
    const Game *game = plain->game;
    tell_if_practice(plain);
    if (game->tally.commands) {
        plain_add(plain, "Back in run %d. ", session->run);
        plain_status(plain, "");
    } else {
        plain_add(plain, "A new run, on seed %s, with ", game->setup.seed.text);
        for (int i = 0; i < PARTY_SIZE; i++)
            plain_add(plain, "%s%s", list_joint(i, PARTY_SIZE),
                      content_name(plain->content, KIND_WIZARD, game->setup.party[i]));
        if (game->setup.difficulty > 1)
            plain_add(plain, ", on %s",
                      content_id(plain->content, KIND_DIFFICULTY, game->setup.difficulty));
        plain_add(plain, ". ");
        if (game_later_start(plain->game, plain->content))
            plain_add(plain, "If you know the game, type skip to begin at %s.",
                      content_name(plain->content, KIND_START,
                                   game_later_start(plain->game, plain->content)));
        plain_end_line(plain);
        plain_tell_events(plain, game, &session->events);
        plain_keep_hints(plain, &session->events);
        plain_tell_hint(plain);
    }
    plain_tell_situation(plain);
}

static SessionOptions options_of(const Cli *cli, const char *record_path)
{
    return (SessionOptions){cli->store, record_path, .name = cli->flags[OPT_NAME],
                            .is_piped = !isatty(STDIN_FILENO)};
}

static Session *open_first_run(Cli *cli, Setup *setup)
{
    RunId run = 0;
    if (!cli_setup(cli, setup) || !cli_store(cli, STORE_PLAY) || !cli_find_run(cli, setup, &run))
        return NULL;
    SessionOptions options = options_of(cli, cli->flags[OPT_RECORD]);
    return run ? session_resume(cli->content, run, &options, &cli->error)
               : session_begin(cli->content, setup, &options, &cli->error);
}

static bool begin(Plain *plain, Cli *cli, Setup setup, const Session *skipped)
{
    SessionOptions options = options_of(cli, NULL);
    options.skipped = skipped;
    Session *session = session_begin_after(plain->session, &setup, &options, &cli->error);
    if (!session)
        return false;
    bool ok = session_end(plain->session, &cli->error);
    take_up(plain, session);
    return ok;
}

static bool begin_another(Plain *plain, Cli *cli, const char *words)
{
    Setup setup = plain->game->setup;
    setup.seed = seed_random();
    return !plain_read_setup(plain, words, &setup) || begin(plain, cli, setup, NULL);
}

/* From the floor that is skipped it keeps the seed; after an ending it draws another. */
static bool skip(Plain *plain, Cli *cli)
{
    const Game *game = plain->game;
    Setup setup = game->setup;
    int first = start_of(plain->content, setup.start)->floor;
    setup.start = game_later_start(plain->game, plain->content);
    if (game->phase == PHASE_OVER)
        setup.seed = seed_random();
    if (setup.start &&
        (game->phase == PHASE_OVER || game_floor_number(game, plain->content) == first))
        return begin(plain, cli, setup, game->phase == PHASE_OVER ? NULL : plain->session);
    plain_say(plain, "There is nothing to skip here.");
    return true;
}

static void look(Plain *plain, const char *words)
{
    if (!*words)
        plain_tell_situation(plain);
    else if (plain->game->phase == PHASE_MAP)
        plain_look_round(plain, words);
    else
        plain_about(plain, words);
}

static void preview(Plain *plain, const char *words)
{
    Buffer script = {0};
    if (plain->game->phase != PHASE_BATTLE)
        plain_about(plain, words);
    else if (!*words)
        plain_list_spells(plain, "all");
    else if (plain_expand(plain, words, &script))
        plain_preview(plain, script.bytes);
    buffer_free(&script);
}

static void be_verbose(Plain *plain, const char *words)
{
    (void)words;
    plain->is_verbose = true;
    plain_say(plain, "Everything will be told in full, until you type brief.");
}

static void be_brief(Plain *plain, const char *words)
{
    (void)words;
    plain->is_verbose = false;
    plain_say(plain, "What you have heard before will be shortened. Type more for the rest.");
}

static PlainQuestion *find_question(const char *word)
{
    static const struct {
        const char *word;
        PlainQuestion *ask;
    } questions[] = {
        {"look", look},
        {"help", plain_help},
        {"status", plain_status},
        {"life", plain_life},
        {"items", plain_list_items},
        {"spells", plain_list_spells},
        {"preview", preview},
        {"welds", plain_list_welds},
        {"about", plain_about},
        {"guide", plain_guide},
        {"rack", plain_rack},
        {"screen", plain_show_screen},
        {"charms", plain_list_charms},
        {"verbose", be_verbose},
        {"brief", be_brief},
    };
    for (int i = 0; i < COUNT_OF(questions); i++) {
        if (text_same(word, questions[i].word))
            return questions[i].ask;
    }
    return NULL;
}

/* The scores are shared, and so is the disk. */
static const char *hosted_refusal(const char *script)
{
    char copy[LINE_MAX_BYTES + 1], *words = copy;
    snprintf(copy, sizeof copy, "%s", script);
    bool is_auto = text_same(word_cut(&words), "auto");
    for (const char *word; *(word = word_cut(&words));) {
        int count;
        if (is_auto && !text_same(word, "battle"))
            return "On this server, auto only finishes a battle.";
        if (word_to_int(word, &count) && count > MOST_HOSTED_COUNT)
            return "On this server, that number is too large.";
    }
    return NULL;
}

/* No takes nothing back, since nothing was done. */
static bool settle_doubt(Plain *plain, Cli *cli, bool is_yes)
{
    const char *doubted = plain_doubted(plain);
    if (doubted && is_yes)
        return plain_play(plain, doubted, &cli->error);
    plain->doubted_at = 0;
    plain_say(plain, doubted ? "It is not done." : "Nothing was asked.");
    if (plain->game->phase == PHASE_BATTLE)
        plain_tell_whose_turn(plain);
    return true;
}

static bool play_typed(Plain *plain, Cli *cli, const char *typed)
{
    Phase phase = plain->game->phase;
    bool is_afoot = phase == PHASE_BATTLE || phase == PHASE_MAP;
    if (is_afoot && (text_same(typed, "yes") || text_same(typed, "no")))
        return settle_doubt(plain, cli, text_same(typed, "yes"));
    if (is_afoot && text_same(typed, "again"))
        return plain_play_again(plain, &cli->error);
    if (phase == PHASE_MAP && text_same(typed, "rest"))
        return plain_rest(plain, &cli->error);
    if (text_same(typed, "skip"))
        return skip(plain, cli);
    /* Somebody typing is held to what the battle screen allows; piped lines count on its ending. */
    if (phase == PHASE_BATTLE && text_same(typed, "auto") && plain->is_typed)
        return plain_finish(plain, &cli->error);
    Buffer script = {0};
    bool ok = true;
    if (plain_expand(plain, typed, &script)) {
        const char *refusal = cli->host ? hosted_refusal(script.bytes) : NULL;
        if (refusal)
            plain_say(plain, "%s", refusal);
        else
            ok = plain_play(plain, script.bytes, &cli->error);
    }
    buffer_free(&script);
    return ok;
}

/* Whoever has heard a note out and walks on need not close it first. */
static bool is_for_the_map(const char *word)
{
    static const char *const walks[] = {"explore", "go", "door", "key", "attack", NULL};
    return text_index(walks, word) >= 0 || text_index(direction_words, word) >= 0 ||
           text_index(compass_words, word) >= 0;
}

static bool answer(Plain *plain, Cli *cli, const char *line)
{
    char copy[LINE_MAX_BYTES + 1], *words = copy;
    snprintf(copy, sizeof copy, "%s", line);
    const char *first = word_cut(&words);
    words += strspn(words, " \t");
    bool only_goes_on = plain->game->phase == PHASE_CHOICE &&
                        !scene_of(plain->content, plain->game->choice.scene)->leave;
    if (text_same(first, "repeat") || text_same(first, "more")) {
        plain_repeat(plain, text_same(first, "more"));
        return true;
    }
    buffer_truncate(&plain->answer, 0);
    buffer_truncate(&plain->whole_answer, 0);
    if (text_same(first, "new"))
        return begin_another(plain, cli, words);
    if (!*first && only_goes_on)
        return plain_play(plain, "choose 1", &cli->error);
    PlainQuestion *ask = *first ? find_question(first) : look;
    if (!ask && only_goes_on && is_for_the_map(first)) {
        if (!plain_play(plain, "choose 1", &cli->error))
            return false;
        if (plain->game->phase != PHASE_MAP)
            return true;
    }
    if (!ask)
        return play_typed(plain, cli, line);
    plain->is_asked = true;
    ask(plain, words);
    plain->is_asked = false;
    return true;
}

static int terminal_width(void)
{
    struct winsize size;
    bool known = ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col >= NARROWEST;
    return known ? size.ws_col : 0;
}

static FeedResult ask_for_line(Cli *cli, Feed *feed, Span *typed)
{
    if (isatty(STDIN_FILENO))
        fputs("> ", stdout);
    if (cli->host)
        hosted_await_input(cli->host);
    if (store_wants_idle(cli->store) && !feed_await(feed, STORE_PAUSE_MS))
        store_idle(cli->store);
    return feed_line(feed, typed, &cli->error);
}

static bool converse(Plain *plain, Cli *cli, Feed *feed)
{
    for (Span typed; !ferror(stdout);) {
        FeedResult result = ask_for_line(cli, feed, &typed);
        if (result != FEED_LINE)
            return result == FEED_END;
        Line line = {0};
        Error error;
        bool was_over = plain->game->phase == PHASE_OVER;
        plain->width = terminal_width();
        Buffer meant = {0};
        bool is_text = line_take(&line, typed, &error), ok = true;
        if (is_text)
            plain_rephrase(plain->game->phase, line.text, &meant);
        bool quits = text_same(buffer_text(&meant), "quit");
        if (!is_text)
            plain_say(plain, "%s.", error.message);
        else if (!quits && (line.text[0] || !memchr(typed.start, '#', typed.length)))
            ok = answer(plain, cli, buffer_text(&meant));
        buffer_free(&meant);
        if (quits || !ok)
            return ok;
        tell_if_practice(plain);
        if (cli->host && !was_over && plain->game->phase == PHASE_OVER)
            hosted_run_ended(cli->host);
    }
    return true;
}

ExitStatus plain_command(Cli *cli)
{
    Setup setup = {.seed = seed_random()};
    Session *session = open_first_run(cli, &setup);
    if (!session)
        return cli_fail(cli);
    Settings settings = {0};
    settings_load(&settings, cli->store);
    Plain plain = {
        .width = terminal_width(), .hints = !settings.no_hints, .is_typed = isatty(STDIN_FILENO)};
    Feed feed;
    plain_say(&plain, "Spellweld. Type help for the commands, or guide for how to play.");
    take_up(&plain, session);
    bool ok = feed_open(&feed, "-", &cli->error) && converse(&plain, cli, &feed);
    feed_close(&feed);
    ok = session_end(plain.session, ok ? &cli->error : NULL) && ok;
    if (ok)
        plain_say(&plain, "%sGoodbye.", store_is_lasting(cli->store) ? "Saved. " : "");
    plain_free(&plain);
    return ok ? STATUS_OK : cli_fail(cli);
}
