// LiteX cannot pass a macro to Yosys, which keeps this one for the files that it reads next.
`define SHA3PIPE_LUT4
