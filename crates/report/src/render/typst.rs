//! Typst. All text is written as string literals, in which markup has no meaning.

use std::io::{self, Write};

use super::math::Spelling;
use super::page::{self, Entry, Float, Line, Page, Panel, Paper, Piece, Run, Size, spell_line};
use super::{Error, printable};
use crate::figure::Face;
use crate::{Options, Report, Width};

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

/// All lengths of a table are in ems, so smaller type scales it, and it can still break.
const FIT: &str = "#let fit(most, body) = layout(room => {
  let (room, own) = (calc.min(room.width, most), measure(body).width)
  align(center, text(size: if own > room { 0.995em * (room / own) } else { 1em }, body))
})
";

pub(super) fn write(report: &Report, options: &Options, out: &mut dyn Write) -> Result<(), Error> {
    let page = Page::new(report, options, Paper::new(DEFAULT_WIDTH, EXOTIC))?;
    if options.standalone {
        out.write_all(DOCUMENT.as_bytes())?;
    }
    // The brackets keep these rules from the rest of the author's document.
    writeln!(out, "#[\n#set text(number-width: \"tabular\")")?;
    writeln!(out, "#show raw: set text(size: 1.1em)")?;
    if (page.panels().flat_map(|it| &it.body).flatten()).any(|entry| entry.best) {
        out.write_all(BEST.as_bytes())?;
    }
    if page.panels().any(|it| it.may_overflow) {
        out.write_all(FIT.as_bytes())?;
    }
    for float in &page.floats {
        figure(float, page.paper, options, out)?;
    }
    if !page.derivation.is_empty() {
        writeln!(out, "#show math.equation: set block(breakable: true)")?;
        writeln!(out, "#show math.equation: set par(leading: 0.9em)")?;
    }
    for item in &page.derivation {
        writeln!(out, "\n#{}", piece(item, page.text, options))?;
    }
    Ok(writeln!(out, "]")?)
}

fn figure(float: &Float, paper: Paper, options: &Options, out: &mut dyn Write) -> io::Result<()> {
    let body = |pieces: &[Piece]| {
        String::from_iter(pieces.iter().map(|it| piece(it, paper, options) + "\n"))
    };
    if options.bare {
        return writeln!(out, "#{{\n{}}}", body(&float.pieces));
    }
    let breaks = float.height(paper) > paper.height;
    // Only a figure that floats can span columns, and such a one cannot break. One that neither
    // floats nor breaks is overprinted in a column that another has shortened.
    let (parts, placement) = match options.width {
        Some(Width::Page) => (float.parts(paper), r#" placement: top, scope: "parent","#),
        Some(_) if !breaks => (vec![float.pieces.clone()], " placement: auto,"),
        _ => (vec![float.pieces.clone()], ""),
    };
    writeln!(out, "#show figure: set block(breakable: {breaks})")?;
    if breaks {
        writeln!(out, "#show figure.caption: set block(sticky: true)")?;
    }
    writeln!(out, "#figure(kind: table, gap: 1em,{placement}")?;
    if let Some(caption) = float.caption {
        writeln!(
            out,
            "  caption: figure.caption(position: top, {}),",
            prose(caption)
        )?;
    }
    let label = float.label.iter().map(|it| format!(" <{it}>"));
    writeln!(
        out,
        "{{\n{}}}){}",
        body(&parts[0]),
        String::from_iter(label)
    )?;
    for part in &parts[1..] {
        writeln!(
            out,
            "#figure(numbering: none,{placement} {{\n{}}})",
            body(part)
        )?;
    }
    Ok(())
}

/// The piece as an expression.
fn piece(piece: &Piece, paper: Paper, options: &Options) -> String {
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
        Piece::Panel(panel) => {
            let table = table(panel, panel.height() > paper.height / 3.0);
            match (panel.may_overflow, options.width) {
                (true, Some(Width::Points(most))) => format!("fit({most:.1}pt, {table})"),
                (true, _) => format!("fit(1000cm, {table})"),
                (false, _) => format!("align(center, {table})"),
            }
        }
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

fn table(panel: &Panel, breaks: bool) -> String {
    let half_gap = panel.gap() / 2.0;
    let columns = panel.right.len();
    let sides = panel
        .right
        .iter()
        .map(|&right| if right { "right, " } else { "left, " });
    let spread = panel.shared_width.map_or("", |_| " column-gutter: 1fr,");
    let mut lines = vec![
        format!(
            "columns: {columns}, align: ({}).map(it => it + horizon), stroke: none,{spread}",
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
    let width = panel.shared_width.map(|ems| format!("width: {ems}em, "));
    let table = format!(
        "block({}breakable: {breaks}, table(\n  {}\n))",
        width.unwrap_or_default(),
        lines.join("\n  ")
    );
    match panel.size {
        Size::Normal => table,
        size => format!("text(size: {}em, {table})", size.scale()),
    }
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
        Run::Formula(tokens) if entry.is_stacked() => {
            format!("box($ {} $)", spell_line::<Typst>(tokens))
        }
        Run::Formula(tokens) => format!("box(${}$)", spell_line::<Typst>(tokens)),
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
    const BESIDE: &str = " ";

    fn words(words: &str) -> String {
        string(words)
    }

    fn code(code: &str) -> String {
        format!("mono({})", string(code))
    }

    fn fraction(top: &str, bottom: &str) -> String {
        format!("frac({top}, {bottom})")
    }

    fn small_fraction(top: &str, bottom: &str) -> String {
        format!("inline(frac({top}, {bottom}))")
    }

    fn mark(mark: char) -> String {
        match mark {
            '+' | '-' => mark.into(),
            _ => format!(r"\{mark}"),
        }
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
