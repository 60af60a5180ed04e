//! What can be learnt from a program's text, and from what compilers and sanitizers say of it.

/// The most findings of a compiler that are passed on.
const MOST_WARNINGS: usize = 3;
/// Calls that open a file by name, in any of the languages.
const OPENERS: [&str; 7] = ["open", "Open", "File", "fstream", "Path", "readFile", "ReadStream"];
/// Parts of the warnings that can point at a wrong answer. The others are about style.
const TELLING_WARNINGS: [&str; 14] = [
    "uninitialized",
    "return-type",
    "array-bounds",
    "loop-optimizations",
    "overflow",
    "-Wformat",
    "multichar",
    "sequence-point",
    "empty-body",
    "unused-value",
    "unused-comparison",
    "tautological",
    "bool-compare",
    "assignment",
];
const DATA_ENDINGS: [&str; 5] = [".txt", ".in", ".inp", ".dat", ".input"];

#[derive(Clone, Debug, Default)]
pub(crate) struct Source {
    pub(crate) name: String,
    pub(crate) text: String,
    pub(crate) compiler_messages: String,
}

/// A line of the source.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Quote {
    /// Counted from 1.
    pub(crate) line: usize,
    pub(crate) text: String,
}

/// A file that the program may be reading in place of standard input.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LocalFile {
    pub(crate) name: String,
    pub(crate) quote: Option<Quote>,
}

/// What a sanitizer or the compiler says of one line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Remark {
    pub(crate) certainty: Certainty,
    pub(crate) message: String,
    pub(crate) quote: Option<Quote>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Certainty {
    /// A sanitizer saw it happen on the counterexample.
    Seen,
    Warned,
    /// Compilers say this of many right programs too.
    Suspected,
}

impl Source {
    pub(crate) fn quote(&self, line: usize) -> Option<Quote> {
        Some(Quote { line, text: self.text.lines().nth(line.checked_sub(1)?)?.trim().to_owned() })
    }

    /// The names that look like files in the source and in a run's errors, the likeliest first.
    pub(crate) fn local_files(&self, errors: &str) -> Vec<LocalFile> {
        let code = self
            .text
            .lines()
            .zip(1..)
            .filter(|(line, _)| !["//", "# ", "*"].iter().any(|mark| line.trim_start().starts_with(mark)));
        let in_source = code.flat_map(|(text, line)| file_names(text).map(move |name| (name, line)));
        let mut files: Vec<_> =
            in_source.take(100).map(|(name, line)| LocalFile { name, quote: self.quote(line) }).collect();
        // A name that is put together at run time shows only in the runtime's complaint.
        // Java on Windows gives the system's reason, in the system's language.
        let is_missing =
            |line: &&str| line.to_ascii_lowercase().contains("no such file") || line.contains("FileNotFoundException");
        let missing = errors.lines().filter(is_missing).flat_map(|line| {
            let in_java = line.split_once("Exception: ").and_then(|(_, rest)| rest.split_once(" ("));
            literals(line).map(|(_, name)| name).chain(in_java.map(|(name, _)| name))
        });
        files.extend(missing.chain(["input.txt"]).map(|name| LocalFile { name: name.to_owned(), quote: None }));
        let (named, others): (Vec<_>, Vec<_>) = files.into_iter().partition(|file| errors.contains(&file.name));
        let mut files = [named, others].concat();
        let mut seen = std::collections::HashSet::new();
        files.retain(|file| !file.name.starts_with("/dev/") && seen.insert(file.name.clone()));
        files
    }

    /// The first fault that a sanitizer reports in `errors`.
    pub(crate) fn fault(&self, errors: &str) -> Option<Remark> {
        errors.lines().enumerate().find_map(|(index, line)| {
            let after = |mark| line.split_once(mark).map(|(_, message)| message);
            let address = after("ERROR: AddressSanitizer: ").and_then(|message| message.split(" on ").next());
            let message =
                after("runtime error: ").or_else(|| line.find("Assertion '").map(|at| &line[at..])).or(address)?;
            // A fault inside the standard library is placed by the first frame of its trace that is in the source.
            let quote = errors.lines().skip(index).find_map(|line| self.quote(self.line_in(line)?));
            Some(Remark { certainty: Certainty::Seen, message: message.trim().to_owned(), quote })
        })
    }

    /// The line in which a runtime says that the program crashed. Python gives the innermost call last, and the others first.
    pub(crate) fn crash_line(&self, errors: &str) -> Option<Quote> {
        let in_python =
            |line: &str| line.split_once(&format!("{}\", line ", self.name))?.1.split(',').next()?.parse().ok();
        let line =
            errors.lines().rev().find_map(in_python).or_else(|| errors.lines().find_map(|line| self.line_in(line)));
        self.quote(line?)
    }

    /// The compiler's warnings, the most certain first.
    pub(crate) fn warnings(&self) -> Vec<Remark> {
        let warning = |line: &str| {
            let message = line.split_once(": warning: ")?.1;
            TELLING_WARNINGS.iter().find(|&telling| message.contains(telling))?;
            let quote = self.quote(self.line_in(line)?)?;
            // A count that may start from anything is a fault, whatever the way there.
            let is_counted = ["++", "+="].iter().any(|operator| quote.text.contains(operator));
            let is_doubtful =
                message.contains("control reaches end") || (message.contains("maybe-uninitialized") && !is_counted);
            let certainty = if is_doubtful { Certainty::Suspected } else { Certainty::Warned };
            Some(Remark { certainty, message: message.to_owned(), quote: Some(quote) })
        };
        let all = self.compiler_messages.lines().filter_map(warning);
        let (certain, doubtful): (Vec<_>, Vec<_>) = all.partition(|warning| warning.certainty == Certainty::Warned);
        let mut warnings = [certain, doubtful].concat();
        warnings.dedup_by(|one, other| one.quote == other.quote || one.message == other.message);
        warnings.truncate(MOST_WARNINGS);
        warnings
    }

    /// The line of the source that a tool's message points at, as in `main.cpp:12:5`.
    fn line_in(&self, message: &str) -> Option<usize> {
        let place = message.split_once(&format!("{}:", self.name))?.1;
        place[..place.bytes().take_while(u8::is_ascii_digit).count()].parse().ok()
    }
}

/// The quoted strings of a line, each with the text between it and the one before.
fn literals(mut line: &str) -> impl Iterator<Item = (&str, &str)> {
    std::iter::from_fn(move || {
        let (before, quoted) = line.split_at(line.find(['"', '\'', '`'])?);
        let literal;
        (literal, line) = quoted[1..].split_once(&quoted[..1])?;
        Some((before, literal))
    })
}

fn file_names(line: &str) -> impl Iterator<Item = String> {
    let is_file = |&(before, literal): &(&str, &str)| {
        let is_opened = before.trim_end().ends_with('(') && OPENERS.iter().any(|opener| before.contains(opener));
        !literal.is_empty() && (is_opened || DATA_ENDINGS.iter().any(|ending| literal.ends_with(ending)))
    };
    literals(line).filter(is_file).map(|(_, literal)| literal.replace(r"\\", r"\"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn source(text: &str) -> Source {
        Source { name: "main.cpp".into(), text: text.into(), ..Source::default() }
    }

    #[test]
    fn local_files_are_found_as_people_name_them() {
        for (text, errors, name) in [
            ("// freopen(\"old.txt\", \"r\", stdin);\nfreopen(\"in\", \"r\", stdin);", "", "in"),
            ("sys.stdin = open('./입력/13460.txt', 'rt')", "", "./입력/13460.txt"),
            (r#"new FileInputStream("C:\\ps\\a.in")"#, "", r"C:\ps\a.in"),
            ("fs.readFileSync(linux ? '/dev/stdin' : `${__dirname}/t.txt`)", "no such file, open 't.txt'", "t.txt"),
            ("", "java.io.FileNotFoundException: res/b.txt (No such file or directory)", "res/b.txt"),
            ("", "java.io.FileNotFoundException: b.txt (지정된 파일을 찾을 수 없습니다)", "b.txt"),
            ("", "", "input.txt"),
        ] {
            assert_eq!(source(text).local_files(errors)[0].name, name);
        }
    }

    #[test]
    fn a_crash_is_placed_in_the_innermost_call() {
        for errors in [
            "  File \"main.cpp\", line 1, in <module>\n  File \"./main.cpp\", line 2, in f\n  File \"heapq.py\", line 1, in g",
            "\tat java.util.List.get(List.java:1)\n\tat Main.f(main.cpp:2)\n\tat Main.main(main.cpp:1)",
        ] {
            assert_eq!(source("f()\nx[1]").crash_line(errors).map(|quote| quote.line), Some(2));
        }
    }

    #[test]
    fn a_fault_in_the_standard_library_is_placed_in_the_source() {
        let errors = "/usr/include/vector.h:1123: operator[]: Assertion '__n < this->size()' failed.\n\
            ==1==ERROR: AddressSanitizer: ABRT on unknown address\n  #1 0x7 in main /tmp/x/main.cpp:2\n";
        let fault = source("int c;\n  v[3] = c;").fault(errors).unwrap();
        assert_eq!(fault.message, "Assertion '__n < this->size()' failed.");
        assert_eq!(fault.quote, Some(Quote { line: 2, text: "v[3] = c;".into() }));
    }
}
