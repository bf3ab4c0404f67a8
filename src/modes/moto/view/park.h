// All that stands still in the dune park, built from the course's own shapes. A ride is far longer than the
// eye can make out, so most of it is kept in patches that are drawn only from certain distances.
#pragma once

#include "gfx/frame.h"
#include "modes/moto/grounds.h"
#include "modes/moto/view/ground_paint.h"
#include "modes/moto/view/region.h"

enum { PARK_MOST_FLAGS = 700, PARK_MOST_PATCHES = 900, PARK_MOST_LANDMARKS = 24, PARK_MOST_STANDS = 16 };

// The top of a pole, whose cloth is drawn afresh in each frame.
typedef struct {
    Vec3 top;
    Color color;
    bool windsock;
} ParkFlag;

// It is drawn while the camera's distance from its middle is within its sight.
typedef struct {
    Vec2 middle;
    Interval sight;
    Mesh *mesh;
} ParkPatch;

typedef struct {
    Scenery scenery;
    Mesh *rotor; // the sails or the wheel that turns on each hub, or NULL
    double rotor_rate;
    Mesh *sky_marks; // stars or a rainbow, which keep their place in the sky; or NULL
    Mesh *crowd;     // that is on every stand, or NULL
    double crowd_sight;
    Pose hubs[PARK_MOST_LANDMARKS], stands[PARK_MOST_STANDS];
    ParkFlag flags[PARK_MOST_FLAGS];
    ParkPatch patches[PARK_MOST_PATCHES];
    int flag_count, patch_count, hub_count, stand_count;
} Park;

// A park while it is being built. What goes into `shape` is always drawn, and casts a shadow.
typedef struct {
    Park *park;
    const Course *course;
    const Region *region;
    Shape shape, patches[PARK_MOST_PATCHES];
    GroundPaint paint;
    Random random;
    Quality quality;
    bool spare; // the quality is low: few faces, and nothing that is only ornament
} Works;

void park_open(Park *park, const Course *course, Quality quality);
void park_close(Park *park);
void park_draw(const Park *park, Frame *frame, double seconds);

// Where to put a thing that stands at a place: a flower or a scuff; a cone or a banner; a tree or the track.
Shape *park_trifle(Works *works, Vec3 place);
Shape *park_detail(Works *works, Vec3 place);
Shape *park_scene(Works *works, Vec3 place);

// The same for a large thing. It casts a shadow, unless the quality is low.
Shape *park_building(Works *works, Vec3 place);

Shape *park_patch(Works *works, Vec3 middle, Interval sight);

void park_flag(Works *works, Vec3 foot, double height, Color color, bool windsock);

// The glow that keeps paint and canvas bright when they are seen against the sun.
#define PARK_FILL_LIGHT 0.38

// One coat of paint is this far over the last.
#define PARK_COAT 0.008

// At night, from one lamp to the next along the track. The first is on the left.
constexpr int PARK_LAMP_METRES = 20;

// Half the width of the track between its kerbs. The rest of the course's width is verge.
static inline double park_kerb(const Course *course) { return 0.8 * course->half_width; }

// The road is painted this far back from the start.
constexpr int PARK_RUN_BACK_METRES = 16;

// Returns whether `position` is between the kerbs of any stretch of the track, or within `margin` of them.
bool park_is_on_road(const Course *course, Vec3 position, double margin);

// grounds_are_clear, which only samples the line, and also off every road.
bool park_is_clear(const Course *course, Vec3 position, double room);

// Within `room` of the lane to one of a free ride's own ramps.
bool park_is_on_lane(const Course *course, Vec3 place, double room);

// One of the small things that belong to the region: a sheep, a parasol, a crate.
void park_keepsake(Works *works, Pose foot);

void park_build_land(Works *works);
void park_build_sky(Works *works);
void park_build_track(Works *works);
void park_build_trackside(Works *works);
void park_build_growth(Works *works);
void park_build_arena(Works *works);
void park_build_ramps(Works *works);
void park_build_obstacles(Works *works);
void park_build_fair(Works *works);
void park_build_landmarks(Works *works);
