#include "tests/support/mutants.h"

namespace lowbit::mutation {

std::span<const Style> styles() {
    using enum Check;
    using enum Choice;
    using enum Digits;
    static constexpr auto allStyles = std::to_array<Style>({
        {"scan", ScanThenPlace, FirstBlank},
        {"scan, 9 first", ScanThenPlace, FirstBlank, Walk::Rows, Descending},
        {"scan by columns", ScanThenPlace, FirstBlank, Walk::Columns},
        {"scan with MRV", ScanThenPlace, FewestCandidates},
        {"scan with singles", ScanThenPlace, FirstBlank, Walk::Rows, Ascending, Singles::Naked},
        {"place, then scan", PlaceThenScan, FirstBlank},
        {"place, then scan, from the last blank", PlaceThenScan, ListOfBlanks, Walk::Backwards},
        {"tables", Tables, FirstBlank},
        {"tables with a list of blanks", Tables, ListOfBlanks},
        {"tables by boxes", Tables, ListOfBlanks, Walk::Boxes},
        {"tables with MRV, from the last blank", Tables, FewestCandidates, Walk::Backwards},
        {"masks", Masks, FirstBlank},
        {"masks from the last blank, 9 first", Masks, ListOfBlanks, Walk::Backwards, Descending},
        {"masks with MRV", Masks, FewestCandidates},
        {"masks with MRV, 9 first", Masks, FewestCandidates, Walk::Rows, Descending},
        {"masks with hidden singles", Masks, FewestCandidates, Walk::Rows, Ascending,
         Singles::NakedAndHidden},
        {"scan by boxes, 9 first", ScanThenPlace, FirstBlank, Walk::Boxes, Descending},
        {"place, then scan, with MRV by columns", PlaceThenScan, FewestCandidates, Walk::Columns},
        {"tables by columns, 9 first", Tables, FirstBlank, Walk::Columns, Descending},
        {"masks backwards", Masks, FirstBlank, Walk::Backwards},
        {"tables with MRV and singles", Tables, FewestCandidates, Walk::Backwards, Descending,
         Singles::Naked},
        {"scan with hidden singles", ScanThenPlace, FirstBlank, Walk::Boxes, Ascending,
         Singles::NakedAndHidden},
    });
    return allStyles;
}

} // namespace lowbit::mutation
