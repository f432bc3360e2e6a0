#include "term/link.h"

#include "base/clock.h"
#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <unistd.h>

#define PAPER_QUESTION "\033]11;?\033\\"
#define NAME_QUESTION "\033[>0q"

/* How long a silence makes Escape a key: as a rule, while a first answer may yet come, and where it
 * would make a move. */
enum { ESCAPE_MS = 25, FIRST_ESCAPE_MS = 90, CAREFUL_ESCAPE_MS = 1000 };
enum { UNFELT_MS = 80, PASTE_MS = 2000 };

void link_tick(Link *link)
{
    link->app->now = monotonic_ms() - link->started;
}

static void ask_status(Link *link)
{
    display_send(link->display, PACER_QUESTION);
    pacer_asked(&link->pacer, link->app->now);
}

static void take_token(void *context, Token token)
{
    Link *link = context;
    Display *display = link->display;
    link->has_news |= token.kind == TOKEN_PAPER || token.kind == TOKEN_NAME;
    if (token.kind == TOKEN_STATUS) {
        pacer_answered(&link->pacer, link->app->now);
    } else if (token.kind == TOKEN_PAPER) {
        display->background = palette_suits(token.paper) ? BACKGROUND_DARK : BACKGROUND_OTHER;
    } else if (token.kind == TOKEN_NAME) {
        display->has_true_color = entry_name_has_true_color(token.name);
    } else if (link->parting) {
        link->parting = token.input.key != INPUT_CTRL('c');
    } else {
        link->has_clicked = input_is_mouse(token.input);
        link->pacer.keyed = true;
        link->take(link->context, token.input);
    }
}

bool link_is_remote(const Link *link)
{
    return link->app->hosted || getenv("SSH_CONNECTION");
}

/* The status comes last, so once it is answered nothing else is owed. */
void link_open(Link *link)
{
    const App *app = link->app;
    const Entry *entry = &link->display->entry;
    link->started = monotonic_ms() - app->now;
    link->decoder = (Decoder){.take = take_token, .context = link};
    if (!entry->ansi || (app->host && app->host->may_be_overheard))
        return;
    if (link_is_remote(link))
        link->pacer.speed = LINK_MIDDLING;
    if (!entry->console)
        display_send(link->display, entry->depth == DEPTH_256 && app->settings.color == DEPTH_AUTO
                                        ? PAPER_QUESTION NAME_QUESTION
                                        : PAPER_QUESTION);
    ask_status(link);
}

void link_sent(Link *link, int bytes)
{
    if (pacer_sent(&link->pacer, bytes, link->app->now))
        ask_status(link);
}

/* Bytes keep their order, so while an answer is owed, the next to come settles the doubt for
 * certain. */
static Millis doubt_ends_at(const Link *link)
{
    Doubt doubt = decoder_doubt(&link->decoder);
    Millis owed_until = pacer_owed_until(&link->pacer);
    if (doubt != DOUBT_KEY)
        return doubt == DOUBT_PASTE ? link->read_at + PASTE_MS : NEVER;
    if (link->pacer.answers && owed_until > link->read_at)
        return owed_until;
    if (link->app->escape_moves && !link->decoder.late)
        return link->read_at + CAREFUL_ESCAPE_MS;
    return link->read_at + (owed_until > link->read_at ? FIRST_ESCAPE_MS : ESCAPE_MS);
}

static void read_bytes(Link *link)
{
    char bytes[4096];
    ssize_t length = read(STDIN_FILENO, bytes, sizeof bytes);
    link->is_lost |= length == 0 || (length < 0 && errno != EINTR && errno != EAGAIN);
    if (length <= 0)
        return;
    link->read_at = link->app->now;
    decoder_feed(&link->decoder, bytes, (size_t)length);
    const Pacer *pacer = &link->pacer;
    bool can_ask = pacer->answers && !pacer->open && !link->parting;
    if (can_ask && decoder_doubt(&link->decoder) == DOUBT_KEY &&
        (pacer->round_trip <= UNFELT_MS || link->app->escape_moves))
        ask_status(link);
}

bool link_listen(Link *link, Millis until, int also)
{
    struct pollfd watched[] = {{STDIN_FILENO, POLLIN, 0}, {also, POLLIN, 0}};
    Millis doubt_end = doubt_ends_at(link);
    Millis wait = earlier(until, doubt_end) - link->app->now;
    poll(watched, COUNT_OF(watched), wait > INT32_MAX ? -1 : wait < 0 ? 0 : (int)wait);
    link_tick(link);
    if (watched[0].revents & (POLLHUP | POLLERR | POLLNVAL))
        link->is_lost = true;
    else if (watched[0].revents)
        read_bytes(link);
    else if (link->app->now >= doubt_end)
        decoder_give_up(&link->decoder);
    return watched[0].revents && !link->is_lost;
}

void link_drain(Link *link, Millis most)
{
    Pacer *pacer = &link->pacer;
    if (link->has_clicked && pacer->answers && pacer->open < PACER_QUESTIONS && !link->is_lost) {
        display_hush(link->display);
        ask_status(link);
    }
    link->parting = true;
    for (Millis end = most == NEVER ? NEVER : link->app->now + most;
         link->parting && !link->is_lost;) {
        Millis until = earlier(pacer_owed_until(pacer), end);
        if (link->app->now >= until)
            break;
        link_listen(link, until, -1);
    }
    link->parting = link->has_clicked = false;
}
