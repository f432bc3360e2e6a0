#include "ui/party/sheet.h"

#include "battle/describe.h"
#include "game/query.h"
#include "ui/battle/token.h"

void sheet_title(Pager *page, Rgb color, const char *name, const char *aside)
{
    pager_add(page, pen_bold(color), "%s", name);
    pager_add(page, pen_of(THEME_DIM), "  %s\n", aside);
}

void sheet_heading(Pager *page, const char *heading)
{
    pager_add(page, pen_bold(THEME_TITLE), "\n%s\n", heading);
}

void sheet_lore(Pager *page, const char *text)
{
    if (*text)
        pager_add(page, pen_of(THEME_DIM), "%s\n", text);
}

/* Takes the text over. */
static void add_line(Pager *page, Buffer *text)
{
    pager_add(page, pen_of(THEME_TEXT), "%s\n", buffer_text(text));
    buffer_free(text);
}

void sheet_description(Pager *page, const Content *content, Kind kind, Id id)
{
    Buffer text = {0};
    describe_block(&text, content, kind, id);
    add_line(page, &text);
}

Rgb sheet_color(const Content *content, Kind kind, Id id)
{
    switch (kind) {
    case KIND_SPELL:
        return spell_of(content, id)->weld.count
                   ? THEME_WELD
                   : element_color(spell_of(content, id)->ability.element);
    case KIND_TOME:
        return tome_of(content, id)->spells.count
                   ? sheet_color(content, KIND_SPELL, tome_of(content, id)->spells.items[0])
                   : THEME_TEXT;
    case KIND_STATUS:
        return status_of(content, id)->color;
    case KIND_REACTION:
        return element_color(reaction_of(content, id)->element);
    case KIND_CHARM:
    case KIND_FAMILIAR:
        return THEME_HINT;
    default:
        return THEME_TEXT;
    }
}

/* The tab makes the rest of the item hang. */
static void begin_item(Pager *page, Rgb color, const char *name)
{
    pager_add(page, pen_of(THEME_FAINT), "•\t");
    pager_add(page, pen_bold(color), "%s", name);
    pager_add(page, pen_of(THEME_DIM), ": ");
}

void sheet_entry(Pager *page, const Content *content, Kind kind, Id id)
{
    begin_item(page, sheet_color(content, kind, id), content_name(content, kind, id));
    if (kind == KIND_SPELL)
        pager_add(page, pen_of(THEME_MANA), "%dmp. ", spell_of(content, id)->cost);
    sheet_description(page, content, kind, id);
}

void sheet_spell(Pager *page, const Content *content, Id id)
{
    const Spell *spell = spell_of(content, id);
    Element element = spell->ability.element;
    pager_add(page, pen_bold(sheet_color(content, KIND_SPELL, id)), "%s  ", spell->ability.name);
    FOR_EACH (token, spell->weld)
        pager_add(page, token_pen(*token), "%s", token_text(*token));
    if (!spell->weld.count) {
        pager_add(page, pen_of(THEME_MANA), "%dmp", spell->cost);
        if (element) {
            pager_add(page, pen_of(THEME_DIM), "  leaves a %s token ", element_names[element]);
            pager_add(page, token_pen(element), "%s", token_text(element));
        }
    }
    pager_add(page, pen_of(THEME_TEXT), "\n");
    sheet_description(page, content, KIND_SPELL, id);

    int listed = 0;
    FOR_EACH (verb, spell->ability.verbs) {
        if (verb->kind != VERB_INFLICT && verb->kind != VERB_GRANT)
            continue;
        if (!listed++)
            sheet_heading(page, "Statuses");
        sheet_entry(page, content, KIND_STATUS, verb->subject);
    }
    listed = 0;
    FOR_EACH_ID (reaction, content, KIND_REACTION) {
        if (reaction_of(content, reaction)->element != element ||
            !verbs_include(spell->ability.verbs, VERB_DAMAGE))
            continue;
        if (!listed++)
            sheet_heading(page, "Reactions");
        sheet_entry(page, content, KIND_REACTION, reaction);
    }
}

void sheet_spells(Pager *page, const Content *content, Id tome)
{
    FOR_EACH (spell, tome_of(content, tome)->spells)
        sheet_entry(page, content, KIND_SPELL, *spell);
}

void sheet_habits(Pager *page, const Content *content, Id enemy)
{
    Buffer text = {0};
    describe_nature(&text, content, enemy);
    if (text.length) {
        sheet_heading(page, "Nature");
        add_line(page, &text);
    }
    sheet_heading(page, "Moves");
    FOR_EACH (habit, enemy_of(content, enemy)->habits) {
        const Ability *move = &move_of(content, habit->move)->ability;
        begin_item(page, move->timing == TIMING_WIND_UP ? THEME_WARNING : THEME_BRIGHT, move->name);
        describe_ability(&text, content, move);
        describe_habit(&text, content, habit);
        add_line(page, &text);
    }
    buffer_free(&text);
}

static void add_stat(Pager *page, const char *name, Rgb color, int value)
{
    pager_add(page, pen_of(THEME_DIM), "%s ", name);
    pager_add(page, pen_bold(color), "%d", value);
}

void sheet_stats(Pager *page, int life, int mana, const int stats[STAT_COUNT])
{
    add_stat(page, "\nLife", life_color(life, stats[STAT_LIFE]), life);
    pager_add(page, pen_of(THEME_DIM), "/%d  ", stats[STAT_LIFE]);
    if (stats[STAT_MANA]) {
        add_stat(page, "Mana", THEME_MANA, mana);
        pager_add(page, pen_of(THEME_DIM), "/%d", stats[STAT_MANA]);
    }
    add_stat(page, "\nMagic", THEME_BRIGHT, stats[STAT_MAGIC]);
    add_stat(page, "  Armour", THEME_BRIGHT, stats[STAT_ARMOUR]);
    add_stat(page, "  Speed", THEME_BRIGHT, stats[STAT_SPEED]);
    add_stat(page, "  Evasion", THEME_BRIGHT, stats[STAT_EVASION]);
    pager_add(page, pen_of(THEME_DIM), "\n");
}

static void add_conditions(Pager *page, const Battle *battle, const Content *content, int unit)
{
    const Unit *state = &battle->units[unit];
    if (state->conditions[0].status || state->familiar)
        sheet_heading(page, "Now");
    for (int i = 0; i < UNIT_MAX_CONDITIONS && state->conditions[i].status; i++) {
        const Condition *condition = &state->conditions[i];
        const Status *status = status_of(content, condition->status);
        int rounds = condition->until - battle->round + 1;
        begin_item(page, status->color, status->name);
        if (condition->power)
            pager_add(page, pen_bold(THEME_BRIGHT), "%d ", condition->power);
        if (rounds < LASTS_ALL_BATTLE / 2)
            pager_add(page, pen_of(THEME_DIM), "(%d round%s) ", rounds, rounds == 1 ? "" : "s");
        sheet_description(page, content, KIND_STATUS, condition->status);
    }
    if (state->familiar)
        sheet_entry(page, content, KIND_FAMILIAR, state->familiar);
}

static void add_wizardry(Pager *page, const Content *content, const Member *member)
{
    sheet_heading(page, wizard_of(content, member->wizard)->passive);
    sheet_description(page, content, KIND_WIZARD, member->wizard);
    sheet_heading(page, "Tomes");
    for (int i = 0; i < WIZARD_MAX_TOMES && member->tomes[i]; i++)
        sheet_entry(page, content, KIND_TOME, member->tomes[i]);
}

Id sheet_fighter(Pager *page, const Game *game, const Content *content, int unit)
{
    FightView view = game_fight(game, content);
    bool fighting = game->phase == PHASE_BATTLE, is_wizard = unit_is_wizard(unit);
    const Unit *state = &game->battle.units[unit];
    const Creature *creature = is_wizard
                                   ? &wizard_of(content, game->party.members[unit].wizard)->creature
                                   : unit_creature(content, state);
    int stats[STAT_COUNT];
    for (Stat stat = STAT_LIFE; stat < STAT_COUNT; stat++)
        stats[stat] = fighting ? unit_stat(&view, unit, stat)
                               : member_stat(&game->party, content, unit, stat);
    pager_add(page, pen_bold(is_wizard ? creature->color : THEME_BRIGHT), "%s", creature->name);
    pager_add(page, pen_of(THEME_DIM), "  level %d\n",
              is_wizard ? game->party.level : game->battle.level);
    sheet_lore(page, creature->text);
    if (is_wizard) {
        sheet_stats(page, game_life(game, unit), game_mana(game, unit), stats);
    } else {
        stats[STAT_MANA] = 0;
        sheet_stats(page, state->life, 0, stats);
    }
    if (fighting && is_wizard && state->ceiling < stats[STAT_LIFE])
        pager_add(page, pen_of(THEME_DIM), "Wounded: spells heal no higher than %d.\n",
                  state->ceiling);
    if (fighting)
        add_conditions(page, &game->battle, content, unit);
    if (is_wizard)
        add_wizardry(page, content, &game->party.members[unit]);
    else
        sheet_habits(page, content, state->enemy);
    return creature->sprite;
}

void sheet_party(Pager *page, const Game *game, const Content *content)
{
    for (int i = 0; i < PARTY_SIZE; i++) {
        const Creature *wizard = &wizard_of(content, game->party.members[i].wizard)->creature;
        int life = game_life(game, i), most = party_max_life(&game->party, content, i);
        pager_add(page, pen_bold(wizard->color), "%-10s", wizard->name);
        pager_add(page, pen_of(life_color(life, most)), "%3d/%-3d life  ", life, most);
        pager_add(page, pen_of(THEME_MANA), "%2d/%-2d mana\n", game_mana(game, i),
                  party_max_mana(&game->party, content, i));
    }
}
