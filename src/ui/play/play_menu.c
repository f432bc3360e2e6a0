#include "ui/play/play_menu.h"

#include "ui/party/codex.h"
#include "ui/party/party.h"
#include "ui/screens/help.h"
#include "ui/screens/settings_screen.h"
#include "ui/widgets/dialog.h"

enum { NO_KEY = ACTION_COUNT };

static void resume(Play *play)
{
    (void)play;
}

static void show_messages(Play *play)
{
    log_open(&play->log, play->app);
}

static void show_codex(Play *play)
{
    codex_open(play->app, play->content);
}

static void show_help(Play *play)
{
    HelpPage page = play->shown == PHASE_MAP      ? HELP_MAP
                    : play->shown == PHASE_BATTLE ? HELP_BATTLE
                                                  : HELP_GUIDE;
    help_open_at(play->app, play->read_only ? HELP_VIEWER : page);
}

static void show_settings(Play *play)
{
    settings_open(play->app);
}

static void quit(Play *play)
{
    app_quit(play->app);
}

static const struct {
    const char *label, *unsaved_label;
    int action;
    void (*run)(Play *play);
} entries[] = {
    {"Play on", NULL, NO_KEY, resume},
    {"Party", NULL, ACTION_PARTY, party_open},
    {"Messages", NULL, ACTION_MESSAGES, show_messages},
    {"Codex", NULL, ACTION_CODEX, show_codex},
    {"Help", NULL, ACTION_HELP, show_help},
    {"Settings", NULL, NO_KEY, show_settings},
    {"Title screen", "Leave", NO_KEY, play_leave},
    {"Save and quit", "Quit", ACTION_SAVE_QUIT, quit},
};

static void run_entry(App *app, void *play, int entry)
{
    (void)app;
    entries[entry].run(play);
}

static void open_menu(Play *play)
{
    Buffer text = {0};
    buffer_printf(&text, "Seed %s\n%s", play->game->setup.seed.text,
                  store_is_lasting(play->session->store) ? "Every step is saved."
                                                         : "Nothing here is saved.");
    Menu *menu = dialog_ask(play->app, "Spellweld", text.bytes, run_entry, play);
    buffer_free(&text);
    for (int i = 0; i < COUNT_OF(entries); i++) {
        bool unsaved = !store_is_lasting(play->session->store) && entries[i].unsaved_label;
        MenuRow *row =
            menu_add(menu, i, "%s", unsaved ? entries[i].unsaved_label : entries[i].label);
        if (entries[i].action != NO_KEY)
            menu_note(row, "%s", action_key(&play->app->keys, entries[i].action).text);
    }
}

bool play_menu_input(Play *play, Input input)
{
    for (int i = 0; i < COUNT_OF(entries); i++) {
        int action = entries[i].action;
        if (action != NO_KEY && app_key(play->app, input, action) &&
            (!play->read_only || action_info(action)->places & IN_VIEWER)) {
            entries[i].run(play);
            return true;
        }
    }
    bool wants_menu = !play->read_only && app_key(play->app, input, ACTION_BACK);
    if (wants_menu)
        open_menu(play);
    return wants_menu;
}
