//! What the checks need to know of each message in a Fluent file.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey},
    parser,
};

#[derive(Default)]
pub struct Message<'a> {
    /// All its words, of every variant.
    pub text: String,
    /// The variables that it shows.
    pub shown: BTreeSet<&'a str>,
    /// The variables by which it chooses a variant.
    pub selectors: BTreeSet<&'a str>,
    /// For each choice between plural forms, the names of the forms.
    pub plurals: Vec<BTreeSet<&'a str>>,
}

/// The messages by their names, with an attribute as `message.attribute`, and the faults of syntax.
pub fn read(source: &str) -> (BTreeMap<String, Message<'_>>, Vec<String>) {
    let (resource, errors) = match parser::parse(source) {
        Ok(resource) => (resource, Vec::new()),
        Err(partly_read) => partly_read,
    };
    let mut faults = Vec::new();
    for error in errors {
        let line = source.bytes().take(error.pos.start).filter(|&byte| byte == b'\n').count() + 1;
        faults.push(format!("line {line}: {error}"));
    }
    let mut messages = BTreeMap::new();
    for entry in resource.body {
        let Entry::Message(entry) = entry else { continue };
        let name = entry.id.name;
        let mut patterns = Vec::from_iter(entry.value.map(|value| (name.to_owned(), value)));
        for attribute in entry.attributes {
            patterns.push((format!("{name}.{}", attribute.id.name), attribute.value));
        }
        for (name, pattern) in patterns {
            let mut message = Message::default();
            message.add(&pattern);
            if messages.insert(name.clone(), message).is_some() {
                faults.push(format!("{name} is there twice"));
            }
        }
    }
    (messages, faults)
}

impl<'a> Message<'a> {
    fn add(&mut self, pattern: &Pattern<&'a str>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text.push_str(value),
                PatternElement::Placeable { expression } => self.add_expression(expression),
            }
        }
    }

    fn add_expression(&mut self, expression: &Expression<&'a str>) {
        match expression {
            Expression::Inline(InlineExpression::VariableReference { id }) => {
                self.shown.insert(id.name);
            }
            Expression::Inline(_) => {}
            Expression::Select { selector, variants } => {
                if let InlineExpression::VariableReference { id } = selector {
                    self.selectors.insert(id.name);
                }
                let mut forms = BTreeSet::new();
                for variant in variants {
                    self.add(&variant.value);
                    if let VariantKey::Identifier { name } = variant.key {
                        forms.insert(name);
                    }
                }
                // A choice by exact numbers alone, such as of a month, has at most a default form.
                if forms.iter().any(|&form| form != "other") {
                    self.plurals.push(forms);
                }
            }
        }
    }
}
