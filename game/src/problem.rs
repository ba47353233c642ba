//! A mistake in a scene, a prefab or an interface.

use std::fmt::{self, Display};

/// Reads as one sentence, such as `Bat.gravity is 5, outside -80 to -1`.
#[derive(Debug, Clone, PartialEq)]
pub struct Problem {
    /// The name of the node or widget, unless the mistake is in the file as a whole.
    pub node: Option<String>,
    pub field: Option<String>,
    /// The rest of the sentence.
    pub text: String,
}

impl Problem {
    pub fn new(node: &str, field: &str, text: impl Into<String>) -> Self {
        Self {
            node: Some(node.to_owned()),
            field: Some(field.to_owned()),
            text: text.into(),
        }
    }

    pub fn of_node(node: &str, text: impl Into<String>) -> Self {
        Self {
            node: Some(node.to_owned()),
            field: None,
            text: text.into(),
        }
    }

    pub fn of_file(text: impl Into<String>) -> Self {
        Self {
            node: None,
            field: None,
            text: text.into(),
        }
    }
}

impl Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (&self.node, &self.field) {
            (Some(node), Some(field)) => write!(f, "{node}.{field} {}", self.text),
            (Some(node), None) => write!(f, "{node}: {}", self.text),
            (None, _) => f.write_str(&self.text),
        }
    }
}
