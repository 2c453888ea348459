//! The languages of lessons and messages.

use judge::messages;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Language {
    #[value(name = "en")]
    English,
    #[value(name = "zh")]
    Chinese,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Chinese];

    /// That of the messages.
    pub fn current() -> Self {
        if messages::is_chinese() {
            Self::Chinese
        } else {
            Self::English
        }
    }

    pub fn pick<T>(self, english: T, chinese: T) -> T {
        match self {
            Self::English => english,
            Self::Chinese => chinese,
        }
    }

    pub fn other(self) -> Self {
        self.pick(Self::Chinese, Self::English)
    }

    /// The file of a page, such as `README.zh.md` for `README`.
    pub fn file(self, page: &str) -> String {
        format!("{page}{}.md", self.pick("", ".zh"))
    }

    /// The link from a page in this language to the same page in the other.
    pub fn switch(self, page: &str) -> String {
        format!("[{}]({})", self.pick("中文", "English"), self.other().file(page))
    }
}
