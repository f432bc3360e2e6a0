/* accounts.h - on an open server, a public key is an account. The file `accounts` has a line for
 * each: NAME TYPE KEY [TIME]. */
#ifndef CLI_HOSTED_ACCOUNTS_H
#define CLI_HOSTED_ACCOUNTS_H

#include "cli/hosted/hosted.h"

typedef struct {
    Buffer key;                     /* "TYPE KEY"; empty for a visitor who showed none */
    char name[HOSTED_NAME_MAX + 1]; /* empty until the key has one */
} Account;

/* Reads the key that sshd let in, from the file that SSH_USER_AUTH names. */
void account_read_key(Account *account);

/* Finds the key's name. Fails for a key that the admin has barred. */
bool account_find(Account *account, Error *error);

/* Gives the key a name. STATUS_USAGE means that another name may do. */
bool account_claim(Account *account, const char *name, int most_an_hour, Error *error);

/* Asks for a name on the terminal until one is had, or the visitor gives none. */
bool account_ask(Account *account, int most_an_hour, Error *error);

#endif
