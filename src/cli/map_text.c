#include "cli/map_text.h"

#include "content/kinds/layout.h"
#include "content/kinds/zone.h"
#include "record/json.h"

#include <string.h>

const char *const map_format_names[] = {"ascii", "matrix", "json", NULL};

typedef struct {
    const Map *map;
    char cells[MAP_MAX_HEIGHT][MAP_MAX_WIDTH]; /* the tiles, with marks over them */
    char digits[GLYPH_COUNT];                  /* each code as a matrix shows it */
} Sheet;

static char site_mark(const Site *site, Id chest, Id hoard)
{
    static const char marks[] = {[SITE_SCENE] = MARK_SCENE,
                                 [SITE_SPAWNER] = MARK_SPAWNER,
                                 [SITE_GUARD] = MARK_GUARD,
                                 [SITE_ROAMER] = MARK_ROAMER,
                                 [SITE_STALKER] = MARK_STALKER};
    return (char)(site->kind == SITE_SCENE && (site->scene == chest || site->scene == hoard)
                      ? MARK_CHEST
                      : marks[site->kind]);
}

static void mark_cells(Sheet *sheet, Id chest, Id hoard)
{
    const Map *map = sheet->map;
    memcpy(sheet->cells, map->tiles, map->height * sizeof map->tiles[0]);
    FOR_EACH_SITE (site, map)
        sheet->cells[site->at.y][site->at.x] = site_mark(site, chest, hoard);
    sheet->cells[map->start.y][map->start.x] = MARK_START;
    sheet->cells[map->key.y][map->key.x] = MARK_KEY;
}

/* Packs and stalkers move off their cells, but scenes and chests block theirs. */
static void choose_digits(Sheet *sheet, const Content *content)
{
    for (int code = 0; code < GLYPH_COUNT; code++)
        sheet->digits[code] = tile_coded(content, (char)code)->solid ? '1' : '0';
    sheet->digits[MARK_GUARD] = sheet->digits[MARK_ROAMER] = sheet->digits[MARK_STALKER] = '0';
    for (int i = 0; matrix_codes[i]; i++)
        sheet->digits[(int)matrix_codes[i]] = (char)('0' + i);
}

static void add_digits(Buffer *out, const Sheet *sheet, int y)
{
    char text[2 * MAP_MAX_WIDTH];
    int width = sheet->map->width;
    for (int x = 0; x < width; x++) {
        text[2 * x] = sheet->digits[(int)sheet->cells[y][x]];
        text[2 * x + 1] = ',';
    }
    buffer_add_bytes(out, text, 2 * width - 1);
}

static void add_json(Buffer *out, const Sheet *sheet, const char *seed, int number)
{
    const Map *map = sheet->map;
    json_open(out, NULL, '{');
    json_text(out, "seed", seed);
    json_int(out, "floor", number);
    json_int(out, "width", map->width);
    json_int(out, "height", map->height);
    json_open(out, "tiles", '[');
    for (int y = 0; y < map->height; y++) {
        json_open(out, NULL, '[');
        add_digits(out, sheet, y);
        json_close(out, ']');
    }
    json_close(out, ']');
    json_pair(out, "start", map->start.x, map->start.y);
    json_pair(out, "key", map->key.x, map->key.y);
    json_pair(out, "door", map->door.x, map->door.y);
    json_open(out, "spawners", '[');
    FOR_EACH_SITE (site, map) {
        if (site->kind == SITE_SPAWNER)
            json_pair(out, NULL, site->at.x, site->at.y);
    }
    json_close(out, ']');
    json_close(out, '}');
    buffer_add_char(out, '\n');
}

void map_text(Buffer *out, MapFormat format, const Map *map, const Content *content, Id floor,
              const char *seed)
{
    Sheet sheet;
    sheet.map = map;
    mark_cells(&sheet, zone_of(content, floor_of(content, floor)->zone)->chest,
               floor_of(content, floor)->hoard);
    choose_digits(&sheet, content);
    if (format == MAP_JSON) {
        add_json(out, &sheet, seed, floor_of(content, floor)->number);
        return;
    }
    for (int y = 0; y < map->height; y++) {
        if (format == MAP_MATRIX) {
            buffer_add(out, "[ ");
            add_digits(out, &sheet, y);
            buffer_add(out, " ]");
        } else {
            buffer_add_bytes(out, sheet.cells[y], map->width);
        }
        buffer_add_char(out, '\n');
    }
}
