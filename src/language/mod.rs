//! The game's languages. Each is one file in `assets/text`, whose name is its id.

mod message_id;
mod script;

pub use message_id::MessageId;
pub(crate) use message_id::{format_msg, msg};
pub use script::Script;

/// The id of each language, with the text of its Fluent file.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    pub const ENGLISH: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..FILES.len()).map(Self)
    }

    pub fn with_id(id: &str) -> Option<Self> {
        Self::all().find(|language| language.id() == id)
    }

    pub fn id(self) -> &'static str {
        FILES[self.0].0
    }

    /// On the web, only English has more here than its name and its tags.
    pub fn messages(self) -> &'static str {
        FILES[self.0].1
    }

    /// The language's name, as its own speakers write it.
    pub fn name(self) -> &'static str {
        self.list("language-name").next().unwrap_or(self.id())
    }

    /// The language's English name, such as `Traditional Chinese`, for a system with no font for
    /// its own.
    pub fn english_name(self) -> String {
        let capital = |word: &str| word[..1].to_uppercase() + &word[1..];
        self.id().split('-').map(capital).collect::<Vec<_>>().join(" ")
    }

    /// The locales that it serves, such as `zh-TW`, its own first.
    pub fn tags(self) -> impl Iterator<Item = &'static str> {
        self.list("language-tags")
    }

    /// The system fonts that suit it, the best first. It has none if the game's own font will do.
    #[cfg(not(target_family = "wasm"))]
    pub fn font_families(self) -> impl Iterator<Item = &'static str> {
        self.list("language-fonts")
    }

    fn list(self, id: &str) -> impl Iterator<Item = &'static str> + use<> {
        let value =
            self.messages().lines().find_map(|line| line.strip_prefix(id)?.strip_prefix(" = "));
        value.into_iter().flat_map(|value| value.split(", "))
    }
}
