// The predictive rider's overlay: every future of its last search, with the one that it chose on top.
#include "modes/moto/ai.h"
#include "modes/moto/view/view.h"

static void draw_future(const Future *future, Color color, double width, Frame *frame) {
    frame_ribbon(frame, future->path, future->count,
                 (Ribbon){color_fade(color, 0.5), color, width, width, 30 * width, 60 * width, false});
}

void moto_draw_futures(const Play *play, Frame *frame) {
    if (!play->shows_thinking || play->backdrop) return;
    for (int seat = 0; seat < play->match->setup.seat_count; seat++) {
        const MotoBrain *brain = play->match->brains[seat];
        if (!brain || !brain->foresight.weighed.count || moto_of(play)->riders[seat].done) continue;
        const Futures *futures = &brain->foresight.weighed;
        for (int i = 0; i < futures->count; i++)
            if (i != futures->best)
                draw_future(&futures->items[i], futures->items[i].crashes ? BAD : PAPER, 0.06, frame);
        draw_future(&futures->items[futures->best], play->players[seat].color, 0.13, frame);
    }
}
