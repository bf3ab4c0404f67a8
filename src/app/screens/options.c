// The options. Each takes effect and is saved as it is changed.
#include "app/languages.h"
#include "app/screens/screens.h"

static void draw_setting(App *app, Rect box, Setting setting) {
    Canvas *canvas = &app->canvas;
    const SettingKind *kind = &SETTINGS[setting];
    const int value = app->settings.values[setting];
    const int way = menu_stepper(&app->menu, box, tr(canvas, kind->label),
                                 kind->step ? line_of("%d%%", value).text : tr(canvas, kind->names[value]));
    if (!way) return;
    if (setting == SETTING_SCREEN)
        window_settings_step_screen(&app->window, &app->settings, way);
    else
        settings_step(&app->settings, setting, way);
    if (setting == SETTING_QUALITY) app->options.quality = UNCHOSEN;
    app_apply_settings(app);
}

// Each language gives its own name for the phrase "English".
static void draw_language(App *app, Rect box) {
    const int way = menu_stepper(&app->menu, box, tr(&app->canvas, "Language"), tr(&app->canvas, "English"));
    if (!way) return;
    const Languages languages = languages_list();
    const int index = wrap_int(languages_find(&languages, app->language.text) + way, languages.count);
    settings_set_json(&app->settings, nullptr, SETTINGS_LANGUAGE, json_string(languages.ids[index].text));
    app->options.language = NULL;
    app_apply_settings(app);
}

static void frame(App *app) {
    Canvas *canvas = &app->canvas;
    Rect page = screens_sheet(app, 124 * SPACE, 76 * SPACE, tr(canvas, "Options"));
    Rect foot = rect_cut_bottom(&page, ROW),
         columns[2] = {rect_column(page, 0, 2, 3 * SPACE), rect_column(page, 1, 2, 3 * SPACE)};
    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        draw_setting(app, screens_row(&columns[setting >= SETTING_EFFECTS], ROW + SPACE), setting);
    draw_language(app, screens_row(&columns[0], ROW + SPACE));
    if (menu_button(&app->menu, rect_cut_right(&foot, columns[1].width), tr(canvas, "Keys and buttons"))) {
        app->choices.rebinding_mode = views_find(app->session.view->game);
        app_go(app, &BINDINGS_SCREEN);
    }
    if (screens_back_button(app, rect_cut_left(&foot, 18 * SPACE))) app_go(app, app->choices.before_options);
}

const Screen OPTIONS_SCREEN = {.frame = frame};
