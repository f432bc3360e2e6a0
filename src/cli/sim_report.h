/* sim_report.h - prints what `sim` counted. */
#ifndef CLI_SIM_REPORT_H
#define CLI_SIM_REPORT_H

#include "bot/trial.h"

void report_print(const Report *report, const Content *content, const char *bot);
void report_print_json(const Report *report, const Content *content, const char *bot);

#endif
