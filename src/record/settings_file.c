#include "record/settings_file.h"

#include "record/feed.h"

#include <string.h>

static bool take_line(Pattern *setting, Line *line, SettingTaker *take, void *context, Error *error)
{
    if (!*line->text || !pattern_match(setting, line->text, strlen(line->text)))
        return true;
    Span name = pattern_group(setting, 1), value = pattern_group(setting, 2);
    char *words = line->text + (value.start - line->text);
    words[value.length] = line->text[name.length] = '\0';
    return take(context, line->text, words, line->number, error);
}

bool settings_file_read(const char *path, SettingTaker *take, void *context, Error *error)
{
    Feed feed;
    if (!feed_open(&feed, path, error))
        return false;
    Pattern *setting = pattern_new("([^\\s:=#]*)\\s*[:=]?\\s*([^#]*)");
    Line line = {.file = path};
    FeedResult result;
    for (Span raw; (result = feed_line(&feed, &raw, error)) == FEED_LINE;) {
        if (!line_take(&line, raw, error) || !take_line(setting, &line, take, context, error)) {
            line_blame(&line, error);
            break;
        }
    }
    pattern_free(setting);
    feed_close(&feed);
    return result == FEED_END;
}
