//! One thing that a person has done, and its stored form. `docs/formats.md` has the layout.

use crate::battle::{Battle, Move, Player, SquadId};
use crate::list::{self, ListError};
use crate::player::coach::Debrief;
use crate::player::puzzle::{Puzzle, Puzzles};
use base64::prelude::{BASE64_STANDARD, Engine};

/// A date where the person is, in days since 1 January 1970.
pub type Day = u32;

const TITLE: &str = "progress 1";

/// Where a puzzle comes from. `tries` counts the earlier answers to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each variant's line names its fields")]
pub enum Origin {
    /// Number `slot`, from 0, of a `day`'s five.
    Daily { day: Day, slot: u32 },
    /// Number `index` of the shipped file.
    Practice { index: u32, tries: u32 },
    /// The person's own mistake, by the `digest` of its position.
    Mistake { digest: u32, tries: u32 },
}

impl Origin {
    /// What its answer is stored under.
    pub fn id(self) -> String {
        let (kind, first, second) = self.words();
        format!("{kind}-{first}-{second}")
    }

    /// The origin that has this ID.
    pub fn from_id(id: &str) -> Option<Self> {
        let (kind, numbers) = id.split_once('-')?;
        let (first, second) = numbers.split_once('-')?;
        Self::from_words(kind, first.parse().ok()?, second.parse().ok()?)
    }

    fn words(self) -> (&'static str, u32, u32) {
        match self {
            Self::Daily { day, slot } => ("daily", day, slot),
            Self::Practice { index, tries } => ("practice", index, tries),
            Self::Mistake { digest, tries } => ("mistake", digest, tries),
        }
    }

    fn from_words(kind: &str, first: u32, second: u32) -> Option<Self> {
        let all = [
            Self::Daily { day: first, slot: second },
            Self::Practice { index: first, tries: second },
            Self::Mistake { digest: first, tries: second },
        ];
        all.into_iter().find(|origin| origin.words().0 == kind)
    }
}

/// A finished battle or an answered puzzle.
#[derive(Clone, Debug, PartialEq)]
pub enum Entry {
    /// A battle against the computer.
    Battle {
        /// The same for every ending of these armies and dice, so that only the first counts.
        identity: String,
        /// Whom it was against.
        opponent: Player,
        /// Whether the person won.
        is_won: bool,
        /// The points lost, in tenths, if it was graded.
        tenths: Option<u32>,
        /// The positions in which they went wrong.
        mistakes: Vec<Puzzle>,
    },
    /// The one try at a puzzle.
    Answer {
        /// Which puzzle it was.
        origin: Origin,
        /// The move that was chosen.
        made: Move,
        /// How it was marked.
        is_right: bool,
    },
}

impl Entry {
    /// None unless the person at this screen has finished it against the computer, and not in a retry.
    pub fn of_battle(battle: &Battle, debrief: &Debrief) -> Option<Self> {
        let (side, winner) = (battle.you()?, battle.position().winner()?);
        let scorecard =
            debrief.scorecards.first().filter(|_| battle.lineup().retry_from.is_none())?;
        Some(Self::Battle {
            identity: battle.identity(),
            opponent: battle.lineup().players[side.enemy()],
            is_won: winner == side,
            tenths: scorecard.grade.map(|_| scorecard.tenths),
            mistakes: debrief.mistakes.clone(),
        })
    }

    /// What it is stored under. Of two entries with one ID, the first stands.
    pub fn id(&self) -> String {
        match self {
            Self::Battle { identity, .. } => format!("battle-{identity}"),
            Self::Answer { origin, .. } => origin.id(),
        }
    }

    /// Its stored form, which is a list.
    pub fn to_bytes(&self) -> Result<Vec<u8>, ListError> {
        let fields = match self {
            Self::Battle { identity, opponent, is_won, tenths, mistakes } => vec![
                "battle".into(),
                identity.clone(),
                <&str>::from(opponent).into(),
                is_won.to_string(),
                tenths.map_or_else(String::new, |tenths| tenths.to_string()),
                BASE64_STANDARD.encode(Puzzles::from(mistakes.clone()).to_bytes()),
            ],
            Self::Answer { origin, made: Move { attacker, target }, is_right } => {
                let (kind, first, second) = origin.words();
                let fields: [&dyn ToString; _] =
                    [&kind, &first, &second, attacker, target, is_right];
                fields.map(ToString::to_string).into()
            }
        };
        let nodes = [TITLE].into_iter().chain(fields.iter().map(String::as_str));
        list::from_texts(nodes)
    }

    /// None if the bytes are damaged, or are from a later release.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let squad = |text: &str| SquadId::ALL.get(text.parse::<usize>().ok()?).copied();
        match list::texts(bytes).ok()?[..] {
            [TITLE, "battle", identity, opponent, is_won, tenths, mistakes] => {
                let mistakes = Puzzles::from_bytes(&BASE64_STANDARD.decode(mistakes).ok()?).ok()?;
                Some(Self::Battle {
                    identity: identity.into(),
                    opponent: opponent.parse().ok()?,
                    is_won: is_won.parse().ok()?,
                    tenths: tenths.parse().ok(),
                    mistakes: mistakes.as_slice().into(),
                })
            }
            [TITLE, kind, first, second, attacker, target, is_right] => Some(Self::Answer {
                origin: Origin::from_words(kind, first.parse().ok()?, second.parse().ok()?)?,
                made: Move { attacker: squad(attacker)?, target: squad(target)? },
                is_right: is_right.parse().ok()?,
            }),
            _ => None,
        }
    }
}
