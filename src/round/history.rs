//! Unlimited undo and redo: a start position, steps and a cursor.

/// A puzzle's state, which steps carry forward.
pub(crate) trait Position: Clone {
    /// Holds all that it needs: applying it draws no random numbers.
    type Step;

    fn apply(&mut self, step: &Self::Step);
}

pub(crate) struct History<P: Position> {
    start: P,
    steps: Vec<P::Step>,
    /// How many steps are applied; the others can be redone.
    cursor: usize,
    current: P,
}

impl<P: Position> History<P> {
    pub fn new(start: P) -> Self {
        Self { current: start.clone(), start, steps: Vec::new(), cursor: 0 }
    }

    pub fn start(&self) -> &P {
        &self.start
    }

    pub fn current(&self) -> &P {
        &self.current
    }

    /// The steps that led to the current position.
    pub fn done(&self) -> &[P::Step] {
        &self.steps[..self.cursor]
    }

    /// Those, and then the ones that can be redone.
    pub fn steps(&self) -> &[P::Step] {
        &self.steps
    }

    pub fn can_undo(&self) -> bool {
        self.cursor > 0
    }

    pub fn can_redo(&self) -> bool {
        self.cursor < self.steps.len()
    }

    /// Applies a new step in place of any that could be redone.
    pub fn push(&mut self, step: P::Step) {
        self.steps.truncate(self.cursor);
        self.steps.push(step);
        self.redo();
    }

    /// Replays the first `count` steps from the start, so that no step needs an inverse.
    pub fn seek(&mut self, count: usize) {
        (self.cursor, self.current) = (count, self.start.clone());
        self.steps[..count].iter().for_each(|step| self.current.apply(step));
    }

    pub fn undo(&mut self) -> Option<&P::Step> {
        self.seek(self.cursor.checked_sub(1)?);
        self.steps.get(self.cursor)
    }

    pub fn redo(&mut self) -> Option<&P::Step> {
        let step = self.steps.get(self.cursor)?;
        self.current.apply(step);
        self.cursor += 1;
        Some(step)
    }

    /// Returns to the start and forgets every step.
    pub fn clear(&mut self) {
        *self = Self::new(self.start.clone());
    }
}
