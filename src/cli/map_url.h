/* map_url.h - reads the parameters of `spellweld map` from a URL's query string. */
#ifndef CLI_MAP_URL_H
#define CLI_MAP_URL_H

#include "cli/cli.h"

enum { QUERY_MAX_LENGTH = 2000 };

/* Decodes `query` in place and points cli->flags into it. A flag given on the command line is a
 * default that the query may replace. Only the parameters of a floor can be named, so a request
 * can never choose a folder to read. */
bool map_query_read(Cli *cli, char *query);

#endif
