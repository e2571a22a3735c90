//! Typst. All text is written as string literals, in which markup has no meaning.

use std::io::Write;

use super::math::Spelling;
use super::page::{self, Entry, Line, Page, Panel, Paper, Piece, Run, Size};
use super::{Error, printable};
use crate::figure::Face;
use crate::{Options, Report};

/// The line of Typst's default page.
const DEFAULT_WIDTH: f64 = 41.0;

/// The width in ems of an emoji.
pub(super) const EXOTIC: f64 = 1.3;

const DOCUMENT: &str = r#"#set page(paper: "a4", margin: 2cm, numbering: "1")
#set text(size: 10pt)
#set par(justify: true)
"#;

/// A bold face would be wider, and push digits out of line.
const BEST: &str = "#let best = text.with(stroke: 0.03em)\n";

pub(super) fn write(report: &Report, options: &Options, out: &mut dyn Write) -> Result<(), Error> {
    let width = if options.standalone {
        Paper::OWN_WIDTH
    } else {
        DEFAULT_WIDTH
    };
    let paper = Paper {
        width,
        exotic: EXOTIC,
    };
    let page = Page::new(report, options, paper)?;
    if options.standalone {
        out.write_all(DOCUMENT.as_bytes())?;
    }
    // The brackets keep these rules from the rest of the author's document.
    writeln!(out, "#[\n#set text(number-width: \"tabular\")")?;
    writeln!(out, "#show raw: set text(size: 1.1em)")?;
    writeln!(out, "#show figure: set block(breakable: {})", page.breaks)?;
    let is_marked = |piece: &Piece| match piece {
        Piece::Panel(panel) => panel.body.iter().flatten().any(|entry| entry.best),
        _ => false,
    };
    if page.answer.iter().chain(&page.derivation).any(is_marked) {
        out.write_all(BEST.as_bytes())?;
    }
    writeln!(out, "#figure(kind: table, gap: 1em,")?;
    if let Some(caption) = page.caption {
        writeln!(
            out,
            "  caption: figure.caption(position: top, {}),",
            prose(caption)
        )?;
    }
    writeln!(out, "{{")?;
    for item in &page.answer {
        writeln!(out, "{}", piece(item, paper))?;
    }
    writeln!(out, "}})")?;
    if !page.derivation.is_empty() {
        writeln!(out, "#show math.equation: set block(breakable: true)")?;
        writeln!(out, "#show math.equation: set par(leading: 0.9em)")?;
    }
    for item in &page.derivation {
        writeln!(out, "\n#{}", piece(item, paper))?;
    }
    Ok(writeln!(out, "]")?)
}

/// The piece as an expression.
fn piece(piece: &Piece, paper: Paper) -> String {
    match piece {
        Piece::Headline(text) => format!("par(strong({}))", prose(text)),
        Piece::Heading(text) => {
            format!(
                "heading(level: 3, numbering: none, outlined: false, {})",
                prose(text)
            )
        }
        Piece::Paragraph(text) => format!("par({})", prose(text)),
        Piece::Key(text) => format!("align(center, text(size: 0.85em, {}))", prose(text)),
        Piece::Panel(panel) => table(panel),
        Piece::Equations(equations) => display(&page::lines::<Typst>(equations, paper)),
    }
}

fn display(lines: &[Line]) -> String {
    let spelled = lines.iter().map(|line| {
        let indent = if line.indented { " quad" } else { "" };
        format!("  {} &{indent}{}", line.left, line.right)
    });
    format!(
        "block(width: 100%, $\n{}\n$)",
        spelled.collect::<Vec<_>>().join(" \\\n")
    )
}

fn table(panel: &Panel) -> String {
    let (columns, half_gap) = (panel.right.len(), panel.size.gap() / 2.0);
    let sides = panel
        .right
        .iter()
        .map(|&right| if right { "right, " } else { "left, " });
    let mut lines = vec![
        format!(
            "columns: {columns}, align: ({}), stroke: none,",
            sides.collect::<String>().trim_end()
        ),
        format!(
            "inset: (x, _) => (y: 0.35em, left: calc.min(x, 1) * {half_gap}em, \
             right: calc.min({} - x, 1) * {half_gap}em),",
            columns - 1
        ),
    ];
    let (thick, thin) = (
        "table.hline(stroke: 0.08em),",
        "table.hline(stroke: 0.05em),",
    );
    if panel.head.is_empty() {
        lines.push(thick.to_owned());
    } else {
        lines.extend(["table.header(".to_owned(), format!("  {thick}")]);
        if let Some(span) = &panel.span {
            let (rest, span) = (columns - 1, string(span));
            lines.push(format!(
                "  [], table.cell(colspan: {rest}, align: center, {span}),"
            ));
            lines.push("  table.hline(start: 1, stroke: 0.03em),".to_owned());
        }
        lines.extend(
            panel
                .head
                .iter()
                .map(|entries| format!("  {}", row(entries))),
        );
        lines.extend([format!("  {thin}"), "),".to_owned()]);
    }
    lines.extend(panel.body.iter().map(|entries| row(entries)));
    lines.push(thick.to_owned());
    let mut table = format!("table(\n  {}\n)", lines.join("\n  "));
    if panel.size != Size::Normal {
        let size = if panel.size == Size::Small {
            0.92
        } else {
            0.85
        };
        table = format!("text(size: {size}em, {table})");
    }
    format!(
        "align(center, block(breakable: {}, {table}))",
        panel.breaks()
    )
}

fn row(entries: &[Entry]) -> String {
    let cells: Vec<String> = entries.iter().map(cell).collect();
    cells.join(", ") + ","
}

fn cell(entry: &Entry) -> String {
    let spell = |text: &str| match entry.face {
        Face::Number => string(text).replace('-', "−").replace(' ', "\u{a0}"),
        Face::Code => format!("raw({})", string(text)),
        Face::Words => string(text),
    };
    let runs = entry.runs.iter().map(|run| match run {
        Run::Ink(text) if entry.best => format!("best({})", spell(text)),
        Run::Ink(text) => spell(text),
        Run::Blank(text) => format!("hide({})", spell(text)),
    });
    match entry.runs.is_empty() {
        true => "[]".to_owned(),
        false => runs.collect::<Vec<_>>().join(" + "),
    }
}

pub(super) fn string(text: &str) -> String {
    let escaped = printable(text).replace('\\', r"\\").replace('"', "\\\"");
    format!("\"{escaped}\"")
}

/// Running text, with curly apostrophes, in which overlong words can break.
pub(super) fn prose(text: &str) -> String {
    let words = text
        .split_whitespace()
        .map(|word| match word.chars().count() {
            ..=30 => word.replace("'s", "’s"),
            _ => word.chars().flat_map(|it| [it, '\u{200b}']).collect(),
        });
    string(&words.collect::<Vec<_>>().join(" "))
}

struct Typst;

impl Spelling for Typst {
    const STACKED: bool = true;
    const TIMES: &str = " dot ";

    fn words(words: &str) -> String {
        string(words)
    }

    fn code(code: &str) -> String {
        format!("mono({})", string(code))
    }

    fn fraction(top: &str, bottom: &str) -> String {
        format!("frac({top}, {bottom})")
    }

    fn subscript(base: &str, index: &str) -> String {
        format!("{base}_({index})")
    }

    fn power(base: &str, exponent: &str) -> String {
        format!("{base}^({exponent})")
    }

    fn binomial(n: &str, k: &str) -> String {
        format!("binom({n}, {k})")
    }
}
