# Compiles PROGRAM against LiteX's libraries, and runs it from the ROM of the SoC that soc.py wrote.
PROGRAM ?= hello.c

include build/software/include/generated/variables.mak
include $(SOC_DIRECTORY)/software/common.mak

WORD_BYTES := $(shell awk '/CONFIG_BUS_DATA_WIDTH / { print $$3 / 8 }' $(BUILDINC_DIRECTORY)/generated/soc.h)
LIBRARIES := $(foreach name,$(LIBS),build/software/$(name)/$(name).a)

.PHONY: run
run: build/gateware/obj_dir/Vsim build/crt0.o
	$(CC) $(LDFLAGS) $(PROGRAM_FLAGS) -T $(BIOS_DIRECTORY)/linker.ld -o build/program.elf \
		build/crt0.o $(PROGRAM) -Wl,--start-group $(LIBRARIES) -Wl,--end-group
	$(OBJCOPY) -O binary build/program.elf build/program.bin
	od -An -v -w$(WORD_BYTES) -tx$(WORD_BYTES) build/program.bin > build/gateware/sim_rom.init
	cd build/gateware && obj_dir/Vsim

build/crt0.o: $(CPU_DIRECTORY)/crt0.S
	$(assemble)

# As one file without debug information, the simulator compiles much faster.
build/gateware/obj_dir/Vsim: build/gateware/sim.v
	cd build/gateware && MAKEFLAGS='-s VM_PARALLEL_BUILDS=0 OPT_FAST=-Og\ -g0 OPT_GLOBAL=-g0' sh build_sim.sh
