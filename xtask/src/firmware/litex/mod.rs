//! `cargo xtask litex`: both cores in a LiteX SoC, built as the manual tells a user to.

mod transcript;
mod user;

use crate::report::print_json;
use crate::setup::cocotb;
use crate::setup::tools::Workspace;
use anyhow::{Result, ensure};
use transcript::{Core, Timing, Transcript};
use user::User;

#[derive(clap::Args, Default)]
pub(crate) struct Arguments {
    /// End with one JSON object for each core
    #[arg(long)]
    json: bool,
    /// LiteX's options for the SoC, such as --bus-standard=axi-lite
    #[arg(last = true, value_name = "SOC_OPTION")]
    soc_options: Vec<String>,
}

pub(crate) fn run(workspace: &Workspace, arguments: Arguments) -> Result<()> {
    let user = User::new(workspace)?;
    user.follow_page(&arguments.soc_options)?;
    user.test_package()?;
    let run = Transcript::parse(&user.run_check("")?)?;
    let control = Transcript::parse(&user.run_check("-DWITHOUT_FLUSH")?)?;

    let rows = Core::ALL.map(|core| run.tally(core));
    for row in &rows {
        println!("{}: {} digests, {} wrong", row.core, row.digests, row.wrong);
    }
    for Timing { core, bytes, cycles } in &run.timings {
        println!("{core}: {cycles} simulated cycles for SHA3-256 of {bytes} bytes in DRAM");
    }
    let stale = control.tally(Core::Dma);
    println!("control without the cache flush: {} of {} digests stale", stale.wrong, stale.digests);
    if arguments.json {
        print_json(&rows)?;
    }

    for row in &rows {
        ensure!(row.digests > 0, "the {} gave no digest", row.core);
        ensure!(row.wrong == 0, "the {} gave wrong digests", row.core);
    }
    let failed = run.failed_lines.join(", ");
    ensure!(failed.is_empty(), "{} failed its expectations in lines {failed}", user::CHECK);
    ensure!(stale.wrong > 0, "the check cannot see a stale line; has the processor a data cache?");
    Ok(())
}

pub(crate) fn ci(workspace: &Workspace) -> Result<()> {
    cocotb::lint(workspace, "hw/litex".as_ref())?;
    run(workspace, Arguments::default())
}
