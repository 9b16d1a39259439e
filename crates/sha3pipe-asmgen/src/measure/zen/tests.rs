//! The files in `timed` are loops as they were when the tuner timed them. Its figures include the
//! load and store of the states.

use super::{Core, estimate};
use crate::kernels::Kernel;
use crate::text::round_loop;

/// The loops for one and four states differ only in width, and were timed this far apart.
const TOLERANCE: f64 = 0.08;

fn cycles(core: &str, body: &str) -> f64 {
    estimate(&Core::named(core).unwrap(), body).unwrap().cycles
}

fn assert_near(name: &str, simulated: f64, timed: f64) {
    let error = simulated / timed - 1.0;
    println!("{name}: timed {timed}, simulated {simulated:.1}");
    assert!(error.abs() <= TOLERANCE, "{name} is off by {:.1}%", 100.0 * error);
}

#[test]
fn the_timings_of_zen_4_are_reproduced() {
    let amd = include_str!("timed/avx512_amd.s");
    let intel = include_str!("timed/avx512_intel.s");
    assert_near("avx512_x8_amd", cycles("zen4", amd), 60.1);
    assert_near("avx512_x8_intel", cycles("zen4", intel), 64.8);
    assert_near("avx512_x4_amd", cycles("zen4", &amd.replace("zmm", "ymm")), 31.3);
    assert_near("avx512_x1_amd", cycles("zen4", &amd.replace("zmm", "xmm")), 28.9);
}

#[test]
fn the_timings_of_zen_5_are_reproduced() {
    let amd = include_str!("timed/avx512_amd.s");
    let intel = include_str!("timed/avx512_intel.s");
    assert_near("avx512_x8_amd", cycles("zen5", amd), 30.5);
    assert_near("avx512_x8_intel", cycles("zen5", intel), 38.4);
    assert_near("avx512_x4_amd", cycles("zen5", &amd.replace("zmm", "ymm")), 29.6);
    assert_near("avx512_x1_amd", cycles("zen5", &amd.replace("zmm", "xmm")), 29.8);
}

#[test]
fn the_timings_of_zen_3_are_reproduced() {
    assert_near("avx2_x4", cycles("zen3", include_str!("timed/avx2_x4.s")), 54.2);
    assert_near("avx2_x16", cycles("zen3", include_str!("timed/avx2_x16.s")), 144.7);
    // These have two rounds a turn.
    assert_near("avx2_x5", cycles("zen3", include_str!("timed/avx2_x5.s")) / 2.0, 66.6);
    assert_near("bmi", cycles("zen3", include_str!("timed/bmi.s")) / 2.0, 37.9);
}

#[test]
fn a_chain_takes_its_latency_through_copies() {
    let chain = "vpxorq zmm1, zmm0, zmm9\nvmovdqa64 zmm2, zmm1\nvprolq zmm0, zmm2, 1";
    assert_eq!(cycles("zen5", chain), 4.0);
}

#[test]
fn independent_rotations_fill_their_two_pipes() {
    let rotations = ["vprolq zmm1, zmm0, 1"; 12].join("\n");
    let estimate = estimate(&Core::named("zen4").unwrap(), &rotations).unwrap();
    assert_eq!(estimate.limit, 12.0);
    assert_eq!(estimate.cycles.round(), 12.0);
}

#[test]
fn an_unknown_instruction_is_refused() {
    let error = estimate(&Core::named("zen4").unwrap(), "vdivpd zmm0, zmm1, zmm2").err().unwrap();
    assert!(error.to_string().contains("vdivpd"));
}

#[test]
fn zen_4s_own_order_loses_no_more_than_the_error_in_any_variant() {
    let body = |name| {
        let kernel = Kernel::named(name).unwrap();
        kernel.for_assembler(&round_loop(&kernel.stored_code().unwrap()).join("\n"))
    };
    let own = body("avx512_x8_zen4");
    let other = body("avx512_x8_zen5");
    for core in Core::named("zen4").unwrap().variants() {
        // These have two rounds a turn.
        let own = estimate(&core, &own).unwrap().cycles / 2.0;
        let other = estimate(&core, &other).unwrap().cycles / 2.0;
        println!("avx512_x8_zen4: {own:.1}, avx512_x8_zen5: {other:.1}");
        assert!(own <= other * (1.0 + TOLERANCE));
    }
}
