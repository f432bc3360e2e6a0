#include "ui/widgets/showcase.h"

#include "fx/demo.h"
#include "ui/widgets/picture.h"

enum { REST_MS = 900 };

/* When nothing may move, it shows the moment of impact. */
static void draw_effect(App *app, const Content *content, Rect area, const Exhibit *exhibit)
{
    DemoChoices choices = {exhibit->effect, exhibit->style, .zone = exhibit->company.zone,
                           .shades = picture_shades(app),
                           .party = exhibit->is_of_party ? exhibit->company.wizards : NULL};
    Demo demo = demo_of(content, area, picture_mode(app), &choices);
    int step = demo_frame_ms(&demo), last = demo_frame_count(&demo) - 1;
    int frame = show_impact(content, &demo.show, 0) / step;
    Millis age = app->now - app->input_at;
    if (app->settings.anim != ANIM_OFF && !app->lean && age < APP_AMBIENT_MS) {
        int loop = last * step + REST_MS, time = (int)(age % loop);
        frame = time / step;
        app_wake_at(app, app->now + (frame < last ? step - time % step : loop - time));
    }
    demo_draw(&app->surface, &demo, min_int(frame, last));
}

void showcase_draw(App *app, const Content *content, Rect area, const Exhibit *exhibit)
{
    if (exhibit->effect)
        draw_effect(app, content, area, exhibit);
    else
        company_draw(app, content, area, &exhibit->company);
}
