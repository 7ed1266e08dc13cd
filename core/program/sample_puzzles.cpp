#include "core/program/sample_puzzles.h"

#include "core/engine/engine.h"

namespace lowbit {
namespace {

SamplePuzzles classicSamples() {
    const auto digitsOf = [](const char* line) { return Grid::fromLine(line).value(); };
    // One of the three blanks is among the cells that count for Project Euler's sum.
    return {
        .threeBlanks = {digitsOf("3.61824599147563822854937166913782457485."
                                 "963153261497886324519745796182.129837564"),
                        digitsOf("98.524763567893214342671895426317589758."
                                 "694311934586728751329462397461.8614985327")},
        .full = digitsOf(
            "376182459914756382285493716691378245748529631532614978863245197457961823129837564"),
        .modest = digitsOf(
            "1....7.9.53..2...87896..5....53..98..1..86..26.8..4..535.....19.4......7..7...3.4"),
        // This is Arto Inkala's puzzle of 2012.
        .needsGuesses = digitsOf(
            "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..")};
}

SamplePuzzles letterSamples() {
    const auto lettersOf = [](const char* line) {
        return Grid::fromLine(line, rowOf(InputForm::Letters).board()).value();
    };
    const Grid first =
        lettersOf("LKO.CJHIBFPDENGMBJGEDMNFHKOAPCLIFIMNOPABCGLEKDJHPCDHEGKLIMJNOFAB"
                  "CEHGAIPKNBDJMLFOINFPGLDJKOAMCBHEMAKBNFOEL.GHDPIJJDLOMCBHEIFPNGKA"
                  "GHJKPOLMDEICFABNNFILHDEAOPBKGJMCAOBMFKGCJNHLIEDPDPECIBJNGAMFHKOL"
                  "OGNIJHFDPLEBAMCKEBCDKAMOFJNILHPGHMPJLECGADKOBINFKLAFBNIPMHCGJOE.");
    const Grid second =
        lettersOf("OKLHPBACDMEFNGIJMJCALNGOPBHIDEFKNIP.KDEFGOJAHLCMDEFGHIMJNKLCAOBP"
                  "FGNKMHJPBIO.CALEHMIONEDGFACLPJKBPLACBOIKJGMEFHDNJBDEAFCLHNKPMIGO"
                  "AHEDOLFBMPGNKCJIGCJIDMHEKLFOBNPALOMNJPKIACDBEFHGKPBFCGNAEHIJLMOD"
                  "BDKJIALHCENGOPMFEFHMGJONLDPKIB.CIAGLECPDOFBMJKNHCNOPFKBMIJAHGDEL");
    const Grid modest =
        lettersOf("F..EIBJKGL.OCDPAKAJINOLCDMPBFEGHL.BDM.P.A..FIJKO.GOPFDA....JBLMN"
                  "EOLA.KMFBI.NPGDC.FIC...NMO.PLKAEP..HLAI.CEGKJNOFNJGKOECPFDLAHIBM"
                  "OKNJPC.IEAMLGFH....LKMOJHNFGEPI.ME.F.L..PK....NJ.IPGENF.JBODKMCL"
                  ".LENBJH..PD.M.F.GH.MDINL.F.E.BJPIP.O.FEMNJBHDCL.JDFBCPKOLGAMNHEI");
    const Grid hard = lettersOf("....CM.K..DG..E..BO.I.L..C..........P...IE..............M.OBG..I"
                                "J.B...A...I.L...ME..KCBL.H..O.G..OI..F..B.P....C..KLG.E..O..HP.."
                                "K...A.ME......DJ.M....JI..C...A.....B.......NH..D.......LJA.EOKB"
                                "F...ML.........KE..J.O.D..N.MA.PL.HPN..G.......D.IN....FA.J.....");
    return {{first, second}, solve(first).solution, modest, hard};
}

} // namespace

const SamplePuzzles& SamplePuzzles::of(InputForm form) {
    if (isClassic(form)) {
        static const SamplePuzzles samples = classicSamples();
        return samples;
    }
    static const SamplePuzzles samples = letterSamples();
    return samples;
}

Grid smallTestPuzzle(const Board& board) {
    for (const InputFormRow& form : inputFormTable)
        if (form.board() == board.withSymbols(form.symbols))
            return SamplePuzzles::of(form.id).modest.on(board);
    Grid puzzle = solve(Grid(board)).solution;
    for (const Cell cell : board.cells())
        if (const Grid fewer = puzzle.with(cell, std::nullopt);
            (cell.row() + cell.column()) % 2 == 0 && solve(fewer, 2).count == 1)
            puzzle = fewer;
    return puzzle;
}

} // namespace lowbit
