//! Building what `explain` shows.

use std::fmt::Display;

use jury_protocol::{Frame, Illustration, Picture};

use crate::{Board, Spot};

/// An answer, and the steps that lead to it.
#[derive(Clone, Debug)]
pub struct Story(pub(crate) jury_protocol::Story);

impl Story {
    /// The story of a case that has a solution. Its steps' costs count `unit`, a plural.
    pub fn solved(answer: impl Display, unit: &str) -> Self {
        Story(jury_protocol::Story {
            answer: answer.to_string(),
            solvable: true,
            unit: unit.to_owned(),
            frames: Vec::new(),
            opening: None,
            notes: Vec::new(),
            over_limit: None,
        })
    }

    /// The story of a case that has no solution.
    pub fn unsolvable(answer: impl Display) -> Self {
        Story(jury_protocol::Story { solvable: false, ..Self::solved(answer, "").0 })
    }

    /// Adds a step that is one line of text.
    pub fn step(&mut self, caption: impl Display, cost: u64) {
        let caption = caption.to_string();
        self.0.frames.push(Frame { caption, cost, picture: None, illustration: None });
    }

    /// Adds a step with a board, on which the spots that `is_marked` picks are coloured.
    pub fn frame<T: Display>(
        &mut self,
        caption: impl Display,
        cost: u64,
        board: &Board<T>,
        is_marked: impl Fn(Spot) -> bool,
    ) {
        let picture = Some(picture(board, is_marked));
        self.0.frames.push(Frame {
            caption: caption.to_string(),
            cost,
            picture,
            illustration: None,
        });
    }

    /// Gives the last step, which is a line of text, a board for the site. Before the first step,
    /// the board shows the case as it is given.
    pub fn illustrate<T: Display>(&mut self, board: &Board<T>, is_marked: impl Fn(Spot) -> bool) {
        self.add_illustration(Illustration::Board(picture(board, is_marked)));
    }

    pub(crate) fn add_illustration(&mut self, illustration: Illustration) {
        match self.0.frames.last_mut() {
            Some(frame) => frame.illustration = Some(illustration),
            None => self.0.opening = Some(illustration),
        }
    }

    /// Adds a sentence after the steps: a legend, or the conclusion.
    #[must_use]
    pub fn note(mut self, sentence: impl Display) -> Self {
        self.0.notes.push(sentence.to_string());
        self
    }

    /// Says that a limit leaves the case without a solution. The steps so far stay, as the way
    /// that breaks the limit, and `answer` replaces the one that they lead to.
    #[must_use]
    pub fn over_limit(self, answer: impl Display, conclusion: impl Display) -> Self {
        let (answer, over_limit) = (answer.to_string(), Some(conclusion.to_string()));
        Story(jury_protocol::Story { answer, solvable: false, over_limit, ..self.0 })
    }

    pub fn answer(&self) -> &str {
        &self.0.answer
    }

    pub fn frames(&self) -> &[Frame] {
        &self.0.frames
    }

    /// The sum of the steps' costs, if the case has a solution.
    pub fn cost(&self) -> Option<u64> {
        self.0.solvable.then(|| self.0.cost())
    }
}

pub(crate) fn picture<T: Display>(board: &Board<T>, is_marked: impl Fn(Spot) -> bool) -> Picture {
    let rows = board.map(T::to_string).into_rows();
    Picture { rows, marked: Board::from_fn(board.height(), board.width(), is_marked).into_rows() }
}
