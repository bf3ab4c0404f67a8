// Projected Gauss-Seidel over the touches: a normal impulse, then both friction impulses at once.
#include "physics/touch.h"

enum { MOST_PASSES = 16, SLIDING_PASSES = 3, ROWS = 3 }; // the normal, and two tangents

static const struct {
    double damping;     // N s/m
    double deepest;     // a touch that starts deeper pushes no harder
    double top_closing; // m/s: a wider gap than this could close is ignored
    double settled;     // N s: a pass that changes the impulses less ends the solve
} TOUCH = {.damping = 6e4, .deepest = 0.06, .top_closing = 60, .settled = 1e-4};

typedef struct {
    int rows;
    Touch *touches[MAX_TOUCHES];
    Vec3 directions[ROWS * MAX_TOUCHES];
    double kicks[ROWS * MAX_TOUCHES][MAX_FREEDOMS];
    double response[ROWS * MAX_TOUCHES][ROWS * MAX_TOUCHES]; // one row's speed for another's impulse
    double speeds[ROWS * MAX_TOUCHES], impulses[ROWS * MAX_TOUCHES];
} Problem;

Touch touch_of_wheel(const Surfaces *ground, int link, Pose hub, double radius) {
    const Proximity near = ground->near(ground->world, hub.at);
    const Vec3 axle = quat_rotate(hub.turn, vec3(0, 0, 1));
    const Vec3 spoke =
        vec3_scale(vec3_unit(vec3_moved(near.normal, axle, -vec3_dot(near.normal, axle))), -radius);
    return (Touch){.link = link,
                   .point = vec3_add(hub.at, spoke),
                   .normal = near.normal,
                   .gap = near.distance + vec3_dot(spoke, near.normal)};
}

Touch touch_of_bumper(const Surfaces *ground, const Bumper *bumper, const Pose poses[]) {
    const Vec3 centre = pose_apply(poses[bumper->link], bumper->centre);
    const Proximity near = ground->near(ground->world, centre);
    return (Touch){.link = bumper->link,
                   .point = vec3_moved(centre, near.normal, -bumper->radius),
                   .normal = near.normal,
                   .gap = near.distance - bumper->radius};
}

static void add_rows(Problem *problem, const LinkageStep *step, Touch *touch) {
    const Vec3 normal = touch->normal;
    const Vec3 tangent = vec3_unit(vec3_cross(normal, fabs(normal.y) > 0.5 ? vec3(0, 0, 1) : vec3(0, 1, 0)));
    const Vec3 directions[ROWS] = {normal, tangent, vec3_cross(normal, tangent)};
    problem->touches[problem->rows / ROWS] = touch;
    for (int i = 0; i < ROWS; i++) {
        const int row = problem->rows++;
        problem->directions[row] = directions[i];
        problem->impulses[row] = 0;
        problem->speeds[row] =
            linkage_probe(step, touch->link, touch->point, directions[i], problem->kicks[row]);
        for (int other = 0; other <= row; other++)
            problem->response[row][other] = problem->response[other][row] =
                freedoms_dot(problem->kicks[row], problem->kicks[other], step->freedoms);
    }
}

// Returns the size of the change.
static inline double set_impulse(Problem *problem, int row, double impulse) {
    const double change = impulse - problem->impulses[row];
    problem->impulses[row] = impulse;
    for (int i = 0; i < problem->rows; i++) problem->speeds[i] += problem->response[row][i] * change;
    return fabs(change);
}

// The impulse is h (k (depth - h v) - c v), with v the parting speed that it leaves.
static double solve_normal(Problem *problem, int row, double h) {
    const double depth = lesser(-problem->touches[row / ROWS]->gap, TOUCH.deepest);
    const double give = h * (h * TOUCH_STIFFNESS + (depth > 0 ? TOUCH.damping : 0));
    const double own = problem->response[row][row];
    const double unpushed = problem->speeds[row] - own * problem->impulses[row];
    return set_impulse(problem, row,
                       greater(0, (h * TOUCH_STIFFNESS * depth - give * unpushed) / (1 + give * own)));
}

// Solves (A + s I) p = -v for the least s, no less than `softness`, that keeps p within `most`. The slip that
// is left is then -s p: straight against the friction, as it must be. Newton's method on 1 / |p|, which is
// nearly linear in s, finds it (as for a trust region).
static Vec2 friction_impulse(double a, double b, double d, Vec2 slip, double softness, double most) {
    for (int pass = 0;; pass++) {
        const double as = a + softness, ds = d + softness, scale = 1 / (as * ds - b * b);
        const Vec2 p = {(b * slip.y - ds * slip.x) * scale, (b * slip.x - as * slip.y) * scale};
        if (vec2_dot(p, p) <= most * most) return p;
        const double size = vec2_length(p);
        if (pass == SLIDING_PASSES) return vec2_scale(p, most / size);
        const double shrink = (ds * p.x * p.x - 2 * b * p.x * p.y + as * p.y * p.y) * scale;
        softness += size * size / shrink * (size - most) / most;
    }
}

static double solve_friction(Problem *problem, int normal_row) {
    const Touch *touch = problem->touches[normal_row / ROWS];
    const int x = normal_row + 1, y = normal_row + 2;
    const double a = problem->response[x][x], b = problem->response[x][y], d = problem->response[y][y];
    const double load = problem->impulses[normal_row], *held = problem->impulses;
    const Vec2 slip = {problem->speeds[x] - a * held[x] - b * held[y],
                       problem->speeds[y] - b * held[x] - d * held[y]};
    const double most = touch->friction * load;
    const Vec2 impulse =
        most > 1e-9 ? friction_impulse(a, b, d, slip, touch->creep / load, most) : vec2(0, 0);
    const double change = set_impulse(problem, x, impulse.x);
    return change + set_impulse(problem, y, impulse.y);
}

void linkage_touch(LinkageStep *step, Touch touches[], int count) {
    const double h = step->seconds;
    Problem problem;
    problem.rows = 0;
    for (Touch *touch = touches; touch < touches + count; touch++)
        if (touch->gap < TOUCH.top_closing * h)
            add_rows(&problem, step, touch);
        else
            touch->force = (Vec3){0};
    for (int row = 0; row < problem.rows; row++)
        set_impulse(&problem, row, h * vec3_dot(problem.touches[row / ROWS]->force, problem.directions[row]));
    for (int pass = 0; pass < MOST_PASSES; pass++) {
        double change = 0;
        for (int row = 0; row < problem.rows; row += ROWS) {
            change += solve_normal(&problem, row, h);
            change += solve_friction(&problem, row);
        }
        if (change < TOUCH.settled) break;
    }
    for (int row = 0; row < problem.rows; row++) {
        Touch *touch = problem.touches[row / ROWS];
        const Vec3 sum = row % ROWS ? touch->force : (Vec3){0};
        touch->force = vec3_limited(vec3_moved(sum, problem.directions[row], problem.impulses[row] / h),
                                    TOUCH_MOST_FORCE / 2);
        for (int i = 0; i < step->freedoms; i++)
            step->kick[i] += problem.kicks[row][i] * problem.impulses[row];
    }
}
