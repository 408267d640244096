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

/// An option that is saved by its name.
pub(crate) trait Named: Copy + std::str::FromStr<Err = UnknownName> {
    const NAME: fn(Self) -> &'static str;
}

/// For `#[serde(with)]`.
pub(crate) mod by_name {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    use super::Named;

    pub fn serialize<T: Named, S: Serializer>(value: &T, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(T::NAME(*value))
    }

    pub fn deserialize<'a, T: Named, D: Deserializer<'a>>(from: D) -> Result<T, D::Error> {
        String::deserialize(from)?.parse().map_err(D::Error::custom)
    }
}
