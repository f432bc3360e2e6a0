/* `make deps` on a make-believe machine that lacks PCRE2. Its PATH holds only stand-ins and a few
 * basic tools, so that nothing real can be installed. */
#include "support/check.h"
#include "support/program.h"

#define MAKE                                                              \
    "unset MAKEFLAGS MFLAGS MAKELEVEL PKG_CONFIG CC; PATH=\"$HOME/bin\" " \
    "make -s -C \"$REPO\" BUILD=\"$HOME/build\" PROGRAM=\"$HOME/spellweld\" "

static int make_machine(void **state)
{
    (void)state;
    shell("rm -rf bin build calls installed spellweld; mkdir bin; : >calls; "
          "for tool in make sh env cat grep sort xargs echo ls mkdir cmp rm od sed awk tr wc "
          "infocmp; do "
          "ln -s \"$(which $tool)\" bin; done");
    scratch_write("bin/pkg-config", "#!/bin/sh\n"
                                    "[ -e ~/installed ] && exit\n"
                                    "case $* in *libpcre2-8*) exit 1 ;; esac\n");
    scratch_write("bin/apt-get", "#!/bin/sh\n"
                                 "echo \"apt-get $*\" >>~/calls\n"
                                 "case $* in *install*) : >~/installed ;; esac\n");
    scratch_write("bin/sudo", "#!/bin/sh\nprintf 'sudo ' >>~/calls\nexec \"$@\"\n");
    scratch_write("bin/id", "#!/bin/sh\necho 1000\n");
    scratch_write("bin/cc", "#!/bin/sh\n"
                            "[ -e ~/installed ] && echo cc >>~/calls || echo early >>~/calls\n");
    return shell("cd bin && chmod +x pkg-config apt-get sudo id cc")->status;
}

TEST(plain_make_names_the_missing_library_and_the_remedy)
{
    const Result *result = shell(MAKE "-j4");
    assert_int_not_equal(result->status, 0);
    assert_contains(result->err, "missing libpcre2-dev; run 'make deps'");
    assert_string_equal(shell("cat calls")->out, "");
}

TEST(deps_installs_what_is_missing_before_a_parallel_build_starts)
{
    assert_int_equal(shell(MAKE "-j4 deps \"$HOME/build/src/base/text.o\"")->status, 0);
    assert_string_equal(shell("cat calls")->out,
                        "sudo apt-get -qq update\n"
                        "sudo apt-get -qq install -y --no-install-recommends libpcre2-dev\n"
                        "cc\n");
}

TEST(deps_asks_for_nothing_when_nothing_is_missing)
{
    assert_int_equal(shell(": >installed; " MAKE "deps libraries")->status, 0);
    assert_string_equal(shell("cat calls")->out, "");
}

TEST(root_needs_no_sudo)
{
    assert_int_equal(shell("sed -i s/1000/0/ bin/id; " MAKE "deps libraries")->status, 0);
    assert_string_equal(shell("cut -d' ' -f1 calls")->out, "apt-get\napt-get\n");
}

TEST(without_sudo_or_apt_it_says_what_to_install)
{
    const Result *result = shell("rm bin/sudo; " MAKE "deps libraries");
    assert_int_not_equal(result->status, 0);
    assert_contains(result->err, "as root, run: apt-get install libpcre2-dev");
    result = shell("mv bin/apt-get bin/dnf; " MAKE "deps libraries");
    assert_int_not_equal(result->status, 0);
    assert_contains(result->err, "as root, run: dnf install pcre2-devel\n");
    result = shell("rm bin/dnf; " MAKE "deps libraries");
    assert_int_not_equal(result->status, 0);
    assert_contains(result->err, "these Debian packages: libpcre2-dev");
}

TEST(homebrew_is_asked_for_a_new_enough_ncurses_which_is_then_found)
{
    scratch_write("bin/pkg-config", "#!/bin/sh\n"
                                    "case $* in *version=6.1*ncursesw) ;; *) exit ;; esac\n"
                                    "case $PKG_CONFIG_PATH in */opt/homebrew/opt/ncurses/*) ;; "
                                    "*) exit 1 ;; esac\n"
                                    "[ -e ~/installed ]\n");
    assert_int_equal(
        shell("sed -i s/apt-get/brew/ bin/apt-get; mv bin/apt-get bin/brew; " MAKE "deps libraries")
            ->status,
        0);
    assert_string_equal(shell("cat calls")->out, "brew install ncurses\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(plain_make_names_the_missing_library_and_the_remedy, make_machine),
        cmocka_unit_test_setup(deps_installs_what_is_missing_before_a_parallel_build_starts,
                               make_machine),
        cmocka_unit_test_setup(deps_asks_for_nothing_when_nothing_is_missing, make_machine),
        cmocka_unit_test_setup(root_needs_no_sudo, make_machine),
        cmocka_unit_test_setup(without_sudo_or_apt_it_says_what_to_install, make_machine),
        cmocka_unit_test_setup(homebrew_is_asked_for_a_new_enough_ncurses_which_is_then_found,
                               make_machine),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
