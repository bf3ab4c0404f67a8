#include "modes/artillery/view/coast.h"

// clang-format off
const Coast COASTS[SKY_COUNT] = {
    [SKY_AFTERNOON] = {
        .air = {0x4F9FE0, 0xDDF0F2, 0x8F7F60, 0x93A3C0, 0x7C8E94, {-0.3, 0.7, 0.65}, 1900},
        .deep = 0x1B7FA6, .shallow = 0x5FD3CF, .glint = 0xA8EEF2, .far_hills = 0x4C8478, .clouds = 0xFFFFFF,
        .sand = 0xEAD7A1, .rock = 0x7C7A86, .pale_rock = 0xA39C9B, .grass = 0x86B85A, .dark_grass = 0x5C9A52,
        .leaves = 0x3F8650, .roof = 0xCF5B3E, .bare_level = 0.68, .trees = {TREE_PINE, TREE_ROUND}, .houses = 36,
        .summits = {SEAMARK_BIG_WHEEL, SEAMARK_LIGHTHOUSE}, .offing = SEAMARK_SAILS},
    [SKY_MORNING] = {
        .air = {0x74B8EC, 0xFFF1D6, 0x988460, 0x96A6C4, 0x84908C, {-0.55, 0.5, -0.65}, 1700},
        .deep = 0x2190B4, .shallow = 0x6FDCCF, .glint = 0xD4F6EE, .far_hills = 0x6E9A8A, .clouds = 0xFFF8EE,
        .sand = 0xF2E6C4, .rock = 0xD2CCBE, .pale_rock = 0xF6F1E4, .grass = 0x9CC65C, .dark_grass = 0x6FAE52,
        .leaves = 0x4F9448, .roof = 0x566078, .bare_level = 0.64, .trees = {TREE_ROUND, TREE_BUSH}, .houses = 20,
        .summits = {SEAMARK_WINDMILL, SEAMARK_WINDMILL}, .offing = SEAMARK_BALLOON},
    [SKY_NOON] = {
        .air = {0x2F86DC, 0xCDEBF7, 0x80785F, 0x97A8C2, 0x82969C, {-0.25, 0.9, -0.35}, 2300},
        .deep = 0x146FA8, .shallow = 0x4FD8D6, .glint = 0x9CE6FA, .far_hills = 0xA08C6C, .clouds = 0xFFFFFF,
        .sand = 0xF6E6B8, .rock = 0xC4824E, .pale_rock = 0xE6B47C, .grass = 0xD6C078, .dark_grass = 0xA4A85C,
        .leaves = 0x3C7048, .roof = 0x2F7FC1, .bare_level = 0.7, .trees = {TREE_CYPRESS, TREE_BUSH}, .houses = 80,
        .summits = {SEAMARK_CHAPEL, SEAMARK_LIGHTHOUSE}, .offing = SEAMARK_SAILS},
    [SKY_SUNSET] = {
        .air = {0x5C78C4, 0xFFCB94, 0xD8964E, 0xB0A4C4, 0x9C8A90, {-0.55, 0.42, 0.7}, 1700},
        .deep = 0x1C6EB8, .shallow = 0x62CCC4, .glint = 0xFFB8C8, .far_hills = 0x4A4C88, .clouds = 0xFFCDB0,
        .sand = 0xDCC896, .rock = 0x6C6A78, .pale_rock = 0x928C90, .grass = 0x7CA856, .dark_grass = 0x4E8850,
        .leaves = 0xB8622E, .roof = 0xB04A36, .bare_level = 0.66, .trees = {TREE_ROUND, TREE_ROUND}, .houses = 20,
        .summits = {SEAMARK_CASTLE, SEAMARK_CASTLE}, .offing = SEAMARK_STACK},
    [SKY_GALE] = {
        .air = {0x3B4A66, 0xB9CACC, 0x86805F, 0x95A4BC, 0x74848C, {0.4, 0.6, 0.6}, 1200},
        .deep = 0x1C6A84, .shallow = 0x55B8B4, .glint = 0xB4D6D8, .far_hills = 0x38505C, .clouds = 0x76808F,
        .sand = 0x8C8A88, .rock = 0x41444F, .pale_rock = 0x666A76, .grass = 0x6E9460, .dark_grass = 0x7A6284,
        .leaves = 0x2E6048, .roof = 0x39435A, .bare_level = 0.76, .trees = {TREE_PINE, TREE_BUSH}, .houses = 8,
        .summits = {SEAMARK_LIGHTHOUSE, SEAMARK_STONES}, .offing = SEAMARK_STACK},
    [SKY_HAZE] = {
        .air = {0x7DB6D6, 0xF1F0DC, 0x86795A, 0x9BAABC, 0x849488, {-0.45, 0.65, -0.55}, 1900},
        .deep = 0x1C8C9E, .shallow = 0x72E0C4, .glint = 0xC8F8E0, .far_hills = 0x568C78, .clouds = 0xFFFBF0,
        .sand = 0xF6ECC8, .rock = 0xA8967C, .pale_rock = 0xDCCCA8, .grass = 0x62B04E, .dark_grass = 0x2F8C4C,
        .leaves = 0x2C9450, .roof = 0xC8A45C, .bare_level = 0.5, .trees = {TREE_PALM, TREE_BUSH}, .houses = 12,
        .summits = {SEAMARK_PAGODA, SEAMARK_PAGODA}, .offing = SEAMARK_STACK},
};
// clang-format on
