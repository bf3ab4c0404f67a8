// What hangs over each vessel: its armour, whose side it is on, the lock, and the damage just done to it.
#include "modes/artillery/view/seascape.h"
#include "modes/artillery/view/theatre.h"

static const double POINTER_REACH = 300; // metres, within which a foe out of the picture is pointed to
static const double HEAVY_TOLL = 6;
static const double HIDDEN_MARGIN = 1.5; // metres, for the bushes on a ridge

static bool place_over(const Theatre *theatre, const Play *play, const Canvas *canvas, int vessel,
                       Vec2 *place) {
    const double height = vessel_fittings(play_battle(play)->vessels[vessel].class).masthead.y;
    const bool ahead = camera_project(&theatre->camera, canvas->size,
                                      vec3_raised(fleet_hull(play, vessel).position, height), place);
    return ahead && rect_holds(canvas_bounds(canvas), *place);
}

// Its deck, for a boat that land hides.
static void draw_outline(const Theatre *theatre, const Play *play, Canvas *canvas, int vessel) {
    const Hull hull = fleet_hull(play, vessel);
    Vec3 deck[DECK_POINTS];
    Vec2 places[DECK_POINTS];
    marks_outline_deck(&vessel_design(&play_battle(play)->vessels[vessel])->form, &hull, deck);
    for (int i = 0; i < DECK_POINTS; i++)
        if (!camera_project(&theatre->camera, canvas->size, deck[i], &places[i])) return;
    canvas_polygon(canvas, places, DECK_POINTS - 1, color_fade(BAD, 0.8));
    canvas_path(canvas, places, DECK_POINTS, 2, PAPER);
}

// A foe has an arrowhead and a friend a dot.
static void draw_tag(const Theatre *theatre, const Play *play, Canvas *canvas, int index, Vec2 place) {
    const Battle *battle = play_battle(play);
    const Vessel *vessel = &battle->vessels[index];
    const bool foe = vessel->team != battle->vessels[theatre->subject].team;
    const bool locked = theatre_in_command(theatre, play) && index == theatre->bridge.sight.target;
    const Rect bar = rect_about(vec2_add(place, vec2(0, -2.75 * SPACE)), (locked ? 9 : 4) * SPACE,
                                (locked ? 0.75 : 0.5) * SPACE);

    canvas_gradient(canvas, rect_inset(bar, -1.5), INK, INK);
    armour_draw(theatre, play, canvas, bar, index, foe ? BAD : GOOD);
    if (foe && !vessel_design(vessel)->on_land &&
        seascape_hides(play_bay(play), theatre->camera.eye,
                       vec3_raised(vessel->hull.position, -HIDDEN_MARGIN)))
        draw_outline(theatre, play, canvas, index);
    if (foe)
        canvas_pointer(canvas, vec2_add(place, vec2(0, -1.4 * SPACE)), 0.8 * SPACE, PI, locked ? PAPER : BAD);
    else
        canvas_disc(canvas, vec2_add(place, vec2(0, -1.25 * SPACE)), 0.45 * SPACE, GOOD);
    if (index < battle->setup.seat_count && (locked || (play->watching && battle->setup.seat_count == 2)))
        canvas_label(canvas, vec2_add(place, vec2(0, -5 * SPACE)),
                     (TextStyle){.align = ALIGN_CENTRE, .shadow = true}, play->players[index].name.text);
}

// Which way to turn for a foe that is out of the picture.
static void point_to_foe(const Theatre *theatre, const Battle *battle, int foe, double size, Canvas *canvas) {
    const Vec3 line = vec3_sub(battle->vessels[foe].hull.position, theatre->camera.eye);
    const Lens lens = camera_lens(&theatre->camera, 1);
    const double across = vec3_dot(line, lens.right);
    const double rad =
        vec3_dot(line, lens.forward) > 0 ? atan2(across, vec3_dot(line, lens.up)) : copysign(PI / 2, across);
    const Vec2 way = vec2_polar(rad - PI / 2, 1);
    const Vec2 at = {canvas->size.x / 2 + way.x * (canvas->size.x / 2 - 5 * SPACE),
                     canvas->size.y / 2 + way.y * 24 * SPACE -
                         8 * SPACE * vec3_dot(vec3_unit(line), lens.forward)};
    canvas_pointer(canvas, at, size + 3, rad, INK);
    canvas_pointer(canvas, at, size, rad, BAD);
}

static void draw_toll(const Theatre *theatre, const Play *play, Canvas *canvas, const Toll *toll) {
    Vec2 place;
    if (toll->seconds_left == 0 || !place_over(theatre, play, canvas, toll->vessel, &place)) return;
    const Color color = color_fade(ACCENT, ramp(toll->seconds_left, 0, 0.4));
    const Vec2 at =
        vec2_add(place, vec2(6 * SPACE, SPACE - 5 * SPACE * sqrt(TOLL_SECONDS - toll->seconds_left)));
    canvas_label(canvas, at,
                 (TextStyle){toll->damage >= HEAVY_TOLL ? TYPE_DISPLAY : TYPE_HEADING, color, ALIGN_LEFT,
                             true, hud_spring(TOLL_SECONDS - toll->seconds_left)},
                 line_of("-%.0f", ceil(toll->damage)).text);
}

void tags_draw(const Theatre *theatre, const Play *play, Canvas *canvas) {
    const Battle *battle = play_battle(play);
    const Vessel *own = &battle->vessels[theatre->subject];
    const int nearest = battle_nearest_foe(battle, theatre->subject, own->hull.position);
    for (int i = 0; i < battle->vessel_count; i++) {
        const Vessel *vessel = &battle->vessels[i];
        const bool threatens = vessel_is_foe(vessel, own) && vessel_design(vessel)->turret_count &&
                               vec3_distance(vessel->hull.position, own->hull.position) < POINTER_REACH;
        Vec2 place;
        if (i == theatre->subject || vessel->fate != FATE_AFLOAT) continue;
        if (place_over(theatre, play, canvas, i, &place))
            draw_tag(theatre, play, canvas, i, place);
        else if (theatre_in_command(theatre, play) && (i == nearest || threatens))
            point_to_foe(theatre, battle, i, i == nearest ? 2 * SPACE : 1.1 * SPACE, canvas);
    }
    for (int i = 0; i < MOST_TOLLS; i++) draw_toll(theatre, play, canvas, &theatre->news.tolls[i]);
}
