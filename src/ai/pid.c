#include "ai/pid.h"

#include "core/scalar.h"

double pid_step(const Pid *pid, double *integral, double error, double rate, double seconds) {
    const double output = pid->proportional * error + *integral + pid->derivative * rate;
    const bool winding_up = (output > pid->high && error > 0) || (output < pid->low && error < 0);
    if (!winding_up)
        *integral =
            clamp(*integral + pid->integral * error * seconds, -pid->most_integral, pid->most_integral);
    return clamp(output, pid->low, pid->high);
}
