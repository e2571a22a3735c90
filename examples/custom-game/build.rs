use oddsmith_bake::{Export, Language, Position, Rules, Strategy, Unwatched};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=build.rs");
    let position = Position::new(Rules::new(3, 5, true)?);
    let tree = Strategy::Optimal.tree(&position, &Unwatched)?;
    let source = Export::new(Language::Rust).mastermind(&tree)?;
    std::fs::write(std::env::var("OUT_DIR")? + "/game.rs", source)?;
    Ok(())
}
