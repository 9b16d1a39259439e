//! The failures that random traffic does not have.

use crate::oracle::{SHA3_256, SHAKE128, digest};
use crate::pair;
use crate::random::Random;
use crate::workload::{Workload, part, status_of};
use sha3pipe_model::dma::host::{Descriptor, FIRST, LAST, Memory, Status, System, map};
use sha3pipe_model::dma::{Config, Inputs};

pub(crate) fn an_unreadable_descriptor_fails_its_message_alone(config: Config) {
    let mut system = System::new(pair(config), Memory::default());
    let random = &mut Random::new(0);
    let width = config.word_bytes() as u64;
    let shapes: &[usize] = if config.descriptors() < 8 { &[3, 1] } else { &[1, 3, 1, 2, 1] };
    for spoilt in 0..shapes.iter().sum() {
        let mut workload = Workload::new(config, 3, random);
        for &parts in shapes {
            workload.add(SHA3_256, &vec![part(5, 100); parts], part(0, 32), random);
        }
        system.memory = std::mem::take(&mut workload.memory);
        let tail = workload.write_ring(&mut system.memory);
        let byte = workload.slot(spoilt) + random.below(24) as u64;
        system.memory.unreadable.push(byte..byte + 1);
        let before = system.memory.bytes.clone();
        system.start(workload.ring, workload.order).unwrap();
        system.write(map::TAIL, tail).unwrap();
        system.wait_for(map::IDLE, 10_000).unwrap();

        let mut first = 0;
        for message in &workload.messages {
            let mut numbers = first..first + message.descriptors.len();
            first = numbers.end;
            // A wide bus word holds several descriptors.
            let shares_the_word =
                |number| workload.slot(number) / width.max(32) == byte / width.max(32);
            let old = &before[(message.destination - system.memory.base) as usize..][..32];
            let status = status_of(&mut system.memory, workload.slot(first - 1));
            let found = system.memory.at(message.destination, 32);
            if numbers.any(shares_the_word) {
                assert_eq!(status, Status::DescriptorError as u8, "{spoilt}");
                assert_eq!(found, old, "{spoilt}");
            } else {
                assert_eq!(status, Status::Done as u8, "{spoilt}");
                assert_eq!(found, message.digest, "{spoilt}");
            }
        }
        system.write(map::CONTROL, map::STOP).unwrap();
        system.wait_for(map::STOPPED, 1000).unwrap();
    }
}

pub(crate) fn the_highest_address_can_be_used_and_not_passed(config: Config) {
    let highest = u64::MAX >> (64 - config.address_width());
    let ring = highest - 4095;
    let mut system = System::new(pair(config), Memory::new(ring, 4096, 3));
    system.start(ring, 0).unwrap();
    let cases = [
        (highest - 2999, 3000, ring + 64, Status::Done),
        (highest - 2999, 3001, ring + 64, Status::BadAddress),
        (highest - 2999, u32::MAX, ring + 64, Status::BadAddress),
        (ring + 256, 3000, highest - 30, Status::BadAddress),
        (ring + 256, 3000, highest - 31, Status::Done),
    ];
    for (tail, (source, length, destination, status)) in (1..).zip(cases) {
        let descriptor =
            Descriptor { source, destination, length, control: 32 << 16 | FIRST | LAST | SHA3_256 };
        system.memory.at(ring, 32).copy_from_slice(&descriptor.to_bytes());
        system.write(map::TAIL, tail).unwrap();
        system.wait_for(map::IDLE, 10_000).unwrap();
        assert_eq!(status_of(&mut system.memory, ring), status as u8, "{descriptor:x?}");
        if status == Status::Done {
            assert_eq!(system.memory.at(destination, 32), digest(SHA3_256, 0, &[0; 3000]));
        }
    }
}

/// The block has long since read the first descriptor when software writes over it.
pub(crate) fn a_descriptor_that_is_reused_too_early_mixes_up_no_messages(config: Config) {
    let random = &mut Random::new(0);
    let mut workload = Workload::new(config, 9, random);
    let slots = 1 << workload.order;
    // The long message's second source and its long output are still to come at that time.
    workload.add(SHAKE128, &[part(0, 1000 * slots), part(3, 100)], part(0, 500), random);
    for _ in 2..2 * slots {
        workload.add(SHA3_256, &[part(0, 1)], part(0, 32), random);
    }
    let descriptors = workload.descriptors();
    let mut system = System::new(pair(config), std::mem::take(&mut workload.memory));
    let mut expected = system.memory.bytes.clone();
    system.start(workload.ring, workload.order).unwrap();
    for (lap, ringful) in (1..).zip(descriptors.chunks(slots)) {
        for (number, descriptor) in ringful.iter().enumerate() {
            system.memory.at(workload.slot(number), 32).copy_from_slice(&descriptor.to_bytes());
        }
        system.write(map::TAIL, lap * slots as u32).unwrap();
        for _ in 0..6 * slots + 300 {
            system.tick(Inputs::idle()).unwrap();
        }
    }
    system.wait_for(map::IDLE, 1_000_000).unwrap();

    let base = system.memory.base;
    for message in &workload.messages {
        let place = (message.destination - base) as usize;
        expected[place..][..message.digest.len()].copy_from_slice(&message.digest);
    }
    let after_ring = (workload.slot(slots - 1) + 32 - base) as usize;
    assert!(system.memory.bytes[after_ring..] == expected[after_ring..]);
}

pub(crate) fn a_message_that_outgrows_the_ring_fails_and_does_not_hang(config: Config) {
    let slots = config.descriptors();
    let mut system = System::new(pair(config), Memory::new(0, 32 * slots + 128, 3));
    let more = Descriptor { source: 0, destination: 32 * slots as u64, length: 0, control: 0 };
    let first = Descriptor { control: 32 << 16 | FIRST | SHA3_256, ..more };
    system.memory.at(0, 32).copy_from_slice(&first.to_bytes());
    system.start(0, slots.ilog2()).unwrap();
    system.write(map::TAIL, slots as u32).unwrap();
    system.write(map::TAIL, slots as u32 + 1).unwrap();
    system.wait_for(map::IDLE, 100 + 8 * slots as u64).unwrap();
    assert_eq!(status_of(&mut system.memory, 32 * (slots as u64 - 1)), Status::BadFraming as u8);
}

pub(crate) fn a_digest_may_replace_a_part_of_its_message(config: Config) {
    let mut system = System::new(pair(config), Memory::new(0, 4096, 3));
    let mut message = [7; 1000];
    system.memory.at(1001, 1000).copy_from_slice(&message);
    system.start(0, 0).unwrap();
    for (tail, place) in (1..).zip([0, 500, 968]) {
        let destination = 1001 + place as u64;
        let control = 32 << 16 | FIRST | LAST | SHA3_256;
        let descriptor = Descriptor { source: 1001, destination, length: 1000, control };
        system.memory.at(0, 32).copy_from_slice(&descriptor.to_bytes());
        system.write(map::TAIL, tail).unwrap();
        system.wait_for(map::IDLE, 10_000).unwrap();
        let expected = digest(SHA3_256, 0, &message);
        message[place..][..32].copy_from_slice(&expected);
        assert_eq!(system.memory.at(1001, 1000), message);
    }
}
