use oddsmith_proof::{Node, Prior, Tree};
use oddsmith_rules::Guess;
use oddsmith_rules::mastermind::Symbols;

use super::settings::{clues, quoted, secrets, version};

/// The tree as JSON, a node to a line: `{"guess": "1123", "next": {"0,0": node, …}}`.
pub fn json(tree: &Tree, symbols: &Symbols) -> String {
    let (position, rules) = (&tree.position, tree.position.rules);
    let clues: Vec<_> = clues(tree, symbols).into_iter().map(quoted).collect();
    let opening = position.opening.map(|code| quoted(symbols.show(code)));
    let list = |prior| Vec::from_iter(secrets(prior, symbols).into_iter().map(quoted)).join(", ");
    let prior = position.prior.as_ref();
    let scale = prior.map_or(1, Prior::scale);
    let members = [
        ("version", Some(version(tree).to_string())),
        ("pegs", Some(rules.pegs().to_string())),
        ("colors", Some(rules.colors().to_string())),
        ("repeats", Some(rules.repeats().to_string())),
        ("symbols", Some(quoted(symbols))),
        (
            "leading_zero",
            (!rules.leading_zero()).then(|| "false".into()),
        ),
        ("feedback", (!rules.whites()).then(|| quoted("black"))),
        ("secrets", prior.map(|it| format!("[{}]", list(it)))),
        ("scale", (scale > 1).then(|| scale.to_string())),
        ("consistent", Some(position.consistent.to_string())),
        ("max_guesses", position.max_guesses.map(|n| n.to_string())),
        ("opening", opening),
        ("clues", Some(format!("[{}]", clues.join(", ")))),
    ];
    let code = |code| symbols.show(code).to_string();
    document(
        &members,
        &tree.root,
        (&code, &|it| symbols.show_feedback(it).to_string()),
    )
}

/// A node alone, on one line.
pub fn json_node(node: &Node, symbols: &Symbols) -> String {
    let (mut text, code) = (String::new(), |code| symbols.show(code).to_string());
    push_node(
        &mut text,
        node,
        (&code, &|it| symbols.show_feedback(it).to_string()),
        0,
    );
    text.lines().map(str::trim_start).collect()
}

/// The text of a code, and that of a feedback.
pub type Texts<'a, C> = (
    &'a dyn Fn(C) -> String,
    &'a dyn Fn(<C as Guess>::Feedback) -> String,
);

/// The tree of any game as JSON, after those `members` that have a value.
pub fn document<C: Guess>(
    members: &[(&str, Option<String>)],
    root: &Node<C>,
    texts: Texts<C>,
) -> String {
    let mut text = String::from("{\n");
    for (key, value) in members {
        text.extend(value.iter().map(|value| format!(" \"{key}\": {value},\n")));
    }
    text += " \"tree\": ";
    push_node(&mut text, root, texts, 2);
    text + "\n}\n"
}

fn push_node<C: Guess>(text: &mut String, node: &Node<C>, texts: Texts<C>, indent: usize) {
    *text += &format!("{{\"guess\": {}", quoted(texts.0(node.guess)));
    for (place, (feedback, next)) in node.next.iter().enumerate() {
        let lead = if place == 0 { ", \"next\": {" } else { "," };
        *text += &format!("{lead}\n{:indent$}\"{}\": ", "", texts.1(*feedback));
        push_node(text, next, texts, indent + 1);
    }
    *text += if node.next.is_empty() { "}" } else { "}}" };
}
