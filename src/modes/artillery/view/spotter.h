// The cameras that are not the gunsight: one that keeps a vessel and its quarry in the picture for whoever is
// watching, and one that rides a shell or circles the last wreck. It also remembers the path of the last
// shell, which stays on show.
#pragma once

#include "modes/artillery/shell.h"
#include "modes/artillery/view/barrage.h"

typedef struct {
    double bearing;     // from the vessel to its quarry, eased
    double range, rise; // likewise
    Vec3 centre;        // eased onto the vessel
    double room;        // 0 to 1: how far the land lets the camera stand back
    double loft;        // 0 to 1: how far the camera has risen, to see over what the vessel is lobbing over

    int serial; // of the shell that is followed, or -1
    ShellTrace trail;
    Camera cutaway;
    double cutaway_share; // 0 to 1: how far the picture has gone over to it
    double landed_seconds;
    double shake;
} Spotter;

void spotter_restart(Spotter *spotter, const Play *play, int vessel);
void spotter_react(Spotter *spotter, const Play *play, int vessel, const Event *event);
void spotter_update(Spotter *spotter, const Play *play, int vessel, bool riding_shell, double seconds);

Camera spotter_watching_camera(const Spotter *spotter, const Play *play);

// The middle of the picture that ends a battle.
Vec3 spotter_finale(const Play *play, int vessel);

// A camera with the cutaway blended in, and shaken.
Camera spotter_finish(const Spotter *spotter, const Play *play, Camera camera);
