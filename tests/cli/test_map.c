#include "base/buffer.h"
#include "support/check.h"
#include "support/program.h"

#include <arpa/inet.h>
#include <stdio.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

static const char cell[] = "[floor cell]\nnumber: 70\nzone: mouth\nlayout: \"\"\"\n"
                           "#######\n"
                           "#@,&r$#\n"
                           "#~k...+\n"
                           "#######\n"
                           "\"\"\"\n";

static const char *print_cell(const char *flags)
{
    shell("mkdir -p cell");
    scratch_write("cell/cell.txt", cell);
    const Result *result = shell("spellweld map --data cell --floor 70 %s", flags);
    assert_int_equal(result->status, 0);
    return result->out;
}

TEST(each_format_has_its_exact_shape)
{
    assert_string_equal(
        print_cell("--seed 1 --count 2"),
        "#######\n#@,&r$#\n#~k...+\n#######\n\n#######\n#@,&r$#\n#~k...+\n#######\n");
    assert_string_equal(
        print_cell("--seed 1 --format matrix"),
        "[ 1,1,1,1,1,1,1 ]\n[ 1,5,0,4,0,1,1 ]\n[ 1,1,3,0,0,0,2 ]\n[ 1,1,1,1,1,1,1 ]\n");
    assert_string_equal(
        print_cell("--seed 'Say \"Hi\"' --format json"),
        "{\"seed\":\"say \\\"hi\\\"\",\"floor\":70,\"width\":7,\"height\":4,"
        "\"tiles\":[[1,1,1,1,1,1,1],[1,5,0,4,0,1,1],[1,1,3,0,0,0,2],[1,1,1,1,1,1,1]],"
        "\"start\":[1,1],\"key\":[2,2],\"door\":[6,2],\"spawners\":[[3,1]]}\n");
}

TEST(a_count_prints_the_following_seeds_each_as_it_is_alone)
{
    const Result *result = shell(
        "spellweld map --seed moth --count 3 --format json >three && "
        "for seed in $(cut -d'\"' -f4 three); do spellweld map --seed $seed --format json; done "
        "| cmp - three && spellweld map --seed 9 --count 3 --format json | cut -d'\"' -f4");
    assert_string_equal(result->out, "9\n10\n11\n");
}

TEST(the_parameters_shape_the_floor)
{
    const Result *result =
        shell("spellweld map --seed 3 --style caves --size 33X21 --spawners 6 >f; "
              "echo $(wc -l <f) $(wc -c <f) $(tr -cd '&' <f)");
    assert_string_equal(result->out, "21 714 &&&&&&\n");
}

TEST(what_is_printed_can_be_a_floor)
{
    const char *const formats[] = {"ascii", "matrix"};
    for (int i = 0; i < COUNT_OF(formats); i++) {
        const Result *result = shell(
            "mkdir -p copy && spellweld map --seed 7 --floor 5 --size 200x100 --format %s "
            ">printed && test -s printed && "
            "{ printf '[floor gut-2]\\nnumber: 5\\nzone: gut\\nscenes: any-note any-event anvil\\n"
            "stalkers: fire\\nlayout: \"\"\"\\n'; cat printed; echo '\"\"\"'; } "
            ">copy/f.txt && "
            "spellweld map --data copy --seed 99 --floor 5 --format %s | cmp - printed",
            formats[i], formats[i]);
        assert_string_equal(result->err, "");
        assert_int_equal(result->status, 0);
    }
}

TEST(what_cannot_be_met_is_refused)
{
    const char *const cases[][2] = {
        {"--seed 1 --size 20x15 --rooms 40", "40 rooms do not fit in 20x15; ask for at most 12"},
        {"--seed 1 --size 20x15 --spawners 21", "21 spawners do not fit in 20x15"},
        {"--seed 1 --size 19x15", "from 20x15 to 200x100"},
        {"--seed 1 --size 200x101", "from 20x15 to 200x100"},
        {"--seed 1 --size 99999999999x20", "from 20x15 to 200x100"},
        {"--seed 1 --rooms 0", "--rooms cannot be '0'"},
        {"--seed 1 --count 0", "--count cannot be '0'"},
        {"--seed 1 --floor 11", "from 0 to 10"},
        {"--seed 1 --floor -1", "from 0 to 10"},
        {"--seed 1 --floor 0 --rooms 3", "floor 0 is drawn"},
        {"--seed 1 --style maze", "rooms, labyrinth or caves"},
        {"--seed 1 --format png", "ascii, matrix or json"},
        {"", "needs a seed"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const Result *result = shell("spellweld map %s", cases[i][0]);
        assert_contains(result->err, cases[i][1]);
        assert_string_equal(result->out, "");
        assert_int_equal(result->status, 2);
    }
}

TEST(seeds_give_the_floors_in_the_catalogue)
{
    const Result *result =
        shell("cd \"$REPO/tests/cli/map_catalogue\" && sh ./print.sh | diff expected.txt -");
    assert_string_equal(result->out, "");
    assert_int_equal(result->status, 0);
}

/* Both ends of a new TCP connection on loopback. */
static void connect_on_loopback(int *client, int *server)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    int listener = socket(AF_INET, SOCK_STREAM, 0);
    assert_int_equal(bind(listener, (struct sockaddr *)&address, size), 0);
    assert_int_equal(listen(listener, 1), 0);
    assert_int_equal(getsockname(listener, (struct sockaddr *)&address, &size), 0);
    *client = socket(AF_INET, SOCK_STREAM, 0);
    assert_int_equal(connect(*client, (struct sockaddr *)&address, size), 0);
    *server = accept(listener, NULL, NULL);
    close(listener);
}

/* The whole response, from busybox httpd serving this one connection. */
static const char *fetch(const char *method, const char *query)
{
    static Buffer response;
    shell("mkdir -p cgi-bin && printf '#!/bin/sh\\nexec \"%%s\" map --cgi\\n' '%s' >cgi-bin/map && "
          "chmod +x cgi-bin/map",
          program_path());
    int client, server;
    connect_on_loopback(&client, &server);
    pid_t httpd = fork();
    if (httpd == 0) {
        dup2(server, STDIN_FILENO);
        dup2(server, STDOUT_FILENO);
        execlp("busybox", "busybox", "httpd", "-i", "-h", scratch_folder(), (char *)NULL);
        _exit(127);
    }
    close(server);
    dprintf(client, "%s /cgi-bin/map?%s HTTP/1.0\r\n\r\n", method, query);
    buffer_truncate(&response, 0);
    char chunk[4096];
    for (ssize_t length; (length = read(client, chunk, sizeof chunk)) > 0;)
        buffer_add_bytes(&response, chunk, length);
    close(client);
    waitpid(httpd, NULL, 0);
    return buffer_text(&response);
}

TEST(a_web_server_gives_what_the_command_prints)
{
    const char *response = fetch("GET", "seed=Two+W%6Frds&style=labyrinth&size=20x15&spawners=6");
    assert_contains(response, " 200 OK\r\n");
    assert_contains(response, "Content-Type: application/json\r\n");
    const Result *printed = shell("spellweld map --seed 'two words' --style labyrinth --size 20x15 "
                                  "--spawners 6 --format json");
    assert_string_equal(strstr(response, "\r\n\r\n") + 4, printed->out);
    assert_contains(fetch("GET", "seed=1&count=2"), "application/x-ndjson");
}

TEST(a_bad_request_gets_400_and_the_reason)
{
    const char *const cases[][2] = {
        {"seed=1&size=20x15&rooms=40",
         "{\"error\":\"40 rooms do not fit in 20x15; ask for at most 12\"}\n"},
        {"", "needs a seed"},
        {"seed=1&data=mod", "there is no parameter 'data'"},
        {"seed=%00", "broken % escape"},
        {"seed=%4", "broken % escape"},
        {"seed=1&count=101", "from 1 to 100"},
        {"seed=1&format=ascii", "only in JSON"},
        {"seed=1&style=%22%0D%0A", "'\\\"?\?'"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *response = fetch("GET", cases[i][0]);
        assert_contains(response, " 400 Bad Request\r\n");
        assert_contains(response, cases[i][1]);
    }
}

TEST(other_requests_get_their_own_status)
{
    assert_contains(fetch("POST", "seed=1"), " 405 ");
    const char *head = shell("REQUEST_METHOD=HEAD QUERY_STRING=seed=1 spellweld map --cgi")->out;
    assert_contains(head, "Content-Type");
    assert_null(strchr(head, '{'));
    assert_contains(shell("QUERY_STRING=seed=$(seq -s '' 999) spellweld map --cgi")->out,
                    "over 2000 bytes");
    const Result *result = shell("QUERY_STRING=seed=1 spellweld map --cgi --data nowhere");
    assert_contains(result->out, "Status: 500");
    assert_null(strstr(result->out, "nowhere"));
    assert_contains(result->err, "nowhere");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_format_has_its_exact_shape),
        cmocka_unit_test(a_count_prints_the_following_seeds_each_as_it_is_alone),
        cmocka_unit_test(the_parameters_shape_the_floor),
        cmocka_unit_test(what_is_printed_can_be_a_floor),
        cmocka_unit_test(what_cannot_be_met_is_refused),
        cmocka_unit_test(seeds_give_the_floors_in_the_catalogue),
        cmocka_unit_test(a_web_server_gives_what_the_command_prints),
        cmocka_unit_test(a_bad_request_gets_400_and_the_reason),
        cmocka_unit_test(other_requests_get_their_own_status),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
