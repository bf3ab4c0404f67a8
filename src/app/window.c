#include "app/window.h"

#include <stb_image.h>

#include "core/scalar.h"

enum { SMALLEST_WIDTH = 640, SMALLEST_HEIGHT = 360 };

static bool is_headless(const char *driver) {
    return driver && (same_name(driver, "offscreen") || same_name(driver, "dummy"));
}

// With no display SDL quietly falls back on a driver that shows nothing, which is right only if asked for.
// The dummy driver has no OpenGL, so asking for it is taken as asking for the offscreen one.
static bool start_video(bool unseen, Error *error) {
    const bool headless = unseen || is_headless(SDL_getenv("SDL_VIDEODRIVER"));
    if (headless) SDL_SetHintWithPriority("SDL_VIDEODRIVER", "offscreen", SDL_HINT_OVERRIDE);
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    const bool started = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    if (started && (headless || !is_headless(SDL_GetCurrentVideoDriver()))) return true;
    if (headless) return fail(error, "cannot draw without a display: %s", SDL_GetError());
    return fail(error, "no display was found; `windage sim` and --screenshot work without one");
}

// The part of the display that the inside of `window` can fill. Borders are known only once the window
// exists, and only on some systems. False if the bounds are unknown.
static bool get_available_area(SDL_Window *window, SDL_Rect *area) {
    int top = 0, left = 0, bottom = 0, right = 0;
    if (is_headless(SDL_GetCurrentVideoDriver()) ||
        SDL_GetDisplayUsableBounds(window ? SDL_GetWindowDisplayIndex(window) : 0, area) != 0)
        return false;
    if (window) SDL_GetWindowBordersSize(window, &top, &left, &bottom, &right);
    *area = (SDL_Rect){area->x + left, area->y + top, area->w - left - right, area->h - top - bottom};
    return true;
}

static bool create(Window *window, WindowConfig config, Error *error) {
    static const struct {
        SDL_GLattr attribute;
        int value;
    } NEEDS[] = {{SDL_GL_CONTEXT_MAJOR_VERSION, 3},
                 {SDL_GL_CONTEXT_MINOR_VERSION, 3},
                 {SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE},
                 {SDL_GL_RED_SIZE, 8},
                 {SDL_GL_GREEN_SIZE, 8},
                 {SDL_GL_BLUE_SIZE, 8},
                 {SDL_GL_DEPTH_SIZE, 24},
                 {SDL_GL_STENCIL_SIZE, 8}};
    for (int i = 0; i < COUNT(NEEDS); i++) SDL_GL_SetAttribute(NEEDS[i].attribute, NEEDS[i].value);
    SDL_Rect area;
    const bool is_clamped = config.fits_display && get_available_area(nullptr, &area);
    const int width = is_clamped ? lesser_int(config.width, area.w) : config.width,
              height = is_clamped ? lesser_int(config.height, area.h) : config.height;
    const Uint32 flags =
        SDL_WINDOW_OPENGL |
        (config.is_hidden ? SDL_WINDOW_HIDDEN : SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    window->sdl =
        SDL_CreateWindow("Windage", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height, flags);
    window->context = window->sdl ? SDL_GL_CreateContext(window->sdl) : NULL;
    if (!window->context)
        return fail(error, "OpenGL 3.3 is needed, and could not be started: %s", SDL_GetError());
    SDL_SetWindowMinimumSize(window->sdl, lesser_int(width, SMALLEST_WIDTH),
                             lesser_int(height, SMALLEST_HEIGHT));
    window->awaits_borders = config.fits_display;
    SDL_StopTextInput(); // or an input method would swallow keys
    return true;
}

bool window_open(Window *window, WindowConfig config, Error *error) {
    *window = (Window){0};
    if (start_video(config.is_hidden, error) && create(window, config, error)) return true;
    window_close(window);
    return false;
}

void window_close(Window *window) {
    if (window->context) SDL_GL_DeleteContext(window->context);
    if (window->sdl) SDL_DestroyWindow(window->sdl);
    *window = (Window){0};
    SDL_Quit();
}

void window_set_icon(Window *window, const char *png_path) {
    int width = 0, height = 0;
    void *pixels = stbi_load(png_path, &width, &height, NULL, 4);
    SDL_Surface *icon = pixels ? SDL_CreateRGBSurfaceWithFormatFrom(pixels, width, height, 32, 4 * width,
                                                                    SDL_PIXELFORMAT_RGBA32)
                               : NULL;
    if (icon) SDL_SetWindowIcon(window->sdl, icon);
    SDL_FreeSurface(icon);
    stbi_image_free(pixels);
}

double window_clock(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

void window_capture_mouse(Window *window, bool captured) {
    if (captured != window->captured) SDL_SetRelativeMouseMode(captured ? SDL_TRUE : SDL_FALSE);
    window->captured = captured;
}

bool window_is_fullscreen(const Window *window) {
    return SDL_GetWindowFlags(window->sdl) & SDL_WINDOW_FULLSCREEN;
}

bool window_is_visible(const Window *window) {
    return !(SDL_GetWindowFlags(window->sdl) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN));
}

bool window_has_focus(const Window *window) {
    return SDL_GetWindowFlags(window->sdl) & SDL_WINDOW_INPUT_FOCUS;
}

void window_set_fullscreen(Window *window, bool fullscreen) {
    if (fullscreen != window_is_fullscreen(window))
        SDL_SetWindowFullscreen(window->sdl, fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void window_resize(Window *window, int width, int height) {
    SDL_Rect area;
    if (!get_available_area(window->sdl, &area)) area = (SDL_Rect){0, 0, width, height};
    width = lesser_int(width, area.w);
    height = lesser_int(height, area.h);
    SDL_SetWindowSize(window->sdl, width, height);
    SDL_SetWindowPosition(window->sdl, area.x + (area.w - width) / 2, area.y + (area.h - height) / 2);
}

void window_fit_borders(Window *window) {
    int top = 0, width = 0, height = 0;
    if (!window->awaits_borders || window_is_fullscreen(window) ||
        SDL_GetWindowBordersSize(window->sdl, &top, nullptr, nullptr, nullptr) != 0 || !top)
        return;
    window->awaits_borders = false;
    SDL_GetWindowSize(window->sdl, &width, &height);
    SDL_Rect area;
    if (get_available_area(window->sdl, &area) && (width > area.w || height > area.h))
        window_resize(window, width, height);
}

void window_inhibit_screensaver(bool inhibits) {
    (inhibits ? SDL_DisableScreenSaver : SDL_EnableScreenSaver)();
}

void window_set_vsync(bool on) { SDL_GL_SetSwapInterval(on); }

int window_refresh_rate(const Window *window) {
    SDL_DisplayMode mode;
    const bool known = SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->sdl), &mode) == 0 &&
                       mode.refresh_rate > 0;
    return known ? mode.refresh_rate : 60;
}

// Deadlines advance by exactly one period, so rounding a sleep does not change the rate. After a long frame
// at most one period is made up.
double window_schedule_frame(double previous_due, double now, double frames_per_second) {
    const double period = 1 / frames_per_second;
    return greater(previous_due + period, now - period);
}

// The wait comes before the swap, so that frames are shown evenly however long each took.
void window_present(Window *window, double frames_per_second) {
    if (frames_per_second > 0) {
        const double now = window_clock();
        window->frame_due = window_schedule_frame(window->frame_due, now, frames_per_second);
        if (window->frame_due > now) SDL_Delay((Uint32)(1000 * (window->frame_due - now)));
    }
    SDL_GL_SwapWindow(window->sdl);
}
