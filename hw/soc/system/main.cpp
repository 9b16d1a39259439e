// Clocks the system until the processor halts. The host port reads words from input.hex (zero after
// its end) and writes words to output.hex; the console is standard output. The last word
// of output.hex is the depth that the stack reached.
#include "Vsha3pipe_system.h"
#include "verilated.h"

#include <cinttypes>
#include <cstdio>

// Several times what the longest job takes in software.
constexpr uint64_t SILENCE_LIMIT = 30'000'000;

int main(int argc, char** argv) {
    std::FILE* const input = std::fopen("input.hex", "r");
    std::FILE* const output = std::fopen("output.hex", "w");
    if (!input || !output) {
        std::perror(input ? "output.hex" : "input.hex");
        return 1;
    }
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
        if (system.halted_o) {
            std::fprintf(output, "%08" PRIx32 "\n", system.stack_bytes_o);
            return std::fclose(output) != 0;
        }
        uint32_t word = 0;
        if (system.host_read_o) {
            system.host_data_i = std::fscanf(input, "%" SCNx32, &word) == 1 ? word : 0;
        } else if (system.host_write_o && system.host_console_o) {
            std::putchar(system.host_data_o & 0xff);
        } else if (system.host_write_o) {
            std::fprintf(output, "%08" PRIx32 "\n", system.host_data_o);
            silence = 0;
        }
        tick();
    }
    std::fprintf(stderr, "the firmware neither halted nor sent a word for %" PRIu64 " cycles\n", SILENCE_LIMIT);
    return 1;
}
