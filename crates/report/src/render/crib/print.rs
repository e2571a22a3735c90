//! The sheet as a whole LaTeX or Typst document.

use super::Line;
use super::layout::{GUTTER, KEY_PEG, LEADING, NUMBER, Sheet, Slot, TYPE_SIZE, Weight};
use crate::Node;
use crate::render::{latex, typst};

const TITLE: &str = "Mastermind crib sheet";

fn name(weight: Weight) -> &'static str {
    match weight {
        Weight::Section => "band",
        Weight::Block => "ruled",
        Weight::Plain => "plainrow",
        Weight::Repeated => "faded",
    }
}

/// The feedback as a row of `pegs`: black, white, or the sign for none.
fn key_pegs(slot: &Slot, [black, white, none]: [&str; 3]) -> String {
    match slot.feedback {
        None => String::new(),
        Some((0, 0)) => none.to_owned(),
        Some((blacks, whites)) => black.repeat(blacks.into()) + &white.repeat(whites.into()),
    }
}

pub fn latex(root: &Node, lines: &[Line], preface: &str) -> String {
    let sheet = Sheet::new(root, lines, preface, latex::EXOTIC);
    let Sheet {
        column_width: width,
        feedback_width,
        preface_height,
        ..
    } = sheet;
    let (height, preface) = (LEADING - 3.0, latex::prose(preface));
    let mut body = format!(
        r"\fontsize{{{TYPE_SIZE}}}{{{LEADING}}}\selectfont
\setlength{{\footskip}}{{14pt}}\setlength{{\fboxsep}}{{0pt}}
\newcommand{{\peg}}[1]{{\makebox[{KEY_PEG}pt]{{\smash{{\lower0.6pt\hbox{{\large$#1$}}}}}}}}
\newcommand{{\B}}{{\peg\bullet}}\newcommand{{\W}}{{\peg\circ}}
\newcommand{{\row}}[5]{{\hbox to {width}pt{{\vrule width 0pt height {height}pt depth 3pt\kern#1pt
  \makebox[{NUMBER}pt]{{\scriptsize#2}}\makebox[{feedback_width}pt][l]{{#3}}\smash{{\ttfamily#4}}\hss
  \smash{{\scriptsize\mdseries#5}}\kern1pt}}}}
\newcommand{{\plainrow}}[1]{{#1}}
\newcommand{{\band}}[1]{{\hbox{{\colorbox[gray]{{0.8}}{{\bfseries#1}}}}}}
\newcommand{{\ruled}}[1]{{\hrule height 0.2pt\kern-0.2pt\hbox{{\bfseries#1}}}}
\newcommand{{\faded}}[1]{{\hbox{{\textcolor[gray]{{0.45}}{{#1}}}}}}
\newcommand{{\column}}[1]{{\vtop{{\offinterlineskip\kern0pt#1}}\kern{GUTTER}pt}}
\vbox to {preface_height}pt{{{{\large\bfseries {TITLE}\par}}\smallskip
{preface}\par\vss}}\nointerlineskip
"
    );
    for page in sheet.columns.chunks(sheet.abreast) {
        body += "\\hbox to \\linewidth{%\n";
        for column in page {
            body += "\\column{%\n";
            for slot in column {
                body += &format!(
                    "\\{}{{\\row{{{}}}{{{}}}{{{}}}{{{}}}{{{}}}}}%\n",
                    name(slot.weight),
                    slot.indent,
                    slot.number,
                    key_pegs(slot, [r"\B", r"\W", "--"]),
                    latex::escape(slot.guess),
                    latex::escape(&slot.remark),
                );
            }
            body += "}%\n";
        }
        body += "\\hss}\\newpage\n";
    }
    latex::document("12mm", &body)
}

pub fn typst(root: &Node, lines: &[Line], preface: &str) -> String {
    let sheet = Sheet::new(root, lines, preface, typst::EXOTIC);
    let Sheet {
        column_width: width,
        feedback_width,
        preface_height,
        ..
    } = sheet;
    let preface = typst::prose(preface);
    let mut source = format!(
        r#"#set page(paper: "a4", margin: 12mm, numbering: "1")
#set text(size: {TYPE_SIZE}pt)
#set block(spacing: 0pt)
#show raw: set text(size: 1.1em)
#let peg(fill) = box(width: {KEY_PEG}pt, circle(radius: 2.2pt, fill: fill, stroke: 0.5pt))
#let pegs(row) = for sign in row {{ (B: peg(black), W: peg(white), N: [--]).at(sign) }}
#let row(indent, number, feedback, guess, remark) = grid(
  columns: (indent * 1pt, {NUMBER}pt, {feedback_width}pt, auto, 1fr), rows: {LEADING}pt,
  align: (x, _) => horizon + (left, center, left, left, right).at(x),
  [], text(size: 7pt, str(number)), pegs(feedback), raw(guess), text(size: 7pt, remark),
)
#let plainrow(body) = body
#let band(body) = block(fill: luma(80%), strong(body))
#let ruled(body) = block(stroke: (top: 0.2pt), strong(body))
#let faded = text.with(fill: luma(45%))
#let sheet(..columns) = grid(columns: ({width}pt,) * {abreast}, column-gutter: {GUTTER}pt, ..columns)
#block(height: {preface_height}pt, {{
  block(below: 6pt, text(size: 12pt, strong("{TITLE}")))
  par(leading: 4.5pt, justify: true, {preface})
}})
"#,
        abreast = sheet.abreast
    );
    for page in sheet.columns.chunks(sheet.abreast) {
        source += "#sheet(\n";
        for column in page {
            source += "stack(\n";
            for slot in column {
                source += &format!(
                    "  {}(row({}, {}, \"{}\", {}, {})),\n",
                    name(slot.weight),
                    slot.indent,
                    slot.number,
                    key_pegs(slot, ["B", "W", "N"]),
                    typst::string(slot.guess),
                    typst::string(&slot.remark),
                );
            }
            source += "),\n";
        }
        source += ")\n#pagebreak(weak: true)\n";
    }
    source
}
