#include "match/rules.h"

const Persona *rules_persona(const Rules *rules, const char *id) {
    for (int i = 0; i < rules->persona_count; i++)
        if (same_name(rules->personas[i].id, id)) return &rules->personas[i];
    return NULL;
}

Line rules_persona_list(const Rules *rules) {
    Line list = {0};
    for (int i = 0; i < rules->persona_count; i++) line_list(&list, rules->personas[i].id);
    return list;
}

const Tally *tallies_find(const Tallies *tallies, const char *key) {
    for (int i = 0; i < MAX_TALLIES && tallies->items[i].key; i++)
        if (same_name(tallies->items[i].key, key)) return &tallies->items[i];
    return NULL;
}

double tally_amount(const Tally *tally) {
    int count = 0;
    while (count < MAX_TALLY_NAMES && tally->names[count]) count++;
    return tally->is_list ? count : tally->value;
}

void standing_rank(Standing *standing, int seat_count) {
    standing->winner = NO_SEAT;
    if (!standing->over || seat_count < 2) return;
    double best = -INFINITY;
    for (int seat = 0; seat < seat_count; seat++) {
        if (standing->scores[seat] >= best) standing->winner = standing->scores[seat] > best ? seat : NO_SEAT;
        best = greater(best, standing->scores[seat]);
    }
}
