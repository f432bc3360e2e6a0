#include "cli/sim_report.h"

#include "cli/sim_picks.h"
#include "content/kinds/floor.h"
#include "record/json.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

enum { BAR_WIDTH = 36, MOST_CAUSES = 12 };

static const Kind killers[BY_COUNT] = {KIND_PACK, KIND_STALKER, KIND_TILE};

static int64_t sum(const int64_t *counts, int length)
{
    int64_t total = 0;
    for (int i = 0; i < length; i++)
        total += counts[i];
    return total;
}

static void print_bar(const char *label, int64_t count, int64_t whole)
{
    static const char bar[BAR_WIDTH + 1] = "####################################";
    int width = (int)ceil(share(count, whole) * BAR_WIDTH / 100);
    printf("  %-22s %8" PRId64 " %5.1f%%%s%.*s\n", label, count, share(count, whole),
           width ? " " : "", width, bar);
}

/* The Wilson score interval, which stays sensible near 0 and 100%. */
static void print_rate(const char *label, int64_t wins, int64_t runs)
{
    const double z = 1.96, n = (double)runs, p = (double)wins / n;
    double middle = (p + z * z / (2 * n)) / (1 + z * z / n);
    double half = z * sqrt(p * (1 - p) / n + z * z / (4 * n * n)) / (1 + z * z / n);
    printf("%s won %" PRId64 " of %" PRId64 " runs: %.1f%% (95%% interval %.1f to %.1f)\n", label,
           wins, runs, 100 * p, fabs(100 * (middle - half)), 100 * (middle + half));
}

static void print_causes(const Report *report, const Content *content, int64_t deaths)
{
    /* Each pass prints the causes with the largest count not yet printed. */
    int printed = 0;
    for (int64_t count = deaths, next = 0; count > 0 && printed < MOST_CAUSES;
         count = next, next = 0) {
        for (DeathBy by = 0; by < BY_COUNT; by++) {
            Kind kind = killers[by];
            FOR_EACH_ID (id, content, kind) {
                int64_t own = report->deaths[by][id];
                if (own == count && printed++ < MOST_CAUSES)
                    print_bar(content_id(content, kind, id), own, deaths);
                next = own < count && own > next ? own : next;
            }
        }
    }
}

static void print_deaths(const Report *report, const Content *content, int first_floor)
{
    int64_t deaths = sum(report->deaths_by_floor, MAX_LEVEL + 1);
    if (!deaths)
        return;
    puts("\nDefeats by floor");
    for (int number = first_floor; floor_numbered(content, number); number++) {
        char label[ID_MAX_LENGTH + 16];
        Id floor = floor_numbered(content, number);
        snprintf(label, sizeof label, "%2d %s", number, content_id(content, KIND_FLOOR, floor));
        print_bar(label, report->deaths_by_floor[number], deaths);
    }
    puts("\nCommonest causes");
    print_causes(report, content, deaths);
}

static int64_t deaths_to_rank(const Report *report, const Content *content, Rank rank)
{
    int64_t deaths = 0;
    FOR_EACH_ID (id, content, KIND_PACK)
        deaths += pack_of(content, id)->rank == rank ? report->deaths[BY_PACK][id] : 0;
    return deaths;
}

static void print_fights(const Report *report, const Content *content)
{
    printf("\nFights: %.1f in a winning run; %" PRId64 " in all against a pack met before\n",
           share(report->fights_in_wins, report->wins) / 100, report->repeats);
    printf("  %-22s %8s %8s %14s %12s\n", "", "fought", "lost", "median rounds", "median cost");
    for (Rank rank = 0; rank < RANK_COUNT; rank++)
        printf("  %-22s %8" PRId64 " %8" PRId64 " %14d %11d%%\n", rank_names[rank],
               sum(report->costs[rank], 101), deaths_to_rank(report, content, rank),
               median_of(report->rounds[rank], TRIAL_MAX_ROUNDS),
               median_of(report->costs[rank], 100));
    printf("\n%-24s %8s %8s  mean cost, of the party's life\n", "Packs", "fought", "lost");
    for (Rank rank = 0; rank < RANK_COUNT; rank++) {
        FOR_EACH_ID (id, content, KIND_PACK) {
            if (report->fights_by_pack[id] && pack_of(content, id)->rank == rank)
                printf("  %-22s %8" PRId64 " %8" PRId64 " %9.0f%%\n",
                       content_id(content, KIND_PACK, id), report->fights_by_pack[id],
                       report->deaths[BY_PACK][id],
                       share(report->cost_by_pack[id], report->fights_by_pack[id]) / 100);
        }
    }
}

static void print_spells(const Report *report, const Content *content, bool welds)
{
    int64_t total = report->commands_by_kind[welds ? COMMAND_WELD : COMMAND_CAST];
    int column = 0;
    printf("\n%s", welds ? "Welds" : "Spells");
    FOR_EACH_ID (id, content, KIND_SPELL) {
        if ((spell_of(content, id)->weld.count > 0) == welds)
            printf("%s  %-19s %8" PRId64 " %5.1f%%", column++ % 2 ? " " : "\n",
                   content_id(content, KIND_SPELL, id), report->spells[id],
                   share(report->spells[id], total));
    }
    putchar('\n');
}

void report_print(const Report *report, const Content *content, const char *bot, int first_floor)
{
    print_rate(bot, report->wins, report->runs);
    printf("%" PRId64 " stuck; a run took %" PRId64 " commands and %" PRId64 " turns on average\n",
           report->stuck, report->commands / report->runs, report->turns / report->runs);
    FOR_EACH_ID (id, content, KIND_WIZARD) {
        char label[ID_MAX_LENGTH + 16];
        snprintf(label, sizeof label, "  with %-8s", content_id(content, KIND_WIZARD, id));
        if (report->runs_by_wizard[id] && report->runs_by_wizard[id] < report->runs)
            print_rate(label, report->wins_by_wizard[id], report->runs_by_wizard[id]);
    }
    print_deaths(report, content, first_floor);
    print_fights(report, content);
    puts("\nStyles");
    FOR_EACH_ID (id, content, KIND_STYLE)
        print_bar(content_id(content, KIND_STYLE, id), report->styles[id],
                  report->commands_by_kind[COMMAND_CAST]);
    print_spells(report, content, false);
    print_spells(report, content, true);
    picks_print(report, content);
    puts("\nLights, each run");
    FOR_EACH_ID (id, content, KIND_LIGHT_SPELL)
        printf("  %-22s %8.1f\n", content_id(content, KIND_LIGHT_SPELL, id),
               (double)report->lights[id] / (double)report->runs);
}

static void add_counts(Buffer *out, const Content *content, Kind kind, const int64_t *counts,
                       bool with_zeros)
{
    FOR_EACH_ID (id, content, kind) {
        if (counts[id] || with_zeros)
            json_int(out, content_id(content, kind, id), counts[id]);
    }
}

static void add_by_id(Buffer *out, const char *key, const Content *content, Kind kind,
                      const int64_t *counts)
{
    json_open(out, key, '{');
    add_counts(out, content, kind, counts, true);
    json_close(out, '}');
}

static void add_fights(Buffer *out, const Report *report, const Content *content)
{
    json_int(out, "fights_in_wins", report->fights_in_wins);
    json_int(out, "repeated_packs", report->repeats);
    json_open(out, "ranks", '{');
    for (Rank rank = 0; rank < RANK_COUNT; rank++) {
        json_open(out, rank_names[rank], '{');
        json_int(out, "fought", sum(report->costs[rank], 101));
        json_int(out, "lost", deaths_to_rank(report, content, rank));
        json_int(out, "median_rounds", median_of(report->rounds[rank], TRIAL_MAX_ROUNDS));
        json_int(out, "median_cost", median_of(report->costs[rank], 100));
        json_close(out, '}');
    }
    json_close(out, '}');
    add_by_id(out, "fights_by_pack", content, KIND_PACK, report->fights_by_pack);
    add_by_id(out, "cost_by_pack", content, KIND_PACK, report->cost_by_pack);
    json_open(out, "welds", '{');
    FOR_EACH_ID (id, content, KIND_SPELL) {
        if (spell_of(content, id)->weld.count)
            json_int(out, content_id(content, KIND_SPELL, id), report->spells[id]);
    }
    json_close(out, '}');
}

void report_print_json(const Report *report, const Content *content, const char *bot,
                       int first_floor)
{
    Buffer out = {0};
    json_open(&out, NULL, '{');
    json_text(&out, "bot", bot);
    json_int(&out, "runs", report->runs);
    json_int(&out, "wins", report->wins);
    json_int(&out, "stuck", report->stuck);
    json_int(&out, "commands", report->commands);
    json_int(&out, "turns", report->turns);
    json_open(&out, "deaths_by_floor", '{');
    for (int number = first_floor; floor_numbered(content, number); number++) {
        char key[16];
        snprintf(key, sizeof key, "%d", number);
        json_int(&out, key, report->deaths_by_floor[number]);
    }
    json_close(&out, '}');
    json_open(&out, "deaths_by_cause", '{');
    for (DeathBy by = 0; by < BY_COUNT; by++)
        add_counts(&out, content, killers[by], report->deaths[by], false);
    json_close(&out, '}');
    json_int(&out, "median_rounds", median_of(report->rounds[RANK_ORDINARY], TRIAL_MAX_ROUNDS));
    json_int(&out, "median_boss_rounds", median_of(report->rounds[RANK_BOSS], TRIAL_MAX_ROUNDS));
    add_fights(&out, report, content);
    add_by_id(&out, "styles", content, KIND_STYLE, report->styles);
    add_by_id(&out, "spells", content, KIND_SPELL, report->spells);
    add_by_id(&out, "lights", content, KIND_LIGHT_SPELL, report->lights);
    picks_write_json(&out, report, content);
    add_by_id(&out, "runs_by_wizard", content, KIND_WIZARD, report->runs_by_wizard);
    add_by_id(&out, "wins_by_wizard", content, KIND_WIZARD, report->wins_by_wizard);
    json_close(&out, '}');
    puts(buffer_text(&out));
    buffer_free(&out);
}
