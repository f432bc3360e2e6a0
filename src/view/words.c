#include "view/words.h"

#include "base/text.h"
#include "battle/order.h"
#include "battle/unit.h"
#include "game/message.h"
#include "world/path.h"

#include <stdlib.h>
#include <string.h>

const char *const compass_words[] = {"north",     "northeast", "east",      "southeast", "south",
                                     "southwest", "west",      "northwest", NULL};

Words words_of(const char *format, ...)
{
    Words words;
    FORMAT_INTO(words.text, format);
    return words;
}

Words count_words(int count, const char *thing)
{
    return words_of("%d %s%s", count, thing, count == 1 ? "" : "s");
}

Words range_words(Range range)
{
    return words_of(range.low == range.high ? "%d" : "%d to %d", range.low, range.high);
}

const char *list_joint(int index, int count)
{
    return !index ? "" : index + 1 < count ? ", " : " and ";
}

const char *short_name(const char *name)
{
    const char *space = strrchr(name, ' ');
    return space ? space + 1 : name;
}

Words unit_words(const FightView *fight, int unit)
{
    Buffer name = {0};
    unit_write_name(&name, fight, unit);
    Words words = words_of("%s", buffer_text(&name));
    buffer_free(&name);
    return words;
}

Words aim_words(const FightView *fight, int unit, const Order *order)
{
    Aim aim = order_ability(fight->content, order)->aim;
    if (aim == AIM_SELF || (aim_is_single(aim) && order->target != NO_UNIT))
        return unit_words(fight, aim == AIM_SELF ? unit : order->target);
    return words_of(unit_is_wizard(unit) == aim_is_hostile(aim) ? "all foes" : "the party");
}

Words token_words(const Element *tokens, int most)
{
    Words words = {"empty"};
    for (int i = 0; i < most && tokens[i]; i++)
        words = words_of("%s%s%s", i ? words.text : "", i ? ", " : "", element_names[tokens[i]]);
    return words;
}

const char *stance_words(Stance stance)
{
    return stance == STANCE_FOLLOWING ? "chasing you" : stance_names[stance];
}

Words offset_words(Pos from, Pos to)
{
    int south = to.y - from.y, east = to.x - from.x;
    if (!south && !east)
        return (Words){"here"};
    if (!south || !east || abs(south) == abs(east))
        return words_of("%d %s", pos_distance(from, to), compass_words[dir_toward(from, to)]);
    return words_of("%d %s and %d %s", abs(south), compass_words[south < 0 ? DIR_N : DIR_S],
                    abs(east), compass_words[east < 0 ? DIR_W : DIR_E]);
}

Rgb element_color(Element element)
{
    static const Rgb colors[ELEMENT_COUNT] = {THEME_TEXT, THEME_FIRE, THEME_WATER, THEME_LIGHTNING};
    return colors[element];
}

const char *tome_name(const Content *content, const Member *member, int place)
{
    return place == OWN_TOME ? "Own spells" : tome_of(content, member->tomes[place])->name;
}

Rgb block_color(const Content *content, Kind kind, Id id)
{
    switch (kind) {
    case KIND_SPELL:
        return spell_of(content, id)->weld.count
                   ? THEME_WELD
                   : element_color(spell_of(content, id)->ability.element);
    case KIND_TOME:
        return tome_of(content, id)->spells.count
                   ? block_color(content, KIND_SPELL, tome_of(content, id)->spells.items[0])
                   : THEME_TEXT;
    case KIND_STATUS:
        return status_of(content, id)->color;
    case KIND_REACTION:
        return element_color(reaction_of(content, id)->element);
    case KIND_CHARM:
        return (const Rgb[]){THEME_TEXT, THEME_HINT,  THEME_GOLD,
                             THEME_GOOD, THEME_TITLE, THEME_WELD}[charm_of(content, id)->rarity];
    case KIND_FAMILIAR:
        return THEME_HINT;
    default:
        return THEME_TEXT;
    }
}
