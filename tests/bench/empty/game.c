/* The least that a game on our libraries can do: open a store, show a word, and at each key commit
 * one short row and move one letter. What is left of a target after this is all the game has. */
#include <curses.h>
#include <locale.h>
#include <sqlite3.h>
#include <unistd.h>

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

int main(void)
{
    pcre2_code_free(NULL); /* so that the library is loaded */
    sqlite3 *store;
    sqlite3_stmt *save;
    sqlite3_open("empty.db", &store);
    sqlite3_file_control(store, "main", SQLITE_FCNTL_PERSIST_WAL, &(int){1});
    sqlite3_exec(store,
                 "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;"
                 "CREATE TABLE IF NOT EXISTS turns (text); SELECT text FROM turns LIMIT 1",
                 NULL, NULL, NULL);
    if (sqlite3_prepare_v2(store, "INSERT INTO turns VALUES ('move e')", -1, &save, NULL))
        return 1;
    setlocale(LC_CTYPE, "");
    initscr();
    start_color();
    raw();
    noecho();
    typeahead(-1);
    endwin(); /* or ncurses flushes at every cursor move */
    mvaddstr(0, 0, "Ready");
    refresh();
    char key;
    for (int turn = 0; read(STDIN_FILENO, &key, 1) == 1 && key != '\003'; turn++) {
        if (sqlite3_step(save) != SQLITE_DONE || sqlite3_reset(save))
            return 1;
        mvaddstr(1, 0, turn % 2 ? "@." : ".@");
        refresh();
    }
    endwin();
    sqlite3_finalize(save);
    return sqlite3_close(store);
}
