../sha3pipe_masked_pkg.sv
../share/sha3pipe_masked_chi.sv
../share/sha3pipe_masked_cross.sv
../share/sha3pipe_masked_inner.sv
sha3pipe_masked_row.sv
