/* --plain, as a player with a screen reader meets it. */
#include "support/check.h"
#include "support/program.h"
#include "support/pty.h"

#include <stdlib.h>

/* In the town, walks up to the Herald and starts the first bout. */
#define INTO_A_BOUT "look\\ngo 1\\n1\\n"

/* What is said after the last of these lines, in a new run. */
static const char *answer(const char *flags, const char *before, const char *last)
{
    const Result *result =
        shell("play() { rm -rf saves; printf \"$1\" | spellweld --plain --save-dir saves %s; }; "
              "said=$(play '%s' | wc -l); play '%s%s\\n' >all && tail -n +$said all",
              flags, before, before, last);
    assert_int_equal(result->status, 0);
    assert_string_equal(result->err, "");
    return result->out;
}

static const char *script(void)
{
    return shell("spellweld export last --save-dir saves --format script")->out;
}

TEST(what_is_near_is_numbered_and_placed)
{
    const char *said = answer("--seed 42", "", "look");
    assert_contains(said, "\n1: The Herald, 2 south and 4 east.\n");
    assert_contains(answer("--seed 42", "n 2\\ne 4\\n", "look"), " The Herald, 4 south.\n");
    assert_contains(answer("--seed 42", "", "look 1"), "The Herald; 2 south and 4 east.");
    assert_contains(answer("--seed 42", "s 30\\n", "s"), "In the way: ");
    assert_contains(answer("--seed 42", "", "go door"), "You are at the door, which is locked.");
    assert_contains(answer("--seed 42", "", "go 99"), "That is no place.");
}

TEST(nothing_unseen_is_told)
{
    assert_null(strstr(answer("--seed 7 --start mouth", "", "look"), "the key"));
    assert_contains(answer("--seed 7 --start mouth", "", "look 0 0"), "You have not seen this");
    assert_contains(answer("--seed 7 --start mouth", "", "key"), "You have not found the key yet.");
}

TEST(a_battle_tells_intents_spells_and_previews_without_playing_a_move)
{
    const char *said = answer("--seed 42", "look\\ngo 1\\n", "1");
    assert_contains(said, "Round 1.\n1: Pip, life ");
    assert_contains(said, "Winding up ");
    assert_contains(said, "\nIlsa's turn, with ");
    assert_contains(answer("--seed 42", INTO_A_BOUT, "spells all"), "\nEmber, fire: 7 damage");
    said = answer("--seed 42", INTO_A_BOUT, "preview ember 3");
    assert_contains(said, "\nPowerful, ");
    assert_contains(said, "interrupts");
    assert_null(strstr(script(), "cast"));
    assert_contains(answer("--seed 42", INTO_A_BOUT, "about 2"), "Osric, level 1\n");
    assert_contains(answer("--seed 42", INTO_A_BOUT, "embr"), "Did you mean Ember?");
}

TEST(short_forms_are_the_script_commands)
{
    answer("--seed 42", INTO_A_BOUT "Brand accurate 3\\nguard\\ncast oru spark 3\\n", "again");
    const char *round = "cast ilsa brand accurate 3\nguard bram\ncast oru spark normal 3\n";
    const char *first = strstr(script(), round);
    assert_non_null(first);
    assert_memory_equal(first + strlen(round), round, strlen(round) - strlen("3\n"));
}

TEST(things_go_by_the_names_that_are_spoken)
{
    answer("--seed 42", "go herald\\n1\\nFlame Ward bram\\nrefle\\n", "hail fast maud");
    assert_contains(script(), "cast ilsa flame-ward normal bram\n"
                              "cast oru lightning-reflexes normal oru\ncast bram hailstorm fast");
    assert_contains(answer("--seed 42", INTO_A_BOUT "ember\\n", "brand"),
                    "Brand is Ilsa's, and it is Bram's turn.");
    assert_contains(answer("--seed 42", INTO_A_BOUT, "spells maud"), "Aimed at Maud:\n");
}

TEST(an_order_is_taken_in_any_order_of_words)
{
    static const char *const cases[][2] = {
        {"cast spark fast on osric", "cast oru spark fast 2"},
        {"fast spark osric", "cast oru spark fast 2"},
        {"attack Osric with a fast Spark, please", "cast oru spark fast 2"},
        {"2 zap bram", "cast bram zap normal 2"},
        {"on oru wall ice", "cast bram ice-wall normal"},
        {"bram ward", "cast ilsa flame-ward normal bram"},
        {"familiar", "cast ilsa fire-familiar"},
        {"guard\\nguard\\nback\\nbram defend", "guard ilsa\nguard bram\nundo\nguard bram"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        answer("--seed 42", INTO_A_BOUT, cases[i][0]);
        assert_contains(script(), cases[i][1]);
    }
    assert_contains(answer("--seed 42 --party bram,wren,sable", INTO_A_BOUT, "familiar"),
                    "Which: Lightning Familiar or Water Familiar?");
    assert_contains(answer("--seed 42", INTO_A_BOUT, "spark on nobody"), "There is no \"nobody\"");
    assert_contains(answer("--seed 42", INTO_A_BOUT, "fast osric"), "Name a spell");
}

TEST(the_words_that_come_to_mind_are_understood)
{
    answer("--seed 42", "walk 2 north\\nagain\\ngo to the stall\\nbuy 4\\n", "back");
    assert_contains(script(), "\nchoose 4\nleave\n");
    answer("--seed 42", "go stall\\n", "buy the jar of rain");
    assert_contains(script(), "\nchoose 2\n");
    assert_contains(answer("--seed 42", "", "talk"), "The Herald.\n");
    assert_contains(answer("--seed 42", "life\\nrepeat\\n", "repeat"), "Life: Ilsa 40 of 40");
    const char *said = answer("--seed 42", "", "help throw");
    assert_contains(said, "Throw ELEMENT: ");
    assert_null(strstr(said, "xplore"));
    assert_contains(answer("--seed 42", INTO_A_BOUT, "help back"), "undo");
}

TEST(about_takes_several_numbers_or_all_or_a_word_of_the_rules)
{
    const char *said = answer("--seed 42", "go stall\\n", "about 2 and 4");
    assert_contains(said, "2: Jar of Rain, 20 gold. 5 damage");
    assert_contains(said, "\n4: Ether, ");
    assert_null(strstr(said, "3: "));
    assert_contains(answer("--seed 42", "go stall\\n", "about all"), "\n3: Firecracker, ");
    assert_contains(answer("--seed 42", INTO_A_BOUT, "about fury"), "Fury: from round ");
    assert_contains(answer("--seed 42", "", "what is fury"), "Fury ");
    assert_contains(answer("--seed 42", "", "about wounds"), "a wound, which spells cannot heal");
    assert_contains(answer("--seed 42", "", "about the herald"), "2 south and 4 east");
}

static int count_of(const char *text, char character)
{
    int count = 0;
    for (; *text; text++)
        count += *text == character;
    return count;
}

TEST(lists_are_short_enough_to_hold_in_mind)
{
    const char *said = answer("--seed 42", INTO_A_BOUT, "preview thunderclap");
    assert_contains(said, "\nAccurate, 5 mana: 12 damage in all, interrupts.\n");
    assert_true(count_of(said, ' ') < 90);
    said = answer("--seed 42", INTO_A_BOUT "spells\\n", "spells");
    assert_contains(said, "Against foes: Brand, ");
    assert_true(count_of(said, ' ') < 25);
    assert_null(strstr(answer("--seed 42", "", "go gatekeeper"), "You have gone"));
}

TEST(a_doubtful_last_order_is_asked_about_once_and_only_at_a_terminal)
{
    const char *question = "Type yes";
    assert_null(strstr(answer("--seed 42", INTO_A_BOUT "guard\\nguard\\n", "zap pip"), question));
    assert_contains(script(), "cast oru zap");

    Pty *pty = pty_open_with((PtyOptions){.width = 200, .height = 200},
                             "rm -rf saves; exec spellweld --plain --seed 42 --save-dir saves");
    pty_type(pty, "go 1\r1\rguard\rguard\rzap pip\r");
    pty_expect(pty,
               "Oru would cast Zap on Pip for 7 damage, 40% to hit. It may well miss. Type yes");
    assert_null(strstr(script(), "cast oru"));
    pty_type(pty, "preview zap\ryes\r");
    pty_expect(pty, "Round 2.");
    pty_type(pty, "guard\rguard\rzap pip\r");
    pty_expect(pty, "Round 3.");
    pty_type(pty, "accurate ember maud\rguard\rteleport maud\r");
    pty_expect(pty, "Then Ilsa's Ember goes to Pip instead. Type yes");
    pty_type(pty, "zap maud\r");
    pty_expect(pty, "Round 4.");
    assert_null(strstr(script(), "teleport"));
    pty_close(pty);
}

TEST(a_whole_script_means_the_same_when_piped)
{
    shell("echo auto run | spellweld --plain --seed 5 --save-dir first >/dev/null; "
          "spellweld export last --save-dir first --format script >played; "
          "sed 1,4d played | spellweld --plain --seed 5 --save-dir second >/dev/null");
    assert_contains(shell("grep -m1 ^forge played")->out, "forge ");
    assert_string_equal(
        shell("spellweld export last --save-dir second --format script | diff - played")->out, "");
}

TEST(the_tournament_can_be_skipped)
{
    assert_contains(answer("--seed 42", "", "new 42"), "type skip to begin at The Mouth.");
    assert_contains(answer("--seed 42", "", "skip"),
                    "on seed 42, with Ilsa, Bram and Oru.\nThe Mouth");
    assert_contains(answer("--seed 42 --start mouth", "", "skip"), "nothing to skip");
    const char *said = answer("--seed 5", "", "auto run");
    assert_contains(said, "\nCharms worn: ");
    assert_contains(said, "skip for one that begins at The Mouth");
    assert_contains(answer("--seed 5", "auto run\\n", "skip"), "\nThe Mouth");
}

TEST(a_light_in_the_hand_tells_how_long_it_lasts)
{
    const char *flags = "--seed 7 --start mouth";
    assert_contains(answer(flags, "", "cast lights off"), "LightsOff lasts ");
    assert_null(strstr(answer(flags, "lightsoff\\n", "wait"), "LightsOff lasts "));
    assert_contains(answer(flags, "lightsoff\\nwait 4\\n", "wait"), "LightsOff lasts ");
    assert_contains(answer(flags, "", "help lightsoff"), "It lasts 8 turns.");
}

TEST(what_is_seen_on_arriving_has_its_own_name)
{
    const char *said =
        shell("for seed in $(seq 25); do spellweld --plain --seed $seed --start mouth "
              "--save-dir sights </dev/null; done")
            ->out;
    assert_contains(said, ": A Postman's Bag, ");
    assert_null(strstr(said, ": A Note, "));
}

TEST(a_refusal_gives_its_numbers)
{
    assert_contains(answer("--seed 7 --start mouth", "", "heallight"), "It needs 50 turns more.");
    assert_contains(answer("--seed 42", INTO_A_BOUT "ember\\n", "undo"),
                    "Ilsa's order is taken back.");
}

static const char *in_the_smithy(const char *before, const char *last)
{
    shell("mkdir -p smithy");
    scratch_write("smithy/a.txt", "[floor mouth-1]\nnumber: 1\nzone: mouth\nmark: H anvil\n"
                                  "layout: \"\"\"\n"
                                  "################\n"
                                  "#^@..H.......k.+\n"
                                  "#..111.........#\n"
                                  "################\n\"\"\"\n");
    return answer("--seed 3 --start mouth --data smithy", before, last);
}

TEST(a_token_is_thrown_and_an_item_used_by_their_short_forms)
{
    assert_contains(in_the_smithy("w\n", "throw fire"), "No such throw is worth making here.");
    assert_contains(in_the_smithy("w\n", "throw fire 4 2"), "The dry grass catches!");
    in_the_smithy("w\nse\nthrow fire 3 2\n", "use tonic");
    assert_contains(script(), " tonic\n");
}

TEST(an_anvil_tells_what_reacts_with_a_spell)
{
    assert_contains(in_the_smithy("go anvil\n", "about spark"), "Undertow then Spark (Arc); ");
    assert_contains(in_the_smithy("go anvil\n", "about ember"),
                    "Nothing that can be forged with it reacts");
    assert_contains(in_the_smithy("go anvil\n", "forge undertow spark"), "Bram forges ");
}

TEST(a_shop_gives_names_and_prices_and_the_rest_when_asked)
{
    const char *said = answer("--seed 42", "", "go stall");
    assert_contains(said, " gold.\n3: ");
    assert_contains(said, "Type about and a number");
}

TEST(a_number_stays_with_its_thing)
{
    assert_contains(answer("--seed 42", "w 12\\n", "look"),
                    "\n1: The Herald, 2 south and 16 east.");
}

/* No sentence comes twice in a line, in a whole run. */
TEST(nothing_stutters)
{
    const Result *result = shell(
        "for i in $(seq 400); do echo 'auto 9'; done | spellweld --plain --seed 8 --save-dir calm "
        ">said; grep -c . said; grep -E '(^|[.!] )([A-Z][^.!]{9,}[.!]) \\2|the (A|The) ' said | "
        "grep -v -e damage -e Adds");
    assert_true(strtol(result->out, NULL, 10) > 1000);
    assert_string_equal(strchr(result->out, '\n'), "\n");
}

TEST(bad_lines_are_answered_and_play_goes_on)
{
    const Result *result =
        shell("{ printf 'flee\\nmove sideways\\n\\033[2J\\n'; head -c 9000 /dev/zero | tr '\\0' x; "
              "printf '\\nwait\\n'; } | spellweld --plain --seed 42 --new");
    assert_int_equal(result->status, 0);
    assert_contains(result->out, "'sideways' does not fit here");
    assert_contains(result->out, "bytes long");
    assert_contains(result->out, "You have waited 1 turn.");
    assert_null(strchr(result->out, '\033'));
}

TEST(a_run_is_saved_and_taken_up_again)
{
    answer("--seed 42", INTO_A_BOUT, "ember");
    const char *said = shell("spellweld --plain --save-dir saves")->out;
    assert_contains(said, "Back in run 1.");
    assert_contains(said, "Ilsa will cast Ember on Pip for ");
    assert_contains(said, "Bram's turn");
    assert_contains(shell("echo 'new Owl' | spellweld --plain --save-dir saves")->out,
                    "A new run, on seed owl,");
    assert_contains(shell("echo 'new “Owl’s”' | spellweld --plain --save-dir saves")->out,
                    "A new run, on seed owl's,");
    assert_int_equal(shell("spellweld --plain --save-dir none --continue")->status, 1);
}

/* Every question, at every stop of a whole run, which must still be the bot's own run. */
TEST(a_whole_run_can_be_asked_about_and_is_told_in_ascii)
{
    const Result *result = shell(
        "for i in $(seq 150); do printf '%%s\\n' 'auto 23' look 'look 1' 'look se' spells status "
        "items 'preview weld' 'p zap' 'about 2' 'about bram' help; done >typed; "
        "printf 'auto run\\nguide\\nwelds\\nabout statuses\\nscreen\\n' >>typed; "
        "spellweld --plain --seed 5 --save-dir whole <typed >said && LC_ALL=C grep -c '[^ -~]' "
        "said; "
        "grep -m1 -o 'Type new for another run' said");
    assert_string_equal(result->err, "");
    assert_string_equal(result->out, "0\nType new for another run\n");
    char *hash =
        strdup(shell("spellweld runs --json --save-dir whole | grep -o '\"hash[^,}]*'")->out);
    assert_contains(hash, "hash");
    assert_string_equal(
        shell("echo auto run | spellweld --seed 5 --replay - --quiet | grep -o '\"hash[^,}]*'")
            ->out,
        hash);
    free(hash);
}

TEST(a_new_run_takes_a_difficulty_and_wizards_before_its_seed)
{
    assert_contains(answer("--seed 42", "", "new hard with Wren, Sable and Pell tin owl"),
                    "on seed tin owl, with Wren, Sable and Pell, on hard.");
    assert_contains(answer("--seed 42", "", "new pell"), "with Pell, Ilsa and Bram.");
    assert_contains(answer("--seed 42", "", "new seed hard times"),
                    "on seed hard times, with Ilsa");
    assert_contains(answer("--seed 42", "", "new the owl"), "on seed the owl,");
    assert_contains(answer("--seed 42", "", "new ilsa bram oru pell"), "A party is 3 wizards.");
    assert_contains(answer("--seed 42", "", "help new"),
                    "Difficulties: normal, story, hard.\nWizards: ilsa, ");
}

TEST(ground_and_deeds_go_by_everyday_words)
{
    assert_contains(answer("--seed 42", "", "look cobbles"), "Cobbles; 1 ");
    assert_contains(answer("--seed 42", "", "read herald"), "The Herald.\n");
    assert_contains(answer("--seed 7 --start mouth", "", "sneak"), "LightsOff lasts ");
    assert_contains(answer("--seed 42", "", "charms"), "None yet.");
}

TEST(advice_is_given_in_full_only_a_few_times)
{
    const Result *result = shell(
        "for i in $(seq 400); do printf 'auto 12\\ngo door\\n'; done | spellweld --plain --seed 8 "
        "--save-dir few >said; for words in 'to set up' 'again to go on' '^Type throw'; do "
        "grep -c \"$words\" said; done");
    char *rest = (char *)result->out;
    for (int i = 0; i < 3; i++)
        assert_in_range(strtol(rest, &rest, 10), 1, 3);
}

/* The winning run, with each walk taken a dozen steps at a time, as explore would. */
static int words_in_a_run(const char *opening)
{
    return (int)strtol(
        shell("run=$REPO/saves/victory.txt; rm -rf whole; { echo %s; awk 'function walk() { if (n) "
              "print \"auto \" n; n = 0 } "
              "/^(move|wait)/ { if (++n == 12) walk(); next } "
              "!/^(#|seed|start|difficulty|party|expect)/ { walk(); print }' \"$run\"; } | "
              "spellweld --plain --seed $(sed -n 's/^seed //p' \"$run\") --save-dir whole | wc -w",
              opening)
            ->out,
        NULL, 10);
}

TEST(a_whole_run_is_a_sixth_shorter_unless_verbose)
{
    int verbose = words_in_a_run("verbose");
    assert_in_range(words_in_a_run("brief"), 10000, verbose * 5 / 6);
}

TEST(skipping_hands_the_rank_on_once)
{
    Pty *pty = pty_open_with((PtyOptions){.width = 200, .height = 200},
                             "rm -rf saves; exec spellweld --plain --seed 42 --save-dir saves");
    pty_type(pty, "n\rskip\r");
    pty_expect(pty, "The Mouth of");
    const char *ranks = "spellweld runs --save-dir saves | grep -c unranked";
    assert_string_equal(shell("%s", ranks)->out, "1\n");
    assert_null(strstr(shell("spellweld runs --save-dir saves | grep -v unranked")->out, "Glad"));
    pty_type(pty, "new 42\r");
    pty_expect(pty, "you have played this seed before");
    pty_close(pty);
}

TEST(an_absent_enemy_and_a_deed_can_be_asked_about)
{
    assert_contains(answer("--seed 42", "", "about the magpie queen"), "Magpie Queen. ");
    assert_contains(answer("--seed 42", "", "about guarding"), "damage taken");
}

TEST(a_look_in_battle_starts_with_the_enemies)
{
    const char *said = answer("--seed 42", INTO_A_BOUT, "look");
    assert_contains(said, "Fury: from round ");
    assert_null(strstr(strstr(said, "Fury: from round "), "1: Pip"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_is_near_is_numbered_and_placed),
        cmocka_unit_test(nothing_unseen_is_told),
        cmocka_unit_test(a_battle_tells_intents_spells_and_previews_without_playing_a_move),
        cmocka_unit_test(short_forms_are_the_script_commands),
        cmocka_unit_test(things_go_by_the_names_that_are_spoken),
        cmocka_unit_test(an_order_is_taken_in_any_order_of_words),
        cmocka_unit_test(the_words_that_come_to_mind_are_understood),
        cmocka_unit_test(about_takes_several_numbers_or_all_or_a_word_of_the_rules),
        cmocka_unit_test(lists_are_short_enough_to_hold_in_mind),
        cmocka_unit_test(a_doubtful_last_order_is_asked_about_once_and_only_at_a_terminal),
        cmocka_unit_test(a_whole_script_means_the_same_when_piped),
        cmocka_unit_test(the_tournament_can_be_skipped),
        cmocka_unit_test(a_light_in_the_hand_tells_how_long_it_lasts),
        cmocka_unit_test(what_is_seen_on_arriving_has_its_own_name),
        cmocka_unit_test(a_refusal_gives_its_numbers),
        cmocka_unit_test(a_token_is_thrown_and_an_item_used_by_their_short_forms),
        cmocka_unit_test(an_anvil_tells_what_reacts_with_a_spell),
        cmocka_unit_test(a_shop_gives_names_and_prices_and_the_rest_when_asked),
        cmocka_unit_test(a_number_stays_with_its_thing),
        cmocka_unit_test(nothing_stutters),
        cmocka_unit_test(bad_lines_are_answered_and_play_goes_on),
        cmocka_unit_test(a_run_is_saved_and_taken_up_again),
        cmocka_unit_test(a_whole_run_can_be_asked_about_and_is_told_in_ascii),
        cmocka_unit_test(a_new_run_takes_a_difficulty_and_wizards_before_its_seed),
        cmocka_unit_test(ground_and_deeds_go_by_everyday_words),
        cmocka_unit_test(advice_is_given_in_full_only_a_few_times),
        cmocka_unit_test(a_whole_run_is_a_sixth_shorter_unless_verbose),
        cmocka_unit_test(skipping_hands_the_rank_on_once),
        cmocka_unit_test(an_absent_enemy_and_a_deed_can_be_asked_about),
        cmocka_unit_test(a_look_in_battle_starts_with_the_enemies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
