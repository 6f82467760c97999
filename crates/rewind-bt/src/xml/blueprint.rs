//! A tree that is written in code.

use super::document::is_name;
use super::value::spell;
use crate::diagnostic::{Cause, Diagnostic, XmlFault};

/// A node with its attributes and children. It becomes XML, so it opens in any tool as well.
///
/// ```
/// use rewind_bt::Blueprint;
///
/// let knock = Blueprint::new("Repeat").with("num_cycles", 3).child(Blueprint::new("Knock"));
/// assert!(knock.to_xml()?.contains(r#"<Repeat num_cycles="3">"#));
/// # Ok::<(), rewind_bt::Diagnostic>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blueprint {
    tag: String,
    attributes: Vec<(String, String)>,
    children: Vec<Self>,
}

impl Blueprint {
    /// A node with no attributes and no children.
    pub fn new(tag: &str) -> Self {
        Self { tag: tag.into(), attributes: Vec::new(), children: Vec::new() }
    }

    /// With one more attribute.
    #[must_use]
    pub fn with(mut self, attribute: &str, value: impl ToString) -> Self {
        self.attributes.push((attribute.into(), value.to_string()));
        self
    }

    /// With one more child.
    #[must_use]
    pub fn child(mut self, child: Self) -> Self {
        self.children.push(child);
        self
    }

    /// A whole file with this as its tree, unless a tag or an attribute is no name.
    pub fn to_xml(&self) -> Result<String, Diagnostic> {
        let tree = Self::new("BehaviorTree").with("ID", "Main").child(self.clone());
        let mut xml = String::new();
        match Self::new("root").with("BTCPP_format", 4).child(tree).write(0, &mut xml) {
            Ok(()) => Ok(xml),
            Err(name) => {
                let cause = Cause::Malformed { fault: XmlFault::BadName { name } };
                Err(Diagnostic::at("", xml.lines().count() as u32 + 1, cause))
            }
        }
    }

    fn write(&self, level: usize, xml: &mut String) -> Result<(), String> {
        let Self { tag, attributes, children } = self;
        let mut names = attributes.iter().map(|(name, _)| name).chain([tag]);
        if let Some(name) = names.find(|name| !is_name(name)) {
            return Err(name.clone());
        }
        let indent = "  ".repeat(level);
        *xml += &format!("{indent}<{tag}");
        xml.extend(attributes.iter().map(|(name, value)| format!(" {name}=\"{}\"", spell(value))));
        *xml += if children.is_empty() { "/>\n" } else { ">\n" };
        children.iter().try_for_each(|child| child.write(level + 1, xml))?;
        xml.extend(children.first().map(|_| format!("{indent}</{tag}>\n")));
        Ok(())
    }
}
