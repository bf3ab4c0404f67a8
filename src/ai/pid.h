// A proportional, integral and derivative controller with a bounded output. Its only memory is the integral
// term, which the caller keeps.
#pragma once

typedef struct {
    double proportional, integral, derivative;
    double low, high;     // of the output
    double most_integral; // of that term's share of it
} Pid;

// `rate` is that of the measurement and not of the goal, so a step in the goal gives no kick. Against windup,
// the integral stands still while the error pushes the output further past a bound.
double pid_step(const Pid *pid, double *integral, double error, double rate, double seconds);
