/* sim_report.h - prints what `sim` counted. */
#ifndef CLI_SIM_REPORT_H
#define CLI_SIM_REPORT_H

#include "bot/trial.h"

/* Defeats are listed for the floors that follow on from the first. */
void report_print(const Report *report, const Content *content, const char *bot, int first_floor);
void report_print_json(const Report *report, const Content *content, const char *bot,
                       int first_floor);

#endif
