#include "modes/skeeball/chart.h"

#include <stdlib.h>

// Each pass tries one cell of every 4 by 4 block, in the order of Bayer's dither.
enum {
    BLOCK = 4,
    BLOCKS_ACROSS = CHART_COLUMNS / BLOCK,
    BLOCKS = CHART_CELLS / (BLOCK * BLOCK),
    BLUR_REACH = 7
};
static const int PASS_CELLS[BLOCK * BLOCK] = {5, 15, 7, 13, 0, 10, 2, 8, 4, 14, 6, 12, 1, 11, 3, 9};

// The map moves to one side for a throw that is wider than this.
static const double WIDEST_FROM_THE_MIDDLE = 11 * DEGREE;

void skee_chart_cover(Chart *chart, Throw throw) {
    const double aside = WIDEST_DIRECTION - CHART_HALF_WIDTH;
    const double direction =
        fabs(throw.direction) < WIDEST_FROM_THE_MIDDLE ? 0 : copysign(aside, throw.direction);
    const Throw *middle = &chart->middle;
    if (middle->direction == direction && middle->stand == throw.stand && middle->spin == throw.spin) return;
    *chart = (Chart){.middle = {.stand = throw.stand, .direction = direction, .spin = throw.spin}};
}

void skee_chart_refresh(Chart *chart) { chart->next = 0; }

double skee_chart_progress(const Chart *chart) { return (double)chart->next / CHART_CELLS; }

Vec2 skee_chart_place(const Chart *chart, const Alley *alley, Throw throw) {
    return vec2(ramp(throw.direction - chart->middle.direction, -CHART_HALF_WIDTH, CHART_HALF_WIDTH),
                throw_power(alley, throw));
}

void skee_chart_work(Chart *chart, const Conditions *conditions, int budget) {
    const Alley *alley = conditions->alley;
    for (int cost = 0; cost < budget && chart->next < CHART_CELLS; chart->next++) {
        const int block = chart->next % BLOCKS, cell = PASS_CELLS[chart->next / BLOCKS];
        const int column = block % BLOCKS_ACROSS * BLOCK + cell % BLOCK;
        const int row = block / BLOCKS_ACROSS * BLOCK + cell / BLOCK;
        Throw throw = chart->middle;
        throw.direction += lerp(-CHART_HALF_WIDTH, CHART_HALF_WIDTH, (column + 0.5) / CHART_COLUMNS);
        throw.speed = lerp(alley->speed.low, alley->speed.high, (row + 0.5) / CHART_ROWS);
        chart->scores[row][column] = (float)outcome_value(alley, roll_outcome(conditions, throw, &cost));
        chart->tried[row][column] = 1;
    }
}

typedef struct {
    double at[BLUR_REACH + 1];
} Bell;

// Never so narrow that the cells between trials have nothing to go on.
static Bell bell_of(const Chart *chart, double deviation_cells) {
    const double least = 0.5 / sqrt(greater(skee_chart_progress(chart), 1.0 / (BLOCK * BLOCK)));
    Bell bell;
    for (int i = 0; i <= BLUR_REACH; i++)
        bell.at[i] = sim_exp(-square(i / greater(deviation_cells, least)) / 2);
    return bell;
}

// Down the columns and then along the row. X is the weighted sum of the scores, and Y the sum of the weights.
static void blur_row(Chart *chart, int row, const Bell *down, const Bell *along) {
    Vec2 sums[CHART_COLUMNS] = {0};
    for (int other = greater_int(0, row - BLUR_REACH); other <= row + BLUR_REACH && other < CHART_ROWS;
         other++)
        for (int column = 0; column < CHART_COLUMNS; column++)
            sums[column] =
                vec2_moved(sums[column], vec2(chart->scores[other][column], chart->tried[other][column]),
                           down->at[abs(other - row)]);
    for (int column = 0; column < CHART_COLUMNS; column++) {
        Vec2 sum = {0};
        const int last = lesser_int(column + BLUR_REACH, CHART_COLUMNS - 1);
        for (int other = greater_int(0, column - BLUR_REACH); other <= last; other++)
            sum = vec2_moved(sum, sums[other], along->at[abs(other - column)]);
        chart->means[row][column] = sum.y > 0 ? (float)(sum.x / sum.y) : 0;
    }
}

void skee_chart_blur(Chart *chart, const Alley *alley, Slip deviation) {
    const double row_height = (alley->speed.high - alley->speed.low) / CHART_ROWS;
    const Bell along = bell_of(chart, deviation.direction * CHART_COLUMNS / (2 * CHART_HALF_WIDTH));
    for (int row = 0; row < CHART_ROWS; row++) {
        const Bell down = bell_of(chart, deviation.speed * (alley->speed.low / row_height + row + 0.5));
        blur_row(chart, row, &down, &along);
    }
}
