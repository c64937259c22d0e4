//! The source against what `docs/architecture.md` and `docs/library.md` say of it.

use std::fs;
use std::path::{Path, PathBuf};

use regex_lite::Regex;

const ARCHITECTURE: &str = include_str!("../docs/architecture.md");
const LIBRARY: &str = include_str!("../docs/library.md");

/// Each source file under this path, with its code: no comments, and no tests.
fn sources(path: &Path) -> Vec<(PathBuf, String)> {
    if path.file_name().unwrap().to_string_lossy().contains("test") {
        return Vec::new();
    }
    if let Ok(entries) = path.read_dir() {
        return entries.flat_map(|entry| sources(&entry.unwrap().path())).collect();
    }
    let text = fs::read_to_string(path).unwrap().replace('\r', "");
    let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let code = code.split("\n#[test]").next().unwrap();
    let lines = code.lines().filter(|line| !line.trim_start().starts_with("//"));
    let code = Vec::from_iter(lines).join("\n");
    vec![(path.to_owned(), code.replace("crate::skyscrapers", "crate::puzzles::skyscrapers"))]
}

fn matches<'a>(pattern: &str, text: &'a str) -> Vec<&'a str> {
    let found = Regex::new(pattern).unwrap();
    found.captures_iter(text).map(|it| it.get(1).unwrap().as_str()).collect()
}

/// The names that a file takes from the module in `folder`, be it through `crate` or `super`.
fn names_from(folder: &str, file: &Path, code: &str) -> Vec<String> {
    let depth = file.strip_prefix(folder).unwrap().iter().count();
    let ups = "super::".repeat(depth - usize::from(file.ends_with("mod.rs")));
    let absolute = folder.replacen("src/", "crate/", 1).replace('/', "::");
    // Of a path in a list, only its first name counts.
    let tails = Regex::new(r"::(\{[^{}]*\}|\w+)").unwrap();
    let taken = matches(&format!(r"[^:](?:{absolute}|{ups})(\w+|\{{[^;]*\}})"), code);
    let heads = Vec::from_iter(taken.iter().map(|it| tails.replace_all(it, ""))).join(" ");
    matches(r"(\w+)", &heads).into_iter().map(String::from).collect()
}

#[test]
fn imports_point_down_every_table_of_layers() {
    let tables = matches(r"(?s)\n(\| in `src/.*?)\r?\n\r?\n", ARCHITECTURE);
    assert_eq!(tables.len(), 4);
    let mut upward = Vec::new();
    for table in tables {
        let folder = matches("`(.*?)`", table)[0];
        let first_cells = table.lines().skip(2).map(|row| row.split('|').nth(1).unwrap());
        let rows = Vec::from_iter(first_cells.map(|cell| matches(r"`(\w+)", cell)));
        let row_of = |module: &str| rows.iter().position(|row| row.contains(&module));
        let root = Path::new(folder).join(if folder == "src/" { "lib.rs" } else { "mod.rs" });
        let root_code = sources(&root).remove(0).1;
        for (file, code) in sources(folder.as_ref()).into_iter().filter(|it| it.0 != root) {
            let own = file.strip_prefix(folder).unwrap().iter().next().unwrap().to_string_lossy();
            let own = own.trim_end_matches(".rs");
            let own_row = row_of(own).unwrap_or_else(|| panic!("no row has {folder}{own}"));
            for name in names_from(folder, &file, &code) {
                let passed_on = matches(&format!(r"use (\w+)::[^;]*\b{name}\b"), &root_code);
                let module = passed_on.first().filter(|_| row_of(&name).is_none());
                let module = module.copied().unwrap_or(&name);
                let is_down = module == own || row_of(module).is_none_or(|row| row > own_row);
                upward.extend((!is_down).then(|| format!("{file:?} imports {name} from {module}")));
            }
        }
    }
    assert!(upward.is_empty(), "these do not point down: {upward:#?}");
}

#[test]
fn no_kind_imports_another() {
    let folders = fs::read_dir("src/puzzles").unwrap().map(|entry| entry.unwrap().path());
    let kinds = Vec::from_iter(folders.filter(|path| path.is_dir()));
    for kind in &kinds {
        for (file, code) in sources(kind) {
            for name in names_from("src/puzzles/", &file, &code) {
                let module = Path::new("src/puzzles").join(&name);
                let is_another = module != *kind && kinds.contains(&module);
                assert!(!is_another && name != "AnyPuzzle", "{file:?} imports {name}");
            }
        }
    }
}

#[test]
fn in_the_shell_only_learning_and_copying_name_skyscrapers() {
    let naming = sources("src/app".as_ref()).into_iter();
    let naming = naming.filter(|(_, code)| code.to_lowercase().contains("skyscrapers"));
    let mut rooms = Vec::from_iter(naming.map(|(file, _)| PathBuf::from_iter(file.iter().take(3))));
    rooms.sort();
    rooms.dedup();
    assert_eq!(rooms, ["src/app/copying", "src/app/learning"].map(PathBuf::from));
}

#[test]
fn the_library_page_shows_every_public_name() {
    let (shown, mut unshown) = (matches(r"(\w+)", LIBRARY), Vec::new());
    for (file, code) in sources("src".as_ref()) {
        // These serve our own programs and benchmarks, and are hidden from the library's docs.
        let is_hidden = ["launch.rs", "cli/mod.rs", "measure.rs", "measure/commands.rs"]
            .iter()
            .any(|it| file.ends_with(it));
        let public = matches(r"\bpub (?:(?:const|fn|struct|enum|type|trait) )*(\w+)", &code);
        for name in public.into_iter().filter(|name| !is_hidden && !["use", "mod"].contains(name)) {
            unshown.extend((!shown.contains(&name)).then(|| format!("{name} in {file:?}")));
        }
    }
    assert!(unshown.is_empty(), "these are public, but not on the page: {unshown:#?}");
}
