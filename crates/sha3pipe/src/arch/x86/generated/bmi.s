// Written by `cargo xtask assembly`. Edit xtask/src/assembly instead.
push rbx
push rbp
push rax
mov rax, qword ptr [rdi + -96]
xor rax, qword ptr [rdi + -56]
xor rax, qword ptr [rdi + -16]
xor rax, qword ptr [rdi + 64]
xor rax, qword ptr [rdi + 24]
mov r13, qword ptr [rdi + -80]
xor r13, qword ptr [rdi + -40]
xor r13, qword ptr [rdi + 0]
xor r13, qword ptr [rdi + 80]
xor r13, qword ptr [rdi + 40]
mov r14, qword ptr [rdi + -72]
xor r14, qword ptr [rdi + -32]
xor r14, qword ptr [rdi + 8]
xor r14, qword ptr [rdi + 88]
xor r14, qword ptr [rdi + 48]
mov rbx, qword ptr [rdi + -88]
xor rbx, qword ptr [rdi + -48]
xor rbx, qword ptr [rdi + -8]
xor rbx, qword ptr [rdi + 72]
xor rbx, qword ptr [rdi + 32]
mov r15, qword ptr [rdi + -64]
xor r15, qword ptr [rdi + -24]
xor r15, qword ptr [rdi + 16]
xor r15, qword ptr [rdi + 96]
xor r15, qword ptr [rdi + 56]
jmp 3f
.p2align 6
2:
rorx r11, r15, 63
xor r11, r13
rorx r10, r14, 63
xor r10, rbx
rorx r9, r13, 63
xor r9, rax
rorx r8, rbx, 63
xor r8, r15
rorx r12, rax, 63
xor r12, r14
mov rax, qword ptr [rsi + -96]
xor rax, r8
mov r15, qword ptr [rsi + 96]
xor r15, r12
rol r15, 14
mov r13, qword ptr [rsi + 0]
xor r13, r10
rol r13, 43
mov rbx, qword ptr [rsi + -48]
xor rbx, r9
rol rbx, 44
mov r14, qword ptr [rsi + 48]
xor r14, r11
rol r14, 21
andn rbp, r13, r14
xor rbp, rbx
mov qword ptr [rdi + -88], rbp
andn rbp, r15, rax
xor rbp, r14
mov qword ptr [rdi + -72], rbp
andn rbp, rbx, r13
xor rbp, rax
xor rbp, qword ptr [rdx + 8]
mov qword ptr [rdi + -96], rbp
andn rbp, r14, r15
xor rbp, r13
mov qword ptr [rdi + -80], rbp
andn rbp, rax, rbx
xor rbp, r15
mov qword ptr [rdi + -64], rbp
mov rbx, qword ptr [rsi + -24]
xor rbx, r12
rol rbx, 20
mov r13, qword ptr [rsi + -16]
xor r13, r8
rol r13, 3
mov r14, qword ptr [rsi + 32]
xor r14, r9
rol r14, 45
mov r15, qword ptr [rsi + 80]
xor r15, r10
rol r15, 61
mov rax, qword ptr [rsi + -72]
xor rax, r11
rol rax, 28
andn rbp, r14, r15
xor rbp, r13
mov qword ptr [rdi + -40], rbp
andn rbp, rax, rbx
xor rbp, r15
mov qword ptr [rdi + -24], rbp
andn rbp, r13, r14
xor rbp, rbx
mov qword ptr [rdi + -48], rbp
andn rbp, r15, rax
xor rbp, r14
mov qword ptr [rdi + -32], rbp
andn rbp, rbx, r13
xor rbp, rax
mov qword ptr [rdi + -56], rbp
mov r13, qword ptr [rsi + 8]
xor r13, r11
rol r13, 25
mov rax, qword ptr [rsi + -88]
xor rax, r9
rol rax, 1
mov rbx, qword ptr [rsi + -40]
xor rbx, r10
rol rbx, 6
mov r15, qword ptr [rsi + 64]
xor r15, r8
rol r15, 18
mov r14, qword ptr [rsi + 56]
xor r14, r12
rol r14, 8
andn rbp, r14, r15
xor rbp, r13
mov qword ptr [rdi + 0], rbp
andn rbp, r15, rax
xor rbp, r14
mov qword ptr [rdi + 8], rbp
andn rbp, rbx, r13
xor rbp, rax
mov qword ptr [rdi + -16], rbp
andn rbp, r13, r14
xor rbp, rbx
mov qword ptr [rdi + -8], rbp
andn rbp, rax, rbx
xor rbp, r15
mov qword ptr [rdi + 16], rbp
mov r14, qword ptr [rsi + 24]
xor r14, r8
rol r14, 41
mov rbx, qword ptr [rsi + -32]
xor rbx, r11
rol rbx, 55
mov r13, qword ptr [rsi + 16]
xor r13, r12
rol r13, 39
mov r15, qword ptr [rsi + 72]
xor r15, r9
rol r15, 2
mov rax, qword ptr [rsi + -80]
xor rax, r10
rol rax, 62
andn rbp, r13, r14
xor rbp, rbx
mov qword ptr [rdi + 72], rbp
andn rbp, rax, rbx
xor rbp, r15
mov qword ptr [rdi + 96], rbp
andn rbp, r15, rax
xor rbp, r14
mov qword ptr [rdi + 88], rbp
andn rbp, rbx, r13
xor rbp, rax
mov qword ptr [rdi + 64], rbp
andn rbp, r14, r15
xor rbp, r13
mov qword ptr [rdi + 80], rbp
xor r12, qword ptr [rsi + -64]
rol r12, 27
xor r8, qword ptr [rsi + -56]
rol r8, 36
xor r9, qword ptr [rsi + -8]
rol r9, 10
xor r10, qword ptr [rsi + 40]
rol r10, 15
xor r11, qword ptr [rsi + 88]
rol r11, 56
mov rax, qword ptr [rdi + -96]
xor rax, qword ptr [rdi + -56]
xor rax, qword ptr [rdi + -16]
xor rax, qword ptr [rdi + 64]
mov r13, qword ptr [rdi + -80]
xor r13, qword ptr [rdi + -40]
xor r13, qword ptr [rdi + 0]
xor r13, qword ptr [rdi + 80]
mov r14, qword ptr [rdi + -72]
xor r14, qword ptr [rdi + -32]
xor r14, qword ptr [rdi + 8]
xor r14, qword ptr [rdi + 88]
mov rbx, qword ptr [rdi + -88]
xor rbx, qword ptr [rdi + -48]
xor rbx, qword ptr [rdi + -8]
xor rbx, qword ptr [rdi + 72]
mov r15, qword ptr [rdi + -64]
xor r15, qword ptr [rdi + -24]
xor r15, qword ptr [rdi + 16]
xor r15, qword ptr [rdi + 96]
andn rbp, r9, r10
xor rbp, r8
mov qword ptr [rdi + 32], rbp
xor rbx, rbp
andn rbp, r8, r9
xor rbp, r12
mov qword ptr [rdi + 24], rbp
xor rax, rbp
andn rbp, r12, r8
xor rbp, r11
mov qword ptr [rdi + 56], rbp
xor r15, rbp
andn rbp, r11, r12
xor rbp, r10
mov qword ptr [rdi + 48], rbp
xor r14, rbp
andn rbp, r10, r11
xor rbp, r9
mov qword ptr [rdi + 40], rbp
xor r13, rbp
add rdx, 16
3:
rorx r11, r15, 63
xor r11, r13
rorx r10, r14, 63
xor r10, rbx
rorx r9, r13, 63
xor r9, rax
rorx r8, rbx, 63
xor r8, r15
rorx r12, rax, 63
xor r12, r14
mov rax, qword ptr [rdi + -96]
xor rax, r8
mov r15, qword ptr [rdi + 96]
xor r15, r12
rol r15, 14
mov r13, qword ptr [rdi + 0]
xor r13, r10
rol r13, 43
mov rbx, qword ptr [rdi + -48]
xor rbx, r9
rol rbx, 44
mov r14, qword ptr [rdi + 48]
xor r14, r11
rol r14, 21
andn rbp, r13, r14
xor rbp, rbx
mov qword ptr [rsi + -88], rbp
andn rbp, r15, rax
xor rbp, r14
mov qword ptr [rsi + -72], rbp
andn rbp, rbx, r13
xor rbp, rax
xor rbp, qword ptr [rdx]
mov qword ptr [rsi + -96], rbp
andn rbp, r14, r15
xor rbp, r13
mov qword ptr [rsi + -80], rbp
andn rbp, rax, rbx
xor rbp, r15
mov qword ptr [rsi + -64], rbp
mov rbx, qword ptr [rdi + -24]
xor rbx, r12
rol rbx, 20
mov r13, qword ptr [rdi + -16]
xor r13, r8
rol r13, 3
mov r14, qword ptr [rdi + 32]
xor r14, r9
rol r14, 45
mov r15, qword ptr [rdi + 80]
xor r15, r10
rol r15, 61
mov rax, qword ptr [rdi + -72]
xor rax, r11
rol rax, 28
andn rbp, r14, r15
xor rbp, r13
mov qword ptr [rsi + -40], rbp
andn rbp, rax, rbx
xor rbp, r15
mov qword ptr [rsi + -24], rbp
andn rbp, r13, r14
xor rbp, rbx
mov qword ptr [rsi + -48], rbp
andn rbp, r15, rax
xor rbp, r14
mov qword ptr [rsi + -32], rbp
andn rbp, rbx, r13
xor rbp, rax
mov qword ptr [rsi + -56], rbp
mov r13, qword ptr [rdi + 8]
xor r13, r11
rol r13, 25
mov rax, qword ptr [rdi + -88]
xor rax, r9
rol rax, 1
mov rbx, qword ptr [rdi + -40]
xor rbx, r10
rol rbx, 6
mov r15, qword ptr [rdi + 64]
xor r15, r8
rol r15, 18
mov r14, qword ptr [rdi + 56]
xor r14, r12
rol r14, 8
andn rbp, r14, r15
xor rbp, r13
mov qword ptr [rsi + 0], rbp
andn rbp, r15, rax
xor rbp, r14
mov qword ptr [rsi + 8], rbp
andn rbp, rbx, r13
xor rbp, rax
mov qword ptr [rsi + -16], rbp
andn rbp, r13, r14
xor rbp, rbx
mov qword ptr [rsi + -8], rbp
andn rbp, rax, rbx
xor rbp, r15
mov qword ptr [rsi + 16], rbp
mov r14, qword ptr [rdi + 24]
xor r14, r8
rol r14, 41
mov rbx, qword ptr [rdi + -32]
xor rbx, r11
rol rbx, 55
mov r13, qword ptr [rdi + 16]
xor r13, r12
rol r13, 39
mov r15, qword ptr [rdi + 72]
xor r15, r9
rol r15, 2
mov rax, qword ptr [rdi + -80]
xor rax, r10
rol rax, 62
andn rbp, r13, r14
xor rbp, rbx
mov qword ptr [rsi + 72], rbp
andn rbp, rax, rbx
xor rbp, r15
mov qword ptr [rsi + 96], rbp
andn rbp, r15, rax
xor rbp, r14
mov qword ptr [rsi + 88], rbp
andn rbp, rbx, r13
xor rbp, rax
mov qword ptr [rsi + 64], rbp
andn rbp, r14, r15
xor rbp, r13
mov qword ptr [rsi + 80], rbp
xor r12, qword ptr [rdi + -64]
rol r12, 27
xor r8, qword ptr [rdi + -56]
rol r8, 36
xor r9, qword ptr [rdi + -8]
rol r9, 10
xor r10, qword ptr [rdi + 40]
rol r10, 15
xor r11, qword ptr [rdi + 88]
rol r11, 56
mov rax, qword ptr [rsi + -96]
xor rax, qword ptr [rsi + -56]
xor rax, qword ptr [rsi + -16]
xor rax, qword ptr [rsi + 64]
mov r13, qword ptr [rsi + -80]
xor r13, qword ptr [rsi + -40]
xor r13, qword ptr [rsi + 0]
xor r13, qword ptr [rsi + 80]
mov r14, qword ptr [rsi + -72]
xor r14, qword ptr [rsi + -32]
xor r14, qword ptr [rsi + 8]
xor r14, qword ptr [rsi + 88]
mov rbx, qword ptr [rsi + -88]
xor rbx, qword ptr [rsi + -48]
xor rbx, qword ptr [rsi + -8]
xor rbx, qword ptr [rsi + 72]
mov r15, qword ptr [rsi + -64]
xor r15, qword ptr [rsi + -24]
xor r15, qword ptr [rsi + 16]
xor r15, qword ptr [rsi + 96]
andn rbp, r9, r10
xor rbp, r8
mov qword ptr [rsi + 32], rbp
xor rbx, rbp
andn rbp, r8, r9
xor rbp, r12
mov qword ptr [rsi + 24], rbp
xor rax, rbp
andn rbp, r12, r8
xor rbp, r11
mov qword ptr [rsi + 56], rbp
xor r15, rbp
andn rbp, r11, r12
xor rbp, r10
mov qword ptr [rsi + 48], rbp
xor r14, rbp
andn rbp, r10, r11
xor rbp, r9
mov qword ptr [rsi + 40], rbp
xor r13, rbp
cmp rdx, rcx
jne 2b
rorx r11, r15, 63
xor r11, r13
rorx r10, r14, 63
xor r10, rbx
rorx r9, r13, 63
xor r9, rax
rorx r8, rbx, 63
xor r8, r15
rorx r12, rax, 63
xor r12, r14
mov rax, qword ptr [rsi + -96]
xor rax, r8
mov r15, qword ptr [rsi + 96]
xor r15, r12
rol r15, 14
mov r13, qword ptr [rsi + 0]
xor r13, r10
rol r13, 43
mov rbx, qword ptr [rsi + -48]
xor rbx, r9
rol rbx, 44
mov r14, qword ptr [rsi + 48]
xor r14, r11
rol r14, 21
andn rbp, r13, r14
xor rbp, rbx
mov qword ptr [rdi + -88], rbp
andn rbp, r15, rax
xor rbp, r14
mov qword ptr [rdi + -72], rbp
andn rbp, rbx, r13
xor rbp, rax
xor rbp, qword ptr [rdx + 8]
mov qword ptr [rdi + -96], rbp
andn rbp, r14, r15
xor rbp, r13
mov qword ptr [rdi + -80], rbp
andn rbp, rax, rbx
xor rbp, r15
mov qword ptr [rdi + -64], rbp
pop rax
test rax, rax
jnz 4f
mov rbx, qword ptr [rsi + -24]
xor rbx, r12
rol rbx, 20
mov r13, qword ptr [rsi + -16]
xor r13, r8
rol r13, 3
mov r14, qword ptr [rsi + 32]
xor r14, r9
rol r14, 45
mov r15, qword ptr [rsi + 80]
xor r15, r10
rol r15, 61
mov rax, qword ptr [rsi + -72]
xor rax, r11
rol rax, 28
andn rbp, r14, r15
xor rbp, r13
mov qword ptr [rdi + -40], rbp
andn rbp, rax, rbx
xor rbp, r15
mov qword ptr [rdi + -24], rbp
andn rbp, r13, r14
xor rbp, rbx
mov qword ptr [rdi + -48], rbp
andn rbp, r15, rax
xor rbp, r14
mov qword ptr [rdi + -32], rbp
andn rbp, rbx, r13
xor rbp, rax
mov qword ptr [rdi + -56], rbp
mov r13, qword ptr [rsi + 8]
xor r13, r11
rol r13, 25
mov rax, qword ptr [rsi + -88]
xor rax, r9
rol rax, 1
mov rbx, qword ptr [rsi + -40]
xor rbx, r10
rol rbx, 6
mov r15, qword ptr [rsi + 64]
xor r15, r8
rol r15, 18
mov r14, qword ptr [rsi + 56]
xor r14, r12
rol r14, 8
andn rbp, r14, r15
xor rbp, r13
mov qword ptr [rdi + 0], rbp
andn rbp, r15, rax
xor rbp, r14
mov qword ptr [rdi + 8], rbp
andn rbp, rbx, r13
xor rbp, rax
mov qword ptr [rdi + -16], rbp
andn rbp, r13, r14
xor rbp, rbx
mov qword ptr [rdi + -8], rbp
andn rbp, rax, rbx
xor rbp, r15
mov qword ptr [rdi + 16], rbp
mov rax, qword ptr [rsi + -64]
xor rax, r12
rol rax, 27
mov rbx, qword ptr [rsi + -56]
xor rbx, r8
rol rbx, 36
mov r13, qword ptr [rsi + -8]
xor r13, r9
rol r13, 10
mov r14, qword ptr [rsi + 40]
xor r14, r10
rol r14, 15
mov r15, qword ptr [rsi + 88]
xor r15, r11
rol r15, 56
andn rbp, r13, r14
xor rbp, rbx
mov qword ptr [rdi + 32], rbp
andn rbp, rbx, r13
xor rbp, rax
mov qword ptr [rdi + 24], rbp
andn rbp, rax, rbx
xor rbp, r15
mov qword ptr [rdi + 56], rbp
andn rbp, r15, rax
xor rbp, r14
mov qword ptr [rdi + 48], rbp
andn rbp, r14, r15
xor rbp, r13
mov qword ptr [rdi + 40], rbp
mov r14, qword ptr [rsi + 24]
xor r14, r8
rol r14, 41
mov rbx, qword ptr [rsi + -32]
xor rbx, r11
rol rbx, 55
mov r13, qword ptr [rsi + 16]
xor r13, r12
rol r13, 39
mov r15, qword ptr [rsi + 72]
xor r15, r9
rol r15, 2
mov rax, qword ptr [rsi + -80]
xor rax, r10
rol rax, 62
andn rbp, r13, r14
xor rbp, rbx
mov qword ptr [rdi + 72], rbp
andn rbp, rax, rbx
xor rbp, r15
mov qword ptr [rdi + 96], rbp
andn rbp, r15, rax
xor rbp, r14
mov qword ptr [rdi + 88], rbp
andn rbp, rbx, r13
xor rbp, rax
mov qword ptr [rdi + 64], rbp
andn rbp, r14, r15
xor rbp, r13
mov qword ptr [rdi + 80], rbp
4:
pop rbp
pop rbx
