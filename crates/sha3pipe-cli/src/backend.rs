//! Chooses what does the hashing.

use crate::message::usage;
use anyhow::Result;
use sha3pipe::Kernel;
use sha3pipe::engine::Engine;
use sha3pipe_model::{Config, Driver, Model};

#[derive(Clone, Copy)]
pub(crate) enum Backend {
    Lanes(Kernel),
    Simulated(Simulation),
}

#[derive(Clone, Copy)]
pub(crate) enum Simulation {
    Model(Config),
    #[cfg(feature = "rtl")]
    Rtl(Config),
}

impl Backend {
    /// The names that work on this machine, in this build.
    pub(crate) fn names() -> impl Iterator<Item = &'static str> {
        let kernels = Kernel::available().map(|kernel| kernel.name());
        let rtl = cfg!(feature = "rtl").then_some("rtl");
        ["auto"].into_iter().chain(kernels).chain(["model"]).chain(rtl)
    }

    pub(crate) fn choose(name: &str, stages: Option<usize>) -> Result<Self> {
        let config = || {
            let config = stages.map_or(Ok(Config::default()), Config::new);
            config.map_err(|error| usage(format!("--stages: {error}")))
        };
        match name.to_ascii_lowercase().as_str() {
            "model" => Ok(Self::Simulated(Simulation::Model(config()?))),
            #[cfg(feature = "rtl")]
            "rtl" => Ok(Self::Simulated(Simulation::Rtl(config()?))),
            #[cfg(not(feature = "rtl"))]
            "rtl" => Err(usage(
                "--backend rtl: this build lacks it; build with `--features rtl`, which needs \
                 Verilator, or use --backend model",
            )),
            _ if stages.is_some() => Err(usage("--stages needs --backend model or --backend rtl")),
            "auto" => Ok(Self::Lanes(Kernel::detect())),
            kernel => kernel.parse().map(Self::Lanes).map_err(|error| {
                let names = Self::names().collect::<Vec<_>>().join(", ");
                usage(format!("--backend {}: {error}; choose from {names}", name.escape_debug()))
            }),
        }
    }
}

impl Simulation {
    pub(crate) fn start(self) -> Result<Box<dyn Engine>> {
        Ok(match self {
            Self::Model(config) => Box::new(Driver::new(Model::new(config))),
            #[cfg(feature = "rtl")]
            Self::Rtl(config) => {
                Box::new(Driver::new(sha3pipe_rtl::Rtl::new(config).map_err(usage)?))
            }
        })
    }
}
