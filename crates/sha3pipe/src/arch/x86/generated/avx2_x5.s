// Written by `cargo xtask assembly write`. Edit crates/sha3pipe-asmgen instead.
test qword ptr [rsi + 112], 2
jz 5f
// The parities for the first round.
// The parities of planes [0, 1, 2, 3, 4].
vmovdqa ymm10, ymmword ptr [rdi + 0]
mov r14, qword ptr [rdi + 224]
vpxor ymm10, ymm10, ymmword ptr [rdi + 320]
xor r14, qword ptr [rdi + 544]
vpxor ymm10, ymm10, ymmword ptr [rdi + 1280]
mov r15, qword ptr [rdi + 288]
vmovdqa ymm11, ymmword ptr [rdi + 64]
xor r15, qword ptr [rdi + 608]
vpxor ymm11, ymm11, ymmword ptr [rdi + 384]
vpxor ymm11, ymm11, ymmword ptr [rdi + 1024]
mov rax, qword ptr [rdi + 32]
vmovdqa ymm12, ymmword ptr [rdi + 128]
xor rax, qword ptr [rdi + 352]
vpxor ymm12, ymm12, ymmword ptr [rdi + 448]
xor rax, qword ptr [rdi + 1312]
vmovdqa ymm13, ymmword ptr [rdi + 192]
mov r13, qword ptr [rdi + 160]
vpxor ymm13, ymm13, ymmword ptr [rdi + 512]
xor r13, qword ptr [rdi + 480]
vmovdqa ymm14, ymmword ptr [rdi + 256]
vpxor ymm14, ymm14, ymmword ptr [rdi + 576]
mov {any}, qword ptr [rdi + 96]
// θ's D.
xor {any}, qword ptr [rdi + 416]
vpsrlq ymm15, ymm10, 63
xor {any}, qword ptr [rdi + 1056]
vpaddq ymm4, ymm10, ymm10
// θ's D.
vpor ymm4, ymm4, ymm15
rorx r10, r14, 63
vpxor ymm4, ymm4, ymm13
vpsrlq ymm15, ymm13, 63
xor r10, {any}
vpaddq ymm2, ymm13, ymm13
rorx r11, r15, 63
vpor ymm2, ymm2, ymm15
xor r11, r13
vpxor ymm2, ymm2, ymm11
rorx r8, {any}, 63
vpsrlq ymm15, ymm14, 63
xor r8, r15
vpaddq ymm3, ymm14, ymm14
vpor ymm3, ymm3, ymm15
rorx r12, rax, 63
vpxor ymm3, ymm3, ymm12
xor r12, r14
vpsrlq ymm15, ymm11, 63
rorx r9, r13, 63
vpaddq ymm0, ymm11, ymm11
xor r9, rax
vpor ymm0, ymm0, ymm15
vpxor ymm0, ymm0, ymm14
// θ, ρ and π for plane 0.
vpsrlq ymm15, ymm12, 63
rorx r15, r12, 50
vpaddq ymm1, ymm12, ymm12
rorx r14, r11, 43
vpor ymm1, ymm1, ymm15
mov {any}, qword ptr [rdi + 416]
vpxor ymm1, ymm1, ymm10
xor {any}, r9
// θ, ρ and π for plane 1.
vpxor ymm8, ymm1, ymmword ptr [rdi + 1024]
rol {any}, 44
vpsrlq ymm15, ymm8, 19
rorx r13, r10, 21
vpsllq ymm8, ymm8, 45
mov rax, qword ptr [rdi + 32]
vpor ymm8, ymm8, ymm15
xor rax, r8
vpxor ymm6, ymm4, ymmword ptr [rdi + 576]
// χ of plane 0.
vpsrlq ymm15, ymm6, 44
vpsllq ymm6, ymm6, 20
andn rcx, r13, r14
vpor ymm6, ymm6, ymm15
xor rcx, {any}
vpsrlq ymm15, ymm2, 3
mov qword ptr [rsi + -88], rcx
vpsllq ymm9, ymm2, 61
andn rcx, {any}, r13
vpor ymm9, ymm9, ymm15
xor rcx, rax
vpsrlq ymm15, ymm0, 61
vpsllq ymm7, ymm0, 3
xor rcx, qword ptr [rdx]
vpor ymm7, ymm7, ymm15
mov qword ptr [rsi + -96], rcx
vpxor ymm5, ymm3, ymmword ptr [rdi + 192]
andn rcx, r15, rax
vpsrlq ymm15, ymm5, 36
xor rcx, r14
vpsllq ymm5, ymm5, 28
mov qword ptr [rsi + -72], rcx
vpor ymm5, ymm5, ymm15
// χ, and the next round's parities.
andn rcx, r14, r15
vpandn ymm11, ymm7, ymm8
xor rcx, r13
vpxor ymm11, ymm11, ymm6
mov qword ptr [rsi + -80], rcx
vmovdqa ymmword ptr [rsi + 384], ymm11
andn rcx, rax, {any}
vpandn ymm14, ymm5, ymm6
vpxor ymm14, ymm14, ymm9
xor rcx, r15
vmovdqa ymmword ptr [rsi + 480], ymm14
mov qword ptr [rsi + -64], rcx
vpandn ymm10, ymm6, ymm7
// θ, ρ and π for plane 3.
vpxor ymm10, ymm10, ymm5
rorx r15, r11, 8
vmovdqa ymmword ptr [rsi + 352], ymm10
mov {any}, qword ptr [rdi + 352]
vpandn ymm13, ymm9, ymm5
vpxor ymm13, ymm13, ymm8
xor {any}, r8
vmovdqa ymmword ptr [rsi + 448], ymm13
rol {any}, 36
vpandn ymm12, ymm8, ymm9
rorx r13, r9, 54
vpxor ymm12, ymm12, ymm7
rorx r14, r10, 49
vmovdqa ymmword ptr [rsi + 416], ymm12
mov rax, qword ptr [rdi + 288]
// θ, ρ and π for plane 4.
vpsrlq ymm15, ymm4, 25
xor rax, r12
vpsllq ymm7, ymm4, 39
rol rax, 27
vpor ymm7, ymm7, ymm15
// χ of plane 3.
vpxor ymm6, ymm3, ymmword ptr [rdi + 512]
andn rcx, r14, r15
vpsrlq ymm15, ymm6, 9
xor rcx, r13
vpsllq ymm6, ymm6, 55
vpor ymm6, ymm6, ymm15
mov qword ptr [rsi + 40], rcx
vpsrlq ymm15, ymm0, 23
andn rcx, r13, r14
vpsllq ymm8, ymm0, 41
xor rcx, {any}
vpor ymm8, ymm8, ymm15
mov qword ptr [rsi + 32], rcx
vpxor ymm5, ymm2, ymmword ptr [rdi + 128]
andn rcx, r15, rax
vpsrlq ymm15, ymm5, 2
vpsllq ymm5, ymm5, 62
xor rcx, r14
vpor ymm5, ymm5, ymm15
mov qword ptr [rsi + 48], rcx
vpsrlq ymm15, ymm1, 62
andn rcx, {any}, r13
vpsllq ymm9, ymm1, 2
xor rcx, rax
vpor ymm9, ymm9, ymm15
// χ, and the next round's parities.
mov qword ptr [rsi + 24], rcx
vpandn ymm15, ymm6, ymm7
andn rcx, rax, {any}
vpxor ymm15, ymm15, ymm5
xor rcx, r15
vmovdqa ymmword ptr [rsi + 832], ymm15
mov qword ptr [rsi + 56], rcx
vpxor ymm10, ymm10, ymm15
// θ, ρ and π for plane 2.
vpandn ymm15, ymm9, ymm5
vpxor ymm15, ymm15, ymm8
mov r15, qword ptr [rdi + 1312]
vmovdqa ymmword ptr [rsi + 928], ymm15
xor r15, r8
vpxor ymm13, ymm13, ymm15
rol r15, 18
vpandn ymm15, ymm8, ymm9
mov {any}, qword ptr [rdi + 480]
vpxor ymm15, ymm15, ymm7
xor {any}, r10
vmovdqa ymmword ptr [rsi + 896], ymm15
vpxor ymm12, ymm12, ymm15
rol {any}, 6
vpandn ymm15, ymm7, ymm8
mov rax, qword ptr [rdi + 96]
vpxor ymm15, ymm15, ymm6
xor rax, r9
vmovdqa ymmword ptr [rsi + 864], ymm15
rol rax, 1
vpxor ymm11, ymm11, ymm15
rorx r13, r11, 39
vpandn ymm15, ymm5, ymm6
vpxor ymm15, ymm15, ymm9
rorx r14, r12, 56
vmovdqa ymmword ptr [rsi + 960], ymm15
// χ of plane 2.
vpxor ymm14, ymm14, ymm15
andn rcx, r13, r14
// θ, ρ and π for plane 0.
xor rcx, {any}
vpsrlq ymm15, ymm4, 50
vpsllq ymm9, ymm4, 14
mov qword ptr [rsi + -8], rcx
vpor ymm9, ymm9, ymm15
andn rcx, {any}, r13
vpsrlq ymm15, ymm3, 43
xor rcx, rax
vpsllq ymm8, ymm3, 21
mov qword ptr [rsi + -16], rcx
vpor ymm8, ymm8, ymm15
andn rcx, r15, rax
vpsrlq ymm15, ymm2, 21
vpsllq ymm7, ymm2, 43
xor rcx, r14
vpor ymm7, ymm7, ymm15
mov qword ptr [rsi + 8], rcx
vpxor ymm5, ymm0, ymmword ptr [rdi + 0]
andn rcx, r14, r15
vpxor ymm6, ymm1, ymmword ptr [rdi + 384]
xor rcx, r13
vpsrlq ymm15, ymm6, 20
mov qword ptr [rsi + 0], rcx
vpsllq ymm6, ymm6, 44
vpor ymm6, ymm6, ymm15
andn rcx, rax, {any}
// χ, and the next round's parities.
xor rcx, r15
vpandn ymm15, ymm9, ymm5
mov qword ptr [rsi + 16], rcx
vpxor ymm15, ymm15, ymm8
// θ, ρ and π for plane 1.
vmovdqa ymmword ptr [rsi + 288], ymm15
mov {any}, qword ptr [rdi + 608]
vpxor ymm13, ymm13, ymm15
vpandn ymm15, ymm7, ymm8
xor {any}, r12
vpxor ymm15, ymm15, ymm6
rol {any}, 20
vmovdqa ymmword ptr [rsi + 224], ymm15
rorx r13, r8, 61
vpxor ymm11, ymm11, ymm15
mov r14, qword ptr [rdi + 1056]
vpandn ymm15, ymm5, ymm6
xor r14, r9
vpxor ymm15, ymm15, ymm9
vmovdqa ymmword ptr [rsi + 320], ymm15
rol r14, 45
vpxor ymm14, ymm14, ymm15
rorx r15, r10, 3
vpandn ymm15, ymm8, ymm9
mov rax, qword ptr [rdi + 224]
vpxor ymm15, ymm15, ymm7
xor rax, r11
vmovdqa ymmword ptr [rsi + 256], ymm15
vpxor ymm12, ymm12, ymm15
rol rax, 28
vpandn ymm15, ymm6, ymm7
// χ of plane 1.
vpxor ymm15, ymm15, ymm5
andn rcx, r13, r14
vpxor ymm15, ymm15, ymmword ptr [rdx + 0]
xor rcx, {any}
vmovdqa ymmword ptr [rsi + 192], ymm15
mov qword ptr [rsi + -48], rcx
vpxor ymm10, ymm10, ymm15
// θ, ρ and π for plane 3.
andn rcx, r15, rax
vpxor ymm6, ymm0, ymmword ptr [rdi + 320]
xor rcx, r14
vpsrlq ymm15, ymm6, 28
mov qword ptr [rsi + -32], rcx
vpsllq ymm6, ymm6, 36
andn rcx, {any}, r13
vpor ymm6, ymm6, ymm15
xor rcx, rax
vpxor ymm5, ymm4, ymmword ptr [rdi + 256]
vpsrlq ymm15, ymm5, 37
mov qword ptr [rsi + -56], rcx
vpsllq ymm5, ymm5, 27
andn rcx, r14, r15
vpor ymm5, ymm5, ymm15
xor rcx, r13
vpsrlq ymm15, ymm2, 49
mov qword ptr [rsi + -40], rcx
vpsllq ymm8, ymm2, 15
andn rcx, rax, {any}
vpor ymm8, ymm8, ymm15
vpsrlq ymm15, ymm1, 54
xor rcx, r15
vpsllq ymm7, ymm1, 10
mov qword ptr [rsi + -24], rcx
vpor ymm7, ymm7, ymm15
// θ, ρ and π for plane 4, in the registers of D.
vpshufb ymm9, ymm3, ymmword ptr [rsi + 160]
rol r8, 41
// χ, and the next round's parities.
rol r12, 39
vpandn ymm15, ymm7, ymm8
vpxor ymm15, ymm15, ymm6
xor r10, qword ptr [rdi + 160]
vmovdqa ymmword ptr [rsi + 704], ymm15
rol r10, 62
vpxor ymm11, ymm11, ymm15
rol r9, 2
vpandn ymm15, ymm5, ymm6
xor r11, qword ptr [rdi + 544]
vpxor ymm15, ymm15, ymm9
vmovdqa ymmword ptr [rsi + 800], ymm15
rol r11, 55
vpxor ymm14, ymm14, ymm15
// The parities of planes [0, 3, 2, 1].
vpandn ymm15, ymm6, ymm7
mov r14, qword ptr [rsi + -72]
vpxor ymm15, ymm15, ymm5
xor r14, qword ptr [rsi + 48]
vmovdqa ymmword ptr [rsi + 672], ymm15
xor r14, qword ptr [rsi + 8]
vpxor ymm10, ymm10, ymm15
vpandn ymm15, ymm8, ymm9
xor r14, qword ptr [rsi + -32]
vpxor ymm15, ymm15, ymm7
mov r15, qword ptr [rsi + -64]
vmovdqa ymmword ptr [rsi + 736], ymm15
xor r15, qword ptr [rsi + 56]
vpxor ymm12, ymm12, ymm15
xor r15, qword ptr [rsi + 16]
vpandn ymm15, ymm9, ymm5
xor r15, qword ptr [rsi + -24]
vpxor ymm15, ymm15, ymm8
vmovdqa ymmword ptr [rsi + 768], ymm15
mov rax, qword ptr [rsi + -96]
vpxor ymm13, ymm13, ymm15
xor rax, qword ptr [rsi + 24]
// θ, ρ and π for plane 2.
xor rax, qword ptr [rsi + -16]
vpsrlq ymm15, ymm3, 39
xor rax, qword ptr [rsi + -56]
vpsllq ymm7, ymm3, 25
mov r13, qword ptr [rsi + -80]
vpor ymm7, ymm7, ymm15
vpxor ymm9, ymm0, ymmword ptr [rdi + 1280]
xor r13, qword ptr [rsi + 40]
vpsrlq ymm15, ymm9, 46
xor r13, qword ptr [rsi + 0]
vpsllq ymm9, ymm9, 18
xor r13, qword ptr [rsi + -40]
vpor ymm9, ymm9, ymm15
mov {any}, qword ptr [rsi + -88]
vpxor ymm6, ymm2, ymmword ptr [rdi + 448]
xor {any}, qword ptr [rsi + 32]
vpsrlq ymm15, ymm6, 58
vpsllq ymm6, ymm6, 6
xor {any}, qword ptr [rsi + -8]
vpor ymm6, ymm6, ymm15
xor {any}, qword ptr [rsi + -48]
vpxor ymm5, ymm1, ymmword ptr [rdi + 64]
// χ of plane 4, which completes the parities.
vpsrlq ymm15, ymm5, 63
andn rcx, r10, r11
vpaddq ymm5, ymm5, ymm5
vpor ymm5, ymm5, ymm15
xor rcx, r9
vpshufb ymm8, ymm4, ymmword ptr [rsi + 128]
mov qword ptr [rsi + 96], rcx
// χ, and the next round's parities.
xor r15, rcx
vpandn ymm15, ymm6, ymm7
andn rcx, r8, r9
vpxor ymm15, ymm15, ymm5
xor rcx, r12
vmovdqa ymmword ptr [rsi + 512], ymm15
vpxor ymm10, ymm10, ymm15
mov qword ptr [rsi + 80], rcx
vpandn ymm15, ymm5, ymm6
xor r13, rcx
vpxor ymm15, ymm15, ymm9
andn rcx, r9, r10
vmovdqa ymmword ptr [rsi + 640], ymm15
xor rcx, r8
vpxor ymm14, ymm14, ymm15
mov qword ptr [rsi + 88], rcx
vpandn ymm15, ymm7, ymm8
vpxor ymm15, ymm15, ymm6
xor r14, rcx
vmovdqa ymmword ptr [rsi + 544], ymm15
andn rcx, r11, r12
vpxor ymm11, ymm11, ymm15
xor rcx, r10
vpandn ymm15, ymm9, ymm5
mov qword ptr [rsi + 64], rcx
vpxor ymm15, ymm15, ymm8
xor rax, rcx
vmovdqa ymmword ptr [rsi + 608], ymm15
vpxor ymm13, ymm13, ymm15
andn rcx, r12, r8
vpandn ymm15, ymm8, ymm9
xor rcx, r11
vpxor ymm15, ymm15, ymm7
mov qword ptr [rsi + 72], rcx
vmovdqa ymmword ptr [rsi + 576], ymm15
xor {any}, rcx
vpxor ymm12, ymm12, ymm15
jmp 6f
5:
// The parities for the first round.
// The parities of planes [0, 1, 2, 3, 4].
vmovdqa ymm10, ymmword ptr [rdi + 0]
mov r14, qword ptr [rdi + 224]
vpxor ymm10, ymm10, ymmword ptr [rdi + 320]
xor r14, qword ptr [rdi + 544]
vpxor ymm10, ymm10, ymmword ptr [rdi + 640]
xor r14, qword ptr [rdi + 864]
vpxor ymm10, ymm10, ymmword ptr [rdi + 960]
xor r14, qword ptr [rdi + 1184]
vpxor ymm10, ymm10, ymmword ptr [rdi + 1280]
xor r14, qword ptr [rdi + 1504]
vmovdqa ymm11, ymmword ptr [rdi + 64]
mov r15, qword ptr [rdi + 288]
vpxor ymm11, ymm11, ymmword ptr [rdi + 384]
xor r15, qword ptr [rdi + 608]
vpxor ymm11, ymm11, ymmword ptr [rdi + 704]
xor r15, qword ptr [rdi + 928]
vpxor ymm11, ymm11, ymmword ptr [rdi + 1024]
xor r15, qword ptr [rdi + 1248]
vpxor ymm11, ymm11, ymmword ptr [rdi + 1344]
xor r15, qword ptr [rdi + 1568]
vmovdqa ymm12, ymmword ptr [rdi + 128]
mov rax, qword ptr [rdi + 32]
vpxor ymm12, ymm12, ymmword ptr [rdi + 448]
xor rax, qword ptr [rdi + 352]
vpxor ymm12, ymm12, ymmword ptr [rdi + 768]
xor rax, qword ptr [rdi + 672]
vpxor ymm12, ymm12, ymmword ptr [rdi + 1088]
xor rax, qword ptr [rdi + 992]
vpxor ymm12, ymm12, ymmword ptr [rdi + 1408]
xor rax, qword ptr [rdi + 1312]
vmovdqa ymm13, ymmword ptr [rdi + 192]
mov r13, qword ptr [rdi + 160]
vpxor ymm13, ymm13, ymmword ptr [rdi + 512]
xor r13, qword ptr [rdi + 480]
vpxor ymm13, ymm13, ymmword ptr [rdi + 832]
xor r13, qword ptr [rdi + 800]
vpxor ymm13, ymm13, ymmword ptr [rdi + 1152]
xor r13, qword ptr [rdi + 1120]
vpxor ymm13, ymm13, ymmword ptr [rdi + 1472]
xor r13, qword ptr [rdi + 1440]
vmovdqa ymm14, ymmword ptr [rdi + 256]
mov {any}, qword ptr [rdi + 96]
vpxor ymm14, ymm14, ymmword ptr [rdi + 576]
xor {any}, qword ptr [rdi + 416]
vpxor ymm14, ymm14, ymmword ptr [rdi + 896]
xor {any}, qword ptr [rdi + 736]
vpxor ymm14, ymm14, ymmword ptr [rdi + 1216]
xor {any}, qword ptr [rdi + 1056]
vpxor ymm14, ymm14, ymmword ptr [rdi + 1536]
xor {any}, qword ptr [rdi + 1376]
jmp 3f
.p2align 6
2:
// In the order of the list: sequence back
vpsrlq ymm15, ymm10, 63
rorx r10, r14, 63
vpaddq ymm4, ymm10, ymm10
xor r10, {any}
vpor ymm4, ymm4, ymm15
rorx r11, r15, 63
vpxor ymm4, ymm4, ymm13
xor r11, r13
vpsrlq ymm15, ymm13, 63
rorx r8, {any}, 63
vpaddq ymm2, ymm13, ymm13
xor r8, r15
vpor ymm2, ymm2, ymm15
vpxor ymm2, ymm2, ymm11
rorx r12, rax, 63
vpsrlq ymm15, ymm14, 63
xor r12, r14
vpaddq ymm3, ymm14, ymm14
rorx r9, r13, 63
vpor ymm3, ymm3, ymm15
xor r9, rax
vpxor ymm3, ymm3, ymm12
vpsrlq ymm15, ymm11, 63
mov r15, qword ptr [rsi + 96]
vpaddq ymm0, ymm11, ymm11
xor r15, r12
vpor ymm0, ymm0, ymm15
vpxor ymm0, ymm0, ymm14
rol r15, 14
vpsrlq ymm15, ymm12, 63
mov r14, qword ptr [rsi + 48]
vpaddq ymm1, ymm12, ymm12
xor r14, r11
vpor ymm1, ymm1, ymm15
rol r14, 21
vpxor ymm1, ymm1, ymm10
mov {any}, qword ptr [rsi + -48]
xor {any}, r9
vpxor ymm8, ymm1, ymmword ptr [rsi + 704]
rol {any}, 44
vpsrlq ymm15, ymm8, 19
vpsllq ymm8, ymm8, 45
mov r13, qword ptr [rsi + 0]
vpor ymm8, ymm8, ymm15
xor r13, r10
vpxor ymm6, ymm4, ymmword ptr [rsi + 480]
rol r13, 43
vpsrlq ymm15, ymm6, 44
mov rax, qword ptr [rsi + -96]
vpsllq ymm6, ymm6, 20
xor rax, r8
vpor ymm6, ymm6, ymm15
vpxor ymm9, ymm2, ymmword ptr [rsi + 896]
andn rcx, r13, r14
vpsrlq ymm15, ymm9, 3
vpsllq ymm9, ymm9, 61
xor rcx, {any}
vpor ymm9, ymm9, ymm15
mov qword ptr [rdi + 96], rcx
vpxor ymm7, ymm0, ymmword ptr [rsi + 512]
andn rcx, {any}, r13
vpsrlq ymm15, ymm7, 61
xor rcx, rax
vpsllq ymm7, ymm7, 3
xor rcx, qword ptr [rdx + 32]
vpor ymm7, ymm7, ymm15
mov qword ptr [rdi + 32], rcx
vpxor ymm5, ymm3, ymmword ptr [rsi + 288]
andn rcx, r15, rax
vpsrlq ymm15, ymm5, 36
vpsllq ymm5, ymm5, 28
xor rcx, r14
vpor ymm5, ymm5, ymm15
mov qword ptr [rdi + 224], rcx
andn rcx, r14, r15
vpandn ymm11, ymm7, ymm8
xor rcx, r13
vpxor ymm11, ymm11, ymm6
mov qword ptr [rdi + 160], rcx
vmovdqa ymmword ptr [rdi + 384], ymm11
andn rcx, rax, {any}
vpandn ymm14, ymm5, ymm6
xor rcx, r15
vpxor ymm14, ymm14, ymm9
vmovdqa ymmword ptr [rdi + 576], ymm14
mov qword ptr [rdi + 288], rcx
vpandn ymm10, ymm6, ymm7
vpxor ymm10, ymm10, ymm5
mov r15, qword ptr [rsi + 88]
vmovdqa ymmword ptr [rdi + 320], ymm10
xor r15, r11
vpandn ymm13, ymm9, ymm5
rol r15, 56
vpxor ymm13, ymm13, ymm8
mov {any}, qword ptr [rsi + -56]
vmovdqa ymmword ptr [rdi + 512], ymm13
vpandn ymm12, ymm8, ymm9
xor {any}, r8
vpxor ymm12, ymm12, ymm7
rol {any}, 36
vmovdqa ymmword ptr [rdi + 448], ymm12
mov r13, qword ptr [rsi + -8]
xor r13, r9
vpxor ymm7, ymm4, ymmword ptr [rsi + 640]
rol r13, 10
vpsrlq ymm15, ymm7, 25
mov r14, qword ptr [rsi + 40]
vpsllq ymm7, ymm7, 39
xor r14, r10
vpor ymm7, ymm7, ymm15
vpxor ymm6, ymm3, ymmword ptr [rsi + 448]
rol r14, 15
vpsrlq ymm15, ymm6, 9
mov rax, qword ptr [rsi + -64]
vpsllq ymm6, ymm6, 55
xor rax, r12
vpor ymm6, ymm6, ymm15
rol rax, 27
vpxor ymm8, ymm0, ymmword ptr [rsi + 672]
vpsrlq ymm15, ymm8, 23
andn rcx, r14, r15
vpsllq ymm8, ymm8, 41
xor rcx, r13
vpor ymm8, ymm8, ymm15
vpxor ymm5, ymm2, ymmword ptr [rsi + 256]
mov qword ptr [rdi + 1120], rcx
vpsrlq ymm15, ymm5, 2
andn rcx, r13, r14
vpsllq ymm5, ymm5, 62
xor rcx, {any}
vpor ymm5, ymm5, ymm15
mov qword ptr [rdi + 1056], rcx
vpxor ymm9, ymm1, ymmword ptr [rsi + 864]
andn rcx, r15, rax
vpsrlq ymm15, ymm9, 62
xor rcx, r14
vpsllq ymm9, ymm9, 2
mov qword ptr [rdi + 1184], rcx
vpor ymm9, ymm9, ymm15
andn rcx, {any}, r13
vpandn ymm15, ymm6, ymm7
xor rcx, rax
vpxor ymm15, ymm15, ymm5
mov qword ptr [rdi + 992], rcx
vmovdqa ymmword ptr [rdi + 1280], ymm15
andn rcx, rax, {any}
vpxor ymm10, ymm10, ymm15
xor rcx, r15
vpandn ymm15, ymm9, ymm5
mov qword ptr [rdi + 1248], rcx
vpxor ymm15, ymm15, ymm8
vmovdqa ymmword ptr [rdi + 1472], ymm15
vpxor ymm13, ymm13, ymm15
mov r15, qword ptr [rsi + 64]
vpandn ymm15, ymm8, ymm9
xor r15, r8
vpxor ymm15, ymm15, ymm7
rol r15, 18
vmovdqa ymmword ptr [rdi + 1408], ymm15
mov {any}, qword ptr [rsi + -40]
vpxor ymm12, ymm12, ymm15
xor {any}, r10
vpandn ymm15, ymm7, ymm8
rol {any}, 6
vpxor ymm15, ymm15, ymm6
mov rax, qword ptr [rsi + -88]
vmovdqa ymmword ptr [rdi + 1344], ymm15
vpxor ymm11, ymm11, ymm15
xor rax, r9
vpandn ymm15, ymm5, ymm6
rol rax, 1
vpxor ymm15, ymm15, ymm9
mov r13, qword ptr [rsi + 8]
vmovdqa ymmword ptr [rdi + 1536], ymm15
xor r13, r11
vpxor ymm14, ymm14, ymm15
rol r13, 25
mov r14, qword ptr [rsi + 56]
vpxor ymm9, ymm4, ymmword ptr [rsi + 960]
xor r14, r12
vpsrlq ymm15, ymm9, 50
vpsllq ymm9, ymm9, 14
rol r14, 8
vpor ymm9, ymm9, ymm15
vpxor ymm8, ymm3, ymmword ptr [rsi + 768]
andn rcx, r13, r14
vpsrlq ymm15, ymm8, 43
xor rcx, {any}
vpsllq ymm8, ymm8, 21
mov qword ptr [rdi + 736], rcx
vpor ymm8, ymm8, ymm15
andn rcx, {any}, r13
vpxor ymm7, ymm2, ymmword ptr [rsi + 576]
vpsrlq ymm15, ymm7, 21
xor rcx, rax
vpsllq ymm7, ymm7, 43
mov qword ptr [rdi + 672], rcx
vpor ymm7, ymm7, ymm15
andn rcx, r15, rax
vpxor ymm5, ymm0, ymmword ptr [rsi + 192]
xor rcx, r14
vpxor ymm6, ymm1, ymmword ptr [rsi + 384]
mov qword ptr [rdi + 864], rcx
vpsrlq ymm15, ymm6, 20
andn rcx, r14, r15
vpsllq ymm6, ymm6, 44
xor rcx, r13
vpor ymm6, ymm6, ymm15
mov qword ptr [rdi + 800], rcx
vpandn ymm15, ymm9, ymm5
andn rcx, rax, {any}
vpxor ymm15, ymm15, ymm8
xor rcx, r15
vmovdqa ymmword ptr [rdi + 192], ymm15
mov qword ptr [rdi + 928], rcx
vpxor ymm13, ymm13, ymm15
vpandn ymm15, ymm7, ymm8
mov {any}, qword ptr [rsi + -24]
vpxor ymm15, ymm15, ymm6
xor {any}, r12
vmovdqa ymmword ptr [rdi + 64], ymm15
vpxor ymm11, ymm11, ymm15
rol {any}, 20
vpandn ymm15, ymm5, ymm6
mov r13, qword ptr [rsi + -16]
vpxor ymm15, ymm15, ymm9
xor r13, r8
vmovdqa ymmword ptr [rdi + 256], ymm15
rol r13, 3
vpxor ymm14, ymm14, ymm15
mov r14, qword ptr [rsi + 32]
vpandn ymm15, ymm8, ymm9
xor r14, r9
vpxor ymm15, ymm15, ymm7
rol r14, 45
vmovdqa ymmword ptr [rdi + 128], ymm15
vpxor ymm12, ymm12, ymm15
mov r15, qword ptr [rsi + 80]
vpandn ymm15, ymm6, ymm7
xor r15, r10
vpxor ymm15, ymm15, ymm5
rol r15, 61
vpxor ymm15, ymm15, ymmword ptr [rdx + 32]
mov rax, qword ptr [rsi + -72]
vmovdqa ymmword ptr [rdi + 0], ymm15
xor rax, r11
vpxor ymm10, ymm10, ymm15
rol rax, 28
vpxor ymm6, ymm0, ymmword ptr [rsi + 352]
vpsrlq ymm15, ymm6, 28
andn rcx, r13, r14
vpsllq ymm6, ymm6, 36
xor rcx, {any}
vpor ymm6, ymm6, ymm15
mov qword ptr [rdi + 416], rcx
vpxor ymm5, ymm4, ymmword ptr [rsi + 320]
andn rcx, r15, rax
vpsrlq ymm15, ymm5, 37
xor rcx, r14
vpsllq ymm5, ymm5, 27
mov qword ptr [rdi + 544], rcx
vpor ymm5, ymm5, ymm15
andn rcx, {any}, r13
vpxor ymm8, ymm2, ymmword ptr [rsi + 736]
vpsrlq ymm15, ymm8, 49
xor rcx, rax
vpsllq ymm8, ymm8, 15
mov qword ptr [rdi + 352], rcx
vpor ymm8, ymm8, ymm15
andn rcx, r14, r15
vpxor ymm7, ymm1, ymmword ptr [rsi + 544]
xor rcx, r13
vpsrlq ymm15, ymm7, 54
mov qword ptr [rdi + 480], rcx
vpsllq ymm7, ymm7, 10
andn rcx, rax, {any}
vpor ymm7, ymm7, ymm15
xor rcx, r15
vpxor ymm9, ymm3, ymmword ptr [rsi + 928]
vpshufb ymm9, ymm9, ymmword ptr [rsi + 160]
mov qword ptr [rdi + 608], rcx
vpandn ymm15, ymm7, ymm8
xor r8, qword ptr [rsi + 24]
vpxor ymm15, ymm15, ymm6
rol r8, 41
vmovdqa ymmword ptr [rdi + 1024], ymm15
xor r12, qword ptr [rsi + 16]
vpxor ymm11, ymm11, ymm15
rol r12, 39
vpandn ymm15, ymm5, ymm6
vpxor ymm15, ymm15, ymm9
xor r10, qword ptr [rsi + -80]
vmovdqa ymmword ptr [rdi + 1216], ymm15
rol r10, 62
vpxor ymm14, ymm14, ymm15
xor r9, qword ptr [rsi + 72]
vpandn ymm15, ymm6, ymm7
rol r9, 2
vpxor ymm15, ymm15, ymm5
xor r11, qword ptr [rsi + -32]
vmovdqa ymmword ptr [rdi + 960], ymm15
rol r11, 55
vpxor ymm10, ymm10, ymm15
vpandn ymm15, ymm8, ymm9
vpxor ymm15, ymm15, ymm7
mov r14, qword ptr [rdi + 224]
vmovdqa ymmword ptr [rdi + 1088], ymm15
xor r14, qword ptr [rdi + 1184]
vpxor ymm12, ymm12, ymm15
xor r14, qword ptr [rdi + 864]
vpandn ymm15, ymm9, ymm5
xor r14, qword ptr [rdi + 544]
vpxor ymm15, ymm15, ymm8
mov r15, qword ptr [rdi + 288]
vmovdqa ymmword ptr [rdi + 1152], ymm15
xor r15, qword ptr [rdi + 1248]
vpxor ymm13, ymm13, ymm15
xor r15, qword ptr [rdi + 928]
vpxor ymm7, ymm3, ymmword ptr [rsi + 608]
xor r15, qword ptr [rdi + 608]
vpsrlq ymm15, ymm7, 39
mov rax, qword ptr [rdi + 32]
vpsllq ymm7, ymm7, 25
xor rax, qword ptr [rdi + 992]
vpor ymm7, ymm7, ymm15
xor rax, qword ptr [rdi + 672]
vpxor ymm9, ymm0, ymmword ptr [rsi + 832]
xor rax, qword ptr [rdi + 352]
vpsrlq ymm15, ymm9, 46
mov r13, qword ptr [rdi + 160]
vpsllq ymm9, ymm9, 18
xor r13, qword ptr [rdi + 1120]
vpor ymm9, ymm9, ymm15
vpxor ymm6, ymm2, ymmword ptr [rsi + 416]
xor r13, qword ptr [rdi + 800]
vpsrlq ymm15, ymm6, 58
xor r13, qword ptr [rdi + 480]
vpsllq ymm6, ymm6, 6
mov {any}, qword ptr [rdi + 96]
vpor ymm6, ymm6, ymm15
xor {any}, qword ptr [rdi + 1056]
vpxor ymm5, ymm1, ymmword ptr [rsi + 224]
xor {any}, qword ptr [rdi + 736]
vpsrlq ymm15, ymm5, 63
xor {any}, qword ptr [rdi + 416]
vpaddq ymm5, ymm5, ymm5
vpor ymm5, ymm5, ymm15
vpxor ymm8, ymm4, ymmword ptr [rsi + 800]
andn rcx, r10, r11
vpshufb ymm8, ymm8, ymmword ptr [rsi + 128]
xor rcx, r9
mov qword ptr [rdi + 1568], rcx
vpandn ymm15, ymm6, ymm7
xor r15, rcx
vpxor ymm15, ymm15, ymm5
andn rcx, r8, r9
vmovdqa ymmword ptr [rdi + 640], ymm15
xor rcx, r12
vpxor ymm10, ymm10, ymm15
mov qword ptr [rdi + 1440], rcx
vpandn ymm15, ymm5, ymm6
vpxor ymm15, ymm15, ymm9
xor r13, rcx
vmovdqa ymmword ptr [rdi + 896], ymm15
andn rcx, r9, r10
vpxor ymm14, ymm14, ymm15
xor rcx, r8
vpandn ymm15, ymm7, ymm8
mov qword ptr [rdi + 1504], rcx
vpxor ymm15, ymm15, ymm6
xor r14, rcx
vmovdqa ymmword ptr [rdi + 704], ymm15
andn rcx, r11, r12
vpxor ymm11, ymm11, ymm15
xor rcx, r10
vpandn ymm15, ymm9, ymm5
vpxor ymm15, ymm15, ymm8
mov qword ptr [rdi + 1312], rcx
vmovdqa ymmword ptr [rdi + 832], ymm15
xor rax, rcx
vpxor ymm13, ymm13, ymm15
andn rcx, r12, r8
vpandn ymm15, ymm8, ymm9
xor rcx, r11
vpxor ymm15, ymm15, ymm7
mov qword ptr [rdi + 1376], rcx
vmovdqa ymmword ptr [rdi + 768], ymm15
xor {any}, rcx
vpxor ymm12, ymm12, ymm15
// The end of that list.
add rdx, 64
3:
// In the order of the list: sequence out
vpsrlq ymm15, ymm10, 63
rorx r10, r14, 63
vpaddq ymm4, ymm10, ymm10
xor r10, {any}
vpor ymm4, ymm4, ymm15
rorx r11, r15, 63
vpxor ymm4, ymm4, ymm13
xor r11, r13
vpsrlq ymm15, ymm13, 63
rorx r8, {any}, 63
vpaddq ymm2, ymm13, ymm13
xor r8, r15
vpor ymm2, ymm2, ymm15
vpxor ymm2, ymm2, ymm11
rorx r12, rax, 63
vpsrlq ymm15, ymm14, 63
xor r12, r14
vpaddq ymm3, ymm14, ymm14
rorx r9, r13, 63
vpor ymm3, ymm3, ymm15
xor r9, rax
vpxor ymm3, ymm3, ymm12
vpsrlq ymm15, ymm11, 63
mov r15, qword ptr [rdi + 1568]
vpaddq ymm0, ymm11, ymm11
xor r15, r12
vpor ymm0, ymm0, ymm15
vpxor ymm0, ymm0, ymm14
rol r15, 14
vpsrlq ymm15, ymm12, 63
mov r14, qword ptr [rdi + 1184]
vpaddq ymm1, ymm12, ymm12
xor r14, r11
vpor ymm1, ymm1, ymm15
rol r14, 21
vpxor ymm1, ymm1, ymm10
mov {any}, qword ptr [rdi + 416]
xor {any}, r9
vpxor ymm8, ymm1, ymmword ptr [rdi + 1024]
rol {any}, 44
vpsrlq ymm15, ymm8, 19
vpsllq ymm8, ymm8, 45
mov r13, qword ptr [rdi + 800]
vpor ymm8, ymm8, ymm15
xor r13, r10
vpxor ymm6, ymm4, ymmword ptr [rdi + 576]
rol r13, 43
vpsrlq ymm15, ymm6, 44
mov rax, qword ptr [rdi + 32]
vpsllq ymm6, ymm6, 20
xor rax, r8
vpor ymm6, ymm6, ymm15
vpxor ymm9, ymm2, ymmword ptr [rdi + 1408]
andn rcx, r13, r14
vpsrlq ymm15, ymm9, 3
vpsllq ymm9, ymm9, 61
xor rcx, {any}
vpor ymm9, ymm9, ymm15
mov qword ptr [rsi + -88], rcx
vpxor ymm7, ymm0, ymmword ptr [rdi + 640]
andn rcx, {any}, r13
vpsrlq ymm15, ymm7, 61
xor rcx, rax
vpsllq ymm7, ymm7, 3
xor rcx, qword ptr [rdx]
vpor ymm7, ymm7, ymm15
mov qword ptr [rsi + -96], rcx
vpxor ymm5, ymm3, ymmword ptr [rdi + 192]
andn rcx, r15, rax
vpsrlq ymm15, ymm5, 36
vpsllq ymm5, ymm5, 28
xor rcx, r14
vpor ymm5, ymm5, ymm15
mov qword ptr [rsi + -72], rcx
andn rcx, r14, r15
vpandn ymm11, ymm7, ymm8
xor rcx, r13
vpxor ymm11, ymm11, ymm6
mov qword ptr [rsi + -80], rcx
vmovdqa ymmword ptr [rsi + 384], ymm11
andn rcx, rax, {any}
vpandn ymm14, ymm5, ymm6
xor rcx, r15
vpxor ymm14, ymm14, ymm9
vmovdqa ymmword ptr [rsi + 480], ymm14
mov qword ptr [rsi + -64], rcx
vpandn ymm10, ymm6, ymm7
vpxor ymm10, ymm10, ymm5
mov r15, qword ptr [rdi + 1504]
vmovdqa ymmword ptr [rsi + 352], ymm10
xor r15, r11
vpandn ymm13, ymm9, ymm5
rol r15, 56
vpxor ymm13, ymm13, ymm8
mov {any}, qword ptr [rdi + 352]
vmovdqa ymmword ptr [rsi + 448], ymm13
vpandn ymm12, ymm8, ymm9
xor {any}, r8
vpxor ymm12, ymm12, ymm7
rol {any}, 36
vmovdqa ymmword ptr [rsi + 416], ymm12
mov r13, qword ptr [rdi + 736]
xor r13, r9
vpxor ymm7, ymm4, ymmword ptr [rdi + 896]
rol r13, 10
vpsrlq ymm15, ymm7, 25
mov r14, qword ptr [rdi + 1120]
vpsllq ymm7, ymm7, 39
xor r14, r10
vpor ymm7, ymm7, ymm15
vpxor ymm6, ymm3, ymmword ptr [rdi + 512]
rol r14, 15
vpsrlq ymm15, ymm6, 9
mov rax, qword ptr [rdi + 288]
vpsllq ymm6, ymm6, 55
xor rax, r12
vpor ymm6, ymm6, ymm15
rol rax, 27
vpxor ymm8, ymm0, ymmword ptr [rdi + 960]
vpsrlq ymm15, ymm8, 23
andn rcx, r14, r15
vpsllq ymm8, ymm8, 41
xor rcx, r13
vpor ymm8, ymm8, ymm15
vpxor ymm5, ymm2, ymmword ptr [rdi + 128]
mov qword ptr [rsi + 40], rcx
vpsrlq ymm15, ymm5, 2
andn rcx, r13, r14
vpsllq ymm5, ymm5, 62
xor rcx, {any}
vpor ymm5, ymm5, ymm15
mov qword ptr [rsi + 32], rcx
vpxor ymm9, ymm1, ymmword ptr [rdi + 1344]
andn rcx, r15, rax
vpsrlq ymm15, ymm9, 62
xor rcx, r14
vpsllq ymm9, ymm9, 2
mov qword ptr [rsi + 48], rcx
vpor ymm9, ymm9, ymm15
andn rcx, {any}, r13
vpandn ymm15, ymm6, ymm7
xor rcx, rax
vpxor ymm15, ymm15, ymm5
mov qword ptr [rsi + 24], rcx
vmovdqa ymmword ptr [rsi + 832], ymm15
andn rcx, rax, {any}
vpxor ymm10, ymm10, ymm15
xor rcx, r15
vpandn ymm15, ymm9, ymm5
mov qword ptr [rsi + 56], rcx
vpxor ymm15, ymm15, ymm8
vmovdqa ymmword ptr [rsi + 928], ymm15
vpxor ymm13, ymm13, ymm15
mov r15, qword ptr [rdi + 1312]
vpandn ymm15, ymm8, ymm9
xor r15, r8
vpxor ymm15, ymm15, ymm7
rol r15, 18
vmovdqa ymmword ptr [rsi + 896], ymm15
mov {any}, qword ptr [rdi + 480]
vpxor ymm12, ymm12, ymm15
xor {any}, r10
vpandn ymm15, ymm7, ymm8
rol {any}, 6
vpxor ymm15, ymm15, ymm6
mov rax, qword ptr [rdi + 96]
vmovdqa ymmword ptr [rsi + 864], ymm15
vpxor ymm11, ymm11, ymm15
xor rax, r9
vpandn ymm15, ymm5, ymm6
rol rax, 1
vpxor ymm15, ymm15, ymm9
mov r13, qword ptr [rdi + 864]
vmovdqa ymmword ptr [rsi + 960], ymm15
xor r13, r11
vpxor ymm14, ymm14, ymm15
rol r13, 25
mov r14, qword ptr [rdi + 1248]
vpxor ymm9, ymm4, ymmword ptr [rdi + 1536]
xor r14, r12
vpsrlq ymm15, ymm9, 50
vpsllq ymm9, ymm9, 14
rol r14, 8
vpor ymm9, ymm9, ymm15
vpxor ymm8, ymm3, ymmword ptr [rdi + 1152]
andn rcx, r13, r14
vpsrlq ymm15, ymm8, 43
xor rcx, {any}
vpsllq ymm8, ymm8, 21
mov qword ptr [rsi + -8], rcx
vpor ymm8, ymm8, ymm15
andn rcx, {any}, r13
vpxor ymm7, ymm2, ymmword ptr [rdi + 768]
vpsrlq ymm15, ymm7, 21
xor rcx, rax
vpsllq ymm7, ymm7, 43
mov qword ptr [rsi + -16], rcx
vpor ymm7, ymm7, ymm15
andn rcx, r15, rax
vpxor ymm5, ymm0, ymmword ptr [rdi + 0]
xor rcx, r14
vpxor ymm6, ymm1, ymmword ptr [rdi + 384]
mov qword ptr [rsi + 8], rcx
vpsrlq ymm15, ymm6, 20
andn rcx, r14, r15
vpsllq ymm6, ymm6, 44
xor rcx, r13
vpor ymm6, ymm6, ymm15
mov qword ptr [rsi + 0], rcx
vpandn ymm15, ymm9, ymm5
andn rcx, rax, {any}
vpxor ymm15, ymm15, ymm8
xor rcx, r15
vmovdqa ymmword ptr [rsi + 288], ymm15
mov qword ptr [rsi + 16], rcx
vpxor ymm13, ymm13, ymm15
vpandn ymm15, ymm7, ymm8
mov {any}, qword ptr [rdi + 608]
vpxor ymm15, ymm15, ymm6
xor {any}, r12
vmovdqa ymmword ptr [rsi + 224], ymm15
vpxor ymm11, ymm11, ymm15
rol {any}, 20
vpandn ymm15, ymm5, ymm6
mov r13, qword ptr [rdi + 672]
vpxor ymm15, ymm15, ymm9
xor r13, r8
vmovdqa ymmword ptr [rsi + 320], ymm15
rol r13, 3
vpxor ymm14, ymm14, ymm15
mov r14, qword ptr [rdi + 1056]
vpandn ymm15, ymm8, ymm9
xor r14, r9
vpxor ymm15, ymm15, ymm7
rol r14, 45
vmovdqa ymmword ptr [rsi + 256], ymm15
vpxor ymm12, ymm12, ymm15
mov r15, qword ptr [rdi + 1440]
vpandn ymm15, ymm6, ymm7
xor r15, r10
vpxor ymm15, ymm15, ymm5
rol r15, 61
vpxor ymm15, ymm15, ymmword ptr [rdx + 0]
mov rax, qword ptr [rdi + 224]
vmovdqa ymmword ptr [rsi + 192], ymm15
xor rax, r11
vpxor ymm10, ymm10, ymm15
rol rax, 28
vpxor ymm6, ymm0, ymmword ptr [rdi + 320]
vpsrlq ymm15, ymm6, 28
andn rcx, r13, r14
vpsllq ymm6, ymm6, 36
xor rcx, {any}
vpor ymm6, ymm6, ymm15
mov qword ptr [rsi + -48], rcx
vpxor ymm5, ymm4, ymmword ptr [rdi + 256]
andn rcx, r15, rax
vpsrlq ymm15, ymm5, 37
xor rcx, r14
vpsllq ymm5, ymm5, 27
mov qword ptr [rsi + -32], rcx
vpor ymm5, ymm5, ymm15
andn rcx, {any}, r13
vpxor ymm8, ymm2, ymmword ptr [rdi + 1088]
vpsrlq ymm15, ymm8, 49
xor rcx, rax
vpsllq ymm8, ymm8, 15
mov qword ptr [rsi + -56], rcx
vpor ymm8, ymm8, ymm15
andn rcx, r14, r15
vpxor ymm7, ymm1, ymmword ptr [rdi + 704]
xor rcx, r13
vpsrlq ymm15, ymm7, 54
mov qword ptr [rsi + -40], rcx
vpsllq ymm7, ymm7, 10
andn rcx, rax, {any}
vpor ymm7, ymm7, ymm15
xor rcx, r15
vpxor ymm9, ymm3, ymmword ptr [rdi + 1472]
vpshufb ymm9, ymm9, ymmword ptr [rsi + 160]
mov qword ptr [rsi + -24], rcx
vpandn ymm15, ymm7, ymm8
xor r8, qword ptr [rdi + 992]
vpxor ymm15, ymm15, ymm6
rol r8, 41
vmovdqa ymmword ptr [rsi + 704], ymm15
xor r12, qword ptr [rdi + 928]
vpxor ymm11, ymm11, ymm15
rol r12, 39
vpandn ymm15, ymm5, ymm6
vpxor ymm15, ymm15, ymm9
xor r10, qword ptr [rdi + 160]
vmovdqa ymmword ptr [rsi + 800], ymm15
rol r10, 62
vpxor ymm14, ymm14, ymm15
xor r9, qword ptr [rdi + 1376]
vpandn ymm15, ymm6, ymm7
rol r9, 2
vpxor ymm15, ymm15, ymm5
xor r11, qword ptr [rdi + 544]
vmovdqa ymmword ptr [rsi + 672], ymm15
rol r11, 55
vpxor ymm10, ymm10, ymm15
vpandn ymm15, ymm8, ymm9
vpxor ymm15, ymm15, ymm7
mov r14, qword ptr [rsi + -72]
vmovdqa ymmword ptr [rsi + 736], ymm15
xor r14, qword ptr [rsi + 48]
vpxor ymm12, ymm12, ymm15
xor r14, qword ptr [rsi + 8]
vpandn ymm15, ymm9, ymm5
xor r14, qword ptr [rsi + -32]
vpxor ymm15, ymm15, ymm8
mov r15, qword ptr [rsi + -64]
vmovdqa ymmword ptr [rsi + 768], ymm15
xor r15, qword ptr [rsi + 56]
vpxor ymm13, ymm13, ymm15
xor r15, qword ptr [rsi + 16]
vpxor ymm7, ymm3, ymmword ptr [rdi + 832]
xor r15, qword ptr [rsi + -24]
vpsrlq ymm15, ymm7, 39
mov rax, qword ptr [rsi + -96]
vpsllq ymm7, ymm7, 25
xor rax, qword ptr [rsi + 24]
vpor ymm7, ymm7, ymm15
xor rax, qword ptr [rsi + -16]
vpxor ymm9, ymm0, ymmword ptr [rdi + 1280]
xor rax, qword ptr [rsi + -56]
vpsrlq ymm15, ymm9, 46
mov r13, qword ptr [rsi + -80]
vpsllq ymm9, ymm9, 18
xor r13, qword ptr [rsi + 40]
vpor ymm9, ymm9, ymm15
vpxor ymm6, ymm2, ymmword ptr [rdi + 448]
xor r13, qword ptr [rsi + 0]
vpsrlq ymm15, ymm6, 58
xor r13, qword ptr [rsi + -40]
vpsllq ymm6, ymm6, 6
mov {any}, qword ptr [rsi + -88]
vpor ymm6, ymm6, ymm15
xor {any}, qword ptr [rsi + 32]
vpxor ymm5, ymm1, ymmword ptr [rdi + 64]
xor {any}, qword ptr [rsi + -8]
vpsrlq ymm15, ymm5, 63
xor {any}, qword ptr [rsi + -48]
vpaddq ymm5, ymm5, ymm5
vpor ymm5, ymm5, ymm15
vpxor ymm8, ymm4, ymmword ptr [rdi + 1216]
andn rcx, r10, r11
vpshufb ymm8, ymm8, ymmword ptr [rsi + 128]
xor rcx, r9
mov qword ptr [rsi + 96], rcx
vpandn ymm15, ymm6, ymm7
xor r15, rcx
vpxor ymm15, ymm15, ymm5
andn rcx, r8, r9
vmovdqa ymmword ptr [rsi + 512], ymm15
xor rcx, r12
vpxor ymm10, ymm10, ymm15
mov qword ptr [rsi + 80], rcx
vpandn ymm15, ymm5, ymm6
vpxor ymm15, ymm15, ymm9
xor r13, rcx
vmovdqa ymmword ptr [rsi + 640], ymm15
andn rcx, r9, r10
vpxor ymm14, ymm14, ymm15
xor rcx, r8
vpandn ymm15, ymm7, ymm8
mov qword ptr [rsi + 88], rcx
vpxor ymm15, ymm15, ymm6
xor r14, rcx
vmovdqa ymmword ptr [rsi + 544], ymm15
andn rcx, r11, r12
vpxor ymm11, ymm11, ymm15
xor rcx, r10
vpandn ymm15, ymm9, ymm5
vpxor ymm15, ymm15, ymm8
mov qword ptr [rsi + 64], rcx
vmovdqa ymmword ptr [rsi + 608], ymm15
xor rax, rcx
vpxor ymm13, ymm13, ymm15
andn rcx, r12, r8
vpandn ymm15, ymm8, ymm9
xor rcx, r11
vpxor ymm15, ymm15, ymm7
mov qword ptr [rsi + 72], rcx
vmovdqa ymmword ptr [rsi + 576], ymm15
xor {any}, rcx
vpxor ymm12, ymm12, ymm15
// The end of that list.
6:
cmp rdx, qword ptr [rsi + 104]
jne 2b
// The last round needs no parities.
// The last round needs no parities.
// θ's D.
// θ's D.
vpsrlq ymm15, ymm10, 63
rorx r10, r14, 63
vpaddq ymm4, ymm10, ymm10
xor r10, {any}
vpor ymm4, ymm4, ymm15
vpxor ymm4, ymm4, ymm13
rorx r11, r15, 63
vpsrlq ymm15, ymm13, 63
xor r11, r13
vpaddq ymm2, ymm13, ymm13
rorx r8, {any}, 63
vpor ymm2, ymm2, ymm15
vpxor ymm2, ymm2, ymm11
xor r8, r15
vpsrlq ymm15, ymm14, 63
rorx r12, rax, 63
vpaddq ymm3, ymm14, ymm14
xor r12, r14
vpor ymm3, ymm3, ymm15
rorx r9, r13, 63
vpxor ymm3, ymm3, ymm12
vpsrlq ymm15, ymm11, 63
xor r9, rax
vpaddq ymm0, ymm11, ymm11
// θ, ρ and π for plane 0.
vpor ymm0, ymm0, ymm15
mov r15, qword ptr [rsi + 96]
vpxor ymm0, ymm0, ymm14
vpsrlq ymm15, ymm12, 63
xor r15, r12
vpaddq ymm1, ymm12, ymm12
rol r15, 14
vpor ymm1, ymm1, ymm15
mov r14, qword ptr [rsi + 48]
vpxor ymm1, ymm1, ymm10
// θ, ρ and π for plane 0.
xor r14, r11
vpxor ymm9, ymm4, ymmword ptr [rsi + 960]
rol r14, 21
vpsrlq ymm15, ymm9, 50
mov {any}, qword ptr [rsi + -48]
vpsllq ymm9, ymm9, 14
xor {any}, r9
vpor ymm9, ymm9, ymm15
vpxor ymm8, ymm3, ymmword ptr [rsi + 768]
rol {any}, 44
vpsrlq ymm15, ymm8, 43
mov r13, qword ptr [rsi + 0]
vpsllq ymm8, ymm8, 21
xor r13, r10
vpor ymm8, ymm8, ymm15
vpxor ymm7, ymm2, ymmword ptr [rsi + 576]
rol r13, 43
vpsrlq ymm15, ymm7, 21
mov rax, qword ptr [rsi + -96]
vpsllq ymm7, ymm7, 43
xor rax, r8
vpor ymm7, ymm7, ymm15
// χ of plane 0.
vpxor ymm5, ymm0, ymmword ptr [rsi + 192]
vpxor ymm6, ymm1, ymmword ptr [rsi + 384]
andn rcx, r13, r14
vpsrlq ymm15, ymm6, 20
xor rcx, {any}
vpsllq ymm6, ymm6, 44
mov qword ptr [rdi + 96], rcx
vpor ymm6, ymm6, ymm15
// χ, and the next round's parities.
andn rcx, {any}, r13
vpandn ymm15, ymm9, ymm5
xor rcx, rax
vpxor ymm15, ymm15, ymm8
xor rcx, qword ptr [rdx + 32]
vmovdqa ymmword ptr [rdi + 192], ymm15
vpandn ymm15, ymm7, ymm8
mov qword ptr [rdi + 32], rcx
vpxor ymm15, ymm15, ymm6
andn rcx, r15, rax
vmovdqa ymmword ptr [rdi + 64], ymm15
xor rcx, r14
vpandn ymm15, ymm5, ymm6
mov qword ptr [rdi + 224], rcx
vpxor ymm15, ymm15, ymm9
vmovdqa ymmword ptr [rdi + 256], ymm15
andn rcx, r14, r15
vpandn ymm15, ymm8, ymm9
xor rcx, r13
vpxor ymm15, ymm15, ymm7
mov qword ptr [rdi + 160], rcx
vmovdqa ymmword ptr [rdi + 128], ymm15
vpandn ymm15, ymm6, ymm7
andn rcx, rax, {any}
vpxor ymm15, ymm15, ymm5
xor rcx, r15
vpxor ymm15, ymm15, ymmword ptr [rdx + 32]
mov qword ptr [rdi + 288], rcx
vmovdqa ymmword ptr [rdi + 0], ymm15
test qword ptr [rsi + 112], 1
jnz 4f
// θ, ρ and π for plane 1.
// θ, ρ and π for plane 1.
vpxor ymm8, ymm1, ymmword ptr [rsi + 704]
mov {any}, qword ptr [rsi + -24]
vpsrlq ymm15, ymm8, 19
xor {any}, r12
vpsllq ymm8, ymm8, 45
rol {any}, 20
vpor ymm8, ymm8, ymm15
mov r13, qword ptr [rsi + -16]
vpxor ymm6, ymm4, ymmword ptr [rsi + 480]
xor r13, r8
vpsrlq ymm15, ymm6, 44
rol r13, 3
vpsllq ymm6, ymm6, 20
mov r14, qword ptr [rsi + 32]
vpor ymm6, ymm6, ymm15
vpxor ymm9, ymm2, ymmword ptr [rsi + 896]
xor r14, r9
vpsrlq ymm15, ymm9, 3
rol r14, 45
vpsllq ymm9, ymm9, 61
mov r15, qword ptr [rsi + 80]
vpor ymm9, ymm9, ymm15
xor r15, r10
vpxor ymm7, ymm0, ymmword ptr [rsi + 512]
rol r15, 61
vpsrlq ymm15, ymm7, 61
mov rax, qword ptr [rsi + -72]
vpsllq ymm7, ymm7, 3
xor rax, r11
vpor ymm7, ymm7, ymm15
rol rax, 28
vpxor ymm5, ymm3, ymmword ptr [rsi + 288]
vpsrlq ymm15, ymm5, 36
// χ of plane 1.
vpsllq ymm5, ymm5, 28
andn rcx, r13, r14
vpor ymm5, ymm5, ymm15
xor rcx, {any}
// χ, and the next round's parities.
mov qword ptr [rdi + 416], rcx
vpandn ymm15, ymm7, ymm8
andn rcx, r15, rax
vpxor ymm15, ymm15, ymm6
xor rcx, r14
vmovdqa ymmword ptr [rdi + 384], ymm15
mov qword ptr [rdi + 544], rcx
vpandn ymm15, ymm5, ymm6
andn rcx, {any}, r13
vpxor ymm15, ymm15, ymm9
vmovdqa ymmword ptr [rdi + 576], ymm15
xor rcx, rax
vpandn ymm15, ymm6, ymm7
mov qword ptr [rdi + 352], rcx
vpxor ymm15, ymm15, ymm5
andn rcx, r14, r15
vmovdqa ymmword ptr [rdi + 320], ymm15
xor rcx, r13
vpandn ymm15, ymm9, ymm5
mov qword ptr [rdi + 480], rcx
vpxor ymm15, ymm15, ymm8
andn rcx, rax, {any}
vmovdqa ymmword ptr [rdi + 512], ymm15
xor rcx, r15
vpandn ymm15, ymm8, ymm9
mov qword ptr [rdi + 608], rcx
vpxor ymm15, ymm15, ymm7
vmovdqa ymmword ptr [rdi + 448], ymm15
// θ, ρ and π for plane 2.
// θ, ρ and π for plane 2.
mov r15, qword ptr [rsi + 64]
vpxor ymm7, ymm3, ymmword ptr [rsi + 608]
xor r15, r8
vpsrlq ymm15, ymm7, 39
rol r15, 18
vpsllq ymm7, ymm7, 25
mov {any}, qword ptr [rsi + -40]
vpor ymm7, ymm7, ymm15
xor {any}, r10
vpxor ymm9, ymm0, ymmword ptr [rsi + 832]
rol {any}, 6
vpsrlq ymm15, ymm9, 46
mov rax, qword ptr [rsi + -88]
vpsllq ymm9, ymm9, 18
vpor ymm9, ymm9, ymm15
xor rax, r9
vpxor ymm6, ymm2, ymmword ptr [rsi + 416]
rol rax, 1
vpsrlq ymm15, ymm6, 58
mov r13, qword ptr [rsi + 8]
vpsllq ymm6, ymm6, 6
xor r13, r11
vpor ymm6, ymm6, ymm15
rol r13, 25
vpxor ymm5, ymm1, ymmword ptr [rsi + 224]
mov r14, qword ptr [rsi + 56]
vpsrlq ymm15, ymm5, 63
xor r14, r12
vpaddq ymm5, ymm5, ymm5
rol r14, 8
vpor ymm5, ymm5, ymm15
vpxor ymm8, ymm4, ymmword ptr [rsi + 800]
// χ of plane 2.
vpshufb ymm8, ymm8, ymmword ptr [rsi + 128]
andn rcx, r13, r14
// χ, and the next round's parities.
xor rcx, {any}
vpandn ymm15, ymm6, ymm7
mov qword ptr [rdi + 736], rcx
vpxor ymm15, ymm15, ymm5
andn rcx, {any}, r13
vmovdqa ymmword ptr [rdi + 640], ymm15
xor rcx, rax
vpandn ymm15, ymm5, ymm6
mov qword ptr [rdi + 672], rcx
vpxor ymm15, ymm15, ymm9
andn rcx, r15, rax
vmovdqa ymmword ptr [rdi + 896], ymm15
vpandn ymm15, ymm7, ymm8
xor rcx, r14
vpxor ymm15, ymm15, ymm6
mov qword ptr [rdi + 864], rcx
vmovdqa ymmword ptr [rdi + 704], ymm15
andn rcx, r14, r15
vpandn ymm15, ymm9, ymm5
xor rcx, r13
vpxor ymm15, ymm15, ymm8
mov qword ptr [rdi + 800], rcx
vmovdqa ymmword ptr [rdi + 832], ymm15
andn rcx, rax, {any}
vpandn ymm15, ymm8, ymm9
xor rcx, r15
vpxor ymm15, ymm15, ymm7
mov qword ptr [rdi + 928], rcx
vmovdqa ymmword ptr [rdi + 768], ymm15
// θ, ρ and π for plane 3.
// θ, ρ and π for plane 3.
vpxor ymm6, ymm0, ymmword ptr [rsi + 352]
mov r15, qword ptr [rsi + 88]
vpsrlq ymm15, ymm6, 28
xor r15, r11
vpsllq ymm6, ymm6, 36
rol r15, 56
vpor ymm6, ymm6, ymm15
mov {any}, qword ptr [rsi + -56]
vpxor ymm5, ymm4, ymmword ptr [rsi + 320]
xor {any}, r8
vpsrlq ymm15, ymm5, 37
rol {any}, 36
vpsllq ymm5, ymm5, 27
mov r13, qword ptr [rsi + -8]
vpor ymm5, ymm5, ymm15
vpxor ymm8, ymm2, ymmword ptr [rsi + 736]
xor r13, r9
vpsrlq ymm15, ymm8, 49
rol r13, 10
vpsllq ymm8, ymm8, 15
mov r14, qword ptr [rsi + 40]
vpor ymm8, ymm8, ymm15
xor r14, r10
vpxor ymm7, ymm1, ymmword ptr [rsi + 544]
rol r14, 15
vpsrlq ymm15, ymm7, 54
mov rax, qword ptr [rsi + -64]
vpsllq ymm7, ymm7, 10
xor rax, r12
vpor ymm7, ymm7, ymm15
rol rax, 27
vpxor ymm9, ymm3, ymmword ptr [rsi + 928]
vpshufb ymm9, ymm9, ymmword ptr [rsi + 160]
// χ of plane 3.
// χ, and the next round's parities.
andn rcx, r14, r15
vpandn ymm15, ymm7, ymm8
xor rcx, r13
vpxor ymm15, ymm15, ymm6
mov qword ptr [rdi + 1120], rcx
vmovdqa ymmword ptr [rdi + 1024], ymm15
andn rcx, r13, r14
vpandn ymm15, ymm5, ymm6
xor rcx, {any}
vpxor ymm15, ymm15, ymm9
mov qword ptr [rdi + 1056], rcx
vmovdqa ymmword ptr [rdi + 1216], ymm15
andn rcx, r15, rax
vpandn ymm15, ymm6, ymm7
vpxor ymm15, ymm15, ymm5
xor rcx, r14
vmovdqa ymmword ptr [rdi + 960], ymm15
mov qword ptr [rdi + 1184], rcx
vpandn ymm15, ymm8, ymm9
andn rcx, {any}, r13
vpxor ymm15, ymm15, ymm7
xor rcx, rax
vmovdqa ymmword ptr [rdi + 1088], ymm15
mov qword ptr [rdi + 992], rcx
vpandn ymm15, ymm9, ymm5
andn rcx, rax, {any}
vpxor ymm15, ymm15, ymm8
xor rcx, r15
vmovdqa ymmword ptr [rdi + 1152], ymm15
mov qword ptr [rdi + 1248], rcx
// θ, ρ and π for plane 4.
vpxor ymm7, ymm4, ymmword ptr [rsi + 640]
// θ, ρ and π for plane 4.
vpsrlq ymm15, ymm7, 25
mov r14, qword ptr [rsi + 24]
vpsllq ymm7, ymm7, 39
xor r14, r8
vpor ymm7, ymm7, ymm15
rol r14, 41
vpxor ymm6, ymm3, ymmword ptr [rsi + 448]
mov r13, qword ptr [rsi + 16]
vpsrlq ymm15, ymm6, 9
xor r13, r12
vpsllq ymm6, ymm6, 55
rol r13, 39
vpor ymm6, ymm6, ymm15
mov rax, qword ptr [rsi + -80]
vpxor ymm8, ymm0, ymmword ptr [rsi + 672]
vpsrlq ymm15, ymm8, 23
xor rax, r10
vpsllq ymm8, ymm8, 41
rol rax, 62
vpor ymm8, ymm8, ymm15
mov r15, qword ptr [rsi + 72]
vpxor ymm5, ymm2, ymmword ptr [rsi + 256]
xor r15, r9
vpsrlq ymm15, ymm5, 2
rol r15, 2
vpsllq ymm5, ymm5, 62
mov {any}, qword ptr [rsi + -32]
vpor ymm5, ymm5, ymm15
xor {any}, r11
vpxor ymm9, ymm1, ymmword ptr [rsi + 864]
rol {any}, 55
vpsrlq ymm15, ymm9, 62
vpsllq ymm9, ymm9, 2
// χ of plane 4.
vpor ymm9, ymm9, ymm15
andn rcx, rax, {any}
// χ, and the next round's parities.
xor rcx, r15
vpandn ymm15, ymm6, ymm7
mov qword ptr [rdi + 1568], rcx
vpxor ymm15, ymm15, ymm5
andn rcx, r14, r15
vmovdqa ymmword ptr [rdi + 1280], ymm15
xor rcx, r13
vpandn ymm15, ymm9, ymm5
mov qword ptr [rdi + 1440], rcx
vpxor ymm15, ymm15, ymm8
andn rcx, r15, rax
vmovdqa ymmword ptr [rdi + 1472], ymm15
vpandn ymm15, ymm8, ymm9
xor rcx, r14
vpxor ymm15, ymm15, ymm7
mov qword ptr [rdi + 1504], rcx
vmovdqa ymmword ptr [rdi + 1408], ymm15
andn rcx, {any}, r13
vpandn ymm15, ymm7, ymm8
xor rcx, rax
vpxor ymm15, ymm15, ymm6
mov qword ptr [rdi + 1312], rcx
vmovdqa ymmword ptr [rdi + 1344], ymm15
andn rcx, r13, r14
vpandn ymm15, ymm5, ymm6
xor rcx, {any}
vpxor ymm15, ymm15, ymm9
mov qword ptr [rdi + 1376], rcx
vmovdqa ymmword ptr [rdi + 1536], ymm15
4:
vzeroupper
