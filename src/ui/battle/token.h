/* token.h - how the elements and their tokens look. */
#ifndef UI_BATTLE_TOKEN_H
#define UI_BATTLE_TOKEN_H

#include "content/kinds/ability.h"
#include "ui/widgets/draw.h"
#include "view/words.h"

enum { TOKEN_WIDTH = 3 };

static inline const char *token_text(Element element)
{
    static const char *const texts[ELEMENT_COUNT] = {"( )", "(F)", "(W)", "(L)"};
    return texts[element];
}

static inline Pen token_pen(Element element)
{
    return element ? pen_bold(element_color(element)) : pen_of(THEME_FAINT);
}

#endif
