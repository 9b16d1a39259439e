//! The ports and parameters of the public modules, as Yosys reads them, against their snapshot.

use super::yosys::Yosys;
use super::{aesha3, file_list};
use crate::setup::tools::Workspace;
use anyhow::{Context, Result, bail};
use std::collections::BTreeMap;
use std::fmt::Write;

const SNAPSHOT: &str = "hw/snapshots/ports.txt";

/// The engine and its wrapper. Their other defaults, and so their widths, follow from `STAGES`.
const ENGINES: [&str; 2] = ["sha3pipe_engine", "sha3pipe_axis"];
const STAGES: [usize; 8] = [1, 2, 3, 4, 6, 8, 12, 24];
const OTHERS: [&str; 5] =
    ["sha3pipe_avalon", "sha3pipe_axil", "sha3pipe_pcpi", "aesha3_core", "aesha3_base"];

pub(super) fn check(workspace: &Workspace) -> Result<()> {
    let (sh, yosys) = (&workspace.shell, Yosys::new(workspace)?);
    let (hw, folder) = (sh.current_dir().join("hw"), yosys.folder("snapshots", "ports")?);
    // The coprocessor's list repeats some of the engine's files.
    let options = "-lib -overwrite";
    let mut script = String::new();
    for list in [file_list(workspace), hw.join("soc/sha3pipe_soc.f"), aesha3::file_list(workspace)]
    {
        script += &yosys.read_list(&list, options)?;
    }
    let wrapper = hw.join("rtl/sha3pipe_axis.v");
    writeln!(script, "read_verilog -defer {options} \"{}\"", wrapper.display())?;
    script += "design -save sources\n";

    let defaults = ENGINES.into_iter().chain(OTHERS).map(|top| (top, None));
    let sized = ENGINES.into_iter().flat_map(|top| STAGES.map(|stages| (top, Some(stages))));
    let tops: Vec<_> = defaults.chain(sized).collect();
    for (number, (top, stages)) in tops.iter().enumerate() {
        let change = stages.map(|stages| format!("-chparam STAGES {stages}")).unwrap_or_default();
        writeln!(script, "design -load sources; hierarchy -top {top} {change}")?;
        writeln!(script, "write_rtlil {number}.il")?;
    }
    yosys.run(&folder, &script)?;

    let mut found = String::new();
    for (number, (top, stages)) in tops.iter().enumerate() {
        let module = Module::parse(&sh.read_file(folder.join(format!("{number}.il")))?, top)?;
        found += &match stages {
            None => module.in_full(top),
            Some(_) => module.in_brief(top),
        };
    }
    if found != sh.read_file(SNAPSHOT)? {
        let path = folder.join("ports.txt");
        sh.write_file(&path, found)?;
        bail!(
            "the public modules differ from {SNAPSHOT}. If their users' designs still build and \
             work, copy {} over it",
            path.display()
        );
    }
    Ok(())
}

/// Both lists are in the order of the source, which users may rely on too.
#[derive(Default)]
struct Module {
    parameters: Vec<String>,
    ports: BTreeMap<usize, String>,
}

impl Module {
    fn parse(rtlil: &str, top: &str) -> Result<Self> {
        let start = format!("module \\{top}\n");
        let (_, text) = rtlil.split_once(&start).with_context(|| format!("there is no {top}"))?;
        let mut module = Self::default();
        for line in text.lines().take_while(|line| *line != "end") {
            let line = line.replace('\\', "");
            let (bits, direction, place, name) = match line.split_whitespace().collect::<Vec<_>>()[..]
            {
                ["attribute", ..] => continue,
                ["parameter", name, value] => {
                    module.parameters.push(format!("{name} = {value}"));
                    continue;
                }
                ["wire", "width", bits, direction, place, name] => (bits, direction, place, name),
                ["wire", direction, place, name] => ("1", direction, place, name),
                _ => bail!("{top} has a declaration of an unknown form: {line}"),
            };
            module.ports.insert(place.parse()?, format!("{direction:<6} {bits:>4} {name}"));
        }
        Ok(module)
    }

    fn in_full(&self, top: &str) -> String {
        let lines = self.parameters.iter().chain(self.ports.values());
        format!("{top}\n{}\n", lines.map(|line| format!("  {line}\n")).collect::<String>())
    }

    fn in_brief(&self, top: &str) -> String {
        format!("{top}: {}\n", self.parameters.join(", "))
    }
}
