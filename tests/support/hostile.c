#include "support/hostile.h"

#include "bot/bot.h"
#include "record/feed.h"
#include "record/morgue.h"
#include "record/observation.h"
#include "record/state.h"
#include "record/verify.h"
#include "store/script.h"
#include "ui/screens/playback.h"

#include <unistd.h>

enum { SCRIPT_STEPS = 300, BOT_STEPS = 12, DATA_STEPS = 60, PIPE_BYTES = 4096 };

Content *hostile_content(void)
{
    static Content *content;
    Buffer faults = {0};
    if (!content)
        content = content_load(NULL, PART_RULES, &faults);
    return content;
}

static void observe(const Game *game, const Content *content, const EventList *events)
{
    Buffer list = {0}, out = {0};
    observe_events(&list, game, content, events);
    observation_write(&out, game, content, &list, NULL);
    summary_write(&out, &(Summary){game, content, RULES_VERSION, true});
    buffer_free(&list);
    buffer_free(&out);
}

static void play_on(Game *game, const Content *content, int steps)
{
    EventList events = {0};
    for (int i = 0; i < steps && game->phase != PHASE_OVER; i++) {
        events.count = 0;
        /* The skilled player is slow under the sanitizers, so it has only a few turns. */
        Bot bot = {game->tally.commands % 50 == 0 ? BOT_SKILLED : BOT_RANDOM, 0};
        game_step(game, content, bot_choose(bot, game, content), &events);
    }
    events_free(&events);
}

/* A legal script may run for seconds, so the run is made as long as a run can be. */
static void cut_short(void *game, const Session *session)
{
    if (session->game.tally.commands == SCRIPT_STEPS)
        ((Game *)game)->tally.commands = FIELD_LARGEST;
}

static bool run_line(Session **session, Header *header, Line *line)
{
    Error error;
    Setup setup = {0};
    if (!*session && header_has_line(line))
        return header_read_line(header, line, &error);
    if (!*session && header_apply(header, hostile_content(), &setup, &error))
        *session =
            session_begin(hostile_content(), &setup, &(SessionOptions){.forgetful = true}, &error);
    return *session && script_run_line(&(Script){*session, cut_short, .context = &(*session)->game},
                                       line, &error);
}

bool hostile_script(const char *bytes, size_t length)
{
    int ends[2];
    if (pipe(ends) != 0 || write(ends[1], bytes, length < PIPE_BYTES ? length : PIPE_BYTES) < 0)
        abort();
    close(ends[1]);
    Feed feed = {.name = "script", .fd = ends[0]};
    Line line = {.file = feed.name};
    Header header = {0};
    Session *session = NULL;
    Error error;
    int refused = 0;
    for (Span raw; feed_line(&feed, &raw, &error) == FEED_LINE;) {
        if (line_take(&line, raw, &error) && line.text[0])
            refused += !run_line(&session, &header, &line);
    }
    if (session)
        observe(&session->game, session->content, &session->events);
    session_end(session, NULL);
    feed_close(&feed);
    return !refused;
}

static void verify(Recording *recording)
{
    Error error;
    Verifier *verifier = verifier_new(recording, &(Setup){0}, &error);
    for (bool ok = verifier; ok && recording_has_next(recording);)
        ok = verifier_next(verifier, &error);
    verifier_free(verifier);
}

static void draw_frames(App *app, Playback *playback)
{
    for (int frame = 0; frame == 0 || (frame < 4 && play_is_busy(playback->play)); frame++) {
        app->now += 450;
        playback_update(playback);
        surface_clear(&app->surface);
        playback_draw(playback, &app->surface);
    }
}

static bool watch_and_take_over(Recording *recording)
{
    App *app = app_new(hostile_content());
    Playback *playback = memory_new(sizeof *playback);
    Session *shown = &playback->session;
    Error error;
    bool ok = playback_start(playback, app, recording, max_int(0, recording->count - 4), &error);
    while (ok) {
        draw_frames(app, playback);
        if (!recording_has_next(recording)) {
            observe(&shown->game, shown->content, &shown->events);
            break;
        }
        ok = playback_step(playback, &error);
    }
    Buffer morgue = {0};
    if (ok && morgue_write(&morgue, recording, &shown->game, &error))
        play_on(&shown->game, shown->content, BOT_STEPS);
    buffer_free(&morgue);
    playback_free(playback);
    free(playback);
    app_free(app);
    return ok;
}

static Recording *open_copy(const char *bytes, size_t length)
{
    Buffer text = {0};
    Error error;
    buffer_add_bytes(&text, bytes, length);
    return recording_open(&text, (RecordingSource){"recording", .content = hostile_content()},
                          &error);
}

bool hostile_recording(const char *bytes, size_t length)
{
    Recording *recording = open_copy(bytes, length);
    if (!recording)
        return false;
    verify(recording);
    recording_free(recording);
    recording = open_copy(bytes, length);
    Error error;
    if (recording_read_all(recording, &error))
        return watch_and_take_over(recording);
    recording_free(recording);
    return false;
}

/* Whatever a legal mod leads to must also survive being saved. */
static void check_that_it_saves(const Game *game, const Content *content)
{
    Buffer text = {0}, changes = {0};
    turn_write(&text, &(Turn){.after = game, .events = &(EventList){0}, .new_rules = true},
               content);
    TurnReader *reader = turn_reader_new(content, "");
    Error error;
    if (!turn_read(reader, &(Span){text.bytes, text.length}, &error) ||
        game_restore(&reader->state, content))
        abort();
    state_write_changes(&changes, &reader->state, game, content);
    if (changes.length)
        abort();
    turn_reader_free(reader);
    buffer_free(&text);
}

bool hostile_data(const char *bytes, size_t length)
{
    Mod mod = {0};
    Buffer faults = {0};
    Error error;
    mod_add(&mod, "mod.txt", bytes, length, &error);
    Content *content = content_load(&mod, PART_ALL, &faults);
    buffer_free(&faults);
    if (!content)
        return false;
    Game *game = memory_new(sizeof *game);
    FOR_EACH_ID (start, content, KIND_START) {
        Setup setup = {seed_from_number(length), .start = start};
        setup_complete(&setup);
        game_begin(game, content, &setup, NULL);
        play_on(game, content, BOT_STEPS);
        int packs = content->tables[KIND_PACK].count;
        if (game->phase == PHASE_MAP)
            game_stage_battle(game, content, 1 + (int)((length + 7 * start) % packs), NULL);
        play_on(game, content, DATA_STEPS / start);
        if (length % 4 == 0)
            observe(game, content, &(EventList){0});
        check_that_it_saves(game, content);
    }
    free(game);
    content_free(content);
    return true;
}
