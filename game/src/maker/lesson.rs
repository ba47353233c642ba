//! The first visit's three steps.

#[derive(Clone, Copy, PartialEq)]
pub enum Lesson {
    Choose,
    Place,
    Try,
}

impl Lesson {
    pub fn text(self, has_cursor: bool) -> &'static str {
        match (self, has_cursor) {
            (Self::Choose, false) => "1 of 3: Tap a piece",
            (Self::Choose, true) => "1 of 3: Choose a piece with E",
            (Self::Place, false) => "2 of 3: Tap where it goes",
            (Self::Place, true) => "2 of 3: Arrows aim, Space places",
            (Self::Try, false) => "3 of 3: Try your level",
            (Self::Try, true) => "3 of 3: Try your level with T",
        }
    }
}
