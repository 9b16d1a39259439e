// Written by `cargo xtask assembly write`. Edit crates/sha3pipe-asmgen instead.
test qword ptr [rsi + 112], 2
jz 5f
// The parities of planes [0, 1, 2, 3, 4].
mov r14, qword ptr [rdi + -72]
xor r14, qword ptr [rdi + -32]
mov {any}, qword ptr [rdi + -88]
xor {any}, qword ptr [rdi + -48]
xor {any}, qword ptr [rdi + 32]
mov r15, qword ptr [rdi + -64]
xor r15, qword ptr [rdi + -24]
mov rax, qword ptr [rdi + -96]
xor rax, qword ptr [rdi + -56]
xor rax, qword ptr [rdi + 64]
mov r13, qword ptr [rdi + -80]
xor r13, qword ptr [rdi + -40]
// θ's D.
rorx r10, r14, 63
xor r10, {any}
rorx r12, rax, 63
xor r12, r14
rorx r9, r13, 63
xor r9, rax
rorx r11, r15, 63
xor r11, r13
rorx r8, {any}, 63
xor r8, r15
// θ, ρ and π for plane 3.
rorx r13, r9, 54
mov {any}, qword ptr [rdi + -56]
xor {any}, r8
rol {any}, 36
mov rax, qword ptr [rdi + -64]
xor rax, r12
rol rax, 27
rorx r14, r10, 49
rorx r15, r11, 8
// χ of plane 3.
andn rcx, {any}, r13
xor rcx, rax
mov qword ptr [rsi + 24], rcx
andn rcx, r14, r15
xor rcx, r13
mov qword ptr [rsi + 40], rcx
andn rcx, rax, {any}
xor rcx, r15
mov qword ptr [rsi + 56], rcx
andn rcx, r15, rax
xor rcx, r14
mov qword ptr [rsi + 48], rcx
andn rcx, r13, r14
xor rcx, {any}
mov qword ptr [rsi + 32], rcx
// θ, ρ and π for plane 0.
mov rax, qword ptr [rdi + -96]
xor rax, r8
rorx r13, r10, 21
rorx r15, r12, 50
rorx r14, r11, 43
mov {any}, qword ptr [rdi + -48]
xor {any}, r9
rol {any}, 44
// χ of plane 0.
andn rcx, r14, r15
xor rcx, r13
mov qword ptr [rsi + -80], rcx
andn rcx, {any}, r13
xor rcx, rax
xor rcx, qword ptr [rdx]
mov qword ptr [rsi + -96], rcx
andn rcx, rax, {any}
xor rcx, r15
mov qword ptr [rsi + -64], rcx
andn rcx, r15, rax
xor rcx, r14
mov qword ptr [rsi + -72], rcx
andn rcx, r13, r14
xor rcx, {any}
mov qword ptr [rsi + -88], rcx
// θ, ρ and π for plane 1.
mov r14, qword ptr [rdi + 32]
xor r14, r9
rol r14, 45
rorx r15, r10, 3
mov {any}, qword ptr [rdi + -24]
xor {any}, r12
rol {any}, 20
rorx r13, r8, 61
mov rax, qword ptr [rdi + -72]
xor rax, r11
rol rax, 28
// χ of plane 1.
andn rcx, r13, r14
xor rcx, {any}
mov qword ptr [rsi + -48], rcx
andn rcx, r15, rax
xor rcx, r14
mov qword ptr [rsi + -32], rcx
andn rcx, r14, r15
xor rcx, r13
mov qword ptr [rsi + -40], rcx
andn rcx, {any}, r13
xor rcx, rax
mov qword ptr [rsi + -56], rcx
andn rcx, rax, {any}
xor rcx, r15
mov qword ptr [rsi + -24], rcx
// θ, ρ and π for plane 2.
rorx r13, r11, 39
rorx r14, r12, 56
mov {any}, qword ptr [rdi + -40]
xor {any}, r10
rol {any}, 6
mov rax, qword ptr [rdi + -88]
xor rax, r9
rol rax, 1
mov r15, qword ptr [rdi + 64]
xor r15, r8
rol r15, 18
// χ of plane 2.
andn rcx, rax, {any}
xor rcx, r15
mov qword ptr [rsi + 16], rcx
andn rcx, {any}, r13
xor rcx, rax
mov qword ptr [rsi + -16], rcx
andn rcx, r13, r14
xor rcx, {any}
mov qword ptr [rsi + -8], rcx
andn rcx, r15, rax
xor rcx, r14
mov qword ptr [rsi + 8], rcx
andn rcx, r14, r15
xor rcx, r13
mov qword ptr [rsi + 0], rcx
// θ, ρ and π for plane 4, in the registers of D.
rol r12, 39
xor r10, qword ptr [rdi + -80]
rol r10, 62
rol r8, 41
xor r11, qword ptr [rdi + -32]
rol r11, 55
rol r9, 2
// The parities of planes [3, 0, 1, 2].
mov r14, qword ptr [rsi + 48]
xor r14, qword ptr [rsi + -72]
xor r14, qword ptr [rsi + -32]
xor r14, qword ptr [rsi + 8]
mov {any}, qword ptr [rsi + 32]
xor {any}, qword ptr [rsi + -88]
xor {any}, qword ptr [rsi + -48]
xor {any}, qword ptr [rsi + -8]
mov r15, qword ptr [rsi + 56]
xor r15, qword ptr [rsi + -64]
xor r15, qword ptr [rsi + -24]
xor r15, qword ptr [rsi + 16]
mov rax, qword ptr [rsi + 24]
xor rax, qword ptr [rsi + -96]
xor rax, qword ptr [rsi + -56]
xor rax, qword ptr [rsi + -16]
mov r13, qword ptr [rsi + 40]
xor r13, qword ptr [rsi + -80]
xor r13, qword ptr [rsi + -40]
xor r13, qword ptr [rsi + 0]
// χ of plane 4, which completes the parities.
andn rcx, r10, r11
xor rcx, r9
mov qword ptr [rsi + 96], rcx
xor r15, rcx
andn rcx, r11, r12
xor rcx, r10
mov qword ptr [rsi + 64], rcx
xor rax, rcx
andn rcx, r12, r8
xor rcx, r11
mov qword ptr [rsi + 72], rcx
xor {any}, rcx
andn rcx, r9, r10
xor rcx, r8
mov qword ptr [rsi + 88], rcx
xor r14, rcx
andn rcx, r8, r9
xor rcx, r12
mov qword ptr [rsi + 80], rcx
xor r13, rcx
jmp 6f
5:
// The parities of planes [0, 1, 2, 3, 4].
mov r14, qword ptr [rdi + -72]
xor r14, qword ptr [rdi + -32]
xor r14, qword ptr [rdi + 8]
xor r14, qword ptr [rdi + 48]
xor r14, qword ptr [rdi + 88]
mov {any}, qword ptr [rdi + -88]
xor {any}, qword ptr [rdi + -48]
xor {any}, qword ptr [rdi + -8]
xor {any}, qword ptr [rdi + 32]
xor {any}, qword ptr [rdi + 72]
mov r15, qword ptr [rdi + -64]
xor r15, qword ptr [rdi + -24]
xor r15, qword ptr [rdi + 16]
xor r15, qword ptr [rdi + 56]
xor r15, qword ptr [rdi + 96]
mov rax, qword ptr [rdi + -96]
xor rax, qword ptr [rdi + -56]
xor rax, qword ptr [rdi + -16]
xor rax, qword ptr [rdi + 24]
xor rax, qword ptr [rdi + 64]
mov r13, qword ptr [rdi + -80]
xor r13, qword ptr [rdi + -40]
xor r13, qword ptr [rdi + 0]
xor r13, qword ptr [rdi + 40]
xor r13, qword ptr [rdi + 80]
jmp 3f
.p2align 6
2:
// In the order of the list: sequence back
rorx r8, {any}, 63
rorx r9, r13, 63
rorx r10, r14, 63
xor r10, {any}
mov {any}, qword ptr [rsi + -56]
rorx r12, rax, 63
xor r12, r14
mov r14, qword ptr [rsi + 40]
xor r9, rax
rorx r11, r15, 63
xor r11, r13
mov r13, qword ptr [rsi + -8]
xor r13, r9
xor r8, r15
xor {any}, r8
rol {any}, 36
rol r13, 10
mov rax, qword ptr [rsi + -64]
andn rcx, {any}, r13
xor rax, r12
rol rax, 27
mov r15, qword ptr [rsi + 88]
xor r15, r11
xor r14, r10
rol r14, 15
rol r15, 56
xor rcx, rax
mov qword ptr [rdi + 24], rcx
andn rcx, r14, r15
xor rcx, r13
mov qword ptr [rdi + 40], rcx
andn rcx, rax, {any}
xor rcx, r15
mov qword ptr [rdi + 56], rcx
andn rcx, r15, rax
mov rax, qword ptr [rsi + -96]
xor rax, r8
xor rcx, r14
mov qword ptr [rdi + 48], rcx
andn rcx, r13, r14
mov r13, qword ptr [rsi + 0]
xor r13, r10
xor rcx, {any}
rol r13, 43
mov r15, qword ptr [rsi + 96]
xor r15, r12
rol r15, 14
mov {any}, qword ptr [rsi + -48]
xor {any}, r9
mov r14, qword ptr [rsi + 48]
xor r14, r11
rol r14, 21
mov qword ptr [rdi + 32], rcx
andn rcx, r14, r15
xor rcx, r13
rol {any}, 44
mov qword ptr [rdi + -80], rcx
andn rcx, {any}, r13
xor rcx, rax
xor rcx, qword ptr [rdx + 8]
mov qword ptr [rdi + -96], rcx
andn rcx, rax, {any}
xor rcx, r15
mov qword ptr [rdi + -64], rcx
andn rcx, r15, rax
mov r15, qword ptr [rsi + 80]
xor r15, r10
rol r15, 61
xor rcx, r14
mov qword ptr [rdi + -72], rcx
andn rcx, r13, r14
xor rcx, {any}
mov r14, qword ptr [rsi + 32]
mov {any}, qword ptr [rsi + -24]
xor r14, r9
rol r14, 45
xor {any}, r12
rol {any}, 20
mov r13, qword ptr [rsi + -16]
xor r13, r8
rol r13, 3
mov qword ptr [rdi + -88], rcx
mov rax, qword ptr [rsi + -72]
andn rcx, r13, r14
xor rax, r11
rol rax, 28
xor rcx, {any}
mov qword ptr [rdi + -48], rcx
andn rcx, r15, rax
xor rcx, r14
mov qword ptr [rdi + -32], rcx
andn rcx, r14, r15
xor rcx, r13
mov qword ptr [rdi + -40], rcx
andn rcx, {any}, r13
xor rcx, rax
mov qword ptr [rdi + -56], rcx
andn rcx, rax, {any}
mov {any}, qword ptr [rsi + -40]
mov rax, qword ptr [rsi + -88]
xor rcx, r15
mov r15, qword ptr [rsi + 64]
mov r13, qword ptr [rsi + 8]
xor r13, r11
xor r11, qword ptr [rsi + -32]
mov r14, qword ptr [rsi + 56]
xor rax, r9
rol rax, 1
xor {any}, r10
rol {any}, 6
xor r15, r8
rol r15, 18
mov qword ptr [rdi + -24], rcx
andn rcx, rax, {any}
xor rcx, r15
mov qword ptr [rdi + 16], rcx
xor r14, r12
rol r13, 25
andn rcx, {any}, r13
rol r14, 8
xor rcx, rax
mov qword ptr [rdi + -16], rcx
andn rcx, r13, r14
xor rcx, {any}
mov qword ptr [rdi + -8], rcx
andn rcx, r15, rax
xor rcx, r14
xor r10, qword ptr [rsi + -80]
mov qword ptr [rdi + 8], rcx
rol r10, 62
xor r9, qword ptr [rsi + 72]
andn rcx, r14, r15
xor rcx, r13
rol r9, 2
mov r15, qword ptr [rdi + 56]
xor r8, qword ptr [rsi + 24]
rol r8, 41
rol r11, 55
xor r12, qword ptr [rsi + 16]
mov rax, qword ptr [rdi + 24]
mov r14, qword ptr [rdi + 48]
xor rax, qword ptr [rdi + -96]
xor r14, qword ptr [rdi + -72]
xor r14, qword ptr [rdi + -32]
mov r13, qword ptr [rdi + 40]
xor r14, qword ptr [rdi + 8]
mov {any}, qword ptr [rdi + 32]
mov qword ptr [rdi + 0], rcx
xor {any}, qword ptr [rdi + -88]
xor {any}, qword ptr [rdi + -48]
xor {any}, qword ptr [rdi + -8]
xor r15, qword ptr [rdi + -64]
xor r15, qword ptr [rdi + -24]
xor r15, qword ptr [rdi + 16]
xor rax, qword ptr [rdi + -56]
xor rax, qword ptr [rdi + -16]
xor r13, qword ptr [rdi + -80]
xor r13, qword ptr [rdi + -40]
xor r13, qword ptr [rdi + 0]
rol r12, 39
andn rcx, r10, r11
xor rcx, r9
mov qword ptr [rdi + 96], rcx
xor r15, rcx
andn rcx, r11, r12
xor rcx, r10
xor rax, rcx
mov qword ptr [rdi + 64], rcx
andn rcx, r12, r8
xor rcx, r11
xor {any}, rcx
mov qword ptr [rdi + 72], rcx
andn rcx, r9, r10
xor rcx, r8
mov qword ptr [rdi + 88], rcx
xor r14, rcx
andn rcx, r8, r9
xor rcx, r12
xor r13, rcx
mov qword ptr [rdi + 80], rcx
// The end of that list.
add rdx, 16
3:
// In the order of the list: sequence out
rorx r10, r14, 63
rorx r9, r13, 63
xor r9, rax
xor r10, {any}
rorx r12, rax, 63
rorx r11, r15, 63
xor r12, r14
rorx r8, {any}, 63
xor r8, r15
xor r11, r13
mov {any}, qword ptr [rdi + -56]
xor {any}, r8
mov r13, qword ptr [rdi + -8]
xor r13, r9
rol r13, 10
mov rax, qword ptr [rdi + -64]
xor rax, r12
rol rax, 27
mov r14, qword ptr [rdi + 40]
xor r14, r10
rol r14, 15
rol {any}, 36
andn rcx, {any}, r13
xor rcx, rax
mov qword ptr [rsi + 24], rcx
mov r15, qword ptr [rdi + 88]
xor r15, r11
rol r15, 56
andn rcx, r14, r15
xor rcx, r13
mov qword ptr [rsi + 40], rcx
andn rcx, rax, {any}
xor rcx, r15
mov qword ptr [rsi + 56], rcx
andn rcx, r15, rax
xor rcx, r14
mov qword ptr [rsi + 48], rcx
mov rax, qword ptr [rdi + -96]
andn rcx, r13, r14
mov r13, qword ptr [rdi + 0]
xor r13, r10
rol r13, 43
mov r14, qword ptr [rdi + 48]
xor r14, r11
rol r14, 21
mov r15, qword ptr [rdi + 96]
xor rcx, {any}
mov qword ptr [rsi + 32], rcx
xor r15, r12
xor rax, r8
rol r15, 14
andn rcx, r14, r15
mov {any}, qword ptr [rdi + -48]
xor {any}, r9
rol {any}, 44
xor rcx, r13
mov qword ptr [rsi + -80], rcx
andn rcx, {any}, r13
xor rcx, rax
xor rcx, qword ptr [rdx]
mov qword ptr [rsi + -96], rcx
andn rcx, rax, {any}
xor rcx, r15
mov qword ptr [rsi + -64], rcx
andn rcx, r15, rax
xor rcx, r14
mov r15, qword ptr [rdi + 80]
mov qword ptr [rsi + -72], rcx
andn rcx, r13, r14
xor rcx, {any}
mov qword ptr [rsi + -88], rcx
xor r15, r10
rol r15, 61
mov r14, qword ptr [rdi + 32]
xor r14, r9
rol r14, 45
mov {any}, qword ptr [rdi + -24]
xor {any}, r12
rol {any}, 20
mov r13, qword ptr [rdi + -16]
xor r13, r8
rol r13, 3
mov rax, qword ptr [rdi + -72]
xor rax, r11
rol rax, 28
andn rcx, r13, r14
xor rcx, {any}
mov qword ptr [rsi + -48], rcx
andn rcx, r15, rax
xor rcx, r14
mov qword ptr [rsi + -32], rcx
andn rcx, r14, r15
xor rcx, r13
mov qword ptr [rsi + -40], rcx
andn rcx, {any}, r13
xor rcx, rax
mov qword ptr [rsi + -56], rcx
andn rcx, rax, {any}
xor rcx, r15
mov qword ptr [rsi + -24], rcx
mov r13, qword ptr [rdi + 8]
mov r14, qword ptr [rdi + 56]
xor r14, r12
rol r14, 8
xor r13, r11
rol r13, 25
mov {any}, qword ptr [rdi + -40]
xor {any}, r10
rol {any}, 6
mov rax, qword ptr [rdi + -88]
xor rax, r9
rol rax, 1
andn rcx, rax, {any}
mov r15, qword ptr [rdi + 64]
xor r15, r8
rol r15, 18
xor rcx, r15
mov qword ptr [rsi + 16], rcx
andn rcx, {any}, r13
xor rcx, rax
mov qword ptr [rsi + -16], rcx
andn rcx, r13, r14
xor rcx, {any}
mov qword ptr [rsi + -8], rcx
andn rcx, r15, rax
xor rcx, r14
mov qword ptr [rsi + 8], rcx
andn rcx, r14, r15
xor rcx, r13
xor r11, qword ptr [rdi + -32]
xor r10, qword ptr [rdi + -80]
rol r10, 62
xor r12, qword ptr [rdi + 16]
rol r12, 39
xor r9, qword ptr [rdi + 72]
rol r9, 2
mov r15, qword ptr [rsi + 56]
rol r11, 55
xor r8, qword ptr [rdi + 24]
rol r8, 41
mov qword ptr [rsi + 0], rcx
mov r14, qword ptr [rsi + 48]
xor r14, qword ptr [rsi + -72]
xor r14, qword ptr [rsi + -32]
xor r14, qword ptr [rsi + 8]
mov {any}, qword ptr [rsi + 32]
xor {any}, qword ptr [rsi + -88]
xor {any}, qword ptr [rsi + -48]
mov rax, qword ptr [rsi + 24]
xor {any}, qword ptr [rsi + -8]
xor r15, qword ptr [rsi + -64]
xor r15, qword ptr [rsi + -24]
xor r15, qword ptr [rsi + 16]
xor rax, qword ptr [rsi + -96]
xor rax, qword ptr [rsi + -56]
xor rax, qword ptr [rsi + -16]
mov r13, qword ptr [rsi + 40]
xor r13, qword ptr [rsi + -80]
xor r13, qword ptr [rsi + -40]
xor r13, qword ptr [rsi + 0]
andn rcx, r10, r11
xor rcx, r9
xor r15, rcx
mov qword ptr [rsi + 96], rcx
andn rcx, r11, r12
xor rcx, r10
xor rax, rcx
mov qword ptr [rsi + 64], rcx
andn rcx, r12, r8
xor rcx, r11
mov qword ptr [rsi + 72], rcx
xor {any}, rcx
andn rcx, r9, r10
xor rcx, r8
mov qword ptr [rsi + 88], rcx
xor r14, rcx
andn rcx, r8, r9
xor rcx, r12
xor r13, rcx
mov qword ptr [rsi + 80], rcx
// The end of that list.
6:
cmp rdx, qword ptr [rsi + 104]
jne 2b
// The last round needs no parities.
// θ's D.
rorx r10, r14, 63
xor r10, {any}
rorx r12, rax, 63
xor r12, r14
rorx r9, r13, 63
xor r9, rax
rorx r11, r15, 63
xor r11, r13
rorx r8, {any}, 63
xor r8, r15
// θ, ρ and π for plane 0.
mov rax, qword ptr [rsi + -96]
xor rax, r8
mov r13, qword ptr [rsi + 0]
xor r13, r10
rol r13, 43
mov r15, qword ptr [rsi + 96]
xor r15, r12
rol r15, 14
mov r14, qword ptr [rsi + 48]
xor r14, r11
rol r14, 21
mov {any}, qword ptr [rsi + -48]
xor {any}, r9
rol {any}, 44
// χ of plane 0.
andn rcx, r14, r15
xor rcx, r13
mov qword ptr [rdi + -80], rcx
andn rcx, {any}, r13
xor rcx, rax
xor rcx, qword ptr [rdx + 8]
mov qword ptr [rdi + -96], rcx
andn rcx, rax, {any}
xor rcx, r15
mov qword ptr [rdi + -64], rcx
andn rcx, r15, rax
xor rcx, r14
mov qword ptr [rdi + -72], rcx
andn rcx, r13, r14
xor rcx, {any}
mov qword ptr [rdi + -88], rcx
test qword ptr [rsi + 112], 1
jnz 4f
// θ, ρ and π for plane 1.
mov r14, qword ptr [rsi + 32]
xor r14, r9
rol r14, 45
mov r15, qword ptr [rsi + 80]
xor r15, r10
rol r15, 61
mov {any}, qword ptr [rsi + -24]
xor {any}, r12
rol {any}, 20
mov r13, qword ptr [rsi + -16]
xor r13, r8
rol r13, 3
mov rax, qword ptr [rsi + -72]
xor rax, r11
rol rax, 28
// χ of plane 1.
andn rcx, r13, r14
xor rcx, {any}
mov qword ptr [rdi + -48], rcx
andn rcx, r15, rax
xor rcx, r14
mov qword ptr [rdi + -32], rcx
andn rcx, r14, r15
xor rcx, r13
mov qword ptr [rdi + -40], rcx
andn rcx, {any}, r13
xor rcx, rax
mov qword ptr [rdi + -56], rcx
andn rcx, rax, {any}
xor rcx, r15
mov qword ptr [rdi + -24], rcx
// θ, ρ and π for plane 2.
mov r13, qword ptr [rsi + 8]
xor r13, r11
rol r13, 25
mov r14, qword ptr [rsi + 56]
xor r14, r12
rol r14, 8
mov {any}, qword ptr [rsi + -40]
xor {any}, r10
rol {any}, 6
mov rax, qword ptr [rsi + -88]
xor rax, r9
rol rax, 1
mov r15, qword ptr [rsi + 64]
xor r15, r8
rol r15, 18
// χ of plane 2.
andn rcx, rax, {any}
xor rcx, r15
mov qword ptr [rdi + 16], rcx
andn rcx, {any}, r13
xor rcx, rax
mov qword ptr [rdi + -16], rcx
andn rcx, r13, r14
xor rcx, {any}
mov qword ptr [rdi + -8], rcx
andn rcx, r15, rax
xor rcx, r14
mov qword ptr [rdi + 8], rcx
andn rcx, r14, r15
xor rcx, r13
mov qword ptr [rdi + 0], rcx
// θ, ρ and π for plane 3.
mov r13, qword ptr [rsi + -8]
xor r13, r9
rol r13, 10
mov {any}, qword ptr [rsi + -56]
xor {any}, r8
rol {any}, 36
mov rax, qword ptr [rsi + -64]
xor rax, r12
rol rax, 27
mov r14, qword ptr [rsi + 40]
xor r14, r10
rol r14, 15
mov r15, qword ptr [rsi + 88]
xor r15, r11
rol r15, 56
// χ of plane 3.
andn rcx, {any}, r13
xor rcx, rax
mov qword ptr [rdi + 24], rcx
andn rcx, r14, r15
xor rcx, r13
mov qword ptr [rdi + 40], rcx
andn rcx, rax, {any}
xor rcx, r15
mov qword ptr [rdi + 56], rcx
andn rcx, r15, rax
xor rcx, r14
mov qword ptr [rdi + 48], rcx
andn rcx, r13, r14
xor rcx, {any}
mov qword ptr [rdi + 32], rcx
// θ, ρ and π for plane 4.
mov r13, qword ptr [rsi + 16]
xor r13, r12
rol r13, 39
mov rax, qword ptr [rsi + -80]
xor rax, r10
rol rax, 62
mov r14, qword ptr [rsi + 24]
xor r14, r8
rol r14, 41
mov {any}, qword ptr [rsi + -32]
xor {any}, r11
rol {any}, 55
mov r15, qword ptr [rsi + 72]
xor r15, r9
rol r15, 2
// χ of plane 4.
andn rcx, rax, {any}
xor rcx, r15
mov qword ptr [rdi + 96], rcx
andn rcx, {any}, r13
xor rcx, rax
mov qword ptr [rdi + 64], rcx
andn rcx, r13, r14
xor rcx, {any}
mov qword ptr [rdi + 72], rcx
andn rcx, r15, rax
xor rcx, r14
mov qword ptr [rdi + 88], rcx
andn rcx, r14, r15
xor rcx, r13
mov qword ptr [rdi + 80], rcx
4:
