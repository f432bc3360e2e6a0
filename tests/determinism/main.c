/* Prints the golden runs as this compiler and processor play them. */
#include "support/golden.h"

#include <stdio.h>

int main(void)
{
    Buffer out = {0};
    Content *content = content_load(NULL, PART_RULES, &out);
    if (content)
        golden_write(&out, content);
    fputs(buffer_text(&out), stdout);
    return !content;
}
