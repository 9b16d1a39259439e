//! The public vectors in `../shared/vectors`, on every kernel that this CPU can run.
//!
//! The longest are ignored; they run with `cargo test --release -p sha3pipe-tests -- --ignored`.

mod acvp;
mod case;
mod cavp;
mod keccak_team;
mod monte_carlo;
mod samples;

fn report_passed(set: &str, cases: usize) {
    if sha3pipe_tests::shared("vectors").is_some() {
        assert!(cases > 0, "{set} has no case");
        let kernels: Vec<_> = sha3pipe_tests::kernels().map(|kernel| kernel.name()).collect();
        sha3pipe_tests::report(&format!("{set}: {cases} cases pass on {}", kernels.join(", ")));
    }
}
