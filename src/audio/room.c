#include "audio/room.h"

#include "core/scalar.h"

// Primes, so that no two echoes fall together. At 44.1 kHz they die away by 60 dB in about 1.3 s.
static const unsigned LINE_DELAYS[ROOM_LINES] = {1777, 2293, 2879, 3469}, DIFFUSER_DELAYS[2] = {241, 613};
static const float FEEDBACK = 0.73F, BRIGHTNESS = 0.45F, DIFFUSION = 0.6F;
static const float FLOOR = 1e-12F; // keeps a dying echo from becoming subnormal, which is slow

// All-pass filters, which smear a sharp attack without colouring it.
static float diffuse(Room *room, float sample) {
    const unsigned length = COUNT(room->diffusers[0]);
    for (int i = 0; i < COUNT(room->diffusers); i++) {
        const float delayed = room->diffusers[i][(room->frame - DIFFUSER_DELAYS[i]) % length],
                    stored = sample + DIFFUSION * delayed;
        room->diffusers[i][room->frame % length] = stored;
        sample = delayed - DIFFUSION * stored;
    }
    return sample;
}

// Each line feeds all the others through a Householder reflection, which keeps their energy.
void room_render(Room *room, const float sent[], float mix[][2], int frames) {
    float *heard = room->mellowed;
    for (int i = 0; i < frames; i++, room->frame++) {
        float half_sum = 0;
        for (int line = 0; line < ROOM_LINES; line++) {
            heard[line] +=
                BRIGHTNESS *
                (room->lines[line][(room->frame - LINE_DELAYS[line]) % ROOM_LINE_FRAMES] - heard[line]);
            half_sum += heard[line] / 2;
        }
        const float fresh = diffuse(room, sent[i] + FLOOR);
        for (int line = 0; line < ROOM_LINES; line++)
            room->lines[line][room->frame % ROOM_LINE_FRAMES] = fresh + FEEDBACK * (heard[line] - half_sum);
        mix[i][0] += heard[0] - heard[2];
        mix[i][1] += heard[1] - heard[3];
    }
}
