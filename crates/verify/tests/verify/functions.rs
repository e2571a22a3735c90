//! Functions that stand in for a program.

use oddsmith_solve::Unwatched;
use oddsmith_verify::{Error, Options, Role, Verdict, check_function};

use crate::Expect;

fn test(role: Role, options: &Options, answer: fn(&str) -> &str) -> Result<Verdict, Error> {
    let function = |line: &str| Ok(answer(line).to_owned());
    check_function(&function, role, options, &Unwatched)
}

#[test]
fn a_number_of_flips_means_litts_game() {
    let mut options = Options::default();
    (options.length, options.setup.flips) = (1, Some(2));
    // In two flips H leads only after HH. In Penney's game it wins half the time.
    test(Role::Penney, &options, |_| "1/4 1/4 1/2").ends(true, "Litt's game");
    test(Role::Penney, &options, |_| "1/2").ends(false, "the exact value is 1/4");
}

#[test]
fn a_function_has_no_lines() {
    let mut options = Options::default();
    (options.length, options.quick) = (1, true);
    let odds = test(Role::Penney, &options, |_| "1/3").ends(false, "\nH against T: the wins of H");
    let scorer = test(Role::Scorer, &options, |_| "3 1").ends(false, "counterexample");
    assert_eq!([odds, scorer].map(|it| it.mistakes[0].line), [None, None]);
}
