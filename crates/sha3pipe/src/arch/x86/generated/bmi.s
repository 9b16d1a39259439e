// Written by `cargo xtask assembly`. Edit xtask/src/assembly instead.
push rbx
push rbp
push rax
mov rax, qword ptr [rdi + -96]
mov rbx, qword ptr [rdi + -88]
mov r13, qword ptr [rdi + -80]
mov r14, qword ptr [rdi + -72]
mov r15, qword ptr [rdi + -64]
xor rax, qword ptr [rdi + -56]
xor rbx, qword ptr [rdi + -48]
xor r13, qword ptr [rdi + -40]
xor r14, qword ptr [rdi + -32]
xor r15, qword ptr [rdi + -24]
xor rax, qword ptr [rdi + -16]
xor rbx, qword ptr [rdi + -8]
xor r13, qword ptr [rdi + 0]
xor r14, qword ptr [rdi + 8]
xor r15, qword ptr [rdi + 16]
xor rax, qword ptr [rdi + 24]
xor rbx, qword ptr [rdi + 32]
xor r13, qword ptr [rdi + 40]
xor r14, qword ptr [rdi + 48]
xor r15, qword ptr [rdi + 56]
xor rax, qword ptr [rdi + 64]
xor rbx, qword ptr [rdi + 72]
xor r13, qword ptr [rdi + 80]
xor r14, qword ptr [rdi + 88]
xor r15, qword ptr [rdi + 96]
jmp 3f
.p2align 6
2:
rorx r8, rbx, 63
xor r8, r15
rorx r9, r13, 63
xor r9, rax
rorx r10, r14, 63
xor r10, rbx
rorx r11, r15, 63
xor r11, r13
rorx r12, rax, 63
xor r12, r14
mov rax, qword ptr [rsi + -96]
xor rax, r8
mov rbx, qword ptr [rsi + -48]
xor rbx, r9
rorx rbx, rbx, 20
mov r13, qword ptr [rsi + 0]
xor r13, r10
rorx r13, r13, 21
mov r14, qword ptr [rsi + 48]
xor r14, r11
rorx r14, r14, 43
mov r15, qword ptr [rsi + 96]
xor r15, r12
rorx r15, r15, 50
andn rbp, rbx, r13
xor rbp, rax
xor rbp, qword ptr [rdx + 8]
mov qword ptr [rdi + -96], rbp
andn rbp, r13, r14
xor rbp, rbx
mov qword ptr [rdi + -88], rbp
andn rbp, r14, r15
xor rbp, r13
mov qword ptr [rdi + -80], rbp
andn rbp, r15, rax
xor rbp, r14
mov qword ptr [rdi + -72], rbp
andn rbp, rax, rbx
xor rbp, r15
mov qword ptr [rdi + -64], rbp
mov rax, qword ptr [rsi + -72]
xor rax, r11
rorx rax, rax, 36
mov rbx, qword ptr [rsi + -24]
xor rbx, r12
rorx rbx, rbx, 44
mov r13, qword ptr [rsi + -16]
xor r13, r8
rorx r13, r13, 61
mov r14, qword ptr [rsi + 32]
xor r14, r9
rorx r14, r14, 19
mov r15, qword ptr [rsi + 80]
xor r15, r10
rorx r15, r15, 3
andn rbp, rbx, r13
xor rbp, rax
mov qword ptr [rdi + -56], rbp
andn rbp, r13, r14
xor rbp, rbx
mov qword ptr [rdi + -48], rbp
andn rbp, r14, r15
xor rbp, r13
mov qword ptr [rdi + -40], rbp
andn rbp, r15, rax
xor rbp, r14
mov qword ptr [rdi + -32], rbp
andn rbp, rax, rbx
xor rbp, r15
mov qword ptr [rdi + -24], rbp
mov rax, qword ptr [rsi + -88]
xor rax, r9
rorx rax, rax, 63
mov rbx, qword ptr [rsi + -40]
xor rbx, r10
rorx rbx, rbx, 58
mov r13, qword ptr [rsi + 8]
xor r13, r11
rorx r13, r13, 39
mov r14, qword ptr [rsi + 56]
xor r14, r12
rorx r14, r14, 56
mov r15, qword ptr [rsi + 64]
xor r15, r8
rorx r15, r15, 46
andn rbp, rbx, r13
xor rbp, rax
mov qword ptr [rdi + -16], rbp
andn rbp, r13, r14
xor rbp, rbx
mov qword ptr [rdi + -8], rbp
andn rbp, r14, r15
xor rbp, r13
mov qword ptr [rdi + 0], rbp
andn rbp, r15, rax
xor rbp, r14
mov qword ptr [rdi + 8], rbp
andn rbp, rax, rbx
xor rbp, r15
mov qword ptr [rdi + 16], rbp
mov rax, qword ptr [rsi + -64]
xor rax, r12
rorx rax, rax, 37
mov rbx, qword ptr [rsi + -56]
xor rbx, r8
rorx rbx, rbx, 28
mov r13, qword ptr [rsi + -8]
xor r13, r9
rorx r13, r13, 54
mov r14, qword ptr [rsi + 40]
xor r14, r10
rorx r14, r14, 49
mov r15, qword ptr [rsi + 88]
xor r15, r11
rorx r15, r15, 8
andn rbp, rbx, r13
xor rbp, rax
mov qword ptr [rdi + 24], rbp
andn rbp, r13, r14
xor rbp, rbx
mov qword ptr [rdi + 32], rbp
andn rbp, r14, r15
xor rbp, r13
mov qword ptr [rdi + 40], rbp
andn rbp, r15, rax
xor rbp, r14
mov qword ptr [rdi + 48], rbp
andn rbp, rax, rbx
xor rbp, r15
mov qword ptr [rdi + 56], rbp
xor r10, qword ptr [rsi + -80]
rorx r10, r10, 2
xor r11, qword ptr [rsi + -32]
rorx r11, r11, 9
xor r12, qword ptr [rsi + 16]
rorx r12, r12, 25
xor r8, qword ptr [rsi + 24]
rorx r8, r8, 23
xor r9, qword ptr [rsi + 72]
rorx r9, r9, 62
mov rax, qword ptr [rdi + -96]
mov rbx, qword ptr [rdi + -88]
mov r13, qword ptr [rdi + -80]
mov r14, qword ptr [rdi + -72]
mov r15, qword ptr [rdi + -64]
xor rax, qword ptr [rdi + -56]
xor rbx, qword ptr [rdi + -48]
xor r13, qword ptr [rdi + -40]
xor r14, qword ptr [rdi + -32]
xor r15, qword ptr [rdi + -24]
xor rax, qword ptr [rdi + -16]
xor rbx, qword ptr [rdi + -8]
xor r13, qword ptr [rdi + 0]
xor r14, qword ptr [rdi + 8]
xor r15, qword ptr [rdi + 16]
xor rax, qword ptr [rdi + 24]
xor rbx, qword ptr [rdi + 32]
xor r13, qword ptr [rdi + 40]
xor r14, qword ptr [rdi + 48]
xor r15, qword ptr [rdi + 56]
andn rbp, r11, r12
xor rbp, r10
mov qword ptr [rdi + 64], rbp
xor rax, rbp
andn rbp, r12, r8
xor rbp, r11
mov qword ptr [rdi + 72], rbp
xor rbx, rbp
andn rbp, r8, r9
xor rbp, r12
mov qword ptr [rdi + 80], rbp
xor r13, rbp
andn rbp, r9, r10
xor rbp, r8
mov qword ptr [rdi + 88], rbp
xor r14, rbp
andn rbp, r10, r11
xor rbp, r9
mov qword ptr [rdi + 96], rbp
xor r15, rbp
add rdx, 16
3:
rorx r8, rbx, 63
xor r8, r15
rorx r9, r13, 63
xor r9, rax
rorx r10, r14, 63
xor r10, rbx
rorx r11, r15, 63
xor r11, r13
rorx r12, rax, 63
xor r12, r14
mov rax, qword ptr [rdi + -96]
xor rax, r8
mov rbx, qword ptr [rdi + -48]
xor rbx, r9
rorx rbx, rbx, 20
mov r13, qword ptr [rdi + 0]
xor r13, r10
rorx r13, r13, 21
mov r14, qword ptr [rdi + 48]
xor r14, r11
rorx r14, r14, 43
mov r15, qword ptr [rdi + 96]
xor r15, r12
rorx r15, r15, 50
andn rbp, rbx, r13
xor rbp, rax
xor rbp, qword ptr [rdx]
mov qword ptr [rsi + -96], rbp
andn rbp, r13, r14
xor rbp, rbx
mov qword ptr [rsi + -88], rbp
andn rbp, r14, r15
xor rbp, r13
mov qword ptr [rsi + -80], rbp
andn rbp, r15, rax
xor rbp, r14
mov qword ptr [rsi + -72], rbp
andn rbp, rax, rbx
xor rbp, r15
mov qword ptr [rsi + -64], rbp
mov rax, qword ptr [rdi + -72]
xor rax, r11
rorx rax, rax, 36
mov rbx, qword ptr [rdi + -24]
xor rbx, r12
rorx rbx, rbx, 44
mov r13, qword ptr [rdi + -16]
xor r13, r8
rorx r13, r13, 61
mov r14, qword ptr [rdi + 32]
xor r14, r9
rorx r14, r14, 19
mov r15, qword ptr [rdi + 80]
xor r15, r10
rorx r15, r15, 3
andn rbp, rbx, r13
xor rbp, rax
mov qword ptr [rsi + -56], rbp
andn rbp, r13, r14
xor rbp, rbx
mov qword ptr [rsi + -48], rbp
andn rbp, r14, r15
xor rbp, r13
mov qword ptr [rsi + -40], rbp
andn rbp, r15, rax
xor rbp, r14
mov qword ptr [rsi + -32], rbp
andn rbp, rax, rbx
xor rbp, r15
mov qword ptr [rsi + -24], rbp
mov rax, qword ptr [rdi + -88]
xor rax, r9
rorx rax, rax, 63
mov rbx, qword ptr [rdi + -40]
xor rbx, r10
rorx rbx, rbx, 58
mov r13, qword ptr [rdi + 8]
xor r13, r11
rorx r13, r13, 39
mov r14, qword ptr [rdi + 56]
xor r14, r12
rorx r14, r14, 56
mov r15, qword ptr [rdi + 64]
xor r15, r8
rorx r15, r15, 46
andn rbp, rbx, r13
xor rbp, rax
mov qword ptr [rsi + -16], rbp
andn rbp, r13, r14
xor rbp, rbx
mov qword ptr [rsi + -8], rbp
andn rbp, r14, r15
xor rbp, r13
mov qword ptr [rsi + 0], rbp
andn rbp, r15, rax
xor rbp, r14
mov qword ptr [rsi + 8], rbp
andn rbp, rax, rbx
xor rbp, r15
mov qword ptr [rsi + 16], rbp
mov rax, qword ptr [rdi + -64]
xor rax, r12
rorx rax, rax, 37
mov rbx, qword ptr [rdi + -56]
xor rbx, r8
rorx rbx, rbx, 28
mov r13, qword ptr [rdi + -8]
xor r13, r9
rorx r13, r13, 54
mov r14, qword ptr [rdi + 40]
xor r14, r10
rorx r14, r14, 49
mov r15, qword ptr [rdi + 88]
xor r15, r11
rorx r15, r15, 8
andn rbp, rbx, r13
xor rbp, rax
mov qword ptr [rsi + 24], rbp
andn rbp, r13, r14
xor rbp, rbx
mov qword ptr [rsi + 32], rbp
andn rbp, r14, r15
xor rbp, r13
mov qword ptr [rsi + 40], rbp
andn rbp, r15, rax
xor rbp, r14
mov qword ptr [rsi + 48], rbp
andn rbp, rax, rbx
xor rbp, r15
mov qword ptr [rsi + 56], rbp
xor r10, qword ptr [rdi + -80]
rorx r10, r10, 2
xor r11, qword ptr [rdi + -32]
rorx r11, r11, 9
xor r12, qword ptr [rdi + 16]
rorx r12, r12, 25
xor r8, qword ptr [rdi + 24]
rorx r8, r8, 23
xor r9, qword ptr [rdi + 72]
rorx r9, r9, 62
mov rax, qword ptr [rsi + -96]
mov rbx, qword ptr [rsi + -88]
mov r13, qword ptr [rsi + -80]
mov r14, qword ptr [rsi + -72]
mov r15, qword ptr [rsi + -64]
xor rax, qword ptr [rsi + -56]
xor rbx, qword ptr [rsi + -48]
xor r13, qword ptr [rsi + -40]
xor r14, qword ptr [rsi + -32]
xor r15, qword ptr [rsi + -24]
xor rax, qword ptr [rsi + -16]
xor rbx, qword ptr [rsi + -8]
xor r13, qword ptr [rsi + 0]
xor r14, qword ptr [rsi + 8]
xor r15, qword ptr [rsi + 16]
xor rax, qword ptr [rsi + 24]
xor rbx, qword ptr [rsi + 32]
xor r13, qword ptr [rsi + 40]
xor r14, qword ptr [rsi + 48]
xor r15, qword ptr [rsi + 56]
andn rbp, r11, r12
xor rbp, r10
mov qword ptr [rsi + 64], rbp
xor rax, rbp
andn rbp, r12, r8
xor rbp, r11
mov qword ptr [rsi + 72], rbp
xor rbx, rbp
andn rbp, r8, r9
xor rbp, r12
mov qword ptr [rsi + 80], rbp
xor r13, rbp
andn rbp, r9, r10
xor rbp, r8
mov qword ptr [rsi + 88], rbp
xor r14, rbp
andn rbp, r10, r11
xor rbp, r9
mov qword ptr [rsi + 96], rbp
xor r15, rbp
cmp rdx, rcx
jne 2b
rorx r8, rbx, 63
xor r8, r15
rorx r9, r13, 63
xor r9, rax
rorx r10, r14, 63
xor r10, rbx
rorx r11, r15, 63
xor r11, r13
rorx r12, rax, 63
xor r12, r14
mov rax, qword ptr [rsi + -96]
xor rax, r8
mov rbx, qword ptr [rsi + -48]
xor rbx, r9
rorx rbx, rbx, 20
mov r13, qword ptr [rsi + 0]
xor r13, r10
rorx r13, r13, 21
mov r14, qword ptr [rsi + 48]
xor r14, r11
rorx r14, r14, 43
mov r15, qword ptr [rsi + 96]
xor r15, r12
rorx r15, r15, 50
andn rbp, rbx, r13
xor rbp, rax
xor rbp, qword ptr [rdx + 8]
mov qword ptr [rdi + -96], rbp
andn rbp, r13, r14
xor rbp, rbx
mov qword ptr [rdi + -88], rbp
andn rbp, r14, r15
xor rbp, r13
mov qword ptr [rdi + -80], rbp
andn rbp, r15, rax
xor rbp, r14
mov qword ptr [rdi + -72], rbp
andn rbp, rax, rbx
xor rbp, r15
mov qword ptr [rdi + -64], rbp
pop rax
test rax, rax
jnz 4f
mov rax, qword ptr [rsi + -72]
xor rax, r11
rorx rax, rax, 36
mov rbx, qword ptr [rsi + -24]
xor rbx, r12
rorx rbx, rbx, 44
mov r13, qword ptr [rsi + -16]
xor r13, r8
rorx r13, r13, 61
mov r14, qword ptr [rsi + 32]
xor r14, r9
rorx r14, r14, 19
mov r15, qword ptr [rsi + 80]
xor r15, r10
rorx r15, r15, 3
andn rbp, rbx, r13
xor rbp, rax
mov qword ptr [rdi + -56], rbp
andn rbp, r13, r14
xor rbp, rbx
mov qword ptr [rdi + -48], rbp
andn rbp, r14, r15
xor rbp, r13
mov qword ptr [rdi + -40], rbp
andn rbp, r15, rax
xor rbp, r14
mov qword ptr [rdi + -32], rbp
andn rbp, rax, rbx
xor rbp, r15
mov qword ptr [rdi + -24], rbp
mov rax, qword ptr [rsi + -88]
xor rax, r9
rorx rax, rax, 63
mov rbx, qword ptr [rsi + -40]
xor rbx, r10
rorx rbx, rbx, 58
mov r13, qword ptr [rsi + 8]
xor r13, r11
rorx r13, r13, 39
mov r14, qword ptr [rsi + 56]
xor r14, r12
rorx r14, r14, 56
mov r15, qword ptr [rsi + 64]
xor r15, r8
rorx r15, r15, 46
andn rbp, rbx, r13
xor rbp, rax
mov qword ptr [rdi + -16], rbp
andn rbp, r13, r14
xor rbp, rbx
mov qword ptr [rdi + -8], rbp
andn rbp, r14, r15
xor rbp, r13
mov qword ptr [rdi + 0], rbp
andn rbp, r15, rax
xor rbp, r14
mov qword ptr [rdi + 8], rbp
andn rbp, rax, rbx
xor rbp, r15
mov qword ptr [rdi + 16], rbp
mov rax, qword ptr [rsi + -64]
xor rax, r12
rorx rax, rax, 37
mov rbx, qword ptr [rsi + -56]
xor rbx, r8
rorx rbx, rbx, 28
mov r13, qword ptr [rsi + -8]
xor r13, r9
rorx r13, r13, 54
mov r14, qword ptr [rsi + 40]
xor r14, r10
rorx r14, r14, 49
mov r15, qword ptr [rsi + 88]
xor r15, r11
rorx r15, r15, 8
andn rbp, rbx, r13
xor rbp, rax
mov qword ptr [rdi + 24], rbp
andn rbp, r13, r14
xor rbp, rbx
mov qword ptr [rdi + 32], rbp
andn rbp, r14, r15
xor rbp, r13
mov qword ptr [rdi + 40], rbp
andn rbp, r15, rax
xor rbp, r14
mov qword ptr [rdi + 48], rbp
andn rbp, rax, rbx
xor rbp, r15
mov qword ptr [rdi + 56], rbp
mov rax, qword ptr [rsi + -80]
xor rax, r10
rorx rax, rax, 2
mov rbx, qword ptr [rsi + -32]
xor rbx, r11
rorx rbx, rbx, 9
mov r13, qword ptr [rsi + 16]
xor r13, r12
rorx r13, r13, 25
mov r14, qword ptr [rsi + 24]
xor r14, r8
rorx r14, r14, 23
mov r15, qword ptr [rsi + 72]
xor r15, r9
rorx r15, r15, 62
andn rbp, rbx, r13
xor rbp, rax
mov qword ptr [rdi + 64], rbp
andn rbp, r13, r14
xor rbp, rbx
mov qword ptr [rdi + 72], rbp
andn rbp, r14, r15
xor rbp, r13
mov qword ptr [rdi + 80], rbp
andn rbp, r15, rax
xor rbp, r14
mov qword ptr [rdi + 88], rbp
andn rbp, rax, rbx
xor rbp, r15
mov qword ptr [rdi + 96], rbp
4:
pop rbp
pop rbx
