/* Accepts any shortest sequence of up to ten tilts, as a special judge of QingdaoU or Hydro.
   Call: spj INPUT OUTPUT. The exit status is 0 for a right output, 1 for a wrong one, and 255 for its own failure. */

#include <stdio.h>
#include <string.h>

enum { RIGHT = 0, WRONG = 1, BROKEN = 255, MOST_TILTS = 10, WIDTH = 16, SUNK = 0 };

typedef struct {
    int red, blue;
} Marbles;

static const char LETTERS[] = "LRUD";
static const int STEPS[] = {-1, 1, -WIDTH, WIDTH};
static char cells[WIDTH * WIDTH];

static int creep(int at, int step, int other) {
    if (at == SUNK || cells[at + step] == '#' || at + step == other) return at;
    return cells[at + step] == 'O' ? SUNK : at + step;
}

static Marbles tilt(Marbles marbles, int step) {
    for (int round = 0; round < WIDTH; round++) {
        marbles.red = creep(marbles.red, step, marbles.blue);
        marbles.blue = creep(marbles.blue, step, marbles.red);
    }
    return marbles;
}

static int is_won(Marbles marbles) { return marbles.red == SUNK && marbles.blue != SUNK; }

/* A shortest sequence never tilts the same way twice running, so there are few enough to try. */
static int wins_within(Marbles marbles, int tilts, int last_step) {
    if (tilts == 0 || marbles.red == SUNK || marbles.blue == SUNK) return is_won(marbles);
    for (int way = 0; way < 4; way++) {
        if (STEPS[way] != last_step && wins_within(tilt(marbles, STEPS[way]), tilts - 1, STEPS[way])) return 1;
    }
    return 0;
}

/* Returns the length of the next token, which is cut to fit, or -1 if it holds a NUL. */
static int read_token(FILE *file, char token[WIDTH]) {
    int start = 0, end = 0;
    token[0] = '\0';
    if (fscanf(file, " %n%15s%n", &start, token, &end) != 1) return 0;
    return end - start == (int)strlen(token) ? end - start : -1;
}

int main(int count, char **names) {
    FILE *input = count > 2 ? fopen(names[1], "r") : NULL, *output = input ? fopen(names[2], "r") : NULL;
    int rows, cols;
    if (!output || fscanf(input, "%d %d", &rows, &cols) != 2 || rows >= WIDTH) return BROKEN;
    for (int row = 0; row < rows; row++) {
        if (read_token(input, cells + row * WIDTH) != cols) return BROKEN;
    }
    Marbles marbles = {SUNK, SUNK};
    for (int at = 0; at < WIDTH * WIDTH; at++) {
        if (cells[at] == 'R') marbles.red = at;
        if (cells[at] == 'B') marbles.blue = at;
    }
    int fewest = 1;
    while (fewest <= MOST_TILTS && !wins_within(marbles, fewest, 0)) fewest++;

    char expected[WIDTH], token[WIDTH];
    snprintf(expected, sizeof expected, "%d", fewest <= MOST_TILTS ? fewest : -1);
    if (!fgets(token, 4, output) || strcmp(token, "\xEF\xBB\xBF") != 0) rewind(output);
    if (read_token(output, token) < 0 || strcmp(token, expected) != 0) return WRONG;
    if (fewest <= MOST_TILTS) {
        if (read_token(output, token) != fewest || (int)strspn(token, LETTERS) != fewest) return WRONG;
        for (int index = 0; index < fewest; index++) {
            marbles = tilt(marbles, STEPS[strchr(LETTERS, token[index]) - LETTERS]);
        }
        if (!is_won(marbles)) return WRONG;
    }
    return read_token(output, token) == 0 ? RIGHT : WRONG;
}
