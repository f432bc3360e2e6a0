/* Particles. Each is worked out afresh from its number and the time, so none is ever stored. */
#include "fx/shapes.h"

#include "fx/noise.h"

enum { SPARK_WORK = 20 };

#define STREAK_SECONDS 0.035f

/* A fine spark dwindles to a braille dot below this level. */
#define DOT_LEVEL 0.42f

typedef struct {
    Point start;
    Point velocity; /* in pixels a second */
    float life;     /* in seconds */
    float phase;
} Spark;

static Spark spark_of(const Sketch *sketch, int index, float born_ms)
{
    const ActivePass *active = &sketch->active;
    const Landing *landing = active->landing;
    const Pass *pass = active->pass;
    float luck[5];
    for (int i = 0; i < COUNT_OF(luck); i++)
        luck[i] = noise_white(active->seed + (uint64_t)pass->count, index, i + 3);
    float left_ms =
        (float)(landing->effect->duration - landing->time_ms + active->time_ms) - born_ms;
    Box box = sketch_box(sketch, pass_progress(pass, born_ms));
    /* Steps of the golden ratio spread even a few sparks evenly. */
    float share = fraction((float)index * 0.618f + noise_white(active->seed, 0, 3));
    Point heading = heading_of(radians((float)pass->angle + (float)pass->spread * (share - 0.5f)));
    heading.x *= landing->facing;
    return (Spark){.start = {box.centre.x + (luck[1] - 0.5f) * box.width,
                             box.centre.y + (luck[2] - 0.5f) * box.height},
                   .velocity = point_scale(heading, (float)pass->speed * lerp(0.5f, 1, luck[0]) *
                                                        landing->size),
                   .life = min_float((float)pass->life * lerp(0.7f, 1, luck[3]), left_ms) / 1000,
                   .phase = luck[4]};
}

static Point spark_at(const Sketch *sketch, const Spark *spark, float age)
{
    const Pass *pass = sketch->active.pass;
    if (pass->inward)
        age = spark->life - age;
    float flown = age * (1 - (float)pass->drag / 200 * age / spark->life);
    Point at = point_add(spark->start, point_scale(spark->velocity, flown));
    if (pass->wobble)
        at.x += (float)pass->wobble * sinf(TAU * (spark->phase + 2.5f * age));
    at.y += (float)pass->gravity * ROW_PIXELS * age * age / 2;
    /* What falls comes to rest somewhere on the floor. */
    float floor = sketch->plotter->staging->ground + 2 * spark->phase - 0.5f;
    if (pass->gravity > 0 && at.y > floor)
        at.y = max_float(floor, spark->start.y);
    return at;
}

static void plot_bubble(Plotter *plotter, Point centre, float thick)
{
    Rect area = plot_area(plotter, (Box){centre, thick + 1, thick + 1});
    FOR_EACH_XY (x, y, area) {
        Point offset = point_minus(plot_point(plotter, x, y), centre);
        float skin = fabsf(point_length(offset) - thick / 2 + 0.4f);
        plot_pixel(plotter, x, y, 0.7f - (offset.x + offset.y) / thick * 0.6f,
                   plot_edge(plotter, 0.35f - skin));
    }
}

static void plot_star(Plotter *plotter, Point centre, float thick, float level)
{
    const Staging *staging = plotter->staging;
    float half = 0.5f / staging->scale, arm = max_float(thick / 2 - 0.5f, 0);
    centre = point_add(staging_snap(staging, centre, false), (Point){half, half});
    for (int i = 0; i < 2; i++) {
        Point reach = {i ? arm : 0, i ? 0 : arm};
        plot_line(plotter, point_minus(centre, reach), point_add(centre, reach), 0, level * 0.7f);
    }
    plot_disc(plotter, centre, 0, 1);
}

static void plot_spark(const Sketch *sketch, const Spark *spark, float age)
{
    const Pass *pass = sketch->active.pass;
    Plotter *plotter = sketch->plotter;
    const Staging *staging = plotter->staging;
    float old = age / spark->life, level = pass->inward ? lerp(0.3f, 1, old) : 1 - 0.8f * old;
    float thick = sweep_at(pass->thick, old) * lerp(0.7f, 1.1f, spark->phase);
    Point at = spark_at(sketch, spark, age);
    bool is_glyphs = staging_is_glyphs(staging);
    plotter->hue = spark->phase;
    plotter->opacity = is_glyphs ? 1 : clamp_unit((pass->inward ? old : 1 - old) * 3.5f);
    if (pass->streak) {
        Point before = spark_at(sketch, spark, max_float(age - STREAK_SECONDS, 0));
        plot_line(plotter, before, at, thick, level * 0.75f);
        plot_disc(plotter, at, thick, level);
    } else if (pass->form == FORM_LETTER) {
        plot_letter(plotter, at, ramp_glyph(plotter->glyphs, spark->phase), level);
    } else if (is_glyphs) {
        plot_disc(plotter, at, pass->form == FORM_DOT ? thick : 0, level);
    } else if (pass->form == FORM_BUBBLE && thick * staging->scale > 2.5f) {
        plot_bubble(plotter, at, thick);
    } else if (pass->form == FORM_STAR) {
        plot_star(plotter, at, thick * (0.3f + 0.7f * parabola(old)), 1);
    } else if (!pass->thick.low && level * plotter->power < DOT_LEVEL && !sketch->is_behind) {
        canvas_dot(
            staging->canvas, at.x * staging->scale, at.y * staging->scale,
            tone_rgb(material_tone(plotter->material,
                                   plotter->material->motley ? spark->phase : level + 0.2f)));
    } else {
        plot_disc(plotter, at, thick, level);
    }
}

void shape_sparks(const Sketch *sketch)
{
    const ActivePass *active = &sketch->active;
    const Pass *pass = active->pass;
    sketch->plotter->rough = (float)pass->rough / 100;
    sketch->plotter->flow = (Point){0, -10 * active->seconds};
    int count = (int)ceilf((float)pass->count * active->landing->size);
    for (int i = 0; i < count; i++) {
        float born_ms = (float)(pass->time.high - pass->time.low) * (float)i / (float)count;
        float age_ms = (float)active->time_ms - born_ms;
        if (age_ms < 0 || age_ms >= (float)pass->life)
            continue;
        if (!plot_afford(sketch->plotter, SPARK_WORK))
            return;
        Spark spark = spark_of(sketch, i, born_ms);
        if (age_ms / 1000 < spark.life)
            plot_spark(sketch, &spark, age_ms / 1000);
    }
}
