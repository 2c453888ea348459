//! What a technique's page has besides its text: the search viewer.

use common::language::Language;

use super::needs_scripts;

/// What the viewer starts with. The mazes and the searches are named as in `web/src/watch/`.
struct Start {
    technique: &'static str,
    maze: &'static str,
    searches: &'static str,
}

const STARTS: [Start; 6] = [
    Start { technique: "bfs", maze: "open", searches: "Bfs Bidirectional" },
    Start { technique: "bidirectional", maze: "open", searches: "Bfs Bidirectional" },
    Start { technique: "bitmask-states", maze: "locked", searches: "Bfs Bfs+forgets_key" },
    Start { technique: "dijkstra", maze: "muddy", searches: "Bfs Dijkstra" },
    Start { technique: "a-star", maze: "muddy", searches: "Dijkstra AStar" },
    Start { technique: "ida-star", maze: "winding", searches: "AStar IdaStar" },
];

/// The viewer comes after the idea and the worked example, which are the first two sections.
pub fn complete(page_name: &str, mut text: String, language: Language) -> String {
    let technique = page_name.trim_start_matches("techniques/");
    if let Some(Start { maze, searches, .. }) = STARTS.iter().find(|it| it.technique == technique) {
        let place = text.match_indices("\n## ").nth(2).map_or(text.len(), |(place, _)| place);
        let section = format!(
            "\n## {} {{#watch}}\n\n<div class=\"tool\" id=\"watch-tool\" data-maze=\"{maze}\" data-searches=\"{searches}\">{}</div>\n",
            language.pick("Watch the search", "看搜索怎样进行"),
            needs_scripts(language),
        );
        text.insert_str(place, &section);
    }
    text
}
