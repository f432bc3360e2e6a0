/* boards.h - what hosted players see of one another: the scores, who is playing, and their runs. */
#ifndef CLI_HOSTED_BOARDS_H
#define CLI_HOSTED_BOARDS_H

#include "cli/cli.h"
#include "ui/app.h"

/* For the title's menu. */
void boards_open_scores(App *app);
void boards_open_games(App *app);

/* On the full screen if there is one, and otherwise as text. */
ExitStatus boards_show_scores(Cli *cli);
ExitStatus boards_show_games(Cli *cli);

/* A player's run by its id, or with NULL the last that they played. */
ExitStatus boards_watch(Cli *cli, const char *name, const char *run);

#endif
