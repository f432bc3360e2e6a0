#include "cli/sim_picks.h"

#include "content/kinds/forge.h"
#include "record/json.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_PAIRS_PRINTED = 30 };

typedef struct {
    const char *id;
    PickRecord record;
} Row;

typedef struct {
    Row *items;
    int count, capacity;
} Rows;

typedef enum { OF_CHARMS, OF_TOMES, OF_WAYS, OF_SETS, OF_PAIRS, OF_COUNT } PickTable;

/* The last two are made, and not offered. */
static const struct {
    const char *key, *title;
} tables[OF_COUNT] = {{"charms", "Charms and knacks"},
                      {"tomes", "Tomes"},
                      {"ways", "Hazards and prizes"},
                      {"sets", "Sets at the end"},
                      {"forged", "The commonest forged pairs"}};

static int by_runs(const void *one, const void *other)
{
    const Row *first = one, *second = other;
    if (first->record.runs != second->record.runs)
        return first->record.runs < second->record.runs ? 1 : -1;
    return strcmp(first->id, second->id);
}

/* The most taken first. Free the items. */
static Rows rows_of(const Picks *picks, const Content *content, PickTable table)
{
    static const Kind kinds[] = {[OF_CHARMS] = KIND_CHARM,
                                 [OF_TOMES] = KIND_TOME,
                                 [OF_WAYS] = KIND_TWIST,
                                 [OF_SETS] = KIND_CHARM};
    const PickRecord *records[] = {[OF_CHARMS] = picks->charms,
                                   [OF_TOMES] = picks->tomes,
                                   [OF_WAYS] = picks->twists,
                                   [OF_SETS] = picks->charms};
    Rows rows = {0};
    for (int pair = 0; table == OF_PAIRS && pair < PICKS_MAX_SPELLS * PICKS_MAX_SPELLS; pair++) {
        Id first = pair / PICKS_MAX_SPELLS, second = pair % PICKS_MAX_SPELLS;
        if (picks->pairs[first][second].runs)
            *LIST_ADD(&rows) =
                (Row){content_id(content, KIND_SPELL, spell_forge(content, first, second)),
                      picks->pairs[first][second]};
    }
    if (table != OF_PAIRS) {
        FOR_EACH_ID (id, content, kinds[table]) {
            Rarity rarity =
                kinds[table] == KIND_CHARM ? charm_of(content, id)->rarity : RARITY_COMMON;
            if (table == OF_SETS ? rarity == RARITY_SET : rarity <= RARITY_KNACK)
                *LIST_ADD(&rows) = (Row){content_id(content, kinds[table], id), records[table][id]};
        }
    }
    if (rows.count)
        qsort(rows.items, rows.count, sizeof *rows.items, by_runs);
    return rows;
}

void picks_print(const Report *report, const Content *content)
{
    const Picks *picks = &report->picks;
    for (PickTable table = 0; table < OF_COUNT; table++) {
        Rows rows = rows_of(picks, content, table);
        printf("\n%s: %s; of runs with it, won", tables[table].title,
               table < OF_SETS ? "times offered, and taken" : "runs");
        for (int i = 0; i < rows.count && (table != OF_PAIRS || i < MOST_PAIRS_PRINTED); i++) {
            PickRecord record = rows.items[i].record;
            fputs(i % 2 ? "   " : "\n  ", stdout);
            if (table < OF_SETS)
                printf("%-20s %6" PRId64 " %3.0f%%", rows.items[i].id, record.offered,
                       share(record.taken, record.offered));
            else
                printf("%-25s %6" PRId64, rows.items[i].id, record.runs);
            printf(" %3.0f%%", share(record.wins, record.runs));
        }
        putchar('\n');
        free(rows.items);
    }
    printf("\n%.1f forgings a run; two winners share %.1f charms; a winner has %.0f gold left\n",
           (double)picks->forgings / (double)report->runs, picks_shared_charms(picks, report->wins),
           share(picks->winners_gold, report->wins) / 100);
    printf("From floor %d, of casts but the basic ones, %.0f%% were of spells that the party began "
           "with and %.0f%% of forged ones\n",
           LATE_FLOOR, share(picks->late_starting_casts, picks->late_casts),
           share(picks->late_forged_casts, picks->late_casts));
}

void picks_write_json(Buffer *out, const Report *report, const Content *content)
{
    const Picks *picks = &report->picks;
    for (PickTable table = 0; table < OF_COUNT; table++) {
        Rows rows = rows_of(picks, content, table);
        json_open(out, tables[table].key, '{');
        FOR_EACH (row, rows) {
            json_open(out, row->id, '{');
            if (table < OF_SETS) {
                json_int(out, "offered", row->record.offered);
                json_int(out, "taken", row->record.taken);
            }
            json_int(out, "runs", row->record.runs);
            json_int(out, "wins", row->record.wins);
            json_close(out, '}');
        }
        json_close(out, '}');
        free(rows.items);
    }
    json_int(out, "forgings", picks->forgings);
    json_int(out, "shared_charms_in_100",
             (int64_t)(100 * picks_shared_charms(picks, report->wins)));
    json_int(out, "winners_gold", picks->winners_gold);
    json_int(out, "late_casts", picks->late_casts);
    json_int(out, "late_starting_casts", picks->late_starting_casts);
    json_int(out, "late_forged_casts", picks->late_forged_casts);
}
