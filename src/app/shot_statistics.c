#include "app/shot_statistics.h"

#include <stdlib.h>
#include <string.h>

constexpr double MIN_DISTANCE_METRES = 0.1;

Note note_to_percentages(Note note) {
    const double scale = 100 / greater(note.distance, MIN_DISTANCE_METRES);
    return (Note){vec2_scale(note.miss, scale), note.wind * scale, note.range * scale, note.hand * scale,
                  note.distance};
}

static int compare_doubles(const void *a, const void *b) {
    const double first = *(const double *)a, second = *(const double *)b;
    return (first > second) - (first < second);
}

static double get_trimmed_mean(const Note notes[], int count, size_t member_offset) {
    double values[MAX_NOTES], sum = 0;
    for (int i = 0; i < count; i++)
        memcpy(&values[i], (const char *)&notes[i] + member_offset, sizeof(double));
    qsort(values, (size_t)count, sizeof(double), compare_doubles);
    const int trim_count = greater_int(count >= MIN_TRIMMED_COUNT, count / 5);
    for (int i = trim_count; i < count - trim_count; i++) sum += values[i];
    return sum / (count - 2 * trim_count);
}

Note notes_get_trimmed_mean(const Note notes[], int count) {
    return (Note){.miss = {get_trimmed_mean(notes, count, offsetof(Note, miss.x)),
                           get_trimmed_mean(notes, count, offsetof(Note, miss.y))},
                  .wind = get_trimmed_mean(notes, count, offsetof(Note, wind)),
                  .range = get_trimmed_mean(notes, count, offsetof(Note, range)),
                  .hand = get_trimmed_mean(notes, count, offsetof(Note, hand))};
}
