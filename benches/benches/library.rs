//! The library's cases under Criterion.
#![allow(missing_docs, reason = "Criterion's macros make public functions")]

use criterion::{Criterion, Throughput, criterion_group, criterion_main};

fn library(criterion: &mut Criterion) {
    for case in sha3pipe_benches::library_cases() {
        let mut group = criterion.benchmark_group(case.name);
        let mut output = vec![0; case.output_len];
        group.throughput(Throughput::Bytes(case.bytes as u64));
        for mut contender in case.contenders {
            group.bench_function(contender.name, |bencher| {
                bencher.iter(|| (contender.run)(&mut output))
            });
        }
    }
}

criterion_group!(benches, library);
criterion_main!(benches);
