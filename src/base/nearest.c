#include "base/nearest.h"

#include <string.h>

#include "base/number.h"
#include "base/text.h"

enum { LONGEST = 63 };

static bool same_letter(char a, char b)
{
    return text_lower(a) == text_lower(b);
}

int nearest_distance(const char *a, const char *b)
{
    int rows = (int)strnlen(a, LONGEST), columns = (int)strnlen(b, LONGEST);
    unsigned char cost[LONGEST + 1][LONGEST + 1];
    for (int j = 0; j <= columns; j++)
        cost[0][j] = (unsigned char)j;
    for (int i = 1; i <= rows; i++) {
        cost[i][0] = (unsigned char)i;
        for (int j = 1; j <= columns; j++) {
            int best = cost[i - 1][j - 1] + !same_letter(a[i - 1], b[j - 1]);
            best = min_int(best, min_int(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && same_letter(a[i - 1], b[j - 2]) &&
                same_letter(a[i - 2], b[j - 1]))
                best = min_int(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = (unsigned char)best;
        }
    }
    return cost[rows][columns];
}

void nearest_offer(Nearest *nearest, const char *known)
{
    int distance = nearest_distance(nearest->word, known);
    /* People shorten words: "time" means time_limit, however many letters it lacks. */
    if (strlen(nearest->word) >= 3 && strcasestr(known, nearest->word))
        distance = min_int(distance, 1);
    if (!nearest->best || distance < nearest->distance) {
        nearest->best = known;
        nearest->distance = distance;
    }
}

const char *nearest_word(const char *word, const char *const *words, int count)
{
    Nearest nearest = {.word = word};
    for (int i = 0; i < count; i++)
        if (words[i])
            nearest_offer(&nearest, words[i]);
    return nearest.best;
}
