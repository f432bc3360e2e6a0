/* relay PORT KBITS DELAY_MS: joins standard input and output to a port on loopback through a slow
 * link, as a ProxyCommand for ssh. Each way has that speed and delay, and a queue that never pushes
 * back, as on the worst real links. */
#include "base/memory.h"
#include "ssh/clock.h"

#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct {
    int64_t due; /* in microseconds, like every time here */
    ssize_t length;
    char bytes[1400];
} Packet;

typedef struct {
    int from, to;
    int64_t kbits, delay;
    int64_t free_at; /* when the wire has sent all that is queued */
    Packet *queue;
    int sent, count, capacity;
} Way;

/* The end of the input travels like the rest, as an empty packet. */
static void take(Way *way)
{
    way->queue = memory_grow(way->queue, way->count, &way->capacity, sizeof(Packet));
    Packet *packet = &way->queue[way->count++];
    int64_t now = clock_us();
    packet->length = read(way->from, packet->bytes, sizeof packet->bytes);
    if (packet->length <= 0)
        way->from = -1;
    way->free_at = (way->free_at > now ? way->free_at : now) + packet->length * 8000 / way->kbits;
    packet->due = way->free_at + way->delay;
}

/* Returns the milliseconds until the next packet is due. */
static int deliver(Way *way)
{
    for (; way->sent < way->count; way->sent++) {
        const Packet *packet = &way->queue[way->sent];
        int64_t wait = packet->due - clock_us();
        if (wait > 0)
            return (int)(wait / 1000) + 1;
        if (packet->length <= 0 || write(way->to, packet->bytes, packet->length) != packet->length)
            _exit(0);
    }
    way->sent = way->count = 0;
    return INT32_MAX;
}

int main(int argc, char **argv)
{
    if (argc != 4)
        return 2;
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)strtol(argv[1], NULL, 10)),
                                  .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    int server = socket(AF_INET, SOCK_STREAM, 0);
    if (connect(server, (struct sockaddr *)&address, sizeof address) != 0) {
        perror("relay");
        return 1;
    }
    setsockopt(server, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    int64_t kbits = strtol(argv[2], NULL, 10), delay = strtol(argv[3], NULL, 10) * 1000;
    Way up = {STDIN_FILENO, server, kbits, .delay = delay};
    Way down = {server, STDOUT_FILENO, kbits, .delay = delay};
    for (;;) {
        int wait = deliver(&up);
        struct pollfd watched[] = {{up.from, POLLIN, 0}, {down.from, POLLIN, 0}};
        poll(watched, 2, min_int(wait, deliver(&down)));
        if (watched[0].revents)
            take(&up);
        if (watched[1].revents)
            take(&down);
    }
}
