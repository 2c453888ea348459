//! A statement as LaTeX, which is all that Kattis's legacy format takes.

use pulldown_cmark::{Event, Tag, TagEnd};

pub fn latex(markdown: &str) -> String {
    let mut page = String::new();
    let (mut is_verbatim, mut is_first_cell) = (false, true);
    for event in super::parse(markdown) {
        let piece = match event {
            Event::Start(Tag::CodeBlock(_)) => {
                is_verbatim = true;
                "\\begin{verbatim}\n".to_owned()
            }
            Event::End(TagEnd::CodeBlock) => {
                is_verbatim = false;
                "\\end{verbatim}\n\n".to_owned()
            }
            Event::Start(Tag::TableCell) => {
                if std::mem::take(&mut is_first_cell) { "" } else { " & " }.to_owned()
            }
            Event::End(TagEnd::TableHead | TagEnd::TableRow) => {
                is_first_cell = true;
                " \\\\ \\hline\n".to_owned()
            }
            Event::Start(Tag::Table(columns)) => {
                let column = format!("p{{{}cm}}|", 13 / columns.len().max(1));
                format!("\\begin{{tabular}}{{|{}}}\n\\hline\n", column.repeat(columns.len()))
            }
            Event::Text(text) if is_verbatim => text.replace("\\end{verbatim}", "\\end {verbatim}"),
            Event::Text(text) | Event::Html(text) | Event::InlineHtml(text) => latex_text(&text),
            Event::Code(code) => format!("\\texttt{{{}}}", latex_text(&code)),
            other => fixed_text(&other).to_owned(),
        };
        page += &piece;
    }
    page
}

fn fixed_text(event: &Event) -> &'static str {
    match event {
        Event::Start(Tag::Heading { .. }) => "\\section*{",
        Event::End(TagEnd::Heading(_)) => "}\n\n",
        Event::Start(Tag::Strong) => "\\textbf{",
        Event::Start(Tag::Emphasis) => "\\emph{",
        Event::End(TagEnd::Strong | TagEnd::Emphasis) => "}",
        Event::Start(Tag::List(None)) => "\\begin{itemize}\n",
        Event::End(TagEnd::List(false)) => "\\end{itemize}\n\n",
        Event::Start(Tag::List(Some(_))) => "\\begin{enumerate}\n",
        Event::End(TagEnd::List(true)) => "\\end{enumerate}\n\n",
        Event::Start(Tag::Item) => "\\item{} ",
        Event::End(TagEnd::Table) => "\\end{tabular}\n\n",
        Event::End(TagEnd::Item) | Event::SoftBreak | Event::HardBreak => "\n",
        Event::End(TagEnd::Paragraph) | Event::Rule => "\n\n",
        _ => "",
    }
}

pub fn latex_text(text: &str) -> String {
    let escape = |character: char| match character {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{character}"),
        '\\' => "\\textbackslash{}".to_owned(),
        '^' => "\\textasciicircum{}".to_owned(),
        '~' => "\\textasciitilde{}".to_owned(),
        // Two in a row would become a dash.
        '-' => "-{}".to_owned(),
        '<' | '>' | '|' => format!("${character}$"),
        '≤' => "$\\le$".to_owned(),
        '≥' => "$\\ge$".to_owned(),
        '≠' => "$\\ne$".to_owned(),
        '×' => "$\\times$".to_owned(),
        '−' => "$-$".to_owned(),
        '→' => "$\\to$".to_owned(),
        '²' => "$^2$".to_owned(),
        'π' => "$\\pi$".to_owned(),
        other => other.to_string(),
    };
    text.chars().map(escape).collect()
}

#[cfg(test)]
mod tests {
    use super::latex;

    #[test]
    fn a_boards_symbols_stay_text() {
        assert_eq!(
            latex("`#^` is ≤ **5%**"),
            "\\texttt{\\#\\textasciicircum{}} is $\\le$ \\textbf{5\\%}\n\n"
        );
    }

    #[test]
    fn a_table_keeps_its_cells() {
        assert!(latex("| a | b |\n|---|---|\n| c | d |").contains("a & b \\\\ \\hline\nc & d \\\\"));
    }
}
