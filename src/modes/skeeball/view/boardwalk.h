// The whole place: the machine, its grounds, and the vista beyond.
#pragma once

#include "modes/skeeball/view/vista.h"
#include "scene/breeze.h"

typedef struct {
    Scenery scenery;
    Mesh *nets;
    Vista vista;
    Breeze breeze;
} Boardwalk;

void boardwalk_open(Boardwalk *boardwalk, const Alley *alley, Quality quality);
void boardwalk_close(Boardwalk *boardwalk);

// All but the vista, which is drawn last.
void boardwalk_draw(const Boardwalk *boardwalk, const Play *play, Frame *frame);
