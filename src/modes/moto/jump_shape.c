#include "modes/moto/jump_shape.h"

#include "match/command.h"

static const struct {
    double squeeze, least_radius; // m/s^2 that a curve adds to the bike's weight
    double lip_length, kick_rad;
    double height_share, apex_share, slope_share; // of the lip's height, the arc's rise and the lip's angle
    double knuckle_share, run_out_share;          // of the landing's height
    double sweet_share;                           // of the way down the straight slope
    double deck_share;                            // of the flight, that is level before a gap's knuckle
    double table_drop;                            // under the lip
} SHAPE = {.squeeze = 22,
           .least_radius = 12,
           .lip_length = 2.2,
           .kick_rad = 0.55 * DEGREE,
           .height_share = 1.5,
           .apex_share = 0.3,
           .slope_share = 0.55,
           .knuckle_share = 0.06,
           .run_out_share = 0.2,
           .sweet_share = 0.35,
           .deck_share = 0.16,
           .table_drop = 0.25};

enum { KICKER_CHORDS = 30, KNUCKLE_CHORDS = 5, RUN_OUT_CHORDS = 14 };

double jump_elevation(double angle_rad) { return angle_rad + SHAPE.kick_rad; }

Flight jump_launch(const Jump *jump, double aside, double bearing_rad, double speed) {
    const Vec2 up = vec2_polar(jump->angle_rad + PI / 2, MACHINE_RIDE_HEIGHT);
    return (Flight){.position = pose_apply(jump->lip, vec3(up.x, up.y, aside)),
                    .velocity =
                        vec3_scale(vec3_heading(bearing_rad, jump_elevation(jump->angle_rad)), speed)};
}

static Prism kicker_of(const JumpDesign *design) {
    Prism kicker = {.count = 1};
    const double radius = greater(SHAPE.least_radius, square(design->speed) / SHAPE.squeeze);
    prism_bend(&kicker, 0, design->angle_rad, radius, KICKER_CHORDS);
    prism_add(&kicker, vec2_add(prism_end(&kicker), vec2_polar(design->angle_rad, SHAPE.lip_length)));
    return kicker;
}

// Flies until the tyres come down to `height`, and notes how far and how long that is.
static void find_sweet_spot(JumpShape *shape, const BikeModel *model, const JumpDesign *design,
                            double height) {
    const Vec2 lip = prism_end(&shape->kicker);
    const Jump jump = {.lip = pose_at(vec3(lip.x, lip.y, 0), 0), .angle_rad = design->angle_rad};
    const Ballistics still = bike_ballistics(model, (Wind){0});
    Flight flight = jump_launch(&jump, 0, 0, design->speed);
    while (flight.velocity.y > 0 || flight.position.y > height + MACHINE_RIDE_HEIGHT) {
        flight = flight_step(&still, flight, 0, TICK_SECONDS);
        shape->seconds += TICK_SECONDS;
    }
    shape->sweet_spot = vec2(flight.position.x, height);
}

// The landing is a rounded knuckle, a straight slope and a curve out to the level.
JumpShape jump_shape(const BikeModel *model, const JumpDesign *design) {
    JumpShape shape = {.kicker = kicker_of(design)};
    const Vec2 lip = prism_end(&shape.kicker);
    const double rise = square(design->speed * sim_sin(design->angle_rad)) / (2 * GRAVITY);
    const double top = lesser(SHAPE.height_share * lip.y, lip.y + SHAPE.apex_share * rise);
    const double slope = SHAPE.slope_share * design->angle_rad, sag = 1 - sim_cos(slope);
    const double knuckle_radius = SHAPE.knuckle_share * top / sag;
    const double straight = top * (1 - SHAPE.knuckle_share - SHAPE.run_out_share) / sim_sin(slope);
    const Vec2 into_slope = vec2_polar(-slope, SHAPE.sweet_share * straight);
    find_sweet_spot(&shape, model, design, top * (1 - SHAPE.knuckle_share) + into_slope.y);

    const double knuckle =
        greater(lip.x + 1, shape.sweet_spot.x - into_slope.x - knuckle_radius * sim_sin(slope));
    const bool table = design->kind == JUMP_TABLE;
    const double face = table ? lip.x : knuckle - SHAPE.deck_share * (knuckle - lip.x);
    Prism *landing = &shape.landing;
    prism_add(landing, vec2(face, 0));
    prism_add(landing, vec2(face, table ? lip.y - SHAPE.table_drop : top));
    prism_add(landing, vec2(knuckle, top));
    prism_bend(landing, 0, -slope, knuckle_radius, KNUCKLE_CHORDS);
    prism_add(landing, vec2_add(prism_end(landing), vec2_polar(-slope, straight)));
    prism_bend(landing, -slope, 0, SHAPE.run_out_share * top / sag, RUN_OUT_CHORDS);
    prism_add(&shape.kicker, vec2(lip.x, 0));
    return shape;
}
