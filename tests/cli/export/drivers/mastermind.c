/* For each line of feedbacks, prints the next code and its pegs. */
#include "table.h"

#include <stdio.h>
#include <stdlib.h>

int main(void) {
    char line[1024];
    while (fgets(line, sizeof line, stdin)) {
        uint8_t feedback[256], pegs[ODDSMITH_MASTERMIND_PEGS];
        size_t count = 0;
        for (char *at = line; *at != '\n';) feedback[count++] = (uint8_t)strtoul(at, &at, 10);
        int32_t code = oddsmith_mastermind_next(count ? feedback : NULL, count);
        printf("%ld", (long)code);
        if (code >= 0) {
            oddsmith_mastermind_pegs(code, pegs);
            for (size_t peg = 0; peg < sizeof pegs; peg++) printf(" %d", pegs[peg]);
        }
        putchar('\n');
    }
    return 0;
}
