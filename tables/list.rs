// What build.rs bakes, a line for each table. A stored tree also needs its feature in Cargo.toml.
[
    Solved { name: "OPTIMAL", pegs: 4, colors: 6, strategy: Optimal, max_guesses: None },
    Solved { name: "OPTIMAL_IN_FIVE", pegs: 4, colors: 6, strategy: Optimal, max_guesses: Some(5) },
    Solved { name: "KNUTH", pegs: 4, colors: 6, strategy: Knuth, max_guesses: None },

    Stored { name: "OPTIMAL_4X7", file: "4x7.tree", feature: "mastermind-4x7" },
    Stored { name: "OPTIMAL_4X8", file: "4x8.tree", feature: "mastermind-4x8" },
    Stored { name: "OPTIMAL_5X6", file: "5x6.tree", feature: "mastermind-5x6" },
    Stored { name: "SUPER_MASTERMIND", file: "5x8.tree", feature: "mastermind-5x8" },
    Stored { name: "BULLS_AND_COWS", file: "bulls-and-cows.tree", feature: "bulls-and-cows" },

    Penney { pairs: 3..=5, replies: 3..=8 },

    Deck { name: "TRICKS", red: 26, black: 26, scoring: Tricks, lengths: 3..=3 },
    Deck { name: "CARDS", red: 26, black: 26, scoring: Cards, lengths: 3..=3 },
    Deck { name: "FIRST_TRICK", red: 26, black: 26, scoring: FirstTrick, lengths: 3..=3 },
]
