//! Compiles real output with `pdflatex` and `typst`, and reads the PDFs back with `pdftotext`.

use std::fs;
use std::process::Command;

use crate::support::{finish, oddsmith};

const FORMATS: [&str; 2] = ["latex", "typst"];

struct Pdf {
    pages: usize,
    /// All words, with nothing between them.
    text: String,
}

/// Compiles `source` in one run, and checks that every word lies within `margin` points.
fn compile(format: &str, source: &str, margin: f64, what: &str) -> Pdf {
    let folder = tempfile::tempdir().unwrap();
    let run = |program: &str, arguments: &[&str]| {
        let run = finish(
            Command::new(program).args(arguments).current_dir(&folder),
            "",
        );
        assert_eq!(run.status, 0, "{what}: {}{}", run.stdout, run.stderr);
        run
    };
    fs::write(folder.path().join("page.src"), source).unwrap();
    if format == "latex" {
        let log = run(
            "pdflatex",
            &["-halt-on-error", "-no-shell-escape", "page.src"],
        )
        .stdout;
        let faults = ["Overfull", "Float too large", "Missing character"];
        assert!(
            !faults.iter().any(|fault| log.contains(fault)),
            "{what}: {log}"
        );
    } else {
        assert_eq!(
            run("typst", &["compile", "page.src", "page.pdf"]).stderr,
            "",
            "{what}"
        );
    }
    let boxes = run("pdftotext", &["-raw", "-bbox", "page.pdf", "-"]).stdout;
    let number = |line: &str, name: &str| -> f64 {
        let (_, rest) = line.split_once(&format!("{name}=\"")).unwrap();
        rest.split('"').next().unwrap().parse().unwrap()
    };
    let (mut pages, mut width, mut height) = (0, 0.0, 0.0);
    for line in boxes.lines().map(str::trim) {
        if line.starts_with("<page") {
            (pages, width, height) = (pages + 1, number(line, "width"), number(line, "height"));
        } else if line.starts_with("<word") {
            let across = number(line, "xMin") > margin && number(line, "xMax") < width - margin;
            assert!(
                across && number(line, "yMax") < height - 10.0,
                "{what}, {format}: {line}"
            );
        }
    }
    let text = run("pdftotext", &["-raw", "page.pdf", "-"]).stdout;
    let text = text.replace(|it: char| it.is_whitespace() || it == '\u{200b}', "");
    Pdf { pages, text }
}

fn standalone(format: &str, line: &str) -> Pdf {
    let source = oddsmith(&format!("{line} --format {format} --standalone")).ok();
    compile(format, &source, 53.0, line)
}

/// Pastes the fragment into a plain document that has only what its first line asks for.
fn pasted(format: &str, line: &str) -> Pdf {
    let mut source = oddsmith(&format!("{line} --format {format}")).ok();
    if let Some(needs) = source.lines().next().unwrap().strip_prefix("% Needs ") {
        let preamble = format!(
            "\\documentclass[11pt]{{article}}{}",
            needs.replace(" and ", "")
        );
        source = format!("{preamble}\n\\begin{{document}}\n{source}\\end{{document}}\n");
    }
    compile(format, &source, 67.0, line)
}

#[test]
#[ignore = "needs pdflatex, typst and pdftotext"]
fn a_table_of_each_kind_compiles_and_fits() {
    for (line, figure) in [
        ("penney table", "16/3"),
        (
            "penney table --matrix --style percent --decimal-comma",
            "87,50%",
        ),
        ("penney table --matrix --length 5", "TTTTT"),
        ("penney table --length 8", "TTTTTTTT"),
        ("penney odds HHTH HTHH THHH --explain", "17/52"),
        (
            "penney odds HHTHTTHH THHTHTTH --bias 0.123457 --method markov --explain",
            "THHTHTT",
        ),
        (
            "penney odds ABRACADABRA --alphabet A-Z --method markov --explain",
            "3670344487444778",
        ),
        ("deck table", "99.49%"),
        (
            "deck table --style fraction",
            "41113770091925/41326544412342",
        ),
        ("deck table --scoring first-trick --style odds", "7.50to1"),
        (
            "deck odds BBB RBB --scoring cards --explain",
            "495918532948104",
        ),
        ("deck distribution BBB RBB", "Margin"),
        ("number compare --games 50", "5.8000"),
        (
            "number solve --max 18446744073709551615",
            "9223372036854775808",
        ),
        ("mastermind compare --pegs 3 --colors 4", "206"),
        ("mastermind next 1123=1,2 --explain", "Secrets"),
        ("mastermind solve --strategy knuth --explain", "5801/1296"),
    ] {
        for format in FORMATS {
            for pdf in [standalone(format, line), pasted(format, line)] {
                assert!(pdf.text.contains(figure), "{line}, {format}: {}", pdf.text);
            }
        }
    }
}

#[test]
#[ignore = "needs pdflatex, typst and pdftotext"]
fn long_tables_and_long_numbers_break_across_pages_and_lose_nothing() {
    for format in FORMATS {
        let pdf = standalone(format, "penney table --length 8");
        assert!(pdf.pages > 3);
        assert_eq!(
            pdf.text.matches("Secondwins").count(),
            pdf.pages,
            "{format}"
        );
        let pdf = standalone(format, "penney reply HTH --style decimal --digits 9000");
        assert!(
            pdf.pages > 1 && pdf.text.matches('6').count() >= 8999,
            "{format}"
        );
    }
}

#[test]
#[ignore = "needs pdflatex, typst and pdftotext"]
fn captions_and_symbols_stay_text() {
    let caption = r#"[50%] \end{table} $x^2_i$ & #a ~ *b* <c> @d // "e" | é"#;
    let table = format!("penney table --caption '{caption} 🔴 Ж σ ♠'");
    let symbols = r"mastermind solve --strategy knuth --explain --symbols '\%#$&{'";
    for format in FORMATS {
        assert!(
            standalone(format, &table)
                .text
                .contains(&caption.replace(' ', "")),
            "{format}"
        );
        pasted(format, &table);
        assert!(
            standalone(format, symbols).text.contains(r"\\%%"),
            "{format}"
        );
    }
}

#[test]
#[ignore = "needs pdflatex, typst and pdftotext"]
fn the_crib_sheet_fills_at_most_four_pages() {
    for format in FORMATS {
        for flags in [
            "",
            "--max-guesses 5 --symbols RGBYOP",
            r"--symbols '\%#$&{'",
        ] {
            let source = oddsmith(&format!("mastermind crib {flags} --format {format}")).ok();
            let pdf = compile(format, &source, 32.0, flags);
            assert!(
                pdf.pages <= 4 && pdf.text.contains("p.4"),
                "{format} {flags}"
            );
        }
    }
}
