/* An open server as `spellweld-server open` leaves it, through a real OpenSSH server and client. */
#include "ssh/server.h"
#include "support/program.h"

#define GUEST SSH "-l spellweld-guest -o PubkeyAuthentication=no "
#define FOLDER "server/srv/spellweld"
#define CONFIG "server/etc/ssh/sshd_config"

static int open_server(void **state)
{
    (void)state;
    return start_server("open") ||
           shell("for key in ed25519 rsa ecdsa; do ssh-keygen -q -t $key -N '' -f $key; done")
               ->status;
}

static void leave(Pty *pty)
{
    pty_type(pty, "\003");
    assert_int_equal(pty_wait(pty), 0);
    pty_close(pty);
}

TEST(a_stranger_is_asked_for_a_name_plays_and_comes_back)
{
    Pty *pty = pty_open("exec " SSH "-i ed25519 game");
    pty_expect(pty, "Name:");
    pty_type(pty, "carol\r");
    pty_expect_title(pty);
    pty_type(pty, "\r\r");
    pty_expect(pty, "turn 0");
    pty_type(pty, ".");
    pty_expect(pty, "turn 1");
    assert_contains(shell(GUEST "game who")->out, "carol  secret");
    Pty *spectator = pty_open("exec " GUEST "-t game watch carol");
    pty_expect(spectator, "Live");
    pty_type(pty, ".");
    pty_expect(spectator, "turn 2");
    leave(spectator);
    leave(pty);
    assert_contains(shell(SSH "-i ed25519 game runs")->out, "secret");
    assert_contains(shell(SSH "-i ed25519 game continue plain")->out, "turn 2");
}

TEST(every_kind_of_key_is_an_account_and_invited_players_keep_theirs)
{
    assert_string_equal(shell(SSH "-i rsa game name ron; " SSH "-i ecdsa game name eva; " SSH
                                  "-i rsa game name; " SSH "-i alice game name; " GUEST "game name")
                            ->out,
                        "You are ron.\nYou are eva.\nYou are ron.\nYou are alice.\n"
                        "You are a guest.\n");
    assert_contains(shell("echo wait 3 | " SSH "-i rsa game plain 5 >/dev/null; " SSH
                          "-i rsa game export last | spellweld --replay -")
                        ->out,
                    "\"commands\":3,");
}

TEST(somebody_with_no_key_can_read_the_scores_and_play_unsaved)
{
    assert_contains(shell(GUEST "game scores daily")->out, "No scores yet.");
    Pty *pty = pty_open("exec " GUEST "-t game new");
    pty_expect(pty, "ranked");
    pty_type(pty, ".");
    pty_expect(pty, "turn 1");
    leave(pty);
}

TEST(neither_user_has_a_shell_a_forward_a_file_or_another_s_name)
{
    shell("echo publickey $(cat alice.pub) >" FOLDER "/auth; echo hello >sent");
    for (const char *const *who =
             (const char *[]){"-i bob", "-o User=spellweld-guest -o PubkeyAuthentication=no", NULL};
         *who; who++) {
        assert_contains(shell(SSH "%s game touch out", *who)->err, "does not take the word");
        assert_contains(shell(SSH "%s -W 127.0.0.1:%d game", *who, port)->err, "prohibited");
        assert_contains(
            shell(SSH "%s -o ExitOnForwardFailure=yes -R 0:127.0.0.1:%d game help", *who, port)
                ->err,
            "forwarding failed");
        assert_int_not_equal(shell("scp -F ssh_config %s sent game:out", *who)->status, 0);
        assert_int_not_equal(shell("scp -O -F ssh_config %s game:accounts out", *who)->status, 0);
        assert_int_not_equal(shell("echo ls | sftp -F ssh_config %s game", *who)->status, 0);
        assert_int_equal(shell(SSH "%s game export ../carol/spellweld.db", *who)->out_length, 0);
        const char *name =
            shell(SSH "%s -o SetEnv=SSH_USER_AUTH=$PWD/" FOLDER "/auth game name", *who)->out;
        assert_contains(name, "You are");
        assert_null(strstr(name, "alice"));
    }
    assert_string_equal(shell("find . -name out")->out, "");
    /* As su or a console would start it. */
    assert_string_equal(shell("SSH_USER_AUTH=$PWD/" FOLDER "/auth SSH_ORIGINAL_COMMAND=name "
                              "server/etc/spellweld/guest-shell -c id")
                            ->out,
                        "You are a guest.\n");
}

TEST(each_limit_reaches_the_player_as_a_sentence)
{
    scratch_write(FOLDER "/limits", "games-a-key: 1\ngames: 2\naccounts-an-hour: 0\n"
                                    "commands-a-second: 2\n");
    assert_contains(shell(SSH "-i nameless game name new-one")->err, "takes no new players");
    assert_contains(shell("yes wait 200 | " SSH "-i alice game plain 1")->err,
                    "this server allows, which is 2");
    Pty *bob = pty_open("exec " SSH "-t -i bob game plain");
    pty_expect(bob, "Type help");
    assert_contains(shell(SSH "-i bob game runs")->err, "as many games open");
    Pty *guest = pty_open("exec " GUEST "-t game plain");
    pty_expect(guest, "> ");
    assert_contains(shell(SSH "-i alice game runs")->err, "this server is full");
    pty_close(bob);
    pty_close(guest);
    scratch_write(FOLDER "/limits", "megabytes-a-store: 1\ncommands-a-second: 100000\n");
    assert_contains(shell("yes wait 200 | " SSH "-i ecdsa game plain 1")->err, "fill the 1 MB");
    shell("rm " FOLDER "/limits");
}

TEST(the_check_names_each_fault_and_a_faulty_server_is_left_closed)
{
    static const char *const faults[][2] = {
        {"sed -i 1d " CONFIG, "sshd does not read"},
        {"echo AllowUsers admin >>" CONFIG, "keep spellweld out"},
        {"echo DenyUsers *guest >>" CONFIG, "keep spellweld-guest out"},
        {"printf 'Match Address 0.0.0.0/0\\nDisableForwarding no\\n' >" CONFIG ".d/a.conf",
         "overrides DisableForwarding"},
        {"printf 'Match User *\\nAcceptEnv SSH_*\\n' >" CONFIG ".d/a.conf", "takes too much"},
        {"echo games: many >" FOLDER "/limits", "limits:1:"}};
    assert_contains(shell("cp " CONFIG " good; ./spellweld-server check")->out, "is open");
    for (int i = 0; i < COUNT_OF(faults); i++) {
        const Result *result = shell("%s; ./spellweld-server check", faults[i][0]);
        assert_contains(result->err, faults[i][1]);
        assert_int_equal(result->status, 1);
        assert_contains(shell("./spellweld-server open")->err, "left closed");
        assert_int_equal(
            shell("grep guest server/etc/passwd || ls " CONFIG ".d/spellweld.conf")->out_length, 0);
        assert_int_equal(shell("cp good " CONFIG "; rm -f " CONFIG ".d/a.conf " FOLDER
                               "/limits; ./spellweld-server open")
                             ->status,
                         0);
    }
    assert_null(
        strstr(shell("./spellweld-server open --no-guests; cat server/etc/passwd")->out, "guest"));
    assert_contains(shell("./spellweld-server close; ./spellweld-server check")->err, "not open");
    assert_int_equal(shell("grep -q carol " FOLDER "/accounts")->status, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_THE_SERVER(a_stranger_is_asked_for_a_name_plays_and_comes_back),
        ON_THE_SERVER(every_kind_of_key_is_an_account_and_invited_players_keep_theirs),
        ON_THE_SERVER(somebody_with_no_key_can_read_the_scores_and_play_unsaved),
        ON_THE_SERVER(neither_user_has_a_shell_a_forward_a_file_or_another_s_name),
        ON_THE_SERVER(each_limit_reaches_the_player_as_a_sentence),
        ON_THE_SERVER(the_check_names_each_fault_and_a_faulty_server_is_left_closed),
    };
    return cmocka_run_group_tests(tests, open_server, stop_server);
}
