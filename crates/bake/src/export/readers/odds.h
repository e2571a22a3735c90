#if ODDSMITH_GAME_NUMBER_BYTES <= 8
typedef oddsmith_game_uint oddsmith_game_number;
#else
/* Too large for any built-in type: base 256, the most significant digit first. */
typedef struct {
    uint8_t digits[ODDSMITH_GAME_NUMBER_BYTES];
} oddsmith_game_number;
#endif

/* An exact fraction in lowest terms. */
typedef struct {
    oddsmith_game_number numerator, denominator;
} oddsmith_game_fraction;

/* Private: reads the number that starts at byte `at` of the table. */
static inline void oddsmith_game_read_(uint32_t at, oddsmith_game_number *number) {
    uint32_t digit;
    for (digit = 0; digit < ODDSMITH_GAME_NUMBER_BYTES; digit++) {
#if ODDSMITH_GAME_NUMBER_BYTES <= 8
        *number = (digit ? *number << 8 : 0) | oddsmith_game_byte_(at + digit);
#else
        number->digits[digit] = oddsmith_game_byte_(at + digit);
#endif
    }
}

/* The second player's best reply to `first`, or -1 if that is no pattern. */
static inline int32_t oddsmith_game_reply(uint32_t first) {
    return first < ODDSMITH_GAME_PATTERNS ? oddsmith_game_byte_(first) : -1;
}

/* Writes one of the figures named above for a pair of patterns and returns 0, or returns -1 if
 * the patterns are equal or an argument is out of range. */
static inline int oddsmith_game_odds(
    uint32_t first, uint32_t second, unsigned figure, oddsmith_game_fraction *value) {
    uint32_t at;
    if (first >= ODDSMITH_GAME_PATTERNS || second >= ODDSMITH_GAME_PATTERNS) return -1;
    if (first == second || figure >= ODDSMITH_GAME_FIGURES) return -1;
    at = first * (ODDSMITH_GAME_PATTERNS - 1) + second - (second > first);
    at = (at * ODDSMITH_GAME_FIGURES + figure) * 2 * ODDSMITH_GAME_NUMBER_BYTES;
    at += ODDSMITH_GAME_PATTERNS;
    oddsmith_game_read_(at, &value->numerator);
    oddsmith_game_read_(at + ODDSMITH_GAME_NUMBER_BYTES, &value->denominator);
    return 0;
}
