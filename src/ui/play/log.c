#include "ui/play/log.h"

#include "game/message.h"
#include "ui/widgets/pager.h"
#include "ui/widgets/scroll.h"

#include <string.h>

enum { MOST_SHOWN = 12 };

static int kept(const Log *log)
{
    return min_int(log->count, LOG_LINES);
}

/* Age 0 is the latest. */
static int slot(const Log *log, int age)
{
    return (log->count - 1 - age) % LOG_LINES;
}

static void add(Log *log, Rgb color, const char *text, bool aside)
{
    LogLine *line = log->count ? &log->lines[slot(log, 0)] : NULL;
    if (line && strcmp(line->text, text) == 0) {
        line->repeats++;
        log->fresh = max_int(log->fresh, 1);
        return;
    }
    log->count++;
    log->fresh++;
    line = &log->lines[slot(log, 0)];
    size_t size = strlen(text) + 1;
    *line = (LogLine){memcpy(memory_resize(line->text, size), text, size), color, 0, aside};
}

void log_add(Log *log, Rgb color, const char *text)
{
    add(log, color, text, false);
}

void log_add_aside(Log *log, Rgb color, const char *text)
{
    add(log, color, text, true);
}

void log_add_events(Log *log, const Game *game, const Content *content, const EventList *events)
{
    Buffer text = {0};
    bool in_battle =
        events_find(events, EVENT_ROUND_BEGAN) || events_find(events, EVENT_BATTLE_ENDED);
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        const Message *message = message_of(content, message_for(content, event));
        in_battle = in_battle && event->kind != EVENT_BATTLE_ENDED;
        buffer_truncate(&text, 0);
        if (message->text)
            message_write(&text, game, content, event, message->text);
        if (text.length)
            add(log, message->color, text.bytes, in_battle);
    }
    buffer_free(&text);
}

void log_age(Log *log)
{
    log->fresh = 0;
}

void log_clear(Log *log)
{
    for (int i = 0; i < kept(log); i++)
        free(log->lines[i].text);
    *log = (Log){0};
}

static void write_line(Pager *pager, const LogLine *line, Rgb color, const char *ending)
{
    if (line->repeats)
        pager_add(pager, pen_of(color), "%s (x%d)%s", line->text, line->repeats + 1, ending);
    else
        pager_add(pager, pen_of(color), "%s%s", line->text, ending);
}

/* How much news is older than a line. */
static int news_before(const Log *log, int age)
{
    int count = 0;
    while (++age < min_int(log->fresh, kept(log)))
        count += !log->lines[slot(log, age)].aside;
    return count;
}

static void write_latest(Pager *pager, const Log *log, const int *ages, int count, bool owns_up)
{
    pager_clear(pager);
    int left_out = owns_up && count ? news_before(log, ages[count - 1]) : 0;
    if (left_out)
        pager_add(pager, pen_of(THEME_KEY), "(%d more in messages) ", left_out);
    for (int i = count - 1; i >= 0; i--) {
        const LogLine *line = &log->lines[slot(log, ages[i])];
        write_line(pager, line, ages[i] < log->fresh ? line->color : THEME_FAINT, " ");
    }
}

static void draw_latest(const Log *log, Surface *surface, Rect area, int lines)
{
    int ages[MOST_SHOWN] = {0}, count = 0, room = area.width * area.height;
    for (int age = 0; age < lines && count < MOST_SHOWN && room > 0; age++) {
        const LogLine *line = &log->lines[slot(log, age)];
        if (line->aside)
            continue;
        ages[count++] = age;
        room -= text_width(line->text) + 1;
    }
    Pager pager = {0};
    bool owns_up = area.height > 1;
    write_latest(&pager, log, ages, count, owns_up);
    while (count > 1 && pager_rows(&pager, area.width) > area.height)
        write_latest(&pager, log, ages, --count, owns_up);
    pager_draw(&pager, surface, area);
    pager_free(&pager);
}

void log_draw(const Log *log, Surface *surface, Rect area)
{
    draw_latest(log, surface, area, kept(log));
}

void log_draw_news(const Log *log, Surface *surface, Rect area)
{
    draw_latest(log, surface, area, min_int(log->fresh, kept(log)));
}

void log_open(const Log *log, App *app)
{
    Pager *pager = pager_open(app, "Messages");
    for (int age = kept(log) - 1; age >= 0; age--) {
        const LogLine *line = &log->lines[slot(log, age)];
        write_line(pager, line, line->color, "\n");
    }
    if (!log->count)
        pager_add(pager, pen_of(THEME_DIM), "Nothing has happened yet.");
    pager->top = SCROLL_ALL;
}
