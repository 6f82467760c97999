//! `rewind-bt check PATH…` finds the mistakes in BehaviorTree.CPP files.

use encoding_rs::{Encoding, UTF_8};
use rewind_bt::xml::{Document, File, MAX_BYTES, declared_encoding};
use rewind_bt::{Severity, check};
use std::collections::HashSet;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use walkdir::WalkDir;

const USAGE: &str = "usage: rewind-bt check [--deny-warnings] PATH...

Checks BehaviorTree.CPP files, and those in folders, as one project.
Exits with 1 if any has an error, and with 2 if a path cannot be read.";
const EXTENSIONS: [&str; 3] = ["xml", "btproj", "tree"];
const DECLARATION_BYTES: usize = 1024;

fn main() -> ExitCode {
    let (options, words): (Vec<_>, Vec<_>) =
        std::env::args_os().skip(1).partition(|word| word.as_encoded_bytes().starts_with(b"-"));
    if options.iter().any(|option| option == "--help" || option == "-h") {
        println!("{USAGE}");
        return ExitCode::SUCCESS;
    }
    let outcome = match &words[..] {
        [command, paths @ ..]
            if command == "check"
                && !paths.is_empty()
                && options.iter().all(|option| option == "--deny-warnings") =>
        {
            let denied = if options.is_empty() { Severity::Error } else { Severity::Warning };
            run(paths.iter().map(Path::new), denied)
        }
        _ => Err(USAGE.into()),
    };
    outcome.unwrap_or_else(|message| {
        eprintln!("{message}");
        ExitCode::from(2)
    })
}

fn run<'a>(
    mut paths: impl Iterator<Item = &'a Path>,
    denied: Severity,
) -> Result<ExitCode, String> {
    let mut reader = Reader::default();
    paths.try_for_each(|path| reader.walk(path))?;
    let asked = reader.files.len();
    if asked == 0 {
        return Err("no tree file is there".into());
    }
    reader.follow_includes();
    let mut found = check::project(reader.files, 0..asked);
    found.retain(|found| found.severity != Severity::Note);
    let mut output = io::stdout().lock();
    for found in &found {
        // A reader such as `head` may have left, and the exit status still counts.
        let _ =
            writeln!(output, "{}:{}: {}: {}", found.file, found.line, found.severity, found.cause);
    }
    let errors = found.iter().filter(|found| found.severity == Severity::Error).count();
    eprintln!("files: {asked}, errors: {errors}, warnings: {}", found.len() - errors);
    Ok(u8::from(found.iter().any(|found| found.severity <= denied)).into())
}

#[derive(Default)]
struct Reader {
    files: Vec<File>,
    seen: HashSet<PathBuf>,
}

impl Reader {
    /// A file that is named is checked whatever it is. Of a folder, other XML is passed over.
    fn walk(&mut self, path: &Path) -> Result<(), String> {
        let entries = WalkDir::new(path).sort_by_file_name().into_iter();
        for entry in entries.filter_entry(|entry| {
            entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
        }) {
            let entry = entry.map_err(|error| error.to_string())?;
            let (path, is_named) = (entry.path(), entry.depth() == 0);
            let is_known = path
                .extension()
                .is_some_and(|own| EXTENSIONS.iter().any(|known| own.eq_ignore_ascii_case(known)));
            if path.is_file() && (is_named || is_known) {
                let file =
                    self.read(path).map_err(|error| format!("{}: {error}", path.display()))?;
                self.files.extend(
                    file.filter(|file| is_named || rewind_bt::xml::is_tree_file(&file.text)),
                );
            }
        }
        Ok(())
    }

    /// One that cannot be read is reported as missing.
    fn follow_includes(&mut self) {
        let mut next = 0;
        while let Some(File { path, text }) = self.files.get(next) {
            let document = Document::parse(path, text);
            let included = document.iter().flat_map(Document::included_paths);
            let paths: Vec<_> =
                included.map(|included| Path::new(path).with_file_name(included)).collect();
            for path in paths.iter().filter(|path| path.is_file()) {
                let file = self.read(path).ok().flatten();
                self.files.extend(file);
            }
            next += 1;
        }
    }

    /// None if it has been read already.
    fn read(&mut self, path: &Path) -> io::Result<Option<File>> {
        if !self.seen.insert(path.canonicalize()?) {
            return Ok(None);
        }
        // Whatever is cut here is far past the limit, and is refused as too large.
        let mut bytes = Vec::new();
        std::fs::File::open(path)?.take(4 * MAX_BYTES as u64).read_to_end(&mut bytes)?;
        let declared = declared_encoding(&String::from_utf8_lossy(
            &bytes[..bytes.len().min(DECLARATION_BYTES)],
        ));
        let encoding =
            declared.and_then(|label| Encoding::for_label(label.as_bytes())).unwrap_or(UTF_8);
        Ok(Some(File { path: path.display().to_string(), text: encoding.decode(&bytes).0.into() }))
    }
}
