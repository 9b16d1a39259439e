// The trap table and start-up of a LEON3 with eight register windows.
.pushsection .start, "ax"

.macro vector handler, count
.rept \count
    ba \handler
    rd %wim, %l3
    nop
    nop
.endr
.endm

traps:
    vector halt, 5
    vector overflow, 1
    vector underflow, 1
    vector halt, 249

halt:
    ta 0

// A new value of %wim or %psr holds only three instructions later.
.macro settle
    nop
    nop
    nop
.endm

// Writes the oldest window to its frame, and marks it as the invalid one.
overflow:
    mov %g1, %l7
    srl %l3, 1, %g1
    sll %l3, 7, %l4
    or %g1, %l4, %g1
    save
    wr %g1, 0, %wim
    std %l0, [%sp]
    std %l2, [%sp + 8]
    std %l4, [%sp + 16]
    std %l6, [%sp + 24]
    std %i0, [%sp + 32]
    std %i2, [%sp + 40]
    std %i4, [%sp + 48]
    std %i6, [%sp + 56]
    restore
    mov %l7, %g1
    jmp %l1
    rett %l2

// Moves the invalid mark on, and reads the caller's window back.
underflow:
    sll %l3, 1, %l4
    srl %l3, 7, %l3
    wr %l3, %l4, %wim
    settle
    restore
    restore
    ldd [%sp], %l0
    ldd [%sp + 8], %l2
    ldd [%sp + 16], %l4
    ldd [%sp + 24], %l6
    ldd [%sp + 32], %i0
    ldd [%sp + 40], %i2
    ldd [%sp + 48], %i4
    ldd [%sp + 56], %i6
    save
    save
    jmp %l1
    rett %l2

.global start
start:
    set traps, %g1
    wr %g1, 0, %tbr
    wr %g0, 2, %wim
    // Supervisor, traps on, interrupts masked, window 0.
    wr %g0, 0xfe0, %psr
    settle
    set stack_top - 96, %sp
    call main
    nop

.popsection
