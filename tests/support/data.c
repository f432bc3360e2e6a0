#include "support/data.h"

#include "support/check.h"

static Buffer faults;

static Content *load(const char *mod_text)
{
    Mod mod = {0};
    Error error;
    buffer_truncate(&faults, 0);
    if (mod_text)
        assert_true(mod_add(&mod, "test.txt", mod_text, strlen(mod_text), &error));
    return content_load(&mod, PART_ALL, &faults);
}

Content *content_with(const char *mod_text)
{
    Content *content = load(mod_text);
    assert_string_equal(buffer_text(&faults), "");
    return content;
}

Content *builtin_content(void)
{
    static Content *content;
    if (!content)
        content = content_with(NULL);
    return content;
}

const char *faults_in(const char *mod_text)
{
    content_free(load(mod_text));
    return buffer_text(&faults);
}

Id id_of(const Content *content, Kind kind, const char *name)
{
    Id id = content_find(content, kind, name);
    if (!id)
        fail_msg("there is no %s '%s'", kind_name(kind), name);
    return id;
}
