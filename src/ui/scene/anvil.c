#include "ui/scene/anvil.h"

#include "content/kinds/forge.h"
#include "game/anvil.h"
#include "ui/battle/token.h"
#include "ui/party/sheet.h"
#include "ui/widgets/company.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/scroll.h"
#include "ui/widgets/seed_tag.h"
#include "view/anvil.h"

enum { MOST_WIDTH = 100, MOST_HEIGHT = 50, DETAIL_ROWS = 8, WORD_ROWS = 2 };
enum { NOT_YET = PARTY_SIZE };

static int spell_count(const Play *play, int wizard)
{
    return anvil_spells(&play->game->party, play->content, wizard, (Id[WIZARD_MAX_SPELLS]){0});
}

/* 0 past the end of a wizard's spells. */
static Id spell_at(const Play *play, SpellPlace place)
{
    Id spells[WIZARD_MAX_SPELLS];
    int count = anvil_spells(&play->game->party, play->content, place.wizard, spells);
    return place.row < count ? spells[place.row] : 0;
}

static const Creature *wizard_at(const Play *play, int wizard)
{
    return member_creature(&play->game->party, play->content, wizard);
}

static const char *refusal_for(const AnvilView *view, const Play *play, int keeper,
                               SpellPlace second)
{
    return forging_refusal(&play->game->party, play->content, keeper, spell_at(play, view->first),
                           spell_at(play, second));
}

/* The owner of the first spell, unless only the other could keep the result. */
static int likely_keeper(const AnvilView *view, const Play *play, SpellPlace second)
{
    return refusal_for(view, play, view->first.wizard, second) ? second.wizard : view->first.wizard;
}

/* What the chosen spell and this one would make; 0 when they cannot be forged. */
static Id forged_with(const AnvilView *view, const Play *play, SpellPlace second)
{
    if (!view->has_first || refusal_for(view, play, likely_keeper(view, play, second), second))
        return 0;
    return spell_forge(play->content, spell_at(play, view->first), spell_at(play, second));
}

static Command forging_for(const AnvilView *view, const Play *play, int keeper)
{
    return (Command){COMMAND_FORGE, .wizard = keeper, .spell = spell_at(play, view->first),
                     .second = spell_at(play, view->cursor)};
}

static Party party_after(const AnvilView *view, const Play *play, int keeper)
{
    Party after;
    const Command forge = forging_for(view, play, keeper);
    anvil_try(play->game, play->content, &forge, &after);
    return after;
}

static bool is_same_place(SpellPlace one, SpellPlace other)
{
    return one.wizard == other.wizard && one.row == other.row;
}

static void draw_spell(const AnvilView *view, Play *play, Surface *surface, Rect line,
                       SpellPlace place)
{
    Id id = spell_at(play, place), forged = forged_with(view, play, place);
    const Spell *spell = spell_of(play->content, id);
    bool is_first = view->has_first && is_same_place(place, view->first);
    bool is_barred = view->has_first && !is_first && !forged;
    if (is_same_place(place, view->cursor) && !play->read_only) {
        draw_fill(surface, line, THEME_SELECTION);
        draw_glyph(surface, line.x, line.y, pen_bold(THEME_KEY), U'▸');
        play->app->cursor = (Pos){line.x, line.y};
    }
    const char *interplay = forged ? forged_interplay(play->content, forged) : NULL;
    bool glows = id == anvil_glowing(play->game, play->content, place.wizard);
    if (glows)
        draw_glyph(surface, line.x + 1, line.y, pen_bold(THEME_GOLD), U'◆');
    Words note = is_first    ? words_of("first")
                 : interplay ? words_of("✦%s", interplay)
                 : glows     ? words_of("glows %d", spell->cost)
                             : words_of("%d", spell->cost);
    if (!is_first && text_width(spell->ability.name) + text_width(note.text) + 4 > line.width)
        note = interplay ? words_of("✦") : words_of("%d", spell->cost);
    int end = draw_right(surface, line.x + line.width - 1, line.y,
                         is_first || (glows && !interplay) ? pen_bold(THEME_GOLD)
                         : interplay                       ? pen_bold(THEME_WELD)
                                     : pen_of(is_barred ? THEME_FAINT : THEME_MANA),
                         note.text);
    Pen pen = {is_barred ? THEME_FAINT : block_color(play->content, KIND_SPELL, id),
               is_first ? ATTR_REVERSE : 0};
    draw_clipped(surface, line.x + 2, line.y, end - line.x - 3, pen, spell->ability.name);
}

static void draw_column(AnvilView *view, Play *play, Surface *surface, Rect box, int wizard)
{
    Rect list = rect_inset(draw_box(surface, box, wizard_at(play, wizard)->name), -1, 0);
    int count = spell_count(play, wizard), *top = &view->tops[wizard];
    if (view->cursor.wizard == wizard)
        *top = clamp_int(*top, view->cursor.row - list.height + 1, view->cursor.row);
    *top = clamp_int(*top, 0, max_int(0, count - list.height));
    view->columns[wizard] = list;
    for (int row = *top; row < min_int(count, *top + list.height); row++)
        draw_spell(view, play, surface, (Rect){list.x, list.y + row - *top, list.width, 1},
                   (SpellPlace){wizard, row});
    scroll_draw(surface, list, *top, count);
}

/* Returns the title for them. */
static Words write_details(AnvilView *view, const Play *play)
{
    const Content *content = play->content;
    const Page *page = SHEET(&view->details, content);
    Id under = spell_at(play, view->cursor), forged = forged_with(view, play, view->cursor);
    const char *first = content_name(content, KIND_SPELL, spell_at(play, view->first));
    int keeper = likely_keeper(view, play, view->cursor);
    pager_clear(&view->details);
    if (forged) {
        Party after = party_after(view, play, keeper);
        page_forged(page, &after, keeper, forged);
        const char *turned =
            forged_interplay(content, spell_forge(content, under, spell_at(play, view->first)));
        if (turned)
            pager_add(&view->details, pen_of(THEME_HINT), "The other way round: ✦%s.\n", turned);
        return words_of("%s, then %s", first, content_name(content, KIND_SPELL, under));
    }
    if (view->has_first && !is_same_place(view->cursor, view->first))
        pager_add(&view->details, pen_of(THEME_WARNING), "Not this one: %s.\n",
                  refusal_for(view, play, keeper, view->cursor));
    else if (under && under == anvil_glowing(play->game, content, view->cursor.wizard))
        pager_add(&view->details, pen_of(THEME_GOLD), "%s\n", glow_words(content).text);
    const Page own = page_for(page, &play->game->party, view->cursor.wizard);
    if (under)
        page_spell(&own, under);
    return view->has_first ? words_of("%s, then which?", first) : words_of("Which comes first?");
}

static void draw_tokens(const AnvilView *view, const Play *play, Surface *surface, Rect box)
{
    Id forged = forged_with(view, play, view->cursor);
    const Spell *spell = spell_of(play->content, forged ? forged : spell_at(play, view->cursor));
    int x = box.x + box.width - 2 - spell->tokens.count * TOKEN_WIDTH;
    FOR_EACH (token, spell->tokens)
        x = draw_text(surface, x, box.y, token_pen(*token), token_text(*token));
}

static void draw_keys(const AnvilView *view, const Play *play, Surface *surface, Rect line)
{
    const Keys *keys = &play->app->keys;
    if (play->read_only)
        return;
    bool is_pair = forged_with(view, play, view->cursor);
    int x =
        draw_key(surface, line.x + 1, line.y, keys, ACTION_CONFIRM, is_pair ? "forge" : "choose");
    if (is_pair)
        x = draw_key(surface, x, line.y, keys, ACTION_SWAP, "the other way round");
    if (pager_rows(&view->details, line.width - 3) > view->details.height)
        x = draw_key(surface, x, line.y, keys, ACTION_PAGE_DOWN, "read on");
    draw_key(surface, x, line.y, keys, ACTION_BACK, view->has_first ? "put it back" : "not yet");
}

/* The spells and the result come first; the picture has what rows are left, if they are enough. */
void anvil_draw(AnvilView *view, Play *play, Surface *surface)
{
    const Scene *scene = scene_of(play->content, play->game->choice.scene);
    Company company = company_of_scene(play->content, scene);
    Rect all = rect_centered(surface_rect(surface), MOST_WIDTH, MOST_HEIGHT);
    int spare = all.height - WORD_ROWS - DETAIL_ROWS - 4, rows = 1; /* less frames and keys */
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++)
        rows = max_int(rows, min_int(spell_count(play, wizard), spare));
    spare -= rows;
    int picture = spare < company_rows(play->app, play->content, &company) ? 0 : spare;
    int details = DETAIL_ROWS + spare - picture;

    company_join(&company, play->game, play->content);
    if (picture)
        company_draw(play->app, play->content, (Rect){0, all.y, surface->width, picture}, &company);
    Pager words = {0};
    pager_add(&words, pen_bold(THEME_TITLE), "%s.", scene->name);
    FOR_EACH (said, scene->says)
        pager_add(&words, pen_of(THEME_BRIGHT), " %s", *said);
    pager_draw(&words, surface, (Rect){all.x + 1, all.y + picture, all.width - 1, WORD_ROWS});
    pager_free(&words);
    int y = all.y + picture + WORD_ROWS;
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++) {
        int left = (all.width - 1) * wizard / PARTY_SIZE;
        int right = (all.width - 1) * (wizard + 1) / PARTY_SIZE;
        draw_column(view, play, surface, (Rect){all.x + left, y, right - left + 1, rows + 2},
                    wizard);
    }
    Rect box = {all.x, y + rows + 1, all.width, details + 2};
    Rect page = pager_box(surface, box, write_details(view, play).text);
    pager_draw(&view->details, surface, page);
    draw_tokens(view, play, surface, box);
    play->hint_area = (Rect){box.x, box.y + box.height / 2, box.width, box.height / 2};
    Rect footer = {all.x, box.y + box.height, all.width, 1};
    seed_tag_draw(surface, footer, play->game);
    draw_keys(view, play, surface, footer);
}

static void forge_for(App *app, void *context, int keeper)
{
    const AnvilView *view = context;
    (void)app;
    if (keeper == NOT_YET)
        return;
    log_age(&view->play->log);
    play_submit(view->play, forging_for(view, view->play, keeper));
}

static void ask_to_forge(AnvilView *view, Play *play, Id forged)
{
    const Content *content = play->content;
    Words warning = words_of("%s and %s are used up, for good.",
                             content_name(content, KIND_SPELL, spell_at(play, view->first)),
                             content_name(content, KIND_SPELL, spell_at(play, view->cursor)));
    view->play = play;
    Menu *menu = dialog_ask(play->app, content_name(content, KIND_SPELL, forged), warning.text,
                            forge_for, view);
    for (int keeper = 0; keeper < PARTY_SIZE; keeper++) {
        if (refusal_for(view, play, keeper, view->cursor))
            continue;
        Party after = party_after(view, play, keeper);
        MenuRow *row = menu_add(menu, keeper, "Forge it for %s", wizard_at(play, keeper)->name);
        row->color = wizard_at(play, keeper)->color;
        menu_note(row, "%s", damage_words(&after, content, keeper, forged).text);
    }
    menu_add(menu, NOT_YET, "Not yet");
    menu_select(menu, likely_keeper(view, play, view->cursor));
}

static void choose(AnvilView *view, Play *play)
{
    Id forged = forged_with(view, play, view->cursor);
    if (forged) {
        ask_to_forge(view, play, forged);
    } else if (!view->has_first || is_same_place(view->first, view->cursor)) {
        view->has_first = !view->has_first && spell_at(play, view->cursor);
        view->first = view->cursor;
    }
}

/* A click points at a spell, and a second click chooses it. */
static void click(AnvilView *view, Play *play, Pos at)
{
    for (int wizard = 0; wizard < PARTY_SIZE; wizard++) {
        SpellPlace place = {wizard, view->tops[wizard] + at.y - view->columns[wizard].y};
        if (!rect_holds(view->columns[wizard], at) || !spell_at(play, place))
            continue;
        if (is_same_place(place, view->cursor))
            choose(view, play);
        view->cursor = place;
    }
}

static bool move_cursor(SpellPlace *cursor, const Play *play, Input input)
{
    const App *app = play->app;
    int across = key_across(&app->keys, input);
    int down = (app_key(app, input, ACTION_DOWN) || input.key == INPUT_WHEEL_DOWN) -
               (app_key(app, input, ACTION_UP) || input.key == INPUT_WHEEL_UP);
    cursor->wizard = (cursor->wizard + across + PARTY_SIZE) % PARTY_SIZE;
    int count = max_int(1, spell_count(play, cursor->wizard));
    cursor->row = (min_int(cursor->row, count - 1) + down + count) % count;
    return across || down;
}

bool anvil_input(AnvilView *view, Play *play, Input input)
{
    const App *app = play->app;
    if (app_key(app, input, ACTION_PAGE_DOWN) || app_key(app, input, ACTION_PAGE_UP))
        return pager_input(&view->details, app, input);
    view->details.top = 0;
    if (app_key(app, input, ACTION_CONFIRM)) {
        choose(view, play);
    } else if (input.key == INPUT_CLICK) {
        click(view, play, input.pos);
    } else if (view->has_first && app_key(app, input, ACTION_SWAP)) {
        SpellPlace second = view->first;
        view->first = view->cursor;
        view->cursor = second;
    } else if (view->has_first && app_key(app, input, ACTION_BACK)) {
        view->has_first = false;
    } else {
        return move_cursor(&view->cursor, play, input);
    }
    return true;
}

void anvil_clear(AnvilView *view)
{
    pager_free(&view->details);
    *view = (AnvilView){0};
}
