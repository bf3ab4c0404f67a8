// Tracks that cross or overlap themselves: what is drawn on the road, and riding through.
#include <stdlib.h>

#include "core/memory.h"
#include "modes/moto/view/park.h"
#include "moto_support.h"

static const char *const STAGES[] = {
    // Two right angles.
    MOTO_STAGE("track" :
               [
                   {"kind" : "straight", "length" : 80}, {"kind" : "turn", "angle" : 270, "radius" : 40},
                   {"kind" : "straight", "length" : 80}, {"kind" : "turn", "angle" : -270, "radius" : 40}
               ]),
    // A shallow angle, out of a hairpin that is tighter than the track is wide.
    MOTO_STAGE("width" : 24, "light" : "morning",
               "track" :
               [
                   {"kind" : "straight", "length" : 100}, {"kind" : "turn", "angle" : 195, "radius" : 9},
                   {"kind" : "straight", "length" : 140}
               ]),
    // The narrowest track, through its own start.
    MOTO_STAGE("width" : 4, "light" : "noon",
               "track" :
               [
                   {"kind" : "straight", "length" : 40}, {"kind" : "turn", "angle" : 240, "radius" : 17},
                   {"kind" : "straight", "length" : 90}
               ]),
    // Two laps, by night.
    MOTO_STAGE("light" : "dusk", "track" :
               [
                   {"kind" : "straight", "length" : 30}, {"kind" : "turn", "angle" : 270, "radius" : 30},
                   {"kind" : "turn", "angle" : 270, "radius" : 30},
                   {"kind" : "turn", "angle" : 200, "radius" : 28}
               ]),
};

// Returns every triangle of the track and its props, in one shape.
static Shape build_scenery(const Course *course, Quality quality) {
    Works *works = memory_new(sizeof *works);
    works->park = memory_new(sizeof *works->park);
    works->course = course;
    works->region = region_of(course);
    works->quality = quality;
    works->spare = quality == QUALITY_LOW;
    park_build_track(works);
    ground_paint_flush(&works->paint);
    park_build_trackside(works);
    park_build_fair(works);
    park_build_growth(works);
    Shape all = works->shape;
    for (int i = 0; i < works->park->patch_count; i++) {
        Shape *patch = &works->patches[i];
        MEMORY_RESERVE(all.vertices, all.capacity, all.count + patch->count);
        for (int j = 0; j < patch->count; j++) all.vertices[all.count++] = patch->vertices[j];
        shape_free(patch);
    }
    free(works->park);
    free(works);
    return all;
}

static bool covers(const Vertex corners[3], Vec3 point) {
    for (int i = 0; i < 3; i++) {
        const float *from = corners[i].position, *to = corners[(i + 1) % 3].position;
        if ((to[2] - from[2]) * (point.x - from[0]) - (to[0] - from[0]) * (point.z - from[2]) <= 0)
            return false;
    }
    return true;
}

// Every other stride of verge is a little lighter, so a small difference of colour is allowed.
static bool is_kerb_or_verge(const Vertex *vertex, const Region *region) {
    const Color candidates[] = {region->kerbs[0], region->kerbs[1], region->verge};
    for (int i = 0; i < COUNT(candidates); i++) {
        uint8_t bytes[4];
        color_bytes(candidates[i], bytes);
        int difference = 0;
        for (int channel = 0; channel < 3; channel++)
            difference = greater_int(difference, abs(bytes[channel] - vertex->color[channel]));
        if (difference < 12) return true;
    }
    return false;
}

// Returns how many triangles of the first coat cover `point`.
static int count_first_coats(const Shape *scenery, const Course *course, Vec3 point, bool on_road) {
    int count = 0;
    for (const Vertex *corners = scenery->vertices; corners < scenery->vertices + scenery->count;
         corners += 3) {
        if (corners->position[1] != (float)PARK_COAT || !covers(corners, point)) continue;
        expect(!on_road || !is_kerb_or_verge(corners, region_of(course)), "kerb or verge at %g, %g", point.x,
               point.z);
        count++;
    }
    return count;
}

static void expect_clean_ground(const Shape *scenery, const Course *course) {
    Random random = random_stream(1, 0);
    for (int i = 0; i < 1000; i++) {
        const double metres = random_between(&random, 0, course->finish);
        const double aside = random_between(&random, -1, 1) * (course->half_width + 3);
        // A painted bend is a polygon, which is inside its arc by up to 0.2 m.
        const bool on_road = fabs(aside) < lesser(park_kerb(course) - 0.3, 8);
        const int count =
            count_first_coats(scenery, course, course_beside(course, metres, aside).at, on_road);
        expect(on_road ? count == 1 : count <= 1, "%d surfaces at %g m, %g m aside", count, metres, aside);
    }
}

static void expect_no_props_on_road(const Shape *scenery, const Course *course) {
    for (const Vertex *vertex = scenery->vertices; vertex < scenery->vertices + scenery->count; vertex++) {
        const Vec3 position = {vertex->position[0], vertex->position[1], vertex->position[2]};
        if (position.y < 0.1 || position.y > 2) continue;
        expect(!course_is_near_line(course, position, park_kerb(course) - 0.1), "a prop at %g, %g",
               position.x, position.z);
    }
}

TEST(the_road_is_one_surface_with_no_kerb_verge_or_prop_on_it) {
    for (int i = 0; i < COUNT(STAGES); i++) {
        Stage *stage = test_stage_from(STAGES[i]);
        for (Quality quality = QUALITY_LOW; quality < QUALITY_COUNT; quality++) {
            Shape scenery = build_scenery(stage->data, quality);
            expect_clean_ground(&scenery, stage->data);
            expect_no_props_on_road(&scenery, stage->data);
            shape_free(&scenery);
        }
        stage_free(stage);
    }
}

TEST(nearness_to_the_line_agrees_with_a_scan_of_every_waypoint) {
    Stage *stage = test_stage_from(STAGES[0]);
    const Course *course = stage->data;
    Random random = random_stream(2, 0);
    for (int i = 0; i < 2000; i++) {
        const Vec3 position = vec3_flat(vec3_moved(vec3(60, 0, 0), random_in_ball(&random), 120));
        double distance = INFINITY;
        for (int j = 0; j < course->waypoint_count; j++)
            distance = lesser(distance, vec3_distance(position, course->waypoints[j].at));
        assert_true(course_is_near_line(course, position, distance + 0.01));
        assert_false(course_is_near_line(course, position, distance - 0.51));
    }
    stage_free(stage);
}

TEST(a_rider_keeps_to_its_own_stretch_through_a_crossing) {
    for (int i = 0; i < COUNT(STAGES); i++) {
        Stage *stage = test_stage_from(STAGES[i]);
        Match *match = test_match(stage, "champion", 1);
        const Rider *rider = ((const Moto *)match->state)->riders;
        while (!rider->done) {
            const double metres = rider->metres;
            match_tick(match, nullptr);
            assert_near(rider->metres, metres, 1);
        }
        assert_true(rider->finished);
        assert_int_equal(rider->restarts, 0);
        match_free(match);
        stage_free(stage);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_road_is_one_surface_with_no_kerb_verge_or_prop_on_it),
        cmocka_unit_test(nearness_to_the_line_agrees_with_a_scan_of_every_waypoint),
        cmocka_unit_test(a_rider_keeps_to_its_own_stretch_through_a_crossing),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
