#include "record/header.h"

#include "base/hash.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

static const char *const key_words[HEADER_KEYS] = {"seed", "start", "difficulty", "party"};

/* A colon or an equals sign may follow the key, as in a file of settings. */
static HeaderKey key_of(const Line *line)
{
    size_t length = strcspn(line->text, " \t:=");
    HeaderKey key = 0;
    while (key < HEADER_KEYS && !(length == strlen(key_words[key]) &&
                                  strncasecmp(line->text, key_words[key], length) == 0))
        key++;
    return key;
}

bool header_has_line(const Line *line)
{
    return key_of(line) < HEADER_KEYS;
}

bool header_read_line(Header *header, Line *line, Error *error)
{
    HeaderKey key = key_of(line);
    char *value = line->text + strlen(key_words[key]);
    value += strspn(value, " \t");
    if (!header->is_recorded && (*value == '=' || *value == ':'))
        value += 1 + strspn(value + 1, " \t");
    if (header->values[key].line)
        return FAIL(error, STATUS_USAGE, "line %d gave the %s already; keep one of the two",
                    header->values[key].line, key_words[key]);
    if (!*value || strlen(value) >= sizeof header->values[key].text)
        return FAIL(error, STATUS_USAGE, "the %s is %s; write one after the word", key_words[key],
                    *value ? "too long" : "missing");
    header->file = line->file;
    header->values[key].line = line->number;
    memcpy(header->values[key].text, value, strlen(value) + 1);
    return true;
}

static bool apply_seed(char *text, bool is_exact, Seed *seed, Error *error)
{
    char *quoted = text_unquote(text);
    if (quoted) {
        char *kept = text;
        for (; *quoted; quoted += 1 + (quoted[0] == '"' && quoted[1] == '"'))
            *kept++ = *quoted;
        *kept = '\0';
    }
    Seed given;
    if (!(quoted || is_exact ? seed_parse : seed_read)(&given, text, error))
        return false;
    if (seed->text[0] && strcmp(seed->text, given.text) != 0)
        return FAIL(error, STATUS_USAGE, "the seed here is %s but --seed is %s; drop one of them",
                    given.text, seed->text);
    *seed = given;
    return true;
}

static bool apply_ids(HeaderKey key, char *words, const Content *content, Kind kind, Id *ids,
                      Error *error)
{
    int count = key == HEADER_PARTY ? PARTY_SIZE : 1;
    for (int i = 0; i < count && *words; i++) {
        Id given;
        if (!word_to_id(word_cut(&words), content, kind, &given, error))
            return false;
        if (ids[i] && ids[i] != given)
            return FAIL(error, STATUS_USAGE, "this says %s where --%s says %s; drop one of them",
                        content_id(content, kind, given), key_words[key],
                        content_id(content, kind, ids[i]));
        ids[i] = given;
    }
    return words_end(words, error);
}

bool header_apply(const Header *header, const Content *content, Setup *setup, Error *error)
{
    const Kind kinds[HEADER_KEYS] = {KIND_NONE, KIND_START, KIND_DIFFICULTY, KIND_WIZARD};
    Id *const ids[HEADER_KEYS] = {NULL, &setup->start, &setup->difficulty, setup->party};
    for (HeaderKey key = 0; key < HEADER_KEYS; key++) {
        if (!header->values[key].line)
            continue;
        char text[sizeof header->values[key].text];
        memcpy(text, header->values[key].text, sizeof text);
        if (key == HEADER_SEED ? !apply_seed(text, header->is_recorded, &setup->seed, error)
                               : !apply_ids(key, text, content, kinds[key], ids[key], error))
            return FAIL(error, STATUS_USAGE, "%s:%d: %s", header->file, header->values[key].line,
                        error->message);
    }
    return true;
}

void player_name_set(char name[PLAYER_NAME_SIZE], const char *text)
{
    snprintf(name, PLAYER_NAME_SIZE, "%s", text ? text : "");
    text_make_safe(name);
}

static bool read_format(const char *text, Error *error)
{
    size_t length = strlen(RECORDING_MARK " ");
    int format;
    if (strncmp(text, RECORDING_MARK " ", length) != 0 || !word_to_int(text + length, &format) ||
        format < 1)
        return FAIL(error, STATUS_USAGE,
                    "a recording starts with '" RECORDING_MARK " %d'; to play this as a script, "
                    "delete the lines that start with =",
                    RECORDING_FORMAT);
    return format <= RECORDING_FORMAT ||
           FAIL(error, STATUS_USAGE, "a newer release made this recording; upgrade Spellweld");
}

/* Takes the `= |` lines that follow a mod file's name. */
static bool read_mod_file(Header *header, const char *name, Line *line, Span *text, Error *error)
{
    Buffer file = {0};
    Span raw;
    for (Span rest = *text; span_cut_line(&rest, &raw); *text = rest, line->number++) {
        if (raw.length && strncmp(raw.start, "= |", 3) != 0)
            break;
        if (!raw.length)
            continue;
        buffer_add_bytes(&file, raw.start + 3, raw.length - 3);
        buffer_add_char(&file, '\n');
    }
    bool ok =
        mod_add(&header->mod, name, buffer_text(&file), file.length - (file.length > 0), error);
    buffer_free(&file);
    return ok;
}

/* Sets *done at the line that is turn 0's. */
static bool read_recorded_line(Header *header, Line *line, Span *text, bool *done, Error *error)
{
    if (header_has_line(line))
        return header_read_line(header, line, error);
    char *words = line->text + 1;
    const char *name = line->text[0] == '=' ? word_cut(&words) : "";
    const char *value = *name ? text_unquote(words) : NULL;
    if (value && strcmp(name, "mod") == 0)
        return read_mod_file(header, value, line, text, error);
    if (strcmp(name, "next-mod") == 0)
        return mod_next_layer(&header->mod, error);
    if (value && strcmp(name, "name") == 0)
        player_name_set(header->name, value);
    else
        *done = true;
    return true;
}

bool header_read(Header *header, Line *line, Span *text, Error *error)
{
    bool marked = false, done = false;
    header->is_recorded = true;
    Span raw;
    for (Span rest = *text; span_cut_line(&rest, &raw); *text = rest) {
        bool ok = line_take(line, raw, error);
        if (ok && line->text[0]) {
            ok = marked ? read_recorded_line(header, line, &rest, &done, error)
                        : read_format(line->text, error);
            marked = true;
        }
        if (!ok) {
            line_blame(line, error);
            return false;
        }
        if (done) {
            line->number--;
            break;
        }
    }
    header->file = line->file;
    return true;
}

static void write_mod(Buffer *out, const Mod *mod)
{
    for (const Source *source = mod->sources; source && source < mod->sources + mod->count;
         source++) {
        if (source > mod->sources && source->layer != source[-1].layer)
            buffer_add(out, "= next-mod\n");
        buffer_printf(out, "= mod \"%s\"\n", source->name);
        Span rest = {source->text, source->length};
        while (rest.length && rest.start[rest.length - 1] == '\n')
            rest.length--;
        for (Span raw; span_cut_line(&rest, &raw);) {
            buffer_add(out, "= |");
            buffer_add_bytes(out, raw.start, raw.length);
            buffer_add_char(out, '\n');
        }
    }
}

uint64_t mod_hash(const Mod *mod)
{
    Buffer text = {0};
    write_mod(&text, mod);
    uint64_t hash = text.length ? hash_bytes(HASH_START, text.bytes, text.length) : 0;
    buffer_free(&text);
    return hash;
}

Content *header_content(Header *header, Content *usual, Error *error)
{
    if (mod_hash(&header->mod) == mod_hash(&usual->mod)) {
        mod_free(&header->mod);
        return usual;
    }
    Buffer faults = {0};
    Content *content = content_load(&header->mod, usual->parts, &faults);
    const char *first = buffer_text(&faults);
    if (!content)
        error_set(error, STATUS_USAGE, "%s: the mod kept in this run has a fault at %.*s",
                  header->file, (int)strcspn(first, "\n"), first);
    buffer_free(&faults);
    return content;
}

static void write_seed(Buffer *out, const char *seed)
{
    Seed typed;
    Error error;
    if (!strpbrk(seed, "#\"") && !strchr("=:", *seed) && seed_read(&typed, seed, &error) &&
        strcmp(typed.text, seed) == 0) {
        buffer_add(out, seed);
        return;
    }
    buffer_add_char(out, '"');
    for (; *seed; seed++) {
        if (*seed == '"')
            buffer_add_char(out, '"');
        buffer_add_char(out, *seed);
    }
    buffer_add_char(out, '"');
}

void party_write_ids(Buffer *out, const Setup *setup, const Content *content)
{
    for (int i = 0; i < PARTY_SIZE; i++)
        buffer_printf(out, "%s%s", i ? " " : "", content_id(content, KIND_WIZARD, setup->party[i]));
}

void header_write_setup(Buffer *out, const Setup *setup, const Content *content)
{
    buffer_add(out, "seed ");
    write_seed(out, setup->seed.text);
    buffer_printf(out, "\nstart %s\ndifficulty %s\nparty ",
                  content_id(content, KIND_START, setup->start),
                  content_id(content, KIND_DIFFICULTY, setup->difficulty));
    party_write_ids(out, setup, content);
    buffer_add_char(out, '\n');
}

void header_write(Buffer *out, const Setup *setup, const Content *content, const char *name)
{
    buffer_printf(out, RECORDING_MARK " %d\n", RECORDING_FORMAT);
    header_write_setup(out, setup, content);
    if (*name)
        buffer_printf(out, "= name \"%s\"\n", name);
    write_mod(out, &content->mod);
}
