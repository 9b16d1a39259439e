//! The failures that random traffic does not have.

use crate::pair;
use crate::plan::{Plan, Random, digest};
use sha3pipe_model::dma::Config;
use sha3pipe_model::dma::host::{Descriptor, FIRST, LAST, Memory, Status, System, map};

pub(crate) fn an_unreadable_descriptor_fails_its_message_alone(config: Config) {
    let (mut system, random) = (System::new(pair(config), Memory::default()), &mut Random::new(0));
    let width = config.word_bytes() as u64;
    let shapes: &[usize] = if config.descriptors() < 8 { &[3, 1] } else { &[1, 3, 1, 2, 1] };
    for spoilt in 0..shapes.iter().sum() {
        let mut plan = Plan::new(config, 3, random);
        for &parts in shapes {
            plan.add(2, &vec![(5, 100); parts], (0, 32), random);
        }
        let descriptors: Vec<_> = plan.messages.iter().flat_map(|m| &m.descriptors).collect();
        system.memory = std::mem::take(&mut plan.memory);
        for (number, descriptor) in descriptors.iter().enumerate() {
            system.memory.at(plan.slot(number), 32).copy_from_slice(&descriptor.to_bytes());
        }
        let byte = plan.slot(spoilt) + random.below(24) as u64;
        system.memory.unreadable.push(byte..byte + 1);
        let before = system.memory.bytes.clone();
        system.start(plan.ring, plan.order).unwrap();
        system.write(map::TAIL, descriptors.len() as u32).unwrap();
        system.wait_for(map::IDLE, 10_000).unwrap();

        let mut first = 0;
        for message in &plan.messages {
            let mut numbers = first..first + message.descriptors.len();
            first = numbers.end;
            // A wide bus word holds several descriptors.
            let shares_the_word = |n| plan.slot(n) / width.max(32) == byte / width.max(32);
            let old = &before[(message.destination - system.memory.base) as usize..][..32];
            let (status, bytes) = match numbers.any(shares_the_word) {
                true => (Status::DescriptorError, old),
                false => (Status::Done, &message.digest[..]),
            };
            assert_eq!(system.memory.at(plan.slot(first - 1), 32)[24], status as u8, "{spoilt}");
            assert_eq!(system.memory.at(message.destination, 32), bytes, "{spoilt}");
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
            Descriptor { source, destination, length, control: 32 << 16 | FIRST | LAST | 2 };
        system.memory.at(ring, 32).copy_from_slice(&descriptor.to_bytes());
        system.write(map::TAIL, tail).unwrap();
        system.wait_for(map::IDLE, 10_000).unwrap();
        assert_eq!(system.memory.at(ring, 32)[24], status as u8, "{descriptor:x?}");
        if status == Status::Done {
            assert_eq!(system.memory.at(destination, 32), digest(2, 0, &[0; 3000]));
        }
    }
}
