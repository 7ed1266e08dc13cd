// Tests the proofs that lowbit-cli prints. ProofChecker (tests/support/proof_checker.h) verifies
// each line of a proof, and shares no code with lowbit-cli.

#include "core/generate/generator.h"
#include "tests/support/cli.h"
#include "tests/support/proof_checker.h"
#include "tests/support/test_main.h"

using namespace lowbit;

class ProofTest : public QObject {
    Q_OBJECT

    static bool isChain(const QJsonValue& step) {
        const QString name = step["technique"].toString();
        return name.contains("chain") || name == "aic" || name == "nishio";
    }

    static std::vector<Grid> extremePuzzles(int count) {
        Generator generator({.seed = 3, .level = Level::Extreme});
        std::vector<Grid> puzzles;
        while (std::ssize(puzzles) < count)
            puzzles.push_back(generator.next().value());
        return puzzles;
    }

    /// Calls `visit` for each deduction that has a proof. `visit` also gets a ProofChecker that
    /// holds the position just before that deduction.
    template <typename Visit>
    static void forEachProof(const std::vector<Grid>& puzzles, const Visit& visit) {
        QByteArray input;
        for (const Grid& puzzle : puzzles)
            input += lines({puzzle});
        const QList<QByteArray> replies = run("explain --json", input).out.split('\n');
        for (qsizetype next = 0; const Grid& puzzle : puzzles) {
            const QJsonDocument path = QJsonDocument::fromJson(replies.value(next++));
            QVERIFY2(path["solved"].toBool(), lineOf(puzzle));
            ProofChecker checker(lineOf(puzzle));
            for (const QJsonValue step : path["steps"].toArray()) {
                if (isChain(step) || step["proof"].isArray())
                    visit(checker, step.toObject());
                checker.apply(step.toObject());
            }
        }
    }

    /// Returns the proof with one random change to one line. The line may be in a nested proof,
    /// which is a smaller proof that justifies one line of the outer proof.
    static QJsonArray damaged(QJsonArray proof, Random& random) {
        const auto index =
            static_cast<qsizetype>(random.below(static_cast<std::size_t>(proof.size())));
        QJsonObject line = proof[index].toObject();
        const auto another = [&](int value) {
            return (value + static_cast<int>(random.below(8))) % 9 + 1;
        };
        const QString cell = line["cell"].toString();
        const std::size_t way = random.below(line.contains("proof") ? 12 : 4);
        if (way == 0)
            line["is"] = !line["is"].toBool();
        else if (way == 1)
            line["digit"] = another(line["digit"].toInt());
        else if (way == 2)
            line["cell"] = cell.left(3) + QString::number(another(cell[3].digitValue()));
        else if (way > 3)
            line["proof"] = damaged(line["proof"].toArray(), random);
        proof[index] = line;
        if (way == 3)
            proof.removeAt(index);
        return proof;
    }

private slots:
    void everyProofOnAPathHolds_data() {
        QTest::addColumn<std::vector<Grid>>("puzzles");
        QTest::addColumn<QString>("hardest");
        QTest::newRow("generated") << extremePuzzles(150) << "dynamic-forcing-chains";
        QTest::newRow("famous") << std::vector{inkala, escargot, loki} << "deeply-nested-chains";
        if (!hasCorpus())
            return;
        std::vector<Grid> sample;
        for (std::size_t index = 0; const auto& row : corpusTable("puzzles/rated-hard.txt", ' '))
            if (index++ % 12 == 0)
                sample.push_back(gridOf(row[0].toStdString()));
        QTest::newRow("corpus") << sample << "nested-forcing-chains";
    }
    void everyProofOnAPathHolds() {
        QFETCH(const std::vector<Grid>, puzzles);
        QFETCH(const QString, hardest);
        QSet<QString> seen;
        forEachProof(puzzles, [&](const ProofChecker& checker, const QJsonObject& step) {
            seen << step["technique"].toString();
            const QString fault = checker.faultIn(step);
            QVERIFY2(fault.isEmpty(),
                     fault.toUtf8() + QJsonDocument(step).toJson(QJsonDocument::Compact));
        });
        QVERIFY(seen.contains(hardest));
    }

    /// The test asks for each technique by name, even where an easier technique applies. That gives
    /// proofs which normal solving seldom produces, such as chains that use groups of candidates or
    /// contain loops.
    void everyProofThatIsAskedForByNameHolds() {
        std::vector<Grid> puzzles = extremePuzzles(12);
        // The technique "nested chains" is tried only if the puzzle has no single.
        puzzles.front() = inkala;
        for (const TechniqueRow& row : techniqueTable()) {
            if (!row.isChain() && row.anchor != "x-chain" &&
                row.anchor != "xy-cycle-and-nice-loop" && row.technique != Technique::TurbotFish &&
                row.technique != Technique::EmptyRectangle)
                continue;
            qsizetype proofs = 0;
            for (const Grid& puzzle :
                 row.isNested()
                     ? std::span(puzzles).first(1)
                     : std::span(puzzles).last(row.lowestRating().tenths < 80 ? 11 : 1)) {
                const ProofChecker checker(lineOf(puzzle));
                const QJsonArray steps =
                    QJsonDocument::fromJson(
                        run(QString("hint --all --json --technique ") + row.keyword.data(),
                            lines({puzzle}))
                            .out)["steps"]
                        .toArray();
                for (const QJsonValue step : steps) {
                    const QString fault = checker.faultIn(step.toObject());
                    QVERIFY2(fault.isEmpty(),
                             lineOf(puzzle) + ' ' + fault.toUtf8() +
                                 QJsonDocument(step.toObject()).toJson(QJsonDocument::Compact));
                }
                proofs += steps.size();
            }
            QVERIFY2(proofs > 0, row.keyword.data());
        }
    }

    void aProofWithOneLineChangedIsRejected() {
        std::vector<Grid> puzzles = extremePuzzles(10);
        puzzles.push_back(inkala);
        Random random(1);
        int tried = 0;
        forEachProof(puzzles, [&](const ProofChecker& checker, const QJsonObject& step) {
            for (int round = 0; round < 20; ++round, ++tried) {
                QJsonObject changed = step;
                changed["proof"] = damaged(step["proof"].toArray(), random);
                QVERIFY2(!checker.faultIn(changed).isEmpty(),
                         QJsonDocument(changed).toJson(QJsonDocument::Compact));
            }
        });
        QVERIFY(tried > 1000);
    }

    void proofsCanBePrintedAsNumberedLines() {
        const QList<QByteArray> text =
            run("hint --proofs", lines({inkala})).out.trimmed().split('\n');
        const QJsonValue step =
            QJsonDocument::fromJson(run("hint --json", lines({inkala})).out)["steps"][0];
        QCOMPARE(text.size(), 1 + step["proof"].toArray().size());
        QCOMPARE(text[0] + '\n', run("hint", lines({inkala})).out);
        QCOMPARE(text[1].trimmed(), "1  Suppose r1c4 is 3.");
        QVERIFY2(text.last().endsWith("So in truth, r1c4 is not 3."), text.last());
    }
};

LOWBIT_TEST(ProofTest)
#include "proof_test.moc"
