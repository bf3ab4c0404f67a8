#include "modes/artillery/warnings.h"

#include "core/text.h"
#include "modes/artillery/mission.h"

static constexpr int MAX_CELLS = CHART_SIDE * CHART_SIDE;
static constexpr double CELL_RADIUS = 0.75; // from a cell's center to beyond its corners, in cells
static constexpr double FLIGHT_STEP_S = 0.25;
static constexpr int ELEVATION_STEP_DEG = 5;
static constexpr double SPEED_FACTOR = 1.05; // for the spread
static constexpr double HIT_MARGIN_M = 35;   // a plunging shell's splash radius, and half of two hulls
static constexpr double DRIFT_FACTOR = 0.03; // of the wind's speed, for a hull without a route

// The positions that a seat can fire from, each to within radius_m.
typedef struct {
    int count;
    double radius_m;
    Vec3 positions[MAX_CELLS + 1];
} FiringArea;

// A fort's own position, or else the chart's cells that are connected to the berth by water.
static void find_firing_area(const Bay *bay, const Berth *berth, FiringArea *area) {
    const Chart *chart = &bay->chart;
    const bool is_fort = VESSEL_DESIGNS[berth->class].on_land;
    area->positions[0] = berth->at;
    area->count = 1;
    area->radius_m = is_fort ? 0 : CELL_RADIUS * chart->cell;
    if (is_fort) return;
    static constexpr int OFFSETS[][2] = {{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    bool is_visited[MAX_CELLS] = {};
    for (int i = 0; i < area->count; i++)
        for (int k = 0; k < COUNT(OFFSETS); k++) {
            const int column = (int)((area->positions[i].x + bay->half.x) / chart->cell) + OFFSETS[k][0];
            const int row = (int)((area->positions[i].z + bay->half.y) / chart->cell) + OFFSETS[k][1];
            if (column < 0 || column >= chart->columns || row < 0 || row >= chart->rows) continue;
            const int cell = row * chart->columns + column;
            const Vec3 center = bay_get_cell_center(bay, cell);
            if (is_visited[cell] || shore_room(&bay->shore, center) < -area->radius_m) continue;
            is_visited[cell] = true;
            area->positions[area->count++] = center;
        }
}

// The longest horizontal distance at which a seat's shell is at or above target_height, with the stage's
// strongest wind and the seat's top speed behind it. -INFINITY if no shell rises that high.
static double get_max_range(const Bay *bay, const Berth *berth, double target_height) {
    static constexpr double POWERS[] = {LEAST_POWER, MOST_POWER};
    const Design *design = &VESSEL_DESIGNS[berth->class];
    Wind wind = {.mean.x = bay->climate.speed.high, .gusts = bay->climate.gusts, .shear = bay->climate.shear};
    wind.mean.x += 2 * wind_gust_deviation(&wind);
    wind.gusts = 0;
    double range = -INFINITY;
    for (int i = 0; i < COUNT(POWERS); i++)
        for (int degrees = ELEVATION_STEP_DEG; degrees < 90; degrees += ELEVATION_STEP_DEG) {
            const Ballistics ballistics = ordnance_ballistics(POWERS[i], wind);
            Flight flight = {.position.y = berth->at.y + design->height,
                             .velocity = vec3_scale(vec3_heading(0, degrees * DEGREE),
                                                    SPEED_FACTOR * ordnance_of(POWERS[i]).speed)};
            flight.velocity.x += design->form.top_speed;
            while (flight.velocity.y > 0 || flight.position.y >= target_height) {
                const bool is_above = flight.position.y >= target_height;
                flight = flight_step(&ballistics, flight, 0, FLIGHT_STEP_S);
                if (is_above) range = greater(range, flight.position.x);
            }
        }
    return range;
}

static double get_distance_to_segment(Vec3 point, Vec3 start, Vec3 end) {
    const Vec3 span = vec3_sub(end, start);
    const double fraction = vec3_dot(vec3_sub(point, start), span) / (vec3_dot(span, span) + 1e-9);
    return vec3_length(vec3_flat(vec3_sub(point, vec3_lerp(start, end, clamp(fraction, 0, 1)))));
}

// How far a craft can be from its berth or its route.
static double get_max_deviation(const Bay *bay, const Craft *craft) {
    const HullForm *form = &VESSEL_DESIGNS[craft->berth.class].form;
    if (form->top_speed == 0) return 0;
    return craft->waypoint_count ? 2 * form->turning_radius
                                 : DRIFT_FACTOR * bay->climate.speed.high * bay->seconds;
}

static bool is_in_range(const Bay *bay, const Berth *berth, const FiringArea *area, const Craft *craft) {
    const double reach = get_max_range(bay, berth, craft->berth.at.y) + area->radius_m +
                         get_max_deviation(bay, craft) + HIT_MARGIN_M;
    Vec3 start = craft->berth.at;
    for (int leg = 0; leg < greater_int(craft->waypoint_count, 1); leg++) {
        const Vec3 end = craft->waypoint_count ? craft->route[leg] : start;
        for (int i = 0; i < area->count; i++)
            if (get_distance_to_segment(area->positions[i], start, end) <= reach) return true;
        start = end;
    }
    return false;
}

void artillery_find_warnings(const void *stage, json_t *warnings) {
    const Bay *bay = stage;
    bool is_hostile[MAX_CRAFT] = {}, is_reachable[MAX_CRAFT] = {};
    for (int seat = 0; seat < bay->berth_count; seat++) {
        const Berth *berth = &bay->berths[seat];
        FiringArea area;
        find_firing_area(bay, berth, &area);
        for (int i = 0; i < bay->craft_count; i++) {
            const Craft *craft = &bay->craft[i];
            if (craft->berth.team == berth->team || (craft->solo && seat > 0)) continue;
            is_hostile[i] = true;
            is_reachable[i] = is_reachable[i] || is_in_range(bay, berth, &area, craft);
        }
    }
    for (int i = 0; i < bay->craft_count; i++) {
        const Craft *craft = &bay->craft[i];
        const double limit_s = mission_get_time_limit(bay, craft->solo);
        const bool is_late = craft->arrives_seconds >= limit_s;
        if (!is_hostile[i] || (is_reachable[i] && !is_late)) continue;
        const Line cause = is_late ? line_of("it arrives at %g s, and the match ends at %g s",
                                             craft->arrives_seconds, limit_s)
                                   : line_of("it is out of range from everywhere that a seat can reach");
        json_array_append_new(warnings, json_sprintf("craft[%d]: no seat can hit this %s: %s", i,
                                                     VESSEL_CLASS_NAMES[craft->berth.class], cause.text));
    }
}
