// The simulation's own transcendental functions. libm's differ in the last bit between compilers and even
// between processors, which would break replays. These use only + - * / and sqrt, which IEEE 754 fixes, and
// agree with libm to 1e-12.
#pragma once

double sim_sin(double rad);
double sim_cos(double rad);
double sim_atan2(double y, double x);
double sim_asin(double x); // x is clamped to [-1, 1]
double sim_exp(double x);
double sim_log(double x);                  // x > 0
double sim_pow(double base, double power); // base > 0
