#include "core/diagnosis/review.h"
#include "core/library/stream_output.h"
#include "core/logic/digit_templates.h"
#include "core/logic/logic.h"
#include "core/search/search.h"
#include "core/wording/deduction_text.h"
#include "core/wording/eureka.h"
#include "tests/support/puzzles.h"
#include "tests/support/test_main.h"

#include <set>

using namespace lowbit;

class LogicTest : public QObject {
    Q_OBJECT

    static bool agrees(const Deduction& step, const Grid& solution) {
        const auto isTrue = [&](Candidate candidate) {
            return solution[candidate.cell] == candidate.digit;
        };
        return std::ranges::none_of(step.eliminations.list(), isTrue) &&
               (!step.placement || isTrue(*step.placement));
    }

    /// Reads a list such as "436 512", which means the 4 in r3c6 and the 5 in r1c2.
    static Eliminations candidatesIn(const QByteArray& list) {
        Eliminations set;
        for (const QByteArray& item : list.split(' '))
            if (item.size() == 3)
                set.insert({{item[1] - '1', item[2] - '1'}, Digit(item[0] - '0')});
        return set;
    }

    /// Whether the value has a name in the enum. In a function's signature, GCC and Clang write an
    /// enumerator by its name, and any other value as a cast such as "(Technique)53".
    template <Technique>
    static bool isEnumerator() {
        return !QByteArrayView(__PRETTY_FUNCTION__).contains("Technique)");
    }

    static Technique techniqueNamed(std::string_view keyword) {
        return std::ranges::find(techniqueTable(), keyword, &TechniqueRow::keyword)->technique;
    }

    /// Returns the technique's deductions in a test case. `fields` is one line in the format of the
    /// program HoDoKu's test library.
    static std::vector<Deduction> stepsIn(const QList<QByteArray>& fields, Technique technique) {
        const Position position = readAll(fields.join(':')).front().puzzle.position;
        return allDeductions(Candidates(position, reviewOf(position).hasOneSolution), technique);
    }

    static void checkOwnCases(Technique technique) {
        auto cases = tableIn(fixturePath("puzzles/technique-cases.txt"), ':');
        cases.removeIf(
            [&](const auto& fields) { return fields[1] != keywordOf(technique).data(); });
        QVERIFY2(!cases.isEmpty(), "The technique has no case in technique-cases.txt");
        for (const auto& fields : cases.mid(0, sanitized ? 1 : -1)) {
            Search search(gridOf(QByteArray(fields[3]).replace('+', "").toStdString()),
                          Strategy::Mrv);
            search.runTo();
            QCOMPARE(search.outcome(), Outcome::Solved);
            bool found = false;
            for (const Deduction& step : stepsIn(fields, technique)) {
                QVERIFY2(step.technique == technique && agrees(step, search.grid()), fields[3]);
                Eliminations placed;
                if (step.placement)
                    placed.insert(*step.placement);
                found |= step.eliminations == candidatesIn(fields[5]) &&
                         placed == candidatesIn(fields[6]);
            }
            QVERIFY2(found, fields[3]);
        }
    }

    /// HoDoKu is another Sudoku program, whose library of test cases has a code for each technique.
    /// This function checks the cases with these codes. In at least `leastFound` cases, one
    /// deduction must give exactly the expected result. In the other cases, the technique's
    /// deductions must together remove all the expected candidates.
    static void checkLibraryCases(Technique technique, const QList<QByteArray>& codes,
                                  int leastFound) {
        auto cases = corpusTable("puzzles/technique-cases.txt", ':');
        cases.removeIf([&](const auto& fields) { return !codes.contains(fields[1]); });
        QVERIFY(cases.size() >= leastFound);
        qsizetype missed = 0;
        for (const auto& fields : cases.mid(0, sanitized ? 2 : -1)) {
            const Eliminations eliminations = candidatesIn(fields[5]);
            const std::vector<Candidate> placements = candidatesIn(fields[6]).list();
            const std::vector<Deduction> steps = stepsIn(fields, technique);
            const bool wantsNothing = fields[1].endsWith("-x");
            const bool exact =
                wantsNothing ? steps.empty()
                             : std::ranges::any_of(steps, [&](const Deduction& step) {
                                   return placements.empty() ? step.eliminations == eliminations
                                                             : step.placement == placements.front();
                               });
            const auto isRemoved = [&](Candidate candidate) {
                return std::ranges::any_of(steps, [&](const Deduction& step) {
                    return step.eliminations.contains(candidate);
                });
            };
            QVERIFY2(exact || (!wantsNothing && placements.empty() &&
                               std::ranges::all_of(eliminations.list(), isRemoved)),
                     fields.join(':'));
            missed += exact ? 0 : 1;
        }
        QVERIFY2(missed <= cases.size() - leastFound, QByteArray::number(missed));
    }

private slots:
    /// The tests below take their techniques from techniqueTable(), so they would miss a technique
    /// that is not listed there.
    void everyTechniqueHasARow() {
        constexpr std::size_t count = 53;
        QVERIFY(isEnumerator<static_cast<Technique>(count - 1)>());
        QVERIFY(!isEnumerator<static_cast<Technique>(count)>());
        QCOMPARE(techniqueTable().size(), count);
        for (const TechniqueRow& row : techniqueTable())
            QCOMPARE(&rowOf(row.technique), &row);
    }

    void findsTheCasesOfEveryTechnique_data() {
        QTest::addColumn<QByteArray>("keyword");
        QTest::addColumn<QByteArray>("codes"); // HoDoKu's technique codes. Empty for our own cases.
        QTest::addColumn<int>("leastFound");
        for (const TechniqueRow& row : techniqueTable())
            if (!row.isNested()) // proof_test checks the chains that contain other chains.
                QTest::newRow(row.keyword.data())
                    << QByteArray(row.keyword.data()) << QByteArray() << 0;
        if (!hasCorpus())
            return;
        const auto add = [](const char* technique, const char* codes, int found) {
            QTest::addRow("%s in the corpus", technique)
                << QByteArray(technique) << QByteArray(codes) << found;
        };
        add("hidden-single", "0000 0002", 73);
        add("naked-single", "0003", 35);
        add("pointing", "0100", 36);
        add("claiming", "0101", 36);
        add("naked-pair", "0200 0110-1", 45);
        add("naked-triple", "0201 0111-1", 41);
        add("naked-quad", "0202", 11);
        add("hidden-pair", "0210", 27);
        add("hidden-triple", "0211", 27);
        add("hidden-quad", "0212", 17);
        add("x-wing", "0300", 11);
        add("swordfish", "0301", 11);
        add("jellyfish", "0302", 12);
        add("finned-x-wing", "0310", 10);
        add("finned-swordfish", "0311", 11);
        add("finned-jellyfish", "0312", 10);
        add("sashimi-x-wing", "0320", 9);
        add("sashimi-swordfish", "0321", 9);
        add("sashimi-jellyfish", "0322", 7);
        add("skyscraper", "0400", 10);
        add("two-string-kite", "0401", 12);
        add("empty-rectangle", "0402", 11);
        add("turbot-fish", "0403 0402-1", 16);
        add("x-chain", "0701", 14);
        add("xy-wing", "0800", 9);
        add("xyz-wing", "0801", 16);
        add("w-wing", "0803", 14);
        add("als-xz", "0901-1 0901-2", 16);
        add("unique-rectangle-1", "0600-1 0600-2", 17);
        add("unique-rectangle-2", "0601-1 0601-2 0604-1", 20);
        add("unique-rectangle-3", "0602-1 0602-2", 13);
        add("unique-rectangle-4", "0603-1 0603-2", 21);
        add("bug-plus-1", "0610 0610-x", 15);
        add("xy-chain", "0702 0703", 31);
        add("nice-loop", "0706", 12);
        add("aic", "0708-1 0708-2", 34);
    }
    void findsTheCasesOfEveryTechnique() {
        QFETCH(const QByteArray, keyword);
        QFETCH(const QByteArray, codes);
        QFETCH(const int, leastFound);
        const Technique technique = techniqueNamed(keyword.constData());
        if (codes.isEmpty())
            checkOwnCases(technique);
        else
            checkLibraryCases(technique, codes.split(' '), leastFound);
    }

    void noStepEverContradictsTheSolution() {
        Generator generator({.seed = 1, .level = Level::Extreme});
        Random random(1);
        std::set<Technique> seen;
        for (int round = 0; round < (sanitized ? 1 : 20); ++round) {
            const Grid puzzle = generator.next().value();
            const Grid solution = solve(puzzle).solution;
            // Apply randomly chosen deductions. This reaches positions that would never occur if
            // the easiest deduction were always chosen.
            for (Candidates candidates({puzzle}, true); !candidates.emptyCells().empty();) {
                std::vector<Deduction> steps = allDeductions(candidates);
                if (steps.empty())
                    break;
                const auto lastResort =
                    std::array{Technique::AlsXz, Technique::Nishio, Technique::CellForcingChains,
                               Technique::UnitForcingChains, Technique::DynamicForcingChains};
                if (const auto step = easiestDeduction(
                        candidates, lastResort.at(random.below(lastResort.size()))))
                    steps.push_back(*step);
                for (const Deduction& step : steps) {
                    QVERIFY2(agrees(step, solution),
                             lineOf(puzzle) + ' ' + keywordOf(step.technique).data());
                    if (seen.insert(step.technique).second)
                        QVERIFY(!DeductionText::explain(step, Board()).contains('%'));
                }
                candidates.apply(steps[random.below(std::min<std::size_t>(steps.size(), 12))]);
            }
        }
        QVERIFY2(seen.size() >= (sanitized ? 20U : 40U), QByteArray::number(seen.size()));
    }

    void uniquenessIsUsedOnlyWhereItHolds() {
        Generator generator({2});
        Random random(2);
        std::size_t eliminations = 0;
        for (int round = 0; round < (sanitized ? 3 : 60); ++round) {
            Position position{generator.next().value()};
            position.clues.clear(random.pick(position.clues.filled()));
            const PerCell<DigitSet> possible = possibleDigits(position.clues);
            const Path path = pathFrom(Candidates(position, reviewOf(position).hasOneSolution));
            QVERIFY(!path.solved);
            for (const Deduction& step : path.steps) {
                for (const auto [cell, digit] : step.eliminations.list()) {
                    QVERIFY(!possible[cell].contains(digit));
                    ++eliminations;
                }
            }
        }
        QVERIFY(eliminations > 0);
    }

    /// The file in tests/fixtures holds Lowbit's own ratings, which must match exactly. The file in
    /// the corpus (the optional public puzzle sets) holds the ratings of the program Sukaku
    /// Explainer, from which Lowbit's ratings may differ a little.
    void ratesAsExpected_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<int>("tolerance"); // In tenths of a rating point.
        QTest::addColumn<int>("leastPercent");
        QTest::newRow("own") << fixturePath("puzzles/rated.txt") << 0 << 100;
        if (hasCorpus())
            QTest::newRow("corpus") << corpusPath("puzzles/rated.txt") << 5 << 99;
    }
    void ratesAsExpected() {
        QFETCH(const QString, path);
        QFETCH(const int, tolerance);
        QFETCH(const int, leastPercent);
        const auto rows = tableIn(path, ' ').mid(0, sanitized ? 40 : -1);
        QVERIFY(rows.size() >= 40);
        int close = 0;
        for (const auto& row : rows) {
            const Grid puzzle = gridOf(row[0].toStdString());
            const Grid solution = solve(puzzle).solution;
            const Path walked = pathFrom(Candidates({puzzle}, true));
            QVERIFY(walked.solved && std::ranges::all_of(walked.steps, [&](const Deduction& step) {
                        return agrees(step, solution);
                    }));
            // gradeOf() skips the easy singles, and must still agree with the whole path.
            const Grade grade = gradeOf(puzzle).value();
            const Deduction& hardest =
                *std::ranges::max_element(walked.steps, {}, &Deduction::rating);
            QVERIFY2(grade.rating == hardest.rating && grade.technique == hardest.technique,
                     row[0]);
            close +=
                std::abs(grade.rating.tenths - qRound(10 * row[1].toDouble())) <= tolerance ? 1 : 0;
        }
        QVERIFY2(100 * qsizetype{close} >= leastPercent * rows.size(), QByteArray::number(close));
    }

    void aUniqueLoopSavesALongChain() {
        const Grade grade =
            gradeOf(gridOf("..7.9..2.56...4.1....8.1..5.51...2..3...4...6..8...13.7.."
                           "9.3....2.4...79.9..2.5.."))
                .value();
        QCOMPARE(grade.technique, Technique::UniqueLoop);
        QCOMPARE(grade.rating.toString(), "4.6");
    }

    /// When only the easiest deduction is wanted, the finders skip much of their work. When they
    /// are asked for one technique by name, they do not.
    void noTechniqueIsEasierThanTheEasiestDeduction() {
        Generator generator({.seed = 5, .level = Level::Extreme});
        for (int round = 0; round < (sanitized ? 1 : 25); ++round) {
            Candidates candidates({generator.next().value()}, true);
            for (const Deduction& step : pathFrom(candidates).steps) {
                const LogicOptions easier{.ceiling = step.rating, .useNestedChains = false};
                for (const TechniqueRow& row : techniqueTable())
                    QVERIFY2(!easiestDeduction(candidates, row.technique, easier),
                             row.keyword.data());
                candidates.apply(step);
            }
        }
    }

    void aNakedPairOnADiagonalReachesCellsOutsideItsUnit() {
        const Grid puzzle =
            Grid::fromLine(
                "7.9321..83.894617..617589..97.48...1.85137..91..69..8..34..981.81...3.9..97814..6",
                Board::of(9, Rules::Diagonal).value())
                .value();
        const Deduction step = easiestDeduction(Candidates({puzzle}, true)).value();
        QCOMPARE(step.technique, Technique::NakedPair);
        QVERIFY(step.eliminations.contains({{5, 1}, Digit(2)}));
    }

    void aBugNamesEachExtraWithItsCell() {
        const Grid puzzle = gridOf(
            "....43..7......83.2...8.........2.71....1...9..4...5....26...8..679....3.9...1.5.");
        const std::vector<Deduction> steps = pathFrom(Candidates({puzzle}, true)).steps;
        const auto bug = std::ranges::find(steps, Technique::BugPlusN, &Deduction::technique);
        QVERIFY(bug != steps.end());
        const QString text = DeductionText::explain(*bug, Board());
        QVERIFY2(text.startsWith("Without the 1 in r3c3 and the 3 in r4c3, ") &&
                     text.contains("The other must be 9, because column 3"),
                 qPrintable(text));
    }

    void templatesShowWhereOneDigitCanGiveNothing() {
        // An X-wing in rows 1 and 4, and a row 7 that has only one other column left.
        const classic::CellSet wing{{0, 0}, {0, 4}, {3, 0}, {3, 4}, {6, 8}};
        QVERIFY(classic::templatesCover(wing));
        QVERIFY(!classic::templatesCover(wing | classic::CellSet{{6, 0}}));
        QVERIFY(classic::templatesCover(classic::CellSet::all()));
    }

    void logicNeverRunsOutOnAProperPuzzle() {
        QCOMPARE(gradeOf(wikipedia).value().rating.toString(), "1.2");
        QCOMPARE(gradeOf(escargot).value().rating.toString(), "10.5");
        QVERIFY(!gradeOf(escargot, {.useNestedChains = false}));
        if (!sanitized)
            QVERIFY(gradeOf(loki).value().rating >= Rating{115});
    }

    void aLongSearchReportsProgressAndCanBeCancelled() {
        std::vector<std::size_t> tried;
        const LogicOptions options{
            [&] { return tried.size() >= 5; },
            [&](const LogicProgress& progress) { tried.push_back(progress.tried); }};
        QVERIFY(!easiestDeduction(Candidates({inkala}, true), {}, options));
        QCOMPARE(tried, (std::vector<std::size_t>{0, 1, 2, 3, 4}));
        tried.clear();
        QVERIFY(!gradeOf(inkala, options));
    }

    void aRatingDoesNotDependOnHowThePuzzleIsTurned() {
        // gradeInReadingOrder() rates this puzzle 4.5, but rates it 5.5 when its rows and columns
        // are swapped. gradeOf() must give both forms the same rating.
        std::vector<Grid> puzzles{gridOf(
            "...1...8.41.....97..8397...2......3.....76.....695....6.9.8...3.......7.3..6...1.")};
        const Grid transpose = Arrangement{.transposes = true}(puzzles[0]);
        QVERIFY(gradeInReadingOrder(puzzles[0], {}).value().rating !=
                gradeInReadingOrder(transpose, {}).value().rating);
        QCOMPARE(gradeOf(puzzles[0]).value().rating, gradeOf(transpose).value().rating);
        for (Generator generator({4}); puzzles.size() < (sanitized ? 5U : 600U);)
            puzzles.push_back(generator.next().value());
        if (!sanitized)
            puzzles.push_back(escargot);
        Random random(4);
        for (const Grid& puzzle : puzzles) {
            const Grade grade = gradeOf(puzzle).value();
            const Grade turned = gradeOf(shuffled(puzzle, random)).value();
            QVERIFY2(grade.rating == turned.rating && grade.technique == turned.technique,
                     lineOf(puzzle));
        }
    }

    void stepsAreWrittenInEurekaNotation_data() {
        QTest::addColumn<QByteArray>("keyword");
        QTest::addColumn<QString>("expected");
        for (const auto& row : tableIn(fixturePath("puzzles/eureka.txt"), '\t'))
            QTest::newRow(row[0]) << row[0] << QString(row[1]).replace("\\n", "\n");
    }
    void stepsAreWrittenInEurekaNotation() {
        QFETCH(const QByteArray, keyword);
        QFETCH(const QString, expected);
        const auto cases = tableIn(fixturePath("puzzles/technique-cases.txt"), ':');
        const auto first =
            std::ranges::find(cases, keyword, [](const auto& fields) { return fields[1]; });
        QCOMPARE(eurekaOf(stepsIn(*first, techniqueNamed(keyword.constData())).front()), expected);
    }

    void aReviewTellsThePlayersFaultFromThePuzzles() {
        Position position{wikipedia};
        position.setEntry({0, 2}, Digit(1));
        position.strike({0, 3}, Digit(6));
        const Review review = reviewOf(position);
        QCOMPARE(review.verdict, Verdict::Unique);
        QCOMPARE(review.wrongEntries, CellSet({{0, 2}}));
        QCOMPARE(review.wrongMarks, CellSet({{0, 3}}));

        const Review broken = reviewOf({impossible, gridOf("2")});
        QVERIFY(broken.puzzleIsBroken() && !broken.hasMistakes());
    }
};

LOWBIT_TEST(LogicTest)
#include "logic_test.moc"
