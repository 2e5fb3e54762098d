//! The crate's modules depend one way. The order is the table in `docs/core.md`.

use std::fs;
use std::path::{Path, PathBuf};

fn crate_folder() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

/// The modules in the first column of the table of layers, from the top.
fn order() -> Vec<String> {
    let page = fs::read_to_string(crate_folder().join("../docs/core.md")).unwrap();
    let section = page.split("## ").find(|section| section.starts_with("Layers")).unwrap();
    let cells = section.lines().filter_map(|line| line.strip_prefix('|')?.split('|').next());
    cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)).map(str::to_owned).collect()
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] });
    files.filter(|file| file.extension().is_some_and(|extension| extension == "rs")).collect()
}

/// The module behind a name at the crate's root.
fn home_of(name: &str) -> &str {
    match name {
        "Board" | "Leaper" | "Square" => "board",
        "Error" | "Result" => "error",
        "Keyword" => "keyword",
        "Question" => "question",
        module => module,
    }
}

/// The modules that a file names by way of the crate's root, which is `depth` times `super` away.
/// Re-exporting an old name is no use of it.
fn modules_used(source: &str, depth: usize) -> Vec<String> {
    let lines = source.lines().map(|line| line.split("//").next().unwrap());
    let code = lines.collect::<Vec<_>>().join(" ").replace("pub use crate::compat::", "");
    let code = code.replace(&"super::".repeat(depth), "crate::");
    let mut used = Vec::new();
    for path in code.split("crate::").skip(1) {
        let mut nesting = 0;
        let mut is_head = true;
        for token in path.split_inclusive(|c: char| !c.is_alphanumeric() && c != '_') {
            let name = token.trim_end_matches(|c: char| !c.is_alphanumeric() && c != '_');
            if is_head && !name.is_empty() {
                used.push(home_of(name).to_owned());
                is_head = false;
            }
            nesting += i32::from(token.ends_with('{')) - i32::from(token.ends_with('}'));
            is_head |= nesting == 1 && token.ends_with(',');
            if nesting == 0 {
                break;
            }
        }
    }
    used
}

#[test]
fn every_way_to_name_a_module_is_seen() {
    let source = "use crate::tour::{a, b};\nuse crate::{Board, count::{c, d},\n job};\n// crate::verse\n\
        fn f() { super::super::format::g(super::h) }\npub use crate::compat::Old;";
    assert_eq!(modules_used(source, 2), ["tour", "board", "count", "job", "format"]);
}

#[test]
fn a_module_uses_only_those_before_it() {
    let (order, root) = (order(), crate_folder().join("src"));
    let place = |module: &str| {
        order
            .iter()
            .position(|own| own == module)
            .unwrap_or_else(|| panic!("docs/core.md lacks `{module}`"))
    };
    let mut faults = Vec::new();
    for file in files_in(&root).into_iter().filter(|file| *file != root.join("lib.rs")) {
        let inner = file.strip_prefix(&root).unwrap().with_extension("");
        let module = inner.iter().next().unwrap().to_str().unwrap();
        let source = fs::read_to_string(&file).unwrap();
        // A unit test's `super` is its own file.
        let source = source.split("#[cfg(test)]").next().unwrap();
        let depth = inner.iter().filter(|&part| part != "mod").count();
        let upward =
            modules_used(source, depth).into_iter().filter(|used| place(used) > place(module));
        faults.extend(upward.map(|used| format!("{} uses {used}", inner.display())));
    }
    assert_eq!(faults, [""; 0]);
    for module in order {
        assert!(
            root.join(&module).is_dir() || root.join(format!("{module}.rs")).is_file(),
            "{module}"
        );
    }
}
