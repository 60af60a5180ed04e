//! A problem's statement, in the markup that each judge takes. Its sentences are in `messages/*/statement.ftl`.

use carom::draw::Language;
use carom::judge::{Case, Problem};
use carom_prose::say;
use carom_prose::{Messages, Words, messages};

pub(super) struct Statement {
    problem: Problem,
    pub(super) language: Language,
    words: &'static Words,
}

enum Part {
    Heading(String),
    /// With backticks around its code. It holds nothing else that a markup would act on.
    Paragraph(String),
    Sample(String),
}

impl Statement {
    pub(super) fn new(problem: Problem, language: Language) -> Self {
        static MESSAGES: Messages = messages!([carom_problems::MESSAGES], "statement");
        Self { problem, language, words: MESSAGES.words(language) }
    }

    pub(super) fn title(&self) -> String {
        say!(self.words, &format!("statement-title-{}", self.problem))
    }

    /// Without samples, which Kattis adds itself.
    pub(super) fn tex(&self) -> String {
        let code = |code: &str| format!("\\texttt{{{}}}", code.replace('\\', "\\textbackslash").replace('#', "\\#"));
        let parts = self.parts(&[]).into_iter().map(|part| match part {
            Part::Heading(text) => format!("\\section*{{{text}}}"),
            Part::Paragraph(text) | Part::Sample(text) => with_code(&text, code),
        });
        format!("\\problemname{{{}}}\n\n{}\n", self.title(), parts.collect::<Vec<_>>().join("\n\n"))
    }

    pub(super) fn html(&self, samples: &[Case]) -> String {
        let parts = self.parts(samples).into_iter().map(|part| match part {
            Part::Heading(text) => format!("<h2>{text}</h2>"),
            Part::Paragraph(text) => format!("<p>{}</p>", with_code(&text, |code| format!("<code>{code}</code>"))),
            Part::Sample(text) => format!("<pre>{text}</pre>"),
        });
        let (tag, title, body) = (self.language.tag(), self.title(), parts.collect::<Vec<_>>().join("\n"));
        format!(
            "<!doctype html>\n<html lang=\"{tag}\">\n<meta charset=\"utf-8\">\n<title>{title}</title>\n\
             <h1>{title}</h1>\n{body}\n</html>\n"
        )
    }

    pub(super) fn markdown(&self, samples: &[Case]) -> String {
        let parts = self.parts(samples).into_iter().map(|part| match part {
            Part::Heading(text) => format!("## {text}"),
            Part::Paragraph(text) => text,
            Part::Sample(text) => format!("```\n{text}```"),
        });
        format!("# {}\n\n{}\n", self.title(), parts.collect::<Vec<_>>().join("\n\n"))
    }

    fn parts(&self, samples: &[Case]) -> Vec<Part> {
        let (words, problem, puzzle) = (&self.words, self.problem, self.problem.puzzle());
        let mut parts = Vec::new();
        for (heading, id) in [
            (None, format!("statement-rules-{puzzle}")),
            (Some("statement-input"), format!("statement-input-{puzzle}")),
            (Some("statement-output"), format!("statement-task-{problem}")),
        ] {
            parts.extend(heading.map(|id| Part::Heading(say!(words, id))));
            parts.extend(say!(words, &id).split("\n\n").map(|text| Part::Paragraph(text.replace('\n', " "))));
        }
        for (case, number) in samples.iter().zip(1..) {
            parts.extend([
                Part::Heading(say!(words, "statement-sample-input", n = number)),
                Part::Sample(case.board().to_string()),
                Part::Heading(say!(words, "statement-sample-output", n = number)),
                Part::Sample(case.expected().to_owned()),
            ]);
        }
        parts
    }
}

fn with_code(text: &str, code: impl Fn(&str) -> String) -> String {
    text.split('`').enumerate().map(|(index, piece)| if index % 2 == 1 { code(piece) } else { piece.into() }).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_problem_has_a_statement_that_needs_no_escaping() {
        for &problem in Problem::ALL {
            for language in [Language::English, Language::Korean] {
                let statement = Statement::new(problem, language);
                for Part::Heading(text) | Part::Paragraph(text) | Part::Sample(text) in statement.parts(&[]) {
                    let prose = with_code(&text, |code| code.replace(['#', '\\'], "")) + &statement.title();
                    assert!(!prose.contains(|letter| "<>&#\\$%_{}~^*\"".contains(letter)), "{prose}");
                }
            }
        }
    }
}
