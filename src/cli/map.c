/* spellweld map: prints floors, for a person, a script or a web server. */
#include "cli/map_text.h"
#include "cli/map_url.h"
#include "content/reader/pattern.h"
#include "record/json.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_FLOORS = 100000000, MOST_FLOORS_BY_CGI = 100, FLUSH_BYTES = 1 << 16 };

typedef struct {
    Seed seed;
    Id floor;
    Plan plan;
    int count;
    int format;
} Request;

static bool read_size(Cli *cli, Plan *plan)
{
    const char *text = cli->flags[OPT_SIZE];
    if (!text)
        return true;
    Pattern *size = pattern_new("(\\d{1,9})x(\\d{1,9})\\z");
    pattern_match(size, text, strlen(text));
    plan->width = pattern_int(size, 1);
    plan->height = pattern_int(size, 2);
    pattern_free(size);
    if (plan->width < MAP_MIN_WIDTH || plan->width > MAP_MAX_WIDTH ||
        plan->height < MAP_MIN_HEIGHT || plan->height > MAP_MAX_HEIGHT)
        return FAIL(&cli->error, STATUS_USAGE,
                    "--size cannot be '%.80s'; give WxH from %dx%d to %dx%d", text, MAP_MIN_WIDTH,
                    MAP_MIN_HEIGHT, MAP_MAX_WIDTH, MAP_MAX_HEIGHT);
    return true;
}

/* Counts that were not asked for follow the size. */
static void suit_to_size(Plan *plan, const Floor *floor)
{
    const Plan *own = &floor->plan;
    int rooms = own->rooms * plan->width * plan->height / (own->width * own->height);
    plan->rooms = clamp_int(rooms, min_int(own->rooms, 3), plan_most_rooms(plan));
    plan->spawners = min_int(own->spawners, plan_most_spawners(plan, floor));
}

static bool fits(Cli *cli, const Plan *plan, const char *things, int count, int most)
{
    return count <= most ||
           FAIL(&cli->error, STATUS_USAGE, "%d %s do not fit in %dx%d; ask for at most %d", count,
                things, plan->width, plan->height, most);
}

static bool read_plan(Cli *cli, const Floor *floor, Plan *plan)
{
    *plan = floor->plan;
    if (floor->layout.cells && (cli->flags[OPT_STYLE] || cli->flags[OPT_SIZE] ||
                                cli->flags[OPT_ROOMS] || cli->flags[OPT_SPAWNERS]))
        return FAIL(&cli->error, STATUS_USAGE,
                    "floor %d is drawn, not generated; choose another --floor, or leave out "
                    "--style, --size, --rooms and --spawners",
                    floor->number);
    if (floor->layout.cells)
        return true;
    if (!cli_choice(cli, OPT_STYLE, generator_names, &plan->generator) || !read_size(cli, plan))
        return false;
    suit_to_size(plan, floor);
    return cli_number(cli, OPT_ROOMS, 1, FIELD_LARGEST, &plan->rooms) &&
           cli_number(cli, OPT_SPAWNERS, 0, FIELD_LARGEST, &plan->spawners) &&
           fits(cli, plan, "rooms", plan->rooms, plan_most_rooms(plan)) &&
           fits(cli, plan, "spawners", plan->spawners, plan_most_spawners(plan, floor));
}

static bool read_floor(Cli *cli, Id *floor)
{
    int number = 1, last = 0;
    *floor =
        cli->flags[OPT_FLOOR] ? content_find(cli->content, KIND_FLOOR, cli->flags[OPT_FLOOR]) : 0;
    if (*floor)
        return true;
    while (floor_numbered(cli->content, last + 1))
        last++;
    if (!cli_number(cli, OPT_FLOOR, 0, 99, &number))
        return FAIL(&cli->error, STATUS_USAGE,
                    "--floor cannot be '%.80s'; give a number from 0 to %d", cli->flags[OPT_FLOOR],
                    last);
    *floor = floor_numbered(cli->content, number);
    return *floor || FAIL(&cli->error, STATUS_USAGE,
                          "there is no floor %d; give a number from 0 to %d", number, last);
}

static bool read_request(Cli *cli, int most_floors, Request *request)
{
    if (!cli->flags[OPT_SEED] && !cli->flags[OPT_DAILY])
        return FAIL(&cli->error, STATUS_USAGE, "map needs a seed; add --seed and any text");
    request->count = 1;
    return cli_seed(cli, &request->seed) && read_floor(cli, &request->floor) &&
           cli_number(cli, OPT_COUNT, 1, most_floors, &request->count) &&
           cli_choice(cli, OPT_FORMAT, map_format_names, &request->format) &&
           read_plan(cli, floor_of(cli->content, request->floor), &request->plan);
}

/* The floors after the first go by number, even when the first seed is a word. */
static bool add_floor(Cli *cli, const Request *request, int index, Buffer *out)
{
    uint64_t number = seed_number(&request->seed) + index;
    Seed seed = index ? seed_from_number(number) : request->seed;
    Map map;
    const Floor *floor = floor_of(cli->content, request->floor);
    if (floor->layout.cells || memcmp(&request->plan, &floor->plan, sizeof floor->plan) == 0)
        map_generate(&map, cli->content, number, request->floor);
    else if (!map_generate_to_plan(&map, cli->content, number, request->floor, &request->plan))
        return FAIL(&cli->error, STATUS_USAGE,
                    "seed %s leaves no place for all of this floor's spawners and scenes; ask for "
                    "fewer, or a larger --size",
                    seed.text);
    if (index && request->format != MAP_JSON)
        buffer_add_char(out, '\n');
    map_text(out, request->format, &map, cli->content, request->floor, seed.text);
    return true;
}

static ExitStatus print_floors(Cli *cli)
{
    Request request = {.format = MAP_ASCII};
    Buffer out = {0};
    bool ok = cli_content(cli, PART_RULES) && read_request(cli, MOST_FLOORS, &request);
    for (int i = 0; ok && i < request.count && !ferror(stdout); i++) {
        ok = add_floor(cli, &request, i, &out);
        if (out.length >= FLUSH_BYTES)
            cli_print(&out);
    }
    cli_print(&out);
    return ok ? STATUS_OK : cli_fail(cli);
}

/* Returns the HTTP status; for any but 200 the reason is in cli->error. */
static const char *serve(Cli *cli, Buffer *query, Request *request, Buffer *body)
{
    const char *method = getenv("REQUEST_METHOD");
    if (method && strcmp(method, "GET") != 0 && strcmp(method, "HEAD") != 0) {
        error_set(&cli->error, STATUS_USAGE, "this service only reads; use GET");
        return "405 Method Not Allowed\r\nAllow: GET, HEAD";
    }
    if (!cli_content(cli, PART_RULES)) {
        cli_fail(cli); /* the details name the server's files, so they go to its log */
        error_set(&cli->error, STATUS_SYSTEM, "the server's data has faults; see its log");
        return "500 Internal Server Error";
    }
    bool ok =
        query->length <= QUERY_MAX_LENGTH ||
        FAIL(&cli->error, STATUS_USAGE, "the query is over %d bytes; shorten it", QUERY_MAX_LENGTH);
    ok = ok && (!query->length || map_query_read(cli, query->bytes)) &&
         read_request(cli, MOST_FLOORS_BY_CGI, request) &&
         (request->format == MAP_JSON ||
          FAIL(&cli->error, STATUS_USAGE, "this service answers only in JSON; leave out 'format'"));
    for (int i = 0; ok && i < request->count; i++)
        ok = add_floor(cli, request, i, body);
    return ok ? "200 OK" : "400 Bad Request";
}

/* A refusal is a complete answer, so the exit status is 0 either way. */
static ExitStatus answer_cgi(Cli *cli)
{
    const char *query_text = getenv("QUERY_STRING"), *method = getenv("REQUEST_METHOD");
    Request request = {.format = MAP_JSON};
    Buffer query = {0}, body = {0};
    buffer_add(&query, query_text ? query_text : "");
    const char *status = serve(cli, &query, &request, &body);
    if (cli->error.status) {
        buffer_truncate(&body, 0);
        json_open(&body, NULL, '{');
        json_text(&body, "error", cli->error.message);
        json_close(&body, '}');
        buffer_add_char(&body, '\n');
    }
    printf("Status: %s\r\nContent-Type: application/%s\r\nContent-Length: %zu\r\n"
           "X-Content-Type-Options: nosniff\r\n\r\n",
           status, request.count > 1 && !cli->error.status ? "x-ndjson" : "json", body.length);
    if (!method || strcmp(method, "HEAD") != 0)
        cli_print(&body);
    buffer_free(&query);
    buffer_free(&body);
    return STATUS_OK;
}

ExitStatus map_command(Cli *cli)
{
    return cli->flags[OPT_CGI] ? answer_cgi(cli) : print_floors(cli);
}
