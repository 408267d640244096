//! Options that are chosen by name, such as a gravity.

/// A name that is none of an option's values.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no such {kind}; choose from {choices}")]
pub struct UnknownName {
    kind: &'static str,
    choices: String,
}

/// Finds the one of `all` that is called `text`, in any case.
pub(crate) fn find<T: Copy>(
    kind: &'static str,
    all: &[T],
    name: impl Fn(T) -> &'static str,
    text: &str,
) -> Result<T, UnknownName> {
    let found = all.iter().copied().find(|&value| name(value).eq_ignore_ascii_case(text));
    found.ok_or_else(|| {
        let names: Vec<_> = all.iter().map(|&value| name(value)).collect();
        UnknownName { kind, choices: names.join(", ") }
    })
}
