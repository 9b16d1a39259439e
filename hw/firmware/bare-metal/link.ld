/* QEMU loads the image straight into the board's RAM, so start-up has nothing to copy or clear. */
ENTRY(start)
SECTIONS {
  . = RAM;
  .text : { image_start = .; KEEP(*(.start)) *(.text .text.*) }
  .rodata : { *(.rodata .rodata.* .srodata .srodata.*) }
  .data : { *(.data .data.* .sdata .sdata.*) image_end = .; }
  .bss : { *(.bss .bss.* .sbss .sbss.*) }
  .stack : ALIGN(4096) { KEEP(*(.stack)) }
  /DISCARD/ : { *(.ARM.exidx .ARM.exidx.* .eh_frame) }
}
