//! Reading the course's Markdown, and the lists of problems that several pages have.

pub mod course;
pub mod cpp;
pub mod lesson;
pub mod markdown;
pub mod stages;
