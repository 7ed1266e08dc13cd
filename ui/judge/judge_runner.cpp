#include "ui/judge/judge_runner.h"

#include "core/judge/suite_reader.h"
#include "core/wording/board_text.h"
#include "core/wording/file_text.h"
#include "core/wording/judge_text.h"

#include <QDir>
#include <QMap>

namespace lowbit {

JudgeRunner::SuiteSource JudgeRunner::fromFile(const QString& path) {
    return [path](const Cancelled& cancelled) -> std::variant<Suite, QString> {
        const auto failure = [&](const QString& cause) {
            return tr("Could not read %1: %2.").arg(QFileInfo(path).fileName(), cause);
        };
        QFile file(path);
        if (file.exists() && !QFileInfo(file).isFile())
            return failure(tr("it is not an ordinary file"));
        if (!file.open(QIODevice::ReadOnly))
            return failure(file.errorString());
        const std::variant<Suite, ReadError> read = readSuite(file, {.cancelled = cancelled});
        if (const auto* error = std::get_if<ReadError>(&read))
            return failure(FileText::describe(*error));
        return std::get<Suite>(read);
    };
}

QString JudgeRunner::commandFor(const QString& path) {
    static const QMap<QString, QString> interpreters{{"py", "python3 "},
                                                     {"js", "node "},
                                                     {"rb", "ruby "},
                                                     {"java", "java "},
                                                     {"jar", "java -jar "}};
    QString word = QDir::toNativeSeparators(path).replace(u'"', R"(""")");
    if (std::ranges::any_of(word, [](QChar character) { return character.isSpace(); }))
        word = '"' + word + '"';
    return interpreters.value(QFileInfo(path).suffix().toLower()) + word;
}

JudgeRunner::Update JudgeRunner::judgeOn(const Program& program, const SuiteSource& source,
                                         QPromise<Update>& promise) {
    const std::variant<Suite, QString> made = source(cancellationOf(promise));
    if (const auto* problem = std::get_if<QString>(&made))
        return *problem;
    const auto& suite = std::get<Suite>(made);
    if (suite.puzzles.empty())
        return tr("There is no puzzle to judge it on.");
    if (suite.puzzles.size() > Suite::mostPuzzles)
        return tr("The judge takes at most %1 puzzles. Filter the list, or choose a smaller file.")
            .arg(BoardText::number(Suite::mostPuzzles));

    const Report report =
        judge(program, suite, cancellationOf(promise), [&](JudgeProgress progress) {
            // Report progress at most about 100 times, however large the suite is.
            if (progress.done % (1 + progress.total / 100) == 0)
                promise.addResult(progress);
        });
    if (report.notRun)
        return JudgeText::describe(*report.notRun);
    return report;
}

void JudgeRunner::start(const Program& program, const SuiteSource& source) {
    setRunning(true);
    job_.stream(
        [=](QPromise<Update>& promise) { promise.addResult(judgeOn(program, source, promise)); },
        [this](const Update& update) { receive(update); });
}

void JudgeRunner::cancel() {
    job_.cancel();
    setRunning(false);
}

void JudgeRunner::receive(const Update& update) {
    if (const auto* progress = std::get_if<JudgeProgress>(&update)) {
        emit progressed(*progress);
        return;
    }
    setRunning(false);
    if (const auto* report = std::get_if<Report>(&update))
        emit finished(*report);
    else
        emit failed(std::get<QString>(update));
}

void JudgeRunner::setRunning(bool running) {
    if (std::exchange(running_, running) != running)
        emit runningChanged();
}

} // namespace lowbit
