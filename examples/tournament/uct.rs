//! A baseline: UCT with random rollouts. The tree is over moves, and the dice are thrown anew on
//! every descent.

use might_and_random::battle::{Move, Position};
use might_and_random::player::random;
use might_and_random::seed::Stream;

const ROLLOUTS: u32 = 1000;
const EXPLORATION: f64 = std::f64::consts::SQRT_2;

#[derive(Clone, Copy, Default)]
struct Node {
    visits: f64,
    /// For the side whose move leads here.
    wins: f64,
    /// By move; 0 until it has been tried.
    children: [usize; 9],
}

fn slot(order: Move) -> usize {
    order.attacker as usize * 3 + order.target as usize
}

pub fn choose(root: &Position, rng: &mut Stream) -> Option<Move> {
    let mut nodes = vec![Node::default()];
    let mut path = Vec::new();
    for _ in 0..ROLLOUTS {
        let (mut position, mut at) = (*root, 0);
        while let Some(order) = select(&nodes, at, &position) {
            let is_new = nodes[at].children[slot(order)] == 0;
            if is_new {
                nodes[at].children[slot(order)] = nodes.len();
                nodes.push(Node::default());
            }
            at = nodes[at].children[slot(order)];
            path.push((at, position.to_move()));
            position.attack(order, rng).ok()?;
            if is_new {
                break;
            }
        }
        while let Some(order) = random(&position, rng) {
            position.attack(order, rng).ok()?;
        }
        nodes[0].visits += 1.0;
        for (at, mover) in path.drain(..) {
            nodes[at].visits += 1.0;
            nodes[at].wins += f64::from(position.winner() == Some(mover));
        }
    }
    root.moves()
        .into_iter()
        .max_by_key(|&order| nodes[nodes[0].children[slot(order)]].visits as u32)
}

fn select(nodes: &[Node], at: usize, position: &Position) -> Option<Move> {
    let log_visits = libm::log(nodes[at].visits);
    let bound = |order: Move| match nodes[at].children[slot(order)] {
        0 => f64::INFINITY,
        child => {
            nodes[child].wins / nodes[child].visits
                + EXPLORATION * (log_visits / nodes[child].visits).sqrt()
        }
    };
    position
        .moves()
        .into_iter()
        .map(|order| (order, bound(order)))
        .max_by(|one, other| one.1.total_cmp(&other.1))
        .map(|(order, _)| order)
}
