//! What `explain` shows.

use serde::{Deserialize, Serialize};

use crate::Illustration;

/// Why the answer to one case is what it is.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Story {
    /// The answer as a solver prints it, without the case's label.
    pub answer: String,
    /// False if the case has no solution. The frames then show the start, or the obstacle.
    pub solvable: bool,
    /// What the frames' costs count, in the plural: "moves", "seconds", "points".
    pub unit: String,
    pub frames: Vec<Frame>,
    /// The case before the first frame, where the frames are lines of text.
    pub opening: Option<Illustration>,
    /// Sentences to print after the frames: a legend, or the conclusion.
    pub notes: Vec<String>,
    /// The conclusion, if there is no solution within a limit. The frames may then show one that
    /// breaks the limit.
    pub over_limit: Option<String>,
}

/// A case as it is given, with no search.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sketch {
    Board(Picture),
    /// The case as input, if its jury draws no board.
    Text(String),
}

impl Story {
    /// The cost of all that is shown.
    pub fn cost(&self) -> u64 {
        self.frames.iter().map(|frame| frame.cost).sum()
    }
}

/// One step of a story.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Frame {
    /// The move's name, or with no picture a whole line of the story.
    pub caption: String,
    /// What this step adds to the answer.
    pub cost: u64,
    pub picture: Option<Picture>,
    pub illustration: Option<Illustration>,
}

/// A board. A cell is a short ASCII text; a space is a gap in the board, `.` floor and `#` wall.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Picture {
    pub rows: Vec<Vec<String>>,
    /// The cells to colour, as `rows` is laid out: those that the move changed, or a region.
    pub marked: Vec<Vec<bool>>,
}
