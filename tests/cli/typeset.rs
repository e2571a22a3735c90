//! Compiles real output with LaTeX and Typst, and reads the PDFs back with `pdftotext`.

use std::fs;
use std::path::Path;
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
    if format == "typst" {
        let warnings = run("typst", &["compile", "page.src", "page.pdf"]).stderr;
        assert_eq!(warnings, "", "{what}");
    } else {
        let program = if format == "latex" {
            "pdflatex"
        } else {
            format
        };
        let log = run(program, &["-halt-on-error", "-no-shell-escape", "page.src"]).stdout;
        for fault in ["Overfull", "Float too large", "Missing character", "Rerun"] {
            assert!(!log.contains(fault), "{what}: {log}");
        }
    }
    read(
        &folder.path().join("page.pdf"),
        margin,
        &format!("{what}, {format}"),
    )
}

fn read(pdf: &Path, margin: f64, what: &str) -> Pdf {
    let words =
        |flags: &[&str]| finish(Command::new("pdftotext").args(flags).arg(pdf).arg("-"), "").ok();
    let boxes = words(&["-raw", "-bbox"]);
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
                "{what}: {line}"
            );
        }
    }
    let text = words(&["-raw"]).replace(|it: char| it.is_whitespace() || it == '\u{200b}', "");
    Pdf { pages, text }
}

fn standalone(format: &str, line: &str) -> Pdf {
    let source = oddsmith(&format!("{line} --format {format} --standalone")).ok();
    compile(format, &source, 53.0, line)
}

/// Pastes the fragment into a plain document that has only what its first line asks for, with
/// lines of `width` points in the middle of a page of 612.
fn pasted_at(format: &str, line: &str, (width, size): (f64, u8)) -> Pdf {
    let source = oddsmith(&format!("{line} --format {format}")).ok();
    let margin = (612.0 - width) / 2.0;
    let source = match source.lines().next().unwrap().strip_prefix("% Needs ") {
        Some(needs) => format!(
            "\\documentclass[{size}pt]{{article}}{}\n\\pdfpagewidth=612bp \\textwidth={width}bp \
             \\oddsidemargin={}bp \\emergencystretch=3em\n\\begin{{document}}\n{source}\\end{{document}}\n",
            needs.replace(" and ", ""),
            margin - 72.0
        ),
        None => format!(
            "#set page(width: 612pt, margin: (x: {margin}pt))\n#set text(size: {size}pt)\n{source}"
        ),
    };
    compile(format, &source, margin - 3.0, line)
}

fn pasted(format: &str, line: &str) -> Pdf {
    pasted_at(
        format,
        line,
        (if format == "latex" { 358.0 } else { 453.0 }, 11),
    )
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
        (
            "penney odds HHTHTTHH THHTHTTH HTHT --bias p --within 30",
            "Variance",
        ),
        ("penney table --bias p", "0.618034"),
        ("penney table --bias p --matrix --length 2", "Second"),
        ("penney points HH HT --flips 100", "0.4858"),
        ("mastermind optima", "178292"),
        ("number value --max 20", "Value"),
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
            let column = pasted_at(format, &format!("{line} --width column"), (228.0, 10));
            for pdf in [standalone(format, line), pasted(format, line), column] {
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

#[test]
#[ignore = "needs pdflatex, typst and pdftotext"]
fn a_table_that_was_not_told_its_width_still_fits() {
    for format in FORMATS {
        for line in [
            "deck table --style fraction",
            "penney table --matrix --length 4",
        ] {
            pasted_at(format, line, (228.0, 11));
        }
        // The page is wide, and the margins asked of the words are those of the table.
        let source = oddsmith(&format!("deck table --bare --width 5cm --format {format}")).ok();
        let source = match format {
            "latex" => format!(
                "\\documentclass{{article}}\\usepackage{{booktabs,graphicx}}\\pdfpagewidth=612bp\
                 \\begin{{document}}\\centering\n{source}\\end{{document}}"
            ),
            _ => format!("#set page(width: 612pt)\n{source}"),
        };
        compile(format, &source, (612.0 - 141.8) / 2.0 - 3.0, "5cm");
    }
}

#[test]
#[ignore = "needs pdflatex, typst and pdftotext"]
fn a_matrix_of_sixteen_and_a_markov_derivation_each_take_one_page() {
    for format in FORMATS {
        for compiled in [standalone, pasted] {
            let pdf = compiled(format, "penney table --matrix --length 4");
            assert_eq!((pdf.pages, pdf.text.matches("TTTT").count() > 1), (1, true));
            assert_eq!(pdf.text.matches("Second").count(), 3, "{}", pdf.text);
        }
        let line = "penney odds HHT THH --method markov --explain";
        assert_eq!(standalone(format, line).pages, 1);
        assert_eq!(pasted_at(format, line, (344.0, 10)).pages, 1, "{format}");
    }
}

#[test]
#[ignore = "needs lualatex and pdftotext"]
fn lualatex_leaves_no_symbol_empty() {
    let line =
        "mastermind next --symbols 🔴🟢🔵🟡🟣🟠 --caption 'é ő σ Ж' --format latex --standalone";
    let text = compile("lualatex", &oddsmith(line).ok(), 53.0, line).text;
    assert!(
        text.contains("[U+1F534][U+1F534][U+1F7E2][U+1F535]"),
        "{text}"
    );
    assert!(text.contains("éőσ[U+0416]"), "{text}");
}

#[test]
#[cfg(unix)]
#[ignore = "needs pdflatex, lualatex, typst and pdftotext"]
fn the_sample_paper_has_no_overfull_box() {
    let folder = tempfile::tempdir().unwrap();
    let mut build = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/paper/build"));
    build.env("ODDSMITH", env!("CARGO_BIN_EXE_oddsmith"));
    finish(build.arg(folder.path()), "").ok();
    for pdf in ["pdflatex.pdf", "lualatex.pdf", "typst.pdf"] {
        // Typst never speaks of an overfull box.
        let text = read(&folder.path().join(pdf), 67.0, pdf).text;
        for figure in ["15/16", "0.4751", "99.49%", "776/924", "178292", "73/27"] {
            assert!(text.contains(figure), "{pdf} lacks {figure}");
        }
    }
}

#[test]
#[ignore = "needs typst and pdftotext"]
fn a_table_after_one_that_spans_the_page_is_whole() {
    let lines = [
        "penney table --bias p --width page",
        "penney odds HHTHTTHHHTHT THTHHTTHTHHH --bias p --width column",
        "penney table --length 4 --width column",
    ];
    let tables = lines.map(|it| oddsmith(&format!("{it} --format typst")).ok());
    let page = "#set page(paper: \"us-letter\", columns: 2, margin: 1in)\n#set text(size: 10pt)\n";
    let text = |tables: &[String]| {
        compile(
            "typst",
            &(page.to_owned() + &tables.concat()),
            67.0,
            "floats",
        )
        .text
    };
    assert_eq!(
        text(&tables).chars().count(),
        tables
            .chunks(1)
            .map(|it| text(it).chars().count())
            .sum::<usize>()
    );
}
