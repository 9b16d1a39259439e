//! Chooses what does the hashing.

use super::digest::DigestType;
use anyhow::{Result, anyhow, bail};
use sha3pipe::Kernel;
use sha3pipe::engine::Engine;
use sha3pipe_model::{Config, Driver, Model};

#[derive(Clone, Copy)]
pub(crate) enum Backend {
    Kernel(Kernel),
    Model(Config),
    #[cfg(feature = "rtl")]
    Rtl(Config),
}

impl Backend {
    /// The names that work on this machine, in this build.
    pub(crate) fn names() -> Vec<&'static str> {
        let mut names = vec!["auto"];
        names.extend(Kernel::available().map(|kernel| kernel.name()));
        names.push("model");
        if cfg!(feature = "rtl") {
            names.push("rtl");
        }
        names
    }

    pub(crate) fn choose(name: &str, stages: Option<usize>) -> Result<Self> {
        let config = || {
            let config = stages.map_or(Ok(Config::default()), Config::new);
            config.map_err(|error| anyhow!("--stages: {error}"))
        };
        Ok(match name.to_ascii_lowercase().as_str() {
            "model" => Self::Model(config()?),
            #[cfg(feature = "rtl")]
            "rtl" => Self::Rtl(config()?),
            #[cfg(not(feature = "rtl"))]
            "rtl" => bail!(
                "--backend rtl: this build lacks it; build with `--features rtl`, which needs \
                 Verilator, or use --backend model"
            ),
            _ if stages.is_some() => bail!("--stages needs --backend model or --backend rtl"),
            "auto" => Self::Kernel(Kernel::detect()),
            kernel => Self::Kernel(kernel.parse().map_err(|error| {
                let names = Self::names().join(", ");
                anyhow!("--backend {}: {error}; choose from {names}", name.escape_debug())
            })?),
        })
    }

    /// The simulated engine, unless this is a kernel.
    pub(super) fn engine(self) -> Result<Option<Box<dyn Engine>>> {
        Ok(match self {
            Self::Kernel(_) => None,
            Self::Model(config) => Some(Box::new(Driver::new(Model::new(config)))),
            #[cfg(feature = "rtl")]
            Self::Rtl(config) => Some(Box::new(Driver::new(sha3pipe_rtl::Rtl::new(config)?))),
        })
    }

    /// Fails if it cannot compute such a digest.
    pub(crate) fn supports(self, DigestType { algorithm, len }: DigestType) -> Result<()> {
        if let Some(mut engine) = self.engine()? {
            engine.open(algorithm, usize::try_from(len).unwrap_or(usize::MAX))?;
        }
        Ok(())
    }
}
