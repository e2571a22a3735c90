/* For each line of two patterns and a figure, prints the reply and that figure in hexadecimal. */
#include "table.h"

#include <stdio.h>

static void print(oddsmith_game_number number) {
#if ODDSMITH_GAME_NUMBER_BYTES <= 8
    printf("%llx", (unsigned long long)number);
#else
    size_t at = 0;
    while (at + 1 < sizeof number.digits && !number.digits[at]) at++;
    printf("%x", number.digits[at]);
    while (++at < sizeof number.digits) printf("%02x", number.digits[at]);
#endif
}

int main(void) {
    unsigned first, second, figure;
    while (scanf("%u %u %u", &first, &second, &figure) == 3) {
        oddsmith_game_fraction value;
        printf("%ld ", (long)oddsmith_game_reply(first));
        if (oddsmith_game_odds(first, second, figure, &value) < 0) {
            puts("none");
            continue;
        }
        print(value.numerator);
        putchar('/');
        print(value.denominator);
        putchar('\n');
    }
    return 0;
}
