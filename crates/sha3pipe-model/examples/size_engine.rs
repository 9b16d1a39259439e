//! For your packet sizes and clock, which `STAGES` and `BUFFER_BLOCKS`? This sends whole packets
//! back to back through the model of each engine, and picks the smallest that keeps up.
//!
//! `cargo run --release -p sha3pipe-model --example size_engine -- [MHZ GBITS BYTES...]`
//!
//! The packet sizes take turns, so name a size more often to give it more weight.

use sha3pipe::Algorithm::Sha3_256;
use sha3pipe_model::{Config, Driver, Model, Top};
use std::error::Error;
use std::process::ExitCode;

const USAGE: &str = "give the clock in MHz, the rate in Gbit/s and packet sizes of up to 1 MiB in \
                     bytes, as in: 200 10 64 576 1500";
/// Enough that filling and draining the engine hardly count.
const LEAST_BLOCKS: usize = 8000;
const LEAST_PACKETS: usize = 48;

struct Task {
    mhz: f64,
    gbits: f64,
    sizes: Vec<usize>,
}

impl Task {
    fn parse(arguments: &[String]) -> Option<Self> {
        let positive = |text: &String| {
            text.parse().ok().filter(|&number: &f64| number.is_finite() && number > 0.0)
        };
        let size = |text: &String| text.parse().ok().filter(|&bytes| bytes <= 1 << 20);
        match arguments {
            [] => Some(Self { mhz: 200.0, gbits: 10.0, sizes: vec![64, 576, 1500] }),
            [mhz, gbits, sizes @ ..] if !sizes.is_empty() => Some(Self {
                mhz: positive(mhz)?,
                gbits: positive(gbits)?,
                sizes: sizes.iter().map(size).collect::<Option<_>>()?,
            }),
            _ => None,
        }
    }

    fn packets(&self) -> Vec<Vec<u8>> {
        let blocks: usize = self.sizes.iter().map(|bytes| bytes / Sha3_256.rate() + 1).sum();
        let turns = LEAST_BLOCKS.div_ceil(blocks).max(LEAST_PACKETS.div_ceil(self.sizes.len()));
        self.sizes.repeat(turns).into_iter().map(|bytes| vec![0; bytes]).collect()
    }

    /// Stages cost logic and buffers only block RAM, so the fewest stages come first.
    fn choose(&self) -> Result<Config, Box<dyn Error>> {
        let packets = self.packets();
        let bits = 8 * packets.iter().map(Vec::len).sum::<usize>();
        println!("STAGES  DATA_W  BUFFER_BLOCKS  cycles a block  Gbit/s at {} MHz", self.mhz);
        // No port is wide enough to keep 24 stages busy.
        for stages in [1, 2, 3, 4, 6, 8, 12] {
            for buffers in (5..=12).map(|power| 1 << power) {
                let config = Config::new(stages)?.with_buffer_blocks(buffers)?;
                let mut driver = Driver::new(Model::new(config));
                driver.hash_in_turn(Sha3_256, 32, &packets)?;
                let statistics = driver.pipeline().statistics();
                let gbits = bits as f64 / statistics.cycles as f64 * self.mhz / 1e3;
                let interval = statistics.cycles as f64 / statistics.blocks as f64;
                let port = config.data_width();
                println!("{stages:>6} {port:>7} {buffers:>14} {interval:>15.2} {gbits:>7.1}");
                if gbits >= self.gbits {
                    return Ok(config);
                }
                // More buffers cannot help stages that are nearly always busy.
                if statistics.occupancy() > 0.99 {
                    break;
                }
            }
        }
        Err("no engine of up to 12 stages is fast enough; share the packets among several".into())
    }
}

fn main() -> ExitCode {
    let arguments = std::env::args_os().skip(1).map(|text| text.to_string_lossy().into_owned());
    let Some(task) = Task::parse(&arguments.collect::<Vec<_>>()) else {
        eprintln!("size_engine: {USAGE}");
        return ExitCode::FAILURE;
    };
    match task.choose() {
        Ok(config) => {
            let parameters = config.parameters().into_iter();
            let parameters: Vec<_> =
                parameters.map(|(name, value)| format!(".{name}({value})")).collect();
            println!("\n{} #({})", config.module(), parameters.join(", "));
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("size_engine: {error}");
            ExitCode::FAILURE
        }
    }
}

/// One stage takes at most 1,088 bits in 24 cycles, which is 9.1 Gbit/s.
#[test]
fn it_chooses_the_engine_of_the_example_design() {
    let config = Task::parse(&[]).unwrap().choose().unwrap();
    assert_eq!((config.stages(), config.data_width(), config.buffer_blocks()), (2, 128, 32));
}

/// A packet of 9,000 bytes has 67 blocks, and a second one can start only once most are buffered.
#[test]
fn long_packets_need_more_buffers() {
    let config = Task::parse(&["200", "17", "9000"].map(String::from)).unwrap().choose().unwrap();
    assert!(config.stages() == 2 && config.buffer_blocks() > 32, "{config}");
}

#[test]
fn a_task_that_makes_no_sense_is_refused() {
    for text in ["200", "200 10", "0 10 64", "200 NaN 64", "200 10 -1", "200 10 1048577"] {
        assert!(Task::parse(&text.split(' ').map(String::from).collect::<Vec<_>>()).is_none());
    }
}
