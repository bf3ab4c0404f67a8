// Watching a replay: seeking, speed, and a free camera.
#include "app/screens/screens.h"

static const struct {
    double seek_seconds;
    double turn_per_pixel, turn_per_second, metres_per_second, metres_per_notch;
} VIEWING = {.seek_seconds = 5,
             .turn_per_pixel = 0.003,
             .turn_per_second = 1.8,
             .metres_per_second = 9,
             .metres_per_notch = 1.5};

static Line clock_text(int ticks) {
    return line_of("%d:%02d", ticks / TICKS_PER_SECOND / 60, ticks / TICKS_PER_SECOND % 60);
}

static void draw_timeline(App *app) {
    Session *session = &app->session;
    Canvas *canvas = &app->canvas;
    const MenuInput *input = &app->menu.input;
    const Rect box = rect_about(vec2(canvas->size.x / 2, canvas->size.y - MARGIN - ROW / 2), 72 * SPACE, ROW);
    const bool clicked = input->click;
    int step = 0;
    const Attention touch = menu_stepping_item(&app->menu, box, &step);
    const int length = session->replay.ticks;
    hud_panel(canvas, box);
    menu_focus_ring(&app->menu, box, touch);
    Rect bar = rect_inset(box, 2 * SPACE);
    canvas_text(canvas, rect_cut_right(&bar, 17 * SPACE), (TextStyle){.align = ALIGN_RIGHT},
                line_of("%s / %s", clock_text(session->match->ticks).text, clock_text(length).text).text);
    hud_meter(canvas, bar, (double)session->match->ticks / greater_int(length, 1), ACCENT);
    if (touch.chosen && clicked)
        session_seek(session, (int)(length * ramp(input->pointer.x, bar.x, bar.x + bar.width)));
    if (touch.chosen && !clicked && session_is_over(session)) session_seek(session, 0);
    if (step)
        session_seek(session, session->match->ticks + (int)(step * VIEWING.seek_seconds * TICKS_PER_SECOND));
}

// It flies faster the higher it is.
static void fly_camera(App *app) {
    const Controls *controls = &app->input.controls;
    const bool *keys = controls->keys;
    const double *pad = controls->pad, seconds = app->frame_seconds;
    Camera *camera = &app->camera;
    const Vec2 turn =
        vec2_moved(vec2_scale(controls->look, VIEWING.turn_per_pixel),
                   vec2_add(controls->look_stick, vec2(keys[SDL_SCANCODE_RIGHT] - keys[SDL_SCANCODE_LEFT],
                                                       keys[SDL_SCANCODE_DOWN] - keys[SDL_SCANCODE_UP])),
                   VIEWING.turn_per_second * seconds);
    const Vec3 sight = vec3_sub(camera->target, camera->eye);
    const Quat facing =
        quat_heading(vec3_bearing(sight) + turn.x, clamp(vec3_elevation(sight) - turn.y, -1.5, 1.5), 0);
    const Vec3 push = {
        keys[SDL_SCANCODE_W] - keys[SDL_SCANCODE_S] + pad[PAD_STICK_UP] - pad[PAD_STICK_DOWN], 0,
        keys[SDL_SCANCODE_D] - keys[SDL_SCANCODE_A] + pad[PAD_STICK_RIGHT] - pad[PAD_STICK_LEFT]};
    const Vec3 step = vec3_moved(vec3(app->menu.input.wheel * VIEWING.metres_per_notch, 0, 0), push,
                                 VIEWING.metres_per_second * seconds);
    camera->eye = vec3_limited(
        vec3_moved(camera->eye, quat_rotate(facing, step), 1 + fabs(camera->eye.y) / 8), CAMERA_FAR / 2);
    camera->target = pose_apply((Pose){camera->eye, facing}, vec3(1, 0, 0));
    hud_hint_for(&app->canvas,
                 controls_get_input_name(controls, (Binding){SDL_SCANCODE_ESCAPE, .pad = PAD_B},
                                         controls->device == DEVICE_PAD ? DEVICE_PAD : DEVICE_KEYS)
                     .text,
                 tr(&app->canvas, "Fly with W, A, S, D and the mouse, or the sticks"));
    if (menu_back(&app->menu)) app->free_camera = false;
}

static void frame(App *app) {
    Session *session = &app->session;
    Canvas *canvas = &app->canvas;
    Menu *menu = &app->menu;
    if (app->free_camera) {
        fly_camera(app);
        return;
    }
    draw_timeline(app);
    Rect list = rect(canvas->size.x - MARGIN - 36 * SPACE, 24 * SPACE, 36 * SPACE, 15.25 * SPACE);
    canvas_box(canvas, list, CORNER, INK);
    list = rect_inset(list, SPACE);
    int speed = PAUSED_SPEED;
    while (speed < COUNT(VIEWING_SPEEDS) - 1 && VIEWING_SPEEDS[speed] < session->speed) speed++;
    screens_speed_stepper(app, screens_row(&list, 0), &speed, PAUSED_SPEED, COUNT(VIEWING_SPEEDS) - 1);
    session->speed = VIEWING_SPEEDS[speed];
    if (menu_button(menu, screens_row(&list, 0), tr(canvas, "Free camera"))) {
        app->free_camera = true;
        app->camera = (Camera){session->play.camera.eye, session->play.camera.target, .fov_rad = 50 * DEGREE};
    }
    if (!screens_back_button(app, screens_row(&list, 0))) return;
    if (programme_restore_results(app))
        screens_return_to_results(app);
    else
        screens_leave_for(app, &REPLAYS_SCREEN);
}

const Screen REPLAY_SCREEN = {.live = true, .hud = true, .frame = frame};
