//! A picture of which message is in which stage in each cycle.

use sha3pipe_model::{Config, Fault, Inputs, Model, Outputs, Pipeline};

const MOST_CYCLES: usize = 200;
const CELL_WIDTH: usize = 10;
const CELL_HEIGHT: usize = 20;
const LEFT: usize = 60;
const TOP: usize = 28;

/// A model that notes what its stages do.
pub(super) struct Recorder {
    model: Model,
    cycles: Vec<Vec<Option<u8>>>,
}

impl Pipeline for Recorder {
    fn config(&self) -> &Config {
        self.model.config()
    }

    fn tick(&mut self, inputs: &Inputs) -> Result<Outputs, Fault> {
        if self.cycles.len() < MOST_CYCLES {
            self.cycles.push(self.model.occupants().collect());
        }
        self.model.tick(inputs)
    }
}

impl Recorder {
    pub(super) fn new(model: Model) -> Self {
        Self { model, cycles: Vec::new() }
    }

    pub(super) fn model(&self) -> &Model {
        &self.model
    }

    pub(super) fn svg(&self) -> String {
        let stages = self.config().stages();
        let topology = self.config().topology();
        let x = |cycle: usize| LEFT + CELL_WIDTH * cycle;
        let y = |stage: usize| TOP + CELL_HEIGHT * stage;
        let width = x(self.cycles.len().max(40)) + 12;
        let height = y(stages) + 24;
        let mut svg = format!(
            "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width} {height}' \
             font-family='sans-serif' font-size='11' text-anchor='middle'>\n\
             <rect width='100%' height='100%' fill='white'/>\n\
             <text x='{LEFT}' y='16' text-anchor='start'>\
             The tid in each stage of a {stages}-stage {topology}, by cycle</text>\n"
        );
        for cycle in (0..=self.cycles.len()).step_by(12) {
            svg += &format!("<text x='{}' y='{}'>{cycle}</text>\n", x(cycle), y(stages) + 14);
        }
        for stage in 0..stages {
            let top = y(stage);
            let baseline = y(stage) + 13;
            let mut cycle = 0;
            svg += &format!("<text x='30' y='{baseline}'>stage {stage}</text>\n");
            for run in self.cycles.chunk_by(|cycle, next| cycle[stage] == next[stage]) {
                let left = x(cycle);
                let length = CELL_WIDTH * run.len();
                cycle += run.len();
                let Some(tid) = run[0][stage] else { continue };
                // Steps of the golden angle keep the colours of neighbouring numbers apart.
                let hue = usize::from(tid) * 137 % 360;
                let middle = left + length / 2;
                svg += &format!(
                    "<rect x='{left}' y='{top}' width='{}' height='{}' fill='hsl({hue},70%,75%)'/>\
                     <text x='{middle}' y='{baseline}' font-size='9'>{tid}</text>\n",
                    length - 1,
                    CELL_HEIGHT - 2,
                );
            }
        }
        svg + "</svg>\n"
    }
}
