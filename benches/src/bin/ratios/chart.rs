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

pub(crate) fn draw(rows: &[Row], machine: &str) -> Result<String> {
    let find = |name: &&str| {
        rows.iter()
            .find(|row| row.case == *name)
            .with_context(|| format!("the chart needs `{name}`"))
    };
    let rows = HEADLINES.iter().map(find).collect::<Result<Vec<_>>>()?;
    let (left, top, pitch) = (210.0, 56, 28);
    let scale = 400.0 / rows.iter().map(|row| row.ratio).fold(1.0, f64::max);
    let bottom = top + pitch * rows.len();

    let mut svg = String::new();
    let height = bottom + 26;
    writeln!(
        svg,
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 760 {height}" font-family="sans-serif" font-size="13" fill="#222">"##
    )?;
    writeln!(svg, r##"<rect width="760" height="{height}" fill="#fff"/>"##)?;
    writeln!(
        svg,
        r#"<text x="12" y="22" font-size="15" font-weight="bold">Times as fast as the peer, on one core</text>"#
    )?;
    writeln!(svg, r##"<text x="12" y="41" fill="#555">SHA3-256 unless named. {machine}</text>"##)?;
    for (index, Row { case, against, ratio, .. }) in rows.into_iter().enumerate() {
        let (y, width) = (top + pitch * index, ratio * scale);
        writeln!(
            svg,
            r#"<text x="{}" y="{}" text-anchor="end">{case}</text>"#,
            left - 8.0,
            y + 15
        )?;
        writeln!(
            svg,
            r##"<rect x="{left}" y="{y}" width="{width:.0}" height="20" fill="#2a6fb0"/>"##
        )?;
        writeln!(
            svg,
            r#"<text x="{:.0}" y="{}">{ratio:.2} × {against}</text>"#,
            left + width + 6.0,
            y + 15
        )?;
    }
    let peer = (left + scale).round();
    writeln!(
        svg,
        r##"<path d="M{peer} {} V{bottom}" stroke="#222" stroke-dasharray="3 3"/>"##,
        top - 4
    )?;
    writeln!(
        svg,
        r#"<text x="{peer}" y="{}" text-anchor="middle">the peer</text></svg>"#,
        bottom + 15
    )?;
    Ok(svg)
}
