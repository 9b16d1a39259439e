//! Constraints without which an engine with stores does not route on the ECP5-85F.
//!
//! The placer lays the rounds out as a disc, with the 64 bit positions of a lane around it. Left
//! alone it packs the disc so tightly that wires run out, and puts all block RAMs in one row.

use anyhow::{Context, Result, ensure};
use serde_json::{Map, Value, json};
use std::collections::BTreeMap;
use std::f64::consts::PI;
use std::ops::Range;

const COLUMNS: Range<usize> = 2..125;
const ROWS: Range<usize> = 2..94;
/// Block RAMs or multipliers fill these rows, and logic the others.
const OTHER_ROWS: [usize; 7] = [10, 22, 34, 46, 58, 70, 82];
/// The first column of each group of four block RAMs in a row.
const RAM_GROUPS: [usize; 13] = [4, 13, 22, 31, 40, 49, 58, 69, 78, 87, 96, 105, 114];
const CENTRE: usize = 65;
/// A tile's LUTs, in the order in which they are kept empty.
const LUTS: [&str; 8] = ["D.K0", "D.K1", "C.K0", "C.K1", "B.K0", "B.K1", "A.K0", "A.K1"];
/// The share of the usable LUTs that the placer fills.
const FILLED: f64 = 0.92;
/// The share of them that it can be asked to fill, with LUT RAM and flip-flops among the cells.
const MOST_FILLED: f64 = 0.9;

/// How many LUTs stay usable in each tile of a square of four. One has the six that LUT RAM needs.
type Pattern = [usize; 4];
/// From sparse to dense.
const PATTERNS: [Pattern; 3] = [[6, 2, 2, 2], [6, 2, 2, 4], [6, 4, 4, 6]];

fn usable_in_a_tile(pattern: Pattern) -> f64 {
    pattern.iter().sum::<usize>() as f64 / 4.0
}

/// The wires across the disc grow with the stages, but its width only with their root. So more
/// than two stages are spread as widely as the device allows.
fn pattern_for(luts: usize, stages: usize) -> Pattern {
    let tiles = COLUMNS.len() * (ROWS.len() - OTHER_ROWS.len());
    let fits = |pattern| luts as f64 <= MOST_FILLED * tiles as f64 * usable_in_a_tile(pattern);
    let sparsest = PATTERNS.into_iter().find(|&pattern| stages > 2 && fits(pattern));
    sparsest.unwrap_or(PATTERNS[PATTERNS.len() - 1])
}

/// Adds the constraints to the `cells` of a netlist in Yosys's JSON.
pub(super) fn apply(cells: &mut Map<String, Value>, stages: usize) -> Result<()> {
    let luts = cells.values().filter(|cell| cell["type"] == "LUT4").count();
    let pattern = pattern_for(luts, stages);
    let luts_in_a_tile = FILLED * usable_in_a_tile(pattern);
    let diameter = 2.0 * (luts as f64 / luts_in_a_tile / PI).sqrt();
    let rams = wide_rams(cells)?;
    if !rams.is_empty() {
        place_rams(cells, &rams, diameter as usize)?;
        keep_luts_empty(cells, pattern);
    }
    Ok(())
}

struct Ram {
    name: String,
    /// Where its bits lie in its memory's word, from 0 to 1.
    position: f64,
}

/// A place for a block RAM in a row.
#[derive(Clone, Copy)]
struct Site {
    x: usize,
    /// In its group of four.
    index: usize,
}

/// The block RAMs of the stores, from those that hold a word's lowest bits to those of its highest.
/// Yosys ends their names with their place in the word.
fn wide_rams(cells: &Map<String, Value>) -> Result<Vec<String>> {
    let mut memories = BTreeMap::<&str, Vec<(u32, &String)>>::new();
    for (name, _) in cells.iter().filter(|(_, cell)| cell["type"] == "DP16KD") {
        let (memory, place) = name.rsplit_once('.').context("a block RAM has no number")?;
        memories.entry(memory).or_default().push((place.parse()?, name));
    }
    let mut rams = Vec::new();
    for parts in memories.values().filter(|parts| parts.len() > 1) {
        for &(place, name) in parts {
            let position = (f64::from(place) + 0.5) / parts.len() as f64;
            rams.push(Ram { name: name.clone(), position });
        }
    }
    rams.sort_by(|one, other| one.position.total_cmp(&other.position));
    Ok(rams.into_iter().map(|ram| ram.name).collect())
}

/// Around the disc: from left to right in a row through its upper half, and back through the lower.
fn place_rams(cells: &mut Map<String, Value>, rams: &[String], diameter: usize) -> Result<()> {
    let in_a_row = rams.len().div_ceil(2);
    let mut sites = Vec::new();
    for first in RAM_GROUPS {
        for index in 0..4 {
            sites.push(Site { x: first + 2 * index, index });
        }
    }
    ensure!(in_a_row <= sites.len(), "the floorplan holds {} block RAMs", 2 * sites.len());
    sites.sort_by_key(|site| site.x.abs_diff(CENTRE));
    let within = sites.iter().filter(|site| site.x.abs_diff(CENTRE) <= diameter / 2).count();
    sites.truncate(within.max(in_a_row));
    sites.sort_by_key(|site| site.x);
    let upper = if diameter < 80 { 46 } else { 22 };
    for (row, y) in rams.chunks(in_a_row).zip([upper, 70]) {
        for (place, name) in row.iter().enumerate() {
            let Site { x, index } = sites[(2 * place + 1) * sites.len() / (2 * row.len())];
            cells[name]["attributes"]["BEL"] = json!(format!("X{x}/Y{y}/EBR{index}"));
        }
        sites.reverse();
    }
    Ok(())
}

/// nextpnr cannot be told to leave a LUT out, so it gets a cell without connections.
fn keep_luts_empty(cells: &mut Map<String, Value>, pattern: Pattern) {
    for y in ROWS.filter(|y| !OTHER_ROWS.contains(y)) {
        for x in COLUMNS {
            let usable = pattern[y % 2 * 2 + x % 2];
            for lut in &LUTS[..LUTS.len() - usable] {
                let bel = format!("X{x}/Y{y}/SLICE{lut}");
                let cell = json!({"type": "LUT4", "attributes": {"BEL": bel}, "parameters":
                    {"INIT": "0".repeat(16)}, "port_directions": {}, "connections": {}});
                cells.insert(format!("empty/{bel}"), cell);
            }
        }
    }
}

#[test]
fn a_words_halves_go_to_two_rows_and_a_core_without_stores_is_left_alone() {
    let ram = json!({"type": "DP16KD", "attributes": {}});
    let mut cells = Map::from_iter([("queue.0.0".to_owned(), ram.clone())]);
    apply(&mut cells, 2).unwrap();
    assert_eq!((cells.len(), &cells["queue.0.0"]), (1, &ram));

    cells.extend(["a.0.0", "a.0.1", "b.0.0", "b.0.1"].map(|name| (name.to_owned(), ram.clone())));
    apply(&mut cells, 2).unwrap();
    let bel = |name: &str| cells[name]["attributes"]["BEL"].as_str().unwrap();
    assert_eq!([bel("a.0.0"), bel("b.0.0")], ["X62/Y46/EBR2", "X64/Y46/EBR3"]);
    assert_eq!([bel("a.0.1"), bel("b.0.1")], ["X64/Y70/EBR3", "X62/Y70/EBR2"]);
    // The device has 83,640 LUTs.
    assert_eq!((cells.len() - 5) * 1000 / 83_640, 375);
}
