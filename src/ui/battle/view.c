/* view.c - the battle view: takes the wizards' orders, and plays each round out. */
#include "bot/finish.h"
#include "ui/battle/inspect.h"
#include "ui/battle/panel.h"
#include "ui/battle/recap.h"
#include "ui/party/codex.h"
#include "ui/play/sounds.h"
#include "ui/widgets/seed_tag.h"
#include "view/coach.h"
#include "view/defaults.h"
#include "view/facts.h"
#include "view/words.h"

#include <string.h>

enum { AUTOMATIC_SPEED = 2, MOST_BUTTONS = 8 };

typedef struct {
    Rect area;
    Action action;
} Button;

typedef struct {
    Panel panel;
    bool drafting;                            /* the panel holds a draft for the state as it is */
    Coaching coaching;                        /* how that draft began */
    Words answers;                            /* to the worst threat in that state */
    Words notice;                             /* until the next key */
    bool attentive;                           /* an order of this round was chosen by hand */
    Forecaster *forecaster;                   /* for the wizard who is being asked */
    char foreseen[sizeof(Unit) * UNIT_COUNT]; /* the units that these were made for */
    Preview previews[UNIT_COUNT];
    HiddenBlow hidden[UNIT_COUNT];
    DraftMemory memory;
    DraftMemory last_round; /* the memory as this round began */

    Timeline timeline;
    bool waiting; /* the timeline has yet to begin */
    bool playing;
    Millis began;
    int sounded; /* the moment up to which the timeline has been heard */
    bool automatic;

    Layout layout; /* as last drawn */
    Button buttons[MOST_BUTTONS];
    int button_count;
} BattleView;

static Drafter drafter_of(const BattleView *view, const Play *play)
{
    return (Drafter){play->game, play->content, &view->memory,
                     view->drafting ? view->forecaster : NULL};
}

static int next_wizard(const Play *play)
{
    FightView fight = game_fight(play->game, play->content);
    return play->game->phase == PHASE_BATTLE ? battle_next_wizard(&fight) : NO_UNIT;
}

static int timeline_time(const BattleView *view, const Play *play)
{
    if (view->waiting)
        return app_elapsed(play->app, play->app->now);
    int elapsed = min_int(app_elapsed(play->app, view->began), view->timeline.duration);
    return elapsed * (view->automatic ? AUTOMATIC_SPEED : 1);
}

static bool is_busy(const void *state, const Play *play)
{
    const BattleView *view = state;
    return view->playing && timeline_time(view, play) < view->timeline.duration;
}

static Words answers_in(const Play *play)
{
    Facts facts = facts_brief(play->game, play->content);
    Words answers = {""};
    facts_of_threats(&facts);
    FOR_EACH (fact, facts) {
        if (fact->label && !*answers.text)
            answers = words_of("%s", fact->label);
    }
    facts_free(&facts);
    return answers;
}

static void begin_draft(BattleView *view, const Play *play, int wizard)
{
    Drafter drafter = drafter_of(view, play);
    FightView fight = game_fight(play->game, play->content);
    forecaster_close(view->forecaster);
    drafter.forecaster = view->forecaster = forecaster_open(&fight, wizard);
    view->coaching = coach_wizard(&drafter, wizard);
    view->answers = answers_in(play);
    panel_begin(&view->panel, view->coaching.draft);
}

/* False when there is nobody to give an order to. */
static bool keep_drafting(BattleView *view, const Play *play)
{
    int wizard = next_wizard(play);
    if (wizard != NO_UNIT && !view->drafting)
        begin_draft(view, play, wizard);
    view->drafting = wizard != NO_UNIT;
    return view->drafting;
}

static void take_turn(void *state, Play *play)
{
    BattleView *view = state;
    const Session *session = play->session;
    view->drafting = false;
    memset(view->foreseen, 0, sizeof view->foreseen);
    if (!timeline_wanted(&session->events))
        return;
    timeline_open(&view->timeline, session);
    view->playing = true;
    view->attentive = false;
    view->sounded = 0;
    view->waiting = play->shown != PHASE_BATTLE;
    view->began = play->app->now;
    if (events_find(&session->events, EVENT_BATTLE_BEGAN)) {
        view->automatic = false;
        /* The spells that a lesson called for would make poor habits. */
        Id last_pack = session->before.battle.pack;
        if (last_pack && pack_is_bout(pack_of(play->content, last_pack)))
            view->memory = (DraftMemory){0};
        draft_forget_battle(&view->memory);
    }
    view->last_round = view->memory;
}

static void enter(void *state, Play *play)
{
    BattleView *view = state;
    view->waiting = false;
    view->began = play->app->now;
}

static bool give(BattleView *view, Play *play, Draft draft)
{
    if (draft.refusal)
        return false;
    draft_remember(&view->memory, play->content, &draft);
    return play_submit(play, draft_command(&draft));
}

/* An order that the player has not looked at never gives up the last answer to a threat. */
static bool give_unread(BattleView *view, Play *play, Draft draft)
{
    Drafter drafter = drafter_of(view, play);
    Words question = view->attentive ? (Words){""} : draft_question(&drafter, &draft);
    if (*question.text)
        view->notice = words_of("%s If you mean to, use the menu.", question.text);
    return !*question.text && give(view, play, draft);
}

static bool round_goes_on(const Play *play, int round)
{
    return next_wizard(play) != NO_UNIT && play->game->battle.round == round;
}

static void repeat_round(BattleView *view, Play *play)
{
    DraftMemory memory = view->last_round;
    Drafter drafter = {play->game, play->content, .memory = &memory};
    int round = play->game->battle.round;
    while (round_goes_on(play, round) &&
           give_unread(view, play, draft_repeat(&drafter, next_wizard(play))))
        continue;
}

/* Each round is judged afresh, so that bad luck hands the fight back. */
static void play_round_automatically(BattleView *view, Play *play)
{
    int round = play->game->battle.round;
    FightView fight = game_fight(play->game, play->content);
    Buffer why_not = {0};
    if (round_goes_on(play, round))
        view->automatic = fight_is_as_good_as_won(&fight, &why_not);
    view->notice = words_of("%s", buffer_text(&why_not));
    buffer_free(&why_not);
    while (view->automatic && round_goes_on(play, round))
        view->automatic = play_submit(play, bot_choose(FINISHER, play->game, play->content));
}

static void update(void *state, Play *play)
{
    BattleView *view = state;
    if (view->playing) {
        Range moments = {view->sounded, timeline_time(view, play)};
        sounds_of_timeline(play->app, play->content, &view->timeline, moments);
        view->sounded = moments.high + 1;
    }
    view->playing = is_busy(view, play);
    if (view->automatic && !view->playing)
        play_round_automatically(view, play);
    if (view->playing || (view->automatic && play->game->phase == PHASE_BATTLE))
        app_wake_at(play->app,
                    play->app->now + FX_FRAME_MS - (play->app->now - view->began) % FX_FRAME_MS);
}

static bool undo(BattleView *view, Play *play)
{
    int wizard = battle_last_ordered(&play->game->battle);
    if (wizard == NO_UNIT)
        return false;
    Order order = play->game->battle.units[wizard].order;
    if (play_submit(play, (Command){.kind = COMMAND_UNDO}) && next_wizard(play) == wizard) {
        Drafter drafter = drafter_of(view, play);
        begin_draft(view, play, wizard);
        view->panel.draft = draft_of_order(&drafter, wizard, order);
        view->drafting = true;
    }
    return true;
}

static bool follow(BattleView *view, Play *play, PanelResult result)
{
    view->attentive |= result == PANEL_DONE || result == PANEL_USED;
    if (result == PANEL_DONE)
        give(view, play, view->panel.draft);
    return result == PANEL_BACK ? undo(view, play) : result != PANEL_IGNORED;
}

static void inspect_draft(const BattleView *view, Play *play)
{
    const Draft *draft = &view->panel.draft;
    DraftStep step = view->panel.step;
    int unit = draft->order.target >= FIRST_ENEMY ? draft->order.target : FIRST_ENEMY;
    if (step == DRAFT_TARGET)
        unit = draft->order.target;
    bool asks_of_order = step == DRAFT_SPELL || step == DRAFT_STYLE || view->panel.has_more_to_tell;
    inspect_open(play, draft, asks_of_order ? NO_UNIT : unit);
}

/* A click aims or chooses, and a right click inspects. */
static bool take_click(BattleView *view, Play *play, Input input)
{
    Drafter drafter = drafter_of(view, play);
    const Layout *layout = &view->layout;
    bool inspects = input.key == INPUT_RIGHT_CLICK;
    int unit = layout_unit_at(layout, input.pos);
    Draft option;
    DraftStep step;
    if (unit != NO_UNIT) {
        if (inspects || input.pos.y == layout->status_y ||
            !follow(view, play, panel_aim(&view->panel, &drafter, unit)))
            inspect_open(play, &view->panel.draft, unit);
    } else if (input.pos.y == layout->rack.y && input.pos.x >= layout->rack.x) {
        codex_open_welds(play->app, play->content);
    } else if (inspects && panel_option_at(&view->panel, &drafter, &play->app->keys, input.pos,
                                           &option, &step)) {
        inspect_open(play, &option, step == DRAFT_TARGET ? option.order.target : NO_UNIT);
    } else {
        return follow(view, play, panel_input(&view->panel, &drafter, play->app, input));
    }
    return true;
}

static bool take_order_input(BattleView *view, Play *play, Input input)
{
    const App *app = play->app;
    Drafter drafter = drafter_of(view, play);
    if (input.key == INPUT_CLICK || input.key == INPUT_RIGHT_CLICK)
        return take_click(view, play, input);
    if (app_key(app, input, ACTION_DEFAULTS))
        give_unread(view, play, view->panel.draft);
    else if (app_key(app, input, ACTION_REPEAT))
        repeat_round(view, play);
    else if (app_key(app, input, ACTION_AUTO))
        view->automatic = true;
    else if (app_key(app, input, ACTION_INSPECT))
        inspect_draft(view, play);
    else if (app_key(app, input, ACTION_UNDO))
        undo(view, play);
    else
        return follow(view, play, panel_input(&view->panel, &drafter, app, input));
    return true;
}

/* Any key ends an animation. Those that people press to hurry things do no more than that, and
 * the rest go on to do what they always do. */
static bool only_skips(const App *app, Input input)
{
    return app_key(app, input, ACTION_CONFIRM) || app_key(app, input, ACTION_BACK) ||
           input_is_mouse(input);
}

/* A Space that was meant to skip must not open a menu because the animation got there first. */
static bool is_a_late_skip(const BattleView *view, const Play *play, Input input)
{
    enum { LATE_MS = 700 };
    return input.key == ' ' && !view->panel.browsing &&
           app_elapsed(play->app, view->began) - LATE_MS < view->timeline.duration;
}

static bool take_input(void *state, Play *play, Input input)
{
    BattleView *view = state;
    bool was_busy = is_busy(view, play), was_automatic = view->automatic;
    view->playing = view->automatic = false;
    view->notice = (Words){""};
    if (was_automatic || (was_busy && only_skips(play->app, input)) ||
        is_a_late_skip(view, play, input))
        return true;
    if (!keep_drafting(view, play))
        return false;
    for (int i = 0; i < view->button_count && input.key == INPUT_CLICK; i++) {
        if (rect_holds(view->buttons[i].area, input.pos))
            return play_input(play,
                              (Input){.key = play->app->keys.bound[view->buttons[i].action][0]});
    }
    return take_order_input(view, play, input);
}

static void add_button(BattleView *view, Rect area, Action action)
{
    view->buttons[view->button_count++] = (Button){area, action};
}

static const char *back_label(const BattleView *view, const Battle *battle)
{
    if (view->panel.step != DRAFT_SOURCE)
        return "back";
    return battle_last_ordered(battle) == NO_UNIT ? "menu" : "undo";
}

/* A long seed takes the place of the last keys. */
static void draw_footer(BattleView *view, const Frame *frame)
{
    Rect area = frame->layout.footer, panel = frame->layout.panel;
    const Keys *keys = &frame->app->keys;
    const struct {
        Action action;
        const char *label;
    } hints[] = {
        {ACTION_REPEAT, "repeat"},
        {ACTION_AUTO, "finish"},
        {ACTION_INSPECT, "inspect"},
        {ACTION_BACK, back_label(view, &frame->game->battle)},
        {ACTION_HELP, "help"},
        {ACTION_RIGHT, "aim"},
        {ACTION_FLEE, frame->battle.cornered ? NULL : "flee"},
    };
    int x = area.x + 1, right = seed_tag_draw(frame->surface, area, frame->game);
    for (int i = 0; i < COUNT_OF(hints) && hints[i].label; i++) {
        int width = text_width(action_key(keys, hints[i].action).text) + text_width("[] ") +
                    text_width(hints[i].label);
        if (x + width > right)
            break;
        draw_key(frame->surface, x, area.y, keys, hints[i].action, hints[i].label);
        add_button(view, (Rect){x, area.y, width, 1}, hints[i].action);
        x += width + (area.width > APP_MIN_WIDTH ? 2 : 1);
    }
    add_button(view, (Rect){panel.x, panel.y + panel.height - 1, panel.width, 1}, ACTION_DEFAULTS);
}

/* Gives the draft in the frame's copy of the battle, and asks what every order would do. */
static void foresee(BattleView *view, Frame *frame)
{
    const Draft *draft = frame->draft;
    bool is_given = draft && !draft->refusal && draft->order.kind != ORDER_NONE;
    if (is_given)
        battle_give_order(&frame->battle, draft->wizard, draft->order);
    FightView fight = frame_fight(frame);
    const void *units = frame->battle.units;
    if (memcmp(view->foreseen, units, sizeof view->foreseen) != 0) {
        memcpy(view->foreseen, units, sizeof view->foreseen);
        memset(view->previews, 0, sizeof view->previews);
        if (is_given)
            forecaster_foresee(view->forecaster, &draft->order, view->previews);
        else
            round_foresee(&fight, view->previews);
        for (int unit = 0; unit < UNIT_COUNT; unit++)
            hidden_blow_find(&fight, unit, &view->previews[unit], &view->hidden[unit]);
    }
    frame->hidden = view->hidden;
    memcpy(frame->previews, view->previews, sizeof view->previews);
}

/* With no menus, the round has the whole panel. */
static void draw_round(const BattleView *view, const Frame *frame)
{
    Rect box = frame->layout.panel;
    box.height += frame->layout.recap.height;
    int time = frame->timeline ? frame->time : view->timeline.duration;
    Rect inside = draw_box(frame->surface, box, frame->timeline ? NULL : "Last round");
    if (frame->timeline) {
        recap_draw_narration(frame->surface, inside, frame->timeline, time, frame->game,
                             frame->content);
        inside.y++;
        inside.height--;
    }
    recap_draw(frame->surface, inside, &view->timeline, time, frame->game, frame->content);
}

static void draw_orders(BattleView *view, Play *play, const Frame *frame)
{
    Drafter drafter = drafter_of(view, play);
    Rect below = frame->layout.recap;
    bool in_panel = timeline_has_action(&view->timeline) && !below.height;
    if (below.height) {
        Rect box = {below.x, below.y - 1, below.width, below.height + 1};
        recap_draw_with_notes(frame->surface, draw_box(frame->surface, box, NULL), &view->timeline,
                              frame->game, frame->content);
    }
    panel_draw(&view->panel, &drafter, frame, in_panel ? &view->timeline : NULL);
}

static bool is_usual(const BattleView *view)
{
    const Order *now = &view->panel.draft.order, *first = &view->coaching.draft.order;
    return !*view->coaching.tip && !view->panel.browsing && !view->panel.draft.instead_of &&
           now->kind == ORDER_CAST && now->spell == first->spell && now->style == first->style;
}

static void draw(void *state, Play *play, Surface *surface)
{
    BattleView *view = state;
    Frame frame = {play->app, surface, play->content, play->game, .battle = play->game->battle};
    if (is_busy(view, play)) {
        frame.timeline = &view->timeline;
        frame.time = timeline_time(view, play);
        timeline_battle_at(frame.timeline, frame.time, &frame.battle);
    } else {
        bool watches = view->automatic || (play->read_only && view->timeline.count);
        bool chooses = !watches && keep_drafting(view, play);
        frame.draft = chooses ? &view->panel.draft : NULL;
        frame.tip = chooses ? view->coaching.tip : NULL;
        frame.is_usual = chooses && is_usual(view);
        frame.answers = chooses ? view->answers.text : NULL;
        frame.notice = view->notice.text;
        foresee(view, &frame);
    }
    const Battle *now = &play->game->battle;
    frame.layout = layout_battle(
        play->content, frame.timeline ? &view->timeline.start : now, now, play->app,
        !frame.draft && (frame.timeline ? timeline_has_action(frame.timeline) : view->automatic));
    view->layout = frame.layout;
    view->button_count = 0;
    play->hint_area = frame.layout.stage;
    play->hint_area.y += captions_sky_rows(&frame);

    header_draw(&frame);
    scene_draw(&frame);
    if (!frame.timeline)
        captions_draw(&frame);
    plates_draw(&frame);
    Rect footer = frame.layout.footer;
    if (frame.draft)
        draw_orders(view, play, &frame);
    else
        draw_round(view, &frame);
    if (frame.draft && !play->read_only)
        draw_footer(view, &frame);
    else
        seed_tag_draw(surface, footer, play->game);
    if (!frame.draft && !play->read_only)
        draw_text(surface, footer.x + 1, footer.y, pen_of(THEME_DIM),
                  view->automatic ? "Fighting for you: any key takes over" : "[Space] skips");
    rack_draw(&frame);
    if (frame.timeline)
        flourishes_draw(&frame);
}

static void release(void *state)
{
    BattleView *view = state;
    forecaster_close(view->forecaster);
    panel_free(&view->panel);
    timeline_free(&view->timeline);
}

const ViewType battle_view_type = {sizeof(BattleView), take_turn, enter, update, is_busy, draw,
                                   take_input,         release};
