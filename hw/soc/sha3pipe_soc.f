sha3pipe_soc_pkg.sv
sha3pipe_avalon.sv
sha3pipe_axil.sv
sha3pipe_packer.sv
sha3pipe_pcpi.sv
sha3pipe_registers.sv
