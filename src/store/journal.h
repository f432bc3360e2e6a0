/* journal.h - what a Session keeps to itself. Nothing outside store/ includes it. */
#ifndef STORE_JOURNAL_H
#define STORE_JOURNAL_H

#include "record/recorder.h"
#include "store/rows.h"

struct Journal {
    Claim claim;
    int turn;
    RulesStamp rules; /* of that turn */
    bool forgetful, owns_content, is_piped;
    Practice stored, told; /* as the store and the player last heard */
    char day[DAILY_SIZE];  /* the daily that it is, or empty */
    Recorder recorder;
    Buffer *transcript;
    Buffer text;   /* of the last turn */
    Claim skipped; /* on the run whose rank this one takes over */
};

/* With its recording's file open. NULL on failure. */
Session *session_new(const SessionOptions *options, Error *error);

/* Brings `practice` and the secrecy of the seed up to date. */
void session_review(Session *session);

#endif
