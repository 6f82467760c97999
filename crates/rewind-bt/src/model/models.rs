//! A set of node models, by tag.

use super::node::NodeModel;
use std::collections::HashMap;

/// The nodes that a file declares or a host gives, in the order that they were added.
#[derive(Clone, Debug, Default)]
pub struct Models {
    models: Vec<NodeModel>,
    by_tag: HashMap<String, usize>,
}

impl Models {
    /// Adds a model, in place of any with its tag.
    pub fn add(&mut self, model: NodeModel) {
        let index = *self.by_tag.entry(model.tag.clone()).or_insert(self.models.len());
        match self.models.get_mut(index) {
            Some(earlier) => *earlier = model,
            None => self.models.push(model),
        }
    }

    /// The model of a tag.
    pub fn get(&self, tag: &str) -> Option<&NodeModel> {
        self.by_tag.get(tag).map(|&index| &self.models[index])
    }

    /// Every model.
    pub fn iter(&self) -> impl Iterator<Item = &NodeModel> + Clone {
        self.models.iter()
    }
}
