// Words for a person: which control to try next, and why the last ball went where it did.
#include "modes/skeeball/view/booth.h"

// Metres. The wind is not mentioned for less.
static const double TELLING_DRIFT = 0.03;

static Line release_words(Canvas *canvas, const Lesson *lesson) {
    const double speed = 100 * fabs(lesson->slip.speed), turn = fabs(lesson->slip.direction) / DEGREE;
    if (lesson->lateness > CLEAN_LATENESS) return say(canvas, "Late: %.0f%% hard.", speed);
    if (lesson->lateness < -CLEAN_LATENESS) return say(canvas, "Early: %.0f%% soft.", speed);
    return turn > 0.6 ? say(canvas, "Swerved by %.1f°.", turn) : say(canvas, "Clean release.");
}

static Line miss_words(Canvas *canvas, const Play *play, const Lesson *lesson) {
    const Alley *alley = play->stage->data;
    const Skeeball *game = play->match->state;
    if (!lesson->trail.lands) return say(canvas, "It never left the lane.");
    if (lesson->hole == NO_BORE) return say(canvas, "It fell short of the holes.");
    if (game->roll.fate == FATE_HOLED && game->roll.hole == lesson->hole) return (Line){0};
    const Vec2 miss = lesson->miss;
    const int value = alley->holes[lesson->hole].value;
    const Line by = say_length(canvas, play, greater(fabs(miss.x), fabs(miss.y)));
    if (fabs(miss.x) > fabs(miss.y))
        return miss.x > 0 ? say(canvas, "%s past the %d.", by.text, value)
                          : say(canvas, "%s short of the %d.", by.text, value);
    return miss.y > 0 ? say(canvas, "%s right of the %d.", by.text, value)
                      : say(canvas, "%s left of the %d.", by.text, value);
}

static void draw_lesson(Canvas *canvas, const Play *play, const Lesson *lesson) {
    const Line miss = miss_words(canvas, play, lesson);
    const Line wind =
        *miss.text && lesson->wind_drift > TELLING_DRIFT
            ? say(canvas, "The wind moved it %s.", say_length(canvas, play, lesson->wind_drift).text)
            : (Line){0};
    hud_lesson(canvas, line_of("%s%s%s%s%s", miss.text, *miss.text ? " " : "",
                               release_words(canvas, lesson).text, *wind.text ? " " : "", wind.text)
                           .text);
}

static void hint_while_swinging(Canvas *canvas, const Grip *grip, const Play *play) {
    if (grip->state == GRIP_METERING)
        hud_hint(canvas, play, GRIP_METER, -1, tr(canvas, "Let go at the power you want"));
    else if (grip->state == GRIP_TIMING)
        hud_hint(canvas, play, GRIP_METER, -1, tr(canvas, "Press as the needle crosses the green"));
    else
        hud_hint(canvas, play, GRIP_PULL, -1,
                 grip->power < 0.1 ? tr(canvas, "Keep holding, and pull back for power")
                                   : tr(canvas, "Let go as the needle crosses the green"));
}

static void hint_to_aim(Canvas *canvas, const Play *play, const char *text) {
    if (play->controls->device == DEVICE_MOUSE)
        hud_hint_for(canvas, "Mouse", text);
    else
        hud_hint(canvas, play, GRIP_AIM_LEFT, GRIP_AIM_RIGHT, text);
}

static void draw_hint(Canvas *canvas, const Booth *booth, const Play *play) {
    const Skeeball *game = play->match->state;
    const Controls *controls = play->controls;
    const int releases = game->rollers[game->seat].releases;
    const bool mouse = controls->device == DEVICE_MOUSE;
    if (game->phase != SKEE_AIMING || !play->players[game->seat].human) return;
    if (booth->grip.state != GRIP_RESTING) {
        if (releases < 2) hint_while_swinging(canvas, &booth->grip, play);
    } else if (((const Alley *)play->stage->data)->post_count && game->hand.aim.direction == 0) {
        hint_to_aim(canvas, play, tr(canvas, "Aim at a rail, to bank round the bollard"));
    } else if (releases == 0) {
        hud_hint(canvas, play, mouse ? GRIP_PULL : GRIP_METER, -1,
                 mouse ? tr(canvas, "Hold and pull back to roll") : tr(canvas, "Hold to build power"));
    } else if (game->hand.aim.direction == 0 && booth->guide.lessons[game->seat].wind_drift > TELLING_DRIFT) {
        hint_to_aim(canvas, play, tr(canvas, "Aim into the wind"));
    } else if (game->hand.aim.direction == 0 && mouse) {
        hint_to_aim(canvas, play, tr(canvas, "Move left and right to aim"));
    } else if (!mouse && !controls_learnt(controls, GRIP_AIM_LEFT) &&
               !controls_learnt(controls, GRIP_AIM_RIGHT)) {
        hint_to_aim(canvas, play, tr(canvas, "Aim"));
    } else if (!controls_learnt(controls, GRIP_BACKSPIN) && !controls_learnt(controls, GRIP_TOPSPIN) &&
               releases < 4) {
        hud_hint(canvas, play, GRIP_BACKSPIN, GRIP_TOPSPIN, tr(canvas, "Backspin or topspin"));
    } else if (mouse && !controls_learnt(controls, GRIP_CANCEL) && game->hand.aim.stand == 0) {
        hud_hint(canvas, play, GRIP_CANCEL, -1, tr(canvas, "Drag to step aside"));
    } else if (!mouse && !controls_learnt(controls, GRIP_STEP_LEFT) &&
               !controls_learnt(controls, GRIP_STEP_RIGHT)) {
        hud_hint(canvas, play, GRIP_STEP_LEFT, GRIP_STEP_RIGHT, tr(canvas, "Step aside"));
    }
}

void booth_tutor(const Booth *booth, const Play *play, Canvas *canvas) {
    const Skeeball *game = play->match->state;
    const Lesson *lesson = &booth->guide.lessons[booth->lesson_seat];
    const bool idle = booth->grip.state == GRIP_RESTING && game->phase != SKEE_ROLLING;
    if (idle && booth->lesson_seconds > 0 && lesson->known) draw_lesson(canvas, play, lesson);
    draw_hint(canvas, booth, play);
}
