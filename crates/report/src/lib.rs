//! One table model, rendered as text, CSV, JSON, Markdown, LaTeX, Typst and SVG.
