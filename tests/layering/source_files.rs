//! The crate's own source, for tests of how it is put together. The tests of screens use it too.

use std::{fs, path::Path};

pub struct SourceFile {
    /// The file's path from `src`, with forward slashes.
    pub path: String,
    /// The file's text, without its tests and comments.
    pub code: String,
}

pub fn all() -> Vec<SourceFile> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let mut files = Vec::new();
    let mut unvisited = vec![root.clone()];
    while let Some(next) = unvisited.pop() {
        let path = next.strip_prefix(&root).unwrap().to_str().unwrap().replace('\\', "/");
        if next.is_dir() {
            unvisited.extend(fs::read_dir(&next).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.ends_with(".rs")
            && !["test", "screens", "pseudo"].iter().any(|part| path.contains(part))
        {
            let source = fs::read_to_string(&next).unwrap();
            let lines = source.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
            let code = lines
                .filter(|line| !line.trim_start().starts_with("//"))
                .collect::<Vec<_>>()
                .join("\n");
            files.push(SourceFile { path, code });
        }
    }
    files
}
