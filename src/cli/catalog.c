/* spellweld catalog: what each seed holds, a line a find or an object a seed. */
#include "game/catalog.h"
#include "cli/jobs.h"
#include "content/kinds/floor.h"
#include "game/gift.h"
#include "record/json.h"
#include "view/choice.h"

#include <stdio.h>

static const char *const find_words[FIND_KINDS] = {"boss", "elite", "chest", "shop", "event"};
static const char *const find_keys[FIND_KINDS] = {"bosses", "elites", "chests", "shops", "events"};

enum { SEEDS_A_JOB = 32 };

/* One thread's share: `count` seeds from `first`. */
typedef struct {
    const Content *content;
    Setup setup;
    Range depths;
    bool as_json;
    uint64_t first;
    int count;
    Buffer out;
} Listing;

/* As "gut-2 flooded anvil". */
static void write_way(Buffer *out, const Content *content, Way way)
{
    buffer_add(out, content_id(content, KIND_FLOOR, way.floor));
    const Id twists[] = {way.hazard, way.prize};
    for (int i = 0; i < COUNT_OF(twists); i++) {
        if (twists[i])
            buffer_printf(out, " %s", content_id(content, KIND_TWIST, twists[i]));
    }
}

/* Every line says where it is from, so that grep alone finds a seed. */
static void start_line(Listing *listing, Way way, const char *word)
{
    enum { WAY_WIDTH = 30 };
    Buffer *out = &listing->out;
    buffer_printf(out, "seed %s  floor %-2d ", listing->setup.seed.text,
                  floor_of(listing->content, way.floor)->number);
    size_t start = out->length;
    write_way(out, listing->content, way);
    buffer_printf(out, "%*s %-6s", max_int(0, WAY_WIDTH - (int)(out->length - start)), "", word);
}

static void write_lines(void *context, const FloorCatalog *floor)
{
    Listing *listing = context;
    const Content *content = listing->content;
    Buffer *out = &listing->out;
    for (const Find *find = floor->finds; find < floor->finds + floor->find_count; find++) {
        start_line(listing, floor->way, find_words[find->kind]);
        buffer_add(out, find->pack ? content_name(content, KIND_PACK, find->pack)
                                   : content_name(content, KIND_SCENE, find->scene));
        if (find->after && !find->is_at_door)
            buffer_printf(out, ", after %s", content_name(content, KIND_SCENE, find->after));
        for (int i = 0; i < find->offer_count; i++) {
            buffer_add(out, i ? ", " : ": ");
            buffer_add(out, gift_words(content, &find->offers[i].ware).text);
            if (find->offers[i].price)
                buffer_printf(out, " (%d)", find->offers[i].price);
        }
        buffer_add_char(out, '\n');
    }
    for (int i = 0; i < floor->way_count; i++) {
        if (!i)
            start_line(listing, floor->way, "ways");
        write_way(out, content, floor->ways[i]);
        buffer_add(out, i + 1 < floor->way_count ? ", " : "\n");
    }
}

static void write_offer(Buffer *out, const Content *content, const Offer *offer)
{
    Thing thing = gift_thing(&offer->ware);
    json_open(out, NULL, '{');
    json_text(out, "kind", kind_name(thing.kind));
    json_text(out, "id", content_id(content, thing.kind, thing.id));
    json_int(out, "count", max_int(1, offer->ware.count));
    json_int(out, "price", offer->price);
    json_close(out, '}');
}

static void write_find(Buffer *out, const Content *content, const Find *find)
{
    Kind kind = find->pack ? KIND_PACK : KIND_SCENE;
    json_open(out, NULL, '{');
    json_text(out, "id", content_id(content, kind, find->pack ? find->pack : find->scene));
    json_pair(out, "at", find->at.x, find->at.y);
    if (find->after)
        json_text(out, "after", content_id(content, KIND_SCENE, find->after));
    if (!find->pack) {
        json_open(out, "offers", '[');
        for (int i = 0; i < find->offer_count; i++)
            write_offer(out, content, &find->offers[i]);
        json_close(out, ']');
    }
    json_close(out, '}');
}

static void write_way_members(Buffer *out, const Content *content, Way way)
{
    json_text(out, "id", content_id(content, KIND_FLOOR, way.floor));
    json_text(out, "hazard", way.hazard ? content_id(content, KIND_TWIST, way.hazard) : NULL);
    json_text(out, "prize", way.prize ? content_id(content, KIND_TWIST, way.prize) : NULL);
}

static void write_object(void *context, const FloorCatalog *floor)
{
    Listing *listing = context;
    const Content *content = listing->content;
    Buffer *out = &listing->out;
    json_open(out, NULL, '{');
    json_int(out, "floor", floor_of(content, floor->way.floor)->number);
    write_way_members(out, content, floor->way);
    json_open(out, "ways", '[');
    for (int i = 0; i < floor->way_count; i++) {
        json_open(out, NULL, '{');
        write_way_members(out, content, floor->ways[i]);
        json_close(out, '}');
    }
    json_close(out, ']');
    for (FindKind kind = 0; kind < FIND_KINDS; kind++) {
        json_open(out, find_keys[kind], '[');
        for (int i = 0; i < floor->find_count; i++) {
            if (floor->finds[i].kind == kind)
                write_find(out, content, &floor->finds[i]);
        }
        json_close(out, ']');
    }
    json_close(out, '}');
}

static void write_seed(Listing *listing)
{
    Buffer *out = &listing->out;
    if (listing->as_json) {
        json_open(out, NULL, '{');
        json_text(out, "seed", listing->setup.seed.text);
        json_open(out, "floors", '[');
    }
    catalog_seed(listing->content, &listing->setup, listing->depths,
                 listing->as_json ? write_object : write_lines, listing);
    if (listing->as_json)
        buffer_add(out, "]}\n");
}

static void *write_share(void *item)
{
    Listing *listing = item;
    for (int i = 0; i < listing->count; i++) {
        listing->setup.seed = seed_from_number(listing->first + i);
        write_seed(listing);
    }
    return NULL;
}

static void print_range(const Listing *whole, int jobs)
{
    Listing *shares = memory_new(jobs * sizeof *shares);
    for (int done = 0, busy; done < whole->count && !ferror(stdout);) {
        for (busy = 0; busy < jobs && done < whole->count; done += shares[busy++].count) {
            shares[busy] = *whole;
            shares[busy].first += done;
            shares[busy].count = min_int(SEEDS_A_JOB, whole->count - done);
        }
        jobs_run(whole->content, write_share, shares, busy, sizeof *shares);
        for (int i = 0; i < busy; i++) {
            cli_print(&shares[i].out);
        }
    }
    free(shares);
}

static bool read_depths(Cli *cli, Range *depths)
{
    int deepest = 0;
    FOR_EACH_ID (id, cli->content, KIND_FLOOR)
        deepest = max_int(deepest, floor_of(cli->content, id)->number);
    *depths = (Range){0, deepest};
    if (!cli_number(cli, OPT_FLOOR, 0, deepest, &depths->low))
        return false;
    depths->high = cli->flags[OPT_FLOOR] ? depths->low : deepest;
    return true;
}

ExitStatus catalog_command(Cli *cli)
{
    bool is_one = cli->flags[OPT_SEED] || cli->flags[OPT_DAILY];
    Listing listing = {.setup.seed = seed_from_number(0), .as_json = cli->flags[OPT_JSON]};
    int jobs;
    if (is_one == (cli->flags[OPT_SEEDS] != NULL)) {
        error_set(&cli->error, STATUS_USAGE, "give one of --seeds A..B, --seed SEED and --daily");
        return cli_fail(cli);
    }
    if ((!is_one && !cli_seeds(cli, &listing.first, &listing.count)) || !jobs_read(cli, &jobs) ||
        !cli_setup(cli, &listing.setup) || !read_depths(cli, &listing.depths))
        return cli_fail(cli);
    listing.content = cli->content;
    setup_complete(&listing.setup);
    if (is_one)
        write_seed(&listing);
    else
        print_range(&listing, jobs);
    cli_print(&listing.out);
    return STATUS_OK;
}
