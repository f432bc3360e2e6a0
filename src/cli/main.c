#include <stdio.h>

int main(void)
{
    return puts("spellweld " SPELLWELD_VERSION) < 0;
}
