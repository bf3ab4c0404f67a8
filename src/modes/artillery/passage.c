#include "modes/artillery/passage.h"

static const double DIRECT_ROOM = 12;
static const float FAR = 1e9F, DIAGONAL = 1.41421356F;
enum { MOST_SWEEPS = 12 };

// In cells, from the middle of the first.
static Vec2 on_chart(const Bay *bay, Vec3 place) {
    const Chart *chart = &bay->chart;
    return vec2(clamp((place.x + bay->half.x) / chart->cell - 0.5, 0, chart->columns - 1),
                clamp((place.z + bay->half.y) / chart->cell - 0.5, 0, chart->rows - 1));
}

// Offers each cell a way by the four neighbours that come before it, going forwards (1) or backwards (-1).
// Returns whether any was shorter.
static bool sweep(const Chart *chart, float metres[], int way) {
    const int columns = chart->columns, rows = chart->rows;
    bool shortened = false;
    for (int i = 0; i < rows; i++)
        for (int k = 0; k < columns; k++) {
            const int cell = way > 0 ? i * columns + k : (rows - i) * columns - k - 1,
                      above = cell - way * columns;
            const float beside = k ? metres[cell - way] : FAR, straight = i ? metres[above] : FAR;
            const float before = i && k ? metres[above - way] : FAR,
                        after = i && k + 1 < columns ? metres[above + way] : FAR;
            const float best = (float)lesser(lesser(beside, straight) + chart->tolls[cell],
                                             lesser(before, after) + DIAGONAL * chart->tolls[cell]);
            if (best >= metres[cell]) continue;
            metres[cell] = best;
            shortened = true;
        }
    return shortened;
}

void passage_plan_field(Passage *passage, const Bay *bay, Vec3 goal) {
    const Chart *chart = &bay->chart;
    passage->goal = goal;
    passage->direct = false;
    const Vec2 end = on_chart(bay, goal);
    for (int cell = 0; cell < chart->columns * chart->rows; cell++) passage->metres[cell] = FAR;
    passage->metres[(int)(end.y + 0.5) * chart->columns + (int)(end.x + 0.5)] = 0;
    for (int i = 0; i < MOST_SWEEPS; i++)
        if (!sweep(chart, passage->metres, i % 2 ? -1 : 1) && i > 0) break;
}

void passage_plan(Passage *passage, const Bay *bay, Vec3 from, Vec3 goal) {
    passage->goal = goal;
    passage->direct = bay_room_along(bay, from, goal) > DIRECT_ROOM;
    if (!passage->direct) passage_plan_field(passage, bay, goal);
}

double passage_left(const Passage *passage, const Bay *bay, Vec3 place) {
    if (passage->direct) return vec3_distance(place, passage->goal);
    const Vec2 at = on_chart(bay, place);
    const int columns = bay->chart.columns, column = lesser_int((int)at.x, columns - 2),
              row = lesser_int((int)at.y, bay->chart.rows - 2);
    const float *first = &passage->metres[row * columns + column];
    return lerp(lerp(first[0], first[1], at.x - column),
                lerp(first[columns], first[columns + 1], at.x - column), at.y - row);
}
