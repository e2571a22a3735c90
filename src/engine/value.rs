//! What `mastermind value` and `number value` print alike.

use oddsmith_report::{Cell, Report};
use oddsmith_solve::equilibrium::Equilibrium;

use super::evidence::Evidence;
use super::layout::field_if;

/// The value, or else its bounds.
pub fn figures<T: Clone>(mixes: &Equilibrium<T>, evidence: Evidence) -> Report {
    let value = mixes.value().map_or(Cell::Null, Cell::exact);
    let mut report = Report::new().field("value", "Value", value);
    let is_open = mixes.value().is_none();
    for (key, label, bound) in [
        ("lower_bound", "At least", &mixes.lower),
        ("upper_bound", "At most", &mixes.upper),
    ] {
        report = field_if(is_open, report, key, label, Cell::exact(bound));
    }
    (evidence.add_to(report)).data("evidence", evidence.cell())
}

/// What the figures mean, and what is proved of them, for a caption.
pub fn method(evidence: Evidence) -> String {
    let proof = match evidence {
        Evidence::Certified => {
            "No secret costs the breaker's mix more, and the checker accepted a proof that no strategy does better against the maker's."
        }
        Evidence::Searched => {
            "No secret costs the breaker's mix more, and a complete search found no strategy that does better against the maker's."
        }
        _ => {
            "The time ran out before it was found. Each mix is the best so far, and assures its bound exactly."
        }
    };
    format!(
        "The value is the mean of guesses, the winning one counted, when both sides play to win. {proof}"
    )
}
