#include "battle/describe.h"
#include "battle/order.h"
#include "ui/battle/panel.h"
#include "ui/battle/recap.h"
#include "ui/battle/token.h"
#include "view/coach.h"
#include "view/facts.h"
#include "view/words.h"

#include <stdio.h>
#include <string.h>

enum { AMOUNT_WIDTH = 8, CHANCE_WIDTH = 5, COST_WIDTH = 5, LONGEST_LABEL = 18, SHORT_NAME = 6 };
enum { OUTCOME_WIDTH = 24 };
enum { ROOMY_WIDTH = 140 }; /* from which spells show what they would do beside the styles */

/* One column of the panel while it is drawn. */
typedef struct {
    Panel *panel;
    const Drafter *drafter;
    const Frame *frame;
    Rect area;
    DraftOptions options;
} Column;

static Rect inside_box(const Frame *frame, Rect box, const char *title)
{
    return rect_inset(draw_box(frame->surface, box, title), -1, 0);
}

/* A forged spell's name may be far longer than leaves room for its figures. */
static void shorten_label(MenuRow *row, int column_width)
{
    int most = max_int(column_width - MENU_INDENT - OUTCOME_WIDTH, LONGEST_LABEL);
    const char *rest;
    if (text_width(row->label) <= most)
        return;
    Words cut = words_of("%.*s…", (int)text_wrap(row->label, most - 1, &rest), row->label);
    snprintf(row->label, sizeof row->label, "%s", cut.text);
}

static const Menu *draw_menu(Column *column, DraftStep step)
{
    Panel *panel = column->panel;
    Menu *menu = &panel->menus[step];
    panel_fill(panel, column->drafter, &column->frame->app->keys, step, &column->options);
    /* Keys are shown only where pressing them would choose. */
    for (int i = 0; i < menu->count && panel->step != step; i++)
        menu->rows[i].hotkey = 0;
    for (int i = 0; i < menu->count && step == DRAFT_SPELL; i++)
        shorten_label(&menu->rows[i], column->area.width);
    menu_draw(menu, column->frame->app, column->area, panel->step == step);
    return menu;
}

/* The column after the longest label. */
static int after_labels(const Menu *menu)
{
    int widest = 0;
    for (int i = 0; i < menu->count; i++)
        widest = max_int(widest, text_width(menu->rows[i].label));
    return menu->area.x + MENU_INDENT + widest + 1;
}

/* Costs sit close to the labels, unless one has two digits. */
static int cost_column(const Column *column, const Menu *menu)
{
    FightView view = game_fight(column->drafter->game, column->drafter->content);
    for (int i = 0; i < column->options.count; i++) {
        const Draft *option = &column->options.items[i];
        if (option->order.kind == ORDER_CAST &&
            order_cost(&view, option->wizard, &option->order) > 9)
            return after_labels(menu);
    }
    return after_labels(menu) - 1;
}

static void draw_cost(const Column *column, int right, int y, const Draft *option)
{
    const Game *game = column->drafter->game;
    FightView view = game_fight(game, column->drafter->content);
    char text[16];
    int hot = spell_hot_rounds(&view, option->wizard, option->order.spell);
    if (hot || option->order.kind == ORDER_WELD)
        snprintf(text, sizeof text, hot ? "hot" : "free");
    else if (option->order.kind == ORDER_USE)
        snprintf(text, sizeof text, "×%d", party_item_count(&game->party, option->order.item));
    else
        snprintf(text, sizeof text, "%dmp", order_cost(&view, option->wizard, &option->order));
    draw_right(column->frame->surface, right, y, pen_of(option->refusal ? THEME_BAD : THEME_MANA),
               text);
}

/* The spell and the style come before the target, so each says whom else it would answer. */
static void add_opening(Tags *tags, const Drafter *drafter, const Draft *option, DraftStep step)
{
    Draft answer = draft_answering(drafter, *option);
    int target = answer.order.target;
    if (target == option->order.target)
        return;
    const Content *content = drafter->content;
    const char *name = unit_creature(content, &drafter->game->battle.units[target])->name;
    char number[16];
    snprintf(number, sizeof number, "#%d", target - FIRST_ENEMY + 1);
    name = text_width(name) > SHORT_NAME ? number : name;
    UnitPreview on = draft_outcome(drafter, &answer);
    if (on.interrupts || on.breaks)
        tags_add(tags, pen_of(THEME_WARNING), "can %s %s", on.breaks ? "break" : "interrupt", name);
    else if (on.reaction && step == DRAFT_SPELL)
        tags_add(tags, pen_of(THEME_WELD), "%s on %s", reaction_of(content, on.reaction)->name,
                 name);
}

/* What charms add is left to the words over each fighter. */
static UnitPreview own_outcome(const Drafter *drafter, const Draft *draft, Preview *preview)
{
    const Ability *ability = order_ability(drafter->content, &draft->order);
    draft_forecast(drafter, draft, preview);
    preview_drop_riders(preview, draft->wizard, ability);
    return preview_at_aim(preview, ability->aim, draft->wizard, draft->order.target);
}

static void fade(Tags *tags)
{
    for (int i = 0; i < tags->count; i++)
        tags->items[i].pen = pen_of(THEME_FAINT);
}

static void add_spoiled(Tags *tags, const FightView *fight, const Draft *draft,
                        const Preview *preview)
{
    int spoiled = orders_spoiled(fight, draft->wizard, &draft->order, preview);
    if (spoiled)
        tags_add(tags, pen_bold(THEME_BAD), "spoils %s!", count_words(spoiled, "order").text);
}

/* After a row's label: the cost, the amount, the chance, and then whatever else fits. */
static void draw_outcome(const Column *column, int x, int y, const Draft *option, DraftStep step)
{
    const Content *content = column->frame->content;
    const Game *game = column->frame->game;
    const Style *style = style_of(content, option->order.style);
    FightView fight = game_fight(game, content);
    int hot = spell_hot_rounds(&fight, option->wizard, option->order.spell);
    if (hot) {
        draw_clipped(column->frame->surface, x + 1, y, column->area.x + column->area.width - x - 1,
                     pen_of(THEME_WARNING),
                     words_of("hot for %s", count_words(hot, "round").text).text);
        return;
    }
    Preview preview;
    UnitPreview on = own_outcome(column->drafter, option, &preview);
    bool hostile = aim_is_hostile(order_ability(content, &option->order)->aim);
    if (step == DRAFT_TARGET && hostile && preview_is_diverted(&preview, option->order.target)) {
        Words words = words_of("%s takes it", frame_creature(column->frame, preview.target)->name);
        draw_clipped(column->frame->surface, x, y, column->area.x + column->area.width - x,
                     pen_of(THEME_WARNING), words.text);
        return;
    }
    Tags amount = {0}, chance = {0}, rest = {.commas = true};
    tags_add_amount(&amount, &on);
    if (on.hits && tags_width(&amount) + 4 < AMOUNT_WIDTH)
        tags_add(&amount, pen_of(THEME_DIM), "dmg");
    if (step == DRAFT_STYLE && !hostile && !amount.count)
        tags_add(&amount, pen_of(THEME_TEXT), style->casts > 1 ? "%d%%×%d" : "%d%%", style->power,
                 style->casts);
    if (hostile && step != DRAFT_SPELL)
        tags_add_chance(&chance, &on);
    if (step == DRAFT_SPELL && order_ability(content, &option->order)->aim == AIM_ENEMIES)
        tags_add(&rest, pen_of(THEME_TEXT), "to all");
    if (step == DRAFT_SPELL)
        tags_add_poor_chance(&rest, &on);
    if (step == DRAFT_TARGET)
        add_spoiled(&rest, &fight, option, &preview);
    tags_add_effect(&rest, game, content, &on, TAGS_URGENT);
    if (step != DRAFT_TARGET)
        add_opening(&rest, column->drafter, option, step);
    if (step != DRAFT_TARGET)
        frame_add_forecast(&rest, column->frame, option->wizard, &option->order, &preview);
    tags_add_effect(&rest, game, content, &on, TAGS_CALM);
    if (!amount.count && !rest.count &&
        verbs_include(order_ability(content, &option->order)->verbs, VERB_HEAL))
        tags_add(&rest, pen_of(THEME_DIM), "nothing to heal");
    if (option->refusal) {
        fade(&amount);
        fade(&chance);
        fade(&rest);
    }

    Surface *surface = column->frame->surface;
    if (step != DRAFT_TARGET) {
        x += COST_WIDTH;
        draw_cost(column, x - 1, y, option);
    }
    if (amount.count || (chance.count && on.drinks))
        x = max_int(tags_draw(&amount, surface, x, y, 2 * AMOUNT_WIDTH) + 1, x + AMOUNT_WIDTH);
    if (chance.count) {
        tags_draw(&chance, surface, x + (on.chance < 100), y, CHANCE_WIDTH);
        x += CHANCE_WIDTH;
    }
    tags_draw(&rest, surface, x, y, column->area.x + column->area.width - x);
}

/* Spells are compared in the plain style. In a narrow column only their costs are shown. */
static void draw_spells(Column *column)
{
    const Menu *menu = draw_menu(column, DRAFT_SPELL);
    int right = column->area.x + column->area.width - (menu->count > column->area.height);
    for (int i = menu->top; menu_row_y(menu, i) >= 0; i++) {
        Draft option = column->options.items[i];
        option.order.style = PLAIN_STYLE;
        option = draft_aimed(column->drafter, option, column->panel->draft.order.target);
        if (column->area.width > SOURCES_WIDTH)
            draw_outcome(column, cost_column(column, menu), menu_row_y(menu, i), &option,
                         DRAFT_SPELL);
        else
            draw_cost(column, right, menu_row_y(menu, i), &option);
    }
}

static void draw_outcomes(Column *column, DraftStep step)
{
    const Menu *menu = draw_menu(column, step);
    for (int i = menu->top; menu_row_y(menu, i) >= 0; i++)
        draw_outcome(column, step == DRAFT_STYLE ? cost_column(column, menu) : after_labels(menu),
                     menu_row_y(menu, i), &column->options.items[i], step);
}

static void write_description(Buffer *out, const Panel *panel, const Drafter *drafter)
{
    const Content *content = drafter->content;
    FightView fight = game_fight(drafter->game, content);
    const Draft *draft = &panel->draft;
    const Ability *ability = order_ability(content, &draft->order);
    if (draft->source == FROM_FLEE) {
        flee_describe(out, &fight);
        buffer_add(out, " Choose it again to flee.");
    } else if (draft->source == FROM_GUARD) {
        describe_order(out, &fight, draft->wizard, &draft->order);
    } else if (draft->source == FROM_WELD && draft->refusal) {
        buffer_add(out, "Each spell leaves a token in the rack. Once it holds three, one wizard "
                        "may spend them on the Weld Spell of that set, for no mana.");
    } else if (panel->step == DRAFT_STYLE) {
        buffer_printf(out, "%s: ", style_of(content, draft->order.style)->name);
        describe_style(out, style_of(content, draft->order.style), aim_is_hostile(ability->aim));
    } else {
        if (draft->source == FROM_WELD && draft_outcome(drafter, draft).drinks)
            buffer_add(out, "Choose it again to weld anyway. ");
        if (draft->order.kind == ORDER_CAST && draft->order.style != PLAIN_STYLE)
            buffer_printf(out, "%s ", style_of(content, draft->order.style)->name);
        buffer_printf(out, "%s: ", ability->name);
        describe_order(out, &fight, draft->wizard, &draft->order);
    }
}

/* Ends the last row of a text that is too long with the key that shows the rest. */
static void point_to_more(const Frame *frame, Rect area, const char *text)
{
    Words key = words_of("… [%s] more", action_key(&frame->app->keys, ACTION_INSPECT).text);
    for (int row = 1; row < area.height; row++)
        text_wrap(text, area.width, &text);
    const char *rest;
    Words kept =
        words_of("%.*s", (int)text_wrap(text, area.width - text_width(key.text), &rest), text);
    int y = area.y + area.height - 1;
    draw_fill(frame->surface, (Rect){area.x, y, area.width, 1}, COLOR_DEFAULT);
    int x = draw_text(frame->surface, area.x, y, pen_of(THEME_TEXT), kept.text);
    draw_text(frame->surface, x, y, pen_of(THEME_KEY), key.text);
}

/* In the rows that the column's menu left free. */
static void draw_description(const Column *column)
{
    Buffer text = {0};
    write_description(&text, column->panel, column->drafter);
    Rect area = rect_inset(column->area, 1, 0);
    int rows = text_height(buffer_text(&text), area.width), used = column->options.count;
    used += used && used + rows < area.height;
    area.y += used;
    area.height -= used;
    Surface *surface = column->frame->surface;
    draw_wrapped(surface, area, pen_of(THEME_TEXT), buffer_text(&text));
    column->panel->has_more_to_tell = area.height > 0 && rows > area.height;
    if (column->panel->has_more_to_tell)
        point_to_more(column->frame, area, buffer_text(&text));
    buffer_free(&text);
}

/* While a spell is being picked, what it does matters more than the styles to come. */
static void draw_styles(Column *column)
{
    Column styles = *column;
    if (column->panel->step == DRAFT_SPELL) {
        Buffer text = {0};
        write_description(&text, column->panel, column->drafter);
        int rows = text_height(buffer_text(&text), column->area.width - 2);
        styles.area.height = max_int(column->area.height - rows, 1);
        buffer_free(&text);
    }
    draw_outcomes(&styles, DRAFT_STYLE);
    column->options.count = min_int(styles.options.count, styles.area.height);
}

static void draw_details(Column *column)
{
    const Panel *panel = column->panel;
    column->options.count = 0;
    if (panel->draft.order.kind == ORDER_CAST && panel->step != DRAFT_TARGET)
        draw_styles(column);
    else if (panel->draft.source < FROM_GUARD && !panel->draft.refusal)
        draw_outcomes(column, DRAFT_TARGET);
    draw_description(column);
}

static void list_order(Tags *tags, const Drafter *drafter, const Draft *draft, bool is_usual)
{
    const Content *content = drafter->content;
    const Ability *ability = order_ability(content, &draft->order);
    if (!ability) {
        tags_add(tags, pen_bold(THEME_BRIGHT), draft->source == FROM_FLEE ? "flee" : "guard");
        return;
    }
    /* The plain style gives up its place, since the line is often full. */
    if (is_usual)
        tags_add(tags, pen_of(THEME_TEXT), "usual:");
    if (draft->order.kind == ORDER_CAST && (!is_usual || draft->order.style != PLAIN_STYLE))
        tags_add(tags, pen_of(THEME_TEXT), "%s", style_of(content, draft->order.style)->name);
    tags_add(tags, pen_bold(element_color(ability->element)), "%s", ability->name);
    if (draft->instead_of)
        tags_add(tags, pen_of(THEME_WARNING), "(not %s)",
                 content_name(content, KIND_SPELL, draft->instead_of));
    FightView fight = game_fight(drafter->game, content);
    Preview preview;
    UnitPreview on = own_outcome(drafter, draft, &preview);
    /* The figures that follow are of whoever is really hit. */
    Order real = draft->order;
    if (ability->aim == AIM_ENEMY && preview.target != NO_UNIT)
        real.target = preview.target;
    bool is_covered =
        ability->aim == AIM_ENEMY && preview_is_diverted(&preview, draft->order.target);
    tags_add(tags, pen_of(is_covered ? THEME_WARNING : THEME_TEXT),
             "→ %s%s:", aim_words(&fight, draft->wizard, &real).text,
             is_covered ? " steps in" : "");
    if (real.target != draft->order.target)
        on = preview_at_aim(&preview, ability->aim, draft->wizard, real.target);
    int before_outcome = tags->count;
    add_spoiled(tags, &fight, draft, &preview);
    tags_add_amount(tags, &on);
    if (on.hits)
        tags_add(tags, pen_of(THEME_DIM), preview.scattered ? "shared out" : "damage");
    if (on.chance >= LIKELY_PERCENT && (on.chance < 100 || aim_is_hostile(ability->aim)))
        tags_add_chance(tags, &on);
    tags_add_poor_chance(tags, &on);
    if (draft->order.kind == ORDER_CAST && !coach_hides_rack(drafter->game, content)) {
        FOR_EACH (token, spell_of(content, draft->order.spell)->tokens)
            tags_add(tags, token_pen(*token), "+%s", token_text(*token));
    }
    tags_add_effect(tags, drafter->game, content, &on, TAGS_ALL);
    if (tags->count > before_outcome)
        return;
    if (verbs_include(ability->verbs, VERB_HEAL)) {
        tags_add(tags, pen_of(THEME_WARNING), "nothing to heal");
    } else {
        char *aim = tags->items[before_outcome - 1].text;
        aim[strcspn(aim, ":")] = '\0';
    }
}

/* Along the bottom of the panel: what the key for the defaults would do. */
static void draw_summary(const Panel *panel, const Drafter *drafter, const Frame *frame)
{
    Rect box = frame->layout.panel;
    Tags tags = {0};
    if (frame->notice && *frame->notice) {
        draw_clipped(frame->surface, box.x + 2, box.y + box.height - 1, box.width - 4,
                     (Pen){THEME_WARNING, ATTR_BOLD | ATTR_REVERSE},
                     words_of(" %s ", frame->notice).text);
        return;
    }
    if (panel->draft.refusal) {
        tags_add(&tags, pen_bold(THEME_BAD), "Not now: %s", panel->draft.refusal);
    } else {
        tags_add(&tags, pen_of(THEME_KEY), "[%s]",
                 action_key(&frame->app->keys, ACTION_DEFAULTS).text);
        list_order(&tags, drafter, &panel->draft, frame->is_usual);
    }
    int y = box.y + box.height - 1;
    int x = draw_glyph(frame->surface, box.x + 2, y, pen_of(THEME_TEXT), ' ');
    x = tags_draw(&tags, frame->surface, x, y, box.width - 6);
    draw_glyph(frame->surface, x, y, pen_of(THEME_TEXT), ' ');
}

static Rect open_column(const Frame *frame, int left, int right, const char *title)
{
    Rect box = frame->layout.panel;
    return inside_box(frame, (Rect){left, box.y, right - left + 1, box.height}, title);
}

/* There are three columns where they fit; elsewhere the two that matter most at this step. */
void panel_draw(Panel *panel, const Drafter *drafter, const Frame *frame, const Timeline *recap)
{
    static const char *const prompts[DRAFT_DONE] = {"choose", "which one?", "cast how?",
                                                    "at whom?"};
    Rect box = frame->layout.panel;
    int first = box.x + SOURCES_WIDTH - 1, last = frame->layout.rack.x - 2;
    int right = box.x + box.width - 1;
    if (box.width >= ROOMY_WIDTH)
        last = first + (right - first) * 2 / 5;
    Id welds[RACK_MOST];
    bool wide = last > first,
         has_spells = panel->draft.source < FROM_WELD || draft_welds(drafter, &panel->draft, welds);
    bool at_source = panel->step == DRAFT_SOURCE;
    char title[96];
    snprintf(title, sizeof title, "%s: %s", frame_creature(frame, panel->draft.wizard)->name,
             prompts[panel->step]);
    for (int step = 0; step < DRAFT_DONE; step++)
        panel->menus[step].area = (Rect){0};
    panel->has_more_to_tell = false;

    Column column = {panel, drafter, frame, .area = open_column(frame, box.x, first, title)};
    if (wide || at_source || !has_spells)
        draw_menu(&column, DRAFT_SOURCE);
    else
        draw_spells(&column);

    if (recap && !panel->browsing) {
        Rect area = open_column(frame, first, right, NULL);
        recap_draw(frame->surface, (Rect){area.x + 1, area.y, area.width + 1, area.height}, recap,
                   recap->duration, frame->game, frame->content);
    } else if (has_spells && !wide && at_source) {
        column.area = open_column(frame, first, right, NULL);
        draw_spells(&column);
        draw_description(&column);
    } else {
        if (has_spells && wide) {
            column.area = open_column(frame, first, last, NULL);
            draw_spells(&column);
        }
        column.area = open_column(frame, has_spells ? last : first, right, NULL);
        draw_details(&column);
    }
    draw_summary(panel, drafter, frame);
}
