#include "app/options.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

#include "app/languages.h"
#include "app/library.h"
#include "store/replay.h"

const char USAGE[] =
    "Windage: aim against the wind.\n\n"
    "  windage                  the title screen\n"
    "  windage play MODE [--stage S] [--seed N] [--vs AI|human|nobody]\n"
    "  windage practice MODE [--stage S] [--seed N] [--wind SPEED@DEGREES]\n"
    "  windage demo [MODE] [--stage S] [--seed N]\n"
    "  windage replay FILE\n"
    "      with any of these: --size WxH  --quality low|medium|high  --uncapped  --lang ID  --no-hud\n"
    "      --screenshot FILE.png --at SECONDS   saves that moment and exits; needs no display\n\n"
    "These need no display or sound, and print one JSON object a line:\n\n"
    "  windage sim MODE --seats AI[,AI...] [--stage S] [--seed N] [--matches N] [--record FILE]\n"
    "  windage aim --speed V --target X,Y,Z [--drag K] [--wind X,Y,Z] [--target-velocity X,Y,Z]\n"
    "              [--gravity G] [--arc low|high]\n"
    "  windage stages           lists the stages\n"
    "  windage records          lists your bests\n"
    "  windage check FILE       validates a stage\n"
    "  windage verify FILE      simulates a replay again\n"
    "  windage train MODE [--seed N] [--rounds N] [--out FILE]   trains the mode's learned player\n\n"
    "S is a stage's id or file. AI is rookie, club, pro, champion, perfect, or one that the mode adds.\n"
    "Wind from 0 degrees is a head wind, and from 90 it is from the right.\n";

typedef enum {
    STAGE,
    SEED,
    VS,
    WIND,
    SIZE,
    QUALITY,
    UNCAPPED,
    LANG,
    NO_HUD,
    SCREENSHOT,
    AT,
    SEATS,
    MATCHES,
    RECORD,
    SPEED,
    TARGET,
    DRAG,
    TARGET_VELOCITY,
    GRAVITY_OPTION,
    ARC,
    OUT,
    ROUNDS,
    HELP,
    VERSION,
    OPTION_COUNT
} Option;

enum {
    FOR_TITLE = 1 << VERB_TITLE,
    FOR_PLAY = 1 << VERB_PLAY,
    FOR_PRACTICE = 1 << VERB_PRACTICE,
    FOR_SIM = 1 << VERB_SIM,
    FOR_AIM = 1 << VERB_AIM,
    FOR_TRAIN = 1 << VERB_TRAIN,
    FOR_STAGED = FOR_PLAY | FOR_PRACTICE | 1 << VERB_DEMO,
    FOR_WINDOW = FOR_STAGED | FOR_TITLE | 1 << VERB_REPLAY,
};

static const struct {
    const char *name;
    int verbs;
    bool is_flag;
} OPTIONS[OPTION_COUNT] = {
    [STAGE] = {.name = "stage", .verbs = FOR_STAGED | FOR_SIM},
    [SEED] = {.name = "seed", .verbs = FOR_STAGED | FOR_SIM | FOR_TITLE | FOR_TRAIN},
    [VS] = {.name = "vs", .verbs = FOR_PLAY},
    [WIND] = {.name = "wind", .verbs = FOR_PRACTICE | FOR_AIM},
    [SIZE] = {.name = "size", .verbs = FOR_WINDOW},
    [QUALITY] = {.name = "quality", .verbs = FOR_WINDOW},
    [UNCAPPED] = {.name = "uncapped", .verbs = FOR_WINDOW, .is_flag = true},
    [LANG] = {.name = "lang", .verbs = FOR_WINDOW},
    [NO_HUD] = {.name = "no-hud", .verbs = FOR_WINDOW, .is_flag = true},
    [SCREENSHOT] = {.name = "screenshot", .verbs = FOR_WINDOW},
    [AT] = {.name = "at", .verbs = FOR_WINDOW},
    [SEATS] = {.name = "seats", .verbs = FOR_SIM},
    [MATCHES] = {.name = "matches", .verbs = FOR_SIM},
    [RECORD] = {.name = "record", .verbs = FOR_SIM},
    [SPEED] = {.name = "speed", .verbs = FOR_AIM},
    [TARGET] = {.name = "target", .verbs = FOR_AIM},
    [DRAG] = {.name = "drag", .verbs = FOR_AIM},
    [TARGET_VELOCITY] = {.name = "target-velocity", .verbs = FOR_AIM},
    [GRAVITY_OPTION] = {.name = "gravity", .verbs = FOR_AIM},
    [ARC] = {.name = "arc", .verbs = FOR_AIM},
    [OUT] = {.name = "out", .verbs = FOR_TRAIN},
    [ROUNDS] = {.name = "rounds", .verbs = FOR_TRAIN},
    [HELP] = {.name = "help", .is_flag = true},
    [VERSION] = {.name = "version", .is_flag = true},
};

typedef enum { TAKES_NOTHING, TAKES_MODE, MAY_TAKE_MODE, TAKES_FILE } Operand;

static const struct {
    const char *name;
    Operand operand;
} VERBS[] = {
    [VERB_TITLE] = {"the title screen", TAKES_NOTHING},
    [VERB_PLAY] = {"play", TAKES_MODE},
    [VERB_PRACTICE] = {"practice", TAKES_MODE},
    [VERB_DEMO] = {"demo", MAY_TAKE_MODE},
    [VERB_REPLAY] = {"replay", TAKES_FILE},
    [VERB_SIM] = {"sim", TAKES_MODE},
    [VERB_AIM] = {"aim", TAKES_NOTHING},
    [VERB_STAGES] = {"stages", TAKES_NOTHING},
    [VERB_RECORDS] = {"records", TAKES_NOTHING},
    [VERB_CHECK] = {"check", TAKES_FILE},
    [VERB_VERIFY] = {"verify", TAKES_FILE},
    [VERB_TRAIN] = {"train", TAKES_MODE},
};

// The text of each option that was given. As with a Reader, the first fault is kept and parsing goes on.
typedef struct {
    const char *text[OPTION_COUNT];
    bool failed;
    Error *error;
} Given;

static void refuse(Given *given, Option option, const char *expected) {
    if (!given->failed)
        fail(given->error, "--%s: expected %s, not '%s'", OPTIONS[option].name, expected,
             given->text[option]);
    given->failed = true;
}

// `count` numbers with one of `separators` between each two.
static bool scan(const char *text, const char *separators, double numbers[], int count, Interval range) {
    for (int i = 0; i < count; i++) {
        char *end = NULL;
        numbers[i] = strtod(text, &end);
        if (end == text || !(numbers[i] >= range.low && numbers[i] <= range.high)) return false;
        end += strspn(end, " ");
        if (i == count - 1 ? *end != '\0' : !*end || !strchr(separators, *end)) return false;
        text = end + 1;
    }
    return true;
}

static double number(Given *given, Option option, double low, double high, double absent) {
    double value = absent;
    if (given->text[option] && !scan(given->text[option], "", &value, 1, (Interval){low, high}))
        refuse(given, option, line_of("a number from %g to %g", low, high).text);
    return value;
}

static uint64_t whole_number(Given *given, Option option, uint64_t low, uint64_t high, uint64_t absent) {
    double value = 0;
    if (!given->text[option]) return absent;
    if (scan(given->text[option], "", &value, 1, (Interval){(double)low, (double)high}) &&
        value == floor(value))
        return (uint64_t)value;
    refuse(given, option, line_of("a whole number from %.0f to %.0f", (double)low, (double)high).text);
    return absent;
}

static Vec3 vector(Given *given, Option option, double limit) {
    double v[3] = {0};
    if (given->text[option] && !scan(given->text[option], ",", v, 3, (Interval){-limit, limit}))
        refuse(given, option, line_of("X,Y,Z, each from %.0f to %.0f", -limit, limit).text);
    return vec3(v[0], v[1], v[2]);
}

static int choice(Given *given, Option option, const char *const names[], int count, int absent) {
    if (!given->text[option]) return absent;
    Line list = {0};
    for (int i = 0; i < count; i++) {
        if (same_name(given->text[option], names[i])) return i;
        line_list(&list, names[i]);
    }
    refuse(given, option, line_of("one of %s", list.text).text);
    return absent;
}

static void take_aim(Options *options, Given *given) {
    static const char *const ARCS[] = {"low", "high"};
    AimProblem *problem = &options->problem;
    problem->speed = number(given, SPEED, 0.001, 10000, 1);
    problem->target = vector(given, TARGET, 1e7);
    problem->target_velocity = vector(given, TARGET_VELOCITY, 10000);
    problem->ballistics.drag = number(given, DRAG, 0, 1, 0);
    problem->ballistics.gravity = number(given, GRAVITY_OPTION, 0, 300, GRAVITY);
    problem->ballistics.wind.mean = vector(given, WIND, 200);
    options->arc = (Arc)choice(given, ARC, ARCS, COUNT(ARCS), ARC_LOW);
}

static void take_seats(Options *options, Given *given) {
    const Rules *rules = options->game->rules;
    for (const char *rest = given->text[SEATS]; rest;
         rest = strchr(rest, ',') ? strchr(rest, ',') + 1 : NULL) {
        const Persona *persona = rules_persona(rules, line_of("%.*s", (int)strcspn(rest, ","), rest).text);
        if (!persona || options->seat_count == MAX_SEATS) {
            refuse(given, SEATS, line_of("up to %d of %s", MAX_SEATS, rules_persona_list(rules).text).text);
            return;
        }
        options->seats[options->seat_count++] = persona;
    }
}

static void take_players(Options *options, Given *given) {
    const char *versus = given->text[VS];
    if (versus) {
        const Rules *rules = options->game->rules;
        options->versus = rules_persona(rules, versus);
        options->versus_human = same_name(versus, "human");
        options->versus_nobody = same_name(versus, "nobody");
        if (!options->versus && !options->versus_human && !options->versus_nobody)
            refuse(given, VS, line_of("one of %s, human, nobody", rules_persona_list(rules).text).text);
    }
    double wind[2] = {0};
    options->has_wind = given->text[WIND];
    if (options->has_wind && !(scan(given->text[WIND], "@", wind, 2, (Interval){-360, 360}) && wind[0] >= 0 &&
                               wind[0] <= WEATHER_TOP_SPEED))
        refuse(given, WIND, line_of("SPEED@DEGREES, such as 4@90, up to %g m/s", WEATHER_TOP_SPEED).text);
    options->wind_speed = wind[0];
    options->wind_from_deg = wind[1] < 0 ? wind[1] + 360 : wind[1];
}

static void take_window(Options *options, Given *given) {
    static const char *const QUALITIES[] = {"low", "medium", "high"};
    double size[2] = {0};
    if (given->text[SIZE] && !scan(given->text[SIZE], "xX", size, 2, (Interval){160, 8192}))
        refuse(given, SIZE, "WxH, each from 160 to 8192");
    options->width = given->failed ? 0 : (int)size[0];
    options->height = given->failed ? 0 : (int)size[1];
    options->quality = choice(given, QUALITY, QUALITIES, COUNT(QUALITIES), UNCHOSEN);
    options->language = given->text[LANG];
    if (options->language) {
        const Languages languages = languages_list();
        if (languages_find(&languages, options->language) < 0)
            refuse(given, LANG, line_of("one of %s", languages_format_list(&languages).text).text);
    }
    options->uncapped = given->text[UNCAPPED];
    options->no_hud = given->text[NO_HUD];
    options->screenshot = given->text[SCREENSHOT];
    options->at_seconds = number(given, AT, 0, MATCH_MOST_TICKS * TICK_SECONDS, 0);
}

static bool gather(Given *given, int count, char *arguments[]) {
    enum { FIRST_CODE = 256 };
    struct option table[OPTION_COUNT + 1] = {{0}};
    for (int i = 0; i < OPTION_COUNT; i++)
        table[i] = (struct option){OPTIONS[i].name, OPTIONS[i].is_flag ? no_argument : required_argument,
                                   NULL, FIRST_CODE + i};
    optind = 0;
    for (int code; (code = getopt_long(count, arguments, ":h", table, NULL)) != -1;) {
        if (code == ':') return fail(given->error, "%s needs a value", arguments[optind - 1]);
        if (code == '?' && optopt > 0 && optopt < FIRST_CODE)
            return fail(given->error, "unknown option '-%c'; try --help", optopt);
        if (code == '?') return fail(given->error, "unknown option '%s'; try --help", arguments[optind - 1]);
        given->text[code == 'h' ? HELP : code - FIRST_CODE] = optarg ? optarg : "";
    }
    return true;
}

static bool take_operands(Options *options, int count, char *const words[], Error *error) {
    if (!count) return true;
    for (int verb = VERB_PLAY; verb < COUNT(VERBS); verb++)
        if (same_name(words[0], VERBS[verb].name)) options->verb = (Verb)verb;
    if (options->verb == VERB_TITLE) return fail(error, "unknown command '%s'; try --help", words[0]);
    const char *name = VERBS[options->verb].name;
    const Operand operand = VERBS[options->verb].operand;
    const int most = operand == TAKES_NOTHING ? 1 : 2;
    if (count > most) return fail(error, "%s: unexpected '%s'", name, words[most]);
    if (count == 1 && operand == TAKES_FILE) return fail(error, "%s needs a file", name);
    if (count == 1)
        return operand != TAKES_MODE || fail(error, "%s needs a mode: %s", name, games_list(GAMES).text);
    if (operand == TAKES_FILE) return (options->file = words[1]);
    options->game = games_find(GAMES, words[1]);
    return options->game ||
           fail(error, "unknown mode '%s'; the modes are %s", words[1], games_list(GAMES).text);
}

static bool options_agree(const Options *options, const Given *given, Error *error) {
    const char *const *text = given->text;
    for (int i = 0; i < OPTION_COUNT; i++)
        if (text[i] && !(OPTIONS[i].verbs >> options->verb & 1))
            return fail(error, "--%s does not go with %s", OPTIONS[i].name, VERBS[options->verb].name);
    if (options->verb == VERB_SIM && !text[SEATS]) return fail(error, "sim needs --seats");
    if (options->verb == VERB_AIM && !(text[SPEED] && text[TARGET]))
        return fail(error, "aim needs --speed and --target");
    if (text[STAGE] && !options->game) return fail(error, "--stage needs a mode");
    return !text[AT] || text[SCREENSHOT] || fail(error, "--at needs --screenshot");
}

bool options_parse(Options *options, int count, char *arguments[], Error *error) {
    *options = (Options){0};
    Given given = {.error = error};
    if (!gather(&given, count, arguments)) return false;
    if (given.text[HELP] || given.text[VERSION]) {
        options->verb = given.text[HELP] ? VERB_HELP : VERB_VERSION;
        return true;
    }
    if (!take_operands(options, count - optind, arguments + optind, error) ||
        !options_agree(options, &given, error))
        return false;
    options->stage = given.text[STAGE];
    options->record = given.text[RECORD];
    options->out = given.text[OUT];
    options->rounds = (int)whole_number(&given, ROUNDS, 1, 1000000, 0);
    options->has_seed = given.text[SEED];
    options->matches = (int)whole_number(&given, MATCHES, 1, 1000000, 1);
    options->seed = whole_number(&given, SEED, 0, LARGEST_SEED + 1 - (uint64_t)options->matches, 1);
    if (options->record && options->matches > 1)
        return fail(error, "--record holds one match, not %d", options->matches);
    take_window(options, &given);
    if (options->verb == VERB_AIM) take_aim(options, &given);
    if (options->verb == VERB_SIM) take_seats(options, &given);
    if (options->verb == VERB_PLAY || options->verb == VERB_PRACTICE) take_players(options, &given);
    return !given.failed;
}
