//! A solved endgame, and the file that holds one on each line.

use might_and_random::battle::{Position, Side};
use serde_json::{Value, from_value, json};
use std::error::Error;

pub struct Endgame {
    pub position: Position,
    /// The mover's chance after each legal move, in the order of [`Position::moves`].
    pub values: Vec<f64>,
}

impl Endgame {
    pub fn value(&self) -> f64 {
        self.values.iter().copied().fold(0.0, f64::max)
    }
}

pub fn write(path: &str, endgames: &[Endgame]) -> std::io::Result<()> {
    let line = |Endgame { position, values }: &Endgame| {
        let values: Vec<_> = values.iter().map(|value| (value * 1e6).round() / 1e6).collect();
        format!("{}\n", json!({ "position": position, "values": values }))
    };
    std::fs::write(path, endgames.iter().map(line).collect::<String>())
}

pub fn read(path: &str) -> Result<Vec<Endgame>, Box<dyn Error>> {
    let endgame = |line| {
        let mut case: Value = serde_json::from_str(line)?;
        let values = from_value(case["values"].take())?;
        Ok(Endgame { position: position(&case["position"])?, values })
    };
    std::fs::read_to_string(path)?.lines().map(endgame).collect()
}

fn position(fields: &Value) -> Result<Position, Box<dyn Error>> {
    let squads: [[Vec<u32>; 3]; 2] = from_value(fields["squads"].clone())?;
    let to_move = if fields["toMove"] == 0 { Side::Left } else { Side::Right };
    Ok(Position::new(from_value(fields["castles"].clone())?, &squads, to_move)?)
}
