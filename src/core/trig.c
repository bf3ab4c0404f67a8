#include "core/trig.h"

#include "core/scalar.h"

// Constants in two parts, the first with trailing zero bits, so that small multiples of it are exact
// (Cody and Waite's argument reduction).
static const double HALF_PI_HIGH = 1.57079632673412561417, HALF_PI_LOW = 6.07710050650619224932e-11;
static const double LN2_HIGH = 6.93147180369123816490e-1, LN2_LOW = 1.90821492927058770002e-10;

// Sums terms[i] x^i. Odd and even powers run as two chains, which halves the latency of Horner's rule.
static inline double series(double x, const double terms[], int even_count) {
    const double x2 = x * x;
    double even = terms[even_count - 2], odd = terms[even_count - 1];
    for (int i = even_count - 4; i >= 0; i -= 2) {
        even = even * x2 + terms[i];
        odd = odd * x2 + terms[i + 1];
    }
    return even + odd * x;
}

// 1 / (2i + 1): the series of atanh(x) / x in x^2, and of atan(x) / x in -x^2.
static const double ODD_RECIPROCALS[] = {1,        1.0 / 3,  1.0 / 5,  1.0 / 7,  1.0 / 9,
                                         1.0 / 11, 1.0 / 13, 1.0 / 15, 1.0 / 17, 1.0 / 19};

// The sine of rad + quarter_turns * PI / 2.
static double shifted_sine(double rad, long long quarter_turns) {
    static const double SINE[] = {1,
                                  1.0 / 6,
                                  1.0 / 120,
                                  1.0 / 5040,
                                  1.0 / 362880,
                                  1.0 / 39916800,
                                  1.0 / 6227020800,
                                  1.0 / 1307674368000};
    static const double COSINE[] = {1,           1.0 / 2,       1.0 / 24,        1.0 / 720,
                                    1.0 / 40320, 1.0 / 3628800, 1.0 / 479001600, 1.0 / 87178291200};
    const double turns = floor(clamp(rad * (2 / PI), -1e15, 1e15) + 0.5);
    const double x = rad - turns * HALF_PI_HIGH - turns * HALF_PI_LOW;
    const unsigned long long quadrant = (unsigned long long)((long long)turns + quarter_turns);
    const double value =
        quadrant & 1 ? series(-x * x, COSINE, COUNT(COSINE)) : x * series(-x * x, SINE, COUNT(SINE));
    return quadrant & 2 ? -value : value;
}

double sim_sin(double rad) { return shifted_sine(rad, 0); }
double sim_cos(double rad) { return shifted_sine(rad, 1); }

// For x in [0, 1]. Halving the angle twice leaves it small enough for the series.
static double small_atan(double x) {
    x /= 1 + sqrt(1 + x * x);
    x /= 1 + sqrt(1 + x * x);
    return 4 * x * series(-x * x, ODD_RECIPROCALS, COUNT(ODD_RECIPROCALS));
}

double sim_atan2(double y, double x) {
    const double across = fabs(x), up = fabs(y);
    if (across == 0 && up == 0) return 0;
    const double acute = up <= across ? small_atan(up / across) : PI / 2 - small_atan(across / up);
    const double angle = x < 0 ? PI - acute : acute;
    return y < 0 ? -angle : angle;
}

double sim_asin(double x) { return sim_atan2(x, sqrt(greater(0, (1 - x) * (1 + x)))); }

double sim_exp(double x) {
    static const double TERMS[] = {
        1,         1,          1.0 / 2,     1.0 / 6,      1.0 / 24,      1.0 / 120,
        1.0 / 720, 1.0 / 5040, 1.0 / 40320, 1.0 / 362880, 1.0 / 3628800, 1.0 / 39916800};
    x = clamp(x, -700, 700);
    const double doublings = floor(x / LN2_HIGH + 0.5);
    return ldexp(series(x - doublings * LN2_HIGH - doublings * LN2_LOW, TERMS, COUNT(TERMS)), (int)doublings);
}

// ln m = 2 atanh((m - 1) / (m + 1)), with m scaled to lie about 1.
double sim_log(double x) {
    int doublings = 0;
    double m = frexp(x, &doublings);
    if (m < 0.7071) {
        m *= 2;
        doublings--;
    }
    const double s = (m - 1) / (m + 1);
    return doublings * LN2_HIGH +
           (doublings * LN2_LOW + 2 * s * series(s * s, ODD_RECIPROCALS, COUNT(ODD_RECIPROCALS)));
}

double sim_pow(double base, double power) { return sim_exp(power * sim_log(base)); }
