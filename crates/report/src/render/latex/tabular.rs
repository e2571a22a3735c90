//! One panel as a `tabular`.

use super::escape;
use super::math::Latex;
use crate::Width;
use crate::figure::Face;
use crate::render::page::{Entry, Panel, Run, Size, spell_line};

/// Bold of the regular width keeps digits aligned.
const NARROW_BOLD: &str = r"\renewcommand{\bfdefault}{b}";
/// A paper without `graphicx` still compiles.
const UNSCALED: &str = r"\providecommand{\resizebox}[3]{#3}";

/// The lines of its source.
pub(super) fn tabular(panel: &Panel, width: Option<Width>) -> Vec<String> {
    let mut settings = String::new();
    if panel.size != Size::Normal {
        let size = match panel.size {
            Size::Small => "small",
            _ => "footnotesize",
        };
        settings += &format!(
            r"\{size}\setlength{{\tabcolsep}}{{{}em}}",
            panel.gap() / 2.0
        );
    }
    if panel.body.iter().flatten().any(|entry| entry.best) {
        settings += NARROW_BOLD;
    }
    let mut lines = rules_and_rows(panel);
    if panel.may_overflow {
        settings += UNSCALED;
        let room = match width {
            Some(Width::Points(points)) => format!("{points:.1}bp"),
            _ => r"\linewidth".into(),
        };
        lines.insert(
            0,
            format!(r"\resizebox{{\ifdim\width>{room} {room}\else\width\fi}}{{!}}{{%"),
        );
        lines.last_mut().expect("it ends").push('}');
    }
    if !settings.is_empty() {
        lines.insert(0, format!(r"\begingroup{settings}%"));
        lines.last_mut().expect("it ends").push('%');
        lines.push(r"\endgroup".into());
    }
    lines
}

fn rules_and_rows(panel: &Panel) -> Vec<String> {
    let sides = String::from_iter(
        panel
            .right
            .iter()
            .map(|&right| if right { 'r' } else { 'l' }),
    );
    let (environment, width, spread) = match panel.shared_width {
        Some(ems) => ("tabular*", format!("{{{ems}em}}"), r"\extracolsep{\fill}"),
        None => ("tabular", String::new(), ""),
    };
    let mut lines = vec![
        format!(r"\begin{{{environment}}}{width}{{@{{{spread}}}{sides}@{{}}}}"),
        r"  \toprule".into(),
    ];
    if let Some(span) = &panel.span {
        let (columns, span) = (panel.right.len(), escape(span));
        lines.push(format!(
            r"  & \multicolumn{{{}}}{{c@{{}}}}{{{span}}} \\",
            columns - 1
        ));
        lines.push(format!(r"  \cmidrule(l){{2-{columns}}}"));
    }
    lines.extend(panel.head.iter().map(|it| row(it)));
    lines.extend((!panel.head.is_empty()).then(|| r"  \midrule".into()));
    let is_tall = |row: &[Entry]| row.iter().any(Entry::is_stacked);
    for (at, entries) in panel.body.iter().enumerate() {
        if at > 0 && (is_tall(entries) || is_tall(&panel.body[at - 1])) {
            lines.push(r"  \addlinespace".into());
        }
        lines.push(row(entries));
    }
    lines.extend([r"  \bottomrule".into(), format!(r"\end{{{environment}}}")]);
    lines
}

fn row(entries: &[Entry]) -> String {
    let cells: Vec<String> = entries.iter().map(cell).collect();
    format!(r"  {} \\", cells.join(" & "))
}

fn cell(entry: &Entry) -> String {
    let spell = |text: &str| match entry.face {
        Face::Number => escape(text).replace(' ', "~").replace('-', "$-$"),
        Face::Code if !entry.best => format!(r"\texttt{{{}}}", escape(text)),
        _ => escape(text),
    };
    let style = if entry.is_stacked() {
        r"\displaystyle"
    } else {
        ""
    };
    let runs = entry.runs.iter().map(|run| match run {
        Run::Ink(text) if entry.best => format!(r"\textbf{{{}}}", spell(text)),
        Run::Ink(text) => spell(text),
        Run::Blank(text) => format!(r"\phantom{{{}}}", spell(text)),
        Run::Formula(tokens) => format!("${style}{}$", spell_line::<Latex>(tokens)),
    });
    runs.collect()
}
