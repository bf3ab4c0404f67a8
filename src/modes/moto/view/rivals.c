// The other riders and the ghost. Bikes never collide, so one that would be drawn through the followed rider,
// or in front of the camera, is drawn to one side of it.
#include "modes/moto/view/palette.h"
#include "modes/moto/view/view.h"

static const struct {
    double sight, too_near; // metres from the camera
    double room, rate;      // metres to one side; per second
    Interval behind, ahead; // metres along the way, over which that room is given up
    double highest_step;    // between the ground where it is and where it is drawn
} RIVAL = {.sight = 180,
           .too_near = 3.6,
           .room = 1.7,
           .rate = 7,
           .behind = {-9, -6},
           .ahead = {3, 8},
           .highest_step = 0.15};

// There is only its present state, so it is moved back along its velocity to the moment that is drawn.
static Rider ghost_rider(const Play *play) {
    Rider ghost = ((const Moto *)play->ghost)->riders[0];
    LinkageState *body = &ghost.bike.body;
    body->root.at = vec3_moved(body->root.at, body->velocity, (play->blend - 1) * TICK_SECONDS);
    return ghost;
}

// It keeps to the side that it is already drawn on, and goes round the camera if that is the camera's side.
static void make_room(double *aside, Pose followed, Vec3 eye, const Rider *rider, double seconds) {
    const Vec3 local = pose_local(followed, rider->bike.body.root.at);
    const double side = copysign(1, local.z + *aside);
    const double most =
        RIVAL.room + clamp(side * pose_local(followed, eye).z, 0, RIVAL.room) * ramp(local.x, 2, -1);
    const double room = most * ramp(local.x, RIVAL.behind.low, RIVAL.behind.high) *
                        ramp(local.x, RIVAL.ahead.high, RIVAL.ahead.low);
    const double wanted = fabs(local.z) > most ? 0 : side * greater(0, room - side * local.z) * (room > 0);
    *aside = lerp(*aside, wanted, ease_share(RIVAL.rate, seconds));
}

void moto_rivals_update(MotoView *view, const Play *play, double seconds) {
    const Rider *rider = followed_rider(view, play);
    const Pose followed = pose_at(rider->bike.body.root.at, view->chase.bearing);
    const Vec3 eye = chase_camera(&view->chase, play, rider).eye;
    for (int seat = 0; seat < play->match->setup.seat_count; seat++)
        if (seat != view->seat)
            make_room(&view->shows[seat].aside, followed, eye, &moto_of(play)->riders[seat], seconds);
    if (play->ghost)
        make_room(&view->ghost_show.aside, followed, eye, &((const Moto *)play->ghost)->riders[0], seconds);
}

// Where there is no room to one side, as on a plank, it is left out.
static void draw_rival(const MotoView *view, const Play *play, Frame *frame, Rider rider,
                       const RiderShow *show, Color color) {
    const Course *course = course_of(play);
    const Vec3 real = rider.bike.body.root.at, shift = shown_shift(view, show);
    const Vec3 shown = rider.bike.body.root.at = vec3_add(real, shift);
    rider.tumble.root.at = vec3_add(rider.tumble.root.at, shift);
    const double distance = vec3_distance(vec3_raised(shown, 0.6), frame->camera.eye);
    const double step = fabs(course_under(course, shown).distance - course_under(course, real).distance);
    const bool spoils_picture =
        play->backdrop &&
        vec3_distance(shown, followed_rider(view, play)->bike.body.root.at) < RIVAL.too_near;
    if (distance > RIVAL.too_near && distance < RIVAL.sight && !spoils_picture &&
        (step < RIVAL.highest_step || rider_is_flying(&rider)))
        model_draw(frame, course, &rider, &show->posture, color, play->quality);
}

void moto_draw_rivals(const MotoView *view, const Play *play, Frame *frame) {
    for (int seat = 0; seat < play->match->setup.seat_count; seat++)
        if (seat != view->seat)
            draw_rival(view, play, frame, drawn_rider(play, seat), &view->shows[seat],
                       play->players[seat].color);
    if (play->ghost) draw_rival(view, play, frame, ghost_rider(play), &view->ghost_show, GHOST);
}
