/* server.h - the sshd on loopback that a test program talks to; see server.sh. */
#ifndef SSH_SERVER_H
#define SSH_SERVER_H

#include "support/check.h"
#include "support/pty.h"

#include <arpa/inet.h>
#include <unistd.h>

#define SSH "ssh -F ssh_config "
#define ON_THE_SERVER(test) cmocka_unit_test_setup(test, read_log)

static Pty *server;
static int port;

static inline int free_port(void)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    int probe = socket(AF_INET, SOCK_STREAM, 0);
    assert_int_equal(bind(probe, (struct sockaddr *)&address, size), 0);
    assert_int_equal(getsockname(probe, (struct sockaddr *)&address, &size), 0);
    close(probe);
    return ntohs(address.sin_port);
}

static inline int start_server(const char *kind)
{
    port = free_port();
    server = pty_open("exec sh \"$REPO/tests/ssh/server.sh\" %d %s", port, kind);
    pty_expect(server, "Server listening on 127.0.0.1");
    return 0;
}

static inline int stop_server(void **state)
{
    (void)state;
    pty_close(server);
    return 0;
}

/* The server must never wait to write its log. */
static inline int read_log(void **state)
{
    (void)state;
    pty_settle(server, 0);
    return 0;
}

#endif
