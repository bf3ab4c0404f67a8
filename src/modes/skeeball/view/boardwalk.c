#include "modes/skeeball/view/boardwalk.h"

#include "modes/skeeball/view/cabinet.h"
#include "modes/skeeball/view/grounds.h"
#include "scene/props.h"

void boardwalk_open(Boardwalk *boardwalk, const Alley *alley, Quality quality) {
    static const double SURF[HOUSING_COUNT] = {
        [HOUSING_CABINET] = 0.3, [HOUSING_OPEN] = 0.55, [HOUSING_BEACH] = 0.8};
    const double end = grounds_far_end(alley), side = grounds_half_span(alley) + 3;
    Shape shape = {0};
    cabinet_build(&shape, alley, quality == QUALITY_LOW);
    grounds_build(&shape, alley, quality);
    boardwalk->scenery = (Scenery){DAYLIGHTS[alley->hour].atmosphere,
                                   mesh_new(&shape),
                                   {-1.5, -0.6, -side},
                                   {end + 3, 2.6, side},
                                   DAYLIGHTS[alley->hour].near_sea};
    shape.brush = (Brush){.glow = 0.5};
    cabinet_nets(&shape, alley, quality == QUALITY_LOW);
    boardwalk->nets = mesh_new(&shape);
    vista_open(&boardwalk->vista, alley, quality);
    breeze_open(&boardwalk->breeze, (BreezeStyle){.reach = 10,
                                                  .gulls = alley->hour == HOUR_NIGHT ? 0 : 4,
                                                  .gull_centre = {end + 45, -4.5, 4},
                                                  .surf = SURF[alley->housing]});
}

void boardwalk_close(Boardwalk *boardwalk) {
    mesh_free(boardwalk->scenery.mesh);
    mesh_free(boardwalk->nets);
    vista_close(&boardwalk->vista);
    breeze_close(&boardwalk->breeze);
}

// Only where there may be a wind to read.
static void draw_flags(const Alley *alley, Vec3 wind, Frame *frame) {
    const bool beach = alley->housing == HOUSING_BEACH;
    const Vec2 lip = alley->playfield.runway.lip;
    for (int side = -1; side <= 1; side += 2) {
        const Vec3 foot =
            beach ? vec3(lerp(lip.x, grounds_far_end(alley), 0.35 + 0.4 * side), 0, grounds_half_span(alley))
                  : vec3(lip.x + 1.4, 0, side * (grounds_half_span(alley) + 0.12));
        const Vec3 top = vec3_raised(foot, lip.y + (beach ? 0.2 : 0.7));
        shape_rod(&frame->shape, foot, top, 0.014, 0.01, 3, CANVAS_WHITE);
        breeze_flag(frame, top, 0.36, wind, side < 0 ? FAIR_RED : FAIR_YELLOW);
    }
}

void boardwalk_draw(const Boardwalk *boardwalk, const Play *play, Frame *frame) {
    const Alley *alley = play->stage->data;
    frame->scenery = &boardwalk->scenery;
    breeze_draw(&boardwalk->breeze, play, frame);
    if (alley->housing == HOUSING_CABINET)
        frame_mesh(frame, boardwalk->nets, (Pose){.turn = QUAT_IDENTITY}, (Ground){0});
    if (alley->housing != HOUSING_CABINET || vec3_length(boardwalk->breeze.felt) > 0.05)
        draw_flags(alley, boardwalk->breeze.felt, frame);
    grounds_draw(play, frame);
}
