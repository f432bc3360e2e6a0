#include "support/screen.h"

#include "base/text.h"

const char *screen_text(App *app)
{
    static Buffer text;
    buffer_truncate(&text, 0);
    surface_write_text(app_frame(app), &text);
    return buffer_text(&text);
}

void screen_press(App *app, int key)
{
    app_frame(app);
    app_input(app, (Input){.key = key});
}

void screen_type(App *app, const char *keys)
{
    while (*keys)
        screen_press(app, text_next(&keys));
}
