// Clocks the system until the processor halts. The host port reads words from standard input
// (zero after its end) and writes words to standard output; the console is standard error.
#include "Vsha3pipe_system.h"
#include "verilated.h"

#include <cinttypes>
#include <cstdio>

// Several times what the longest job takes in software.
constexpr uint64_t SILENCE_LIMIT = 30'000'000;

int main(int argc, char** argv) {
    VerilatedContext context;
    context.commandArgs(argc, argv);
    // Registers without a reset start with arbitrary values.
    context.randReset(2);
    context.randSeed(1);
    Vsha3pipe_system system{&context};
    const auto tick = [&] {
        for (const bool level : {false, true}) {
            system.clk_i = level;
            system.eval();
        }
    };
    system.rst_ni = 0;
    for (int cycle = 0; cycle < 4; cycle++) tick();
    system.rst_ni = 1;

    for (uint64_t silence = 0; silence < SILENCE_LIMIT; silence++) {
        if (system.halted_o) return 0;
        uint32_t word = 0;
        if (system.host_read_o) {
            system.host_data_i = std::scanf("%" SCNx32, &word) == 1 ? word : 0;
        } else if (system.host_write_o && system.host_console_o) {
            std::fputc(system.host_data_o & 0xff, stderr);
        } else if (system.host_write_o) {
            std::printf("%08" PRIx32 "\n", system.host_data_o);
            silence = 0;
        }
        tick();
    }
    std::fprintf(stderr, "the firmware sent nothing for %" PRIu64 " cycles\n", SILENCE_LIMIT);
    return 1;
}
