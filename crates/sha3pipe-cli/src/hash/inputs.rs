//! The files that the arguments, `--files-from` and `-r` name.

use crate::files::{Found, Origin, Skipped, Walk, open_list, read_ahead, sys};
use crate::list::read_names;
use crate::options::Settings;
use std::iter::once;

type Inputs = Box<dyn Iterator<Item = Found> + Send>;

pub(crate) fn inputs(settings: &'static Settings) -> impl Iterator<Item = Found> + Send {
    let (args, rules) = (&settings.args, &settings.walk);
    let named = settings.names().map(|name| (name, Ok(Origin::Argument)));
    let listed = args.files_from.iter().flat_map(move |path| listed_in(settings, sys::name(path)));
    named.chain(listed).flat_map(move |(name, origin)| -> Inputs {
        if origin.is_ok() && rules.excluded.matches(&name) {
            Box::new(once((name, Err(Skipped("excluded").into()))))
        } else if !(origin.is_ok() && args.recursive && name != b"-" && sys::path(&name).is_dir()) {
            Box::new(once((name, origin)))
        } else if args.sequential || settings.plan.cores() == 1 {
            Box::new(Walk::new(name, rules))
        } else {
            read_ahead(Box::new(Walk::new(name, rules)))
        }
    })
}

fn listed_in(settings: &'static Settings, list: Vec<u8>) -> Inputs {
    let names = match open_list(&list).and_then(read_names) {
        Ok(names) => names,
        Err(error) => return Box::new(once((list, Err(error)))),
    };
    Box::new(names.map(move |name| {
        let (mut name, had_return) = match name {
            Ok((name, had_return)) => (sys::with_own_separators(name), had_return),
            Err(error) => return (list.clone(), Err(error)),
        };
        if had_return && sys::exists(&[&name[..], b"\r"].concat()) {
            name.push(b'\r');
        } else if name == b"-" {
            // Here it is a file, and a check must not take it for standard input either.
            name = b"./-".into();
        }
        let is_excluded = settings.walk.excluded.matches_a_parent(&name);
        (name, if is_excluded { Err(Skipped("excluded").into()) } else { Ok(Origin::Argument) })
    }))
}
