// Dust, flying dirt and tyre marks.
#include "modes/moto/view/palette.h"
#include "modes/moto/view/view.h"

static const Burst TRAIL = {PARTICLE_PUFF, 1, 0, 0, 1.3, 0.13, 0, 0.5, -1.6, 0.8};
static const Burst HAZE = {PARTICLE_PUFF, 1, 0x78000000, 0, 1.2, 0.13, 2, 0.45, -2, 0.9};
static const Burst THUMP = {PARTICLE_PUFF, 14, 0, 0, 4, 0.22, 0, 0.6, -0.5, 1.2};
static const Burst ROOST = {PARTICLE_CHIP, 1, 0, 0, 1.8, 0.035, 0, 0.55, GRAVITY, 0.3};
static const Burst DEBRIS = {PARTICLE_CHIP, 26, PACKED_DIRT, SAND, 6, 0.05, 0, 1.1, GRAVITY, 0.3};
static const Burst SCRAPE = {PARTICLE_SPARK, 22, LAMP, ACCENT, 8, 0.015, 0, 0.6, GRAVITY, 0.5};
static const Burst SPLASH = {PARTICLE_PUFF, 40, 0xFFFFFF, SHALLOW_SEA, 7, 0.5, 0, 1.4, GRAVITY, 0.6};

static const struct {
    double rolling, working;      // puffs a second
    double shares[QUALITY_COUNT]; // of those
    double carried;               // of the bike's speed, so that dust stays in the picture
    double billowing;             // the work from which dust is solid
    double sight;                 // from the camera, beyond which a bike raises none
    Interval in_the_way;          // from the camera, where a puff shrinks to nothing
    double mark_spacing, mark_break, mark_width, mark_lift;
} DIRT_WORK = {.rolling = 16,
               .working = 45,
               .carried = 0.86,
               .shares = {0.35, 1, 1.8},
               .billowing = 0.5,
               .sight = 60,
               .in_the_way = {1.4, 3.2},
               .mark_spacing = 0.9,
               .mark_break = 4,
               .mark_width = 0.17,
               .mark_lift = 0.06};

enum { MARK_RUN = 8 };

void moto_dirt_open(MotoView *view, const Region *region) {
    view->trail = TRAIL;
    view->haze = HAZE;
    view->haze.color |= region->dust;
    view->thump = THUMP;
    view->roost = ROOST;
    view->trail.color = view->thump.color = region->dust;
    view->trail.other_color = view->thump.other_color = color_mix(region->dust, region->track, 0.5);
    view->roost.color = color_lighter(region->worn, -0.2);
}

void moto_dirt_react(MotoView *view, const Play *play, const Event *event) {
    if (event->seat == NO_SEAT) return;
    const Vec3 velocity = vec3_flat(moto_of(play)->riders[event->seat].bike.body.velocity),
               low = vec3_raised(vec3_add(event->at, shown_shift(view, &view->shows[event->seat])), -0.4);
    const Vec3 thrown = vec3_raised(vec3_scale(velocity, 0.5), 4);
    double jolt = 0;
    if (event->kind == MOTO_TOUCH_DOWN) {
        jolt = ramp(event->strength, 1, 14);
        particles_burst(&view->dust, &view->thump, low, vec3_scale(velocity, DIRT_WORK.carried), 0.6 + jolt);
    } else if (event->kind == MOTO_CRASH && event->value == MISHAP_SEA) {
        jolt = 1;
        particles_burst(&view->dust, &SPLASH, low, thrown, 1);
    } else if (event->kind == MOTO_CRASH) {
        jolt = 1.3;
        particles_burst(&view->particles, &DEBRIS, low, thrown, 1);
        particles_burst(&view->particles, &SCRAPE, low, velocity, 1);
        particles_burst(&view->dust, &view->thump, low, vec3_scale(velocity, 0.7), 1.5);
    }
    if (event->seat != view->seat) return;
    view->chase.shake = greater(view->chase.shake, 2 * jolt);
    if (play->players[view->seat].human)
        play->controls->rumble = greater(play->controls->rumble, lesser(jolt, 1));
}

static void lay_mark(TyreMarks *marks, const TyreReading *tyre, Vec3 shift, double strength) {
    const Vec3 at = vec3_moved(vec3_add(tyre->at, shift), tyre->normal, DIRT_WORK.mark_lift);
    const double gap = vec3_distance(marks->points[marks->newest].at, at);
    if (!tyre->down || gap < DIRT_WORK.mark_spacing) return;
    marks->newest = (marks->newest + 1) % MARK_POINTS;
    marks->points[marks->newest].at = at;
    marks->points[marks->newest].strength = gap < DIRT_WORK.mark_break ? strength : 0;
}

void moto_dirt_update(MotoView *view, const Play *play, int seat, const BikeReading *bike, double seconds) {
    const Rider *rider = &moto_of(play)->riders[seat];
    const TyreReading *rear = &bike->tyres[REAR];
    RiderShow *show = &view->shows[seat];
    const Vec3 shift = shown_shift(view, show);
    const double slip = vec2_length(vec2(rear->slip, rear->aside)),
                 verge = seat == view->seat ? view->bars.scraping : 0;
    const double work = rider->mishap ? ramp(bike->speed, 1, 8)
                                      : greater(greater(ramp(slip, 1, 7), verge),
                                                0.45 * ramp(fabs(rear->traction), 500, 1600));
    lay_mark(&show->marks, rear, shift, 0.25 + 0.75 * work);
    if (!rear->down || vec3_distance(rear->at, view->bike.bulk.centre) > DIRT_WORK.sight) return;
    const double rolling =
        region_of(course_of(play))->night ? 0 : DIRT_WORK.rolling * ramp(bike->speed, 3, 20);
    show->dust_owed +=
        seconds * DIRT_WORK.shares[play->quality] * (rolling + DIRT_WORK.working * ramp(work, 0.1, 1));
    const Vec3 source = vec3_raised(vec3_moved(vec3_add(rear->at, shift), rear->ahead, -0.2), 0.08),
               carried = vec3_moved(vec3_scale(bike->bulk.velocity, DIRT_WORK.carried), rear->ahead, -1);
    const int puffs = (int)show->dust_owed;
    show->dust_owed -= puffs;
    for (int i = 0; i < puffs; i++) {
        if (work > DIRT_WORK.billowing)
            particles_burst(&view->dust, &view->trail, source, carried, 0.7 + 1.2 * work);
        else
            particles_burst(&view->particles, &view->haze, source, carried, 0.8 + work);
        particles_burst(&view->particles, &view->roost, source, vec3_raised(carried, 2.5), 0.6 + work);
    }
}

// Thick dust is solid, like the rest of the place: each puff swells, and then shrinks away.
static void draw_dust(const Particles *dust, Frame *frame, int sides) {
    frame->shape.brush.glow = 0.88;
    for (const Particle *puff = dust->items; puff < dust->items + dust->count; puff++) {
        const double life = puff->age / puff->seconds,
                     distance = vec3_distance(puff->at, frame_camera(frame)->eye);
        const double radius = puff->size * sin(PI * pow(life, 0.7)) *
                              ramp(distance, DIRT_WORK.in_the_way.low, DIRT_WORK.in_the_way.high);
        const double tumble = 20 * puff->phase + 3 * puff->age;
        shape_ball(&frame->shape, (Pose){puff->at, quat_heading(tumble, tumble, 0)},
                   vec3(radius, radius, radius), sides, puff->color);
    }
    frame->shape.brush.glow = 0;
}

// In short runs, each as dark as the tyre was working at its two ends.
static void draw_marks(const TyreMarks *marks, Frame *frame) {
    Vec3 run[MARK_RUN];
    Color first = 0;
    for (int age = 0, count = 0; age < MARK_POINTS; age++) {
        const int index = wrap_int(marks->newest - age, MARK_POINTS);
        const double strength = marks->points[index].strength;
        const Color color =
            color_fade(TYRE_MARK, 0.55 * strength * ramp(age, MARK_POINTS, MARK_POINTS / 2.0));
        if (count == 0) first = color;
        run[count++] = marks->points[index].at;
        if (count < MARK_RUN && strength > 0) continue;
        if (count > 1)
            frame_ribbon(frame, run, count,
                         (Ribbon){first, color, DIRT_WORK.mark_width, DIRT_WORK.mark_width, .flat = true});
        run[0] = run[count - 1];
        count = strength > 0;
        first = color;
    }
}

void moto_draw_dirt(const MotoView *view, const Play *play, Frame *frame) {
    draw_dust(&view->dust, frame, play->quality == QUALITY_LOW ? 4 : 5);
    for (int seat = 0; seat < play->match->setup.seat_count && play->quality > QUALITY_LOW; seat++)
        draw_marks(&view->shows[seat].marks, frame);
}
