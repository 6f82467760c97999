//! Prints a tree file as SVG: `cargo run --example diagram src/npc/npc.xml`.

use rewind_bt::layout::svg;
use rewind_bt::xml::{Outline, Project};
use std::process::ExitCode;

fn draw() -> Result<String, Box<dyn std::error::Error>> {
    let path = std::env::args().nth(1).ok_or("give the path of a tree file")?;
    Ok(svg(&Outline::new(&Project::from_xml(&std::fs::read_to_string(path)?))?))
}

fn main() -> ExitCode {
    let drawn = draw().map(|picture| print!("{picture}"));
    drawn
        .inspect_err(|error| eprintln!("{error}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
