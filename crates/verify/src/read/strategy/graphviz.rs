//! Graphviz graphs: a node for each guess, and an edge for each feedback.

use std::collections::HashMap;

use graphviz_rust::dot_structures::{Attribute, EdgeTy, Graph, Id, NodeId, Stmt, Vertex};

use super::Draft;
use crate::error::{Error, Result, quote};
use crate::read::document::{string_length, too_deep};
use crate::read::feedback::is_feedback;
use crate::read::text::{is_one_of, line_of, lines_with_offsets};

/// The parser backtracks through nested subgraphs, so each level doubles its time.
const MOST_SUBGRAPHS: usize = 4;

pub(crate) fn read(text: &str) -> Option<Result<Draft>> {
    let opens = |line: &str| {
        let word = line
            .trim_start()
            .split([' ', '{', '\t'])
            .next()
            .unwrap_or("");
        is_one_of(word, "digraph strict") || (word == "graph" && line.contains('{'))
    };
    let (offset, _) = lines_with_offsets(text)
        .take(50)
        .find(|(_, line)| opens(line))?;
    Some(parse(text, offset))
}

fn parse(text: &str, offset: usize) -> Result<Draft> {
    let (above, graph) = text.split_at(offset);
    check_nesting(text, offset)?;
    let graph = graphviz_rust::parse(graph).map_err(|message| {
        let line = message
            .split("-->")
            .nth(1)
            .and_then(|place| place.split(':').next()?.trim().parse::<u32>().ok());
        let wanted = message.rsplit("= ").next().unwrap_or("").trim();
        Error::at(
            line.map_or(0, |line| line + line_of(text, offset) - 1),
            format!("expected Graphviz: {}", quote(wanted)),
        )
    })?;
    let (Graph::Graph { stmts, .. } | Graph::DiGraph { stmts, .. }) = graph;
    let mut reader = Reader {
        draft: Draft::new("a Graphviz graph"),
        steps: HashMap::new(),
    };
    reader.draft.learn(above.lines());
    reader.statements(&stmts)?;
    reader.draft.find_root();
    Ok(reader.draft)
}

fn check_nesting(text: &str, mut offset: usize) -> Result<()> {
    let (mut braces, mut angles) = (0usize, 0usize);
    while let Some(&byte) = text.as_bytes().get(offset) {
        match byte {
            b'"' => offset += string_length(&text[offset..]) - 1,
            b'{' => braces += 1,
            b'}' => braces = braces.saturating_sub(1),
            b'<' => angles += 1,
            b'>' => angles = angles.saturating_sub(1),
            _ => {}
        }
        if braces.max(angles) > MOST_SUBGRAPHS + 1 {
            return Err(too_deep(MOST_SUBGRAPHS, line_of(text, offset)));
        }
        offset += 1;
    }
    Ok(())
}

struct Reader {
    draft: Draft,
    steps: HashMap<String, usize>,
}

impl Reader {
    fn step(&mut self, NodeId(name, _): &NodeId) -> usize {
        *self
            .steps
            .entry(plain(name))
            .or_insert_with_key(|name| self.draft.add(name, 0))
    }

    fn statements(&mut self, statements: &[Stmt]) -> Result<()> {
        for statement in statements {
            match statement {
                Stmt::Subgraph(inner) => self.statements(&inner.stmts)?,
                Stmt::Node(node) if is_one_of(&plain(&node.id.0), "node edge graph") => {}
                Stmt::Node(node) => {
                    let step = self.step(&node.id);
                    if let Some(label) = label(&node.attributes) {
                        self.draft.steps[step].guess = guess_in(&label).into();
                    }
                }
                Stmt::Edge(edge) => {
                    let (EdgeTy::Pair(Vertex::N(from), Vertex::N(to)), Some(label)) =
                        (&edge.ty, label(&edge.attributes))
                    else {
                        return Err(Error::at(
                            0,
                            "expected every edge to join two nodes, with its feedback as its label",
                        ));
                    };
                    let (from, to) = (self.step(from), self.step(to));
                    let mut parts = [&label[..]]
                        .into_iter()
                        .chain(label.lines())
                        .chain(label.split(" ("));
                    self.draft.link(
                        from,
                        parts.find(|part| is_feedback(part)).unwrap_or(&label),
                        to,
                    );
                }
                Stmt::Attribute(_) | Stmt::GAttribute(_) => {}
            }
        }
        Ok(())
    }
}

fn label(attributes: &[Attribute]) -> Option<String> {
    let named = |wanted| {
        attributes
            .iter()
            .rfind(|Attribute(name, _)| is_one_of(&plain(name), wanted))
    };
    named("label")
        .or(named("xlabel taillabel headlabel"))
        .map(|Attribute(_, value)| plain(value))
}

/// A name or a label without its quotation marks, escapes and tags.
fn plain(id: &Id) -> String {
    match id {
        Id::Plain(text) | Id::Anonymous(text) => text.clone(),
        Id::Html(text) => text
            .split('<')
            .filter_map(|part| part.split('>').nth(1).or(Some(part)))
            .collect::<Vec<_>>()
            .join("\n")
            .trim()
            .into(),
        Id::Escaped(text) => {
            let mut inner = text.get(1..text.len() - 1).unwrap_or("").chars();
            let unescaped = std::iter::from_fn(|| match inner.next()? {
                '\\' => inner
                    .next()
                    .map(|c| if "nlr".contains(c) { '\n' } else { c }),
                c => Some(c),
            });
            unescaped.collect::<String>().replace("&amp;", "&")
        }
    }
}

/// The code in `1122`, `1122 - 0`, `guess: 1 1 2 2` or `1122 (256 left)`.
fn guess_in(label: &str) -> &str {
    let line = label
        .lines()
        .find(|line| line.to_lowercase().contains("guess"))
        .or(label.lines().next())
        .unwrap_or("");
    let line = line
        .split_once([':', '='])
        .map_or(line, |(_, rest)| rest)
        .trim();
    let line = line
        .strip_prefix("guess ")
        .or(line.strip_prefix("Guess "))
        .unwrap_or(line);
    let first = line.split(' ').next().unwrap_or("");
    if first.len() > 1
        && first
            .chars()
            .all(|c| c.is_ascii_digit() || c.is_uppercase())
    {
        first
    } else {
        line.split(" (").next().unwrap_or(line)
    }
}
