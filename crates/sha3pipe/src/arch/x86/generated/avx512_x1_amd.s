// Written by `cargo xtask assembly write`. Edit crates/sha3pipe-asmgen instead.
test qword ptr [rsi + 24], 2
jz 9f
// Load a short block.
vmovq xmm0, qword ptr [rdi + 0]
vmovq xmm1, qword ptr [rdi + 8]
vmovq xmm2, qword ptr [rdi + 16]
vmovq xmm3, qword ptr [rdi + 24]
vmovq xmm4, qword ptr [rdi + 32]
vmovq xmm5, qword ptr [rdi + 40]
vmovq xmm6, qword ptr [rdi + 48]
vmovq xmm7, qword ptr [rdi + 56]
vmovq xmm8, qword ptr [rdi + 64]
vmovq xmm9, qword ptr [rdi + 72]
vmovq xmm16, qword ptr [rdi + 128]
vmovq xmm20, qword ptr [rdi + 160]
// Its first round.
mov rdx, qword ptr [rsi]
vmovdqa64 xmm15, xmm5 // partial0
vpternlogq xmm15, xmm0, xmm20, 0x96 // partial0
vmovdqa64 xmm18, xmm16 // partial1
vpternlogq xmm18, xmm1, xmm6, 0x96 // partial1
vpxorq xmm24, xmm2, xmm7 // partial2
vpxorq xmm19, xmm8, xmm3 // partial3
vpxorq xmm21, xmm4, xmm9 // partial4
vprolq xmm17, xmm18, 1 // turn1
vpxorq xmm22, xmm21, xmm17 // d0
vprolq xmm17, xmm19, 1 // turn3
vpxorq xmm10, xmm18, xmm17 // d2
vprolq xmm18, xmm15, 1 // turn0
vpxorq xmm13, xmm19, xmm18 // d4
vprolq xmm18, xmm24, 1 // turn2
vpxorq xmm30, xmm15, xmm18 // d1
vprolq xmm15, xmm21, 1 // turn4
vpxorq xmm11, xmm24, xmm15 // d3
vpxorq xmm17, xmm20, xmm22 // theta20
vpxorq xmm18, xmm8, xmm11 // theta8
vpxorq xmm15, xmm4, xmm13 // theta4
vpxorq xmm24, xmm5, xmm22 // theta5
vprolq xmm8, xmm24, 36 // rho5
vprolq xmm26, xmm11, 56 // rho23
vprolq xmm15, xmm15, 27 // rho4
vpxorq xmm24, xmm6, xmm30 // theta6
vprolq xmm25, xmm18, 55 // rho8
vprolq xmm28, xmm24, 44 // rho6
vprolq xmm14, xmm30, 10 // rho11
vprolq xmm18, xmm10, 15 // rho17
vpxorq xmm4, xmm2, xmm10 // theta2
vpxorq xmm23, xmm3, xmm11 // theta3
vprolq xmm24, xmm30, 2 // rho21
vprolq xmm12, xmm4, 62 // rho2
vpxorq xmm0, xmm0, xmm22 // theta0
vpxorq xmm4, xmm9, xmm13 // theta9
vprolq xmm27, xmm4, 20 // rho9
vprolq xmm4, xmm13, 14 // rho24
vprolq xmm29, xmm10, 43 // rho12
vprolq xmm31, xmm11, 21 // rho18
vmovdqa64 xmm19, xmm26 // chi19
vpternlogq xmm19, xmm15, xmm8, 0xd2 // chi19
vpxorq xmm20, xmm1, xmm30 // theta1
vprolq xmm21, xmm22, 41 // rho15
vmovdqa64 xmm1, xmm8 // chi16
vpternlogq xmm1, xmm14, xmm18, 0xd2 // chi16
vprolq xmm3, xmm20, 1 // rho1
vprolq xmm9, xmm17, 18 // rho20
vprolq xmm6, xmm23, 28 // rho3
vmovdqa64 xmm17, xmm14 // chi17
vpternlogq xmm17, xmm18, xmm26, 0xd2 // chi17
vmovdqa64 xmm23, xmm21 // chi23
vpternlogq xmm23, xmm24, xmm12, 0xd2 // chi23
vprolq xmm20, xmm13, 39 // rho14
vpxorq xmm30, xmm16, xmm30 // theta16
vprolq xmm13, xmm13, 8 // rho19
vprolq xmm5, xmm22, 3 // rho10
vmovdqa64 xmm2, xmm29 // chi2
vpternlogq xmm2, xmm31, xmm4, 0xd2 // chi2
vprolq xmm16, xmm30, 45 // rho16
vprolq xmm30, xmm10, 61 // rho22
vpternlogq xmm18, xmm26, xmm15, 0xd2 // chi18
vmovdqa64 xmm26, xmm31 // chi3
vpternlogq xmm26, xmm4, xmm0, 0xd2 // chi3
vpternlogq xmm15, xmm8, xmm14, 0xd2 // chi15
vpxorq xmm7, xmm7, xmm10 // theta7
vpternlogq xmm31, xmm28, xmm29, 0x9c // chi1
vpternlogq xmm29, xmm0, xmm28, 0x9c // chi0
vpternlogq xmm4, xmm0, xmm28, 0xd2 // chi4
vmovdqa64 xmm22, xmm20 // chi22
vpternlogq xmm22, xmm21, xmm24, 0xd2 // chi22
vmovdqa64 xmm8, xmm16 // chi8
vpternlogq xmm8, xmm30, xmm6, 0xd2 // chi8
vprolq xmm10, xmm11, 25 // rho13
vprolq xmm14, xmm7, 6 // rho7
vpternlogq xmm21, xmm25, xmm20, 0x9c // chi21
vpternlogq xmm20, xmm12, xmm25, 0x9c // chi20
vpternlogq xmm24, xmm12, xmm25, 0xd2 // chi24
vmovdqa64 xmm7, xmm5 // chi7
vpternlogq xmm7, xmm16, xmm30, 0xd2 // chi7
vmovdqa64 xmm11, xmm14 // chi11
vpternlogq xmm11, xmm10, xmm13, 0xd2 // chi11
vmovdqa64 xmm12, xmm10 // chi12
vpternlogq xmm12, xmm13, xmm9, 0xd2 // chi12
vpternlogq xmm16, xmm27, xmm5, 0x9c // chi6
vpternlogq xmm5, xmm6, xmm27, 0x9c // chi5
vpternlogq xmm30, xmm6, xmm27, 0xd2 // chi9
vpternlogq xmm10, xmm3, xmm14, 0x9c // chi10
vpternlogq xmm14, xmm9, xmm3, 0x9c // chi14
vmovdqa64 xmm28, xmm12 // partial2
vpternlogq xmm28, xmm2, xmm17, 0x96 // partial2
vpxorq xmm0, xmm29, qword ptr [rdx]{{1to2}} // iota
vpternlogq xmm28, xmm7, xmm22, 0x96 // parity2
vmovdqa64 xmm27, xmm24 // partial4
vpternlogq xmm27, xmm19, xmm4, 0x96 // partial4
vmovdqa64 xmm29, xmm10 // partial0
vpternlogq xmm29, xmm15, xmm5, 0x96 // partial0
vpternlogq xmm27, xmm30, xmm14, 0x96 // parity4
vmovdqa64 xmm6, xmm11 // partial1
vpternlogq xmm6, xmm1, xmm31, 0x96 // partial1
vpternlogq xmm13, xmm9, xmm3, 0xd2 // chi13
vmovdqa64 xmm3, xmm8 // partial3
vpternlogq xmm3, xmm26, xmm23, 0x96 // partial3
vpternlogq xmm6, xmm16, xmm21, 0x96 // parity1
vprolq xmm25, xmm6, 1 // turn1
vpxorq xmm25, xmm27, xmm25 // d0
vpternlogq xmm29, xmm0, xmm20, 0x96 // parity0
vprolq xmm27, xmm27, 1 // turn4
vprolq xmm9, xmm28, 1 // turn2
vpxorq xmm28, xmm28, xmm27 // d3
vpxorq xmm9, xmm29, xmm9 // d1
vpternlogq xmm3, xmm13, xmm18, 0x96 // parity3
vprolq xmm27, xmm3, 1 // turn3
vprolq xmm29, xmm29, 1 // turn0
vpxorq xmm29, xmm3, xmm29 // d4
vpxorq xmm27, xmm6, xmm27 // d2
vmovdqa64 xmm3, xmm26 // move
vmovdqa64 xmm6, xmm16 // move
vmovdqa64 xmm16, xmm1 // move
vmovdqa64 xmm1, xmm31 // move
vmovdqa64 xmm26, xmm9 // move
vmovdqa64 xmm9, xmm30 // move
add rdx, 8
jmp 2f
9:
// Load the states.
vmovq xmm0, qword ptr [rdi + 0]
vmovq xmm1, qword ptr [rdi + 8]
vmovq xmm2, qword ptr [rdi + 16]
vmovq xmm3, qword ptr [rdi + 24]
vmovq xmm4, qword ptr [rdi + 32]
vmovq xmm5, qword ptr [rdi + 40]
vmovq xmm6, qword ptr [rdi + 48]
vmovq xmm7, qword ptr [rdi + 56]
vmovq xmm8, qword ptr [rdi + 64]
vmovq xmm9, qword ptr [rdi + 72]
vmovq xmm10, qword ptr [rdi + 80]
vmovq xmm11, qword ptr [rdi + 88]
vmovq xmm12, qword ptr [rdi + 96]
vmovq xmm13, qword ptr [rdi + 104]
vmovq xmm14, qword ptr [rdi + 112]
vmovq xmm15, qword ptr [rdi + 120]
vmovq xmm16, qword ptr [rdi + 128]
vmovq xmm17, qword ptr [rdi + 136]
vmovq xmm18, qword ptr [rdi + 144]
vmovq xmm19, qword ptr [rdi + 152]
vmovq xmm20, qword ptr [rdi + 160]
vmovq xmm21, qword ptr [rdi + 168]
vmovq xmm22, qword ptr [rdi + 176]
vmovq xmm23, qword ptr [rdi + 184]
vmovq xmm24, qword ptr [rdi + 192]
cmp rax, qword ptr [rsi + 16]
je 4f
3:
// Absorb a block.
vpxorq xmm0, xmm0, qword ptr [r8 + rax + 0]{{1to2}}
vpxorq xmm1, xmm1, qword ptr [r8 + rax + 8]{{1to2}}
vpxorq xmm2, xmm2, qword ptr [r8 + rax + 16]{{1to2}}
vpxorq xmm3, xmm3, qword ptr [r8 + rax + 24]{{1to2}}
vpxorq xmm4, xmm4, qword ptr [r8 + rax + 32]{{1to2}}
vpxorq xmm5, xmm5, qword ptr [r8 + rax + 40]{{1to2}}
vpxorq xmm6, xmm6, qword ptr [r8 + rax + 48]{{1to2}}
vpxorq xmm7, xmm7, qword ptr [r8 + rax + 56]{{1to2}}
vpxorq xmm8, xmm8, qword ptr [r8 + rax + 64]{{1to2}}
cmp qword ptr [rsi + 8], 72
je 5f
vpxorq xmm9, xmm9, qword ptr [r8 + rax + 72]{{1to2}}
vpxorq xmm10, xmm10, qword ptr [r8 + rax + 80]{{1to2}}
vpxorq xmm11, xmm11, qword ptr [r8 + rax + 88]{{1to2}}
vpxorq xmm12, xmm12, qword ptr [r8 + rax + 96]{{1to2}}
cmp qword ptr [rsi + 8], 104
je 5f
vpxorq xmm13, xmm13, qword ptr [r8 + rax + 104]{{1to2}}
vpxorq xmm14, xmm14, qword ptr [r8 + rax + 112]{{1to2}}
vpxorq xmm15, xmm15, qword ptr [r8 + rax + 120]{{1to2}}
vpxorq xmm16, xmm16, qword ptr [r8 + rax + 128]{{1to2}}
cmp qword ptr [rsi + 8], 136
je 5f
cmp qword ptr [rsi + 8], 144
jne 8f
vpxorq xmm17, xmm17, qword ptr [r8 + rax + 136]{{1to2}}
jmp 5f
8:
vpxorq xmm17, xmm17, qword ptr [r8 + rax + 136]{{1to2}}
vpxorq xmm18, xmm18, qword ptr [r8 + rax + 144]{{1to2}}
vpxorq xmm19, xmm19, qword ptr [r8 + rax + 152]{{1to2}}
vpxorq xmm20, xmm20, qword ptr [r8 + rax + 160]{{1to2}}
5:
add rax, qword ptr [rsi + 8]
4:
// The first round.
mov rdx, qword ptr [rsi]
vmovdqa64 xmm25, xmm10 // partial0
vpternlogq xmm25, xmm15, xmm5, 0x96 // partial0
vpternlogq xmm25, xmm0, xmm20, 0x96 // parity0
vmovdqa64 xmm28, xmm11 // partial1
vpternlogq xmm28, xmm16, xmm1, 0x96 // partial1
vpternlogq xmm28, xmm6, xmm21, 0x96 // parity1
vmovdqa64 xmm30, xmm12 // partial2
vpternlogq xmm30, xmm2, xmm17, 0x96 // partial2
vpternlogq xmm30, xmm7, xmm22, 0x96 // parity2
vmovdqa64 xmm29, xmm8 // partial3
vpternlogq xmm29, xmm3, xmm23, 0x96 // partial3
vpternlogq xmm29, xmm13, xmm18, 0x96 // parity3
vmovdqa64 xmm27, xmm24 // partial4
vpternlogq xmm27, xmm19, xmm4, 0x96 // partial4
vpternlogq xmm27, xmm9, xmm14, 0x96 // parity4
vprolq xmm26, xmm28, 1 // turn1
vpxorq xmm26, xmm27, xmm26 // d0
vprolq xmm31, xmm29, 1 // turn3
vpxorq xmm28, xmm28, xmm31 // d2
vprolq xmm31, xmm25, 1 // turn0
vpxorq xmm29, xmm29, xmm31 // d4
vprolq xmm31, xmm30, 1 // turn2
vpxorq xmm25, xmm25, xmm31 // d1
vprolq xmm27, xmm27, 1 // turn4
vpxorq xmm30, xmm30, xmm27 // d3
vpxorq xmm20, xmm20, xmm26 // theta20
vpxorq xmm11, xmm11, xmm25 // theta11
vpxorq xmm17, xmm17, xmm28 // theta17
vpxorq xmm8, xmm8, xmm30 // theta8
vpxorq xmm4, xmm4, xmm29 // theta4
vpxorq xmm5, xmm5, xmm26 // theta5
vpxorq xmm23, xmm23, xmm30 // theta23
vprolq xmm27, xmm5, 36 // rho5
vpxorq xmm21, xmm21, xmm25 // theta21
vprolq xmm31, xmm23, 56 // rho23
vprolq xmm5, xmm4, 27 // rho4
vpxorq xmm4, xmm6, xmm25 // theta6
vprolq xmm6, xmm8, 55 // rho8
vprolq xmm8, xmm4, 44 // rho6
vprolq xmm11, xmm11, 10 // rho11
vprolq xmm23, xmm17, 15 // rho17
vpxorq xmm4, xmm2, xmm28 // theta2
vpxorq xmm17, xmm12, xmm28 // theta12
vpxorq xmm2, xmm3, xmm30 // theta3
vpxorq xmm3, xmm15, xmm26 // theta15
vprolq xmm15, xmm21, 2 // rho21
vpxorq xmm21, xmm18, xmm30 // theta18
vprolq xmm12, xmm4, 62 // rho2
vpxorq xmm0, xmm0, xmm26 // theta0
vpxorq xmm4, xmm24, xmm29 // theta24
vpxorq xmm9, xmm9, xmm29 // theta9
vprolq xmm18, xmm9, 20 // rho9
vpxorq xmm9, xmm10, xmm26 // theta10
vprolq xmm4, xmm4, 14 // rho24
vprolq xmm26, xmm17, 43 // rho12
vprolq xmm24, xmm21, 21 // rho18
vmovdqa64 xmm10, xmm31 // chi19
vpternlogq xmm10, xmm5, xmm27, 0xd2 // chi19
vpxorq xmm30, xmm13, xmm30 // theta13
vpxorq xmm17, xmm1, xmm25 // theta1
vprolq xmm21, xmm3, 41 // rho15
vmovdqa64 xmm1, xmm27 // chi16
vpternlogq xmm1, xmm11, xmm23, 0xd2 // chi16
vprolq xmm3, xmm17, 1 // rho1
vprolq xmm13, xmm20, 18 // rho20
vpxorq xmm19, xmm19, xmm29 // theta19
vprolq xmm2, xmm2, 28 // rho3
vmovdqa64 xmm17, xmm11 // chi17
vpternlogq xmm17, xmm23, xmm31, 0xd2 // chi17
vpxorq xmm20, xmm14, xmm29 // theta14
vmovdqa64 xmm29, xmm21 // chi23
vpternlogq xmm29, xmm15, xmm12, 0xd2 // chi23
vprolq xmm20, xmm20, 39 // rho14
vpxorq xmm14, xmm16, xmm25 // theta16
vprolq xmm16, xmm19, 8 // rho19
vprolq xmm19, xmm9, 3 // rho10
vpxorq xmm9, xmm22, xmm28 // theta22
vmovdqa64 xmm25, xmm26 // chi2
vpternlogq xmm25, xmm24, xmm4, 0xd2 // chi2
vprolq xmm14, xmm14, 45 // rho16
vprolq xmm9, xmm9, 61 // rho22
vpternlogq xmm23, xmm31, xmm5, 0xd2 // chi18
vmovdqa64 xmm31, xmm24 // chi3
vpternlogq xmm31, xmm4, xmm0, 0xd2 // chi3
vpternlogq xmm5, xmm27, xmm11, 0xd2 // chi15
vpxorq xmm7, xmm7, xmm28 // theta7
vpternlogq xmm24, xmm8, xmm26, 0x9c // chi1
vpternlogq xmm26, xmm0, xmm8, 0x9c // chi0
vpternlogq xmm4, xmm0, xmm8, 0xd2 // chi4
vmovdqa64 xmm22, xmm20 // chi22
vpternlogq xmm22, xmm21, xmm15, 0xd2 // chi22
vmovdqa64 xmm8, xmm14 // chi8
vpternlogq xmm8, xmm9, xmm2, 0xd2 // chi8
vprolq xmm27, xmm30, 25 // rho13
vprolq xmm30, xmm7, 6 // rho7
vpternlogq xmm21, xmm6, xmm20, 0x9c // chi21
vpternlogq xmm20, xmm12, xmm6, 0x9c // chi20
vpternlogq xmm15, xmm12, xmm6, 0xd2 // chi24
vmovdqa64 xmm7, xmm19 // chi7
vpternlogq xmm7, xmm14, xmm9, 0xd2 // chi7
vmovdqa64 xmm11, xmm30 // chi11
vpternlogq xmm11, xmm27, xmm16, 0xd2 // chi11
vmovdqa64 xmm12, xmm27 // chi12
vpternlogq xmm12, xmm16, xmm13, 0xd2 // chi12
vpternlogq xmm14, xmm18, xmm19, 0x9c // chi6
vpternlogq xmm19, xmm2, xmm18, 0x9c // chi5
vpternlogq xmm9, xmm2, xmm18, 0xd2 // chi9
vpternlogq xmm27, xmm3, xmm30, 0x9c // chi10
vpternlogq xmm30, xmm13, xmm3, 0x9c // chi14
vmovdqa64 xmm28, xmm12 // partial2
vpternlogq xmm28, xmm25, xmm17, 0x96 // partial2
vpxorq xmm0, xmm26, qword ptr [rdx]{{1to2}} // iota
vpternlogq xmm28, xmm7, xmm22, 0x96 // parity2
vmovdqa64 xmm26, xmm15 // partial4
vpternlogq xmm26, xmm10, xmm4, 0x96 // partial4
vmovdqa64 xmm2, xmm27 // partial0
vpternlogq xmm2, xmm5, xmm19, 0x96 // partial0
vpternlogq xmm26, xmm9, xmm30, 0x96 // parity4
vmovdqa64 xmm6, xmm11 // partial1
vpternlogq xmm6, xmm1, xmm24, 0x96 // partial1
vpternlogq xmm16, xmm13, xmm3, 0xd2 // chi13
vmovdqa64 xmm3, xmm8 // partial3
vpternlogq xmm3, xmm31, xmm29, 0x96 // partial3
vpternlogq xmm6, xmm14, xmm21, 0x96 // parity1
vprolq xmm13, xmm6, 1 // turn1
vpxorq xmm13, xmm26, xmm13 // d0
vpternlogq xmm2, xmm0, xmm20, 0x96 // parity0
vprolq xmm26, xmm26, 1 // turn4
vprolq xmm18, xmm28, 1 // turn2
vpxorq xmm28, xmm28, xmm26 // d3
vpxorq xmm26, xmm2, xmm18 // d1
vpternlogq xmm3, xmm16, xmm23, 0x96 // parity3
vprolq xmm18, xmm3, 1 // turn3
vprolq xmm2, xmm2, 1 // turn0
vpxorq xmm2, xmm3, xmm2 // d4
vpxorq xmm3, xmm6, xmm18 // d2
vmovdqa64 xmm6, xmm14 // move
vmovdqa64 xmm14, xmm30 // move
vmovdqa64 xmm18, xmm23 // move
vmovdqa64 xmm23, xmm29 // move
vmovdqa64 xmm29, xmm2 // move
vmovdqa64 xmm2, xmm25 // move
vmovdqa64 xmm25, xmm13 // move
vmovdqa64 xmm13, xmm16 // move
vmovdqa64 xmm16, xmm1 // move
vmovdqa64 xmm1, xmm24 // move
vmovdqa64 xmm24, xmm15 // move
vmovdqa64 xmm15, xmm5 // move
vmovdqa64 xmm5, xmm19 // move
vmovdqa64 xmm19, xmm10 // move
vmovdqa64 xmm10, xmm27 // move
vmovdqa64 xmm27, xmm3 // move
vmovdqa64 xmm3, xmm31 // move
add rdx, 8
.p2align 6
2:
// In the order of the list: sequence
vpxorq xmm20, xmm20, xmm25 // theta20
vpxorq xmm11, xmm11, xmm26 // theta11
vpxorq xmm17, xmm17, xmm27 // theta17
vpxorq xmm8, xmm8, xmm28 // theta8
vpxorq xmm4, xmm4, xmm29 // theta4
vpxorq xmm5, xmm5, xmm25 // theta5
vpxorq xmm23, xmm23, xmm28 // theta23
vprolq xmm5, xmm5, 36 // rho5
vpxorq xmm21, xmm21, xmm26 // theta21
vprolq xmm23, xmm23, 56 // rho23
vprolq xmm4, xmm4, 27 // rho4
vpxorq xmm6, xmm6, xmm26 // theta6
vprolq xmm8, xmm8, 55 // rho8
vprolq xmm6, xmm6, 44 // rho6
vprolq xmm11, xmm11, 10 // rho11
vprolq xmm17, xmm17, 15 // rho17
vpxorq xmm2, xmm2, xmm27 // theta2
vpxorq xmm12, xmm12, xmm27 // theta12
vpxorq xmm30, xmm3, xmm28 // theta3
vpxorq xmm15, xmm15, xmm25 // theta15
vprolq xmm21, xmm21, 2 // rho21
vpxorq xmm18, xmm18, xmm28 // theta18
vprolq xmm2, xmm2, 62 // rho2
vpxorq xmm3, xmm0, xmm25 // theta0
vpxorq xmm24, xmm24, xmm29 // theta24
vpxorq xmm9, xmm9, xmm29 // theta9
vprolq xmm9, xmm9, 20 // rho9
vpxorq xmm25, xmm10, xmm25 // theta10
vprolq xmm24, xmm24, 14 // rho24
vprolq xmm12, xmm12, 43 // rho12
vprolq xmm10, xmm18, 21 // rho18
vmovdqa64 xmm0, xmm23 // chi19
vpternlogq xmm0, xmm4, xmm5, 0xd2 // chi19
vpxorq xmm18, xmm13, xmm28 // theta13
vpxorq xmm1, xmm1, xmm26 // theta1
vprolq xmm15, xmm15, 41 // rho15
vmovdqa64 xmm13, xmm5 // chi16
vpternlogq xmm13, xmm11, xmm17, 0xd2 // chi16
vprolq xmm1, xmm1, 1 // rho1
vprolq xmm20, xmm20, 18 // rho20
vpxorq xmm19, xmm19, xmm29 // theta19
vprolq xmm30, xmm30, 28 // rho3
vmovdqa64 xmm28, xmm11 // chi17
vpternlogq xmm28, xmm17, xmm23, 0xd2 // chi17
vpxorq xmm29, xmm14, xmm29 // theta14
vmovdqa64 xmm14, xmm15 // chi23
vpternlogq xmm14, xmm21, xmm2, 0xd2 // chi23
vprolq xmm29, xmm29, 39 // rho14
vpxorq xmm16, xmm16, xmm26 // theta16
vprolq xmm26, xmm19, 8 // rho19
vprolq xmm19, xmm25, 3 // rho10
vpxorq xmm31, xmm22, xmm27 // theta22
vmovdqa64 xmm25, xmm12 // chi2
vpternlogq xmm25, xmm10, xmm24, 0xd2 // chi2
vprolq xmm16, xmm16, 45 // rho16
vprolq xmm31, xmm31, 61 // rho22
vpternlogq xmm17, xmm23, xmm4, 0xd2 // chi18
vmovdqa64 xmm23, xmm10 // chi3
vpternlogq xmm23, xmm24, xmm3, 0xd2 // chi3
vpternlogq xmm4, xmm5, xmm11, 0xd2 // chi15
vpxorq xmm5, xmm7, xmm27 // theta7
vpternlogq xmm10, xmm6, xmm12, 0x9c // chi1
vpternlogq xmm12, xmm3, xmm6, 0x9c // chi0
vpternlogq xmm24, xmm3, xmm6, 0xd2 // chi4
vmovdqa64 xmm6, xmm29 // chi22
vpternlogq xmm6, xmm15, xmm21, 0xd2 // chi22
vmovdqa64 xmm7, xmm16 // chi8
vpternlogq xmm7, xmm31, xmm30, 0xd2 // chi8
vprolq xmm11, xmm18, 25 // rho13
vprolq xmm5, xmm5, 6 // rho7
vpternlogq xmm15, xmm8, xmm29, 0x9c // chi21
vpternlogq xmm29, xmm2, xmm8, 0x9c // chi20
vpternlogq xmm21, xmm2, xmm8, 0xd2 // chi24
vmovdqa64 xmm8, xmm19 // chi7
vpternlogq xmm8, xmm16, xmm31, 0xd2 // chi7
vmovdqa64 xmm18, xmm5 // chi11
vpternlogq xmm18, xmm11, xmm26, 0xd2 // chi11
vmovdqa64 xmm2, xmm11 // chi12
vpternlogq xmm2, xmm26, xmm20, 0xd2 // chi12
vpternlogq xmm16, xmm9, xmm19, 0x9c // chi6
vpternlogq xmm19, xmm30, xmm9, 0x9c // chi5
vpternlogq xmm31, xmm30, xmm9, 0xd2 // chi9
vpternlogq xmm11, xmm1, xmm5, 0x9c // chi10
vpternlogq xmm5, xmm20, xmm1, 0x9c // chi14
vmovdqa64 xmm9, xmm2 // partial2
vpternlogq xmm9, xmm25, xmm28, 0x96 // partial2
vpxorq xmm30, xmm12, qword ptr [rdx]{{1to2}} // iota
vpternlogq xmm9, xmm8, xmm6, 0x96 // parity2
vmovdqa64 xmm12, xmm21 // partial4
vpternlogq xmm12, xmm0, xmm24, 0x96 // partial4
vmovdqa64 xmm3, xmm11 // partial0
vpternlogq xmm3, xmm4, xmm19, 0x96 // partial0
vpternlogq xmm12, xmm31, xmm5, 0x96 // parity4
vmovdqa64 xmm27, xmm18 // partial1
vpternlogq xmm27, xmm13, xmm10, 0x96 // partial1
vpternlogq xmm26, xmm20, xmm1, 0xd2 // chi13
vmovdqa64 xmm1, xmm7 // partial3
vpternlogq xmm1, xmm23, xmm14, 0x96 // partial3
vpternlogq xmm27, xmm16, xmm15, 0x96 // parity1
vprolq xmm20, xmm27, 1 // turn1
vpxorq xmm20, xmm12, xmm20 // d0
vpternlogq xmm3, xmm30, xmm29, 0x96 // parity0
vprolq xmm12, xmm12, 1 // turn4
vprolq xmm22, xmm9, 1 // turn2
vpxorq xmm9, xmm9, xmm12 // d3
vpxorq xmm12, xmm3, xmm22 // d1
vpternlogq xmm1, xmm26, xmm17, 0x96 // parity3
vprolq xmm22, xmm1, 1 // turn3
vprolq xmm3, xmm3, 1 // turn0
vpxorq xmm3, xmm1, xmm3 // d4
vpxorq xmm27, xmm27, xmm22 // d2
vpxorq xmm29, xmm29, xmm20 // theta20
vpxorq xmm18, xmm18, xmm12 // theta11
vpxorq xmm1, xmm28, xmm27 // theta17
vpxorq xmm7, xmm7, xmm9 // theta8
vpxorq xmm24, xmm24, xmm3 // theta4
vpxorq xmm19, xmm19, xmm20 // theta5
vpxorq xmm14, xmm14, xmm9 // theta23
vprolq xmm28, xmm19, 36 // rho5
vpxorq xmm19, xmm15, xmm12 // theta21
vprolq xmm14, xmm14, 56 // rho23
vprolq xmm15, xmm24, 27 // rho4
vpxorq xmm24, xmm16, xmm12 // theta6
vprolq xmm7, xmm7, 55 // rho8
vprolq xmm22, xmm24, 44 // rho6
vprolq xmm16, xmm18, 10 // rho11
vprolq xmm18, xmm1, 15 // rho17
vpxorq xmm1, xmm25, xmm27 // theta2
vpxorq xmm2, xmm2, xmm27 // theta12
vpxorq xmm23, xmm23, xmm9 // theta3
vpxorq xmm25, xmm4, xmm20 // theta15
vprolq xmm24, xmm19, 2 // rho21
vpxorq xmm19, xmm17, xmm9 // theta18
vprolq xmm17, xmm1, 62 // rho2
vpxorq xmm30, xmm30, xmm20 // theta0
vpxorq xmm4, xmm21, xmm3 // theta24
vpxorq xmm1, xmm31, xmm3 // theta9
vprolq xmm31, xmm1, 20 // rho9
vpxorq xmm11, xmm11, xmm20 // theta10
vprolq xmm4, xmm4, 14 // rho24
vprolq xmm2, xmm2, 43 // rho12
vprolq xmm1, xmm19, 21 // rho18
vmovdqa64 xmm19, xmm14 // chi19
vpternlogq xmm19, xmm15, xmm28, 0xd2 // chi19
vpxorq xmm26, xmm26, xmm9 // theta13
vpxorq xmm20, xmm10, xmm12 // theta1
vprolq xmm21, xmm25, 41 // rho15
vmovdqa64 xmm10, xmm28 // chi16
vpternlogq xmm10, xmm16, xmm18, 0xd2 // chi16
vprolq xmm25, xmm20, 1 // rho1
vprolq xmm29, xmm29, 18 // rho20
vpxorq xmm9, xmm0, xmm3 // theta19
vprolq xmm0, xmm23, 28 // rho3
vmovdqa64 xmm20, xmm16 // chi17
vpternlogq xmm20, xmm18, xmm14, 0xd2 // chi17
vpxorq xmm5, xmm5, xmm3 // theta14
vmovdqa64 xmm23, xmm21 // chi23
vpternlogq xmm23, xmm24, xmm17, 0xd2 // chi23
vprolq xmm3, xmm5, 39 // rho14
vpxorq xmm12, xmm13, xmm12 // theta16
vprolq xmm13, xmm9, 8 // rho19
vprolq xmm5, xmm11, 3 // rho10
vpxorq xmm9, xmm6, xmm27 // theta22
vmovdqa64 xmm11, xmm2 // chi2
vpternlogq xmm11, xmm1, xmm4, 0xd2 // chi2
vprolq xmm6, xmm12, 45 // rho16
vprolq xmm9, xmm9, 61 // rho22
vpternlogq xmm18, xmm14, xmm15, 0xd2 // chi18
vmovdqa64 xmm14, xmm1 // chi3
vpternlogq xmm14, xmm4, xmm30, 0xd2 // chi3
vpternlogq xmm15, xmm28, xmm16, 0xd2 // chi15
vpxorq xmm12, xmm8, xmm27 // theta7
vpternlogq xmm1, xmm22, xmm2, 0x9c // chi1
vpternlogq xmm2, xmm30, xmm22, 0x9c // chi0
vpternlogq xmm4, xmm30, xmm22, 0xd2 // chi4
vmovdqa64 xmm22, xmm3 // chi22
vpternlogq xmm22, xmm21, xmm24, 0xd2 // chi22
vmovdqa64 xmm8, xmm6 // chi8
vpternlogq xmm8, xmm9, xmm0, 0xd2 // chi8
vprolq xmm30, xmm26, 25 // rho13
vprolq xmm16, xmm12, 6 // rho7
vpternlogq xmm21, xmm7, xmm3, 0x9c // chi21
vpternlogq xmm3, xmm17, xmm7, 0x9c // chi20
vpternlogq xmm24, xmm17, xmm7, 0xd2 // chi24
vmovdqa64 xmm7, xmm5 // chi7
vpternlogq xmm7, xmm6, xmm9, 0xd2 // chi7
vmovdqa64 xmm17, xmm16 // chi11
vpternlogq xmm17, xmm30, xmm13, 0xd2 // chi11
vmovdqa64 xmm12, xmm30 // chi12
vpternlogq xmm12, xmm13, xmm29, 0xd2 // chi12
vpternlogq xmm6, xmm31, xmm5, 0x9c // chi6
vpternlogq xmm5, xmm0, xmm31, 0x9c // chi5
vpternlogq xmm9, xmm0, xmm31, 0xd2 // chi9
vpternlogq xmm30, xmm25, xmm16, 0x9c // chi10
vpternlogq xmm16, xmm29, xmm25, 0x9c // chi14
vmovdqa64 xmm26, xmm12 // partial2
vpternlogq xmm26, xmm11, xmm20, 0x96 // partial2
vpxorq xmm0, xmm2, qword ptr [rdx + 8]{{1to2}} // iota
vpternlogq xmm26, xmm7, xmm22, 0x96 // parity2
vmovdqa64 xmm28, xmm24 // partial4
vpternlogq xmm28, xmm19, xmm4, 0x96 // partial4
vmovdqa64 xmm27, xmm30 // partial0
vpternlogq xmm27, xmm15, xmm5, 0x96 // partial0
vpternlogq xmm28, xmm9, xmm16, 0x96 // parity4
vmovdqa64 xmm2, xmm17 // partial1
vpternlogq xmm2, xmm10, xmm1, 0x96 // partial1
vpternlogq xmm13, xmm29, xmm25, 0xd2 // chi13
vmovdqa64 xmm29, xmm8 // partial3
vpternlogq xmm29, xmm14, xmm23, 0x96 // partial3
vpternlogq xmm2, xmm6, xmm21, 0x96 // parity1
vprolq xmm25, xmm2, 1 // turn1
vpxorq xmm25, xmm28, xmm25 // d0
vpternlogq xmm27, xmm0, xmm3, 0x96 // parity0
vprolq xmm28, xmm28, 1 // turn4
vprolq xmm31, xmm26, 1 // turn2
vpxorq xmm28, xmm26, xmm28 // d3
vpxorq xmm26, xmm27, xmm31 // d1
vpternlogq xmm29, xmm13, xmm18, 0x96 // parity3
vprolq xmm31, xmm29, 1 // turn3
vprolq xmm27, xmm27, 1 // turn0
vpxorq xmm29, xmm29, xmm27 // d4
vpxorq xmm27, xmm2, xmm31 // d2
vmovdqa64 xmm2, xmm11 // move
vmovdqa64 xmm11, xmm17 // move
vmovdqa64 xmm17, xmm20 // move
vmovdqa64 xmm20, xmm3 // move
vmovdqa64 xmm3, xmm14 // move
vmovdqa64 xmm14, xmm16 // move
vmovdqa64 xmm16, xmm10 // move
vmovdqa64 xmm10, xmm30 // move
// The end of that list.
add rdx, 16
cmp rdx, rcx
jne 2b
test qword ptr [rsi + 24], 1
jnz 6f
// The last round needs no parities.
vpxorq xmm20, xmm20, xmm25 // theta20
vpxorq xmm11, xmm11, xmm26 // theta11
vpxorq xmm17, xmm17, xmm27 // theta17
vpxorq xmm8, xmm8, xmm28 // theta8
vpxorq xmm4, xmm4, xmm29 // theta4
vpxorq xmm30, xmm5, xmm25 // theta5
vpxorq xmm23, xmm23, xmm28 // theta23
vprolq xmm5, xmm30, 36 // rho5
vpxorq xmm21, xmm21, xmm26 // theta21
vprolq xmm31, xmm23, 56 // rho23
vprolq xmm30, xmm4, 27 // rho4
vpxorq xmm4, xmm6, xmm26 // theta6
vprolq xmm8, xmm8, 55 // rho8
vprolq xmm6, xmm4, 44 // rho6
vprolq xmm11, xmm11, 10 // rho11
vprolq xmm23, xmm17, 15 // rho17
vpxorq xmm4, xmm2, xmm27 // theta2
vpxorq xmm17, xmm12, xmm27 // theta12
vpxorq xmm2, xmm3, xmm28 // theta3
vpxorq xmm3, xmm15, xmm25 // theta15
vprolq xmm15, xmm21, 2 // rho21
vpxorq xmm21, xmm18, xmm28 // theta18
vprolq xmm12, xmm4, 62 // rho2
vpxorq xmm0, xmm0, xmm25 // theta0
vpxorq xmm4, xmm24, xmm29 // theta24
vpxorq xmm9, xmm9, xmm29 // theta9
vprolq xmm18, xmm9, 20 // rho9
vpxorq xmm9, xmm10, xmm25 // theta10
vprolq xmm4, xmm4, 14 // rho24
vprolq xmm25, xmm17, 43 // rho12
vprolq xmm24, xmm21, 21 // rho18
vmovdqa64 xmm10, xmm31 // chi19
vpternlogq xmm10, xmm30, xmm5, 0xd2 // chi19
vpxorq xmm28, xmm13, xmm28 // theta13
vpxorq xmm17, xmm1, xmm26 // theta1
vprolq xmm21, xmm3, 41 // rho15
vmovdqa64 xmm1, xmm5 // chi16
vpternlogq xmm1, xmm11, xmm23, 0xd2 // chi16
vprolq xmm3, xmm17, 1 // rho1
vprolq xmm13, xmm20, 18 // rho20
vpxorq xmm19, xmm19, xmm29 // theta19
vprolq xmm2, xmm2, 28 // rho3
vmovdqa64 xmm17, xmm11 // chi17
vpternlogq xmm17, xmm23, xmm31, 0xd2 // chi17
vpxorq xmm20, xmm14, xmm29 // theta14
vmovdqa64 xmm29, xmm21 // chi23
vpternlogq xmm29, xmm15, xmm12, 0xd2 // chi23
vprolq xmm20, xmm20, 39 // rho14
vpxorq xmm14, xmm16, xmm26 // theta16
vprolq xmm26, xmm19, 8 // rho19
vprolq xmm16, xmm9, 3 // rho10
vpxorq xmm9, xmm22, xmm27 // theta22
vmovdqa64 xmm19, xmm25 // chi2
vpternlogq xmm19, xmm24, xmm4, 0xd2 // chi2
vprolq xmm14, xmm14, 45 // rho16
vprolq xmm9, xmm9, 61 // rho22
vpternlogq xmm23, xmm31, xmm30, 0xd2 // chi18
vmovdqa64 xmm31, xmm24 // chi3
vpternlogq xmm31, xmm4, xmm0, 0xd2 // chi3
vpternlogq xmm30, xmm5, xmm11, 0xd2 // chi15
vpxorq xmm7, xmm7, xmm27 // theta7
vpternlogq xmm24, xmm6, xmm25, 0x9c // chi1
vpternlogq xmm25, xmm0, xmm6, 0x9c // chi0
vpternlogq xmm4, xmm0, xmm6, 0xd2 // chi4
vmovdqa64 xmm22, xmm20 // chi22
vpternlogq xmm22, xmm21, xmm15, 0xd2 // chi22
vmovdqa64 xmm27, xmm14 // chi8
vpternlogq xmm27, xmm9, xmm2, 0xd2 // chi8
vprolq xmm28, xmm28, 25 // rho13
vprolq xmm5, xmm7, 6 // rho7
vpternlogq xmm21, xmm8, xmm20, 0x9c // chi21
vpternlogq xmm20, xmm12, xmm8, 0x9c // chi20
vpternlogq xmm15, xmm12, xmm8, 0xd2 // chi24
vmovdqa64 xmm7, xmm16 // chi7
vpternlogq xmm7, xmm14, xmm9, 0xd2 // chi7
vmovdqa64 xmm11, xmm5 // chi11
vpternlogq xmm11, xmm28, xmm26, 0xd2 // chi11
vmovdqa64 xmm12, xmm28 // chi12
vpternlogq xmm12, xmm26, xmm13, 0xd2 // chi12
vpternlogq xmm14, xmm18, xmm16, 0x9c // chi6
vpternlogq xmm16, xmm2, xmm18, 0x9c // chi5
vpternlogq xmm9, xmm2, xmm18, 0xd2 // chi9
vpternlogq xmm28, xmm3, xmm5, 0x9c // chi10
vpternlogq xmm5, xmm13, xmm3, 0x9c // chi14
vpxorq xmm0, xmm25, qword ptr [rdx]{{1to2}} // iota
vpternlogq xmm26, xmm13, xmm3, 0xd2 // chi13
vmovdqa64 xmm2, xmm19 // move
vmovdqa64 xmm3, xmm31 // move
vmovdqa64 xmm6, xmm14 // move
vmovdqa64 xmm8, xmm27 // move
vmovdqa64 xmm13, xmm26 // move
vmovdqa64 xmm14, xmm5 // move
vmovdqa64 xmm5, xmm16 // move
vmovdqa64 xmm16, xmm1 // move
vmovdqa64 xmm1, xmm24 // move
vmovdqa64 xmm18, xmm23 // move
vmovdqa64 xmm19, xmm10 // move
vmovdqa64 xmm10, xmm28 // move
vmovdqa64 xmm23, xmm29 // move
vmovdqa64 xmm24, xmm15 // move
vmovdqa64 xmm15, xmm30 // move
cmp rax, qword ptr [rsi + 16]
jne 3b
// Store the other planes.
vmovq qword ptr [rdi + 40], xmm5
vmovq qword ptr [rdi + 48], xmm6
vmovq qword ptr [rdi + 56], xmm7
vmovq qword ptr [rdi + 64], xmm8
vmovq qword ptr [rdi + 72], xmm9
vmovq qword ptr [rdi + 80], xmm10
vmovq qword ptr [rdi + 88], xmm11
vmovq qword ptr [rdi + 96], xmm12
vmovq qword ptr [rdi + 104], xmm13
vmovq qword ptr [rdi + 112], xmm14
vmovq qword ptr [rdi + 120], xmm15
vmovq qword ptr [rdi + 128], xmm16
vmovq qword ptr [rdi + 136], xmm17
vmovq qword ptr [rdi + 144], xmm18
vmovq qword ptr [rdi + 152], xmm19
vmovq qword ptr [rdi + 160], xmm20
vmovq qword ptr [rdi + 168], xmm21
vmovq qword ptr [rdi + 176], xmm22
vmovq qword ptr [rdi + 184], xmm23
vmovq qword ptr [rdi + 192], xmm24
jmp 7f
6:
// The last round's first plane alone.
vpxorq xmm4, xmm6, xmm26 // theta6
vprolq xmm5, xmm4, 44 // rho6
vpxorq xmm1, xmm12, xmm27 // theta12
vpxorq xmm2, xmm18, xmm28 // theta18
vpxorq xmm0, xmm0, xmm25 // theta0
vpxorq xmm4, xmm24, xmm29 // theta24
vprolq xmm4, xmm4, 14 // rho24
vprolq xmm6, xmm1, 43 // rho12
vprolq xmm1, xmm2, 21 // rho18
vmovdqa64 xmm2, xmm6 // chi2
vpternlogq xmm2, xmm1, xmm4, 0xd2 // chi2
vmovdqa64 xmm3, xmm1 // chi3
vpternlogq xmm3, xmm4, xmm0, 0xd2 // chi3
vpternlogq xmm1, xmm5, xmm6, 0x9c // chi1
vpternlogq xmm6, xmm0, xmm5, 0x9c // chi0
vpternlogq xmm4, xmm0, xmm5, 0xd2 // chi4
vpxorq xmm0, xmm6, qword ptr [rdx]{{1to2}} // iota
7:
// Store the first plane.
vmovq qword ptr [rdi + 0], xmm0
vmovq qword ptr [rdi + 8], xmm1
vmovq qword ptr [rdi + 16], xmm2
vmovq qword ptr [rdi + 24], xmm3
vmovq qword ptr [rdi + 32], xmm4
vzeroupper
