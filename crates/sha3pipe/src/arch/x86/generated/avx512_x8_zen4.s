// Written by `cargo xtask assembly write`. Edit crates/sha3pipe-asmgen instead.
test qword ptr [rsi + 24], 2
jz 9f
// Load a short block.
vmovdqa64 zmm0, zmmword ptr [rdi + 0]
vmovdqa64 zmm1, zmmword ptr [rdi + 64]
vmovdqa64 zmm2, zmmword ptr [rdi + 128]
vmovdqa64 zmm3, zmmword ptr [rdi + 192]
vmovdqa64 zmm4, zmmword ptr [rdi + 256]
vmovdqa64 zmm5, zmmword ptr [rdi + 320]
vmovdqa64 zmm6, zmmword ptr [rdi + 384]
vmovdqa64 zmm7, zmmword ptr [rdi + 448]
vmovdqa64 zmm8, zmmword ptr [rdi + 512]
vmovdqa64 zmm9, zmmword ptr [rdi + 576]
vmovdqa64 zmm16, zmmword ptr [rdi + 1024]
vmovdqa64 zmm20, zmmword ptr [rdi + 1280]
// Its first round.
mov rdx, qword ptr [rsi]
vmovdqa64 zmm17, zmm0 // partial0
vpternlogq zmm17, zmm5, zmm20, 0x96 // partial0
vmovdqa64 zmm15, zmm1 // partial1
vpternlogq zmm15, zmm6, zmm16, 0x96 // partial1
vpxorq zmm10, zmm7, zmm2 // partial2
vpxorq zmm12, zmm3, zmm8 // partial3
vpxorq zmm19, zmm4, zmm9 // partial4
vprolq zmm11, zmm15, 1 // turn1
vpxorq zmm14, zmm19, zmm11 // d0
vprolq zmm11, zmm12, 1 // turn3
vpxorq zmm24, zmm15, zmm11 // d2
vprolq zmm15, zmm17, 1 // turn0
vpxorq zmm22, zmm12, zmm15 // d4
vprolq zmm15, zmm10, 1 // turn2
vpxorq zmm21, zmm17, zmm15 // d1
vprolq zmm17, zmm19, 1 // turn4
vpxorq zmm28, zmm10, zmm17 // d3
vpxorq zmm10, zmm0, zmm14 // theta0
vprolq zmm26, zmm24, 61 // rho22
vprolq zmm0, zmm24, 43 // rho12
vpxorq zmm9, zmm9, zmm22 // theta9
vpxorq zmm12, zmm16, zmm21 // theta16
vprolq zmm9, zmm9, 20 // rho9
vprolq zmm17, zmm28, 56 // rho23
vpxorq zmm11, zmm7, zmm24 // theta7
vpxorq zmm3, zmm3, zmm28 // theta3
vprolq zmm7, zmm14, 3 // rho10
vprolq zmm25, zmm3, 28 // rho3
vpxorq zmm15, zmm4, zmm22 // theta4
vprolq zmm18, zmm28, 25 // rho13
vpxorq zmm16, zmm1, zmm21 // theta1
vprolq zmm27, zmm24, 15 // rho17
vprolq zmm3, zmm28, 21 // rho18
vprolq zmm15, zmm15, 27 // rho4
vmovdqa64 zmm23, zmm27 // chi18
vpternlogq zmm23, zmm17, zmm15, 0xd2 // chi18
vpxorq zmm4, zmm6, zmm21 // theta6
vprolq zmm4, zmm4, 44 // rho6
vmovdqa64 zmm1, zmm4 // chi1
vpternlogq zmm1, zmm0, zmm3, 0xd2 // chi1
vprolq zmm19, zmm22, 14 // rho24
vmovdqa64 zmm30, zmm0 // chi2
vpternlogq zmm30, zmm3, zmm19, 0xd2 // chi2
vpternlogq zmm0, zmm10, zmm4, 0x9c // chi0
vpxorq zmm0, zmm0, qword ptr [rdx]{{1to8}} // iota
vprolq zmm29, zmm21, 2 // rho21
vpternlogq zmm4, zmm19, zmm10, 0x9c // chi4
vprolq zmm31, zmm12, 45 // rho16
vmovdqa64 zmm6, zmm9 // chi6
vpternlogq zmm6, zmm7, zmm31, 0xd2 // chi6
vpternlogq zmm3, zmm19, zmm10, 0xd2 // chi3
vprolq zmm10, zmm16, 1 // rho1
vprolq zmm12, zmm22, 8 // rho19
vmovdqa64 zmm13, zmm25 // chi5
vpternlogq zmm13, zmm9, zmm7, 0xd2 // chi5
vpxorq zmm16, zmm5, zmm14 // theta5
vprolq zmm16, zmm16, 36 // rho5
vmovdqa64 zmm19, zmm17 // chi19
vpternlogq zmm19, zmm15, zmm16, 0xd2 // chi19
vpternlogq zmm9, zmm26, zmm25, 0x9c // chi9
vpternlogq zmm7, zmm31, zmm26, 0xd2 // chi7
vprolq zmm5, zmm11, 6 // rho7
vmovdqa64 zmm11, zmm5 // chi11
vpternlogq zmm11, zmm18, zmm12, 0xd2 // chi11
vmovdqa64 zmmword ptr [rdi + 0], zmm23 // spill
vprolq zmm23, zmm14, 41 // rho15
vpxorq zmm14, zmm20, zmm14 // theta20
vprolq zmm14, zmm14, 18 // rho20
vmovdqa64 zmm20, zmm12 // chi13
vpternlogq zmm20, zmm14, zmm10, 0xd2 // chi13
vpternlogq zmm12, zmm14, zmm18, 0xa6 // chi12
vpternlogq zmm14, zmm10, zmm5, 0xd2 // chi14
vpternlogq zmm31, zmm26, zmm25, 0xd2 // chi8
vprolq zmm21, zmm21, 10 // rho11
vpternlogq zmm17, zmm21, zmm27, 0x9c // chi17
vpternlogq zmm15, zmm16, zmm21, 0xd2 // chi15
vpternlogq zmm16, zmm21, zmm27, 0xd2 // chi16
vmovdqa64 zmm26, zmm12 // partial2
vpternlogq zmm26, zmm17, zmm7, 0x96 // partial2
vmovdqa64 zmm27, zmm0 // partial0
vpternlogq zmm27, zmm13, zmm15, 0x96 // partial0
vprolq zmm25, zmm22, 39 // rho14
vmovdqa64 zmm22, zmm25 // chi22
vpternlogq zmm22, zmm23, zmm29, 0xd2 // chi22
vpternlogq zmm26, zmm30, zmm22, 0x96 // parity2
vpternlogq zmm10, zmm5, zmm18, 0xd2 // chi10
vpxorq zmm21, zmm8, zmm28 // theta8
vprolq zmm21, zmm21, 55 // rho8
vpxorq zmm24, zmm2, zmm24 // theta2
vprolq zmm18, zmm24, 62 // rho2
vmovdqa64 zmm2, zmm18 // chi20
vpternlogq zmm2, zmm21, zmm25, 0xd2 // chi20
vpternlogq zmm27, zmm10, zmm2, 0x96 // parity0
vmovdqa64 zmm24, zmm29 // chi24
vpternlogq zmm24, zmm18, zmm21, 0xd2 // chi24
vmovdqa64 zmm5, zmm4 // partial4
vpternlogq zmm5, zmm24, zmm9, 0x96 // partial4
vpternlogq zmm5, zmm19, zmm14, 0x96 // parity4
vprolq zmm28, zmm5, 1 // turn4
vpxorq zmm28, zmm26, zmm28 // d3
vprolq zmm26, zmm26, 1 // turn2
vpxorq zmm26, zmm27, zmm26 // d1
vpternlogq zmm21, zmm25, zmm23, 0xd2 // chi21
vmovdqa64 zmm8, zmm1 // partial1
vpternlogq zmm8, zmm6, zmm21, 0x96 // partial1
vpternlogq zmm8, zmm16, zmm11, 0x96 // parity1
vprolq zmm25, zmm8, 1 // turn1
vpxorq zmm25, zmm5, zmm25 // d0
vpternlogq zmm23, zmm29, zmm18, 0xd2 // chi23
vmovdqa64 zmm29, zmm20 // partial3
vpternlogq zmm29, zmm23, zmm3, 0x96 // partial3
vmovdqa64 zmm18, zmmword ptr [rdi + 0] // reload
vpternlogq zmm29, zmm18, zmm31, 0x96 // parity3
vprolq zmm5, zmm29, 1 // turn3
vpxorq zmm5, zmm8, zmm5 // d2
vprolq zmm8, zmm27, 1 // turn0
vpxorq zmm29, zmm29, zmm8 // d4
vmovdqa64 zmm8, zmm31 // move
vmovdqa64 zmm27, zmm5 // move
vmovdqa64 zmm5, zmm13 // move
vmovdqa64 zmm13, zmm20 // move
vmovdqa64 zmm20, zmm2 // move
vmovdqa64 zmm2, zmm30 // move
add rdx, 8
jmp 2f
9:
// Load the states.
vmovdqa64 zmm0, zmmword ptr [rdi + 0]
vmovdqa64 zmm1, zmmword ptr [rdi + 64]
vmovdqa64 zmm2, zmmword ptr [rdi + 128]
vmovdqa64 zmm3, zmmword ptr [rdi + 192]
vmovdqa64 zmm4, zmmword ptr [rdi + 256]
vmovdqa64 zmm5, zmmword ptr [rdi + 320]
vmovdqa64 zmm6, zmmword ptr [rdi + 384]
vmovdqa64 zmm7, zmmword ptr [rdi + 448]
vmovdqa64 zmm8, zmmword ptr [rdi + 512]
vmovdqa64 zmm9, zmmword ptr [rdi + 576]
vmovdqa64 zmm10, zmmword ptr [rdi + 640]
vmovdqa64 zmm11, zmmword ptr [rdi + 704]
vmovdqa64 zmm12, zmmword ptr [rdi + 768]
vmovdqa64 zmm13, zmmword ptr [rdi + 832]
vmovdqa64 zmm14, zmmword ptr [rdi + 896]
vmovdqa64 zmm15, zmmword ptr [rdi + 960]
vmovdqa64 zmm16, zmmword ptr [rdi + 1024]
vmovdqa64 zmm17, zmmword ptr [rdi + 1088]
vmovdqa64 zmm18, zmmword ptr [rdi + 1152]
vmovdqa64 zmm19, zmmword ptr [rdi + 1216]
vmovdqa64 zmm20, zmmword ptr [rdi + 1280]
vmovdqa64 zmm21, zmmword ptr [rdi + 1344]
vmovdqa64 zmm22, zmmword ptr [rdi + 1408]
vmovdqa64 zmm23, zmmword ptr [rdi + 1472]
vmovdqa64 zmm24, zmmword ptr [rdi + 1536]
cmp rax, qword ptr [rsi + 16]
je 4f
3:
// Absorb a block.
vmovdqu64 xmm25, xmmword ptr [r8 + rax + 0]
vmovdqu64 xmm26, xmmword ptr [r9 + rax + 0]
vinserti32x4 zmm25, zmm25, xmmword ptr [r10 + rax + 0], 1
vinserti32x4 zmm26, zmm26, xmmword ptr [r11 + rax + 0], 1
vinserti32x4 zmm25, zmm25, xmmword ptr [r12 + rax + 0], 2
vinserti32x4 zmm26, zmm26, xmmword ptr [r13 + rax + 0], 2
vinserti32x4 zmm25, zmm25, xmmword ptr [r14 + rax + 0], 3
vinserti32x4 zmm26, zmm26, xmmword ptr [r15 + rax + 0], 3
vpunpcklqdq zmm27, zmm25, zmm26
vpxorq zmm0, zmm0, zmm27
vmovdqu64 xmm25, xmmword ptr [r8 + rax + 8]
vmovdqu64 xmm26, xmmword ptr [r9 + rax + 8]
vinserti32x4 zmm25, zmm25, xmmword ptr [r10 + rax + 8], 1
vinserti32x4 zmm26, zmm26, xmmword ptr [r11 + rax + 8], 1
vinserti32x4 zmm25, zmm25, xmmword ptr [r12 + rax + 8], 2
vinserti32x4 zmm26, zmm26, xmmword ptr [r13 + rax + 8], 2
vinserti32x4 zmm25, zmm25, xmmword ptr [r14 + rax + 8], 3
vinserti32x4 zmm26, zmm26, xmmword ptr [r15 + rax + 8], 3
vpunpcklqdq zmm27, zmm25, zmm26
vpxorq zmm1, zmm1, zmm27
vpunpckhqdq zmm27, zmm25, zmm26
vpxorq zmm2, zmm2, zmm27
vmovdqu64 xmm25, xmmword ptr [r8 + rax + 24]
vmovdqu64 xmm26, xmmword ptr [r9 + rax + 24]
vinserti32x4 zmm25, zmm25, xmmword ptr [r10 + rax + 24], 1
vinserti32x4 zmm26, zmm26, xmmword ptr [r11 + rax + 24], 1
vinserti32x4 zmm25, zmm25, xmmword ptr [r12 + rax + 24], 2
vinserti32x4 zmm26, zmm26, xmmword ptr [r13 + rax + 24], 2
vinserti32x4 zmm25, zmm25, xmmword ptr [r14 + rax + 24], 3
vinserti32x4 zmm26, zmm26, xmmword ptr [r15 + rax + 24], 3
vpunpcklqdq zmm27, zmm25, zmm26
vpxorq zmm3, zmm3, zmm27
vpunpckhqdq zmm27, zmm25, zmm26
vpxorq zmm4, zmm4, zmm27
vmovdqu64 xmm25, xmmword ptr [r8 + rax + 40]
vmovdqu64 xmm26, xmmword ptr [r9 + rax + 40]
vinserti32x4 zmm25, zmm25, xmmword ptr [r10 + rax + 40], 1
vinserti32x4 zmm26, zmm26, xmmword ptr [r11 + rax + 40], 1
vinserti32x4 zmm25, zmm25, xmmword ptr [r12 + rax + 40], 2
vinserti32x4 zmm26, zmm26, xmmword ptr [r13 + rax + 40], 2
vinserti32x4 zmm25, zmm25, xmmword ptr [r14 + rax + 40], 3
vinserti32x4 zmm26, zmm26, xmmword ptr [r15 + rax + 40], 3
vpunpcklqdq zmm27, zmm25, zmm26
vpxorq zmm5, zmm5, zmm27
vpunpckhqdq zmm27, zmm25, zmm26
vpxorq zmm6, zmm6, zmm27
vmovdqu64 xmm25, xmmword ptr [r8 + rax + 56]
vmovdqu64 xmm26, xmmword ptr [r9 + rax + 56]
vinserti32x4 zmm25, zmm25, xmmword ptr [r10 + rax + 56], 1
vinserti32x4 zmm26, zmm26, xmmword ptr [r11 + rax + 56], 1
vinserti32x4 zmm25, zmm25, xmmword ptr [r12 + rax + 56], 2
vinserti32x4 zmm26, zmm26, xmmword ptr [r13 + rax + 56], 2
vinserti32x4 zmm25, zmm25, xmmword ptr [r14 + rax + 56], 3
vinserti32x4 zmm26, zmm26, xmmword ptr [r15 + rax + 56], 3
vpunpcklqdq zmm27, zmm25, zmm26
vpxorq zmm7, zmm7, zmm27
vpunpckhqdq zmm27, zmm25, zmm26
vpxorq zmm8, zmm8, zmm27
cmp qword ptr [rsi + 8], 72
je 5f
vmovdqu64 xmm25, xmmword ptr [r8 + rax + 72]
vmovdqu64 xmm26, xmmword ptr [r9 + rax + 72]
vinserti32x4 zmm25, zmm25, xmmword ptr [r10 + rax + 72], 1
vinserti32x4 zmm26, zmm26, xmmword ptr [r11 + rax + 72], 1
vinserti32x4 zmm25, zmm25, xmmword ptr [r12 + rax + 72], 2
vinserti32x4 zmm26, zmm26, xmmword ptr [r13 + rax + 72], 2
vinserti32x4 zmm25, zmm25, xmmword ptr [r14 + rax + 72], 3
vinserti32x4 zmm26, zmm26, xmmword ptr [r15 + rax + 72], 3
vpunpcklqdq zmm27, zmm25, zmm26
vpxorq zmm9, zmm9, zmm27
vpunpckhqdq zmm27, zmm25, zmm26
vpxorq zmm10, zmm10, zmm27
vmovdqu64 xmm25, xmmword ptr [r8 + rax + 88]
vmovdqu64 xmm26, xmmword ptr [r9 + rax + 88]
vinserti32x4 zmm25, zmm25, xmmword ptr [r10 + rax + 88], 1
vinserti32x4 zmm26, zmm26, xmmword ptr [r11 + rax + 88], 1
vinserti32x4 zmm25, zmm25, xmmword ptr [r12 + rax + 88], 2
vinserti32x4 zmm26, zmm26, xmmword ptr [r13 + rax + 88], 2
vinserti32x4 zmm25, zmm25, xmmword ptr [r14 + rax + 88], 3
vinserti32x4 zmm26, zmm26, xmmword ptr [r15 + rax + 88], 3
vpunpcklqdq zmm27, zmm25, zmm26
vpxorq zmm11, zmm11, zmm27
vpunpckhqdq zmm27, zmm25, zmm26
vpxorq zmm12, zmm12, zmm27
cmp qword ptr [rsi + 8], 104
je 5f
vmovdqu64 xmm25, xmmword ptr [r8 + rax + 104]
vmovdqu64 xmm26, xmmword ptr [r9 + rax + 104]
vinserti32x4 zmm25, zmm25, xmmword ptr [r10 + rax + 104], 1
vinserti32x4 zmm26, zmm26, xmmword ptr [r11 + rax + 104], 1
vinserti32x4 zmm25, zmm25, xmmword ptr [r12 + rax + 104], 2
vinserti32x4 zmm26, zmm26, xmmword ptr [r13 + rax + 104], 2
vinserti32x4 zmm25, zmm25, xmmword ptr [r14 + rax + 104], 3
vinserti32x4 zmm26, zmm26, xmmword ptr [r15 + rax + 104], 3
vpunpcklqdq zmm27, zmm25, zmm26
vpxorq zmm13, zmm13, zmm27
vpunpckhqdq zmm27, zmm25, zmm26
vpxorq zmm14, zmm14, zmm27
vmovdqu64 xmm25, xmmword ptr [r8 + rax + 120]
vmovdqu64 xmm26, xmmword ptr [r9 + rax + 120]
vinserti32x4 zmm25, zmm25, xmmword ptr [r10 + rax + 120], 1
vinserti32x4 zmm26, zmm26, xmmword ptr [r11 + rax + 120], 1
vinserti32x4 zmm25, zmm25, xmmword ptr [r12 + rax + 120], 2
vinserti32x4 zmm26, zmm26, xmmword ptr [r13 + rax + 120], 2
vinserti32x4 zmm25, zmm25, xmmword ptr [r14 + rax + 120], 3
vinserti32x4 zmm26, zmm26, xmmword ptr [r15 + rax + 120], 3
vpunpcklqdq zmm27, zmm25, zmm26
vpxorq zmm15, zmm15, zmm27
vpunpckhqdq zmm27, zmm25, zmm26
vpxorq zmm16, zmm16, zmm27
cmp qword ptr [rsi + 8], 136
je 5f
cmp qword ptr [rsi + 8], 144
jne 8f
vmovdqu64 xmm25, xmmword ptr [r8 + rax + 128]
vmovdqu64 xmm26, xmmword ptr [r9 + rax + 128]
vinserti32x4 zmm25, zmm25, xmmword ptr [r10 + rax + 128], 1
vinserti32x4 zmm26, zmm26, xmmword ptr [r11 + rax + 128], 1
vinserti32x4 zmm25, zmm25, xmmword ptr [r12 + rax + 128], 2
vinserti32x4 zmm26, zmm26, xmmword ptr [r13 + rax + 128], 2
vinserti32x4 zmm25, zmm25, xmmword ptr [r14 + rax + 128], 3
vinserti32x4 zmm26, zmm26, xmmword ptr [r15 + rax + 128], 3
vpunpckhqdq zmm27, zmm25, zmm26
vpxorq zmm17, zmm17, zmm27
jmp 5f
8:
vmovdqu64 xmm25, xmmword ptr [r8 + rax + 136]
vmovdqu64 xmm26, xmmword ptr [r9 + rax + 136]
vinserti32x4 zmm25, zmm25, xmmword ptr [r10 + rax + 136], 1
vinserti32x4 zmm26, zmm26, xmmword ptr [r11 + rax + 136], 1
vinserti32x4 zmm25, zmm25, xmmword ptr [r12 + rax + 136], 2
vinserti32x4 zmm26, zmm26, xmmword ptr [r13 + rax + 136], 2
vinserti32x4 zmm25, zmm25, xmmword ptr [r14 + rax + 136], 3
vinserti32x4 zmm26, zmm26, xmmword ptr [r15 + rax + 136], 3
vpunpcklqdq zmm27, zmm25, zmm26
vpxorq zmm17, zmm17, zmm27
vpunpckhqdq zmm27, zmm25, zmm26
vpxorq zmm18, zmm18, zmm27
vmovdqu64 xmm25, xmmword ptr [r8 + rax + 152]
vmovdqu64 xmm26, xmmword ptr [r9 + rax + 152]
vinserti32x4 zmm25, zmm25, xmmword ptr [r10 + rax + 152], 1
vinserti32x4 zmm26, zmm26, xmmword ptr [r11 + rax + 152], 1
vinserti32x4 zmm25, zmm25, xmmword ptr [r12 + rax + 152], 2
vinserti32x4 zmm26, zmm26, xmmword ptr [r13 + rax + 152], 2
vinserti32x4 zmm25, zmm25, xmmword ptr [r14 + rax + 152], 3
vinserti32x4 zmm26, zmm26, xmmword ptr [r15 + rax + 152], 3
vpunpcklqdq zmm27, zmm25, zmm26
vpxorq zmm19, zmm19, zmm27
vpunpckhqdq zmm27, zmm25, zmm26
vpxorq zmm20, zmm20, zmm27
5:
add rax, qword ptr [rsi + 8]
4:
// Start θ for the first round.
mov rdx, qword ptr [rsi]
vmovdqa64 zmm26, zmm0 // partial0
vpternlogq zmm26, zmm5, zmm15, 0x96 // partial0
vpternlogq zmm26, zmm10, zmm20, 0x96 // parity0
vmovdqa64 zmm27, zmm1 // partial1
vpternlogq zmm27, zmm6, zmm21, 0x96 // partial1
vpternlogq zmm27, zmm16, zmm11, 0x96 // parity1
vmovdqa64 zmm28, zmm12 // partial2
vpternlogq zmm28, zmm17, zmm7, 0x96 // partial2
vpternlogq zmm28, zmm2, zmm22, 0x96 // parity2
vmovdqa64 zmm29, zmm13 // partial3
vpternlogq zmm29, zmm23, zmm3, 0x96 // partial3
vpternlogq zmm29, zmm18, zmm8, 0x96 // parity3
vmovdqa64 zmm30, zmm4 // partial4
vpternlogq zmm30, zmm24, zmm9, 0x96 // partial4
vpternlogq zmm30, zmm19, zmm14, 0x96 // parity4
vprolq zmm25, zmm27, 1 // turn1
vpxorq zmm25, zmm30, zmm25 // d0
vprolq zmm31, zmm29, 1 // turn3
vpxorq zmm27, zmm27, zmm31 // d2
vprolq zmm31, zmm26, 1 // turn0
vpxorq zmm29, zmm29, zmm31 // d4
vprolq zmm31, zmm28, 1 // turn2
vpxorq zmm26, zmm26, zmm31 // d1
vprolq zmm30, zmm30, 1 // turn4
vpxorq zmm28, zmm28, zmm30 // d3
.p2align 6
2:
// One round, in the order of the list: sequence
vpxorq zmm10, zmm10, zmm25 // theta10
vpxorq zmm12, zmm12, zmm27 // theta12
vpxorq zmm30, zmm0, zmm25 // theta0
vprolq zmm0, zmm12, 43 // rho12
vpxorq zmm12, zmm24, zmm29 // theta24
vpxorq zmm9, zmm9, zmm29 // theta9
vpxorq zmm16, zmm16, zmm26 // theta16
vprolq zmm9, zmm9, 20 // rho9
vpxorq zmm24, zmm7, zmm27 // theta7
vpxorq zmm3, zmm3, zmm28 // theta3
vprolq zmm7, zmm10, 3 // rho10
vpxorq zmm10, zmm22, zmm27 // theta22
vprolq zmm22, zmm10, 61 // rho22
vprolq zmm31, zmm3, 28 // rho3
vpxorq zmm4, zmm4, zmm29 // theta4
vpxorq zmm10, zmm1, zmm26 // theta1
vprolq zmm1, zmm4, 27 // rho4
vpxorq zmm4, zmm6, zmm26 // theta6
vprolq zmm4, zmm4, 44 // rho6
vprolq zmm12, zmm12, 14 // rho24
vpxorq zmm3, zmm18, zmm28 // theta18
vprolq zmm3, zmm3, 21 // rho18
vmovdqa64 zmm18, zmm0 // chi2
vpternlogq zmm18, zmm3, zmm12, 0xd2 // chi2
vmovdqa64 zmm6, zmm4 // chi1
vpternlogq zmm6, zmm0, zmm3, 0xd2 // chi1
vpxorq zmm13, zmm13, zmm28 // theta13
vprolq zmm13, zmm13, 25 // rho13
vpternlogq zmm0, zmm30, zmm4, 0x9c // chi0
vpxorq zmm0, zmm0, qword ptr [rdx]{{1to8}} // iota
vpternlogq zmm4, zmm12, zmm30, 0x9c // chi4
vprolq zmm16, zmm16, 45 // rho16
vmovdqa64 zmmword ptr [rdi + 0], zmm6 // spill
vmovdqa64 zmm6, zmm9 // chi6
vpternlogq zmm6, zmm7, zmm16, 0xd2 // chi6
vpternlogq zmm3, zmm12, zmm30, 0xd2 // chi3
vprolq zmm10, zmm10, 1 // rho1
vpxorq zmm12, zmm19, zmm29 // theta19
vprolq zmm12, zmm12, 8 // rho19
vpxorq zmm19, zmm14, zmm29 // theta14
vmovdqa64 zmm30, zmm31 // chi5
vpternlogq zmm30, zmm9, zmm7, 0xd2 // chi5
vpxorq zmm14, zmm5, zmm25 // theta5
vprolq zmm29, zmm14, 36 // rho5
vpternlogq zmm9, zmm22, zmm31, 0x9c // chi9
vpternlogq zmm7, zmm16, zmm22, 0xd2 // chi7
vpxorq zmm5, zmm11, zmm26 // theta11
vprolq zmm24, zmm24, 6 // rho7
vmovdqa64 zmm11, zmm24 // chi11
vpternlogq zmm11, zmm13, zmm12, 0xd2 // chi11
vpxorq zmm14, zmm20, zmm25 // theta20
vprolq zmm14, zmm14, 18 // rho20
vmovdqa64 zmm20, zmm12 // chi13
vpternlogq zmm20, zmm14, zmm10, 0xd2 // chi13
vpternlogq zmm12, zmm14, zmm13, 0xa6 // chi12
vpternlogq zmm14, zmm10, zmm24, 0xd2 // chi14
vpxorq zmm17, zmm17, zmm27 // theta17
vprolq zmm17, zmm17, 15 // rho17
vpternlogq zmm16, zmm22, zmm31, 0xd2 // chi8
vprolq zmm31, zmm5, 10 // rho11
vmovdqa64 zmm5, zmm1 // chi15
vpternlogq zmm5, zmm29, zmm31, 0xd2 // chi15
vmovdqa64 zmm22, zmm29 // chi16
vpternlogq zmm22, zmm31, zmm17, 0xd2 // chi16
vmovdqa64 zmmword ptr [rdi + 64], zmm16 // spill
vmovdqa64 zmm16, zmm0 // partial0
vpternlogq zmm16, zmm30, zmm5, 0x96 // partial0
vprolq zmm19, zmm19, 39 // rho14
vpternlogq zmm10, zmm24, zmm13, 0xd2 // chi10
vpxorq zmm23, zmm23, zmm28 // theta23
vprolq zmm13, zmm23, 56 // rho23
vpternlogq zmm31, zmm17, zmm13, 0xd2 // chi17
vpternlogq zmm17, zmm13, zmm1, 0xd2 // chi18
vpternlogq zmm13, zmm1, zmm29, 0xd2 // chi19
vmovdqa64 zmm1, zmm12 // partial2
vpternlogq zmm1, zmm31, zmm7, 0x96 // partial2
vpxorq zmm23, zmm15, zmm25 // theta15
vprolq zmm23, zmm23, 41 // rho15
vpxorq zmm21, zmm21, zmm26 // theta21
vprolq zmm29, zmm21, 2 // rho21
vmovdqa64 zmm15, zmm19 // chi22
vpternlogq zmm15, zmm23, zmm29, 0xd2 // chi22
vpternlogq zmm1, zmm18, zmm15, 0x96 // parity2
vpxorq zmm21, zmm8, zmm28 // theta8
vprolq zmm21, zmm21, 55 // rho8
vpxorq zmm24, zmm2, zmm27 // theta2
vprolq zmm8, zmm24, 62 // rho2
vmovdqa64 zmm2, zmm8 // chi20
vpternlogq zmm2, zmm21, zmm19, 0xd2 // chi20
vpternlogq zmm16, zmm10, zmm2, 0x96 // parity0
vmovdqa64 zmm24, zmm29 // chi24
vpternlogq zmm24, zmm8, zmm21, 0xd2 // chi24
vmovdqa64 zmm25, zmm4 // partial4
vpternlogq zmm25, zmm24, zmm9, 0x96 // partial4
vpternlogq zmm25, zmm13, zmm14, 0x96 // parity4
vprolq zmm28, zmm25, 1 // turn4
vpxorq zmm28, zmm1, zmm28 // d3
vprolq zmm26, zmm1, 1 // turn2
vpxorq zmm26, zmm16, zmm26 // d1
vpternlogq zmm21, zmm19, zmm23, 0xd2 // chi21
vmovdqa64 zmm1, zmmword ptr [rdi + 0] // reload
vmovdqa64 zmm27, zmm1 // partial1
vpternlogq zmm27, zmm6, zmm21, 0x96 // partial1
vpternlogq zmm27, zmm22, zmm11, 0x96 // parity1
vprolq zmm19, zmm27, 1 // turn1
vpxorq zmm25, zmm25, zmm19 // d0
vpternlogq zmm23, zmm29, zmm8, 0xd2 // chi23
vmovdqa64 zmm29, zmm20 // partial3
vpternlogq zmm29, zmm23, zmm3, 0x96 // partial3
vmovdqa64 zmm8, zmmword ptr [rdi + 64] // reload
vpternlogq zmm29, zmm17, zmm8, 0x96 // parity3
vprolq zmm19, zmm29, 1 // turn3
vpxorq zmm27, zmm27, zmm19 // d2
vprolq zmm16, zmm16, 1 // turn0
vpxorq zmm29, zmm29, zmm16 // d4
vmovdqa64 zmm16, zmm22 // move
vmovdqa64 zmm19, zmm13 // move
vmovdqa64 zmm13, zmm20 // move
vmovdqa64 zmm20, zmm2 // move
vmovdqa64 zmm2, zmm18 // move
vmovdqa64 zmm18, zmm17 // move
vmovdqa64 zmm17, zmm31 // move
vmovdqa64 zmm22, zmm15 // move
vmovdqa64 zmm15, zmm5 // move
vmovdqa64 zmm5, zmm30 // move
// The end of that round.
add rdx, 8
cmp rdx, rcx
jne 2b
test qword ptr [rsi + 24], 1
jnz 6f
// The last round needs no parities.
vpxorq zmm10, zmm10, zmm25 // theta10
vpxorq zmm12, zmm12, zmm27 // theta12
vpxorq zmm0, zmm0, zmm25 // theta0
vprolq zmm12, zmm12, 43 // rho12
vpxorq zmm24, zmm24, zmm29 // theta24
vpxorq zmm9, zmm9, zmm29 // theta9
vpxorq zmm16, zmm16, zmm26 // theta16
vprolq zmm9, zmm9, 20 // rho9
vpxorq zmm30, zmm7, zmm27 // theta7
vpxorq zmm3, zmm3, zmm28 // theta3
vprolq zmm7, zmm10, 3 // rho10
vpxorq zmm10, zmm22, zmm27 // theta22
vprolq zmm22, zmm10, 61 // rho22
vprolq zmm31, zmm3, 28 // rho3
vpxorq zmm4, zmm4, zmm29 // theta4
vpxorq zmm10, zmm1, zmm26 // theta1
vprolq zmm1, zmm4, 27 // rho4
vpxorq zmm4, zmm6, zmm26 // theta6
vprolq zmm4, zmm4, 44 // rho6
vprolq zmm24, zmm24, 14 // rho24
vpxorq zmm3, zmm18, zmm28 // theta18
vprolq zmm3, zmm3, 21 // rho18
vmovdqa64 zmm18, zmm12 // chi2
vpternlogq zmm18, zmm3, zmm24, 0xd2 // chi2
vmovdqa64 zmm6, zmm4 // chi1
vpternlogq zmm6, zmm12, zmm3, 0xd2 // chi1
vpxorq zmm13, zmm13, zmm28 // theta13
vprolq zmm13, zmm13, 25 // rho13
vpternlogq zmm12, zmm0, zmm4, 0x9c // chi0
vpxorq zmm12, zmm12, qword ptr [rdx]{{1to8}} // iota
vpternlogq zmm4, zmm24, zmm0, 0x9c // chi4
vprolq zmm16, zmm16, 45 // rho16
vmovdqa64 zmmword ptr [rdi + 0], zmm12 // spill
vmovdqa64 zmm12, zmm9 // chi6
vpternlogq zmm12, zmm7, zmm16, 0xd2 // chi6
vpternlogq zmm3, zmm24, zmm0, 0xd2 // chi3
vprolq zmm10, zmm10, 1 // rho1
vpxorq zmm19, zmm19, zmm29 // theta19
vprolq zmm0, zmm19, 8 // rho19
vpxorq zmm19, zmm14, zmm29 // theta14
vmovdqa64 zmm29, zmm31 // chi5
vpternlogq zmm29, zmm9, zmm7, 0xd2 // chi5
vpxorq zmm14, zmm5, zmm25 // theta5
vprolq zmm24, zmm14, 36 // rho5
vpternlogq zmm9, zmm22, zmm31, 0x9c // chi9
vpternlogq zmm7, zmm16, zmm22, 0xd2 // chi7
vpxorq zmm5, zmm11, zmm26 // theta11
vprolq zmm30, zmm30, 6 // rho7
vmovdqa64 zmm11, zmm30 // chi11
vpternlogq zmm11, zmm13, zmm0, 0xd2 // chi11
vpxorq zmm14, zmm20, zmm25 // theta20
vprolq zmm14, zmm14, 18 // rho20
vmovdqa64 zmm20, zmm0 // chi13
vpternlogq zmm20, zmm14, zmm10, 0xd2 // chi13
vpternlogq zmm0, zmm14, zmm13, 0xa6 // chi12
vpternlogq zmm14, zmm10, zmm30, 0xd2 // chi14
vpxorq zmm17, zmm17, zmm27 // theta17
vprolq zmm17, zmm17, 15 // rho17
vpternlogq zmm16, zmm22, zmm31, 0xd2 // chi8
vprolq zmm31, zmm5, 10 // rho11
vmovdqa64 zmm5, zmm1 // chi15
vpternlogq zmm5, zmm24, zmm31, 0xd2 // chi15
vmovdqa64 zmm22, zmm24 // chi16
vpternlogq zmm22, zmm31, zmm17, 0xd2 // chi16
vprolq zmm19, zmm19, 39 // rho14
vpternlogq zmm10, zmm30, zmm13, 0xd2 // chi10
vpxorq zmm23, zmm23, zmm28 // theta23
vprolq zmm30, zmm23, 56 // rho23
vpternlogq zmm31, zmm17, zmm30, 0xd2 // chi17
vpternlogq zmm17, zmm30, zmm1, 0xd2 // chi18
vpternlogq zmm30, zmm1, zmm24, 0xd2 // chi19
vpxorq zmm23, zmm15, zmm25 // theta15
vprolq zmm23, zmm23, 41 // rho15
vpxorq zmm21, zmm21, zmm26 // theta21
vprolq zmm25, zmm21, 2 // rho21
vmovdqa64 zmm26, zmm19 // chi22
vpternlogq zmm26, zmm23, zmm25, 0xd2 // chi22
vpxorq zmm21, zmm8, zmm28 // theta8
vprolq zmm21, zmm21, 55 // rho8
vpxorq zmm24, zmm2, zmm27 // theta2
vprolq zmm27, zmm24, 62 // rho2
vmovdqa64 zmm28, zmm27 // chi20
vpternlogq zmm28, zmm21, zmm19, 0xd2 // chi20
vmovdqa64 zmm24, zmm25 // chi24
vpternlogq zmm24, zmm27, zmm21, 0xd2 // chi24
vpternlogq zmm21, zmm19, zmm23, 0xd2 // chi21
vpternlogq zmm23, zmm25, zmm27, 0xd2 // chi23
vmovdqa64 zmm25, zmmword ptr [rdi + 0] // reload
vmovdqa64 zmm1, zmm6 // move
vmovdqa64 zmm2, zmm18 // move
vmovdqa64 zmm6, zmm12 // move
vmovdqa64 zmm8, zmm16 // move
vmovdqa64 zmm12, zmm0 // move
vmovdqa64 zmm0, zmm25 // move
vmovdqa64 zmm13, zmm20 // move
vmovdqa64 zmm15, zmm5 // move
vmovdqa64 zmm5, zmm29 // move
vmovdqa64 zmm16, zmm22 // move
vmovdqa64 zmm18, zmm17 // move
vmovdqa64 zmm17, zmm31 // move
vmovdqa64 zmm19, zmm30 // move
vmovdqa64 zmm20, zmm28 // move
vmovdqa64 zmm22, zmm26 // move
cmp rax, qword ptr [rsi + 16]
jne 3b
// Store the other planes.
vmovdqa64 zmmword ptr [rdi + 320], zmm5
vmovdqa64 zmmword ptr [rdi + 384], zmm6
vmovdqa64 zmmword ptr [rdi + 448], zmm7
vmovdqa64 zmmword ptr [rdi + 512], zmm8
vmovdqa64 zmmword ptr [rdi + 576], zmm9
vmovdqa64 zmmword ptr [rdi + 640], zmm10
vmovdqa64 zmmword ptr [rdi + 704], zmm11
vmovdqa64 zmmword ptr [rdi + 768], zmm12
vmovdqa64 zmmword ptr [rdi + 832], zmm13
vmovdqa64 zmmword ptr [rdi + 896], zmm14
vmovdqa64 zmmword ptr [rdi + 960], zmm15
vmovdqa64 zmmword ptr [rdi + 1024], zmm16
vmovdqa64 zmmword ptr [rdi + 1088], zmm17
vmovdqa64 zmmword ptr [rdi + 1152], zmm18
vmovdqa64 zmmword ptr [rdi + 1216], zmm19
vmovdqa64 zmmword ptr [rdi + 1280], zmm20
vmovdqa64 zmmword ptr [rdi + 1344], zmm21
vmovdqa64 zmmword ptr [rdi + 1408], zmm22
vmovdqa64 zmmword ptr [rdi + 1472], zmm23
vmovdqa64 zmmword ptr [rdi + 1536], zmm24
jmp 7f
6:
// The last round's first plane alone.
vpxorq zmm4, zmm12, zmm27 // theta12
vpxorq zmm5, zmm0, zmm25 // theta0
vprolq zmm0, zmm4, 43 // rho12
vpxorq zmm3, zmm24, zmm29 // theta24
vpxorq zmm4, zmm6, zmm26 // theta6
vprolq zmm4, zmm4, 44 // rho6
vprolq zmm6, zmm3, 14 // rho24
vpxorq zmm3, zmm18, zmm28 // theta18
vprolq zmm3, zmm3, 21 // rho18
vmovdqa64 zmm2, zmm0 // chi2
vpternlogq zmm2, zmm3, zmm6, 0xd2 // chi2
vmovdqa64 zmm1, zmm4 // chi1
vpternlogq zmm1, zmm0, zmm3, 0xd2 // chi1
vpternlogq zmm0, zmm5, zmm4, 0x9c // chi0
vpxorq zmm0, zmm0, qword ptr [rdx]{{1to8}} // iota
vpternlogq zmm4, zmm6, zmm5, 0x9c // chi4
vpternlogq zmm3, zmm6, zmm5, 0xd2 // chi3
7:
// Store the first plane.
vmovdqa64 zmmword ptr [rdi + 0], zmm0
vmovdqa64 zmmword ptr [rdi + 64], zmm1
vmovdqa64 zmmword ptr [rdi + 128], zmm2
vmovdqa64 zmmword ptr [rdi + 192], zmm3
vmovdqa64 zmmword ptr [rdi + 256], zmm4
vzeroupper
