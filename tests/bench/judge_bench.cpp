// Judges other people's solvers, with no option, and compares the verdicts with their labels.
//
// LOWBIT_SOLVERS names a folder with files called solvers-*.json. Each file holds a list such as
// [{"file": "one/sudoku.py", "right": true}], with paths inside that folder. The solvers run with
// your rights, so read them first.

#include "core/wording/judge_text.h"
#include "tests/support/measure.h"
#include "tests/support/puzzles.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace lowbit;

class JudgeBench : public QObject {
    Q_OBJECT

    /// A report, and the seconds until the first verdict and until the whole report.
    struct Measured {
        Report report;
        double firstVerdict = 0;
        double whole = 0;
    };

    /// The first verdict is the first failure that is shown, or else the whole report.
    static Measured measure(const Source& source) {
        Measured measured;
        QElapsedTimer clock;
        clock.start();
        const auto seconds = [&] { return static_cast<double>(clock.elapsed()) / 1000; };
        measured.report = judge(Submission{source}, Suite::builtIn(), neverCancelled,
                                [&](const JudgeProgress& progress) {
                                    if (progress.soFar && measured.firstVerdict == 0)
                                        measured.firstVerdict = seconds();
                                });
        measured.whole = seconds();
        if (measured.firstVerdict == 0)
            measured.firstVerdict = measured.whole;
        return measured;
    }

private slots:
    void realSolvers() {
        if (!qEnvironmentVariableIsSet("LOWBIT_SOLVERS"))
            QSKIP("LOWBIT_SOLVERS is not set");
        const QDir folder(qEnvironmentVariable("LOWBIT_SOLVERS"));
        QMap<QString, std::vector<double>> firstVerdicts;
        QMap<QString, std::vector<double>> wholeReports;
        int count = 0;
        int judgedRightly = 0;
        for (const QString& list : folder.entryList({"solvers-*.json"})) {
            const QJsonArray labels =
                QJsonDocument::fromJson(contentsOf(folder.filePath(list))).array();
            for (const QJsonValue label : labels) {
                const QString file = label["file"].toString();
                const Source source = std::get<Source>(Source::read(folder.filePath(file)));
                const Measured measured = measure(source);
                const Report::Verdict verdict = measured.report.verdict();
                firstVerdicts[rowOf(source.language).name].push_back(measured.firstVerdict);
                wholeReports[rowOf(source.language).name].push_back(measured.whole);
                ++count;
                if (verdict != Report::Verdict::NotRun &&
                    (verdict != Report::Verdict::Wrong) == label["right"].toBool())
                    ++judgedRightly;
                else
                    std::cout << "Miss: "
                              << JudgeText::tableRow(file, measured.report).join("  ").toStdString()
                              << '\n';
            }
        }
        QVERIFY(count > 0);
        report(QString("Judged rightly (%1 of %2)").arg(judgedRightly).arg(count),
               100.0 * judgedRightly / count, "%");
        for (const auto& [language, times] : firstVerdicts.asKeyValueRange()) {
            report(language + ": first verdict, median", percentile(times, 50), "s");
            report(language + ": first verdict, worst", percentile(times, 100), "s");
            report(language + ": whole report, median", percentile(wholeReports[language], 50),
                   "s");
        }
    }
};

QTEST_GUILESS_MAIN(JudgeBench)
#include "judge_bench.moc"
