//! The parts of a report that show boards and rules.

pub(super) mod causes;
pub(super) mod positions;
