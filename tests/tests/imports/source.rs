//! Finds the paths that one file names, outside its tests.

use proc_macro2::{TokenStream, TokenTree};
use std::collections::BTreeMap;
use syn::parse::{ParseStream, Parser};
use syn::visit::{self, Visit};
use syn::{Attribute, Item, ItemMod, ItemUse, Meta, UseTree, Visibility};

/// The segments of a path, as they are written.
pub(crate) type Path = Vec<String>;

#[derive(Default)]
pub(crate) struct Source {
    /// Every path in the code, but for those that are only re-exported.
    pub(crate) named: Vec<Path>,
    /// Each name that a `use` brings into scope, with the path that it stands for.
    pub(crate) in_scope: BTreeMap<String, Path>,
}

impl Source {
    pub(crate) fn parse(text: &str) -> syn::Result<Self> {
        let mut collector = Collector::default();
        collector.visit_file(&syn::parse_file(text)?);
        Ok(collector.source)
    }
}

#[derive(Default)]
struct Collector {
    source: Source,
    /// How many inline modules lie around the current item.
    depth: usize,
}

impl Collector {
    /// An inline module counts as part of its file, so a `super` that stays in the file is dropped.
    fn relative_to_file(&self, path: Path) -> Path {
        let within_file = path.iter().take(self.depth).take_while(|name| *name == "super").count();
        path[within_file..].to_vec()
    }

    fn add_path(&mut self, path: &syn::Path) {
        // A name alone is defined here, or has come through a `use`.
        if path.segments.len() > 1 {
            let names = path.segments.iter().map(|segment| segment.ident.to_string());
            let path = self.relative_to_file(names.collect());
            self.source.named.push(path);
        }
    }

    /// Adds each leaf of a `use`. `path` is what comes before this part of the tree.
    fn add_use(&mut self, tree: &UseTree, mut path: Path, is_re_export: bool) {
        let name_in_scope = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.add_use(&step.tree, path, is_re_export);
            }
            UseTree::Group(group) => {
                for item in &group.items {
                    self.add_use(item, path.clone(), is_re_export);
                }
                return;
            }
            UseTree::Name(leaf) => {
                path.push(leaf.ident.to_string());
                Some(leaf.ident.to_string())
            }
            UseTree::Rename(leaf) => {
                path.push(leaf.ident.to_string());
                Some(leaf.rename.to_string())
            }
            UseTree::Glob(_) => None,
        };
        let path = self.relative_to_file(path);
        if let Some(name) = name_in_scope {
            self.source.in_scope.entry(name).or_insert_with(|| path.clone());
        }
        if !is_re_export {
            self.source.named.push(path);
        }
    }

    /// The body of a macro has no grammar, so this takes whatever parses as a path in it.
    fn add_paths_in(&mut self, tokens: TokenStream) {
        let search = |input: ParseStream| {
            while !input.is_empty() {
                if input.fork().call(syn::Path::parse_mod_style).is_ok() {
                    self.add_path(&input.call(syn::Path::parse_mod_style)?);
                } else if let TokenTree::Group(group) = input.parse()? {
                    self.add_paths_in(group.stream());
                }
            }
            Ok(())
        };
        search.parse2(tokens).expect("every token is taken");
    }
}

impl Visit<'_> for Collector {
    fn visit_item(&mut self, item: &Item) {
        if !attributes(item).iter().any(marks_a_test) {
            visit::visit_item(self, item);
        }
    }

    fn visit_item_mod(&mut self, module: &ItemMod) {
        self.depth += 1;
        visit::visit_item_mod(self, module);
        self.depth -= 1;
    }

    fn visit_item_use(&mut self, item: &ItemUse) {
        let is_re_export = !matches!(item.vis, Visibility::Inherited);
        self.add_use(&item.tree, Path::new(), is_re_export);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.add_path(path);
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.add_path(&call.path);
        self.add_paths_in(call.tokens.clone());
    }

    /// `pub(in crate::a)` names a module, but imports nothing.
    fn visit_visibility(&mut self, _: &Visibility) {}
}

fn attributes(item: &Item) -> &[Attribute] {
    match item {
        Item::Const(item) => &item.attrs,
        Item::Enum(item) => &item.attrs,
        Item::Fn(item) => &item.attrs,
        Item::Impl(item) => &item.attrs,
        Item::Macro(item) => &item.attrs,
        Item::Mod(item) => &item.attrs,
        Item::Static(item) => &item.attrs,
        Item::Struct(item) => &item.attrs,
        Item::Trait(item) => &item.attrs,
        Item::Type(item) => &item.attrs,
        Item::Use(item) => &item.attrs,
        _ => &[],
    }
}

/// Whether it is `#[test]` or `#[cfg(test)]`.
fn marks_a_test(attribute: &Attribute) -> bool {
    match &attribute.meta {
        Meta::Path(path) => path.is_ident("test"),
        Meta::List(list) => list.path.is_ident("cfg") && list.tokens.to_string() == "test",
        Meta::NameValue(_) => false,
    }
}
