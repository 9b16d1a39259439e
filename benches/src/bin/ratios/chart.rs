//! The README's bar chart.

use crate::measure::Row;
use anyhow::{Context, Result};
use std::fmt::Write;

const HEADLINES: [&str; 9] = [
    "one message, 1 MiB",
    "hash_many, 64 B",
    "hash_many, 1 KiB",
    "hash_many, 0 to 2 KiB",
    "Keccak-256, 1024 × 64 B",
    "KT128, 16 MiB",
    "CLI, 64 files of 8 MiB",
    "CLI, 20,000 files of 4 KiB",
    "CLI, the Rust documentation",
];

/// The layout, in pixels.
const WIDTH: usize = 760;
const BARS_LEFT: f64 = 210.0;
const BARS_TOP: usize = 56;
const ROW_HEIGHT: usize = 28;
const LONGEST_BAR: f64 = 400.0;

pub(crate) fn draw(all_rows: &[Row], machine: &str) -> Result<String> {
    let mut rows = Vec::new();
    for name in HEADLINES {
        let row = all_rows.iter().find(|row| row.case == name);
        rows.push(row.with_context(|| format!("the chart needs `{name}`"))?);
    }
    let highest_ratio = rows.iter().map(|row| row.ratio).fold(1.0, f64::max);
    let scale = LONGEST_BAR / highest_ratio;
    let bottom = BARS_TOP + ROW_HEIGHT * rows.len();

    let mut svg = String::new();
    heading(&mut svg, bottom + 26, machine)?;
    for (index, row) in rows.into_iter().enumerate() {
        bar(&mut svg, row, BARS_TOP + ROW_HEIGHT * index, scale)?;
    }
    peers_line(&mut svg, (BARS_LEFT + scale).round(), bottom)?;
    writeln!(svg, "</svg>")?;
    Ok(svg)
}

fn heading(svg: &mut String, height: usize, machine: &str) -> std::fmt::Result {
    const TITLE: &str = "Times as fast as the peer, on one core";
    write!(svg, r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" "#)?;
    writeln!(svg, r##"font-family="sans-serif" font-size="13" fill="#222">"##)?;
    writeln!(svg, r##"<rect width="{WIDTH}" height="{height}" fill="#fff"/>"##)?;
    writeln!(svg, r#"<text x="12" y="22" font-size="15" font-weight="bold">{TITLE}</text>"#)?;
    writeln!(svg, r##"<text x="12" y="41" fill="#555">SHA3-256 unless named. {machine}</text>"##)
}

fn bar(svg: &mut String, row: &Row, y: usize, scale: f64) -> std::fmt::Result {
    let Row { case, against, ratio, .. } = row;
    let width = ratio * scale;
    let text_y = y + 15;
    let case_x = BARS_LEFT - 8.0;
    let ratio_x = BARS_LEFT + width + 6.0;
    writeln!(svg, r#"<text x="{case_x}" y="{text_y}" text-anchor="end">{case}</text>"#)?;
    writeln!(
        svg,
        r##"<rect x="{BARS_LEFT}" y="{y}" width="{width:.0}" height="20" fill="#2a6fb0"/>"##
    )?;
    writeln!(svg, r#"<text x="{ratio_x:.0}" y="{text_y}">{ratio:.2} × {against}</text>"#)
}

/// A dashed line at the ratio of 1.
fn peers_line(svg: &mut String, x: f64, bottom: usize) -> std::fmt::Result {
    let top = BARS_TOP - 4;
    let text_y = bottom + 15;
    writeln!(svg, r##"<path d="M{x} {top} V{bottom}" stroke="#222" stroke-dasharray="3 3"/>"##)?;
    write!(svg, r#"<text x="{x}" y="{text_y}" text-anchor="middle">the peer</text>"#)
}
