// Written by `cargo xtask assembly write`. Edit crates/sha3pipe-asmgen instead.
test al, 2
jz 5f
// The parities for the first round.
vmovdqa ymm10, ymmword ptr [rdi + 0]
vpxor ymm10, ymm10, ymmword ptr [rdi + 160]
vpxor ymm10, ymm10, ymmword ptr [rdi + 640]
vmovdqa ymm11, ymmword ptr [rdi + 32]
vpxor ymm11, ymm11, ymmword ptr [rdi + 192]
vpxor ymm11, ymm11, ymmword ptr [rdi + 512]
vmovdqa ymm12, ymmword ptr [rdi + 64]
vpxor ymm12, ymm12, ymmword ptr [rdi + 224]
vmovdqa ymm13, ymmword ptr [rdi + 96]
vpxor ymm13, ymm13, ymmword ptr [rdi + 256]
vmovdqa ymm14, ymmword ptr [rdi + 128]
vpxor ymm14, ymm14, ymmword ptr [rdi + 288]
// θ's D.
vpsrlq ymm15, ymm13, 63
vpaddq ymm2, ymm13, ymm13
vpor ymm2, ymm2, ymm15
vpxor ymm2, ymm2, ymm11
vpsrlq ymm15, ymm14, 63
vpaddq ymm3, ymm14, ymm14
vpor ymm3, ymm3, ymm15
vpxor ymm3, ymm3, ymm12
vpsrlq ymm15, ymm11, 63
vpaddq ymm0, ymm11, ymm11
vpor ymm0, ymm0, ymm15
vpxor ymm0, ymm0, ymm14
vpsrlq ymm15, ymm12, 63
vpaddq ymm1, ymm12, ymm12
vpor ymm1, ymm1, ymm15
vpxor ymm1, ymm1, ymm10
vpsrlq ymm15, ymm10, 63
vpaddq ymm4, ymm10, ymm10
vpor ymm4, ymm4, ymm15
vpxor ymm4, ymm4, ymm13
// θ, ρ and π for plane 1.
vpsrlq ymm15, ymm0, 61
vpsllq ymm7, ymm0, 3
vpor ymm7, ymm7, ymm15
vpxor ymm6, ymm4, ymmword ptr [rdi + 288]
vpsrlq ymm15, ymm6, 44
vpsllq ymm6, ymm6, 20
vpor ymm6, ymm6, ymm15
vpxor ymm5, ymm3, ymmword ptr [rdi + 96]
vpsrlq ymm15, ymm5, 36
vpsllq ymm5, ymm5, 28
vpor ymm5, ymm5, ymm15
vpxor ymm8, ymm1, ymmword ptr [rdi + 512]
vpsrlq ymm15, ymm8, 19
vpsllq ymm8, ymm8, 45
vpor ymm8, ymm8, ymm15
vpsrlq ymm15, ymm2, 3
vpsllq ymm9, ymm2, 61
vpor ymm9, ymm9, ymm15
// χ, and the next round's parities.
vpandn ymm11, ymm7, ymm8
vpxor ymm11, ymm11, ymm6
vmovdqa ymmword ptr [rsi + 192], ymm11
vpandn ymm13, ymm9, ymm5
vpxor ymm13, ymm13, ymm8
vmovdqa ymmword ptr [rsi + 256], ymm13
vpandn ymm14, ymm5, ymm6
vpxor ymm14, ymm14, ymm9
vmovdqa ymmword ptr [rsi + 288], ymm14
vpandn ymm10, ymm6, ymm7
vpxor ymm10, ymm10, ymm5
vmovdqa ymmword ptr [rsi + 160], ymm10
vpandn ymm12, ymm8, ymm9
vpxor ymm12, ymm12, ymm7
vmovdqa ymmword ptr [rsi + 224], ymm12
// θ, ρ and π for plane 2.
vpsrlq ymm15, ymm3, 39
vpsllq ymm7, ymm3, 25
vpor ymm7, ymm7, ymm15
vpxor ymm9, ymm0, ymmword ptr [rdi + 640]
vpsrlq ymm15, ymm9, 46
vpsllq ymm9, ymm9, 18
vpor ymm9, ymm9, ymm15
vpxor ymm5, ymm1, ymmword ptr [rdi + 32]
vpsrlq ymm15, ymm5, 63
vpaddq ymm5, ymm5, ymm5
vpor ymm5, ymm5, ymm15
vpshufb ymm8, ymm4, ymmword ptr [r8 + 0]
vpxor ymm6, ymm2, ymmword ptr [rdi + 224]
vpsrlq ymm15, ymm6, 58
vpsllq ymm6, ymm6, 6
vpor ymm6, ymm6, ymm15
// χ, and the next round's parities.
vpandn ymm15, ymm7, ymm8
vpxor ymm15, ymm15, ymm6
vmovdqa ymmword ptr [rsi + 352], ymm15
vpxor ymm11, ymm11, ymm15
vpandn ymm15, ymm9, ymm5
vpxor ymm15, ymm15, ymm8
vmovdqa ymmword ptr [rsi + 416], ymm15
vpxor ymm13, ymm13, ymm15
vpandn ymm15, ymm5, ymm6
vpxor ymm15, ymm15, ymm9
vmovdqa ymmword ptr [rsi + 448], ymm15
vpxor ymm14, ymm14, ymm15
vpandn ymm15, ymm6, ymm7
vpxor ymm15, ymm15, ymm5
vmovdqa ymmword ptr [rsi + 320], ymm15
vpxor ymm10, ymm10, ymm15
vpandn ymm15, ymm8, ymm9
vpxor ymm15, ymm15, ymm7
vmovdqa ymmword ptr [rsi + 384], ymm15
vpxor ymm12, ymm12, ymm15
// θ, ρ and π for plane 3.
vpshufb ymm9, ymm3, ymmword ptr [r8 + 32]
vpsrlq ymm15, ymm2, 49
vpsllq ymm8, ymm2, 15
vpor ymm8, ymm8, ymm15
vpxor ymm5, ymm4, ymmword ptr [rdi + 128]
vpsrlq ymm15, ymm5, 37
vpsllq ymm5, ymm5, 27
vpor ymm5, ymm5, ymm15
vpsrlq ymm15, ymm1, 54
vpsllq ymm7, ymm1, 10
vpor ymm7, ymm7, ymm15
vpxor ymm6, ymm0, ymmword ptr [rdi + 160]
vpsrlq ymm15, ymm6, 28
vpsllq ymm6, ymm6, 36
vpor ymm6, ymm6, ymm15
// χ, and the next round's parities.
vpandn ymm15, ymm6, ymm7
vpxor ymm15, ymm15, ymm5
vmovdqa ymmword ptr [rsi + 480], ymm15
vpxor ymm10, ymm10, ymm15
vpandn ymm15, ymm8, ymm9
vpxor ymm15, ymm15, ymm7
vmovdqa ymmword ptr [rsi + 544], ymm15
vpxor ymm12, ymm12, ymm15
vpandn ymm15, ymm7, ymm8
vpxor ymm15, ymm15, ymm6
vmovdqa ymmword ptr [rsi + 512], ymm15
vpxor ymm11, ymm11, ymm15
vpandn ymm15, ymm5, ymm6
vpxor ymm15, ymm15, ymm9
vmovdqa ymmword ptr [rsi + 608], ymm15
vpxor ymm14, ymm14, ymm15
vpandn ymm15, ymm9, ymm5
vpxor ymm15, ymm15, ymm8
vmovdqa ymmword ptr [rsi + 576], ymm15
vpxor ymm13, ymm13, ymm15
// θ, ρ and π for plane 4.
vpxor ymm5, ymm2, ymmword ptr [rdi + 64]
vpsrlq ymm15, ymm5, 2
vpsllq ymm5, ymm5, 62
vpor ymm5, ymm5, ymm15
vpxor ymm6, ymm3, ymmword ptr [rdi + 256]
vpsrlq ymm15, ymm6, 9
vpsllq ymm6, ymm6, 55
vpor ymm6, ymm6, ymm15
vpsrlq ymm15, ymm0, 23
vpsllq ymm8, ymm0, 41
vpor ymm8, ymm8, ymm15
vpsrlq ymm15, ymm1, 62
vpsllq ymm9, ymm1, 2
vpor ymm9, ymm9, ymm15
vpsrlq ymm15, ymm4, 25
vpsllq ymm7, ymm4, 39
vpor ymm7, ymm7, ymm15
// χ, and the next round's parities.
vpandn ymm15, ymm9, ymm5
vpxor ymm15, ymm15, ymm8
vmovdqa ymmword ptr [rsi + 736], ymm15
vpxor ymm13, ymm13, ymm15
vpandn ymm15, ymm8, ymm9
vpxor ymm15, ymm15, ymm7
vmovdqa ymmword ptr [rsi + 704], ymm15
vpxor ymm12, ymm12, ymm15
vpandn ymm15, ymm5, ymm6
vpxor ymm15, ymm15, ymm9
vmovdqa ymmword ptr [rsi + 768], ymm15
vpxor ymm14, ymm14, ymm15
vpandn ymm15, ymm7, ymm8
vpxor ymm15, ymm15, ymm6
vmovdqa ymmword ptr [rsi + 672], ymm15
vpxor ymm11, ymm11, ymm15
vpandn ymm15, ymm6, ymm7
vpxor ymm15, ymm15, ymm5
vmovdqa ymmword ptr [rsi + 640], ymm15
vpxor ymm10, ymm10, ymm15
// θ, ρ and π for plane 0.
vpsrlq ymm15, ymm2, 21
vpsllq ymm7, ymm2, 43
vpor ymm7, ymm7, ymm15
vpxor ymm5, ymm0, ymmword ptr [rdi + 0]
vpxor ymm6, ymm1, ymmword ptr [rdi + 192]
vpsrlq ymm15, ymm6, 20
vpsllq ymm6, ymm6, 44
vpor ymm6, ymm6, ymm15
vpsrlq ymm15, ymm3, 43
vpsllq ymm8, ymm3, 21
vpor ymm8, ymm8, ymm15
vpsrlq ymm15, ymm4, 50
vpsllq ymm9, ymm4, 14
vpor ymm9, ymm9, ymm15
// χ, and the next round's parities.
vpandn ymm15, ymm7, ymm8
vpxor ymm15, ymm15, ymm6
vmovdqa ymmword ptr [rsi + 32], ymm15
vpxor ymm11, ymm11, ymm15
vpandn ymm15, ymm9, ymm5
vpxor ymm15, ymm15, ymm8
vmovdqa ymmword ptr [rsi + 96], ymm15
vpxor ymm13, ymm13, ymm15
vpandn ymm15, ymm6, ymm7
vpxor ymm15, ymm15, ymm5
vpxor ymm15, ymm15, ymmword ptr [rdx + 0]
vmovdqa ymmword ptr [rsi + 0], ymm15
vpxor ymm10, ymm10, ymm15
vpandn ymm15, ymm5, ymm6
vpxor ymm15, ymm15, ymm9
vmovdqa ymmword ptr [rsi + 128], ymm15
vpxor ymm14, ymm14, ymm15
vpandn ymm15, ymm8, ymm9
vpxor ymm15, ymm15, ymm7
vmovdqa ymmword ptr [rsi + 64], ymm15
vpxor ymm12, ymm12, ymm15
jmp 6f
5:
// The parities for the first round.
vmovdqa ymm10, ymmword ptr [rdi + 0]
vpxor ymm10, ymm10, ymmword ptr [rdi + 160]
vpxor ymm10, ymm10, ymmword ptr [rdi + 320]
vpxor ymm10, ymm10, ymmword ptr [rdi + 480]
vpxor ymm10, ymm10, ymmword ptr [rdi + 640]
vmovdqa ymm11, ymmword ptr [rdi + 32]
vpxor ymm11, ymm11, ymmword ptr [rdi + 192]
vpxor ymm11, ymm11, ymmword ptr [rdi + 352]
vpxor ymm11, ymm11, ymmword ptr [rdi + 512]
vpxor ymm11, ymm11, ymmword ptr [rdi + 672]
vmovdqa ymm12, ymmword ptr [rdi + 64]
vpxor ymm12, ymm12, ymmword ptr [rdi + 224]
vpxor ymm12, ymm12, ymmword ptr [rdi + 384]
vpxor ymm12, ymm12, ymmword ptr [rdi + 544]
vpxor ymm12, ymm12, ymmword ptr [rdi + 704]
vmovdqa ymm13, ymmword ptr [rdi + 96]
vpxor ymm13, ymm13, ymmword ptr [rdi + 256]
vpxor ymm13, ymm13, ymmword ptr [rdi + 416]
vpxor ymm13, ymm13, ymmword ptr [rdi + 576]
vpxor ymm13, ymm13, ymmword ptr [rdi + 736]
vmovdqa ymm14, ymmword ptr [rdi + 128]
vpxor ymm14, ymm14, ymmword ptr [rdi + 288]
vpxor ymm14, ymm14, ymmword ptr [rdi + 448]
vpxor ymm14, ymm14, ymmword ptr [rdi + 608]
vpxor ymm14, ymm14, ymmword ptr [rdi + 768]
jmp 2f
.p2align 6
2:
// In the order of the list: sequence
vpaddq ymm0, ymm11, ymm11
vpaddq ymm3, ymm14, ymm14
vpaddq ymm2, ymm13, ymm13
vpsrlq ymm15, ymm13, 63
vpor ymm2, ymm2, ymm15
vpsrlq ymm15, ymm14, 63
vpor ymm3, ymm3, ymm15
vpsrlq ymm15, ymm11, 63
vpor ymm0, ymm0, ymm15
vpxor ymm3, ymm3, ymm12
vpxor ymm0, ymm0, ymm14
vpaddq ymm1, ymm12, ymm12
vpsrlq ymm15, ymm12, 63
vpxor ymm7, ymm0, ymmword ptr [rdi + 320]
vpor ymm1, ymm1, ymm15
vpxor ymm2, ymm2, ymm11
vpsrlq ymm15, ymm10, 63
vpaddq ymm4, ymm10, ymm10
vpor ymm4, ymm4, ymm15
vpsrlq ymm15, ymm7, 61
vpxor ymm1, ymm1, ymm10
vpxor ymm4, ymm4, ymm13
vpxor ymm6, ymm4, ymmword ptr [rdi + 288]
vpsllq ymm7, ymm7, 3
vpor ymm7, ymm7, ymm15
vpsrlq ymm15, ymm6, 44
vpsllq ymm6, ymm6, 20
vpor ymm6, ymm6, ymm15
vpxor ymm5, ymm3, ymmword ptr [rdi + 96]
vpsrlq ymm15, ymm5, 36
vpsllq ymm5, ymm5, 28
vpor ymm5, ymm5, ymm15
vpxor ymm8, ymm1, ymmword ptr [rdi + 512]
vpsrlq ymm15, ymm8, 19
vpsllq ymm8, ymm8, 45
vpor ymm8, ymm8, ymm15
vpxor ymm9, ymm2, ymmword ptr [rdi + 704]
vpsrlq ymm15, ymm9, 3
vpsllq ymm9, ymm9, 61
vpor ymm9, ymm9, ymm15
vpandn ymm12, ymm8, ymm9
vpxor ymm12, ymm12, ymm7
vpandn ymm11, ymm7, ymm8
vpandn ymm10, ymm6, ymm7
vpxor ymm7, ymm3, ymmword ptr [rdi + 416]
vpsrlq ymm15, ymm7, 39
vpsllq ymm7, ymm7, 25
vpor ymm7, ymm7, ymm15
vpandn ymm13, ymm9, ymm5
vpandn ymm14, ymm5, ymm6
vpxor ymm14, ymm14, ymm9
vpxor ymm9, ymm0, ymmword ptr [rdi + 640]
vpsrlq ymm15, ymm9, 46
vpsllq ymm9, ymm9, 18
vpor ymm9, ymm9, ymm15
vpxor ymm10, ymm10, ymm5
vpxor ymm5, ymm1, ymmword ptr [rdi + 32]
vpsrlq ymm15, ymm5, 63
vpaddq ymm5, ymm5, ymm5
vpxor ymm13, ymm13, ymm8
vmovdqa ymmword ptr [rsi + 256], ymm13
vpxor ymm11, ymm11, ymm6
vmovdqa ymmword ptr [rsi + 192], ymm11
vpxor ymm8, ymm4, ymmword ptr [rdi + 608]
vpshufb ymm8, ymm8, ymmword ptr [r8 + 0]
vpxor ymm6, ymm2, ymmword ptr [rdi + 224]
vpor ymm5, ymm5, ymm15
vpsrlq ymm15, ymm6, 58
vpsllq ymm6, ymm6, 6
vmovdqa ymmword ptr [rsi + 160], ymm10
vpor ymm6, ymm6, ymm15
vpandn ymm15, ymm7, ymm8
vpxor ymm15, ymm15, ymm6
vmovdqa ymmword ptr [rsi + 352], ymm15
vpxor ymm11, ymm11, ymm15
vpandn ymm15, ymm9, ymm5
vpxor ymm15, ymm15, ymm8
vmovdqa ymmword ptr [rsi + 416], ymm15
vpxor ymm13, ymm13, ymm15
vpandn ymm15, ymm5, ymm6
vpxor ymm15, ymm15, ymm9
vmovdqa ymmword ptr [rsi + 448], ymm15
vmovdqa ymmword ptr [rsi + 288], ymm14
vpxor ymm14, ymm14, ymm15
vpandn ymm15, ymm6, ymm7
vpxor ymm15, ymm15, ymm5
vpxor ymm6, ymm0, ymmword ptr [rdi + 160]
vpxor ymm10, ymm10, ymm15
vpxor ymm5, ymm4, ymmword ptr [rdi + 128]
vmovdqa ymmword ptr [rsi + 320], ymm15
vpandn ymm15, ymm8, ymm9
vpxor ymm15, ymm15, ymm7
vpxor ymm8, ymm2, ymmword ptr [rdi + 544]
vmovdqa ymmword ptr [rsi + 384], ymm15
vmovdqa ymmword ptr [rsi + 224], ymm12
vpxor ymm12, ymm12, ymm15
vpsrlq ymm15, ymm8, 49
vpsllq ymm8, ymm8, 15
vpxor ymm7, ymm1, ymmword ptr [rdi + 352]
vpor ymm8, ymm8, ymm15
vpsrlq ymm15, ymm5, 37
vpsllq ymm5, ymm5, 27
vpor ymm5, ymm5, ymm15
vpsrlq ymm15, ymm7, 54
vpsllq ymm7, ymm7, 10
vpor ymm7, ymm7, ymm15
vpsrlq ymm15, ymm6, 28
vpsllq ymm6, ymm6, 36
vpor ymm6, ymm6, ymm15
vpandn ymm15, ymm6, ymm7
vpxor ymm9, ymm3, ymmword ptr [rdi + 736]
vpshufb ymm9, ymm9, ymmword ptr [r8 + 32]
vpxor ymm15, ymm15, ymm5
vpxor ymm10, ymm10, ymm15
vmovdqa ymmword ptr [rsi + 480], ymm15
vpandn ymm15, ymm8, ymm9
vpxor ymm15, ymm15, ymm7
vpxor ymm12, ymm12, ymm15
vmovdqa ymmword ptr [rsi + 544], ymm15
vpandn ymm15, ymm7, ymm8
vpxor ymm15, ymm15, ymm6
vpxor ymm11, ymm11, ymm15
vmovdqa ymmword ptr [rsi + 512], ymm15
vpandn ymm15, ymm5, ymm6
vpxor ymm6, ymm3, ymmword ptr [rdi + 256]
vpxor ymm15, ymm15, ymm9
vmovdqa ymmword ptr [rsi + 608], ymm15
vpxor ymm14, ymm14, ymm15
vpandn ymm15, ymm9, ymm5
vpxor ymm5, ymm2, ymmword ptr [rdi + 64]
vpxor ymm15, ymm15, ymm8
vmovdqa ymmword ptr [rsi + 576], ymm15
vpxor ymm13, ymm13, ymm15
vpsrlq ymm15, ymm5, 2
vpsllq ymm5, ymm5, 62
vpor ymm5, ymm5, ymm15
vpsrlq ymm15, ymm6, 9
vpsllq ymm6, ymm6, 55
vpxor ymm8, ymm0, ymmword ptr [rdi + 480]
vpor ymm6, ymm6, ymm15
vpsrlq ymm15, ymm8, 23
vpsllq ymm8, ymm8, 41
vpor ymm8, ymm8, ymm15
vpxor ymm9, ymm1, ymmword ptr [rdi + 672]
vpsrlq ymm15, ymm9, 62
vpsllq ymm9, ymm9, 2
vpor ymm9, ymm9, ymm15
vpxor ymm7, ymm4, ymmword ptr [rdi + 448]
vpsrlq ymm15, ymm7, 25
vpsllq ymm7, ymm7, 39
vpor ymm7, ymm7, ymm15
vpandn ymm15, ymm9, ymm5
vpxor ymm15, ymm15, ymm8
vmovdqa ymmword ptr [rsi + 736], ymm15
vpxor ymm13, ymm13, ymm15
vpandn ymm15, ymm8, ymm9
vpxor ymm15, ymm15, ymm7
vpxor ymm12, ymm12, ymm15
vmovdqa ymmword ptr [rsi + 704], ymm15
vpandn ymm15, ymm5, ymm6
vpxor ymm15, ymm15, ymm9
vpxor ymm9, ymm4, ymmword ptr [rdi + 768]
vmovdqa ymmword ptr [rsi + 768], ymm15
vpxor ymm14, ymm14, ymm15
vpandn ymm15, ymm7, ymm8
vpxor ymm15, ymm15, ymm6
vpxor ymm11, ymm11, ymm15
vmovdqa ymmword ptr [rsi + 672], ymm15
vpandn ymm15, ymm6, ymm7
vpxor ymm7, ymm2, ymmword ptr [rdi + 384]
vpxor ymm6, ymm1, ymmword ptr [rdi + 192]
vpxor ymm15, ymm15, ymm5
vmovdqa ymmword ptr [rsi + 640], ymm15
vpxor ymm10, ymm10, ymm15
vpsrlq ymm15, ymm7, 21
vpsllq ymm7, ymm7, 43
vpor ymm7, ymm7, ymm15
vpsrlq ymm15, ymm6, 20
vpsllq ymm6, ymm6, 44
vpxor ymm8, ymm3, ymmword ptr [rdi + 576]
vpor ymm6, ymm6, ymm15
vpsrlq ymm15, ymm8, 43
vpsllq ymm8, ymm8, 21
vpor ymm8, ymm8, ymm15
vpsrlq ymm15, ymm9, 50
vpxor ymm5, ymm0, ymmword ptr [rdi + 0]
vpsllq ymm9, ymm9, 14
vpor ymm9, ymm9, ymm15
vpandn ymm15, ymm7, ymm8
vpxor ymm15, ymm15, ymm6
vmovdqa ymmword ptr [rsi + 32], ymm15
vpxor ymm11, ymm11, ymm15
vpandn ymm15, ymm9, ymm5
vpxor ymm15, ymm15, ymm8
vmovdqa ymmword ptr [rsi + 96], ymm15
vpxor ymm13, ymm13, ymm15
vpandn ymm15, ymm6, ymm7
vpxor ymm15, ymm15, ymm5
vpxor ymm15, ymm15, ymmword ptr [rdx + 0]
vmovdqa ymmword ptr [rsi + 0], ymm15
vpxor ymm10, ymm10, ymm15
vpandn ymm15, ymm5, ymm6
vpxor ymm15, ymm15, ymm9
vmovdqa ymmword ptr [rsi + 128], ymm15
vpxor ymm14, ymm14, ymm15
vpandn ymm15, ymm8, ymm9
vpxor ymm15, ymm15, ymm7
vmovdqa ymmword ptr [rsi + 64], ymm15
vpxor ymm12, ymm12, ymm15
// The end of that list.
6:
xchg rdi, rsi
add rdx, 32
cmp rdx, rcx
jne 2b
// The last round needs no parities.
// θ's D.
vpsrlq ymm15, ymm13, 63
vpaddq ymm2, ymm13, ymm13
vpor ymm2, ymm2, ymm15
vpxor ymm2, ymm2, ymm11
vpsrlq ymm15, ymm14, 63
vpaddq ymm3, ymm14, ymm14
vpor ymm3, ymm3, ymm15
vpxor ymm3, ymm3, ymm12
vpsrlq ymm15, ymm11, 63
vpaddq ymm0, ymm11, ymm11
vpor ymm0, ymm0, ymm15
vpxor ymm0, ymm0, ymm14
vpsrlq ymm15, ymm12, 63
vpaddq ymm1, ymm12, ymm12
vpor ymm1, ymm1, ymm15
vpxor ymm1, ymm1, ymm10
vpsrlq ymm15, ymm10, 63
vpaddq ymm4, ymm10, ymm10
vpor ymm4, ymm4, ymm15
vpxor ymm4, ymm4, ymm13
// θ, ρ and π for plane 0.
vpxor ymm7, ymm2, ymmword ptr [rdi + 384]
vpsrlq ymm15, ymm7, 21
vpsllq ymm7, ymm7, 43
vpor ymm7, ymm7, ymm15
vpxor ymm5, ymm0, ymmword ptr [rdi + 0]
vpxor ymm6, ymm1, ymmword ptr [rdi + 192]
vpsrlq ymm15, ymm6, 20
vpsllq ymm6, ymm6, 44
vpor ymm6, ymm6, ymm15
vpxor ymm8, ymm3, ymmword ptr [rdi + 576]
vpsrlq ymm15, ymm8, 43
vpsllq ymm8, ymm8, 21
vpor ymm8, ymm8, ymm15
vpxor ymm9, ymm4, ymmword ptr [rdi + 768]
vpsrlq ymm15, ymm9, 50
vpsllq ymm9, ymm9, 14
vpor ymm9, ymm9, ymm15
// χ, and the next round's parities.
vpandn ymm15, ymm7, ymm8
vpxor ymm15, ymm15, ymm6
vmovdqa ymmword ptr [rsi + 32], ymm15
vpandn ymm15, ymm9, ymm5
vpxor ymm15, ymm15, ymm8
vmovdqa ymmword ptr [rsi + 96], ymm15
vpandn ymm15, ymm6, ymm7
vpxor ymm15, ymm15, ymm5
vpxor ymm15, ymm15, ymmword ptr [rdx + 0]
vmovdqa ymmword ptr [rsi + 0], ymm15
vpandn ymm15, ymm5, ymm6
vpxor ymm15, ymm15, ymm9
vmovdqa ymmword ptr [rsi + 128], ymm15
vpandn ymm15, ymm8, ymm9
vpxor ymm15, ymm15, ymm7
vmovdqa ymmword ptr [rsi + 64], ymm15
test al, 1
jnz 3f
// θ, ρ and π for plane 1.
vpxor ymm7, ymm0, ymmword ptr [rdi + 320]
vpsrlq ymm15, ymm7, 61
vpsllq ymm7, ymm7, 3
vpor ymm7, ymm7, ymm15
vpxor ymm6, ymm4, ymmword ptr [rdi + 288]
vpsrlq ymm15, ymm6, 44
vpsllq ymm6, ymm6, 20
vpor ymm6, ymm6, ymm15
vpxor ymm5, ymm3, ymmword ptr [rdi + 96]
vpsrlq ymm15, ymm5, 36
vpsllq ymm5, ymm5, 28
vpor ymm5, ymm5, ymm15
vpxor ymm8, ymm1, ymmword ptr [rdi + 512]
vpsrlq ymm15, ymm8, 19
vpsllq ymm8, ymm8, 45
vpor ymm8, ymm8, ymm15
vpxor ymm9, ymm2, ymmword ptr [rdi + 704]
vpsrlq ymm15, ymm9, 3
vpsllq ymm9, ymm9, 61
vpor ymm9, ymm9, ymm15
// χ, and the next round's parities.
vpandn ymm15, ymm7, ymm8
vpxor ymm15, ymm15, ymm6
vmovdqa ymmword ptr [rsi + 192], ymm15
vpandn ymm15, ymm9, ymm5
vpxor ymm15, ymm15, ymm8
vmovdqa ymmword ptr [rsi + 256], ymm15
vpandn ymm15, ymm5, ymm6
vpxor ymm15, ymm15, ymm9
vmovdqa ymmword ptr [rsi + 288], ymm15
vpandn ymm15, ymm6, ymm7
vpxor ymm15, ymm15, ymm5
vmovdqa ymmword ptr [rsi + 160], ymm15
vpandn ymm15, ymm8, ymm9
vpxor ymm15, ymm15, ymm7
vmovdqa ymmword ptr [rsi + 224], ymm15
// θ, ρ and π for plane 2.
vpxor ymm7, ymm3, ymmword ptr [rdi + 416]
vpsrlq ymm15, ymm7, 39
vpsllq ymm7, ymm7, 25
vpor ymm7, ymm7, ymm15
vpxor ymm9, ymm0, ymmword ptr [rdi + 640]
vpsrlq ymm15, ymm9, 46
vpsllq ymm9, ymm9, 18
vpor ymm9, ymm9, ymm15
vpxor ymm5, ymm1, ymmword ptr [rdi + 32]
vpsrlq ymm15, ymm5, 63
vpaddq ymm5, ymm5, ymm5
vpor ymm5, ymm5, ymm15
vpxor ymm8, ymm4, ymmword ptr [rdi + 608]
vpshufb ymm8, ymm8, ymmword ptr [r8 + 0]
vpxor ymm6, ymm2, ymmword ptr [rdi + 224]
vpsrlq ymm15, ymm6, 58
vpsllq ymm6, ymm6, 6
vpor ymm6, ymm6, ymm15
// χ, and the next round's parities.
vpandn ymm15, ymm7, ymm8
vpxor ymm15, ymm15, ymm6
vmovdqa ymmword ptr [rsi + 352], ymm15
vpandn ymm15, ymm9, ymm5
vpxor ymm15, ymm15, ymm8
vmovdqa ymmword ptr [rsi + 416], ymm15
vpandn ymm15, ymm5, ymm6
vpxor ymm15, ymm15, ymm9
vmovdqa ymmword ptr [rsi + 448], ymm15
vpandn ymm15, ymm6, ymm7
vpxor ymm15, ymm15, ymm5
vmovdqa ymmword ptr [rsi + 320], ymm15
vpandn ymm15, ymm8, ymm9
vpxor ymm15, ymm15, ymm7
vmovdqa ymmword ptr [rsi + 384], ymm15
// θ, ρ and π for plane 3.
vpxor ymm9, ymm3, ymmword ptr [rdi + 736]
vpshufb ymm9, ymm9, ymmword ptr [r8 + 32]
vpxor ymm8, ymm2, ymmword ptr [rdi + 544]
vpsrlq ymm15, ymm8, 49
vpsllq ymm8, ymm8, 15
vpor ymm8, ymm8, ymm15
vpxor ymm5, ymm4, ymmword ptr [rdi + 128]
vpsrlq ymm15, ymm5, 37
vpsllq ymm5, ymm5, 27
vpor ymm5, ymm5, ymm15
vpxor ymm7, ymm1, ymmword ptr [rdi + 352]
vpsrlq ymm15, ymm7, 54
vpsllq ymm7, ymm7, 10
vpor ymm7, ymm7, ymm15
vpxor ymm6, ymm0, ymmword ptr [rdi + 160]
vpsrlq ymm15, ymm6, 28
vpsllq ymm6, ymm6, 36
vpor ymm6, ymm6, ymm15
// χ, and the next round's parities.
vpandn ymm15, ymm6, ymm7
vpxor ymm15, ymm15, ymm5
vmovdqa ymmword ptr [rsi + 480], ymm15
vpandn ymm15, ymm8, ymm9
vpxor ymm15, ymm15, ymm7
vmovdqa ymmword ptr [rsi + 544], ymm15
vpandn ymm15, ymm7, ymm8
vpxor ymm15, ymm15, ymm6
vmovdqa ymmword ptr [rsi + 512], ymm15
vpandn ymm15, ymm5, ymm6
vpxor ymm15, ymm15, ymm9
vmovdqa ymmword ptr [rsi + 608], ymm15
vpandn ymm15, ymm9, ymm5
vpxor ymm15, ymm15, ymm8
vmovdqa ymmword ptr [rsi + 576], ymm15
// θ, ρ and π for plane 4.
vpxor ymm5, ymm2, ymmword ptr [rdi + 64]
vpsrlq ymm15, ymm5, 2
vpsllq ymm5, ymm5, 62
vpor ymm5, ymm5, ymm15
vpxor ymm6, ymm3, ymmword ptr [rdi + 256]
vpsrlq ymm15, ymm6, 9
vpsllq ymm6, ymm6, 55
vpor ymm6, ymm6, ymm15
vpxor ymm8, ymm0, ymmword ptr [rdi + 480]
vpsrlq ymm15, ymm8, 23
vpsllq ymm8, ymm8, 41
vpor ymm8, ymm8, ymm15
vpxor ymm9, ymm1, ymmword ptr [rdi + 672]
vpsrlq ymm15, ymm9, 62
vpsllq ymm9, ymm9, 2
vpor ymm9, ymm9, ymm15
vpxor ymm7, ymm4, ymmword ptr [rdi + 448]
vpsrlq ymm15, ymm7, 25
vpsllq ymm7, ymm7, 39
vpor ymm7, ymm7, ymm15
// χ, and the next round's parities.
vpandn ymm15, ymm9, ymm5
vpxor ymm15, ymm15, ymm8
vmovdqa ymmword ptr [rsi + 736], ymm15
vpandn ymm15, ymm8, ymm9
vpxor ymm15, ymm15, ymm7
vmovdqa ymmword ptr [rsi + 704], ymm15
vpandn ymm15, ymm5, ymm6
vpxor ymm15, ymm15, ymm9
vmovdqa ymmword ptr [rsi + 768], ymm15
vpandn ymm15, ymm7, ymm8
vpxor ymm15, ymm15, ymm6
vmovdqa ymmword ptr [rsi + 672], ymm15
vpandn ymm15, ymm6, ymm7
vpxor ymm15, ymm15, ymm5
vmovdqa ymmword ptr [rsi + 640], ymm15
3:
vzeroupper
