#include "ui/play/play.h"

#include "base/text.h"
#include "ui/map/spoils.h"
#include "ui/play/play_menu.h"
#include "ui/play/sounds.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/draw.h"

/* A keyboard waits up to 660 ms before it first repeats, and a slow link spreads the rest out. */
enum { FIRST_REPEAT_MS = 700, REPEAT_MS = 250, SURELY_HELD_MS = 80 };
enum { TURNS_RECALLED = 60 };

static const ViewType *const view_types[PLAY_VIEWS] = {
    [PHASE_MAP] = &map_view_type,
    [PHASE_BATTLE] = &battle_view_type,
    [PHASE_CHOICE] = &choice_view_type,
    [PHASE_OVER] = &end_view_type,
};

static void free_views(Play *play)
{
    for (int i = 0; i < PLAY_VIEWS; i++) {
        if (play->views[i] && view_types[i]->release)
            view_types[i]->release(play->views[i]);
        free(play->views[i]);
    }
}

static void enter_view(Play *play)
{
    play->shown = play->game->phase;
    if (view_types[play->shown]->enter)
        view_types[play->shown]->enter(play->views[play->shown], play);
}

static void start_views(Play *play)
{
    free_views(play);
    for (int i = 0; i < PLAY_VIEWS; i++)
        play->views[i] = memory_new(view_types[i]->size);
    log_clear(&play->log);
    hints_clear(&play->hints);
    play->shown = play->game->phase;
}

void play_jump(Play *play)
{
    start_views(play);
    enter_view(play);
}

static void recall(void *context, const Game *game, const EventList *events)
{
    Play *play = context;
    log_age(&play->log);
    log_add_events(&play->log, game, play->content, events);
}

static void tell_if_practice(Play *play)
{
    Buffer notice = {0};
    if (!play->read_only && session_take_notice(play->session, &notice))
        play_say(play, THEME_WARNING, "%s", notice.bytes);
    buffer_free(&notice);
}

Play *play_new(App *app, Session *session, bool read_only)
{
    Play *play = memory_new(sizeof *play);
    *play = (Play){app, session, session->content, &session->game, .read_only = read_only};
    content_need(play->content, PART_RULES);
    start_views(play);
    if (play->game->tally.commands == 0 && session->events.count)
        play_turn(play);
    else if (session->store)
        session_recall(session, TURNS_RECALLED, recall, play);
    tell_if_practice(play);
    enter_view(play);
    return play;
}

void play_free(Play *play)
{
    if (!play)
        return;
    free_views(play);
    log_clear(&play->log);
    hints_clear(&play->hints);
    free(play);
}

void play_interrupt(Play *play)
{
    play->app->drop_input = true;
    if (play->key_gap <= SURELY_HELD_MS)
        play->deaf_until = play->key_at + REPEAT_MS;
}

/* Keys meant for walking must not make choices in a battle or a shop. */
static void guard_against_typing(Play *play)
{
    const Session *session = play->session;
    bool left_map = session->before.phase == PHASE_MAP && play->game->phase != PHASE_MAP;
    if (left_map || events_find(&session->events, EVENT_BATTLE_BEGAN) ||
        events_find(&session->events, EVENT_PARTY_HURT))
        play_interrupt(play);
    if (left_map && key_direction(&play->app->keys, (Input){.key = play->last_key}, NULL) >= 0)
        play->deaf_until = play->key_at + FIRST_REPEAT_MS;
}

void play_turn(Play *play)
{
    if (play->read_only && play->session->events.count)
        log_age(&play->log);
    play->hides_spoils = false;
    log_add_events(&play->log, play->game, play->content, &play->session->events);
    sounds_of_turn(play->app, play->content, &play->session->events);
    if (!play->read_only) {
        hints_offer(&play->hints, play->app, play->session);
        guard_against_typing(play);
    }
    for (int i = 0; i < PLAY_VIEWS; i++) {
        if (view_types[i]->turn)
            view_types[i]->turn(play->views[i], play);
    }
}

void play_say(Play *play, Rgb color, const char *format, ...)
{
    char text[DATA_MAX_LINE];
    FORMAT_INTO(text, format);
    text[0] = text_upper(text[0]);
    log_add(&play->log, color, text);
}

static void report_unsaved(App *app, const Error *error)
{
    Buffer text = {0};
    buffer_printf(&text,
                  "%s\n\nThat move was not made, and nothing before it is lost. Once this is put "
                  "right, play on.",
                  error->message);
    dialog_tell(app, "Could not save", text.bytes);
    buffer_free(&text);
    app->drop_input = true;
}

bool play_submit(Play *play, Command command)
{
    if (play->read_only || play->left || play->shown != play->game->phase)
        return false;
    Error error;
    SessionResult result = session_step(play->session, command, &error);
    if (result == SESSION_DONE) {
        play_turn(play);
        tell_if_practice(play);
        if (play->app->host && play->game->phase == PHASE_OVER)
            play->app->host->run_ended(play->app);
    } else if (result == SESSION_REFUSED) {
        play_say(play, THEME_WARNING, "%s.", error.message);
    } else if (result == SESSION_TRY_AGAIN) {
        report_unsaved(play->app, &error);
    } else if (result == SESSION_CLAIMED) {
        play_leave(play);
        app_fail(play->app, &error);
    }
    return result == SESSION_DONE;
}

void play_leave(Play *play)
{
    play->left = true;
}

bool play_is_busy(const Play *play)
{
    const ViewType *type = view_types[play->shown];
    return type->is_busy && type->is_busy(play->views[play->shown], play);
}

/* True when another view took over. */
static bool follow_phase(Play *play)
{
    if (play->shown == play->game->phase || play_is_busy(play))
        return false;
    enter_view(play);
    return true;
}

void play_update(Play *play)
{
    int changes = 0;
    do {
        if (view_types[play->shown]->update)
            view_types[play->shown]->update(play->views[play->shown], play);
    } while (changes++ < PLAY_VIEWS && follow_phase(play));
    if (!play_is_busy(play))
        hints_advance(&play->hints, play->app, play->session, &play->log);
}

void play_draw(Play *play, Surface *surface)
{
    play->hint_area = (Rect){0};
    view_types[play->shown]->draw(play->views[play->shown], play, surface);
    if (play->shown == PHASE_MAP || !play_is_busy(play))
        hints_draw(&play->hints, play->app, surface, play->hint_area);
}

static bool is_still_held(Play *play, Input input)
{
    Millis now = play->app->now;
    bool same = input.key == play->last_key && !input_is_mouse(input);
    bool held = same && now < play->deaf_until;
    play->deaf_until = held ? now + REPEAT_MS : 0;
    play->key_gap = same ? now - play->key_at : NEVER;
    play->key_at = now;
    play->last_key = input.key;
    return held;
}

bool play_input(Play *play, Input input)
{
    if (play->read_only)
        return play_menu_input(play, input);
    if (is_still_held(play, input) || hints_input(&play->hints, play->app, input))
        return true;
    follow_phase(play);
    bool puts_away = play->shown == PHASE_MAP && !play->hides_spoils && spoils_of(play->session);
    play->hides_spoils |= play->shown == PHASE_MAP;
    if (puts_away && app_key(play->app, input, ACTION_BACK))
        return true;
    if (play->shown == PHASE_MAP || play->shown == PHASE_CHOICE)
        log_age(&play->log);
    return view_types[play->shown]->input(play->views[play->shown], play, input) ||
           play_menu_input(play, input);
}
