//! Seeds, and the independent random streams that derive from one.

use rand::{Rng, SeedableRng};

/// The one generator of the crate. It is named, so that every platform draws the same numbers.
pub type Stream = rand_pcg::Pcg32;

/// What a stream is for. Streams of different purposes say nothing about each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// The armies and the first move.
    Draw,
    /// The roll and the shares of one turn.
    Dice,
    /// A computer player's own choices.
    Player,
    /// The NPC's decisions to sleep.
    Sleep,
    /// The path of a wandering enemy.
    Wander,
}

/// The origin of all randomness in one battle or one NPC.
///
/// ```
/// use might_and_random::seed::{Purpose, Seed};
///
/// assert_eq!(Seed(7).stream(Purpose::Dice, 3), Seed(7).stream(Purpose::Dice, 3));
/// assert_ne!(Seed(7).stream(Purpose::Dice, 3), Seed(7).stream(Purpose::Player, 3));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(pub u64);

impl Seed {
    /// The largest seed that a JavaScript number holds exactly.
    pub const MAX_PORTABLE: u64 = (1 << 53) - 1;

    /// Draws a portable seed from the operating system, or from the browser.
    #[cfg(any(not(target_family = "wasm"), feature = "web"))]
    pub fn random() -> Result<Self, getrandom::Error> {
        Ok(Self(getrandom::u64()? & Self::MAX_PORTABLE))
    }

    /// The stream number `index` for one purpose.
    pub fn stream(self, purpose: Purpose, index: u32) -> Stream {
        // Hashed first, or neighbouring seeds would share streams at neighbouring indices.
        let key = Stream::seed_from_u64(self.0).next_u64();
        Stream::seed_from_u64(key ^ ((purpose as u64) << 32 | u64::from(index)))
    }
}
