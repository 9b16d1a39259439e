//! The simulated cycles of `sha3pipe_dma`, on its model. `cargo xtask sim` counts them on the RTL.

use sha3pipe::Algorithm::{self, Kmac256, Sha3_256, Shake128};
use sha3pipe_model::dma::host::{Batch, Long};
use sha3pipe_model::dma::{Config, Model};

fn cycles(batch: Batch) -> f64 {
    batch.run(Model::new(Config::default()), Sha3_256).unwrap() as f64
}

#[test]
fn long_messages_keep_six_stages_full() {
    let pages = Batch { descriptor_bytes: 4096, ..Batch::new(64 << 10, 16) };
    for batch in [Batch::new(1500, 512), Batch::new(64 << 10, 16), pages] {
        for offset in [0, 13] {
            let interval = cycles(Batch { offset, ..batch }) / batch.blocks(Sha3_256) as f64;
            assert!((4.0..=4.5).contains(&interval), "{batch:?} takes {interval} cycles a block");
        }
    }
}

#[test]
fn pieces_that_never_end_on_a_full_beat_still_take_turns() {
    for descriptor_bytes in [512, 1024] {
        let after_a_header = Batch { first_bytes: 13, offset: 1011, ..Batch::new(8 << 10, 128) };
        let batch = Batch { descriptor_bytes, ..after_a_header };
        let interval = cycles(batch) / batch.blocks(Sha3_256) as f64;
        assert!(interval <= 4.5, "{batch:?} takes {interval} cycles a block");
    }
}

/// At both ends of the range of latencies, aligned and not.
fn assert_cycles_a_block(batch: Batch, algorithm: Algorithm, most: f64) {
    for (latency, offset) in [(30, 0), (200, 13)] {
        let batch = Batch { latency, offset, ..batch };
        let cycles = batch.run(Model::new(Config::default()), algorithm).unwrap();
        let interval = cycles as f64 / batch.blocks(algorithm) as f64;
        assert!(interval <= most, "{batch:?} takes {interval} cycles a block");
    }
}

#[test]
fn six_long_messages_in_pages_keep_six_stages_full() {
    let batch = Batch { descriptor_bytes: 4096, ..Batch::new(1 << 20, 6) };
    assert_cycles_a_block(batch, Sha3_256, 4.5);
}

#[test]
fn a_long_message_does_not_hold_up_the_packets_after_it() {
    let long = Some(Long { bytes: 1 << 20, followers: 600 });
    assert_cycles_a_block(Batch { long, ..Batch::new(1500, 6 * 601) }, Sha3_256, 5.0);
}

#[test]
fn a_short_message_takes_at_most_five_cycles() {
    assert_cycles_a_block(Batch::new(64, 4096), Sha3_256, 5.0);
}

#[test]
fn a_merkle_node_in_two_pieces_takes_at_most_seven_cycles() {
    assert_cycles_a_block(Batch { descriptor_bytes: 32, ..Batch::new(64, 4096) }, Sha3_256, 7.0);
}

#[test]
fn long_outputs_take_at_most_six_cycles_a_block() {
    let batch = Batch { output_bytes: Some(840), ..Batch::new(34, 1024) };
    assert_cycles_a_block(batch, Shake128, 6.0);
}

#[test]
fn packets_under_a_saved_key_take_at_most_4_6_cycles_a_block() {
    let config = Config::new("6+raw-states".parse().unwrap());
    for (latency, offset) in [(30, 0), (200, 13)] {
        let batch = Batch { latency, offset, ..Batch::new(1500, 1024) };
        let cycles = batch.run(Model::new(config), Kmac256).unwrap();
        let interval = cycles as f64 / batch.blocks(Kmac256) as f64;
        assert!(interval <= 4.6, "{batch:?} takes {interval} cycles a block");
    }
}

#[test]
fn parameters_out_of_range_are_named() {
    let config = Config::default();
    for error in [config.with_address_width(31), config.with_address_width(65)] {
        assert!(error.unwrap_err().to_string().contains("32 to 64"));
    }
    for cache in [0b0100, 0b1001, 0b1101, 16] {
        assert!(config.with_axi_cache(cache).unwrap_err().to_string().contains("memory type"));
    }
    assert!(config.with_axi_prot(8).unwrap_err().to_string().contains("0 to 7"));
    for descriptors in [0, 2, 48, 32768] {
        let error = config.with_descriptors(descriptors).unwrap_err();
        assert!(error.to_string().ends_with(&format!("not {descriptors}")));
    }
}
