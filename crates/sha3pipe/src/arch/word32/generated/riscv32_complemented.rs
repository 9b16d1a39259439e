// Written by `cargo xtask assembly`. Edit xtask/src/assembly instead.
[1, 2, 8, 12, 17, 20]
