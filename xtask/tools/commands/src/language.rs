//! The choice of language, and the help in that language.

use std::env;
use std::ffi::OsString;

use clap::{value_parser, Arg, Command, ValueEnum};
use common::language::Language;
use common::terminal::translate;
use itertools::Itertools;
use judge::messages;

const FLAG: &str = "lang";
const VARIABLE: &str = "GRIDKIT_LANG";

pub fn flag() -> Arg {
    let flag = Arg::new(FLAG).long(FLAG).value_name("LANG").global(true).display_order(900);
    flag.value_parser(value_parser!(Language)).help("English or Chinese [default: the system's]")
}

/// It comes before the other flags are read, since their help depends on it.
pub fn choose(words: &[OsString]) {
    let words = words.iter().map(|word| word.to_string_lossy()).take_while(|word| word != "--");
    let parts = words.flat_map(|word| word.splitn(2, '=').map(str::to_owned).collect_vec());
    let named = parts.skip_while(|part| *part != format!("--{FLAG}")).nth(1);
    let tag = named.or(env::var(VARIABLE).ok()).or_else(sys_locale::get_locale).unwrap_or_default();
    let language = Language::from_str(tag.split(['-', '_']).next().unwrap_or_default(), true);
    messages::use_chinese(language == Ok(Language::Chinese));
}

/// The command with its help, and that of its subcommands, in the reader's language.
pub fn with_translated_help(mut command: Command) -> Command {
    if !messages::is_chinese() {
        return command;
    }
    // That adds `--help` and `help`.
    command.build();
    let about = translate(&command.get_about().map(ToString::to_string).unwrap_or_default());
    let after = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    // The examples stay as they are, and a sentence may run over lines.
    let paragraph = |text: &str| match translate(text) {
        same if same == text => translate(&text.replace('\n', " ")),
        translated => translated,
    };
    let template = format!(
        "{{about-with-newline}}\n{}：{{usage}}\n\n{{all-args}}{{after-help}}",
        translate("Usage")
    );
    let flag = |flag: Arg| {
        let mut help = translate(&flag.get_help().map(ToString::to_string).unwrap_or_default());
        let has_value = flag.get_action().takes_values();
        let choices = flag.get_possible_values().iter().map(|it| it.get_name()).join(", ");
        if has_value && !choices.is_empty() {
            help += &format!(" {}", message!("[possible values: {choices}]"));
        }
        if let Some(default) = flag.get_default_values().first().filter(|_| has_value) {
            help += &format!(" {}", message!("[default: {}]", default.display()));
        }
        let usual = if flag.is_positional() { "Arguments" } else { "Options" };
        let heading = translate(flag.get_help_heading().unwrap_or(usual));
        let flag = flag.help(help).help_heading(heading);
        flag.hide_default_value(has_value).hide_possible_values(has_value)
    };
    (command.about(about).after_help(after.split("\n\n").map(paragraph).join("\n\n")))
        .help_template(template)
        .subcommand_help_heading(translate("Commands"))
        .mut_args(flag)
        .mut_subcommands(with_translated_help)
}
