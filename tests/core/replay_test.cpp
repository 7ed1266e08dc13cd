#include "core/engine/engine.h"
#include "core/judge/suite.h"
#include "core/program/sample_puzzles.h"
#include "core/search/history.h"
#include "core/search/trace.h"
#include "core/wording/replay_text.h"
#include "tests/support/boards.h"
#include "tests/support/puzzles.h"
#include "tests/support/test_main.h"

#include <QBuffer>
#include <QStringConverter>
#include <QTemporaryFile>

#include <set>

using namespace lowbit;

class ReplayTest : public QObject {
    Q_OBJECT

    using Kind = Finding::Kind;
    using Cause = LogError::Cause;

    static std::variant<Replay, LogError> read(QByteArray log, const Grid& clues,
                                               std::optional<Base> base = {}) {
        QBuffer device(&log);
        device.open(QIODevice::ReadOnly);
        return Replay::read(device, clues, base);
    }
    static Replay replayOf(const QByteArray& log, const Grid& clues = wikipedia,
                           std::optional<Base> base = {}) {
        return std::get<Replay>(read(log, clues, base));
    }
    static LogError errorOf(const QByteArray& log, std::optional<Base> base = {},
                            const Grid& clues = wikipedia) {
        return std::get<LogError>(read(log, clues, base));
    }
    static std::vector<Step> stepsOf(Search search) {
        std::vector<Step> steps;
        while (!search.finished())
            steps.push_back(search.step());
        return steps;
    }
    static QByteArray logOf(std::span<const Step> steps) {
        QByteArray log;
        for (const Step& step : steps)
            log.append(traceLine(step, Board())).append('\n');
        return log;
    }
    static Grid hard() { return Suite::builtIn().puzzles.at(22); }

    /// Checks a solver's steps in the simplest possible way, so that the result can be compared
    /// with that of the class Examination. Returns the first mistake, or how the steps end,
    /// together with its step number.
    static std::pair<Kind, StepCount> plainVerdict(Grid grid, std::span<const Step> steps) {
        std::vector<Candidate> placed;
        for (std::size_t index = 0; index < steps.size(); ++index) {
            const Candidate candidate{steps[index].cell, steps[index].digit};
            if (steps[index].kind == Step::Kind::Undo) {
                if (placed.empty() || placed.back() != candidate)
                    return {Kind::WrongUndo, index + 1};
                if (solve(grid).count > 0)
                    return {Kind::LostSolution, index + 1};
                grid.clear(candidate.cell);
                placed.pop_back();
                continue;
            }
            if (grid[candidate.cell])
                return {Kind::FilledCell, index + 1};
            grid.set(candidate.cell, candidate.digit);
            placed.push_back(candidate);
            const Step undo{Step::Kind::Undo, candidate.cell, candidate.digit};
            if (!grid.clashes().empty() && (index + 1 == steps.size() || steps[index + 1] != undo))
                return {Kind::Clash, index + 1};
            if (solves(grid, {}))
                return {Kind::Solved, index + 1};
        }
        return {Kind::Unfinished, steps.size()};
    }

    /// Returns the steps of a search that tries cells and digits at random, and occasionally takes
    /// a completely random step, which is probably illegal.
    static std::vector<Step> erraticSteps(Grid grid, Random& random) {
        std::vector<Step> steps;
        std::vector<Step> placed;
        for (int left = 1 + random.below(120); left > 0 && !grid.blanks().empty(); --left) {
            const Cell cell = random.pick(grid.blanks());
            const int roll = random.below(200);
            if (roll == 0) {
                steps.push_back(
                    {static_cast<Step::Kind>(random.below(2)), random.cell(), random.digit()});
            } else if (!placed.empty() &&
                       (roll < 30 || !grid.clashes().empty() || grid.candidates(cell).empty())) {
                steps.push_back({Step::Kind::Undo, placed.back().cell, placed.back().digit});
                grid.clear(placed.back().cell);
                placed.pop_back();
            } else {
                const DigitSet digits = roll < 45 || grid.candidates(cell).empty()
                                            ? classic::allDigits
                                            : grid.candidates(cell);
                placed.push_back(
                    steps.emplace_back(Step{Step::Kind::Place, cell, random.pick(digits)}));
                grid.set(cell, steps.back().digit);
            }
        }
        return steps;
    }

private slots:
    void aLateDepartureFromALongSearchIsFoundAtItsStep() {
        const auto rows = tableIn(fixturePath("puzzles/long-searches.tsv"), '\t');
        const Grid puzzle = gridOf(rows[1 + static_cast<int>(Strategy::Mrv)][1].toStdString());
        for (const StepCount earliest : {StepCount{210'000}, StepCount{290'000}, endlessSteps}) {
            LoggedSearch logged;
            std::optional<StepCount> departure;
            for (Search search(puzzle, Strategy::Mrv); search.steps() < 300'000;) {
                const Node node = search.pending();
                if (!departure && search.steps() > earliest && node.isGuess() &&
                    node.tried() == 0) {
                    search.steer(node.cell(), node.candidate(1).digit);
                    departure = search.steps() + 1;
                }
                const Step step = search.step();
                logged.moves.emplace_back(step.kind, Candidate{step.cell, step.digit});
            }
            const StrategyMatch match = StrategyMatch::of(puzzle, logged, logged.moves.size());
            QCOMPARE(match.nearest, Strategy::Mrv);
            QCOMPARE(match.first ? std::optional(match.first->step) : std::nullopt, departure);
            QCOMPARE(match.follows.empty(), departure.has_value());
        }
    }

    void everyStrategyIsRecognisedAndPlaysAgainAsItWas() {
        for (const StrategyRow& row : usualStrategies) {
            const std::vector<Step> steps = stepsOf({hard(), row.id});
            const Replay replay = replayOf(logOf(steps), hard());
            QCOMPARE(replay.finding.kind, Kind::Solved);
            QCOMPARE(replay.finding.step, steps.size());
            std::vector<Strategy> same;
            for (const StrategyRow& other : usualStrategies)
                if (logOf(stepsOf({hard(), other.id})) == logOf(steps))
                    same.push_back(other.id);
            QCOMPARE(replay.strategyMatch.follows, same);
            QVERIFY(stepsOf({hard(), replay.loggedSearch}) == steps);
            Search running(hard(), replay.loggedSearch);
            running.runTo(10);
            QCOMPARE(running.steps(), 10U);
            running.runTo();
            QCOMPARE(running.outcome(), Outcome::Solved);
        }
    }

    void logsAreReadAsPeoplePrintThem_data() {
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("undo");
        QTest::addColumn<int>("base");
        const auto add = [](const char* place, const char* undo, int base) {
            QTest::addRow("%s; %s; %d", place, undo, base) << place << undo << base;
        };
        add("place r{r}c{c} {d}", "undo r{r}c{c} {d}", 1);
        add("PLACE R{r}C{c}={d}", "UNDO", 0);
        add("set {r} {c} {d}", "backtrack {r} {c}", 0);
        add("set {r} {c} {d}", "set {r} {c} 0", 1);
        add("try ({r},{c})={d}", "undo", 1);
        add("      Trying {d} at ({r}, {c})", "      Backtracking...", 0);
        add("Placing {d} in row {r}, column {c}", "Dead end, backtracking", 1);
        add("12:00:07 [DEBUG] put [{r}][{c}] -> {d} depth=12", "12:00:07 DEBUG undo", 0);
        add("place digit={d} col={c} row={r}", "Removing {d} from ({r}, {c})", 0);
        add("place {i} {d}", "undo {i} {d}", 0);
        add("place x={r} y={c} v={d}", "undo (dead end)", 0);
        add("try #12: {d} -> ({r},{c})", "backtrack: no candidates", 1);
        add("trying {d} for cell ({r},{c})", "solver undo step 41", 0);
        add("set a[{r}][{c}] = {d}", "Dead end, backtracking: reset a[{r}][{c}]", 0);
        add("\x1B[32mplace\x1B[0m {r} {c} {d}", "\x1B[31mundo\x1B[0m", 0);
        add("place,{r},{c},{d}", "undo,{r},{c},{d}", 1);
        add("step 7: place {r} {c} {d} (3 left)", "step 8: undo {r} {c} since nothing fits", 0);
    }
    void logsAreReadAsPeoplePrintThem() {
        QFETCH(QString, place);
        QFETCH(QString, undo);
        QFETCH(int, base);
        const std::vector<Step> steps = stepsOf({hard(), Strategy::Mrv});
        QString log = "Solving with backtracking\nMethod: backtracking\nset 1 of 3 puzzles\n\n";
        for (const Step& step : steps)
            log += QString(step.kind == Step::Kind::Place ? place : undo)
                       .replace("{r}", QString::number(step.cell.row() + base))
                       .replace("{c}", QString::number(step.cell.column() + base))
                       .replace("{i}", QString::number(step.cell.index()))
                       .replace("{d}", QString::number(step.digit.value())) +
                   "\nundo count: 5, candidates 1 2 3\n";
        const QByteArray utf16 =
            QStringEncoder(QStringEncoder::Utf16LE,
                           QStringEncoder::Flag::WriteBom)(QString(log).replace("\n", "\r\n"));
        for (const QByteArray& bytes : {log.toUtf8(), log.toUtf8().replace('\n', '\r'), utf16}) {
            const Replay replay = replayOf(bytes, hard());
            QCOMPARE(replay.finding.kind, Kind::Solved);
            QCOMPARE(replay.finding.line, 3 + 2 * steps.size());
            QVERIFY(stepsOf({hard(), replay.loggedSearch}) == steps);
        }
    }

    void otherOutputIsNoStep() {
        const std::vector<Step> steps = stepsOf({hard(), Strategy::Mrv});
        for (const char* remark :
             {"stats: 120 placed, 45 removed", "backtrack: 3", "candidates to try: [1, 2, 4]",
              "candidate set {1, 2, 4}", "Trying cell (1, 2), 3 candidates",
              "Dead end, backtracking", "Backtracking: 0.012 s", "Puzzle set 2026-12-26"}) {
            const Replay replay =
                replayOf(logOf(steps).replace("undo", remark + QByteArray("\nundo")), hard());
            QVERIFY2(replay.finding.kind == Kind::Solved && replay.finding.step == steps.size(),
                     remark);
        }
    }

    void verdictsMeetTheirDefinitionsAndEveryLogPlays() {
        Random random(13);
        std::set<Kind> seen;
        for (int round = 0; round < (sanitized ? 60 : 1500); ++round) {
            // Clearing many cells gives a puzzle with several solutions.
            Grid clues = wikipediaSolved;
            for (int blanks = 1 + random.below(200); blanks > 0; --blanks)
                clues.clear(random.cell());
            const std::vector<Step> steps = erraticSteps(clues, random);
            const Replay replay = replayOf(logOf(steps), clues);
            const Finding& finding = replay.finding;
            QCOMPARE(std::pair(finding.kind, finding.step), plainVerdict(clues, steps));
            seen.insert(finding.kind);

            History history(Search(clues, replay.loggedSearch));
            history.extend(endlessSteps);
            QVERIFY(history.length() >= finding.shownAt());
            QCOMPARE(logOf(stepsOf({clues, replay.loggedSearch})),
                     logOf(std::span(steps).first(history.length())));
            const Moment moment = history.at(random.below(history.length() + 1));
            QVERIFY(!ReplayText::story(moment).text.isEmpty());
            for (const Fork& fork : moment.forks()) {
                for (const Branch& branch : fork.branches) {
                    if (branch.state != Branch::State::Failed)
                        continue;
                    QCOMPARE(
                        steps[branch.first - 1],
                        (Step{Step::Kind::Place, branch.candidate.cell, branch.candidate.digit}));
                    QCOMPARE(steps[branch.last - 1], (Step{Step::Kind::Undo, branch.candidate.cell,
                                                           branch.candidate.digit}));
                    QVERIFY(history.open(branch).reachedAt < branch.last);
                }
            }
            if (const auto other = finding.other; other && finding.kind == Kind::LostSolution)
                QCOMPARE(solve(history.at(finding.shownAt())
                                   .search()
                                   .grid()
                                   .with(other->cell, other->digit))
                             .count,
                         1U);
        }
        QVERIFY(seen.size() >= (sanitized ? 4U : 6U));
    }

    void aLostSolutionNamesWhatWasOverlooked() {
        const Finding finding = replayOf("place r1c3 4\nplace r1c4 2\nundo\nundo\n").finding;
        QCOMPARE(finding.step, 4U);
        QVERIFY(ReplayText::explanation(finding).contains(
            "r1c4 could still have been 6, but the solver tried only 2"));
        const Finding atRoot = replayOf("place r1c3 1\nundo\n").finding;
        QCOMPARE(atRoot.kind, Kind::Unfinished);
        QVERIFY(ReplayText::explanation(atRoot).contains("r1c3 could still have been 4"));
    }

    void departuresAreToldApart() {
        const auto steered = [](auto choose) {
            Search search(hard(), Strategy::Mrv);
            std::vector<Step> steps;
            while (!search.finished()) {
                if (search.pending().tried() == 0 && search.pending().count() > 0)
                    choose(search);
                steps.push_back(search.step());
            }
            return replayOf(logOf(steps), hard());
        };
        const Replay highestFirst = steered([](Search& search) {
            search.steer(search.pending().cell(),
                         search.pending().candidate(search.pending().count() - 1).digit);
        });
        QVERIFY(ReplayText::strategyMatch(highestFirst).endsWith("only another digit order."));
        const Replay lastTie = steered([](Search& search) {
            for (const Cell cell : search.masks().fewestCandidates())
                search.steer(cell, {});
        });
        QVERIFY(ReplayText::strategyMatch(lastTie).endsWith("only another tie-break."));
        QVERIFY(lastTie.strategyMatch.follows.empty());
        QVERIFY(ReplayText::strategyMatch(replayOf("place r9c1 1\nplace r9c2 4\n"))
                    .endsWith("nor a digit order."));
        QVERIFY(
            ReplayText::strategyMatch(replayOf("place r1c3 1\nplace r1c4 1\nundo\nplace r1c4 2\n"))
                .contains("follows Reading order, except"));
    }

    void anUnclearBaseIsSaidAndCanBeSettled() {
        const QByteArray eitherWay = "set 4 4 9\n";
        QCOMPARE(errorOf(eitherWay, {}, gridOf("1")).cause, Cause::AmbiguousBase);
        QCOMPARE(replayOf(eitherWay, gridOf("1"), Base::Zero).finding.cell, Cell(4, 4));
        QCOMPARE(replayOf(eitherWay, gridOf("1"), Base::One).finding.cell, Cell(3, 3));
        // If rows and columns were counted from 0, this line would name the cell of a clue.
        QCOMPARE(replayOf("set 1 3 4\n").inferredBase, Base::One);
        const LogError both = errorOf("set 0 2 4\nnoise\nset 9 1 3\n");
        QCOMPARE(std::tuple(both.cause, both.line, both.otherLine),
                 std::tuple(Cause::BothBases, 1U, 3U));
        QCOMPARE(errorOf("set 0 2 4\n", Base::One).cause, Cause::OffTheBoard);
    }

    void badLogsAreRefusedWithTheirCause() {
        QCOMPARE(errorOf("").cause, Cause::NoSteps);
        QCOMPARE(errorOf(QByteArray(1 << 20, '\0')).cause, Cause::NoSteps);
        QCOMPARE(errorOf("set 0 2 4\nset 0 3 10\n").line, 2U);
        QCOMPARE(errorOf("set 0 999 4\n").cause, Cause::OffTheBoard);
        QCOMPARE(errorOf("set 0 2 4\n", {}, gridOf("11")).cause, Cause::ClashingClues);
        const QByteArray other = "# " + lineOf(inkala) + "\nplace r1c2 1\n";
        QCOMPARE(errorOf(other).cause, Cause::OtherPuzzle);
        QCOMPARE(replayOf(other + "# " + lineOf(wikipedia) + "\nplace r1c3 4\n" + other)
                     .loggedSearch->moves.size(),
                 1U);

        QTemporaryFile huge;
        QVERIFY(huge.open() && huge.resize(largestLog + 1));
        QCOMPARE(std::get<LogError>(Replay::read(huge, wikipedia)).cause, Cause::TooLarge);
        QCOMPARE(huge.pos(), 0);
        if (!sanitized)
            QCOMPARE(errorOf("set 0 2 4\n" + QByteArray("pop\n").repeated(mostLoggedSteps)).cause,
                     Cause::TooManySteps);
    }

    void aLogFollowsTheBoardOfItsPuzzle() {
        Random random(16);
        for (const Board& board : otherBoards()) {
            const Grid puzzle = thinnedSolution(board, 30, random);
            QByteArray log = "# " + lineOf(puzzle) + '\n';
            for (Search search(puzzle, Strategy::Mrv); !search.finished();)
                log += traceLine(search.step(), board) + '\n';
            const auto replay = std::get<Replay>(read(log, puzzle, {}));
            QCOMPARE(replay.finding.kind, Finding::Kind::Solved);
            QVERIFY(std::ranges::count(replay.strategyMatch.follows, Strategy::Mrv) == 1);
        }
    }

    void sixteenDigitsMayBeLettersOrNumbers_data() {
        // The words stand for the row and the column from 0, the cell from 1, and the digit in
        // several spellings.
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("undo");
        QTest::newRow("letters") << "Trying LETTER at (ROW, COLUMN)" << "Backtracking...";
        QTest::newRow("labels") << "set R=ROW C=COLUMN D=LETTER" << "undo R=ROW C=COLUMN";
        QTest::newRow("a dash clears")
            << "set a[ROW][COLUMN] = 'LETTER'" << "set a[ROW][COLUMN] = '-'";
        QTest::newRow("small letters") << "put CELL SMALL" << "undo SMALL";
        QTest::newRow("from 1") << "put CELL VALUE" << "put CELL 0";
        QTest::newRow("from 0") << "place ROW COLUMN INDEX" << "place ROW COLUMN -1";
    }
    void sixteenDigitsMayBeLettersOrNumbers() {
        QFETCH(QString, place);
        QFETCH(QString, undo);
        const Board board = rowOf(InputForm::Letters).board();
        const Grid puzzle = smallTestPuzzle(board).with({15, 15}, std::nullopt);
        QByteArray log;
        Search search(puzzle, Strategy::Sequential);
        while (!search.finished()) {
            const Step step = search.step();
            const QString letter = QString::fromStdString(board.symbolOf(step.digit));
            log += QString(step.kind == Step::Kind::Place ? place : undo)
                       .replace("ROW", QString::number(step.cell.row()))
                       .replace("COLUMN", QString::number(step.cell.column()))
                       .replace("CELL", QString::number(board.positionOf(step.cell) + 1))
                       .replace("VALUE", QString::number(step.digit.value()))
                       .replace("INDEX", QString::number(step.digit.index()))
                       .replace("LETTER", letter)
                       .replace("SMALL", letter.toLower())
                       .toUtf8() +
                   '\n';
        }
        const auto replay = std::get<Replay>(read(log, puzzle, {}));
        QCOMPARE(replay.finding.kind, Finding::Kind::Solved);
        QCOMPARE(replay.finding.step, search.steps());
        QCOMPARE(replay.infersDigitsFromZero, place.contains("INDEX"));
    }

    void mistakesAreExplainedInTheTermsOfTheBoard() {
        const auto explanation = [](const QByteArray& log, const Board& board) {
            return ReplayText::explanation(std::get<Replay>(read(log, Grid(board), {})).finding);
        };
        const Board letters = rowOf(InputForm::Letters).board();
        QVERIFY(explanation("place r13c13 P\nplace r16c16 P\n", letters)
                    .contains("P and keeps it, but box 16 already"));
        QVERIFY(explanation("place r1c1 2\nplace r4c4 2\n", Board::of(4, Rules::Diagonal).value())
                    .contains("the falling diagonal"));
        QCOMPARE(ReplayText::describe(errorOf("place r1c1 Q\n", {}, Grid(letters))),
                 "line 1 has a digit above P");
        QCOMPARE(errorOf("place r17c1 A\n", {}, Grid(letters)).cause, Cause::OffTheBoard);
        QCOMPARE(errorOf("put 257 A\n", {}, Grid(letters)).cause, Cause::OffTheBoard);
        QCOMPARE(errorOf("place r1c1 5\n", {}, Grid(Board::of(4).value())).cause,
                 Cause::NoSuchDigit);
    }
};

LOWBIT_TEST(ReplayTest)
#include "replay_test.moc"
