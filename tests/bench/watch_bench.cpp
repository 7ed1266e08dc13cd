// Records other people's solvers, and looks for the faults that were planted in them.
//
// LOWBIT_SOLVERS names the same folder as for judge_bench. The solvers run with your rights, so
// read them first. An entry of solvers-*.json may also have these fields:
//
//     "board"        "one" if the solver searches on a single grid, or "copied"
//     "place_lines"  the lines that write a tried digit
//     "placements"   how many digits it tries on `labelledPuzzle`, until the grid is first full
//
// Each file faults-*.json holds a list such as [{"file": "two/sudoku.py", "lines": [14]}].

#include "core/judge/judge.h"
#include "core/wording/recording_text.h"
#include "tests/support/measure.h"
#include "tests/support/puzzles.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace lowbit;

class WatchBench : public QObject {
    Q_OBJECT

    using Figures = QMap<QString, std::vector<double>>;

    static QDir folder() { return {qEnvironmentVariable("LOWBIT_SOLVERS")}; }
    static QList<QJsonObject> labelsIn(const QString& pattern) {
        QList<QJsonObject> labels;
        for (const QString& list : folder().entryList({pattern}))
            for (const auto& label :
                 QJsonDocument::fromJson(contentsOf(folder().filePath(list))).array())
                labels << label.toObject();
        return labels;
    }
    static Source sourceOf(const QJsonObject& label) {
        return std::get<Source>(Source::read(folder().filePath(label["file"].toString())));
    }
    static void note(const QJsonObject& label, const QString& text) {
        std::cout << (label["file"].toString() + ": " + text).toStdString() << std::endl;
    }
    static std::optional<Recorder> recorderFor(const Source& source) {
        const auto prepared = Submission{source}.prepare();
        if (!std::holds_alternative<Program>(prepared))
            return std::nullopt;
        const auto made = Recorder::of(std::get<Program>(prepared));
        return std::holds_alternative<Recorder>(made) ? std::optional(std::get<Recorder>(made))
                                                      : std::nullopt;
    }
    static std::optional<Recording> recordingOf(const std::optional<Recorder>& recorder,
                                                const Grid& puzzle) {
        auto recorded = recorder ? recorder->record({&puzzle, 1}) : RecordingError();
        auto* recording = std::get_if<Recording>(&recorded);
        return recording != nullptr ? std::optional(std::move(*recording)) : std::nullopt;
    }
    static bool matches(const Recording& recording, const QJsonObject& label) {
        bool hasRightLines = true;
        for (StepCount step = 1; step <= recording.moves.size() && label["board"] == "one"; ++step)
            hasRightLines &= !recording.moves[step - 1].placed() ||
                             label["place_lines"].toArray().contains(
                                 static_cast<qint64>(recording.lineOf(step)));
        const auto placements = static_cast<qint64>(recording.placements());
        return recording.replay.finding.kind == Finding::Kind::Solved && hasRightLines &&
               (label["board"] != "one" || label["placements"].toInteger(placements) == placements);
    }
    static void reportRanges(const QString& what, const Figures& figures, const QString& unit) {
        for (const auto& [language, values] : figures.asKeyValueRange())
            for (const auto& [name, percent] :
                 {std::pair("least", 0), {"median", 50}, {"most", 100}})
                report(QString("%1, %2, %3 of %4").arg(what, language, name).arg(values.size()),
                       percentile(values, percent), unit);
    }

private slots:
    void initTestCase() {
        if (!qEnvironmentVariableIsSet("LOWBIT_SOLVERS"))
            QSKIP("LOWBIT_SOLVERS is not set");
    }

    void rightSolvers() {
        const Grid labelledPuzzle = gridOf(
            "5..4986..49.7......16.32.8412.8.9.4.96.1.32...73..4..6...9.583.35.6.1.72281.475.9");
        QMap<QString, int> counts;
        Figures firstSteps;
        Figures speeds;
        for (const QJsonObject& label : labelsIn("solvers-*.json")) {
            if (!label["right"].toBool())
                continue;
            const Source source = sourceOf(label);
            const QString language = rowOf(source.language).name;
            std::optional<Recorder> recorder;
            std::optional<Recording> small;
            std::optional<Recording> large;
            const double firstStep = milliseconds(
                [&] { small = recordingOf(recorder = recorderFor(source), labelledPuzzle); });
            if (small)
                firstSteps[language].push_back(firstStep / 1000);
            const double seconds =
                milliseconds([&] { large = recordingOf(recorder, inkala); }) / 1000;
            // With only a few steps, the time is that of starting the program.
            if (constexpr std::size_t enoughSteps = 10'000;
                large && (large->moves.size() >= enoughSteps || !large->answersRightly))
                speeds[language].push_back(static_cast<double>(large->moves.size()) / seconds);

            const QString kind = "Solvers with the board \"" + label["board"].toString() + '"';
            const bool isRight =
                label["board"] == "none" ? !small : small && matches(*small, label);
            const bool isBlamed =
                (small && Blame::of(*recorder, *small)) || (large && Blame::of(*recorder, *large));
            ++counts[kind];
            counts[kind + ", handled rightly"] += isRight ? 1 : 0;
            counts["Right solvers in which a line is blamed"] += isBlamed ? 1 : 0;
            if (!isRight || isBlamed)
                note(label,
                     isBlamed ? "blamed"
                     : small ? RecordingText::heading(*small) + ". " + RecordingText::effort(*small)
                             : "not recorded");
        }
        for (const auto& [what, count] : counts.asKeyValueRange())
            report(what, count, "");
        reportRanges("To the first step", firstSteps, "s");
        reportRanges("Steps a second", speeds, "");
    }

    void plantedFaults() {
        const QList<QJsonObject> labels = labelsIn("faults-*.json");
        int first = 0;
        int amongThree = 0;
        for (const QJsonObject& label : labels) {
            const Report judged = judge(Submission{sourceOf(label)}, Suite::builtIn());
            const std::optional<Blame> blame =
                judged.failures.empty() ? std::nullopt : judged.failures.front().blame;
            const std::vector<SourceLine> lines = blame ? blame->lines : std::vector<SourceLine>();
            const auto found = std::ranges::find_if(lines, [&](SourceLine line) {
                return label["lines"].toArray().contains(static_cast<qint64>(line));
            });
            amongThree += found != lines.end() ? 1 : 0;
            if (found != lines.end() && found == lines.begin())
                ++first;
            else
                note(label, (found == lines.end() ? "missed. " : "not first. ") +
                                (blame ? RecordingText::explanation(*blame) : QString()));
        }
        report("Planted faults", static_cast<double>(labels.size()), "");
        report("Among the three lines", amongThree, "");
        report("In first place", first, "");
    }
};

QTEST_GUILESS_MAIN(WatchBench)
#include "watch_bench.moc"
