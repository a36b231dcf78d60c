//! How hard a puzzle is: as hard as the hardest step it needs.

use super::Technique;

/// The difficulty of a step, from 1.0 to 10.0, on the scale of Sukaku Explainer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(u8);

impl Score {
    pub(super) const TRIAL: Score = Score(100);

    pub(super) const fn from_tenths(tenths: u8) -> Score {
        Score(tenths)
    }

    /// Ten times the score: 23 for 2.3.
    pub const fn tenths(self) -> u8 {
        self.0
    }
}

/// A band of scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    /// Up to 2.3.
    Easy,
    /// Up to 3.4.
    Medium,
    /// Up to 4.4.
    Hard,
    /// Up to 7.5.
    Expert,
    /// Above 7.5.
    Extreme,
}

impl Level {
    /// Every level, easiest first.
    pub const ALL: [Level; 5] = [
        Level::Easy,
        Level::Medium,
        Level::Hard,
        Level::Expert,
        Level::Extreme,
    ];

    /// The level's name in lower case.
    pub const fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert", "extreme"][self as usize]
    }

    pub(super) const fn ceiling(self) -> Score {
        Score([23, 34, 44, 75, Score::TRIAL.0][self as usize])
    }

    pub(super) fn of(score: Score) -> Level {
        let band = Level::ALL
            .into_iter()
            .find(|level| score <= level.ceiling());
        band.unwrap_or(Level::Extreme)
    }
}

/// The difficulty of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rating {
    /// The score of the hardest step, or 0 for a full grid.
    pub score: Score,
    /// The band of that score.
    pub level: Level,
    /// The technique of the first step with that score, or `None` for a full grid.
    pub technique: Option<Technique>,
}
