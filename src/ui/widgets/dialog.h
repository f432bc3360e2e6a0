/* dialog.h - small boxes over the current screen: a notice, a question, a line to type. A
 * callback's context must outlast the box, as the screen under it does. */
#ifndef UI_WIDGETS_DIALOG_H
#define UI_WIDGETS_DIALOG_H

#include "ui/widgets/menu.h"

void dialog_tell(App *app, const char *title, const char *text);

/* Returns an empty menu to fill; `text` may be "". The box closes before `chosen` is given the
 * row's value, and Escape closes it without a call. */
typedef void DialogChosen(App *app, void *context, int value);
Menu *dialog_ask(App *app, const char *title, const char *text, DialogChosen *chosen,
                 void *context);

/* `typed` may refuse the line by returning false, which keeps the box open and shows why. */
typedef bool DialogTyped(App *app, void *context, const char *line, Error *error);
void dialog_prompt(App *app, const char *title, const char *text, const char *line,
                   DialogTyped *typed, void *context);

#endif
