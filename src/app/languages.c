#include "app/languages.h"

#include <SDL.h>
#include <string.h>

#include "app/library.h"

static void add_language(void *context, const char *name) {
    Languages *languages = context;
    const Line id = path_stem(name);
    for (int i = 0; i < languages->count; i++)
        if (same_name(languages->ids[i].text, id.text)) return;
    if (path_has_extension(name, ".json") && languages->count < MOST_LANGUAGES)
        languages->ids[languages->count++] = id;
}

Languages languages_list(void) {
    Languages languages = {{{"en"}}, 1};
    platform_list(path_of("%s/languages", library_assets().text).text, add_language, &languages);
    if (*library_home().text)
        platform_list(path_of("%slanguages", library_home().text).text, add_language, &languages);
    return languages;
}

Line languages_format_list(const Languages *languages) {
    Line list = {};
    for (int i = 0; i < languages->count; i++) line_list(&list, languages->ids[i].text);
    return list;
}

static Line normalize_id(const char *id) {
    Line normalized = normalize_name(id);
    for (char *hyphen; (hyphen = strchr(normalized.text, '-'));) *hyphen = '_';
    return normalized;
}

int languages_find(const Languages *languages, const char *id) {
    for (int i = 0; i < languages->count; i++)
        if (strcmp(normalize_id(languages->ids[i].text).text, normalize_id(id).text) == 0) return i;
    return -1;
}

// `locales` is a list such as "pt_BR.UTF-8:fr". Each is tried with its territory and then without. -1 if
// none matches.
static int find_locales(const Languages *languages, const char *locales) {
    for (; *locales; locales += strspn(locales, ":")) {
        int index = languages_find(languages, line_of("%.*s", (int)strcspn(locales, ".@:"), locales).text);
        if (index < 0)
            index = languages_find(languages, line_of("%.*s", (int)strcspn(locales, "_-.@:"), locales).text);
        if (index >= 0) return index;
        locales += strcspn(locales, ":");
    }
    return -1;
}

static const char *get_variable(const char *name) {
    const char *value = SDL_getenv(name);
    return value ? value : "";
}

// The order is gettext's. SDL's own list puts LANG first and ignores LC_ALL and LC_MESSAGES, so it serves
// only where none of the variables is set.
int languages_find_preferred(const Languages *languages) {
    static const char *const VARIABLES[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    if (strcmp(get_variable("LC_ALL"), "C") == 0 || strcmp(get_variable("LC_ALL"), "POSIX") == 0) return 0;
    int index = find_locales(languages, get_variable("LANGUAGE"));
    if (index >= 0) return index;
    for (int i = 0; i < COUNT(VARIABLES); i++)
        if (*get_variable(VARIABLES[i]))
            return greater_int(0, find_locales(languages, get_variable(VARIABLES[i])));
    SDL_Locale *locales = SDL_GetPreferredLocales();
    for (const SDL_Locale *locale = locales; locale && locale->language && index < 0; locale++)
        index = find_locales(languages,
                             line_of("%s_%s", locale->language, locale->country ? locale->country : "").text);
    SDL_free(locales);
    return greater_int(0, index);
}

// Whether the two would take the same arguments from printf: the same conversions, to the letter, in order.
static bool same_conversions(const char *a, const char *b) {
    for (;;) {
        a = strchr(a, '%');
        b = strchr(b, '%');
        if (!a || !b) return !a && !b;
        const size_t length = 2 + strspn(a + 1, "+-#0123456789.*lz");
        if (strncmp(a, b, length) != 0) return false;
        if (!a[length - 1]) return true;
        a += length;
        b += length;
    }
}

static json_t *read_phrases(json_t *document, const char *path, Error *error) {
    Reader reader;
    const Node root = reader_begin(&reader, document);
    read_int(root, "format", 1, 1);
    read_object(root, "phrases");
    json_t *phrases = read_raw(root, "phrases"), *phrase = NULL;
    const char *english = NULL;
    json_object_foreach (phrases, english, phrase) {
        if (!json_is_string(phrase) || !same_conversions(english, json_string_value(phrase)))
            read_refuse(root, "phrases", "\"%s\": expected text with the same %% marks, in the same order",
                        english);
    }
    return reader_end(&reader, path, error) ? (phrases ? json_incref(phrases) : json_object()) : NULL;
}

// The id picks among the files that are there, and is never itself a path.
bool languages_load(const char *id, json_t **phrases, Error *error) {
    const Languages languages = languages_list();
    const int found = languages_find(&languages, id);
    *phrases = NULL;
    if (found <= 0) return found == 0 || fail(error, "there is no language file for '%s'", id);
    Path path = path_of("%slanguages/%s.json", library_home().text, languages.ids[found].text);
    if (!*library_home().text || !file_exists(path.text))
        path = path_of("%s/languages/%s.json", library_assets().text, languages.ids[found].text);
    json_t *document = file_read_json(path.text, 4, error);
    *phrases = document ? read_phrases(document, path.text, error) : NULL;
    json_decref(document);
    return *phrases;
}
