#include "cli/map_url.h"

#include "base/text.h"
#include "cli/options.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static bool decode(char *text, Error *error)
{
    char *out = text;
    for (const char *in = text; *in; in++) {
        if (*in != '%') {
            *out++ = (char)(*in == '+' ? ' ' : *in);
            continue;
        }
        bool is_hex = isxdigit((unsigned char)in[1]) && isxdigit((unsigned char)in[2]);
        long byte = is_hex ? strtol((char[]){in[1], in[2], '\0'}, NULL, 16) : 0;
        if (!byte)
            return FAIL(error, STATUS_USAGE,
                        "the query has a broken %% escape; follow %% with two hex digits, not 00");
        *out++ = (char)byte;
        in += 2;
    }
    *out = '\0';
    return true;
}

static bool read_parameter(Cli *cli, char *name)
{
    static const Option allowed[] = {OPT_SEED, OPT_FLOOR, OPT_COUNT,    OPT_STYLE,
                                     OPT_SIZE, OPT_ROOMS, OPT_SPAWNERS, OPT_FORMAT};
    char *value = name + strcspn(name, "=");
    if (*value)
        *value++ = '\0';
    if (!decode(name, &cli->error) || !decode(value, &cli->error))
        return false;
    Nearest nearest = {.word = name};
    for (int i = 0; i < COUNT_OF(allowed); i++) {
        if (text_same(option_name(allowed[i]), name)) {
            cli->flags[allowed[i]] = value;
            return true;
        }
        nearest_offer(&nearest, option_name(allowed[i]));
    }
    return FAIL(&cli->error, STATUS_USAGE, "there is no parameter '%.80s'; %s", name,
                nearest_advice(nearest, "remove it").text);
}

bool map_query_read(Cli *cli, char *query)
{
    char *rest;
    for (char *pair = strtok_r(query, "&", &rest); pair; pair = strtok_r(NULL, "&", &rest)) {
        if (!read_parameter(cli, pair))
            return false;
    }
    return true;
}
