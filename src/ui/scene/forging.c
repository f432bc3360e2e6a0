#include "ui/scene/forging.h"

#include "content/kinds/effect.h"
#include "ui/party/sheet.h"
#include "ui/widgets/company.h"
#include "view/anvil.h"
#include "view/words.h"

/* Each spell is cast at the anvil, and then the hammer falls. */
enum { CAST_GAP_MS = 620, PARENTS = 2, ANVIL = PARTY_SIZE };
enum { MOST_HEIGHT = 50, CARD_WIDTH = 78, CARD_ROWS = 8 };

Forging forging_of_turn(const Play *play)
{
    const Session *session = play->session;
    const Event *forged = events_find(&session->events, EVENT_SPELL_FORGED);
    if (!forged || session->command.kind != COMMAND_FORGE || !unit_is_wizard(forged->target))
        return (Forging){0};
    Forging forging = {forged->subject,
                       {session->command.spell, session->command.second},
                       .keeper = forged->target,
                       .scene = session->before.choice.scene,
                       .began = play->app->now};
    for (int i = 0; i < PARENTS; i++)
        forging.casters[i] = max_int(party_who_knows(&session->before.party, play->content,
                                                     forging.keeper, forging.parents[i]),
                                     0);
    return forging;
}

static Show cast_of(const Forging *forging, const Content *content, int parent, int elapsed)
{
    Id effect = spell_of(content, forging->parents[parent])->ability.effect;
    DemoKind kind = effect_of(content, effect)->demo;
    int caster = forging->casters[parent];
    return (Show){effect, caster,
                  .targets = {1U << (kind == DEMO_FOE || kind == DEMO_FOES ? ANVIL : caster)},
                  .time_ms = elapsed - parent * CAST_GAP_MS};
}

static void draw_parents(const Forging *forging, const Content *content, Surface *surface, int y,
                         int elapsed)
{
    int middle = surface->width / 2;
    draw_right(surface, middle - 1, y,
               pen_bold(block_color(content, KIND_SPELL, forging->parents[0])),
               content_name(content, KIND_SPELL, forging->parents[0]));
    if (elapsed < CAST_GAP_MS)
        return;
    draw_glyph(surface, middle, y, pen_of(THEME_DIM), '+');
    draw_text(surface, middle + 2, y,
              pen_bold(block_color(content, KIND_SPELL, forging->parents[1])),
              content_name(content, KIND_SPELL, forging->parents[1]));
}

static void draw_card(const Forging *forging, const Play *play, Surface *surface, Rect area)
{
    const Party *party = &play->game->party;
    const char *keeper = member_creature(party, play->content, forging->keeper)->name;
    Pager page = {0};
    page_forged(SHEET(&page, play->content), party, forging->keeper, forging->spell);
    area = rect_centered(area, CARD_WIDTH, area.height);
    area.height = min_int(area.height, pager_rows(&page, area.width - 3) + 2);
    pager_draw(&page, surface,
               pager_box(surface, area, words_of("%s has a new spell", keeper).text));
    pager_free(&page);
}

void forging_draw(const Forging *forging, Play *play, Surface *surface)
{
    const Content *content = play->content;
    int elapsed = app_elapsed(play->app, forging->began);
    Rect all = rect_centered(surface_rect(surface), surface->width, MOST_HEIGHT);
    Rect picture = {all.x, all.y, all.width, all.height - CARD_ROWS - 1};
    Rect below = {all.x, all.y + picture.height, all.width, CARD_ROWS};
    const Show shows[] = {
        cast_of(forging, content, 0, elapsed),
        cast_of(forging, content, 1, elapsed),
        {content_find(content, KIND_EFFECT, "forging"), forging->keeper, .targets = {1U << ANVIL},
         .time_ms = elapsed - PARENTS * CAST_GAP_MS},
    };
    Company company = company_of_scene(content, scene_of(content, forging->scene));
    company_join(&company, play->game, content);
    company.apron = CARD_ROWS + 1;
    company.shows = shows;
    company.show_count = COUNT_OF(shows);
    company_draw(play->app, content, picture, &company);
    if (shows[PARENTS].time_ms < show_impact(content, &shows[PARENTS], 0))
        draw_parents(forging, content, surface, below.y + CARD_ROWS / 2 - 1, elapsed);
    else
        draw_card(forging, play, surface, below);
    if (!play->read_only)
        draw_key(surface, rect_centered(all, CARD_WIDTH, 1).x, below.y + below.height,
                 &play->app->keys, ACTION_CONFIRM, "go on");
    app_animate(play->app);
}
