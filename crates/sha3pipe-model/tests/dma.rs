//! The simulated cycles of `sha3pipe_dma`, on its model. `cargo xtask sim` counts them on the RTL.

use sha3pipe::Algorithm::Sha3_256;
use sha3pipe_model::dma::host::Batch;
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

#[test]
fn a_short_message_takes_at_most_eight_cycles() {
    for offset in [0, 13] {
        let interval = cycles(Batch { offset, ..Batch::new(64, 2048) }) / 2048.0;
        assert!(interval <= 8.0, "at offset {offset} it takes {interval}");
    }
}

#[test]
fn parameters_out_of_range_are_named() {
    let config = Config::default();
    for error in [config.with_address_width(31), config.with_address_width(65)] {
        assert!(error.unwrap_err().to_string().contains("32 to 64"));
    }
    for descriptors in [0, 2, 48, 32768] {
        let error = config.with_descriptors(descriptors).unwrap_err();
        assert!(error.to_string().ends_with(&format!("not {descriptors}")));
    }
}
