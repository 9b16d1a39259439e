//! What the user has said about the algorithm and the form of lines. A list may fill in the rest.

use super::args::Args;
use super::values::Name;
use crate::list::{Entry, Format, LONGEST_DIGEST, Layout, Rules};
use crate::pipeline::DigestType;
use crate::ui::usage;
use anyhow::Result;
use sha3pipe::Algorithm;

const DEFAULT_ALGORITHM: Algorithm = Algorithm::Sha3_256;

#[derive(Clone, Copy)]
pub(crate) struct Parameters {
    algorithm: Option<Algorithm>,
    /// In bytes.
    length: Option<u64>,
    has_key: bool,
    has_customization: bool,
    has_block_size: bool,
}

impl Parameters {
    pub(super) fn new(args: &Args) -> Result<Self> {
        let mut length = args.length;
        let algorithm = match args.algorithm_name {
            None => None,
            Some(Name::One { algorithm, length: implied_length }) => {
                length = length.or(implied_length);
                Some(algorithm)
            }
            // The digests in the list tell the size.
            Some(Name::Sha3) if length.is_none() && (args.verifies() || args.update) => None,
            Some(Name::Sha3) => {
                let sized = format!("sha3-{}", 8 * length.unwrap_or(0)).parse();
                Some(sized.map_err(|_| usage("-a sha3 needs -l 224, 256, 384 or 512"))?)
            }
        };
        let parameters = Self {
            algorithm,
            length,
            has_key: args.key_file.is_some(),
            has_customization: args.customization.is_some(),
            has_block_size: args.block_size.is_some(),
        };
        if let Some(algorithm) = algorithm {
            parameters.require_fit(algorithm)?;
        }
        Ok(parameters)
    }

    /// The algorithm and length, with the defaults for what the options leave open.
    pub(super) fn digest_type(self) -> Result<DigestType> {
        let algorithm = self.algorithm.unwrap_or(DEFAULT_ALGORITHM);
        self.require_fit(algorithm)?;
        let len = self.length.unwrap_or(algorithm.default_output_len() as u64);
        Ok(DigestType { algorithm, len })
    }

    pub(super) fn rules(self) -> Rules {
        Rules { algorithm: self.algorithm, length: self.length, keyed: self.has_key }
    }

    /// The options that were given, and that none of these kinds of digest has a use for.
    pub(crate) fn unused_by(self, digest_types: &[DigestType]) -> Vec<&'static str> {
        let algorithms = || digest_types.iter().map(|digest_type| digest_type.algorithm);
        let lengths = || digest_types.iter().map(|digest_type| digest_type.len);
        let mut unused = Vec::new();
        if self.algorithm.is_some_and(|given| algorithms().all(|used| used != given)) {
            unused.push("--algorithm");
        }
        if self.length.is_some_and(|given| lengths().all(|used| used != given)) {
            unused.push("--length");
        }
        if self.has_customization && !algorithms().any(Algorithm::takes_customization) {
            unused.push("--customization");
        }
        if self.has_block_size && !algorithms().any(Algorithm::takes_block_size) {
            unused.push("--block-size");
        }
        unused
    }

    fn require_fit(self, algorithm: Algorithm) -> Result<()> {
        let refuse = |option: &str, example: &str| {
            Err(usage(format!("{algorithm} takes no {option}; -a {example} is one that does")))
        };
        let usual_length = algorithm.default_output_len() as u64;
        let has_other_length = self.length.is_some_and(|length| length != usual_length);
        if algorithm.needs_key() && !self.has_key {
            Err(usage(format!("{algorithm} needs a key; pass --key-file FILE")))
        } else if self.has_key && !algorithm.needs_key() {
            refuse("--key-file", "kmac256")
        } else if self.has_customization && !algorithm.takes_customization() {
            refuse("--customization", "cshake256")
        } else if self.has_block_size && !algorithm.takes_block_size() {
            refuse("--block-size", "parallelhash256")
        } else if has_other_length && !algorithm.has_variable_output() {
            refuse("other --length", "shake256")
        } else {
            Ok(())
        }
    }
}

/// A list that we write must be one that we can read.
pub(super) fn require_listable(digest_type: DigestType) -> Result<()> {
    if digest_type.len > LONGEST_DIGEST {
        let bits = 8 * LONGEST_DIGEST;
        return Err(usage(format!("a digest in a list may have at most {bits} bits")));
    }
    Ok(())
}

/// What the options say about the lines that an update adds.
pub(crate) struct RequestedForm {
    parameters: Parameters,
    /// For a list that has no entry yet.
    format: Format,
    layout_options: Vec<LayoutOption>,
}

/// An option about the layout that the user has given.
struct LayoutOption {
    name: &'static str,
    agrees_with: &'static [Layout],
}

impl RequestedForm {
    pub(super) fn new(args: &Args, parameters: Parameters, format: Format) -> Self {
        let mut layout_options = Vec::new();
        let mut add = |name, agrees_with| layout_options.push(LayoutOption { name, agrees_with });
        if args.tag {
            add("--tag", &[Layout::Tagged]);
        }
        if args.untagged {
            add("--untagged", &[Layout::Plain, Layout::Starred]);
        }
        if args.binary {
            add("--binary", &[Layout::Starred, Layout::Tagged]);
        }
        if args.text {
            add("--text", &[Layout::Plain]);
        }
        Self { parameters, format, layout_options }
    }

    pub(crate) fn rules(&self) -> Rules {
        self.parameters.rules()
    }

    pub(crate) fn ends_in_nul(&self) -> bool {
        self.format.zero
    }

    /// New lines are like the list's first entry. Options may only agree with that.
    pub(crate) fn settle(&self, first: Option<&Entry>) -> Result<(DigestType, Format)> {
        let Some(first) = first else {
            let digest_type = self.parameters.digest_type()?;
            require_listable(digest_type)?;
            return Ok((digest_type, self.format));
        };
        let digest_type = DigestType::of(first);
        let mut contradicting = self.parameters.unused_by(&[digest_type]);
        for option in &self.layout_options {
            if !option.agrees_with.contains(&first.format.layout) {
                contradicting.push(option.name);
            }
        }
        if self.format.base64 && !first.format.base64 {
            contradicting.push("--base64");
        }
        if let Some(option) = contradicting.first() {
            return Err(usage(format!(
                "--update keeps the list's form and algorithm, which {option} contradicts"
            )));
        }
        require_listable(digest_type)?;
        Ok((digest_type, first.format))
    }
}
