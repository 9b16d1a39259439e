//! Tapes, spinning disks, logs and long lists of names.

use crate::support::{Dir, line};

#[cfg(target_os = "linux")]
#[test]
fn sequential_reads_one_file_at_a_time_in_order() {
    use rustix::fs::inotify::{self, CreateFlags, WatchFlags};
    let dir = Dir::new();
    let list = dir.tree([900_000, 10, 800_000, 700_000]);
    let watch = inotify::init(CreateFlags::NONBLOCK).unwrap();
    inotify::add_watch(&watch, dir.path("tree/000"), WatchFlags::ACCESS).unwrap();
    dir.run("-r tree -j 4 --sequential").succeeds().prints(list);
    let mut buffer = [std::mem::MaybeUninit::uninit(); 4096];
    let mut read = Vec::new();
    let mut events = inotify::Reader::new(&watch, &mut buffer);
    while let Ok(event) = events.next() {
        read.extend(event.file_name().map(|name| name.to_str().unwrap().to_owned()));
    }
    read.dedup();
    assert_eq!(read, ["00000", "00001", "00002", "00003"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_spinning_disk_is_read_in_long_runs() {
    let dir = Dir::new();
    let list = dir.tree([9 << 20, 2 << 20, 100]);
    let reads = |spinning: u8| {
        // A shell's counts include those of the children that it has waited for.
        let script = format!(
            "SHA3PIPE_SPINNING_DISK={spinning} sha3pipe -j 1 -r tree > SUMS; grep syscr /proc/$$/io"
        );
        let counts = dir.shell(&script).succeeds().stdout;
        assert_eq!(dir.read("SUMS"), list);
        counts.split_whitespace().nth(1).unwrap().parse::<u64>().unwrap()
    };
    // Each run ends with a read that waits for it: two for the first file, one for the second.
    assert_eq!(reads(1) - reads(0), 3);
}

#[test]
fn output_to_a_standard_stream_does_not_replace_the_file_behind_it() {
    let dir = Dir::with(&["a", "log"]);
    dir.shell("sha3pipe a -o /dev/stdout >> log && sha3pipe a -o /dev/stderr 2>> log").succeeds();
    assert_eq!(dir.read("log"), format!("log{}", line("a", "a").repeat(2)));
}

#[test]
fn exclude_keeps_a_folder_out_of_listed_names() {
    let dir = Dir::with(&["s/.snapshot/deep/x", "s/x"]);
    dir.shell("find s -type f | sha3pipe --exclude .snapshot --files-from -")
        .exits(0)
        .says("skipped, excluded")
        .prints(line("s/x", "s/x"));
}
