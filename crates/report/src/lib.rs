//! One table model, rendered as text, CSV, JSON, Markdown, LaTeX, Typst and SVG.
//!
//! A [`Report`] holds exact values and says what they mean. Decimals are made only when it is
//! written, correctly rounded from the ratio.
//!
//! ```
//! use num_rational::BigRational;
//! use oddsmith_report::{Cell, Format, Options, Report};
//!
//! let report = Report::new()
//!     .field("reply", "Best reply", Cell::code("THH"))
//!     .field("win", "It wins", Cell::Chance(BigRational::new(7.into(), 8.into())));
//!
//! let json = report.to_string(&Options::new(Format::Json))?;
//! assert_eq!(json, "{\"reply\":\"THH\",\"win\":\"7/8\"}\n");
//! let text = report.to_string(&Options::new(Format::Text))?;
//! assert_eq!(text, "Best reply  THH\nIt wins     7/8 (0.8750)\n");
//! # Ok::<(), oddsmith_report::Error>(())
//! ```

mod arrange;
mod decimal;
mod figure;
mod grid;
mod model;
mod options;
mod placing;
mod render;

#[doc(hidden)]
pub use decimal::{decimal, localised};
pub use model::{
    Beat, Branch, Cell, Column, Curve, Derivation, Histogram, Math, Move, Node, Picture, Rational,
    Report, State, Table,
};
pub use options::{Format, MAX_DIGITS, MAX_DRAWN_PATTERNS, MAX_TYPESET_CELLS, Options, Style};
pub use placing::{Label, Width};
pub use render::Error;
