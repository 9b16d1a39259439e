// Written by `cargo xtask assembly write`. Edit crates/sha3pipe-asmgen instead.
// The parities for the first round.
// The parities of planes [0, 1, 2, 4, 3].
vmovdqa ymm10, ymmword ptr [rdi + 0]
mov rax, qword ptr [rdi + 32]
vpxor ymm10, ymm10, ymmword ptr [rdi + 320]
xor rax, qword ptr [rdi + 352]
vpxor ymm10, ymm10, ymmword ptr [rdi + 640]
xor rax, qword ptr [rdi + 672]
vpxor ymm10, ymm10, ymmword ptr [rdi + 960]
xor rax, qword ptr [rdi + 1312]
vpxor ymm10, ymm10, ymmword ptr [rdi + 1280]
xor rax, qword ptr [rdi + 992]
vmovdqa ymm11, ymmword ptr [rdi + 64]
mov r13, qword ptr [rdi + 160]
vpxor ymm11, ymm11, ymmword ptr [rdi + 384]
xor r13, qword ptr [rdi + 480]
vpxor ymm11, ymm11, ymmword ptr [rdi + 704]
xor r13, qword ptr [rdi + 800]
vpxor ymm11, ymm11, ymmword ptr [rdi + 1024]
xor r13, qword ptr [rdi + 1440]
vpxor ymm11, ymm11, ymmword ptr [rdi + 1344]
xor r13, qword ptr [rdi + 1120]
vmovdqa ymm12, ymmword ptr [rdi + 128]
mov r14, qword ptr [rdi + 224]
vpxor ymm12, ymm12, ymmword ptr [rdi + 448]
xor r14, qword ptr [rdi + 544]
vpxor ymm12, ymm12, ymmword ptr [rdi + 768]
xor r14, qword ptr [rdi + 864]
vpxor ymm12, ymm12, ymmword ptr [rdi + 1088]
xor r14, qword ptr [rdi + 1504]
vpxor ymm12, ymm12, ymmword ptr [rdi + 1408]
xor r14, qword ptr [rdi + 1184]
vmovdqa ymm13, ymmword ptr [rdi + 192]
mov {any}, qword ptr [rdi + 96]
vpxor ymm13, ymm13, ymmword ptr [rdi + 512]
xor {any}, qword ptr [rdi + 416]
vpxor ymm13, ymm13, ymmword ptr [rdi + 832]
xor {any}, qword ptr [rdi + 736]
vpxor ymm13, ymm13, ymmword ptr [rdi + 1152]
xor {any}, qword ptr [rdi + 1376]
vpxor ymm13, ymm13, ymmword ptr [rdi + 1472]
xor {any}, qword ptr [rdi + 1056]
vmovdqa ymm14, ymmword ptr [rdi + 256]
mov r15, qword ptr [rdi + 288]
vpxor ymm14, ymm14, ymmword ptr [rdi + 576]
xor r15, qword ptr [rdi + 608]
vpxor ymm14, ymm14, ymmword ptr [rdi + 896]
xor r15, qword ptr [rdi + 928]
vpxor ymm14, ymm14, ymmword ptr [rdi + 1216]
xor r15, qword ptr [rdi + 1568]
vpxor ymm14, ymm14, ymmword ptr [rdi + 1536]
xor r15, qword ptr [rdi + 1248]
jmp 3f
.p2align 6
2:
// θ's D.
// θ's D.
vpsrlq ymm15, ymm11, 63
rorx r11, r15, 63
vpaddq ymm0, ymm11, ymm11
xor r11, r13
vpor ymm0, ymm0, ymm15
rorx r10, r14, 63
vpxor ymm0, ymm0, ymm14
xor r10, {any}
vpsrlq ymm15, ymm12, 63
rorx r9, r13, 63
vpaddq ymm1, ymm12, ymm12
xor r9, rax
vpor ymm1, ymm1, ymm15
vpxor ymm1, ymm1, ymm10
rorx r8, {any}, 63
vpsrlq ymm15, ymm13, 63
xor r8, r15
vpaddq ymm2, ymm13, ymm13
rorx r12, rax, 63
vpor ymm2, ymm2, ymm15
xor r12, r14
vpxor ymm2, ymm2, ymm11
// θ, ρ and π for plane 0.
vpsrlq ymm15, ymm14, 63
mov rax, qword ptr [rsi + -96]
vpaddq ymm3, ymm14, ymm14
xor rax, r8
vpor ymm3, ymm3, ymm15
vpxor ymm3, ymm3, ymm12
mov r15, qword ptr [rsi + 96]
vpsrlq ymm15, ymm10, 63
xor r15, r12
vpaddq ymm4, ymm10, ymm10
rol r15, 14
vpor ymm4, ymm4, ymm15
mov r13, qword ptr [rsi + 0]
vpxor ymm4, ymm4, ymm13
xor r13, r10
// θ, ρ and π for plane 3.
rol r13, 43
vpxor ymm5, ymm4, ymmword ptr [rsi + 320]
mov {any}, qword ptr [rsi + -48]
vpsrlq ymm15, ymm5, 37
vpsllq ymm5, ymm5, 27
xor {any}, r9
vpor ymm5, ymm5, ymm15
rol {any}, 44
vpxor ymm6, ymm0, ymmword ptr [rsi + 352]
mov r14, qword ptr [rsi + 48]
vpsrlq ymm15, ymm6, 28
xor r14, r11
vpsllq ymm6, ymm6, 36
rol r14, 21
vpor ymm6, ymm6, ymm15
// χ of plane 0.
vpxor ymm7, ymm1, ymmword ptr [rsi + 544]
andn rcx, r13, r14
vpsrlq ymm15, ymm7, 54
vpsllq ymm7, ymm7, 10
xor rcx, {any}
vpor ymm7, ymm7, ymm15
mov qword ptr [rdi + 96], rcx
vpxor ymm8, ymm2, ymmword ptr [rsi + 736]
andn rcx, r15, rax
vpsrlq ymm15, ymm8, 49
xor rcx, r14
vpsllq ymm8, ymm8, 15
mov qword ptr [rdi + 224], rcx
vpor ymm8, ymm8, ymm15
andn rcx, {any}, r13
vpxor ymm9, ymm3, ymmword ptr [rsi + 928]
xor rcx, rax
vpshufb ymm9, ymm9, ymmword ptr [rsi + 160]
// χ, and the next round's parities.
xor rcx, qword ptr [rdx + 32]
vpandn ymm10, ymm6, ymm7
mov qword ptr [rdi + 32], rcx
vpxor ymm10, ymm10, ymm5
andn rcx, r14, r15
vmovdqa ymmword ptr [rdi + 960], ymm10
xor rcx, r13
vpandn ymm11, ymm7, ymm8
mov qword ptr [rdi + 160], rcx
vpxor ymm11, ymm11, ymm6
andn rcx, rax, {any}
vmovdqa ymmword ptr [rdi + 1024], ymm11
xor rcx, r15
vpandn ymm12, ymm8, ymm9
vpxor ymm12, ymm12, ymm7
mov qword ptr [rdi + 288], rcx
vmovdqa ymmword ptr [rdi + 1088], ymm12
// θ, ρ and π for plane 1.
vpandn ymm13, ymm9, ymm5
mov {any}, qword ptr [rsi + -24]
vpxor ymm13, ymm13, ymm8
xor {any}, r12
vmovdqa ymmword ptr [rdi + 1152], ymm13
rol {any}, 20
vpandn ymm14, ymm5, ymm6
mov r13, qword ptr [rsi + -16]
vpxor ymm14, ymm14, ymm9
vmovdqa ymmword ptr [rdi + 1216], ymm14
xor r13, r8
// θ, ρ and π for plane 1.
rol r13, 3
vpxor ymm5, ymm3, ymmword ptr [rsi + 288]
mov r14, qword ptr [rsi + 32]
vpsrlq ymm15, ymm5, 36
xor r14, r9
vpsllq ymm5, ymm5, 28
rol r14, 45
vpor ymm5, ymm5, ymm15
mov r15, qword ptr [rsi + 80]
vpxor ymm6, ymm4, ymmword ptr [rsi + 480]
xor r15, r10
vpsrlq ymm15, ymm6, 44
vpsllq ymm6, ymm6, 20
rol r15, 61
vpor ymm6, ymm6, ymm15
mov rax, qword ptr [rsi + -72]
vpxor ymm7, ymm0, ymmword ptr [rsi + 512]
xor rax, r11
vpsrlq ymm15, ymm7, 61
rol rax, 28
vpsllq ymm7, ymm7, 3
// χ of plane 1.
vpor ymm7, ymm7, ymm15
andn rcx, r14, r15
vpxor ymm8, ymm1, ymmword ptr [rsi + 704]
xor rcx, r13
vpsrlq ymm15, ymm8, 19
vpsllq ymm8, ymm8, 45
mov qword ptr [rdi + 480], rcx
vpor ymm8, ymm8, ymm15
andn rcx, rax, {any}
vpxor ymm9, ymm2, ymmword ptr [rsi + 896]
xor rcx, r15
vpsrlq ymm15, ymm9, 3
mov qword ptr [rdi + 608], rcx
vpsllq ymm9, ymm9, 61
andn rcx, r13, r14
vpor ymm9, ymm9, ymm15
xor rcx, {any}
// χ, and the next round's parities.
mov qword ptr [rdi + 416], rcx
vpandn ymm15, ymm6, ymm7
vpxor ymm15, ymm15, ymm5
andn rcx, r15, rax
vmovdqa ymmword ptr [rdi + 320], ymm15
xor rcx, r14
vpxor ymm10, ymm10, ymm15
mov qword ptr [rdi + 544], rcx
vpandn ymm15, ymm7, ymm8
andn rcx, {any}, r13
vpxor ymm15, ymm15, ymm6
xor rcx, rax
vmovdqa ymmword ptr [rdi + 384], ymm15
mov qword ptr [rdi + 352], rcx
vpxor ymm11, ymm11, ymm15
// θ, ρ and π for plane 2.
vpandn ymm15, ymm8, ymm9
vpxor ymm15, ymm15, ymm7
mov r13, qword ptr [rsi + 8]
vmovdqa ymmword ptr [rdi + 448], ymm15
xor r13, r11
vpxor ymm12, ymm12, ymm15
rol r13, 25
vpandn ymm15, ymm9, ymm5
mov rax, qword ptr [rsi + -88]
vpxor ymm15, ymm15, ymm8
xor rax, r9
vmovdqa ymmword ptr [rdi + 512], ymm15
rol rax, 1
vpxor ymm13, ymm13, ymm15
mov {any}, qword ptr [rsi + -40]
vpandn ymm15, ymm5, ymm6
vpxor ymm15, ymm15, ymm9
xor {any}, r10
vmovdqa ymmword ptr [rdi + 576], ymm15
rol {any}, 6
vpxor ymm14, ymm14, ymm15
mov r15, qword ptr [rsi + 64]
// θ, ρ and π for plane 4.
xor r15, r8
vpxor ymm5, ymm2, ymmword ptr [rsi + 256]
rol r15, 18
vpsrlq ymm15, ymm5, 2
mov r14, qword ptr [rsi + 56]
vpsllq ymm5, ymm5, 62
xor r14, r12
vpor ymm5, ymm5, ymm15
vpxor ymm6, ymm3, ymmword ptr [rsi + 448]
rol r14, 8
vpsrlq ymm15, ymm6, 9
// χ of plane 2.
vpsllq ymm6, ymm6, 55
andn rcx, r14, r15
vpor ymm6, ymm6, ymm15
xor rcx, r13
vpxor ymm7, ymm4, ymmword ptr [rsi + 640]
mov qword ptr [rdi + 800], rcx
vpsrlq ymm15, ymm7, 25
andn rcx, r15, rax
vpsllq ymm7, ymm7, 39
vpor ymm7, ymm7, ymm15
xor rcx, r14
vpxor ymm8, ymm0, ymmword ptr [rsi + 672]
mov qword ptr [rdi + 864], rcx
vpsrlq ymm15, ymm8, 23
andn rcx, {any}, r13
vpsllq ymm8, ymm8, 41
xor rcx, rax
vpor ymm8, ymm8, ymm15
mov qword ptr [rdi + 672], rcx
vpxor ymm9, ymm1, ymmword ptr [rsi + 864]
andn rcx, r13, r14
vpsrlq ymm15, ymm9, 62
xor rcx, {any}
vpsllq ymm9, ymm9, 2
vpor ymm9, ymm9, ymm15
mov qword ptr [rdi + 736], rcx
// χ, and the next round's parities.
andn rcx, rax, {any}
vpandn ymm15, ymm6, ymm7
xor rcx, r15
vpxor ymm15, ymm15, ymm5
mov qword ptr [rdi + 928], rcx
vmovdqa ymmword ptr [rdi + 1280], ymm15
// θ, ρ and π for plane 4.
vpxor ymm10, ymm10, ymm15
mov r14, qword ptr [rsi + 24]
vpandn ymm15, ymm7, ymm8
xor r14, r8
vpxor ymm15, ymm15, ymm6
vmovdqa ymmword ptr [rdi + 1344], ymm15
rol r14, 41
vpxor ymm11, ymm11, ymm15
mov {any}, qword ptr [rsi + -32]
vpandn ymm15, ymm8, ymm9
xor {any}, r11
vpxor ymm15, ymm15, ymm7
rol {any}, 55
vmovdqa ymmword ptr [rdi + 1408], ymm15
mov r13, qword ptr [rsi + 16]
vpxor ymm12, ymm12, ymm15
xor r13, r12
vpandn ymm15, ymm9, ymm5
rol r13, 39
vpxor ymm15, ymm15, ymm8
vmovdqa ymmword ptr [rdi + 1472], ymm15
mov r15, qword ptr [rsi + 72]
vpxor ymm13, ymm13, ymm15
xor r15, r9
vpandn ymm15, ymm5, ymm6
rol r15, 2
vpxor ymm15, ymm15, ymm9
mov rax, qword ptr [rsi + -80]
vmovdqa ymmword ptr [rdi + 1536], ymm15
xor rax, r10
vpxor ymm14, ymm14, ymm15
rol rax, 62
// θ, ρ and π for plane 2.
// χ of plane 4.
vpxor ymm5, ymm1, ymmword ptr [rsi + 224]
vpsrlq ymm15, ymm5, 63
andn rcx, r13, r14
vpaddq ymm5, ymm5, ymm5
xor rcx, {any}
vpor ymm5, ymm5, ymm15
mov qword ptr [rdi + 1376], rcx
vpxor ymm6, ymm2, ymmword ptr [rsi + 416]
andn rcx, rax, {any}
vpsrlq ymm15, ymm6, 58
xor rcx, r15
vpsllq ymm6, ymm6, 6
mov qword ptr [rdi + 1568], rcx
vpor ymm6, ymm6, ymm15
andn rcx, r15, rax
vpxor ymm7, ymm3, ymmword ptr [rsi + 608]
vpsrlq ymm15, ymm7, 39
xor rcx, r14
vpsllq ymm7, ymm7, 25
mov qword ptr [rdi + 1504], rcx
vpor ymm7, ymm7, ymm15
andn rcx, {any}, r13
vpxor ymm8, ymm4, ymmword ptr [rsi + 800]
xor rcx, rax
vpshufb ymm8, ymm8, ymmword ptr [rsi + 128]
mov qword ptr [rdi + 1312], rcx
vpxor ymm9, ymm0, ymmword ptr [rsi + 832]
andn rcx, r14, r15
vpsrlq ymm15, ymm9, 46
xor rcx, r13
vpsllq ymm9, ymm9, 18
vpor ymm9, ymm9, ymm15
mov qword ptr [rdi + 1440], rcx
// χ, and the next round's parities.
// θ, ρ and π for plane 3, in the registers of D.
vpandn ymm15, ymm6, ymm7
xor r12, qword ptr [rsi + -64]
vpxor ymm15, ymm15, ymm5
rol r12, 27
vmovdqa ymmword ptr [rdi + 640], ymm15
xor r8, qword ptr [rsi + -56]
vpxor ymm10, ymm10, ymm15
rol r8, 36
vpandn ymm15, ymm7, ymm8
vpxor ymm15, ymm15, ymm6
xor r9, qword ptr [rsi + -8]
vmovdqa ymmword ptr [rdi + 704], ymm15
rol r9, 10
vpxor ymm11, ymm11, ymm15
xor r10, qword ptr [rsi + 40]
vpandn ymm15, ymm8, ymm9
rol r10, 15
vpxor ymm15, ymm15, ymm7
xor r11, qword ptr [rsi + 88]
vmovdqa ymmword ptr [rdi + 768], ymm15
rol r11, 56
vpxor ymm12, ymm12, ymm15
// The parities of planes [0, 1, 2, 4].
vpandn ymm15, ymm9, ymm5
vpxor ymm15, ymm15, ymm8
mov rax, qword ptr [rdi + 32]
vmovdqa ymmword ptr [rdi + 832], ymm15
xor rax, qword ptr [rdi + 352]
vpxor ymm13, ymm13, ymm15
xor rax, qword ptr [rdi + 672]
vpandn ymm15, ymm5, ymm6
xor rax, qword ptr [rdi + 1312]
vpxor ymm15, ymm15, ymm9
mov r13, qword ptr [rdi + 160]
vmovdqa ymmword ptr [rdi + 896], ymm15
xor r13, qword ptr [rdi + 480]
vpxor ymm14, ymm14, ymm15
xor r13, qword ptr [rdi + 800]
// θ, ρ and π for plane 0.
vpxor ymm5, ymm0, ymmword ptr [rsi + 192]
xor r13, qword ptr [rdi + 1440]
vpxor ymm6, ymm1, ymmword ptr [rsi + 384]
mov r14, qword ptr [rdi + 224]
vpsrlq ymm15, ymm6, 20
xor r14, qword ptr [rdi + 544]
vpsllq ymm6, ymm6, 44
xor r14, qword ptr [rdi + 864]
vpor ymm6, ymm6, ymm15
xor r14, qword ptr [rdi + 1504]
vpxor ymm7, ymm2, ymmword ptr [rsi + 576]
mov {any}, qword ptr [rdi + 96]
vpsrlq ymm15, ymm7, 21
xor {any}, qword ptr [rdi + 416]
vpsllq ymm7, ymm7, 43
vpor ymm7, ymm7, ymm15
xor {any}, qword ptr [rdi + 736]
vpxor ymm8, ymm3, ymmword ptr [rsi + 768]
xor {any}, qword ptr [rdi + 1376]
vpsrlq ymm15, ymm8, 43
mov r15, qword ptr [rdi + 288]
vpsllq ymm8, ymm8, 21
xor r15, qword ptr [rdi + 608]
vpor ymm8, ymm8, ymm15
xor r15, qword ptr [rdi + 928]
vpxor ymm9, ymm4, ymmword ptr [rsi + 960]
xor r15, qword ptr [rdi + 1568]
vpsrlq ymm15, ymm9, 50
// χ of plane 3, which completes the parities.
vpsllq ymm9, ymm9, 14
vpor ymm9, ymm9, ymm15
andn rcx, r9, r10
// χ, and the next round's parities.
xor rcx, r8
vpandn ymm15, ymm6, ymm7
mov qword ptr [rdi + 1056], rcx
vpxor ymm15, ymm15, ymm5
xor {any}, rcx
vpxor ymm15, ymm15, ymmword ptr [rdx + 32]
andn rcx, r8, r9
vmovdqa ymmword ptr [rdi + 0], ymm15
xor rcx, r12
vpxor ymm10, ymm10, ymm15
mov qword ptr [rdi + 992], rcx
vpandn ymm15, ymm7, ymm8
vpxor ymm15, ymm15, ymm6
xor rax, rcx
vmovdqa ymmword ptr [rdi + 64], ymm15
andn rcx, r12, r8
vpxor ymm11, ymm11, ymm15
xor rcx, r11
vpandn ymm15, ymm8, ymm9
mov qword ptr [rdi + 1248], rcx
vpxor ymm15, ymm15, ymm7
xor r15, rcx
vmovdqa ymmword ptr [rdi + 128], ymm15
andn rcx, r11, r12
vpxor ymm12, ymm12, ymm15
xor rcx, r10
vpandn ymm15, ymm9, ymm5
vpxor ymm15, ymm15, ymm8
mov qword ptr [rdi + 1184], rcx
vmovdqa ymmword ptr [rdi + 192], ymm15
xor r14, rcx
vpxor ymm13, ymm13, ymm15
andn rcx, r10, r11
vpandn ymm15, ymm5, ymm6
xor rcx, r9
vpxor ymm15, ymm15, ymm9
mov qword ptr [rdi + 1120], rcx
vmovdqa ymmword ptr [rdi + 256], ymm15
xor r13, rcx
vpxor ymm14, ymm14, ymm15
add rdx, 64
3:
// θ's D.
// θ's D.
vpsrlq ymm15, ymm11, 63
rorx r11, r15, 63
vpaddq ymm0, ymm11, ymm11
xor r11, r13
vpor ymm0, ymm0, ymm15
rorx r10, r14, 63
vpxor ymm0, ymm0, ymm14
xor r10, {any}
vpsrlq ymm15, ymm12, 63
rorx r9, r13, 63
vpaddq ymm1, ymm12, ymm12
xor r9, rax
vpor ymm1, ymm1, ymm15
vpxor ymm1, ymm1, ymm10
rorx r8, {any}, 63
vpsrlq ymm15, ymm13, 63
xor r8, r15
vpaddq ymm2, ymm13, ymm13
rorx r12, rax, 63
vpor ymm2, ymm2, ymm15
xor r12, r14
vpxor ymm2, ymm2, ymm11
// θ, ρ and π for plane 0.
vpsrlq ymm15, ymm14, 63
mov rax, qword ptr [rdi + 32]
vpaddq ymm3, ymm14, ymm14
xor rax, r8
vpor ymm3, ymm3, ymm15
vpxor ymm3, ymm3, ymm12
mov r15, qword ptr [rdi + 1568]
vpsrlq ymm15, ymm10, 63
xor r15, r12
vpaddq ymm4, ymm10, ymm10
rol r15, 14
vpor ymm4, ymm4, ymm15
mov r13, qword ptr [rdi + 800]
vpxor ymm4, ymm4, ymm13
xor r13, r10
// θ, ρ and π for plane 3.
rol r13, 43
vpxor ymm5, ymm4, ymmword ptr [rdi + 256]
mov {any}, qword ptr [rdi + 416]
vpsrlq ymm15, ymm5, 37
vpsllq ymm5, ymm5, 27
xor {any}, r9
vpor ymm5, ymm5, ymm15
rol {any}, 44
vpxor ymm6, ymm0, ymmword ptr [rdi + 320]
mov r14, qword ptr [rdi + 1184]
vpsrlq ymm15, ymm6, 28
xor r14, r11
vpsllq ymm6, ymm6, 36
rol r14, 21
vpor ymm6, ymm6, ymm15
// χ of plane 0.
vpxor ymm7, ymm1, ymmword ptr [rdi + 704]
andn rcx, r13, r14
vpsrlq ymm15, ymm7, 54
vpsllq ymm7, ymm7, 10
xor rcx, {any}
vpor ymm7, ymm7, ymm15
mov qword ptr [rsi + -88], rcx
vpxor ymm8, ymm2, ymmword ptr [rdi + 1088]
andn rcx, r15, rax
vpsrlq ymm15, ymm8, 49
xor rcx, r14
vpsllq ymm8, ymm8, 15
mov qword ptr [rsi + -72], rcx
vpor ymm8, ymm8, ymm15
andn rcx, {any}, r13
vpxor ymm9, ymm3, ymmword ptr [rdi + 1472]
xor rcx, rax
vpshufb ymm9, ymm9, ymmword ptr [rsi + 160]
// χ, and the next round's parities.
xor rcx, qword ptr [rdx]
vpandn ymm10, ymm6, ymm7
mov qword ptr [rsi + -96], rcx
vpxor ymm10, ymm10, ymm5
andn rcx, r14, r15
vmovdqa ymmword ptr [rsi + 672], ymm10
xor rcx, r13
vpandn ymm11, ymm7, ymm8
mov qword ptr [rsi + -80], rcx
vpxor ymm11, ymm11, ymm6
andn rcx, rax, {any}
vmovdqa ymmword ptr [rsi + 704], ymm11
xor rcx, r15
vpandn ymm12, ymm8, ymm9
vpxor ymm12, ymm12, ymm7
mov qword ptr [rsi + -64], rcx
vmovdqa ymmword ptr [rsi + 736], ymm12
// θ, ρ and π for plane 1.
vpandn ymm13, ymm9, ymm5
mov {any}, qword ptr [rdi + 608]
vpxor ymm13, ymm13, ymm8
xor {any}, r12
vmovdqa ymmword ptr [rsi + 768], ymm13
rol {any}, 20
vpandn ymm14, ymm5, ymm6
mov r13, qword ptr [rdi + 672]
vpxor ymm14, ymm14, ymm9
vmovdqa ymmword ptr [rsi + 800], ymm14
xor r13, r8
// θ, ρ and π for plane 1.
rol r13, 3
vpxor ymm5, ymm3, ymmword ptr [rdi + 192]
mov r14, qword ptr [rdi + 1056]
vpsrlq ymm15, ymm5, 36
xor r14, r9
vpsllq ymm5, ymm5, 28
rol r14, 45
vpor ymm5, ymm5, ymm15
mov r15, qword ptr [rdi + 1440]
vpxor ymm6, ymm4, ymmword ptr [rdi + 576]
xor r15, r10
vpsrlq ymm15, ymm6, 44
vpsllq ymm6, ymm6, 20
rol r15, 61
vpor ymm6, ymm6, ymm15
mov rax, qword ptr [rdi + 224]
vpxor ymm7, ymm0, ymmword ptr [rdi + 640]
xor rax, r11
vpsrlq ymm15, ymm7, 61
rol rax, 28
vpsllq ymm7, ymm7, 3
// χ of plane 1.
vpor ymm7, ymm7, ymm15
andn rcx, r14, r15
vpxor ymm8, ymm1, ymmword ptr [rdi + 1024]
xor rcx, r13
vpsrlq ymm15, ymm8, 19
vpsllq ymm8, ymm8, 45
mov qword ptr [rsi + -40], rcx
vpor ymm8, ymm8, ymm15
andn rcx, rax, {any}
vpxor ymm9, ymm2, ymmword ptr [rdi + 1408]
xor rcx, r15
vpsrlq ymm15, ymm9, 3
mov qword ptr [rsi + -24], rcx
vpsllq ymm9, ymm9, 61
andn rcx, r13, r14
vpor ymm9, ymm9, ymm15
xor rcx, {any}
// χ, and the next round's parities.
mov qword ptr [rsi + -48], rcx
vpandn ymm15, ymm6, ymm7
vpxor ymm15, ymm15, ymm5
andn rcx, r15, rax
vmovdqa ymmword ptr [rsi + 352], ymm15
xor rcx, r14
vpxor ymm10, ymm10, ymm15
mov qword ptr [rsi + -32], rcx
vpandn ymm15, ymm7, ymm8
andn rcx, {any}, r13
vpxor ymm15, ymm15, ymm6
xor rcx, rax
vmovdqa ymmword ptr [rsi + 384], ymm15
mov qword ptr [rsi + -56], rcx
vpxor ymm11, ymm11, ymm15
// θ, ρ and π for plane 2.
vpandn ymm15, ymm8, ymm9
vpxor ymm15, ymm15, ymm7
mov r13, qword ptr [rdi + 864]
vmovdqa ymmword ptr [rsi + 416], ymm15
xor r13, r11
vpxor ymm12, ymm12, ymm15
rol r13, 25
vpandn ymm15, ymm9, ymm5
mov rax, qword ptr [rdi + 96]
vpxor ymm15, ymm15, ymm8
xor rax, r9
vmovdqa ymmword ptr [rsi + 448], ymm15
rol rax, 1
vpxor ymm13, ymm13, ymm15
mov {any}, qword ptr [rdi + 480]
vpandn ymm15, ymm5, ymm6
vpxor ymm15, ymm15, ymm9
xor {any}, r10
vmovdqa ymmword ptr [rsi + 480], ymm15
rol {any}, 6
vpxor ymm14, ymm14, ymm15
mov r15, qword ptr [rdi + 1312]
// θ, ρ and π for plane 4.
xor r15, r8
vpxor ymm5, ymm2, ymmword ptr [rdi + 128]
rol r15, 18
vpsrlq ymm15, ymm5, 2
mov r14, qword ptr [rdi + 1248]
vpsllq ymm5, ymm5, 62
xor r14, r12
vpor ymm5, ymm5, ymm15
vpxor ymm6, ymm3, ymmword ptr [rdi + 512]
rol r14, 8
vpsrlq ymm15, ymm6, 9
// χ of plane 2.
vpsllq ymm6, ymm6, 55
andn rcx, r14, r15
vpor ymm6, ymm6, ymm15
xor rcx, r13
vpxor ymm7, ymm4, ymmword ptr [rdi + 896]
mov qword ptr [rsi + 0], rcx
vpsrlq ymm15, ymm7, 25
andn rcx, r15, rax
vpsllq ymm7, ymm7, 39
vpor ymm7, ymm7, ymm15
xor rcx, r14
vpxor ymm8, ymm0, ymmword ptr [rdi + 960]
mov qword ptr [rsi + 8], rcx
vpsrlq ymm15, ymm8, 23
andn rcx, {any}, r13
vpsllq ymm8, ymm8, 41
xor rcx, rax
vpor ymm8, ymm8, ymm15
mov qword ptr [rsi + -16], rcx
vpxor ymm9, ymm1, ymmword ptr [rdi + 1344]
andn rcx, r13, r14
vpsrlq ymm15, ymm9, 62
xor rcx, {any}
vpsllq ymm9, ymm9, 2
vpor ymm9, ymm9, ymm15
mov qword ptr [rsi + -8], rcx
// χ, and the next round's parities.
andn rcx, rax, {any}
vpandn ymm15, ymm6, ymm7
xor rcx, r15
vpxor ymm15, ymm15, ymm5
mov qword ptr [rsi + 16], rcx
vmovdqa ymmword ptr [rsi + 832], ymm15
// θ, ρ and π for plane 4.
vpxor ymm10, ymm10, ymm15
mov r14, qword ptr [rdi + 992]
vpandn ymm15, ymm7, ymm8
xor r14, r8
vpxor ymm15, ymm15, ymm6
vmovdqa ymmword ptr [rsi + 864], ymm15
rol r14, 41
vpxor ymm11, ymm11, ymm15
mov {any}, qword ptr [rdi + 544]
vpandn ymm15, ymm8, ymm9
xor {any}, r11
vpxor ymm15, ymm15, ymm7
rol {any}, 55
vmovdqa ymmword ptr [rsi + 896], ymm15
mov r13, qword ptr [rdi + 928]
vpxor ymm12, ymm12, ymm15
xor r13, r12
vpandn ymm15, ymm9, ymm5
rol r13, 39
vpxor ymm15, ymm15, ymm8
vmovdqa ymmword ptr [rsi + 928], ymm15
mov r15, qword ptr [rdi + 1376]
vpxor ymm13, ymm13, ymm15
xor r15, r9
vpandn ymm15, ymm5, ymm6
rol r15, 2
vpxor ymm15, ymm15, ymm9
mov rax, qword ptr [rdi + 160]
vmovdqa ymmword ptr [rsi + 960], ymm15
xor rax, r10
vpxor ymm14, ymm14, ymm15
rol rax, 62
// θ, ρ and π for plane 2.
// χ of plane 4.
vpxor ymm5, ymm1, ymmword ptr [rdi + 64]
vpsrlq ymm15, ymm5, 63
andn rcx, r13, r14
vpaddq ymm5, ymm5, ymm5
xor rcx, {any}
vpor ymm5, ymm5, ymm15
mov qword ptr [rsi + 72], rcx
vpxor ymm6, ymm2, ymmword ptr [rdi + 448]
andn rcx, rax, {any}
vpsrlq ymm15, ymm6, 58
xor rcx, r15
vpsllq ymm6, ymm6, 6
mov qword ptr [rsi + 96], rcx
vpor ymm6, ymm6, ymm15
andn rcx, r15, rax
vpxor ymm7, ymm3, ymmword ptr [rdi + 832]
vpsrlq ymm15, ymm7, 39
xor rcx, r14
vpsllq ymm7, ymm7, 25
mov qword ptr [rsi + 88], rcx
vpor ymm7, ymm7, ymm15
andn rcx, {any}, r13
vpxor ymm8, ymm4, ymmword ptr [rdi + 1216]
xor rcx, rax
vpshufb ymm8, ymm8, ymmword ptr [rsi + 128]
mov qword ptr [rsi + 64], rcx
vpxor ymm9, ymm0, ymmword ptr [rdi + 1280]
andn rcx, r14, r15
vpsrlq ymm15, ymm9, 46
xor rcx, r13
vpsllq ymm9, ymm9, 18
vpor ymm9, ymm9, ymm15
mov qword ptr [rsi + 80], rcx
// χ, and the next round's parities.
// θ, ρ and π for plane 3, in the registers of D.
vpandn ymm15, ymm6, ymm7
xor r12, qword ptr [rdi + 288]
vpxor ymm15, ymm15, ymm5
rol r12, 27
vmovdqa ymmword ptr [rsi + 512], ymm15
xor r8, qword ptr [rdi + 352]
vpxor ymm10, ymm10, ymm15
rol r8, 36
vpandn ymm15, ymm7, ymm8
vpxor ymm15, ymm15, ymm6
xor r9, qword ptr [rdi + 736]
vmovdqa ymmword ptr [rsi + 544], ymm15
rol r9, 10
vpxor ymm11, ymm11, ymm15
xor r10, qword ptr [rdi + 1120]
vpandn ymm15, ymm8, ymm9
rol r10, 15
vpxor ymm15, ymm15, ymm7
xor r11, qword ptr [rdi + 1504]
vmovdqa ymmword ptr [rsi + 576], ymm15
rol r11, 56
vpxor ymm12, ymm12, ymm15
// The parities of planes [0, 1, 2, 4].
vpandn ymm15, ymm9, ymm5
vpxor ymm15, ymm15, ymm8
mov rax, qword ptr [rsi + -96]
vmovdqa ymmword ptr [rsi + 608], ymm15
xor rax, qword ptr [rsi + -56]
vpxor ymm13, ymm13, ymm15
xor rax, qword ptr [rsi + -16]
vpandn ymm15, ymm5, ymm6
xor rax, qword ptr [rsi + 64]
vpxor ymm15, ymm15, ymm9
mov r13, qword ptr [rsi + -80]
vmovdqa ymmword ptr [rsi + 640], ymm15
xor r13, qword ptr [rsi + -40]
vpxor ymm14, ymm14, ymm15
xor r13, qword ptr [rsi + 0]
// θ, ρ and π for plane 0.
vpxor ymm5, ymm0, ymmword ptr [rdi + 0]
xor r13, qword ptr [rsi + 80]
vpxor ymm6, ymm1, ymmword ptr [rdi + 384]
mov r14, qword ptr [rsi + -72]
vpsrlq ymm15, ymm6, 20
xor r14, qword ptr [rsi + -32]
vpsllq ymm6, ymm6, 44
xor r14, qword ptr [rsi + 8]
vpor ymm6, ymm6, ymm15
xor r14, qword ptr [rsi + 88]
vpxor ymm7, ymm2, ymmword ptr [rdi + 768]
mov {any}, qword ptr [rsi + -88]
vpsrlq ymm15, ymm7, 21
xor {any}, qword ptr [rsi + -48]
vpsllq ymm7, ymm7, 43
vpor ymm7, ymm7, ymm15
xor {any}, qword ptr [rsi + -8]
vpxor ymm8, ymm3, ymmword ptr [rdi + 1152]
xor {any}, qword ptr [rsi + 72]
vpsrlq ymm15, ymm8, 43
mov r15, qword ptr [rsi + -64]
vpsllq ymm8, ymm8, 21
xor r15, qword ptr [rsi + -24]
vpor ymm8, ymm8, ymm15
xor r15, qword ptr [rsi + 16]
vpxor ymm9, ymm4, ymmword ptr [rdi + 1536]
xor r15, qword ptr [rsi + 96]
vpsrlq ymm15, ymm9, 50
// χ of plane 3, which completes the parities.
vpsllq ymm9, ymm9, 14
vpor ymm9, ymm9, ymm15
andn rcx, r9, r10
// χ, and the next round's parities.
xor rcx, r8
vpandn ymm15, ymm6, ymm7
mov qword ptr [rsi + 32], rcx
vpxor ymm15, ymm15, ymm5
xor {any}, rcx
vpxor ymm15, ymm15, ymmword ptr [rdx + 0]
andn rcx, r8, r9
vmovdqa ymmword ptr [rsi + 192], ymm15
xor rcx, r12
vpxor ymm10, ymm10, ymm15
mov qword ptr [rsi + 24], rcx
vpandn ymm15, ymm7, ymm8
vpxor ymm15, ymm15, ymm6
xor rax, rcx
vmovdqa ymmword ptr [rsi + 224], ymm15
andn rcx, r12, r8
vpxor ymm11, ymm11, ymm15
xor rcx, r11
vpandn ymm15, ymm8, ymm9
mov qword ptr [rsi + 56], rcx
vpxor ymm15, ymm15, ymm7
xor r15, rcx
vmovdqa ymmword ptr [rsi + 256], ymm15
andn rcx, r11, r12
vpxor ymm12, ymm12, ymm15
xor rcx, r10
vpandn ymm15, ymm9, ymm5
vpxor ymm15, ymm15, ymm8
mov qword ptr [rsi + 48], rcx
vmovdqa ymmword ptr [rsi + 288], ymm15
xor r14, rcx
vpxor ymm13, ymm13, ymm15
andn rcx, r10, r11
vpandn ymm15, ymm5, ymm6
xor rcx, r9
vpxor ymm15, ymm15, ymm9
mov qword ptr [rsi + 40], rcx
vmovdqa ymmword ptr [rsi + 320], ymm15
xor r13, rcx
vpxor ymm14, ymm14, ymm15
cmp rdx, qword ptr [rsi + 104]
jne 2b
// The last round needs no parities.
// The last round needs no parities.
// θ's D.
// θ's D.
vpsrlq ymm15, ymm11, 63
rorx r11, r15, 63
vpaddq ymm0, ymm11, ymm11
xor r11, r13
vpor ymm0, ymm0, ymm15
vpxor ymm0, ymm0, ymm14
rorx r10, r14, 63
vpsrlq ymm15, ymm12, 63
xor r10, {any}
vpaddq ymm1, ymm12, ymm12
rorx r9, r13, 63
vpor ymm1, ymm1, ymm15
vpxor ymm1, ymm1, ymm10
xor r9, rax
vpsrlq ymm15, ymm13, 63
rorx r8, {any}, 63
vpaddq ymm2, ymm13, ymm13
xor r8, r15
vpor ymm2, ymm2, ymm15
rorx r12, rax, 63
vpxor ymm2, ymm2, ymm11
vpsrlq ymm15, ymm14, 63
xor r12, r14
vpaddq ymm3, ymm14, ymm14
// θ, ρ and π for plane 0.
vpor ymm3, ymm3, ymm15
mov rax, qword ptr [rsi + -96]
vpxor ymm3, ymm3, ymm12
vpsrlq ymm15, ymm10, 63
xor rax, r8
vpaddq ymm4, ymm10, ymm10
mov r15, qword ptr [rsi + 96]
vpor ymm4, ymm4, ymm15
xor r15, r12
vpxor ymm4, ymm4, ymm13
// θ, ρ and π for plane 0.
rol r15, 14
vpxor ymm5, ymm0, ymmword ptr [rsi + 192]
mov r13, qword ptr [rsi + 0]
vpxor ymm6, ymm1, ymmword ptr [rsi + 384]
xor r13, r10
vpsrlq ymm15, ymm6, 20
rol r13, 43
vpsllq ymm6, ymm6, 44
vpor ymm6, ymm6, ymm15
mov {any}, qword ptr [rsi + -48]
vpxor ymm7, ymm2, ymmword ptr [rsi + 576]
xor {any}, r9
vpsrlq ymm15, ymm7, 21
rol {any}, 44
vpsllq ymm7, ymm7, 43
vpor ymm7, ymm7, ymm15
mov r14, qword ptr [rsi + 48]
vpxor ymm8, ymm3, ymmword ptr [rsi + 768]
xor r14, r11
vpsrlq ymm15, ymm8, 43
rol r14, 21
vpsllq ymm8, ymm8, 21
// χ of plane 0.
vpor ymm8, ymm8, ymm15
vpxor ymm9, ymm4, ymmword ptr [rsi + 960]
andn rcx, r13, r14
vpsrlq ymm15, ymm9, 50
xor rcx, {any}
vpsllq ymm9, ymm9, 14
mov qword ptr [rdi + 96], rcx
vpor ymm9, ymm9, ymm15
// χ, and the next round's parities.
andn rcx, r15, rax
vpandn ymm15, ymm6, ymm7
xor rcx, r14
vpxor ymm15, ymm15, ymm5
mov qword ptr [rdi + 224], rcx
vpxor ymm15, ymm15, ymmword ptr [rdx + 32]
vmovdqa ymmword ptr [rdi + 0], ymm15
andn rcx, {any}, r13
vpandn ymm15, ymm7, ymm8
xor rcx, rax
vpxor ymm15, ymm15, ymm6
xor rcx, qword ptr [rdx + 32]
vmovdqa ymmword ptr [rdi + 64], ymm15
mov qword ptr [rdi + 32], rcx
vpandn ymm15, ymm8, ymm9
vpxor ymm15, ymm15, ymm7
andn rcx, r14, r15
vmovdqa ymmword ptr [rdi + 128], ymm15
xor rcx, r13
vpandn ymm15, ymm9, ymm5
mov qword ptr [rdi + 160], rcx
vpxor ymm15, ymm15, ymm8
vmovdqa ymmword ptr [rdi + 192], ymm15
andn rcx, rax, {any}
vpandn ymm15, ymm5, ymm6
xor rcx, r15
vpxor ymm15, ymm15, ymm9
mov qword ptr [rdi + 288], rcx
vmovdqa ymmword ptr [rdi + 256], ymm15
cmp qword ptr [rsi + 112], 0
jne 4f
// θ, ρ and π for plane 1.
// θ, ρ and π for plane 1.
vpxor ymm5, ymm3, ymmword ptr [rsi + 288]
mov {any}, qword ptr [rsi + -24]
vpsrlq ymm15, ymm5, 36
xor {any}, r12
vpsllq ymm5, ymm5, 28
rol {any}, 20
vpor ymm5, ymm5, ymm15
mov r13, qword ptr [rsi + -16]
vpxor ymm6, ymm4, ymmword ptr [rsi + 480]
xor r13, r8
vpsrlq ymm15, ymm6, 44
rol r13, 3
vpsllq ymm6, ymm6, 20
mov r14, qword ptr [rsi + 32]
vpor ymm6, ymm6, ymm15
vpxor ymm7, ymm0, ymmword ptr [rsi + 512]
xor r14, r9
vpsrlq ymm15, ymm7, 61
rol r14, 45
vpsllq ymm7, ymm7, 3
mov r15, qword ptr [rsi + 80]
vpor ymm7, ymm7, ymm15
xor r15, r10
vpxor ymm8, ymm1, ymmword ptr [rsi + 704]
rol r15, 61
vpsrlq ymm15, ymm8, 19
mov rax, qword ptr [rsi + -72]
vpsllq ymm8, ymm8, 45
xor rax, r11
vpor ymm8, ymm8, ymm15
rol rax, 28
vpxor ymm9, ymm2, ymmword ptr [rsi + 896]
vpsrlq ymm15, ymm9, 3
// χ of plane 1.
vpsllq ymm9, ymm9, 61
andn rcx, r14, r15
vpor ymm9, ymm9, ymm15
xor rcx, r13
// χ, and the next round's parities.
mov qword ptr [rdi + 480], rcx
vpandn ymm15, ymm6, ymm7
andn rcx, rax, {any}
vpxor ymm15, ymm15, ymm5
xor rcx, r15
vmovdqa ymmword ptr [rdi + 320], ymm15
mov qword ptr [rdi + 608], rcx
vpandn ymm15, ymm7, ymm8
andn rcx, r13, r14
vpxor ymm15, ymm15, ymm6
vmovdqa ymmword ptr [rdi + 384], ymm15
xor rcx, {any}
vpandn ymm15, ymm8, ymm9
mov qword ptr [rdi + 416], rcx
vpxor ymm15, ymm15, ymm7
andn rcx, r15, rax
vmovdqa ymmword ptr [rdi + 448], ymm15
xor rcx, r14
vpandn ymm15, ymm9, ymm5
mov qword ptr [rdi + 544], rcx
vpxor ymm15, ymm15, ymm8
andn rcx, {any}, r13
vmovdqa ymmword ptr [rdi + 512], ymm15
xor rcx, rax
vpandn ymm15, ymm5, ymm6
mov qword ptr [rdi + 352], rcx
vpxor ymm15, ymm15, ymm9
vmovdqa ymmword ptr [rdi + 576], ymm15
// θ, ρ and π for plane 2.
// θ, ρ and π for plane 2.
mov r13, qword ptr [rsi + 8]
vpxor ymm5, ymm1, ymmword ptr [rsi + 224]
xor r13, r11
vpsrlq ymm15, ymm5, 63
rol r13, 25
vpaddq ymm5, ymm5, ymm5
mov rax, qword ptr [rsi + -88]
vpor ymm5, ymm5, ymm15
xor rax, r9
vpxor ymm6, ymm2, ymmword ptr [rsi + 416]
rol rax, 1
vpsrlq ymm15, ymm6, 58
mov {any}, qword ptr [rsi + -40]
vpsllq ymm6, ymm6, 6
vpor ymm6, ymm6, ymm15
xor {any}, r10
vpxor ymm7, ymm3, ymmword ptr [rsi + 608]
rol {any}, 6
vpsrlq ymm15, ymm7, 39
mov r15, qword ptr [rsi + 64]
vpsllq ymm7, ymm7, 25
xor r15, r8
vpor ymm7, ymm7, ymm15
rol r15, 18
vpxor ymm8, ymm4, ymmword ptr [rsi + 800]
mov r14, qword ptr [rsi + 56]
vpshufb ymm8, ymm8, ymmword ptr [rsi + 128]
xor r14, r12
vpxor ymm9, ymm0, ymmword ptr [rsi + 832]
rol r14, 8
vpsrlq ymm15, ymm9, 46
vpsllq ymm9, ymm9, 18
// χ of plane 2.
vpor ymm9, ymm9, ymm15
andn rcx, r14, r15
// χ, and the next round's parities.
xor rcx, r13
vpandn ymm15, ymm6, ymm7
mov qword ptr [rdi + 800], rcx
vpxor ymm15, ymm15, ymm5
andn rcx, r15, rax
vmovdqa ymmword ptr [rdi + 640], ymm15
xor rcx, r14
vpandn ymm15, ymm7, ymm8
mov qword ptr [rdi + 864], rcx
vpxor ymm15, ymm15, ymm6
andn rcx, {any}, r13
vmovdqa ymmword ptr [rdi + 704], ymm15
vpandn ymm15, ymm8, ymm9
xor rcx, rax
vpxor ymm15, ymm15, ymm7
mov qword ptr [rdi + 672], rcx
vmovdqa ymmword ptr [rdi + 768], ymm15
andn rcx, r13, r14
vpandn ymm15, ymm9, ymm5
xor rcx, {any}
vpxor ymm15, ymm15, ymm8
mov qword ptr [rdi + 736], rcx
vmovdqa ymmword ptr [rdi + 832], ymm15
andn rcx, rax, {any}
vpandn ymm15, ymm5, ymm6
xor rcx, r15
vpxor ymm15, ymm15, ymm9
mov qword ptr [rdi + 928], rcx
vmovdqa ymmword ptr [rdi + 896], ymm15
// θ, ρ and π for plane 3.
// θ, ρ and π for plane 3.
vpxor ymm5, ymm4, ymmword ptr [rsi + 320]
mov rax, qword ptr [rsi + -64]
vpsrlq ymm15, ymm5, 37
xor rax, r12
vpsllq ymm5, ymm5, 27
rol rax, 27
vpor ymm5, ymm5, ymm15
mov {any}, qword ptr [rsi + -56]
vpxor ymm6, ymm0, ymmword ptr [rsi + 352]
xor {any}, r8
vpsrlq ymm15, ymm6, 28
rol {any}, 36
vpsllq ymm6, ymm6, 36
mov r13, qword ptr [rsi + -8]
vpor ymm6, ymm6, ymm15
vpxor ymm7, ymm1, ymmword ptr [rsi + 544]
xor r13, r9
vpsrlq ymm15, ymm7, 54
rol r13, 10
vpsllq ymm7, ymm7, 10
mov r14, qword ptr [rsi + 40]
vpor ymm7, ymm7, ymm15
xor r14, r10
vpxor ymm8, ymm2, ymmword ptr [rsi + 736]
rol r14, 15
vpsrlq ymm15, ymm8, 49
mov r15, qword ptr [rsi + 88]
vpsllq ymm8, ymm8, 15
xor r15, r11
vpor ymm8, ymm8, ymm15
rol r15, 56
vpxor ymm9, ymm3, ymmword ptr [rsi + 928]
vpshufb ymm9, ymm9, ymmword ptr [rsi + 160]
// χ of plane 3.
// χ, and the next round's parities.
andn rcx, r13, r14
vpandn ymm15, ymm6, ymm7
xor rcx, {any}
vpxor ymm15, ymm15, ymm5
mov qword ptr [rdi + 1056], rcx
vmovdqa ymmword ptr [rdi + 960], ymm15
andn rcx, {any}, r13
vpandn ymm15, ymm7, ymm8
xor rcx, rax
vpxor ymm15, ymm15, ymm6
mov qword ptr [rdi + 992], rcx
vmovdqa ymmword ptr [rdi + 1024], ymm15
andn rcx, rax, {any}
vpandn ymm15, ymm8, ymm9
vpxor ymm15, ymm15, ymm7
xor rcx, r15
vmovdqa ymmword ptr [rdi + 1088], ymm15
mov qword ptr [rdi + 1248], rcx
vpandn ymm15, ymm9, ymm5
andn rcx, r15, rax
vpxor ymm15, ymm15, ymm8
xor rcx, r14
vmovdqa ymmword ptr [rdi + 1152], ymm15
mov qword ptr [rdi + 1184], rcx
vpandn ymm15, ymm5, ymm6
andn rcx, r14, r15
vpxor ymm15, ymm15, ymm9
xor rcx, r13
vmovdqa ymmword ptr [rdi + 1216], ymm15
mov qword ptr [rdi + 1120], rcx
// θ, ρ and π for plane 4.
vpxor ymm5, ymm2, ymmword ptr [rsi + 256]
// θ, ρ and π for plane 4.
vpsrlq ymm15, ymm5, 2
mov r14, qword ptr [rsi + 24]
vpsllq ymm5, ymm5, 62
xor r14, r8
vpor ymm5, ymm5, ymm15
rol r14, 41
vpxor ymm6, ymm3, ymmword ptr [rsi + 448]
mov {any}, qword ptr [rsi + -32]
vpsrlq ymm15, ymm6, 9
xor {any}, r11
vpsllq ymm6, ymm6, 55
rol {any}, 55
vpor ymm6, ymm6, ymm15
mov r13, qword ptr [rsi + 16]
vpxor ymm7, ymm4, ymmword ptr [rsi + 640]
vpsrlq ymm15, ymm7, 25
xor r13, r12
vpsllq ymm7, ymm7, 39
rol r13, 39
vpor ymm7, ymm7, ymm15
mov r15, qword ptr [rsi + 72]
vpxor ymm8, ymm0, ymmword ptr [rsi + 672]
xor r15, r9
vpsrlq ymm15, ymm8, 23
rol r15, 2
vpsllq ymm8, ymm8, 41
mov rax, qword ptr [rsi + -80]
vpor ymm8, ymm8, ymm15
xor rax, r10
vpxor ymm9, ymm1, ymmword ptr [rsi + 864]
rol rax, 62
vpsrlq ymm15, ymm9, 62
vpsllq ymm9, ymm9, 2
// χ of plane 4.
vpor ymm9, ymm9, ymm15
andn rcx, r13, r14
// χ, and the next round's parities.
xor rcx, {any}
vpandn ymm15, ymm6, ymm7
mov qword ptr [rdi + 1376], rcx
vpxor ymm15, ymm15, ymm5
andn rcx, rax, {any}
vmovdqa ymmword ptr [rdi + 1280], ymm15
xor rcx, r15
vpandn ymm15, ymm7, ymm8
mov qword ptr [rdi + 1568], rcx
vpxor ymm15, ymm15, ymm6
andn rcx, r15, rax
vmovdqa ymmword ptr [rdi + 1344], ymm15
vpandn ymm15, ymm8, ymm9
xor rcx, r14
vpxor ymm15, ymm15, ymm7
mov qword ptr [rdi + 1504], rcx
vmovdqa ymmword ptr [rdi + 1408], ymm15
andn rcx, {any}, r13
vpandn ymm15, ymm9, ymm5
xor rcx, rax
vpxor ymm15, ymm15, ymm8
mov qword ptr [rdi + 1312], rcx
vmovdqa ymmword ptr [rdi + 1472], ymm15
andn rcx, r14, r15
vpandn ymm15, ymm5, ymm6
xor rcx, r13
vpxor ymm15, ymm15, ymm9
mov qword ptr [rdi + 1440], rcx
vmovdqa ymmword ptr [rdi + 1536], ymm15
4:
vzeroupper
