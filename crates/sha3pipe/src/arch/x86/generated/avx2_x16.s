// Written by `cargo xtask assembly write`. Edit crates/sha3pipe-asmgen instead.
test al, 2
jz 5f
// The parities for the first round.
vpxor ymm0, ymm0, ymm0
vmovdqa ymm6, ymmword ptr [rdi + 0]
vmovdqa ymmword ptr [rdi + 1280], ymm0
vpxor ymm6, ymm6, ymmword ptr [rdi + 640]
vpxor ymm6, ymm6, ymmword ptr [rdi + 2560]
vmovdqa ymmword ptr [rdi + 1312], ymm0
vmovdqa ymm7, ymmword ptr [rdi + 128]
vpxor ymm7, ymm7, ymmword ptr [rdi + 768]
vmovdqa ymmword ptr [rdi + 1344], ymm0
vpxor ymm7, ymm7, ymmword ptr [rdi + 2048]
vmovdqa ymm8, ymmword ptr [rdi + 256]
vmovdqa ymmword ptr [rdi + 1376], ymm0
vpxor ymm8, ymm8, ymmword ptr [rdi + 896]
vmovdqa ymm9, ymmword ptr [rdi + 384]
vmovdqa ymmword ptr [rdi + 1408], ymm0
vpxor ymm9, ymm9, ymmword ptr [rdi + 1024]
vmovdqa ymm10, ymmword ptr [rdi + 512]
vmovdqa ymmword ptr [rdi + 1440], ymm0
vpxor ymm10, ymm10, ymmword ptr [rdi + 1152]
// θ's D from the parities of slice 0.
vmovdqa ymmword ptr [rdi + 1472], ymm0
vmovdqa ymmword ptr [rdi + 3200], ymm10
vmovdqa ymmword ptr [rdi + 3328], ymm6
vmovdqa ymmword ptr [rdi + 1504], ymm0
vmovdqa ymmword ptr [rdi + 3456], ymm7
vmovdqa ymmword ptr [rdi + 3584], ymm8
vmovdqa ymmword ptr [rdi + 1536], ymm0
vmovdqa ymmword ptr [rdi + 3712], ymm9
vmovdqa ymm11, ymmword ptr [rdi + 32]
vmovdqa ymmword ptr [rdi + 1568], ymm0
vpxor ymm11, ymm11, ymmword ptr [rdi + 672]
vpxor ymm11, ymm11, ymmword ptr [rdi + 2592]
vmovdqa ymmword ptr [rdi + 1600], ymm0
vmovdqa ymm12, ymmword ptr [rdi + 160]
vpxor ymm12, ymm12, ymmword ptr [rdi + 800]
vmovdqa ymmword ptr [rdi + 1632], ymm0
vpxor ymm12, ymm12, ymmword ptr [rdi + 2080]
vmovdqa ymm13, ymmword ptr [rdi + 288]
vmovdqa ymmword ptr [rdi + 1664], ymm0
vpxor ymm13, ymm13, ymmword ptr [rdi + 928]
vmovdqa ymm14, ymmword ptr [rdi + 416]
vmovdqa ymmword ptr [rdi + 1696], ymm0
vpxor ymm14, ymm14, ymmword ptr [rdi + 1056]
vmovdqa ymm15, ymmword ptr [rdi + 544]
vmovdqa ymmword ptr [rdi + 1728], ymm0
vpxor ymm15, ymm15, ymmword ptr [rdi + 1184]
// θ's D from the parities of slice 1.
vmovdqa ymmword ptr [rdi + 1760], ymm0
vpxor ymm5, ymm15, ymm7
vmovdqa ymmword ptr [rdi + 3232], ymm5
vmovdqa ymmword ptr [rdi + 1792], ymm0
vpxor ymm5, ymm11, ymm8
vmovdqa ymmword ptr [rdi + 1824], ymm0
vmovdqa ymmword ptr [rdi + 3360], ymm5
vpxor ymm5, ymm12, ymm9
vmovdqa ymmword ptr [rdi + 1856], ymm0
vmovdqa ymmword ptr [rdi + 3488], ymm5
vpxor ymm5, ymm13, ymm10
vmovdqa ymmword ptr [rdi + 1888], ymm0
vmovdqa ymmword ptr [rdi + 3616], ymm5
vpxor ymm5, ymm14, ymm6
vmovdqa ymmword ptr [rdi + 1920], ymm0
vmovdqa ymmword ptr [rdi + 3744], ymm5
vmovdqa ymm6, ymmword ptr [rdi + 64]
vmovdqa ymmword ptr [rdi + 1952], ymm0
vpxor ymm6, ymm6, ymmword ptr [rdi + 704]
vpxor ymm6, ymm6, ymmword ptr [rdi + 2624]
vmovdqa ymmword ptr [rdi + 1984], ymm0
vmovdqa ymm7, ymmword ptr [rdi + 192]
vpxor ymm7, ymm7, ymmword ptr [rdi + 832]
vmovdqa ymmword ptr [rdi + 2016], ymm0
vpxor ymm7, ymm7, ymmword ptr [rdi + 2112]
vmovdqa ymm8, ymmword ptr [rdi + 320]
vmovdqa ymmword ptr [rdi + 2176], ymm0
vpxor ymm8, ymm8, ymmword ptr [rdi + 960]
vmovdqa ymm9, ymmword ptr [rdi + 448]
vmovdqa ymmword ptr [rdi + 2208], ymm0
vpxor ymm9, ymm9, ymmword ptr [rdi + 1088]
vmovdqa ymm10, ymmword ptr [rdi + 576]
vmovdqa ymmword ptr [rdi + 2240], ymm0
vpxor ymm10, ymm10, ymmword ptr [rdi + 1216]
// θ's D from the parities of slice 2.
vmovdqa ymmword ptr [rdi + 2272], ymm0
vpxor ymm5, ymm10, ymm12
vmovdqa ymmword ptr [rdi + 3264], ymm5
vmovdqa ymmword ptr [rdi + 2304], ymm0
vpxor ymm5, ymm6, ymm13
vmovdqa ymmword ptr [rdi + 3392], ymm5
vmovdqa ymmword ptr [rdi + 2336], ymm0
vpxor ymm5, ymm7, ymm14
vmovdqa ymmword ptr [rdi + 3520], ymm5
vmovdqa ymmword ptr [rdi + 2368], ymm0
vpxor ymm5, ymm8, ymm15
vmovdqa ymmword ptr [rdi + 3648], ymm5
vmovdqa ymmword ptr [rdi + 2400], ymm0
vpxor ymm5, ymm9, ymm11
vmovdqa ymmword ptr [rdi + 3776], ymm5
vmovdqa ymmword ptr [rdi + 2432], ymm0
vmovdqa ymm11, ymmword ptr [rdi + 96]
vpxor ymm11, ymm11, ymmword ptr [rdi + 736]
vmovdqa ymmword ptr [rdi + 2464], ymm0
vpxor ymm11, ymm11, ymmword ptr [rdi + 2656]
vmovdqa ymm12, ymmword ptr [rdi + 224]
vmovdqa ymmword ptr [rdi + 2496], ymm0
vpxor ymm12, ymm12, ymmword ptr [rdi + 864]
vmovdqa ymmword ptr [rdi + 2528], ymm0
vpxor ymm12, ymm12, ymmword ptr [rdi + 2144]
vmovdqa ymm13, ymmword ptr [rdi + 352]
vmovdqa ymmword ptr [rdi + 2688], ymm0
vpxor ymm13, ymm13, ymmword ptr [rdi + 992]
vmovdqa ymm14, ymmword ptr [rdi + 480]
vmovdqa ymmword ptr [rdi + 2720], ymm0
vpxor ymm14, ymm14, ymmword ptr [rdi + 1120]
vmovdqa ymm15, ymmword ptr [rdi + 608]
vmovdqa ymmword ptr [rdi + 2752], ymm0
vpxor ymm15, ymm15, ymmword ptr [rdi + 1248]
// θ's D from the parities of slice 3.
vmovdqa ymmword ptr [rdi + 2784], ymm0
vpxor ymm5, ymm15, ymm7
vmovdqa ymmword ptr [rdi + 3296], ymm5
vmovdqa ymmword ptr [rdi + 2816], ymm0
vpxor ymm5, ymm11, ymm8
vmovdqa ymmword ptr [rdi + 3424], ymm5
vmovdqa ymmword ptr [rdi + 2848], ymm0
vpxor ymm5, ymm12, ymm9
vmovdqa ymmword ptr [rdi + 3552], ymm5
vmovdqa ymmword ptr [rdi + 2880], ymm0
vpxor ymm5, ymm13, ymm10
vmovdqa ymmword ptr [rdi + 3680], ymm5
vmovdqa ymmword ptr [rdi + 2912], ymm0
vpxor ymm5, ymm14, ymm6
vmovdqa ymmword ptr [rdi + 3808], ymm5
vmovdqa ymmword ptr [rdi + 2944], ymm0
vpalignr ymm12, ymm12, ymm12, 15
vpxor ymm12, ymm12, ymmword ptr [rdi + 3200]
vmovdqa ymmword ptr [rdi + 2976], ymm0
vmovdqa ymmword ptr [rdi + 3200], ymm12
vpalignr ymm13, ymm13, ymm13, 15
vmovdqa ymmword ptr [rdi + 3008], ymm0
vpxor ymm13, ymm13, ymmword ptr [rdi + 3328]
vmovdqa ymmword ptr [rdi + 3328], ymm13
vmovdqa ymmword ptr [rdi + 3040], ymm0
vpalignr ymm14, ymm14, ymm14, 15
vpxor ymm14, ymm14, ymmword ptr [rdi + 3456]
vmovdqa ymmword ptr [rdi + 3072], ymm0
vmovdqa ymmword ptr [rdi + 3456], ymm14
vpalignr ymm15, ymm15, ymm15, 15
vmovdqa ymmword ptr [rdi + 3104], ymm0
vpxor ymm15, ymm15, ymmword ptr [rdi + 3584]
vmovdqa ymmword ptr [rdi + 3584], ymm15
vmovdqa ymmword ptr [rdi + 3136], ymm0
vpalignr ymm11, ymm11, ymm11, 15
vpxor ymm11, ymm11, ymmword ptr [rdi + 3712]
vmovdqa ymmword ptr [rdi + 3168], ymm0
vmovdqa ymmword ptr [rdi + 3712], ymm11
jmp 2f
5:
// The parities for the first round.
vmovdqa ymm6, ymmword ptr [rdi + 0]
vpxor ymm6, ymm6, ymmword ptr [rdi + 640]
vpxor ymm6, ymm6, ymmword ptr [rdi + 1280]
vpxor ymm6, ymm6, ymmword ptr [rdi + 1920]
vpxor ymm6, ymm6, ymmword ptr [rdi + 2560]
vmovdqa ymm7, ymmword ptr [rdi + 128]
vpxor ymm7, ymm7, ymmword ptr [rdi + 768]
vpxor ymm7, ymm7, ymmword ptr [rdi + 1408]
vpxor ymm7, ymm7, ymmword ptr [rdi + 2048]
vpxor ymm7, ymm7, ymmword ptr [rdi + 2688]
vmovdqa ymm8, ymmword ptr [rdi + 256]
vpxor ymm8, ymm8, ymmword ptr [rdi + 896]
vpxor ymm8, ymm8, ymmword ptr [rdi + 1536]
vpxor ymm8, ymm8, ymmword ptr [rdi + 2176]
vpxor ymm8, ymm8, ymmword ptr [rdi + 2816]
vmovdqa ymm9, ymmword ptr [rdi + 384]
vpxor ymm9, ymm9, ymmword ptr [rdi + 1024]
vpxor ymm9, ymm9, ymmword ptr [rdi + 1664]
vpxor ymm9, ymm9, ymmword ptr [rdi + 2304]
vpxor ymm9, ymm9, ymmword ptr [rdi + 2944]
vmovdqa ymm10, ymmword ptr [rdi + 512]
vpxor ymm10, ymm10, ymmword ptr [rdi + 1152]
vpxor ymm10, ymm10, ymmword ptr [rdi + 1792]
vpxor ymm10, ymm10, ymmword ptr [rdi + 2432]
vpxor ymm10, ymm10, ymmword ptr [rdi + 3072]
// θ's D from the parities of slice 0.
vmovdqa ymmword ptr [rdi + 3200], ymm10
vmovdqa ymmword ptr [rdi + 3328], ymm6
vmovdqa ymmword ptr [rdi + 3456], ymm7
vmovdqa ymmword ptr [rdi + 3584], ymm8
vmovdqa ymmword ptr [rdi + 3712], ymm9
vmovdqa ymm11, ymmword ptr [rdi + 32]
vpxor ymm11, ymm11, ymmword ptr [rdi + 672]
vpxor ymm11, ymm11, ymmword ptr [rdi + 1312]
vpxor ymm11, ymm11, ymmword ptr [rdi + 1952]
vpxor ymm11, ymm11, ymmword ptr [rdi + 2592]
vmovdqa ymm12, ymmword ptr [rdi + 160]
vpxor ymm12, ymm12, ymmword ptr [rdi + 800]
vpxor ymm12, ymm12, ymmword ptr [rdi + 1440]
vpxor ymm12, ymm12, ymmword ptr [rdi + 2080]
vpxor ymm12, ymm12, ymmword ptr [rdi + 2720]
vmovdqa ymm13, ymmword ptr [rdi + 288]
vpxor ymm13, ymm13, ymmword ptr [rdi + 928]
vpxor ymm13, ymm13, ymmword ptr [rdi + 1568]
vpxor ymm13, ymm13, ymmword ptr [rdi + 2208]
vpxor ymm13, ymm13, ymmword ptr [rdi + 2848]
vmovdqa ymm14, ymmword ptr [rdi + 416]
vpxor ymm14, ymm14, ymmword ptr [rdi + 1056]
vpxor ymm14, ymm14, ymmword ptr [rdi + 1696]
vpxor ymm14, ymm14, ymmword ptr [rdi + 2336]
vpxor ymm14, ymm14, ymmword ptr [rdi + 2976]
vmovdqa ymm15, ymmword ptr [rdi + 544]
vpxor ymm15, ymm15, ymmword ptr [rdi + 1184]
vpxor ymm15, ymm15, ymmword ptr [rdi + 1824]
vpxor ymm15, ymm15, ymmword ptr [rdi + 2464]
vpxor ymm15, ymm15, ymmword ptr [rdi + 3104]
// θ's D from the parities of slice 1.
vpxor ymm5, ymm15, ymm7
vmovdqa ymmword ptr [rdi + 3232], ymm5
vpxor ymm5, ymm11, ymm8
vmovdqa ymmword ptr [rdi + 3360], ymm5
vpxor ymm5, ymm12, ymm9
vmovdqa ymmword ptr [rdi + 3488], ymm5
vpxor ymm5, ymm13, ymm10
vmovdqa ymmword ptr [rdi + 3616], ymm5
vpxor ymm5, ymm14, ymm6
vmovdqa ymmword ptr [rdi + 3744], ymm5
vmovdqa ymm6, ymmword ptr [rdi + 64]
vpxor ymm6, ymm6, ymmword ptr [rdi + 704]
vpxor ymm6, ymm6, ymmword ptr [rdi + 1344]
vpxor ymm6, ymm6, ymmword ptr [rdi + 1984]
vpxor ymm6, ymm6, ymmword ptr [rdi + 2624]
vmovdqa ymm7, ymmword ptr [rdi + 192]
vpxor ymm7, ymm7, ymmword ptr [rdi + 832]
vpxor ymm7, ymm7, ymmword ptr [rdi + 1472]
vpxor ymm7, ymm7, ymmword ptr [rdi + 2112]
vpxor ymm7, ymm7, ymmword ptr [rdi + 2752]
vmovdqa ymm8, ymmword ptr [rdi + 320]
vpxor ymm8, ymm8, ymmword ptr [rdi + 960]
vpxor ymm8, ymm8, ymmword ptr [rdi + 1600]
vpxor ymm8, ymm8, ymmword ptr [rdi + 2240]
vpxor ymm8, ymm8, ymmword ptr [rdi + 2880]
vmovdqa ymm9, ymmword ptr [rdi + 448]
vpxor ymm9, ymm9, ymmword ptr [rdi + 1088]
vpxor ymm9, ymm9, ymmword ptr [rdi + 1728]
vpxor ymm9, ymm9, ymmword ptr [rdi + 2368]
vpxor ymm9, ymm9, ymmword ptr [rdi + 3008]
vmovdqa ymm10, ymmword ptr [rdi + 576]
vpxor ymm10, ymm10, ymmword ptr [rdi + 1216]
vpxor ymm10, ymm10, ymmword ptr [rdi + 1856]
vpxor ymm10, ymm10, ymmword ptr [rdi + 2496]
vpxor ymm10, ymm10, ymmword ptr [rdi + 3136]
// θ's D from the parities of slice 2.
vpxor ymm5, ymm10, ymm12
vmovdqa ymmword ptr [rdi + 3264], ymm5
vpxor ymm5, ymm6, ymm13
vmovdqa ymmword ptr [rdi + 3392], ymm5
vpxor ymm5, ymm7, ymm14
vmovdqa ymmword ptr [rdi + 3520], ymm5
vpxor ymm5, ymm8, ymm15
vmovdqa ymmword ptr [rdi + 3648], ymm5
vpxor ymm5, ymm9, ymm11
vmovdqa ymmword ptr [rdi + 3776], ymm5
vmovdqa ymm11, ymmword ptr [rdi + 96]
vpxor ymm11, ymm11, ymmword ptr [rdi + 736]
vpxor ymm11, ymm11, ymmword ptr [rdi + 1376]
vpxor ymm11, ymm11, ymmword ptr [rdi + 2016]
vpxor ymm11, ymm11, ymmword ptr [rdi + 2656]
vmovdqa ymm12, ymmword ptr [rdi + 224]
vpxor ymm12, ymm12, ymmword ptr [rdi + 864]
vpxor ymm12, ymm12, ymmword ptr [rdi + 1504]
vpxor ymm12, ymm12, ymmword ptr [rdi + 2144]
vpxor ymm12, ymm12, ymmword ptr [rdi + 2784]
vmovdqa ymm13, ymmword ptr [rdi + 352]
vpxor ymm13, ymm13, ymmword ptr [rdi + 992]
vpxor ymm13, ymm13, ymmword ptr [rdi + 1632]
vpxor ymm13, ymm13, ymmword ptr [rdi + 2272]
vpxor ymm13, ymm13, ymmword ptr [rdi + 2912]
vmovdqa ymm14, ymmword ptr [rdi + 480]
vpxor ymm14, ymm14, ymmword ptr [rdi + 1120]
vpxor ymm14, ymm14, ymmword ptr [rdi + 1760]
vpxor ymm14, ymm14, ymmword ptr [rdi + 2400]
vpxor ymm14, ymm14, ymmword ptr [rdi + 3040]
vmovdqa ymm15, ymmword ptr [rdi + 608]
vpxor ymm15, ymm15, ymmword ptr [rdi + 1248]
vpxor ymm15, ymm15, ymmword ptr [rdi + 1888]
vpxor ymm15, ymm15, ymmword ptr [rdi + 2528]
vpxor ymm15, ymm15, ymmword ptr [rdi + 3168]
// θ's D from the parities of slice 3.
vpxor ymm5, ymm15, ymm7
vmovdqa ymmword ptr [rdi + 3296], ymm5
vpxor ymm5, ymm11, ymm8
vmovdqa ymmword ptr [rdi + 3424], ymm5
vpxor ymm5, ymm12, ymm9
vmovdqa ymmword ptr [rdi + 3552], ymm5
vpxor ymm5, ymm13, ymm10
vmovdqa ymmword ptr [rdi + 3680], ymm5
vpxor ymm5, ymm14, ymm6
vmovdqa ymmword ptr [rdi + 3808], ymm5
vpalignr ymm12, ymm12, ymm12, 15
vpxor ymm12, ymm12, ymmword ptr [rdi + 3200]
vmovdqa ymmword ptr [rdi + 3200], ymm12
vpalignr ymm13, ymm13, ymm13, 15
vpxor ymm13, ymm13, ymmword ptr [rdi + 3328]
vmovdqa ymmword ptr [rdi + 3328], ymm13
vpalignr ymm14, ymm14, ymm14, 15
vpxor ymm14, ymm14, ymmword ptr [rdi + 3456]
vmovdqa ymmword ptr [rdi + 3456], ymm14
vpalignr ymm15, ymm15, ymm15, 15
vpxor ymm15, ymm15, ymmword ptr [rdi + 3584]
vmovdqa ymmword ptr [rdi + 3584], ymm15
vpalignr ymm11, ymm11, ymm11, 15
vpxor ymm11, ymm11, ymmword ptr [rdi + 3712]
vmovdqa ymmword ptr [rdi + 3712], ymm11
jmp 2f
.p2align 6
2:
// In the order of the list: sequence
vmovdqa ymm0, ymmword ptr [rdi + 544]
vmovdqa ymm2, ymmword ptr [rdi + 1472]
vpxor ymm2, ymm2, ymmword ptr [rdi + 3392]
vpxor ymm1, ymm12, ymmword ptr [rdi + 640]
vpalignr ymm1, ymm1, ymm1, 7
vpxor ymm4, ymm15, ymmword ptr [rdi + 2944]
vpxor ymm0, ymm0, ymmword ptr [rdi + 3744]
vpalignr ymm0, ymm0, ymm0, 9
vmovdqa ymm3, ymmword ptr [rdi + 2208]
vpxor ymm3, ymm3, ymmword ptr [rdi + 3488]
vpalignr ymm2, ymm2, ymm2, 13
vpandn ymm6, ymm1, ymm2
vpalignr ymm3, ymm3, ymm3, 12
vpalignr ymm4, ymm4, ymm4, 2
vpandn ymm8, ymm3, ymm4
vpandn ymm9, ymm4, ymm0
vpandn ymm10, ymm0, ymm1
vpxor ymm9, ymm9, ymm3
vpandn ymm7, ymm2, ymm3
vmovdqa ymm3, ymmword ptr [rdi + 2016]
vpxor ymm8, ymm8, ymm2
vmovdqa ymmword ptr [rsi + 2176], ymm8
vpxor ymm3, ymm3, ymmword ptr [rdi + 3296]
vpxor ymm10, ymm10, ymm4
vmovdqa ymm4, ymmword ptr [rdi + 2752]
vpxor ymm4, ymm4, ymmword ptr [rdi + 3392]
vpalignr ymm4, ymm4, ymm4, 15
vmovdqa ymmword ptr [rsi + 2304], ymm9
vpxor ymm7, ymm7, ymm1
vmovdqa ymm1, ymmword ptr [rdi + 1056]
vpxor ymm1, ymm1, ymmword ptr [rdi + 3616]
vmovdqa ymm2, ymmword ptr [rdi + 1824]
vpxor ymm6, ymm6, ymm0
vmovdqa ymm0, ymmword ptr [rdi + 320]
vmovdqa ymmword ptr [rsi + 1920], ymm6
vpxor ymm0, ymm0, ymmword ptr [rdi + 3520]
vpalignr ymm1, ymm1, ymm1, 2
vpxor ymm2, ymm2, ymmword ptr [rdi + 3744]
vpalignr ymm2, ymm2, ymm2, 6
vpalignr ymm3, ymm3, ymm3, 5
vpandn ymm5, ymm4, ymm0
vpxor ymm5, ymm5, ymm3
vmovdqa ymmword ptr [rsi + 2944], ymm5
vpxor ymm9, ymm9, ymm5
vpandn ymm5, ymm3, ymm4
vpxor ymm5, ymm5, ymm2
vmovdqa ymmword ptr [rsi + 2432], ymm10
vpxor ymm8, ymm8, ymm5
vmovdqa ymmword ptr [rsi + 2816], ymm5
vpandn ymm5, ymm0, ymm1
vpxor ymm5, ymm5, ymm4
vmovdqa ymmword ptr [rsi + 3072], ymm5
vpxor ymm10, ymm10, ymm5
vpandn ymm5, ymm1, ymm2
vpxor ymm5, ymm5, ymm0
vmovdqa ymm4, ymmword ptr [rdi + 3136]
vpxor ymm4, ymm4, ymmword ptr [rdi + 3776]
vpxor ymm0, ymm12, ymmword ptr [rdi + 0]
vpxor ymm6, ymm6, ymm5
vmovdqa ymmword ptr [rsi + 2560], ymm5
vpandn ymm5, ymm2, ymm3
vpalignr ymm4, ymm4, ymm4, 12
vmovdqa ymm3, ymmword ptr [rdi + 2400]
vpxor ymm3, ymm3, ymmword ptr [rdi + 3680]
vpalignr ymm3, ymm3, ymm3, 10
vpxor ymm5, ymm5, ymm1
vmovdqa ymm2, ymmword ptr [rdi + 1568]
vpxor ymm2, ymm2, ymmword ptr [rdi + 3488]
vpxor ymm1, ymm13, ymmword ptr [rdi + 768]
vpalignr ymm1, ymm1, ymm1, 5
vmovdqa ymmword ptr [rsi + 2048], ymm7
vpxor ymm7, ymm7, ymm5
vpalignr ymm2, ymm2, ymm2, 5
vmovdqa ymmword ptr [rsi + 2688], ymm5
vpandn ymm5, ymm1, ymm2
vpxor ymm5, ymm5, ymm0
vpxor ymm5, ymm5, ymmword ptr [rdx + 0]
vmovdqa ymmword ptr [rsi + 0], ymm5
vpxor ymm6, ymm6, ymm5
vpandn ymm5, ymm0, ymm1
vpxor ymm5, ymm5, ymm4
vmovdqa ymmword ptr [rsi + 512], ymm5
vpxor ymm10, ymm10, ymm5
vpandn ymm5, ymm3, ymm4
vpxor ymm5, ymm5, ymm2
vmovdqa ymmword ptr [rsi + 256], ymm5
vpxor ymm8, ymm8, ymm5
vpandn ymm5, ymm2, ymm3
vpxor ymm5, ymm5, ymm1
vpxor ymm7, ymm7, ymm5
vmovdqa ymmword ptr [rsi + 128], ymm5
vpandn ymm5, ymm4, ymm0
vpxor ymm5, ymm5, ymm3
vmovdqa ymm2, ymmword ptr [rdi + 1312]
vpxor ymm1, ymm11, ymmword ptr [rdi + 1152]
vpxor ymm0, ymm15, ymmword ptr [rdi + 384]
vpalignr ymm0, ymm0, ymm0, 9
vmovdqa ymmword ptr [rsi + 384], ymm5
vmovdqa ymm4, ymmword ptr [rdi + 2912]
vpxor ymm2, ymm2, ymmword ptr [rdi + 3232]
vpalignr ymm2, ymm2, ymm2, 15
vpxor ymm4, ymm4, ymmword ptr [rdi + 3552]
vmovdqa ymm3, ymmword ptr [rdi + 2144]
vpxor ymm3, ymm3, ymmword ptr [rdi + 3424]
vpalignr ymm3, ymm3, ymm3, 4
vpalignr ymm1, ymm1, ymm1, 11
vpxor ymm9, ymm9, ymm5
vpandn ymm5, ymm2, ymm3
vpxor ymm5, ymm5, ymm1
vpxor ymm7, ymm7, ymm5
vmovdqa ymmword ptr [rsi + 768], ymm5
vpandn ymm5, ymm3, ymm4
vpxor ymm5, ymm5, ymm2
vmovdqa ymmword ptr [rsi + 896], ymm5
vpxor ymm8, ymm8, ymm5
vpandn ymm5, ymm0, ymm1
vpxor ymm5, ymm5, ymm4
vmovdqa ymmword ptr [rsi + 1152], ymm5
vpxor ymm10, ymm10, ymm5
vpandn ymm5, ymm1, ymm2
vmovdqa ymm2, ymmword ptr [rdi + 1760]
vpxor ymm2, ymm2, ymmword ptr [rdi + 3680]
vpalignr ymm2, ymm2, ymm2, 9
vpxor ymm5, ymm5, ymm0
vmovdqa ymmword ptr [rsi + 640], ymm5
vpxor ymm6, ymm6, ymm5
vpandn ymm5, ymm4, ymm0
vmovdqa ymm0, ymmword ptr [rdi + 224]
vpxor ymm5, ymm5, ymm3
vpxor ymm3, ymm11, ymmword ptr [rdi + 2432]
vmovdqa ymm4, ymmword ptr [rdi + 2624]
vpxor ymm4, ymm4, ymmword ptr [rdi + 3264]
vpxor ymm0, ymm0, ymmword ptr [rdi + 3424]
vmovdqa ymm1, ymmword ptr [rdi + 960]
vpxor ymm1, ymm1, ymmword ptr [rdi + 3520]
vpalignr ymm1, ymm1, ymm1, 14
vpalignr ymm3, ymm3, ymm3, 14
vpxor ymm9, ymm9, ymm5
vmovdqa ymmword ptr [rsi + 1024], ymm5
vpalignr ymm4, ymm4, ymm4, 11
vpalignr ymm0, ymm0, ymm0, 15
vpandn ymm5, ymm4, ymm0
vpxor ymm5, ymm5, ymm3
vmovdqa ymmword ptr [rsi + 1664], ymm5
vpxor ymm9, ymm9, ymm5
vpandn ymm5, ymm1, ymm2
vpxor ymm5, ymm5, ymm0
vmovdqa ymmword ptr [rsi + 1280], ymm5
vpxor ymm6, ymm6, ymm5
vpandn ymm5, ymm0, ymm1
vmovdqa ymm0, ymmword ptr [rdi + 576]
vpxor ymm5, ymm5, ymm4
vmovdqa ymmword ptr [rsi + 1792], ymm5
vpxor ymm10, ymm10, ymm5
vpandn ymm5, ymm2, ymm3
vpxor ymm5, ymm5, ymm1
vmovdqa ymm1, ymmword ptr [rdi + 672]
vpxor ymm1, ymm1, ymmword ptr [rdi + 3232]
vmovdqa ymmword ptr [rsi + 1408], ymm5
vpxor ymm0, ymm0, ymmword ptr [rdi + 3776]
vpxor ymm7, ymm7, ymm5
vpandn ymm5, ymm3, ymm4
vmovdqa ymm3, ymmword ptr [rdi + 2240]
vmovdqa ymm4, ymmword ptr [rdi + 2976]
vpxor ymm5, ymm5, ymm2
vpxor ymm3, ymm3, ymmword ptr [rdi + 3520]
vpxor ymm4, ymm4, ymmword ptr [rdi + 3616]
vpalignr ymm4, ymm4, ymm4, 2
vpalignr ymm0, ymm0, ymm0, 9
vmovdqa ymm2, ymmword ptr [rdi + 1504]
vpalignr ymm1, ymm1, ymm1, 7
vpalignr ymm3, ymm3, ymm3, 12
vpandn ymm13, ymm3, ymm4
vpxor ymm2, ymm2, ymmword ptr [rdi + 3424]
vpalignr ymm2, ymm2, ymm2, 13
vpandn ymm15, ymm0, ymm1
vpandn ymm11, ymm1, ymm2
vpxor ymm13, ymm13, ymm2
vmovdqa ymmword ptr [rsi + 2208], ymm13
vpandn ymm14, ymm4, ymm0
vpxor ymm14, ymm14, ymm3
vmovdqa ymmword ptr [rsi + 2336], ymm14
vpandn ymm12, ymm2, ymm3
vmovdqa ymm3, ymmword ptr [rdi + 2304]
vmovdqa ymm2, ymmword ptr [rdi + 1600]
vpxor ymm3, ymm3, ymmword ptr [rdi + 3584]
vpxor ymm12, ymm12, ymm1
vmovdqa ymm1, ymmword ptr [rdi + 800]
vpxor ymm1, ymm1, ymmword ptr [rdi + 3360]
vpalignr ymm1, ymm1, ymm1, 5
vpxor ymm8, ymm8, ymm5
vpxor ymm2, ymm2, ymmword ptr [rdi + 3520]
vpxor ymm15, ymm15, ymm4
vmovdqa ymmword ptr [rsi + 2464], ymm15
vpxor ymm11, ymm11, ymm0
vpalignr ymm2, ymm2, ymm2, 5
vpalignr ymm3, ymm3, ymm3, 11
vmovdqa ymm4, ymmword ptr [rdi + 3168]
vpxor ymm4, ymm4, ymmword ptr [rdi + 3808]
vpalignr ymm4, ymm4, ymm4, 12
vmovdqa ymm0, ymmword ptr [rdi + 32]
vpxor ymm0, ymm0, ymmword ptr [rdi + 3232]
vmovdqa ymmword ptr [rsi + 1536], ymm5
vmovdqa ymmword ptr [rsi + 1952], ymm11
vpandn ymm5, ymm1, ymm2
vpxor ymm5, ymm5, ymm0
vpxor ymm5, ymm5, ymmword ptr [rdx + 32]
vpxor ymm11, ymm11, ymm5
vmovdqa ymmword ptr [rsi + 32], ymm5
vpandn ymm5, ymm0, ymm1
vpxor ymm5, ymm5, ymm4
vpxor ymm15, ymm15, ymm5
vmovdqa ymmword ptr [rsi + 544], ymm5
vpandn ymm5, ymm3, ymm4
vpxor ymm5, ymm5, ymm2
vpxor ymm13, ymm13, ymm5
vmovdqa ymmword ptr [rsi + 288], ymm5
vpandn ymm5, ymm2, ymm3
vmovdqa ymm2, ymmword ptr [rdi + 1664]
vpxor ymm5, ymm5, ymm1
vmovdqa ymmword ptr [rsi + 160], ymm5
vmovdqa ymm1, ymmword ptr [rdi + 992]
vpxor ymm1, ymm1, ymmword ptr [rdi + 3552]
vpalignr ymm1, ymm1, ymm1, 14
vmovdqa ymmword ptr [rsi + 3456], ymm7
vpxor ymm2, ymm2, ymmword ptr [rdi + 3584]
vpalignr ymm2, ymm2, ymm2, 10
vmovdqa ymmword ptr [rsi + 2080], ymm12
vpxor ymm12, ymm12, ymm5
vpandn ymm5, ymm4, ymm0
vpxor ymm5, ymm5, ymm3
vmovdqa ymm4, ymmword ptr [rdi + 2656]
vmovdqa ymm0, ymmword ptr [rdi + 128]
vmovdqa ymm3, ymmword ptr [rdi + 2464]
vpxor ymm0, ymm0, ymmword ptr [rdi + 3328]
vmovdqa ymmword ptr [rsi + 416], ymm5
vpxor ymm4, ymm4, ymmword ptr [rdi + 3296]
vpalignr ymm4, ymm4, ymm4, 11
vpxor ymm3, ymm3, ymmword ptr [rdi + 3744]
vpxor ymm14, ymm14, ymm5
vpandn ymm5, ymm4, ymm0
vpalignr ymm3, ymm3, ymm3, 14
vpxor ymm5, ymm5, ymm3
vmovdqa ymmword ptr [rsi + 3200], ymm10
vmovdqa ymmword ptr [rsi + 1696], ymm5
vpxor ymm14, ymm14, ymm5
vpandn ymm5, ymm1, ymm2
vpxor ymm5, ymm5, ymm0
vmovdqa ymmword ptr [rsi + 1312], ymm5
vpxor ymm11, ymm11, ymm5
vpandn ymm5, ymm0, ymm1
vpxor ymm5, ymm5, ymm4
vmovdqa ymmword ptr [rsi + 1824], ymm5
vpxor ymm15, ymm15, ymm5
vpandn ymm5, ymm2, ymm3
vpxor ymm5, ymm5, ymm1
vmovdqa ymm1, ymmword ptr [rdi + 1184]
vmovdqa ymmword ptr [rsi + 1440], ymm5
vpxor ymm12, ymm12, ymm5
vpandn ymm5, ymm3, ymm4
vpxor ymm5, ymm5, ymm2
vmovdqa ymm2, ymmword ptr [rdi + 1344]
vpxor ymm1, ymm1, ymmword ptr [rdi + 3744]
vpalignr ymm1, ymm1, ymm1, 11
vmovdqa ymmword ptr [rsi + 1568], ymm5
vpxor ymm13, ymm13, ymm5
vmovdqa ymm0, ymmword ptr [rdi + 416]
vmovdqa ymm3, ymmword ptr [rdi + 2048]
vpxor ymm3, ymm3, ymmword ptr [rdi + 3328]
vpxor ymm2, ymm2, ymmword ptr [rdi + 3264]
vpalignr ymm3, ymm3, ymm3, 5
vpalignr ymm2, ymm2, ymm2, 15
vpandn ymm5, ymm2, ymm3
vpxor ymm0, ymm0, ymmword ptr [rdi + 3616]
vpalignr ymm0, ymm0, ymm0, 9
vmovdqa ymm4, ymmword ptr [rdi + 2816]
vpxor ymm4, ymm4, ymmword ptr [rdi + 3456]
vpxor ymm5, ymm5, ymm1
vpalignr ymm4, ymm4, ymm4, 1
vpxor ymm12, ymm12, ymm5
vmovdqa ymmword ptr [rsi + 800], ymm5
vpandn ymm5, ymm3, ymm4
vpxor ymm5, ymm5, ymm2
vmovdqa ymmword ptr [rsi + 928], ymm5
vpxor ymm13, ymm13, ymm5
vpandn ymm5, ymm0, ymm1
vpxor ymm5, ymm5, ymm4
vpxor ymm15, ymm15, ymm5
vmovdqa ymmword ptr [rsi + 1184], ymm5
vpandn ymm5, ymm1, ymm2
vmovdqa ymm1, ymmword ptr [rdi + 1088]
vpxor ymm1, ymm1, ymmword ptr [rdi + 3648]
vmovdqa ymm2, ymmword ptr [rdi + 1856]
vpxor ymm2, ymm2, ymmword ptr [rdi + 3776]
vpxor ymm5, ymm5, ymm0
vpxor ymm11, ymm11, ymm5
vmovdqa ymmword ptr [rsi + 672], ymm5
vpandn ymm5, ymm4, ymm0
vmovdqa ymm4, ymmword ptr [rdi + 2784]
vpxor ymm5, ymm5, ymm3
vpalignr ymm1, ymm1, ymm1, 2
vmovdqa ymm0, ymmword ptr [rdi + 352]
vpxor ymm0, ymm0, ymmword ptr [rdi + 3552]
vpxor ymm4, ymm4, ymmword ptr [rdi + 3424]
vpalignr ymm4, ymm4, ymm4, 15
vmovdqa ymm3, ymmword ptr [rdi + 1920]
vpxor ymm3, ymm3, ymmword ptr [rdi + 3200]
vpalignr ymm3, ymm3, ymm3, 6
vmovdqa ymmword ptr [rsi + 1056], ymm5
vpxor ymm14, ymm14, ymm5
vpandn ymm5, ymm4, ymm0
vpxor ymm5, ymm5, ymm3
vmovdqa ymmword ptr [rsi + 2976], ymm5
vpalignr ymm2, ymm2, ymm2, 6
vpxor ymm14, ymm14, ymm5
vpandn ymm5, ymm3, ymm4
vpxor ymm5, ymm5, ymm2
vmovdqa ymmword ptr [rsi + 2848], ymm5
vpxor ymm13, ymm13, ymm5
vpandn ymm5, ymm0, ymm1
vpxor ymm5, ymm5, ymm4
vmovdqa ymmword ptr [rsi + 3104], ymm5
vpxor ymm15, ymm15, ymm5
vpandn ymm5, ymm1, ymm2
vpxor ymm5, ymm5, ymm0
vmovdqa ymm0, ymmword ptr [rdi + 608]
vpxor ymm0, ymm0, ymmword ptr [rdi + 3808]
vmovdqa ymmword ptr [rsi + 2592], ymm5
vmovdqa ymmword ptr [rsi + 3712], ymm9
vpxor ymm11, ymm11, ymm5
vpandn ymm5, ymm2, ymm3
vmovdqa ymm3, ymmword ptr [rdi + 2272]
vpxor ymm5, ymm5, ymm1
vpalignr ymm0, ymm0, ymm0, 9
vpxor ymm12, ymm12, ymm5
vmovdqa ymmword ptr [rsi + 2720], ymm5
vmovdqa ymm4, ymmword ptr [rdi + 3008]
vmovdqa ymm2, ymmword ptr [rdi + 1408]
vpxor ymm2, ymm2, ymmword ptr [rdi + 3328]
vpalignr ymm2, ymm2, ymm2, 14
vpxor ymm4, ymm4, ymmword ptr [rdi + 3648]
vpalignr ymm4, ymm4, ymm4, 2
vpxor ymm3, ymm3, ymmword ptr [rdi + 3552]
vmovdqa ymmword ptr [rsi + 3328], ymm6
vmovdqa ymm1, ymmword ptr [rdi + 704]
vpxor ymm1, ymm1, ymmword ptr [rdi + 3264]
vpalignr ymm1, ymm1, ymm1, 7
vpxor ymm5, ymm15, ymm7
vmovdqa ymmword ptr [rsi + 3232], ymm5
vpalignr ymm3, ymm3, ymm3, 12
vpandn ymm7, ymm2, ymm3
vpxor ymm5, ymm11, ymm8
vmovdqa ymmword ptr [rsi + 3360], ymm5
vpxor ymm5, ymm12, ymm9
vpandn ymm9, ymm4, ymm0
vpxor ymm9, ymm9, ymm3
vmovdqa ymmword ptr [rsi + 3584], ymm8
vpandn ymm8, ymm3, ymm4
vmovdqa ymm3, ymmword ptr [rdi + 1952]
vpxor ymm3, ymm3, ymmword ptr [rdi + 3232]
vpalignr ymm3, ymm3, ymm3, 6
vmovdqa ymmword ptr [rsi + 3488], ymm5
vpxor ymm8, ymm8, ymm2
vpxor ymm5, ymm13, ymm10
vpandn ymm10, ymm0, ymm1
vmovdqa ymmword ptr [rsi + 3616], ymm5
vpxor ymm5, ymm14, ymm6
vpxor ymm10, ymm10, ymm4
vmovdqa ymm4, ymmword ptr [rdi + 2688]
vpandn ymm6, ymm1, ymm2
vmovdqa ymm2, ymmword ptr [rdi + 1888]
vpxor ymm6, ymm6, ymm0
vmovdqa ymm0, ymmword ptr [rdi + 256]
vpxor ymm0, ymm0, ymmword ptr [rdi + 3456]
vmovdqa ymmword ptr [rsi + 2368], ymm9
vpxor ymm2, ymm2, ymmword ptr [rdi + 3808]
vpxor ymm4, ymm4, ymmword ptr [rdi + 3328]
vpalignr ymm0, ymm0, ymm0, 1
vmovdqa ymmword ptr [rsi + 3744], ymm5
vpandn ymm5, ymm4, ymm0
vpxor ymm5, ymm5, ymm3
vpxor ymm9, ymm9, ymm5
vmovdqa ymmword ptr [rsi + 3008], ymm5
vpxor ymm7, ymm7, ymm1
vpandn ymm5, ymm3, ymm4
vmovdqa ymm1, ymmword ptr [rdi + 1120]
vpxor ymm1, ymm1, ymmword ptr [rdi + 3680]
vpalignr ymm1, ymm1, ymm1, 2
vpalignr ymm2, ymm2, ymm2, 6
vpxor ymm5, ymm5, ymm2
vmovdqa ymmword ptr [rsi + 2240], ymm8
vpxor ymm8, ymm8, ymm5
vmovdqa ymmword ptr [rsi + 2880], ymm5
vpandn ymm5, ymm0, ymm1
vpxor ymm5, ymm5, ymm4
vmovdqa ymmword ptr [rsi + 3136], ymm5
vmovdqa ymm4, ymmword ptr [rdi + 2848]
vpxor ymm4, ymm4, ymmword ptr [rdi + 3488]
vpalignr ymm4, ymm4, ymm4, 1
vmovdqa ymmword ptr [rsi + 1984], ymm6
vmovdqa ymmword ptr [rsi + 2496], ymm10
vpxor ymm10, ymm10, ymm5
vpandn ymm5, ymm1, ymm2
vpxor ymm5, ymm5, ymm0
vmovdqa ymmword ptr [rsi + 2624], ymm5
vpxor ymm6, ymm6, ymm5
vpandn ymm5, ymm2, ymm3
vmovdqa ymm3, ymmword ptr [rdi + 2080]
vpxor ymm5, ymm5, ymm1
vmovdqa ymm1, ymmword ptr [rdi + 1216]
vmovdqa ymm0, ymmword ptr [rdi + 448]
vpxor ymm0, ymm0, ymmword ptr [rdi + 3648]
vpxor ymm3, ymm3, ymmword ptr [rdi + 3360]
vmovdqa ymm2, ymmword ptr [rdi + 1376]
vmovdqa ymmword ptr [rsi + 2112], ymm7
vpxor ymm1, ymm1, ymmword ptr [rdi + 3776]
vpxor ymm2, ymm2, ymmword ptr [rdi + 3296]
vpalignr ymm0, ymm0, ymm0, 9
vpalignr ymm3, ymm3, ymm3, 5
vmovdqa ymmword ptr [rsi + 2752], ymm5
vpxor ymm7, ymm7, ymm5
vpalignr ymm2, ymm2, ymm2, 15
vpalignr ymm1, ymm1, ymm1, 11
vpandn ymm5, ymm2, ymm3
vpxor ymm5, ymm5, ymm1
vmovdqa ymmword ptr [rsi + 832], ymm5
vpxor ymm7, ymm7, ymm5
vpandn ymm5, ymm3, ymm4
vpxor ymm5, ymm5, ymm2
vmovdqa ymmword ptr [rsi + 960], ymm5
vpxor ymm8, ymm8, ymm5
vpandn ymm5, ymm0, ymm1
vpxor ymm5, ymm5, ymm4
vmovdqa ymmword ptr [rsi + 1216], ymm5
vpxor ymm10, ymm10, ymm5
vpandn ymm5, ymm1, ymm2
vmovdqa ymm1, ymmword ptr [rdi + 896]
vmovdqa ymm2, ymmword ptr [rdi + 1696]
vpxor ymm5, ymm5, ymm0
vpxor ymm2, ymm2, ymmword ptr [rdi + 3616]
vpxor ymm1, ymm1, ymmword ptr [rdi + 3456]
vpalignr ymm1, ymm1, ymm1, 15
vpxor ymm6, ymm6, ymm5
vmovdqa ymmword ptr [rsi + 704], ymm5
vpandn ymm5, ymm4, ymm0
vpxor ymm5, ymm5, ymm3
vmovdqa ymmword ptr [rsi + 1088], ymm5
vmovdqa ymm4, ymmword ptr [rdi + 2560]
vpxor ymm4, ymm4, ymmword ptr [rdi + 3200]
vpalignr ymm4, ymm4, ymm4, 12
vmovdqa ymm3, ymmword ptr [rdi + 2496]
vpxor ymm3, ymm3, ymmword ptr [rdi + 3776]
vpxor ymm9, ymm9, ymm5
vmovdqa ymm0, ymmword ptr [rdi + 160]
vpxor ymm0, ymm0, ymmword ptr [rdi + 3360]
vpalignr ymm2, ymm2, ymm2, 10
vpalignr ymm3, ymm3, ymm3, 14
vpandn ymm5, ymm4, ymm0
vpxor ymm5, ymm5, ymm3
vmovdqa ymmword ptr [rsi + 1728], ymm5
vpxor ymm9, ymm9, ymm5
vpandn ymm5, ymm1, ymm2
vpxor ymm5, ymm5, ymm0
vmovdqa ymmword ptr [rsi + 1344], ymm5
vpxor ymm6, ymm6, ymm5
vpandn ymm5, ymm0, ymm1
vmovdqa ymm0, ymmword ptr [rdi + 64]
vpxor ymm0, ymm0, ymmword ptr [rdi + 3264]
vpxor ymm5, ymm5, ymm4
vmovdqa ymmword ptr [rsi + 1856], ymm5
vpxor ymm10, ymm10, ymm5
vpandn ymm5, ymm2, ymm3
vpxor ymm5, ymm5, ymm1
vmovdqa ymmword ptr [rsi + 1472], ymm5
vpxor ymm7, ymm7, ymm5
vpandn ymm5, ymm3, ymm4
vmovdqa ymm4, ymmword ptr [rdi + 3072]
vmovdqa ymm3, ymmword ptr [rdi + 2336]
vmovdqa ymm1, ymmword ptr [rdi + 832]
vpxor ymm1, ymm1, ymmword ptr [rdi + 3392]
vpxor ymm5, ymm5, ymm2
vmovdqa ymm2, ymmword ptr [rdi + 1632]
vmovdqa ymmword ptr [rsi + 1600], ymm5
vpxor ymm8, ymm8, ymm5
vpxor ymm3, ymm3, ymmword ptr [rdi + 3616]
vpalignr ymm3, ymm3, ymm3, 11
vpalignr ymm1, ymm1, ymm1, 5
vpxor ymm4, ymm4, ymmword ptr [rdi + 3712]
vpxor ymm2, ymm2, ymmword ptr [rdi + 3552]
vpalignr ymm2, ymm2, ymm2, 5
vpalignr ymm4, ymm4, ymm4, 13
vpandn ymm5, ymm1, ymm2
vpxor ymm5, ymm5, ymm0
vmovdqa ymmword ptr [rsi + 64], ymm5
vpxor ymm6, ymm6, ymm5
vpandn ymm5, ymm0, ymm1
vpxor ymm5, ymm5, ymm4
vmovdqa ymmword ptr [rsi + 576], ymm5
vpxor ymm10, ymm10, ymm5
vpandn ymm5, ymm3, ymm4
vpxor ymm5, ymm5, ymm2
vpxor ymm8, ymm8, ymm5
vmovdqa ymmword ptr [rsi + 320], ymm5
vpandn ymm5, ymm2, ymm3
vpxor ymm5, ymm5, ymm1
vmovdqa ymmword ptr [rsi + 192], ymm5
vmovdqa ymm2, ymmword ptr [rdi + 1440]
vpxor ymm2, ymm2, ymmword ptr [rdi + 3360]
vpalignr ymm2, ymm2, ymm2, 14
vpxor ymm7, ymm7, ymm5
vpandn ymm5, ymm4, ymm0
vmovdqa ymm0, ymmword ptr [rdi + 512]
vpxor ymm5, ymm5, ymm3
vmovdqa ymmword ptr [rsi + 448], ymm5
vmovdqa ymm1, ymmword ptr [rdi + 736]
vpxor ymm9, ymm9, ymm5
vmovdqa ymm4, ymmword ptr [rdi + 3040]
vpxor ymm4, ymm4, ymmword ptr [rdi + 3680]
vpxor ymm5, ymm10, ymm12
vpalignr ymm4, ymm4, ymm4, 2
vmovdqa ymmword ptr [rsi + 3264], ymm5
vpxor ymm0, ymm0, ymmword ptr [rdi + 3712]
vpalignr ymm0, ymm0, ymm0, 10
vmovdqa ymm3, ymmword ptr [rdi + 2176]
vpxor ymm3, ymm3, ymmword ptr [rdi + 3456]
vpalignr ymm3, ymm3, ymm3, 13
vpxor ymm5, ymm6, ymm13
vpandn ymm13, ymm3, ymm4
vmovdqa ymmword ptr [rsi + 3392], ymm5
vpxor ymm5, ymm7, ymm14
vmovdqa ymmword ptr [rsi + 3520], ymm5
vpxor ymm5, ymm8, ymm15
vmovdqa ymmword ptr [rsi + 3648], ymm5
vpandn ymm14, ymm4, ymm0
vpxor ymm1, ymm1, ymmword ptr [rdi + 3296]
vpalignr ymm1, ymm1, ymm1, 7
vpandn ymm15, ymm0, ymm1
vpxor ymm5, ymm9, ymm11
vpandn ymm11, ymm1, ymm2
vpxor ymm11, ymm11, ymm0
vpandn ymm12, ymm2, ymm3
vpxor ymm12, ymm12, ymm1
vpxor ymm14, ymm14, ymm3
vmovdqa ymm3, ymmword ptr [rdi + 2528]
vpxor ymm3, ymm3, ymmword ptr [rdi + 3808]
vpalignr ymm3, ymm3, ymm3, 14
vmovdqa ymm0, ymmword ptr [rdi + 192]
vpxor ymm0, ymm0, ymmword ptr [rdi + 3392]
vmovdqa ymmword ptr [rsi + 2400], ymm14
vpxor ymm13, ymm13, ymm2
vmovdqa ymm2, ymmword ptr [rdi + 1728]
vmovdqa ymmword ptr [rsi + 2272], ymm13
vpxor ymm15, ymm15, ymm4
vmovdqa ymmword ptr [rsi + 2528], ymm15
vmovdqa ymm4, ymmword ptr [rdi + 2592]
vpxor ymm4, ymm4, ymmword ptr [rdi + 3232]
vmovdqa ymmword ptr [rsi + 2144], ymm12
vpalignr ymm4, ymm4, ymm4, 12
vmovdqa ymm1, ymmword ptr [rdi + 928]
vpxor ymm1, ymm1, ymmword ptr [rdi + 3488]
vpalignr ymm1, ymm1, ymm1, 15
vmovdqa ymmword ptr [rsi + 2016], ymm11
vmovdqa ymmword ptr [rsi + 3776], ymm5
vpandn ymm5, ymm4, ymm0
vpxor ymm2, ymm2, ymmword ptr [rdi + 3648]
vpalignr ymm2, ymm2, ymm2, 10
vpxor ymm5, ymm5, ymm3
vmovdqa ymmword ptr [rsi + 1760], ymm5
vpxor ymm14, ymm14, ymm5
vpandn ymm5, ymm1, ymm2
vpxor ymm5, ymm5, ymm0
vmovdqa ymmword ptr [rsi + 1376], ymm5
vpxor ymm11, ymm11, ymm5
vpandn ymm5, ymm0, ymm1
vmovdqa ymm0, ymmword ptr [rdi + 96]
vpxor ymm5, ymm5, ymm4
vmovdqa ymmword ptr [rsi + 1888], ymm5
vpxor ymm15, ymm15, ymm5
vpandn ymm5, ymm2, ymm3
vpxor ymm5, ymm5, ymm1
vmovdqa ymm1, ymmword ptr [rdi + 864]
vpxor ymm1, ymm1, ymmword ptr [rdi + 3424]
vmovdqa ymmword ptr [rsi + 1504], ymm5
vpxor ymm12, ymm12, ymm5
vpalignr ymm1, ymm1, ymm1, 5
vpxor ymm0, ymm0, ymmword ptr [rdi + 3296]
vpandn ymm5, ymm3, ymm4
vpxor ymm5, ymm5, ymm2
vmovdqa ymm2, ymmword ptr [rdi + 1536]
vpxor ymm2, ymm2, ymmword ptr [rdi + 3456]
vpalignr ymm2, ymm2, ymm2, 6
vmovdqa ymm4, ymmword ptr [rdi + 3104]
vpxor ymm4, ymm4, ymmword ptr [rdi + 3744]
vpxor ymm13, ymm13, ymm5
vmovdqa ymmword ptr [rsi + 1632], ymm5
vpandn ymm5, ymm1, ymm2
vpxor ymm5, ymm5, ymm0
vpalignr ymm4, ymm4, ymm4, 13
vpxor ymm5, ymm5, ymmword ptr [rdx + 96]
vmovdqa ymm3, ymmword ptr [rdi + 2368]
vpxor ymm11, ymm11, ymm5
vmovdqa ymmword ptr [rsi + 96], ymm5
vpandn ymm5, ymm0, ymm1
vpxor ymm5, ymm5, ymm4
vmovdqa ymmword ptr [rsi + 608], ymm5
vpxor ymm3, ymm3, ymmword ptr [rdi + 3648]
vpalignr ymm3, ymm3, ymm3, 11
vpxor ymm15, ymm15, ymm5
vpandn ymm5, ymm3, ymm4
vpxor ymm5, ymm5, ymm2
vmovdqa ymmword ptr [rsi + 352], ymm5
vpxor ymm13, ymm13, ymm5
vpandn ymm5, ymm2, ymm3
vmovdqa ymm2, ymmword ptr [rdi + 1792]
vpxor ymm5, ymm5, ymm1
vmovdqa ymm1, ymmword ptr [rdi + 1024]
vpxor ymm12, ymm12, ymm5
vpxor ymm2, ymm2, ymmword ptr [rdi + 3712]
vpalignr ymm2, ymm2, ymm2, 7
vpxor ymm1, ymm1, ymmword ptr [rdi + 3584]
vpalignr ymm1, ymm1, ymm1, 3
vmovdqa ymmword ptr [rsi + 224], ymm5
vpandn ymm5, ymm4, ymm0
vpxor ymm5, ymm5, ymm3
vmovdqa ymm3, ymmword ptr [rdi + 1984]
vpxor ymm3, ymm3, ymmword ptr [rdi + 3264]
vpalignr ymm3, ymm3, ymm3, 6
vmovdqa ymm0, ymmword ptr [rdi + 288]
vpxor ymm0, ymm0, ymmword ptr [rdi + 3488]
vmovdqa ymm4, ymmword ptr [rdi + 2720]
vmovdqa ymmword ptr [rsi + 480], ymm5
vpxor ymm14, ymm14, ymm5
vpalignr ymm0, ymm0, ymm0, 1
vpxor ymm4, ymm4, ymmword ptr [rdi + 3360]
vpandn ymm5, ymm4, ymm0
vpxor ymm5, ymm5, ymm3
vpxor ymm14, ymm14, ymm5
vmovdqa ymmword ptr [rsi + 3040], ymm5
vpandn ymm5, ymm3, ymm4
vpxor ymm5, ymm5, ymm2
vpxor ymm13, ymm13, ymm5
vmovdqa ymmword ptr [rsi + 2912], ymm5
vpandn ymm5, ymm0, ymm1
vpxor ymm5, ymm5, ymm4
vmovdqa ymm4, ymmword ptr [rdi + 2880]
vmovdqa ymmword ptr [rsi + 3168], ymm5
vpxor ymm4, ymm4, ymmword ptr [rdi + 3520]
vpalignr ymm4, ymm4, ymm4, 1
vpxor ymm15, ymm15, ymm5
vpandn ymm5, ymm1, ymm2
vpxor ymm5, ymm5, ymm0
vpxor ymm11, ymm11, ymm5
vmovdqa ymmword ptr [rsi + 2656], ymm5
vpandn ymm5, ymm2, ymm3
vmovdqa ymm2, ymmword ptr [rdi + 1280]
vpxor ymm2, ymm2, ymmword ptr [rdi + 3200]
vmovdqa ymm0, ymmword ptr [rdi + 480]
vmovdqa ymm3, ymmword ptr [rdi + 2112]
vpxor ymm0, ymm0, ymmword ptr [rdi + 3680]
vpxor ymm3, ymm3, ymmword ptr [rdi + 3392]
vpalignr ymm3, ymm3, ymm3, 5
vpalignr ymm0, ymm0, ymm0, 9
vpxor ymm5, ymm5, ymm1
vmovdqa ymm1, ymmword ptr [rdi + 1248]
vpxor ymm1, ymm1, ymmword ptr [rdi + 3808]
vmovdqa ymmword ptr [rsi + 2784], ymm5
vpalignr ymm1, ymm1, ymm1, 11
vpxor ymm12, ymm12, ymm5
vpandn ymm5, ymm2, ymm3
vpxor ymm5, ymm5, ymm1
vmovdqa ymmword ptr [rsi + 864], ymm5
vpxor ymm12, ymm12, ymm5
vpandn ymm5, ymm3, ymm4
vpxor ymm5, ymm5, ymm2
vmovdqa ymmword ptr [rsi + 992], ymm5
vpxor ymm13, ymm13, ymm5
vpandn ymm5, ymm0, ymm1
vpxor ymm5, ymm5, ymm4
vpxor ymm15, ymm15, ymm5
vmovdqa ymmword ptr [rsi + 1248], ymm5
vpandn ymm5, ymm1, ymm2
vpxor ymm5, ymm5, ymm0
vpxor ymm11, ymm11, ymm5
vmovdqa ymmword ptr [rsi + 736], ymm5
vpandn ymm5, ymm4, ymm0
vpxor ymm5, ymm5, ymm3
vpxor ymm14, ymm14, ymm5
vmovdqa ymmword ptr [rsi + 1120], ymm5
vpxor ymm5, ymm15, ymm7
vmovdqa ymmword ptr [rsi + 3296], ymm5
vpxor ymm5, ymm11, ymm8
vmovdqa ymmword ptr [rsi + 3424], ymm5
vpxor ymm5, ymm12, ymm9
vmovdqa ymmword ptr [rsi + 3552], ymm5
vpxor ymm5, ymm13, ymm10
vmovdqa ymmword ptr [rsi + 3680], ymm5
vpxor ymm5, ymm14, ymm6
vpalignr ymm14, ymm14, ymm14, 15
vpxor ymm14, ymm14, ymmword ptr [rsi + 3456]
vmovdqa ymmword ptr [rsi + 3808], ymm5
vpalignr ymm15, ymm15, ymm15, 15
vpalignr ymm12, ymm12, ymm12, 15
vpxor ymm12, ymm12, ymmword ptr [rsi + 3200]
vpalignr ymm13, ymm13, ymm13, 15
vpxor ymm13, ymm13, ymmword ptr [rsi + 3328]
vpalignr ymm11, ymm11, ymm11, 15
vmovdqa ymmword ptr [rsi + 3200], ymm12
vpxor ymm15, ymm15, ymmword ptr [rsi + 3584]
vmovdqa ymmword ptr [rsi + 3584], ymm15
vpxor ymm11, ymm11, ymmword ptr [rsi + 3712]
vmovdqa ymmword ptr [rsi + 3712], ymm11
vmovdqa ymmword ptr [rsi + 3456], ymm14
vmovdqa ymmword ptr [rsi + 3328], ymm13
// The end of that list.
6:
xchg rdi, rsi
add rdx, 128
cmp rdx, rcx
jne 2b
// The last round needs no parities.
// θ, ρ and π for plane 0, slice 0.
vpxor ymm1, ymm13, ymmword ptr [rdi + 768]
vpalignr ymm1, ymm1, ymm1, 5
vpxor ymm0, ymm12, ymmword ptr [rdi + 0]
vmovdqa ymm4, ymmword ptr [rdi + 3136]
vpxor ymm4, ymm4, ymmword ptr [rdi + 3776]
vpalignr ymm4, ymm4, ymm4, 12
vmovdqa ymm2, ymmword ptr [rdi + 1568]
vpxor ymm2, ymm2, ymmword ptr [rdi + 3488]
vpalignr ymm2, ymm2, ymm2, 5
vmovdqa ymm3, ymmword ptr [rdi + 2400]
vpxor ymm3, ymm3, ymmword ptr [rdi + 3680]
vpalignr ymm3, ymm3, ymm3, 10
// χ, and the next round's parities.
vpandn ymm5, ymm1, ymm2
vpxor ymm5, ymm5, ymm0
vpxor ymm5, ymm5, ymmword ptr [rdx + 0]
vmovdqa ymmword ptr [rsi + 0], ymm5
vpandn ymm5, ymm0, ymm1
vpxor ymm5, ymm5, ymm4
vmovdqa ymmword ptr [rsi + 512], ymm5
vpandn ymm5, ymm3, ymm4
vpxor ymm5, ymm5, ymm2
vmovdqa ymmword ptr [rsi + 256], ymm5
vpandn ymm5, ymm2, ymm3
vpxor ymm5, ymm5, ymm1
vmovdqa ymmword ptr [rsi + 128], ymm5
vpandn ymm5, ymm4, ymm0
vpxor ymm5, ymm5, ymm3
vmovdqa ymmword ptr [rsi + 384], ymm5
// θ, ρ and π for plane 0, slice 1.
vmovdqa ymm1, ymmword ptr [rdi + 800]
vpxor ymm1, ymm1, ymmword ptr [rdi + 3360]
vpalignr ymm1, ymm1, ymm1, 5
vmovdqa ymm0, ymmword ptr [rdi + 32]
vpxor ymm0, ymm0, ymmword ptr [rdi + 3232]
vmovdqa ymm4, ymmword ptr [rdi + 3168]
vpxor ymm4, ymm4, ymmword ptr [rdi + 3808]
vpalignr ymm4, ymm4, ymm4, 12
vmovdqa ymm2, ymmword ptr [rdi + 1600]
vpxor ymm2, ymm2, ymmword ptr [rdi + 3520]
vpalignr ymm2, ymm2, ymm2, 5
vmovdqa ymm3, ymmword ptr [rdi + 2304]
vpxor ymm3, ymm3, ymmword ptr [rdi + 3584]
vpalignr ymm3, ymm3, ymm3, 11
// χ, and the next round's parities.
vpandn ymm5, ymm1, ymm2
vpxor ymm5, ymm5, ymm0
vpxor ymm5, ymm5, ymmword ptr [rdx + 32]
vmovdqa ymmword ptr [rsi + 32], ymm5
vpandn ymm5, ymm0, ymm1
vpxor ymm5, ymm5, ymm4
vmovdqa ymmword ptr [rsi + 544], ymm5
vpandn ymm5, ymm3, ymm4
vpxor ymm5, ymm5, ymm2
vmovdqa ymmword ptr [rsi + 288], ymm5
vpandn ymm5, ymm2, ymm3
vpxor ymm5, ymm5, ymm1
vmovdqa ymmword ptr [rsi + 160], ymm5
vpandn ymm5, ymm4, ymm0
vpxor ymm5, ymm5, ymm3
vmovdqa ymmword ptr [rsi + 416], ymm5
// θ, ρ and π for plane 0, slice 2.
vmovdqa ymm1, ymmword ptr [rdi + 832]
vpxor ymm1, ymm1, ymmword ptr [rdi + 3392]
vpalignr ymm1, ymm1, ymm1, 5
vmovdqa ymm0, ymmword ptr [rdi + 64]
vpxor ymm0, ymm0, ymmword ptr [rdi + 3264]
vmovdqa ymm4, ymmword ptr [rdi + 3072]
vpxor ymm4, ymm4, ymmword ptr [rdi + 3712]
vpalignr ymm4, ymm4, ymm4, 13
vmovdqa ymm2, ymmword ptr [rdi + 1632]
vpxor ymm2, ymm2, ymmword ptr [rdi + 3552]
vpalignr ymm2, ymm2, ymm2, 5
vmovdqa ymm3, ymmword ptr [rdi + 2336]
vpxor ymm3, ymm3, ymmword ptr [rdi + 3616]
vpalignr ymm3, ymm3, ymm3, 11
// χ, and the next round's parities.
vpandn ymm5, ymm1, ymm2
vpxor ymm5, ymm5, ymm0
vmovdqa ymmword ptr [rsi + 64], ymm5
vpandn ymm5, ymm0, ymm1
vpxor ymm5, ymm5, ymm4
vmovdqa ymmword ptr [rsi + 576], ymm5
vpandn ymm5, ymm3, ymm4
vpxor ymm5, ymm5, ymm2
vmovdqa ymmword ptr [rsi + 320], ymm5
vpandn ymm5, ymm2, ymm3
vpxor ymm5, ymm5, ymm1
vmovdqa ymmword ptr [rsi + 192], ymm5
vpandn ymm5, ymm4, ymm0
vpxor ymm5, ymm5, ymm3
vmovdqa ymmword ptr [rsi + 448], ymm5
// θ, ρ and π for plane 0, slice 3.
vmovdqa ymm1, ymmword ptr [rdi + 864]
vpxor ymm1, ymm1, ymmword ptr [rdi + 3424]
vpalignr ymm1, ymm1, ymm1, 5
vmovdqa ymm0, ymmword ptr [rdi + 96]
vpxor ymm0, ymm0, ymmword ptr [rdi + 3296]
vmovdqa ymm4, ymmword ptr [rdi + 3104]
vpxor ymm4, ymm4, ymmword ptr [rdi + 3744]
vpalignr ymm4, ymm4, ymm4, 13
vmovdqa ymm2, ymmword ptr [rdi + 1536]
vpxor ymm2, ymm2, ymmword ptr [rdi + 3456]
vpalignr ymm2, ymm2, ymm2, 6
vmovdqa ymm3, ymmword ptr [rdi + 2368]
vpxor ymm3, ymm3, ymmword ptr [rdi + 3648]
vpalignr ymm3, ymm3, ymm3, 11
// χ, and the next round's parities.
vpandn ymm5, ymm1, ymm2
vpxor ymm5, ymm5, ymm0
vpxor ymm5, ymm5, ymmword ptr [rdx + 96]
vmovdqa ymmword ptr [rsi + 96], ymm5
vpandn ymm5, ymm0, ymm1
vpxor ymm5, ymm5, ymm4
vmovdqa ymmword ptr [rsi + 608], ymm5
vpandn ymm5, ymm3, ymm4
vpxor ymm5, ymm5, ymm2
vmovdqa ymmword ptr [rsi + 352], ymm5
vpandn ymm5, ymm2, ymm3
vpxor ymm5, ymm5, ymm1
vmovdqa ymmword ptr [rsi + 224], ymm5
vpandn ymm5, ymm4, ymm0
vpxor ymm5, ymm5, ymm3
vmovdqa ymmword ptr [rsi + 480], ymm5
test al, 1
jnz 3f
// θ, ρ and π for plane 1, slice 0.
vmovdqa ymm4, ymmword ptr [rdi + 2912]
vpxor ymm4, ymm4, ymmword ptr [rdi + 3552]
vmovdqa ymm3, ymmword ptr [rdi + 2144]
vpxor ymm3, ymm3, ymmword ptr [rdi + 3424]
vpalignr ymm3, ymm3, ymm3, 4
vpxor ymm1, ymm11, ymmword ptr [rdi + 1152]
vpalignr ymm1, ymm1, ymm1, 11
vpxor ymm0, ymm15, ymmword ptr [rdi + 384]
vpalignr ymm0, ymm0, ymm0, 9
vmovdqa ymm2, ymmword ptr [rdi + 1312]
vpxor ymm2, ymm2, ymmword ptr [rdi + 3232]
vpalignr ymm2, ymm2, ymm2, 15
// χ, and the next round's parities.
vpandn ymm5, ymm2, ymm3
vpxor ymm5, ymm5, ymm1
vmovdqa ymmword ptr [rsi + 768], ymm5
vpandn ymm5, ymm3, ymm4
vpxor ymm5, ymm5, ymm2
vmovdqa ymmword ptr [rsi + 896], ymm5
vpandn ymm5, ymm0, ymm1
vpxor ymm5, ymm5, ymm4
vmovdqa ymmword ptr [rsi + 1152], ymm5
vpandn ymm5, ymm1, ymm2
vpxor ymm5, ymm5, ymm0
vmovdqa ymmword ptr [rsi + 640], ymm5
vpandn ymm5, ymm4, ymm0
vpxor ymm5, ymm5, ymm3
vmovdqa ymmword ptr [rsi + 1024], ymm5
// θ, ρ and π for plane 1, slice 1.
vmovdqa ymm4, ymmword ptr [rdi + 2816]
vpxor ymm4, ymm4, ymmword ptr [rdi + 3456]
vpalignr ymm4, ymm4, ymm4, 1
vmovdqa ymm3, ymmword ptr [rdi + 2048]
vpxor ymm3, ymm3, ymmword ptr [rdi + 3328]
vpalignr ymm3, ymm3, ymm3, 5
vmovdqa ymm1, ymmword ptr [rdi + 1184]
vpxor ymm1, ymm1, ymmword ptr [rdi + 3744]
vpalignr ymm1, ymm1, ymm1, 11
vmovdqa ymm0, ymmword ptr [rdi + 416]
vpxor ymm0, ymm0, ymmword ptr [rdi + 3616]
vpalignr ymm0, ymm0, ymm0, 9
vmovdqa ymm2, ymmword ptr [rdi + 1344]
vpxor ymm2, ymm2, ymmword ptr [rdi + 3264]
vpalignr ymm2, ymm2, ymm2, 15
// χ, and the next round's parities.
vpandn ymm5, ymm2, ymm3
vpxor ymm5, ymm5, ymm1
vmovdqa ymmword ptr [rsi + 800], ymm5
vpandn ymm5, ymm3, ymm4
vpxor ymm5, ymm5, ymm2
vmovdqa ymmword ptr [rsi + 928], ymm5
vpandn ymm5, ymm0, ymm1
vpxor ymm5, ymm5, ymm4
vmovdqa ymmword ptr [rsi + 1184], ymm5
vpandn ymm5, ymm1, ymm2
vpxor ymm5, ymm5, ymm0
vmovdqa ymmword ptr [rsi + 672], ymm5
vpandn ymm5, ymm4, ymm0
vpxor ymm5, ymm5, ymm3
vmovdqa ymmword ptr [rsi + 1056], ymm5
// θ, ρ and π for plane 1, slice 2.
vmovdqa ymm4, ymmword ptr [rdi + 2848]
vpxor ymm4, ymm4, ymmword ptr [rdi + 3488]
vpalignr ymm4, ymm4, ymm4, 1
vmovdqa ymm3, ymmword ptr [rdi + 2080]
vpxor ymm3, ymm3, ymmword ptr [rdi + 3360]
vpalignr ymm3, ymm3, ymm3, 5
vmovdqa ymm1, ymmword ptr [rdi + 1216]
vpxor ymm1, ymm1, ymmword ptr [rdi + 3776]
vpalignr ymm1, ymm1, ymm1, 11
vmovdqa ymm0, ymmword ptr [rdi + 448]
vpxor ymm0, ymm0, ymmword ptr [rdi + 3648]
vpalignr ymm0, ymm0, ymm0, 9
vmovdqa ymm2, ymmword ptr [rdi + 1376]
vpxor ymm2, ymm2, ymmword ptr [rdi + 3296]
vpalignr ymm2, ymm2, ymm2, 15
// χ, and the next round's parities.
vpandn ymm5, ymm2, ymm3
vpxor ymm5, ymm5, ymm1
vmovdqa ymmword ptr [rsi + 832], ymm5
vpandn ymm5, ymm3, ymm4
vpxor ymm5, ymm5, ymm2
vmovdqa ymmword ptr [rsi + 960], ymm5
vpandn ymm5, ymm0, ymm1
vpxor ymm5, ymm5, ymm4
vmovdqa ymmword ptr [rsi + 1216], ymm5
vpandn ymm5, ymm1, ymm2
vpxor ymm5, ymm5, ymm0
vmovdqa ymmword ptr [rsi + 704], ymm5
vpandn ymm5, ymm4, ymm0
vpxor ymm5, ymm5, ymm3
vmovdqa ymmword ptr [rsi + 1088], ymm5
// θ, ρ and π for plane 1, slice 3.
vmovdqa ymm4, ymmword ptr [rdi + 2880]
vpxor ymm4, ymm4, ymmword ptr [rdi + 3520]
vpalignr ymm4, ymm4, ymm4, 1
vmovdqa ymm3, ymmword ptr [rdi + 2112]
vpxor ymm3, ymm3, ymmword ptr [rdi + 3392]
vpalignr ymm3, ymm3, ymm3, 5
vmovdqa ymm1, ymmword ptr [rdi + 1248]
vpxor ymm1, ymm1, ymmword ptr [rdi + 3808]
vpalignr ymm1, ymm1, ymm1, 11
vmovdqa ymm0, ymmword ptr [rdi + 480]
vpxor ymm0, ymm0, ymmword ptr [rdi + 3680]
vpalignr ymm0, ymm0, ymm0, 9
vmovdqa ymm2, ymmword ptr [rdi + 1280]
vpxor ymm2, ymm2, ymmword ptr [rdi + 3200]
// χ, and the next round's parities.
vpandn ymm5, ymm2, ymm3
vpxor ymm5, ymm5, ymm1
vmovdqa ymmword ptr [rsi + 864], ymm5
vpandn ymm5, ymm3, ymm4
vpxor ymm5, ymm5, ymm2
vmovdqa ymmword ptr [rsi + 992], ymm5
vpandn ymm5, ymm0, ymm1
vpxor ymm5, ymm5, ymm4
vmovdqa ymmword ptr [rsi + 1248], ymm5
vpandn ymm5, ymm1, ymm2
vpxor ymm5, ymm5, ymm0
vmovdqa ymmword ptr [rsi + 736], ymm5
vpandn ymm5, ymm4, ymm0
vpxor ymm5, ymm5, ymm3
vmovdqa ymmword ptr [rsi + 1120], ymm5
// θ, ρ and π for plane 2, slice 0.
vmovdqa ymm4, ymmword ptr [rdi + 2624]
vpxor ymm4, ymm4, ymmword ptr [rdi + 3264]
vpalignr ymm4, ymm4, ymm4, 11
vmovdqa ymm0, ymmword ptr [rdi + 224]
vpxor ymm0, ymm0, ymmword ptr [rdi + 3424]
vpalignr ymm0, ymm0, ymm0, 15
vmovdqa ymm1, ymmword ptr [rdi + 960]
vpxor ymm1, ymm1, ymmword ptr [rdi + 3520]
vpalignr ymm1, ymm1, ymm1, 14
vmovdqa ymm2, ymmword ptr [rdi + 1760]
vpxor ymm2, ymm2, ymmword ptr [rdi + 3680]
vpalignr ymm2, ymm2, ymm2, 9
vpxor ymm3, ymm11, ymmword ptr [rdi + 2432]
vpalignr ymm3, ymm3, ymm3, 14
// χ, and the next round's parities.
vpandn ymm5, ymm4, ymm0
vpxor ymm5, ymm5, ymm3
vmovdqa ymmword ptr [rsi + 1664], ymm5
vpandn ymm5, ymm1, ymm2
vpxor ymm5, ymm5, ymm0
vmovdqa ymmword ptr [rsi + 1280], ymm5
vpandn ymm5, ymm0, ymm1
vpxor ymm5, ymm5, ymm4
vmovdqa ymmword ptr [rsi + 1792], ymm5
vpandn ymm5, ymm2, ymm3
vpxor ymm5, ymm5, ymm1
vmovdqa ymmword ptr [rsi + 1408], ymm5
vpandn ymm5, ymm3, ymm4
vpxor ymm5, ymm5, ymm2
vmovdqa ymmword ptr [rsi + 1536], ymm5
// θ, ρ and π for plane 2, slice 1.
vmovdqa ymm4, ymmword ptr [rdi + 2656]
vpxor ymm4, ymm4, ymmword ptr [rdi + 3296]
vpalignr ymm4, ymm4, ymm4, 11
vmovdqa ymm0, ymmword ptr [rdi + 128]
vpxor ymm0, ymm0, ymmword ptr [rdi + 3328]
vmovdqa ymm1, ymmword ptr [rdi + 992]
vpxor ymm1, ymm1, ymmword ptr [rdi + 3552]
vpalignr ymm1, ymm1, ymm1, 14
vmovdqa ymm2, ymmword ptr [rdi + 1664]
vpxor ymm2, ymm2, ymmword ptr [rdi + 3584]
vpalignr ymm2, ymm2, ymm2, 10
vmovdqa ymm3, ymmword ptr [rdi + 2464]
vpxor ymm3, ymm3, ymmword ptr [rdi + 3744]
vpalignr ymm3, ymm3, ymm3, 14
// χ, and the next round's parities.
vpandn ymm5, ymm4, ymm0
vpxor ymm5, ymm5, ymm3
vmovdqa ymmword ptr [rsi + 1696], ymm5
vpandn ymm5, ymm1, ymm2
vpxor ymm5, ymm5, ymm0
vmovdqa ymmword ptr [rsi + 1312], ymm5
vpandn ymm5, ymm0, ymm1
vpxor ymm5, ymm5, ymm4
vmovdqa ymmword ptr [rsi + 1824], ymm5
vpandn ymm5, ymm2, ymm3
vpxor ymm5, ymm5, ymm1
vmovdqa ymmword ptr [rsi + 1440], ymm5
vpandn ymm5, ymm3, ymm4
vpxor ymm5, ymm5, ymm2
vmovdqa ymmword ptr [rsi + 1568], ymm5
// θ, ρ and π for plane 2, slice 2.
vmovdqa ymm4, ymmword ptr [rdi + 2560]
vpxor ymm4, ymm4, ymmword ptr [rdi + 3200]
vpalignr ymm4, ymm4, ymm4, 12
vmovdqa ymm0, ymmword ptr [rdi + 160]
vpxor ymm0, ymm0, ymmword ptr [rdi + 3360]
vmovdqa ymm1, ymmword ptr [rdi + 896]
vpxor ymm1, ymm1, ymmword ptr [rdi + 3456]
vpalignr ymm1, ymm1, ymm1, 15
vmovdqa ymm2, ymmword ptr [rdi + 1696]
vpxor ymm2, ymm2, ymmword ptr [rdi + 3616]
vpalignr ymm2, ymm2, ymm2, 10
vmovdqa ymm3, ymmword ptr [rdi + 2496]
vpxor ymm3, ymm3, ymmword ptr [rdi + 3776]
vpalignr ymm3, ymm3, ymm3, 14
// χ, and the next round's parities.
vpandn ymm5, ymm4, ymm0
vpxor ymm5, ymm5, ymm3
vmovdqa ymmword ptr [rsi + 1728], ymm5
vpandn ymm5, ymm1, ymm2
vpxor ymm5, ymm5, ymm0
vmovdqa ymmword ptr [rsi + 1344], ymm5
vpandn ymm5, ymm0, ymm1
vpxor ymm5, ymm5, ymm4
vmovdqa ymmword ptr [rsi + 1856], ymm5
vpandn ymm5, ymm2, ymm3
vpxor ymm5, ymm5, ymm1
vmovdqa ymmword ptr [rsi + 1472], ymm5
vpandn ymm5, ymm3, ymm4
vpxor ymm5, ymm5, ymm2
vmovdqa ymmword ptr [rsi + 1600], ymm5
// θ, ρ and π for plane 2, slice 3.
vmovdqa ymm4, ymmword ptr [rdi + 2592]
vpxor ymm4, ymm4, ymmword ptr [rdi + 3232]
vpalignr ymm4, ymm4, ymm4, 12
vmovdqa ymm0, ymmword ptr [rdi + 192]
vpxor ymm0, ymm0, ymmword ptr [rdi + 3392]
vmovdqa ymm1, ymmword ptr [rdi + 928]
vpxor ymm1, ymm1, ymmword ptr [rdi + 3488]
vpalignr ymm1, ymm1, ymm1, 15
vmovdqa ymm2, ymmword ptr [rdi + 1728]
vpxor ymm2, ymm2, ymmword ptr [rdi + 3648]
vpalignr ymm2, ymm2, ymm2, 10
vmovdqa ymm3, ymmword ptr [rdi + 2528]
vpxor ymm3, ymm3, ymmword ptr [rdi + 3808]
vpalignr ymm3, ymm3, ymm3, 14
// χ, and the next round's parities.
vpandn ymm5, ymm4, ymm0
vpxor ymm5, ymm5, ymm3
vmovdqa ymmword ptr [rsi + 1760], ymm5
vpandn ymm5, ymm1, ymm2
vpxor ymm5, ymm5, ymm0
vmovdqa ymmword ptr [rsi + 1376], ymm5
vpandn ymm5, ymm0, ymm1
vpxor ymm5, ymm5, ymm4
vmovdqa ymmword ptr [rsi + 1888], ymm5
vpandn ymm5, ymm2, ymm3
vpxor ymm5, ymm5, ymm1
vmovdqa ymmword ptr [rsi + 1504], ymm5
vpandn ymm5, ymm3, ymm4
vpxor ymm5, ymm5, ymm2
vmovdqa ymmword ptr [rsi + 1632], ymm5
// θ, ρ and π for plane 3, slice 0.
vpxor ymm4, ymm15, ymmword ptr [rdi + 2944]
vpalignr ymm4, ymm4, ymm4, 2
vmovdqa ymm3, ymmword ptr [rdi + 2208]
vpxor ymm3, ymm3, ymmword ptr [rdi + 3488]
vpalignr ymm3, ymm3, ymm3, 12
vmovdqa ymm0, ymmword ptr [rdi + 544]
vpxor ymm0, ymm0, ymmword ptr [rdi + 3744]
vpalignr ymm0, ymm0, ymm0, 9
vmovdqa ymm2, ymmword ptr [rdi + 1472]
vpxor ymm2, ymm2, ymmword ptr [rdi + 3392]
vpalignr ymm2, ymm2, ymm2, 13
vpxor ymm1, ymm12, ymmword ptr [rdi + 640]
vpalignr ymm1, ymm1, ymm1, 7
// χ, and the next round's parities.
vpandn ymm5, ymm0, ymm1
vpxor ymm5, ymm5, ymm4
vmovdqa ymmword ptr [rsi + 2432], ymm5
vpandn ymm5, ymm1, ymm2
vpxor ymm5, ymm5, ymm0
vmovdqa ymmword ptr [rsi + 1920], ymm5
vpandn ymm5, ymm2, ymm3
vpxor ymm5, ymm5, ymm1
vmovdqa ymmword ptr [rsi + 2048], ymm5
vpandn ymm5, ymm4, ymm0
vpxor ymm5, ymm5, ymm3
vmovdqa ymmword ptr [rsi + 2304], ymm5
vpandn ymm5, ymm3, ymm4
vpxor ymm5, ymm5, ymm2
vmovdqa ymmword ptr [rsi + 2176], ymm5
// θ, ρ and π for plane 3, slice 1.
vmovdqa ymm4, ymmword ptr [rdi + 2976]
vpxor ymm4, ymm4, ymmword ptr [rdi + 3616]
vpalignr ymm4, ymm4, ymm4, 2
vmovdqa ymm3, ymmword ptr [rdi + 2240]
vpxor ymm3, ymm3, ymmword ptr [rdi + 3520]
vpalignr ymm3, ymm3, ymm3, 12
vmovdqa ymm0, ymmword ptr [rdi + 576]
vpxor ymm0, ymm0, ymmword ptr [rdi + 3776]
vpalignr ymm0, ymm0, ymm0, 9
vmovdqa ymm2, ymmword ptr [rdi + 1504]
vpxor ymm2, ymm2, ymmword ptr [rdi + 3424]
vpalignr ymm2, ymm2, ymm2, 13
vmovdqa ymm1, ymmword ptr [rdi + 672]
vpxor ymm1, ymm1, ymmword ptr [rdi + 3232]
vpalignr ymm1, ymm1, ymm1, 7
// χ, and the next round's parities.
vpandn ymm5, ymm0, ymm1
vpxor ymm5, ymm5, ymm4
vmovdqa ymmword ptr [rsi + 2464], ymm5
vpandn ymm5, ymm1, ymm2
vpxor ymm5, ymm5, ymm0
vmovdqa ymmword ptr [rsi + 1952], ymm5
vpandn ymm5, ymm2, ymm3
vpxor ymm5, ymm5, ymm1
vmovdqa ymmword ptr [rsi + 2080], ymm5
vpandn ymm5, ymm4, ymm0
vpxor ymm5, ymm5, ymm3
vmovdqa ymmword ptr [rsi + 2336], ymm5
vpandn ymm5, ymm3, ymm4
vpxor ymm5, ymm5, ymm2
vmovdqa ymmword ptr [rsi + 2208], ymm5
// θ, ρ and π for plane 3, slice 2.
vmovdqa ymm4, ymmword ptr [rdi + 3008]
vpxor ymm4, ymm4, ymmword ptr [rdi + 3648]
vpalignr ymm4, ymm4, ymm4, 2
vmovdqa ymm3, ymmword ptr [rdi + 2272]
vpxor ymm3, ymm3, ymmword ptr [rdi + 3552]
vpalignr ymm3, ymm3, ymm3, 12
vmovdqa ymm0, ymmword ptr [rdi + 608]
vpxor ymm0, ymm0, ymmword ptr [rdi + 3808]
vpalignr ymm0, ymm0, ymm0, 9
vmovdqa ymm2, ymmword ptr [rdi + 1408]
vpxor ymm2, ymm2, ymmword ptr [rdi + 3328]
vpalignr ymm2, ymm2, ymm2, 14
vmovdqa ymm1, ymmword ptr [rdi + 704]
vpxor ymm1, ymm1, ymmword ptr [rdi + 3264]
vpalignr ymm1, ymm1, ymm1, 7
// χ, and the next round's parities.
vpandn ymm5, ymm0, ymm1
vpxor ymm5, ymm5, ymm4
vmovdqa ymmword ptr [rsi + 2496], ymm5
vpandn ymm5, ymm1, ymm2
vpxor ymm5, ymm5, ymm0
vmovdqa ymmword ptr [rsi + 1984], ymm5
vpandn ymm5, ymm2, ymm3
vpxor ymm5, ymm5, ymm1
vmovdqa ymmword ptr [rsi + 2112], ymm5
vpandn ymm5, ymm4, ymm0
vpxor ymm5, ymm5, ymm3
vmovdqa ymmword ptr [rsi + 2368], ymm5
vpandn ymm5, ymm3, ymm4
vpxor ymm5, ymm5, ymm2
vmovdqa ymmword ptr [rsi + 2240], ymm5
// θ, ρ and π for plane 3, slice 3.
vmovdqa ymm4, ymmword ptr [rdi + 3040]
vpxor ymm4, ymm4, ymmword ptr [rdi + 3680]
vpalignr ymm4, ymm4, ymm4, 2
vmovdqa ymm3, ymmword ptr [rdi + 2176]
vpxor ymm3, ymm3, ymmword ptr [rdi + 3456]
vpalignr ymm3, ymm3, ymm3, 13
vmovdqa ymm0, ymmword ptr [rdi + 512]
vpxor ymm0, ymm0, ymmword ptr [rdi + 3712]
vpalignr ymm0, ymm0, ymm0, 10
vmovdqa ymm2, ymmword ptr [rdi + 1440]
vpxor ymm2, ymm2, ymmword ptr [rdi + 3360]
vpalignr ymm2, ymm2, ymm2, 14
vmovdqa ymm1, ymmword ptr [rdi + 736]
vpxor ymm1, ymm1, ymmword ptr [rdi + 3296]
vpalignr ymm1, ymm1, ymm1, 7
// χ, and the next round's parities.
vpandn ymm5, ymm0, ymm1
vpxor ymm5, ymm5, ymm4
vmovdqa ymmword ptr [rsi + 2528], ymm5
vpandn ymm5, ymm1, ymm2
vpxor ymm5, ymm5, ymm0
vmovdqa ymmword ptr [rsi + 2016], ymm5
vpandn ymm5, ymm2, ymm3
vpxor ymm5, ymm5, ymm1
vmovdqa ymmword ptr [rsi + 2144], ymm5
vpandn ymm5, ymm4, ymm0
vpxor ymm5, ymm5, ymm3
vmovdqa ymmword ptr [rsi + 2400], ymm5
vpandn ymm5, ymm3, ymm4
vpxor ymm5, ymm5, ymm2
vmovdqa ymmword ptr [rsi + 2272], ymm5
// θ, ρ and π for plane 4, slice 0.
vmovdqa ymm1, ymmword ptr [rdi + 1056]
vpxor ymm1, ymm1, ymmword ptr [rdi + 3616]
vpalignr ymm1, ymm1, ymm1, 2
vmovdqa ymm4, ymmword ptr [rdi + 2752]
vpxor ymm4, ymm4, ymmword ptr [rdi + 3392]
vpalignr ymm4, ymm4, ymm4, 15
vmovdqa ymm3, ymmword ptr [rdi + 2016]
vpxor ymm3, ymm3, ymmword ptr [rdi + 3296]
vpalignr ymm3, ymm3, ymm3, 5
vmovdqa ymm0, ymmword ptr [rdi + 320]
vpxor ymm0, ymm0, ymmword ptr [rdi + 3520]
vmovdqa ymm2, ymmword ptr [rdi + 1824]
vpxor ymm2, ymm2, ymmword ptr [rdi + 3744]
vpalignr ymm2, ymm2, ymm2, 6
// χ, and the next round's parities.
vpandn ymm5, ymm4, ymm0
vpxor ymm5, ymm5, ymm3
vmovdqa ymmword ptr [rsi + 2944], ymm5
vpandn ymm5, ymm3, ymm4
vpxor ymm5, ymm5, ymm2
vmovdqa ymmword ptr [rsi + 2816], ymm5
vpandn ymm5, ymm0, ymm1
vpxor ymm5, ymm5, ymm4
vmovdqa ymmword ptr [rsi + 3072], ymm5
vpandn ymm5, ymm1, ymm2
vpxor ymm5, ymm5, ymm0
vmovdqa ymmword ptr [rsi + 2560], ymm5
vpandn ymm5, ymm2, ymm3
vpxor ymm5, ymm5, ymm1
vmovdqa ymmword ptr [rsi + 2688], ymm5
// θ, ρ and π for plane 4, slice 1.
vmovdqa ymm1, ymmword ptr [rdi + 1088]
vpxor ymm1, ymm1, ymmword ptr [rdi + 3648]
vpalignr ymm1, ymm1, ymm1, 2
vmovdqa ymm4, ymmword ptr [rdi + 2784]
vpxor ymm4, ymm4, ymmword ptr [rdi + 3424]
vpalignr ymm4, ymm4, ymm4, 15
vmovdqa ymm3, ymmword ptr [rdi + 1920]
vpxor ymm3, ymm3, ymmword ptr [rdi + 3200]
vpalignr ymm3, ymm3, ymm3, 6
vmovdqa ymm0, ymmword ptr [rdi + 352]
vpxor ymm0, ymm0, ymmword ptr [rdi + 3552]
vmovdqa ymm2, ymmword ptr [rdi + 1856]
vpxor ymm2, ymm2, ymmword ptr [rdi + 3776]
vpalignr ymm2, ymm2, ymm2, 6
// χ, and the next round's parities.
vpandn ymm5, ymm4, ymm0
vpxor ymm5, ymm5, ymm3
vmovdqa ymmword ptr [rsi + 2976], ymm5
vpandn ymm5, ymm3, ymm4
vpxor ymm5, ymm5, ymm2
vmovdqa ymmword ptr [rsi + 2848], ymm5
vpandn ymm5, ymm0, ymm1
vpxor ymm5, ymm5, ymm4
vmovdqa ymmword ptr [rsi + 3104], ymm5
vpandn ymm5, ymm1, ymm2
vpxor ymm5, ymm5, ymm0
vmovdqa ymmword ptr [rsi + 2592], ymm5
vpandn ymm5, ymm2, ymm3
vpxor ymm5, ymm5, ymm1
vmovdqa ymmword ptr [rsi + 2720], ymm5
// θ, ρ and π for plane 4, slice 2.
vmovdqa ymm1, ymmword ptr [rdi + 1120]
vpxor ymm1, ymm1, ymmword ptr [rdi + 3680]
vpalignr ymm1, ymm1, ymm1, 2
vmovdqa ymm4, ymmword ptr [rdi + 2688]
vpxor ymm4, ymm4, ymmword ptr [rdi + 3328]
vmovdqa ymm3, ymmword ptr [rdi + 1952]
vpxor ymm3, ymm3, ymmword ptr [rdi + 3232]
vpalignr ymm3, ymm3, ymm3, 6
vmovdqa ymm0, ymmword ptr [rdi + 256]
vpxor ymm0, ymm0, ymmword ptr [rdi + 3456]
vpalignr ymm0, ymm0, ymm0, 1
vmovdqa ymm2, ymmword ptr [rdi + 1888]
vpxor ymm2, ymm2, ymmword ptr [rdi + 3808]
vpalignr ymm2, ymm2, ymm2, 6
// χ, and the next round's parities.
vpandn ymm5, ymm4, ymm0
vpxor ymm5, ymm5, ymm3
vmovdqa ymmword ptr [rsi + 3008], ymm5
vpandn ymm5, ymm3, ymm4
vpxor ymm5, ymm5, ymm2
vmovdqa ymmword ptr [rsi + 2880], ymm5
vpandn ymm5, ymm0, ymm1
vpxor ymm5, ymm5, ymm4
vmovdqa ymmword ptr [rsi + 3136], ymm5
vpandn ymm5, ymm1, ymm2
vpxor ymm5, ymm5, ymm0
vmovdqa ymmword ptr [rsi + 2624], ymm5
vpandn ymm5, ymm2, ymm3
vpxor ymm5, ymm5, ymm1
vmovdqa ymmword ptr [rsi + 2752], ymm5
// θ, ρ and π for plane 4, slice 3.
vmovdqa ymm1, ymmword ptr [rdi + 1024]
vpxor ymm1, ymm1, ymmword ptr [rdi + 3584]
vpalignr ymm1, ymm1, ymm1, 3
vmovdqa ymm4, ymmword ptr [rdi + 2720]
vpxor ymm4, ymm4, ymmword ptr [rdi + 3360]
vmovdqa ymm3, ymmword ptr [rdi + 1984]
vpxor ymm3, ymm3, ymmword ptr [rdi + 3264]
vpalignr ymm3, ymm3, ymm3, 6
vmovdqa ymm0, ymmword ptr [rdi + 288]
vpxor ymm0, ymm0, ymmword ptr [rdi + 3488]
vpalignr ymm0, ymm0, ymm0, 1
vmovdqa ymm2, ymmword ptr [rdi + 1792]
vpxor ymm2, ymm2, ymmword ptr [rdi + 3712]
vpalignr ymm2, ymm2, ymm2, 7
// χ, and the next round's parities.
vpandn ymm5, ymm4, ymm0
vpxor ymm5, ymm5, ymm3
vmovdqa ymmword ptr [rsi + 3040], ymm5
vpandn ymm5, ymm3, ymm4
vpxor ymm5, ymm5, ymm2
vmovdqa ymmword ptr [rsi + 2912], ymm5
vpandn ymm5, ymm0, ymm1
vpxor ymm5, ymm5, ymm4
vmovdqa ymmword ptr [rsi + 3168], ymm5
vpandn ymm5, ymm1, ymm2
vpxor ymm5, ymm5, ymm0
vmovdqa ymmword ptr [rsi + 2656], ymm5
vpandn ymm5, ymm2, ymm3
vpxor ymm5, ymm5, ymm1
vmovdqa ymmword ptr [rsi + 2784], ymm5
3:
vzeroupper
