// Operates the menus through the driver's own device.
#pragma once

#include "app/screens/screens.h"
#include "driver.h"

typedef enum { PRESS_LEFT, PRESS_RIGHT, PRESS_UP, PRESS_DOWN, PRESS_ACCEPT, PRESS_BACK, PRESS_PAUSE } Press;

// The title's buttons, as indices for driver_choose.
enum {
    TITLE_WATCH = -8,
    TITLE_SCHOOL,
    TITLE_TOUR,
    TITLE_DAILY,
    TITLE_REPLAYS,
    TITLE_PROGRESS,
    TITLE_OPTIONS
};

void driver_press(const Driver *driver, Press what);

// Moves the focus to a widget and chooses it. A negative index counts from the end.
void driver_choose(const Driver *driver, int widget);

// Lets the `pro` AI play the first seat until the results appear.
void driver_finish_match(const Driver *driver);
