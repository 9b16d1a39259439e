//! Results, for people and for programs.

use anyhow::Result;

/// One JSON object a line.
pub(crate) fn print_json(rows: &[impl serde::Serialize]) -> Result<()> {
    for row in rows {
        println!("{}", serde_json::to_string(row)?);
    }
    Ok(())
}
