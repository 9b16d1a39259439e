/* 256 KiB at address 0, where the processor starts. The stack has the top 96 KiB. */
MEMORY { RAM : ORIGIN = 0, LENGTH = 160K }
stack_top = 256K;
ENTRY(_start)

SECTIONS {
    .text : { KEEP(*(.text.start)) *(.text .text.*) } > RAM
    /* Zeroed variables are part of the image, so start-up has nothing to clear. */
    .data : { *(.rodata .rodata.* .srodata .srodata.* .data .data.* .sdata .sdata.* .bss .bss.* .sbss .sbss.*) BYTE(0) } > RAM
    /DISCARD/ : { *(.eh_frame) }
}
