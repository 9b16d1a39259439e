//! Links the firmware as a plain image of the RAM.

fn main() {
    println!("cargo::rustc-link-arg=-T{}/memory.ld", env!("CARGO_MANIFEST_DIR"));
    println!("cargo::rustc-link-arg=--oformat=binary");
    println!("cargo::rerun-if-changed=memory.ld");
}
