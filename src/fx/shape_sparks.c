/* Particles. Each is worked out afresh from its number and the time, so none is ever stored. */
#include "fx/shapes.h"

#include "fx/noise.h"

#define STREAK_SECONDS 0.035f

typedef struct {
    Point start;
    Point velocity;   /* in cells a second */
    float born, life; /* in seconds */
    float phase;
} Spark;

static Spark spark_of(const Sketch *sketch, int index, int count)
{
    const Beat *beat = &sketch->beat;
    const Pass *pass = beat->pass;
    float luck[6];
    for (int i = 0; i < COUNT_OF(luck); i++)
        luck[i] = noise_white(beat->seed + (uint64_t)pass->count, index, i + 3);
    float born_ms = (float)(pass->time.high - pass->time.low) * (float)index / (float)count;
    float left_ms = (float)(beat->cue->effect->duration - pass->time.low) - born_ms;
    Box box = sketch_box(sketch, pass_progress(pass, born_ms));
    /* Steps of the golden ratio spread even a few sparks evenly. */
    float share = fraction((float)index * 0.618f + noise_white(beat->seed, 0, 3));
    float angle = radians((float)pass->angle + (float)pass->spread * (share - 0.5f));
    float speed = (float)pass->speed * lerp(0.55f, 1, luck[0]) * beat->cue->size;
    return (Spark){
        .start = {box.centre.x + (luck[1] - 0.5f) * box.width,
                  box.centre.y + (luck[2] - 0.5f) * box.height},
        .velocity = {cosf(angle) * speed * beat->cue->facing, -sinf(angle) * speed / ROW_ASPECT},
        .born = born_ms / 1000,
        .life = fminf((float)pass->life * lerp(0.7f, 1, luck[3]), left_ms) / 1000,
        .phase = luck[4]};
}

static Point spark_at(const Pass *pass, const Spark *spark, float age)
{
    if (pass->inward)
        age = spark->life - age;
    float sway = (float)pass->wobble * sinf(TAU * (spark->phase + 2.5f * age));
    return (Point){spark->start.x + spark->velocity.x * age + sway,
                   spark->start.y + spark->velocity.y * age + (float)pass->gravity * age * age / 2};
}

void shape_sparks(const Sketch *sketch)
{
    const Pass *pass = sketch->beat.pass;
    Brush brush = sketch->brush;
    int count = (int)ceilf((float)pass->count * sketch->beat.cue->size);
    for (int i = 0; i < count; i++) {
        Spark spark = spark_of(sketch, i, count);
        float age = sketch->beat.seconds - spark.born;
        if (age < 0 || age >= spark.life)
            continue;
        float level = pass->inward ? lerp(0.2f, 1, age / spark.life) : 1 - 0.9f * age / spark.life;
        Point at = spark_at(pass, &spark, age);
        brush.hue = spark.phase;
        if (pass->streak) {
            Point before = spark_at(pass, &spark, fmaxf(age - STREAK_SECONDS, 0));
            Point next = spark_at(pass, &spark, age + 0.01f);
            brush_stroke(&brush, before, at, level);
            brush_glyph(&brush, at, slope_glyph(next.x - at.x, next.y - at.y), level);
        } else {
            brush_dab(&brush, at, level);
        }
    }
}
