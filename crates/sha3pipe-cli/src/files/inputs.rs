//! The files that the arguments, `--files-from` and `-r` name.

use super::open::{Origin, Skipped, open_list};
use super::read_ahead::read_ahead;
use super::sys;
use super::walk::{Found, Walk, WalkRules};
use crate::list::read_names;
use std::iter::once;
use std::sync::Arc;

type Finds = Box<dyn Iterator<Item = Found> + Send>;

const EXCLUDED: Skipped = Skipped("excluded");

#[derive(Clone)]
pub(crate) struct Inputs {
    pub(crate) names: Vec<Vec<u8>>,
    /// Files that hold more names.
    pub(crate) name_lists: Vec<Vec<u8>>,
    pub(crate) enters_folders: bool,
    /// Whether a walk may take a thread of its own.
    pub(crate) reads_ahead: bool,
    pub(crate) walk: Arc<WalkRules>,
}

impl Inputs {
    /// Each file, in order.
    pub(crate) fn find(self) -> impl Iterator<Item = Found> + Send {
        let Self { names, name_lists, enters_folders, reads_ahead, walk } = self;
        let named = names.into_iter().map(|name| (name, Ok(Origin::Argument)));
        let rules = walk.clone();
        let listed = name_lists.into_iter().flat_map(move |list| named_in(list, rules.clone()));

        named.chain(listed).flat_map(move |(name, origin)| -> Finds {
            if origin.is_ok() && walk.excluded.matches(&name) {
                return Box::new(once((name, Err(EXCLUDED.into()))));
            }
            let may_enter = origin.is_ok() && enters_folders && name != b"-";
            if !(may_enter && sys::path(&name).is_dir()) {
                return Box::new(once((name, origin)));
            }
            let files = Box::new(Walk::new(name, walk.clone()));
            if reads_ahead { read_ahead(files) } else { files }
        })
    }
}

/// Whether these lists can be gone through again, for a progress bar.
pub(crate) fn can_read_twice(lists: &[Vec<u8>]) -> bool {
    // On macOS a second reader of `/dev/stdin` shares its position with the first.
    let is_stream = |name: &[u8]| name == b"-" || name.starts_with(b"/dev/");
    lists.iter().all(|name| !is_stream(name) && sys::path(name).is_file())
}

fn named_in(list: Vec<u8>, rules: Arc<WalkRules>) -> Finds {
    let names = match open_list(&list).and_then(read_names) {
        Ok(names) => names,
        Err(error) => return Box::new(once((list, Err(error)))),
    };
    Box::new(names.map(move |listed| {
        let listed = match listed {
            Ok(listed) => listed,
            Err(error) => return (list.clone(), Err(error)),
        };
        let mut name = sys::with_own_separators(listed.name);
        if listed.had_return && sys::exists(&[&name[..], b"\r"].concat()) {
            name.push(b'\r');
        } else if name == b"-" {
            // In a list of names `-` is a file. This spelling keeps it one for a later check too.
            name = b"./-".into();
        }
        let is_excluded = rules.excluded.matches_a_parent(&name);
        (name, if is_excluded { Err(EXCLUDED.into()) } else { Ok(Origin::Argument) })
    }))
}
