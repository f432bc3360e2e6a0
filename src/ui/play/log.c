#include "ui/play/log.h"

#include "game/message.h"
#include "ui/widgets/pager.h"
#include "ui/widgets/scroll.h"
#include "view/round.h"

#include <string.h>

enum { MOST_SHOWN = 12, MOST_GROWTH = 3, MOST_NEWS = 3 };

/* From this many rows, each message starts one. */
enum { ROOMY_ROWS = 8 };

static int kept(const Log *log)
{
    return min_int(log->count, LOG_LINES);
}

/* Age 0 is the latest. */
static int slot(const Log *log, int age)
{
    return (log->count - 1 - age) % LOG_LINES;
}

/* A line that was said just before, with only asides since, is counted rather than added. */
static LogLine *add(Log *log, Rgb color, const char *text, bool aside)
{
    for (int age = 0; age < min_int(kept(log), aside ? 1 : MOST_NEWS); age++) {
        LogLine *line = &log->lines[slot(log, age)];
        if (strcmp(line->text, text) == 0) {
            line->repeats++;
            line->aside = aside;
            log->fresh = max_int(log->fresh, age + 1);
            return line;
        }
        if (!line->aside)
            break;
    }
    log->count++;
    log->fresh++;
    LogLine *line = &log->lines[slot(log, 0)];
    size_t size = strlen(text) + 1;
    *line = (LogLine){memcpy(memory_resize(line->text, size), text, size), color, .aside = aside};
    return line;
}

static void withdraw_passing(Log *log)
{
    for (int i = 0; i < kept(log); i++)
        log->lines[i].aside |= log->lines[i].passing;
}

static void withdraw_looming(Log *log)
{
    for (int i = 0; i < kept(log); i++)
        log->lines[i].aside |= log->lines[i].looming;
}

void log_add_passing(Log *log, Rgb color, const char *text)
{
    withdraw_passing(log);
    add(log, color, text, false)->passing = true;
}

void log_add(Log *log, Rgb color, const char *text)
{
    add(log, color, text, false);
}

void log_add_aside(Log *log, Rgb color, const char *text)
{
    add(log, color, text, true);
}

/* In battle, an action and its outcomes make one line. */
void log_add_events(Log *log, const Game *game, const Content *content, const EventList *events)
{
    Buffer text = {0};
    Rgb color = THEME_TEXT;
    bool in_battle =
        events_find(events, EVENT_ROUND_BEGAN) || events_find(events, EVENT_BATTLE_ENDED);
    withdraw_passing(log);
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->items[i], *next = i + 1 < events->count ? event + 1 : NULL;
        const Message *message = message_of(content, message_for(content, event));
        in_battle = in_battle && event->kind != EVENT_BATTLE_ENDED;
        /* A status that each cast of a triple gives is said once. */
        bool is_renewed = i && event->kind == EVENT_STATUS_GAINED &&
                          event[-1].kind == event->kind && event[-1].target == event->target &&
                          event[-1].subject == event->subject;
        if (message->text && *message->text && !is_renewed) {
            color = text.length ? color : message->color;
            buffer_add(&text, text.length ? " " : "");
            message_write(&text, game, content, event, message->text);
        }
        bool runs_on = in_battle && next && !event_is_action(next) &&
                       next->kind != EVENT_ROUND_ENDED && next->kind != EVENT_BATTLE_ENDED &&
                       next->kind != EVENT_BATTLE_BEGAN;
        if (runs_on || !text.length)
            continue;
        LogLine *line = add(log, color, text.bytes, in_battle);
        line->vital = event->kind == EVENT_FLOOR_ENTERED;
        line->looming = event->kind == EVENT_PACK_NOTICING || event->kind == EVENT_PACK_FOLLOWING;
        line->small = event_is_on_show(event) && event->kind != EVENT_STALKER_SIGHTED &&
                      event->kind != EVENT_PACK_SIGHTED;
        buffer_truncate(&text, 0);
    }
    if (events_find(events, EVENT_BATTLE_BEGAN))
        withdraw_looming(log);
    /* When one key has brought much to read, the map will do for these. */
    for (int age = 0; log->fresh > MOST_NEWS && age < min_int(log->fresh, kept(log)); age++)
        log->lines[slot(log, age)].aside |= log->lines[slot(log, age)].small;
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

static bool is_news(const Log *log, int age)
{
    return age < min_int(log->fresh, kept(log)) && !log->lines[slot(log, age)].aside;
}

static void write_latest(Pager *pager, const Log *log, const int *ages, int count, int rows)
{
    int left_out = 0;
    for (int age = 0; age < log->fresh; age++)
        left_out += is_news(log, age);
    for (int i = 0; i < count; i++)
        left_out -= is_news(log, ages[i]);
    pager_clear(pager);
    for (int i = count - 1; i >= 0; i--) {
        const LogLine *line = &log->lines[slot(log, ages[i])];
        write_line(pager, line, ages[i] < log->fresh ? line->color : THEME_FAINT,
                   rows >= ROOMY_ROWS ? "\n" : " ");
    }
    if (left_out && rows > 1)
        pager_add(pager, pen_of(THEME_KEY), "(%d more in messages)", left_out);
}

/* Drops the oldest, or the one after it if that is vital news. */
static int drop_one(const Log *log, int *ages, int count)
{
    int oldest = ages[count - 1];
    if (is_news(log, oldest) && log->lines[slot(log, oldest)].vital)
        ages[count - 2] = oldest;
    return count - 1;
}

static int draw_latest(const Log *log, Surface *surface, Rect area, int lines, int spare)
{
    int ages[MOST_SHOWN] = {0}, count = 0, room = area.width * area.height;
    for (int age = 0; age < lines && count < MOST_SHOWN && (room > 0 || age < log->fresh); age++) {
        const LogLine *line = &log->lines[slot(log, age)];
        if (line->aside)
            continue;
        room -= text_width(line->text) + 1;
        if (room < -1 && count && !is_news(log, age))
            break;
        ages[count++] = age;
    }
    Pager pager = {0};
    write_latest(&pager, log, ages, count, area.height);
    int rows;
    while ((rows = pager_rows(&pager, area.width)) >
               area.height + (count && is_news(log, ages[count - 1]) ? spare : 0) &&
           count > 1) {
        count = drop_one(log, ages, count);
        write_latest(&pager, log, ages, count, area.height);
    }
    int extra = clamp_int(rows - area.height, 0, spare);
    draw_fill(surface, (Rect){area.x - 1, area.y - extra, area.width + 2, extra}, COLOR_DEFAULT);
    if (area.height + extra == 1 && rows > 1) { /* it cannot be scrolled */
        const LogLine *only = &log->lines[slot(log, ages[0])];
        draw_clipped(surface, area.x, area.y, area.width - 1, pen_of(only->color), only->text);
    } else {
        pager_draw(&pager, surface,
                   (Rect){area.x, area.y - extra, area.width, area.height + extra});
    }
    pager_free(&pager);
    return extra;
}

int log_draw_growing(const Log *log, Surface *surface, Rect area, int spare)
{
    return draw_latest(log, surface, area, kept(log), clamp_int(spare, 0, MOST_GROWTH));
}

void log_draw(const Log *log, Surface *surface, Rect area)
{
    draw_latest(log, surface, area, kept(log), 0);
}

void log_draw_news(const Log *log, Surface *surface, Rect area)
{
    draw_latest(log, surface, area, min_int(log->fresh, kept(log)), 0);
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
