#include "ai/lqr.h"

#include "core/scalar.h"

// The input rides along as one more state, which never changes within a step.
enum { INPUT = LQR_MAX_STATES, SIZE, SERIES_TERMS = 16, MOST_ITERATIONS = 50000 };
static const double SETTLED = 1e-9;

typedef struct {
    double at[SIZE][SIZE];
} Matrix;

static Matrix product(const Matrix *a, const Matrix *b) {
    Matrix result = {0};
    for (int i = 0; i < SIZE; i++)
        for (int k = 0; k < SIZE; k++)
            for (int j = 0; j < SIZE; j++) result.at[i][j] += a->at[i][k] * b->at[k][j];
    return result;
}

static Matrix transposed(const Matrix *a) {
    Matrix result;
    for (int i = 0; i < SIZE; i++)
        for (int j = 0; j < SIZE; j++) result.at[i][j] = a->at[j][i];
    return result;
}

// The exponential of [A B; 0 0] h takes (x, u) through one step.
static Matrix one_step(const LqrProblem *problem) {
    Matrix rates = {0}, sum = {0};
    for (int i = 0; i < problem->states; i++) {
        for (int j = 0; j < problem->states; j++) rates.at[i][j] = problem->a[i][j];
        rates.at[i][INPUT] = problem->b[i];
    }
    for (int term = SERIES_TERMS; term > 0; term--) {
        sum = product(&rates, &sum);
        for (int i = 0; i < SIZE; i++)
            for (int j = 0; j < SIZE; j++)
                sum.at[i][j] = (i == j) + sum.at[i][j] * problem->step_seconds / term;
    }
    return sum;
}

// Riccati's recursion: from the cost of the steps to come, as a quadratic in x, find that of one step more as
// a quadratic in (x, u), and choose the u that makes it least.
LqrGains lqr_solve(const LqrProblem *problem) {
    const Matrix step = one_step(problem), back = transposed(&step);
    Matrix cost = {0};
    LqrGains gains = {0};
    for (int iteration = 0; iteration < MOST_ITERATIONS; iteration++) {
        const Matrix half = product(&cost, &step), next = product(&back, &half);
        double change = 0, size = 0;
        for (int i = 0; i < problem->states; i++) {
            gains.of[i] = next.at[INPUT][i] / (next.at[INPUT][INPUT] + problem->input_cost);
            change -= cost.at[i][i];
            for (int j = 0; j <= i; j++)
                cost.at[i][j] = cost.at[j][i] = next.at[i][j] - gains.of[i] * next.at[INPUT][j];
            cost.at[i][i] += problem->state_costs[i];
            change += cost.at[i][i];
            size += cost.at[i][i];
        }
        if (fabs(change) <= SETTLED * size) break;
    }
    return gains;
}
