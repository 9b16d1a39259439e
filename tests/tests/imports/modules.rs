//! The modules of one crate, and which of them import which.

use crate::source::Source;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// The names from the crate's root down.
pub(crate) type Module = Vec<String>;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Import {
    pub(crate) from: Module,
    pub(crate) to: Module,
}

pub(crate) struct Modules(pub(crate) BTreeMap<Module, Source>);

impl Modules {
    /// Reads a crate's `src`, without the files and folders that are named `tests`.
    pub(crate) fn read(src: &Path) -> Self {
        let mut modules = Self(BTreeMap::new());
        modules.read_folder(src, &Module::new());
        modules
    }

    fn read_folder(&mut self, folder: &Path, parent: &Module) {
        for entry in fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            let name = path.file_stem().unwrap().to_str().unwrap();
            let mut module = parent.clone();
            match name {
                // Generated files are included into others, and are no modules.
                "tests" | "generated" => continue,
                "lib" | "main" | "mod" => {}
                _ => module.push(name.to_owned()),
            }
            if path.is_dir() {
                self.read_folder(&path, &module);
            } else if path.extension() == Some("rs".as_ref()) {
                let text = fs::read_to_string(&path).unwrap();
                let source = Source::parse(&text);
                let source = source.unwrap_or_else(|error| panic!("{}: {error}", path.display()));
                self.0.insert(module, source);
            }
        }
    }

    /// Each module, with each module that defines something that it names.
    pub(crate) fn imports(&self) -> BTreeSet<Import> {
        let mut imports = BTreeSet::new();
        for (from, source) in &self.0 {
            for path in &source.named {
                if let Some(to) = self.home(from, path) {
                    imports.insert(Import { from: from.clone(), to });
                }
            }
        }
        imports
    }

    /// The module that defines what `from` calls `path`, unless it is in another crate.
    fn home(&self, from: &Module, path: &[String]) -> Option<Module> {
        let mut module = from.clone();
        for (index, name) in path.iter().enumerate() {
            let mut child = module.clone();
            child.push(name.clone());
            match name.as_str() {
                "crate" => module.clear(),
                "super" => _ = module.pop(),
                "self" => {}
                _ if self.0.contains_key(&child) => module = child,
                _ if index == 0 => return None,
                _ if module == *from => break,
                _ => {
                    // The name is an item of this module, unless the module only re-exports it.
                    let Some(original) = self.0[&module].in_scope.get(name) else { break };
                    let rest = &path[index + 1..];
                    return self.home(&module, &[original, rest].concat());
                }
            }
        }
        Some(module)
    }

    /// The imports that lie on a circle. A folder imports whatever its modules do.
    pub(crate) fn circles(&self) -> BTreeSet<Import> {
        let mut imports: BTreeSet<_> = self.imports().iter().map(between_folders).collect();
        imports.retain(|import| import.from != import.to);
        // Drop each import that no other leads to or goes on from, until only circles are left.
        loop {
            let before = imports.clone();
            imports.retain(|import| {
                let is_led_to = before.iter().any(|other| other.to == import.from);
                let goes_on = before.iter().any(|other| other.from == import.to);
                is_led_to && goes_on
            });
            if imports == before {
                return imports;
            }
        }
    }
}

/// Cuts both modules off after the first name in which they differ.
fn between_folders(Import { from, to }: &Import) -> Import {
    let common = from.iter().zip(to).take_while(|(left, right)| left == right).count();
    let cut = |module: &Module| module.iter().take(common + 1).cloned().collect();
    Import { from: cut(from), to: cut(to) }
}
