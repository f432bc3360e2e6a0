#include "record/command_text.h"

#include "base/text.h"
#include "record/line.h"

#include <string.h>

const char *const command_words[] = {"move",  "wait", "light", "throw",  "use",   "cast",  "weld",
                                     "guard", "undo", "flee",  "choose", "leave", "forge", NULL};
const char *const direction_words[] = {"n", "ne", "e", "se", "s", "sw", "w", "nw", NULL};

_Static_assert(COUNT_OF(command_words) == COMMAND_COUNT + 1, "every command needs a word");

static const char *const usages[COMMAND_COUNT] = {
    [COMMAND_MOVE] = "move DIR [N], where DIR is n, ne, e, se, s, sw, w or nw",
    [COMMAND_LIGHT] = "the light's id alone, or with X Y if it goes on a cell",
    [COMMAND_THROW] = "throw ELEMENT X Y, where ELEMENT is fire, water or lightning",
    [COMMAND_USE] = "use WIZARD ITEM [TARGET]",
    [COMMAND_CAST] = "cast WIZARD SPELL [STYLE] [TARGET]",
    [COMMAND_WELD] = "weld WIZARD [WELD] [TARGET]",
    [COMMAND_GUARD] = "guard WIZARD",
    [COMMAND_CHOOSE] = "choose N [WIZARD] [CHARM]",
    [COMMAND_FORGE] = "forge WIZARD FIRST SECOND",
};

void unit_write_word(Buffer *out, const Game *game, const Content *content, int unit)
{
    if (unit < FIRST_ENEMY)
        buffer_add(out, content_id(content, KIND_WIZARD, game->party.members[unit].wizard));
    else
        buffer_add_int(out, unit - FIRST_ENEMY + 1);
}

static void add_word(Buffer *out, const char *word)
{
    buffer_add_char(out, ' ');
    buffer_add(out, word);
}

static void add_number(Buffer *out, int number)
{
    buffer_add_char(out, ' ');
    buffer_add_int(out, number);
}

static void add_unit(Buffer *out, const Game *game, const Content *content, int unit)
{
    if (unit < 0 || unit >= UNIT_COUNT)
        return;
    buffer_add_char(out, ' ');
    unit_write_word(out, game, content, unit);
}

static void add_order(Buffer *out, const Game *game, const Content *content, Command command)
{
    add_unit(out, game, content, command.wizard);
    if (command.kind == COMMAND_USE)
        add_word(out, content_id(content, KIND_ITEM, command.item));
    if (command.kind == COMMAND_CAST || (command.kind == COMMAND_WELD && command.spell &&
                                         command.spell != weld_for(content, game->battle.rack)))
        add_word(out, content_id(content, KIND_SPELL, command.spell));
    if (command.kind == COMMAND_CAST && command.style)
        add_word(out, content_id(content, KIND_STYLE, command.style));
    if (command.kind != COMMAND_GUARD && game->phase == PHASE_BATTLE)
        add_unit(out, game, content, command.target);
}

/* A light's id is its command word, unless that is taken. */
static void add_light(Buffer *out, const Content *content, Command command)
{
    const char *id = content_id(content, KIND_LIGHT_SPELL, command.light);
    buffer_add(out, text_index(command_words, id) < 0 ? "" : "light ");
    buffer_add(out, id);
    if (light_spell_of(content, command.light)->goes == GOES_ON_CELL) {
        add_number(out, command.at.x);
        add_number(out, command.at.y);
    }
}

void command_write(Buffer *out, const Game *game, const Content *content, Command command)
{
    if (command.kind != COMMAND_LIGHT)
        buffer_add(out, command_words[command.kind]);
    switch (command.kind) {
    case COMMAND_MOVE:
        add_word(out, direction_words[command.dir]);
        break;
    case COMMAND_LIGHT:
        add_light(out, content, command);
        break;
    case COMMAND_THROW:
        add_word(out, element_names[command.token]);
        add_number(out, command.at.x);
        add_number(out, command.at.y);
        break;
    case COMMAND_CHOOSE:
        add_number(out, command.choice + 1);
        if (command.taker)
            add_word(out, content_id(content, KIND_WIZARD, command.taker));
        if (command.charm)
            add_word(out, content_id(content, KIND_CHARM, command.charm));
        break;
    case COMMAND_FORGE:
        add_unit(out, game, content, command.wizard);
        add_word(out, content_id(content, KIND_SPELL, command.spell));
        add_word(out, content_id(content, KIND_SPELL, command.second));
        break;
    case COMMAND_USE:
    case COMMAND_CAST:
    case COMMAND_WELD:
    case COMMAND_GUARD:
        add_order(out, game, content, command);
        break;
    default:
        break;
    }
}

typedef struct {
    Command *command;
    char **words;
    const Game *game;
    const Content *content;
    Error *error;
} Parser;

static bool misused(const Parser *parser, const char *word)
{
    const char *usage = usages[parser->command->kind];
    if (!*word)
        return FAIL(parser->error, STATUS_USAGE, "this command is cut short; write %s", usage);
    return FAIL(parser->error, STATUS_USAGE, "'%.60s' does not fit here; write %s", word, usage);
}

static bool read_direction(const Parser *parser)
{
    static const char *const longer[] = {
        "north", "northeast",  "east",  "southeast",  "south", "southwest",  "west", "northwest",
        "up",    "up-right",   "right", "down-right", "down",  "down-left",  "left", "up-left",
        "north", "north-east", "east",  "south-east", "south", "south-west", "west", "north-west",
        NULL};
    const char *word = word_cut(parser->words);
    int index = text_index(direction_words, word);
    if (index < 0)
        index = text_index(longer, word);
    parser->command->dir = (Dir)(max_int(index, 0) % DIR_COUNT);
    return index >= 0 || misused(parser, word);
}

bool position_read(Pos *at, const char *first, char **words)
{
    return word_to_int(first, &at->x) && word_to_int(word_cut(words), &at->y);
}

static bool read_id(const Parser *parser, const char *word, Kind kind, Id *id)
{
    return *word ? word_to_id(word, parser->content, kind, id, parser->error)
                 : misused(parser, word);
}

static bool read_light(const Parser *parser)
{
    Command *command = parser->command;
    if (!command->light &&
        !read_id(parser, word_cut(parser->words), KIND_LIGHT_SPELL, &command->light))
        return false;
    command->at = parser->game->world.party;
    if (light_spell_of(parser->content, command->light)->goes != GOES_ON_CELL)
        return true;
    const char *word = word_cut(parser->words);
    return !*word || position_read(&command->at, word, parser->words) || misused(parser, word);
}

static bool read_throw(const Parser *parser)
{
    const char *word = word_cut(parser->words);
    int token = text_index(element_names, word);
    if (token <= ELEMENT_NONE)
        return misused(parser, word);
    parser->command->token = token;
    word = word_cut(parser->words);
    return position_read(&parser->command->at, word, parser->words) || misused(parser, word);
}

static bool read_wizard(const Parser *parser, const char *word, int *place)
{
    Id wizard = 0;
    if (!read_id(parser, word, KIND_WIZARD, &wizard))
        return false;
    *place = party_find(&parser->game->party, wizard);
    return *place >= 0 || FAIL(parser->error, STATUS_FAILED, "%s is not in the party", word);
}

/* WIZARD and CHARM may each be left out, so a word is a charm unless it names a wizard. */
static bool read_choice(const Parser *parser)
{
    Command *command = parser->command;
    const char *word = word_cut(parser->words);
    if (!word_to_int(word, &command->choice))
        return misused(parser, word);
    command->choice--;
    word = word_cut(parser->words);
    command->taker = *word ? word_find_id(word, parser->content, KIND_WIZARD) : 0;
    if (command->taker)
        word = word_cut(parser->words);
    return !*word || read_id(parser, word, KIND_CHARM, &command->charm);
}

static bool read_forging(const Parser *parser)
{
    Command *command = parser->command;
    return read_wizard(parser, word_cut(parser->words), &command->wizard) &&
           read_id(parser, word_cut(parser->words), KIND_SPELL, &command->spell) &&
           read_id(parser, word_cut(parser->words), KIND_SPELL, &command->second);
}

static bool read_target(const Parser *parser, const char *word)
{
    int number;
    if (!*word)
        return true;
    if (!word_to_int(word, &number))
        return read_wizard(parser, word, &parser->command->target);
    if (number < 1 || number > PACK_MAX_MEMBERS)
        return FAIL(parser->error, STATUS_FAILED, "there is no enemy %.20s", word);
    parser->command->target = FIRST_ENEMY + number - 1;
    return true;
}

/* STYLE and TARGET may each be left out, so a word is a style unless it can only be a target. */
static bool read_style_and_target(const Parser *parser)
{
    const Content *content = parser->content;
    const char *word = word_cut(parser->words);
    int number;
    bool is_style =
        content_find(content, KIND_STYLE, word) ||
        (*word && !word_to_int(word, &number) && !word_find_id(word, content, KIND_WIZARD));
    if (!is_style)
        return read_target(parser, word);
    return read_id(parser, word, KIND_STYLE, &parser->command->style) &&
           read_target(parser, word_cut(parser->words));
}

static bool read_weld_and_target(const Parser *parser)
{
    const char *word = word_cut(parser->words);
    Id spell = *word ? word_find_id(word, parser->content, KIND_SPELL) : 0;
    if (!spell || !spell_of(parser->content, spell)->weld.count)
        return read_target(parser, word);
    parser->command->spell = spell;
    return read_target(parser, word_cut(parser->words));
}

static bool read_order(const Parser *parser)
{
    Command *command = parser->command;
    char **words = parser->words;
    if (!read_wizard(parser, word_cut(words), &command->wizard))
        return false;
    if (command->kind == COMMAND_CAST)
        return read_id(parser, word_cut(words), KIND_SPELL, &command->spell) &&
               read_style_and_target(parser);
    if (command->kind == COMMAND_USE &&
        !read_id(parser, word_cut(words), KIND_ITEM, &command->item))
        return false;
    if (command->kind == COMMAND_WELD)
        return read_weld_and_target(parser);
    return command->kind == COMMAND_GUARD || read_target(parser, word_cut(words));
}

bool command_named(Command *command, const char *word, const Content *content)
{
    int kind = text_index(command_words, word);
    Id light = kind < 0 ? content_find(content, KIND_LIGHT_SPELL, word) : 0;
    *command = (Command){kind < 0 ? COMMAND_LIGHT : kind, .light = light, .target = NO_UNIT};
    return kind >= 0 || light;
}

bool command_read_rest(Command *command, char **words, const Game *game, const Content *content,
                       Error *error)
{
    Parser parser = {command, words, game, content, error};
    switch (command->kind) {
    case COMMAND_MOVE:
        return read_direction(&parser);
    case COMMAND_LIGHT:
        return read_light(&parser);
    case COMMAND_THROW:
        return read_throw(&parser);
    case COMMAND_CHOOSE:
        return read_choice(&parser);
    case COMMAND_FORGE:
        return read_forging(&parser);
    case COMMAND_USE:
    case COMMAND_CAST:
    case COMMAND_WELD:
    case COMMAND_GUARD:
        return read_order(&parser);
    default:
        return true;
    }
}

bool command_read(Command *command, const char *text, const Game *game, const Content *content,
                  Error *error)
{
    char copy[LINE_MAX_BYTES + 1];
    size_t length = strnlen(text, LINE_MAX_BYTES);
    memcpy(copy, text, length);
    copy[length] = '\0';
    char *words = copy;
    const char *verb = word_cut(&words);
    if (!command_named(command, verb, content))
        return FAIL(error, STATUS_USAGE, "'%.60s' is not a single step; see spellweld-script(5)",
                    verb);
    return command_read_rest(command, &words, game, content, error) && words_end(words, error);
}
