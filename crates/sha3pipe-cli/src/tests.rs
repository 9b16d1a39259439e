//! What the program's own tests cannot reach from outside.

#[cfg(unix)]
#[test]
fn a_volume_spins_only_if_a_real_disk_below_it_does() {
    use crate::files::sys::disk::spins;
    let sys = tempfile::tempdir().unwrap();
    for (disk, expected) in [("vda", false), ("sda", true)] {
        let part = sys.path().join(format!("{disk}/1"));
        let luks = sys.path().join(format!("{disk}-luks"));
        let lvm = sys.path().join(format!("{disk}-lvm"));
        for folder in [&sys.path().join(disk), &luks, &lvm] {
            std::fs::create_dir_all(folder.join("queue")).unwrap();
            std::fs::create_dir_all(folder.join("slaves")).unwrap();
            std::fs::write(folder.join("queue/rotational"), "1\n").unwrap();
        }
        std::fs::create_dir_all(part.join("partition")).unwrap();
        std::os::unix::fs::symlink(&part, luks.join("slaves/below")).unwrap();
        std::os::unix::fs::symlink(&luks, lvm.join("slaves/below")).unwrap();
        assert_eq!([part, luks, lvm].map(|folder| spins(&folder)), [expected; 3]);
    }
}
