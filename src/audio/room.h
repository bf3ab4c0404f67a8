// The echoes of the fairground: a feedback delay network of four lines. Zeroed, it is quiet.
#pragma once

enum { ROOM_LINES = 4, ROOM_LINE_FRAMES = 4096 };

typedef struct {
    float lines[ROOM_LINES][ROOM_LINE_FRAMES], mellowed[ROOM_LINES];
    float diffusers[2][ROOM_LINE_FRAMES / 4];
    unsigned frame;
} Room;

// Takes what is sent into the room, and adds its echoes to the left and right of the mix.
void room_render(Room *room, const float sent[], float mix[][2], int frames);
