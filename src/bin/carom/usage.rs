//! Help and errors of usage in Korean. The parser words both in English only.

use std::error::Error as _;
use std::num::ParseIntError;

use carom::draw::Language;
use carom::judge::Problem;
use carom_prose::Words;
use carom_prose::say;
use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, Command, CommandFactory};

use crate::Cli;
use crate::failure::{Exit, Failure};
use crate::language::{self, tr};

/// Shows the help that was asked for and exits, or returns what is wrong with the arguments.
pub(crate) fn explain(error: &clap::Error) -> Failure {
    match error.kind() {
        _ if language::current() == Language::English => error.exit(),
        ErrorKind::DisplayVersion => error.exit(),
        ErrorKind::DisplayHelp | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            translated(language::words()).try_get_matches().as_ref().err().unwrap_or(error).exit()
        }
        _ => complaint(error),
    }
}

fn complaint(error: &clap::Error) -> Failure {
    let detail = |kind| error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty());
    let (arg, value) = (detail(ContextKind::InvalidArg).unwrap_or_default(), detail(ContextKind::InvalidValue));
    let message = match (error.kind(), value) {
        (ErrorKind::InvalidValue, None) => tr!("usage-no-value", arg = arg),
        (_, Some(value)) => tr!("usage-bad-value", arg = arg, value = value),
        (ErrorKind::UnknownArgument, _) => tr!("usage-unknown", word = arg),
        (ErrorKind::InvalidSubcommand, _) => {
            tr!("usage-unknown-command", word = detail(ContextKind::InvalidSubcommand).unwrap_or_default())
        }
        (ErrorKind::MissingRequiredArgument, _) => tr!("usage-missing", arg = arg),
        (ErrorKind::MissingSubcommand, _) => tr!("usage-no-command"),
        (ErrorKind::ArgumentConflict, _) => match detail(ContextKind::PriorArg) {
            Some(other) if other != arg => tr!("usage-conflict", arg = arg, other = other),
            _ => tr!("usage-repeated", arg = arg),
        },
        _ => tr!("usage-other", detail = error.kind()),
    };
    let cause = error
        .source()
        .map(|cause| if cause.is::<ParseIntError>() { tr!("usage-no-number") } else { cause.to_string() });
    let near = [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand, ContextKind::SuggestedValue];
    let remedy = cause
        .or_else(|| near.into_iter().find_map(detail).map(|word| tr!("usage-did-you-mean", word = word)))
        .or_else(|| detail(ContextKind::ValidValue).map(|values| tr!("usage-values", values = values)));
    Failure::new(Exit::BadInput, message).remedy(remedy.unwrap_or_else(|| tr!("usage-see-help")))
}

fn translated(words: &Words) -> Command {
    let mut root = Cli::command();
    // This adds `--help`, `--version` and `help`.
    root.build();
    translate(words, root)
}

fn translate(words: &Words, command: Command) -> Command {
    let name = command.get_name().to_owned();
    let heading = |id| format!("{0}{1}:{0:#}", command.get_styles().get_header(), say!(words, id));
    let template = format!("{{about}}\n\n{} {{usage}}\n\n{{all-args}}{{after-help}}", heading("heading-usage"));
    // The examples follow their heading, up to a blank line.
    let english = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    let examples = english.split("\n\n").next().and_then(|first| first.split_once('\n'));
    let examples = examples.map(|(_, examples)| format!("{}:\n{examples}", say!(words, "heading-examples")));
    let more = Some(format!("after-{name}")).filter(|id| words.has(id)).map(|id| say!(words, &id));
    let after: Vec<_> = examples.into_iter().chain(more).collect();
    command
        .help_template(template)
        .about(say!(words, &format!("about-{name}")))
        .after_help((!after.is_empty()).then(|| &*after.join("\n\n").leak()))
        .subcommand_help_heading(&*say!(words, "heading-commands").leak())
        .mut_args(|arg| translate_arg(words, &name, arg))
        .mut_subcommands(|below| translate(words, below))
}

/// A flag that means the same in several commands has one message.
fn translate_arg(words: &Words, command: &str, arg: Arg) -> Arg {
    let name = arg.get_id().as_str().replace('_', "-");
    let id = Some(format!("help-{command}-{name}")).filter(|id| words.has(id)).unwrap_or(format!("help-{name}"));
    let mut help =
        say!(words, &id, problems = Problem::choices(!["hunt", "export"].contains(&command)).text(Language::Korean));
    let takes_values = arg.get_action().takes_values();
    if let (true, [default]) = (takes_values, arg.get_default_values()) {
        help = say!(words, "with-default", help = help, default = default.to_string_lossy());
    }
    let heading = say!(words, if arg.is_positional() { "heading-arguments" } else { "heading-options" });
    let arg = arg.help(help).long_help(None).help_heading(&*heading.leak());
    arg.hide_default_value(takes_values).hide_possible_values(takes_values)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_flag_and_value_has_korean_help() {
        let is_korean = |text: &str| text.chars().any(|letter| ('가'..='힣').contains(&letter));
        let mut open = vec![translated(language::MESSAGES.words(Language::Korean))];
        while let Some(command) = open.pop() {
            assert!(is_korean(&command.get_about().unwrap().to_string()), "{command}");
            for arg in command.get_arguments() {
                let help = arg.get_help().unwrap().to_string();
                assert!(is_korean(&help), "{command} {arg}");
                for value in arg.get_possible_values().iter().filter(|_| arg.get_action().takes_values()) {
                    assert!(help.contains(value.get_name()), "{command} {arg} {}", value.get_name());
                }
            }
            open.extend(command.get_subcommands().cloned());
        }
    }
}
