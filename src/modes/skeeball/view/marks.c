// What is written over the board: each hole's value, and where a player's last balls came down.
#include "modes/skeeball/view/booth.h"
#include "modes/skeeball/view/targets.h"

// In canvas units, of a hole's mouth: too small to number, and large enough for large figures.
static const double LEAST_RADIUS = 5, LARGE_RADIUS = 29;

static bool is_behind_hop(const Alley *alley, Vec3 eye, Vec3 point) {
    const Runway *runway = &alley->playfield.runway;
    const Vec3 crossing = vec3_lerp(eye, point, ramp(runway->lip.x, eye.x, greater(point.x, eye.x + 1)));
    return alley->housing != HOUSING_BEACH && crossing.y < runway->lip.y &&
           fabs(crossing.z) < runway->half_width;
}

// A hole that the hop hides is ringed through it. A number gives way to the ball.
static void draw_value(Canvas *canvas, const Play *play, int index) {
    const Alley *alley = play->stage->data;
    const Hole *hole = &alley->holes[index];
    const Vec3 mouth = alley_mouth(alley, index, balls_clock(play));
    const double reach = greater(hole->mouth, hole->radius), opacity = canvas->opacity;
    Vec2 at, edge;
    if (!camera_project(&play->camera, canvas->size, mouth, &at) ||
        !camera_project(&play->camera, canvas->size, vec3_raised(mouth, reach), &edge))
        return;
    const double radius = vec2_length(vec2_sub(at, edge));
    if (radius < LEAST_RADIUS) return;
    canvas->opacity *= ramp(vec3_distance(balls_position(play), mouth), reach, reach + 0.15);
    if (is_behind_hop(alley, play->camera.eye, mouth))
        canvas_disc(canvas, at, radius, color_fade(skee_targets_color(alley, index), 0.6));
    const bool large = radius > LARGE_RADIUS;
    canvas_label(canvas, at, (TextStyle){large ? TYPE_HEADING : TYPE_BODY, PAPER, ALIGN_CENTRE, true},
                 line_of("%d", hole->value).text);
    canvas->opacity = opacity;
}

static void draw_landings(Canvas *canvas, const Landings *landings, const Play *play) {
    for (int i = greater_int(0, landings->count - LANDINGS_KEPT); i < landings->count; i++) {
        const bool latest = i == landings->count - 1;
        Vec2 at;
        if (!camera_project(&play->camera, canvas->size, landings->points[i % LANDINGS_KEPT], &at)) continue;
        canvas_disc(canvas, at, latest ? 6 : 3.5, INK);
        canvas_disc(canvas, at, latest ? 4.5 : 2.25, latest ? ACCENT : PAPER);
    }
}

void booth_marks(const Booth *booth, const Play *play, Canvas *canvas) {
    const Alley *alley = play->stage->data;
    const Skeeball *game = play->match->state;
    if (pose_local(alley->face, play->camera.eye).y < 0) return;
    if (game->phase == SKEE_AIMING && play->players[game->seat].human)
        draw_landings(canvas, &booth->guide.landings[game->seat], play);
    for (int i = 0; i < alley->hole_count; i++) draw_value(canvas, play, i);
}
