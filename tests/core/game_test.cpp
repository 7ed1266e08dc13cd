#include "core/engine/engine.h"
#include "core/formats/splice.h"
#include "core/game/bookmarks.h"
#include "core/game/moves.h"
#include "core/generate/practice.h"
#include "core/generate/rare_puzzles.h"
#include "core/logic/needed_marks.h"
#include "tests/support/puzzles.h"
#include "tests/support/test_main.h"

using namespace lowbit;

class GameTest : public QObject {
    Q_OBJECT

    using Result = Practice::Attempt::Result;

    static void makeAnyMove(Puzzle& game, Random& random) {
        const CellSet cells{random.cell(), random.cell(), random.cell()};
        const Digit digit = random.digit();
        const Colour colour = allColours.at(random.below(allColours.size()));
        const std::array<std::function<void()>, 12> moves{
            [&] { toggleEntry(game, {cells.first()}, digit); },
            [&] { toggleCentreMark(game, cells, digit); },
            [&] { toggleCornerMark(game, cells, digit); },
            [&] { toggleCandidate(game, cells, digit); },
            [&] { toggleCandidate(game, cellsOf(Unit::row(cells.first().row())), digit); },
            [&] { toggleColour(game, cells, colour); },
            [&] { toggleColour(game, cells, digit, colour); },
            [&] { cycleLink(game, {cells.first(), digit}, {Cell(), Digit(1)}); },
            [&] { clearLayer(game, cells); },
            [&] { switchClueAndEntry(game, {cells.first()}); },
            [&] { setBookmark(game); },
            [&] { digit.value() < 5 ? returnToBookmark(game) : keepSinceBookmark(game); }};
        moves.at(random.below(moves.size()))();
    }
    static std::optional<Spliced> saved(const QByteArray& source, const Puzzle& game) {
        Collection records;
        for (const Record& record : readAll(source))
            records.append(record);
        return splice(source, records, {{{0, game}}, {}}, std::nullopt);
    }

private slots:
    void anEntryThatIsDeletedLeavesAllMarksAsTheyWere() {
        Random random(15);
        for (int round = 0; round < 200; ++round) {
            Puzzle game{{inkala}};
            for (int count = 0; count < 60; ++count) {
                toggleCandidate(game, {random.cell(), random.cell()}, random.digit());
                toggleCornerMark(game, {random.cell()}, random.digit());
            }
            const Puzzle before = game;
            std::vector<Cell> cells;
            for (int count = 0; count < 12; ++count)
                setEntry(game, cells.emplace_back(random.cell()), random.digit());
            random.shuffle(cells);
            for (const Cell cell : cells)
                setEntry(game, cell, std::nullopt);
            QCOMPARE(game, before);
        }
    }

    void aCandidateThatAnEntryHidIsThereWhenItGoes() {
        Puzzle game{{wikipedia}};
        setEntry(game, {1, 1}, Digit(4));
        toggleCandidate(game, {Cell(0, 2)}, Digit(1));
        QCOMPARE(game.position.marks[Cell(0, 2)], DigitSet{Digit(2)});
        setEntry(game, {1, 1}, std::nullopt);
        QCOMPARE(game.position.marks[Cell(0, 2)], (DigitSet{Digit(2), Digit(4)}));
    }

    void aCellStaysEmptyWhenItsLastCandidateGoes() {
        const Cell cell(0, 3);
        Puzzle game{{wikipedia}};
        toggleCandidate(game, {cell}, Digit(2));
        Puzzle rubbed = game;
        toggleCandidate(game, {cell}, Digit(6));
        setEntry(rubbed, {0, 5}, Digit(6));
        QVERIFY(withAutomaticMarks(game).marks[cell].empty());
        QVERIFY(withAutomaticMarks(rubbed).marks[cell].empty());
        toggleCandidate(game, {cell}, Digit(6));
        QCOMPARE(withAutomaticMarks(game).marks[cell], DigitSet{Digit(6)});
    }

    void aStrayClueLeavesNoTraceInTheMarks() {
        Puzzle game{{wikipedia.with({1, 1}, Digit(4))}};
        toggleCandidate(game, {Cell(0, 2)}, Digit(1));

        setBookmark(game);
        switchClueAndEntry(game, {Cell(1, 1)});
        returnToBookmark(game);
        QCOMPARE(game.position.entries[Cell(1, 1)], Digit(4));
        setEntry(game, {1, 1}, std::nullopt);
        QCOMPARE(game.position.marks[Cell(0, 2)], (DigitSet{Digit(2), Digit(4)}));
    }

    void bookmarksNest() {
        Puzzle game{{wikipedia}};
        setEntry(game, {0, 2}, Digit(4));
        const Puzzle before = game;
        setBookmark(game);
        setEntry(game, {0, 3}, Digit(2));
        setBookmark(game);
        setEntry(game, {0, 5}, Digit(8));
        toggleColour(game, {Cell(0, 5)}, Colour::Pink);
        QCOMPARE(bookmarkBefore(game, {0, 2}), 0);
        QCOMPARE(bookmarkBefore(game, {0, 3}), 1);
        QCOMPARE(bookmarkBefore(game, {0, 5}), 2);
        keepSinceBookmark(game);
        QCOMPARE(bookmarkBefore(game, {0, 5}), 1);
        returnToBookmark(game);
        QCOMPARE(game, before);
    }

    void anyGameSavesAndOpensWholeBesideOtherText() {
        Random random(16);
        const QByteArray next = "\n# next\n" + write({{inkala}, "Next"}, Layout::Sdk);
        for (int round = 0; round < (sanitized ? 5 : 40); ++round) {
            Puzzle game{{wikipedia}};
            QByteArray text = write(game, Layout::Sdk) + "[Notes]\nMy own words\n" + next;
            for (int save = 0; save < 8; ++save) {
                for (int count = 0; count < 12; ++count)
                    makeAnyMove(game, random);
                game.played += std::chrono::seconds(random.below(2));
                QCOMPARE(readAll(write(game, Layout::Sdk)).front().puzzle, game);
                const std::optional<Spliced> spliced = saved(text, game);
                QVERIFY2(spliced && !spliced->losses.any(), text);
                text = spliced.value().bytes;
                QCOMPARE(readAll(text).front().puzzle, game);
                QVERIFY2(text.contains("[Notes]\nMy own words\n") && text.endsWith(next), text);
            }
        }
    }

    void notesAreReadAsPeopleWriteThemOrNamedAtTheirLine() {
        const QByteArray start = write({{wikipedia}}, Layout::Sdk);
        const QByteArray text =
            start + "[lowbit notes]\nCorners = 21R1C3, 2r2c2 # mine\nlater=1\nblue=r1c1\n";
        Puzzle game = readAll(text).front().puzzle;
        QCOMPARE(game.notes.corners.value({0, 2}), (DigitSet{Digit(1), Digit(2)}));
        toggleColour(game, {Cell()}, Colour::Green);
        const QByteArray after = saved(text, game).value().bytes;
        QVERIFY2(after.contains("later=1") && after.contains("# mine") && !after.contains("blue"),
                 after);

        const auto lineOfBadNote = [](const QByteArray& faulty) {
            Reader reader(faulty);
            return reader.next().value().error ? 0 : reader.remarks().list.at(0).line;
        };
        for (const char* line : {"corners=r1c3", "pink=r0c1", "links=1r1c3=r1c4", "emptied=1r1c3"})
            QCOMPARE(lineOfBadNote(start + "[Lowbit Notes]\n" + line), 12);
        QCOMPARE(lineOfBadNote(start + QByteArray("[Lowbit Bookmark]\n").repeated(10)), 20);
        for (const LayoutName& name : writableLayouts)
            QCOMPARE(lossesOf(game, name.layout).notes, name.layout != Layout::Sdk);
        QVERIFY(saved(lineOf(wikipedia), game).value().losses.notes);
    }

    void aStepNamesJustTheMarksThatItRestsOn() {
        Position position{inkala};
        position.marks[Cell(0, 1)] = {Digit(1)};
        position.marks[Cell(8, 8)] = {Digit(2), Digit(3)};
        const Deduction step =
            easiestDeduction(Candidates(position, true), Technique::NakedSingle).value();
        QCOMPARE(marksNeededBy(step, position, true), CellSet{Cell(0, 1)});

        position = {wikipedia};
        position.marks[Cell(0, 2)] = {Digit(1), Digit(4)};
        QCOMPARE(
            marksNeededBy(easiestDeduction(Candidates({wikipedia}, true)).value(), position, true),
            CellSet{});
    }

    void everyStoredPuzzleNeedsItsTechnique() {
        for (const RarePuzzle& rare : rarePuzzles)
            QVERIFY2(Practice::in(Grid::fromLine(rare.line).value(), rare.technique),
                     rare.line.data());
    }

    void everyTechniqueCanBePractised() {
        for (const TechniqueRow& row : techniqueTable()) {
            if (row.isNested())
                continue;
            const Technique technique = row.technique;
            const Practice practice = Practice::of(technique, 3).value();
            const Candidates candidates(practice.start, true);
            const Deduction step = easiestDeduction(candidates, technique).value();
            const Deduction easiest = easiestDeduction(candidates).value();
            QVERIFY2(step.rating <= easiest.rating + 4, keywordOf(technique).data());
            QCOMPARE(practice.judge(practice.start).result, Result::Untouched);

            Position position = practice.start;
            apply(step, position);
            QVERIFY2(practice.judge(position).result == Result::Done, keywordOf(technique).data());

            const Cell cell = practice.start.digits().blanks().first();
            const Digit truth = solve(position.clues).solution[cell].value();
            position = practice.start;
            position.setEntry(cell, (classic::allDigits - DigitSet{truth}).lowest());
            QCOMPARE(practice.judge(position).result, Result::Wrong);
        }
    }

    void anAttemptIsJudgedByTheTechniqueAndNotJustByTheSolution() {
        const Practice practice = Practice::of(Technique::NakedPair, 1).value();
        const Grid solution = solve(practice.start.clues).solution;
        Eliminations given;
        for (const Deduction& step :
             allDeductions(Candidates(practice.start, true), practice.technique))
            for (const Candidate candidate : step.eliminations.list())
                given.insert(candidate);
        for (const Cell cell : practice.start.digits().blanks()) {
            for (const Digit digit : practice.start.marks[cell]) {
                Position position = practice.start;
                position.strike(cell, digit);
                const Result result = practice.judge(position).result;
                QCOMPARE(result == Result::Wrong, solution[cell] == digit);
                QCOMPARE(result == Result::Begun || result == Result::Done,
                         given.contains({cell, digit}));
            }
        }
    }
};

LOWBIT_TEST(GameTest)
#include "game_test.moc"
