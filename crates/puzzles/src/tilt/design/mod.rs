//! Making boards: to order, and as hard as they come.

mod generate;
mod hardest;
mod layout;
mod order;
mod rating;
mod records;
mod template;

pub use hardest::{Hardest, HardestError, Standing};
pub use order::Order;
pub use records::Record;
pub use template::Template;
